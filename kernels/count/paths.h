/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The path of each track's anchor, with outliers removed: a box that jumps is held back until the
 * next one confirms or contradicts it. Positions and sizes are fractions of the upright picture, so
 * they outlast a change of resolution. Not thread safe. */
#pragma once

#include "results/anchor.h"

G_BEGIN_DECLS

typedef struct {
    double time; /* seconds; never falls */
    LkGeometry geometry;
    LkAnchor anchor;
    double max_lost; /* seconds for which a visitor who is missed stays in a zone */
    bool tracked;    /* if not, there are no events, and occupancy is a count of boxes */
} LkCountFrame;

typedef struct {
    LkPointF anchor, centre, size;
    double time;
} LkPathPoint;

typedef struct LkPath LkPath;
struct LkPath {
    unsigned track;
    GQuark label;
    double seen, present; /* when it last had a box that was no guess, and any box */
    LkPathPoint last;     /* the latest point that was accepted */
    LkPointF velocity;    /* per second */
    LkPathPoint added[2]; /* the points that this frame's box has added */
    int n_added;

    /*< private >*/
    int n_points; /* stops at 2 */
    bool has_held;
    LkPathPoint held;
    double jitter_until;
    LkPath *next; /* with the same id: trackers of different labels may use the same ids */
};

/* Paths are reference counted with g_rc_box_acquire() and g_rc_box_release(). */
LkPath *lk_path_new(unsigned track, GQuark label);

/* Multiplies fractions into isotropic units, in which the picture has an area of 1. */
LkPointF lk_isotropic_scale(const LkGeometry *geometry);

static inline LkPointF lk_isotropic_offset(LkPointF scale, LkPointF from, LkPointF to)
{
    return (LkPointF){(to.x - from.x) * scale.x, (to.y - from.y) * scale.y};
}

/* The distance from a boundary, in isotropic units, at which @point is clear of it. */
double lk_path_clearance(const LkPathPoint *point);
/* Where a path that has no box is likely to be at @time. Unless it was walking, it has stayed. */
LkPathPoint lk_path_expect(const LkPath *path, LkPointF scale, double time);
/* Whether it was about to leave the picture when it was last seen. */
bool lk_path_is_leaving(const LkPath *path);
/* Whether two points are of boxes alike in size, at most @reach times that size apart. */
bool lk_path_points_match(const LkPathPoint *a, const LkPathPoint *b, LkPointF scale, double reach);

typedef struct LkPaths LkPaths;

LkPaths *lk_paths_new(void);
void lk_paths_free(LkPaths *paths);
void lk_paths_clear(LkPaths *paths);
unsigned lk_paths_size(const LkPaths *paths);

/* Takes a frame's boxes. Returns the LkPath of those that have a track and are no guess, in their
 * order, until the next call. */
const GPtrArray *lk_paths_step(LkPaths *paths, const LkCountFrame *frame, const GArray *boxes);

/* Seconds without a box after which a path is forgotten, unless max_lost is longer. */
#define LK_PATH_LIFE 30

G_END_DECLS
