/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The tree of elements of an XML file, as OpenCV's FileStorage writes them: attributes are dropped
 * and an element's text is a list of words. Document types, and so entities, are refused. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

#define LK_XML_MAX_DEPTH 32
#define LK_XML_MAX_ELEMENTS 3000000

typedef struct LkXml LkXml;
struct LkXml {
    const char *name;
    const char *text; /* empty for an element with children */
    int line;
    LkXml *child, *next;
};

typedef struct LkXmlDocument LkXmlDocument;

LkXmlDocument *lk_xml_parse(const char *text, size_t size, GError **error);
void lk_xml_free(LkXmlDocument *document);
const LkXml *lk_xml_root(const LkXmlDocument *document);

/* The first child of that name, or NULL. */
const LkXml *lk_xml_find(const LkXml *parent, const char *name);
/* The same, with an error that gives the line. */
const LkXml *lk_xml_require(const LkXml *parent, const char *name, GError **error);

/* Reads from @least to @most numbers, in any locale. Returns how many, or -1 with an error. */
int lk_xml_numbers(const LkXml *element, double *numbers, int least, int most, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkXmlDocument, lk_xml_free)

G_END_DECLS
