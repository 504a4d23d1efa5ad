lk_sources += files('appearance.c', 'assign.c', 'blobs.c', 'camera.c', 'confusion.c', 'grid.c',
  'histogram.c', 'kalman.c', 'match.c', 'merge.c', 'score.c', 'track_set.c', 'tracker.c')
