/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxredact
 * @title: boxredact
 *
 * Hides what is in the boxes, with a margin and with a strength that follows their size. A box that
 * goes missing stays covered for `hold` seconds, both where it was and where it was going. With
 * `look-ahead` it holds frames back, and also covers a box before it is first found and all along
 * the way between two observations.
 *
 * It fails closed: a frame whose boxes cannot be trusted, because nothing searched it or because
 * they were lost on the way, is painted black. It then posts a warning that says why, once for each
 * cause. It posts no other messages.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 v4l2src ! vjfacedetect ! boxredact style=blur ! videoconvert ! autovideosink
 * ]|
 */
#include "base/delay.h"
#include "redact/cover.h"
#include "redact/persistence.h"
#include "redact/regions.h"
#include "results/trust.h"

#define DEFAULT_STYLE LK_COVER_PIXELATE
#define DEFAULT_SHAPE LK_COVER_RECTANGLE
#define DEFAULT_MARGIN 0.25
#define DEFAULT_HOLD 1.0
#define DEFAULT_ON_LOST ON_LOST_COVER
#define DEFAULT_FOREIGN FALSE

#define FIELD(name) offsetof(GstBoxRedact, name)

typedef enum {
    ON_LOST_COVER,
    ON_LOST_PASS,
} OnLost;

G_DECLARE_FINAL_TYPE(GstBoxRedact, gst_box_redact, GST, BOX_REDACT, GstLookoutDelay)

struct _GstBoxRedact {
    GstLookoutDelay parent;
    LkCoverParams params;
    double margin, hold;
    GArray *except_tracks;
    OnLost on_lost;
    gboolean foreign;

    LkPersistence *persistence;
    LkCover cover;
    LkTrust *trust;
    GQueue blackouts; /* for each frame that is held, whether it is covered whole */
    GArray *boxes, *rects;
    unsigned warned; /* a bit for each LkTrustState */
};

G_DEFINE_TYPE(GstBoxRedact, gst_box_redact, GST_TYPE_LOOKOUT_DELAY)
GST_ELEMENT_REGISTER_DECLARE(boxredact);
GST_ELEMENT_REGISTER_DEFINE(boxredact, "boxredact", GST_RANK_NONE, gst_box_redact_get_type());

GST_LOOKOUT_DEFINE_ENUM(style_type, "GstBoxRedactStyle",
                        {LK_COVER_PIXELATE, "A few flat cells", "pixelate"},
                        {LK_COVER_BLUR, "A smooth blend of those cells", "blur"},
                        {LK_COVER_FILL, "Black", "fill"})

GST_LOOKOUT_DEFINE_ENUM(shape_type, "GstBoxRedactShape",
                        {LK_COVER_RECTANGLE, "The box and its margin", "rectangle"},
                        {LK_COVER_ELLIPSE, "An ellipse round the whole box", "ellipse"})

GST_LOOKOUT_DEFINE_ENUM(on_lost_type, "GstBoxRedactOnLost",
                        {ON_LOST_COVER, "Paint the whole frame black", "cover"},
                        {ON_LOST_PASS, "Cover only the boxes that are known", "pass"})

/* Warns once of each kind of distrust. */
static gboolean is_trusted(GstBoxRedact *self, const GstLookoutFrame *frame)
{
    const LkTrustParams params = {self->parent.parent.labels, self->hold, self->foreign};
    const char *why;
    const LkTrustState state =
        lk_trust_check(self->trust, &params, frame->results, frame->time, &why);
    if (state == LK_TRUSTED)
        return TRUE;
    if (!(self->warned & 1u << state))
        GST_ELEMENT_WARNING(
            self, STREAM, FAILED,
            ("%s: %s",
             self->on_lost == ON_LOST_COVER ? "Covering whole frames" : "Passing frames uncovered",
             why),
            ("first at frame %" G_GUINT64_FORMAT, frame->number));
    self->warned |= 1u << state;
    return FALSE;
}

static LkPersistenceParams persistence_params(const GstBoxRedact *self)
{
    const double ahead = self->parent.look_ahead;
    return (LkPersistenceParams){.margin = lk_cover_margin(self->params.shape, self->margin),
                                 .hold = self->hold,
                                 .lead = ahead,
                                 .max_gap = ahead > 0 ? self->hold + ahead : 0,
                                 .except_tracks = self->except_tracks};
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstBoxRedact *self = GST_BOX_REDACT(element);
    const LkFrameResults *results = frame->results;
    const LkPersistenceParams params = persistence_params(self);
    lk_boxes_select(results->boxes, element->labels, self->boxes);
    /* The search of an earlier frame does not say where things are in this one. */
    g_autoptr(GArray) none = results->age > 0 ? lk_labels_new() : NULL;
    const GArray *analysed = none ? none : self->foreign ? NULL : results->analysed;
    lk_persistence_push(self->persistence, &params,
                        &(LkPersistenceFrame){frame->time, results->geometry.width,
                                              results->geometry.height, self->boxes, analysed});
    const gboolean blackout = !is_trusted(self, frame) && self->on_lost == ON_LOST_COVER;
    g_queue_push_tail(&self->blackouts, GINT_TO_POINTER(blackout));
    return TRUE;
}

