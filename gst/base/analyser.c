/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/analyser.h"

#include "core/threadpool.h"
#include "cuda/pinned.h"
#include "cuda/upload.h"

#define GET_CLASS(self) GST_LOOKOUT_ANALYSER_CLASS(G_OBJECT_GET_CLASS(self))

G_DEFINE_ABSTRACT_TYPE(GstLookoutAnalyser, gst_lookout_analyser, GST_TYPE_LOOKOUT_ELEMENT)

GST_LOOKOUT_DEFINE_ENUM(backend_type, "GstLookoutBackend",
                        {GST_LOOKOUT_BACKEND_AUTO, "The GPU where there is one and it is faster",
                         "auto"},
                        {GST_LOOKOUT_BACKEND_CPU, "The CPU", "cpu"},
                        {GST_LOOKOUT_BACKEND_CUDA, "An NVIDIA GPU", "cuda"})

static void publish_backend(GstLookoutAnalyser *self, GstLookoutBackendChoice active)
{
    GValue value = G_VALUE_INIT;
    g_value_set_enum(g_value_init(&value, backend_type()), active);
    gst_lookout_element_publish(&self->parent, "active-backend", &value);
}

void gst_lookout_analyser_close(GstLookoutAnalyser *self)
{
    if (self->is_open)
        GET_CLASS(self)->close(self);
    self->is_open = FALSE;
    lk_image_storage_clear(&self->backend, &self->narrowed);
    g_clear_pointer(&self->backend.cuda, lk_cuda_unref);
}

static gboolean open_on(GstLookoutAnalyser *self, LkCuda *cuda, GError **error)
{
    if (self->is_open && self->backend.cuda == cuda)
        return TRUE;
    gst_lookout_analyser_close(self);
    self->backend.isa = lk_isa_best();
    self->backend.cuda = cuda ? lk_cuda_ref(cuda) : NULL;
    self->is_open = GET_CLASS(self)->open(self, error);
    if (!self->is_open)
        return FALSE;
    if (cuda)
        GST_LOOKOUT_LOG(self, INFO, "running on %s (backend cuda)", lk_cuda_device_name(cuda));
    else
        GST_LOOKOUT_LOG(self, INFO, "running on %s with %d threads (backend cpu)",
                        lk_isa_name(self->backend.isa),
                        lk_threadpool_workers(self->backend.n_threads));
    publish_backend(self, cuda ? GST_LOOKOUT_BACKEND_CUDA : GST_LOOKOUT_BACKEND_CPU);
    return TRUE;
}

static gboolean wants_cuda(const GstLookoutAnalyser *self)
{
    const GstVideoInfo *info = &self->parent.info;
    if (self->choice != GST_LOOKOUT_BACKEND_AUTO)
        return self->choice == GST_LOOKOUT_BACKEND_CUDA;
    return !self->cuda_failed && (!self->parent.system_memory ||
                                  info->width * info->height >= GET_CLASS(self)->cuda_min_pixels);
}

static gboolean open_own_cuda(GstLookoutAnalyser *self, GError **error)
{
    if (!self->own_cuda)
        self->own_cuda = lk_cuda_new(self->device_id, error);
    return self->own_cuda != NULL;
}

static gboolean leaves_pixels_alone(GstElement *element)
{
    const char *type = G_OBJECT_TYPE_NAME(element);
    return gst_lookout_element_writes_results(element) || g_str_equal(type, "GstQueue") ||
           g_str_equal(type, "GstCapsFilter");
}

/* Whether the frames of @element reach another analyser as they are. */
static gboolean feeds_analyser(GstElement *element)
{
    g_autoptr(GstPad) src = gst_element_get_static_pad(element, "src");
    g_autoptr(GstPad) peer = src ? gst_pad_get_peer(src) : NULL;
    g_autoptr(GstElement) next = peer ? gst_pad_get_parent_element(peer) : NULL;
    return next && (G_TYPE_CHECK_INSTANCE_TYPE(next, GST_TYPE_LOOKOUT_ANALYSER) ||
                    (leaves_pixels_alone(next) && feeds_analyser(next)));
}

