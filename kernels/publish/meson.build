lk_sources += files('mqtt.c', 'publisher.c')
lk_deps += dependency('libmosquitto')
