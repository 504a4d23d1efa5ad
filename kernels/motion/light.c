/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/light.h"

#include <math.h>

#define MAJORITY 0.7       /* of the samples, for a change to be everywhere */
#define LEAST_LIT 32       /* darker samples hardly show a change of gain */
#define LEAST_COLOR 8      /* likewise for saturation */
#define NOISE_PER_MEDIAN 4 /* 2.7 standard deviations */
#define MOST_NOISE 64      /* past it, the pictures have nothing in common */
#define MOST_MISFITS 0.15

typedef struct {
    const LkMotionSample *at[LK_SAMPLES];
    int count;
} Samples;

typedef struct {
    int up, down, all;
} Vote;

static void vote(Vote *votes, int change, int least)
{
    votes->up += change >= least;
    votes->down += change <= -least;
    votes->all++;
}

static bool carried(Vote votes, int quorum)
{
    return votes.all >= quorum && MAX(votes.up, votes.down) > MAJORITY * votes.all;
}

static int saturation(LkMotionColor color)
{
    return lk_distance(color.cb, LK_GREY) + lk_distance(color.cr, LK_GREY);
}

/* Ignored parts still show the light, and so stand in where little else is left. */
static void choose(Samples *chosen, const LkMotionSample *samples)
{
    chosen->count = 0;
    for (int lenience = 0; chosen->count < LK_SAMPLES / 8; lenience++) {
        chosen->count = 0;
        for (int i = 0; i < LK_SAMPLES; i++)
            if ((samples[i].covered ? 2 : samples[i].ignored) <= lenience)
                chosen->at[chosen->count++] = &samples[i];
    }
}

static bool light_changed(const Samples *samples)
{
    Vote lit = {0}, any = {0}, cb = {0}, cr = {0};
    for (int i = 0; i < samples->count; i++) {
        const LkMotionColor seen = samples->at[i]->seen, known = samples->at[i]->known;
        if (MAX(seen.y, known.y) >= LEAST_LIT && MIN(seen.y, known.y) <= LK_NEAR_WHITE)
            vote(known.y >= LEAST_LIT ? &lit : &any, seen.y - known.y, 2 + known.y / 48);
        vote(&cb, seen.cb - known.cb, 4);
        vote(&cr, seen.cr - known.cr, 4);
    }
    any = (Vote){any.up + lit.up, any.down + lit.down, any.all + lit.all};
    return carried(lit, samples->count / 5) || carried(any, samples->count * MAJORITY) ||
           carried(cb, 1) || carried(cr, 1);
}

/* Colour can be scarce, so what tells this from a coloured object is that it is far and wide. */
static bool saturation_changed(const Samples *samples, const LkMotionSample *grid)
{
    Vote votes = {0};
    unsigned regions = 0;
    for (int i = 0; i < samples->count; i++) {
        const int seen = saturation(samples->at[i]->seen),
                  known = saturation(samples->at[i]->known);
        const int index = (int)(samples->at[i] - grid);
        if (MAX(seen, known) < LEAST_COLOR)
            continue;
        vote(&votes, seen - known, 2 + known / 6);
        regions |= 1u << (index * 4 / LK_SAMPLES * 4 + index % LK_SAMPLE_SIDE * 4 / LK_SAMPLE_SIDE);
    }
    return __builtin_popcount(regions) >= 10 && carried(votes, samples->count / 25);
}

/* Returns the median distance of the samples from what @light predicts. */
static int median_error(const Samples *samples, LkMotionLight light)
{
    int counts[256] = {0}, error = 0;
    for (int i = 0; i < samples->count; i++)
        counts[lk_distance(samples->at[i]->seen.y, lk_relit(light, samples->at[i]->known.y))]++;
    for (int below = counts[0]; 2 * below < samples->count;)
        below += counts[++error];
    return error;
}

/* Least squares on the samples within @reach of @light. The prior of a plain gain settles it for
 * a scene of one brightness. */
static LkMotionLight refit(const Samples *samples, LkMotionLight light, int reach)
{
    const double prior = 25;
    double n = 0, x = 0, y = 0, xx = 0, xy = 0;
    for (int i = 0; i < samples->count; i++) {
        const int seen = samples->at[i]->seen.y, known = samples->at[i]->known.y;
        if (MAX(seen, known) > LK_NEAR_WHITE || lk_distance(seen, lk_relit(light, known)) > reach)
            continue;
        n++;
        x += known;
        y += seen;
        xx += known * known;
        xy += known * seen;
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

static LkMotionLight fit_light(const Samples *samples)
{
    int seen = 0, known = 1;
    for (int i = 0; i < samples->count; i++) {
        seen += saturation(samples->at[i]->seen);
        known += saturation(samples->at[i]->known);
    }
    LkMotionLight light = {256, 0, MIN(256 * seen / known, 1024)};
    light = refit(samples, light, 255);
    for (int round = 0; round < 3; round++)
        light = refit(samples, light, 2 + 3 * median_error(samples, light));
    return light;
}

static bool explains(const Samples *samples, LkMotionLight light)
{
    int misfits = 0;
    for (int i = 0; i < samples->count; i++)
        misfits += lk_distance(samples->at[i]->seen.y, lk_relit(light, samples->at[i]->known.y)) >
                   LK_GROSS_CHANGE / 2;
    return misfits <= MOST_MISFITS * samples->count;
}

LkMotionSurvey lk_motion_survey(const LkMotionSample samples[LK_SAMPLES])
{
    LkMotionSurvey survey = {.light = {256, 0, 256}, .colorless = true};
    for (int i = 0; i < LK_SAMPLES; i++)
        survey.colorless &= samples[i].covered || saturation(samples[i].seen) < LEAST_COLOR;

    Samples chosen;
    choose(&chosen, samples);
    if (light_changed(&chosen) || saturation_changed(&chosen, samples)) {
        survey.light = fit_light(&chosen);
        survey.change = explains(&chosen, survey.light) ? LK_SCENE_RELIT : LK_SCENE_NEW;
    }
    survey.noise = NOISE_PER_MEDIAN * median_error(&chosen, survey.light);
    if (survey.noise > MOST_NOISE)
        survey.change = LK_SCENE_NEW;
    return survey;
}
