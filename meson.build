project('gst-lookout', 'c',
  version: '0.1.0',
  license: 'LGPL-2.1-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'optimization=3', 'debug=true'])

cc = meson.get_compiler('c')
fs = import('fs')

# Contraction is off because every backend must round as the C reference does.
add_project_arguments(
  cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno', '-fvisibility=hidden',
    '-Wno-unused-parameter', '-Wshadow', '-Wmissing-prototypes', '-Wvla'),
  '-D_GNU_SOURCE', language: 'c')

glib_dep = dependency('glib-2.0', version: '>= 2.68')
m_dep = cc.find_library('m', required: false)
openmp_dep = dependency('openmp', required: get_option('openmp'))
nvcc = find_program('nvcc', '/usr/local/cuda/bin/nvcc', required: get_option('cuda'))

config = configuration_data()
config.set_quoted('PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set10('LK_HAVE_CUDA', nvcc.found())
config.set10('LK_HAVE_OPENMP', openmp_dep.found())

subdir('cascades')
subdir('kernels')
subdir('gst')
subdir('tools')
subdir('examples')
subdir('tests')

configure_file(output: 'config.h', configuration: config)

summary({
  'CUDA': nvcc.found(),
  'OpenMP': openmp_dep.found(),
  'Instruction sets': ['c'] + isa_flags.keys(),
}, bool_yn: true, list_sep: ', ')
