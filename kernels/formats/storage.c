/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/storage.h"

#include <errno.h>
#include <string.h>

#include "formats/text.h"
#include "formats/xml.h"
#include "formats/yaml.h"

#define SPACE " \t\r\n"
#define JSON_BASE64 "$base64$"
/* Base64 data starts with its type, padded with spaces; this is "1f ", for floats. */
#define BASE64_FLOATS "MWYg"
#define BASE64_HEADER_SIZE 24
#define MAX_NUMBERS (1 << 22)

/* OpenCV takes comments that XML does not, such as those with "--" in them. */
static void blank_comments(char *text, size_t size)
{
    const char *end = text + size;
    for (char *at = text, *close; (at = memmem(at, end - at, "<!--", 4));) {
        if (!(close = memmem(at + 4, end - at - 4, "-->", 3)))
            return;
        for (; at < close + 3; at++)
            *at = *at == '\n' ? '\n' : ' ';
    }
}

/* Like OpenCV, this ignores the declared encoding: all that counts in a model is ASCII. */
static LkElement *parse_xml(const void *bytes, size_t size, GError **error)
{
    g_autofree char *copy = g_memdup2(bytes, size);
    blank_comments(copy, size);
    FILE *file = fmemopen(copy, size, "rb");
    if (!file) {
        lk_set_error(error, LK_ERROR_MEMORY, "%s", g_strerror(errno));
        return NULL;
    }
    LkElement *root = lk_xml_read(file, (LkXmlOptions){.ignore_encoding = true}, error);
    fclose(file);
    return root;
}

/* JSON is YAML too. OpenCV's "%YAML:1.0" is not, so that line becomes a comment. */
static LkElement *parse_yaml(const void *bytes, size_t size, GError **error)
{
    g_autoptr(LkText) text = lk_text_new("it is not an XML file, and as YAML", bytes, size,
                                         (LkTextLimits){.max_bytes = size}, error);
    if (!text)
        return NULL;
    char *first = text->data + strspn(text->data, SPACE);
    if (!*first) {
        lk_set_error(error, LK_ERROR_INVALID, "the file is empty");
        return NULL;
    }
    char *directive = strstr(first, "%YAML");
    if (directive && (directive == first || directive[-1] == '\n'))
        *directive = '#';
    return lk_yaml_parse(text->data, text->size, LK_STORAGE_ROOT, true, error);
}

LkElement *lk_storage_parse(const void *bytes, size_t size, GError **error)
{
    const char *chars = bytes;
    size_t first = 0;
    while (first < size && !g_ascii_isgraph(chars[first]))
        first++;
    return (first < size && chars[first] == '<' ? parse_xml : parse_yaml)(bytes, size, error);
}

const LkElement *lk_storage_first_object(const LkElement *root)
{
    const LkElement *object = root->child;
    while (object && !object->child)
        object = object->next;
    return object ? object : root;
}

static bool append_base64(const char *text, GArray *numbers)
{
    gsize size;
    g_autofree uint8_t *bytes = g_base64_decode(text, &size);
    for (size_t at = BASE64_HEADER_SIZE; at + sizeof(float) <= size; at += sizeof(float)) {
        uint32_t bits;
        float value;
        memcpy(&bits, bytes + at, sizeof(bits));
        bits = GUINT32_FROM_LE(bits);
        memcpy(&value, &bits, sizeof(value));
        g_array_append_vals(numbers, &(double){value}, 1);
    }
    return size % sizeof(float) == 0;
}

static bool append_words(const char *text, GArray *numbers)
{
    for (size_t length; *(text += strspn(text, SPACE)); text += length) {
        char *end;
        double number = g_ascii_strtod(text, &end);
        length = strcspn(text, SPACE);
        if (length == 4 && !g_ascii_strncasecmp(text, "true", length))
            number = 1;
        else if (length == 5 && !g_ascii_strncasecmp(text, "false", length))
            number = 0;
        else if (end != text + length || numbers->len >= MAX_NUMBERS)
            return false;
        g_array_append_val(numbers, number);
    }
    return true;
}

bool lk_storage_numbers(const LkElement *field, GArray *numbers)
{
    for (const LkElement *child = field->child; child; child = child->next)
        if (!lk_storage_numbers(child, numbers))
            return false;
    const char *text = field->text;
    text += g_str_has_prefix(text, JSON_BASE64) ? strlen(JSON_BASE64) : 0;
    return (g_str_has_prefix(text, BASE64_FLOATS) ? append_base64 : append_words)(text, numbers);
}
