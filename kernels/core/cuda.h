/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A CUDA context with a stream of our own in it. One thread at a time may queue work on an LkCuda;
 * references and buffers may be dropped from any. */
#pragma once

#include "core/image.h"

G_BEGIN_DECLS

typedef struct LkCuda LkCuda;

/* Opens the primary context of GPU number @device. */
LkCuda *lk_cuda_new(int device, GError **error);
/* Works in someone else's CUcontext. @release(@owner) is called when that is no longer needed,
 * which is at once on failure. */
LkCuda *lk_cuda_new_in(void *context, GDestroyNotify release, void *owner, GError **error);
LkCuda *lk_cuda_ref(LkCuda *cuda);
void lk_cuda_unref(LkCuda *cuda);

/* The CUcontext. Device pointers are good in every LkCuda that has the same one. */
void *lk_cuda_context(const LkCuda *cuda);
const char *lk_cuda_device_name(const LkCuda *cuda);

/* Waits for the stream, and reports any launch that failed. */
bool lk_cuda_wait(LkCuda *cuda, GError **error);
/* Marks what is queued so far, so that the host can wait for that while later work runs. The wait
 * may last until all is done. */
bool lk_cuda_mark(LkCuda *cuda, GError **error);
bool lk_cuda_wait_for_mark(LkCuda *cuda, GError **error);
/* Makes later work wait for what is now queued on CUstream @stream, of the same context. */
bool lk_cuda_follow(LkCuda *cuda, void *stream, GError **error);

/* Zero-initialise it. As with LkBuffer, growing loses the contents; they are not zeroed. */
typedef struct {
    void *data;
    size_t size;
    bool pinned; /* host memory that kernels can also read and write through @data */
} LkCudaBuffer;

bool lk_cuda_reserve(LkCuda *cuda, LkCudaBuffer *buffer, size_t size, GError **error);
bool lk_cuda_reserve_pinned(LkCuda *cuda, LkCudaBuffer *buffer, size_t size, GError **error);
void lk_cuda_release(LkCuda *cuda, LkCudaBuffer *buffer);

/* Queues a copy of @rows rows of @bytes each, between any two kinds of memory. */
bool lk_cuda_copy(LkCuda *cuda, void *to, ptrdiff_t to_stride, const void *from,
                  ptrdiff_t from_stride, size_t bytes, int rows, GError **error);

/* Gives a device view of the first @n_channels of @image: the image itself if it is there already,
 * else a copy queued into @storage. @image must stay valid until the next wait. */
bool lk_cuda_upload(LkCuda *cuda, const LkImage *image, int n_channels, LkCudaBuffer *storage,
                    LkImage *view, GError **error);

/* How many pictures lk_cuda_upload() has copied in this process. */
uint64_t lk_cuda_upload_count(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkCuda, lk_cuda_unref)

G_END_DECLS
