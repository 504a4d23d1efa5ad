/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hog/settings.h"

#include "core/error.h"
#include "hog/model.h"

#define SUMMARY "Trains a HOG and SVM detector for hogdetect, in OpenCV's format."
#define DEFAULT_NEGATIVES 12000
#define DEFAULT_ROUNDS 4
#define DEFAULT_RANDOM_COPIES 4
#define MAX_NEGATIVES 200000

static LkRect default_body(const Training *t)
{
    if (t->margin > 0) {
        const double border = t->margin / (1 + 2 * t->margin);
        const int x = (int)lround(t->width * border), y = (int)lround(t->height * border);
        return (LkRect){x, y, t->width - 2 * x, t->height - 2 * y};
    }
    if (!t->margin && t->height == 2 * t->width && t->positives &&
        g_file_test(t->positives, G_FILE_TEST_IS_DIR))
        return lk_hog_person_body((LkHogSize){t->width, t->height});
    return (LkRect){0, 0, t->width, t->height};
}

/* It is centred in the window. */
static bool parse_body(HogSettings *s, const char *text, GError **error)
{
    const Training *t = &s->training;
    LkRect *body = &s->body;
    *body = default_body(t);
    if (!options_size("body", text, 1, LK_HOG_MAX_WINDOW, &body->width, &body->height, error))
        return false;
    body->x = (t->width - body->width) / 2;
    body->y = (t->height - body->height) / 2;
    return (body->width <= t->width && body->height <= t->height) ||
           lk_fail(error, LK_ERROR_INVALID, "--body is larger than the window, %dx%d", t->width,
                   t->height);
}

static bool check_numbers(const HogSettings *s, GError **error)
{
    const Training *t = &s->training;
    if (t->width % 8 || t->height % 8 || t->width < 16 || t->height < 16)
        return lk_fail(error, LK_ERROR_INVALID,
                       "--window is %dx%d; its sides must be multiples of 8, from 16", t->width,
                       t->height);
    return options_check_range("copies", s->copies, 0, 1000, error) &&
           options_check_range("num-neg", s->n_negatives, 10, MAX_NEGATIVES, error) &&
           options_check_range("rounds", s->rounds, 0, 100, error) &&
           options_check_range("cost", s->cost, 0, 1e6, error) &&
           options_check_range("rbf-cost", s->rbf_cost, 0, 1e6, error) &&
           options_check_range("rbf-gamma", s->rbf_gamma, 0, 1e6, error) &&
           options_check_range("hit-rate", s->hit_rate, 0, 1, error);
}

bool hog_settings_parse(HogSettings *s, char **argv, GError **error)
{
    *s = (HogSettings){
        .training = {.width = 64, .height = 128, .augment.mirror = true},
        .n_negatives = DEFAULT_NEGATIVES,
        .rounds = DEFAULT_ROUNDS,
    };
    g_autofree char *kernel = NULL, *body = NULL;
    const GOptionEntry own[] = {
        {"kernel", 0, 0, G_OPTION_ARG_STRING, &kernel,
         "linear, or rbf to add a kernel SVM for rescore-model (linear)", "NAME"},
        {"export-libsvm", 0, 0, G_OPTION_ARG_FILENAME, &s->training.export_path,
         "Also write the final samples in libsvm's format", "FILE"},
        {"body", 0, 0, G_OPTION_ARG_STRING, &body,
         "Size of the object in the middle of the window, for trim", "WxH"},
        {"copies", 0, 0, G_OPTION_ARG_INT, &s->copies,
         "Samples of each positive (2 if only mirrored, else 4)", "N"},
        {"num-neg", 0, 0, G_OPTION_ARG_INT, &s->n_negatives,
         "Negative windows kept at once (" G_STRINGIFY(DEFAULT_NEGATIVES) ")", "N"},
        {"rounds", 0, 0, G_OPTION_ARG_INT, &s->rounds,
         "Rounds of hard-negative mining (" G_STRINGIFY(DEFAULT_ROUNDS) ")", "N"},
        {"cost", 0, 0, G_OPTION_ARG_DOUBLE, &s->cost, "C of the linear SVM (by cross-validation)",
         "C"},
        {"rbf-cost", 0, 0, G_OPTION_ARG_DOUBLE, &s->rbf_cost,
         "C of the kernel SVM (by cross-validation)", "C"},
        {"rbf-gamma", 0, 0, G_OPTION_ARG_DOUBLE, &s->rbf_gamma,
         "Gamma of the kernel (1 over the mean squared distance)", "X"},
        {"hit-rate", 0, 0, G_OPTION_ARG_DOUBLE, &s->hit_rate,
         "Move the bias so that this share of held-out positives scores 0 or more", "X"},
        {0},
    };
    int kernel_index = 0;
    if (!training_parse(&s->training, argv, SUMMARY, own, error) || !check_numbers(s, error) ||
        !options_choose("kernel", kernel, "linear|rbf", &kernel_index, error) ||
        !parse_body(s, body, error))
        return false;
    s->rbf = kernel_index == 1;
    s->copies = MIN(s->copies ?: DEFAULT_RANDOM_COPIES, lk_augment_variety(&s->training.augment));
    return true;
}

void hog_settings_clear(HogSettings *settings)
{
    training_clear(&settings->training);
}
