lk_sources += files('counter.c', 'gate.c', 'line.c', 'paths.c', 'period.c', 'report.c', 'totals.c',
  'zone.c')
