/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/decoder.h"

#include <string.h>

#include "core/error.h"

#define FINEST_STRIDE 8
#define YUNET_LEVELS 3
#define YUNET_OUTPUTS 12
#define YUNET_KEYPOINTS 5
#define YOLOV5_ANCHORS 3
#define YOLO_PADDING 114
#define END_TO_END_VALUES 6
#define MAX_SHAPES_SHOWN 4

static const LkFamily families[] = {
    [LK_DECODER_YUNET] = {"yunet", LK_FIT_TOP_LEFT, true, 0, 1, 0.5},
    [LK_DECODER_FASTESTDET] = {"fastestdet", LK_FIT_STRETCH, true, 0, 1.0f / 255, 0.65},
    [LK_DECODER_YOLOV5] = {"yolov5", LK_FIT_CENTER, false, YOLO_PADDING, 1.0f / 255, 0.25},
    [LK_DECODER_YOLOV8] = {"yolov8", LK_FIT_CENTER, false, YOLO_PADDING, 1.0f / 255, 0.25},
    [LK_DECODER_YOLOX] = {"yolox", LK_FIT_TOP_LEFT, true, YOLO_PADDING, 1, 0.25},
    [LK_DECODER_END_TO_END] = {"end-to-end", LK_FIT_CENTER, false, YOLO_PADDING, 1.0f / 255, 0.25},
};

/* An output seen as cells by values. It has neither if it is of another shape. */
typedef struct {
    int n_cells, n_values;
    LkCellValues values;
} Table;

static Table as_table(const LkNetOutput *output, int cell_axis)
{
    const int first = output->shape.rank - 2;
    if (first != 0 && (first != 1 || output->shape.dims[0] != 1))
        return (Table){0};
    const int cells = first + cell_axis, values = first + 1 - cell_axis;
    return (Table){output->shape.dims[cells],
                   output->shape.dims[values],
                   {output->data, output->strides[cells], output->strides[values]}};
}

/* The values from @index on. Outputs have no data until the network has run. */
static LkCellValues values_from(LkCellValues values, int index)
{
    if (values.data)
        values.data += index * values.value_step;
    return values;
}

static LkDecodeLevel grid(int width, int height, int level)
{
    const int stride = FINEST_STRIDE << level, columns = lk_div_up(width, stride);
    return (LkDecodeLevel){
        .n_cells = columns * lk_div_up(height, stride),
        .columns = columns,
        .stride_x = (float)stride,
        .stride_y = (float)stride,
    };
}

/* The levels of a feature pyramid that has @n_cells with so many @anchors at each place, or 0. */
static int count_levels(int n_cells, int anchors, int width, int height)
{
    int64_t total = 0;
    for (int level = 0; level < LK_DECODE_MAX_LEVELS; level++) {
        total += (int64_t)anchors * grid(width, height, level).n_cells;
        if (total == n_cells && level > 0)
            return level + 1;
    }
    return 0;
}

static bool bind_yunet(const LkDecoder *decoder, const LkNetOutput *outputs, LkDecodeParams *params)
{
    static const int n_values[] = {1, 1, 4, 2 * YUNET_KEYPOINTS};
    params->n_levels = YUNET_LEVELS;
    for (int i = 0; i < YUNET_LEVELS; i++) {
        LkDecodeLevel *level = &params->levels[i];
        *level = grid(params->width, params->height, i);
        LkCellValues *heads[] = {&level->classes, &level->objectness, &level->box,
                                 &level->keypoints};
        for (int head = 0; head < (int)G_N_ELEMENTS(heads); head++) {
            const Table table = as_table(&outputs[decoder->output[head * YUNET_LEVELS + i]], 0);
            if (table.n_cells != level->n_cells || table.n_values != n_values[head])
                return false;
            *heads[head] = table.values;
        }
    }
    return true;
}

static bool bind_fastestdet(const LkNetOutput *output, LkDecodeParams *params)
{
    const int *dims = output->shape.dims, *strides = output->strides;
    if (output->shape.rank != 4 || dims[0] != 1 || dims[1] != 5 + params->n_classes ||
        dims[2] < 1 || dims[3] < 1)
        return false;
    const int rows = dims[2], columns = dims[3];
    if (rows > 1 && columns > 1 && strides[2] != (int64_t)columns * strides[3])
        return false;
    const LkCellValues values = {output->data, strides[columns > 1 ? 3 : 2], strides[1]};
    params->levels[0] = (LkDecodeLevel){
        .n_cells = rows * columns,
        .columns = columns,
        .stride_x = (float)params->width / (float)columns,
        .stride_y = (float)params->height / (float)rows,
        .objectness = values,
        .box = values_from(values, 1),
        .classes = values_from(values, 5),
    };
    return true;
}

/* How many values of a YOLO cell come before its classes. */
static int leading_values(LkDecoderKind kind)
{
    return kind == LK_DECODER_YOLOV8 ? 4 : 5;
}

