# The built-in models: name and file.
models = {}

default_name = 'haarcascade_frontalface_default'
default_file = ''
folders = [get_option('prefix') / 'share/opencv4', '/usr/share/opencv4', '/usr/share/opencv']
foreach folder : get_option('opencv_data') != '' ? [get_option('opencv_data')] : folders
  candidate = folder / 'haarcascades' / default_name + '.xml'
  if default_file == '' and fs.is_file(candidate)
    default_file = candidate
  endif
endforeach
if default_file == ''
  error(default_name + '.xml was not found. Install opencv-data, or give -Dopencv_data=FOLDER.')
endif
models += {default_name: default_file}

# Its licence asks that binaries come with the notice at the head of the file.
custom_target('notice', output: default_name + '.NOTICE', capture: true,
  command: ['sed', '-n', '/<!--/,/-->/{/<!--/d;/-->/q;p}', default_file],
  install: true, install_dir: doc_dir)

if not get_option('trained_models').disabled()
  foreach file : ['lookout-face.xml', 'lookout-person.yml']
    fs.read(file) # so that a change to it sets the build up again
    models += {fs.stem(file): meson.current_source_dir() / file}
  endforeach
  # Each model comes with its recipe and provenance.
  install_subdir('.', install_dir: doc_dir / 'cascades', strip_directory: true,
    exclude_files: 'meson.build', exclude_directories: 'skin/__pycache__')
endif

# The hash makes a changed model rebuild the file that embeds it.
entries = []
foreach name, file : models
  entries += 'X(lk_model_@0@, "@1@", "@2@")'.format(fs.hash(file, 'md5'), name, file)
endforeach
configure_file(output: 'models.h', configuration: {'LK_BUILTIN_MODELS(X)': ' '.join(entries)})
