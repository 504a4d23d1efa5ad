/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, with LF, CRLF or CR
 * line ends. Not thread safe. */
#pragma once

#include "core/error.h"

G_BEGIN_DECLS

typedef struct {
    size_t max_bytes; /* of the input */
    size_t max_line;  /* bytes of UTF-8; 0 is no limit */
} LkTextLimits;

typedef struct {
    char *name;  /* for messages */
    char *data;  /* UTF-8 with LF line ends and no byte-order mark; its only NUL ends it */
    size_t size; /* without that NUL */

    /* Of the line that lk_text_next_line() gave last: */
    unsigned line;     /* its number, from 1 */
    bool unterminated; /* the input ends before its line end, so it may have been cut short */

    /*< private >*/
    size_t position;
} LkText;

/* Errors name the input, and the line where there is one. A character that the end of the input
 * cuts in two is dropped. */
LkText *lk_text_load(const char *path, LkTextLimits limits, GError **error);
LkText *lk_text_new(const char *name, const void *bytes, size_t size, LkTextLimits limits,
                    GError **error);
void lk_text_free(LkText *text);

/* The next line that is not blank, without its line end and the spaces round it (tabs stay: they
 * separate fields); NULL after the last. Lines are cut out of text->data, so they may be changed
 * and last as long as @text. */
char *lk_text_next_line(LkText *text);

/* Sets @error to "NAME, line N: ..." for the latest line. */
void lk_text_set_error(const LkText *text, GError **error, LkError code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same, and yields false, for `return lk_text_fail(...)`. */
#define lk_text_fail(text, error, code, ...)                                                       \
    (lk_text_set_error(text, error, code, __VA_ARGS__), false)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkText, lk_text_free)

G_END_DECLS
