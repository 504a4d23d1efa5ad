/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/hog_document.h"

#include <string.h>
#include <yaml.h>

#include "formats/xml.h"

#define MAX_DEPTH 16
#define MAX_FIELDS 256

/* A file has a root, objects in it, and fields in those. */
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

static void add_words(GString *words, const LkXml *element)
{
    g_string_append_c(g_string_append(words, element->text), ' ');
    for (const LkXml *child = element->child; child; child = child->next)
        add_words(words, child);
}

static bool read_xml(Reader *reader, const char *text, GError **error)
{
    /* The declaration is blanked out: the text is UTF-8 by now, whatever that says, and people
     * leave empty lines before it, which XML does not allow. */
    g_autofree char *copy = g_strdup(text);
    char *at = strchr(copy, '<');
    const char *end = g_str_has_prefix(at, "<?xml") ? strstr(at, "?>") : NULL;
    for (; end && at < end + 2; at++)
        *at = *at == '\n' ? '\n' : ' ';

    g_autoptr(LkXmlDocument) document = lk_xml_parse(copy, strlen(copy), error);
    if (!document)
        return false;
    const LkXml *object = lk_xml_root(document)->child;
    for (const LkXml *field = object ? object->child : NULL; field; field = field->next) {
        reader->line = field->line;
        open_field(reader, field->name);
        if (reader->problem)
            break;
        add_words(reader->open->words, field);
    }
    return true;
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
    if (*first != '<') {
        read_yaml(&reader, text->data);
    } else if (!read_xml(&reader, text->data, error)) {
        g_prefix_error(error, "%s: not a readable HOG model: ", text->name);
        return NULL;
    }
    if (!reader.problem)
        return g_steal_pointer(&fields);
    lk_set_error(error, LK_ERROR_INVALID, "%s, line %u: not a readable HOG model: %s", text->name,
                 reader.line, reader.problem);
    return NULL;
}
