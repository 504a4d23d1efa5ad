lk_sources += files('changes.c', 'gate.c', 'gray.c', 'integral.c', 'luma.c', 'narrow.c', 'ops.c',
  'resize.c', 'view.c')
lk_simd_sources += files('gate_simd.c', 'integral_simd.c', 'luma_simd.c', 'narrow_simd.c',
  'resize_simd.c')
lk_cuda_sources += files('gate_cuda.cu', 'ops_cuda.cu')
