/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "skin/adaptive.h"

#include <math.h>

/* The first samples are a grid over the picture; the rest lie on the faces. */
#define SCENE_COLUMNS 64
#define SCENE_ROWS 48
#define SCENE_SAMPLES (SCENE_COLUMNS * SCENE_ROWS)
#define FACE_SAMPLES (LK_SKIN_MAX_SAMPLES - SCENE_SAMPLES)
#define MAX_FACES 64
#define MAX_FACE_GRID 32
#define MIN_FACE_SIDE 8
/* An ellipse of this share of a face's box leaves out most hair and background. */
#define FACE_CORE 0.8

/* The widths of the bins, as shares of the faces' mean luma, so that exposure does not matter. */
#define LUMA_BIN 0.15
#define CHROMA_BIN 0.03
/* A colour is skin if its share of the faces is above RATIO times its share of the picture, where
 * faces fill TYPICAL_AREA of it. Smaller faces mean less skin, and so need a higher ratio. */
#define RATIO 0.45
#define TYPICAL_AREA 0.05
#define MIN_SHARE 1e-5f

#define CELLS (LK_SKIN_BINS * LK_SKIN_BINS * LK_SKIN_BINS)

static int place_on_face(LkSkinSample *samples, LkRect face, int grid, double picture_area)
{
    const float weight =
        (float)(FACE_CORE * FACE_CORE * lk_rect_area(face) / picture_area / (grid * grid));
    int count = 0;
    for (int row = 0; row < grid; row++) {
        for (int column = 0; column < grid; column++) {
            const double u = (column + 0.5) / grid - 0.5, v = (row + 0.5) / grid - 0.5;
            if (u * u + v * v < 0.25)
                samples[count++] = (LkSkinSample){
                    .x = (uint16_t)(face.x + face.width * (0.5 + FACE_CORE * u)),
                    .y = (uint16_t)(face.y + face.height * (0.5 + FACE_CORE * v)),
                    .weight = weight,
                };
        }
    }
    return count;
}

int lk_skin_place_samples(LkSkinSample *samples, int width, int height, const GArray *faces)
{
    LkRect usable[MAX_FACES];
    int n_faces = 0;
    for (unsigned i = 0; faces && i < faces->len && n_faces < MAX_FACES; i++) {
        usable[n_faces] = lk_rect_clip(g_array_index(faces, LkRect, i), width, height);
        n_faces += MIN(usable[n_faces].width, usable[n_faces].height) >= MIN_FACE_SIDE;
    }
    if (!n_faces)
        return 0;

    int count = 0;
    for (; count < SCENE_SAMPLES; count++)
        samples[count] = (LkSkinSample){
            .x = (2 * (count % SCENE_COLUMNS) + 1) * width / (2 * SCENE_COLUMNS),
            .y = (2 * (count / SCENE_COLUMNS) + 1) * height / (2 * SCENE_ROWS),
            .weight = 1.0f / SCENE_SAMPLES,
        };
    const int grid = MIN((int)sqrt((double)FACE_SAMPLES / n_faces), MAX_FACE_GRID);
    for (int i = 0; i < n_faces; i++)
        count += place_on_face(samples + count, usable[i], grid, (double)width * height);
    return count;
}

static LkSkinAxis make_axis(double origin, double bin_width, int origin_bin)
{
    return (LkSkinAxis){(int16_t)lround(origin), (int16_t)(INT16_MAX / MAX(bin_width, 1)),
                        (int16_t)origin_bin};
}

/* Centres the bins on the faces' mean colour. Returns the share of the picture that they fill. */
static double place_bins(LkSkinTable *table, const LkSkinSample *samples, int count)
{
    double area = 0, luma = 0, cb = 0, cr = 0;
    for (const LkSkinSample *sample = samples; sample < samples + count; sample++) {
        const double weight = sample->weight;
        area += weight;
        luma += weight * sample->luma;
        cb += weight * sample->cb;
        cr += weight * sample->cr;
    }
    table->y = make_axis(0, LUMA_BIN * luma / area, 0);
    table->cb = make_axis(cb / area, CHROMA_BIN * luma / area, LK_SKIN_BINS / 2);
    table->cr = make_axis(cr / area, CHROMA_BIN * luma / area, LK_SKIN_BINS / 2);
    return area;
}

/* A 1-2-1 filter along the axis whose cells are @step apart. */
LK_ALWAYS_INLINE void smooth(float *restrict to, const float *restrict from, int step)
{
    for (int start = 0; start < CELLS; start += step * LK_SKIN_BINS) {
        const int end = start + step * LK_SKIN_BINS;
        for (int i = start; i < end; i++)
            to[i] = from[i] / 2;
        for (int i = start; i < end - step; i++)
            to[i] += from[i + step] / 4;
        for (int i = start + step; i < end; i++)
            to[i] += from[i - step] / 4;
    }
}

static int cell_of(int cb, int cr, int luma)
{
    return (cb * LK_SKIN_BINS + cr) * LK_SKIN_BINS + luma;
}

static void add_samples(float *histogram, const LkSkinTable *table, const LkSkinSample *samples,
                        int count, float factor)
{
    for (const LkSkinSample *s = samples; s < samples + count; s++)
        histogram[cell_of(lk_skin_bin(table->cb, s->cb), lk_skin_bin(table->cr, s->cr),
                          lk_skin_bin(table->y, s->luma))] += factor * s->weight;
}

void lk_skin_fit_table(LkSkinTable *table, const LkSkinSample *samples, int count)
{
    const LkSkinSample *on_faces = samples + SCENE_SAMPLES;
    *table = (LkSkinTable){0};
    const double area = place_bins(table, on_faces, count - SCENE_SAMPLES);

    /* Smoothing is linear, so one histogram can hold the faces' share less the picture's. */
    float excess[CELLS] = {0}, smoothed[CELLS];
    add_samples(excess, table, on_faces, count - SCENE_SAMPLES,
                (float)(1 / sqrt(area * TYPICAL_AREA)));
    add_samples(excess, table, samples, SCENE_SAMPLES, (float)-RATIO);
    smooth(smoothed, excess, cell_of(0, 0, 1));
    smooth(excess, smoothed, cell_of(0, 1, 0));
    smooth(smoothed, excess, cell_of(1, 0, 0));

    /* The outermost chroma bins hold every colour beyond them, so they are never skin. */
    for (int cb = 1; cb < LK_SKIN_BINS - 1; cb++)
        for (int cr = 1; cr < LK_SKIN_BINS - 1; cr++)
            for (int luma = 0; luma < LK_SKIN_BINS; luma++)
                table->bits[luma / 8][cb][cr] |= (smoothed[cell_of(cb, cr, luma)] > MIN_SHARE)
                                                 << luma % 8;
}
