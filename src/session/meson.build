session_sources = files(
  'copy.c',
  'csv.c',
  'event-json.c',
  'export.c',
  'file.c',
  'format-csv.c',
  'format-html.c',
  'format-markdown.c',
  'format-text.c',
  'header.c',
  'history.c',
  'index.c',
  'json.c',
  'party-file.c',
  'presets.c',
  'reader.c',
  'session.c',
  'state-json.c',
  'table-file.c',
  'text-file.c',
  'words.c',
)

session = declare_dependency(
  link_with: static_library('session', session_sources, dependencies: [games, json_glib]),
  dependencies: [games, json_glib],
)
