program_sources += import('gnome').compile_resources('count-page', 'page/page.gresource.xml',
  source_dir: 'page', c_name: 'page')

configure_file(input: 'lookout-count.service.in', output: 'lookout-count.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: 'lib/systemd/system')
