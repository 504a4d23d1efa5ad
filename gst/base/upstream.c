/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/upstream.h"

#include "base/element.h"
#include "meta/store.h"
#include "meta/transform.h"

/* Links that one search follows, since a pipeline may have loops. */
#define MAX_LINKS 256

/* Called for each element and the @input by which frames reach it. FALSE ends the search there. */
typedef gboolean (*VisitFunc)(GstElement *element, GstPad *input, gpointer data);

typedef struct {
    VisitFunc visit;
    gpointer data;
    int links_left;
} Search;

static void search_from(Search *search, GstPad *sink)
{
    g_autoptr(GstPad) source = gst_pad_get_peer(sink);
    if (!source || search->links_left-- <= 0)
        return;
    g_autoptr(GstElement) element = gst_pad_get_parent_element(source);
    g_autoptr(GstIterator) links = gst_pad_iterate_internal_links(source);
    g_auto(GValue) link = G_VALUE_INIT;
    while (links) {
        const GstIteratorResult result = gst_iterator_next(links, &link);
        if (result == GST_ITERATOR_RESYNC) {
            gst_iterator_resync(links);
            continue;
        }
        if (result != GST_ITERATOR_OK)
            break;
        GstPad *input = g_value_get_object(&link);
        if (!element || search->visit(element, input, search->data))
            search_from(search, input);
    }
}

static void search_upstream(GstPad *sink, VisitFunc visit, gpointer data)
{
    search_from(&(Search){visit, data, MAX_LINKS}, sink);
}

/* By name, since these types belong to plugins that need not be loaded. */
static gboolean is_a(GstElement *element, const char *type_name)
{
    const GType type = g_type_from_name(type_name);
    return type && G_TYPE_CHECK_INSTANCE_TYPE(element, type);
}

static gboolean has_property(GstElement *element, const char *name, GType type)
{
    const GParamSpec *spec = g_object_class_find_property(G_OBJECT_GET_CLASS(element), name);
    return spec && spec->value_type == type && spec->flags & G_PARAM_READABLE;
}

/* The work of a bin is done by an element inside it. */
static gboolean can_turn(GstElement *element)
{
    return has_property(element, "video-direction", GST_TYPE_VIDEO_ORIENTATION_METHOD) &&
           !GST_IS_BIN(element);
}

static gboolean is_tagged_as_turned(GstPad *input)
{
    for (guint i = 0;; i++) {
        g_autoptr(GstEvent) event = gst_pad_get_sticky_event(input, GST_EVENT_TAG, i);
        if (!event)
            return FALSE;
        GstTagList *tags;
        GstVideoOrientationMethod method;
        gst_event_parse_tag(event, &tags);
        if (gst_video_orientation_from_tag(tags, &method) &&
            method != GST_VIDEO_ORIENTATION_IDENTITY)
            return TRUE;
    }
}

static GstVideoOrientationMethod direction_of(GstElement *element)
{
    GstVideoOrientationMethod method;
    g_object_get(element, "video-direction", &method, NULL);
    return method;
}

static gboolean turns(GstElement *element, GstPad *input)
{
    const GstVideoOrientationMethod method = direction_of(element);
    return method == GST_VIDEO_ORIENTATION_AUTO ? is_tagged_as_turned(input)
                                                : method != GST_VIDEO_ORIENTATION_IDENTITY;
}

static gboolean can_crop(GstElement *element)
{
    return is_a(element, "GstVideoCrop") || is_a(element, "GstVideoBox");
}

static gboolean get_info(GstPad *pad, GstVideoInfo *info)
{
    g_autoptr(GstCaps) caps = pad ? gst_pad_get_current_caps(pad) : NULL;
    return caps && gst_structure_has_name(gst_caps_get_structure(caps, 0), "video/x-raw") &&
           gst_video_info_from_caps(info, caps);
}

static gboolean crops(GstElement *element)
{
    int left, right, top, bottom;
    g_object_get(element, "left", &left, "right", &right, "top", &top, "bottom", &bottom, NULL);
    return left || right || top || bottom;
}

