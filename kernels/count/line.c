/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <math.h>

#include "count/gate.h"

/* Staying beyond this share of the clearance for these seconds does as well as being clear. */
#define LINGER_SHARE 0.3
#define LINGER_TIME 0.45
/* A step over the line counts at once only if it ends this many clearances from it. */
#define LEAP 2
/* What each point multiplies the jitter by. */
#define JITTER_DECAY 0.85

/* Gives x along the line, from 0 to 1 between its ends, and y as the distance towards `in`. */
static LkPointF line_coordinates(const LkGateStep *step, LkPointF point)
{
    const LkPointF *ends = step->gate->shape->points;
    const LkPointF along = lk_isotropic_offset(step->scale, ends[0], ends[1]);
    const LkPointF offset = lk_isotropic_offset(step->scale, ends[0], point);
    return (LkPointF){lk_dot(offset, along) / lk_dot(along, along),
                      (offset.x * along.y - offset.y * along.x) / sqrt(lk_dot(along, along))};
}

static void take_stride(LkVisitor *visitor, LkPointF then, LkPointF now)
{
    const double stride = now.y - then.y;
    const double undone =
        stride * visitor->stride < 0 ? MIN(fabs(stride), fabs(visitor->stride)) : 0;
    visitor->jitter = MAX(JITTER_DECAY * visitor->jitter, undone);
    visitor->stride = stride;
    if ((then.y > 0) != (now.y > 0)) {
        const double where = then.x - (now.x - then.x) * then.y / stride;
        visitor->through = where >= 0 && where <= 1;
    }
}

static void follow(const LkGateStep *step, LkVisitor *visitor, const LkPathPoint *point)
{
    const LkPointF now = line_coordinates(step, point->anchor);
    const double clearance = lk_path_clearance(point);
    const int side = now.y > 0 ? 1 : -1;
    const bool leapt = visitor->side == -side;
    if (visitor->side)
        take_stride(visitor, line_coordinates(step, visitor->at), now);
    if (visitor->side != side || fabs(now.y) < LINGER_SHARE * clearance)
        visitor->changed = point->time;
    visitor->side = side;
    visitor->at = point->anchor;
    if (fabs(now.y) < (leapt ? LEAP : 1) * clearance + visitor->jitter &&
        point->time - visitor->changed < LINGER_TIME)
        return;
    if (visitor->counted_side == -side && visitor->through)
        lk_gate_count(step,
                      (LkCountEvent){.kind = side > 0 ? LK_EVENT_CROSS_IN : LK_EVENT_CROSS_OUT,
                                     .track = visitor->path->track,
                                     .label = visitor->path->label});
    visitor->counted_side = side;
}

static gboolean is_gone(void *path, void *visitor, void *step)
{
    return ((const LkGateStep *)step)->frame->time - ((const LkPath *)path)->present > LK_PATH_LIFE;
}

void lk_line_step(const LkGateStep *step, const GPtrArray *paths)
{
    LkGate *gate = step->gate;
    for (unsigned i = 0; i < paths->len; i++) {
        LkPath *path = paths->pdata[i];
        LkVisitor *visitor = g_hash_table_lookup(gate->visitors, path);
        visitor = visitor ? visitor : lk_gate_add_visitor(gate, path);
        for (int n = 0; n < path->n_added; n++)
            follow(step, visitor, &path->added[n]);
    }
    if (step->frame->time - gate->swept >= 1) {
        gate->swept = step->frame->time;
        g_hash_table_foreach_remove(gate->visitors, is_gone, (void *)step);
    }
}
