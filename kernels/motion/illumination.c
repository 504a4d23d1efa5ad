/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The loops that run for every frame have no branches, so that the compiler vectorises them. */
#include "motion/illumination.h"

#include <math.h>

#define MAJORITY 0.7       /* of the samples, for a change to be global */
#define MIN_LIT 32         /* darker samples hardly show a change of gain */
#define MIN_COLOR 8        /* likewise for saturation */
#define NOISE_PER_MEDIAN 4 /* 2.7 standard deviations */
#define MAX_NOISE 64       /* past it, the pictures have nothing in common */
#define MAX_OUTLIERS 0.15

/* An array for each member of the samples. */
typedef struct {
    struct {
        uint8_t y[LK_SAMPLES], cb[LK_SAMPLES], cr[LK_SAMPLES];
    } frame, background;
    uint8_t flags[LK_SAMPLES];
    uint8_t chosen[LK_SAMPLES]; /* 0 or 1 */
    int count;                  /* of those chosen */
} Samples;

typedef struct {
    uint16_t up, down, all;
} Vote;

LK_ALWAYS_INLINE void vote(Vote *votes, uint8_t takes_part, int16_t change, int16_t threshold)
{
    votes->up += takes_part & (change >= threshold);
    votes->down += takes_part & ((int16_t)-change >= threshold);
    votes->all += takes_part;
}

static bool has_majority(Vote votes, int min_votes)
{
    return votes.all >= min_votes && MAX(votes.up, votes.down) > MAJORITY * votes.all;
}

static int16_t saturation(uint8_t cb, uint8_t cr)
{
    return (int16_t)(ABS((int16_t)(cb - LK_GREY)) + ABS((int16_t)(cr - LK_GREY)));
}

static int16_t frame_saturation(const Samples *samples, int i)
{
    return saturation(samples->frame.cb[i], samples->frame.cr[i]);
}

static int16_t background_saturation(const Samples *samples, int i)
{
    return saturation(samples->background.cb[i], samples->background.cr[i]);
}

/* Prefers background samples in the ROI. If they are few it adds ignored ones, and then all. */
static void choose(Samples *restrict samples, const LkMotionSample *restrict grid)
{
    static const uint8_t unwanted[] = {LK_SAMPLE_COVERED | LK_SAMPLE_IGNORED, LK_SAMPLE_COVERED, 0};
    for (int i = 0; i < LK_SAMPLES; i++) {
        samples->frame.y[i] = grid[i].frame.y;
        samples->frame.cb[i] = grid[i].frame.cb;
        samples->frame.cr[i] = grid[i].frame.cr;
        samples->background.y[i] = grid[i].background.y;
        samples->background.cb[i] = grid[i].background.cb;
        samples->background.cr[i] = grid[i].background.cr;
        samples->flags[i] = grid[i].flags;
    }
    uint16_t count = 0;
    for (int tier = 0; count < LK_SAMPLES / 8; tier++) {
        count = 0;
        for (int i = 0; i < LK_SAMPLES; i++)
            count += samples->chosen[i] = !(samples->flags[i] & unwanted[tier]);
    }
    samples->count = count;
}

static bool is_colorless(const Samples *samples)
{
    uint16_t colored = 0;
    for (int i = 0; i < LK_SAMPLES; i++)
        colored +=
            !(samples->flags[i] & LK_SAMPLE_COVERED) & (frame_saturation(samples, i) >= MIN_COLOR);
    return !colored;
}

static bool light_changed(const Samples *samples)
{
    Vote lit = {0}, any = {0}, cb = {0}, cr = {0};
    for (int i = 0; i < LK_SAMPLES; i++) {
        const uint8_t frame = samples->frame.y[i], background = samples->background.y[i];
        const uint8_t chosen = samples->chosen[i];
        const uint8_t shows = chosen & (MAX(frame, background) >= MIN_LIT) &
                              (MIN(frame, background) <= LK_NEAR_WHITE);
        const int16_t change = (int16_t)(frame - background), least = 2 + background / 48;
        vote(&any, shows, change, least);
        vote(&lit, shows & (background >= MIN_LIT), change, least);
        vote(&cb, chosen, (int16_t)(samples->frame.cb[i] - samples->background.cb[i]), 4);
        vote(&cr, chosen, (int16_t)(samples->frame.cr[i] - samples->background.cr[i]), 4);
    }
    return has_majority(lit, samples->count / 5) || has_majority(any, samples->count * MAJORITY) ||
           has_majority(cb, 1) || has_majority(cr, 1);
}

