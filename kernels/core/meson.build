lk_sources += files('box.c', 'builtin.c', 'cpu.c', 'error.c', 'image.c', 'memory.c', 'team.c',
  'text.c',
  'xml.c')
lk_cuda_sources += files('cuda.cu')
lk_deps += dependency('expat')
