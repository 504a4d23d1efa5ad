lk_sources += files('cells.c', 'cover.c', 'framing.c', 'observation.c', 'persistence.c',
  'regions.c', 'shots.c')
lk_cuda_sources += files('cells_cuda.cu')
