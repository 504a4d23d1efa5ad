/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/maskmeta.h"

#include <gst/video/video.h>

#include "meta/fields.h"

#define META_NAME "LookoutMaskMeta"
#define MEMORY_TYPE "LookoutMask"

typedef struct {
    GstMemory parent;
    LkMask *mask;
} MaskMemory;

typedef GstAllocator GstLookoutMaskAllocator;
typedef GstAllocatorClass GstLookoutMaskAllocatorClass;
GType gst_lookout_mask_allocator_get_type(void);
G_DEFINE_TYPE(GstLookoutMaskAllocator, gst_lookout_mask_allocator, GST_TYPE_ALLOCATOR)

static GstAllocator *allocator;

static gsize size_of(const LkMask *mask)
{
    return (gsize)lk_mask_stride(mask) * lk_mask_bits(mask)->height;
}

static GstMemory *wrap(LkMask *mask, gsize offset, gsize size)
{
    MaskMemory *memory = g_new(MaskMemory, 1);
    gst_memory_init(&memory->parent, GST_MEMORY_FLAG_READONLY, allocator, NULL, size_of(mask), 0,
                    offset, size);
    memory->mask = lk_mask_ref(mask);
    return &memory->parent;
}

static gpointer map_memory(GstMemory *memory, gsize size, GstMapFlags flags)
{
    g_autoptr(GError) error = NULL;
    LkImage view;
    if (lk_mask_view(((MaskMemory *)memory)->mask, NULL, &view, &error))
        return view.channel[0].data;
    g_warning("Cannot map a mask: %s", error->message);
    return NULL;
}

static void unmap_memory(GstMemory *memory)
{
}

static GstMemory *share_memory(GstMemory *memory, gssize offset, gssize size)
{
    return wrap(((MaskMemory *)memory)->mask, memory->offset + offset,
                size < 0 ? memory->size - offset : (gsize)size);
}

static void free_memory(GstAllocator *self, GstMemory *memory)
{
    lk_mask_unref(((MaskMemory *)memory)->mask);
    g_free(memory);
}

static void gst_lookout_mask_allocator_init(GstLookoutMaskAllocator *self)
{
    self->mem_type = MEMORY_TYPE;
    self->mem_map = map_memory;
    self->mem_unmap = unmap_memory;
    self->mem_share = share_memory;
    GST_OBJECT_FLAG_SET(self, GST_ALLOCATOR_FLAG_CUSTOM_ALLOC | GST_OBJECT_FLAG_MAY_BE_LEAKED);
}

static void gst_lookout_mask_allocator_class_init(GstLookoutMaskAllocatorClass *klass)
{
    klass->free = free_memory;
}

/* Encoders copy every untagged meta to their packets. A raw frame comes from a pool, has a layout
 * or the size of its source, is a mask itself, or has no memory yet. */
static gboolean is_encoded(GstBuffer *to, GstBuffer *from)
{
    return !to->pool && !gst_buffer_get_video_meta(to) && gst_buffer_n_memory(to) &&
           gst_buffer_get_size(to) != gst_buffer_get_size(from) &&
           gst_buffer_peek_memory(to, 0)->allocator != allocator;
}

static gboolean copy_meta(GstBuffer *to, GstCustomMeta *meta, GstBuffer *from, GQuark type,
                          gpointer data, gpointer unused)
{
    if (!GST_META_TRANSFORM_IS_COPY(type))
        return FALSE;
    if (is_encoded(to, from))
        return TRUE;
    const GstStructure *fields = gst_custom_meta_get_structure(meta);
    GstStructure *copy = gst_custom_meta_get_structure(gst_buffer_add_custom_meta(to, META_NAME));
    for (int i = 0; i < gst_structure_n_fields(fields); i++) {
        const char *name = gst_structure_nth_field_name(fields, i);
        gst_structure_set_value(copy, name, gst_structure_get_value(fields, name));
    }
    return TRUE;
}

void gst_lookout_mask_meta_register(void)
{
    static const char *no_tags[] = {NULL};
    static gsize once;
    if (!g_once_init_enter(&once))
        return;
    if (!gst_meta_get_info(META_NAME))
        gst_meta_register_custom(META_NAME, no_tags, copy_meta, NULL, NULL);
    allocator = gst_object_ref_sink(g_object_new(gst_lookout_mask_allocator_get_type(), NULL));
    g_once_init_leave(&once, 1);
}

