/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/properties.h"

#include "base/element.h"

typedef struct {
    GParamSpec *spec;
    gsize offset;
    GstLookoutApplyFunc apply;
} Entry;

typedef struct GstLookoutSlot {
    GValue stored;           /* under the object lock */
    gboolean is_set, is_new; /* likewise */
    GValue applied;          /* the streaming thread's */
} Slot;

static GArray *entries_of(gpointer self)
{
    return GST_LOOKOUT_ELEMENT_GET_CLASS(self)->properties.entries;
}

static guint count_entries(gpointer self)
{
    return entries_of(self) ? entries_of(self)->len : 0;
}

static guint find_entry(const GArray *entries, const char *name)
{
    for (guint i = 0; i < entries->len; i++)
        if (g_str_equal(g_array_index(entries, Entry, i).spec->name, name))
            return i;
    g_return_val_if_reached(0);
}

/* A property's id is the index of its entry, plus one; an alias shares its target's. */
static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    GstLookoutValues *values = &GST_LOOKOUT_ELEMENT(object)->values;
    Slot *slot = &values->slots[id - 1];
    GST_OBJECT_LOCK(object);
    g_value_copy(value, &slot->stored);
    slot->is_set = slot->is_new = TRUE;
    GST_OBJECT_UNLOCK(object);
    g_atomic_int_set(&values->changed, TRUE);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    GST_OBJECT_LOCK(object);
    g_value_copy(&GST_LOOKOUT_ELEMENT(object)->values.slots[id - 1].stored, value);
    GST_OBJECT_UNLOCK(object);
}

static void install(GObjectClass *klass, guint index, GParamSpec *spec)
{
    klass->set_property = set_property;
    klass->get_property = get_property;
    g_object_class_install_property(klass, index + 1, spec);
}

static void add_entry(gpointer klass, Entry entry)
{
    /* A subclass starts out pointing at its parent's table. */
    GstLookoutPropertyTable *table = &GST_LOOKOUT_ELEMENT_CLASS(klass)->properties;
    if (table->owner != G_TYPE_FROM_CLASS(klass)) {
        table->owner = G_TYPE_FROM_CLASS(klass);
        table->entries = table->entries ? g_array_copy(table->entries)
                                        : g_array_new(FALSE, FALSE, sizeof(Entry));
    }
    install(klass, table->entries->len, entry.spec);
    g_array_append_val(table->entries, entry);
}

void gst_lookout_class_add_property(gpointer klass, GParamSpec *spec, gsize offset)
{
    add_entry(klass, (Entry){.spec = spec, .offset = offset});
}

void gst_lookout_class_add_checked_property(gpointer klass, GParamSpec *spec,
                                            GstLookoutApplyFunc apply)
{
    add_entry(klass, (Entry){.spec = spec, .apply = apply});
}

void gst_lookout_class_add_status(gpointer klass, GParamSpec *spec)
{
    add_entry(klass, (Entry){.spec = spec});
}

void gst_lookout_class_add_alias(gpointer klass, GParamSpec *spec, const char *target)
{
    install(klass, find_entry(GST_LOOKOUT_ELEMENT_CLASS(klass)->properties.entries, target), spec);
}

void gst_lookout_element_publish(GstLookoutElement *self, const char *name, const GValue *value)
{
    Slot *slot = &self->values.slots[find_entry(entries_of(self), name)];
    GST_OBJECT_LOCK(self);
    g_value_copy(value, &slot->stored);
    GST_OBJECT_UNLOCK(self);
    g_object_notify(G_OBJECT(self), name);
}

gboolean gst_lookout_element_is_set(GstLookoutElement *self, const char *name)
{
    const Slot *slot = &self->values.slots[find_entry(entries_of(self), name)];
    GST_OBJECT_LOCK(self);
    const gboolean is_set = slot->is_set;
    GST_OBJECT_UNLOCK(self);
    return is_set;
}

