lk_sources += files('detector.c', 'document.c', 'dsp.c', 'feature.c', 'linear.c', 'merge.c',
  'model.c', 'model_write.c', 'pass.c', 'pyramid.c', 'rbf.c', 'scanner_cpu.c')
lk_simd_sources += files('blocks_simd.c', 'svm_simd.c')
lk_cuda_sources += files('blocks_cuda.cu', 'scanner_cuda.cu', 'svm_cuda.cu')
lk_deps += [dependency('expat'), dependency('yaml-0.1')]
