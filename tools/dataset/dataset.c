/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "dataset/dataset.h"

#include <math.h>
#include <string.h>

#include "common/options.h"
#include "common/outputs.h"
#include "common/picture.h"
#include "common/progress.h"
#include "core/threadpool.h"

#define MOST_LISTED_CLASSES 100
#define SHAPE_TOLERANCE 0.02

typedef enum {
    PICTURE_MISSING,
    PICTURE_UNREADABLE,
    PICTURE_OTHER_SHAPE,
    BOX_IN_LOST_PICTURE,
    BOX_OTHER_CLASS,
    BOX_DIFFICULT,
    BOX_CROWD,
    BOX_EMPTY,
    BOX_OUTSIDE,
    BOX_SMALL,
    N_REASONS,
    KEPT = N_REASONS,
} Reason;

static const char *const reasons[N_REASONS] = {
    [PICTURE_MISSING] = "missing",
    [PICTURE_UNREADABLE] = "unreadable",
    [PICTURE_OTHER_SHAPE] = "not of the shape that the annotations state",
    [BOX_IN_LOST_PICTURE] = "in those pictures",
    [BOX_OTHER_CLASS] = "of other classes",
    [BOX_DIFFICULT] = "marked difficult or ignored",
    [BOX_CROWD] = "marked as a crowd",
    [BOX_EMPTY] = "empty",
    [BOX_OUTSIDE] = "mostly outside the picture",
    [BOX_SMALL] = "far smaller than the window",
};

typedef struct {
    DatasetOptions *options;
    const LkDataset *dataset;
    GHashTable *classes;    /* quarks that are wanted */
    LkGeometry *geometries; /* of each picture; a width of 0 if it cannot be read */
    unsigned counts[N_REASONS + 1];
    const char *examples[BOX_IN_LOST_PICTURE];
} Job;

void dataset_describe_options(DatasetOptions *options, GOptionEntry entries[DATASET_N_OPTIONS + 1])
{
    const GOptionEntry all[DATASET_N_OPTIONS + 1] = {
        {"dataset", 0, 0, G_OPTION_ARG_FILENAME, &options->path,
         "A YOLO data.yaml, a COCO .json, a Pascal VOC folder or a CSV", "D"},
        {"class", 0, 0, G_OPTION_ARG_STRING, &options->class_name,
         "The class of the object, if there are several", "NAME"},
        {"split", 0, 0, G_OPTION_ARG_STRING, &options->split,
         "The part of the data set: train, val, test or all", "NAME"},
    };
    memcpy(entries, all, sizeof(all));
}

void dataset_options_clear(DatasetOptions *options)
{
    g_free(options->path);
    g_free(options->class_name);
    g_free(options->split);
}

static const LkDatasetPicture *picture_at(const Job *job, unsigned index)
{
    return job->dataset->pictures->pdata[index];
}

/* Each class that has a box, in order of appearance. */
static GArray *list_classes(const Job *job)
{
    GArray *classes = g_array_new(FALSE, FALSE, sizeof(GQuark));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < job->dataset->pictures->len; i++) {
        const GArray *boxes = picture_at(job, i)->annotations;
        for (unsigned j = 0; j < boxes->len; j++) {
            const GQuark name = g_array_index(boxes, LkAnnotation, j).class_name;
            if (g_hash_table_add(seen, GUINT_TO_POINTER(name)))
                g_array_append_val(classes, name);
        }
    }
    return classes;
}

static bool fail_with_classes(const Job *job, const GArray *classes, const char *wanted,
                              GError **error)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (unsigned i = 0; i < MIN(classes->len, MOST_LISTED_CLASSES); i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "",
                               g_quark_to_string(g_array_index(classes, GQuark, i)) ?: "(no name)");
    if (wanted)
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s has no box of the class '%s'; its classes are: %s", job->options->path,
                       wanted, list->str);
    return lk_fail(error, LK_ERROR_INVALID, "%s has several classes; choose with --class: %s",
                   job->options->path, list->str);
}

static char *fold(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1), *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
}

/* In any letter case. Returns whether there is one. */
static bool want_class(Job *job, const GArray *classes, const char *name)
{
    g_autofree char *wanted = fold(name);
    bool found = false;
    for (unsigned i = 0; i < classes->len; i++) {
        const GQuark quark = g_array_index(classes, GQuark, i);
        g_autofree char *folded = fold(g_quark_to_string(quark) ?: "");
        if (g_str_equal(folded, wanted)) {
            g_hash_table_add(job->classes, GUINT_TO_POINTER(quark));
            found = true;
        }
    }
    return found;
}

