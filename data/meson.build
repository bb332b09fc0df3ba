install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

# The program finds this copy when it runs from the build tree.
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

resources = gnome.compile_resources('resources', 'peril.gresource.xml', source_dir: meson.project_source_root(), c_name: 'peril')
