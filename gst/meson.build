gst_dep = dependency('gstreamer-1.0', version: '>= 1.22')
gst_deps = [
  gst_dep,
  dependency('gstreamer-base-1.0'),
  dependency('gstreamer-video-1.0'),
  dependency('pangocairo'),
]
gst_include = include_directories('.')

gst_common_sources = files('base/analyser.c', 'base/anchor.c', 'base/branchpad.c',
  'base/composition.c', 'base/debug.c', 'base/delay.c', 'base/detector.c', 'base/element.c',
  'base/junction.c', 'base/masker.c', 'base/pixels.c', 'base/properties.c', 'base/timeline.c',
  'base/upstream.c', 'base/watch.c')
gst_common_sources += files('cuda/cudamemory.c', 'cuda/pinned.c', 'cuda/upload.c')
gst_common_sources += files('meta/boxfields.c', 'meta/countfields.c', 'meta/lookoutmeta.c',
  'meta/maskmeta.c', 'meta/store.c', 'meta/transform.c', 'meta/views_read.c', 'meta/views_write.c')

analytics_dep = dependency('gstreamer-analytics-1.0', version: '>= 1.24',
  required: get_option('analytics'))
gst_deps += analytics_dep
gst_common_sources += files(analytics_dep.found() ? 'meta/analytics.c' : 'meta/analytics_none.c')

# Each is elements/NAME.c. plugin.c registers them from this list.
elements = ['boxcount', 'boxcrop', 'boxexport', 'boxfilter', 'boximport', 'boxmerge', 'boxmqttsink',
  'boxoverlay', 'boxredact', 'boxtrack', 'hogdetect', 'motionblobs', 'nndetect', 'skinmask',
  'stilldrop', 'vjfacedetect']

element_sources = []
element_list = []
foreach name : elements
  element_sources += files('elements' / name + '.c')
  element_list += 'X(@0@)'.format(name)
endforeach
element_sources += configure_file(output: 'element_list.h',
  configuration: {'FOR_EACH_ELEMENT(X)': ' '.join(element_list)})

gst_common_dep = declare_dependency(
  link_with: static_library('gstlookoutcommon', gst_common_sources, c_pch: pch['gst'],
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
  dependencies: gst_common_dep, c_pch: pch['gst'],
  link_args: cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL', '-Wl,-z,nodelete'),
  install: true, install_dir: plugin_dir)
