/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Stock elements scale ROI meta but strip its params, or drop it; LookoutMeta passes through them
 * all unchanged. So a box's place comes from its ROI, the rest from its entry in LookoutMeta
 * ("noted"), and a disagreement between the two tells what happened on the way. A detection in
 * the analytics metadata is a second view of a box that has an ROI or an entry, and else a box. */
#include <math.h>
#include <stdlib.h>

#include "core/image.h"
#include "meta/boxfields.h"
#include "meta/compat.h"
#include "meta/scene.h"

#define ASPECT_TOLERANCE 0.01
/* Pixels by which rounding may move an edge. */
#define EDGE_TOLERANCE 2

#define WHY_DROPPED "an element that changed the frame size, such as videocrop, dropped the boxes"
#define WHY_STALE "an element such as videoflip changed the frame size but not the boxes"
#define WHY_RESHAPED                                                                               \
    "the shape of the picture changed, so borders may have moved it under its boxes"
#define WHY_EARLIER "the boxes were lost further upstream"

typedef GstVideoRegionOfInterestMeta Roi;

/* The frame as it was when LookoutMeta was written. */
typedef struct {
    guint width, height;
    double aspect;
} Shape;

static const GValue *get_array(const GstStructure *fields, const char *name, guint *size)
{
    const GValue *array = gst_structure_get_value(fields, name);
    *size = gst_lookout_array_size(array);
    return array;
}

static void read_labels(const GstStructure *fields, const char *name, GArray *labels)
{
    guint size;
    const GValue *array = get_array(fields, name, &size);
    for (guint i = 0; i < size; i++) {
        const GValue *label = gst_value_array_get_value(array, i);
        if (G_VALUE_HOLDS_STRING(label) && g_value_get_string(label))
            gst_lookout_labels_add(labels, g_quark_from_string(g_value_get_string(label)));
    }
}

static void read_meta(GstLookoutScene *scene, const GstStructure *fields, Shape *then)
{
    gst_structure_get_uint(fields, "width", &then->width);
    gst_structure_get_uint(fields, "height", &then->height);
    gst_structure_get_double(fields, "aspect", &then->aspect);
    gst_structure_get_boolean(fields, "tracked", &scene->tracked);
    read_labels(fields, "analysed", scene->analysed);
    read_labels(fields, "lost", scene->lost);
    if (scene->lost->len)
        scene->why_lost = WHY_EARLIER;

    guint size;
    const GValue *array = get_array(fields, "boxes", &size);
    for (guint i = 0; i < size; i++) {
        const GValue *entry = gst_value_array_get_value(array, i);
        if (!GST_VALUE_HOLDS_STRUCTURE(entry))
            continue;
        const LkBox box = gst_lookout_box_from_fields(gst_value_get_structure(entry));
        if (box.id && box.label)
            g_array_append_val(scene->noted, box);
    }
    for (guint i = 0; i < scene->noted->len; i++) {
        LkBox *box = lk_box_at(scene->noted, i);
        g_hash_table_insert(scene->noted_by_id, GUINT_TO_POINTER(box->id), box);
    }
}

static Roi *next_roi(GstBuffer *buffer, gpointer *state)
{
    return (Roi *)gst_buffer_iterate_meta_filtered(buffer, state,
                                                   GST_VIDEO_REGION_OF_INTEREST_META_API_TYPE);
}

/* Some detectors store negative coordinates in the unsigned fields. */
static LkRect roi_rect(const Roi *roi)
{
    const int limit = 4 * LK_MAX_SIDE;
    return (LkRect){CLAMP((int)roi->x, -limit, limit), CLAMP((int)roi->y, -limit, limit),
                    MIN(roi->w, (guint)limit), MIN(roi->h, (guint)limit)};
}

static void read_params(Roi *roi, LkBox *box)
{
    const GstStructure *param = gst_video_region_of_interest_meta_get_param(roi, "detection");
    double confidence;
    if (param && gst_structure_get_double(param, "confidence", &confidence) && !isnan(confidence)) {
        box->confidence = CLAMP(confidence, 0, 1);
        box->flags |= LK_BOX_HAS_CONFIDENCE;
    }
    param = gst_video_region_of_interest_meta_get_param(roi, "object_id");
    int track;
    if (param && gst_structure_get_int(param, "id", &track) && track > 0)
        box->track = track;
}

