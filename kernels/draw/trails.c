/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "draw/trails.h"

#include <string.h>

#define POINT_SECONDS (LK_TRAIL_SECONDS / (LK_TRAIL_POINTS - 2))

typedef struct {
    gint64 key; /* label and track, since each tracker counts its own */
    LkTrail trail;
} Entry;

struct LkTrails {
    GHashTable *entries;
};

LkTrails *lk_trails_new(void)
{
    LkTrails *trails = g_new(LkTrails, 1);
    trails->entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return trails;
}

void lk_trails_free(LkTrails *trails)
{
    g_hash_table_unref(trails->entries);
    g_free(trails);
}

void lk_trails_reset(LkTrails *trails)
{
    g_hash_table_remove_all(trails->entries);
}

static gboolean has_expired(void *key, void *entry, void *time)
{
    const LkTrail *trail = &((Entry *)entry)->trail;
    return trail->points[trail->n_points - 1].time < *(double *)time - LK_TRAIL_SECONDS;
}

void lk_trails_expire(LkTrails *trails, double time)
{
    g_hash_table_foreach_remove(trails->entries, has_expired, &time);
}

static LkTrail *find_trail(LkTrails *trails, const LkBox *box)
{
    const gint64 key = (gint64)box->label << 32 | box->track;
    Entry *entry = g_hash_table_lookup(trails->entries, &key);
    if (!entry) {
        entry = g_new0(Entry, 1);
        entry->key = key;
        g_hash_table_add(trails->entries, entry);
    }
    return &entry->trail;
}

const LkTrail *lk_trails_follow(LkTrails *trails, const LkBox *box, double time)
{
    LkTrail *trail = find_trail(trails, box);
    LkTrailPoint *points = trail->points;
    int n = trail->n_points, old = 0;
    /* The last point rides with the box until it is far enough in time from the one before. */
    if (n >= 2 && points[n - 1].time - points[n - 2].time < POINT_SECONDS)
        n--;
    while (old < n && (points[old].time < time - LK_TRAIL_SECONDS || n - old == LK_TRAIL_POINTS))
        old++;
    memmove(points, points + old, (n - old) * sizeof(*points));
    const LkRect rect = box->rect;
    points[n - old] = (LkTrailPoint){{rect.x + rect.width / 2.0f, rect.y + rect.height}, time};
    trail->n_points = n - old + 1;
    return trail;
}
