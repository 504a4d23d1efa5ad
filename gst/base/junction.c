/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/junction.h"

#include <math.h>

#include "base/branchpad.h"
#include "base/debug.h"

/* Seconds after which a silent branch is no longer waited for. */
#define STALL_TIME 5

void gst_lookout_junction_init(GstLookoutJunction *self)
{
    g_mutex_init(&self->lock);
    g_cond_init(&self->changed);
    self->branches = g_ptr_array_new();
}

void gst_lookout_junction_clear(GstLookoutJunction *self)
{
    g_mutex_clear(&self->lock);
    g_cond_clear(&self->changed);
    g_ptr_array_unref(self->branches);
}

void gst_lookout_junction_add(GstLookoutJunction *self, GstPad *branch)
{
    GST_LOOKOUT_JUNCTION_LOCKED(self);
    g_ptr_array_add(self->branches, branch);
}

void gst_lookout_junction_remove(GstLookoutJunction *self, GstPad *branch)
{
    GST_LOOKOUT_JUNCTION_LOCKED(self);
    g_ptr_array_remove(self->branches, branch);
    g_cond_broadcast(&self->changed);
}

void gst_lookout_junction_set_flushing(GstLookoutJunction *self, gboolean flushing)
{
    GST_LOOKOUT_JUNCTION_LOCKED(self);
    self->flushing = flushing;
    self->video_ended = FALSE;
    g_cond_broadcast(&self->changed);
}

void gst_lookout_junction_set_video_time(GstLookoutJunction *self, double time)
{
    GST_LOOKOUT_JUNCTION_LOCKED(self);
    self->video_time = time;
}

static GstLookoutBranchPad *find_late_branch(GstLookoutJunction *self, const LkMergeFrame *frame)
{
    for (guint i = 0; i < self->branches->len; i++) {
        GstLookoutBranchPad *branch = self->branches->pdata[i];
        if (!branch->ended && !branch->stalled && gst_pad_is_linked(GST_PAD(branch)) &&
            !lk_merge_queue_has_reached(branch->queue, frame))
            return branch;
    }
    return NULL;
}

static void wait_for_branches(GstLookoutJunction *self, const LkMergeFrame *frame, gboolean live)
{
    const double patience = live || self->max_delay == 0 ? self->max_delay : STALL_TIME;
    const gint64 deadline = g_get_monotonic_time() + (gint64)(patience * G_USEC_PER_SEC);
    for (GstLookoutBranchPad *late; !self->flushing && (late = find_late_branch(self, frame));) {
        if (g_get_monotonic_time() < deadline) {
            g_cond_wait_until(&self->changed, &self->lock, deadline);
            continue;
        }
        GST_INFO_OBJECT(late, "no result for %.3f s; going on without", frame->time);
        late->stalled = TRUE;
    }
}

gboolean gst_lookout_junction_merge(GstLookoutJunction *self, LkMergeFrame frame, double held,
                                    gboolean live, LkFrameResults *results)
{
    GST_LOOKOUT_JUNCTION_LOCKED(self);
    while (self->seeking && !self->flushing)
        g_cond_wait(&self->changed, &self->lock);
    const gboolean waits = !live && self->max_delay > 0;
    const double longest = MAX(self->max_delay, waits ? GST_LOOKOUT_READ_AHEAD : 0);
    /* Live video has a constant delay, so that a sink that waits for the clock never blocks it. */
    if (held < longest - frame.tolerance / 100 && (!waits || find_late_branch(self, &frame)))
        return FALSE;
    if (waits || isinf(held))
        wait_for_branches(self, &frame, live);
    frame.max_age = self->max_age;
    for (guint i = 0; i < self->branches->len; i++)
        lk_merge_queue_apply(GST_LOOKOUT_BRANCH_PAD(self->branches->pdata[i])->queue, &frame,
                             results);
    g_cond_broadcast(&self->changed);
    return TRUE;
}

void gst_lookout_junction_finish(GstLookoutJunction *self, gboolean live)
{
    GST_LOOKOUT_JUNCTION_LOCKED(self);
    wait_for_branches(self, &(LkMergeFrame){.time = self->video_time + GST_LOOKOUT_READ_AHEAD},
                      live);
    self->video_ended = TRUE;
    g_cond_broadcast(&self->changed);
}

/* While it is seeking no frame is merged, since a branch may still have results from before. */
static void set_seeking(GstLookoutJunction *self, gboolean seeking)
{
    GST_LOOKOUT_JUNCTION_LOCKED(self);
    for (guint i = 0; seeking && i < self->branches->len; i++)
        GST_LOOKOUT_BRANCH_PAD(self->branches->pdata[i])->flushed = FALSE;
    self->seeking = seeking;
    g_cond_broadcast(&self->changed);
}

static gboolean was_flushed(GstLookoutBranchPad *branch)
{
    GST_LOOKOUT_JUNCTION_LOCKED(branch->junction);
    return branch->flushed;
}

/* A branch behind the video's tee has been flushed already. One with its own source has not. */
static gboolean seek_branch(GstElement *element, GstPad *pad, gpointer seek)
{
    if (GST_IS_LOOKOUT_BRANCH_PAD(pad) && !was_flushed(GST_LOOKOUT_BRANCH_PAD(pad)))
        gst_pad_push_event(pad, gst_event_ref(seek));
    return TRUE;
}

gboolean gst_lookout_junction_seek(GstLookoutJunction *self, GstElement *element, GstEvent *seek)
{
    GstSeekFlags flags;
    gst_event_parse_seek(seek, NULL, NULL, &flags, NULL, NULL, NULL, NULL);
    set_seeking(self, TRUE);
    /* Without a flush, the seek waits for the streaming thread, which must then not wait for it. */
    if (!(flags & GST_SEEK_FLAG_FLUSH))
        set_seeking(self, FALSE);
    const gboolean done = gst_pad_push_event(self->video, gst_event_ref(seek));
    if (done)
        gst_element_foreach_sink_pad(element, seek_branch, seek);
    set_seeking(self, FALSE);
    gst_event_unref(seek);
    return done;
}
