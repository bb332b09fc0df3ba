base_sources = files(
  'duration.c',
  'error.c',
  'i18n.c',
  'number.c',
  'progress.c',
  'startup.c',
  'text.c',
  'wall-time.c',
)

base = declare_dependency(
  link_with: static_library('base', base_sources, include_directories: includes, dependencies: glib),
  include_directories: includes, dependencies: glib,
)
