/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "train/augment.h"

#include <math.h>
#include <string.h>

#include "core/error.h"

#define ONE 65536 /* positions and gains have 16 bits of fraction */
#define MAX_TAPS 16

static bool parse_item(char *item, LkAugment *augment, GError **error)
{
    const struct {
        const char *name;
        double *amount, usual, most;
    } kinds[] = {
        {"shift", &augment->shift, 0.03, 0.5},
        {"scale", &augment->scale, 0.05, 0.5},
        {"tilt", &augment->tilt, 10, 180},
        {"light", &augment->light, 0.3, 1},
    };
    augment->mirror |= !strcmp(item, "mirror");
    augment->invert |= !strcmp(item, "invert");
    if (g_strv_contains((const char *[]){"mirror", "invert", "none", "", NULL}, item))
        return true;

    char *value = strchr(item, '='), *end = NULL;
    if (value)
        *value++ = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (strcmp(item, kinds[i].name))
            continue;
        const double amount = value ? g_ascii_strtod(value, &end) : kinds[i].usual;
        if (value && (end == value || *end || !(amount >= 0 && amount <= kinds[i].most)))
            return lk_fail(error, LK_ERROR_INVALID, "%s takes an amount from 0 to %g, not '%s'",
                           item, kinds[i].most, value);
        *kinds[i].amount = amount;
        return true;
    }
    return lk_fail(error, LK_ERROR_INVALID,
                   "'%s' is none of mirror, invert, shift[=N], scale[=N], tilt[=N] and light[=N]",
                   item);
}

bool lk_augment_parse(const char *text, LkAugment *augment, GError **error)
{
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    *augment = (LkAugment){0};
    for (char **item = items; *item; item++)
        if (!parse_item(g_strstrip(*item), augment, error))
            return false;
    return true;
}

int lk_augment_variety(const LkAugment *augment)
{
    if (augment->shift > 0 || augment->scale > 0 || augment->tilt > 0 || augment->light > 0)
        return G_MAXINT;
    return 1 << (augment->mirror + augment->invert);
}

LkView lk_view_of(LkRect rect)
{
    return (LkView){
        .centre_x = rect.x + rect.width / 2.0,
        .centre_y = rect.y + rect.height / 2.0,
        .width = rect.width,
        .height = rect.height,
    };
}

static double either_way(LkRandom *random, double most)
{
    return lk_random_between(random, -most, most);
}

LkView lk_view_vary(LkView view, const LkAugment *augment, LkRandom random, unsigned copy)
{
    const unsigned turn = lk_random_below(&random, 4) + copy;
    view.mirror ^= augment->mirror && turn & 1;
    view.invert ^= augment->invert && turn >> augment->mirror & 1;

    random = lk_random_fork(random, copy);
    view.centre_x += view.width * either_way(&random, augment->shift);
    view.centre_y += view.height * either_way(&random, augment->shift);
    const double scale = 1 + either_way(&random, augment->scale);
    view.width *= scale * (1 + either_way(&random, augment->scale / 2));
    view.height *= scale * (1 + either_way(&random, augment->scale / 2));
    view.angle += either_way(&random, augment->tilt) * G_PI / 180;
    view.log_gamma += either_way(&random, augment->light);
    view.slope_x += either_way(&random, augment->light);
    view.slope_y += either_way(&random, augment->light / 2);
    return view;
}

typedef struct {
    int64_t x, y;
} Position;

/* Where the pixels of the result lie in the picture, whose pixel 0 is now centred on 0. */
typedef struct {
    Position first, across, down;
    int taps_x, taps_y; /* points averaged for a pixel */
} Grid;

static Grid grid_of(const LkView *view, int width, int height)
{
    Grid grid = {.taps_x = 1, .taps_y = 1};
    if (view->smooth) {
        grid.taps_x = CLAMP((int)(view->width / width + 0.5), 1, MAX_TAPS);
        grid.taps_y = CLAMP((int)(view->height / height + 0.5), 1, MAX_TAPS);
    }
    width *= grid.taps_x;
    height *= grid.taps_y;
    const double step_x = (view->mirror ? -ONE : ONE) * view->width / width;
    const double step_y = ONE * view->height / height;
    const double c = cos(view->angle), s = sin(view->angle);
    grid.across = (Position){llround(step_x * c), llround(step_x * s)};
    grid.down = (Position){llround(-step_y * s), llround(step_y * c)};
    grid.first.x = llround((view->centre_x - 0.5) * ONE) -
                   (grid.across.x * (width - 1) + grid.down.x * (height - 1)) / 2;
    grid.first.y = llround((view->centre_y - 0.5) * ONE) -
                   (grid.across.y * (width - 1) + grid.down.y * (height - 1)) / 2;
    return grid;
}

