/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/text.h"

#include <errno.h>
#include <libxml/encoding.h>
#include <libxml/xmlstring.h>
#include <string.h>
#include <sys/stat.h>

#define BLOCK_SIZE (1 << 18)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define LONGEST_CHARACTER 4

/* How far the input has been decoded. */
typedef struct {
    const char *charset; /* NULL for UTF-8 */
    size_t n_read;
    size_t n_raw; /* bytes of a character that the last block cut in two */
    unsigned n_lines;
    size_t column;
    bool after_cr, ended;
} Progress;

struct LkTextInput {
    FILE *file;
    char *piped; /* what the file reads, if the input cannot be read twice */
    size_t size;
    LkTextLimits limits;
    size_t capacity; /* of the text's data */
    Progress at;
    GError *fault;
    bool fault_reached;
    char raw[BLOCK_SIZE];
};

void lk_text_free(LkText *text)
{
    g_clear_pointer(&text->input->file, fclose);
    g_clear_error(&text->input->fault);
    g_free(text->input->piped);
    g_free(text->input);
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

static bool grow(const LkText *text, char **data, size_t size, GError **error)
{
    char *grown = g_try_realloc(*data, size);
    if (!grown)
        return lk_fail(error, LK_ERROR_MEMORY, "%s: there is no memory to read it", text->name);
    *data = grown;
    return true;
}

static bool check_size(const LkText *text, size_t size, GError **error)
{
    const size_t max_bytes = text->input->limits.max_bytes;
    if (size <= max_bytes)
        return true;
    g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);
    return lk_fail(error, LK_ERROR_LIMIT, "%s: it is larger than the limit of %s", text->name,
                   limit);
}

static bool fail_to_read(const LkText *text, GError **error)
{
    return lk_fail(error, LK_ERROR_IO, "%s: %s", text->name, g_strerror(errno));
}

/* libxml2 knows the byte-order marks. Without one, UTF-16 starts with a byte that is 0. */
static const char *charset_of(const char *bytes, size_t size)
{
    const xmlCharEncoding marked = xmlDetectCharEncoding((const xmlChar *)bytes, MIN(size, 2));
    if (marked == XML_CHAR_ENCODING_UTF16LE || (size > 1 && bytes[0] && !bytes[1]))
        return "UTF-16LE";
    return marked == XML_CHAR_ENCODING_UTF16BE || (size > 1 && !bytes[0] && bytes[1]) ? "UTF-16BE"
                                                                                      : NULL;
}

/* Files that were joined have a byte-order mark at the start of later lines too. */
static bool append_lines(LkText *text, char *from, char *end)
{
    LkTextInput *input = text->input;
    Progress *at = &input->at;
    while (from < end) {
        from += at->after_cr && *from == '\n';
        while (!at->column && end - from >= 3 && !memcmp(from, BYTE_ORDER_MARK, 3))
            from += 3;
        char *to = text->data + text->size;
        const char *first = from;
        while (from < end && *from != '\r' && *from != '\n')
            *to++ = *from++;
        at->column += from - first;
        text->size += from - first;
        if (input->limits.max_line && at->column > input->limits.max_line)
            return lk_fail(&input->fault, LK_ERROR_LIMIT,
                           "%s, line %u: the line is longer than the limit of %zu bytes",
                           text->name, at->n_lines + 1, input->limits.max_line);
        at->after_cr = from < end && *from == '\r';
        if (from < end) {
            from++;
            text->data[text->size++] = '\n';
            at->n_lines++;
            at->column = 0;
        }
    }
    return true;
}

static bool make_room(LkText *text, size_t more)
{
    LkTextInput *input = text->input;
    if (text->position)
        memmove(text->data, text->data + text->position, text->size -= text->position);
    text->position = 0;
    if (text->size + more < input->capacity)
        return true;
    if (!grow(text, &text->data, 2 * text->size + more + 1, &input->fault))
        return false;
    input->capacity = 2 * text->size + more + 1;
    return true;
}

static bool is_cut_character(const char *bytes, size_t size)
{
    return !size || (size < LONGEST_CHARACTER && !memchr(bytes, '\0', size) &&
                     g_utf8_get_char_validated(bytes, (gssize)size) == (gunichar)-2);
}

/* Appends the text of @size raw bytes up to the first fault. */
static void decode_block(LkText *text, size_t size)
{
    LkTextInput *input = text->input;
    const char *charset = input->at.charset, *end;
    gsize used = size, length = size;
    g_autofree char *converted =
        charset ? g_convert(input->raw, (gssize)size, "UTF-8", charset, &used, &length, NULL)
                : NULL;
    const bool misencoded = charset && !converted;
    if (misencoded)
        converted = g_convert(input->raw, (gssize)used, "UTF-8", charset, NULL, &length, NULL);
    char *utf8 = converted ? converted : input->raw;
    g_utf8_validate_len(utf8, length, &end);
    const size_t good = end - utf8;
    if (!make_room(text, good) || !append_lines(text, utf8, utf8 + good))
        return;
    if (misencoded || !is_cut_character(end, length - good)) {
        lk_set_error(
            &input->fault, LK_ERROR_INVALID, "%s, line %u: %s", text->name, input->at.n_lines + 1,
            good < length && !*end ? "there is a zero byte, so this is not text"
                                   : "this is neither UTF-8 nor UTF-16 text; save it as UTF-8");
        return;
    }
    input->at.n_raw = size - (charset ? used : good);
    memmove(input->raw, input->raw + size - input->at.n_raw, input->at.n_raw);
}

