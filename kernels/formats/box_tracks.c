/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/box_tracks.h"

#include <math.h>

/* Where a box is in the file. */
typedef struct {
    unsigned entry, box;
} Link;

typedef struct {
    Link from, to;
} Gap;

struct LkGapFiller {
    const LkBoxFile *file;
    Link *next;        /* for each box, the next of its track; entry 0 for none */
    GArray *open;      /* Gap: those that start in the entries passed, and end after them */
    unsigned n_passed; /* entries */
};

LkGapFiller *lk_gap_filler_new(const LkBoxFile *file)
{
    LkGapFiller *filler = g_new(LkGapFiller, 1);
    *filler = (LkGapFiller){file, g_new0(Link, file->boxes->len),
                            g_array_new(FALSE, FALSE, sizeof(Gap)), 0};
    g_autoptr(GHashTable) latest = g_hash_table_new(NULL, NULL); /* track to its box's link */
    for (unsigned entry = 0; entry < file->entries->len; entry++) {
        const LkSpan span = lk_entry_at(file, entry)->boxes;
        for (unsigned i = span.first; i < span.first + span.length; i++) {
            const LkStoredBox *box = lk_stored_at(file, i);
            if (!box->track)
                continue;
            Link *link = g_hash_table_lookup(latest, GUINT_TO_POINTER(box->track));
            if (link)
                *link = (Link){entry, i};
            g_hash_table_insert(latest, GUINT_TO_POINTER(box->track),
                                box->outside ? NULL : &filler->next[i]);
        }
    }
    return filler;
}

void lk_gap_filler_free(LkGapFiller *filler)
{
    g_array_unref(filler->open);
    g_free(filler->next);
    g_free(filler);
}

static void pass_entries(LkGapFiller *filler, unsigned first)
{
    if (first < filler->n_passed) {
        filler->n_passed = 0;
        g_array_set_size(filler->open, 0);
    }
    unsigned kept = 0;
    for (unsigned i = 0; i < filler->open->len; i++)
        if (g_array_index(filler->open, Gap, i).to.entry >= first)
            g_array_index(filler->open, Gap, kept++) = g_array_index(filler->open, Gap, i);
    g_array_set_size(filler->open, kept);
    for (; filler->n_passed < first; filler->n_passed++) {
        const LkSpan span = lk_entry_at(filler->file, filler->n_passed)->boxes;
        for (unsigned i = span.first; i < span.first + span.length; i++) {
            const Gap gap = {{filler->n_passed, i}, filler->next[i]};
            if (gap.to.entry >= first)
                g_array_append_val(filler->open, gap);
        }
    }
}

void lk_gap_filler_fill(LkGapFiller *filler, double key, unsigned first, unsigned end,
                        LkGapFunc func, void *data)
{
    const LkBoxFile *file = filler->file;
    pass_entries(filler, first);
    for (unsigned i = 0; i < MIN(filler->open->len, LK_BOXFILE_MAX_FRAME_BOXES); i++) {
        const Gap *gap = &g_array_index(filler->open, Gap, i);
        if (gap->to.entry < end)
            continue;
        const LkStoredBox *from = lk_stored_at(file, gap->from.box),
                          *to = lk_stored_at(file, gap->to.box);
        const double start = lk_entry_key(file, gap->from.entry);
        const double share =
            fmin(fmax((key - start) / (lk_entry_key(file, gap->to.entry) - start), 0), 1);
        LkStoredBox box = {.confidence = fmin(from->confidence, to->confidence),
                           .label = from->label,
                           .track = from->track};
        for (int side = 0; side < 4; side++)
            box.place[side] = from->place[side] + share * (to->place[side] - from->place[side]);
        func(&box, lk_entry_at(file, gap->from.entry), data);
    }
}
