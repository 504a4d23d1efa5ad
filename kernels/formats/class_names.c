/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/class_names.h"

#include <string.h>
#include <yaml.h>

#include "formats/text.h"
#include "net/decode.h"

#define MAX_BYTES (1 << 20)
#define MAX_NAME_BYTES 200
#define MAX_DEPTH 32

/* clang-format off */
const char *const lk_coco_names[LK_COCO_CLASSES] = {
    "person", "bicycle", "car", "motorcycle", "airplane", "bus", "train", "truck", "boat",
    "traffic light", "fire hydrant", "stop sign", "parking meter", "bench", "bird", "cat", "dog",
    "horse", "sheep", "cow", "elephant", "bear", "zebra", "giraffe", "backpack", "umbrella",
    "handbag", "tie", "suitcase", "frisbee", "skis", "snowboard", "sports ball", "kite",
    "baseball bat", "baseball glove", "skateboard", "surfboard", "tennis racket", "bottle",
    "wine glass", "cup", "fork", "knife", "spoon", "bowl", "banana", "apple", "sandwich", "orange",
    "broccoli", "carrot", "hot dog", "pizza", "donut", "cake", "chair", "couch", "potted plant",
    "bed", "dining table", "toilet", "tv", "laptop", "mouse", "remote", "keyboard", "cell phone",
    "microwave", "oven", "toaster", "sink", "refrigerator", "book", "clock", "vase", "scissors",
    "teddy bear", "hair drier", "toothbrush",
};
/* clang-format on */

static bool set_name(GPtrArray *names, gint64 number, const char *text, GError **error)
{
    g_autofree char *name = g_strstrip(g_strdup(text));
    if (number >= LK_MAX_CLASSES)
        return lk_fail(error, LK_ERROR_LIMIT, "too many classes: the limit is %d", LK_MAX_CLASSES);
    if (strlen(name) > MAX_NAME_BYTES)
        return lk_fail(error, LK_ERROR_LIMIT, "the name of class %d is longer than %d bytes",
                       (int)number, MAX_NAME_BYTES);
    g_ptr_array_set_size(names, MAX((int)names->len, (int)number + 1));
    if (names->pdata[number])
        return lk_fail(error, LK_ERROR_INVALID, "class %d is named twice", (int)number);
    names->pdata[number] = *name ? g_steal_pointer(&name) : NULL;
    return true;
}

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    int depth; /* of lists and maps, after the event */
} Yaml;

static void yaml_clear(Yaml *yaml)
{
    yaml_event_delete(&yaml->event);
    yaml_parser_delete(&yaml->parser);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Yaml, yaml_clear)

static bool next_event(Yaml *yaml, GError **error)
{
    yaml_event_delete(&yaml->event);
    if (!yaml_parser_parse(&yaml->parser, &yaml->event))
        return lk_fail(error, LK_ERROR_INVALID, "line %zu: %s", yaml->parser.problem_mark.line + 1,
                       yaml->parser.problem ?: "not YAML");
    const yaml_event_type_t type = yaml->event.type;
    yaml->depth += (type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT) -
                   (type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT);
    if (yaml->depth > MAX_DEPTH)
        return lk_fail(error, LK_ERROR_LIMIT, "nested more than %d deep", MAX_DEPTH);
    return type != YAML_STREAM_END_EVENT || lk_fail(error, LK_ERROR_INVALID, "it has no `names`");
}

static const char *scalar(const Yaml *yaml)
{
    return yaml->event.type == YAML_SCALAR_EVENT ? (char *)yaml->event.data.scalar.value : NULL;
}

/* Stops after the key `names` of the outermost map. */
static bool find_names(Yaml *yaml, GError **error)
{
    for (int nodes = 0; next_event(yaml, error);) {
        if (yaml->depth != 1 || yaml->event.type == YAML_MAPPING_START_EVENT)
            continue;
        if (nodes++ % 2 == 0 && scalar(yaml) && !g_ascii_strcasecmp(scalar(yaml), "names"))
            return next_event(yaml, error);
    }
    return false;
}

static bool refuse_names(const Yaml *yaml, GError **error)
{
    return lk_fail(error, LK_ERROR_INVALID,
                   "line %zu: `names` is a list of names, or a map from class numbers to names",
                   yaml->event.start_mark.line + 1);
}

/* From the event that starts the list or the map. */
static bool read_names(Yaml *yaml, GPtrArray *names, GError **error)
{
    const bool is_map = yaml->event.type == YAML_MAPPING_START_EVENT;
    const int depth = yaml->depth;
    if (!is_map && yaml->event.type != YAML_SEQUENCE_START_EVENT)
        return refuse_names(yaml, error);
    while (next_event(yaml, error)) {
        gint64 number = names->len;
        if (yaml->depth < depth)
            return true;
        if (is_map && !g_ascii_string_to_signed(scalar(yaml) ?: "", 10, 0, G_MAXINT, &number, NULL))
            return refuse_names(yaml, error);
        if (is_map && !next_event(yaml, error))
            return false;
        if (!scalar(yaml))
            return refuse_names(yaml, error);
        if (!set_name(names, number, scalar(yaml), error))
            return false;
    }
    return false;
}

static bool read_yaml(const char *text, GPtrArray *names, GError **error)
{
    g_auto(Yaml) yaml = {0};
    if (!yaml_parser_initialize(&yaml.parser))
        return lk_fail(error, LK_ERROR_MEMORY, "out of memory");
    yaml_parser_set_input_string(&yaml.parser, (const uint8_t *)text, strlen(text));
    return find_names(&yaml, error) && read_names(&yaml, names, error);
}

static bool read_lines(LkText *text, GPtrArray *names, GError **error)
{
    for (const char *line; (line = lk_text_next_line(text));)
        if (*line != '#' && !set_name(names, names->len, line, error))
            return false;
    return true;
}

static bool is_yaml(const LkText *text)
{
    return g_regex_match_simple("\\.ya?ml$", text->name, G_REGEX_CASELESS, 0) ||
           g_regex_match_simple("^names *:", text->data, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

GPtrArray *lk_class_names_load(const char *path, GError **error)
{
    g_autoptr(LkText) text = lk_text_load(path, (LkTextLimits){.max_bytes = MAX_BYTES}, error);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (!text)
        return NULL;
    if ((is_yaml(text) ? read_yaml(text->data, names, error) : read_lines(text, names, error)) &&
        (names->len || lk_fail(error, LK_ERROR_INVALID, "it names no class")))
        return g_steal_pointer(&names);
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

GPtrArray *lk_class_names_parse(const char *text, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (strlen(text) > MAX_BYTES) {
        lk_set_error(error, LK_ERROR_LIMIT, "they take more than %d bytes", MAX_BYTES);
        return NULL;
    }
    g_autofree char *document = g_strconcat("names: ", text, NULL);
    return read_yaml(document, names, error) ? g_steal_pointer(&names) : NULL;
}
