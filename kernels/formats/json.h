/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* JSON read by YAJL into a tree whose values know their lines. Thread safe. */
#pragma once

#include "formats/text.h"

G_BEGIN_DECLS

#define LK_JSON_MAX_DEPTH 16
#define LK_JSON_MAX_VALUES 2000000 /* held at one time */
#define LK_JSON_MAX_STRING (16 << 20)

typedef enum {
    LK_JSON_NULL,
    LK_JSON_BOOLEAN,
    LK_JSON_NUMBER,
    LK_JSON_STRING,
    LK_JSON_ARRAY,
    LK_JSON_OBJECT,
} LkJsonType;

typedef struct LkJson LkJson;
struct LkJson {
    LkJsonType type;
    unsigned line;
    unsigned length;  /* of an array or object */
    const char *key;  /* of a member of an object, else NULL */
    const char *text; /* a string, which is valid UTF-8; a number as it was written */
    double number;    /* infinite if it is too large; 0 or 1 for a boolean */
    LkJson *first, *next;
};

/* Takes an item of an array. @key is the array's, or NULL where the array is the whole input. */
typedef bool (*LkJsonItemFunc)(const char *key, const LkJson *item, void *data, GError **error);

typedef struct {
    const char *name;    /* for messages */
    unsigned first_line; /* 0 stands for 1 */
    /* If set, the items of a top-level array, or of the arrays in a top-level object, are passed to
     * it and left out of the tree, so that a long file needs little memory. */
    LkJsonItemFunc take_item;
    void *data;
    bool unfinished; /* set on failure if the input is right as far as it goes */
} LkJsonSource;

/* Each reads exactly one value. Errors start with "NAME, line N: ". */
LkJson *lk_json_parse(const char *name, const char *text, size_t size, GError **error);
LkJson *lk_json_read(LkJsonSource *source, const char *text, size_t size, GError **error);
LkJson *lk_json_read_text(LkJsonSource *source, LkText *text, GError **error);
void lk_json_free(LkJson *json);

/* The member @key, or NULL if it is absent or null, or if @object is NULL or not an object. */
const LkJson *lk_json_member(const LkJson *object, const char *key);
/* The same, and NULL too if it has another type. */
const LkJson *lk_json_get(const LkJson *object, const char *key, LkJsonType type);
/* NULL, or @fallback, if there is no such member of that type. */
const char *lk_json_get_string(const LkJson *object, const char *key);
double lk_json_get_number(const LkJson *object, const char *key, double fallback);
/* False unless @array is exactly @n numbers. */
bool lk_json_to_numbers(const LkJson *array, double *numbers, unsigned n);

/* Over the items of an array or the members of an object, which may be NULL. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define LK_JSON_FOREACH(item, parent)                                                              \
    for (const LkJson *item = lk_json_first(parent); (item); (item) = (item)->next)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline const LkJson *lk_json_first(const LkJson *parent)
{
    return parent ? parent->first : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LkJson, lk_json_free)

G_END_DECLS
