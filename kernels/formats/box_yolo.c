/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* YOLO's folder of one text file a frame, whose name ends with the frame's number. */
#include <math.h>
#include <string.h>

#include "formats/box_store.h"
#include "formats/class_names.h"
#include "formats/folder.h"
#include "formats/yolo.h"

#define YOLO_PERSON "0"
#define CVAT_PREFIX "frame_" /* CVAT numbers from 0, and Ultralytics from 1 */
#define CVAT_NAME_LENGTH (sizeof(CVAT_PREFIX "000000.txt") - 1)

static bool is_frame_file(const char *path)
{
    return lk_path_has_extension(path, "txt") && lk_number_in_name(lk_path_name(path), NULL) >= 0;
}

static bool read_frame(LkBoxFile *file, LkText *text, double frame, GError **error)
{
    file->source = text->name;
    file->line = 0;
    if (!lk_store_add_entry(file, frame, NAN, 0, error))
        return false;
    for (char *line; (line = lk_text_next_line(text));) {
        LkYoloObject object;
        char name[16];
        if (*line == '#')
            continue;
        if (!lk_yolo_parse_line(text, line, LK_YOLO_RESULTS, &object, error))
            return false;
        LkStoredBox box = {.confidence = object.more[0]};
        memcpy(box.place, object.place, sizeof(box.place));
        g_snprintf(name, sizeof(name), "%d", object.class_number);
        file->line = text->line;
        if (!lk_store_intern(file, name, &box.label, error) ||
            !lk_store_add_box(file, box, object.more[1], error))
            return false;
    }
    return true;
}

/* Sets @n_read to the number of files that are frames. */
static bool read_folder(LkBoxFile *file, const char *folder, unsigned *n_read, GError **error)
{
    g_autoptr(GPtrArray) paths = lk_folder_list(folder, false, NULL, error);
    const char *first = NULL;
    size_t first_length = 0, length;
    for (unsigned i = 0; paths && i < paths->len; i++) {
        const char *name = lk_path_name(paths->pdata[i]);
        if (!is_frame_file(name))
            continue;
        const double frame = lk_number_in_name(name, &length);
        if (first && (length != first_length || strncmp(name, first, length)))
            return lk_fail(error, LK_ERROR_INVALID,
                           "%s: %s and %s are not frames of one video; keep a folder for each",
                           file->name, first, name);
        first = name;
        first_length = length;
        g_autoptr(LkText) text = lk_text_load(paths->pdata[i], LK_YOLO_LIMITS, error);
        if (!text || !read_frame(file, text, frame, error))
            return false;
        ++*n_read;
    }
    const bool is_cvat =
        first && g_str_has_prefix(first, CVAT_PREFIX) && strlen(first) == CVAT_NAME_LENGTH;
    file->numbering = is_cvat ? LK_FRAMES_FROM_0 : LK_FRAMES_FROM_1_UNLESS_0;
    file->source = file->name;
    file->line = 0;
    return paths != NULL;
}

/* A sixth number is a confidence or, where all are whole and not all 1, a track. */
static bool settle_sixth_numbers(LkBoxFile *file, GError **error)
{
    bool are_tracks = true, in_range = true, all_1 = true;
    for (unsigned i = 0; i < file->boxes->len; i++) {
        const LkStoredBox *box = lk_stored_at(file, i);
        if (isnan(box->confidence))
            continue;
        are_tracks &= !box->track && box->confidence == floor(box->confidence) &&
                      box->confidence >= 0 && box->confidence < G_MAXINT;
        in_range &= box->confidence >= 0 && box->confidence <= 1;
        all_1 &= box->confidence == 1;
    }
    for (unsigned i = 0; are_tracks && !all_1 && i < file->boxes->len; i++) {
        LkStoredBox *box = lk_stored_at(file, i);
        box->track = isnan(box->confidence) ? 0 : (unsigned)box->confidence + 1;
        box->confidence = NAN;
    }
    return are_tracks || in_range ||
           lk_store_fail(
               file, error, LK_ERROR_INVALID,
               "the sixth number of a line is neither a confidence from 0 to 1 nor a track");
}

static bool name_classes(LkBoxFile *file, const char *folder, GError **error)
{
    g_autofree char *above = g_build_filename(folder, "..", NULL);
    g_autofree char *path = lk_yolo_find_names(folder) ?: lk_yolo_find_names(above);
    g_autoptr(GPtrArray) list = path ? lk_class_names_load(path, error) : g_ptr_array_new();
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; list && i < list->len; i++)
        g_hash_table_insert(names, g_strdup_printf("%u", i), list->pdata[i]);
    return list && lk_store_name_classes(file, names, YOLO_PERSON, error);
}

bool lk_boxfile_read_yolo(LkBoxFile *file, const char *folder, GError **error)
{
    static const char *const places[] = {"", "labels", "obj_train_data", "labels/train"};
    unsigned n_read = 0;
    file->fractions = true;
    for (size_t i = 0; i < G_N_ELEMENTS(places) && !n_read; i++) {
        g_autofree char *inner = g_build_filename(folder, places[i], NULL);
        if (g_file_test(inner, G_FILE_TEST_IS_DIR) && !read_folder(file, inner, &n_read, error))
            return false;
    }
    if (!n_read)
        return lk_store_fail(file, error, LK_ERROR_INVALID,
                             "the folder has no YOLO files, named such as video_1.txt");
    return settle_sixth_numbers(file, error) && name_classes(file, folder, error);
}
