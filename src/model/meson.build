model_sources = files(
  'action.c',
  'breakdown.c',
  'catalog.c',
  'character.c',
  'definition.c',
  'effect.c',
  'event.c',
  'field.c',
  'forecast.c',
  'game.c',
  'odds.c',
  'own-hazard.c',
  'party.c',
  'play.c',
  'recorder.c',
  'referee.c',
  'scene.c',
  'state.c',
  'table.c',
  'tally.c',
  'values.c',
)

model = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: dice),
  dependencies: dice,
)
