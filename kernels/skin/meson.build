lk_sources += files('adaptive.c', 'chroma.c', 'ops.c', 'rules.c', 'skin.c')
lk_simd_sources += files('skin_simd.c')
lk_cuda_sources += files('skin_cuda.cu')
config.set10('LK_HAVE_SKIN_MODEL', get_option('trained_models').allowed())
