/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The first object of a file that OpenCV's FileStorage wrote, as YAML, JSON or XML. */
#pragma once

#include "formats/text.h"

G_BEGIN_DECLS

typedef struct {
    unsigned line;
    GString *words; /* its scalar, or all those inside it, with white space between */
} LkHogField;

/* Returns a table from each key of the object to its LkHogField. Errors name the line. XML with a
 * document type is refused, and so are its entities. */
GHashTable *lk_hog_document_parse(const LkText *text, GError **error);

G_END_DECLS
