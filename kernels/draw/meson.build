lk_sources += files('annotate.c', 'drawing.c', 'heatmap.c', 'overlay.c', 'paint.c', 'painter.c',
  'patches.c', 'text.c', 'trails.c')
lk_cuda_sources += files('paint_cuda.cu')
lk_deps += dependency('pangocairo')
