lk_sources += files('jsonl.c', 'reader.c', 'table.c', 'writer.c')
lk_deps += dependency('json-glib-1.0')
