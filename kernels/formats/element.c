/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/element.h"

#include <math.h>
#include <string.h>

#define TAKEN_DEPTH 2 /* the root is at 0 */

/* Returns the number of elements freed. */
static unsigned free_elements(LkElement *element)
{
    unsigned n = 0;
    for (LkElement *next; element; element = next) {
        next = element->next;
        n += 1 + free_elements(element->child);
        if (*element->text)
            g_free((char *)element->text);
        g_free(element);
    }
    return n;
}

void lk_element_free(LkElement *root)
{
    free_elements(root);
}

bool lk_element_begin(LkElementBuilder *builder, const char *name, const GString *attributes,
                      int line, GError **error)
{
    if (builder->depth == LK_ELEMENT_MAX_DEPTH)
        return lk_fail(error, LK_ERROR_LIMIT,
                       "line %d: it is nested too deeply; elements may be nested %d deep", line,
                       LK_ELEMENT_MAX_DEPTH);
    if (++builder->count > LK_ELEMENT_MAX_COUNT)
        return lk_fail(error, LK_ERROR_LIMIT, "line %d: there are more than %d elements", line,
                       LK_ELEMENT_MAX_COUNT);
    if (!builder->text) {
        builder->text = g_string_new(NULL);
        builder->ends[0] = &builder->root;
    }
    const size_t name_size = strlen(name) + 1, rest = attributes ? attributes->len + 1 : 1;
    LkElement *element = g_malloc(sizeof(LkElement) + name_size + rest);
    char *room = (char *)(element + 1);
    *element = (LkElement){
        .name = memcpy(room, name, name_size),
        .text = "",
        .attributes = memcpy(room + name_size, attributes ? attributes->str : "", rest),
        .line = line,
        .parent = builder->open,
    };
    *builder->ends[builder->depth] = builder->open = element;
    builder->ends[++builder->depth] = &element->child;
    g_string_truncate(builder->text, 0);
    return true;
}

void lk_element_add_text(LkElementBuilder *builder, const char *text, size_t size)
{
    if (builder->open && !builder->open->child)
        g_string_append_len(builder->text, text, (gssize)size);
}

bool lk_element_end(LkElementBuilder *builder, GError **error)
{
    LkElement *element = builder->open;
    if (!element->child && *g_strstrip(builder->text->str))
        element->text = g_strdup(builder->text->str);
    g_string_truncate(builder->text, 0);
    builder->open = element->parent;
    const int depth = --builder->depth;
    if (!builder->take || !depth || depth > TAKEN_DEPTH) {
        builder->ends[depth] = &element->next;
        return true;
    }
    const bool taken = builder->take(element, builder->data, error);
    builder->count -= free_elements(g_steal_pointer(builder->ends[depth]));
    return taken;
}

LkElement *lk_element_finish(LkElementBuilder *builder, bool ok)
{
    if (builder->text)
        g_string_free(builder->text, TRUE);
    if (!ok)
        g_clear_pointer(&builder->root, lk_element_free);
    return builder->root;
}

const LkElement *lk_element_find(const LkElement *parent, const char *name)
{
    const LkElement *child = parent ? parent->child : NULL;
    while (child && !g_str_equal(child->name, name))
        child = child->next;
    return child;
}

const LkElement *lk_element_require(const LkElement *parent, const char *name, GError **error)
{
    const LkElement *child = lk_element_find(parent, name);
    if (!child)
        lk_set_error(error, LK_ERROR_INVALID, "line %d: <%s> has no <%s>", parent->line,
                     parent->name, name);
    return child;
}

const char *lk_element_text(const LkElement *parent, const char *name)
{
    const LkElement *child = lk_element_find(parent, name);
    return child ? child->text : "";
}

const char *lk_element_attribute(const LkElement *element, const char *name)
{
    for (const char *key = element->attributes, *value; *key; key = value + strlen(value) + 1) {
        value = key + strlen(key) + 1;
        if (*key == *name && g_str_equal(key, name))
            return value;
    }
    return NULL;
}

int lk_element_numbers(const LkElement *element, double *numbers, int least, int most,
                       GError **error)
{
    int n = 0;
    for (const char *word = element->text; *word && n <= most; n++) {
        char *end;
        const double number = g_ascii_strtod(word, &end);
        if (end == word || (*end && !g_ascii_isspace(*end)) || !isfinite(number)) {
            lk_set_error(error, LK_ERROR_INVALID, "line %d: '%.*s' in <%s> is not a number",
                         element->line, (int)MIN(strcspn(word, " \t\n"), 40), word, element->name);
            return -1;
        }
        if (n < most)
            numbers[n] = number;
        for (word = end; g_ascii_isspace(*word);)
            word++;
    }
    if (n >= least && n <= most)
        return n;
    lk_set_error(error, LK_ERROR_INVALID, "line %d: <%s> has too %s numbers: at %s %d belong there",
                 element->line, element->name, n < least ? "few" : "many",
                 n < least ? "least" : "most", n < least ? least : most);
    return -1;
}
