/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/transform.h"

#include "meta/fields.h"

typedef struct {
    GstMeta meta;
    GstLookoutTransform transform;
} TransformMeta;

double gst_lookout_display_aspect(const GstVideoInfo *info)
{
    return (double)info->width * MAX(info->par_n, 1) / ((double)info->height * MAX(info->par_d, 1));
}

static void add_step(GstLookoutTransform *transform, const LkAffine *step, LkRect target,
                     const GstVideoInfo *out)
{
    transform->map = lk_affine_then(&transform->map, step);
    transform->visible = lk_rect_intersect(lk_affine_rect(step, transform->visible), target);
    transform->width = out->width;
    transform->height = out->height;
    transform->aspect = gst_lookout_display_aspect(out);
}

/* An element before this one changed the size or the shape without telling. */
static gboolean is_out_of_date(const GstLookoutTransform *transform, const GstVideoInfo *in)
{
    return transform->width != in->width || transform->height != in->height ||
           !lk_aspects_match(transform->aspect, gst_lookout_display_aspect(in));
}

static void add_scaling(GstLookoutTransform *transform, const GstVideoInfo *in,
                        const GstVideoInfo *out)
{
    const LkAffine step =
        lk_affine_scaling((double)out->width / in->width, (double)out->height / in->height);
    transform->reshaped |=
        is_out_of_date(transform, in) ||
        !lk_aspects_match(gst_lookout_display_aspect(in), gst_lookout_display_aspect(out));
    add_step(transform, &step, (LkRect){0, 0, out->width, out->height}, out);
}

#if GST_CHECK_VERSION(1, 28, 0)
static gboolean is_whole(const GstVideoRectangle *rect, const GstVideoInfo *info)
{
    return !rect->x && !rect->y && rect->w == info->width && rect->h == info->height;
}

/* The matrix works between the top left corners of the two rectangles. */
static gboolean add_matrix(GstLookoutTransform *transform, const GstVideoMetaTransformMatrix *how)
{
    const float(*m)[3] = how->matrix;
    const GstVideoRectangle *in = &how->in_rectangle, *out = &how->out_rectangle;
    if (m[2][0] != 0 || m[2][1] != 0 || m[2][2] != 1)
        return FALSE;
    if (is_whole(in, how->in_info) && is_whole(out, how->out_info) && m[0][0] > 0 && m[1][1] > 0 &&
        m[0][1] == 0 && m[1][0] == 0 && m[0][2] == 0 && m[1][2] == 0) {
        add_scaling(transform, how->in_info, how->out_info);
        return TRUE;
    }
    const LkAffine step = {{
        {m[0][0], m[0][1], m[0][2] - m[0][0] * in->x - m[0][1] * in->y + out->x},
        {m[1][0], m[1][1], m[1][2] - m[1][0] * in->x - m[1][1] * in->y + out->y},
    }};
    transform->reshaped |= is_out_of_date(transform, how->in_info);
    transform->moved = TRUE;
    add_step(transform, &step, (LkRect){out->x, out->y, out->w, out->h}, how->out_info);
    return TRUE;
}
#endif

static gboolean follow(GstLookoutTransform *transform, GQuark type, gpointer data)
{
#if GST_CHECK_VERSION(1, 28, 0)
    if (GST_VIDEO_META_TRANSFORM_IS_MATRIX(type))
        return add_matrix(transform, data);
#endif
    if (!GST_VIDEO_META_TRANSFORM_IS_SCALE(type))
        return GST_META_TRANSFORM_IS_COPY(type);
    const GstVideoMetaTransform *scale = data;
    add_scaling(transform, scale->in_info, scale->out_info);
    return TRUE;
}

static gboolean transform_meta(GstBuffer *to, GstMeta *meta, GstBuffer *from, GQuark type,
                               gpointer data)
{
    GstLookoutTransform transform = ((TransformMeta *)meta)->transform;
    return follow(&transform, type, data) && gst_buffer_add_meta(to, meta->info, &transform);
}

static gboolean init_meta(GstMeta *meta, gpointer transform, GstBuffer *buffer)
{
    ((TransformMeta *)meta)->transform = *(const GstLookoutTransform *)transform;
    return TRUE;
}

static gpointer register_meta(gpointer unused)
{
    const char *const *tags =
        gst_meta_api_type_get_tags(GST_VIDEO_REGION_OF_INTEREST_META_API_TYPE);
    return (gpointer)gst_meta_register(
        gst_meta_api_type_register("LookoutTransformMetaAPI", (const char **)tags),
        "LookoutTransformMeta", sizeof(TransformMeta), init_meta, NULL, transform_meta);
}

static const GstMetaInfo *meta_info(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, register_meta, NULL);
}

void gst_lookout_transform_start(GstBuffer *buffer, const LkGeometry *geometry)
{
    GstLookoutTransform none = {.map = lk_affine_scaling(1, 1),
                                .width = geometry->width,
                                .height = geometry->height,
                                .aspect = lk_geometry_aspect(geometry),
                                .visible = {0, 0, geometry->width, geometry->height}};
    gst_lookout_remove_metas(buffer, meta_info()->api);
    gst_buffer_add_meta(buffer, meta_info(), &none);
}

const GstLookoutTransform *gst_lookout_transform_get(GstBuffer *buffer)
{
    const TransformMeta *meta = (TransformMeta *)gst_buffer_get_meta(buffer, meta_info()->api);
    return meta ? &meta->transform : NULL;
}
