/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/detector.h"

#include <string.h>

#include "core/error.h"
#include "image/crop.h"
#include "image/gate.h"
#include "net/candidates.h"
#include "net/closeups.h"
#include "net/ort.h"
#include "net/seams.h"

/* The outputs of a network that takes any size are first looked at for this one. */
#define PROBE_WIDTH 256
#define PROBE_HEIGHT 192
#define DEFAULT_MULTIPLE 32
#define MAX_INPUT_SIDE 16384
/* A box belongs to a region that holds its centre, or that it overlaps by this much. */
#define REGION_OVERLAP 0.5

struct LkNetDetector {
    const LkBackend *backend;
    LkBackend host; /* the same, but on the CPU */
    LkNetModel *model;
    LkInputShape shape;
    LkDecoder decoder;

    LkNetSession *native; /* one of these two */
    LkOrtSession *ort;
    char *fallback_reason;

    LkCandidateOps ops;
    void *ops_state;
    LkDecodeParams params;
    GArray *views, *candidates, *found;
    LkImageStorage gate_storage;
    LkBuffer host_picture[3], host_mask[3];
};

static bool read_input_shape(const LkNetModel *model, LkInputShape *shape, GError **error)
{
    int count;
    const LkNetShape *declared = &lk_net_model_inputs(model, &count)->shape;
    const int *dims = declared->dims;
    const char *name = lk_net_model_name(model);
    if (count != 1)
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s: it has %d inputs, and a detector has one, the picture", name, count);
    if (declared->rank != -1 && (declared->rank != 4 || (dims[1] != 3 && dims[1] != -1)))
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s: its input is not a colour picture as 1 x 3 x height x width", name);
    if (declared->rank == 4 && dims[0] > 1)
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s: it takes batches of %d pictures; export it with a batch of 1", name,
                       dims[0]);
    if (declared->rank == 4 && MAX(dims[2], dims[3]) > 0) {
        shape->height = dims[2] > 0 ? dims[2] : dims[3];
        shape->width = dims[3] > 0 ? dims[3] : dims[2];
    }
    const char *stride = lk_net_model_metadata(model, "stride");
    shape->multiple = CLAMP(g_ascii_strtoll(stride ?: "", NULL, 10), DEFAULT_MULTIPLE, 128);
    return true;
}

static bool check_input_size(const LkNetDetector *self, int width, int height, GError **error)
{
    return (MAX(width, height) <= MAX_INPUT_SIDE && width * height <= LK_MAX_PIXELS / 4) ||
           lk_fail(
               error, LK_ERROR_LIMIT,
               "%s: an input of %dx%d is too large: the limits are %d on a side and %d pixels%s",
               lk_net_model_name(self->model), width, height, MAX_INPUT_SIDE, LK_MAX_PIXELS / 4,
               self->shape.width ? "" : "; set max-side");
}

static const LkNetOutput *probe_native(LkNetDetector *self, LkNetPrecision precision, int width,
                                       int height, GError **error)
{
    self->native = lk_net_session_new(self->model, self->backend, precision, error);
    if (self->native && lk_net_session_prepare(self->native, width, height, error))
        return lk_net_session_outputs(self->native);
    g_clear_pointer(&self->native, lk_net_session_free);
    return NULL;
}

/* ONNX Runtime tells the shapes of its outputs only by running, here on a black picture. */
static const LkNetOutput *probe_ort(LkNetDetector *self, const char *path, int width, int height,
                                    GError **error)
{
    uint8_t black = 0;
    const LkNetInput input = {
        .image = lk_image_gray(&black, 1, 1, 1),
        .source = {0, 0, 1, 1},
        .width = width,
        .height = height,
        .target = {0, 0, 1, 1},
    };
    self->ort = lk_ort_session_new(self->model, path, &self->host, error);
    return self->ort ? lk_ort_session_run(self->ort, &input, error) : NULL;
}

static const LkNetOutput *open_engine(LkNetDetector *self, const char *path,
                                      const LkNetConfig *config, int width, int height,
                                      GError **error)
{
    if (config->engine == LK_NET_ENGINE_ONNXRUNTIME)
        return probe_ort(self, path, width, height, error);

    g_autoptr(GError) why = NULL;
    const LkNetOutput *outputs = probe_native(self, config->precision, width, height, &why);
    if (outputs)
        return outputs;
    if (!g_error_matches(why, LK_NET_ERROR, LK_NET_ERROR_UNSUPPORTED)) {
        g_propagate_error(error, g_steal_pointer(&why));
    } else if (config->engine == LK_NET_ENGINE_NATIVE) {
        lk_set_error(error, LK_ERROR_INVALID, "%s; try engine=onnxruntime", why->message);
    } else {
        self->fallback_reason = g_strdup(why->message);
        if (!(outputs = probe_ort(self, path, width, height, error)))
            g_prefix_error(error, "%s; and ", why->message);
    }
    return outputs;
}

