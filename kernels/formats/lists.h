/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The lists that name training pictures and their boxes. Thread safe. */
#pragma once

#include "formats/text.h"
#include "results/box.h"

G_BEGIN_DECLS

#define LK_LIST_LIMITS ((LkTextLimits){.max_bytes = 256 << 20, .max_line = 1 << 20})

typedef enum {
    LK_LIST_PATHS,       /* a path a line; `#` starts a comment line */
    LK_LIST_ANNOTATIONS, /* OpenCV's: a path, a count, and x y w h for each; or a path alone */
    LK_LIST_CSV,         /* a table; see table.h */
} LkListKind;

typedef struct {
    LkRect rect;
    bool ignore;
    unsigned line;
    bool crowd;        /* an ignored box round many objects */
    GQuark class_name; /* 0 if the list gives none */
} LkLabel;

/* What a list says of one picture. */
typedef struct {
    char *path;
    unsigned line;  /* where it is first named; 0 for a file of a folder */
    GArray *labels; /* LkLabel; NULL where it is named without boxes, empty for a count of 0 */
} LkListEntry;

LkListEntry *lk_list_entry_new(const char *path, unsigned line);
void lk_list_entry_free(LkListEntry *entry);

/* Whether a list of objects is CSV or annotations. Call it before any line is read. */
LkListKind lk_list_kind_of_labels(const LkText *text);

/* A GPtrArray of LkListEntry, one for each path, in the order of the list. */
GPtrArray *lk_list_parse(LkText *text, LkListKind kind, GError **error);

G_END_DECLS