/* Drops what has been taken, and appends the next block. False at the end. */
static bool read_block(LkText *text)
{
    LkTextInput *input = text->input;
    Progress *at = &input->at;
    input->fault_reached = input->fault != NULL;
    if (at->ended || input->fault)
        return false;
    const size_t size = fread(input->raw + at->n_raw, 1, BLOCK_SIZE - at->n_raw, input->file);
    if (!at->n_read)
        at->charset = charset_of(input->raw, size);
    at->n_read += size;
    at->ended = at->n_raw + size < BLOCK_SIZE;
    if (ferror(input->file))
        fail_to_read(text, &input->fault);
    else if (check_size(text, at->n_read, &input->fault))
        decode_block(text, at->n_raw + size);
    text->data[text->size] = '\0';
    return true;
}

void lk_text_rewind(LkText *text)
{
    lk_text_raw_file(text);
    read_block(text);
}

FILE *lk_text_raw_file(LkText *text)
{
    text->size = text->position = text->line = 0;
    text->input->at = (Progress){0};
    text->input->fault_reached = false;
    g_clear_error(&text->input->fault);
    fseek(text->input->file, 0, SEEK_SET);
    return text->input->file;
}

bool lk_text_check(const LkText *text, GError **error)
{
    if (!text->input->fault_reached)
        return true;
    g_clear_error(error);
    g_propagate_error(error, g_error_copy(text->input->fault));
    return false;
}

bool lk_text_set_limits(LkText *text, LkTextLimits limits, GError **error)
{
    text->input->limits = limits;
    return check_size(text, text->input->size, error);
}

static bool open_memory(LkText *text, const void *bytes, size_t size, GError **error)
{
    text->input->size = size;
    text->input->file = fmemopen((void *)(size ? bytes : ""), size, "rb");
    return text->input->file || fail_to_read(text, error);
}

static bool read_pipe(LkText *text, GError **error)
{
    LkTextInput *input = text->input;
    size_t size = 0;
    for (size_t room = BLOCK_SIZE; !feof(input->file); room *= 2) {
        room = MIN(room, input->limits.max_bytes + 1);
        if (!grow(text, &input->piped, room, error))
            return false;
        size += fread(input->piped + size, 1, room - size, input->file);
        if (ferror(input->file))
            return fail_to_read(text, error);
        if (!check_size(text, size, error))
            return false;
    }
    fclose(input->file);
    return open_memory(text, input->piped, size, error);
}

static bool open_file(LkText *text, const char *path, GError **error)
{
    struct stat status;
    if (!(text->input->file = fopen(path, "rbe")) || fstat(fileno(text->input->file), &status))
        return fail_to_read(text, error);
    text->input->size = status.st_size;
    return S_ISREG(status.st_mode) || read_pipe(text, error);
}

static LkText *text_new(const char *name, LkTextLimits limits)
{
    LkText *text = g_new(LkText, 1);
    *text = (LkText){g_filename_display_name(name), g_strdup(""), .input = g_new(LkTextInput, 1)};
    memset(text->input, 0, offsetof(LkTextInput, raw));
    text->input->limits = limits;
    return text;
}

static LkText *start(LkText *text, bool opened, GError **error)
{
    if (opened && check_size(text, text->input->size, error)) {
        read_block(text);
        return text;
    }
    lk_text_free(text);
    return NULL;
}

LkText *lk_text_open(const char *path, LkTextLimits limits, GError **error)
{
    LkText *text = text_new(path, limits);
    return start(text, open_file(text, path, error), error);
}

LkText *lk_text_open_bytes(const char *name, const void *bytes, size_t size, LkTextLimits limits,
                           GError **error)
{
    LkText *text = text_new(name, limits);
    return start(text, open_memory(text, bytes, size, error), error);
}

/* Takes @text, which is NULL after an error. */
static LkText *read_whole(LkText *text, GError **error)
{
    while (text && read_block(text))
        continue;
    if (text && !lk_text_check(text, error))
        g_clear_pointer(&text, lk_text_free);
    return text;
}

LkText *lk_text_load(const char *path, LkTextLimits limits, GError **error)
{
    return read_whole(lk_text_open(path, limits, error), error);
}

LkText *lk_text_new(const char *name, const void *bytes, size_t size, LkTextLimits limits,
                    GError **error)
{
    return read_whole(lk_text_open_bytes(name, bytes, size, limits, error), error);
}

char *lk_text_next_raw_line(LkText *text, size_t *length)
{
    char *end;
    while (!(end = memchr(text->data + text->position, '\n', text->size - text->position)) &&
           read_block(text))
        continue;
    if (!end && (text->position == text->size || text->input->fault))
        return NULL;
    char *line = text->data + text->position;
    *length = end ? (size_t)(end - line) : text->size - text->position;
    line[*length] = '\0';
    text->line++;
    text->unterminated = !end;
    text->position += *length + !text->unterminated;
    return line;
}

char *lk_text_next_line(LkText *text)
{
    size_t length;
    for (char *line; (line = lk_text_next_raw_line(text, &length));) {
        while (length && line[length - 1] == ' ')
            line[--length] = '\0';
        if (line[strspn(line, " \t")])
            return line + strspn(line, " ");
    }
    return NULL;
}

const char *lk_text_next_block(LkText *text, size_t *size)
{
    while (text->position == text->size)
        if (!read_block(text))
            return NULL;
    *size = text->size - text->position;
    text->position = text->size;
    return text->data + text->size - *size;
}
