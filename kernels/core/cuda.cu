/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/cuda.cuh"

#include <atomic>
#include <cuda.h>
#include <dlfcn.h>
#include <string.h>

#include "core/memory.h"
#include "core/threadpool.h"

struct LkCuda {
    CUcontext context;
    GDestroyNotify release;
    void *owner;
    cudaStream_t stream;
    cudaEvent_t event;    /* a thread that waits for it sleeps */
    cudaEvent_t mark;     /* and for this one, spins */
    LkCudaBuffer staging; /* pinned */
    size_t staged;        /* bytes of it that queued copies may still read */
    int multiprocessors;
    char name[256];
};

namespace
{

/* The runtime has no calls for the context stack, and the driver must not be linked. */
struct Driver {
    CUresult (*push)(CUcontext);
    CUresult (*pop)(CUcontext *);
    CUresult (*retain_primary)(CUcontext *, CUdevice);
};

const Driver &driver()
{
    static const Driver loaded = [] {
        Driver found = {};
        if (void *library = dlopen("libcuda.so.1", RTLD_NOW)) {
            found.push = (decltype(found.push))dlsym(library, "cuCtxPushCurrent_v2");
            found.pop = (decltype(found.pop))dlsym(library, "cuCtxPopCurrent_v2");
            found.retain_primary =
                (decltype(found.retain_primary))dlsym(library, "cuDevicePrimaryCtxRetain");
        }
        return found;
    }();
    return loaded;
}

std::atomic<uint64_t> uploads;
std::atomic<int> waiters;

__global__ void probe()
{
}

bool count_devices(int *count, GError **error)
{
    if (!driver().push || !driver().pop || !driver().retain_primary)
        return lk_fail(error, LK_ERROR_CUDA, "CUDA is not available: no NVIDIA driver was found");
    return lk_cuda_check(cudaGetDeviceCount(count), "looking for a GPU", error);
}

bool open_stream(LkCuda *cuda, GError **error)
{
    LkCudaScope scope(cuda);
    const unsigned event_flags = cudaEventDisableTiming | cudaEventBlockingSync;
    const char *doing = "opening the GPU";
    int device;
    cudaDeviceProp properties;
    cudaFuncAttributes attributes;
    /* The probe fails on a GPU that none of the compiled architectures serves. */
    if (!lk_cuda_check(cudaGetDevice(&device), doing, error) ||
        !lk_cuda_check(cudaGetDeviceProperties(&properties, device), doing, error) ||
        !lk_cuda_check(cudaFuncGetAttributes(&attributes, probe), doing, error))
        return false;
    cuda->multiprocessors = properties.multiProcessorCount;
    g_strlcpy(cuda->name, properties.name, sizeof(cuda->name));
    return lk_cuda_check(cudaStreamCreateWithFlags(&cuda->stream, cudaStreamNonBlocking), doing,
                         error) &&
           lk_cuda_check(cudaEventCreateWithFlags(&cuda->event, event_flags), doing, error) &&
           lk_cuda_check(cudaEventCreateWithFlags(&cuda->mark, cudaEventDisableTiming), doing,
                         error);
}

void close_stream(void *data)
{
    LkCuda *cuda = (LkCuda *)data;
    if (cuda->stream) {
        LkCudaScope scope(cuda);
        lk_cuda_release(cuda, &cuda->staging);
        cudaStreamDestroy(cuda->stream);
        if (cuda->event)
            cudaEventDestroy(cuda->event);
        if (cuda->mark)
            cudaEventDestroy(cuda->mark);
    }
    if (cuda->release)
        cuda->release(cuda->owner);
}

bool reserve(LkCuda *cuda, LkCudaBuffer *buffer, size_t size, bool pinned, GError **error)
{
    if (buffer->data && size <= buffer->size)
        return true;
    lk_cuda_release(cuda, buffer);
    LkCudaScope scope(cuda);
    void *data;
    const cudaError_t status =
        pinned ? cudaHostAlloc(&data, size + LK_ALIGN, cudaHostAllocMapped | cudaHostAllocPortable)
               : cudaMalloc(&data, size + LK_ALIGN);
    if (status == cudaErrorMemoryAllocation) {
        cudaGetLastError();
        return lk_fail(error, LK_ERROR_MEMORY, "out of %s memory on %s: %zu bytes were needed",
                       pinned ? "pinned" : "device", cuda->name, size);
    }
    if (!lk_cuda_check(status, "allocating memory", error))
        return false;
    *buffer = {data, size, pinned};
    return true;
}

/* Bytes that travel in one copy: a plane, with all the channels that are interleaved in it. */
struct Span {
    const uint8_t *first, *end; /* of the first row */
    ptrdiff_t stride;
    int rows, step;
    size_t offset, pitch; /* on the device */
};

/* Returns the number of spans; @span_of says which holds each channel. */
int find_spans(const LkImage *image, int n_channels, Span spans[3], int span_of[3])
{
    int n = 0;
    for (int c = 0; c < n_channels; c++) {
        const LkChannel *channel = &image->channel[c];
        const Span span = {channel->data - (image->wide && !image->big_endian),
                           lk_channel_at(channel, image->width - 1, 0) + 1 + image->big_endian,
                           channel->stride,
                           ((image->height - 1) >> channel->shift_y) + 1,
                           channel->step,
                           0,
                           0};
        Span *last = n ? &spans[n - 1] : nullptr;
        if (last && span.step > 1 && last->step > 1 && last->stride == span.stride &&
            last->rows == span.rows && ABS(span.first - last->first) < MAX(span.step, 4)) {
            last->first = MIN(last->first, span.first);
            last->end = MAX(last->end, span.end);
        } else {
            spans[n++] = span;
        }
        span_of[c] = n - 1;
    }
    return n;
}

bool is_pinned(const void *data)
{
    cudaPointerAttributes attributes;
    return cudaPointerGetAttributes(&attributes, data) == cudaSuccess &&
           attributes.type == cudaMemoryTypeHost;
}

/* The driver would stage ordinary memory itself, but under a lock that all streams share. Each
 * piece is on its way while the next is copied. */
bool stage_span(LkCuda *cuda, const Span &span, uint8_t *to, GError **error)
{
    constexpr size_t PIECE = 1 << 19;
    const size_t size = span.pitch * span.rows, bytes = span.end - span.first;
    const size_t needed = cuda->staged + size;
    if (needed > cuda->staging.size &&
        !(lk_cuda_wait(cuda, error) &&
          reserve(cuda, &cuda->staging, MIN(needed, 8 * size), true, error)))
        return false;
    uint8_t *staging = (uint8_t *)cuda->staging.data + cuda->staged;
    cuda->staged += size;

    for (size_t row = 0, sent = 0; sent < size; row++) {
        const size_t filled = (row + 1) * span.pitch;
        memcpy(staging + row * span.pitch, span.first + (ptrdiff_t)row * span.stride, bytes);
        if (filled - sent < PIECE && filled < size)
            continue;
        if (!lk_cuda_copy(cuda, to + sent, 0, staging + sent, 0, filled - sent, 1, error))
            return false;
        sent = filled;
    }
    return true;
}

bool send_span(LkCuda *cuda, const Span &span, uint8_t *to, GError **error)
{
    LkCudaScope scope(cuda);
    if (span.stride < 0 || !is_pinned(span.first))
        return stage_span(cuda, span, to, error);
    const bool flat = (ptrdiff_t)span.pitch == span.stride;
    const size_t bytes = span.end - span.first + (flat ? span.pitch * (span.rows - 1) : 0);
    return lk_cuda_copy(cuda, to, span.pitch, span.first, span.stride, bytes, flat ? 1 : span.rows,
                        error);
}

/* With @to_mark it may return as soon as that is reached. */
bool wait(LkCuda *cuda, bool to_mark, GError **error)
{
    LkCudaScope scope(cuda);
    const cudaError_t launched = cudaGetLastError();
    /* Spinning answers soonest, but many streams spinning would take the cores that feed them. */
    const bool spin = waiters++ < MAX(lk_threadpool_size() / 4, 1);
    cudaError_t status = !spin     ? cudaEventRecord(cuda->event, cuda->stream)
                         : to_mark ? cudaEventSynchronize(cuda->mark)
                                   : cudaStreamSynchronize(cuda->stream);
    if (status == cudaSuccess && !spin)
        status = cudaEventSynchronize(cuda->event);
    waiters--;
    return lk_cuda_check(launched != cudaSuccess ? launched : status, "running a kernel", error);
}

} // namespace

