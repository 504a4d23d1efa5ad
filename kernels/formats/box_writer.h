/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Writes box files. The output is valid UTF-8 and does not depend on the locale. Thread safe. */
#pragma once

#include "formats/box_record.h"

G_BEGIN_DECLS

/* Appends the header, if @format has one, for records with the optional columns of @record. */
void lk_boxfile_write_header(GString *out, LkBoxFormat format, const LkBoxRecord *record);
/* Appends whole lines: one for jsonl, else one a box. */
void lk_boxfile_write(GString *out, LkBoxFormat format, const LkBoxRecord *record);

/* For those who make a record's counts and events. */
void lk_json_write_string(GString *out, const char *text);
void lk_json_write_double(GString *out, double value);

G_END_DECLS