static void write_field(void *field, const GValue *value)
{
    switch (G_TYPE_FUNDAMENTAL(G_VALUE_TYPE(value))) {
    case G_TYPE_BOOLEAN:
        *(gboolean *)field = g_value_get_boolean(value);
        break;
    case G_TYPE_INT:
        *(int *)field = g_value_get_int(value);
        break;
    case G_TYPE_UINT:
        *(guint *)field = g_value_get_uint(value);
        break;
    case G_TYPE_ENUM:
        *(int *)field = g_value_get_enum(value);
        break;
    case G_TYPE_FLAGS:
        *(guint *)field = g_value_get_flags(value);
        break;
    case G_TYPE_DOUBLE:
        *(double *)field = g_value_get_double(value);
        break;
    case G_TYPE_STRING:
        *(const char **)field = g_value_get_string(value) ? g_value_get_string(value) : "";
        break;
    default:
        g_return_if_reached();
    }
}

/* The lock is not held while a value is applied, which can mean reading a file. */
static gboolean apply_slot(GstLookoutElement *self, guint index, gboolean always, GError **error)
{
    const Entry *entry = &g_array_index(entries_of(self), Entry, index);
    Slot *slot = &self->values.slots[index];
    GValue value = G_VALUE_INIT;

    GST_OBJECT_LOCK(self);
    if (always || slot->is_new)
        g_value_copy(&slot->stored, g_value_init(&value, entry->spec->value_type));
    slot->is_new = FALSE;
    GST_OBJECT_UNLOCK(self);
    if (!G_IS_VALUE(&value))
        return TRUE;

    if (entry->apply && !entry->apply(self, &value, error)) {
        g_value_unset(&value);
        return FALSE;
    }
    g_value_unset(&slot->applied);
    slot->applied = value;
    if (entry->offset)
        write_field((char *)self + entry->offset, &slot->applied);
    return TRUE;
}

static const char *name_of(GstLookoutElement *self, guint index)
{
    return g_array_index(entries_of(self), Entry, index).spec->name;
}

gboolean gst_lookout_properties_start(GstLookoutElement *self)
{
    for (guint i = 0; i < count_entries(self); i++) {
        g_autoptr(GError) error = NULL;
        if (apply_slot(self, i, TRUE, &error))
            continue;
        g_autofree char *context = g_strdup_printf("Cannot use the '%s' given", name_of(self, i));
        gst_lookout_element_report(self, GST_MESSAGE_ERROR, context, error);
        return FALSE;
    }
    return TRUE;
}

static void take_back(GstLookoutElement *self, guint index, const GError *error)
{
    Slot *slot = &self->values.slots[index];
    GST_OBJECT_LOCK(self);
    if (!slot->is_new)
        g_value_copy(&slot->applied, &slot->stored);
    GST_OBJECT_UNLOCK(self);
    g_object_notify(G_OBJECT(self), name_of(self, index));

    g_autofree char *context = g_strdup_printf("Keeping the old '%s'", name_of(self, index));
    gst_lookout_element_report(self, GST_MESSAGE_WARNING, context, error);
}

void gst_lookout_properties_update(GstLookoutElement *self)
{
    if (!g_atomic_int_compare_and_exchange(&self->values.changed, TRUE, FALSE))
        return;
    for (guint i = 0; i < count_entries(self); i++) {
        g_autoptr(GError) error = NULL;
        if (!apply_slot(self, i, FALSE, &error))
            take_back(self, i, error);
    }
}

void gst_lookout_properties_init(GstLookoutElement *self)
{
    self->values.slots = g_new0(Slot, count_entries(self));
    for (guint i = 0; i < count_entries(self); i++) {
        GParamSpec *spec = g_array_index(entries_of(self), Entry, i).spec;
        Slot *slot = &self->values.slots[i];
        g_param_value_set_default(spec, g_value_init(&slot->stored, spec->value_type));
        g_param_value_set_default(spec, g_value_init(&slot->applied, spec->value_type));
    }
}

void gst_lookout_properties_clear(GstLookoutElement *self)
{
    for (guint i = 0; i < count_entries(self); i++) {
        g_value_unset(&self->values.slots[i].stored);
        g_value_unset(&self->values.slots[i].applied);
    }
    g_clear_pointer(&self->values.slots, g_free);
}