LkCudaScope::LkCudaScope(LkCuda *cuda)
{
    driver().push(cuda->context);
}

LkCudaScope::~LkCudaScope()
{
    CUcontext popped;
    driver().pop(&popped);
}

bool lk_cuda_check(cudaError_t status, const char *doing, GError **error)
{
    if (status == cudaSuccess)
        return true;
    cudaGetLastError();
    return lk_fail(error, status == cudaErrorMemoryAllocation ? LK_ERROR_MEMORY : LK_ERROR_CUDA,
                   "CUDA failed while %s: %s", doing, cudaGetErrorString(status));
}

LkCuda *lk_cuda_new(int device, GError **error)
{
    int count;
    if (!count_devices(&count, error))
        return nullptr;
    if (device < 0 || device >= count) {
        lk_set_error(error, LK_ERROR_CUDA, "there is no CUDA device %d: this machine has %d",
                     device, count);
        return nullptr;
    }
    /* Never released: making a context again costs a third of a second. */
    CUcontext context;
    if (!lk_cuda_check((cudaError_t)driver().retain_primary(&context, device), "opening the GPU",
                       error))
        return nullptr;
    return lk_cuda_new_in(context, nullptr, nullptr, error);
}

LkCuda *lk_cuda_new_in(void *context, GDestroyNotify release, void *owner, GError **error)
{
    LkCuda *cuda = (LkCuda *)g_atomic_rc_box_alloc0(sizeof(LkCuda));
    cuda->context = (CUcontext)context;
    cuda->release = release;
    cuda->owner = owner;
    int count;
    if (count_devices(&count, error) && open_stream(cuda, error))
        return cuda;
    lk_cuda_unref(cuda);
    return nullptr;
}

