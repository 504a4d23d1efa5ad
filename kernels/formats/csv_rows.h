/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Lines split into rows of cells by libcsv, as RFC 4180 has it. For one thread. */
#pragma once

#include "formats/text.h"

G_BEGIN_DECLS

#define LK_CSV_MAX_CELLS 256
#define LK_CSV_MAX_ROW (1 << 25)

typedef struct {
    char *cell[LK_CSV_MAX_CELLS]; /* spaces outside quotes are trimmed */
    int n_cells;
    int n_filled;  /* the cells up to the last that is not empty */
    unsigned line; /* where it starts */
    bool broken;   /* it has a stray quote or too many cells, and its cells mean nothing */
} LkCsvRow;

typedef struct LkCsv LkCsv;

/* With a space for @separator, a run of them counts as one. */
LkCsv *lk_csv_new(char separator);
void lk_csv_free(LkCsv *csv);

/* The row that is all of @line. A row lasts until the next call. */
const LkCsvRow *lk_csv_split(LkCsv *csv, const char *line);
/* The next row that is not empty and does not start with @comment; NULL after the last. */
const LkCsvRow *lk_csv_next(LkCsv *csv, LkText *text, const char *comment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkCsv, lk_csv_free)

G_END_DECLS
