/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Small sets of labels, each a GArray of GQuark in the order in which they were added. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* For a box that came without a label, and for a doubt about boxes whose labels are not known. */
#define LK_UNKNOWN_LABEL g_quark_from_static_string("object")

GArray *lk_labels_new(void);
bool lk_labels_contain(const GArray *labels, GQuark label);
/* Appends @label unless it is there. */
void lk_labels_add(GArray *labels, GQuark label);
void lk_labels_remove(GArray *labels, GQuark label);
/* Replaces @labels with those in the comma-separated @text, which may be NULL. */
void lk_labels_parse(GArray *labels, const char *text);

static inline GQuark lk_label_at(const GArray *labels, unsigned index)
{
    return g_array_index(labels, GQuark, index);
}

/* An empty @selection selects every label. */
static inline bool lk_labels_select(const GArray *selection, GQuark label)
{
    return !selection->len || lk_labels_contain(selection, label);
}

G_END_DECLS
