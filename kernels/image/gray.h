/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Grey pictures in the memory of a backend, host or device. On CUDA the work is only queued, unless
 * a function says that it waits. */
#pragma once

#include "image/resize.h"
#include "image/storage.h"

G_BEGIN_DECLS

/* Turns @image upright and gives 1 plane, its luma, or the 3 of an RGB image: blue, green and red.
 * Planes are evenly spaced in @storage, unless the image's own pixels will do. */
bool lk_gray_planes(const LkBackend *backend, const LkImage *image, LkOrientation orientation,
                    int n_planes, LkImageStorage *storage, LkImage *planes, GError **error);

/* Waits for all that is queued, after which the images that were passed in may go. */
bool lk_gray_wait(const LkBackend *backend, GError **error);

typedef struct {
    uint32_t counts[256];
} LkGrayHistogram;

typedef struct {
    uint8_t levels[256];
} LkLookupTable;

/* Waits. */
bool lk_gray_histogram(const LkBackend *backend, const LkImage *gray, LkImageStorage *scratch,
                       LkGrayHistogram *histogram, GError **error);
double lk_gray_deviation(const LkGrayHistogram *histogram);
/* The table of OpenCV's equalizeHist. */
LkLookupTable lk_gray_equalizer(const LkGrayHistogram *histogram);

bool lk_gray_look_up(const LkBackend *backend, const LkImage *gray, const LkLookupTable *table,
                     LkImageStorage *storage, LkImage *result, GError **error);

/* An affine map from pixels of the result to those of the source, in 65536ths. */
typedef struct {
    int width, height;  /* of the result */
    int64_t x[3], y[3]; /* source x = x[0] * column + x[1] * row + x[2] */
} LkWarp;

/* Bilinear; black outside the source. */
LK_SHARED uint8_t lk_warp_sample(const LkImage *gray, const LkWarp *warp, int column, int row)
{
    const int64_t fine_x = warp->x[0] * column + warp->x[1] * row + warp->x[2];
    const int64_t fine_y = warp->y[0] * column + warp->y[1] * row + warp->y[2];
    const int x = (int)(fine_x >> 16), y = (int)(fine_y >> 16);
    if (x < 0 || y < 0 || x >= gray->width || y >= gray->height)
        return 0;
    const LkTap across = {x, MIN(x + 1, gray->width - 1), (int)(fine_x >> 8 & 255)};
    const uint8_t *above = gray->channel[0].data + y * gray->channel[0].stride;
    const uint8_t *below = above + (y + 1 < gray->height ? gray->channel[0].stride : 0);
    return lk_resize_sample(above, below, across, (int)(fine_y >> 8 & 255));
}

bool lk_gray_warp(const LkBackend *backend, const LkImage *gray, const LkWarp *warp,
                  LkImageStorage *storage, LkImage *result, GError **error);

G_END_DECLS
