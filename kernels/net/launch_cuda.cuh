/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Turns the operations of a schedule into kernel launches. */
#pragma once

#include <array>
#include <map>

#include "net/input.h"
#include "net/schedule_cuda.cuh"

namespace lk_net
{

/* Every kernel takes one structure. */
struct Launch {
    void *kernel;
    dim3 grid, block;
    size_t shared_bytes;
    std::vector<char> params;

    template <typename Params>
    Launch(void (*function)(Params), dim3 blocks, dim3 threads, const Params &values,
           size_t shared = 0)
        : kernel((void *)function), grid(blocks), block(threads), shared_bytes(shared),
          params((const char *)&values, (const char *)(&values + 1))
    {
    }
};

/* The parameters of a kernel that reads the frame start with this, which is set at each launch. */
struct Frame {
    LkNetInput input;
    LkNetColors colors;
};

/* A convolution's weights as a matrix, with zeros wherever it has no weight. Input k is channel
 * k % tap_pitch - first of tap k / tap_pitch, and its weight for output o is at
 * [k / chunk][o][k % chunk]. A depthwise convolution has one input for each tap. */
struct WeightLayout {
    bool half, depthwise;
    int outputs, tap_pitch, first, chunk;
};

/* Copies of constant data on the device, which last as long as it does. */
class Uploads
{
  public:
    explicit Uploads(LkCuda *device) : cuda(device)
    {
    }
    Uploads(const Uploads &) = delete;
    ~Uploads();

    /* Each returns NULL and sets @error on failure, or if @error is set already. */
    const void *copy(const void *data, size_t size, GError **error);
    const void *weights(const LkNetStep &conv, int n_outputs, const WeightLayout &layout,
                        GError **error);
    const float *bias(const LkNetStep &conv, int n_outputs, int padded, GError **error);

  private:
    LkCuda *cuda;
    std::vector<LkCudaBuffer> buffers;
    std::map<std::array<intptr_t, 12>, const void *> known;
};

/* Finds the device addresses of operands. The first failure is kept in @error. */
struct Binder {
    const Schedule &schedule;
    char *arena;
    Uploads &of_model, &of_program;
    int multiprocessors;
    GError **error;
    std::map<int, const void *> constants;

    Picture picture(LkNetSlice slice);
    Picture picture(int tensor);
    float *floats(const LkNetView &view);
};

Launch bind_frame(Binder &binder, const Operation &operation);
Launch bind_stem(Binder &binder, const Operation &operation);
Launch bind_conv(Binder &binder, const Operation &operation);
Launch bind_separable(Binder &binder, const Operation &first);
Launch bind_window(Binder &binder, const Operation &operation);
Launch bind_add(Binder &binder, const Operation &operation);
Launch bind_shuffle(Binder &binder, const Operation &operation);
Launch bind_view(Binder &binder, const Operation &operation);

} // namespace lk_net
