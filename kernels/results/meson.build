lk_sources += files('box.c', 'clock.c', 'events.c', 'filter.c', 'frame.c', 'geometry.c', 'guide.c',
  'labels.c', 'shape.c', 'suppress.c', 'trust.c')
