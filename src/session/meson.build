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
  'hazard-file.c',
  'header.c',
  'history.c',
  'index.c',
  'json.c',
  'party-file.c',
  'presets.c',
  'reader.c',
  'session.c',
  'shelf.c',
  'state-json.c',
  'table-file.c',
  'text-file.c',
  'words.c',
)

example_hazards = gnome.compile_resources('examples', '../../data/hazards/examples.gresource.xml',
  source_dir: '../../data/hazards', c_name: 'peril_examples')

session = declare_dependency(
  link_with: static_library('session', session_sources, example_hazards, dependencies: [games, json_glib]),
  dependencies: [games, json_glib],
)
