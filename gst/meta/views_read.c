/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Stock elements scale ROI meta but strip its params, or drop it, and pass the stored results
 * unchanged. So a box's place comes from its ROI and the rest from the stored box, and the
 * transform meta tells what happened on the way. A detection in the analytics metadata is a second
 * view of a box that has an ROI or was stored, and otherwise a box of its own. */
#include <math.h>
#include <stdlib.h>

#include "core/image.h"
#include "meta/boxfields.h"
#include "meta/lookoutmeta.h"
#include "meta/store.h"
#include "meta/transform.h"
#include "meta/views.h"

/* Pixels by which rounding may move an edge. */
#define EDGE_TOLERANCE 2

#define WHY_DROPPED "an element that changed the frame size, such as videocrop, dropped the boxes"
#define WHY_STALE "an element such as videoflip changed the frame size but not the boxes"
#define WHY_RESHAPED                                                                               \
    "the shape of the picture changed, so borders may have moved it under its boxes"
#define WHY_MIXED "a mixer such as compositor joined several pictures after they were searched"

typedef GstVideoRegionOfInterestMeta Roi;

typedef struct {
    GstLookoutViews *views;
    LkFrameResults *results;
    GstLookoutTransform transform; /* as elements told it, or else a plain scaling */
    gboolean told;                 /* ROI meta has come the whole way */
    gboolean resized;
} Reader;

void gst_lookout_views_init(GstLookoutViews *views)
{
    *views = (GstLookoutViews){
        .stored = lk_boxes_new(),
        .stored_by_id = g_hash_table_new(NULL, NULL),
        .roi_by_id = g_hash_table_new(NULL, NULL),
        .analytics.detections = g_array_new(FALSE, FALSE, sizeof(GstLookoutDetection)),
    };
}

