lk_sources += files('detect.c', 'engine_cpu.c', 'group.c', 'model.c', 'open.c', 'parse.c', 'plan.c',
  'pose.c', 'program.c', 'scanner.c', 'tile.c', 'votes.c', 'wanted.c')
lk_simd_sources += files('haar_simd.c', 'lbp_simd.c')
lk_cuda_sources += files('engine_cuda.cu', 'scan_cuda.cu')
