/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A plan's steps grouped into kernels, and its tensors placed in one block of device memory. */
#pragma once

#include <vector>

#include "net/picture_cuda.cuh"

namespace lk_net
{

struct Tensor : LkNetTensor {
    bool half;
    int parent, first; /* if parent is not 0, it lives in that tensor from channel @first on */
    size_t offset;     /* else, bytes into the arena */
};

enum class Kernel {
    FRAME,     /* the network's input, as floats */
    STEM,      /* a convolution straight from the frame */
    CONV,      /* and then the sum with step.addend, if its count is not 0 */
    SEPARABLE, /* pointwise, depthwise 3x3, and perhaps pooling */
    WINDOW,    /* depthwise convolution, or pooling */
    ADD,       /* upsampling, addition, or both */
    SHUFFLE,
    VIEW,
};

/* So many SEPARABLE operations can share a launch. */
constexpr int MAX_BATCH = 4;

struct Operation {
    Kernel kernel;
    LkNetStep step;             /* the first of its steps, but with the output of the last */
    LkNetActivation after_sum;  /* CONV and ADD */
    const LkNetStep *depthwise; /* SEPARABLE */
    bool pool;                  /* SEPARABLE */
    int followers;              /* the operations after it that share its launch */
    /* SHUFFLE. A channel of LK_NET_FRAME is one that is already in place. */
    std::vector<LkNetChannel> channels;

    template <typename Visit> void for_each_source(Visit visit) const
    {
        if (kernel == Kernel::SHUFFLE) {
            for (const LkNetChannel &channel : channels)
                visit(channel.tensor);
        } else if (kernel == Kernel::VIEW) {
            visit(step.a.tensor);
            if (step.kind == LK_NET_BINARY || step.kind == LK_NET_MATMUL)
                visit(step.b.tensor);
        } else if (!reads_frame()) {
            visit(step.source.tensor);
            visit(step.addend.tensor);
        }
    }

    bool reads_frame() const
    {
        return kernel == Kernel::FRAME || kernel == Kernel::STEM;
    }
};

struct Schedule {
    std::vector<Tensor> tensors;       /* the plan's, and then some of our own */
    std::vector<Operation> operations; /* those that read the frame come first */
    size_t arena_size;
};

/* With @reduced, pictures are stored as halves, unless a view refers to them. */
Schedule make_schedule(const LkNetPlan *plan, bool reduced);
/* Sorts the operations so that those that do not depend on each other can share launches. */
void order_operations(Schedule &schedule);
/* Sets the offsets, and the size of the arena. Tensors share memory if their lives are apart. */
void place_tensors(const LkNetPlan *plan, Schedule &schedule);

/* Whether the STEM and SEPARABLE kernels can do these steps. */
bool fits_stem(const LkNetStep &conv);
bool fits_separable(const LkNetStep &pointwise, const LkNetStep &depthwise);
/* The same for operations that one compiled kernel does. */
int separable_variant(const Operation &operation);

} // namespace lk_net