/* Boxes that have no class at all are of whichever is asked for. */
static bool choose_classes(Job *job, GError **error)
{
    g_autoptr(GArray) classes = list_classes(job);
    const char *given = job->options->class_name;
    if (classes->len == 1 && (!given || !g_array_index(classes, GQuark, 0)))
        g_hash_table_add(job->classes, GUINT_TO_POINTER(g_array_index(classes, GQuark, 0)));
    else if (classes->len && !given)
        return fail_with_classes(job, classes, NULL, error);
    if (classes->len == 1 && !given)
        job->options->class_name = g_strdup(g_quark_to_string(g_array_index(classes, GQuark, 0)));
    if (!classes->len || g_hash_table_size(job->classes) || want_class(job, classes, given))
        return true;
    g_auto(GStrv) names = g_strsplit(given, ",", -1);
    for (char **name = names; *name; name++)
        if (!want_class(job, classes, g_strstrip(*name)))
            return fail_with_classes(job, classes, *name, error);
    return true;
}

static void probe_picture(void *data, int index, int worker)
{
    const Job *job = data;
    progress_status(-1, "reading the data set: picture %d of %u", index + 1,
                    job->dataset->pictures->len);
    if (picture_at(job, index)->path)
        picture_probe(picture_at(job, index)->path, &job->geometries[index]);
}

static bool has_shape(const LkDatasetPicture *picture, const LkGeometry *geometry)
{
    const double across = geometry->width / picture->width,
                 down = geometry->height / picture->height;
    return across < LK_MAX_SIDE && fabs(across - down) <= SHAPE_TOLERANCE * across;
}

/* Boxes are on the upright picture, unless the stated size shows that they are on the stored one. A
 * picture that has been resized takes its boxes with it. */
static LkRect to_pixels(const LkAnnotation *box, const LkDatasetPicture *picture,
                        const LkGeometry *stored)
{
    const LkGeometry upright = lk_geometry_upright(stored);
    const bool stated = picture->width >= 1 && picture->height >= 1 && !box->fractions;
    const bool on_stored = stated && !has_shape(picture, &upright);
    const LkGeometry *on = on_stored ? stored : &upright;
    const double scale[2] = {box->fractions ? on->width
                             : stated       ? on->width / picture->width
                                            : 1,
                             box->fractions ? on->height
                             : stated       ? on->height / picture->height
                                            : 1};
    int edges[4];
    for (int i = 0; i < 4; i++) {
        const double edge = (box->place[i % 2] + (i < 2 ? 0 : box->place[i])) * scale[i % 2];
        edges[i] = (int)lround(CLAMP(edge, -4.0 * LK_MAX_SIDE, 4.0 * LK_MAX_SIDE));
    }
    const LkRect rect = {edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]};
    return on_stored ? lk_rect_to_upright(rect, stored) : rect;
}

static Reason judge_box(const Job *job, const LkAnnotation *box, LkRect rect,
                        const LkGeometry *upright)
{
    if (!g_hash_table_contains(job->classes, GUINT_TO_POINTER(box->class_name)))
        return BOX_OTHER_CLASS;
    if (box->crowd || box->difficult)
        return box->crowd ? BOX_CROWD : BOX_DIFFICULT;
    if (lk_rect_is_empty(rect))
        return BOX_EMPTY;
    if (2 * lk_rect_area(lk_rect_clip(rect, upright->width, upright->height)) <= lk_rect_area(rect))
        return BOX_OUTSIDE;
    return rect.height < job->options->min_height ? BOX_SMALL : KEPT;
}

static Reason judge_picture(const LkDatasetPicture *picture, const LkGeometry *stored)
{
    const LkGeometry upright = lk_geometry_upright(stored);
    if (!stored->width)
        return picture->path ? PICTURE_UNREADABLE : PICTURE_MISSING;
    bool in_pixels = false;
    for (unsigned i = 0; i < picture->annotations->len; i++)
        in_pixels |= !g_array_index(picture->annotations, LkAnnotation, i).fractions;
    const bool stated = in_pixels && picture->width >= 1 && picture->height >= 1;
    return stated && !has_shape(picture, &upright) && !has_shape(picture, stored)
               ? PICTURE_OTHER_SHAPE
               : KEPT;
}

