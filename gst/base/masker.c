/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Frames are always processed in place. For output=mask the result is then swapped for a buffer
 * that wraps the mask, so nothing is copied. */
#include "base/masker.h"

#include "meta/maskmeta.h"

#define GET_CLASS(self) GST_LOOKOUT_MASKER_CLASS(G_OBJECT_GET_CLASS(self))
#define PARENT_TRANSFORM GST_BASE_TRANSFORM_CLASS(gst_lookout_masker_parent_class)
#define PARENT_ELEMENT GST_LOOKOUT_ELEMENT_CLASS(gst_lookout_masker_parent_class)

G_DEFINE_ABSTRACT_TYPE(GstLookoutMasker, gst_lookout_masker, GST_TYPE_LOOKOUT_ANALYSER)

GST_LOOKOUT_DEFINE_ENUM(output_type, "GstLookoutOutput",
                        {GST_LOOKOUT_OUTPUT_VIDEO, "The picture, untouched", "video"},
                        {GST_LOOKOUT_OUTPUT_MASK, "The mask: GRAY8, 0 or 255", "mask"},
                        {GST_LOOKOUT_OUTPUT_MASKED, "The picture, black off the mask", "masked"})

/* `output` can change between a negotiation and its frame, and then the caps decide. */
static gboolean sends_mask(const GstLookoutMasker *self)
{
    return self->src_is_gray && (!self->src_is_sink || self->output == GST_LOOKOUT_OUTPUT_MASK);
}

static gboolean analyse(GstLookoutAnalyser *analyser, GstLookoutFrame *frame, const LkImage *image,
                        GError **error)
{
    GstLookoutMasker *self = GST_LOOKOUT_MASKER(analyser);
    self->mask = GET_CLASS(self)->segment(self, frame, image, error);
    if (self->mask)
        gst_lookout_mask_meta_add(frame->buffer, analyser->label, self->mask);
    return self->mask != NULL;
}

static gboolean black_out(GstLookoutMasker *self, GError **error)
{
    GstLookoutElement *element = GST_LOOKOUT_ELEMENT(self);
    LkBackend backend = self->parent.backend;
    GstLookoutPixels pixels;
    if (backend.cuda ? !gst_lookout_element_map(element, &pixels, GST_MAP_READWRITE, error)
                     : !gst_lookout_pixels_map(&pixels, element->frame.buffer, &element->info,
                                               GST_MAP_READWRITE, error))
        return FALSE;
    backend.cuda = pixels.cuda;
    const gboolean done = lk_mask_black_out(self->mask, &backend, &pixels.image, error);
    gst_lookout_pixels_unmap(&pixels);
    return done;
}

static gboolean process(GstLookoutElement *element, GstLookoutFrame *frame, GError **error)
{
    GstLookoutMasker *self = GST_LOOKOUT_MASKER(element);
    if (!PARENT_ELEMENT->process(element, frame, error))
        return FALSE;
    return self->output != GST_LOOKOUT_OUTPUT_MASKED || sends_mask(self) || black_out(self, error);
}

static gboolean drop_layout_meta(GstBuffer *buffer, GstMeta **meta, gpointer unused)
{
    const GType api = (*meta)->info->api;
    if (api == GST_VIDEO_META_API_TYPE || api == GST_VIDEO_CROP_META_API_TYPE)
        *meta = NULL;
    return TRUE;
}

static GstFlowReturn generate_output(GstBaseTransform *base, GstBuffer **buffer)
{
    GstLookoutMasker *self = GST_LOOKOUT_MASKER(base);
    const GstFlowReturn flow = PARENT_TRANSFORM->generate_output(base, buffer);
    g_autoptr(LkMask) mask = g_steal_pointer(&self->mask);
    if (flow != GST_FLOW_OK || !mask || !sends_mask(self))
        return flow;
    g_autoptr(GstBuffer) picture = *buffer;
    *buffer = gst_lookout_mask_buffer_new(mask);
    gst_buffer_copy_into(*buffer, picture, GST_BUFFER_COPY_METADATA, 0, -1);
    gst_buffer_foreach_meta(*buffer, drop_layout_meta, NULL);
    return flow;
}

/* A new `output` is applied before the base class renegotiates for this buffer. */
static GstFlowReturn submit_input_buffer(GstBaseTransform *base, gboolean discont,
                                         GstBuffer *buffer)
{
    gst_lookout_properties_update(GST_LOOKOUT_ELEMENT(base));
    return PARENT_TRANSFORM->submit_input_buffer(base, discont, buffer);
}

static gboolean apply_output(GstLookoutElement *element, const GValue *value, GError **error)
{
    GST_LOOKOUT_MASKER(element)->output = g_value_get_enum(value);
    gst_base_transform_reconfigure_src(GST_BASE_TRANSFORM(element));
    return TRUE;
}

static GstCaps *mask_caps_new(void)
{
    return gst_caps_from_string(GST_VIDEO_CAPS_MAKE("GRAY8"));
}

