/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meta/jsonfields.h"

#include <json-glib/json-glib.h>

#include "formats/box_writer.h"

static void write_object(const GstStructure *structure, GString *out)
{
    g_string_append_c(out, '{');
    for (int i = 0; i < gst_structure_n_fields(structure); i++) {
        const char *name = gst_structure_nth_field_name(structure, i);
        lk_json_write_string(g_string_append(out, i ? "," : ""), name);
        gst_lookout_value_to_json(gst_structure_get_value(structure, name),
                                  g_string_append_c(out, ':'));
    }
    g_string_append_c(out, '}');
}

static void write_array(const GValue *array, GString *out)
{
    g_string_append_c(out, '[');
    for (guint i = 0; i < gst_value_array_get_size(array); i++)
        gst_lookout_value_to_json(gst_value_array_get_value(array, i),
                                  g_string_append(out, i ? "," : ""));
    g_string_append_c(out, ']');
}

void gst_lookout_value_to_json(const GValue *value, GString *out)
{
    if (GST_VALUE_HOLDS_STRUCTURE(value) && gst_value_get_structure(value))
        write_object(gst_value_get_structure(value), out);
    else if (GST_VALUE_HOLDS_ARRAY(value))
        write_array(value, out);
    else if (G_VALUE_HOLDS_STRING(value) && g_value_get_string(value))
        lk_json_write_string(out, g_value_get_string(value));
    else if (G_VALUE_HOLDS_UINT(value))
        g_string_append_printf(out, "%u", g_value_get_uint(value));
    else if (G_VALUE_HOLDS_DOUBLE(value))
        lk_json_write_double(out, g_value_get_double(value));
    else if (G_VALUE_HOLDS_BOOLEAN(value))
        g_string_append(out, g_value_get_boolean(value) ? "true" : "false");
    else
        g_string_append(out, "null");
}

static gboolean read_value(JsonNode *node, const char *name, const char *inner_name, GValue *value);

static GstStructure *read_object(JsonObject *object, const char *name, const char *inner_name)
{
    GstStructure *structure = gst_structure_new_empty(name);
    g_autoptr(GList) keys = json_object_get_members(object);
    for (const GList *key = keys; key; key = key->next) {
        GValue value = G_VALUE_INIT;
        if (read_value(json_object_get_member(object, key->data), inner_name, inner_name, &value))
            gst_structure_take_value(structure, key->data, &value);
    }
    return structure;
}

/* The items of a GstValueArray are of one type; here, structures. */
static void read_array(JsonArray *array, const char *inner_name, GValue *value)
{
    gst_value_array_init(value, json_array_get_length(array));
    for (guint i = 0; i < json_array_get_length(array); i++) {
        JsonNode *node = json_array_get_element(array, i);
        GValue item = G_VALUE_INIT;
        if (JSON_NODE_HOLDS_OBJECT(node) && read_value(node, inner_name, inner_name, &item))
            gst_value_array_append_and_take_value(value, &item);
    }
}

static gboolean read_value(JsonNode *node, const char *name, const char *inner_name, GValue *value)
{
    const GType type = json_node_get_value_type(node);
    if (type == JSON_TYPE_OBJECT)
        g_value_take_boxed(g_value_init(value, GST_TYPE_STRUCTURE),
                           read_object(json_node_get_object(node), name, inner_name));
    else if (type == JSON_TYPE_ARRAY)
        read_array(json_node_get_array(node), inner_name, value);
    else if (type == G_TYPE_INT64)
        g_value_set_uint(g_value_init(value, G_TYPE_UINT),
                         CLAMP(json_node_get_int(node), 0, G_MAXUINT));
    else if (JSON_NODE_HOLDS_VALUE(node))
        json_node_get_value(node, value);
    return G_IS_VALUE(value);
}

void gst_lookout_field_from_json(GstStructure *fields, const char *name, const char *inner_name,
                                 const char *json)
{
    g_autoptr(JsonNode) node = json_from_string(json, NULL);
    GValue value = G_VALUE_INIT;
    if (node && read_value(node, name, inner_name, &value))
        gst_structure_take_value(fields, name, &value);
}
