/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/branchpad.h"

#include <math.h>

#include "base/debug.h"
#include "base/upstream.h"
#include "core/image.h"

/* A branch that is this many results ahead of the video waits for it. */
#define MAX_WAITING 1024

G_DEFINE_TYPE(GstLookoutBranchPad, gst_lookout_branch_pad, GST_TYPE_PAD)

gboolean gst_lookout_read_caps(GstEvent *event, GstVideoInfo *info)
{
    GstCaps *caps;
    GstVideoInfo read;
    gst_event_parse_caps(event, &caps);
    if (!gst_video_info_from_caps(&read, caps) ||
        !lk_image_check_size(read.width, read.height, NULL))
        return FALSE;
    *info = read;
    return TRUE;
}

void gst_lookout_read_frame(GstPad *sink, const GstLookoutTimeline *timeline,
                            const GstVideoInfo *info, GstBuffer *buffer, GstLookoutViews *views,
                            LkFrameResults *results)
{
    const LkGeometry geometry = gst_lookout_timeline_geometry(timeline, sink, info);
    const char *why_moved = gst_lookout_upstream_find_mover(sink, buffer, timeline->was_tagged);
    gst_lookout_views_read(views, buffer, &geometry, why_moved, results);
    results->position = timeline->position;
}

static gboolean find_mover(GstElement *element, GstPad *input, gpointer data)
{
    const char **why = data;
    const char *deed = *why ? NULL : gst_lookout_upstream_find_deed(element, input, TRUE);
    if (deed) {
        g_autofree char *name = gst_element_get_name(element);
        g_autofree char *text = g_strdup_printf(
            "'%s' %s on only one input of boxmerge; put it before the tee", name, deed);
        *why = g_intern_string(text);
    }
    return !*why;
}

/* An element before the tee moves both pictures alike, and so is found from both pads. */
static const char *find_mismatch(GstLookoutBranchPad *self)
{
    const char *here = NULL, *there = NULL;
    gst_lookout_upstream_search(GST_PAD(self), find_mover, &here);
    gst_lookout_upstream_search(self->junction->video, find_mover, &there);
    return here == there ? NULL : here ? here : there;
}

static void doubt_if_mismatched(GstLookoutBranchPad *self, GstObject *element)
{
    LkFrameResults *results = self->results;
    const char *why = find_mismatch(self);
    if (!why)
        return;
    for (guint i = 0; i < results->analysed->len; i++)
        lk_results_mark_doubtful(results, lk_label_at(results->analysed, i), why);
    for (guint i = 0; i < results->boxes->len; i++)
        lk_results_mark_doubtful(results, lk_box_at(results->boxes, i)->label, why);
    if (!self->warned)
        GST_ELEMENT_WARNING(element, STREAM, FAILED,
                            ("The boxes of %s may be misplaced: %s", GST_PAD_NAME(self), why),
                            (NULL));
    self->warned = TRUE;
}

static double to_seconds(GstClockTime time, double fallback)
{
    return GST_CLOCK_TIME_IS_VALID(time) ? (double)time / GST_SECOND : fallback;
}

/* @results may be NULL, and @time NAN. */
static GstFlowReturn enqueue(GstLookoutBranchPad *self, const LkFrameResults *results, double time,
                             GstClockTime duration)
{
    GstLookoutJunction *junction = self->junction;
    GST_LOOKOUT_JUNCTION_LOCKED(junction);
    while (!self->flushing && !junction->video_ended &&
           lk_merge_queue_length(self->queue) >= MAX_WAITING)
        g_cond_wait(&junction->changed, &junction->lock);
    if (self->flushing)
        return GST_FLOW_FLUSHING;
    if (junction->video_ended)
        return GST_FLOW_EOS;
    lk_merge_queue_push(self->queue, results, isnan(time) ? junction->video_time : time,
                        to_seconds(duration, 0) / ABS(self->segment.rate));
    self->stalled = FALSE;
    g_cond_broadcast(&junction->changed);
    return GST_FLOW_OK;
}

static GstFlowReturn chain(GstPad *pad, GstObject *element, GstBuffer *taken)
{
    GstLookoutBranchPad *self = GST_LOOKOUT_BRANCH_PAD(pad);
    g_autoptr(GstBuffer) buffer = taken;
    if (!self->info.width)
        return GST_FLOW_NOT_NEGOTIATED;
    gst_lookout_timeline_advance(&self->timeline, buffer);
    gst_lookout_read_frame(pad, &self->timeline, &self->info, buffer, &self->views, self->results);
    doubt_if_mismatched(self, element);
    gst_clear_buffer(&buffer);
    return enqueue(self, self->results, self->timeline.running_seconds, self->timeline.duration);
}