static void point_at_cells(const LkDecoder *decoder, LkCellValues values, LkDecodeLevel *level)
{
    const int first_class = leading_values(decoder->kind);
    level->box = values;
    level->objectness = values_from(values, 4);
    level->classes = values_from(values, first_class);
    level->keypoints = values_from(values, first_class + MAX(decoder->n_classes, 1));
}

static bool bind_yolo(const LkDecoder *decoder, const LkNetOutput *output, LkDecodeParams *params)
{
    Table table = as_table(output, decoder->cell_axis);
    if (table.n_values !=
        leading_values(decoder->kind) + MAX(decoder->n_classes, 1) + decoder->extra_values)
        return false;
    if (decoder->kind != LK_DECODER_YOLOX) {
        params->levels[0] = (LkDecodeLevel){.n_cells = table.n_cells, .columns = 1};
        point_at_cells(decoder, table.values, &params->levels[0]);
        return true;
    }
    params->n_levels = count_levels(table.n_cells, 1, params->width, params->height);
    for (int i = 0; i < params->n_levels; i++) {
        params->levels[i] = grid(params->width, params->height, i);
        point_at_cells(decoder, table.values, &params->levels[i]);
        if (table.values.data)
            table.values.data += params->levels[i].n_cells * table.values.cell_step;
    }
    return params->n_levels > 0;
}

bool lk_decoder_bind(const LkDecoder *decoder, const LkNetOutput *outputs, int width, int height,
                     LkDecodeParams *params)
{
    params->kind = decoder->kind;
    params->width = width;
    params->height = height;
    params->n_classes = decoder->n_classes ?: LK_MAX_CLASSES;
    params->n_keypoints = decoder->n_keypoints;
    params->keypoint_step = decoder->keypoint_step;
    params->n_levels = 1;
    if (decoder->kind == LK_DECODER_YUNET)
        return bind_yunet(decoder, outputs, params);
    if (decoder->kind == LK_DECODER_FASTESTDET)
        return bind_fastestdet(&outputs[decoder->output[0]], params);
    return bind_yolo(decoder, &outputs[decoder->output[0]], params);
}

/* What a decoder is chosen from. */
typedef struct {
    const LkNetModel *model;
    const LkNetOutput *outputs;
    int n_outputs, width, height;
} Probe;

static bool metadata_has(const Probe *probe, const char *key, const char *part)
{
    const char *value = lk_net_model_metadata(probe->model, key);
    return value && strstr(value, part);
}

/* The first output of one of these ranks, or -1. */
static int find_rank(const Probe *probe, int least, int most)
{
    for (int i = 0; i < probe->n_outputs; i++)
        if (probe->outputs[i].shape.rank >= least && probe->outputs[i].shape.rank <= most)
            return i;
    return -1;
}

static LkDecoderKind guess_from_table(const Probe *probe, Table table)
{
    const int rows = table.n_cells, columns = table.n_values;
    if (metadata_has(probe, "end2end", "True") || metadata_has(probe, "args", "'nms': True"))
        return LK_DECODER_END_TO_END;
    if (lk_net_model_metadata(probe->model, "task") ||
        count_levels(columns, 1, probe->width, probe->height))
        return columns == END_TO_END_VALUES ? LK_DECODER_END_TO_END : LK_DECODER_YOLOV8;
    if (count_levels(rows, YOLOV5_ANCHORS, probe->width, probe->height))
        return LK_DECODER_YOLOV5;
    if (count_levels(rows, 1, probe->width, probe->height))
        return LK_DECODER_YOLOX;
    return columns == END_TO_END_VALUES ? LK_DECODER_END_TO_END : LK_DECODER_AUTO;
}

static LkDecoderKind guess_kind(const Probe *probe)
{
    const int table = find_rank(probe, 2, 3);
    if (probe->n_outputs == YUNET_OUTPUTS)
        return LK_DECODER_YUNET;
    if (table >= 0)
        return guess_from_table(probe, as_table(&probe->outputs[table], 0));
    return probe->n_outputs == 1 ? LK_DECODER_FASTESTDET : LK_DECODER_AUTO;
}

/* By their names where they have the makers', else in the makers' order. */
static void find_yunet_outputs(LkDecoder *decoder, const Probe *probe)
{
    static const char *const heads[] = {"cls", "obj", "bbox", "kps"};
    int count;
    const LkNetPort *ports = lk_net_model_outputs(probe->model, &count);
    for (int i = 0; i < YUNET_OUTPUTS; i++) {
        g_autofree char *name =
            g_strdup_printf("%s_%d", heads[i / YUNET_LEVELS], FINEST_STRIDE << i % YUNET_LEVELS);
        decoder->output[i] = MIN(i, count - 1);
        for (int port = 0; port < count; port++)
            if (g_str_equal(ports[port].name, name))
                decoder->output[i] = port;
    }
}

