lk_sources += files('box.c', 'cpu.c', 'error.c', 'image.c', 'memory.c', 'team.c')
lk_cuda_sources += files('cuda.cu')
