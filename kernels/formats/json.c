/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* YAJL's own tree has no limits and no lines, and reads numbers in the user's locale. */
#include "formats/json.h"

#include <string.h>
#include <yajl/yajl_parse.h>

typedef struct {
    LkJson *container;
    LkJson **end; /* where its next value is linked */
} Level;

typedef struct {
    const LkJsonSource *source;
    yajl_handle parser;
    const char *block;
    size_t size;
    size_t counted; /* bytes of the block whose line ends are in line */
    size_t waiting; /* bytes of the blocks since the last value */
    unsigned line;
    LkJson *root;
    Level levels[LK_JSON_MAX_DEPTH + 1];
    int depth;
    unsigned n_values;
    GString *key;
    GError *error;
} Builder;

/* Returns the number of values freed. */
static unsigned free_values(LkJson *json)
{
    unsigned n = 0;
    for (LkJson *next; json; json = next) {
        next = json->next;
        n += 1 + free_values(json->first);
        g_free(json);
    }
    return n;
}

void lk_json_free(LkJson *json)
{
    free_values(json);
}

static unsigned current_line(Builder *builder)
{
    const size_t end = MIN(yajl_get_bytes_consumed(builder->parser), builder->size);
    while (builder->counted + 1 < end)
        builder->line += builder->block[builder->counted++] == '\n';
    return builder->line;
}

#define fail(builder, code, format, ...)                                                           \
    lk_fail(&(builder)->error, code, "%s, line %u: " format, (builder)->source->name,              \
            current_line(builder), __VA_ARGS__)

static const char *copy_text(char *to, const void *from, size_t size)
{
    memcpy(to, from, size);
    to[size] = '\0';
    return to;
}

/* A value, its key and its text are one allocation. */
static LkJson *add_value(Builder *builder, LkJsonType type, const void *text, size_t size)
{
    Level *level = &builder->levels[builder->depth];
    const GString *key = builder->key;
    LkJson *json = g_malloc(sizeof(LkJson) + key->len + size + 2);
    char *room = (char *)(json + 1);
    *json = (LkJson){.type = type, .line = current_line(builder)};
    if (text)
        json->text = copy_text(room, text, size);
    if (level->container && level->container->type == LK_JSON_OBJECT)
        json->key = copy_text(room + size + 1, key->str, key->len);
    if (level->container)
        level->container->length++;
    *level->end = json;
    level->end = &json->next;
    g_string_truncate(builder->key, 0);
    builder->n_values++;
    builder->waiting = 0;
    return json;
}

static bool end_value(Builder *builder)
{
    const LkJsonSource *source = builder->source;
    Level *level = &builder->levels[builder->depth];
    LkJson *array = level->container;
    if (builder->n_values > LK_JSON_MAX_VALUES)
        return fail(builder, LK_ERROR_LIMIT, "there are more than %d values", LK_JSON_MAX_VALUES);
    if (!source->take_item || !array || array->type != LK_JSON_ARRAY ||
        builder->depth != (builder->root->type == LK_JSON_ARRAY ? 1 : 2))
        return true;
    const bool taken = source->take_item(array->key, array->first, source->data, &builder->error);
    builder->n_values -= free_values(g_steal_pointer(&array->first));
    array->length = 0;
    level->end = &array->first;
    return taken;
}

/* YAJL lets half a surrogate pair through. */
static bool check_string(Builder *builder, const char *text)
{
    return g_utf8_validate(text, -1, NULL) ||
           fail(builder, LK_ERROR_INVALID, "this is not one valid JSON object: %s",
                "a \\u escape is half a character");
}

static int on_null(void *builder)
{
    add_value(builder, LK_JSON_NULL, NULL, 0);
    return end_value(builder);
}

static int on_boolean(void *builder, int value)
{
    add_value(builder, LK_JSON_BOOLEAN, NULL, 0)->number = value;
    return end_value(builder);
}

static int on_number(void *builder, const char *text, size_t size)
{
    LkJson *json = add_value(builder, LK_JSON_NUMBER, text, size);
    json->number = g_ascii_strtod(json->text, NULL);
    return end_value(builder);
}

static int on_string(void *builder, const unsigned char *text, size_t size)
{
    return check_string(builder, add_value(builder, LK_JSON_STRING, text, size)->text) &&
           end_value(builder);
}

static int on_key(void *data, const unsigned char *text, size_t size)
{
    Builder *builder = data;
    g_string_append_len(builder->key, (const char *)text, (gssize)size);
    return check_string(builder, builder->key->str);
}

static bool open_container(Builder *builder, LkJsonType type)
{
    if (builder->depth == LK_JSON_MAX_DEPTH)
        return fail(builder, LK_ERROR_LIMIT, "the JSON is nested more than %d deep",
                    LK_JSON_MAX_DEPTH);
    LkJson *json = add_value(builder, type, NULL, 0);
    builder->levels[++builder->depth] = (Level){json, &json->first};
    return true;
}

