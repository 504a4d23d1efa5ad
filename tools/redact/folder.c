/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/folder.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/outputs.h"
#include "core/error.h"
#include "redact/photo.h"
#include "redact/writer.h"

/* Videos in containers that are read but not written. */
#define OTHER_VIDEOS                                                                               \
    "3g2 3gp asf dv f4v flv h264 h265 hevc m2t m2v mod mpeg mpg mxf ogv qt vob wmv y4m"
/* A byte of video takes about this many times as long as a byte of a photo. */
#define VIDEO_WORK 5

typedef struct {
    Folder *folder;
    const char *input, *output;
    bool overwrite;
    GHashTable *outputs; /* the paths that have been given out */
} Scan;

static void entry_free(void *data)
{
    FolderEntry *entry = data;
    g_free(entry->name);
    g_free(entry->input);
    g_free(entry->output);
    g_free(entry);
}

void folder_free(Folder *folder)
{
    g_ptr_array_unref(folder->entries);
    g_free(folder);
}

/* What to add to a name so that it can be written, or NULL if it is no video or photo. */
static const char *suffix_for(const char *name)
{
    if (photo_is_named(name))
        return photo_check_writable(name, NULL) ? "" : ".jpg";
    if (writer_is_named(name))
        return "";
    const char *dot = strrchr(name, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    g_auto(GStrv) others = g_strsplit(OTHER_VIDEOS, " ", -1);
    return g_strv_contains((const char *const *)others, extension) ? ".mp4" : NULL;
}

/* Whether @path would lie among the inputs, which it can if they are inside the output folder. */
static bool is_among_inputs(const Scan *scan, const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    if (outputs_same_file(parent, scan->input))
        return true;
    return !outputs_same_file(parent, scan->output) && strlen(parent) < strlen(path) &&
           is_among_inputs(scan, parent);
}

static FolderEntry *add_entry(Scan *scan, const char *name, const char *suffix)
{
    FolderEntry *entry = g_new0(FolderEntry, 1);
    g_autofree char *output_name = g_strconcat(name, suffix, NULL);
    entry->name = g_strdup(name);
    entry->input = g_build_filename(scan->input, name, NULL);
    entry->output = g_build_filename(scan->output, output_name, NULL);
    g_ptr_array_add(scan->folder->entries, entry);
    return entry;
}

static void add_file(Scan *scan, const char *name, const char *suffix)
{
    FolderEntry *entry = add_entry(scan, name, suffix);
    GStatBuf status = {0};
    if (g_stat(entry->input, &status))
        entry->problem = g_strerror(errno);
    else if (!S_ISREG(status.st_mode))
        entry->problem = "it is not a regular file";
    else if (outputs_same_file(entry->input, entry->output) || is_among_inputs(scan, entry->output))
        entry->problem = "its output would be written among the inputs";
    else if (!g_hash_table_add(scan->outputs, g_strdup(entry->output)))
        entry->problem = "its output would have the name of another file's";

    if (!entry->problem && !scan->overwrite && g_file_test(entry->output, G_FILE_TEST_IS_REGULAR)) {
        g_ptr_array_remove_index(scan->folder->entries, scan->folder->entries->len - 1);
        scan->folder->n_finished++;
        return;
    }
    entry->work = (double)(status.st_size + 1) * (photo_is_named(name) ? 1 : VIDEO_WORK);
    scan->folder->work += entry->work;
}

static void leave_out(Scan *scan, const char *path, const char *why)
{
    printf("%s: left out, as %s\n", path, why);
    scan->folder->n_left_out++;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void scan_folder(Scan *scan, const char *inside)
{
    g_autofree char *here = g_build_filename(scan->input, inside, NULL);
    g_autoptr(GDir) dir = g_dir_open(here, 0, NULL);
    if (!dir) {
        add_entry(scan, inside, "")->problem = "the folder cannot be read";
        return;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(dir));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);

    for (unsigned i = 0; i < names->len; i++) {
        const char *base = names->pdata[i], *suffix = suffix_for(base);
        g_autofree char *name = g_build_filename(inside, base, NULL);
        g_autofree char *path = g_build_filename(scan->input, name, NULL);
        const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (is_folder && outputs_same_file(path, scan->output))
            continue;
        if (*base == '.')
            leave_out(scan, path, "it is hidden");
        else if (is_folder && g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            leave_out(scan, path, "it is a link to a folder");
        else if (is_folder)
            scan_folder(scan, name);
        else if (suffix)
            add_file(scan, name, suffix);
        else
            leave_out(scan, path, "it is not named as a video or a photo");
    }
}

Folder *folder_scan(const char *input, const char *output, bool overwrite, GError **error)
{
    Folder *folder = g_new0(Folder, 1);
    g_autoptr(GHashTable) outputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    folder->entries = g_ptr_array_new_with_free_func(entry_free);
    scan_folder(&(Scan){folder, input, output, overwrite, outputs}, "");
    if (folder->entries->len || folder->n_finished)
        return folder;
    folder_free(folder);
    lk_set_error(error, LK_ERROR_INVALID, "there is no video or photo in %s", input);
    return NULL;
}
