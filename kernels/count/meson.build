lk_sources += files('shape.c')
