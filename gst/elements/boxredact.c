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
#include <math.h>

#include "base/upstream.h"
#include "redact/cover.h"
#include "redact/persistence.h"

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

/* Why the boxes of a frame cannot be trusted. */
typedef enum {
    DOUBT_MOVED = 1 << 0,
    DOUBT_LOST = 1 << 1,
    DOUBT_UNSEARCHED = 1 << 2,
} Doubt;

/* When something last happened to a label. */
typedef struct {
    GQuark label;
    double time;
} Stamp;

G_DECLARE_FINAL_TYPE(GstBoxRedact, gst_box_redact, GST, BOX_REDACT, GstLookoutElement)

struct _GstBoxRedact {
    GstLookoutElement parent;
    LkCoverStyle style;
    LkPersistenceParams params;
    OnLost on_lost;
    gboolean foreign;

    LkPersistence *holder;
    LkCover cover;
    GArray *boxes;             /* of this frame, with a wanted label */
    GArray *searches, *losses; /* Stamp, none older than `hold` */
    double moved_at;           /* the time of the latest frame that was moved */
    unsigned warned;           /* Doubt */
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

static gboolean is_recent(const GstBoxRedact *self, double time)
{
    return self->parent.frame.time - time <= self->params.hold + LK_HOLD_SLACK;
}

static G_GNUC_PRINTF(3, 4) void warn_once(GstBoxRedact *self, Doubt doubt, const char *format, ...)
{
    if (self->warned & doubt)
        return;
    self->warned |= doubt;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GST_ELEMENT_WARNING(
        self, STREAM, FAILED,
        ("%s: %s",
         self->on_lost == ON_LOST_COVER ? "Covering whole frames" : "Passing frames uncovered",
         why),
        ("first at frame %" G_GUINT64_FORMAT, self->parent.frame.number));
}

static gboolean has_stamp(const GArray *stamps, GQuark label)
{
    for (guint i = 0; i < stamps->len; i++)
        if (g_array_index(stamps, Stamp, i).label == label)
            return TRUE;
    return FALSE;
}

static void remove_stamp(GArray *stamps, GQuark label)
{
    for (guint i = stamps->len; i-- > 0;)
        if (g_array_index(stamps, Stamp, i).label == label)
            g_array_remove_index_fast(stamps, i);
}

static void stamp(const GstBoxRedact *self, GArray *stamps, GQuark label)
{
    const Stamp now = {label, self->parent.frame.time};
    remove_stamp(stamps, label);
    g_array_append_val(stamps, now);
}

static void expire_stamps(const GstBoxRedact *self, GArray *stamps)
{
    for (guint i = stamps->len; i-- > 0;)
        if (!is_recent(self, g_array_index(stamps, Stamp, i).time))
            g_array_remove_index_fast(stamps, i);
}

/* A box that no tracker made up shows that its label was searched for, and arrives again. */
static void take_scene(GstBoxRedact *self, const GstLookoutScene *scene)
{
    expire_stamps(self, self->searches);
    expire_stamps(self, self->losses);
    for (guint i = 0; i < scene->analysed->len; i++)
        stamp(self, self->searches, g_array_index(scene->analysed, GQuark, i));
    gst_lookout_element_select(&self->parent, scene->boxes, self->boxes);
    for (guint i = 0; i < self->boxes->len; i++) {
        const LkBox *box = lk_box_at(self->boxes, i);
        if (box->flags & LK_BOX_PREDICTED)
            continue;
        stamp(self, self->searches, box->label);
        remove_stamp(self->losses, box->label);
    }
}

/* The doubt outlasts its cause, since frames that were moved may still be queued. */
static gboolean was_moved(GstBoxRedact *self)
{
    g_autofree char *mover = gst_lookout_find_picture_mover(&self->parent);
    if (mover) {
        self->moved_at = self->parent.frame.time;
        warn_once(self, DOUBT_MOVED,
                  "the boxes were lost, because '%s' moves the picture after they were found; put "
                  "it before the detector or after boxredact",
                  mover);
    }
    return is_recent(self, self->moved_at);
}

/* A lost box is held as any other, though its place is unknown, until its label is found again. */
static gboolean was_lost(GstBoxRedact *self, const GstLookoutScene *scene)
{
    for (guint i = 0; i < scene->lost->len; i++) {
        const GQuark label = g_array_index(scene->lost, GQuark, i);
        if (!gst_lookout_element_wants(&self->parent, label))
            continue;
        stamp(self, self->losses, label);
        warn_once(self, DOUBT_LOST, "the '%s' boxes were lost on the way: %s",
                  g_quark_to_string(label), scene->why_lost);
    }
    return self->losses->len > 0;
}

/* A search vouches for the frames of the next `hold` seconds, which a detector may skip. */
static gboolean was_searched(GstBoxRedact *self, const GstLookoutScene *scene)
{
    const GArray *labels = self->parent.labels;
    if (!scene->has_meta && !self->boxes->len) {
        warn_once(self, DOUBT_UNSEARCHED,
                  "a frame came with no metadata, so there is no detector upstream or its boxes "
                  "were lost; if the detector is not a lookout element, set foreign=true");
        return FALSE;
    }
    const char *missing = labels->len || self->searches->len ? NULL : "boxes";
    for (guint i = 0; i < labels->len; i++)
        if (!has_stamp(self->searches, g_array_index(labels, GQuark, i)))
            missing = g_quark_to_string(g_array_index(labels, GQuark, i));
    if (missing)
        warn_once(self, DOUBT_UNSEARCHED,
                  "no detector upstream has searched for %s in the last %g s; check 'labels', keep "
                  "'hold' above the detector's interval, or set foreign=true if the detector is "
                  "not a lookout element",
                  missing, self->params.hold);
    return !missing;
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
    const GstLookoutScene *scene = &frame->scene;
    take_scene(self, scene);
    const GArray *rects = lk_persistence_update(self->holder, &self->params, self->boxes,
                                                scene->width, scene->height, frame->time);
    const gboolean trusted =
        !was_moved(self) && !was_lost(self, scene) && (self->foreign || was_searched(self, scene));
    if (!trusted && self->on_lost == ON_LOST_COVER)
        return cover(self, LK_COVER_FILL, &(LkRect){0, 0, scene->width, scene->height}, 1, error);
    return !rects->len || cover(self, self->style, (const LkRect *)rects->data, rects->len, error);
}

static void reset(GstLookoutElement *element)
{
    GstBoxRedact *self = GST_BOX_REDACT(element);
    lk_persistence_reset(self->holder);
    g_array_set_size(self->searches, 0);
    g_array_set_size(self->losses, 0);
    self->moved_at = -INFINITY;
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
    g_array_unref(self->searches);
    g_array_unref(self->losses);
    G_OBJECT_CLASS(gst_box_redact_parent_class)->finalize(object);
}

static void gst_box_redact_init(GstBoxRedact *self)
{
    self->holder = lk_persistence_new();
    self->boxes = lk_boxes_new();
    self->searches = g_array_new(FALSE, FALSE, sizeof(Stamp));
    self->losses = g_array_new(FALSE, FALSE, sizeof(Stamp));
    reset(&self->parent);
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
    element->process = process;
    element->reset = reset;
    element->stop = stop;
}
