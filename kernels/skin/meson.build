config.set10('LK_HAVE_SKIN_MODEL', get_option('trained_models').allowed())
