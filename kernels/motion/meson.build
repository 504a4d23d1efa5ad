lk_sources += files('background.c', 'blob_stats.c', 'change.c', 'damage.c', 'disturbance.c',
  'illumination.c', 'macroblock.c', 'motion.c', 'ops.c', 'roi.c', 'rows.c')
lk_simd_sources += files('rows_simd.c')
lk_cuda_sources += files('ops_cuda.cu')
