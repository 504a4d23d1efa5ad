/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads jsonl. A key that is null counts as left out, and unknown keys are ignored. */
#include <json-glib/json-glib.h>
#include <math.h>

#include "core/image.h"
#include "formats/box_store.h"

#define MAX_DEPTH 16
#define MAX_VALUES 2000000 /* of a line; enough for the most boxes with all their keys */
#define MAX_BOX_ID (1 << 24)

/* The first error sticks, so that a run of getters needs one check. */
typedef struct {
    LkBoxFile *file;
    LkText *text;
    GHashTable *ids;
    GError *error;
} Reader;

#define fail(reader, ...)                                                                          \
    ((reader)->error                                                                               \
         ? (void)0                                                                                 \
         : lk_text_set_error((reader)->text, &(reader)->error, LK_ERROR_INVALID, __VA_ARGS__))

/* Whole numbers count as G_TYPE_DOUBLE. */
static JsonNode *expect(Reader *reader, JsonNode *node, const char *key, GType type)
{
    if (!node || JSON_NODE_HOLDS_NULL(node))
        return NULL;
    const GType found = json_node_get_value_type(node);
    if (found == type || (found == G_TYPE_INT64 && type == G_TYPE_DOUBLE))
        return node;
    fail(reader, "\"%s\" must be %s", key,
         type == G_TYPE_DOUBLE     ? "a number"
         : type == G_TYPE_STRING   ? "text"
         : type == G_TYPE_BOOLEAN  ? "true or false"
         : type == JSON_TYPE_ARRAY ? "an array"
                                   : "an object");
    return NULL;
}

static JsonNode *get(Reader *reader, JsonObject *object, const char *key, GType type)
{
    return expect(reader, json_object_get_member(object, key), key, type);
}

/* NAN where it is left out. */
static double to_number(Reader *reader, JsonNode *node, const char *key, double min, double max)
{
    if (!expect(reader, node, key, G_TYPE_DOUBLE))
        return NAN;
    const double value = json_node_get_double(node);
    if (value >= min && value <= max)
        return value;
    fail(reader, "\"%s\" must be from %.0f to %.0f", key, min, max);
    return NAN;
}

static double get_number(Reader *reader, JsonObject *object, const char *key, double min,
                         double max)
{
    return to_number(reader, json_object_get_member(object, key), key, min, max);
}

static int64_t get_whole(Reader *reader, JsonObject *object, const char *key, double min,
                         double max)
{
    const double value = get_number(reader, object, key, min, max);
    if (isnan(value))
        return 0;
    if (value != floor(value))
        fail(reader, "\"%s\" must be a whole number", key);
    return (int64_t)value;
}

static bool get_flag(Reader *reader, JsonObject *object, const char *key)
{
    JsonNode *node = get(reader, object, key, G_TYPE_BOOLEAN);
    return node && json_node_get_boolean(node);
}

static JsonArray *get_array(Reader *reader, JsonObject *object, const char *key, unsigned *length)
{
    JsonNode *node = get(reader, object, key, JSON_TYPE_ARRAY);
    JsonArray *array = node ? json_node_get_array(node) : NULL;
    *length = array ? json_array_get_length(array) : 0;
    return array;
}

static void require(Reader *reader, JsonObject *object, const char *key)
{
    JsonNode *node = json_object_get_member(object, key);
    if (!node || JSON_NODE_HOLDS_NULL(node))
        fail(reader, "\"%s\" is missing", key);
}

static GQuark to_label(Reader *reader, JsonNode *node)
{
    GQuark label = 0;
    node = expect(reader, node, "label", G_TYPE_STRING);
    if (!reader->error)
        lk_boxfile_intern(reader->file, reader->text, node ? json_node_get_string(node) : NULL,
                          &label, &reader->error);
    return label;
}

static bool get_labels(Reader *reader, JsonObject *object, const char *key, LkSpan *span)
{
    JsonArray *array = get_array(reader, object, key, &span->length);
    span->first = reader->file->label_lists->len;
    if (span->length > LK_BOXFILE_MAX_LABELS)
        fail(reader, "\"%s\" has more than %d labels", key, LK_BOXFILE_MAX_LABELS);
    for (unsigned i = 0; i < span->length && !reader->error; i++) {
        const GQuark label = to_label(reader, json_array_get_element(array, i));
        g_array_append_val(reader->file->label_lists, label);
    }
    return array != NULL;
}

