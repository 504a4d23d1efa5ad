/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* bench-motion OPTIONS background|difference [steps] [bytes]
 *
 * Frames are a tenth of a second apart, so the model learns from every one. `bytes` adds making the
 * mask into GRAY8, and `steps` a second run that times each step. */
#include "motion/motion.h"

#include <stdio.h>

#include "bench/bench.h"

#define MOST_STEPS 16

typedef struct {
    LkCuda *cuda;
    LkMotion *motion;
    LkMotionSettings settings;
    GArray *boxes;
    bool bytes, by_step;
    int frames;

    const char *names[MOST_STEPS];
    int64_t spent[MOST_STEPS], since;
} Run;

static void end_step(void *data, const char *name)
{
    Run *run = data;
    if (run->cuda)
        lk_cuda_wait(run->cuda, NULL);
    int i = 0;
    while (run->names[i] && !g_str_equal(run->names[i], name))
        i++;
    const int64_t now = g_get_monotonic_time();
    run->names[i] = name;
    run->spent[i] += now - run->since;
    run->since = now;
}

static bool run_frame(void *data, const LkImage *frame, GError **error)
{
    Run *run = data;
    LkImage view;
    run->since = g_get_monotonic_time();
    g_autoptr(LkMask) mask =
        lk_motion_run(run->motion, &run->settings, frame, run->frames++ / 10.0, run->boxes, error);
    if (!mask || (run->bytes && !lk_mask_view(mask, run->cuda, &view, error)))
        return false;
    if (run->by_step)
        end_step(run, "mask to bytes");
    return true;
}

static bool has_word(const Bench *bench, const char *word)
{
    return bench->words && g_strv_contains((const char *const *)bench->words, word);
}

int main(int argc, char **argv)
{
    const Bench *bench = bench_new(argc, argv);
    Run run = {
        .cuda = bench->backend.cuda,
        .motion = lk_motion_new(&bench->backend),
        .settings = LK_MOTION_DEFAULTS,
        .boxes = lk_boxes_new(),
        .bytes = has_word(bench, "bytes"),
    };
    if (has_word(bench, "difference"))
        run.settings.method = LK_MOTION_DIFFERENCE;

    const double ms = bench_time(bench, run_frame, &run);
    printf("{\"ms\": %g, \"boxes\": %g, \"steps\": {", ms, (double)run.boxes->len / run.frames);
    if (has_word(bench, "steps")) {
        const int before = run.frames;
        run.by_step = true;
        lk_motion_watch_steps(run.motion, end_step, &run);
        bench_time(bench, run_frame, &run);
        for (int i = 0; run.names[i]; i++)
            printf("%s\"%s\": %g", i ? ", " : "", run.names[i],
                   (double)run.spent[i] / 1000 / (run.frames - before));
    }
    printf("}}\n");
    lk_motion_free(run.motion);
    return 0;
}