static gboolean analyse_image(GstLookoutAnalyser *self, LkCuda *cuda, const LkImage *image,
                              GError **error)
{
    LkImage narrow;
    if (!open_on(self, cuda, error) ||
        !lk_narrow(&self->backend, image, &self->narrowed, &narrow, error))
        return FALSE;
    const gboolean done = GET_CLASS(self)->analyse(self, &self->parent.frame, &narrow, error);
    /* A frame that is not searched has still been queued for narrowing. */
    return (!lk_needs_narrowing(image) || lk_gray_wait(&self->backend, done ? error : NULL)) &&
           done;
}

/* Alone, an analyser leaves the upload to its core, which sends only the channels that it needs. */
static gboolean upload_and_analyse(GstLookoutAnalyser *self, const LkImage *image, gboolean chained,
                                   GError **error)
{
    GstBuffer *buffer = self->parent.frame.buffer;
    if (!open_own_cuda(self, error))
        return FALSE;
    LkCuda *cuda = self->own_cuda;
    const LkImage *copy = gst_lookout_upload_find(buffer, cuda);
    if (copy || !chained)
        return analyse_image(self, cuda, copy ? copy : image, error);

    if (!gst_lookout_upload_attach(self->uploads, cuda, buffer, image, error))
        return FALSE;
    const gboolean done = analyse_image(self, cuda, gst_lookout_upload_find(buffer, cuda), error);
    return lk_cuda_wait(cuda, done ? error : NULL) && done;
}

static gboolean analyse_on_gpu(GstLookoutAnalyser *self, gboolean chained, GError **error)
{
    GstLookoutPixels pixels;
    if (!gst_lookout_element_map(&self->parent, &pixels, GST_MAP_READ, error))
        return FALSE;
    const gboolean done = pixels.cuda ? analyse_image(self, pixels.cuda, &pixels.image, error)
                                      : upload_and_analyse(self, &pixels.image, chained, error);
    gst_lookout_pixels_unmap(&pixels);
    return done;
}

static gboolean analyse_on_cpu(GstLookoutAnalyser *self, GError **error)
{
    GstLookoutElement *element = &self->parent;
    GstLookoutPixels pixels;
    if (!gst_lookout_pixels_map(&pixels, element->frame.buffer, &element->info, GST_MAP_READ,
                                error))
        return FALSE;
    const gboolean done = analyse_image(self, NULL, &pixels.image, error);
    gst_lookout_pixels_unmap(&pixels);
    return done;
}

/* Having no GPU is not worth a warning; losing one that was at work is. */
static void fall_back(GstLookoutAnalyser *self, const GError *why)
{
    if (why->code == LK_ERROR_MEMORY || (self->backend.cuda && why->code == LK_ERROR_CUDA))
        gst_lookout_element_report(&self->parent, GST_MESSAGE_WARNING, "Going on with the CPU",
                                   why);
    GST_LOOKOUT_LOG(self, INFO, "falling back to the CPU: %s", why->message);
    self->cuda_failed = TRUE;
}

static gboolean choose_and_analyse(GstLookoutAnalyser *self, gboolean chained, GError **error)
{
    if (!wants_cuda(self))
        return analyse_on_cpu(self, error);
    if (self->choice == GST_LOOKOUT_BACKEND_CUDA)
        return analyse_on_gpu(self, chained, error);

    g_autoptr(GError) why = NULL;
    if (analyse_on_gpu(self, chained, &why))
        return TRUE;
    fall_back(self, why);
    gst_lookout_upload_remove(self->parent.frame.buffer);
    return analyse_on_cpu(self, error);
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    const gboolean chained = LK_HAVE_CUDA && feeds_analyser(GST_ELEMENT(element));
    const gboolean done = choose_and_analyse(GST_LOOKOUT_ANALYSER(element), chained, error);
    if (!chained)
        gst_lookout_upload_remove(frame->buffer);
    return done;
}

static gboolean query(GstBaseTransform *base, GstPadDirection direction, GstQuery *query)
{
    GstLookoutAnalyser *self = GST_LOOKOUT_ANALYSER(base);
    const gboolean answered =
        GST_BASE_TRANSFORM_CLASS(gst_lookout_analyser_parent_class)->query(base, direction, query);
    if (GST_QUERY_TYPE(query) != GST_QUERY_ALLOCATION || direction != GST_PAD_SINK ||
        !self->parent.system_memory || !wants_cuda(self) || !open_own_cuda(self, NULL))
        return answered;
    gst_lookout_offer_pinned_pool(query, self->own_cuda);
    return TRUE;
}

