/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* GKeyFile is not used: its errors give no line, and it lets a repeated key pass in silence. */
#include "formats/count_config.h"

#include <string.h>

static bool check_not_reserved(const char *name, GError **error)
{
    return !g_str_equal(name, LK_FRAME_ZONE) ||
           lk_fail(error, LK_ERROR_INVALID,
                   "the name '" LK_FRAME_ZONE "' is taken by the zone that is the whole picture");
}

static bool read_group(const char *line, LkShapeKind *kind, GError **error)
{
    if (!g_ascii_strcasecmp(line, "[lines]"))
        *kind = LK_SHAPE_LINE;
    else if (!g_ascii_strcasecmp(line, "[zones]"))
        *kind = LK_SHAPE_ZONE;
    else
        return lk_fail(error, LK_ERROR_INVALID, "the group is neither [lines] nor [zones]");
    return true;
}

static bool read_key(GPtrArray *shapes, LkShapeKind kind, char *line, GError **error)
{
    char *equals = strchr(line, '=');
    if (!equals)
        return lk_fail(error, LK_ERROR_INVALID, "it is not a group, a comment or name=x,y,x,y");
    *equals = '\0';
    const char *name = g_strstrip(line);
    if (!*name)
        return lk_fail(error, LK_ERROR_INVALID, "there is no name before the '='");

    /* Key files often separate the values of a list with semicolons, and end it with one. */
    char *numbers = equals + 1;
    if (g_str_has_suffix(numbers, ";"))
        numbers[strlen(numbers) - 1] = '\0';
    return check_not_reserved(name, error) &&
           lk_shapes_add(shapes, kind, name, g_strdelimit(numbers, ";", ','), error);
}

bool lk_layout_read(GPtrArray *shapes, LkText *text, GError **error)
{
    LkShapeKind kind = LK_SHAPE_LINE;
    bool in_group = false;
    for (char *line; (line = lk_text_next_line(text));) {
        g_autoptr(GError) cause = NULL;
        if (!*g_strstrip(line) || *line == '#' || *line == ';')
            continue;
        if (*line == '[')
            in_group = read_group(line, &kind, &cause);
        else if (in_group)
            read_key(shapes, kind, line, &cause);
        else
            return lk_text_fail(text, error, LK_ERROR_INVALID,
                                "[lines] or [zones] must come first");
        if (cause)
            return lk_text_fail(text, error, (LkError)cause->code, "%s", cause->message);
    }
    return shapes->len ||
           lk_fail(error, LK_ERROR_INVALID, "%s: it has no line and no zone", text->name);
}

bool lk_layout_add(GPtrArray *shapes, const GPtrArray *more, GError **error)
{
    for (unsigned i = 0; i < more->len; i++) {
        const LkShape *shape = lk_shape_at(more, i);
        if (!check_not_reserved(shape->name, error))
            return false;
        if (lk_shapes_find(shapes, shape->name))
            return lk_fail(error, LK_ERROR_INVALID, "two lines or zones are named '%s'",
                           shape->name);
        g_ptr_array_add(shapes, lk_shape_copy(shape));
    }
    return true;
}