void gst_lookout_views_clear(GstLookoutViews *views)
{
    g_array_unref(views->stored);
    g_hash_table_unref(views->stored_by_id);
    g_hash_table_unref(views->roi_by_id);
    g_array_unref(views->analytics.detections);
    g_clear_pointer(&views->analytics.first_seen, g_hash_table_unref);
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

static GQuark roi_label(const Roi *roi)
{
    return roi->roi_type ? roi->roi_type : LK_UNKNOWN_LABEL;
}

static gboolean is_near(LkRect a, LkRect b)
{
    return abs(a.x - b.x) <= EDGE_TOLERANCE && abs(a.y - b.y) <= EDGE_TOLERANCE &&
           abs(a.width - b.width) <= EDGE_TOLERANCE && abs(a.height - b.height) <= EDGE_TOLERANCE;
}

static LkRect clip(const LkFrameResults *results, LkRect rect)
{
    return lk_rect_clip(rect, results->geometry.width, results->geometry.height);
}

/* @stored in the present picture. */
static LkBox follow(const Reader *reader, const LkBox *stored)
{
    const GstLookoutTransform *transform = &reader->transform;
    LkBox box = *stored;
    if (transform->moved)
        lk_box_move(&box, &transform->map);
    else if (reader->resized)
        lk_box_scale(&box, transform->map.m[0][0], transform->map.m[1][1]);
    if (transform->reshaped)
        lk_results_mark_lost(reader->results, box.label, WHY_RESHAPED);
    return box;
}

/* An element that moves the picture drops or misplaces the ROI of a box that reaches its edge. */
static gboolean is_cut(const Reader *reader, LkRect rect)
{
    const LkRect visible = reader->transform.visible;
    const LkRect inner = {visible.x + 1, visible.y + 1, visible.width - 2, visible.height - 2};
    return reader->transform.moved && !lk_rect_contains(inner, rect);
}

/* Whether a box that is now at @rect has failed to follow a change of size. */
static gboolean is_stale(const Reader *reader, const LkBox *stored, LkRect expected, LkRect rect)
{
    return reader->resized && !lk_rect_compare(&rect, &stored->rect) && !is_near(rect, expected);
}

typedef gboolean (*Likeness)(const LkFrameResults *results, const LkBox *a, const LkBox *b);

static gboolean same_place(const LkFrameResults *results, const LkBox *a, const LkBox *b)
{
    return !lk_rect_compare(&a->rect, &b->rect);
}

static gboolean near_place(const LkFrameResults *results, const LkBox *a, const LkBox *b)
{
    return is_near(clip(results, a->rect), clip(results, b->rect));
}

static gboolean same_confidence(const LkFrameResults *results, const LkBox *a, const LkBox *b)
{
    return !((a->flags ^ b->flags) & LK_BOX_HAS_CONFIDENCE) &&
           fabs(a->confidence - b->confidence) < 2e-6;
}

/* A detection like @box that stands for none yet. Both come in one order, as a rule, so the search
 * starts where the last one ended. */
static LkBox *find_detection(const Reader *reader, const LkBox *box, Likeness is_like)
{
    GstLookoutViews *views = reader->views;
    const guint count = views->analytics.detections->len;
    for (guint i = 0; i < count; i++) {
        const guint index = (views->next_detection + i) % count;
        LkBox *found = &gst_lookout_detection_at(&views->analytics, index)->box;
        if (!found->id && found->label == box->label && is_like(reader->results, found, box)) {
            views->next_detection = index + 1;
            return found;
        }
    }
    return NULL;
}

/* Some elements move the ROI and leave the detection where it was stored. */
static LkBox *claim_detection(const Reader *reader, const LkBox *box, const LkBox *stored)
{
    LkBox *detection = find_detection(reader, box, same_place);
    if (!detection)
        detection = find_detection(reader, box, near_place);
    if (!detection && stored)
        detection = find_detection(reader, stored, same_place);
    if (!detection && stored)
        detection = find_detection(reader, stored, same_confidence);
    if (detection)
        detection->id = box->id;
    return detection;
}

/* Adds @box, with what @detection, which may be NULL, knows besides. */
static void take_box(LkFrameResults *results, LkBox box, LkBox *detection)
{
    box.rect = clip(results, box.rect);
    if (detection && near_place(results, detection, &box))
        detection->rect = box.rect;
    if (detection && detection->track)
        box.track = detection->track;
    if (detection && detection->flags & ~box.flags & LK_BOX_HAS_CONFIDENCE) {
        box.confidence = detection->confidence;
        box.flags |= LK_BOX_HAS_CONFIDENCE;
    }
    if (!lk_rect_is_empty(box.rect))
        g_array_append_val(results->boxes, box);
}

/* Returns whether @roi is the view of a stored box. */
static gboolean read_roi(const Reader *reader, Roi *roi)
{
    GstLookoutViews *views = reader->views;
    gpointer id = GINT_TO_POINTER(roi->id);
    const gboolean id_is_good = roi->id > 0 && !g_hash_table_contains(views->roi_by_id, id);
    const LkBox *stored = id_is_good ? g_hash_table_lookup(views->stored_by_id, id) : NULL;
    if (stored && stored->label != roi->roi_type)
        stored = NULL;

    LkBox box = stored ? follow(reader, stored) : (LkBox){0};
    const LkRect expected = box.rect;
    box.id = id_is_good ? (unsigned)roi->id : lk_results_new_id(reader->results);
    g_hash_table_insert(views->roi_by_id, GUINT_TO_POINTER(box.id), roi);
    box.rect = stored && is_cut(reader, expected)
                   ? lk_rect_intersect(expected, reader->transform.visible)
                   : roi_rect(roi);
    box.label = roi_label(roi);
    box.parent = MAX(roi->parent_id, 0);
    gst_lookout_box_read_params(&box, roi);
    LkBox *detection = claim_detection(reader, &box, stored);
    if (stored && is_stale(reader, stored, expected, box.rect))
        lk_results_mark_lost(reader->results, box.label, WHY_STALE);
    else
        take_box(reader->results, box, detection);
    return stored != NULL;
}

/* @stored has no ROI. Where others came through, or would have, it was removed on purpose. */
static void read_without_roi(const Reader *reader, const LkBox *stored, gboolean rois_came_through)
{
    LkBox box = follow(reader, stored);
    const LkRect expected = box.rect;
    if (g_hash_table_contains(reader->views->roi_by_id, GUINT_TO_POINTER(box.id)))
        box.id = lk_results_new_id(reader->results);
    box.rect = lk_rect_intersect(expected, reader->transform.visible);
    LkBox *detection = claim_detection(reader, &box, stored);
    if (is_cut(reader, expected)) {
        take_box(reader->results, box, detection);
        return;
    }
    if (rois_came_through)
        return;
    if (detection)
        box.rect = detection->rect;
    if (reader->resized && (!detection || is_stale(reader, stored, expected, box.rect)))
        lk_results_mark_lost(reader->results, box.label, WHY_DROPPED);
    else
        take_box(reader->results, box, detection);
}

/* Those that come as analytics metadata alone. */
static void read_other_detections(const Reader *reader)
{
    const GstLookoutAnalytics *analytics = &reader->views->analytics;
    const unsigned first_new = reader->results->last_id + 1;
    for (guint i = 0; i < analytics->detections->len; i++) {
        LkBox *box = &gst_lookout_detection_at(analytics, i)->box;
        if (!box->id)
            box->id = lk_results_new_id(reader->results);
    }
    for (guint i = 0; i < analytics->detections->len; i++) {
        GstLookoutDetection *detection = gst_lookout_detection_at(analytics, i);
        if (detection->box.id < first_new)
            continue;
        if (detection->parent)
            detection->box.parent =
                gst_lookout_detection_at(analytics, detection->parent - 1)->box.id;
        take_box(reader->results, detection->box, &detection->box);
    }
}

static void read_boxes(const Reader *reader, GstBuffer *buffer)
{
    GstLookoutViews *views = reader->views;
    gboolean rois_came_through = reader->told;
    gpointer state = NULL;
    for (const Roi *roi; (roi = next_roi(buffer, &state));)
        reader->results->last_id = MAX(reader->results->last_id, (unsigned)MAX(roi->id, 0));
    state = NULL;
    for (Roi *roi; (roi = next_roi(buffer, &state));)
        rois_came_through |= read_roi(reader, roi);
    for (guint i = 0; i < views->stored->len; i++) {
        const LkBox *stored = lk_box_at(views->stored, i);
        const Roi *roi = g_hash_table_lookup(views->roi_by_id, GUINT_TO_POINTER(stored->id));
        if (!roi || roi->roi_type != stored->label)
            read_without_roi(reader, stored, rois_came_through);
    }
    read_other_detections(reader);
}

/* Moves the boxes of @results to the views, to be matched with their ROIs. */
static void set_boxes_aside(GstLookoutViews *views, LkFrameResults *results)
{
    g_array_append_vals(views->stored, results->boxes->data, results->boxes->len);
    g_array_set_size(results->boxes, 0);
    results->last_id = 0;
    for (guint i = 0; i < views->stored->len; i++) {
        LkBox *box = lk_box_at(views->stored, i);
        g_hash_table_insert(views->stored_by_id, GUINT_TO_POINTER(box->id), box);
        results->last_id = MAX(results->last_id, box->id);
    }
}

static void find_transform(Reader *reader, GstBuffer *buffer, const LkGeometry *then,
                           const LkGeometry *now)
{
    const GstLookoutTransform *told = gst_lookout_transform_get(buffer);
    reader->resized = then->width != now->width || then->height != now->height;
    reader->told = told && told->width == now->width && told->height == now->height;
    if (reader->told) {
        reader->transform = *told;
        reader->transform.reshaped |= !lk_aspects_match(told->aspect, lk_geometry_aspect(now));
        return;
    }
    reader->transform = (GstLookoutTransform){
        .map =
            lk_affine_scaling((double)now->width / then->width, (double)now->height / then->height),
        .visible = {0, 0, now->width, now->height},
        .reshaped = !lk_aspects_match(lk_geometry_aspect(then), lk_geometry_aspect(now)),
    };
}

/* Boxes that have followed the picture are only in doubt: nothing searched what has come into view.
 */
static void doubt_all(const Reader *reader, const char *why)
{
    LkFrameResults *results = reader->results;
    const GArray *stored = reader->views->stored;
    for (guint i = 0; i < results->analysed->len; i++)
        lk_results_mark_doubtful(results, lk_label_at(results->analysed, i), why);
    for (guint i = 0; i < stored->len; i++)
        (reader->transform.moved ? lk_results_mark_doubtful
                                 : lk_results_mark_lost)(results, lk_box_at(stored, i)->label, why);
}

static void forget_buffer(GstLookoutViews *views)
{
    views->picture_moved = views->present = FALSE;
    views->next_detection = 0;
    g_array_set_size(views->stored, 0);
    g_array_set_size(views->analytics.detections, 0);
    g_hash_table_remove_all(views->stored_by_id);
    g_hash_table_remove_all(views->roi_by_id);
}

void gst_lookout_views_read(GstLookoutViews *views, GstBuffer *buffer, const LkGeometry *geometry,
                            const char *why_moved, LkFrameResults *results)
{
    const GstLookoutStore *store = gst_lookout_store_get(buffer);
    const GstStructure *fields = gst_lookout_meta_get(buffer);
    forget_buffer(views);
    if (store && (fields || !store->has_views))
        lk_results_assign(results, store->results);
    else
        lk_results_reset(results, geometry);
    if (fields)
        gst_lookout_meta_read(fields, results);
    const LkGeometry then = results->geometry;
    results->geometry = *geometry;
    results->inherited = fields || (store && !store->has_views);
    if (store && !store->has_views)
        return;

    Reader reader = {.views = views, .results = results};
    set_boxes_aside(views, results);
    find_transform(&reader, buffer, &then, geometry);
    if (!why_moved && gst_lookout_store_is_mixed(buffer))
        why_moved = WHY_MIXED;
    if (why_moved)
        doubt_all(&reader, why_moved);
    gst_lookout_analytics_read(&views->analytics, buffer);
    read_boxes(&reader, buffer);
    views->picture_moved = why_moved || reader.transform.moved || reader.transform.reshaped;
    views->present =
        fields || g_hash_table_size(views->roi_by_id) || views->analytics.detections->len;
}

gboolean gst_lookout_views_list_labels(GstBuffer *buffer, GArray *labels)
{
    g_autoptr(GArray) detections = g_array_new(FALSE, FALSE, sizeof(GstLookoutDetection));
    GstLookoutAnalytics analytics = {.detections = detections};
    gst_lookout_analytics_read(&analytics, buffer);
    for (guint i = 0; i < detections->len; i++)
        lk_labels_add(labels, gst_lookout_detection_at(&analytics, i)->box.label);
    gboolean any = detections->len > 0;
    gpointer state = NULL;
    for (const Roi *roi; (roi = next_roi(buffer, &state)); any = TRUE)
        lk_labels_add(labels, roi_label(roi));
    return any;
}
