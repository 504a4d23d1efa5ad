/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/text.h"

#include <string.h>

#define LIMITS ((LkTextLimits){.max_bytes = 100, .max_line = 20})
#define BYTES(literal) literal, sizeof(literal) - 1

static void assert_text(const char *bytes, size_t size, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LkText) text = lk_text_new("in", bytes, size, LIMITS, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(text->data, ==, expected);
    g_assert_cmpuint(text->size, ==, strlen(expected));
}

static void assert_refused(const char *bytes, size_t size, LkError code, const char *start)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(lk_text_new("in", bytes, size, LIMITS, &error));
    g_assert_error(error, LK_ERROR, (int)code);
    g_assert_true(g_str_has_prefix(error->message, start));
}

static void test_encodings(void)
{
    assert_text(NULL, 0, "");
    assert_text(BYTES("\xef\xbb\xbfx\r\ny\r\xef\xbb\xbfz\n"), "x\ny\nz\n");
    assert_text(BYTES("\xff\xfe\xe9\0\r\0\n\0\x3d\xd8\x00\xde"), "é\n😀");
    assert_text(BYTES("\xfe\xff\0\xe9\0\n"), "é\n");
    assert_text(BYTES("x\0y\0"), "xy");
    assert_text(BYTES("\0x\0y"), "xy");
    assert_text(BYTES("cut \xc3"), "cut ");
}

static void test_refusals(void)
{
    const char large[101] = {0};
    assert_refused(BYTES("x\ncaf\xe9 noir"), LK_ERROR_INVALID, "in, line 2: this is neither");
    assert_refused(BYTES("xy\n\0z"), LK_ERROR_INVALID, "in, line 2: there is a zero byte");
    assert_refused(BYTES("\xff\xfe\x3d\xd8x\0y\0"), LK_ERROR_INVALID, "in, line 1: this is");
    assert_refused(BYTES("\n\n123456789012345678901"), LK_ERROR_LIMIT, "in, line 3: the line");
    assert_refused(large, sizeof(large), LK_ERROR_LIMIT, "in: it is larger");
}

static void test_files(void)
{
    static const char *const paths[] = {"/no/such/file", "/", "/dev/zero"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(lk_text_load(paths[i], (LkTextLimits){.max_bytes = 1 << 20}, &error));
        g_assert_error(error, LK_ERROR, (i < 2 ? LK_ERROR_IO : LK_ERROR_LIMIT));
        g_assert_true(g_str_has_prefix(error->message, paths[i]));
    }
}

static void test_lines(void)
{
    g_autoptr(LkText) text = lk_text_new("in", BYTES("\n one two \r\n \t\n\tlast"), LIMITS, NULL);
    g_assert_cmpstr(lk_text_next_line(text), ==, "one two");
    g_assert_cmpuint(text->line, ==, 2);
    g_assert_false(text->unterminated);
    g_assert_cmpstr(lk_text_next_line(text), ==, "\tlast");
    g_assert_cmpuint(text->line, ==, 4);
    g_assert_true(text->unterminated);
    g_assert_null(lk_text_next_line(text));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/encodings", test_encodings);
    g_test_add_func("/text/refusals", test_refusals);
    g_test_add_func("/text/files", test_files);
    g_test_add_func("/text/lines", test_lines);
    return g_test_run();
}
