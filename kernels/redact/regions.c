/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/regions.h"

#include <stdlib.h>

#include "core/error.h"

static int compare_areas(const void *a, const void *b)
{
    const int64_t first = lk_rect_area(*(const LkRect *)a);
    const int64_t second = lk_rect_area(*(const LkRect *)b);
    return first != second ? (first > second) - (first < second) : lk_rect_compare(a, b);
}

/* The larger of two is covered later and more coarsely, so one inside another needs no cover. */
void lk_regions_to_rects(const GArray *regions, GArray *rects)
{
    g_array_set_size(rects, regions->len);
    LkRect *rect = (LkRect *)rects->data;
    for (unsigned i = 0; i < regions->len; i++)
        rect[i] = lk_box_at(regions, i)->rect;
    g_array_sort(rects, compare_areas);
    unsigned kept = 0;
    for (unsigned i = 0; i < rects->len; i++) {
        unsigned outer = rects->len - 1;
        while (outer > i && !lk_rect_contains(rect[outer], rect[i]))
            outer--;
        if (outer == i)
            rect[kept++] = rect[i];
    }
    g_array_set_size(rects, kept);
}

static int compare_tracks(const void *a, const void *b)
{
    const unsigned first = *(const unsigned *)a, second = *(const unsigned *)b;
    return (first > second) - (first < second);
}

bool lk_tracks_add(GArray *tracks, const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, ",; \t", -1);
    for (char **word = words; *word; word++) {
        guint64 number;
        if (!**word)
            continue;
        if (!g_ascii_string_to_unsigned(*word, 10, 1, G_MAXUINT, &number, NULL))
            return lk_fail(error, LK_ERROR_INVALID,
                           "'%s' is not a track; give numbers from 1, such as 3,7", *word);
        g_array_append_vals(tracks, &(unsigned){(unsigned)number}, 1);
    }
    g_array_sort(tracks, compare_tracks);
    return true;
}

bool lk_tracks_contain(const GArray *tracks, unsigned track)
{
    return tracks->len && bsearch(&track, tracks->data, tracks->len, sizeof(track), compare_tracks);
}
