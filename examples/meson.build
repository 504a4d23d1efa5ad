app_dep = dependency('gstreamer-app-1.0', required: get_option('examples'))
if app_dep.found()
  executable('read-boxes', 'read-boxes.c',
    dependencies: [app_dep, dependency('gstreamer-video-1.0')])
endif
