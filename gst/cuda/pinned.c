/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A pool and not just an allocator, because pinning is too slow to do for every frame. */
#include "cuda/pinned.h"

#include <gst/video/video.h>

G_DECLARE_FINAL_TYPE(GstLookoutPinnedAllocator, gst_lookout_pinned_allocator, GST_LOOKOUT,
                     PINNED_ALLOCATOR, GstAllocator)

struct _GstLookoutPinnedAllocator {
    GstAllocator parent;
    LkCuda *cuda;
};

G_DEFINE_TYPE(GstLookoutPinnedAllocator, gst_lookout_pinned_allocator, GST_TYPE_ALLOCATOR)

typedef struct {
    LkCuda *cuda;
    LkCudaBuffer buffer;
} Block;

static void free_block(void *data)
{
    Block *block = data;
    lk_cuda_release(block->cuda, &block->buffer);
    lk_cuda_unref(block->cuda);
    g_free(block);
}

/* The memory is wrapped, so it is system memory to everyone else, and never comes back here. */
static GstMemory *allocate(GstAllocator *allocator, gsize size, GstAllocationParams *params)
{
    LkCuda *cuda = GST_LOOKOUT_PINNED_ALLOCATOR(allocator)->cuda;
    const gsize whole = params->prefix + size + params->padding;
    Block block = {0};
    if (!lk_cuda_reserve_pinned(cuda, &block.buffer, whole + params->align, NULL))
        return gst_allocator_alloc(NULL, size, params);
    block.cuda = lk_cuda_ref(cuda);
    void *start = (void *)lk_round_up((size_t)block.buffer.data, params->align + 1);
    return gst_memory_new_wrapped(params->flags, memset(start, 0, whole), whole, params->prefix,
                                  size, g_memdup2(&block, sizeof(block)), free_block);
}

static void finalize_allocator(GObject *object)
{
    lk_cuda_unref(GST_LOOKOUT_PINNED_ALLOCATOR(object)->cuda);
    G_OBJECT_CLASS(gst_lookout_pinned_allocator_parent_class)->finalize(object);
}

static void gst_lookout_pinned_allocator_init(GstLookoutPinnedAllocator *self)
{
}

static void gst_lookout_pinned_allocator_class_init(GstLookoutPinnedAllocatorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize_allocator;
    GST_ALLOCATOR_CLASS(klass)->alloc = allocate;
}

G_DECLARE_FINAL_TYPE(GstLookoutPinnedPool, gst_lookout_pinned_pool, GST_LOOKOUT, PINNED_POOL,
                     GstVideoBufferPool)

struct _GstLookoutPinnedPool {
    GstVideoBufferPool parent;
    GstLookoutPinnedAllocator *allocator;
};

G_DEFINE_TYPE(GstLookoutPinnedPool, gst_lookout_pinned_pool, GST_TYPE_VIDEO_BUFFER_POOL)

static gboolean set_config(GstBufferPool *pool, GstStructure *config)
{
    GstAllocationParams params;
    gst_buffer_pool_config_get_allocator(config, NULL, &params);
    gst_buffer_pool_config_set_allocator(
        config, GST_ALLOCATOR(GST_LOOKOUT_PINNED_POOL(pool)->allocator), &params);
    return GST_BUFFER_POOL_CLASS(gst_lookout_pinned_pool_parent_class)->set_config(pool, config);
}

static void finalize_pool(GObject *object)
{
    gst_object_unref(GST_LOOKOUT_PINNED_POOL(object)->allocator);
    G_OBJECT_CLASS(gst_lookout_pinned_pool_parent_class)->finalize(object);
}

static void gst_lookout_pinned_pool_init(GstLookoutPinnedPool *self)
{
    self->allocator =
        gst_object_ref_sink(g_object_new(gst_lookout_pinned_allocator_get_type(), NULL));
}

static void gst_lookout_pinned_pool_class_init(GstLookoutPinnedPoolClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize_pool;
    GST_BUFFER_POOL_CLASS(klass)->set_config = set_config;
}

static gboolean has_pool_or_allocator(GstQuery *query)
{
    GstBufferPool *pool = NULL;
    GstAllocator *allocator = NULL;
    if (gst_query_get_n_allocation_pools(query))
        gst_query_parse_nth_allocation_pool(query, 0, &pool, NULL, NULL, NULL);
    if (gst_query_get_n_allocation_params(query))
        gst_query_parse_nth_allocation_param(query, 0, &allocator, NULL);
    const gboolean has = pool || allocator;
    gst_clear_object(&pool);
    gst_clear_object(&allocator);
    return has;
}

void gst_lookout_offer_pinned_pool(GstQuery *query, LkCuda *cuda)
{
    GstCaps *caps;
    GstVideoInfo info;
    gst_query_parse_allocation(query, &caps, NULL);
    if (!caps || !gst_video_info_from_caps(&info, caps) || has_pool_or_allocator(query))
        return;

    g_autoptr(GstLookoutPinnedPool) pool =
        gst_object_ref_sink(g_object_new(gst_lookout_pinned_pool_get_type(), NULL));
    pool->allocator->cuda = lk_cuda_ref(cuda);
    guint least = 0;
    if (gst_query_get_n_allocation_pools(query)) {
        gst_query_parse_nth_allocation_pool(query, 0, NULL, NULL, &least, NULL);
        gst_query_set_nth_allocation_pool(query, 0, GST_BUFFER_POOL(pool), info.size, least, 0);
    } else {
        gst_query_add_allocation_pool(query, GST_BUFFER_POOL(pool), info.size, least, 0);
    }
}