static gboolean was_resized(const GstLookoutScene *scene, const Shape *then)
{
    return then->width && then->height &&
           (then->width != (guint)scene->width || then->height != (guint)scene->height);
}

static gboolean is_near(LkRect a, LkRect b)
{
    return abs(a.x - b.x) <= EDGE_TOLERANCE && abs(a.y - b.y) <= EDGE_TOLERANCE &&
           abs(a.width - b.width) <= EDGE_TOLERANCE && abs(a.height - b.height) <= EDGE_TOLERANCE;
}

/* Whether scaling the whole frame, or leaving it alone, takes @was to @now. */
static gboolean was_only_scaled(const GstLookoutScene *scene, const Shape *then, LkRect was,
                                LkRect now)
{
    if (!was_resized(scene, then))
        return is_near(was, now);
    const double x = (double)scene->width / then->width, y = (double)scene->height / then->height;
    return fabs(was.x * x - now.x) <= EDGE_TOLERANCE && fabs(was.y * y - now.y) <= EDGE_TOLERANCE &&
           fabs(was.width * x - now.width) <= EDGE_TOLERANCE &&
           fabs(was.height * y - now.height) <= EDGE_TOLERANCE;
}

/* Carries what @box noted at the place @was over to its own. False if it did not follow a change of
 * size. */
static gboolean follow(GstLookoutScene *scene, const Shape *then, LkRect was, LkBox *box)
{
    const LkRect now = box->rect;
    if (!was_only_scaled(scene, then, was, now) && gst_lookout_boxes_follow_picture()) {
        /* One rectangle does not tell a flip from a shift, so these cannot be carried over. */
        box->flags &= ~(LK_BOX_HAS_MOTION | LK_BOX_HAS_BLOB);
        return TRUE;
    }
    if (!was_resized(scene, then))
        return TRUE;
    const double x = (double)scene->width / then->width, y = (double)scene->height / then->height;
    if (!lk_rect_compare(&now, &was) &&
        (fabs(x - 1) * (was.x + was.width) > EDGE_TOLERANCE ||
         fabs(y - 1) * (was.y + was.height) > EDGE_TOLERANCE) &&
        !gst_lookout_boxes_follow_picture()) {
        gst_lookout_scene_mark_lost(scene, box->label, WHY_STALE);
        return FALSE;
    }
    if (fabs(then->aspect / scene->aspect - 1) > ASPECT_TOLERANCE)
        gst_lookout_scene_mark_lost(scene, box->label, WHY_RESHAPED);
    gst_lookout_box_scale_measures(box, x, y);
    return TRUE;
}

static LkRect clip(const GstLookoutScene *scene, LkRect rect)
{
    return lk_rect_clip(rect, scene->width, scene->height);
}

typedef gboolean (*Likeness)(const GstLookoutScene *scene, const LkBox *detected, const LkBox *box);

static gboolean same_place(const GstLookoutScene *scene, const LkBox *detected, const LkBox *box)
{
    return !lk_rect_compare(&detected->rect, &box->rect);
}

static gboolean near_place(const GstLookoutScene *scene, const LkBox *detected, const LkBox *box)
{
    return is_near(clip(scene, detected->rect), clip(scene, box->rect));
}

static gboolean same_findings(const GstLookoutScene *scene, const LkBox *detected, const LkBox *box)
{
    return !((detected->flags ^ box->flags) & LK_BOX_HAS_CONFIDENCE) &&
           fabs(detected->confidence - box->confidence) < 2e-6;
}

/* A detection like @box that stands for none yet. Both come in one order, as a rule, so the search
 * starts where the last one ended. */
