lk_sources += files('rules.c', 'skin.c', 'survey.c')
lk_simd_sources += files('skin_simd.c')
lk_cuda_sources += files('skin.cu')
config.set10('LK_HAVE_SKIN_MODEL', get_option('trained_models').allowed())
