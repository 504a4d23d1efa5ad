/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/shape.h"

#include <math.h>
#include <string.h>

#include "core/error.h"

#define BLANKS " \t\r\n"
#define QUOTED_CHARACTERS 24

static const char *const kind_names[] = {"line", "zone", "polygon"};

LkShape *lk_shape_new(const char *name, int n_points)
{
    LkShape *shape = g_malloc0(sizeof(LkShape) + n_points * sizeof(LkPointF));
    shape->name = g_strdup(name);
    shape->n_points = n_points;
    return shape;
}

LkShape *lk_shape_copy(const LkShape *shape)
{
    LkShape *copy = lk_shape_new(shape->name, shape->n_points);
    memcpy(copy->points, shape->points, shape->n_points * sizeof(LkPointF));
    return copy;
}

void lk_shape_free(LkShape *shape)
{
    g_free(shape->name);
    g_free(shape);
}

GPtrArray *lk_shapes_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)lk_shape_free);
}

const LkShape *lk_shapes_find(const GPtrArray *shapes, const char *name)
{
    for (unsigned i = 0; i < shapes->len; i++)
        if (g_str_equal(lk_shape_at(shapes, i)->name, name))
            return lk_shape_at(shapes, i);
    return NULL;
}

static bool check_name(const GPtrArray *shapes, LkShapeKind kind, const char *name, GError **error)
{
    if (!*name)
        return kind == LK_SHAPE_REGION ||
               lk_fail(error, LK_ERROR_INVALID, "it has no name; write it as name:x,y,x,y%s",
                       kind == LK_SHAPE_LINE ? "" : ",x,y");
    if (strlen(name) > LK_MAX_SHAPE_NAME)
        return lk_fail(error, LK_ERROR_LIMIT, "its name is longer than %d bytes",
                       LK_MAX_SHAPE_NAME);
    if (!g_utf8_validate(name, -1, NULL))
        return lk_fail(error, LK_ERROR_INVALID, "its name is not UTF-8");
    for (const char *c = name; *c; c++)
        if (g_ascii_iscntrl(*c))
            return lk_fail(error, LK_ERROR_INVALID, "its name has a control character");
    if (lk_shapes_find(shapes, name))
        return lk_fail(error, LK_ERROR_INVALID, "its name is used twice");
    return true;
}

/* Moves @cursor on to the comma, or the end, that follows the number. */
static bool read_fraction(const char **cursor, int ordinal, double *value, GError **error)
{
    const char *start = *cursor + strspn(*cursor, BLANKS);
    const size_t length = strcspn(start, ",");
    const int quoted = (int)MIN(length, QUOTED_CHARACTERS);
    char *end;

    *cursor = start + length;
    if (!length)
        return lk_fail(error, LK_ERROR_INVALID, "value %d is empty", ordinal);
    *value = g_ascii_strtod(start, &end);
    if (end == start || end + strspn(end, BLANKS) != *cursor || !isfinite(*value))
        return lk_fail(error, LK_ERROR_INVALID, "value %d, '%.*s', is not a number", ordinal,
                       quoted, start);
    if (*value < 0 || *value > 1)
        return lk_fail(error, LK_ERROR_INVALID,
                       "value %d, '%.*s', is not a fraction of the frame, from 0 to 1", ordinal,
                       quoted, start);
    return true;
}

static bool read_fractions(const char *cursor, GArray *values, GError **error)
{
    if (!cursor[strspn(cursor, BLANKS)])
        return true;
    do {
        double value;
        if (values->len == 2 * LK_MAX_SHAPE_POINTS)
            return lk_fail(error, LK_ERROR_LIMIT, "it has more than %d points",
                           LK_MAX_SHAPE_POINTS);
        if (!read_fraction(&cursor, (int)values->len + 1, &value, error))
            return false;
        g_array_append_val(values, value);
    } while (*cursor++);
    return true;
}

static bool check_count(LkShapeKind kind, unsigned count, GError **error)
{
    if (kind == LK_SHAPE_LINE && count != 4)
        return lk_fail(error, LK_ERROR_INVALID, "it needs 4 numbers, x1,y1,x2,y2, and has %u",
                       count);
    if (kind != LK_SHAPE_LINE && (count < 6 || count % 2))
        return lk_fail(error, LK_ERROR_INVALID,
                       "it needs an x and a y for each of 3 or more corners, and has %u numbers",
                       count);
    return true;
}

