/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where training samples come from: lists, .vec files and views of pictures. */
#include <string.h>

#include "formats/lists.h"
#include "formats/vec.h"
#include "support/fixtures.h"
#include "train/augment.h"
#include "train/render.h"

/* "path[x y w h ignore]...;" for each entry, or the error. */
static char *describe_list(const char *name, const char *content)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LkText) text = lk_text_new(name, content, strlen(content), LK_LIST_LIMITS, NULL);
    g_autoptr(GPtrArray) entries = lk_list_parse(text, lk_list_kind_of_labels(text), &error);
    GString *out = g_string_new(error ? error->message : "");
    for (unsigned i = 0; entries && i < entries->len; i++) {
        const LkListEntry *entry = entries->pdata[i];
        g_string_append(out, entry->path);
        for (unsigned j = 0; entry->labels && j < entry->labels->len; j++) {
            const LkLabel *label = &g_array_index(entry->labels, LkLabel, j);
            g_string_append_printf(out, "[%d %d %d %d %d]", label->rect.x, label->rect.y,
                                   label->rect.width, label->rect.height, label->ignore);
        }
        g_string_append_c(out, ';');
    }
    return g_string_free(out, FALSE);
}

static void test_lists(void)
{
    static const char *const cases[][3] = {
        {"l.csv", "file,x,y,w,h\na b.jpg,1,2,3,4\n", "a b.jpg[1 2 3 4 0];"},
        {"l", "a,1,2,3,4,1\r\n\r\nb,5,6,7,8\r\na,1,1,1,1", "a[1 2 3 4 1][1 1 1 1 0];b[5 6 7 8 0];"},
        {"l.CSV", "\xef\xbb\xbfMy faces;;;;\nW;H;File;X;Y\n3;4,4;a;0,6;2\n;;;;\n", "a[1 2 3 4 0];"},
        {"l.csv", "\"a,\"\"b\"\"\"\t1\t2\t3\t4\n", "a,\"b\"[1 2 3 4 0];"},
        {"l.csv", "a,1,2,3,4\nb,1,2,3\n", "l.csv, line 2: h is missing"},
        {"l.csv", "a,1,2,1e9,4\n", "l.csv, line 1: w is '1e9'"},
        {"l.csv", "a,1,2,0,4\n", "l.csv, line 1: a box of 0x4 pixels is empty"},
        {"l", "my 2 cats.jpg  2 1 2 3 4\t5 6 7 8\n", "my 2 cats.jpg[1 2 3 4 0][5 6 7 8 0];"},
        {"l", "# remark\n\"a b\" 0\nwhole.png\n", "a b;whole.png;"},
        {"l", "a 1 1 2 3 4\nb 2 1 2 3 4\n", "l, line 2: a count of 2 is followed by 4 numbers"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *found = describe_list(cases[i][0], cases[i][1]);
        if (!g_str_has_prefix(found, cases[i][2]))
            g_assert_cmpstr(found, ==, cases[i][2]);
    }
}

static void test_vec(void)
{
    const uint8_t vec[] = {2, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 1, 0, 255, 255, 7, 0};
    g_autoptr(GBytes) samples = lk_vec_parse(vec, sizeof(vec), 2, 1, NULL, NULL);
    g_assert_cmpmem(g_bytes_get_data(samples, NULL), g_bytes_get_size(samples), "\x09\xff\x00\x07",
                    4);
    for (size_t size = 0; size < sizeof(vec); size++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(lk_vec_parse(vec, size, 2, 1, NULL, &error));
        g_assert_error(error, LK_ERROR, LK_ERROR_INVALID);
    }
}

static int64_t random_position(double most)
{
    return (int64_t)(g_test_rand_double_range(-most, most) * LK_RENDER_ONE);
}

static void test_line(const LkBackend *backend)
{
    LkRenderOps ops;
    lk_render_ops_init(&ops, backend->isa);
    for (int i = 0; i < 2000; i++) {
        const int width = g_test_rand_int_range(1, 50), height = g_test_rand_int_range(1, 50);
        const int n = g_test_rand_int_range(1, 60);
        g_autoptr(LkImage) picture = test_image_new(TEST_GRAY8, width, height);
        const LkPosition at = {random_position(2 * width), random_position(2 * height)};
        const LkPosition step = {random_position(1), random_position(1)};
        uint8_t ours[64] = {0}, expected[64] = {0};
        ops.line(ours, n, picture, 0, at, step);
        lk_render_line_c(expected, n, picture, 0, at, step);
        g_assert_cmpmem(ours, sizeof(ours), expected, sizeof(expected));
    }
}

static void assert_view(LkView view, int width, int height, const uint8_t *expected)
{
    uint8_t pixels[] = {0, 40, 80, 120, 100, 140, 180, 220}, seen[8];
    const LkImage picture = lk_image_gray(pixels, 4, 2, 4),
                  out = lk_image_gray(seen, width, height, width);
    lk_view_render(&view, &picture, &out);
    g_assert_cmpmem(seen, width * height, expected, width * height);
}

static void test_views(void)
{
    LkView view = lk_view_of((LkRect){0, 0, 4, 2});
    assert_view(view, 4, 2, (uint8_t[]){0, 40, 80, 120, 100, 140, 180, 220});
    view.smooth = view.mirror = true;
    assert_view(view, 2, 1, (uint8_t[]){150, 70});
    view.invert = true;
    assert_view(view, 2, 1, (uint8_t[]){105, 185});
    assert_view(lk_view_of((LkRect){2, 0, 4, 1}), 4, 1, (uint8_t[]){80, 120, 120, 80});
    view = (LkView){.centre_x = 1, .centre_y = 1, .width = 2, .height = 2, .angle = G_PI / 2};
    assert_view(view, 2, 2, (uint8_t[]){40, 140, 0, 100});
}

static void test_copies_take_turns(void)
{
    LkAugment augment;
    g_assert_true(lk_augment_parse("mirror, invert", &augment, NULL));
    const LkRandom random = {g_test_rand_int()};
    unsigned seen = 0;
    for (int copy = 0; copy < lk_augment_variety(&augment); copy++) {
        const LkView view = lk_view_vary(lk_view_of((LkRect){0, 0, 4, 2}), &augment, random, copy);
        seen += 1 << (view.mirror + 2 * view.invert);
    }
    g_assert_cmpuint(seen, ==, 15);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/samples/lists", test_lists);
    g_test_add_func("/samples/vec", test_vec);
    test_add_simd("/samples/line", test_line);
    g_test_add_func("/samples/views", test_views);
    g_test_add_func("/samples/copies", test_copies_take_turns);
    return g_test_run();
}
