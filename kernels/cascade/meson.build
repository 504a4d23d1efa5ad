lk_sources += files('detect.c', 'face.c', 'history.c', 'leaves.c', 'model.c', 'plan.c', 'pose.c',
  'program.c', 'scan_cpu.c', 'scanner.c', 'sieve.c', 'stage_order.c', 'tile.c', 'window_mask.c')
lk_simd_sources += files('haar_simd.c', 'lbp_simd.c')
lk_cuda_sources += files('ops_cuda.cu', 'scan_cuda.cu')
