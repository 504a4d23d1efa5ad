/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/class_names.h"

#include <string.h>

#include "formats/text.h"
#include "formats/yaml.h"
#include "net/decode.h"

#define MAX_BYTES (1 << 20)
#define MAX_NAME_BYTES 200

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

static bool read_yaml(const char *text, GPtrArray *names, GError **error)
{
    g_autoptr(LkElement) root = lk_yaml_parse(text, strlen(text), "data", false, error);
    const LkElement *list = root ? lk_element_require(root, "names", error) : NULL;
    if (!list)
        return false;
    bool well_formed = *list->text == '\0';
    for (const LkElement *item = list->child; item && well_formed; item = item->next) {
        gint64 number = names->len;
        well_formed =
            !item->child && (g_str_equal(item->name, "_") ||
                             g_ascii_string_to_signed(item->name, 10, 0, G_MAXINT, &number, NULL));
        if (well_formed && !set_name(names, number, item->text, error))
            return false;
    }
    return well_formed ||
           lk_fail(error, LK_ERROR_INVALID,
                   "line %d: `names` is a list of names, or a map from class numbers to names",
                   list->line);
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