/* A number beyond a double's range is read as infinity, which JSON cannot give back. */
static bool is_finite(JsonNode *node)
{
    g_autoptr(GList) children = NULL;
    if (JSON_NODE_HOLDS_OBJECT(node))
        children = json_object_get_values(json_node_get_object(node));
    else if (JSON_NODE_HOLDS_ARRAY(node))
        children = json_array_get_elements(json_node_get_array(node));
    for (const GList *child = children; child; child = child->next)
        if (!is_finite(child->data))
            return false;
    return json_node_get_value_type(node) != G_TYPE_DOUBLE || isfinite(json_node_get_double(node));
}

static const char *get_json(Reader *reader, JsonObject *object, const char *key, GType type)
{
    JsonNode *node = get(reader, object, key, type);
    if (node && !is_finite(node))
        fail(reader, "\"%s\" holds a number that is too large", key);
    g_autofree char *json = node ? json_to_string(node, FALSE) : NULL;
    return json ? g_string_chunk_insert_const(reader->file->strings, json) : NULL;
}

static void read_rect(Reader *reader, JsonObject *object, LkRect *rect)
{
    static const char *const keys[] = {"x", "y", "width", "height"};
    double place[4];
    for (int i = 0; i < 4; i++) {
        require(reader, object, keys[i]);
        place[i] = get_number(reader, object, keys[i], -INFINITY, INFINITY);
    }
    if (!reader->error)
        lk_boxfile_round_rect(reader->text, place, rect, &reader->error);
}

static void read_blob(Reader *reader, JsonObject *object, LkBox *box)
{
    if (!get(reader, object, "area", G_TYPE_DOUBLE))
        return;
    box->flags |= LK_BOX_HAS_BLOB;
    box->area = get_whole(reader, object, "area", 0, LK_MAX_PIXELS);
    box->centroid[0] = box->rect.x + box->rect.width / 2.0;
    box->centroid[1] = box->rect.y + box->rect.height / 2.0;

    unsigned length;
    JsonArray *centroid = get_array(reader, object, "centroid", &length);
    for (unsigned i = 0; i < 2 && length == 2; i++)
        box->centroid[i] = to_number(reader, json_array_get_element(centroid, i), "centroid",
                                     -LK_BOXFILE_MAX_COORDINATE, LK_BOXFILE_MAX_COORDINATE);
    if (centroid && (length != 2 || isnan(box->centroid[0] + box->centroid[1])))
        fail(reader, "\"centroid\" must be two numbers");
}

static void read_box(Reader *reader, JsonObject *object)
{
    LkBox box = {.label = to_label(reader, json_object_get_member(object, "label"))};
    read_rect(reader, object, &box.rect);
    box.id = get_whole(reader, object, "id", 0, MAX_BOX_ID);
    box.parent = get_whole(reader, object, "parent", 0, MAX_BOX_ID);
    const int64_t track = get_whole(reader, object, "track", -1, G_MAXINT);
    box.track = MAX(track, 0);

    const double confidence = get_number(reader, object, "confidence", 0, 1);
    if (!isnan(confidence)) {
        box.flags |= LK_BOX_HAS_CONFIDENCE;
        box.confidence = confidence;
    }
    const double direction = get_number(reader, object, "direction", -360, 360);
    const double speed = get_number(reader, object, "speed", 0, 1e12);
    if (!isnan(direction) && !isnan(speed)) {
        box.flags |= LK_BOX_HAS_MOTION;
        box.direction = fmod(direction + 360, 360);
        box.speed = speed;
    }
    if (get_flag(reader, object, "predicted"))
        box.flags |= LK_BOX_PREDICTED | (get_flag(reader, object, "guess") ? LK_BOX_GUESS : 0);
    read_blob(reader, object, &box);

    if (box.id)
        g_hash_table_add(reader->ids, GUINT_TO_POINTER(box.id));
    if (!reader->error)
        lk_boxfile_add_box(reader->file, reader->text, &box, &reader->error);
}

static void read_boxes(Reader *reader, JsonObject *object)
{
    GArray *boxes = reader->file->boxes;
    const unsigned first = boxes->len;
    unsigned length;
    JsonArray *array = get_array(reader, object, "boxes", &length);
    g_hash_table_remove_all(reader->ids);
    for (unsigned i = 0; i < length && !reader->error; i++) {
        JsonNode *node = json_array_get_element(array, i);
        if (JSON_NODE_HOLDS_OBJECT(node))
            read_box(reader, json_node_get_object(node));
        else
            fail(reader, "each of \"boxes\" must be an object");
    }
    if (g_hash_table_size(reader->ids) != length)
        for (unsigned i = first; i < boxes->len; i++)
            lk_box_at(boxes, i)->id = lk_box_at(boxes, i)->parent = 0;
}

