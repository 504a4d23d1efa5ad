/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where a kernel's tensors and weights are on the device. */
#include <algorithm>

#include "net/launch_cuda.cuh"

namespace lk_net
{
namespace
{

template <typename T>
std::vector<T> pack_weights(const LkNetStep &conv, int n_outputs, const WeightLayout &layout,
                            size_t size)
{
    const int taps = conv.rows.size * conv.columns.size;
    const int inputs = conv.source.count / conv.groups, outputs = n_outputs / conv.groups;
    std::vector<T> packed(size, T(0.0f));
    const float *weight = conv.weights;
    for (int o = 0; o < n_outputs; o++) {
        const int first = layout.depthwise ? 0 : layout.first + o / outputs * inputs;
        for (int c = 0; c < inputs; c++)
            for (size_t tap = 0; tap < (size_t)taps; tap++) {
                const size_t k = tap * layout.tap_pitch + first + c;
                const size_t row = k / layout.chunk * layout.outputs + o;
                packed[row * layout.chunk + k % layout.chunk] = T(*weight++);
            }
    }
    return packed;
}

} // namespace

Uploads::~Uploads()
{
    for (LkCudaBuffer &buffer : buffers)
        lk_cuda_release(cuda, &buffer);
}

const void *Uploads::copy(const void *data, size_t size, GError **error)
{
    LkCudaBuffer buffer = {};
    if (*error || !lk_cuda_reserve(cuda, &buffer, size, error))
        return nullptr;
    buffers.push_back(buffer);
    /* A copy from pageable memory has read it by the time that it returns. */
    return lk_cuda_copy(cuda, buffer.data, 0, data, 0, size, 1, error) ? buffer.data : nullptr;
}

const void *Uploads::weights(const LkNetStep &conv, int n_outputs, const WeightLayout &layout,
                             GError **error)
{
    const void *&found = known[{(intptr_t)conv.weights, n_outputs, conv.source.count, conv.groups,
                                conv.rows.size, conv.columns.size, layout.half, layout.depthwise,
                                layout.outputs, layout.tap_pitch, layout.first, layout.chunk}];
    if (found || *error)
        return found;
    const size_t inputs = (size_t)conv.rows.size * conv.columns.size * layout.tap_pitch;
    const size_t size = lk_round_up(inputs, layout.chunk) * layout.outputs;
    if (size > LK_NET_MAX_FILE_SIZE / sizeof(float)) {
        lk_set_error(error, LK_ERROR_LIMIT,
                     "a convolution of %d channels into %d is too large for the GPU backend",
                     conv.source.count, n_outputs);
        return nullptr;
    }
    if (layout.half)
        found = copy(pack_weights<__half>(conv, n_outputs, layout, size).data(), 2 * size, error);
    else
        found = copy(pack_weights<float>(conv, n_outputs, layout, size).data(), 4 * size, error);
    return found;
}

const float *Uploads::bias(const LkNetStep &conv, int n_outputs, int padded, GError **error)
{
    const void *&found = known[{(intptr_t)conv.bias, n_outputs, padded}];
    if (!found) {
        std::vector<float> values(padded);
        if (conv.bias)
            std::copy_n(conv.bias, n_outputs, values.begin());
        found = copy(values.data(), padded * sizeof(float), error);
    }
    return (const float *)found;
}

Picture Binder::picture(LkNetSlice slice)
{
    int index = slice.tensor, first = slice.first;
    for (; schedule.tensors[index].parent; index = schedule.tensors[index].parent)
        first += schedule.tensors[index].first;
    const Tensor &tensor = schedule.tensors[index];
    char *data = arena + tensor.offset;
    if (tensor.constant) {
        const void *&copy = constants[index];
        if (!copy)
            copy = of_program.copy(tensor.constant, lk_net_tensor_size(&tensor) * sizeof(float),
                                   error);
        data = (char *)copy;
    }
    data += first * (tensor.half ? sizeof(__half) : sizeof(float));
    return {data, tensor.width, tensor.height, slice.count, tensor.pitch, tensor.half};
}

Picture Binder::picture(int tensor)
{
    return picture({tensor, 0, schedule.tensors[tensor].channels});
}

float *Binder::floats(const LkNetView &view)
{
    return (float *)picture(view.tensor).data + view.offset;
}

} // namespace lk_net
