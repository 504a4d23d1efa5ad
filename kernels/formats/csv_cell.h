/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Users' text in a CSV cell, written so that a spreadsheet shows it and does not run it. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* Appends @text, which may be NULL, with no separator. It is quoted where needed, and a formula
 * gets an apostrophe before it. Control characters become spaces, so that a row is one line. */
void lk_csv_append_text(GString *out, const char *text);

/* The text of a cell that has been read, without that apostrophe. */
const char *lk_csv_cell_text(const char *cell);

G_END_DECLS
