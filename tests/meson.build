if get_option('tests').disabled()
  subdir_done()
endif

support_sources = files('support/fixtures.c', 'support/onnx_text.c', 'bench/bench.c')
support_dep = declare_dependency(
  link_with: static_library('support', support_sources, dependencies: lk_dep),
  include_directories: include_directories('.'),
  dependencies: lk_dep)

# More threads than this machine may have cores, so that the tests do share work.
test_env = environment({
  'OMP_NUM_THREADS': '4',
  'GST_PLUGIN_PATH': meson.project_build_root() / 'gst',
  'GST_REGISTRY': meson.current_build_dir() / 'registry.bin',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_SLICE': 'always-malloc',
})

kernel_tests = ['assign', 'candidates_cuda', 'cascade', 'clock', 'core', 'counter', 'draw',
  'formats', 'hog', 'image', 'luma', 'mask', 'motion', 'net', 'net_cuda', 'net_input', 'net_views',
  'redact', 'results', 'shape', 'skin', 'suppress', 'text', 'totals', 'tracker', 'train',
  'train_samples', 'view']
element_tests = []
if analytics_dep.found() and analytics_dep.version().version_compare('>= 1.28')
  element_tests += 'analytics'
endif
benchmarks = ['cascade', 'cover', 'engine', 'hog', 'motion', 'overlay', 'pipelines', 'search',
  'skin', 'streams', 'track', 'train']

foreach name : kernel_tests
  test(name, executable('test-' + name, 'kernels' / name + '.c', dependencies: support_dep),
    suite: 'kernels', protocol: 'tap', env: test_env, timeout: 300)
endforeach

check_dep = dependency('gstreamer-check-1.0', required: get_option('tests'))
foreach name : element_tests
  if check_dep.found()
    test(name, executable('test-element-' + name, 'elements' / name + '.c',
        dependencies: [support_dep, gst_deps, check_dep]),
      suite: 'elements', protocol: 'tap', env: test_env, depends: plugin, timeout: 300)
  endif
endforeach

# The tests of networks run bench-engine. A sanitized build has no use for the others.
foreach name : benchmarks
  executable('bench-' + name, 'bench' / name + '.c', dependencies: [support_dep, gst_deps],
    build_by_default: get_option('b_sanitize') == 'none' or name == 'engine')
endforeach
