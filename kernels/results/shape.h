/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Lines and polygons in fractions of the frame, and their text form:
 * `door:0.5,0,0.5,1;side:0,0.7,1,0.7`. A shape does not change once it is made. */
#pragma once

#include "results/geometry.h"

G_BEGIN_DECLS

#define LK_MAX_SHAPES 1024
#define LK_MAX_SHAPE_POINTS 4096
#define LK_MAX_SHAPE_NAME 128 /* bytes */

typedef enum {
    LK_SHAPE_LINE,   /* two points */
    LK_SHAPE_ZONE,   /* a polygon */
    LK_SHAPE_REGION, /* a polygon that needs no name */
} LkShapeKind;

typedef struct {
    char *name; /* UTF-8; empty for a region that has none */
    int n_points;
    LkPointF points[];
} LkShape;

/* The caller fills in the points. */
LkShape *lk_shape_new(const char *name, int n_points);
LkShape *lk_shape_copy(const LkShape *shape);
void lk_shape_free(LkShape *shape);

/* An empty GPtrArray that owns LkShape. */
GPtrArray *lk_shapes_new(void);
/* Reads shapes separated by semicolons or line breaks. NULL or blank @text gives none. */
GPtrArray *lk_shapes_parse(const char *text, LkShapeKind kind, GError **error);
/* Appends the shape that has this @name and the points in @numbers, `x,y,x,y...`. */
bool lk_shapes_add(GPtrArray *shapes, LkShapeKind kind, const char *name, const char *numbers,
                   GError **error);
const LkShape *lk_shapes_find(const GPtrArray *shapes, const char *name);

static inline const LkShape *lk_shape_at(const GPtrArray *shapes, unsigned index)
{
    return (const LkShape *)g_ptr_array_index(shapes, index);
}

static inline bool lk_shape_is_line(const LkShape *shape)
{
    return shape->n_points == 2;
}

/* By the even-odd rule. Of two polygons that share an edge, just one has the points on it. */
bool lk_polygon_contains(const LkShape *polygon, LkPointF point);
/* Whether any of @polygons does. */
bool lk_polygons_contain(const GPtrArray *polygons, LkPointF point);

G_END_DECLS
