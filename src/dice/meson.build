dice_sources = files(
  'distribution.c',
  'explorer.c',
  'expression.c',
  'source.c',
  'tape.c',
)

dice = declare_dependency(
  link_with: static_library('dice', dice_sources, dependencies: [base, maths]),
  dependencies: [base, maths],
)
