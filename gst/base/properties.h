/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Properties without boilerplate or locks in the elements. Applications set and get a stored value
 * from any thread. The streaming thread applies it to the element at the start and between frames,
 * in the order in which the properties were added, so an element reads its own fields freely. */
#pragma once

#include <gst/gst.h>

G_BEGIN_DECLS

typedef struct GstLookoutElement GstLookoutElement;
typedef struct GstLookoutElementClass GstLookoutElementClass;

#define GST_LOOKOUT_PARAM                                                                          \
    ((GParamFlags)(G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | GST_PARAM_MUTABLE_PLAYING))

/* Takes @value into the element, or fails and leaves the element as it was. A failure is an error
 * at the start; later it is a warning, and the property goes back to its last good value. */
typedef gboolean (*GstLookoutApplyFunc)(GstLookoutElement *self, const GValue *value,
                                        GError **error);

/* The value goes to the field at @offset: gboolean, int, guint, an enum, flags, double, or a
 * char * that the base class owns and that is never NULL. */
void gst_lookout_class_add_property(gpointer klass, GParamSpec *spec, gsize offset);
void gst_lookout_class_add_checked_property(gpointer klass, GParamSpec *spec,
                                            GstLookoutApplyFunc apply);
/* Those two for a property that can be changed while playing. @type and the arguments after it are
 * those of g_param_spec_<type>(), without the flags. */
#define GST_LOOKOUT_PROPERTY(klass, offset, type, ...)                                             \
    gst_lookout_class_add_property(klass, g_param_spec_##type(__VA_ARGS__, GST_LOOKOUT_PARAM),     \
                                   offset)
#define GST_LOOKOUT_CHECKED_PROPERTY(klass, apply, type, ...)                                      \
    gst_lookout_class_add_checked_property(                                                        \
        klass, g_param_spec_##type(__VA_ARGS__, GST_LOOKOUT_PARAM), apply)

/* Another name for the property @target. */
void gst_lookout_class_add_alias(gpointer klass, GParamSpec *spec, const char *target);
/* A read-only property, which the element sets with gst_lookout_element_publish(). */
void gst_lookout_class_add_status(gpointer klass, GParamSpec *spec);

/* Thread safe. */
void gst_lookout_element_publish(GstLookoutElement *self, const char *name, const GValue *value);
/* Whether the application has ever set the property. Thread safe. */
gboolean gst_lookout_element_is_set(GstLookoutElement *self, const char *name);

/* Defines `static GType function(void)` for an enum; the values are {value, blurb, nick}. */
#define GST_LOOKOUT_DEFINE_ENUM(function, name, ...)                                               \
    static GType function(void)                                                                    \
    {                                                                                              \
        static const GEnumValue values[] = {__VA_ARGS__, {0, NULL, NULL}};                         \
        static gsize type;                                                                         \
        if (g_once_init_enter(&type))                                                              \
            g_once_init_leave(&type, g_enum_register_static(name, values));                        \
        return type;                                                                               \
    }

/* The rest is for the base class. */

typedef struct {
    GType owner;
    GArray *entries;
} GstLookoutPropertyTable;

typedef struct {
    struct GstLookoutSlot *slots;
    int changed;
} GstLookoutValues;

void gst_lookout_properties_init(GstLookoutElement *self);
void gst_lookout_properties_clear(GstLookoutElement *self);
/* Applies every property; posts an error and returns FALSE if one is bad. */
gboolean gst_lookout_properties_start(GstLookoutElement *self);
/* Applies those that changed. */
void gst_lookout_properties_update(GstLookoutElement *self);

G_END_DECLS
