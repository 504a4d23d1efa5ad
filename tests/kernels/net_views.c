/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The views of a frame and their merging, with a detector that sees whatever is in a view. */
#include "net/seams.h"

static const LkInputShape fixed_size = {352, 352, 32, LK_FIT_STRETCH};
static const LkInputShape any_size = {0, 0, 32, LK_FIT_TOP_LEFT};
static const LkGeometry full_hd = {1920, 1080, 1, LK_ORIENTATION_UPRIGHT};

static GArray *plan(LkGeometry geometry, LkSearch search, LkInputShape shape, LkViewOptions options)
{
    GArray *views = g_array_new(FALSE, FALSE, sizeof(LkView));
    search.upscale = search.upscale ?: 1;
    options.tile_columns = options.tile_columns ?: 1;
    options.tile_rows = options.tile_rows ?: 1;
    lk_plan_views(&geometry, &search, &shape, &options, views);
    return views;
}

static const LkView *view_at(const GArray *views, unsigned index)
{
    return &g_array_index(views, LkView, index);
}

static void assert_rect(LkRect rect, LkRect expected)
{
    g_assert_cmpmem(&rect, sizeof(rect), &expected, sizeof(expected));
}

static void check_whole(LkGeometry geometry, double upscale, int max_side, LkRect target)
{
    g_autoptr(GArray) views = plan(geometry, (LkSearch){.upscale = upscale}, any_size,
                                   (LkViewOptions){.max_side = max_side});
    g_assert_cmpuint(views->len, ==, 1);
    assert_rect(view_at(views, 0)->target, target);
    g_assert_cmpint(view_at(views, 0)->width, ==, lk_round_up(target.width, 32));
    g_assert_cmpint(view_at(views, 0)->height, ==, lk_round_up(target.height, 32));
}

static void test_any_size(void)
{
    check_whole(full_hd, 1, 0, (LkRect){0, 0, 1920, 1080});
    check_whole(full_hd, 1, 640, (LkRect){0, 0, 640, 360});
    check_whole(full_hd, 1, 4000, (LkRect){0, 0, 1920, 1080});
    check_whole((LkGeometry){160, 120, 1, 0}, 4, 480, (LkRect){0, 0, 480, 360});
    check_whole((LkGeometry){320, 480, 2, 0}, 1, 0, (LkRect){0, 0, 640, 480});
    check_whole((LkGeometry){320, 480, 2, LK_ORIENTATION_ROTATE_90}, 1, 0,
                (LkRect){0, 0, 480, 640});
    check_whole((LkGeometry){30000, 1, 1, 0}, 1, 100, (LkRect){0, 0, 100, 1});
}

static LkRect random_rect(int most)
{
    const int width = g_test_rand_int_range(12, most), height = g_test_rand_int_range(12, most);
    return (LkRect){g_test_rand_int_range(0, full_hd.width - width),
                    g_test_rand_int_range(0, full_hd.height - height), width, height};
}

static bool some_view_holds(const GArray *views, LkRect rect)
{
    for (unsigned i = 0; i < views->len; i++)
        if (lk_rect_contains(view_at(views, i)->source, rect))
            return true;
    return false;
}

static void test_crops_hold_their_regions(void)
{
    for (int round = 0; round < 500; round++) {
        LkRect regions[30];
        const LkSearch search = {.regions = regions, .n_regions = round % 30};
        for (int i = 0; i < search.n_regions; i++)
            regions[i] = random_rect(round % 7 ? 150 : 1000);
        const LkViewOptions options = {.max_crops = g_test_rand_int_range(1, 9)};
        g_autoptr(GArray) views = plan(full_hd, search, round % 2 ? any_size : fixed_size, options);
        g_assert_cmpint(views->len, <=, MIN(options.max_crops, search.n_regions));
        for (int i = 0; i < search.n_regions; i++)
            g_assert_true(some_view_holds(views, regions[i]));
        for (unsigned i = 0; i < views->len; i++)
            g_assert_true(lk_rect_contains((LkRect){0, 0, 1920, 1080}, view_at(views, i)->source));
    }
}

static void test_near_regions_share_a_crop_at_full_detail(void)
{
    const LkRect regions[] = {{100, 100, 40, 90}, {1500, 900, 40, 90}, {300, 200, 40, 90}};
    g_autoptr(GArray) views = plan(full_hd, (LkSearch){.regions = regions, .n_regions = 3},
                                   fixed_size, (LkViewOptions){.max_crops = 4});
    g_assert_cmpuint(views->len, ==, 2);
    assert_rect(view_at(views, 0)->source, (LkRect){44, 18, 352, 352});
    assert_rect(view_at(views, 1)->source, (LkRect){1344, 728, 352, 352});
}

/* What the views from @first on see of @objects, merged. */
static GArray *see(const GArray *views, unsigned first, const LkRect *objects, int count)
{
    GArray *boxes = lk_boxes_new();
    for (unsigned id = first; id < views->len; id++) {
        for (int i = 0; i < count; i++) {
            const LkBox box = {.rect = lk_rect_intersect(objects[i], view_at(views, id)->source),
                               .id = id,
                               .confidence = g_test_rand_double()};
            if (MIN(box.rect.width, box.rect.height) >= 4)
                g_array_append_val(boxes, box);
        }
    }
    lk_merge_views(boxes, views, full_hd);
    return boxes;
}

static void test_no_doubles_on_seams(void)
{
    for (int round = 0; round < 3000; round++) {
        const LkViewOptions options = {.tile_columns = 2 + round % 3,
                                       .tile_rows = 1 + round / 3 % 3,
                                       .mirror = round % 5 == 0};
        g_autoptr(GArray) views = plan(full_hd, (LkSearch){0}, fixed_size, options);
        const LkRect object = random_rect(round % 2 ? 100 : 900);
        const bool whole_view_sees_it = round % 4 < 2;
        g_autoptr(GArray) boxes =
            see(views, whole_view_sees_it ? 0 : 1 + options.mirror, &object, 1);
        g_assert_cmpuint(boxes->len, ==, 1);
        assert_rect(lk_box_at(boxes, 0)->rect, object);
    }
}

static void test_neighbours_stay_apart(void)
{
    g_autoptr(GArray) views =
        plan(full_hd, (LkSearch){0}, fixed_size, (LkViewOptions){.tile_columns = 2});
    for (int x = 700; x < 1200; x += 7) {
        const LkRect adult_and_child[] = {{x, 300, 100, 300}, {x + 40, 420, 60, 170}};
        g_autoptr(GArray) boxes = see(views, 0, adult_and_child, 2);
        g_assert_cmpuint(boxes->len, ==, 2);
    }
}

static void test_parse_tiles(void)
{
    static const char *const wrong[] = {"2", "0x2", "2x9", "2x2x2", "x", "2.5x2", "-1x1"};
    LkViewOptions options;
    g_assert_true(lk_parse_tiles(" 3 X 2", &options, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(lk_parse_tiles(wrong[i], &options, NULL));
    g_assert_true(options.tile_columns == 3 && options.tile_rows == 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net-views/any-size", test_any_size);
    g_test_add_func("/net-views/crops-hold-their-regions", test_crops_hold_their_regions);
    g_test_add_func("/net-views/shared-crop", test_near_regions_share_a_crop_at_full_detail);
    g_test_add_func("/net-views/no-doubles-on-seams", test_no_doubles_on_seams);
    g_test_add_func("/net-views/neighbours-stay-apart", test_neighbours_stay_apart);
    g_test_add_func("/net-views/parse-tiles", test_parse_tiles);
    return g_test_run();
}
