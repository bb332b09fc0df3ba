project('peril', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.peril.Peril'
datadir = get_option('prefix') / get_option('datadir')

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', 'peril')
config.set_quoted('PERIL_APP_ID', app_id)
config.set_quoted('PERIL_VERSION', meson.project_version())
config.set_quoted('PERIL_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PERIL_SCHEMA_DIR', datadir / 'glib-2.0/schemas')
configure_file(output: 'config.h', configuration: config)

# The version macros hold the code to Debian 12's libraries, whatever it is built against.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DJSON_VERSION_MIN_REQUIRED=JSON_VERSION_1_6', '-DJSON_VERSION_MAX_ALLOWED=JSON_VERSION_1_6',
  cc.get_supported_arguments(
    '-Wno-unused-parameter', '-Wno-missing-field-initializers', '-Wshadow', '-Wmissing-prototypes',
    '-Wstrict-prototypes', '-Wformat-security', '-Wvla', '-Wwrite-strings',
  ),
  language: 'c',
)

glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
json_glib = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
adwaita = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
maths = cc.find_library('m')
includes = include_directories('.', 'src')

# Each layer is a library that sees only the layers before it, so the build keeps GTK out of the model.
subdir('src/base')
subdir('src/dice')
subdir('src/model')
subdir('src/games')
subdir('src/session')
subdir('src/cli')
subdir('src/app')
subdir('data')
subdir('po')

peril_cli = executable('peril-cli', cli_sources, dependencies: session, install: true)
peril = executable('peril', app_sources, resources, dependencies: [session, adwaita], install: true)

gnome.post_install(glib_compile_schemas: true)

if get_option('tests')
  subdir('tests')
  subdir('bench')
endif
