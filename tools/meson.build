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

common_sources = files('common/checkpoint.c', 'common/files.c', 'common/negatives.c',
  'common/options.c', 'common/outputs.c', 'common/picture.c', 'common/positives.c',
  'common/progress.c', 'common/ranks.c', 'common/training.c', 'dataset/dataset.c')
train_sources = files('lookout-train.c', 'cascade/draw.c', 'cascade/mine.c', 'cascade/settings.c',
  'cascade/train.c', 'hog/fit_linear.c', 'hog/fit_rbf.c', 'hog/mining.c', 'hog/samples.c',
  'hog/settings.c', 'hog/train.c', 'hog/validate.c')
eval_sources = files('lookout-eval.c', 'cascade/eval.c', 'hog/eval.c', 'net/eval.c', 'eval/plot.c',
  'eval/score.c', 'eval/truth.c')
train_deps = [
  cc.find_library('linear', has_headers: 'linear.h', required: get_option('tools')),
  cc.find_library('svm', has_headers: 'libsvm/svm.h', required: get_option('tools')),
]

tools_dep = declare_dependency(
  link_with: static_library('tools', common_sources, dependencies: [lk_dep, pixbuf_dep, mpi_dep]),
  include_directories: include_directories('.'),
  dependencies: lk_dep)

soup_dep = dependency('libsoup-3.0', required: get_option('tools'))
if not soup_dep.found()
  warning('Building without the programs, which need libsoup 3')
  subdir_done()
endif
config.set_quoted('LK_PLUGIN_DIR', plugin_dir)
config.set_quoted('LK_BIN_DIR', get_option('prefix') / get_option('bindir'))
models_dep = declare_dependency(
  link_with: static_library('models', 'models/fetch.c', dependencies: [tools_dep, soup_dep]),
  dependencies: [tools_dep, soup_dep])
video_deps = [models_dep, pixbuf_dep, gst_dep, dependency('gstreamer-app-1.0'),
  dependency('gstreamer-video-1.0'), dependency('gstreamer-pbutils-1.0'),
  dependency('gstreamer-tag-1.0')]
video_dep = declare_dependency(
  link_with: static_library('video', 'video/runtime.c', dependencies: video_deps),
  dependencies: video_deps)

subdir('count')
subdir('redact')

programs = {
  'count': [count_sources, video_dep, pch['gst']],
  'eval': [eval_sources, models_dep, []],
  'models': [files('lookout-models.c'), models_dep, []],
  'redact': [redact_sources, video_dep, pch['gst']],
}
foreach name, parts : programs
  executable('lookout-' + name, parts[0], dependencies: parts[1], c_pch: parts[2], install: true)
  install_man('lookout-' + name + '.1')
endforeach

foreach dep : train_deps
  if not dep.found()
    warning('Building without lookout-train, which needs liblinear and libsvm')
    subdir_done()
  endif
endforeach
executable('lookout-train', train_sources, dependencies: [tools_dep, train_deps], install: true)
install_man('lookout-train.1')
