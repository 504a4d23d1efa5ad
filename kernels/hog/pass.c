/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/pass.h"

/* The windows of a pass along one axis. */
typedef struct {
    int origin, count, step;
} Run;

/* One axis of a level. Windows start at -@padding and are @stride apart. */
typedef struct {
    int stride, block_stride, padding;
    int least, most; /* the range in which a window may start */
} Axis;

static int gcd(int a, int b)
{
    while (b) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static Axis make_axis(const LkHogPlan *plan, int block_stride, int room)
{
    const int padding = (int)lk_round_up(plan->padding, gcd(plan->stride, block_stride));
    return (Axis){plan->stride, block_stride, padding, -padding, room + padding};
}

/* Leaves out windows whose body, from @offset for @length, is well outside @start to @end. */
static void limit_axis(Axis *axis, double scale, int offset, int length, int start, int end,
                       int size)
{
    const double slack = 1 + 2 / scale;
    if (start > 0)
        axis->least = MAX(axis->least, (int)floor(start / scale - offset - slack));
    if (end < size)
        axis->most = MIN(axis->most, (int)ceil(end / scale - offset - length + slack));
}

static int count_phases(const Axis *axis)
{
    return axis->block_stride / gcd(axis->stride, axis->block_stride);
}

static Run find_run(const Axis *axis, int phase)
{
    const int skipped = lk_div_up(axis->least + axis->padding, axis->stride);
    const int origin = (skipped + phase) * axis->stride - axis->padding;
    const int pitch = axis->stride * count_phases(axis);
    return (Run){origin, origin > axis->most ? 0 : (axis->most - origin) / pitch + 1,
                 pitch / axis->block_stride};
}

static LkHogSize level_size(int width, int height, double scale)
{
    return (LkHogSize){(int)lrint(width / scale), (int)lrint(height / scale)};
}

static LkHogPass make_pass(const LkHogFeature *feature, double scale, LkHogSize level, Run x, Run y)
{
    return (LkHogPass){
        .scale = scale,
        .level = level,
        .x = x.origin,
        .y = y.origin,
        .windows = {x.count, y.count},
        .step = {x.step, y.step},
        .blocks = {(x.count - 1) * x.step + feature->blocks.width,
                   (y.count - 1) * y.step + feature->blocks.height},
    };
}

/* The bounds of the regions that are large enough for a body at this scale. */
static LkRect bounds_of_regions(const LkHogPlan *plan, double scale)
{
    const LkRect picture = {0, 0, plan->width, plan->height};
    const LkRect body = lk_hog_place(plan->body, scale, 0, 0);
    if (!plan->search->regions)
        return picture;
    LkRect area = {0};
    for (int i = 0; i < plan->search->n_regions; i++) {
        const LkRect r = lk_rect_intersect(plan->search->regions[i], picture);
        const bool wide = r.width >= body.width || r.x == 0 || r.x + r.width == picture.width;
        const bool tall = r.height >= body.height || r.y == 0 || r.y + r.height == picture.height;
        if (wide && tall && !lk_rect_is_empty(r))
            area = lk_rect_is_empty(area) ? r : lk_rect_union(area, r);
    }
    return area;
}

static void add_level(const LkHogPlan *plan, double scale, LkHogSize level, GArray *passes)
{
    const LkHogParams *p = &plan->feature->params;
    const LkRect area = bounds_of_regions(plan, scale), body = plan->body;
    if (lk_rect_is_empty(area))
        return;
    Axis x = make_axis(plan, p->stride.width, level.width - p->window.width);
    Axis y = make_axis(plan, p->stride.height, level.height - p->window.height);
    limit_axis(&x, scale, body.x, body.width, area.x, area.x + area.width, plan->width);
    limit_axis(&y, scale, body.y, body.height, area.y, area.y + area.height, plan->height);
    for (int i = 0; i < count_phases(&y); i++)
        for (int j = 0; j < count_phases(&x); j++) {
            const LkHogPass pass =
                make_pass(plan->feature, scale, level, find_run(&x, j), find_run(&y, i));
            if (pass.windows.width && pass.windows.height)
                g_array_append_val(passes, pass);
        }
}

static bool exceeds(LkRect box, int width, int height)
{
    return (width && box.width > width) || (height && box.height > height);
}

bool lk_hog_plan_passes(const LkHogPlan *plan, GArray *passes, GError **error)
{
    const LkSearch *search = plan->search;
    const LkHogSize window = plan->feature->params.window;
    double scale = 1 / search->upscale;
    LkHogSize level = level_size(plan->width, plan->height, scale);
    if (level.width < window.width || level.height < window.height)
        return true;

    while (level.width >= plan->reported.width && level.height >= plan->reported.height) {
        const LkRect box = lk_hog_place(plan->reported, scale, 0, 0);
        if (exceeds(box, search->max_width, search->max_height))
            break;
        if (box.width >= search->min_width && box.height >= search->min_height) {
            if (!lk_image_check_size(level.width, level.height, error)) {
                g_prefix_error(error, "enlarged by `upscale`, ");
                return false;
            }
            add_level(plan, scale, level, passes);
        }
        scale *= search->scale_factor;
        level = level_size(plan->width, plan->height, scale);
    }
    return true;
}

LkHogPass lk_hog_pass_of_window(const LkHogFeature *feature, int width, int height,
                                const LkHogWindow *window)
{
    return make_pass(feature, window->scale, level_size(width, height, window->scale),
                     (Run){window->x, 1, 1}, (Run){window->y, 1, 1});
}

LkHogBatch lk_hog_batch(const LkHogFeature *feature, LkHogPass *passes, int n_passes, size_t budget)
{
    LkHogBatch batch = {0};
    for (; batch.n_passes < n_passes; batch.n_passes++) {
        LkHogPass *pass = &passes[batch.n_passes];
        const size_t words = lk_hog_grid_words(feature, pass->blocks);
        if (batch.n_passes && (batch.n_words + words) * sizeof(uint32_t) > budget)
            break;
        pass->first_word = batch.n_words;
        pass->first_window = batch.n_windows;
        batch.n_words += words;
        batch.n_windows += (size_t)pass->windows.width * pass->windows.height;
    }
    return batch;
}
