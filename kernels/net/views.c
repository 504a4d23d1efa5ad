/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/views.h"

#include <math.h>

#include "core/error.h"
#include "image/view.h"

/* The share of a tile that its neighbour also sees. */
#define TILE_OVERLAP 0.2
/* The smallest crop for a network that takes any size, in pixels of its input. */
#define MIN_CROP_SIDE 160
/* Crops come in sizes that grow by these factors. A network is planned once for each size of its
 * input, so one that takes any size gets fewer. */
#define CROP_STEP_FIXED 1.15
#define CROP_STEP_ANY_SIZE 1.6

typedef struct {
    LkRect frame;            /* upright */
    double scale_x, scale_y; /* make its pixels square, and enlarge it by the search's upscale */
    const LkInputShape *shape;
    const LkViewOptions *options;
    GArray *views;
} Planner;

static bool parse_count(char *text, int *count)
{
    gint64 value;
    if (!g_ascii_string_to_signed(g_strstrip(text), 10, 1, LK_MAX_TILES, &value, NULL))
        return false;
    *count = (int)value;
    return true;
}

bool lk_parse_tiles(const char *text, LkViewOptions *options, GError **error)
{
    g_auto(GStrv) counts = g_strsplit_set(text && *text ? text : "1x1", "xX", -1);
    int columns, rows;
    if (g_strv_length(counts) != 2 || !parse_count(counts[0], &columns) ||
        !parse_count(counts[1], &rows))
        return lk_fail(error, LK_ERROR_INVALID,
                       "tiles are COLUMNSxROWS, each from 1 to %d, such as 2x2; not '%s'",
                       LK_MAX_TILES, text);
    options->tile_columns = columns;
    options->tile_rows = rows;
    return true;
}

static int to_pixels(double length)
{
    return (int)CLAMP(round(length), 1, 16.0 * LK_MAX_SIDE);
}

static bool takes_any_size(const Planner *p)
{
    return p->shape->width == 0;
}

/* What brings the longer side of @rect down to max_side. */
static double shrink_for(const Planner *p, LkRect rect)
{
    const double longer = MAX(rect.width * p->scale_x, rect.height * p->scale_y);
    return p->options->max_side ? MIN(1, p->options->max_side / longer) : 1;
}

/* Only a network that takes any size heeds @shrink. */
static void add_view(const Planner *p, LkRect source, double shrink)
{
    const LkInputShape *shape = p->shape;
    const double width = source.width * p->scale_x, height = source.height * p->scale_y;
    const double scale =
        takes_any_size(p) ? shrink : MIN(shape->width / width, shape->height / height);
    LkView view = {
        .source = source,
        .target = {0, 0, to_pixels(width * scale), to_pixels(height * scale)},
    };
    view.width = shape->width ?: (int)lk_round_up(view.target.width, shape->multiple);
    view.height = shape->height ?: (int)lk_round_up(view.target.height, shape->multiple);
    if (shape->fit == LK_FIT_STRETCH) {
        view.target = (LkRect){0, 0, view.width, view.height};
    } else if (shape->fit == LK_FIT_CENTER) {
        view.target.x = (view.width - view.target.width) / 2;
        view.target.y = (view.height - view.target.height) / 2;
    }
    g_array_append_val(p->views, view);
    view.mirrored = true;
    if (p->options->mirror)
        g_array_append_val(p->views, view);
}

static bool meets_a_region(LkRect rect, const GArray *regions)
{
    for (unsigned i = 0; regions && i < regions->len; i++)
        if (!lk_rect_is_empty(lk_rect_intersect(rect, g_array_index(regions, LkRect, i))))
            return true;
    return !regions;
}

static int tile_length(int length, int count)
{
    return MIN(length, (int)ceil(length / (count - (count - 1) * TILE_OVERLAP)));
}

static int tile_start(int length, int count, int index)
{
    return (length - tile_length(length, count)) * index / MAX(count - 1, 1);
}

/* The whole frame is a view too, at the size of a tile, for what is too large for one. */
static void add_tiles(const Planner *p, const GArray *regions)
{
    const int columns = p->options->tile_columns, rows = p->options->tile_rows;
    LkRect tile = {0, 0, tile_length(p->frame.width, columns), tile_length(p->frame.height, rows)};
    const double shrink = shrink_for(p, tile);
    add_view(p, p->frame,
             shrink *
                 MIN((double)tile.width / p->frame.width, (double)tile.height / p->frame.height));
    for (int i = 0; i < columns * rows; i++) {
        tile.x = tile_start(p->frame.width, columns, i % columns);
        tile.y = tile_start(p->frame.height, rows, i / columns);
        if (meets_a_region(tile, regions))
            add_view(p, tile, shrink);
    }
}

/* The size of a crop at this @step of growth. At step 0 the network sees the frame's own pixels. */
static LkRect crop_size(const Planner *p, int step)
{
    const bool any_size = takes_any_size(p);
    const double growth = pow(any_size ? CROP_STEP_ANY_SIZE : CROP_STEP_FIXED, step) /
                          (any_size ? shrink_for(p, p->frame) : 1);
    return (LkRect){
        .width = MIN(to_pixels((p->shape->width ?: MIN_CROP_SIDE) * growth / p->scale_x),
                     p->frame.width),
        .height = MIN(to_pixels((p->shape->height ?: MIN_CROP_SIDE) * growth / p->scale_y),
                      p->frame.height),
    };
}

