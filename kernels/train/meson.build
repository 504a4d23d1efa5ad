lk_sources += files('augment.c', 'lists.c')
