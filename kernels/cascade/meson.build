lk_sources += files('group.c', 'model.c', 'open.c', 'parse.c')
