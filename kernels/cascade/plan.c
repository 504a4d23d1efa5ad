/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/plan.h"

#include "core/error.h"

#define LEAST_SCALE_FACTOR 1.001

typedef struct {
    LkPlan *plan;
    const LkCascade *cascade;
    const LkSearch *search;
    int width, height;
    int stripes; /* set by the first level */
} Planner;

void lk_plan_init(LkPlan *plan)
{
    plan->levels = g_array_new(FALSE, FALSE, sizeof(LkLevel));
    plan->ranges = g_array_new(FALSE, FALSE, sizeof(LkRect));
}

void lk_plan_clear(LkPlan *plan)
{
    g_array_unref(plan->levels);
    g_array_unref(plan->ranges);
}

/* The first of @count columns or rows that starts at @position or beyond. */
static int first_from(const LkLevel *level, int count, int position)
{
    int index = (int)CLAMP((float)position / level->scale / (float)level->step - 9, 0, count);
    while (index < count && lk_level_position(level, index) < position)
        index++;
    return index;
}

static LkRect windows_inside(const LkLevel *level, LkRect region)
{
    const int left = first_from(level, level->columns, region.x);
    const int top = first_from(level, level->rows, region.y);
    const int right =
        first_from(level, level->columns, region.x + region.width - level->window_width + 1);
    const int bottom =
        first_from(level, level->rows, region.y + region.height - level->window_height + 1);
    return (LkRect){left, top, right - left, bottom - top};
}

static LkLevel sized_level(const Planner *planner, double factor)
{
    const float scale = (float)factor;
    return (LkLevel){
        .scale = scale,
        .width = (int)lrintf((float)planner->width / scale),
        .height = (int)lrintf((float)planner->height / scale),
        .window_width = (int)lrintf((float)planner->cascade->width * scale),
        .window_height = (int)lrintf((float)planner->cascade->height * scale),
        .step = scale * (float)planner->search->upscale >= 2 ? 1 : 2,
    };
}

static void add_level(Planner *planner, LkLevel level)
{
    const LkSearch *search = planner->search;
    const int across = MAX(level.width - planner->cascade->width + 1, 0);
    const int down = MAX(level.height - planner->cascade->height + 1, 0);

    /* OpenCV shares the rows among stripes with a division that can leave the last one out. */
    if (!planner->stripes)
        planner->stripes = MAX(lk_div_up(across, 32), 1);
    const int stripe_rows = MAX(lk_div_up(down / level.step, planner->stripes), 1);
    level.columns = lk_div_up(across, level.step);
    level.rows = MIN(lk_div_up(down, level.step), stripe_rows * planner->stripes);

    level.first_range = (int)planner->plan->ranges->len;
    for (int i = 0; i < (search->regions ? search->n_regions : 1); i++) {
        const LkRect range = search->regions ? windows_inside(&level, search->regions[i])
                                             : (LkRect){0, 0, level.columns, level.rows};
        if (lk_rect_is_empty(range))
            continue;
        g_array_append_val(planner->plan->ranges, range);
        level.n_ranges++;
    }
    if (level.n_ranges)
        g_array_append_val(planner->plan->levels, level);
}

static bool is_too_large(const LkSearch *search, int width, int height)
{
    return (search->max_width && width > search->max_width) ||
           (search->max_height && height > search->max_height);
}

bool lk_plan_make(LkPlan *plan, const LkCascade *cascade, int width, int height,
                  const LkSearch *search, GError **error)
{
    Planner planner = {plan, cascade, search, width, height, 0};
    g_array_set_size(plan->levels, 0);
    g_array_set_size(plan->ranges, 0);
    if (!(search->scale_factor >= LEAST_SCALE_FACTOR && search->upscale >= 1))
        return lk_fail(error, LK_ERROR_INVALID, "the scale factor is below %g or upscale below 1",
                       LEAST_SCALE_FACTOR);
    if (!lk_image_check_size((int)(width * search->upscale), (int)(height * search->upscale),
                             error))
        return false;

    LkLevel nearest = {0};
    double nearest_distance = INFINITY;
    bool any = false;
    for (double factor = 1 / search->upscale;
         rint(cascade->width * factor) <= width && rint(cascade->height * factor) <= height;
         factor *= search->scale_factor) {
        const LkLevel level = sized_level(&planner, factor);
        const double dx = level.window_width - search->min_width;
        const double dy = level.window_height - search->min_height;
        const bool too_large = is_too_large(search, level.window_width, level.window_height);
        if (too_large && !nearest.step)
            return true;
        if (dx * dx + dy * dy < nearest_distance) {
            nearest_distance = dx * dx + dy * dy;
            nearest = level;
        }
        if (dx >= 0 && dy >= 0 && !too_large) {
            add_level(&planner, level);
            any = true;
        }
    }
    /* Limits that fall between two levels get the one nearest the minimum. */
    if (!any && nearest.step && !is_too_large(search, search->min_width, search->min_height))
        add_level(&planner, nearest);
    return true;
}
