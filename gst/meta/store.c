/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/store.h"

#include "meta/fields.h"

static gboolean init_meta(GstMeta *meta, gpointer model, GstBuffer *buffer)
{
    const GstLookoutStore *from = model;
    GstLookoutStore *store = (GstLookoutStore *)meta;
    store->results = lk_results_ref(from->results);
    store->writer = from->writer;
    store->has_views = from->has_views;
    return TRUE;
}

static void free_meta(GstMeta *meta, GstBuffer *buffer)
{
    lk_results_unref(((GstLookoutStore *)meta)->results);
}

static gboolean copy_meta(GstBuffer *to, GstMeta *meta, GstBuffer *from, GQuark type, gpointer data)
{
    return GST_META_TRANSFORM_IS_COPY(type) && gst_buffer_add_meta(to, meta->info, meta);
}

static gpointer register_meta(gpointer unused)
{
    static const char *no_tags[] = {NULL};
    return (gpointer)gst_meta_register(gst_meta_api_type_register("LookoutStoreMetaAPI", no_tags),
                                       "LookoutStoreMeta", sizeof(GstLookoutStore), init_meta,
                                       free_meta, copy_meta);
}

static const GstMetaInfo *meta_info(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, register_meta, NULL);
}

const GstLookoutStore *gst_lookout_store_get(GstBuffer *buffer)
{
    return (const GstLookoutStore *)gst_buffer_get_meta(buffer, meta_info()->api);
}

void gst_lookout_store_set(GstBuffer *buffer, const LkFrameResults *results, gconstpointer writer,
                           gboolean has_views)
{
    g_autoptr(LkFrameResults) copy = lk_results_new();
    lk_results_assign(copy, results);
    gst_lookout_remove_metas(buffer, meta_info()->api);
    gst_buffer_add_meta(
        buffer, meta_info(),
        &(GstLookoutStore){.results = copy, .writer = writer, .has_views = has_views});
}

gboolean gst_lookout_store_is_mixed(GstBuffer *buffer)
{
    return gst_buffer_get_n_meta(buffer, meta_info()->api) > 1;
}
