/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/json_writer.h"

#include <string.h>
#include <yajl/yajl_gen.h>

#include "formats/number.h"

static void append(void *out, const char *text, size_t size)
{
    g_string_append_len(out, text, (gssize)size);
}

LkJsonWriter *lk_json_writer_new(GString *out)
{
    yajl_gen writer = yajl_gen_alloc(NULL);
    yajl_gen_config(writer, yajl_gen_print_callback, append, out);
    return writer;
}

void lk_json_writer_free(LkJsonWriter *writer)
{
    yajl_gen_free(writer);
}

/* Writes nothing for NULL. */
static LkJsonWriter *write_text(LkJsonWriter *writer, const char *text)
{
    if (text) {
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        yajl_gen_string(writer, (const unsigned char *)valid, strlen(valid));
    }
    return writer;
}

static void add_number(LkJsonWriter *writer, const char *key, const char *text)
{
    yajl_gen_number(write_text(writer, key), text, strlen(text));
}

void lk_json_begin_object(LkJsonWriter *writer, const char *key)
{
    yajl_gen_map_open(write_text(writer, key));
}

void lk_json_end_object(LkJsonWriter *writer)
{
    yajl_gen_map_close(writer);
}

void lk_json_begin_array(LkJsonWriter *writer, const char *key)
{
    yajl_gen_array_open(write_text(writer, key));
}

void lk_json_end_array(LkJsonWriter *writer)
{
    yajl_gen_array_close(writer);
}

void lk_json_add_string(LkJsonWriter *writer, const char *key, const char *text)
{
    write_text(writer, key);
    if (text)
        write_text(writer, text);
    else
        yajl_gen_null(writer);
}

void lk_json_add_int(LkJsonWriter *writer, const char *key, int64_t value)
{
    yajl_gen_integer(write_text(writer, key), value);
}

void lk_json_add_decimal(LkJsonWriter *writer, const char *key, double value, int places)
{
    char text[LK_DECIMAL_SIZE];
    add_number(writer, key, lk_format_decimal(text, value, places));
}

void lk_json_add_bool(LkJsonWriter *writer, const char *key, bool value)
{
    yajl_gen_bool(write_text(writer, key), value);
}

void lk_json_add_tree(LkJsonWriter *writer, const char *key, const LkJson *json)
{
    switch (json->type) {
    case LK_JSON_NULL:
    case LK_JSON_STRING:
        lk_json_add_string(writer, key, json->text);
        break;
    case LK_JSON_BOOLEAN:
        lk_json_add_bool(writer, key, json->number != 0);
        break;
    case LK_JSON_NUMBER:
        add_number(writer, key, json->text);
        break;
    case LK_JSON_ARRAY:
    case LK_JSON_OBJECT:
        (json->type == LK_JSON_ARRAY ? lk_json_begin_array : lk_json_begin_object)(writer, key);
        LK_JSON_FOREACH (child, json)
            lk_json_add_tree(writer, child->key, child);
        (json->type == LK_JSON_ARRAY ? lk_json_end_array : lk_json_end_object)(writer);
    }
}
