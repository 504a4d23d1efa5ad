/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/paths.h"

#include <math.h>

/* A box is clear at this share of its size from a boundary, or of the frame's if that is less. */
#define CLEAR_OF_BOX 0.25
#define CLEAR_OF_FRAME 0.03
/* Boxes are alike in size up to this ratio of their sides. */
#define ALIKE 1.4
/* Sizes a second from which a track is walking, and not just jittering. */
#define WALKING_SPEED 0.5
/* Seconds over which the velocity is averaged, and for which it predicts the next box. */
#define VELOCITY_MEMORY 0.3
#define HORIZON 1.0
/* A jump within these seconds of an outlier is jitter, which the gates have to see. */
#define JITTER_TIME 0.25
/* A box of another label continues a path with its id if it is within this many sizes of it. */
#define RELABEL_REACH 2
/* Of one id; further labels are not counted. */
#define MAX_PATHS_PER_ID 256

struct LkPaths {
    GHashTable *by_track; /* the head of a list of LkPath */
    GPtrArray *current;
    unsigned size;
    double swept;
};

LkPath *lk_path_new(unsigned track, GQuark label)
{
    LkPath *path = g_rc_box_new0(LkPath);
    path->track = track;
    path->label = label;
    return path;
}

LkPointF lk_isotropic_scale(const LkGeometry *geometry)
{
    const LkGeometry upright = lk_geometry_upright(geometry);
    const double root = sqrt(lk_geometry_aspect(&upright));
    return (LkPointF){root, 1 / root};
}

static double size_of(const LkPathPoint *point)
{
    return sqrt(point->size.x * point->size.y);
}

static double distance(LkPointF scale, LkPointF from, LkPointF to)
{
    const LkPointF offset = lk_isotropic_offset(scale, from, to);
    return sqrt(offset.x * offset.x + offset.y * offset.y);
}

static LkPointF moved(LkPointF point, LkPointF velocity, double seconds)
{
    return (LkPointF){point.x + velocity.x * seconds, point.y + velocity.y * seconds};
}

static double speed_of(const LkPath *path, LkPointF scale)
{
    return distance(scale, (LkPointF){0}, path->velocity);
}

double lk_path_clearance(const LkPathPoint *point)
{
    return MIN(CLEAR_OF_BOX * size_of(point), CLEAR_OF_FRAME);
}

LkPathPoint lk_path_expect(const LkPath *path, LkPointF scale, double time)
{
    LkPathPoint point = path->last;
    if (speed_of(path, scale) > WALKING_SPEED * size_of(&point)) {
        point.anchor = moved(point.anchor, path->velocity, time - point.time);
        point.centre = moved(point.centre, path->velocity, time - point.time);
    }
    return point;
}

bool lk_path_is_leaving(const LkPath *path)
{
    const LkPointF ahead = moved(path->last.centre, path->velocity, HORIZON);
    return MIN(ahead.x, ahead.y) < 0 || MAX(ahead.x, ahead.y) > 1;
}

static bool are_alike(const LkPathPoint *a, const LkPathPoint *b)
{
    return MAX(a->size.x, b->size.x) <= ALIKE * MIN(a->size.x, b->size.x) &&
           MAX(a->size.y, b->size.y) <= ALIKE * MIN(a->size.y, b->size.y);
}

bool lk_path_points_match(const LkPathPoint *a, const LkPathPoint *b, LkPointF scale, double reach)
{
    return are_alike(a, b) && distance(scale, a->centre, b->centre) <= reach * size_of(a);
}

static void free_list(void *head)
{
    for (LkPath *path = head, *next; path; path = next) {
        next = path->next;
        g_rc_box_release(path);
    }
}

LkPaths *lk_paths_new(void)
{
    LkPaths *self = g_new0(LkPaths, 1);
    self->by_track = g_hash_table_new_full(NULL, NULL, NULL, free_list);
    self->current = g_ptr_array_new();
    return self;
}

void lk_paths_free(LkPaths *self)
{
    g_hash_table_unref(self->by_track);
    g_ptr_array_unref(self->current);
    g_free(self);
}

void lk_paths_clear(LkPaths *self)
{
    g_hash_table_remove_all(self->by_track);
    self->size = 0;
}

unsigned lk_paths_size(const LkPaths *self)
{
    return self->size;
}

static void accept(LkPath *path, const LkPathPoint *point)
{
    const double seconds = point->time - path->last.time;
    if (path->n_points && seconds > 0) {
        const double share = path->n_points == 1 ? 1 : seconds / (seconds + VELOCITY_MEMORY);
        const LkPointF from = path->last.anchor, to = point->anchor;
        path->velocity.x += share * ((to.x - from.x) / seconds - path->velocity.x);
        path->velocity.y += share * ((to.y - from.y) / seconds - path->velocity.y);
    }
    path->n_points = MIN(path->n_points + 1, 2);
    path->last = path->added[path->n_added++] = *point;
}

