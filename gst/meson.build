gst_dep = dependency('gstreamer-1.0', version: '>= 1.22')
gst_deps = [
  gst_dep,
  dependency('gstreamer-base-1.0'),
  dependency('gstreamer-video-1.0'),
  dependency('pangocairo'),
]
gst_include = include_directories('.')

# Sources are found by name, so a new one needs `meson setup --reconfigure`.
gst_common_sources = run_command('sh', '-c', 'ls common/*.c | grep -v analytics', check: true).stdout().split()

analytics_dep = dependency('gstreamer-analytics-1.0', version: '>= 1.24',
  required: get_option('analytics'))
gst_deps += analytics_dep
gst_common_sources += analytics_dep.found() ? 'common/analytics.c' : 'common/analytics_none.c'
elements = run_command('sh', '-c', 'ls gst*.c | sed "s/^gst//; s/.c$//"', check: true).stdout().split()

element_sources = []
element_list = []
foreach element : elements
  element_sources += 'gst@0@.c'.format(element)
  element_list += 'X(@0@)'.format(element)
endforeach
config.set('LOOKOUT_ELEMENTS(X)', ' '.join(element_list))

gst_common_dep = declare_dependency(
  link_with: static_library('gstlookoutcommon', gst_common_sources,
    dependencies: [gst_deps, lk_dep], include_directories: gst_include, pic: true),
  include_directories: gst_include,
  dependencies: [gst_deps, lk_dep])

# GStreamer searches its own folder and the user's, and not /usr/local. Any other prefix was asked
# for, so nothing goes outside it.
prefix = get_option('prefix')
searched_dir = gst_dep.get_variable('pluginsdir')
if get_option('plugin_dir') != ''
  plugin_dir = prefix / get_option('plugin_dir')
elif prefix == '/usr/local' or searched_dir.startswith(prefix / 'lib')
  plugin_dir = searched_dir
elif prefix.endswith('/.local')
  plugin_dir = prefix / 'share/gstreamer-1.0/plugins'
else
  plugin_dir = prefix / get_option('libdir') / 'gstreamer-1.0'
  message('GStreamer will find the installed plugin only with GST_PLUGIN_PATH=' + plugin_dir)
endif

plugin = shared_module('gstlookout', 'plugin.c', element_sources,
  dependencies: gst_common_dep,
  link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL', '-Wl,-z,nodelete'),
  install: true, install_dir: plugin_dir)