static bool open_model(LkNetDetector *self, const char *path, const LkNetConfig *config,
                       GError **error)
{
    LkInputShape *shape = &self->shape;
    if (!read_input_shape(self->model, shape, error))
        return false;
    const int width = shape->width ?: (int)lk_round_up(PROBE_WIDTH, shape->multiple);
    const int height = shape->height ?: (int)lk_round_up(PROBE_HEIGHT, shape->multiple);
    if (!check_input_size(self, width, height, error))
        return false;
    const LkNetOutput *outputs = open_engine(self, path, config, width, height, error);
    if (!outputs || !lk_decoder_init(&self->decoder, config->decoder, self->model, outputs, width,
                                     height, error))
        return false;
    shape->fit = self->decoder.family->fit;
    return true;
}

LkNetDetector *lk_net_detector_new(const LkBackend *backend, LkNetModel *model, const char *path,
                                   const LkNetConfig *config, GError **error)
{
    LkNetDetector *self = g_new(LkNetDetector, 1);
    *self = (LkNetDetector){
        .backend = backend,
        .host = {.isa = backend->isa, .n_threads = backend->n_threads},
        .model = lk_net_model_ref(model),
        .views = g_array_new(FALSE, FALSE, sizeof(LkView)),
        .candidates = g_array_new(FALSE, FALSE, sizeof(LkCandidate)),
        .found = lk_boxes_new(),
    };
    if (!open_model(self, path, config, error)) {
        lk_net_detector_free(self);
        return NULL;
    }
    const LkBackend *where = self->ort ? &self->host : backend;
    lk_candidate_ops_init(&self->ops, where);
    self->ops_state = self->ops.open(where);
    return self;
}

void lk_net_detector_free(LkNetDetector *self)
{
    g_clear_pointer(&self->ops_state, self->ops.close);
    g_clear_pointer(&self->native, lk_net_session_free);
    g_clear_pointer(&self->ort, lk_ort_session_free);
    lk_net_model_unref(self->model);
    g_array_unref(self->views);
    g_array_unref(self->candidates);
    g_array_unref(self->found);
    lk_image_storage_clear(&self->host, &self->gate_storage);
    for (int i = 0; i < 3; i++) {
        lk_buffer_clear(&self->host_picture[i]);
        lk_buffer_clear(&self->host_mask[i]);
    }
    g_free(self->fallback_reason);
    g_free(self);
}

const LkDecoder *lk_net_detector_decoder(const LkNetDetector *self)
{
    return &self->decoder;
}

LkNetEngine lk_net_detector_engine(const LkNetDetector *self)
{
    return self->ort ? LK_NET_ENGINE_ONNXRUNTIME : LK_NET_ENGINE_NATIVE;
}

const char *lk_net_detector_fallback_reason(const LkNetDetector *self)
{
    return self->fallback_reason;
}

/* If @image is on the device, makes it a view of a copy in @storage, a buffer for each channel. */
static bool bring_to_host(LkCuda *cuda, LkImage *image, LkBuffer *storage, GError **error)
{
    if (!image->on_device)
        return true;
    for (int i = 0; i < lk_image_channels(image); i++) {
        LkChannel *channel = &image->channel[i];
        const int rows = ((image->height - 1) >> channel->shift_y) + 1;
        const size_t bytes =
            (size_t)((image->width - 1) >> channel->shift_x) * channel->step + 1 + image->wide;
        if (!lk_buffer_reserve(&storage[i], bytes * rows, error) ||
            !lk_cuda_copy(cuda, storage[i].data, (ptrdiff_t)bytes, channel->data - image->wide,
                          channel->stride, bytes, rows, error))
            return false;
        channel->data = (uint8_t *)storage[i].data + image->wide;
        channel->stride = (ptrdiff_t)bytes;
    }
    image->on_device = false;
    return lk_cuda_wait(cuda, error);
}

/* One call of lk_net_detect(). */
typedef struct {
    LkImage image;
    LkGeometry geometry;
    const LkSearch *search;
    const LkNetOptions *options;
    LkGate gate;
} Job;

