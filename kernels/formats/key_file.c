/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* GKeyFile is not used: its errors give no line and quote the text, it lets a repeated key pass in
 * silence, and it knows neither quotes nor comments after a value. */
#include "formats/key_file.h"

#include <string.h>

/* A semicolon also separates the numbers of a list, so it starts a comment only before a word. */
static bool starts_comment(const char *c)
{
    return *c == '#' ||
           (*c == ';' && g_unichar_isalpha(g_utf8_get_char(c + 1 + strspn(c + 1, " \t"))));
}

static bool is_blank_or_comment(const char *c)
{
    c += strspn(c, " \t");
    return !*c || *c == '#' || *c == ';';
}

/* Cuts @text at the first @mark that only a comment follows. */
static bool cut_at_closing(char *text, const char *mark)
{
    for (char *c = text; (c = strstr(c, mark)); c++) {
        if (is_blank_or_comment(c + strlen(mark))) {
            *c = '\0';
            return true;
        }
    }
    return false;
}

/* NULL if a quote is not closed. */
static char *cut_value(char *text)
{
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    char *value = text + strspn(text, " \t");
    for (size_t i = 0; i < G_N_ELEMENTS(quotes); i++) {
        if (g_str_has_prefix(value, quotes[i][0])) {
            value += strlen(quotes[i][0]);
            return cut_at_closing(value, quotes[i][1]) ? value : NULL;
        }
    }
    for (char *c = text; *c; c++) {
        if (g_ascii_isspace(*c) && starts_comment(c + 1)) {
            *c = '\0';
            break;
        }
    }
    return g_strstrip(text);
}

static bool read_line(char *line, const char **group, LkKeyFunc func, void *data, GError **error)
{
    if (*line == '[') {
        if (!cut_at_closing(line, "]"))
            return lk_fail(error, LK_ERROR_INVALID, "the group's name does not end with ']'");
        *group = g_strstrip(line + 1);
        return func(*group, NULL, NULL, data, error);
    }
    char *equals = strchr(line, '=');
    if (!equals)
        return lk_fail(error, LK_ERROR_INVALID, "it is not a group, a comment or name=value");
    *equals = '\0';
    if (!*g_strchomp(line))
        return lk_fail(error, LK_ERROR_INVALID, "there is no name before the '='");
    const char *value = cut_value(equals + 1);
    if (!value)
        return lk_fail(error, LK_ERROR_INVALID, "the value's quote is not closed at its end");
    return func(*group, line, value, data, error);
}

bool lk_key_file_read(LkText *text, LkKeyFunc func, void *data, GError **error)
{
    const char *group = NULL;
    for (char *line; (line = lk_text_next_line(text));) {
        if (!is_blank_or_comment(g_strstrip(line)) && !read_line(line, &group, func, data, error)) {
            g_prefix_error(error, "%s, line %u: ", text->name, text->line);
            return false;
        }
    }
    return true;
}
