/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/xml.h"

#include <errno.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

typedef struct {
    FILE *file;
    xmlParserCtxt *parser;
    LkElementBuilder builder;
    GString *attributes;
    size_t waiting; /* bytes read since the last tag or text */
    GError *error;  /* the first; the input ends there */
} Reader;

static int line_of(const Reader *reader)
{
    return xmlSAX2GetLineNumber(reader->parser);
}

/* libxml2's time grows with the square of a tag's attributes, hence the limit. */
static int on_read(void *data, char *buffer, int size)
{
    Reader *reader = data;
    if (!reader->error && reader->waiting > LK_XML_MAX_TAG)
        lk_set_error(&reader->error, LK_ERROR_LIMIT, "a tag or a comment is longer than %d bytes",
                     LK_XML_MAX_TAG);
    const size_t n = reader->error ? 0 : fread(buffer, 1, size, reader->file);
    if (!reader->error && ferror(reader->file))
        lk_set_error(&reader->error, LK_ERROR_IO, "%s", g_strerror(errno));
    reader->waiting += n;
    return (int)n;
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes,
                     int n_defaulted, const xmlChar **attributes)
{
    Reader *reader = data;
    GString *all = g_string_truncate(reader->attributes, 0);
    /* Five pointers each: name, prefix, URI, and the start and the end of the value. */
    for (const char **at = (const char **)attributes; n_attributes--; at += 5) {
        g_string_append_len(all, at[0], (gssize)strlen(at[0]) + 1);
        g_string_append_c(g_string_append_len(all, at[3], at[4] - at[3]), '\0');
    }
    reader->waiting = 0;
    if (reader->error || !lk_element_begin(&reader->builder, (const char *)name, all,
                                           line_of(reader), &reader->error))
        xmlStopParser(reader->parser);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Reader *reader = data;
    if (!reader->error)
        lk_element_end(&reader->builder, &reader->error);
}

static void on_text(void *data, const xmlChar *text, int size)
{
    Reader *reader = data;
    reader->waiting = 0;
    lk_element_add_text(&reader->builder, (const char *)text, size);
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *public,
                       const xmlChar *system)
{
    Reader *reader = data;
    if (!reader->error)
        lk_set_error(&reader->error, LK_ERROR_LIMIT, "line %d: a DOCTYPE is not allowed",
                     line_of(reader));
    xmlStopParser(reader->parser);
}

/* Editors leave blank lines above the declaration, and labelling tools write paths in the system's
 * encoding. libxml2 reads on past both. */
static bool is_harmless(const xmlError *fault)
{
    return fault->level != XML_ERR_FATAL || fault->code == XML_ERR_RESERVED_XML_NAME ||
           fault->code == XML_ERR_INVALID_ENCODING ||
           (fault->code == XML_ERR_INVALID_CHAR && strstr(fault->message, "UTF-8"));
}

static void on_error(void *data, const xmlError *fault)
{
    Reader *reader = data;
    if (reader->error || is_harmless(fault))
        return;
    const xmlParserInput *input = reader->parser->input;
    /* A fault of decoding comes while the buffer is moving, so the input's pointers are stale. */
    const bool at_end = fault->domain == XML_FROM_PARSER && feof(reader->file) && input &&
                        input->cur && !memchr(input->cur, '>', input->end - input->cur);
    g_autofree char *cause = g_strndup(fault->message, strcspn(fault->message, "\n"));
    if (!reader->builder.root)
        lk_set_error(&reader->error, LK_ERROR_INVALID, "it is not an XML file (%s)", cause);
    else if (at_end && reader->builder.open)
        lk_set_error(&reader->error, LK_ERROR_INVALID,
                     "the file is truncated: it ends at line %d, in <%s>", fault->line,
                     reader->builder.open->name);
    else
        lk_set_error(&reader->error, LK_ERROR_INVALID, "line %d: bad XML (%s)", fault->line, cause);
}

/* Faults of decoding come by a handler of the thread's own, which would print them. */
static void parse(Reader *reader)
{
    const xmlStructuredErrorFunc handler = xmlStructuredError;
    void *context = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(reader, (xmlStructuredErrorFunc)on_error);
    xmlParseDocument(reader->parser);
    xmlSetStructuredErrorFunc(context, handler);
}

LkElement *lk_xml_read(FILE *file, LkXmlOptions options, GError **error)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .internalSubset = on_doctype,
        .serror = (xmlStructuredErrorFunc)on_error,
    };
    g_autoptr(GString) attributes = g_string_new(NULL);
    Reader reader = {file, .builder = {.take = options.take, .data = options.data},
                     .attributes = attributes};
    xmlInitParser();
    reader.parser =
        xmlCreateIOParserCtxt(&handler, &reader, on_read, NULL, &reader, XML_CHAR_ENCODING_NONE);
    if (reader.parser) {
        xmlCtxtUseOptions(reader.parser, XML_PARSE_RECOVER | XML_PARSE_NOENT | XML_PARSE_NONET |
                                             (options.ignore_encoding ? XML_PARSE_IGNORE_ENC : 0));
        parse(&reader);
        xmlFreeParserCtxt(reader.parser);
    }
    if (!reader.error && (!reader.builder.root || reader.builder.open))
        lk_set_error(&reader.error, LK_ERROR_INVALID, "it is not a whole XML file");
    if (reader.error)
        g_propagate_error(error, reader.error);
    return lk_element_finish(&reader.builder, !reader.error);
}