static void add_picture(Job *job, unsigned index, GPtrArray *entries)
{
    const LkDatasetPicture *picture = picture_at(job, index);
    const LkGeometry *stored = &job->geometries[index], upright = lk_geometry_upright(stored);
    const Reason fault = judge_picture(picture, stored);
    if (fault != KEPT) {
        if (!job->counts[fault]++)
            job->examples[fault] = picture->path ? picture->path : picture->name;
        job->counts[BOX_IN_LOST_PICTURE] += picture->annotations->len;
        return;
    }
    LkListEntry *entry = lk_list_entry_new(picture->path, 0);
    entry->labels = g_array_new(FALSE, FALSE, sizeof(LkLabel));
    g_ptr_array_add(entries, entry);
    for (unsigned i = 0; i < picture->annotations->len; i++) {
        const LkAnnotation *box = &g_array_index(picture->annotations, LkAnnotation, i);
        const LkRect rect = to_pixels(box, picture, stored);
        const Reason reason = judge_box(job, box, rect, &upright);
        const LkLabel label = {rect, .ignore = reason != KEPT, .crowd = box->crowd};
        job->counts[reason]++;
        if (reason != BOX_OTHER_CLASS && !lk_rect_is_empty(rect))
            g_array_append_val(entry->labels, label);
    }
}

static void report(const Job *job, unsigned n_pictures)
{
    const LkDataset *dataset = job->dataset;
    const unsigned n_boxes = job->counts[KEPT];
    const char *name = job->options->class_name;
    progress_say("%s (%s, %s%s): %u picture%s, %u box%s%s%s", job->options->path, dataset->format,
                 dataset->split < LK_SPLIT_ALL ? "split " : "",
                 dataset->split == LK_SPLIT_NONE ? "what is in no split"
                                                 : lk_split_name(dataset->split),
                 n_pictures, n_pictures == 1 ? "" : "s", n_boxes, n_boxes == 1 ? "" : "es",
                 name ? " of " : "", name ? name : "");
    for (Reason reason = 0; reason < N_REASONS; reason++) {
        const unsigned n = job->counts[reason];
        if (n && reason < BOX_IN_LOST_PICTURE)
            progress_say("left out %u picture%s: %s, such as %s", n, n == 1 ? "" : "s",
                         reasons[reason], job->examples[reason]);
        else if (n)
            progress_say("left out %u box%s: %s", n, n == 1 ? "" : "es", reasons[reason]);
    }
}

static GPtrArray *make_entries(DatasetOptions *options, const LkDataset *dataset, int n_threads,
                               GError **error)
{
    g_autoptr(GHashTable) classes = g_hash_table_new(NULL, NULL);
    g_autofree LkGeometry *geometries = g_new0(LkGeometry, dataset->pictures->len);
    g_autoptr(GPtrArray) entries =
        g_ptr_array_new_with_free_func((GDestroyNotify)lk_list_entry_free);
    Job job = {options, dataset, classes, .geometries = geometries};
    if (!choose_classes(&job, error))
        return NULL;
    lk_threadpool_run(n_threads, (int)dataset->pictures->len, probe_picture, &job);
    for (unsigned i = 0; i < dataset->pictures->len; i++)
        add_picture(&job, i, entries);
    report(&job, entries->len);
    if (entries->len)
        return g_steal_pointer(&entries);
    lk_set_error(error, LK_ERROR_INVALID, "%s has no picture that can be used%s%s", options->path,
                 job.examples[PICTURE_MISSING] ? "; there is no " : "",
                 job.examples[PICTURE_MISSING] ?: "");
    return NULL;
}

GPtrArray *dataset_load(DatasetOptions *options, LkSplit usual, int n_threads,
                        const char *const *outputs, size_t n_outputs, GError **error)
{
    int split = usual;
    if (options->split && lk_split_of(options->split) < LK_SPLIT_ALL)
        split = lk_split_of(options->split);
    else if (!options_choose("split", options->split, LK_SPLIT_NAMES, &split, error))
        return NULL;
    g_autoptr(LkDataset) dataset = lk_dataset_load(options->path, split, error);
    if (!dataset || !outputs_check(outputs, n_outputs, (const char *const *)dataset->files->pdata,
                                   dataset->files->len, error))
        return NULL;
    return make_entries(options, dataset, n_threads, error);
}
