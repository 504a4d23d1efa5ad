/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the colour models mean. */
#pragma once

#include "core/image.h"

/* The shares of red and blue in luma. */
typedef struct {
    double r, b;
} LkLumaShares;

static inline LkLumaShares lk_luma_shares(LkColorMatrix matrix)
{
    /* In the order of LkColorMatrix. */
    static const LkLumaShares shares[] = {{0.299, 0.114}, {0.2126, 0.0722}, {0.2627, 0.0593}};
    return shares[matrix];
}

/* The sample of black, or its high byte. */
LK_SHARED uint8_t lk_black_of(const LkImage *image, int channel)
{
    if (image->model != LK_COLOR_YUV)
        return 0;
    return channel ? 128 : image->limited_range ? 16 : 0;
}
