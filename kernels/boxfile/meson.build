lk_sources += files('../core/text.c')