static inline int reflect(int64_t at, int size)
{
    while (at < 0 || at >= size)
        at = at < 0 ? -1 - at : 2 * size - 1 - at;
    return (int)at;
}

/* With 16 bits of fraction. */
LK_ALWAYS_INLINE unsigned interpolate(LkChannel in, int width, int height, Position at)
{
    const int64_t x = at.x >> 16, y = at.y >> 16;
    const int fx = at.x >> 8 & 255, fy = at.y >> 8 & 255;
    const bool inside = x >= 0 && y >= 0 && x < width - 1 && y < height - 1;
    const ptrdiff_t left = (inside ? x : reflect(x, width)) * in.step;
    const ptrdiff_t right = (inside ? x + 1 : reflect(x + 1, width)) * in.step;
    const uint8_t *upper = in.data + (inside ? y : reflect(y, height)) * in.stride;
    const uint8_t *lower = in.data + (inside ? y + 1 : reflect(y + 1, height)) * in.stride;
    const int above = upper[left] * 256 + (upper[right] - upper[left]) * fx;
    const int below = lower[left] * 256 + (lower[right] - lower[left]) * fx;
    return above * 256 + (below - above) * fy;
}

static inline Position grid_at(const Grid *grid, int x, int y)
{
    return (Position){grid->first.x + x * grid->across.x + y * grid->down.x,
                      grid->first.y + x * grid->across.y + y * grid->down.y};
}

static void resample(Grid grid, const LkImage *picture, const LkImage *out, int channel)
{
    const LkChannel in = picture->channel[channel], to = out->channel[channel];
    const int width = picture->width, height = picture->height, n = out->width;
    const int taps = grid.taps_x * grid.taps_y;
    for (int y = 0; y < out->height; y++) {
        uint8_t *row = to.data + y * to.stride;
        for (int x = 0; taps == 1 && x < n; x++)
            row[x * to.step] =
                (interpolate(in, width, height, grid_at(&grid, x, y)) + ONE / 2) >> 16;
        for (int x = 0; taps > 1 && x < n; x++) {
            unsigned sum = taps * ONE / 2;
            for (int j = y * grid.taps_y; j < (y + 1) * grid.taps_y; j++)
                for (int i = x * grid.taps_x; i < (x + 1) * grid.taps_x; i++)
                    sum += interpolate(in, width, height, grid_at(&grid, i, j));
            row[x * to.step] = sum / taps >> 16;
        }
    }
}

/* The gain is at most 1, so that highlights keep their detail. */
static void relight(const LkView *view, const LkImage *out, int channel)
{
    const float gamma = (float)exp(view->log_gamma);
    uint8_t curve[256];
    for (int i = 0; i < 256; i++)
        curve[view->invert ? 255 - i : i] = (uint8_t)(255 * powf(i / 255.0f, gamma) + 0.5f);

    const double unit = ONE / (1 + fabs(view->slope_x) + fabs(view->slope_y));
    const int across = (int)(2 * unit * view->slope_x / out->width), n = out->width;
    const LkChannel to = out->channel[channel];
    for (int y = 0; y < out->height; y++) {
        uint8_t *row = to.data + y * to.stride;
        const int gain =
            (int)(unit * (1 - view->slope_x + view->slope_y * (2.0 * y / out->height - 1)));
        for (int x = 0; x < n; x++)
            row[x * to.step] =
                (curve[row[x * to.step]] * MAX(gain + x * across, 0) + ONE / 2) >> 16;
    }
}

void lk_view_render(const LkView *view, const LkImage *picture, const LkImage *out)
{
    const Grid grid = grid_of(view, out->width, out->height);
    for (int c = 0; c < lk_image_channels(out); c++) {
        resample(grid, picture, out, c);
        if (view->invert || view->log_gamma != 0 || view->slope_x != 0 || view->slope_y != 0)
            relight(view, out, c);
    }
}