GstBuffer *gst_lookout_mask_buffer_new(LkMask *mask)
{
    gst_lookout_mask_meta_register();
    GstBuffer *buffer = gst_buffer_new();
    gst_buffer_append_memory(buffer, wrap(mask, 0, size_of(mask)));
    return buffer;
}

/* NULL if @entry is not one of ours. */
static LkMask *read_entry(const GValue *entry, GQuark *label)
{
    if (!GST_VALUE_HOLDS_STRUCTURE(entry))
        return NULL;
    const GstStructure *fields = gst_value_get_structure(entry);
    const GValue *value = gst_structure_get_value(fields, "buffer");
    GstBuffer *pixels = value && GST_VALUE_HOLDS_BUFFER(value) ? gst_value_get_buffer(value) : NULL;
    if (!pixels || gst_buffer_n_memory(pixels) != 1)
        return NULL;
    const GstMemory *memory = gst_buffer_peek_memory(pixels, 0);
    *label = g_quark_from_string(gst_structure_get_string(fields, "label"));
    return memory->allocator == allocator ? ((const MaskMemory *)memory)->mask : NULL;
}

static const GValue *get_entries(GstBuffer *buffer, guint *count)
{
    gst_lookout_mask_meta_register();
    GstCustomMeta *meta = gst_buffer_get_custom_meta(buffer, META_NAME);
    const GValue *array =
        meta ? gst_structure_get_value(gst_custom_meta_get_structure(meta), "masks") : NULL;
    *count = gst_lookout_array_size(array);
    return array;
}

LkMask *gst_lookout_mask_meta_nth(GstBuffer *buffer, guint index, GQuark *label)
{
    guint count;
    const GValue *entries = get_entries(buffer, &count);
    for (guint i = 0; i < count; i++) {
        LkMask *mask = read_entry(gst_value_array_get_value(entries, i), label);
        if (mask && index-- == 0)
            return mask;
    }
    return NULL;
}

LkMask *gst_lookout_mask_meta_find(GstBuffer *buffer, GQuark label)
{
    for (guint i = 0;; i++) {
        GQuark found;
        LkMask *mask = gst_lookout_mask_meta_nth(buffer, i, &found);
        if (!mask || found == label)
            return mask;
    }
}

static GstStructure *new_entry(GQuark label, LkMask *mask)
{
    g_autoptr(GstBuffer) pixels = gst_lookout_mask_buffer_new(mask);
    const LkBits *bits = lk_mask_bits(mask);
    return gst_structure_new("mask", "label", G_TYPE_STRING, g_quark_to_string(label), "width",
                             G_TYPE_UINT, bits->width, "height", G_TYPE_UINT, bits->height,
                             "stride", G_TYPE_UINT, lk_mask_stride(mask), "blind", G_TYPE_BOOLEAN,
                             lk_mask_is_blind(mask), "buffer", GST_TYPE_BUFFER, pixels, NULL);
}

void gst_lookout_mask_meta_add(GstBuffer *buffer, GQuark label, LkMask *mask)
{
    guint count;
    const GValue *before = get_entries(buffer, &count);
    GValue entries = G_VALUE_INIT;
    gst_value_array_init(&entries, count + 1);
    for (guint i = 0; i < count; i++) {
        const GValue *entry = gst_value_array_get_value(before, i);
        GQuark found;
        if (!read_entry(entry, &found) || found != label)
            gst_value_array_append_value(&entries, entry);
    }
    gst_lookout_array_take_structure(&entries, new_entry(label, mask));

    GstCustomMeta *meta = gst_buffer_get_custom_meta(buffer, META_NAME);
    GstStructure *fields =
        gst_custom_meta_get_structure(meta ? meta : gst_buffer_add_custom_meta(buffer, META_NAME));
    gst_structure_set(fields, "version", G_TYPE_UINT, GST_LOOKOUT_MASK_META_VERSION, NULL);
    gst_structure_take_value(fields, "masks", &entries);
}

void gst_lookout_mask_meta_remove(GstBuffer *buffer)
{
    gst_lookout_mask_meta_register();
    gst_lookout_remove_metas(buffer, gst_meta_get_info(META_NAME)->api);
}
