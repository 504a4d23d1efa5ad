/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/document.h"

#include <expat.h>
#include <string.h>
#include <yaml.h>

#define MAX_DEPTH 16
#define MAX_FIELDS 256

/* Both syntaxes have a root, objects in it, and fields in those. */
enum {
    DEPTH_OBJECT = 2,
    DEPTH_FIELD = 3
};

typedef struct {
    GHashTable *fields;
    LkHogField *open; /* the field being read */
    int depth;
    bool done; /* the first object has ended */
    const char *problem;
    unsigned line;
    XML_Parser xml;
} Reader;

static void free_field(void *data)
{
    g_string_free(((LkHogField *)data)->words, TRUE);
    g_free(data);
}

static void open_field(Reader *reader, const char *key)
{
    if (g_hash_table_size(reader->fields) == MAX_FIELDS) {
        reader->problem = "it has too many fields to be a HOG model";
        return;
    }
    reader->open = g_new(LkHogField, 1);
    *reader->open = (LkHogField){reader->line, g_string_new(NULL)};
    g_hash_table_replace(reader->fields, g_strdup(key), reader->open);
}

static void enter(Reader *reader)
{
    if (++reader->depth > MAX_DEPTH)
        reader->problem = "it is nested too deeply to be a HOG model";
}

static void leave(Reader *reader)
{
    if (reader->depth == DEPTH_FIELD)
        reader->open = NULL;
    if (reader->depth-- == DEPTH_OBJECT)
        reader->done = true;
}

static void read_yaml_scalar(Reader *reader, const char *word)
{
    if (reader->done || reader->depth < DEPTH_OBJECT)
        return;
    if (reader->open) {
        g_string_append_c(g_string_append(reader->open->words, word), ' ');
        if (reader->depth == DEPTH_OBJECT)
            reader->open = NULL;
    } else if (reader->depth == DEPTH_OBJECT) {
        open_field(reader, word);
    }
}

/* Returns whether to go on. */
static bool read_yaml_event(Reader *reader, const yaml_event_t *event)
{
    reader->line = event->start_mark.line + 1;
    if (event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT)
        enter(reader);
    else if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT)
        leave(reader);
    else if (event->type == YAML_SCALAR_EVENT)
        read_yaml_scalar(reader, (const char *)event->data.scalar.value);
    return !reader->problem && !reader->done && event->type != YAML_STREAM_END_EVENT;
}

static void read_yaml(Reader *reader, const char *text)
{
    /* OpenCV's "%YAML:1.0" is not YAML. Its line end stays, for the line numbers. */
    const char *first = text + strspn(text, " \n");
    g_autofree char *copy = NULL;
    if (g_str_has_prefix(first, "%YAML")) {
        copy = g_strdup(text);
        copy[first - text] = '#';
        text = copy;
    }
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        reader->problem = "out of memory";
        return;
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
    for (bool more = true; more;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            const bool at_end = !parser.buffer.pointer || !*parser.buffer.pointer;
            reader->problem = at_end && reader->depth ? "the file is cut short"
                              : parser.problem        ? parser.problem
                                                      : "out of memory";
            reader->line = parser.problem_mark.line + 1;
            break;
        }
        more = read_yaml_event(reader, &event);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
}

static void start_element(void *data, const char *name, const char **attributes)
{
    Reader *reader = data;
    reader->line = XML_GetCurrentLineNumber(reader->xml);
    enter(reader);
    if (reader->depth == DEPTH_FIELD && !reader->done)
        open_field(reader, name);
    else if (reader->open)
        g_string_append_c(reader->open->words, ' ');
    if (reader->problem)
        XML_StopParser(reader->xml, XML_FALSE);
}

static void end_element(void *data, const char *name)
{
    leave(data);
}

static void add_characters(void *data, const char *characters, int length)
{
    const Reader *reader = data;
    if (reader->open)
        g_string_append_len(reader->open->words, characters, length);
}

static void refuse_doctype(void *data, const char *name, const char *system, const char *public,
                           int has_subset)
{
    Reader *reader = data;
    reader->problem = "a document type is not allowed";
    XML_StopParser(reader->xml, XML_FALSE);
}

static void read_xml(Reader *reader, const char *text, const char *first)
{
    reader->xml = XML_ParserCreate("UTF-8");
    if (!reader->xml) {
        reader->problem = "out of memory";
        return;
    }
    XML_SetUserData(reader->xml, reader);
    XML_SetElementHandler(reader->xml, start_element, end_element);
    XML_SetCharacterDataHandler(reader->xml, add_characters);
    XML_SetStartDoctypeDeclHandler(reader->xml, refuse_doctype);
    /* XML allows nothing before its declaration, but people leave blank lines there. */
    if (XML_Parse(reader->xml, first, (int)strlen(first), XML_TRUE) != XML_STATUS_OK) {
        const enum XML_Error code = XML_GetErrorCode(reader->xml);
        if (!reader->problem)
            reader->problem = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN
                                  ? "the file is cut short"
                                  : XML_ErrorString(code);
        reader->line = XML_GetCurrentLineNumber(reader->xml);
        for (; text < first; text++)
            reader->line += *text == '\n';
    }
    XML_ParserFree(reader->xml);
}

GHashTable *lk_hog_document_parse(const LkText *text, GError **error)
{
    g_autoptr(GHashTable) fields =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_field);
    Reader reader = {.fields = fields, .line = 1};
    const char *first = text->data + strspn(text->data, " \t\n");
    if (!*first) {
        lk_set_error(error, LK_ERROR_INVALID, "%s: the file is empty", text->name);
        return NULL;
    }
    if (*first == '<')
        read_xml(&reader, text->data, first);
    else
        read_yaml(&reader, text->data);
    if (!reader.problem)
        return g_steal_pointer(&fields);
    lk_set_error(error, LK_ERROR_INVALID, "%s, line %u: not a readable HOG model: %s", text->name,
                 reader.line, reader.problem);
    return NULL;
}
