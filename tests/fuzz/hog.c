/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* HOG models, as YAML and XML: what is accepted is scanned with, and written and read again. */
#include "formats/hog_file.h"
#include "fuzz.h"
#include "hog/detector.h"

static void find(const LkBackend *backend, void *data, GArray *boxes)
{
    LkHogModel *model = data;
    const LkHogSize window = model->feature.params.window;
    const LkImage picture = fuzz_picture(window.width + 9, window.height + 1);
    const LkSearch search = {.scale_factor = 4, .upscale = 1};
    const LkHogOptions options = {
        .threshold = -1, .stride = 8, .padding = 3, .grouping = LK_HOG_GROUP_NONE, .trim = true};
    g_autoptr(GError) error = NULL;
    g_autoptr(LkHogDetector) detector =
        lk_hog_detector_new(backend, model, model->rbf.n_vectors ? model : NULL, &error);
    g_assert_no_error(error);
    lk_hog_detect(detector, &picture, &search, &options, boxes, &error);
    g_assert_no_error(error);
    g_free(picture.channel[0].data);
}

static void check_round_trip(const LkHogModel *model, GString *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LkHogModel) again = lk_hog_model_parse("again", text->str, text->len, &error);
    g_assert_no_error(error);
    const size_t size = model->feature.length * sizeof(float);
    g_assert_cmpmem(again->weights, again->feature.length * sizeof(float), model->weights, size);
    g_string_free(text, TRUE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autoptr(LkHogModel) model = lk_hog_model_parse("model", data, size, &error);
    if (fuzz_outcome(model, &error)) {
        fuzz_compare_backends(find, model);
        check_round_trip(model, lk_hog_model_to_yaml(model));
        check_round_trip(model, lk_hog_model_to_xml(model));
    }
    return 0;
}