static bool prepare_gate(LkNetDetector *self, Job *job, GError **error)
{
    if (!job->search->gate)
        return true;
    LkImage mask = *job->search->gate;
    LkSearch search = *job->search;
    search.gate = &mask;
    return bring_to_host(self->backend->cuda, &mask, self->host_mask, error) &&
           lk_gate_prepare(&self->host, &search, job->image.width, job->image.height,
                           &self->gate_storage, &job->gate, error);
}

static bool is_gated_out(const LkGate *gate, LkRect stored)
{
    return gate->counts && gate->coverage &&
           !lk_gate_count(gate, lk_gate_columns(gate, stored.x, stored.width),
                          lk_gate_rows(gate, stored.y, stored.height));
}

static void set_thresholds(LkNetDetector *self, const LkNetOptions *options)
{
    LkDecodeParams *params = &self->params;
    params->min_score = (float)options->min_confidence;
    params->max_overlap = self->decoder.kind == LK_DECODER_END_TO_END ? 1 : options->overlap;
    memset(params->wanted, 0, sizeof(params->wanted));
    for (unsigned i = 0; i < MIN(options->labels->len, LK_MAX_CLASSES); i++)
        params->wanted[i / 32] |= (uint32_t)(g_array_index(options->labels, GQuark, i) != 0)
                                  << i % 32;
}

static const LkNetOutput *run_network(LkNetDetector *self, const LkNetInput *input, GError **error)
{
    if (self->ort)
        return lk_ort_session_run(self->ort, input, error);
    return lk_net_session_run(self->native, input, error) ? lk_net_session_outputs(self->native)
                                                          : NULL;
}

/* Of an interlaced frame the network sees one field, stretched. */
static LkRect rows_of_field(const LkImage *image, LkRect rect)
{
    if (!image->interlaced)
        return rect;
    return (LkRect){rect.x, rect.y / 2, rect.width,
                    lk_div_up(rect.y + rect.height, 2) - rect.y / 2};
}

static bool find_candidates(LkNetDetector *self, const Job *job, const LkView *view, GError **error)
{
    const LkFamily *family = self->decoder.family;
    const LkRect stored = lk_rect_to_stored(view->source, &job->geometry);
    const LkNetInput input = {
        .image = lk_image_field(&job->image),
        .source = rows_of_field(&job->image, stored),
        .orientation = job->geometry.orientation ^ (view->mirrored ? LK_ORIENTATION_FLIP_X : 0),
        .width = view->width,
        .height = view->height,
        .target = view->target,
        .bgr = family->bgr,
        .padding = family->padding,
        .scale = family->scale,
    };
    g_array_set_size(self->candidates, 0);
    if (is_gated_out(&job->gate, stored))
        return true;
    if (!check_input_size(self, view->width, view->height, error))
        return false;
    const LkNetOutput *outputs = run_network(self, &input, error);
    if (!outputs)
        return false;
    if (!lk_decoder_bind(&self->decoder, outputs, view->width, view->height, &self->params))
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s: its outputs for a %dx%d picture are not those of decoder=%s",
                       lk_net_model_name(self->model), view->width, view->height, family->name);
    return self->ops.select(self->ops_state, &self->params, self->candidates, error);
}

static LkRect rect_in_frame(const LkView *view, LkRect rect)
{
    const double unit = 1.0 / LK_SUBPIXELS;
    const LkRect *source = &view->source;
    const LkPointF a = lk_view_to_frame(view, rect.x * unit, rect.y * unit);
    const LkPointF b =
        lk_view_to_frame(view, (rect.x + rect.width) * unit, (rect.y + rect.height) * unit);
    const int left = (int)lround(CLAMP(MIN(a.x, b.x), source->x, source->x + source->width));
    const int right = (int)lround(CLAMP(MAX(a.x, b.x), source->x, source->x + source->width));
    const int top = (int)lround(CLAMP(a.y, source->y, source->y + source->height));
    const int bottom = (int)lround(CLAMP(b.y, source->y, source->y + source->height));
    return (LkRect){left, top, right - left, bottom - top};
}

/* Five keypoints are a face's: two eyes, the nose, and the corners of the mouth. A mirror swaps the
 * members of each pair. */
static int keypoint_index(const LkView *view, int index, int count)
{
    static const int mirrored_face[] = {1, 0, 2, 4, 3};
    return view->mirrored && count == G_N_ELEMENTS(mirrored_face) ? mirrored_face[index] : index;
}