/* Keeps the size and the rate of @caps, and leaves the format and the memory open. */
static GstCaps *any_format(const GstCaps *caps)
{
    GstCaps *open = gst_caps_new_empty();
    for (guint i = 0; i < gst_caps_get_size(caps); i++) {
        GstStructure *fields = gst_structure_copy(gst_caps_get_structure(caps, i));
        gst_structure_remove_fields(fields, "format", "colorimetry", "chroma-site", NULL);
        open = gst_caps_merge_structure_full(open, fields, gst_caps_features_new_any());
    }
    return open;
}

static GstLookoutOutput asked_output(GstBaseTransform *base)
{
    GstLookoutOutput output;
    g_object_get(base, "output", &output, NULL);
    return output;
}

static GstCaps *other_side(GstBaseTransform *base, GstLookoutOutput output,
                           GstPadDirection direction, GstCaps *caps)
{
    g_autoptr(GstCaps) pictures = gst_pad_get_pad_template_caps(base->sinkpad);
    if (output != GST_LOOKOUT_OUTPUT_MASK)
        return gst_caps_intersect_full(caps, pictures, GST_CAPS_INTERSECT_FIRST);

    const gboolean forward = direction == GST_PAD_SINK;
    g_autoptr(GstCaps) masks = mask_caps_new();
    g_autoptr(GstCaps) usable = gst_caps_intersect(caps, forward ? pictures : masks);
    g_autoptr(GstCaps) open = any_format(usable);
    return gst_caps_intersect_full(forward ? masks : pictures, open, GST_CAPS_INTERSECT_FIRST);
}

static GstCaps *transform_caps(GstBaseTransform *base, GstPadDirection direction, GstCaps *caps,
                               GstCaps *filter)
{
    g_autoptr(GstCaps) other = other_side(base, asked_output(base), direction, caps);
    return filter ? gst_caps_intersect_full(filter, other, GST_CAPS_INTERSECT_FIRST)
                  : g_steal_pointer(&other);
}

/* The base class transforms caps on their way to the peer and again on their way back. Were
 * `output` to change in between, no caps would be left, and the stream would end. */
static gboolean query(GstBaseTransform *base, GstPadDirection direction, GstQuery *query)
{
    if (GST_QUERY_TYPE(query) != GST_QUERY_CAPS)
        return PARENT_TRANSFORM->query(base, direction, query);
    const GstLookoutOutput output = asked_output(base);
    GstPad *far = direction == GST_PAD_SINK ? base->srcpad : base->sinkpad;
    GstCaps *filter;
    gst_query_parse_caps(query, &filter);
    g_autoptr(GstCaps) asked = filter ? other_side(base, output, direction, filter) : NULL;
    g_autoptr(GstCaps) offered = gst_pad_peer_query_caps(far, asked);
    g_autoptr(GstCaps) caps = other_side(base, output, GST_PAD_DIRECTION(far), offered);
    g_autoptr(GstCaps) result =
        filter ? gst_caps_intersect_full(filter, caps, GST_CAPS_INTERSECT_FIRST)
               : gst_caps_ref(caps);
    gst_query_set_caps_result(query, result);
    return TRUE;
}

static gboolean set_caps(GstBaseTransform *base, GstCaps *in, GstCaps *out)
{
    GstLookoutMasker *self = GST_LOOKOUT_MASKER(base);
    g_autoptr(GstCaps) masks = mask_caps_new();
    self->src_is_gray = gst_caps_can_intersect(out, masks);
    self->src_is_sink = gst_caps_can_intersect(in, out);
    return PARENT_TRANSFORM->set_caps(base, in, out);
}

/* Pictures that end here need nothing of what is downstream. */
static gboolean propose_allocation(GstBaseTransform *base, GstQuery *decided, GstQuery *query)
{
    if (!sends_mask(GST_LOOKOUT_MASKER(base)))
        return PARENT_TRANSFORM->propose_allocation(base, decided, query);
    gst_query_add_allocation_meta(query, GST_VIDEO_META_API_TYPE, NULL);
    return TRUE;
}

void gst_lookout_masker_class_setup(gpointer klass, GstLookoutNeeds needs,
                                    const char *default_label)
{
    gst_lookout_class_add_pads(klass, needs,
                               gst_caps_merge(gst_lookout_caps_new(needs), mask_caps_new()));
    gst_lookout_analyser_class_add_label(klass, default_label);
    GST_LOOKOUT_CHECKED_PROPERTY(klass, apply_output, enum, "output", "Output",
                                 "What the source pad gives", output_type(),
                                 GST_LOOKOUT_OUTPUT_VIDEO);
}

static void gst_lookout_masker_init(GstLookoutMasker *self)
{
}

static void gst_lookout_masker_class_init(GstLookoutMaskerClass *klass)
{
    GstBaseTransformClass *transform = GST_BASE_TRANSFORM_CLASS(klass);
    transform->transform_caps = transform_caps;
    transform->query = query;
    transform->set_caps = set_caps;
    transform->propose_allocation = propose_allocation;
    transform->submit_input_buffer = submit_input_buffer;
    transform->generate_output = generate_output;
    GST_LOOKOUT_ELEMENT_CLASS(klass)->process = process;
    klass->parent.analyse = analyse;
    gst_lookout_mask_meta_register();
}
