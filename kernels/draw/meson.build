lk_deps += dependency('pangocairo')
