/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/feature.h"

#include "core/error.h"

/* Hastings' odd polynomial for the arc tangent on 0 to 1: within 0.005 degrees. */
static const double arctan_terms[4] = {0.9992150, -0.3211819, 0.1462766, -0.0389929};

static bool check_size(const char *name, LkHogSize size, int limit, GError **error)
{
    if (size.width < 1 || size.height < 1)
        return lk_fail(error, LK_ERROR_INVALID, "%s is %dx%d", name, size.width, size.height);
    if (size.width > limit || size.height > limit)
        return lk_fail(error, LK_ERROR_LIMIT, "%s is %dx%d; the limit is %d a side", name,
                       size.width, size.height, limit);
    return true;
}

static bool check_sizes(const LkHogParams *p, GError **error)
{
    if (!check_size("winSize", p->window, LK_HOG_MAX_WINDOW, error) ||
        !check_size("blockSize", p->block, LK_HOG_MAX_BLOCK, error) ||
        !check_size("blockStride", p->stride, LK_HOG_MAX_BLOCK, error) ||
        !check_size("cellSize", p->cell, LK_HOG_MAX_BLOCK, error))
        return false;
    if (p->block.width % p->cell.width || p->block.height % p->cell.height)
        return lk_fail(error, LK_ERROR_INVALID, "blockSize is not a multiple of cellSize");
    const LkHogSize rest = {p->window.width - p->block.width, p->window.height - p->block.height};
    if (rest.width < 0 || rest.height < 0 || rest.width % p->stride.width ||
        rest.height % p->stride.height)
        return lk_fail(error, LK_ERROR_INVALID,
                       "blocks of %dx%d, %dx%d apart, do not fill a window of %dx%d",
                       p->block.width, p->block.height, p->stride.width, p->stride.height,
                       p->window.width, p->window.height);
    const LkHogSize cells = {p->block.width / p->cell.width, p->block.height / p->cell.height};
    return check_size("a block, in cells,", cells, LK_HOG_MAX_CELLS, error);
}

static bool check_numbers(const LkHogParams *p, GError **error)
{
    if (p->bins < 2 || p->bins > LK_HOG_MAX_BINS)
        return lk_fail(error, p->bins < 2 ? LK_ERROR_INVALID : LK_ERROR_LIMIT,
                       "nbins is %d; it must be from 2 to %d", p->bins, LK_HOG_MAX_BINS);
    if (!(p->sigma >= 0.1))
        return lk_fail(error, LK_ERROR_INVALID, "winSigma must be at least 0.1");
    if (!(p->clip > 0))
        return lk_fail(error, LK_ERROR_INVALID, "L2HysThreshold must be above 0");
    return true;
}

/* Of pixel @i along a side of a block, for cell @index: the Gaussian times the linear share. */
static double pixel_weight(int i, int index, int block, int cell, double sigma)
{
    const double from_centre = i - block / 2.0;
    const double share = 1 - fabs((i + 0.5) / cell - 0.5 - index);
    return exp(-from_centre * from_centre / (2 * sigma * sigma)) * MAX(share, 0);
}

static void set_weights(LkHogFeature *feature)
{
    const LkHogParams *p = &feature->params;
    /* A cell's shares add up to its height at most, so a column of 16-bit votes fits 32 bits. */
    const int unit = 32768 / p->cell.height;
    for (int c = 0; c < feature->cells.height; c++)
        for (int i = 0; i < p->block.height; i++)
            feature->row_weight[c][i] =
                (int)lrint(unit * pixel_weight(i, c, p->block.height, p->cell.height, p->sigma));
    for (int c = 0; c < feature->cells.width; c++)
        for (int i = 0; i < p->block.width; i++)
            feature->column_weight[c][i] =
                (float)(pixel_weight(i, c, p->block.width, p->cell.width, p->sigma) / unit /
                        feature->gain);
}

static bool is_square(LkHogSize size, int side)
{
    return size.width == side && size.height == side;
}

bool lk_hog_feature_init(LkHogFeature *feature, const LkHogParams *params, GError **error)
{
    const LkHogParams p = *params;
    if (!check_sizes(&p, error) || !check_numbers(&p, error))
        return false;
    *feature = (LkHogFeature){
        .params = p,
        .cells = {p.block.width / p.cell.width, p.block.height / p.cell.height},
        .blocks = {(p.window.width - p.block.width) / p.stride.width + 1,
                   (p.window.height - p.block.height) / p.stride.height + 1},
        .standard = is_square(p.block, 16) && is_square(p.stride, 8) && is_square(p.cell, 8) &&
                    p.bins == 9 && !p.is_signed,
        .gain = (float)floor(65535 / (G_SQRT2 * (p.gamma ? sqrt(255) : 255))),
        .right_angle = (float)(p.bins * LK_HOG_BIN) / (p.is_signed ? 4 : 2),
        .clip = (float)MIN(p.clip, 1),
    };
    feature->values = feature->cells.width * feature->cells.height * p.bins;
    feature->pairs = lk_div_up(feature->values, 2);
    feature->length = feature->blocks.width * feature->blocks.height * feature->values;
    if (feature->length > LK_HOG_MAX_LENGTH)
        return lk_fail(error, LK_ERROR_LIMIT, "a window has %d values; the limit is %d",
                       feature->length, LK_HOG_MAX_LENGTH);
    for (int i = 0; i < 4; i++)
        feature->arctan[i] = (float)(arctan_terms[i] * feature->right_angle / G_PI_2);
    set_weights(feature);
    return true;
}