static uint8_t has_color(const Samples *samples, int i)
{
    return samples->chosen[i] &
           (MAX(frame_saturation(samples, i), background_saturation(samples, i)) >= MIN_COLOR);
}

/* Few samples may have colour, so their spread over the frame tells this from a coloured object. */
static bool saturation_changed(const Samples *samples)
{
    Vote votes = {0};
    for (int i = 0; i < LK_SAMPLES; i++) {
        const uint16_t background = background_saturation(samples, i);
        vote(&votes, has_color(samples, i), (int16_t)(frame_saturation(samples, i) - background),
             (int16_t)(2 + background / 6));
    }
    if (!has_majority(votes, samples->count / 25))
        return false;
    unsigned regions = 0;
    for (int i = 0; i < LK_SAMPLES; i++)
        regions |= (unsigned)has_color(samples, i) << lk_sample_region(i);
    return __builtin_popcount(regions) >= 10;
}

/* How far a sample is from what @light predicts. */
static int error_of(const Samples *samples, LkLightChange light, int i)
{
    return lk_distance(samples->frame.y[i], lk_relit(light, samples->background.y[i]));
}

/* By bisection. */
static int median_error(const Samples *samples, LkLightChange light)
{
    uint8_t errors[LK_SAMPLES];
    for (int i = 0; i < LK_SAMPLES; i++)
        errors[i] = error_of(samples, light, i);
    uint8_t median = 0;
    for (int bit = 128; bit; bit /= 2) {
        const uint8_t trial = median | bit;
        uint16_t below = 0;
        for (int i = 0; i < LK_SAMPLES; i++)
            below += samples->chosen[i] & (errors[i] < trial);
        median = 2 * below < samples->count ? trial : median;
    }
    return median;
}

/* Least squares on the samples within @reach of @light. A prior towards a pure gain keeps the fit
 * stable in a scene of one brightness. */
static LkLightChange refit(const Samples *samples, LkLightChange light, int reach)
{
    const double prior = 25;
    double n = 0, x = 0, y = 0, xx = 0, xy = 0;
    for (int i = 0; i < LK_SAMPLES; i++) {
        const int frame = samples->frame.y[i], background = samples->background.y[i];
        if (!samples->chosen[i] || MAX(frame, background) > LK_NEAR_WHITE ||
            error_of(samples, light, i) > reach)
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
    for (int i = 0; i < LK_SAMPLES; i++) {
        frame += samples->chosen[i] * frame_saturation(samples, i);
        background += samples->chosen[i] * background_saturation(samples, i);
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
    for (int i = 0; i < LK_SAMPLES; i++)
        outliers += samples->chosen[i] & (error_of(samples, light, i) > LK_OUTLIER_CHANGE / 2);
    return outliers <= MAX_OUTLIERS * samples->count;
}

LkIllumination lk_illumination_estimate(const LkMotionSample samples[LK_SAMPLES])
{
    Samples chosen;
    choose(&chosen, samples);
    LkIllumination estimate = {.light = {256, 0, 256}, .colorless = is_colorless(&chosen)};
    if (light_changed(&chosen) || saturation_changed(&chosen)) {
        estimate.light = fit_light(&chosen);
        estimate.change = explains(&chosen, estimate.light) ? LK_SCENE_RELIT : LK_SCENE_NEW;
    }
    estimate.noise = NOISE_PER_MEDIAN * median_error(&chosen, estimate.light);
    if (estimate.noise > MAX_NOISE)
        estimate.change = LK_SCENE_NEW;
    return estimate;
}
