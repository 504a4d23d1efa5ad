/* SPDX-License-Identifier: LGPL-2.1-or-later */
/**
 * SECTION:element-boxoverlay
 * @title: boxoverlay
 *
 * Draws the boxes on each frame, with their labels, confidences, track ids and trails, and the
 * lines, zones, counts and masks of the elements upstream. A sink that lays overlays on the picture
 * itself gets a GstVideoOverlayComposition; otherwise the frame is painted, on the GPU if it is
 * there. It posts no messages.
 *
 * ## Example launch line
 * |[
 * gst-launch-1.0 v4l2src ! vjfacedetect ! boxoverlay ! videoconvert ! autovideosink
 * ]|
 */
#include "base/composition.h"
#include "base/element.h"
#include "draw/overlay.h"
#include "draw/painter.h"
#include "meta/maskmeta.h"

#define DEFAULT_DRAW TRUE
#define DEFAULT_HEATMAP FALSE
#define DEFAULT_TEXT_SIZE 0

#define FIELD(name) offsetof(GstBoxOverlay, name)

G_DECLARE_FINAL_TYPE(GstBoxOverlay, gst_box_overlay, GST, BOX_OVERLAY, GstLookoutElement)

struct _GstBoxOverlay {
    GstLookoutElement parent;
    LkOverlayParts parts;
    gboolean draw_masks;
    int text_size;

    LkOverlay overlay;
    LkPainter *painter;
    gboolean negotiated, attach;
    GstBuffer *buffer; /* on its way through; replaced by a copy if it is shared and drawn on */
};

G_DEFINE_TYPE(GstBoxOverlay, gst_box_overlay, GST_TYPE_LOOKOUT_ELEMENT)
GST_ELEMENT_REGISTER_DECLARE(boxoverlay);
GST_ELEMENT_REGISTER_DEFINE(boxoverlay, "boxoverlay", GST_RANK_NONE, gst_box_overlay_get_type());

static void add_masks(GstBoxOverlay *self)
{
    GQuark label;
    LkMask *mask;
    for (guint i = 0; (mask = gst_lookout_mask_meta_nth(self->buffer, i, &label)); i++)
        if (lk_labels_select(self->parent.labels, label))
            lk_annotate_mask(&self->overlay.annotator, mask, label);
}

static gboolean paint(GstBoxOverlay *self, GError **error)
{
    GstLookoutPixels pixels;
    if (!gst_lookout_element_map(&self->parent, &pixels, GST_MAP_READWRITE, error))
        return FALSE;
    if (!self->painter)
        self->painter = lk_painter_new();
    const gboolean done = lk_painter_paint(self->painter, &self->overlay.annotator.drawing,
                                           &pixels.image, pixels.cuda, error);
    gst_lookout_pixels_unmap(&pixels);
    return done;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstBoxOverlay *self = GST_BOX_OVERLAY(element);
    lk_annotate_begin(&self->overlay.annotator, &frame->results->geometry, self->text_size);
    if (self->draw_masks && !frame->masks_are_stale)
        add_masks(self);
    lk_overlay_add(&self->overlay, &self->parts, element->labels, frame->results, frame->time);
    if (!self->overlay.annotator.drawing.marks->len)
        return TRUE;
    frame->buffer = self->buffer = gst_buffer_make_writable(self->buffer);
    return self->attach ? gst_lookout_composition_attach(self->buffer,
                                                         &self->overlay.annotator.drawing, error)
                        : paint(self, error);
}

/* The default would copy a shared frame before it is known whether there is anything to draw. */
static GstFlowReturn generate_output(GstBaseTransform *base, GstBuffer **out)
{
    GstBoxOverlay *self = GST_BOX_OVERLAY(base);
    if (!(self->buffer = g_steal_pointer(&base->queued_buf)))
        return GST_FLOW_OK;
    if (!self->negotiated) {
        self->attach = gst_lookout_composition_negotiate(base->srcpad);
        GST_LOOKOUT_LOG(self, INFO, "%s",
                        self->attach ? "attaching a composition" : "painting the frames");
        self->negotiated = !GST_PAD_IS_FLUSHING(base->srcpad);
    }
    const GstFlowReturn flow = gst_lookout_element_process(&self->parent, self->buffer);
    if (flow != GST_FLOW_OK)
        gst_clear_buffer(&self->buffer);
    *out = g_steal_pointer(&self->buffer);
    return flow;
}

static GstCaps *transform_caps(GstBaseTransform *base, GstPadDirection direction, GstCaps *caps,
                               GstCaps *filter)
{
    g_autoptr(GstCaps) other = gst_lookout_composition_transform_caps(caps, direction);
    return filter ? gst_caps_intersect_full(filter, other, GST_CAPS_INTERSECT_FIRST)
                  : gst_caps_ref(other);
}

