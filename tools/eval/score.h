/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Matches detections to labels, and works out recall and average precision. */
#pragma once

#include "formats/lists.h"

#define SCORE_FEW_FALSE 20

typedef struct {
    double overlap; /* the intersection over union that makes a hit */
    double aspect;  /* unless 0, every box is first given this width to its height */
    int min_width;  /* narrower labels are ignored */
} ScoreRules;

/* A detection, and the counts down to it once score_finish() has sorted them. */
typedef struct {
    double confidence;
    bool hit;
    int hits, false_alarms;
} Detection;

typedef struct {
    ScoreRules rules;
    GArray *detections;
    int objects;
    /* Set by score_finish(). */
    int hits, false_alarms;
    double recall, average_precision, recall_at_few_false;
} Score;

Score score_make(ScoreRules rules);
void score_clear(Score *score);

/* Adds one picture: its @labels (LkLabel, or NULL) and @boxes (LkBox), which get sorted. Each box,
 * in order of falling confidence, takes the free label that it overlaps most; one on an ignored
 * label, or inside a crowd, does not count. */
void score_add(Score *score, const GArray *labels, GArray *boxes);
void score_finish(Score *score);
