lk_sources += files('augment.c', 'block.c', 'boost.c', 'cost.c', 'pool.c', 'render.c', 'samples.c',
  'splitter.c', 'splitter_cpu.c')
lk_simd_sources += files('block_simd.c', 'cost_simd.c', 'render_simd.c')
lk_cuda_sources += files('splitter_cuda.cu')
