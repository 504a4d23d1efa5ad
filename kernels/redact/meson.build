lk_sources += files('cells.c', 'cover.c', 'framing.c', 'persistence.c', 'regions.c', 'shots.c',
  'sighting.c')
lk_cuda_sources += files('cells_cuda.cu')
