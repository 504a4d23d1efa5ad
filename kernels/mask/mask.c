/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The locks are pthread's because ThreadSanitizer cannot see GLib's. */
#include "mask/mask.h"

#include <pthread.h>
#include <stdatomic.h>

#include "core/memory.h"
#include "mask/ops.h"

#define MAX_SPARES 16

struct LkMaskPool {
    atomic_int references; /* its owner's, and one for each mask in use */
    LkBitsOps bits_ops;
    LkCuda *cuda;
    atomic_bool is_viewed; /* on the device */
    pthread_mutex_t lock;
    LkMask *spares[MAX_SPARES];
    int n_spares;
};

struct LkMask {
    atomic_int references;
    LkMaskPool *pool;
    LkBits bits;
    bool blind;

    pthread_mutex_t lock; /* for the rest */
    LkBuffer host_bits, host_bytes;
    LkCudaBuffer device_bits, device_bytes;
    bool has_host_bits, has_host_bytes, has_device_bytes;
};

static void destroy(LkMask *mask)
{
    lk_buffer_clear(&mask->host_bits);
    lk_buffer_clear(&mask->host_bytes);
    if (mask->pool->cuda) {
        lk_cuda_release(mask->pool->cuda, &mask->device_bits);
        lk_cuda_release(mask->pool->cuda, &mask->device_bytes);
    }
    pthread_mutex_destroy(&mask->lock);
    g_free(mask);
}

LkMaskPool *lk_mask_pool_new(const LkBackend *backend)
{
    LkMaskPool *pool = g_new0(LkMaskPool, 1);
    atomic_init(&pool->references, 1);
    lk_bits_ops_init(&pool->bits_ops, backend->isa);
    pool->cuda = backend->cuda ? lk_cuda_ref(backend->cuda) : NULL;
    pthread_mutex_init(&pool->lock, NULL);
    return pool;
}

void lk_mask_pool_unref(LkMaskPool *pool)
{
    if (atomic_fetch_sub(&pool->references, 1) > 1)
        return;
    for (int i = 0; i < pool->n_spares; i++)
        destroy(pool->spares[i]);
    g_clear_pointer(&pool->cuda, lk_cuda_unref);
    pthread_mutex_destroy(&pool->lock);
    g_free(pool);
}

static LkMask *take_spare(LkMaskPool *pool)
{
    pthread_mutex_lock(&pool->lock);
    LkMask *mask = pool->n_spares ? pool->spares[--pool->n_spares] : NULL;
    pthread_mutex_unlock(&pool->lock);
    if (!mask) {
        mask = g_new0(LkMask, 1);
        mask->pool = pool;
        pthread_mutex_init(&mask->lock, NULL);
    }
    return mask;
}

LkMask *lk_mask_pool_take(LkMaskPool *pool, int width, int height, GError **error)
{
    LkMask *mask = take_spare(pool);
    mask->bits = lk_bits_layout(width, height);
    const size_t size = lk_bits_size(&mask->bits);
    if (pool->cuda ? !lk_cuda_reserve(pool->cuda, &mask->device_bits, size, error)
                   : !lk_buffer_reserve(&mask->host_bits, size, error)) {
        destroy(mask);
        return NULL;
    }
    mask->bits.words = pool->cuda ? mask->device_bits.data : mask->host_bits.data;
    mask->has_host_bits = !pool->cuda;
    mask->blind = mask->has_host_bytes = mask->has_device_bytes = false;
    atomic_store(&mask->references, 1);
    atomic_fetch_add(&pool->references, 1);
    return mask;
}

LkMask *lk_mask_ref(LkMask *mask)
{
    atomic_fetch_add(&mask->references, 1);
    return mask;
}

void lk_mask_unref(LkMask *mask)
{
    if (atomic_fetch_sub(&mask->references, 1) > 1)
        return;
    LkMaskPool *pool = mask->pool;
    pthread_mutex_lock(&pool->lock);
    const bool kept = pool->n_spares < MAX_SPARES;
    if (kept)
        pool->spares[pool->n_spares++] = mask;
    pthread_mutex_unlock(&pool->lock);
    if (!kept)
        destroy(mask);
    lk_mask_pool_unref(pool);
}

const LkBits *lk_mask_bits(const LkMask *mask)
{
    return &mask->bits;
}

bool lk_mask_is_blind(const LkMask *mask)
{
    return mask->blind;
}

void lk_mask_set_blind(LkMask *mask, bool blind)
{
    mask->blind = blind;
}

bool lk_mask_host_bits(LkMask *mask, LkBits *bits, GError **error)
{
    *bits = mask->bits;
    pthread_mutex_lock(&mask->lock);
    if (LK_HAVE_CUDA && !mask->has_host_bits)
        mask->has_host_bits = lk_buffer_reserve(&mask->host_bits, lk_bits_size(bits), error) &&
                              lk_bits_download(mask->pool->cuda, mask->host_bits.data, bits, error);
    const bool done = mask->has_host_bits;
    bits->words = mask->host_bits.data;
    pthread_mutex_unlock(&mask->lock);
    return done;
}

static LkImage view_of(const LkMask *mask, void *bytes)
{
    return lk_image_gray(bytes, mask->bits.width, mask->bits.height, lk_mask_stride(mask));
}

static bool view_on_host(LkMask *mask, const LkBits *bits, LkImage *view, GError **error)
{
    const int stride = lk_mask_stride(mask);
    if (!lk_buffer_reserve(&mask->host_bytes, (size_t)stride * bits->height, error))
        return false;
    *view = view_of(mask, mask->host_bytes.data);
    for (int y = 0; y < bits->height && !mask->has_host_bytes; y++)
        mask->pool->bits_ops.unpack(lk_channel_row(view->channel, y), lk_bits_row(bits, y), stride);
    mask->has_host_bytes = true;
    return true;
}

static bool reserve_device_view(LkMask *mask, LkImage *view, GError **error)
{
    const size_t size = (size_t)lk_mask_stride(mask) * mask->bits.height;
    if (!lk_cuda_reserve(mask->pool->cuda, &mask->device_bytes, size, error))
        return false;
    *view = view_of(mask, mask->device_bytes.data);
    view->on_device = true;
    return true;
}

static bool view_on_device(LkMask *mask, LkImage *view, GError **error)
{
    if (!reserve_device_view(mask, view, error))
        return false;
    atomic_store(&mask->pool->is_viewed, true);
    if (LK_HAVE_CUDA && !mask->has_device_bytes)
        mask->has_device_bytes = lk_bits_unpack_cuda(mask->pool->cuda, view, &mask->bits, error);
    return mask->has_device_bytes;
}

bool lk_mask_queue_view(LkMask *mask, GError **error)
{
    LkImage view;
    if (!LK_HAVE_CUDA || !atomic_exchange(&mask->pool->is_viewed, false))
        return true;
    if (!reserve_device_view(mask, &view, error))
        return false;
    lk_bits_queue_unpack_cuda(mask->pool->cuda, &view, &mask->bits);
    mask->has_device_bytes = true;
    return true;
}

bool lk_mask_view(LkMask *mask, LkCuda *consumer, LkImage *view, GError **error)
{
    const LkCuda *home = mask->pool->cuda;
    const bool stays = home && consumer && lk_cuda_context(home) == lk_cuda_context(consumer);
    LkBits bits;
    if (!stays && !lk_mask_host_bits(mask, &bits, error))
        return false;
    pthread_mutex_lock(&mask->lock);
    const bool done =
        stays ? view_on_device(mask, view, error) : view_on_host(mask, &bits, view, error);
    pthread_mutex_unlock(&mask->lock);
    return done;
}
