lk_sources += files('counter.c', 'filter.c', 'layout.c', 'shape.c')
