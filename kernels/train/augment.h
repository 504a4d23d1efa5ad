/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Samples cut out of pictures, and random changes to them. Thread safe. */
#pragma once

#include "core/image.h"
#include "results/geometry.h"
#include "train/random.h"

G_BEGIN_DECLS

/* The most that each thing changes, either way. All zero changes nothing. */
typedef struct {
    double shift; /* share of the side */
    double scale; /* share of the side */
    double tilt;  /* degrees */
    double light; /* the bend of the tone curve, and the slope of the gain from centre to edge */
    bool mirror, invert;
} LkAugment;

/* Reads "mirror,shift,scale,tilt,light,invert" or "none"; an amount may follow, as in "tilt=15". */
bool lk_augment_parse(const char *text, LkAugment *augment, GError **error);

/* How many different samples a picture gives: 1, 2, 4 or G_MAXINT. */
int lk_augment_variety(const LkAugment *augment);

/* A rectangle of a picture, whose pixel 0 spans 0 to 1, and how it is shown. */
typedef struct {
    double centre_x, centre_y, width, height;
    double angle; /* radians */
    double bend, slope_x, slope_y;
    bool mirror, invert;
    bool smooth; /* average when shrinking; otherwise interpolate as a detector's pyramid does */
} LkView;

LkView lk_view_of(LkRect rect);

/* Makes copy number @copy of a view. With the same @random, the first copies take the choices of
 * mirror and invert in turn. */
LkView lk_view_vary(LkView view, const LkAugment *augment, LkRandom random, unsigned copy);

/* Fills @out, which has the colour model of @picture (GRAY8 or RGB). The picture is reflected past
 * its edges. */
void lk_view_render(const LkView *view, const LkImage *picture, const LkImage *out);

G_END_DECLS
