gst_dep = dependency('gstreamer-1.0', version: '>= 1.22')
gst_deps = [
  gst_dep,
  dependency('gstreamer-base-1.0'),
  dependency('gstreamer-video-1.0'),
  dependency('pangocairo'),
]
gst_include = include_directories('.')

# Sources are found by name, so a new one needs `meson setup --reconfigure`.
gst_common_sources = files('common/analyser.c', 'common/anchor.c', 'common/boxfields.c',
  'common/composition.c', 'common/countfields.c', 'common/cudamemory.c', 'common/detector.c',
  'common/element.c', 'common/guide.c', 'common/jsonfields.c', 'common/masker.c',
  'common/maskmeta.c', 'common/pinned.c', 'common/pixels.c', 'common/properties.c',
  'common/scene.c', 'common/scene_read.c', 'common/scene_write.c', 'common/shapefields.c',
  'common/upload.c', 'common/upstream.c')

analytics_dep = dependency('gstreamer-analytics-1.0', version: '>= 1.24',
  required: get_option('analytics'))
gst_deps += analytics_dep
gst_common_sources += files(analytics_dep.found() ? 'common/analytics.c' : 'common/analytics_none.c')

element_sources = files('gstboxcount.c', 'gstboxexport.c', 'gstboxfilter.c', 'gstboximport.c',
  'gstboxoverlay.c', 'gstboxredact.c', 'gstboxtrack.c', 'gsthogdetect.c', 'gstmotionblobs.c',
  'gstskinmask.c', 'gstvjfacedetect.c')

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