static gboolean always_moves(GstElement *element)
{
    return is_a(element, "GstGeometricTransform") || is_a(element, "GstGLTransformation") ||
           is_a(element, "GstVideoAggregator") || is_a(element, "GstVideoMixer2");
}

static gboolean moves_picture(GstElement *element, GstPad *input)
{
    return (can_turn(element) && turns(element, input)) || (can_crop(element) && crops(element)) ||
           always_moves(element);
}

static gboolean can_add_borders(GstElement *element)
{
    return has_property(element, "add-borders", G_TYPE_BOOLEAN);
}

static gboolean adds_borders(GstElement *element, GstPad *input)
{
    g_autoptr(GstPad) output = gst_element_get_static_pad(element, "src");
    gboolean wanted;
    GstVideoInfo in, out;
    g_object_get(element, "add-borders", &wanted, NULL);
    return wanted && get_info(input, &in) && get_info(output, &out) &&
           !lk_aspects_match(gst_lookout_display_aspect(&in), gst_lookout_display_aspect(&out));
}

static gboolean can_deinterlace(GstElement *element)
{
    const char *klass = gst_element_get_metadata(element, GST_ELEMENT_METADATA_KLASS);
    return klass && strstr(klass, "Deinterlace") && !GST_IS_BIN(element);
}

static gboolean deinterlaces(GstElement *element, GstPad *input)
{
    GstVideoInfo info;
    enum {
        BY_CAPS,
        ALWAYS,
        NEVER
    } mode = BY_CAPS; /* as deinterlace numbers them */
    if (is_a(element, "GstDeinterlace"))
        g_object_get(element, "mode", &mode, NULL);
    return mode == ALWAYS ||
           (mode != NEVER && get_info(input, &info) && GST_VIDEO_INFO_IS_INTERLACED(&info));
}

static const char *blame(GstElement *element, const char *deed)
{
    g_autofree char *name = gst_element_get_name(element);
    g_autofree char *why = g_strdup_printf(
        "'%s' %s after they were found; put it before the detector or after boxredact", name, deed);
    return g_intern_string(why);
}

typedef struct {
    gconstpointer writer;
    const char *why;
} MoverSearch;

static gboolean visit_for_mover(GstElement *element, GstPad *input, gpointer data)
{
    MoverSearch *search = data;
    if (search->why || element == search->writer || gst_lookout_element_writes_results(element))
        return FALSE;
    if (moves_picture(element, input))
        search->why = blame(element, "moves the picture");
    return TRUE;
}

const char *gst_lookout_upstream_find_mover(GstPad *sink, gconstpointer writer)
{
    MoverSearch search = {writer, NULL};
    search_upstream(sink, visit_for_mover, &search);
    return search.why;
}

static gboolean visit_for_turns(GstElement *element, GstPad *input, gpointer methods)
{
    if (can_turn(element) && is_tagged_as_turned(input))
        g_array_append_vals(methods, &(GstVideoOrientationMethod){direction_of(element)}, 1);
    return TRUE;
}

LkOrientation gst_lookout_upstream_orientation(GstPad *sink, LkOrientation tagged)
{
    if (tagged == LK_ORIENTATION_UPRIGHT)
        return tagged;
    g_autoptr(GArray) methods = g_array_new(FALSE, FALSE, sizeof(GstVideoOrientationMethod));
    search_upstream(sink, visit_for_turns, methods);
    LkOrientation left = tagged;
    for (guint i = methods->len; i-- > 0;) {
        const GstVideoOrientationMethod method =
            g_array_index(methods, GstVideoOrientationMethod, i);
        left = lk_orientation_after_turn(left, method == GST_VIDEO_ORIENTATION_AUTO
                                                   ? tagged
                                                   : gst_lookout_orientation_from_method(method));
    }
    return left;
}

/* A probe on one input. The pad and the watch each hold a reference. */
typedef struct {
    GWeakRef pad;
    gulong id;
    GMutex lock;
    GArray *labels;   /* of the boxes that have entered */
    gboolean foreign; /* some came without stored results */
} Probe;

