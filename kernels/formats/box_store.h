/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the parsers of each format fill in. Errors are placed at the latest line of the text. */
#pragma once

#include "formats/box_reader.h"
#include "formats/text.h"

G_BEGIN_DECLS

#define LK_BOXFILE_MAX_FRAME 1e15
#define LK_BOXFILE_MAX_COORDINATE 1e6

typedef struct {
    unsigned first, length;
} LkSpan;

/* A line of jsonl, or a run of rows of one frame. */
typedef struct {
    uint64_t frame;
    unsigned line;
    int width, height;
    bool tracked;
    bool names_analysed; /* else every label of the file was searched for */
    LkSpan boxes, analysed, lost;
    const char *counts, *events;
} LkBoxEntry;

struct LkBoxFile {
    LkBoxFormat format;
    GArray *entries;       /* LkBoxEntry */
    GArray *boxes;         /* LkBox */
    GArray *label_lists;   /* GQuark: what the entries' spans of labels index */
    GArray *labels;        /* GQuark: each label of the file, once */
    GHashTable *label_set; /* the same */
    GStringChunk *strings;
    bool tracked; /* a row of a table has a track */
    unsigned cut_line;
};

/* An empty or NULL @name is label 0. */
bool lk_boxfile_intern(LkBoxFile *file, const LkText *text, const char *name, GQuark *label,
                       GError **error);
/* Rounds the edges of x, y, width, height. */
bool lk_boxfile_round_rect(const LkText *text, const double place[4], LkRect *rect, GError **error);
/* Adds @box to the last entry. */
bool lk_boxfile_add_box(LkBoxFile *file, const LkText *text, const LkBox *box, GError **error);

/* @line is the first of @text that they are to read. */
bool lk_boxfile_read_jsonl(LkBoxFile *file, LkText *text, char *line, GError **error);
bool lk_boxfile_read_table(LkBoxFile *file, LkText *text, char *line, GError **error);

G_END_DECLS
