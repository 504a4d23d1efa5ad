lk_sources += files('bits.c', 'blackout.c', 'blobs.c', 'label.c', 'maker.c', 'mask.c', 'morph.c')
lk_simd_sources += files('bits_simd.c')
lk_cuda_sources += files('label_cuda.cu', 'mask_cuda.cu', 'morph_cuda.cu')
