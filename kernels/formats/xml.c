/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/xml.h"

#include <expat.h>
#include <math.h>
#include <string.h>

#include "core/error.h"

struct LkXmlDocument {
    LkXml top;
    GPtrArray *elements;
    GStringChunk *strings;
};

typedef struct {
    LkXmlDocument *document;
    XML_Parser parser;
    LkXml *open[LK_XML_MAX_DEPTH + 1], *last_closed;
    int depth;
    GString *text;
    const char *refusal;
} Builder;

static void refuse(Builder *builder, const char *why)
{
    builder->refusal = why;
    XML_StopParser(builder->parser, XML_FALSE);
}

static void on_start(void *data, const char *name, const char **attributes)
{
    Builder *builder = data;
    LkXmlDocument *document = builder->document;
    if (builder->depth == LK_XML_MAX_DEPTH || document->elements->len == LK_XML_MAX_ELEMENTS) {
        refuse(builder,
               "the limits are " G_STRINGIFY(LK_XML_MAX_ELEMENTS) " elements, nested " G_STRINGIFY(
                   LK_XML_MAX_DEPTH) " deep");
        return;
    }
    LkXml *element = g_new(LkXml, 1), *parent = builder->open[builder->depth];
    *element = (LkXml){
        .name = g_string_chunk_insert_const(document->strings, name),
        .text = "",
        .line = (int)XML_GetCurrentLineNumber(builder->parser),
    };
    g_ptr_array_add(document->elements, element);
    *(parent->child ? &builder->last_closed->next : &parent->child) = element;
    builder->open[++builder->depth] = element;
    g_string_truncate(builder->text, 0);
}

static void on_end(void *data, const char *name)
{
    Builder *builder = data;
    if (builder->refusal)
        return;
    LkXml *element = builder->last_closed = builder->open[builder->depth--];
    if (!element->child)
        element->text =
            g_string_chunk_insert(builder->document->strings, g_strstrip(builder->text->str));
}

static void on_text(void *data, const char *text, int length)
{
    g_string_append_len(((Builder *)data)->text, text, length);
}

static void on_doctype(void *data, const char *name, const char *system, const char *public,
                       int has_subset)
{
    refuse(data, "a DOCTYPE is not allowed");
}

static void explain(const Builder *builder, GError **error)
{
    const enum XML_Error code = XML_GetErrorCode(builder->parser);
    const unsigned long line = XML_GetCurrentLineNumber(builder->parser);
    if (builder->refusal)
        lk_set_error(error, LK_ERROR_LIMIT, "line %lu: %s", line, builder->refusal);
    else if (!builder->document->top.child)
        lk_set_error(error, LK_ERROR_INVALID, "it is not an XML file (%s)", XML_ErrorString(code));
    else if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
        lk_set_error(error, LK_ERROR_INVALID, "the file is truncated: it ends at line %lu, in <%s>",
                     line, builder->depth ? builder->open[builder->depth]->name : "");
    else
        lk_set_error(error, LK_ERROR_INVALID, "line %lu: bad XML (%s)", line,
                     XML_ErrorString(code));
}

/* OpenCV takes comments that XML does not: with "--" or Latin-1 in them. Blanks them out. */
static void blank_comments(char *text, size_t size)
{
    const char *end = text + size;
    for (char *at = text, *close; (at = memmem(at, end - at, "<!--", 4));) {
        if (!(close = memmem(at + 4, end - at - 4, "-->", 3)))
            return;
        for (; at < close + 3; at++)
            *at = *at == '\n' ? '\n' : ' ';
    }
}

LkXmlDocument *lk_xml_parse(const char *text, size_t size, GError **error)
{
    if (!size || size > G_MAXINT) {
        lk_set_error(error, LK_ERROR_INVALID, "the file is %s", size ? "too large" : "empty");
        return NULL;
    }
    LkXmlDocument *document = g_new0(LkXmlDocument, 1);
    g_autoptr(GString) gathered = g_string_new(NULL);
    document->elements = g_ptr_array_new_with_free_func(g_free);
    document->strings = g_string_chunk_new(1 << 16);

    XML_Parser parser = XML_ParserCreate(NULL);
    char *copy = parser ? XML_GetBuffer(parser, (int)size) : NULL;
    if (!copy) {
        XML_ParserFree(parser);
        lk_xml_free(document);
        lk_set_error(error, LK_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    blank_comments(memcpy(copy, text, size), size);

    Builder builder = {document, parser, .open = {&document->top}, .text = gathered};
    XML_SetUserData(parser, &builder);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    const bool parsed = XML_ParseBuffer(parser, (int)size, XML_TRUE) == XML_STATUS_OK;
    if (!parsed) {
        explain(&builder, error);
        g_clear_pointer(&document, lk_xml_free);
    }
    XML_ParserFree(parser);
    return document;
}

void lk_xml_free(LkXmlDocument *document)
{
    g_ptr_array_unref(document->elements);
    g_string_chunk_free(document->strings);
    g_free(document);
}

const LkXml *lk_xml_root(const LkXmlDocument *document)
{
    return document->top.child;
}

const LkXml *lk_xml_find(const LkXml *parent, const char *name)
{
    const LkXml *child = parent->child;
    while (child && !g_str_equal(child->name, name))
        child = child->next;
    return child;
}

const LkXml *lk_xml_require(const LkXml *parent, const char *name, GError **error)
{
    const LkXml *child = lk_xml_find(parent, name);
    if (!child)
        lk_set_error(error, LK_ERROR_INVALID, "line %d: <%s> has no <%s>", parent->line,
                     parent->name, name);
    return child;
}

int lk_xml_numbers(const LkXml *element, double *numbers, int least, int most, GError **error)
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
