/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Draws the positives of a stage: samples that the stages before it accept. */
#pragma once

#include "common/positives.h"
#include "train/samples.h"

typedef struct {
    int found, tried;
} DrawReport;

/* Appends the pixels of up to @wanted samples to @windows. Under random augmentation every stage
 * gets new ones. @scratch is left holding anything. */
bool draw_positives(const Training *training, const Positives *positives, int wanted,
                    const LkCascade *cascade, LkSamples *scratch, GByteArray *windows,
                    DrawReport *report, GError **error);
