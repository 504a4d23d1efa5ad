/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/count_config.h"

#include <string.h>

#include "formats/key_file.h"

static bool check_not_reserved(const char *name, GError **error)
{
    return !g_str_equal(name, LK_FRAME_ZONE) ||
           lk_fail(error, LK_ERROR_INVALID,
                   "the name '" LK_FRAME_ZONE "' is taken by the zone that is the whole picture");
}

bool lk_layout_add_key(GPtrArray *shapes, LkShapeKind kind, const char *name, const char *value,
                       GError **error)
{
    /* Key files often separate the values of a list with semicolons, and end it with one. */
    g_autofree char *numbers = g_strndup(value, strlen(value) - g_str_has_suffix(value, ";"));
    return check_not_reserved(name, error) &&
           lk_shapes_add(shapes, kind, name, g_strdelimit(numbers, ";", ','), error);
}

static bool read_key(const char *group, const char *key, const char *value, void *shapes,
                     GError **error)
{
    if (!group)
        return lk_fail(error, LK_ERROR_INVALID, "[lines] or [zones] must come first");
    const bool is_line = !g_ascii_strcasecmp(group, "lines");
    if (!is_line && g_ascii_strcasecmp(group, "zones"))
        return lk_fail(error, LK_ERROR_INVALID, "the group is neither [lines] nor [zones]");
    return !key ||
           lk_layout_add_key(shapes, is_line ? LK_SHAPE_LINE : LK_SHAPE_ZONE, key, value, error);
}

bool lk_layout_read(GPtrArray *shapes, LkText *text, GError **error)
{
    return lk_key_file_read(text, read_key, shapes, error) &&
           (shapes->len ||
            lk_fail(error, LK_ERROR_INVALID, "%s: it has no line and no zone", text->name));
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