static LkBox *find_detected(GstLookoutScene *scene, const LkBox *box, Likeness is_like)
{
    const guint count = scene->analytics.detections->len;
    for (guint i = 0; i < count; i++) {
        const guint index = (scene->next_detection + i) % count;
        LkBox *detected = &gst_lookout_detection_at(&scene->analytics, index)->box;
        if (!detected->id && detected->label == box->label && is_like(scene, detected, box)) {
            scene->next_detection = index + 1;
            return detected;
        }
    }
    return NULL;
}

/* Adds @box, with what @detected, which may be NULL, knows besides. */
static void take_box(GstLookoutScene *scene, LkBox box, LkBox *detected)
{
    box.rect = clip(scene, box.rect);
    if (detected && near_place(scene, detected, &box))
        detected->rect = box.rect;
    if (detected && detected->track)
        box.track = detected->track;
    if (detected && detected->flags & ~box.flags & LK_BOX_HAS_CONFIDENCE) {
        box.confidence = detected->confidence;
        box.flags |= LK_BOX_HAS_CONFIDENCE;
    }
    if (!lk_rect_is_empty(box.rect))
        g_array_append_val(scene->boxes, box);
}

/* Some elements move the ROI and leave the detection where it was noted. */
static LkBox *claim_twin(GstLookoutScene *scene, const LkBox *box, const LkBox *noted)
{
    LkBox *detected = find_detected(scene, box, same_place);
    if (!detected)
        detected = find_detected(scene, box, near_place);
    if (!detected && noted)
        detected = find_detected(scene, noted, same_place);
    if (!detected && noted)
        detected = find_detected(scene, noted, same_findings);
    if (detected)
        detected->id = box->id;
    return detected;
}

/* When borders are added, an ROI at the picture's edge is merely scaled; its detection is right. */
static gboolean knows_better(const GstLookoutScene *scene, const Shape *then, const LkBox *noted,
                             const LkBox *detected)
{
    return gst_lookout_boxes_follow_picture() && !is_near(noted->rect, detected->rect) &&
           !was_only_scaled(scene, then, noted->rect, detected->rect);
}

/* Returns whether @roi is one that LookoutMeta noted. */
static gboolean read_roi(GstLookoutScene *scene, const Shape *then, Roi *roi)
{
    gpointer id = GINT_TO_POINTER(roi->id);
    const gboolean id_is_good = roi->id > 0 && !g_hash_table_contains(scene->roi_by_id, id);
    const LkBox *noted = id_is_good ? g_hash_table_lookup(scene->noted_by_id, id) : NULL;
    if (noted && noted->label != roi->roi_type)
        noted = NULL;

    LkBox box = noted ? *noted : (LkBox){0};
    box.id = id_is_good ? (unsigned)roi->id : ++scene->last_id;
    g_hash_table_insert(scene->roi_by_id, GUINT_TO_POINTER(box.id), roi);
    box.rect = roi_rect(roi);
    box.label = roi->roi_type ? roi->roi_type : g_quark_from_static_string("object");
    box.parent = MAX(roi->parent_id, 0);
    read_params(roi, &box);
    LkBox *detected = claim_twin(scene, &box, noted);
    if (noted && detected && knows_better(scene, then, noted, detected) &&
        was_only_scaled(scene, then, noted->rect, box.rect))
        box.rect = detected->rect;
    if (!noted || follow(scene, then, noted->rect, &box))
        take_box(scene, box, detected);
    return noted != NULL;
}

static gboolean is_orphan(const GstLookoutScene *scene, const LkBox *noted)
{
    const Roi *roi = g_hash_table_lookup(scene->roi_by_id, GUINT_TO_POINTER(noted->id));
    return !roi || roi->roi_type != noted->label;
}

static gboolean touches_edge(const GstLookoutScene *scene, LkRect rect)
{
    return !lk_rect_contains((LkRect){1, 1, scene->width - 2, scene->height - 2}, rect);
}

/* While any noted box has its ROI, one that has none was removed on purpose: unless an element
 * that moved the picture cut it off. @detected is where it is now, if that is known. */
