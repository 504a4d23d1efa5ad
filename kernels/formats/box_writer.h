/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Writes what boxexport gives. The output is valid UTF-8 and does not depend on the locale. Thread
 * safe. */
#pragma once

#include "formats/box_record.h"

G_BEGIN_DECLS

typedef enum {
    LK_BOXFILE_JSONL,
    LK_BOXFILE_CSV,
    LK_BOXFILE_MOT,
    LK_BOXFILE_EVENTS,
    LK_BOXFILE_TOTALS,
} LkBoxFormat;

/* Appends the header, if @format has one, for records with the optional columns of @record. */
void lk_boxfile_write_header(GString *out, LkBoxFormat format, const LkBoxRecord *record);
/* Appends whole lines: one for jsonl, else one for each box, event or period. */
void lk_boxfile_write(GString *out, LkBoxFormat format, const LkBoxRecord *record);

G_END_DECLS
