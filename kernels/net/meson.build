lk_sources += files('amx.c', 'arena.c', 'builder.c', 'candidates.c', 'closeups.c', 'cpu.c',
  'cpu_layers.c', 'cpu_rewrite.c', 'cpu_schedule.c', 'cpu_tile.c', 'cpu_views.c', 'decoder.c',
  'detector.c', 'graph.c', 'input.c', 'lower_constants.c', 'lower_layers.c', 'lower_layout.c',
  'lower_math.c', 'merge.c', 'model.c', 'onnx_tensor.c', 'onnx_unpack.c', 'operands.c', 'ort.c',
  'ort_api.c', 'plan.c', 'reference.c', 'sampler.c', 'seams.c', 'session.c', 'view.c', 'views.c')
lk_simd_sources += files('amx_simd.c', 'dense_simd.c', 'depthwise_simd.c', 'elements_simd.c',
  'pool_simd.c', 'sampler_simd.c')
lk_cuda_sources += files('candidates_cuda.cu', 'channels_cuda.cu', 'conv_cuda.cu', 'frame_cuda.cu',
  'operands_cuda.cu', 'order_cuda.cu', 'program_cuda.cu', 'schedule_cuda.cu', 'separable_cuda.cu',
  'views_cuda.cu')

# The reader is generated from ONNX's own schema.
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
