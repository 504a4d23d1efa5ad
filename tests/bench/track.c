/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Times the tracker on boxes from a file: bench-track OPTIONS BOXES [appearance]. */
#include <stdio.h>

#include "bench/bench.h"
#include "formats/box_reader.h"
#include "track/tracker.h"

#define FRAME_RATE 30

typedef struct {
    LkBoxFile *file;
    bool appearance;
    guint64 frames;
    LkTracker *tracker;
    GArray *boxes, *carried, *events;
} Job;

static bool track_file(void *data, const LkImage *image, GError **error)
{
    const LkTrackSettings settings = {LK_TRACK_DEFAULT_MIN_HITS, LK_TRACK_DEFAULT_MAX_LOST, 0};
    Job *job = data;
    for (job->frames = 0;;) {
        lk_boxfile_get(job->file, job->frames, image->width, image->height, job->boxes);
        if (!job->boxes->len)
            break;
        const LkTrackFrame frame = {.time = (double)job->frames++ / FRAME_RATE,
                                    .width = image->width,
                                    .height = image->height,
                                    .image = job->appearance ? image : NULL};
        lk_tracker_step(job->tracker, &settings, &frame, job->boxes,
                        g_array_set_size(job->carried, 0), g_array_set_size(job->events, 0));
    }
    lk_tracker_end(job->tracker, job->events);
    return true;
}

int main(int argc, char **argv)
{
    const Bench *bench = bench_new(argc, argv);
    GError *error = NULL;
    Job job = {.file = lk_boxfile_load(bench->words[0], LK_BOXFILE_DEFAULTS, &error),
               .appearance = bench->words[1] != NULL,
               .tracker = lk_tracker_new(),
               .boxes = lk_boxes_new(),
               .carried = lk_boxes_new(),
               .events = g_array_new(FALSE, FALSE, sizeof(LkTrackEvent))};
    bench_check(error);
    const double milliseconds = bench_time(bench, track_file, &job);
    printf("{\"ms\": %g}\n", milliseconds / (double)job.frames);
    return 0;
}
