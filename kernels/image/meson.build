lk_sources += files('luma.c')
lk_simd_sources += files('luma_simd.c')
