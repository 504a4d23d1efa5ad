/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* ONNX models: what is accepted is planned and, unless that would take long, run on every backend
 * and decoded. */
#include "fuzz.h"
#include "net/detector.h"
#include "net/plan.h"

#define MAX_SIDE 352
#define MAX_WORK 2e6

/* Planning must be safe for any model. The limits on running are too high for a fuzzer. */
static bool is_cheap(LkNetModel *model, int width, int height, double most_work)
{
    GError *error = NULL;
    g_autoptr(LkNetPlan) plan = lk_net_plan_new(model, width, height, 16, &error);
    if (!fuzz_outcome(plan, &error))
        return false;
    double work = 0;
    for (const LkNetStep *step = plan->steps; step < plan->steps + plan->n_steps; step++)
        work += lk_net_step_operations(plan, step) +
                (double)lk_net_tensor_size(&plan->tensors[step->output]);
    return work < most_work && MAX(width, height) <= MAX_SIDE;
}

static void run(LkNetModel *model, LkIsa isa, LkNetPrecision precision, const LkNetInput *input)
{
    const LkBackend backend = {.isa = isa, .n_threads = 1};
    GError *error = NULL;
    g_autoptr(LkNetSession) session = lk_net_session_new(model, &backend, precision, NULL);
    if (!fuzz_outcome(lk_net_session_run(session, input, &error), &error))
        return;
    const int64_t size = lk_net_shape_size(&lk_net_session_outputs(session)->shape);
    g_autofree float *values = size < MAX_WORK ? g_new(float, size) : NULL;
    if (values)
        fuzz_outcome(lk_net_session_read(session, 0, values, &error), &error);
}

static void detect(LkNetModel *model, const LkImage *picture)
{
    const LkBackend backend = {.isa = lk_isa_best(), .n_threads = 1};
    GError *error = NULL;
    g_autoptr(LkNetDetector) detector = lk_net_detector_new(
        &backend, model, "", &(LkNetConfig){.engine = LK_NET_ENGINE_NATIVE}, &error);
    if (!fuzz_outcome(detector, &error))
        return;
    const GQuark label = g_quark_from_static_string("thing");
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(GQuark));
    g_autoptr(GArray) boxes = lk_boxes_new();
    for (int i = 0; i < lk_net_detector_decoder(detector)->n_classes; i++)
        g_array_append_val(labels, label);
    LkNetOptions options = LK_NET_OPTIONS_DEFAULT;
    options.labels = labels;
    options.min_confidence = 0.3;
    fuzz_outcome(lk_net_detect(detector, picture, &LK_SEARCH_DEFAULT, &options, boxes, &error),
                 &error);
    for (unsigned i = 0; i < boxes->len; i++)
        g_assert_true(lk_box_at(boxes, i)->confidence >= 0 && lk_box_at(boxes, i)->confidence <= 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autoptr(LkNetModel) model = lk_net_model_parse("model", data, size, NULL, &error);
    if (!fuzz_outcome(model, &error))
        return 0;
    int count;
    const LkNetShape *shape = &lk_net_model_inputs(model, &count)->shape;
    const bool fixed = shape->rank == 4 && shape->dims[2] > 0 && shape->dims[3] > 0;
    const int width = fixed ? shape->dims[3] : 32, height = fixed ? shape->dims[2] : 32;
    if (!is_cheap(model, width, height, MAX_WORK))
        return 0;

    const LkImage picture = fuzz_picture(32, 32);
    const LkNetInput input = {picture,        {0, 0, 32, 32},   .orientation = size % 8,
                              .width = width, .height = height, .target = {0, 0, width, height},
                              .scale = 1};
    for (LkIsa isa = LK_ISA_C; isa < LK_ISA_COUNT; isa++)
        if (lk_isa_supported(isa))
            run(model, isa, size / 8 % 2 ? LK_NET_PRECISION_FULL : LK_NET_PRECISION_REDUCED,
                &input);
    /* The detector tries a model that takes any size on a larger picture. */
    if (fixed || is_cheap(model, 256, 192, 50 * MAX_WORK))
        detect(model, &picture);
    g_free(picture.channel[0].data);
    return 0;
}
