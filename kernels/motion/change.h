/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells whether a frame is worth analysing, by comparing a few of its rows with those of the last
 * frame that was. Not thread safe. */
#pragma once

#include "core/image.h"

G_BEGIN_DECLS

typedef struct {
    int threshold;   /* grey levels by which a short run of pixels must change, on average */
    double interval; /* seconds after which even a still frame is wanted */
} LkChangeSettings;

typedef struct {
    GArray *kept, *latest; /* uint16_t: the sum of each run */
    double kept_at, changed_at;
} LkChange;

void lk_change_init(LkChange *change);
void lk_change_clear(LkChange *change);
/* The next frame is wanted, whatever it shows. */
void lk_change_forget(LkChange *change);

/* @image is on the host, and @time in seconds. */
bool lk_change_wants(LkChange *change, const LkChangeSettings *settings, const LkImage *image,
                     double time);

G_END_DECLS
