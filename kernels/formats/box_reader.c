/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <string.h>

#include "formats/box_store.h"

#define LIMITS ((LkTextLimits){LK_BOXFILE_MAX_BYTES, LK_BOXFILE_MAX_LINE})

/* The text from the first line that is not a comment, as far as the first block goes. */
static const char *skip_comments(const char *text)
{
    while (*(text += strspn(text, " \t\n")) == '#')
        text += strcspn(text, "\n");
    return text;
}

/* A table's title may start with a bracket too. */
static bool is_json(const char *start)
{
    return *start == '{' || (*start == '[' && strchr("{[]", start[1 + strspn(start + 1, " \t\n")]));
}

static bool is_xml(const char *start)
{
    return g_str_has_prefix(start, "<?") || g_str_has_prefix(start, "<!") ||
           g_str_has_prefix(start, "<annotation");
}

/* Takes @text, which is NULL after an error. */
static bool read_text(LkBoxFile *file, LkText *opened, GError **error)
{
    g_autoptr(LkText) text = opened;
    if (!text)
        return false;
    const char *start = skip_comments(text->data);
    if (is_xml(start))
        return lk_boxfile_read_cvat(file, text, error);
    if (!(is_json(start) ? lk_boxfile_read_json : lk_boxfile_read_table)(file, text, error))
        return false;
    if (file->warnings->len && !file->entries->len && !file->is_own)
        return lk_text_fail(text, error, LK_ERROR_INVALID, "the only line is not whole");
    return true;
}

static LkBoxFile *finish(LkBoxFile *file, bool was_read, GError **error)
{
    if (was_read && lk_store_finish(file, error))
        return file;
    lk_boxfile_free(file);
    return NULL;
}

LkBoxFile *lk_boxfile_load(const char *path, LkBoxFileOptions options, GError **error)
{
    LkBoxFile *file = lk_store_new(path, options);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return finish(file, lk_boxfile_read_yolo(file, path, error), error);
    return finish(file, read_text(file, lk_text_open(path, LIMITS, error), error), error);
}

LkBoxFile *lk_boxfile_parse(const char *name, const void *bytes, size_t size,
                            LkBoxFileOptions options, GError **error)
{
    LkBoxFile *file = lk_store_new(name, options);
    return finish(
        file, read_text(file, lk_text_open_bytes(name, bytes, size, LIMITS, error), error), error);
}