static void set_state(GstLookoutBranchPad *self, gboolean flushing, gboolean ended)
{
    GST_LOOKOUT_JUNCTION_LOCKED(self->junction);
    if (flushing)
        lk_merge_queue_clear(self->queue);
    self->flushed |= flushing;
    self->flushing = flushing;
    self->ended = ended;
    self->stalled = FALSE;
    g_cond_broadcast(&self->junction->changed);
}

static void take_gap(GstLookoutBranchPad *self, GstEvent *event)
{
    GstClockTime start, duration;
    gst_event_parse_gap(event, &start, &duration);
    if (self->segment.format == GST_FORMAT_TIME)
        enqueue(
            self, NULL,
            to_seconds(gst_segment_to_running_time(&self->segment, GST_FORMAT_TIME, start), NAN),
            duration);
}

/* No event goes further. */
static gboolean take_event(GstPad *pad, GstObject *element, GstEvent *taken)
{
    GstLookoutBranchPad *self = GST_LOOKOUT_BRANCH_PAD(pad);
    g_autoptr(GstEvent) event = taken;
    if (GST_EVENT_IS_SERIALIZED(event))
        gst_lookout_timeline_take_event(&self->timeline, event);
    switch (GST_EVENT_TYPE(event)) {
    case GST_EVENT_CAPS:
        return gst_lookout_read_caps(event, &self->info);
    case GST_EVENT_SEGMENT:
        gst_event_copy_segment(event, &self->segment);
        set_state(self, FALSE, FALSE);
        break;
    case GST_EVENT_GAP:
        take_gap(self, event);
        break;
    case GST_EVENT_FLUSH_START:
        set_state(self, TRUE, FALSE);
        break;
    case GST_EVENT_FLUSH_STOP:
        set_state(self, TRUE, FALSE);
        set_state(self, FALSE, FALSE);
        break;
    case GST_EVENT_EOS:
    case GST_EVENT_SEGMENT_DONE:
    case GST_EVENT_STREAM_GROUP_DONE:
        set_state(self, FALSE, TRUE);
        break;
    default:
        break;
    }
    return TRUE;
}

static gboolean query(GstPad *pad, GstObject *element, GstQuery *query)
{
    if (GST_QUERY_TYPE(query) != GST_QUERY_ALLOCATION)
        return gst_pad_query_default(pad, element, query);
    gst_query_add_allocation_meta(query, GST_VIDEO_META_API_TYPE, NULL);
    return TRUE;
}

static gboolean activate(GstPad *pad, GstObject *element, GstPadMode mode, gboolean active)
{
    GstLookoutBranchPad *self = GST_LOOKOUT_BRANCH_PAD(pad);
    if (active) {
        gst_video_info_init(&self->info);
        gst_segment_init(&self->segment, GST_FORMAT_UNDEFINED);
        gst_lookout_timeline_init(&self->timeline);
        self->timeline.sink = pad;
        self->warned = FALSE;
    }
    set_state(self, !active, FALSE);
    return mode == GST_PAD_MODE_PUSH;
}

static GstIterator *no_internal_links(GstPad *pad, GstObject *element)
{
    return gst_iterator_new_single(GST_TYPE_PAD, NULL);
}

GstLookoutBranchPad *gst_lookout_branch_pad_new(GstPadTemplate *template, const char *name,
                                                GstLookoutJunction *junction)
{
    GstLookoutBranchPad *self = g_object_new(GST_TYPE_LOOKOUT_BRANCH_PAD, "name", name, "direction",
                                             GST_PAD_SINK, "template", template, NULL);
    GstPad *pad = GST_PAD(self);
    self->junction = junction;
    gst_pad_set_chain_function(pad, chain);
    gst_pad_set_event_function(pad, take_event);
    gst_pad_set_query_function(pad, query);
    gst_pad_set_activatemode_function(pad, activate);
    gst_pad_set_iterate_internal_links_function(pad, no_internal_links);
    GST_PAD_SET_ACCEPT_TEMPLATE(pad);
    return self;
}

static void finalize(GObject *object)
{
    GstLookoutBranchPad *self = GST_LOOKOUT_BRANCH_PAD(object);
    lk_merge_queue_free(self->queue);
    lk_results_unref(self->results);
    gst_lookout_views_clear(&self->views);
    G_OBJECT_CLASS(gst_lookout_branch_pad_parent_class)->finalize(object);
}

static void gst_lookout_branch_pad_init(GstLookoutBranchPad *self)
{
    self->queue = lk_merge_queue_new();
    self->results = lk_results_new();
    gst_lookout_views_init(&self->views);
}

static void gst_lookout_branch_pad_class_init(GstLookoutBranchPadClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}
