/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* XML read by libxml2. Document types, and so entities, are refused. Thread safe. */
#pragma once

#include <stdio.h>

#include "formats/element.h"

G_BEGIN_DECLS

#define LK_XML_MAX_TAG (1 << 20) /* bytes of a tag or a comment */

typedef struct {
    bool ignore_encoding; /* the one that the file declares */
    LkElementFunc take;   /* or NULL */
    void *data;
} LkXmlOptions;

/* Returns the root. */
LkElement *lk_xml_read(FILE *file, LkXmlOptions options, GError **error);

G_END_DECLS
