train_sources += files('fit_linear.c', 'fit_rbf.c', 'mining.c', 'samples.c', 'settings.c', 'train.c',
  'validate.c')
eval_sources += files('eval.c')
train_deps += [
  cc.find_library('linear', has_headers: 'linear.h', required: get_option('tools')),
  cc.find_library('svm', has_headers: 'libsvm/svm.h', required: get_option('tools')),
]
