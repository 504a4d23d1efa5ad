/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Grey pictures in the memory of a backend, host or device. On CUDA the work is only queued, unless
 * a function says that it waits. */
#pragma once

#include "core/backend.h"
#include "core/memory.h"
#include "image/resize.h"

G_BEGIN_DECLS

/* Holds one result until it is used for the next. Zero-initialise it. */
typedef struct {
    LkBuffer host;
    LkCudaBuffer uploaded, device;
} LkGrayStorage;

void lk_gray_storage_clear(const LkBackend *backend, LkGrayStorage *storage);

/* The luma of @image; a view of its own pixels where that will do. */
bool lk_gray_from_image(const LkBackend *backend, const LkImage *image, LkGrayStorage *storage,
                        LkImage *gray, GError **error);

typedef struct {
    uint32_t counts[256];
} LkHistogram;

typedef struct {
    uint8_t levels[256];
} LkLookupTable;

/* Waits. */
bool lk_gray_histogram(const LkBackend *backend, const LkImage *gray, LkGrayStorage *scratch,
                       LkHistogram *histogram, GError **error);
double lk_histogram_deviation(const LkHistogram *histogram);
/* The table of OpenCV's equalizeHist. */
LkLookupTable lk_histogram_equalizer(const LkHistogram *histogram);

bool lk_gray_look_up(const LkBackend *backend, const LkImage *gray, const LkLookupTable *table,
                     LkGrayStorage *storage, LkImage *result, GError **error);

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
                  LkGrayStorage *storage, LkImage *result, GError **error);

/* The CUDA halves of the above. Results have their memory already. */
void lk_gray_from_image_cuda(LkCuda *cuda, const LkImage *image, const LkImage *gray);
void lk_gray_histogram_cuda(LkCuda *cuda, const LkImage *gray, LkHistogram *on_device);
void lk_gray_look_up_cuda(LkCuda *cuda, const LkImage *gray, const LkLookupTable *table,
                          const LkImage *result);
void lk_gray_warp_cuda(LkCuda *cuda, const LkImage *gray, const LkWarp *warp,
                       const LkImage *result);

G_END_DECLS
