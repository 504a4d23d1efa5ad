/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Cascade files: what is accepted is scanned with, and written and read again. */
#include "cascade/detect.h"
#include "formats/cascade_file.h"
#include "fuzz.h"

static void find(const LkBackend *backend, void *model, GArray *boxes)
{
    LkCascade *cascade = model;
    const LkImage picture = fuzz_picture(cascade->width + 37, cascade->height + 5);
    const LkSearch search = {.scale_factor = 2, .upscale = 1};
    g_autoptr(GError) error = NULL;
    g_autoptr(LkCascadeDetector) detector = lk_cascade_detector_new(backend, cascade, &error);
    g_assert_no_error(error);
    lk_cascade_detect(detector, &picture, &search, &(LkCascadeParams){0}, boxes, &error);
    g_assert_no_error(error);
    g_free(picture.channel[0].data);
}

static void check_round_trip(const LkCascade *cascade)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = lk_cascade_to_xml(cascade);
    g_autoptr(LkCascade) again = lk_cascade_parse(text->str, text->len, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(again->nodes->len, ==, cascade->nodes->len);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autoptr(LkCascade) cascade = lk_cascade_parse((const char *)data, size, &error);
    if (fuzz_outcome(cascade, &error)) {
        fuzz_compare_backends(find, cascade);
        check_round_trip(cascade);
    }
    return 0;
}
