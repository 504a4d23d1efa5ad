/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The tree of an XML or YAML document. Errors start with "line N: ". */
#pragma once

#include "core/error.h"

G_BEGIN_DECLS

#define LK_ELEMENT_MAX_DEPTH 32
#define LK_ELEMENT_MAX_COUNT 3000000 /* held at one time */

typedef struct LkElement LkElement;
struct LkElement {
    const char *name;
    const char *text;       /* trimmed; empty for an element with children */
    const char *attributes; /* name, NUL, value, NUL for each, and then an empty name */
    int line;
    LkElement *parent, *child, *next;
};

void lk_element_free(LkElement *root);

/* The first child of that name, or NULL, as for a NULL @parent. */
const LkElement *lk_element_find(const LkElement *parent, const char *name);
/* The same, with an error. */
const LkElement *lk_element_require(const LkElement *parent, const char *name, GError **error);
/* The text of that child, or "". */
const char *lk_element_text(const LkElement *parent, const char *name);
/* NULL if it has none of that name. */
const char *lk_element_attribute(const LkElement *element, const char *name);

/* Reads from @least to @most numbers, in any locale. Returns how many, or -1 with an error. */
int lk_element_numbers(const LkElement *element, double *numbers, int least, int most,
                       GError **error);

/* Takes a child or a grandchild of the root as it ends, which is then left out of the tree. */
typedef bool (*LkElementFunc)(const LkElement *element, void *data, GError **error);

/* What a parser fills in. Zero-initialise it but for the first two. */
typedef struct {
    LkElementFunc take; /* or NULL */
    void *data;

    LkElement *root, *open;
    LkElement **ends[LK_ELEMENT_MAX_DEPTH + 1]; /* where the next child at each depth is linked */
    int depth;
    unsigned count;
    GString *text;
} LkElementBuilder;

/* @attributes, or NULL, are laid out as an element's. */
bool lk_element_begin(LkElementBuilder *builder, const char *name, const GString *attributes,
                      int line, GError **error);
void lk_element_add_text(LkElementBuilder *builder, const char *text, size_t size);
bool lk_element_end(LkElementBuilder *builder, GError **error);
/* Returns the root if @ok, and frees the rest. */
LkElement *lk_element_finish(LkElementBuilder *builder, bool ok);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkElement, lk_element_free)

G_END_DECLS