/* A pose model's cells end with keypoints, and a segmentation model's with mask coefficients. */
static void find_extra_values(LkDecoder *decoder, const Probe *probe)
{
    const char *shape = lk_net_model_metadata(probe->model, "kpt_shape");
    g_auto(GStrv) parts = g_regex_split_simple("^\\W*(\\d{1,3})\\W+([23])\\W*$", shape ?: "", 0, 0);
    const int prototypes = find_rank(probe, 4, 4);
    if (g_strv_length(parts) >= 3) {
        const int count = (int)g_ascii_strtoll(parts[1], NULL, 10);
        decoder->keypoint_step = g_ascii_digit_value(parts[2][0]);
        decoder->n_keypoints = count <= LK_MAX_KEYPOINTS ? count : 0;
        decoder->extra_values = count * decoder->keypoint_step;
    } else if (prototypes >= 0 && probe->n_outputs == 2) {
        decoder->extra_values = probe->outputs[prototypes].shape.dims[1];
    }
}

static bool measure_yolo(LkDecoder *decoder, const Probe *probe)
{
    decoder->output[0] = MAX(find_rank(probe, 2, 3), 0);
    const LkNetOutput *output = &probe->outputs[decoder->output[0]];
    decoder->cell_axis = decoder->kind == LK_DECODER_YOLOV8 &&
                         !count_levels(as_table(output, 0).n_cells, 1, probe->width, probe->height);
    find_extra_values(decoder, probe);
    if (decoder->kind == LK_DECODER_END_TO_END)
        return true;
    decoder->n_classes = as_table(output, decoder->cell_axis).n_values -
                         leading_values(decoder->kind) - decoder->extra_values;
    return decoder->n_classes > 0;
}

static bool measure(LkDecoder *decoder, const Probe *probe)
{
    switch (decoder->kind) {
    case LK_DECODER_AUTO:
        return false;
    case LK_DECODER_YUNET:
        decoder->n_classes = 1;
        decoder->n_keypoints = YUNET_KEYPOINTS;
        decoder->keypoint_step = 2;
        find_yunet_outputs(decoder, probe);
        return true;
    case LK_DECODER_FASTESTDET:
        decoder->n_classes =
            probe->outputs[0].shape.rank == 4 ? probe->outputs[0].shape.dims[1] - 5 : 0;
        return decoder->n_classes > 0;
    default:
        return measure_yolo(decoder, probe);
    }
}

/* "1x84x8400, 1x32x160x160" */
static char *describe_outputs(const Probe *probe)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < MIN(probe->n_outputs, MAX_SHAPES_SHOWN); i++) {
        const LkNetShape *shape = &probe->outputs[i].shape;
        g_string_append_printf(text, "%s%s", i ? ", " : "",
                               shape->rank ? "" : "no table of floats");
        for (int axis = 0; axis < shape->rank; axis++)
            g_string_append_printf(text, "%s%d", axis ? "x" : "", shape->dims[axis]);
    }
    g_string_append(text, probe->n_outputs > MAX_SHAPES_SHOWN ? ", ..." : "");
    return g_string_free(text, FALSE);
}

/* These have outputs of a detector's shape, which mean something else. */
static bool check_task(const Probe *probe, GError **error)
{
    static const char *const tasks[] = {"detect", "segment", "pose", NULL};
    const char *task = lk_net_model_metadata(probe->model, "task");
    const char *name = lk_net_model_name(probe->model);
    if (metadata_has(probe, "head", "RTDETR"))
        return lk_fail(error, LK_ERROR_INVALID, "%s: there is no decoder for RT-DETR", name);
    return !task || g_strv_contains(tasks, task) ||
           lk_fail(
               error, LK_ERROR_INVALID,
               "%s: there is no decoder for the task '%.40s'; only for detect, segment and pose",
               name, task);
}

bool lk_decoder_init(LkDecoder *decoder, LkDecoderKind kind, const LkNetModel *model,
                     const LkNetOutput *outputs, int width, int height, GError **error)
{
    Probe probe = {.model = model, .outputs = outputs, .width = width, .height = height};
    lk_net_model_outputs(model, &probe.n_outputs);
    if (kind == LK_DECODER_AUTO && !check_task(&probe, error))
        return false;
    *decoder = (LkDecoder){.kind = kind == LK_DECODER_AUTO ? guess_kind(&probe) : kind};
    decoder->family = &families[decoder->kind];

    LkDecodeParams params;
    const char *name = lk_net_model_name(model);
    if (measure(decoder, &probe) && lk_decoder_bind(decoder, outputs, width, height, &params))
        return decoder->n_classes <= LK_MAX_CLASSES ||
               lk_fail(error, LK_ERROR_LIMIT, "%s: %d classes are too many: the limit is %d", name,
                       decoder->n_classes, LK_MAX_CLASSES);
    g_autofree char *shapes = describe_outputs(&probe);
    if (kind != LK_DECODER_AUTO)
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s: its outputs for a %dx%d picture (%s) are not those of decoder=%s", name,
                       width, height, shapes, decoder->family->name);
    return lk_fail(error, LK_ERROR_INVALID,
                   "%s: its outputs for a %dx%d picture (%s) are not those of YuNet, FastestDet, "
                   "YOLOv5, YOLOv8, YOLOX or an end-to-end YOLO; if it is one, set `decoder`",
                   name, width, height, shapes);
}
