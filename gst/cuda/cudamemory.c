/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* libgstcuda brings OpenGL and X11 with it, so it is not linked. Whoever made the memory has loaded
 * it, and the functions that it has tell its version. */
#include "cuda/cudamemory.h"

#include <dlfcn.h>

#include "core/error.h"

#define LIBRARY "libgstcuda-1.0.so.0"
#define MEMORY_TYPE "gst.cuda.memory"

/* The public start of GstCudaMemory, the same from 1.22 to 1.28. */
typedef struct {
    GstMemory memory;
    GstObject *context;
} CudaMemory;

typedef struct {
    void *(*context_get_handle)(GstObject *context);
    void *(*memory_get_stream)(CudaMemory *memory); /* from 1.24 */
    void *(*stream_get_handle)(void *stream);
} Library;

static void *find_functions(void *unused)
{
    static Library library;
    void *handle = dlopen(LIBRARY, RTLD_LAZY);
    if (handle) {
        library.context_get_handle = dlsym(handle, "gst_cuda_context_get_handle");
        library.memory_get_stream = dlsym(handle, "gst_cuda_memory_get_stream");
        library.stream_get_handle = dlsym(handle, "gst_cuda_stream_get_handle");
    }
    return &library;
}

gboolean gst_lookout_buffer_is_cuda(GstBuffer *buffer)
{
    return LK_HAVE_CUDA && gst_buffer_n_memory(buffer) == 1 &&
           gst_memory_is_type(gst_buffer_peek_memory(buffer, 0), MEMORY_TYPE);
}

gboolean gst_lookout_cuda_join(LkCuda **cuda, GstBuffer *buffer, GError **error)
{
    static GOnce once = G_ONCE_INIT;
    const Library *library = g_once(&once, find_functions, NULL);
    if (!library->context_get_handle)
        return lk_fail(error, LK_ERROR_CUDA,
                       "CUDAMemory needs " LIBRARY ", which cannot be loaded");

    CudaMemory *memory = (CudaMemory *)gst_buffer_peek_memory(buffer, 0);
    void *context = library->context_get_handle(memory->context);
    if (*cuda && lk_cuda_context(*cuda) != context)
        g_clear_pointer(cuda, lk_cuda_unref);
    if (!*cuda)
        *cuda = lk_cuda_new_in(context, gst_object_unref, gst_object_ref(memory->context), error);

    /* Before 1.24 a memory has no stream, and its copies are made on the default one. */
    void *stream = library->memory_get_stream
                       ? library->stream_get_handle(library->memory_get_stream(memory))
                       : NULL;
    return *cuda && lk_cuda_follow(*cuda, stream, error);
}