static bool check_extent(const LkShape *shape, GError **error)
{
    const LkPointF first = shape->points[0];
    LkPointF along = {0, 0};
    for (int i = 1; i < shape->n_points; i++) {
        const LkPointF step = {shape->points[i].x - first.x, shape->points[i].y - first.y};
        if (fabs(along.x * step.y - along.y * step.x) > 1e-12)
            return true;
        if (hypot(step.x, step.y) > hypot(along.x, along.y))
            along = step;
    }
    if (shape->n_points > 2)
        return lk_fail(error, LK_ERROR_INVALID, "it has no area: its corners are in a row");
    return hypot(along.x, along.y) > 1e-9 ||
           lk_fail(error, LK_ERROR_INVALID, "its two ends are the same point");
}

static bool add_shape(GPtrArray *shapes, LkShapeKind kind, const char *name, const char *numbers,
                      GError **error)
{
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(double));
    if (shapes->len == LK_MAX_SHAPES)
        return lk_fail(error, LK_ERROR_LIMIT, "there may be %d at most", LK_MAX_SHAPES);
    if (!check_name(shapes, kind, name, error) || !read_fractions(numbers, values, error) ||
        !check_count(kind, values->len, error))
        return false;

    LkShape *shape = lk_shape_new(name, (int)values->len / 2);
    memcpy(shape->points, values->data, values->len * sizeof(double));
    if (!check_extent(shape, error)) {
        lk_shape_free(shape);
        return false;
    }
    g_ptr_array_add(shapes, shape);
    return true;
}

bool lk_shapes_add(GPtrArray *shapes, LkShapeKind kind, const char *name, const char *numbers,
                   GError **error)
{
    if (add_shape(shapes, kind, name, numbers, error))
        return true;
    g_autofree char *shown = g_utf8_make_valid(name, (gssize)strnlen(name, LK_MAX_SHAPE_NAME));
    if (*name)
        g_prefix_error(error, "%s '%s': ", kind_names[kind], shown);
    else
        g_prefix_error(error, "%s %u: ", kind_names[kind], shapes->len + 1);
    return false;
}

static bool add_entry(GPtrArray *shapes, LkShapeKind kind, char *entry, GError **error)
{
    char *colon = strchr(entry, ':');
    if (!colon)
        return !*g_strstrip(entry) || lk_shapes_add(shapes, kind, "", entry, error);
    *colon = '\0';
    return lk_shapes_add(shapes, kind, g_strstrip(entry), colon + 1, error);
}

GPtrArray *lk_shapes_parse(const char *text, LkShapeKind kind, GError **error)
{
    g_autoptr(GPtrArray) shapes = lk_shapes_new();
    g_autofree char *copy = g_strdup(text ? text : "");
    char *state;
    for (char *entry = strtok_r(copy, ";\n", &state); entry; entry = strtok_r(NULL, ";\n", &state))
        if (!add_entry(shapes, kind, entry, error))
            return NULL;
    return g_steal_pointer(&shapes);
}

bool lk_polygon_contains(const LkShape *polygon, LkPointF point)
{
    bool inside = false;
    for (int i = 0, before = polygon->n_points - 1; i < polygon->n_points; before = i++) {
        /* Top end first, so that an edge rounds alike in both the polygons that share it. */
        const bool rises = polygon->points[i].y < polygon->points[before].y;
        const LkPointF top = polygon->points[rises ? i : before];
        const LkPointF bottom = polygon->points[rises ? before : i];
        if (point.y >= top.y && point.y < bottom.y &&
            (point.x - top.x) * (bottom.y - top.y) < (bottom.x - top.x) * (point.y - top.y))
            inside = !inside;
    }
    return inside;
}

bool lk_polygons_contain(const GPtrArray *polygons, LkPointF point)
{
    for (unsigned i = 0; i < polygons->len; i++)
        if (lk_polygon_contains(lk_shape_at(polygons, i), point))
            return true;
    return false;
}
