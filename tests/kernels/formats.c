/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The pieces that all file formats share: JSON, CSV cells and key files. */
#include <string.h>

#include "formats/csv_cell.h"
#include "formats/json_writer.h"
#include "formats/key_file.h"

static void test_json_round_trip(void)
{
    const char *text = "{\"a\":[1,2.50,null,true],\n\"b\":{\"c\":\"é\\n\\\"\"}}";
    g_autoptr(LkJson) json = lk_json_parse("in", text, strlen(text), NULL);
    const LkJson *b = lk_json_get(json, "b", LK_JSON_OBJECT);
    g_assert_cmpuint(b->line, ==, 2);
    g_assert_cmpstr(lk_json_get_string(b, "c"), ==, "é\n\"");
    g_assert_cmpfloat(lk_json_get_number(b, "c", 7), ==, 7);

    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(LkJsonWriter) writer = lk_json_writer_new(out);
    lk_json_begin_array(writer, NULL);
    lk_json_add_tree(writer, NULL, json);
    lk_json_add_decimal(writer, NULL, -2, 3);
    lk_json_add_decimal(writer, NULL, 0.0125, 3);
    lk_json_add_string(writer, NULL, "\xff");
    lk_json_end_array(writer);
    g_assert_cmpstr(
        out->str, ==,
        "[{\"a\":[1,2.50,null,true],\"b\":{\"c\":\"é\\n\\\"\"}},-2.0,0.013,\"\uFFFD\"]");
}

static void test_json_errors(void)
{
    static const char *const cases[][2] = {
        {"{\n\n\"a\" 1}", "in, line 3: this is not one valid JSON"},
        {"[1,\n2", "in, line 2: the JSON object does not end"},
        {"{} {}", "in, line 1: this is not one valid JSON"},
        {"[[[[[[[[[[[[[[[[[", "in, line 1: the JSON is nested"},
        {"", "in, line 1: the JSON object does not end"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(lk_json_parse("in", cases[i][0], strlen(cases[i][0]), &error));
        g_assert_true(g_str_has_prefix(error->message, cases[i][1]));
    }
}

static void test_csv_cells(void)
{
    static const char *const cases[][2] = {
        {"plain", "plain"}, {"=2+2", "'=2+2"}, {"a\"b", "\"a\"\"b\""}, {"\t@x", "\"' @x\""}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) out = g_string_new(NULL);
        lk_csv_append_text(out, cases[i][0]);
        g_assert_cmpstr(out->str, ==, cases[i][1]);
    }
}

static bool note_key(const char *group, const char *key, const char *value, void *out,
                     GError **error)
{
    if (key)
        g_string_append_printf(out, "%s/%s=%s|", group, key, value);
    return true;
}

static void test_key_file(void)
{
    const char *typed = "; top\n[ lines ] # here\ndoor = \"0.5,0,0.5,1\"  # front\na=1 ;2 ; back\n"
                        "b='x # y'\nc=p#q\nd= # none\ne=\"open\n";
    g_autoptr(LkText) text =
        lk_text_new("in", typed, strlen(typed), (LkTextLimits){.max_bytes = 1000}, NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(lk_key_file_read(text, note_key, out, &error));
    g_assert_cmpstr(out->str, ==,
                    "lines/door=0.5,0,0.5,1|lines/a=1 ;2|lines/b=x # y|lines/c=p#q|lines/d=|");
    g_assert_true(g_str_has_prefix(error->message, "in, line 8: the value's quote"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/round-trip", test_json_round_trip);
    g_test_add_func("/json/errors", test_json_errors);
    g_test_add_func("/csv/cells", test_csv_cells);
    g_test_add_func("/key-file/typed", test_key_file);
    return g_test_run();
}
