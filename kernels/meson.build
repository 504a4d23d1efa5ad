# Each area adds to these. A SIMD source is compiled once for every instruction set.
lk_sources = []
lk_simd_sources = []
lk_cuda_sources = []
lk_deps = [glib_dep, m_dep, dependency('threads'), cc.find_library('dl')]

foreach area : ['core', 'results', 'image', 'mask', 'cascade', 'hog', 'net', 'skin', 'motion',
  'track', 'count', 'redact', 'draw', 'formats', 'train', 'publish']
  subdir(area)
endforeach

lk_include = include_directories('.', '..')

isa_flags = {}
simd_family = get_option('simd').allowed() ? host_machine.cpu_family() : ''
if simd_family == 'x86_64'
  avx2_flags = ['-mavx2', '-mfma', '-mbmi', '-mbmi2', '-mpopcnt']
  isa_flags = {
    'avx2': avx2_flags,
    'avx512': avx2_flags + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mavx512vbmi',
      '-mavx512vbmi2', '-mavx512vnni', '-mprefer-vector-width=512'],
  }
elif simd_family == 'aarch64'
  isa_flags = {'neon': []}
endif
config.set10('LK_HAVE_SIMD', isa_flags.keys().length() > 0)

isa_libs = []
foreach isa, flags : isa_flags
  isa_libs += static_library('lk_' + isa, lk_simd_sources,
    c_args: flags + ['-DLK_SIMD_SUFFIX=' + isa], c_pch: pch['simd'],
    include_directories: lk_include, dependencies: glib_dep, pic: true)
endforeach

if have_cuda
  lk_deps += [cudart_dep, cc.find_library('stdc++'), cc.find_library('rt')]
  nvcc_args = ['-std=c++17', '-O3', '-lineinfo', '--fmad=false',
    '-Xcompiler=-fPIC,-fvisibility=hidden,-ffp-contract=off,-Wall',
    '-I' + meson.current_source_dir(), '-I' + meson.project_build_root(),
    '-isystem', glib_dep.get_variable('includedir') / 'glib-2.0',
    '-isystem', glib_dep.get_variable('libdir') / 'glib-2.0/include']
  foreach arch : get_option('gpu_archs')
    nvcc_args += '-gencode=arch=compute_@0@,code=sm_@0@'.format(arch)
  endforeach
  nvcc_args += '-gencode=arch=compute_@0@,code=compute_@0@'.format(get_option('gpu_archs')[-1])
  if get_option('werror')
    nvcc_args += '-Werror=all-warnings'
  endif
  lk_sources += generator(nvcc, output: '@BASENAME@.o', depfile: '@BASENAME@.d',
    arguments: nvcc_args + ['-MMD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  ).process(lk_cuda_sources, preserve_path_from: meson.current_source_dir())
else
  lk_sources += files('core/cuda_none.c')
endif

lk_dep = declare_dependency(
  link_with: static_library('lk', lk_sources, link_whole: isa_libs, c_pch: pch['glib'],
    include_directories: lk_include, dependencies: lk_deps, pic: true),
  include_directories: lk_include,
  dependencies: lk_deps)
