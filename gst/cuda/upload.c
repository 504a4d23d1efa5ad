/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cuda/upload.h"

typedef struct {
    gatomicrefcount references;
    LkCuda *cuda;
    LkCudaBuffer storage;
    LkImage view;
    const void *source; /* the buffer's first GstMemory; only compared */
} Upload;

typedef struct {
    GstMeta meta;
    Upload *upload;
} UploadMeta;

static void unref_upload(void *data)
{
    Upload *upload = data;
    if (!g_atomic_ref_count_dec(&upload->references))
        return;
    lk_cuda_release(upload->cuda, &upload->storage);
    lk_cuda_unref(upload->cuda);
    g_free(upload);
}

static gboolean init_meta(GstMeta *meta, void *upload, GstBuffer *buffer)
{
    ((UploadMeta *)meta)->upload = upload;
    g_atomic_ref_count_inc(&((Upload *)upload)->references);
    return TRUE;
}

static void free_meta(GstMeta *meta, GstBuffer *buffer)
{
    unref_upload(((UploadMeta *)meta)->upload);
}

/* It follows only a buffer that shares the pixels. */
static gboolean copy_meta(GstBuffer *to, GstMeta *meta, GstBuffer *from, GQuark type, void *data)
{
    Upload *upload = ((UploadMeta *)meta)->upload;
    if (GST_META_TRANSFORM_IS_COPY(type) && gst_buffer_n_memory(to) &&
        gst_buffer_peek_memory(to, 0) == upload->source)
        gst_buffer_add_meta(to, meta->info, upload);
    return TRUE;
}

static void *register_meta(void *unused)
{
    static const char *tags[] = {NULL};
    return (void *)gst_meta_register(gst_meta_api_type_register("LookoutUploadMetaAPI", tags),
                                     "LookoutUploadMeta", sizeof(UploadMeta), init_meta, free_meta,
                                     copy_meta);
}

static const GstMetaInfo *meta_info(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, register_meta, NULL);
}

GPtrArray *gst_lookout_uploads_new(void)
{
    return g_ptr_array_new_with_free_func(unref_upload);
}

static Upload *find_idle(GPtrArray *uploads, LkCuda *cuda)
{
    for (guint i = 0; i < uploads->len; i++) {
        Upload *upload = uploads->pdata[i];
        if (upload->cuda == cuda && g_atomic_ref_count_compare(&upload->references, 1))
            return upload;
    }
    Upload *upload = g_new0(Upload, 1);
    g_atomic_ref_count_init(&upload->references);
    upload->cuda = lk_cuda_ref(cuda);
    g_ptr_array_add(uploads, upload);
    return upload;
}

gboolean gst_lookout_upload_attach(GPtrArray *uploads, LkCuda *cuda, GstBuffer *buffer,
                                   const LkImage *image, GError **error)
{
    gst_lookout_upload_remove(buffer);
    Upload *upload = find_idle(uploads, cuda);
    if (!lk_cuda_upload(cuda, image, lk_image_channels(image), &upload->storage, &upload->view,
                        error))
        return FALSE;
    upload->source = gst_buffer_peek_memory(buffer, 0);
    gst_buffer_add_meta(buffer, meta_info(), upload);
    return TRUE;
}

const LkImage *gst_lookout_upload_find(GstBuffer *buffer, const LkCuda *cuda)
{
    const UploadMeta *meta = (UploadMeta *)gst_buffer_get_meta(buffer, meta_info()->api);
    return meta && meta->upload->source == gst_buffer_peek_memory(buffer, 0) &&
                   lk_cuda_context(meta->upload->cuda) == lk_cuda_context(cuda)
               ? &meta->upload->view
               : NULL;
}

void gst_lookout_upload_remove(GstBuffer *buffer)
{
    GstMeta *meta = gst_buffer_get_meta(buffer, meta_info()->api);
    if (meta)
        gst_buffer_remove_meta(buffer, meta);
}
