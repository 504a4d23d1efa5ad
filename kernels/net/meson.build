#The reader is generated from ONNX's own schema.
onnx_proto = ''
foreach folder : [get_option('prefix') / get_option('includedir'), '/usr/local/include', '/usr/include']
  if onnx_proto == '' and fs.is_file(folder / 'onnx/onnx.proto')
    onnx_proto = folder / 'onnx/onnx.proto'
  endif
endforeach
if onnx_proto == ''
  error('onnx/onnx.proto was not found. On Debian, install libonnx-dev.')
endif

onnx_sources = custom_target('onnx-reader', input: onnx_proto, output: ['onnx.pb-c.c', 'onnx.pb-c.h'],
  command: [find_program('protoc-c'), '--proto_path=' + fs.parent(onnx_proto), '--c_out=@OUTDIR@', '@INPUT@'])
lk_sources += onnx_sources[0]
lk_deps += [dependency('libprotobuf-c'), declare_dependency(sources: onnx_sources[1])]
