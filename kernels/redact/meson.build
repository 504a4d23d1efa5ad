lk_sources += files('cover.c', 'holder.c')
lk_cuda_sources += files('cover.cu')
