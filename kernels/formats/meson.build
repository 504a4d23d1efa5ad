lk_deps += [dependency('expat'), dependency('yaml-0.1'), dependency('json-glib-1.0'),
  dependency('yajl')]