static int on_object(void *builder)
{
    return open_container(builder, LK_JSON_OBJECT);
}

static int on_array(void *builder)
{
    return open_container(builder, LK_JSON_ARRAY);
}

static int on_close(void *data)
{
    Builder *builder = data;
    builder->depth--;
    return end_value(builder);
}

static bool fail_to_parse(Builder *builder)
{
    unsigned char *cause = yajl_get_error(builder->parser, false, NULL, 0);
    (void)fail(builder, LK_ERROR_INVALID, "this is not one valid JSON object: %s",
               g_strchomp(g_strdelimit((char *)cause, "\n", ' ')));
    yajl_free_error(builder->parser, cause);
    return false;
}

/* YAJL scans an unfinished string afresh with each block, hence the limit. */
static bool parse_block(Builder *builder, const char *block, size_t size)
{
    builder->block = block;
    builder->size = size;
    builder->counted = 0;
    builder->waiting += size;
    if (yajl_parse(builder->parser, (const unsigned char *)block, size) != yajl_status_ok)
        return !builder->error && fail_to_parse(builder);
    while (builder->counted < size)
        builder->line += block[builder->counted++] == '\n';
    return builder->waiting <= LK_JSON_MAX_STRING ||
           fail(builder, LK_ERROR_LIMIT, "a value is longer than %d bytes", LK_JSON_MAX_STRING);
}

static bool parse_end(Builder *builder, bool *unfinished)
{
    *unfinished = yajl_complete_parse(builder->parser) != yajl_status_ok && !builder->error;
    if (*unfinished)
        return fail(builder, LK_ERROR_INVALID, "%s", "the JSON object does not end");
    return !builder->error;
}

/* Reads @block, and then the blocks of @rest unless that is NULL. */
static LkJson *parse(LkJsonSource *source, const char *block, size_t size, LkText *rest,
                     GError **error)
{
    static const yajl_callbacks callbacks = {
        .yajl_null = on_null,
        .yajl_boolean = on_boolean,
        .yajl_number = on_number,
        .yajl_string = on_string,
        .yajl_start_map = on_object,
        .yajl_map_key = on_key,
        .yajl_end_map = on_close,
        .yajl_start_array = on_array,
        .yajl_end_array = on_close,
    };
    g_autoptr(GString) key = g_string_new(NULL);
    Builder builder = {.source = source, .line = MAX(source->first_line, 1), .key = key};
    builder.levels[0].end = &builder.root;
    builder.parser = yajl_alloc(&callbacks, NULL, &builder);
    source->unfinished = false;
    bool ok = parse_block(&builder, block, size);
    while (ok && rest && (block = lk_text_next_block(rest, &size)))
        ok = parse_block(&builder, block, size);
    if (!ok || (rest && !lk_text_check(rest, &builder.error)) ||
        !parse_end(&builder, &source->unfinished)) {
        g_propagate_error(error, builder.error);
        g_clear_pointer(&builder.root, lk_json_free);
    }
    yajl_free(builder.parser);
    return builder.root;
}

LkJson *lk_json_read(LkJsonSource *source, const char *text, size_t size, GError **error)
{
    return parse(source, text, size, NULL, error);
}

LkJson *lk_json_read_text(LkJsonSource *source, LkText *text, GError **error)
{
    return parse(source, "", 0, text, error);
}

LkJson *lk_json_parse(const char *name, const char *text, size_t size, GError **error)
{
    return lk_json_read(&(LkJsonSource){.name = name}, text, size, error);
}

const LkJson *lk_json_member(const LkJson *object, const char *key)
{
    LK_JSON_FOREACH (member, object && object->type == LK_JSON_OBJECT ? object : NULL)
        if (*member->key == *key && g_str_equal(member->key, key))
            return member->type == LK_JSON_NULL ? NULL : member;
    return NULL;
}

const LkJson *lk_json_get(const LkJson *object, const char *key, LkJsonType type)
{
    const LkJson *member = lk_json_member(object, key);
    return member && member->type == type ? member : NULL;
}

const char *lk_json_get_string(const LkJson *object, const char *key)
{
    const LkJson *member = lk_json_get(object, key, LK_JSON_STRING);
    return member ? member->text : NULL;
}

double lk_json_get_number(const LkJson *object, const char *key, double fallback)
{
    const LkJson *member = lk_json_get(object, key, LK_JSON_NUMBER);
    return member ? member->number : fallback;
}

bool lk_json_to_numbers(const LkJson *array, double *numbers, unsigned n)
{
    if (!array || array->type != LK_JSON_ARRAY || array->length != n)
        return false;
    const LkJson *item = array->first;
    for (unsigned i = 0; i < n; i++, item = item->next) {
        if (item->type != LK_JSON_NUMBER)
            return false;
        numbers[i] = item->number;
    }
    return true;
}
