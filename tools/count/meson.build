count_sources = files('../lookout-count.c', 'book.c', 'camera.c', 'csv_log.c', 'frame_report.c',
  'guard.c', 'input.c', 'ledger.c', 'ledger_file.c', 'log.c', 'pipeline.c', 'server.c',
  'settings.c', 'status.c', 'stills.c')
count_sources += import('gnome').compile_resources('count-page', 'page/page.gresource.xml',
  source_dir: 'page', c_name: 'page')

configure_file(input: 'lookout-count.service.in', output: 'lookout-count.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: 'lib/systemd/system')
