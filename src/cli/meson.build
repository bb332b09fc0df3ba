cli_sources = files(
  'actions.c',
  'call.c',
  'hazards.c',
  'main.c',
  'odds.c',
  'order.c',
  'party.c',
  'play.c',
  'print.c',
  'setup.c',
  'show.c',
)
