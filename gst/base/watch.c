/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "base/watch.h"

#include "base/element.h"
#include "meta/store.h"

/* What has entered one input of an element. The watch and each probe hold a reference. */
typedef struct {
    GWeakRef pads[2]; /* the input, and the output of a filter */
    gulong probes[2];
    GMutex lock;
    GArray *labels;      /* of the boxes that have entered */
    gboolean foreign;    /* some came without stored results */
    gboolean is_holding; /* the latest frame was one of those */
    gboolean drops;      /* the latest such frame came out without any */
} Traffic;

struct GstLookoutWatch {
    GPtrArray *inputs;       /* Traffic */
    LkFrameResults *results; /* during an update */
};

static void clear_traffic(gpointer data)
{
    Traffic *traffic = data;
    g_weak_ref_clear(&traffic->pads[0]);
    g_weak_ref_clear(&traffic->pads[1]);
    g_mutex_clear(&traffic->lock);
    g_array_unref(traffic->labels);
}

static void unref_traffic(gpointer traffic)
{
    g_atomic_rc_box_release_full(traffic, clear_traffic);
}

static void remove_probes(gpointer data)
{
    Traffic *traffic = data;
    for (int i = 0; i < 2; i++) {
        g_autoptr(GstPad) pad = g_weak_ref_get(&traffic->pads[i]);
        if (pad)
            gst_pad_remove_probe(pad, traffic->probes[i]);
    }
    unref_traffic(traffic);
}

static GstPadProbeReturn note_input(GstPad *pad, GstPadProbeInfo *info, gpointer data)
{
    Traffic *traffic = data;
    GstBuffer *buffer = GST_PAD_PROBE_INFO_BUFFER(info);
    g_mutex_lock(&traffic->lock);
    traffic->is_holding =
        gst_lookout_views_list_labels(buffer, traffic->labels) && !gst_lookout_store_get(buffer);
    traffic->foreign |= traffic->is_holding;
    g_mutex_unlock(&traffic->lock);
    return GST_PAD_PROBE_OK;
}

static GstPadProbeReturn note_output(GstPad *pad, GstPadProbeInfo *info, gpointer data)
{
    Traffic *traffic = data;
    g_mutex_lock(&traffic->lock);
    if (traffic->is_holding)
        traffic->drops =
            !gst_lookout_views_list_labels(GST_PAD_PROBE_INFO_BUFFER(info), traffic->labels);
    g_mutex_unlock(&traffic->lock);
    return GST_PAD_PROBE_OK;
}

static void add_probe(Traffic *traffic, int index, GstPad *pad, GstPadProbeCallback note)
{
    g_weak_ref_set(&traffic->pads[index], pad);
    traffic->probes[index] = gst_pad_add_probe(pad, GST_PAD_PROBE_TYPE_BUFFER, note,
                                               g_atomic_rc_box_acquire(traffic), unref_traffic);
}

/* One frame out for each frame in, and it may be a new one. */
static gboolean is_stock_filter(GstElement *element)
{
    return GST_IS_BASE_TRANSFORM(element) &&
           !G_TYPE_CHECK_INSTANCE_TYPE(element, GST_TYPE_LOOKOUT_ELEMENT) &&
           GST_BASE_TRANSFORM_GET_CLASS(element)->transform;
}

static Traffic *find_traffic(GstLookoutWatch *watch, GstElement *element, GstPad *input)
{
    for (guint i = watch->inputs->len; i-- > 0;) {
        Traffic *traffic = watch->inputs->pdata[i];
        g_autoptr(GstPad) pad = g_weak_ref_get(&traffic->pads[0]);
        if (pad == input)
            return traffic;
        if (!pad)
            g_ptr_array_remove_index_fast(watch->inputs, i);
    }
    Traffic *traffic = g_atomic_rc_box_new0(Traffic);
    g_mutex_init(&traffic->lock);
    traffic->labels = lk_labels_new();
    add_probe(traffic, 0, input, note_input);
    if (is_stock_filter(element))
        add_probe(traffic, 1, GST_BASE_TRANSFORM_SRC_PAD(element), note_output);
    g_ptr_array_add(watch->inputs, traffic);
    return traffic;
}

static gboolean visit(GstElement *element, GstPad *input, gpointer data)
{
    GstLookoutWatch *watch = data;
    if (!gst_lookout_upstream_is_suspect(element) && !is_stock_filter(element))
        return TRUE;
    Traffic *traffic = find_traffic(watch, element, input);
    g_mutex_lock(&traffic->lock);
    g_autoptr(GArray) labels = traffic->labels->len ? g_array_copy(traffic->labels) : NULL;
    const gboolean foreign = traffic->foreign, drops = traffic->drops;
    g_mutex_unlock(&traffic->lock);
    if (!labels || !watch->results)
        return TRUE;

    /* Where stored results were dropped on the way, the boxes are as good as foreign. */
    const char *deed =
        gst_lookout_upstream_find_deed(element, input, !foreign && watch->results->inherited);
    if (!deed && drops && !gst_base_transform_is_in_place(GST_BASE_TRANSFORM(element)))
        deed = "drops them";
    for (guint i = 0; deed && i < labels->len; i++)
        if (lk_results_search_state(watch->results, lk_label_at(labels, i)) != LK_SEARCHED)
            lk_results_mark_doubtful(watch->results, lk_label_at(labels, i),
                                     gst_lookout_upstream_blame(element, deed));
    return TRUE;
}

GstLookoutWatch *gst_lookout_watch_new(void)
{
    GstLookoutWatch *watch = g_new0(GstLookoutWatch, 1);
    watch->inputs = g_ptr_array_new_with_free_func(remove_probes);
    return watch;
}

void gst_lookout_watch_free(GstLookoutWatch *watch)
{
    g_ptr_array_unref(watch->inputs);
    g_free(watch);
}

void gst_lookout_watch_update(GstLookoutWatch *watch, GstPad *sink, LkFrameResults *results)
{
    watch->results = results;
    gst_lookout_upstream_search(sink, visit, watch);
}
