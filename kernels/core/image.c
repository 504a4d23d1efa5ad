/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "core/image.h"

#include "core/error.h"

LkImage lk_image_gray(uint8_t *data, int width, int height, ptrdiff_t stride)
{
    return (LkImage){
        .width = width,
        .height = height,
        .model = LK_COLOR_GRAY,
        .channel = {{.data = data, .stride = stride, .step = 1}},
    };
}

LkImage lk_image_rgb(uint8_t *data, int width, int height, ptrdiff_t stride, int step)
{
    LkImage image = {.width = width, .height = height, .model = LK_COLOR_RGB};
    for (int c = 0; c < 3; c++)
        image.channel[c] = (LkChannel){.data = data + c, .stride = stride, .step = step};
    return image;
}

bool lk_image_check_size(int width, int height, GError **error)
{
    if (width < 1 || height < 1)
        return lk_fail(error, LK_ERROR_INVALID, "a picture of %dx%d has no pixels", width, height);
    if (width <= LK_MAX_SIDE && height <= LK_MAX_SIDE && (int64_t)width * height <= LK_MAX_PIXELS)
        return true;
    return lk_fail(error, LK_ERROR_LIMIT,
                   "a picture of %dx%d is too large: the limits are %d a side and %d pixels", width,
                   height, LK_MAX_SIDE, LK_MAX_PIXELS);
}
