/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* core/cuda.h in a build without CUDA. No LkCuda can be made, so the rest is never reached. */
#include "core/cuda.h"

#include "core/error.h"

static bool not_built(GError **error)
{
    return lk_fail(error, LK_ERROR_CUDA, "CUDA is not available: this build was made without it");
}

LkCuda *lk_cuda_new(int device, GError **error)
{
    not_built(error);
    return NULL;
}

LkCuda *lk_cuda_new_in(void *context, GDestroyNotify release, void *owner, GError **error)
{
    if (release)
        release(owner);
    return lk_cuda_new(0, error);
}

LkCuda *lk_cuda_ref(LkCuda *cuda)
{
    return cuda;
}

void lk_cuda_unref(LkCuda *cuda)
{
}

void *lk_cuda_context(const LkCuda *cuda)
{
    return NULL;
}

const char *lk_cuda_device_name(const LkCuda *cuda)
{
    return "none";
}

bool lk_cuda_wait(LkCuda *cuda, GError **error)
{
    return not_built(error);
}

bool lk_cuda_mark(LkCuda *cuda, GError **error)
{
    return not_built(error);
}

bool lk_cuda_wait_for_mark(LkCuda *cuda, GError **error)
{
    return not_built(error);
}

bool lk_cuda_follow(LkCuda *cuda, void *stream, GError **error)
{
    return not_built(error);
}

bool lk_cuda_reserve(LkCuda *cuda, LkCudaBuffer *buffer, size_t size, GError **error)
{
    return not_built(error);
}

bool lk_cuda_reserve_pinned(LkCuda *cuda, LkCudaBuffer *buffer, size_t size, GError **error)
{
    return not_built(error);
}

void lk_cuda_release(LkCuda *cuda, LkCudaBuffer *buffer)
{
}

bool lk_cuda_copy(LkCuda *cuda, void *to, ptrdiff_t to_stride, const void *from,
                  ptrdiff_t from_stride, size_t bytes, int rows, GError **error)
{
    return not_built(error);
}

bool lk_cuda_upload(LkCuda *cuda, const LkImage *image, int n_channels, LkCudaBuffer *storage,
                    LkImage *view, GError **error)
{
    return not_built(error);
}

uint64_t lk_cuda_upload_count(void)
{
    return 0;
}
