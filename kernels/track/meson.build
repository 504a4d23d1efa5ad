lk_sources += files('appearance.c', 'assign.c', 'blobs.c', 'camera.c', 'flock.c', 'grid.c', 'kalman.c', 'look.c',
  'match.c', 'strength.c', 'tracker.c')
