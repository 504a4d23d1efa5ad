lk_sources += files('bits.c', 'blackout.c', 'blobs.c', 'dilate.c', 'label.c', 'mask.c',
  'morphology.c', 'ops.c')
lk_simd_sources += files('bits_simd.c')
lk_cuda_sources += files('label_cuda.cu', 'ops_cuda.cu')
