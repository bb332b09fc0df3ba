install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

# The program finds this copy when it runs from the build tree.
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

resources = gnome.compile_resources('resources', 'peril.gresource.xml', source_dir: meson.project_source_root(), c_name: 'peril')

desktop_file = i18n.merge_file(input: app_id + '.desktop.in', output: app_id + '.desktop', type: 'desktop',
  po_dir: '../po', install: true, install_dir: datadir / 'applications')
metainfo_template = configure_file(input: app_id + '.metainfo.xml.in', output: '@PLAINNAME@',
  configuration: {'SCREENSHOTS': get_option('screenshots')})
metainfo_file = i18n.merge_file(input: metainfo_template, output: app_id + '.metainfo.xml',
  po_dir: '../po', install: true, install_dir: datadir / 'metainfo')

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('peril.1', 'peril-cli.1')
install_subdir('../docs', install_dir: datadir / 'doc/peril', strip_directory: true)
