/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Labels that detectors confuse with each other, and the vote that gives a track one of them. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* Groups of COCO's and Pascal VOC's classes, and a few usual synonyms. */
#define LK_DEFAULT_CONFUSABLE                                                                      \
    "car,truck,bus,train,van,lorry;bicycle,motorcycle,motorbike;cat,dog,horse,sheep,cow,bear;"     \
    "backpack,handbag,suitcase;bird,kite,airplane,aeroplane"

typedef struct LkLabelGroups LkLabelGroups;

/* Reads groups separated by semicolons, each of labels separated by commas. @text may be NULL. */
LkLabelGroups *lk_label_groups_parse(const char *text, GError **error);
void lk_label_groups_free(LkLabelGroups *groups);
/* The number, from 1, of the group that has @label in any letter case; 0 if none does. */
unsigned lk_label_groups_find(const LkLabelGroups *groups, GQuark label);

#define LK_VOTED_LABELS 6

/* Zero-initialise it. The first entry has the most votes. */
typedef struct {
    GQuark label;
    unsigned votes;
} LkLabelVotes[LK_VOTED_LABELS];

void lk_label_vote(LkLabelVotes votes, GQuark label);

G_END_DECLS
