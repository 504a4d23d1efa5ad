/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "track/confusion.h"

#include "core/error.h"

struct LkLabelGroups {
    GHashTable *numbers; /* from a case-folded label to its group's number */
};

static unsigned find(const LkLabelGroups *self, const char *label)
{
    g_autofree char *folded = g_ascii_strdown(label, -1);
    return GPOINTER_TO_UINT(g_hash_table_lookup(self->numbers, folded));
}

static bool add_group(LkLabelGroups *self, const char *text, unsigned number, GError **error)
{
    g_auto(GStrv) labels = g_strsplit(text, ",", -1);
    for (char **label = labels; *label; label++) {
        const unsigned before = find(self, g_strstrip(*label));
        if (before && before != number)
            return lk_fail(error, LK_ERROR_INVALID, "'%s' is in two groups", *label);
        if (**label)
            g_hash_table_insert(self->numbers, g_ascii_strdown(*label, -1),
                                GUINT_TO_POINTER(number));
    }
    if (find(self, "face") == number && find(self, "person") == number)
        return lk_fail(error, LK_ERROR_INVALID, "a face and a person cannot share a track");
    return true;
}

LkLabelGroups *lk_label_groups_parse(const char *text, GError **error)
{
    LkLabelGroups *self = g_new(LkLabelGroups, 1);
    self->numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) groups = g_strsplit_set(text ? text : "", ";\n", -1);
    for (unsigned i = 0; groups[i]; i++)
        if (!add_group(self, groups[i], i + 1, error)) {
            lk_label_groups_free(self);
            return NULL;
        }
    return self;
}

void lk_label_groups_free(LkLabelGroups *self)
{
    g_hash_table_unref(self->numbers);
    g_free(self);
}

unsigned lk_label_groups_find(const LkLabelGroups *self, GQuark label)
{
    const char *name = g_quark_to_string(label);
    return name ? find(self, name) : 0;
}

/* Entries stay sorted. A label that finds them full takes over the last. */
void lk_label_vote(LkLabelVotes votes, GQuark label)
{
    int i = 0;
    while (i < LK_VOTED_LABELS - 1 && votes[i].votes && votes[i].label != label)
        i++;
    const unsigned count = votes[i].label == label ? MIN(votes[i].votes + 1, G_MAXINT) : 1;
    for (; i > 0 && votes[i - 1].votes < count; i--)
        votes[i] = votes[i - 1];
    votes[i].label = label;
    votes[i].votes = count;
}
