/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/analyser.h"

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
    GST_INFO_OBJECT(self, "running on %s",
                    cuda ? lk_cuda_device_name(cuda) : lk_isa_name(self->backend.isa));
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

static gboolean analyse_on(GstLookoutAnalyser *self, gboolean gpu, GError **error)
{
    GstLookoutElement *element = &self->parent;
    GstLookoutPixels pixels;
    if (gpu ? !gst_lookout_element_map(element, &pixels, GST_MAP_READ, error)
            : !gst_lookout_pixels_map(&pixels, element->frame.buffer, &element->info, GST_MAP_READ,
                                      error))
        return FALSE;

    const gboolean done = (!gpu || pixels.cuda || open_own_cuda(self, error)) &&
                          open_on(self,
                                  pixels.cuda ? pixels.cuda
                                  : gpu       ? self->own_cuda
                                              : NULL,
                                  error) &&
                          GET_CLASS(self)->analyse(self, &element->frame, &pixels.image, error);
    gst_lookout_pixels_unmap(&pixels);
    return done;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstLookoutAnalyser *self = GST_LOOKOUT_ANALYSER(element);
    if (!wants_cuda(self))
        return analyse_on(self, FALSE, error);
    if (self->choice == GST_LOOKOUT_BACKEND_CUDA)
        return analyse_on(self, TRUE, error);

    g_autoptr(GError) cuda_error = NULL;
    if (analyse_on(self, TRUE, &cuda_error))
        return TRUE;
    GST_INFO_OBJECT(self, "falling back to the CPU: %s", cuda_error->message);
    self->cuda_failed = TRUE;
    return analyse_on(self, FALSE, error);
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
    if (!label || !*label || !g_utf8_validate(label, -1, NULL))
        return lk_fail(error, LK_ERROR_INVALID, "a label is UTF-8 text, and not empty");
    GST_LOOKOUT_ANALYSER(element)->label = g_quark_from_string(label);
    return TRUE;
}

void gst_lookout_analyser_class_add_label(gpointer klass, const char *default_label)
{
    gst_lookout_class_add_checked_property(
        klass,
        g_param_spec_string("label", "Label", "The label of what this element finds", default_label,
                            GST_LOOKOUT_PARAM),
        apply_label);
}

static void stop(GstLookoutElement *element)
{
    GstLookoutAnalyser *self = GST_LOOKOUT_ANALYSER(element);
    gst_lookout_analyser_close(self);
    g_clear_pointer(&self->own_cuda, lk_cuda_unref);
}

static void gst_lookout_analyser_init(GstLookoutAnalyser *self)
{
}

static void gst_lookout_analyser_class_init(GstLookoutAnalyserClass *klass)
{
    klass->parent.edits_scene = TRUE;
    klass->parent.process = process;
    klass->parent.stop = stop;

    gst_lookout_class_add_checked_property(
        klass,
        g_param_spec_int("cuda-device-id", "CUDA device",
                         "The GPU for frames in system memory; CUDAMemory stays where it is", 0,
                         G_MAXINT, 0, GST_LOOKOUT_PARAM),
        apply_device_id);
    gst_lookout_class_add_checked_property(
        klass,
        g_param_spec_enum("backend", "Backend", "Where to run: auto falls back quietly, cuda fails",
                          backend_type(), GST_LOOKOUT_BACKEND_AUTO, GST_LOOKOUT_PARAM),
        apply_backend);
    gst_lookout_class_add_status(
        klass, g_param_spec_enum("active-backend", "Active backend",
                                 "Where the latest frame was analysed; auto before the first",
                                 backend_type(), GST_LOOKOUT_BACKEND_AUTO,
                                 G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
    gst_lookout_class_add_property(
        klass,
        g_param_spec_int("n-threads", "Threads",
                         "CPU threads for one frame (0: all that may be used)", 0, G_MAXINT, 0,
                         GST_LOOKOUT_PARAM),
        offsetof(GstLookoutAnalyser, backend.n_threads));
}
