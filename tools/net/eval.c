/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* ONNX models in lookout-eval: nndetect's defaults, but with its unsure boxes too. */
#include "common/options.h"
#include "common/progress.h"
#include "formats/net_file.h"
#include "kinds.h"
#include "models/fetch.h"
#include "results/labels.h"

/* Low enough for the curves to reach their ends. */
#define MIN_CONFIDENCE 0.05

typedef struct {
    LkNetFile *file;
    LkNetDetector *detector;
    LkSearch search;
    LkNetOptions options;
    GArray *selected;
} Net;

static bool claims(const char *model)
{
    return lk_catalog_find(model) ||
           g_regex_match_simple("\\.onnx$", model, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void close_model(void *data)
{
    Net *net = data;
    g_clear_pointer(&net->detector, lk_net_detector_free);
    g_clear_pointer(&net->file, lk_net_file_close);
    g_array_unref(net->selected);
    g_free(net);
}

static bool read_config(const EvalSettings *settings, LkNetConfig *config, GError **error)
{
    int decoder = 0, engine = 0, precision = 0;
    const bool ok =
        options_choose("decoder", settings->decoder,
                       "auto|yunet|fastestdet|yolov5|yolov8|yolox|end-to-end", &decoder, error) &&
        options_choose("engine", settings->engine, "auto|native|onnxruntime", &engine, error) &&
        options_choose("precision", settings->precision, "auto|full|reduced", &precision, error);
    *config = (LkNetConfig){decoder, engine, precision};
    return ok;
}

/* A model of one class is taken to find what is labelled, whatever it calls that. */
static GQuark class_to_score(const GArray *classes, const char *name)
{
    const GQuark first = lk_label_at(classes, 0);
    if (classes->len > 1 && !name)
        progress_warn("scoring '%s', the first of the model's %u classes; --class picks another",
                      g_quark_to_string(first), classes->len);
    if (classes->len == 1 || !name)
        return first;
    for (unsigned i = 0; i < classes->len; i++)
        if (!g_ascii_strcasecmp(g_quark_to_string(lk_label_at(classes, i)), name))
            return lk_label_at(classes, i);
    return g_quark_from_string(name);
}

static bool select_class(Net *net, const EvalSettings *settings, GError **error)
{
    g_autoptr(GArray) classes = lk_net_file_classes(
        net->file, lk_net_detector_decoder(net->detector), settings->names, error);
    g_autoptr(GArray) wanted = lk_labels_new();
    if (!classes)
        return false;
    lk_labels_add(wanted, class_to_score(classes, settings->class_name));
    return lk_net_select_classes(classes, wanted, net->selected, error);
}

static void *open_model(const char *name, const LkBackend *backend, const EvalSettings *settings,
                        GError **error)
{
    Net *net = g_new(Net, 1);
    *net = (Net){
        .search = {.upscale = settings->upscale ?: 1,
                   .min_width = settings->min_width,
                   .min_height = settings->min_height},
        .options = LK_NET_OPTIONS_DEFAULT,
        .selected = lk_labels_new(),
    };
    net->options.labels = net->selected;
    net->options.min_confidence = MIN_CONFIDENCE;
    net->options.views.max_side = settings->max_side;

    LkNetConfig config;
    if (read_config(settings, &config, error) &&
        options_check_range("max-side", settings->max_side, 0, LK_MAX_SIDE, error) &&
        lk_parse_tiles(settings->tiles, &net->options.views, error) &&
        models_ensure(name, false, error) && (net->file = lk_net_file_open(name, error)) &&
        (net->detector =
             lk_net_detector_new(backend, net->file->model, net->file->path, &config, error)) &&
        select_class(net, settings, error))
        return net;
    close_model(net);
    return NULL;
}

static bool detect(void *data, const LkImage *picture, GArray *boxes, GError **error)
{
    const Net *net = data;
    return lk_net_detect(net->detector, picture, &net->search, &net->options, boxes, error);
}

const EvalKind eval_net = {LK_COLOR_RGB, 0.5, claims, open_model, detect, close_model};