static gboolean apply_device_id(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstLookoutAnalyser *self = GST_LOOKOUT_ANALYSER(element);
    if (self->device_id == g_value_get_int(value))
        return TRUE;
    LkCuda *cuda = NULL;
    if (self->own_cuda && !(cuda = lk_cuda_new(g_value_get_int(value), error)))
        return FALSE;
    g_clear_pointer(&self->own_cuda, lk_cuda_unref);
    self->own_cuda = cuda;
    self->device_id = g_value_get_int(value);
    self->cuda_failed = FALSE;
    return TRUE;
}

static gboolean apply_backend(GstLookoutElement *element, const GValue *value, GError **error)
{
    GstLookoutAnalyser *self = GST_LOOKOUT_ANALYSER(element);
    if (g_value_get_enum(value) == GST_LOOKOUT_BACKEND_CUDA && !open_own_cuda(self, error))
        return FALSE;
    self->choice = g_value_get_enum(value);
    self->cuda_failed = FALSE;
    return TRUE;
}

static gboolean apply_label(GstLookoutElement *element, const GValue *value, GError **error)
{
    const char *label = g_value_get_string(value);
    const GParamSpecString *spec =
        G_PARAM_SPEC_STRING(g_object_class_find_property(G_OBJECT_GET_CLASS(element), "label"));
    if (!*spec->default_value && (!label || !*label)) {
        GST_LOOKOUT_ANALYSER(element)->label = 0;
        return TRUE;
    }
    if (!label || !*label || !g_utf8_validate(label, -1, NULL))
        return lk_fail(error, LK_ERROR_INVALID, "a label is UTF-8 text, and not empty");
    GST_LOOKOUT_ANALYSER(element)->label = g_quark_from_string(label);
    return TRUE;
}

void gst_lookout_analyser_class_add_label(gpointer klass, const char *default_label)
{
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_label, string, "label", "Label",
                                 "The label of what this element finds", default_label);
}

static void stop(GstLookoutElement *element)
{
    GstLookoutAnalyser *self = GST_LOOKOUT_ANALYSER(element);
    gst_lookout_analyser_close(self);
    g_ptr_array_set_size(self->uploads, 0);
    g_clear_pointer(&self->own_cuda, lk_cuda_unref);
    GST_LOOKOUT_LOG(self, DEBUG, "pictures uploaded by this process: %" G_GUINT64_FORMAT,
                    lk_cuda_upload_count());
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(GST_LOOKOUT_ANALYSER(object)->uploads);
    G_OBJECT_CLASS(gst_lookout_analyser_parent_class)->finalize(object);
}

static void gst_lookout_analyser_init(GstLookoutAnalyser *self)
{
    self->uploads = gst_lookout_uploads_new();
}

static void gst_lookout_analyser_class_init(GstLookoutAnalyserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GST_BASE_TRANSFORM_CLASS(klass)->query = query;
    klass->parent.writes_results = TRUE;
    klass->parent.process = process;
    klass->parent.stop = stop;

    GST_LOOKOUT_CHECKED_PROPERTY(
        klass, apply_device_id, int, "cuda-device-id", "CUDA device",
        "The GPU for frames in system memory; CUDAMemory stays where it is", 0, G_MAXINT, 0);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_backend, enum, "backend", "Backend",
                                 "Where to run: auto falls back quietly, cuda fails",
                                 backend_type(), GST_LOOKOUT_BACKEND_AUTO);
    gst_lookout_class_add_status(
        klass, g_param_spec_enum("active-backend", "Active backend",
                                 "Where the latest frame was analysed; auto before the first",
                                 backend_type(), GST_LOOKOUT_BACKEND_AUTO,
                                 G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
    GST_LOOKOUT_PROPERTY(klass, offsetof(GstLookoutAnalyser, backend.n_threads), int, "n-threads",
                         "Threads", "CPU threads for one frame (0: all that may be used)", 0,
                         G_MAXINT, 0);
}
