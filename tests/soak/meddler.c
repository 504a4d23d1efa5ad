/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "meddler.h"

#include "chain.h"

#define CASCADES CASCADE "|tests/fuzz/seeds/cascade/lbp.xml|tests/fuzz/seeds/cascade/old.xml"
#define PAUSE_MICROSECONDS 500

typedef struct {
    GObject *element;
    GParamSpec *spec;
} Property;

struct Meddler {
    GArray *properties;
    GRand *random;
    GThread *thread;
    atomic_bool finishing;
    long changes;
};

/* Strings, and numbers whose extremes together would make one frame take minutes. A bad value is
 * soon followed by a good one, or the pipeline could never start again. The first match counts. */
static const struct {
    const char *pattern, *good, *bad;
} choices[] = {
    {"hogdetect:model", HOG_MODEL "|tests/fuzz/seeds/hog/odd.xml", CASCADE},
    {"nndetect:model", NETWORK "|" OTHER_NETWORK, CASCADE},
    {"nndetect:labels", "", NULL},
    {"nndetect:interval", "7|11", NULL},
    {"stilldrop:interval", "0|0.1", NULL},
    {"*:names", "", "missing.txt"},
    {"*:decoder", "auto", NULL},
    {"*:engine", "auto|native", NULL},
    {"*:tiles", "1x1|2x1", "many"},
    {"*:columns", "", "x"},
    {"*:match", "auto|frame", NULL},
    {"*:except-tracks", "|3,7", "three"},
    {"*:look-ahead", "0|0.1|0.3", NULL},
    {"*:state-file", "", NULL},
    {"*:period", "0|1|60", NULL},
    {"boxcrop:mode", "follow", NULL},
    {"*:host", "127.0.0.1", NULL},
    {"*:username", "ann|bob", NULL},
    {"*:password", "", NULL},
    {"*:ca-file", "", NULL},
    {"*:topic", "lookout|a/b", NULL},
    {"boxmqttsink:source-id", "front|back", NULL},
    {"*:rescore-model", "", HOG_MODEL},
    {"*:model", CASCADES, "missing.xml"},
    {"*:profile", CASCADES, HOG_MODEL},
    {"*-profile", "|||" CASCADES, "missing.xml"},
    {"*:rotations", "||-25,25|90", "left"},
    {"*:location", BOX_FILE "|tests/samples/boxes-v1.csv|tests/samples/boxes-v1.mot", CASCADE},
    {"*:config", "|tests/fuzz/seeds/geometry/config.ini", CASCADE},
    {"*:lines", "|a:0.5,0,0.5,1|a:0,0,1,1;b:0,0.5,1,0.5", "a:1,2"},
    {"*:zones", "|z:0,0,1,0,1,1|y:0,0,0.5,0,0.5,1,0,1;z:0,0,1,0,0,1", "z:0,0"},
    {"*:ignore", "|0,0,0.2,0,0.2,0.2", "0,0"},
    {"*:label", "face|motion|skin|person", NULL},
    {"*:backend", "auto|cpu", "cuda"},
    {"*:scale-factor", "1.5|2|10", NULL},
    {"*:upscale", "1|1|1.5", NULL},
    {"*:win-stride", "4|8|13", NULL},
    {"*:padding", "0|3|16", NULL},
    {"*:min-neighbors", "1|3|10", NULL},
    {"*:grouping", "nms|opencv", NULL},
};

static void set_one_of(Meddler *meddler, Property property, const char *values)
{
    g_auto(GStrv) list = g_strsplit(values, "|", -1);
    const guint n = g_strv_length(list);
    gst_util_set_object_arg(property.element, property.spec->name,
                            n ? list[g_rand_int_range(meddler->random, 0, n)] : "");
}

static gboolean set_from_table(Meddler *meddler, Property property)
{
    g_autofree char *name =
        g_strconcat(GST_OBJECT_NAME(gst_element_get_factory(GST_ELEMENT(property.element))), ":",
                    property.spec->name, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        if (!g_pattern_match_simple(choices[i].pattern, name))
            continue;
        if (choices[i].bad && g_rand_boolean(meddler->random)) {
            set_one_of(meddler, property, choices[i].bad);
            g_usleep(4 * PAUSE_MICROSECONDS);
        }
        set_one_of(meddler, property, choices[i].good);
        return TRUE;
    }
    return FALSE;
}

