/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "results/labels.h"

GArray *lk_labels_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(GQuark));
}

bool lk_labels_contain(const GArray *labels, GQuark label)
{
    for (unsigned i = 0; i < labels->len; i++)
        if (lk_label_at(labels, i) == label)
            return true;
    return false;
}

void lk_labels_add(GArray *labels, GQuark label)
{
    if (!lk_labels_contain(labels, label))
        g_array_append_val(labels, label);
}

void lk_labels_remove(GArray *labels, GQuark label)
{
    for (unsigned i = labels->len; i-- > 0;)
        if (lk_label_at(labels, i) == label)
            g_array_remove_index(labels, i);
}

void lk_labels_parse(GArray *labels, const char *text)
{
    g_auto(GStrv) names = g_strsplit(text ? text : "", ",", -1);
    g_array_set_size(labels, 0);
    for (char **name = names; *name; name++)
        if (*g_strstrip(*name))
            lk_labels_add(labels, g_quark_from_string(*name));
}
