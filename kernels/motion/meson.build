lk_sources += files('evidence.c', 'ignore.c', 'light.c', 'motion.c', 'rows.c', 'steps_cpu.c')
lk_simd_sources += files('rows_simd.c')
lk_cuda_sources += files('steps_cuda.cu')
