/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Learns a scene's skin colours from its faces. A colour is skin if it is common on the faces for
 * how common it is in the whole picture: Swain and Ballard's ratio histogram. Thread safe. */
#pragma once

#include "results/box.h"
#include "skin/rules.h"

G_BEGIN_DECLS

#define LK_SKIN_MAX_SAMPLES 8192

typedef struct {
    uint16_t x, y;
    float weight; /* the share of the picture that it stands for */
    int16_t luma, cb, cr;
} LkSkinSample;

/* Places the samples for a picture of this size with these @faces, an array of LkRect. Returns how
 * many there are: 0 if no face is large enough to learn from. */
int lk_skin_place_samples(LkSkinSample *samples, int width, int height, const GArray *faces);

LK_SHARED void lk_skin_take_sample(const LkSkinRule *rule, const LkImage *image,
                                   LkSkinSample *sample)
{
    const LkSkinColor color = lk_skin_color_at(rule, image, sample->x, sample->y);
    sample->luma = (int16_t)color.y;
    sample->cb = (int16_t)color.cb;
    sample->cr = (int16_t)color.cr;
}

void lk_skin_fit_table(LkSkinTable *table, const LkSkinSample *samples, int count);

G_END_DECLS