/* Their rectangles are upright until the views have been merged. */
static void add_boxes(LkNetDetector *self, const Job *job, const LkView *view, unsigned id)
{
    for (unsigned i = 0; i < self->candidates->len; i++) {
        const LkCandidate *candidate = &g_array_index(self->candidates, LkCandidate, i);
        LkBox box = {
            .rect = rect_in_frame(view, candidate->rect),
            .label = g_array_index(job->options->labels, GQuark, candidate->class_id),
            .id = id,
            .flags = LK_BOX_HAS_CONFIDENCE,
            .confidence = MIN(candidate->score, 1),
            .n_keypoints = self->decoder.n_keypoints,
        };
        for (int k = 0; k < self->decoder.n_keypoints; k++) {
            const float *point =
                candidate->keypoints[keypoint_index(view, k, self->decoder.n_keypoints)];
            const LkPointF stored =
                lk_point_to_stored(lk_view_to_frame(view, point[0], point[1]), &job->geometry);
            box.keypoints[k][0] = (float)stored.x;
            box.keypoints[k][1] = (float)stored.y;
        }
        if (!lk_rect_is_empty(box.rect))
            g_array_append_val(self->found, box);
    }
}

static bool search_views(LkNetDetector *self, const Job *job, GError **error)
{
    g_array_set_size(self->found, 0);
    for (unsigned i = 0; i < self->views->len; i++) {
        const LkView *view = &g_array_index(self->views, LkView, i);
        if (!find_candidates(self, job, view, error))
            return false;
        add_boxes(self, job, view, i);
    }
    if (self->views->len > 1)
        lk_merge_views(self->found, self->views, lk_geometry_upright(&job->geometry));
    return true;
}

static bool search_close_ups(LkNetDetector *self, const Job *job, GError **error)
{
    const LkView *searched = &g_array_index(self->views, LkView, 0);
    const unsigned first_reduced = self->found->len;
    LkView reduced;
    if (self->decoder.kind != LK_DECODER_YUNET || self->shape.width ||
        !lk_plan_close_up_view(lk_geometry_upright(&job->geometry), searched, self->found,
                               &self->shape, &reduced))
        return true;
    if (!find_candidates(self, job, &reduced, error))
        return false;
    add_boxes(self, job, &reduced, 0);
    lk_merge_close_ups(self->found, first_reduced, searched);
    return true;
}

static bool has_allowed_size(const LkSearch *search, LkRect rect)
{
    return rect.width >= search->min_width && rect.height >= search->min_height &&
           (!search->max_width || rect.width <= search->max_width) &&
           (!search->max_height || rect.height <= search->max_height);
}

static bool is_in_a_region(const LkSearch *search, LkRect rect)
{
    const LkRect center = {rect.x + rect.width / 2, rect.y + rect.height / 2, 1, 1};
    for (int i = 0; search->regions && i < search->n_regions; i++)
        if (lk_rect_contains(search->regions[i], center) ||
            lk_rect_overlap(search->regions[i], rect) >= REGION_OVERLAP)
            return true;
    return !search->regions;
}

static void report_boxes(const LkNetDetector *self, const Job *job, GArray *boxes)
{
    const LkPointF stretch = lk_square_pixel_stretch(&job->geometry);
    for (unsigned i = 0; i < self->found->len; i++) {
        LkBox box = *lk_box_at(self->found, i);
        const bool fits =
            has_allowed_size(job->search, lk_rect_scale(box.rect, stretch.x, stretch.y));
        box.rect = lk_rect_to_stored(box.rect, &job->geometry);
        if (fits && is_in_a_region(job->search, box.rect) && lk_gate_passes(&job->gate, box.rect))
            g_array_append_val(boxes, box);
    }
}

bool lk_net_detect(LkNetDetector *self, const LkImage *image, const LkSearch *search,
                   const LkNetOptions *options, GArray *boxes, GError **error)
{
    Job job = {
        .image = *image,
        .geometry = {image->width, image->height, search->pixel_aspect ?: 1, search->orientation},
        .search = search,
        .options = options,
    };
    self->host.n_threads = self->backend->n_threads;
    lk_plan_views(&job.geometry, search, &self->shape, &options->views, self->views);
    if (self->views->len == 0)
        return true;
    if (!prepare_gate(self, &job, error) ||
        (self->ort && !bring_to_host(self->backend->cuda, &job.image, self->host_picture, error)))
        return false;

    set_thresholds(self, options);
    if (!search_views(self, &job, error) || !search_close_ups(self, &job, error))
        return false;
    report_boxes(self, &job, boxes);
    return true;
}
