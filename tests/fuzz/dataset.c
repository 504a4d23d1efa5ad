/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The annotation files of data sets: COCO, Pascal VOC, CSV, YOLO's lines and its data.yaml. */
#include <math.h>

#include "formats/dataset_reader.h"
#include "formats/yaml.h"
#include "formats/yolo.h"
#include "fuzz.h"

static void use(const LkDatasetPicture *picture)
{
    g_assert_nonnull(picture->name);
    for (unsigned i = 0; i < picture->annotations->len; i++)
        for (int side = 0; side < 4; side++)
            g_assert_true(
                isfinite(g_array_index(picture->annotations, LkAnnotation, i).place[side]));
}

static void read_yolo(LkText *text)
{
    GError *error = NULL;
    lk_text_rewind(text);
    g_autoptr(LkElement) root = lk_yaml_parse(text->data, text->size, "data", false, &error);
    fuzz_outcome(root, &error);
    for (char *line; (line = lk_text_next_line(text));) {
        LkYoloObject object;
        if (fuzz_outcome(lk_yolo_parse_line(text, line, text->line % 3, &object, &error), &error))
            g_assert_true(object.class_number >= 0 && object.place[2] >= 0 && object.place[3] >= 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool (*const readers[])(LkDataset *, LkText *, GError **) = {
        lk_dataset_read_coco, lk_dataset_read_voc, lk_dataset_read_csv};
    g_autoptr(LkText) text = lk_text_open_bytes("set", data, size, LK_DATASET_LIMITS, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++) {
        GError *error = NULL;
        g_autoptr(LkDataset) dataset = lk_dataset_new("", LK_SPLIT_ALL);
        lk_text_rewind(text);
        if (fuzz_outcome(readers[i](dataset, text, &error), &error))
            for (unsigned j = 0; j < dataset->pictures->len; j++)
                use(dataset->pictures->pdata[j]);
    }
    read_yolo(text);
    return 0;
}
