/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/plan.h"

#include "core/error.h"
#include "redact/persistence.h"
#include "redact/regions.h"
#include "results/clock.h"

/* Seconds: the longest gap between two observations that is covered all along. */
#define MAX_GAP 2.0
#define MAX_FLEETING_GAP TRACKS_MAX_LOST
/* Bounds the frames that are read ahead where stamps crowd together. */
#define MAX_AHEAD 2000

/* Holding every slip of the detector for a second would bury the picture, so a track that is not
 * firm is covered only from its first observation to its last. */
enum {
    FIRM,
    FLEETING,
    KINDS,
};

typedef struct {
    FrameRecord record;
    GArray *kept;
} Waiting;

struct Plan {
    const Input *input;
    Tracks *tracks;
    LkPersistence *persistence[KINDS];
    LkPersistenceParams params[KINDS];
    GQueue waiting;
    unsigned n_read, n_given;
    GArray *boxes, *regions, *kept;
};

static void waiting_free(void *data)
{
    Waiting *waiting = data;
    g_array_unref(waiting->kept);
    g_free(waiting);
}

Plan *plan_new(const Input *input, Tracks *tracks)
{
    const double margin = lk_cover_margin(input->settings->cover.shape, input->settings->margin);
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){
        .input = input,
        .tracks = tracks,
        .persistence = {lk_persistence_new(), lk_persistence_new()},
        .params[FIRM] = {.margin = margin,
                         .hold = PLAN_HOLD,
                         .lead = PLAN_HOLD,
                         .max_gap = MAX_GAP},
        .params[FLEETING] = {.margin = margin, .max_gap = MAX_FLEETING_GAP},
        .boxes = lk_boxes_new(),
        .regions = lk_boxes_new(),
        .kept = lk_boxes_new(),
    };
    return plan;
}

void plan_free(Plan *plan)
{
    for (int kind = 0; kind < KINDS; kind++)
        lk_persistence_free(plan->persistence[kind]);
    g_queue_clear_full(&plan->waiting, waiting_free);
    g_array_unref(plan->boxes);
    g_array_unref(plan->regions);
    g_array_unref(plan->kept);
    g_free(plan);
}

static bool read_frame(Plan *plan, GError **error)
{
    Waiting *waiting = g_new0(Waiting, 1);
    waiting->kept = lk_boxes_new();
    g_queue_push_tail(&plan->waiting, waiting);
    if (!tracks_read_frame(plan->tracks, &waiting->record, plan->boxes, error))
        return false;
    plan->n_read++;

    g_autoptr(GArray) firm = lk_boxes_new(), fleeting = lk_boxes_new();
    for (unsigned i = 0; i < plan->boxes->len; i++) {
        const LkBox *box = lk_box_at(plan->boxes, i);
        const Track *track = &g_array_index(plan->tracks->found, Track, box->track - 1);
        const bool kept = lk_tracks_contain(plan->input->settings->edits.keep, box->track);
        g_array_append_vals(kept ? waiting->kept : track_is_firm(track) ? firm : fleeting, box, 1);
    }
    for (int kind = 0; kind < KINDS; kind++) {
        const LkPersistenceFrame frame = {(double)waiting->record.time / GST_SECOND,
                                          plan->input->info.width, plan->input->info.height,
                                          kind == FIRM ? firm : fleeting, NULL};
        lk_persistence_push(plan->persistence[kind], &plan->params[kind], &frame);
    }
    return true;
}

static GstClockTime time_at(const GList *item)
{
    return ((const Waiting *)item->data)->record.time;
}

static bool needs_more(const Plan *plan)
{
    const GQueue *waiting = &plan->waiting;
    return plan->n_read < plan->input->n_frames && waiting->length < MAX_AHEAD &&
           (waiting->length < 2 || time_at(waiting->tail) - time_at(waiting->head) <=
                                       (GstClockTime)(MAX_GAP * GST_SECOND));
}

static void add_region(Plan *plan, LkRect rect, const char *label)
{
    g_array_append_vals(plan->regions, &(LkBox){.rect = rect, .label = g_quark_from_string(label)},
                        1);
}

/* An added box is in every frame that is on the screen at some time from its start to its end. */
static void add_edits(Plan *plan, const PlannedFrame *frame)
{
    const GArray *added = plan->input->settings->edits.added;
    const double start = (double)frame->time / GST_SECOND;
    const double end = start + (double)frame->duration / GST_SECOND;
    for (unsigned i = 0; i < added->len; i++) {
        const AddedBox *box = &g_array_index(added, AddedBox, i);
        if (box->from + LK_TIME_EPSILON < end &&
            box->to + LK_TIME_EPSILON >= (frame->number ? start : 0))
            add_region(plan, box->rect, "added");
    }
}

bool plan_next(Plan *plan, PlannedFrame *frame, GError **error)
{
    const Input *input = plan->input;
    while (needs_more(plan))
        if (!read_frame(plan, error))
            return false;
    Waiting *now = g_queue_pop_head(&plan->waiting);
    if (!now)
        return lk_fail(error, LK_ERROR_IO, "it changed while it was being read");
    const GstClockTime next =
        plan->waiting.head ? time_at(plan->waiting.head) : (GstClockTime)input->end;
    g_array_unref(plan->kept);
    plan->kept = g_array_ref(now->kept);
    *frame = (PlannedFrame){.number = plan->n_given++,
                            .found_at = now->record.time,
                            .time = now->record.time - input->start,
                            .duration = next - now->record.time,
                            .state = now->record.state,
                            .regions = plan->regions,
                            .kept = plan->kept};
    waiting_free(now);

    g_array_set_size(plan->regions, 0);
    for (int kind = 0; kind < KINDS; kind++)
        lk_persistence_pop(plan->persistence[kind], &plan->params[kind], plan->regions);
    add_edits(plan, frame);
    if (frame->state != FRAME_SOUND)
        add_region(plan, (LkRect){0, 0, input->info.width, input->info.height}, "frame");
    return true;
}
