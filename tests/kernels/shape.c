/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/shape.h"

#include <string.h>

#include "core/error.h"

static void test_reads_lines(void)
{
    g_autoptr(GPtrArray) lines = lk_shapes_parse(
        " door:0.5,0,0.5,1 ;;\r\n côté nord : 0, .7 ,1,7e-1\r\n", LK_SHAPE_LINE, NULL);
    g_assert_cmpuint(lines->len, ==, 2);
    g_assert_cmpstr(lk_shape_at(lines, 0)->name, ==, "door");
    const LkShape *side = lk_shapes_find(lines, "côté nord");
    g_assert_cmpint(side->n_points, ==, 2);
    g_assert_cmpfloat(side->points[0].y, ==, 0.7);
    g_assert_cmpfloat(side->points[1].x, ==, 1);
}

static void test_regions_need_no_name(void)
{
    g_autoptr(GPtrArray) none = lk_shapes_parse(NULL, LK_SHAPE_REGION, NULL);
    g_autoptr(GPtrArray) regions =
        lk_shapes_parse("0,0,1,0,1,1;0,0,1,1,0,1;clock:0,0,0.2,0,0,0.2", LK_SHAPE_REGION, NULL);
    g_assert_cmpuint(none->len, ==, 0);
    g_assert_cmpuint(regions->len, ==, 3);
}

static void test_errors_name_the_place(void)
{
    static const struct {
        LkShapeKind kind;
        const char *text, *message;
    } cases[] = {
        {LK_SHAPE_LINE, "a:0,0,1,1;0,0,1,1", "line 2: it has no name"},
        {LK_SHAPE_LINE, "a:0,0,1,1;a:0,1,1,0", "line 'a': its name is used twice"},
        {LK_SHAPE_LINE, "a:0,0,1", "line 'a': it needs 4 numbers, x1,y1,x2,y2, and has 3"},
        {LK_SHAPE_LINE, "a:", "and has 0"},
        {LK_SHAPE_LINE, "a:0,0,1,1,", "value 5 is empty"},
        {LK_SHAPE_LINE, "a:0,0.5x,1,1", "value 2, '0.5x', is not a number"},
        {LK_SHAPE_LINE, "a:0,nan,1,1", "value 2, 'nan', is not a number"},
        {LK_SHAPE_LINE, "a:320,0,320,480", "value 1, '320', is not a fraction"},
        {LK_SHAPE_LINE, "a:0.5,0.5,0.5,0.5", "the same point"},
        {LK_SHAPE_LINE, "\xff:0,0,1,1", "not UTF-8"},
        {LK_SHAPE_ZONE, "q:0,0,1,1", "zone 'q': it needs an x and a y for each of 3"},
        {LK_SHAPE_ZONE, "q:0,0,1,1,1,0,1", "has 7 numbers"},
        {LK_SHAPE_REGION, "0,0,0.3,0.3,1,1", "polygon 1: it has no area"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(lk_shapes_parse(cases[i].text, cases[i].kind, &error));
        g_assert_error(error, LK_ERROR, LK_ERROR_INVALID);
        if (!strstr(error->message, cases[i].message))
            g_assert_cmpstr(error->message, ==, cases[i].message);
    }
}

static void test_limits(void)
{
    const char *const pieces[] = {"0,0,1,0,1,1;", "0,0,1,0,1,1,"};
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
        g_autoptr(GString) text = g_string_new("");
        g_autoptr(GError) error = NULL;
        for (int repeat = 0; repeat < LK_MAX_SHAPE_POINTS; repeat++)
            g_string_append(text, pieces[i]);
        g_assert_null(lk_shapes_parse(text->str, LK_SHAPE_REGION, &error));
        g_assert_error(error, LK_ERROR, LK_ERROR_LIMIT);
    }
}

static void test_contains(void)
{
    g_autoptr(GPtrArray) shapes =
        lk_shapes_parse("ell:0,0,0.5,0,0.5,0.5,1,0.5,1,1,0,1", LK_SHAPE_ZONE, NULL);
    g_assert_true(lk_polygons_contain(shapes, (LkPointF){0.25, 0.5}));
    g_assert_true(lk_polygons_contain(shapes, (LkPointF){0.9, 0.9}));
    g_assert_false(lk_polygons_contain(shapes, (LkPointF){0.75, 0.25}));

    g_autoptr(GPtrArray) halves = lk_shapes_parse("0,0,1,0,1,1;0,0,1,1,0,1", LK_SHAPE_REGION, NULL);
    for (int i = 0; i < 100; i++) {
        const LkPointF shared = {i / 100.0, i / 100.0};
        g_assert_cmpint(lk_polygon_contains(lk_shape_at(halves, 0), shared), !=,
                        lk_polygon_contains(lk_shape_at(halves, 1), shared));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shape/reads-lines", test_reads_lines);
    g_test_add_func("/shape/regions-need-no-name", test_regions_need_no_name);
    g_test_add_func("/shape/errors-name-the-place", test_errors_name_the_place);
    g_test_add_func("/shape/limits", test_limits);
    g_test_add_func("/shape/contains", test_contains);
    return g_test_run();
}
