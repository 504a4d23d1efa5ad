/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* lookout-eval: runs a model over labelled pictures, and says how well and how fast it did. */
#include <locale.h>
#include <stdio.h>

#include "common/files.h"
#include "common/options.h"
#include "common/outputs.h"
#include "common/picture.h"
#include "common/progress.h"
#include "dataset/dataset.h"
#include "eval/plot.h"
#include "eval/truth.h"
#include "formats/csv_cell.h"
#include "formats/json_writer.h"
#include "kinds.h"

#define SHARE_PLACES 4
#define TIME_PLACES 3

typedef struct {
    char *model, *images, *labels, *plot, *detections;
    DatasetOptions dataset;
    gboolean json, version;
    EvalSettings settings;
    ScoreRules rules;
    LkBackend backend;

    const EvalKind *kind;
    void *detector;
    GPtrArray *pictures;
    Score score;
    GString *rows;
    double seconds; /* in the detector */
} Eval;

static void eval_clear(Eval *e)
{
    if (e->detector)
        e->kind->close(e->detector);
    if (e->rows)
        g_string_free(e->rows, TRUE);
    g_clear_pointer(&e->pictures, g_ptr_array_unref);
    score_clear(&e->score);
    options_close_backend(&e->backend);
    dataset_options_clear(&e->dataset);
    const EvalSettings *s = &e->settings;
    char *options[] = {e->model, e->images,  e->labels, e->plot,      e->detections,
                       s->names, s->decoder, s->engine, s->precision, s->tiles};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        g_free(options[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Eval, eval_clear)

/* 0 leaves it to the kind of model. */
static bool check_if_given(const char *name, double value, double least, double most,
                           GError **error)
{
    return value == 0 || options_check_range(name, value, least, most, error);
}

static bool check_files(const Eval *e, GError **error)
{
    const char *inputs[] = {e->model, e->images, e->labels, e->dataset.path, e->settings.names};
    if (e->dataset.path && (e->images || e->labels))
        return lk_fail(error, LK_ERROR_INVALID,
                       "give --dataset, or --images and --labels, not both");
    if (!e->dataset.path && e->dataset.split)
        return lk_fail(error, LK_ERROR_INVALID, "--split goes with --dataset");
    return options_require("model", e->model, error) &&
           (e->dataset.path || (options_require("images", e->images, error) &&
                                options_require("labels", e->labels, error))) &&
           (!e->plot || files_check_writable(e->plot, error)) &&
           (!e->detections || files_check_writable(e->detections, error)) &&
           outputs_check((const char *[]){e->plot, e->detections}, 2, inputs, G_N_ELEMENTS(inputs),
                         error);
}

static bool check_options(const Eval *e, GError **error)
{
    return check_files(e, error) &&
           check_if_given("scale-factor", e->settings.scale_factor, 1.01, 10, error) &&
           check_if_given("upscale", e->settings.upscale, 1, 8, error) &&
           options_check_range("min-neighbors", e->settings.min_neighbors, -1, G_MAXINT, error) &&
           check_if_given("overlap", e->rules.overlap, 0.01, 1, error) &&
           check_if_given("aspect", e->rules.aspect, 0.01, 100, error) &&
           options_check_range("ignore-below", e->rules.min_width, 0, LK_MAX_SIDE, error);
}

static bool parse(Eval *e, char **argv, GError **error)
{
    g_autofree char *backend = NULL, *min_size = NULL;
    int n_threads = 0;
    EvalSettings *s = &e->settings;
    const GOptionEntry entries[] = {
        {"model", 0, 0, G_OPTION_ARG_FILENAME, &e->model, "A file, or a built-in model's name",
         "M"},
        {"images", 0, 0, G_OPTION_ARG_FILENAME, &e->images, "A folder or a list of images", "DIR"},
        {"labels", 0, 0, G_OPTION_ARG_FILENAME, &e->labels,
         "Rows of file,x,y,w,h[,ignore], or an annotation list", "FILE"},
        {"plot", 0, 0, G_OPTION_ARG_FILENAME, &e->plot, "Draw the curves", "FILE.svg"},
        {"detections", 0, 0, G_OPTION_ARG_FILENAME, &e->detections,
         "Write rows of file,x,y,w,h,confidence", "FILE.csv"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &e->json, "Print the results as a line of JSON", NULL},
        {"scale-factor", 0, 0, G_OPTION_ARG_DOUBLE, &s->scale_factor,
         "From one size of window to the next (cascades: 1.1)", "X"},
        {"min-neighbors", 0, 0, G_OPTION_ARG_INT, &s->min_neighbors,
         "Other windows that must agree with a cascade's box (1)", "N"},
        {"min-size", 0, 0, G_OPTION_ARG_STRING, &min_size, "The smallest window (the model's)",
         "WxH"},
        {"upscale", 0, 0, G_OPTION_ARG_DOUBLE, &s->upscale, "Enlarge the images first (1)", "X"},
        {"overlap", 0, 0, G_OPTION_ARG_DOUBLE, &e->rules.overlap,
         "Intersection over union of a hit (cascades: 0.3, HOG: 0.5)", "X"},
        {"aspect", 0, 0, G_OPTION_ARG_DOUBLE, &e->rules.aspect,
         "Compare boxes as if this were their width to height", "X"},
        {"ignore-below", 0, 0, G_OPTION_ARG_INT, &e->rules.min_width,
         "Ignore labels narrower than this (0)", "PIXELS"},
        {"backend", 0, 0, G_OPTION_ARG_STRING, &backend, "auto, cpu or cuda (auto)", "NAME"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &n_threads, "Threads (0: all)", "N"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &e->version, "Print the version", NULL},
        {0},
    };
    const GOptionEntry network[] = {
        {"names", 0, 0, G_OPTION_ARG_FILENAME, &s->names,
         "A network's class names, one a line, or a data.yaml", "FILE"},
        {"decoder", 0, 0, G_OPTION_ARG_STRING, &s->decoder, "As in nndetect (auto)", "NAME"},
        {"engine", 0, 0, G_OPTION_ARG_STRING, &s->engine, "auto, native or onnxruntime (auto)",
         "NAME"},
        {"precision", 0, 0, G_OPTION_ARG_STRING, &s->precision, "auto, full or reduced (auto)",
         "NAME"},
        {"tiles", 0, 0, G_OPTION_ARG_STRING, &s->tiles, "As in nndetect (1x1)", "CxR"},
        {"max-side", 0, 0, G_OPTION_ARG_INT, &s->max_side, "As in nndetect (0)", "PIXELS"},
        {0},
    };
    GOptionEntry dataset[DATASET_N_OPTIONS + 1];
    dataset_describe_options(&e->dataset, dataset);
    if (!options_parse(argv, "Measures a cascade, a HOG model or a network on labelled images.",
                       (const GOptionEntry *[]){entries, dataset, network, NULL}, error))
        return false;
    return e->version || (check_options(e, error) &&
                          options_size("min-size", min_size, 0, LK_MAX_SIDE, &s->min_width,
                                       &s->min_height, error) &&
                          options_open_backend(backend, n_threads, &e->backend, error));
}

static void add_rows(GString *rows, const char *path, const GArray *boxes)
{
    g_autoptr(GString) name = g_string_new(NULL);
    lk_csv_append_text(name, path);
    for (unsigned i = 0; i < boxes->len; i++) {
        const LkBox *box = lk_box_at(boxes, i);
        g_string_append_printf(rows, "%s,%d,%d,%d,%d,%.9g\n", name->str, box->rect.x, box->rect.y,
                               box->rect.width, box->rect.height, box->confidence);
    }
}

static bool try_picture(Eval *e, const LkListEntry *entry, GError **error)
{
    g_autoptr(LkImage) picture = picture_load(entry->path, e->kind->color, error);
    g_autoptr(GArray) boxes = lk_boxes_new();
    const double start = progress_now();
    if (!picture)
        return false;
    if (!e->kind->detect(e->detector, picture, boxes, error)) {
        g_prefix_error(error, "%s: ", entry->path);
        return false;
    }
    e->seconds += progress_now() - start;
    score_add(&e->score, entry->labels, boxes);
    add_rows(e->rows, entry->path, boxes);
    return true;
}

static bool list_pictures(Eval *e, GError **error)
{
    const char *outputs[] = {e->plot, e->detections};
    e->pictures = e->dataset.path ? dataset_load(&e->dataset, LK_SPLIT_FOR_EVALUATION,
                                                 e->backend.n_threads, outputs, 2, error)
                                  : truth_load(e->images, e->labels, e->dataset.class_name, error);
    return e->pictures && files_check_not_overwritten(e->pictures, outputs, 2, error);
}

static bool measure(Eval *e, GError **error)
{
    e->kind = eval_net.claims(e->model)   ? &eval_net
              : eval_hog.claims(e->model) ? &eval_hog
                                          : &eval_cascade;
    if (!list_pictures(e, error))
        return false;
    e->settings.class_name = e->dataset.class_name;
    if (!(e->detector = e->kind->open(e->model, &e->backend, &e->settings, error)))
        return false;
    e->rules.overlap = e->rules.overlap > 0 ? e->rules.overlap : e->kind->overlap;
    e->score = score_make(e->rules);
    e->rows = g_string_new("file,x,y,w,h,confidence\n");

    const double start = progress_now();
    for (unsigned i = 0, n = e->pictures->len; i < n; i++) {
        if (!try_picture(e, e->pictures->pdata[i], error))
            return false;
        progress_status((progress_now() - start) * (n - i - 1) / (i + 1), "%u of %u images", i + 1,
                        n);
    }
    progress_end_status();
    score_finish(&e->score);
    return true;
}

static void print_json(const Eval *e)
{
    const Score *s = &e->score;
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(LkJsonWriter) json = lk_json_writer_new(line);
    lk_json_begin_object(json, NULL);
    lk_json_add_int(json, "version", 1);
    lk_json_add_int(json, "images", e->pictures->len);
    lk_json_add_int(json, "objects", s->objects);
    lk_json_add_decimal(json, "recall", s->recall, SHARE_PLACES);
    lk_json_add_int(json, "false_alarms", s->false_alarms);
    lk_json_add_decimal(json, "ap", s->average_precision, SHARE_PLACES);
    lk_json_add_decimal(json, "recall_at_" G_STRINGIFY(SCORE_FEW_FALSE) "_false",
                        s->recall_at_few_false, SHARE_PLACES);
    lk_json_add_decimal(json, "ms_per_image", 1000 * e->seconds / e->pictures->len, TIME_PLACES);
    lk_json_end_object(json);
    puts(line->str);
}

static void print_text(const Eval *e)
{
    const Score *s = &e->score;
    const unsigned n = e->pictures->len;
    g_autofree char *backend = options_describe_backend(&e->backend);
    printf("images: %u\nobjects: %d\nrecall: %.3f\nfalse alarms: %d\naverage precision: %.3f\n"
           "recall at %d false alarms: %.3f\ntime: %.2f ms an image, on %s\n",
           n, s->objects, s->recall, s->false_alarms, s->average_precision, SCORE_FEW_FALSE,
           s->recall_at_few_false, 1000 * e->seconds / n, backend);
}

static bool report(const Eval *e, GError **error)
{
    if (!e->score.objects)
        progress_warn("%s labels no object, so only the false alarms mean anything",
                      e->labels ? e->labels : e->dataset.path);
    (e->json ? print_json : print_text)(e);
    g_autofree char *name = g_path_get_basename(e->model);
    g_autoptr(GString) svg = plot_svg(&e->score, name);
    return (!e->plot || files_write(e->plot, svg->str, svg->len, error)) &&
           (!e->detections || files_write(e->detections, e->rows->str, e->rows->len, error)) &&
           (fflush(stdout) == 0 || lk_fail(error, LK_ERROR_IO, "cannot write the results"));
}

int main(int argc, char **argv)
{
    /* Numbers keep their decimal point, in options and in files. */
    setlocale(LC_CTYPE, "");
    g_set_prgname("lookout-eval");
    g_auto(Eval) e = {.settings.min_neighbors = -1};
    g_autoptr(GError) error = NULL;
    bool ok = parse(&e, argv, &error);
    if (ok && e.version)
        puts("lookout-eval " PACKAGE_VERSION);
    else
        ok = ok && measure(&e, &error) && report(&e, &error);
    if (!ok)
        progress_warn("%s", error->message);
    return !ok;
}