static bool fits(LkRect rect, LkRect size)
{
    return rect.width <= size.width && rect.height <= size.height;
}

static LkRect size_to_hold(const Planner *p, LkRect rect, int least_step)
{
    LkRect size = crop_size(p, least_step);
    while (!fits(rect, size))
        size = crop_size(p, ++least_step);
    return size;
}

/* Regions that share a crop. */
typedef struct {
    LkRect bounds, size;
} Cluster;

/* Puts each region in the first crop that has room. Returns 0 if that takes too many crops. */
static int cluster_regions(const Planner *p, const GArray *regions, int step, Cluster *clusters)
{
    int n = 0;
    for (unsigned r = 0; r < regions->len; r++) {
        const LkRect region = g_array_index(regions, LkRect, r);
        int i = 0;
        while (i < n && !fits(lk_rect_union(clusters[i].bounds, region), clusters[i].size))
            i++;
        if (i < n)
            clusters[i].bounds = lk_rect_union(clusters[i].bounds, region);
        else if (n < CLAMP(p->options->max_crops, 1, LK_MAX_CROPS))
            clusters[n++] = (Cluster){region, size_to_hold(p, region, step)};
        else
            return 0;
    }
    return n;
}

/* On even pixels where it can be, so that subsampled chroma stays aligned. */
static int center_on(int start, int length, int size, int limit)
{
    const int centered = start + (length - size) / 2;
    const int even = centered - (centered & 1);
    return CLAMP(even + size >= start + length ? even : centered, 0, limit - size);
}

static void add_crops(const Planner *p, const GArray *regions)
{
    Cluster clusters[LK_MAX_CROPS];
    int n = 0;
    for (int step = 0; !n; step++)
        n = cluster_regions(p, regions, step, clusters);

    const double shrink = shrink_for(p, p->frame);
    int64_t area = 0;
    for (int i = 0; i < n; i++)
        area += lk_rect_area(clusters[i].size);
    if (takes_any_size(p) && area >= lk_rect_area(p->frame)) {
        add_view(p, p->frame, shrink);
        return;
    }
    for (int i = 0; i < n; i++) {
        const LkRect bounds = clusters[i].bounds;
        LkRect crop = clusters[i].size;
        crop.x = center_on(bounds.x, bounds.width, crop.width, p->frame.width);
        crop.y = center_on(bounds.y, bounds.height, crop.height, p->frame.height);
        add_view(p, crop, shrink);
    }
}

static int compare_lefts(const void *a, const void *b)
{
    const LkRect *first = a, *second = b;
    return first->x != second->x ? first->x - second->x : lk_rect_compare(first, second);
}

/* From left to right; NULL if the search is not limited to regions. */
static GArray *upright_regions(const LkGeometry *geometry, const LkSearch *search)
{
    if (!search->regions)
        return NULL;
    GArray *regions = g_array_new(FALSE, FALSE, sizeof(LkRect));
    for (int i = 0; i < search->n_regions; i++) {
        const LkRect stored = lk_rect_clip(search->regions[i], geometry->width, geometry->height);
        const LkRect upright = lk_rect_to_upright(stored, geometry);
        if (!lk_rect_is_empty(stored))
            g_array_append_val(regions, upright);
    }
    g_array_sort(regions, compare_lefts);
    return regions;
}

LkPointF lk_square_pixel_stretch(const LkGeometry *geometry)
{
    const double aspect = lk_geometry_upright(geometry).pixel_aspect;
    return (LkPointF){CLAMP(aspect, 1, LK_MAX_STRETCH), CLAMP(1 / aspect, 1, LK_MAX_STRETCH)};
}

void lk_plan_views(const LkGeometry *geometry, const LkSearch *search, const LkInputShape *shape,
                   const LkViewOptions *options, GArray *views)
{
    const LkGeometry upright = lk_geometry_upright(geometry);
    const LkPointF stretch = lk_square_pixel_stretch(geometry);
    const Planner p = {
        .frame = {0, 0, upright.width, upright.height},
        .scale_x = search->upscale * stretch.x,
        .scale_y = search->upscale * stretch.y,
        .shape = shape,
        .options = options,
        .views = views,
    };
    g_autoptr(GArray) regions = upright_regions(geometry, search);
    g_array_set_size(views, 0);
    if (regions && regions->len == 0)
        return;
    if (options->tile_columns * options->tile_rows > 1)
        add_tiles(&p, regions);
    else if (regions)
        add_crops(&p, regions);
    else
        add_view(&p, p.frame, shrink_for(&p, p.frame));
}

LkPointF lk_view_to_frame(const LkView *view, double x, double y)
{
    const double across = (x - view->target.x) / view->target.width;
    const double down = (y - view->target.y) / view->target.height;
    return (LkPointF){
        view->source.x + (view->mirrored ? 1 - across : across) * view->source.width,
        view->source.y + down * view->source.height,
    };
}
