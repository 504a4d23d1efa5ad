/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the columns of a table of boxes mean, told from their names. Thread safe. */
#pragma once

#include "core/error.h"

G_BEGIN_DECLS

typedef enum {
    LK_COLUMN_X, /* the left edge */
    LK_COLUMN_Y,
    LK_COLUMN_RIGHT,
    LK_COLUMN_BOTTOM,
    LK_COLUMN_CENTRE_X,
    LK_COLUMN_CENTRE_Y,
    LK_COLUMN_WIDTH,
    LK_COLUMN_HEIGHT,
    LK_COLUMN_PICTURE_WIDTH,
    LK_COLUMN_PICTURE_HEIGHT,
    LK_COLUMN_FRAME,
    LK_COLUMN_TIME,
    LK_COLUMN_CONFIDENCE,
    LK_COLUMN_TRACK,
    /* Those above hold numbers. */
    LK_COLUMN_BOX, /* four numbers in one cell */
    LK_COLUMN_VIDEO,
    LK_COLUMN_FILE,
    LK_COLUMN_LABEL,
    LK_COLUMN_IGNORE,
    LK_COLUMN_CROWD,
    LK_COLUMN_SPLIT,
    LK_N_COLUMNS
} LkColumn;

typedef enum {
    LK_TABLE_OF_FRAMES,   /* a box file: a row has a frame or a time */
    LK_TABLE_OF_PICTURES, /* training labels: a row has a file name */
} LkTableKind;

typedef enum {
    LK_LAYOUT_CORNERS,
    LK_LAYOUT_CORNER_AND_SIZE,
    LK_LAYOUT_CENTRE_AND_SIZE,
} LkBoxLayout;

typedef enum {
    LK_TIME_UNSTATED, /* seconds, unless the frame numbers show otherwise */
    LK_TIME_SECONDS,
    LK_TIME_MILLISECONDS,
    LK_TIME_PTS, /* the buffer's timestamp in nanoseconds, not a position */
} LkTimeUnit;

#define LK_COLUMN_NAME_SIZE 32

typedef struct {
    LkTableKind kind;
    int place[LK_N_COLUMNS]; /* in a row, or -1 */
    char name[LK_N_COLUMNS][LK_COLUMN_NAME_SIZE];
    LkBoxLayout layout;
    LkTimeUnit time_unit;
    bool in_one_cell, y_first;
    bool plain_xy;     /* x and y, which some tools use for the centre */
    bool unnamed_bbox; /* four numbers, taken as x, y, width and height, that may be others */
} LkColumns;

/* Finds the columns among @names. @given, which may be NULL, overrides that with pairs such as
 * "frame=img,x1=left"; a number stands for the column in that place, from 1, and nothing for no
 * column. The error lists the names, and for a box file shows how to give them. */
bool lk_columns_find(LkColumns *columns, LkTableKind kind, char *const *names, int n_names,
                     const char *given, GError **error);

/* Fails if @given is malformed. Sets @by_number if it names no column by its name. */
bool lk_columns_check_given(const char *given, bool *by_number, GError **error);

/* How many of @names are usual ones. */
int lk_columns_count_known(char *const *names, int n_names);

/* The four columns that make a box. */
const LkColumn *lk_layout_columns(LkBoxLayout layout);

G_END_DECLS