/* Plain caps where they will do, since only the first frame finds out if the meta is wanted. */
static GstCaps *fixate_caps(GstBaseTransform *base, GstPadDirection direction, GstCaps *caps,
                            GstCaps *other)
{
    if (!gst_caps_can_intersect(caps, other))
        return gst_caps_fixate(other);
    gst_caps_unref(other);
    return gst_caps_ref(caps);
}

static void reset(GstLookoutElement *element)
{
    lk_overlay_reset(&GST_BOX_OVERLAY(element)->overlay);
}

static gboolean set_info(GstLookoutElement *element, const GstVideoInfo *before, GError **error)
{
    GST_BOX_OVERLAY(element)->negotiated = FALSE;
    if (before->width != element->info.width || before->height != element->info.height)
        reset(element);
    return TRUE;
}

static void stop(GstLookoutElement *element)
{
    GstBoxOverlay *self = GST_BOX_OVERLAY(element);
    g_clear_pointer(&self->painter, lk_painter_free);
    lk_overlay_clear(&self->overlay);
    lk_overlay_init(&self->overlay);
}

static void finalize(GObject *object)
{
    GstBoxOverlay *self = GST_BOX_OVERLAY(object);
    lk_overlay_clear(&self->overlay);
    G_OBJECT_CLASS(gst_box_overlay_parent_class)->finalize(object);
}

static void gst_box_overlay_init(GstBoxOverlay *self)
{
    lk_overlay_init(&self->overlay);
}

static void add_switches(GstBoxOverlayClass *klass)
{
    GST_LOOKOUT_PROPERTY(klass, FIELD(parts.boxes), boolean, "draw-boxes", "Boxes",
                         "Outline each box", DEFAULT_DRAW);
    GST_LOOKOUT_PROPERTY(klass, FIELD(parts.labels), boolean, "draw-labels", "Label text",
                         "Write each box's label", DEFAULT_DRAW);
    GST_LOOKOUT_PROPERTY(klass, FIELD(parts.confidence), boolean, "draw-confidence", "Confidence",
                         "Write each box's confidence", DEFAULT_DRAW);
    GST_LOOKOUT_PROPERTY(klass, FIELD(parts.ids), boolean, "draw-ids", "Ids",
                         "Write each box's track id", DEFAULT_DRAW);
    GST_LOOKOUT_PROPERTY(klass, FIELD(parts.trails), boolean, "draw-trails", "Trails",
                         "Draw where each track has lately been", DEFAULT_DRAW);
    GST_LOOKOUT_PROPERTY(klass, FIELD(parts.lines), boolean, "draw-lines", "Lines",
                         "Draw the lines of boxcount", DEFAULT_DRAW);
    GST_LOOKOUT_PROPERTY(klass, FIELD(parts.zones), boolean, "draw-zones", "Zones",
                         "Draw the zones of boxcount", DEFAULT_DRAW);
    GST_LOOKOUT_PROPERTY(klass, FIELD(parts.counts), boolean, "draw-counts", "Counts",
                         "List the counts of boxcount", DEFAULT_DRAW);
    GST_LOOKOUT_PROPERTY(klass, FIELD(draw_masks), boolean, "draw-masks", "Masks",
                         "Tint skin and motion masks", DEFAULT_DRAW);
    GST_LOOKOUT_PROPERTY(klass, FIELD(parts.heatmap), boolean, "heatmap", "Heat map",
                         "Tint the places where boxes have stood, by how long", DEFAULT_HEATMAP);
}

static void gst_box_overlay_class_init(GstBoxOverlayClass *klass)
{
    GstLookoutElementClass *element = GST_LOOKOUT_ELEMENT_CLASS(klass);
    GstBaseTransformClass *transform = GST_BASE_TRANSFORM_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    transform->transform_caps = transform_caps;
    transform->fixate_caps = fixate_caps;
    transform->generate_output = generate_output;
    element->process = process;
    element->set_info = set_info;
    element->reset = reset;
    element->stop = stop;

    gst_element_class_set_static_metadata(
        GST_ELEMENT_CLASS(klass), "Box overlay", "Filter/Editor/Video",
        "Draws boxes, labels, tracks, lines, zones, counts and masks", GST_LOOKOUT_AUTHOR);
    g_autoptr(GstCaps) sink = gst_lookout_caps_new(GST_LOOKOUT_NEEDS_PIXELS);
    gst_lookout_class_add_pads(klass, GST_LOOKOUT_NEEDS_PIXELS,
                               gst_lookout_composition_transform_caps(sink, GST_PAD_SINK));
    gst_lookout_class_add_labels(klass,
                                 "The boxes and masks to draw, comma-separated (empty: all)");
    add_switches(klass);
    GST_LOOKOUT_PROPERTY(klass, FIELD(text_size), int, "text-size", "Text size",
                         "Of text, in pixels; lines are scaled with it (0: to suit the frame)", 0,
                         LK_MAX_TEXT_SIZE, DEFAULT_TEXT_SIZE);
}
