/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a row of a table of boxes says, whether its cells come from CSV or JSON. Thread safe. */
#pragma once

#include "formats/columns.h"
#include "formats/number.h"

G_BEGIN_DECLS

#define LK_MAX_COORDINATE 1e6

/* Numbers that the row does not give are NAN, and text is NULL. The text is the cells'. */
typedef struct {
    bool has_box;
    double place[4]; /* x, y, width, height: pixels, or fractions of the picture */
    double picture_width, picture_height;
    double frame, time; /* the time is in seconds, if its unit is stated */
    double confidence;
    double track;
    const char *track_name; /* instead, where it is not a number */
    const char *file, *label, *split;
    const char *video; /* its name, or what comes before the number in a frame's name */
    size_t video_length;
    bool ignore, crowd;
} LkRow;

/* Trims the cells of text, but for the label. Errors name the column and not the line. */
bool lk_row_read(LkRow *row, const LkColumns *columns, char *const *cells, int n_cells,
                 LkDecimalMark mark, GError **error);

/* Whether a box of @place could be in fractions of the picture, overhanging it at most. */
bool lk_place_may_be_fractions(const double place[4]);

G_END_DECLS
