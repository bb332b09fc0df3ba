games_sources = files(
  'games.c',
  'primoria/debt.c',
  'primoria/fall.c',
  'primoria/fire.c',
  'primoria/hunger.c',
  'primoria/poison.c',
  'primoria/roll.c',
  'primoria/sheet.c',
  'primoria/water.c',
  'zefrs/breath.c',
  'zefrs/chart.c',
  'zefrs/fall.c',
  'zefrs/fire.c',
  'zefrs/poison.c',
  'zefrs/sheet.c',
  'zefrs/stand-in.c',
  'zefrs/water.c',
  'zefrs/wound.c',
)

games = declare_dependency(
  link_with: static_library('games', games_sources, dependencies: model),
  dependencies: model,
)