static void read_frame(Reader *reader, JsonObject *object)
{
    const int version = (int)get_whole(reader, object, "version", 1, G_MAXINT);
    if (version > LK_BOXFILE_VERSION)
        fail(reader, "this is version %d of the format, and only %d is known; update " PACKAGE,
             version, LK_BOXFILE_VERSION);
    require(reader, object, "frame");
    require(reader, object, "boxes");

    LkBoxEntry entry = {.line = reader->text->line};
    entry.frame = get_whole(reader, object, "frame", 0, LK_BOXFILE_MAX_FRAME);
    entry.width = (int)get_whole(reader, object, "width", 1, LK_MAX_SIDE);
    entry.height = (int)get_whole(reader, object, "height", 1, LK_MAX_SIDE);
    entry.tracked = get_flag(reader, object, "tracked");
    entry.names_analysed = get_labels(reader, object, "analysed", &entry.analysed);
    get_labels(reader, object, "lost", &entry.lost);
    entry.counts = get_json(reader, object, "counts", JSON_TYPE_OBJECT);
    entry.events = get_json(reader, object, "events", JSON_TYPE_ARRAY);
    g_array_append_val(reader->file->entries, entry);
    read_boxes(reader, object);
}

typedef enum {
    WHOLE,
    UNFINISHED,
    TOO_DEEP,
    TOO_FULL,
    NOT_ONE_OBJECT
} Outline;

/* The UTF-16 code unit of the escape at @c, or -1 if there is no such escape. */
static int escaped_unit(const char *c)
{
    int unit = c[0] == '\\' && c[1] == 'u' ? 0 : -1;
    for (int i = 2; i < 6 && unit >= 0; i++)
        unit = g_ascii_isxdigit(c[i]) ? unit * 16 + g_ascii_xdigit_value(c[i]) : -1;
    return unit;
}

/* Returns the closing quote, or the end of the line. Sets @bad_escape at a \u that gives no
 * character, for which json-glib would leak the string. */
static const char *skip_string(const char *c, bool *bad_escape)
{
    for (c++; *c && *c != '"'; c++) {
        if (*c != '\\' || !c[1])
            continue;
        const int unit = escaped_unit(c);
        if ((unit & ~0x3ff) == 0xd800 && (escaped_unit(c + 6) & ~0x3ff) == 0xdc00)
            c += 6;
        else if (c[1] == 'u' && (unit < 0 || (unit & ~0x7ff) == 0xd800))
            *bad_escape = true;
        c++;
    }
    return c;
}

/* json-glib recurses without a limit, takes some 100 bytes a value, and accepts comments, single
 * quotes and several values in a row; it sees only lines that are one object of a sane size. */
static Outline check_outline(const char *c)
{
    int depth = 0, values = 0;
    bool bad_escape = false;
    if (*c != '{')
        return NOT_ONE_OBJECT;
    do {
        if (*c == '"')
            c = skip_string(c, &bad_escape);
        if (!*c)
            return UNFINISHED;
        if (*c == '\'' || *c == '/' || *c == '#')
            return NOT_ONE_OBJECT;
        depth += (*c == '{' || *c == '[') - (*c == '}' || *c == ']');
        if (depth > MAX_DEPTH)
            return TOO_DEEP;
        if ((*c == ',' || *c == '{' || *c == '[') && ++values > MAX_VALUES)
            return TOO_FULL;
        c++;
    } while (depth);
    return *c || bad_escape ? NOT_ONE_OBJECT : WHOLE;
}

static void read_line(Reader *reader, JsonParser *parser, const char *line)
{
    const Outline outline = check_outline(line);
    if (outline == UNFINISHED && reader->text->unterminated)
        reader->file->cut_line = reader->text->line;
    else if (outline == UNFINISHED)
        fail(reader, "the JSON object does not end on its line");
    else if (outline == TOO_DEEP)
        fail(reader, "the JSON is nested more than %d deep", MAX_DEPTH);
    else if (outline == TOO_FULL)
        fail(reader, "the line has more than %d values", MAX_VALUES);
    else if (outline != WHOLE || !json_parser_load_from_data(parser, line, -1, NULL))
        fail(reader, "this is not one valid JSON object");
    else
        read_frame(reader, json_node_get_object(json_parser_get_root(parser)));
}

bool lk_boxfile_read_jsonl(LkBoxFile *file, LkText *text, char *line, GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    Reader reader = {file, text, ids, NULL};
    for (; line && !reader.error; line = lk_text_next_line(text))
        if (*line != '#')
            read_line(&reader, parser, g_strstrip(line));
    if (reader.error)
        g_propagate_error(error, reader.error);
    return !reader.error;
}
