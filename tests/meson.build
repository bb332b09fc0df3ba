test_arguments = '-DPERIL_SOURCE_DIR="@0@"'.format(meson.project_source_root())

support = declare_dependency(
  link_with: static_library('support', 'support/evening.c', 'support/repertoire.c', 'fuzz/targets.c',
    c_args: test_arguments, dependencies: session),
  compile_args: test_arguments,
  include_directories: include_directories('.'),
  dependencies: session,
)

environment = {
  'G_SLICE': 'always-malloc',
  'PERIL_BUILD': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
}

foreach name : [
  'base/input',
  'dice/dice',
  'games/zefrs',
  'games/primoria',
  'games/srd5',
  'model/play',
  'model/odds',
  'model/own-hazards',
  'model/properties',
  'session/damage',
  'session/writing',
  'session/export',
  'session/import',
  'fuzz/fuzz',
]
  parts = name.split('/')
  wrapped = name == 'session/writing' ? ['-Wl,--wrap=write,--wrap=fdatasync,--wrap=fsync'] : []
  test(name, executable('test-' + parts[1], parts[0] / 'test-' + parts[1] + '.c', link_args: wrapped, dependencies: support),
    suite: 'unit', protocol: 'tap', env: environment, timeout: 900)
endforeach

if cc.get_id() == 'clang'
  executable('fuzzer', 'fuzz/libfuzzer.c', link_args: '-fsanitize=fuzzer', dependencies: support, build_by_default: false)
endif

# Debian's own Python, which is the one that has pyatspi.
python = '/usr/bin/python3'
tap = files('tap.py')

foreach name : ['cli/commands', 'cli/limits', 'cli/project']
  test(name, find_program('env'), args: [python, tap, name], depends: [peril_cli, desktop_file, metainfo_file, translations[0]],
    suite: 'cli', protocol: 'tap', env: environment, timeout: 900)
endforeach

foreach name : ['gui/forms', 'gui/evening', 'gui/table', 'gui/files']
  test(name, find_program('gui/desktop'), args: [python, tap, name], depends: [peril, peril_cli, compiled_schema],
    suite: 'gui', protocol: 'tap', env: environment, is_parallel: false, timeout: 1800)
endforeach
