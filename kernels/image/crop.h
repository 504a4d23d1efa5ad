/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Views of a part of an image. */
#pragma once

#include "core/image.h"
#include "results/geometry.h"

/* @rect lies inside @image. At an odd origin, subsampled chroma moves by half a sample. */
static inline LkImage lk_image_crop(const LkImage *image, LkRect rect)
{
    LkImage part = *image;
    part.width = rect.width;
    part.height = rect.height;
    for (int c = 0; c < lk_image_channels(image); c++)
        part.channel[c].data = lk_channel_at(&image->channel[c], rect.x, rect.y);
    return part;
}

/* The even rows of an interlaced @image, which are free of combing; any other image as it is. */
static inline LkImage lk_image_field(const LkImage *image)
{
    LkImage field = *image;
    field.interlaced = false;
    field.height = lk_div_up(image->height, 1 + image->interlaced);
    for (int c = 0; c < lk_image_channels(image); c++)
        field.channel[c].stride *= 1 + image->interlaced;
    return field;
}
