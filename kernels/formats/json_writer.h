/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Writes one JSON value on one line, with YAJL. The output is valid UTF-8 whatever it is given, and
 * does not depend on the locale. A writer is for one thread. */
#pragma once

#include "formats/json.h"

G_BEGIN_DECLS

typedef struct yajl_gen_t LkJsonWriter;

/* Appends to @out as it goes. */
LkJsonWriter *lk_json_writer_new(GString *out);
void lk_json_writer_free(LkJsonWriter *writer);

/* @key names a member of an object; it is NULL in an array and at the top. */
void lk_json_begin_object(LkJsonWriter *writer, const char *key);
void lk_json_end_object(LkJsonWriter *writer);
void lk_json_begin_array(LkJsonWriter *writer, const char *key);
void lk_json_end_array(LkJsonWriter *writer);
/* A @text of NULL gives null. */
void lk_json_add_string(LkJsonWriter *writer, const char *key, const char *text);
void lk_json_add_int(LkJsonWriter *writer, const char *key, int64_t value);
/* As lk_format_decimal(). */
void lk_json_add_decimal(LkJsonWriter *writer, const char *key, double value, int places);
void lk_json_add_bool(LkJsonWriter *writer, const char *key, bool value);
void lk_json_add_tree(LkJsonWriter *writer, const char *key, const LkJson *json);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkJsonWriter, lk_json_writer_free)

G_END_DECLS
