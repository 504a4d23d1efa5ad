pixbuf_dep = dependency('gdk-pixbuf-2.0', required: get_option('tools'))
if not pixbuf_dep.found()
  subdir_done()
endif

mpi_dep = dependency('ompi-c', required: false, include_type: 'system')
if get_option('mpi').disabled() or not mpi_dep.found()
  mpi_dep = dependency('mpi', language: 'c', required: get_option('mpi'), include_type: 'system')
endif
config.set10('LK_HAVE_MPI', mpi_dep.found())
summary('MPI', mpi_dep.found(), bool_yn: true)

sources = {}
foreach area : ['cascade', 'common', 'count', 'dataset', 'eval', 'hog', 'models', 'net', 'redact', 'video']
  sources += {area: files(run_command(list, area, '*.c', '!', '-name', 'eval.c', check: true).stdout().split())}
endforeach
common_sources = sources['common'] + sources['dataset']
train_sources = files('lookout-train.c') + sources['cascade'] + sources['hog']
eval_sources = files('lookout-eval.c', 'cascade/eval.c', 'hog/eval.c') + sources['eval'] + sources['net']
if fs.exists('net/eval.c')
  eval_sources += files('net/eval.c')
endif
train_deps = [
  cc.find_library('linear', has_headers: 'linear.h', required: get_option('tools')),
  cc.find_library('svm', has_headers: 'libsvm/svm.h', required: get_option('tools')),
]

tools_dep = declare_dependency(
  link_with: static_library('tools', common_sources, dependencies: [lk_dep, pixbuf_dep, mpi_dep]),
  include_directories: include_directories('.'),
  dependencies: lk_dep)

soup_dep = dependency('libsoup-3.0')
config.set_quoted('LK_PLUGIN_DIR', plugin_dir)
config.set_quoted('LK_BIN_DIR', get_option('prefix') / get_option('bindir'))
models_dep = declare_dependency(
  link_with: static_library('models', sources['models'], dependencies: [tools_dep, soup_dep]),
  dependencies: [tools_dep, soup_dep])
video_deps = [models_dep, pixbuf_dep, gst_dep, dependency('gstreamer-app-1.0'),
  dependency('gstreamer-video-1.0'), dependency('gstreamer-pbutils-1.0'), dependency('gstreamer-tag-1.0')]
video_dep = declare_dependency(
  link_with: static_library('video', sources['video'], dependencies: video_deps),
  dependencies: video_deps)

foreach name : ['models', 'redact', 'count']
  if fs.exists('lookout-' + name + '.c')
    program_sources = name == 'models' ? [] : sources[name]
    program_deps = [name == 'models' ? models_dep : video_dep]
    if fs.exists(name / 'meson.build')
      subdir(name)
    endif
    executable('lookout-' + name, 'lookout-' + name + '.c', program_sources,
      dependencies: program_deps, install: true)
    install_man('lookout-' + name + '.1')
  endif
endforeach

executable('lookout-eval', eval_sources, dependencies: models_dep, install: true)
install_man('lookout-eval.1')

foreach dep : train_deps
  if not dep.found()
    warning('Building without lookout-train, which needs liblinear and libsvm')
    subdir_done()
  endif
endforeach
executable('lookout-train', train_sources, dependencies: [tools_dep, train_deps], install: true)
install_man('lookout-train.1')
