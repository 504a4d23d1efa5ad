/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Numbers in text files, whatever the locale. Thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

#define LK_DECIMAL_SIZE 32

/* Rounds to at most @places (1 to 6), and keeps one so that it is read back as a double: "2.0".
 * NaN gives 0, and magnitudes stop at 1e12. Returns @text. */
const char *lk_format_decimal(char text[LK_DECIMAL_SIZE], double value, int places);

/* What a file puts before the decimals. That decides whether 1.100 and 1,100 are 1.1 or 1100. */
typedef enum {
    LK_MARK_UNKNOWN,
    LK_MARK_LIKELY_POINT, /* 1.100 is 1.1, but 1,100 may be either */
    LK_MARK_POINT,
    LK_MARK_COMMA,
} LkDecimalMark;

typedef enum {
    LK_NUMBER_OK,
    LK_NUMBER_INVALID,
    LK_NUMBER_AMBIGUOUS,
} LkNumberStatus;

/* Reads a finite number as a spreadsheet may show it: 1234.5, 1.234,5, 1 234,5, 1e3 or 93%. */
LkNumberStatus lk_parse_number(const char *text, LkDecimalMark mark, double *value);
/* The mark that @text proves, if any. */
LkDecimalMark lk_decimal_mark_of(const char *text);
/* Whether @text is a number under any mark. */
bool lk_is_number(const char *text);

/* Reads [h:]m:s into seconds. */
bool lk_parse_clock(const char *text, double *seconds);
/* The digits that end a file's name before its extension, or -1. Sets @prefix_length, unless it is
 * NULL, to the number of bytes before them. */
double lk_number_in_name(const char *name, size_t *prefix_length);

G_END_DECLS
