lk_deps += [dependency('yaml-0.1'), dependency('yajl'), dependency('libxml-2.0', include_type: 'system'), dependency('gio-2.0'),
  dependency('zlib'), cc.find_library('csv', has_headers: 'csv.h')]