/* What is out of the property's range becomes its least or greatest value. */
static void set_number(Meddler *meddler, Property property)
{
    static const double numbers[] = {G_MININT, 0, 0.3, 1, 2, 20, G_MAXINT};
    g_auto(GValue) number = G_VALUE_INIT, value = G_VALUE_INIT;
    const guint pick = g_rand_int_range(meddler->random, 0, 2 * G_N_ELEMENTS(numbers));
    g_param_value_set_default(property.spec, g_value_init(&value, property.spec->value_type));
    if (pick < G_N_ELEMENTS(numbers)) {
        const double least = G_VALUE_HOLDS_UINT(&value) ? 0 : G_MININT;
        g_value_set_double(g_value_init(&number, G_TYPE_DOUBLE), MAX(numbers[pick], least));
        g_assert_true(g_value_transform(&number, &value));
        g_param_value_validate(property.spec, &value);
    }
    g_object_set_property(property.element, property.spec->name, &value);
}

static void set_by_type(Meddler *meddler, Property property)
{
    GParamSpec *spec = property.spec;
    const guint32 bits = g_rand_int(meddler->random);
    if (G_IS_PARAM_SPEC_STRING(spec)) {
        set_one_of(meddler, property, "||motion|skin|face,person");
    } else if (G_IS_PARAM_SPEC_BOOLEAN(spec)) {
        set_one_of(meddler, property, "true|false");
    } else if (G_IS_PARAM_SPEC_ENUM(spec)) {
        const GEnumClass *values = G_PARAM_SPEC_ENUM(spec)->enum_class;
        set_one_of(meddler, property, values->values[bits % values->n_values].value_nick);
    } else if (G_IS_PARAM_SPEC_FLAGS(spec)) {
        g_object_set(property.element, spec->name,
                     bits & G_PARAM_SPEC_FLAGS(spec)->flags_class->mask, NULL);
    } else {
        set_number(meddler, property);
    }
}

static void touch(Meddler *meddler, Property property)
{
    if (property.spec->flags & G_PARAM_WRITABLE) {
        if (!set_from_table(meddler, property))
            set_by_type(meddler, property);
        meddler->changes++;
    }
    g_auto(GValue) value = G_VALUE_INIT;
    g_object_get_property(property.element, property.spec->name, &value);
    if (g_signal_lookup("reset", G_OBJECT_TYPE(property.element)))
        g_signal_emit_by_name(property.element, "reset");
}

static gpointer meddle(gpointer data)
{
    Meddler *meddler = data;
    Property *properties = (Property *)meddler->properties->data;
    const int n = (int)meddler->properties->len;
    do {
        for (int i = 0; i < n; i++) {
            const int other = g_rand_int_range(meddler->random, i, n);
            const Property property = properties[other];
            properties[other] = properties[i];
            properties[i] = property;
            touch(meddler, property);
            g_usleep(PAUSE_MICROSECONDS);
        }
    } while (!meddler->finishing);
    return NULL;
}

/* The port stays that of the test's own broker. A sink's own settings would only stall it. */
static gboolean is_left_alone(const GParamSpec *spec)
{
    return spec->owner_type == GST_TYPE_OBJECT || g_str_equal(spec->name, "port") ||
           g_str_equal(g_type_name(spec->owner_type), "GstBaseSink");
}

static void add_properties(GArray *properties, GObject *element)
{
    guint n;
    g_autofree GParamSpec **specs = g_object_class_list_properties(G_OBJECT_GET_CLASS(element), &n);
    for (guint i = 0; i < n; i++)
        if (!is_left_alone(specs[i]))
            g_array_append_vals(properties, &(Property){element, specs[i]}, 1);
}

Meddler *meddler_start(const GPtrArray *elements, guint32 seed)
{
    Meddler *meddler = g_new0(Meddler, 1);
    meddler->properties = g_array_new(FALSE, FALSE, sizeof(Property));
    meddler->random = g_rand_new_with_seed(seed);
    for (guint i = 0; i < elements->len; i++)
        add_properties(meddler->properties, elements->pdata[i]);
    meddler->thread = g_thread_new("meddler", meddle, meddler);
    return meddler;
}

long meddler_finish(Meddler *meddler, guint *n_properties)
{
    meddler->finishing = TRUE;
    g_thread_join(meddler->thread);
    const long changes = meddler->changes;
    *n_properties = meddler->properties->len;
    g_array_unref(meddler->properties);
    g_rand_free(meddler->random);
    g_free(meddler);
    return changes;
}
