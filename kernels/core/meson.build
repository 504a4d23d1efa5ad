lk_sources += files('cpu.c', 'error.c', 'image.c', 'memory.c', 'threadpool.c')
lk_cuda_sources += files('cuda.cu')
