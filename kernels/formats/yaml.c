/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/yaml.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    LkElementBuilder builder;
    bool as_storage, done;
    bool in_mapping[LK_ELEMENT_MAX_DEPTH + 1]; /* by depth */
    char *key;                                 /* of the value that comes next */
    int key_line;
} Reader;

static bool begin(Reader *reader, const yaml_event_t *event, GError **error)
{
    g_autofree char *key = g_steal_pointer(&reader->key);
    if (!lk_element_begin(&reader->builder, key ? key : "_", NULL,
                          key ? reader->key_line : (int)event->start_mark.line + 1, error))
        return false;
    reader->in_mapping[reader->builder.depth] = event->type == YAML_MAPPING_START_EVENT;
    return true;
}

static bool end(Reader *reader, GError **error)
{
    const int depth = reader->builder.depth;
    reader->done = depth == 1 || (reader->as_storage && depth == 2 && reader->in_mapping[depth]);
    g_clear_pointer(&reader->key, g_free);
    return lk_element_end(&reader->builder, error);
}

static bool read_scalar(Reader *reader, const yaml_event_t *event, GError **error)
{
    const char *text =
        event->type == YAML_SCALAR_EVENT ? (const char *)event->data.scalar.value : "";
    if (!reader->key && reader->in_mapping[reader->builder.depth]) {
        reader->key = g_strdup(text);
        reader->key_line = (int)event->start_mark.line + 1;
        return true;
    }
    const bool is_word = !reader->key && reader->as_storage;
    if (!is_word && !begin(reader, event, error))
        return false;
    lk_element_add_text(&reader->builder, text, strlen(text));
    lk_element_add_text(&reader->builder, " ", 1);
    return is_word || end(reader, error);
}

static bool read_event(Reader *reader, const yaml_event_t *event, GError **error)
{
    switch (event->type) {
    case YAML_MAPPING_START_EVENT:
    case YAML_SEQUENCE_START_EVENT:
        return begin(reader, event, error);
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        return end(reader, error);
    case YAML_SCALAR_EVENT:
    case YAML_ALIAS_EVENT:
    case YAML_STREAM_END_EVENT: /* of an empty document, which gives an empty root */
        return read_scalar(reader, event, error);
    default:
        return true;
    }
}

static bool read_next(Reader *reader, yaml_parser_t *parser, GError **error)
{
    yaml_event_t event;
    if (!yaml_parser_parse(parser, &event)) {
        const bool at_end = !parser->buffer.pointer || !*parser->buffer.pointer;
        return lk_fail(error, LK_ERROR_INVALID, "line %zu: %s", parser->problem_mark.line + 1,
                       at_end && reader->builder.depth ? "the file is cut short"
                       : parser->problem               ? parser->problem
                                                       : "out of memory");
    }
    const bool ok = read_event(reader, &event, error);
    yaml_event_delete(&event);
    return ok;
}

LkElement *lk_yaml_parse(const char *text, size_t size, const char *root_name, bool as_storage,
                         GError **error)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        lk_set_error(error, LK_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    Reader reader = {.as_storage = as_storage, .key = g_strdup(root_name), .key_line = 1};
    bool ok = true;
    while (ok && !reader.done)
        ok = read_next(&reader, &parser, error);
    yaml_parser_delete(&parser);
    g_free(reader.key);
    return lk_element_finish(&reader.builder, ok);
}
