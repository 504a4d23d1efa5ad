/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-skinmask
 * @title: skinmask
 *
 * Marks the pixels that have the colour of skin, and attaches the mask to the frame as a
 * `LookoutMaskMeta`. With `blobs`, each connected part of it also becomes a box. The mask of a
 * colourless picture is marked `blind`, and a detector that is gated by it then searches the whole
 * frame. `method=adaptive` learns the colours from the faces that an upstream detector has found.
 * The element posts no messages.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 v4l2src ! skinmask ! vjfacedetect gate=skin ! boxoverlay ! autovideosink
 * ]|
 */
#include "base/masker.h"
#include "skin/skin.h"

#define DEFAULT_LABEL "skin"
#define DEFAULT_METHOD LK_SKIN_RGB_OR_YCBCR
#define DEFAULT_FACE_LABEL "face"
#define DEFAULT_CLEANUP FALSE
#define DEFAULT_BLOBS FALSE
#define DEFAULT_MIN_AREA 0.0005

/* A smaller frame is classified sooner than it is uploaded and waited for. */
#define CUDA_MIN_PIXELS (1280 * 720)

#define FIELD(name) offsetof(GstSkinMask, name)

G_DECLARE_FINAL_TYPE(GstSkinMask, gst_skin_mask, GST, SKIN_MASK, GstLookoutMasker)

struct _GstSkinMask {
    GstLookoutMasker parent;
    LkSkinMethod method;
    const char *face_label;
    gboolean cleanup, blobs;
    double min_area;
    LkSkin *skin;
};

G_DEFINE_TYPE(GstSkinMask, gst_skin_mask, GST_TYPE_LOOKOUT_MASKER)
GST_ELEMENT_REGISTER_DECLARE(skinmask);
GST_ELEMENT_REGISTER_DEFINE(skinmask, "skinmask", GST_RANK_NONE, gst_skin_mask_get_type());

GST_LOOKOUT_DEFINE_ENUM(
    method_type, "GstSkinMaskMethod",
    {LK_SKIN_RGB_OR_YCBCR, "Either rule: keeps most skin, for gating", "rgb-or-ycbcr"},
    {LK_SKIN_RGB_AND_YCBCR, "Both rules", "rgb-and-ycbcr"},
    {LK_SKIN_RGB, "The rule on R, G and B", "rgb"},
    {LK_SKIN_YCBCR, "The rule on Cb and Cr", "ycbcr"},
    {LK_SKIN_LEARNED, "A fitted colour model, for good light", "learned"},
    {LK_SKIN_ADAPTIVE, "The colours of the faces found upstream: the most exact mask", "adaptive"})

static gboolean open_core(GstLookoutAnalyser *analyser, GError **error)
{
    GST_SKIN_MASK(analyser)->skin = lk_skin_new(&analyser->backend);
    return TRUE;
}

static void close_core(GstLookoutAnalyser *analyser)
{
    g_clear_pointer(&GST_SKIN_MASK(analyser)->skin, lk_skin_free);
}

static void add_boxes(LkFrameResults *results, const GArray *blobs, GQuark label)
{
    g_autoptr(GArray) boxes = lk_boxes_new();
    for (guint i = 0; i < blobs->len; i++) {
        const LkBox box = lk_blob_to_box(lk_blob_at(blobs, i), label);
        g_array_append_val(boxes, box);
    }
    lk_results_add_boxes(results, boxes);
    lk_results_mark_searched(results, label);
}

/* A box that a tracker only predicts may have slipped off its face. */
static GArray *list_faces(const GstSkinMask *self, const LkFrameResults *results)
{
    const GQuark label = g_quark_from_string(self->face_label);
    GArray *faces = g_array_new(FALSE, FALSE, sizeof(LkRect));
    for (guint i = 0; i < results->boxes->len; i++) {
        const LkBox *box = lk_box_at(results->boxes, i);
        if (box->label == label && !(box->flags & LK_BOX_PREDICTED))
            g_array_append_val(faces, box->rect);
    }
    if (lk_results_search_state(results, label) == LK_LOST)
        g_array_set_size(faces, 0);
    return faces;
}

static LkMask *segment(GstLookoutMasker *masker, GstLookoutFrame *frame, const LkImage *image,
                       GError **error)
{
    GstSkinMask *self = GST_SKIN_MASK(masker);
    g_autoptr(GArray) faces = list_faces(self, frame->results);
    const LkSkinParams params = {self->method, self->cleanup, self->min_area, faces};
    g_autoptr(GArray) blobs = self->blobs ? lk_blobs_new() : NULL;
    LkMask *mask = lk_skin_segment(self->skin, &params, image, blobs, error);
    if (mask && blobs)
        add_boxes(frame->results, blobs, masker->parent.label);
    return mask;
}

static gboolean apply_method(GstLookoutElement *element, const GValue *value, GError **error)
{
    if (!lk_skin_check_method(g_value_get_enum(value), error))
        return FALSE;
    GST_SKIN_MASK(element)->method = g_value_get_enum(value);
    return TRUE;
}

static void reset(GstLookoutElement *element)
{
    if (GST_SKIN_MASK(element)->skin)
        lk_skin_reset(GST_SKIN_MASK(element)->skin);
}

static gboolean set_info(GstLookoutElement *element, const GstVideoInfo *before, GError **error)
{
    if (element->info.width != before->width || element->info.height != before->height)
        reset(element);
    return TRUE;
}

static void gst_skin_mask_init(GstSkinMask *self)
{
}

static void gst_skin_mask_class_init(GstSkinMaskClass *klass)
{
    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Skin mask", "Filter/Analyzer/Video",
        "Marks the pixels that have the colour of skin", GST_LOOKOUT_AUTHOR);
    gst_lookout_masker_class_setup(klass, GST_LOOKOUT_NEEDS_COLOR, DEFAULT_LABEL);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_method, enum, "method", "Method",
                                 "Which colours are skin", method_type(), DEFAULT_METHOD);
    GST_LOOKOUT_PROPERTY(klass, FIELD(face_label), string, "face-label", "Face label",
                         "The upstream boxes that method=adaptive learns from", DEFAULT_FACE_LABEL);
    GST_LOOKOUT_PROPERTY(klass, FIELD(cleanup), boolean, "cleanup", "Cleanup",
                         "Remove specks and fill pinholes", DEFAULT_CLEANUP);
    GST_LOOKOUT_PROPERTY(klass, FIELD(blobs), boolean, "blobs", "Blobs",
                         "Add a box for each part of the mask", DEFAULT_BLOBS);
    GST_LOOKOUT_PROPERTY(klass, FIELD(min_area), double, "min-area", "Least area",
                         "Parts smaller than this share of the frame get no box", 0, 1,
                         DEFAULT_MIN_AREA);

    GST_LOOKOUT_ELEMENT_CLASS(klass)->reset = reset;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->set_info = set_info;
    GST_LOOKOUT_ANALYSER_CLASS(klass)->cuda_min_pixels = CUDA_MIN_PIXELS;
    GST_LOOKOUT_ANALYSER_CLASS(klass)->open = open_core;
    GST_LOOKOUT_ANALYSER_CLASS(klass)->close = close_core;
    GST_LOOKOUT_MASKER_CLASS(klass)->segment = segment;
}
