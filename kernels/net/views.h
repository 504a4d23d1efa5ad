/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Which parts of a frame a network is run on, and at what size. Thread safe. */
#pragma once

#include "image/search.h"

G_BEGIN_DECLS

#define LK_MAX_TILES 8 /* along each side */
#define LK_MAX_CROPS 64

/* How a picture is put into an input of another shape. */
typedef enum {
    LK_FIT_STRETCH,
    LK_FIT_TOP_LEFT,
    LK_FIT_CENTER,
} LkFit;

typedef struct {
    int width, height; /* 0: the network takes any size ... */
    int multiple;      /* ... that is a multiple of this */
    LkFit fit;
} LkInputShape;

typedef struct {
    int tile_columns, tile_rows;
    int max_side;  /* of a picture for a network that takes any size; 0 is no limit */
    int max_crops; /* round the regions of a search */
    bool mirror;   /* each view is followed by its mirror image */
} LkViewOptions;

/* One run of the network. */
typedef struct {
    LkRect source; /* in the upright frame */
    bool mirrored;
    int width, height; /* of the input */
    LkRect target;     /* where the source lands in the input; the rest is padding */
} LkView;

/* Reads "2x2": columns, then rows. */
bool lk_parse_tiles(const char *text, LkViewOptions *options, GError **error);

/* What the sides of the upright frame are multiplied by, for its pixels to be square. */
LkPointF lk_square_pixel_stretch(const LkGeometry *geometry);

/* Sets @views, an array of LkView, to those that @search of a frame of this @geometry needs. */
void lk_plan_views(const LkGeometry *geometry, const LkSearch *search, const LkInputShape *shape,
                   const LkViewOptions *options, GArray *views);

/* From a point of the input to the upright frame. */
LkPointF lk_view_to_frame(const LkView *view, double x, double y);

G_END_DECLS
