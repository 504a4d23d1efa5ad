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
# kernels/core/threadpool.c opens the OpenMP runtime itself, so this is not linked.
openmp_dep = cc.find_library('gomp', required: get_option('openmp'))

nvcc = find_program('nvcc', '/usr/local/cuda/bin/nvcc', required: get_option('cuda'))
have_cuda = nvcc.found()
if have_cuda
  # The runtime is linked statically and the driver not at all, so that the result loads anywhere.
  cuda_root = fs.parent(fs.parent(nvcc.full_path()))
  cudart_dep = cc.find_library('cudart_static', required: get_option('cuda'),
    dirs: [cuda_root / 'lib64', cuda_root / 'lib', '/usr/local/cuda/lib64'])
  # An nvcc may refuse this system's C++ compiler, or a GPU that is newer than itself.
  probe = run_command(nvcc, '-arch=compute_' + get_option('gpu_archs')[-1], '-x', 'cu', '-M',
    '/dev/null', check: false)
  have_cuda = cudart_dep.found() and probe.returncode() == 0
  if not have_cuda
    why = cudart_dep.found() ? probe.stderr().strip() : 'libcudart_static.a was not found'
    get_option('cuda').require(false, error_message: why)
    warning('Building without CUDA:', why)
  endif
endif

doc_dir = get_option('datadir') / 'doc' / meson.project_name()

config = configuration_data()
config.set_quoted('PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set10('LK_HAVE_CUDA', have_cuda)
config.set10('LK_HAVE_OPENMP', openmp_dep.found())

# As seen from the folders below. Most of a small file's compile time goes on these headers.
pch = {}
foreach name : ['glib', 'gst', 'simd']
  pch += {name: get_option('precompile') ? '../tests/support/precompiled' / name + '_pch.h' : []}
endforeach

subdir('cascades')
subdir('kernels')
subdir('gst')
subdir('tools')
subdir('examples')
subdir('tests')

configure_file(output: 'config.h', configuration: config)

# Laid out as here, since the pages link to each other.
install_data('COPYING', install_dir: doc_dir)
install_subdir('docs', install_dir: doc_dir)
install_subdir('examples', install_dir: doc_dir, exclude_files: ['demo', 'meson.build'],
  exclude_directories: '__pycache__')

summary({
  'CUDA': have_cuda,
  'OpenMP': openmp_dep.found(),
  'Instruction sets': ['c'] + isa_flags.keys(),
  'Analytics metadata': analytics_dep.found(),
  'Built-in models': models.keys(),
  'Plugin folder': plugin_dir,
}, bool_yn: true, list_sep: ', ')
