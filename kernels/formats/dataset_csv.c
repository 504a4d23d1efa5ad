/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* CSV with a row for each box, or Label Studio's, which has a row for each picture with its boxes
 * as JSON in a cell. */
#include <math.h>
#include <string.h>

#include "formats/dataset_reader.h"
#include "formats/json.h"
#include "formats/table.h"

typedef struct {
    LkDataset *dataset;
    LkText *text;
    GHashTable *pictures; /* by name */
} Reader;

static LkDatasetPicture *picture_for(Reader *reader, const char *name)
{
    LkDatasetPicture *picture = g_hash_table_lookup(reader->pictures, name);
    if (!picture) {
        picture = lk_dataset_add_picture(reader->dataset, name);
        g_hash_table_insert(reader->pictures, picture->name, picture);
    }
    return picture;
}

static bool add_box(Reader *reader, LkDatasetPicture *picture, const LkAnnotation *box,
                    GError **error)
{
    if (lk_dataset_add_box(reader->dataset, picture, box, error))
        return true;
    g_prefix_error(error, "%s, line %u: ", reader->text->name, reader->text->line);
    return false;
}

static bool add_row(Reader *reader, const LkRow *row, GError **error)
{
    LkDatasetPicture *picture = picture_for(reader, row->file);
    LkAnnotation box = {.class_name = g_quark_from_string(row->label),
                        .difficult = row->ignore,
                        .crowd = row->crowd};
    memcpy(box.place, row->place, sizeof(box.place));
    picture->width = fmax(row->picture_width, 0);
    picture->height = fmax(row->picture_height, 0);
    picture->split = row->split ? lk_split_of(row->split) : LK_SPLIT_NONE;
    return !row->has_box || add_box(reader, picture, &box, error);
}

/* The file is in fractions if all its boxes could be. */
static void settle_units(const GPtrArray *pictures, unsigned first)
{
    bool fractions = true;
    for (int pass = 0; pass < 2; pass++) {
        for (unsigned i = first; i < pictures->len; i++) {
            const GArray *boxes = ((const LkDatasetPicture *)pictures->pdata[i])->annotations;
            for (unsigned j = 0; j < boxes->len; j++) {
                LkAnnotation *box = &g_array_index(boxes, LkAnnotation, j);
                fractions &= lk_place_may_be_fractions(box->place);
                box->fractions = fractions;
            }
        }
    }
}

static bool read_table(Reader *reader, GError **error)
{
    const unsigned first = reader->dataset->pictures->len;
    g_autoptr(LkTable) table = lk_table_open(reader->text, LK_TABLE_OF_PICTURES, NULL, error);
    GError *failure = NULL;
    for (LkRow row; table && lk_table_next(table, &row, &failure);)
        if (!add_row(reader, &row, error))
            return false;
    if (failure)
        g_propagate_error(error, failure);
    settle_units(reader->dataset->pictures, first);
    return table && !failure;
}

/* In percent. A turned box is no example of the upright object. */
static bool add_region(Reader *reader, LkDatasetPicture *picture, const LkJson *region,
                       GError **error)
{
    static const char *const keys[] = {"x", "y", "width", "height"};
    const LkJson *label = lk_json_first(lk_json_member(region, "rectanglelabels")
                                            ?: lk_json_member(region, "labels"));
    if (!lk_json_member(region, "height") || lk_json_member(region, "keypointlabels"))
        return true;
    LkAnnotation box = {
        .class_name = label ? g_quark_from_string(label->text) : 0,
        .fractions = true,
        .difficult = fabs(remainder(lk_json_get_number(region, "rotation", 0), 360)) > 1,
    };
    for (int i = 0; i < 4; i++)
        box.place[i] = lk_json_get_number(region, keys[i], NAN) / 100;
    return add_box(reader, picture, &box, error);
}

/* A picture that several people labelled has a row for each, and the first counts. */
static bool add_task(Reader *reader, const LkCsvRow *row, GError **error)
{
    int name = 0;
    while (!row->broken && name < row->n_cells &&
           !lk_path_has_extension(row->cell[name], LK_PICTURE_EXTENSIONS))
        name++;
    if (row->broken || name == row->n_cells)
        return lk_text_fail(reader->text, error, LK_ERROR_INVALID, "the row %s",
                            row->broken ? "has a stray quote" : "names no picture");
    if (g_hash_table_contains(reader->pictures, row->cell[name]))
        return true;
    LkDatasetPicture *picture = picture_for(reader, row->cell[name]);
    for (int i = 0; i < row->n_cells; i++) {
        if (!g_str_has_prefix(row->cell[i], "[{"))
            continue;
        LkJsonSource source = {.name = reader->text->name, .first_line = row->line};
        g_autoptr(LkJson) regions =
            lk_json_read(&source, row->cell[i], strlen(row->cell[i]), error);
        if (!regions)
            return false;
        LK_JSON_FOREACH (region, regions)
            if (!add_region(reader, picture, region, error))
                return false;
    }
    return true;
}

static bool read_label_studio(Reader *reader, GError **error)
{
    const char *header = lk_text_next_line(reader->text);
    const char *separator = header ? strpbrk(header, ",;\t") : NULL;
    g_autoptr(LkCsv) csv = lk_csv_new(*(separator ? separator : ","));
    for (const LkCsvRow *row; (row = lk_csv_next(csv, reader->text, "# "));)
        if (!add_task(reader, row, error))
            return false;
    return lk_text_check(reader->text, error);
}

bool lk_dataset_read_csv(LkDataset *dataset, LkText *text, GError **error)
{
    g_autoptr(GHashTable) pictures = g_hash_table_new(g_str_hash, g_str_equal);
    Reader reader = {dataset, text, pictures};
    const bool is_label_studio = strstr(text->data, "\"\"original_width\"\"");
    dataset->format = is_label_studio ? "Label Studio CSV" : "CSV";
    return (is_label_studio ? read_label_studio : read_table)(&reader, error);
}
