lk_deps += [dependency('expat'), dependency('yaml-0.1'), dependency('json-glib-1.0'),
  dependency('yajl'), dependency('libxml-2.0', include_type: 'system'), dependency('gio-2.0'),
  cc.find_library('csv', has_headers: 'csv.h')]
