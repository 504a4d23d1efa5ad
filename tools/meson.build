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

# Each kind of model adds to these.
train_sources = files('lookout-train.c', 'cascade/draw.c', 'cascade/mine.c', 'cascade/settings.c',
  'cascade/train.c')
train_deps = []
eval_sources = files('lookout-eval.c', 'cascade/eval.c', 'eval/plot.c', 'eval/score.c',
  'eval/truth.c')

subdir('hog')

common_sources = files('common/checkpoint.c', 'common/files.c', 'common/negatives.c',
  'common/options.c', 'common/picture.c', 'common/positives.c', 'common/progress.c',
  'common/ranks.c', 'common/training.c')
tools_dep = declare_dependency(
  link_with: static_library('tools', common_sources, dependencies: [lk_dep, pixbuf_dep, mpi_dep]),
  include_directories: include_directories('.'),
  dependencies: lk_dep)

executable('lookout-eval', eval_sources, dependencies: tools_dep, install: true)
install_man('lookout-eval.1')

foreach dep : train_deps
  if not dep.found()
    warning('Building without lookout-train, which needs liblinear and libsvm')
    subdir_done()
  endif
endforeach
executable('lookout-train', train_sources, dependencies: [tools_dep, train_deps], install: true)
install_man('lookout-train.1')
