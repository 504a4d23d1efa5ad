/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/illumination.h"

#include <math.h>

#define MAJORITY 0.7       /* of the samples, for a change to be global */
#define MIN_LIT 32         /* darker samples hardly show a change of gain */
#define MIN_COLOR 8        /* likewise for saturation */
#define NOISE_PER_MEDIAN 4 /* 2.7 standard deviations */
#define MAX_NOISE 64       /* past it, the pictures have nothing in common */
#define MAX_OUTLIERS 0.15

typedef struct {
    const LkMotionSample *at[LK_SAMPLES];
    int count;
} Samples;

typedef struct {
    int up, down, all;
} Vote;

static void vote(Vote *votes, int change, int threshold)
{
    votes->up += change >= threshold;
    votes->down += change <= -threshold;
    votes->all++;
}

static bool has_majority(Vote votes, int min_votes)
{
    return votes.all >= min_votes && MAX(votes.up, votes.down) > MAJORITY * votes.all;
}

static int saturation(LkMotionColor color)
{
    return lk_distance(color.cb, LK_GREY) + lk_distance(color.cr, LK_GREY);
}

/* Prefers background samples in the ROI. If they are few it adds ignored ones, and then all. */
static void choose(Samples *chosen, const LkMotionSample *samples)
{
    chosen->count = 0;
    for (int tier = 0; chosen->count < LK_SAMPLES / 8; tier++) {
        chosen->count = 0;
        for (int i = 0; i < LK_SAMPLES; i++)
            if ((samples[i].covered ? 2 : samples[i].ignored) <= tier)
                chosen->at[chosen->count++] = &samples[i];
    }
}

static bool light_changed(const Samples *samples)
{
    Vote lit = {0}, any = {0}, cb = {0}, cr = {0};
    for (int i = 0; i < samples->count; i++) {
        const LkMotionColor frame = samples->at[i]->frame, background = samples->at[i]->background;
        if (MAX(frame.y, background.y) >= MIN_LIT && MIN(frame.y, background.y) <= LK_NEAR_WHITE)
            vote(background.y >= MIN_LIT ? &lit : &any, frame.y - background.y,
                 2 + background.y / 48);
        vote(&cb, frame.cb - background.cb, 4);
        vote(&cr, frame.cr - background.cr, 4);
    }
    any = (Vote){any.up + lit.up, any.down + lit.down, any.all + lit.all};
    return has_majority(lit, samples->count / 5) || has_majority(any, samples->count * MAJORITY) ||
           has_majority(cb, 1) || has_majority(cr, 1);
}

/* Few samples may have colour, so their spread over the frame tells this from a coloured object. */
static bool saturation_changed(const Samples *samples, const LkMotionSample *grid)
{
    Vote votes = {0};
    unsigned regions = 0;
    for (int i = 0; i < samples->count; i++) {
        const int frame = saturation(samples->at[i]->frame),
                  background = saturation(samples->at[i]->background);
        const int index = (int)(samples->at[i] - grid);
        if (MAX(frame, background) < MIN_COLOR)
            continue;
        vote(&votes, frame - background, 2 + background / 6);
        regions |= 1u << lk_sample_region(index);
    }
    return __builtin_popcount(regions) >= 10 && has_majority(votes, samples->count / 25);
}

/* Returns the median distance of the samples from what @light predicts. */
static int median_error(const Samples *samples, LkLightChange light)
{
    int counts[256] = {0}, error = 0;
    for (int i = 0; i < samples->count; i++)
        counts[lk_distance(samples->at[i]->frame.y,
                           lk_relit(light, samples->at[i]->background.y))]++;
    for (int below = counts[0]; 2 * below < samples->count;)
        below += counts[++error];
    return error;
}

/* Least squares on the samples within @reach of @light. A prior towards a pure gain keeps the fit
 * stable in a scene of one brightness. */
static LkLightChange refit(const Samples *samples, LkLightChange light, int reach)
{
    const double prior = 25;
    double n = 0, x = 0, y = 0, xx = 0, xy = 0;
    for (int i = 0; i < samples->count; i++) {
        const int frame = samples->at[i]->frame.y, background = samples->at[i]->background.y;
        if (MAX(frame, background) > LK_NEAR_WHITE ||
            lk_distance(frame, lk_relit(light, background)) > reach)
            continue;
        n++;
        x += background;
        y += frame;
        xx += background * background;
        xy += background * frame;
    }
    if (n < samples->count / 20.0)
        return light;
    const double slope =
        (xy - x * y / n + prior * n * y / MAX(x, n)) / (xx - x * x / n + prior * n);
    const double gain = CLAMP(slope, 0, 16);
    light.gain = (int)lround(gain * 256);
    light.offset = (int)lround((y - gain * x) / n);
    return light;
}

static LkLightChange fit_light(const Samples *samples)
{
    int frame = 0, background = 1;
    for (int i = 0; i < samples->count; i++) {
        frame += saturation(samples->at[i]->frame);
        background += saturation(samples->at[i]->background);
    }
    LkLightChange light = {256, 0, MIN(256 * frame / background, 1024)};
    light = refit(samples, light, 255);
    for (int round = 0; round < 3; round++)
        light = refit(samples, light, 2 + 3 * median_error(samples, light));
    return light;
}

static bool explains(const Samples *samples, LkLightChange light)
{
    int outliers = 0;
    for (int i = 0; i < samples->count; i++)
        outliers +=
            lk_distance(samples->at[i]->frame.y, lk_relit(light, samples->at[i]->background.y)) >
            LK_OUTLIER_CHANGE / 2;
    return outliers <= MAX_OUTLIERS * samples->count;
}

LkIllumination lk_illumination_estimate(const LkMotionSample samples[LK_SAMPLES])
{
    LkIllumination estimate = {.light = {256, 0, 256}, .colorless = true};
    for (int i = 0; i < LK_SAMPLES; i++)
        estimate.colorless &= samples[i].covered || saturation(samples[i].frame) < MIN_COLOR;

    Samples chosen;
    choose(&chosen, samples);
    if (light_changed(&chosen) || saturation_changed(&chosen, samples)) {
        estimate.light = fit_light(&chosen);
        estimate.change = explains(&chosen, estimate.light) ? LK_SCENE_RELIT : LK_SCENE_NEW;
    }
    estimate.noise = NOISE_PER_MEDIAN * median_error(&chosen, estimate.light);
    if (estimate.noise > MAX_NOISE)
        estimate.change = LK_SCENE_NEW;
    return estimate;
}