struct GstLookoutWatch {
    GPtrArray *probes;
    LkFrameResults *results; /* during an update */
};

static void clear_probe(gpointer data)
{
    Probe *probe = data;
    g_weak_ref_clear(&probe->pad);
    g_mutex_clear(&probe->lock);
    g_array_unref(probe->labels);
}

static void unref_probe(gpointer probe)
{
    g_atomic_rc_box_release_full(probe, clear_probe);
}

static void remove_probe(gpointer data)
{
    Probe *probe = data;
    g_autoptr(GstPad) pad = g_weak_ref_get(&probe->pad);
    if (pad)
        gst_pad_remove_probe(pad, probe->id);
    unref_probe(probe);
}

static GstPadProbeReturn note_boxes(GstPad *pad, GstPadProbeInfo *info, gpointer data)
{
    Probe *probe = data;
    GstBuffer *buffer = GST_PAD_PROBE_INFO_BUFFER(info);
    g_mutex_lock(&probe->lock);
    if (gst_lookout_views_list_labels(buffer, probe->labels))
        probe->foreign |= !gst_lookout_store_get(buffer);
    g_mutex_unlock(&probe->lock);
    return GST_PAD_PROBE_OK;
}

static Probe *find_or_add_probe(GstLookoutWatch *watch, GstPad *input)
{
    for (guint i = watch->probes->len; i-- > 0;) {
        Probe *probe = watch->probes->pdata[i];
        g_autoptr(GstPad) pad = g_weak_ref_get(&probe->pad);
        if (pad == input)
            return probe;
        if (!pad)
            g_ptr_array_remove_index_fast(watch->probes, i);
    }
    Probe *probe = g_atomic_rc_box_new0(Probe);
    g_weak_ref_init(&probe->pad, input);
    g_mutex_init(&probe->lock);
    probe->labels = lk_labels_new();
    probe->id = gst_pad_add_probe(input, GST_PAD_PROBE_TYPE_BUFFER, note_boxes,
                                  g_atomic_rc_box_acquire(probe), unref_probe);
    g_ptr_array_add(watch->probes, probe);
    return probe;
}

/* Stored results show for themselves that a scaler has added borders. */
static const char *find_deed(GstElement *element, GstPad *input, gboolean foreign)
{
    if (moves_picture(element, input))
        return "moves the picture";
    if (foreign && can_add_borders(element) && adds_borders(element, input))
        return "adds borders";
    return can_deinterlace(element) && deinterlaces(element, input) ? "makes new frames" : NULL;
}

static gboolean visit_for_watch(GstElement *element, GstPad *input, gpointer data)
{
    GstLookoutWatch *watch = data;
    if (!can_turn(element) && !can_crop(element) && !always_moves(element) &&
        !can_add_borders(element) && !can_deinterlace(element))
        return TRUE;
    Probe *probe = find_or_add_probe(watch, input);
    g_mutex_lock(&probe->lock);
    g_autoptr(GArray) labels = probe->labels->len ? g_array_copy(probe->labels) : NULL;
    const gboolean foreign = probe->foreign;
    g_mutex_unlock(&probe->lock);

    const char *deed = labels && watch->results ? find_deed(element, input, foreign) : NULL;
    for (guint i = 0; deed && i < labels->len; i++)
        if (lk_results_search_state(watch->results, lk_label_at(labels, i)) != LK_SEARCHED)
            lk_results_mark_doubtful(watch->results, lk_label_at(labels, i), blame(element, deed));
    return TRUE;
}

GstLookoutWatch *gst_lookout_watch_new(void)
{
    GstLookoutWatch *watch = g_new0(GstLookoutWatch, 1);
    watch->probes = g_ptr_array_new_with_free_func(remove_probe);
    return watch;
}

void gst_lookout_watch_free(GstLookoutWatch *watch)
{
    g_ptr_array_unref(watch->probes);
    g_free(watch);
}

void gst_lookout_watch_update(GstLookoutWatch *watch, GstPad *sink, LkFrameResults *results)
{
    watch->results = results;
    search_upstream(sink, visit_for_watch, watch);
}
