/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define FIRST_READ 65536

void lk_text_free(LkText *text)
{
    g_free(text->name);
    g_free(text->data);
    g_free(text);
}

void lk_text_set_error(const LkText *text, GError **error, LkError code, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    lk_set_error(error, code, "%s, line %u: %s", text->name, text->line, cause);
}

/* Makes room for @size bytes and a NUL. */
static bool reserve(LkText *text, size_t size, GError **error)
{
    char *data = g_try_realloc(text->data, size + 1);
    if (!data)
        return lk_fail(error, LK_ERROR_MEMORY, "%s: there is no memory to read it", text->name);
    text->data = data;
    return true;
}

static bool check_size(const LkText *text, size_t size, LkTextLimits limits, GError **error)
{
    if (size <= limits.max_bytes)
        return true;
    g_autofree char *limit = g_format_size_full(limits.max_bytes, G_FORMAT_SIZE_IEC_UNITS);
    return lk_fail(error, LK_ERROR_LIMIT, "%s: it is larger than the limit of %s", text->name,
                   limit);
}

/* Which byte of a 16-bit unit is the high one, or -1 if this is not UTF-16. Without a byte-order
 * mark, the zero half of the first character tells. */
static int utf16_high_byte(const LkText *text)
{
    const uint8_t *bytes = (const uint8_t *)text->data;
    if (text->size < 2)
        return -1;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]))
        return 1;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]))
        return 0;
    return -1;
}

/* A stray surrogate is encoded as it is, for check_encoding() to find. */
static bool convert_utf16(LkText *text, int high, GError **error)
{
    g_autofree uint8_t *from = (uint8_t *)g_steal_pointer(&text->data);
    const size_t n_units = text->size / 2;
    if (!reserve(text, 3 * n_units, error))
        return false;
    text->size = 0;
    for (size_t i = 0; i < n_units; i++) {
        gunichar c = from[2 * i + high] << 8 | from[2 * i + !high];
        if ((c & 0xfc00) == 0xd800) {
            if (++i == n_units)
                break;
            const gunichar low = from[2 * i + high] << 8 | from[2 * i + !high];
            if ((low & 0xfc00) == 0xdc00)
                c = 0x10000 + ((c & 0x3ff) << 10 | (low & 0x3ff));
        }
        text->size += g_unichar_to_utf8(c, text->data + text->size);
    }
    return true;
}

/* Files that were joined have a byte-order mark at the start of later lines too. */
static void unify_lines(LkText *text)
{
    const char *from = text->data, *end = from + text->size;
    char *to = text->data;
    while (from < end) {
        while (end - from >= 3 && !memcmp(from, "\xef\xbb\xbf", 3))
            from += 3;
        while (from < end && *from != '\r' && *from != '\n')
            *to++ = *from++;
        if (from < end) {
            from += from[0] == '\r' && end - from > 1 && from[1] == '\n' ? 2 : 1;
            *to++ = '\n';
        }
    }
    text->size = to - text->data;
    *to = '\0';
}

static bool check_encoding(LkText *text, GError **error)
{
    const char *bad;
    if (g_utf8_validate_len(text->data, text->size, &bad))
        return true;
    const size_t good = bad - text->data, rest = text->size - good;
    if (!memchr(bad, '\0', rest) && g_utf8_get_char_validated(bad, (gssize)rest) == (gunichar)-2) {
        text->data[text->size = good] = '\0';
        return true;
    }
    text->line = 1;
    for (const char *at = text->data; (at = memchr(at, '\n', bad - at)); at++)
        text->line++;
    return lk_text_fail(text, error, LK_ERROR_INVALID, "%s",
                        *bad ? "this is neither UTF-8 nor UTF-16 text; save it as UTF-8"
                             : "there is a zero byte, so this is not text");
}

static bool check_lines(LkText *text, size_t max_line, GError **error)
{
    for (size_t at = 0; max_line && at < text->size; at++) {
        const size_t length = strcspn(text->data + at, "\n");
        text->line++;
        if (length > max_line)
            return lk_text_fail(text, error, LK_ERROR_LIMIT,
                                "the line is longer than the limit of %zu bytes", max_line);
        at += length;
    }
    text->line = 0;
    return true;
}

static bool decode(LkText *text, LkTextLimits limits, GError **error)
{
    const int high = utf16_high_byte(text);
    if (high >= 0 && !convert_utf16(text, high, error))
        return false;
    unify_lines(text);
    return check_encoding(text, error) && check_lines(text, limits.max_line, error);
}

static LkText *finish(LkText *text, bool was_read, LkTextLimits limits, GError **error)
{
    if (was_read && decode(text, limits, error))
        return text;
    lk_text_free(text);
    return NULL;
}

LkText *lk_text_new(const char *name, const void *bytes, size_t size, LkTextLimits limits,
                    GError **error)
{
    LkText *text = g_new(LkText, 1);
    *text = (LkText){.name = g_strdup(name), .size = size};
    const bool fits = check_size(text, size, limits, error) && reserve(text, size, error);
    if (fits && size)
        memcpy(text->data, bytes, size);
    return finish(text, fits, limits, error);
}

/* A pipe has no size, so the limit is checked while reading too. */
static bool read_all(LkText *text, FILE *file, LkTextLimits limits, GError **error)
{
    struct stat status;
    size_t room = fstat(fileno(file), &status) ? 0 : (size_t)status.st_size;
    if (!check_size(text, room, limits, error))
        return false;
    for (room = MAX(room + 1, FIRST_READ);; room = MIN(2 * room, limits.max_bytes + 1)) {
        if (!reserve(text, room, error))
            return false;
        text->size += fread(text->data + text->size, 1, room - text->size, file);
        if (ferror(file))
            return lk_fail(error, LK_ERROR_IO, "%s: %s", text->name, g_strerror(errno));
        if (!check_size(text, text->size, limits, error))
            return false;
        if (text->size < room)
            return true;
    }
}

LkText *lk_text_load(const char *path, LkTextLimits limits, GError **error)
{
    LkText *text = g_new(LkText, 1);
    *text = (LkText){.name = g_filename_display_name(path)};
    FILE *file = fopen(path, "rbe");
    const bool was_read =
        file ? read_all(text, file, limits, error)
             : lk_fail(error, LK_ERROR_IO, "%s: %s", text->name, g_strerror(errno));
    if (file)
        fclose(file);
    return finish(text, was_read, limits, error);
}

char *lk_text_next_line(LkText *text)
{
    while (text->position < text->size) {
        char *line = text->data + text->position, *end = line + strcspn(line, "\n");
        text->line++;
        text->unterminated = !*end;
        text->position = end + 1 - text->data;
        while (end > line && end[-1] == ' ')
            end--;
        *end = '\0';
        if (line[strspn(line, " \t")])
            return line + strspn(line, " ");
    }
    return NULL;
}
