/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/disturbance.h"

/* Seconds. */
#define CHECK_INTERVAL 0.25
#define RECOVERY_TIME 3
#define MIN_FILLED_TIME 0.4

/* Shares of the samples that differ from the model. */
#define DISTURBED_SHARE 0.25
#define FILLED_SHARE 0.4

/* A camera has moved if, in most regions that have edges, a share of those edges are displaced. */
#define MIN_REGION_EDGES 3
#define DISPLACED_EDGES 0.2
#define MIN_DISPLACED_REGIONS 4
#define DISPLACED_REGIONS 0.6

/* A background is kept if this share of it is unlike each of those that are kept already. */
#define UNLIKE_SHARE 0.15
/* It is back if it explains this share of all samples, and this share of those that changed. */
#define MIN_RETURNED 0.02
#define RETURNED_SHARE 0.6

static bool differs(const LkMotionSample *sample, int threshold)
{
    return !(sample->flags & LK_SAMPLE_IGNORED) &
           (lk_distance(sample->frame.y, sample->background.y) > threshold);
}

static bool is_at_rest(const LkDisturbance *self, const LkMotionSample *samples, int index,
                       int threshold)
{
    return 2 * lk_distance(samples[index].frame.y, self->frame[index]) <= threshold;
}

/* People hide a few edges of the background, but a camera that moves displaces them everywhere.
 * Only samples at rest count, which leaves out crowds, noise and a camera that shakes. */
static bool camera_has_moved(const LkDisturbance *self, const LkMotionSample *samples,
                             int threshold)
{
    int edges[LK_SAMPLE_REGIONS] = {0}, displaced[LK_SAMPLE_REGIONS] = {0};
    for (int i = 0; i < LK_SAMPLES; i++) {
        if (samples[i].flags & LK_SAMPLE_IGNORED || samples[i].gradient <= threshold)
            continue;
        edges[lk_sample_region(i)]++;
        displaced[lk_sample_region(i)] +=
            differs(&samples[i], 3 * threshold / 4) && is_at_rest(self, samples, i, threshold);
    }
    int with_edges = 0, moved = 0;
    for (int i = 0; i < LK_SAMPLE_REGIONS; i++) {
        const bool is_displaced = displaced[i] > DISPLACED_EDGES * edges[i];
        with_edges += is_displaced || edges[i] >= MIN_REGION_EDGES;
        moved += is_displaced;
    }
    return moved >= MIN_DISPLACED_REGIONS && moved >= DISPLACED_REGIONS * with_edges;
}

/* What filled the view was taken into the model, and the scene behind it now shows again. */
static bool scene_has_returned(const LkDisturbance *self, const LkMotionSample *samples,
                               int threshold)
{
    int changed = 0, explained[LK_KEPT_BACKGROUNDS] = {0}, best = 0;
    for (int i = 0; i < LK_SAMPLES; i++) {
        if (!differs(&samples[i], threshold) || !is_at_rest(self, samples, i, threshold))
            continue;
        changed++;
        for (unsigned k = 0; k < MIN(self->n_kept, LK_KEPT_BACKGROUNDS); k++) {
            explained[k] += 2 * lk_distance(samples[i].frame.y, self->kept[k][i]) <= threshold;
            best = MAX(best, explained[k]);
        }
    }
    return best >= MIN_RETURNED * LK_SAMPLES && best >= RETURNED_SHARE * changed;
}

static void keep_background(LkDisturbance *self, const LkMotionSample *samples, int threshold)
{
    for (unsigned age = 1; age <= MIN(self->n_kept, LK_KEPT_BACKGROUNDS); age++) {
        const uint8_t *kept = self->kept[(self->n_kept - age) % LK_KEPT_BACKGROUNDS];
        int unlike = 0;
        for (int i = 0; i < LK_SAMPLES; i++)
            unlike += 2 * lk_distance(samples[i].background.y, kept[i]) > threshold;
        if (unlike < UNLIKE_SHARE * LK_SAMPLES)
            return;
    }
    uint8_t *kept = self->kept[self->n_kept++ % LK_KEPT_BACKGROUNDS];
    for (int i = 0; i < LK_SAMPLES; i++)
        kept[i] = samples[i].background.y;
}

static bool is_out_of_date(LkDisturbance *self, const LkMotionSample *samples, int threshold)
{
    const bool found =
        camera_has_moved(self, samples, threshold) || scene_has_returned(self, samples, threshold);
    keep_background(self, samples, threshold);
    for (int i = 0; i < LK_SAMPLES; i++)
        self->frame[i] = samples[i].frame.y;
    return found;
}

/* Returns whether something that filled the view has just left it. */
static bool follow_coverage(LkDisturbance *self, const LkMotionSample *samples, int threshold,
                            double time)
{
    int changed = 0;
    for (int i = 0; i < LK_SAMPLES; i++)
        changed += differs(&samples[i], threshold);
    const bool was_disturbed = self->disturbed;
    self->disturbed = changed > DISTURBED_SHARE * LK_SAMPLES;
    if (self->disturbed && !was_disturbed)
        self->filled_since = self->filled_until = time;
    if (changed > FILLED_SHARE * LK_SAMPLES)
        self->filled_until = time;
    return was_disturbed && !self->disturbed &&
           self->filled_until - self->filled_since >= MIN_FILLED_TIME;
}

void lk_disturbance_update(LkDisturbance *self, const LkMotionSample *samples, LkSceneChange change,
                           int threshold, double time)
{
    bool recover = follow_coverage(self, samples, threshold, time) || change == LK_SCENE_NEW;
    if (change == LK_SCENE_SAME && time - self->checked >= CHECK_INTERVAL) {
        self->checked = time;
        recover |= is_out_of_date(self, samples, threshold);
    }
    if (recover)
        self->recover_until = time + RECOVERY_TIME;
}