LkCuda *lk_cuda_ref(LkCuda *cuda)
{
    return (LkCuda *)g_atomic_rc_box_acquire(cuda);
}

void lk_cuda_unref(LkCuda *cuda)
{
    g_atomic_rc_box_release_full(cuda, close_stream);
}

void *lk_cuda_context(const LkCuda *cuda)
{
    return cuda->context;
}

const char *lk_cuda_device_name(const LkCuda *cuda)
{
    return cuda->name;
}

cudaStream_t lk_cuda_stream(const LkCuda *cuda)
{
    return cuda->stream;
}

int lk_cuda_multiprocessors(const LkCuda *cuda)
{
    return cuda->multiprocessors;
}

bool lk_cuda_wait(LkCuda *cuda, GError **error)
{
    cuda->staged = 0;
    return wait(cuda, false, error);
}

bool lk_cuda_mark(LkCuda *cuda, GError **error)
{
    LkCudaScope scope(cuda);
    return lk_cuda_check(cudaEventRecord(cuda->mark, cuda->stream), "marking a stream", error);
}

bool lk_cuda_wait_for_mark(LkCuda *cuda, GError **error)
{
    return wait(cuda, true, error);
}

bool lk_cuda_follow(LkCuda *cuda, void *stream, GError **error)
{
    LkCudaScope scope(cuda);
    const char *doing = "waiting for another stream";
    return lk_cuda_check(cudaEventRecord(cuda->event, (cudaStream_t)stream), doing, error) &&
           lk_cuda_check(cudaStreamWaitEvent(cuda->stream, cuda->event), doing, error);
}

bool lk_cuda_reserve(LkCuda *cuda, LkCudaBuffer *buffer, size_t size, GError **error)
{
    return reserve(cuda, buffer, size, false, error);
}

bool lk_cuda_reserve_pinned(LkCuda *cuda, LkCudaBuffer *buffer, size_t size, GError **error)
{
    return reserve(cuda, buffer, size, true, error);
}

void lk_cuda_release(LkCuda *cuda, LkCudaBuffer *buffer)
{
    if (!buffer->data)
        return;
    LkCudaScope scope(cuda);
    if (buffer->pinned)
        cudaFreeHost(buffer->data);
    else
        cudaFree(buffer->data);
    *buffer = {};
}

bool lk_cuda_copy(LkCuda *cuda, void *to, ptrdiff_t to_stride, const void *from,
                  ptrdiff_t from_stride, size_t bytes, int rows, GError **error)
{
    LkCudaScope scope(cuda);
    const bool packed = rows == 1 || ((size_t)to_stride == bytes && (size_t)from_stride == bytes);
    return lk_cuda_check(
        packed ? cudaMemcpyAsync(to, from, bytes * rows, cudaMemcpyDefault, cuda->stream)
               : cudaMemcpy2DAsync(to, to_stride, from, from_stride, bytes, rows, cudaMemcpyDefault,
                                   cuda->stream),
        "copying memory", error);
}

bool lk_cuda_upload(LkCuda *cuda, const LkImage *image, int n_channels, LkCudaBuffer *storage,
                    LkImage *view, GError **error)
{
    *view = *image;
    if (image->on_device)
        return true;

    Span spans[3];
    int span_of[3];
    const int n_spans = find_spans(image, n_channels, spans, span_of);
    size_t size = 0;
    for (int i = 0; i < n_spans; i++) {
        /* Keeping a stride with little padding makes the copy one-dimensional, which is faster. */
        const ptrdiff_t bytes = spans[i].end - spans[i].first;
        const bool keep = spans[i].stride >= bytes && spans[i].stride <= bytes + bytes / 4;
        spans[i].pitch = keep ? spans[i].stride : lk_round_up(bytes, LK_ALIGN);
        spans[i].offset = size;
        size += lk_round_up(spans[i].pitch * spans[i].rows, 256);
    }
    if (!lk_cuda_reserve(cuda, storage, size, error))
        return false;

    uint8_t *base = (uint8_t *)storage->data;
    for (int i = 0; i < n_spans; i++)
        if (!send_span(cuda, spans[i], base + spans[i].offset, error))
            return false;
    for (int c = 0; c < 3; c++)
        view->channel[c].data = nullptr;
    for (int c = 0; c < n_channels; c++) {
        const Span &span = spans[span_of[c]];
        view->channel[c].data = base + span.offset + (image->channel[c].data - span.first);
        view->channel[c].stride = span.pitch;
    }
    view->on_device = true;
    uploads++;
    return true;
}

uint64_t lk_cuda_upload_count(void)
{
    return uploads;
}
