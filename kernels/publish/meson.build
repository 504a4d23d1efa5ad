lk_deps += dependency('libmosquitto')