/* How far @point is from where the path's velocity would take it from @from. */
static double error_from(const LkPath *path, const LkPathPoint *from, const LkPathPoint *point,
                         LkPointF scale)
{
    const double seconds = MIN(point->time - from->time, HORIZON);
    return distance(scale, moved(from->anchor, path->velocity, seconds), point->anchor);
}

static bool is_jump(const LkPath *path, const LkPathPoint *point, LkPointF scale)
{
    const bool alike = are_alike(&path->last, point);
    const double step = speed_of(path, scale) * MIN(point->time - path->last.time, HORIZON);
    if (alike && path->n_points == 1)
        return false;
    return error_from(path, &path->last, point, scale) >
           lk_path_clearance(&path->last) + (alike ? step : 0);
}

static bool confirms_held(const LkPath *path, const LkPathPoint *point, LkPointF scale)
{
    if (!path->n_points)
        return are_alike(&path->held, point);
    return error_from(path, &path->held, point, scale) <=
           error_from(path, &path->last, point, scale);
}

/* A tracker of ours confirms a track with any box that fits, so that first box is held back too. */
static void add_point(LkPath *path, const LkPathPoint *point, LkPointF scale, bool hold_first)
{
    const bool confirmed = path->has_held && confirms_held(path, point, scale);
    if (confirmed)
        accept(path, &path->held);
    else if (path->has_held && path->n_points)
        path->jitter_until = point->time + JITTER_TIME;
    path->has_held = !confirmed && point->time >= path->jitter_until &&
                     (path->n_points ? is_jump(path, point, scale) : hold_first);
    if (path->has_held)
        path->held = *point;
    else
        accept(path, point);
}

static LkPathPoint point_of(const LkBox *box, const LkCountFrame *frame)
{
    const LkGeometry upright = lk_geometry_upright(&frame->geometry);
    const LkRect rect = lk_rect_to_upright(box->rect, &frame->geometry);
    return (LkPathPoint){
        .anchor = lk_anchor_of(rect, frame->anchor, &upright),
        .centre = lk_anchor_of(rect, LK_ANCHOR_CENTRE, &upright),
        .size = {(double)rect.width / upright.width, (double)rect.height / upright.height},
        .time = frame->time,
    };
}

static LkPath *find_path(const LkPaths *self, const LkBox *box)
{
    LkPath *path = g_hash_table_lookup(self->by_track, GUINT_TO_POINTER(box->track));
    while (path && path->label != box->label)
        path = path->next;
    return path;
}

/* Returns the path that has changed its label to that of @box, or else a new one. */
static LkPath *claim_path(LkPaths *self, const LkBox *box, const LkPathPoint *point, LkPointF scale)
{
    LkPath *head = g_hash_table_lookup(self->by_track, GUINT_TO_POINTER(box->track));
    int length = 0;
    for (LkPath *path = head; path; path = path->next, length++) {
        const LkPathPoint expected =
            path->n_points ? lk_path_expect(path, scale, point->time) : path->held;
        if (path->present < point->time &&
            lk_path_points_match(&expected, point, scale, RELABEL_REACH)) {
            path->label = box->label;
            return path;
        }
    }
    if (length == MAX_PATHS_PER_ID)
        return NULL;
    LkPath *path = lk_path_new(box->track, box->label);
    path->seen = -G_MAXDOUBLE;
    path->next = head;
    g_hash_table_steal(self->by_track, GUINT_TO_POINTER(box->track));
    g_hash_table_insert(self->by_track, GUINT_TO_POINTER(box->track), path);
    self->size++;
    return path;
}

static void forget_old_paths(LkPaths *self, double oldest)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, self->by_track);
    for (void *head; g_hash_table_iter_next(&iterator, NULL, &head);) {
        unsigned length = 0, old = 0;
        for (const LkPath *path = head; path; path = path->next, length++)
            old += path->present < oldest;
        if (old == length) {
            g_hash_table_iter_remove(&iterator);
            self->size -= length;
        }
    }
}

const GPtrArray *lk_paths_step(LkPaths *self, const LkCountFrame *frame, const GArray *boxes)
{
    const LkPointF scale = lk_isotropic_scale(&frame->geometry);
    if (frame->time - self->swept >= 1) {
        forget_old_paths(self, frame->time - MAX(frame->max_lost, LK_PATH_LIFE));
        self->swept = frame->time;
    }
    g_ptr_array_set_size(self->current, 0);
    /* First, so that no box of another label claims a path that has its own. */
    for (unsigned i = 0; i < boxes->len; i++) {
        LkPath *path = find_path(self, lk_box_at(boxes, i));
        if (path)
            path->present = frame->time;
    }
    for (unsigned i = 0; i < boxes->len; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        if (!box->track || box->flags & LK_BOX_GUESS)
            continue;
        const LkPathPoint point = point_of(box, frame);
        LkPath *path = find_path(self, box);
        path = path ? path : claim_path(self, box, &point, scale);
        if (!path || path->seen == frame->time)
            continue;
        path->seen = path->present = frame->time;
        path->n_added = 0;
        add_point(path, &point, scale, box->flags & LK_BOX_HAS_MOTION);
        g_ptr_array_add(self->current, path);
    }
    return self->current;
}
