/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Lines and polygons, as a property's string of each kind and as boxcount's key file. */
#include <math.h>

#include "formats/count_config.h"
#include "fuzz.h"

static void use(const GPtrArray *shapes)
{
    for (unsigned i = 0; i < shapes->len; i++) {
        const LkShape *shape = lk_shape_at(shapes, i);
        g_assert_true(g_utf8_validate(shape->name, -1, NULL));
        g_assert_cmpint(shape->n_points, >=, 2);
        for (int p = 0; p < shape->n_points; p++)
            g_assert_true(isfinite(shape->points[p].x) && isfinite(shape->points[p].y));
    }
    lk_polygons_contain(shapes, (LkPointF){0.5, 0.5});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autofree char *string = g_strndup((const char *)data, size);
    for (LkShapeKind kind = LK_SHAPE_LINE; kind <= LK_SHAPE_REGION; kind++) {
        g_autoptr(GPtrArray) shapes = lk_shapes_parse(string, kind, &error);
        if (fuzz_outcome(shapes, &error))
            use(shapes);
    }

    g_autoptr(GPtrArray) shapes = lk_shapes_new();
    g_autoptr(LkText) text = lk_text_new("config", data, size, LK_LAYOUT_LIMITS, &error);
    if (fuzz_outcome(text && lk_layout_read(shapes, text, &error), &error))
        use(shapes);
    return 0;
}