static gboolean release(GstLookoutElement *element, GError **error)
{
    GstBoxRedact *self = GST_BOX_REDACT(element);
    const LkPersistenceParams params = persistence_params(self);
    const gboolean blackout = GPOINTER_TO_INT(g_queue_pop_head(&self->blackouts));
    g_array_set_size(self->boxes, 0);
    lk_persistence_pop(self->persistence, &params, self->boxes);
    lk_regions_to_rects(self->boxes, self->rects);
    if (!blackout && !self->rects->len)
        return TRUE;

    GstLookoutPixels pixels;
    if (!gst_lookout_element_map(element, &pixels, GST_MAP_READWRITE, error))
        return FALSE;
    const LkImage *image = &pixels.image;
    const gboolean done =
        blackout ? lk_cover_rects(&self->cover, pixels.cuda, image,
                                  (LkCoverParams){.style = LK_COVER_FILL},
                                  &(LkRect){0, 0, image->width, image->height}, 1, error)
                 : lk_cover_rects(&self->cover, pixels.cuda, image, self->params,
                                  (const LkRect *)self->rects->data, self->rects->len, error);
    gst_lookout_pixels_unmap(&pixels);
    return done;
}

static void restart(GstLookoutElement *element)
{
    GstBoxRedact *self = GST_BOX_REDACT(element);
    lk_persistence_reset(self->persistence);
    lk_trust_reset(self->trust);
    g_queue_clear(&self->blackouts);
}

static void stop(GstLookoutElement *element)
{
    GstBoxRedact *self = GST_BOX_REDACT(element);
    lk_cover_clear(&self->cover);
    self->warned = 0;
}

static gboolean apply_except_tracks(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstBoxRedact *self = GST_BOX_REDACT(element);
    g_autoptr(GArray) tracks = g_array_new(FALSE, FALSE, sizeof(unsigned));
    if (!lk_tracks_add(tracks, g_value_get_string(value) ?: "", error))
        return FALSE;
    g_clear_pointer(&self->except_tracks, g_array_unref);
    self->except_tracks = g_steal_pointer(&tracks);
    return TRUE;
}

static void finalize(GObject *object)
{
    GstBoxRedact *self = GST_BOX_REDACT(object);
    g_clear_pointer(&self->except_tracks, g_array_unref);
    lk_persistence_free(self->persistence);
    lk_trust_free(self->trust);
    g_array_unref(self->boxes);
    g_array_unref(self->rects);
    G_OBJECT_CLASS(gst_box_redact_parent_class)->finalize(object);
}

static void gst_box_redact_init(GstBoxRedact *self)
{
    self->persistence = lk_persistence_new();
    self->trust = lk_trust_new();
    self->boxes = lk_boxes_new();
    self->rects = g_array_new(FALSE, FALSE, sizeof(LkRect));
}

static void add_properties(GstBoxRedactClass *klass)
{
    gst_lookout_class_add_labels(klass,
                                 "Hide the boxes of these labels (comma-separated; empty: all)");
    GST_LOOKOUT_PROPERTY(klass, FIELD(params.style), enum, "style", "Style",
                         "What replaces the picture", style_type(), DEFAULT_STYLE);
    GST_LOOKOUT_PROPERTY(klass, FIELD(params.shape), enum, "shape", "Shape",
                         "The outline of a cover", shape_type(), DEFAULT_SHAPE);
    GST_LOOKOUT_PROPERTY(klass, FIELD(margin), double, "margin", "Margin",
                         "Also hide this share of the box on each side", 0, 10, DEFAULT_MARGIN);
    GST_LOOKOUT_PROPERTY(klass, FIELD(hold), double, "hold", "Hold",
                         "Seconds for which a missing box stays covered", 0, 3600, DEFAULT_HOLD);
    gst_lookout_class_add_look_ahead(
        klass, "Seconds for which frames are held back, to cover a box before it is found");
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_except_tracks, string, "except-tracks",
                                 "Except tracks", "Leave these tracks visible (comma-separated)",
                                 "");
    GST_LOOKOUT_PROPERTY(klass, FIELD(on_lost), enum, "on-lost", "On lost",
                         "What to do with a frame that was not searched, or has lost its boxes",
                         on_lost_type(), DEFAULT_ON_LOST);
    GST_LOOKOUT_PROPERTY(klass, FIELD(foreign), boolean, "foreign", "Foreign",
                         "The detector is not a lookout element: no metadata means no boxes",
                         DEFAULT_FOREIGN);
}

static void gst_box_redact_class_init(GstBoxRedactClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Box redactor", "Filter/Effect/Video",
        "Hides what is in the boxes, or the whole frame if they are lost", GST_LOOKOUT_AUTHOR);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_PIXELS, NULL);
    add_properties(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    element->watches_upstream = TRUE;
    element->process = process;
    element->stop = stop;
    GST_LOOKOUT_DELAY_CLASS(klass)->release = release;
    GST_LOOKOUT_DELAY_CLASS(klass)->restart = restart;
}
