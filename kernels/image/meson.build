lk_sources += files('gate.c', 'gray.c', 'integral.c', 'luma.c', 'resize.c')
lk_simd_sources += files('gate_simd.c', 'integral_simd.c', 'luma_simd.c', 'resize_simd.c')
lk_cuda_sources += files('gate_cuda.cu', 'gray_cuda.cu')