static gboolean was_cut_off(const GstLookoutScene *scene, const Shape *then, const LkBox *noted,
                            const LkBox *detected)
{
    if (!gst_lookout_boxes_follow_picture())
        return FALSE;
    if (!detected)
        return was_resized(scene, then);
    return !was_only_scaled(scene, then, noted->rect, detected->rect) ||
           (was_resized(scene, then) && touches_edge(scene, detected->rect));
}

/* @noted has lost its ROI, as happens in cudaupload and videocrop. */
static void read_orphan(GstLookoutScene *scene, const Shape *then, const LkBox *noted,
                        gboolean any_kept)
{
    LkBox box = *noted;
    if (g_hash_table_contains(scene->roi_by_id, GUINT_TO_POINTER(box.id)))
        box.id = ++scene->last_id;
    LkBox *detected = claim_twin(scene, &box, noted);
    if (any_kept && !was_cut_off(scene, then, noted, detected))
        return;
    if (!detected && was_resized(scene, then)) {
        gst_lookout_scene_mark_lost(scene, box.label, WHY_DROPPED);
        return;
    }
    if (detected)
        box.rect = detected->rect;
    if (follow(scene, then, noted->rect, &box))
        take_box(scene, box, detected);
}

/* Those that come as analytics metadata alone. */
static void read_other_detections(GstLookoutScene *scene)
{
    const GstLookoutAnalytics *analytics = &scene->analytics;
    const unsigned first_new = scene->last_id + 1;
    for (guint i = 0; i < analytics->detections->len; i++) {
        LkBox *detected = &gst_lookout_detection_at(analytics, i)->box;
        if (!detected->id)
            detected->id = ++scene->last_id;
    }
    for (guint i = 0; i < analytics->detections->len; i++) {
        GstLookoutDetection *detection = gst_lookout_detection_at(analytics, i);
        if (detection->box.id < first_new)
            continue;
        if (detection->parent)
            detection->box.parent =
                gst_lookout_detection_at(analytics, detection->parent - 1)->box.id;
        take_box(scene, detection->box, &detection->box);
    }
}

static unsigned highest_id(const GstLookoutScene *scene)
{
    unsigned highest = 0;
    gpointer state = NULL;
    for (const Roi *roi; (roi = next_roi(scene->buffer, &state));)
        highest = MAX(highest, (unsigned)MAX(roi->id, 0));
    for (guint i = 0; i < scene->noted->len; i++)
        highest = MAX(highest, lk_box_at(scene->noted, i)->id);
    return highest;
}

void gst_lookout_scene_read(GstLookoutScene *scene, GstBuffer *buffer, const GstVideoInfo *info)
{
    scene->buffer = buffer;
    scene->width = info->width;
    scene->height = info->height;
    scene->aspect =
        (double)info->width * MAX(info->par_n, 1) / ((double)info->height * MAX(info->par_d, 1));
    scene->tracked = FALSE;
    scene->why_lost = NULL;
    g_array_set_size(scene->boxes, 0);
    g_array_set_size(scene->analysed, 0);
    g_array_set_size(scene->lost, 0);
    g_array_set_size(scene->noted, 0);
    g_hash_table_remove_all(scene->noted_by_id);
    g_hash_table_remove_all(scene->roi_by_id);
    g_array_set_size(scene->analytics.detections, 0);
    scene->next_detection = 0;

    Shape then = {scene->width, scene->height, scene->aspect};
    const GstStructure *fields = gst_lookout_scene_get_fields(scene);
    scene->has_meta = fields != NULL;
    if (fields)
        read_meta(scene, fields, &then);
    scene->last_id = highest_id(scene);
    gst_lookout_analytics_read(&scene->analytics, buffer);

    gboolean any_kept = FALSE;
    gpointer state = NULL;
    for (Roi *roi; (roi = next_roi(buffer, &state));)
        any_kept |= read_roi(scene, &then, roi);
    for (guint i = 0; i < scene->noted->len; i++)
        if (is_orphan(scene, lk_box_at(scene->noted, i)))
            read_orphan(scene, &then, lk_box_at(scene->noted, i), any_kept);
    read_other_detections(scene);
}
