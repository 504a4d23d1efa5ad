lk_sources += files('block.c', 'detector.c', 'feature.c', 'linear.c', 'model.c', 'pass.c',
  'pyramid.c', 'rbf.c', 'scan_cpu.c', 'sieve.c', 'window_mask.c')
lk_simd_sources += files('blocks_simd.c', 'sieve_simd.c', 'svm_simd.c')
lk_cuda_sources += files('blocks_cuda.cu', 'ops_cuda.cu', 'svm_cuda.cu')
