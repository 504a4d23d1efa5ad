/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxredact
 * @title: boxredact
 *
 * Hides what is in the boxes, with a margin and with a strength that follows their size. A box that
 * goes missing stays covered for `hold` seconds, both where it was and where it was going.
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
#include "base/element.h"
#include "redact/cover.h"
#include "redact/persistence.h"
#include "results/trust.h"

#define DEFAULT_STYLE LK_COVER_PIXELATE
#define DEFAULT_MARGIN 0.25
#define DEFAULT_HOLD 1.0
#define DEFAULT_ON_LOST ON_LOST_COVER
#define DEFAULT_FOREIGN FALSE

#define FIELD(name) offsetof(GstBoxRedact, name)

typedef enum {
    ON_LOST_COVER,
    ON_LOST_PASS,
} OnLost;

G_DECLARE_FINAL_TYPE(GstBoxRedact, gst_box_redact, GST, BOX_REDACT, GstLookoutElement)

struct _GstBoxRedact {
    GstLookoutElement parent;
    LkCoverStyle style;
    LkPersistenceParams params;
    OnLost on_lost;
    gboolean foreign;

    LkPersistence *holder;
    LkCover cover;
    LkTrust *trust;
    GArray *boxes;   /* of this frame, with a wanted label */
    unsigned warned; /* a bit for each LkTrustVerdict */
};

G_DEFINE_TYPE(GstBoxRedact, gst_box_redact, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxredact);
GST_ELEMENT_REGISTER_DEFINE(boxredact, "boxredact", GST_RANK_NONE, gst_box_redact_get_type());

GST_LOOKOUT_DEFINE_ENUM(style_type, "GstBoxRedactStyle",
                        {LK_COVER_PIXELATE, "A few flat cells", "pixelate"},
                        {LK_COVER_BLUR, "A smooth blend of those cells", "blur"},
                        {LK_COVER_FILL, "Black", "fill"})

GST_LOOKOUT_DEFINE_ENUM(on_lost_type, "GstBoxRedactOnLost",
                        {ON_LOST_COVER, "Paint the whole frame black", "cover"},
                        {ON_LOST_PASS, "Cover only the boxes that are known", "pass"})

/* Warns once of each kind of distrust. */
static gboolean is_trusted(GstBoxRedact *self, const GstLookoutFrame *frame)
{
    const LkTrustParams params = {self->parent.labels, self->params.hold, self->foreign};
    const char *why;
    const LkTrustVerdict verdict =
        lk_trust_check(self->trust, &params, frame->results, frame->time, &why);
    if (verdict == LK_TRUSTED)
        return TRUE;
    if (!(self->warned & 1u << verdict))
        GST_ELEMENT_WARNING(
            self, STREAM, FAILED,
            ("%s: %s",
             self->on_lost == ON_LOST_COVER ? "Covering whole frames" : "Passing frames uncovered",
             why),
            ("first at frame %" G_GUINT64_FORMAT, frame->number));
    self->warned |= 1u << verdict;
    return FALSE;
}

static gboolean cover(GstBoxRedact *self, LkCoverStyle style, const LkRect *rects, int n_rects,
                      GError **error)
{
    GstLookoutPixels pixels;
    if (!gst_lookout_element_map(&self->parent, &pixels, GST_MAP_READWRITE, error))
        return FALSE;
    const gboolean done =
        lk_cover_rects(&self->cover, pixels.cuda, &pixels.image, style, rects, n_rects, error);
    gst_lookout_pixels_unmap(&pixels);
    return done;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstBoxRedact *self = GST_BOX_REDACT(element);
    const LkFrameResults *results = frame->results;
    lk_boxes_select(results->boxes, element->labels, self->boxes);
    const GArray *rects =
        lk_persistence_update(self->holder, &self->params, self->boxes, results->geometry.width,
                              results->geometry.height, frame->time);
    if (!is_trusted(self, frame) && self->on_lost == ON_LOST_COVER)
        return cover(self, LK_COVER_FILL,
                     &(LkRect){0, 0, results->geometry.width, results->geometry.height}, 1, error);
    return !rects->len || cover(self, self->style, (const LkRect *)rects->data, rects->len, error);
}

static void reset(GstLookoutElement *element)
{
    GstBoxRedact *self = GST_BOX_REDACT(element);
    lk_persistence_reset(self->holder);
    lk_trust_reset(self->trust);
}

static void stop(GstLookoutElement *element)
{
    GstBoxRedact *self = GST_BOX_REDACT(element);
    reset(element);
    lk_cover_clear(&self->cover);
    self->warned = 0;
}

static void finalize(GObject *object)
{
    GstBoxRedact *self = GST_BOX_REDACT(object);
    lk_persistence_free(self->holder);
    g_array_unref(self->boxes);
    lk_trust_free(self->trust);
    G_OBJECT_CLASS(gst_box_redact_parent_class)->finalize(object);
}

static void gst_box_redact_init(GstBoxRedact *self)
{
    self->holder = lk_persistence_new();
    self->boxes = lk_boxes_new();
    self->trust = lk_trust_new();
}

static void add_properties(GstBoxRedactClass *klass)
{
    gst_lookout_class_add_labels(klass,
                                 "Hide the boxes of these labels (comma-separated; empty: all)");
    GST_LOOKOUT_PROPERTY(klass, FIELD(style), enum, "style", "Style", "What replaces the picture",
                         style_type(), DEFAULT_STYLE);
    GST_LOOKOUT_PROPERTY(klass, FIELD(params.margin), double, "margin", "Margin",
                         "Also hide this share of the box on each side", 0, 10, DEFAULT_MARGIN);
    GST_LOOKOUT_PROPERTY(klass, FIELD(params.hold), double, "hold", "Hold",
                         "Seconds for which a missing box stays covered", 0, 3600, DEFAULT_HOLD);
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
    element->reset = reset;
    element->stop = stop;
}
