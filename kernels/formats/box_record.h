/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a box file says of one frame. docs/formats.md has the formats. */
#pragma once

#include "results/box.h"

G_BEGIN_DECLS

#define LK_BOXFILE_VERSION 1
#define LK_BOXFILE_NO_PTS UINT64_MAX
#define LK_BOXFILE_CSV_HEADER "frame,pts,label,x,y,width,height,confidence,track"

typedef enum {
    LK_BOXFILE_JSONL,
    LK_BOXFILE_CSV,
    LK_BOXFILE_MOT,
} LkBoxFormat;

/* Owns nothing. What does not apply is 0 or NULL. */
typedef struct {
    uint64_t frame; /* from 0 */
    uint64_t pts;
    int width, height;
    bool tracked; /* the frame has been through a tracker */
    const LkBox *boxes;
    const GQuark *analysed, *lost;
    unsigned n_boxes, n_analysed, n_lost;
    const char *source, *time;
    const char *counts, *events; /* as JSON */
} LkBoxRecord;

/* Spreadsheets would run such a cell. The writer puts an apostrophe before it and the reader takes
 * one off; apostrophes are skipped here so that this holds for a label that has its own. */
static inline bool lk_csv_is_formula(const char *cell)
{
    while (*cell == '\'' || *cell == ' ')
        cell++;
    return *cell == '=' || *cell == '+' || *cell == '-' || *cell == '@';
}

G_END_DECLS
