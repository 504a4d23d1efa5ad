/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, with LF, CRLF or CR
 * line ends. Not thread safe. */
#pragma once

#include <stdio.h>

#include "core/error.h"

G_BEGIN_DECLS

typedef struct {
    size_t max_bytes; /* of the input */
    size_t max_line;  /* bytes of UTF-8; 0 is no limit */
} LkTextLimits;

typedef struct LkTextInput LkTextInput;

typedef struct {
    char *name;  /* for messages */
    char *data;  /* UTF-8 with LF line ends and no byte-order mark; its only NUL ends it */
    size_t size; /* without that NUL */

    /* Of the line that lk_text_next_line() gave last: */
    unsigned line;     /* its number, from 1 */
    bool unterminated; /* the input ends before its line end, so it may have been cut short */

    /*< private >*/
    size_t position;
    LkTextInput *input;
} LkText;

/* These hold the whole input in `data`. Errors name the input, and the line where there is one. A
 * character that the end of the input cuts in two is dropped. */
LkText *lk_text_load(const char *path, LkTextLimits limits, GError **error);
LkText *lk_text_new(const char *name, const void *bytes, size_t size, LkTextLimits limits,
                    GError **error);
void lk_text_free(LkText *text);

/* These hold a block at a time, starting with the first, so what is taken from the text lasts only
 * until the next call. A fault ends the text early: see lk_text_check(). @bytes outlive it. */
LkText *lk_text_open(const char *path, LkTextLimits limits, GError **error);
LkText *lk_text_open_bytes(const char *name, const void *bytes, size_t size, LkTextLimits limits,
                           GError **error);
/* Fails if a fault has ended the text. That is then the cause of any @error that is already set,
 * which is replaced. */
bool lk_text_check(const LkText *text, GError **error);
/* Fails if the input is already known to be past @limits. */
bool lk_text_set_limits(LkText *text, LkTextLimits limits, GError **error);
void lk_text_rewind(LkText *text);
/* The bytes from the start, for a library that decodes them itself. It belongs to @text. */
FILE *lk_text_raw_file(LkText *text);

/* The next line that is not blank, without its line end and the spaces round it (tabs stay: they
 * separate fields); NULL after the last. Lines are cut out of `data`, and may be changed. */
char *lk_text_next_line(LkText *text);
/* The same for every line, as it stands. */
char *lk_text_next_raw_line(LkText *text, size_t *length);
/* All that is held and not yet taken, or else the next block; NULL at the end. */
const char *lk_text_next_block(LkText *text, size_t *size);

/* Sets @error to "NAME, line N: ..." for the latest line. */
void lk_text_set_error(const LkText *text, GError **error, LkError code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same, and yields false, for `return lk_text_fail(...)`. */
#define lk_text_fail(text, error, code, ...)                                                       \
    (lk_text_set_error(text, error, code, __VA_ARGS__), false)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkText, lk_text_free)

G_END_DECLS
