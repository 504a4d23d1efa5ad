/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/search.h"

#include "redact/detectors.h"
#include "redact/run.h"
#include "results/suppress.h"

/* Boxes of two searches with this IoU are one face. */
#define SAME_OVERLAP 0.4
/* An unsure box that lies inside a sure one is a part of that face, such as an ear. */
#define SURE 0.7
#define UNSURE 0.4
#define PART_OVERLAP 0.85

#define TRACKER                                                                                    \
    "boxtrack name=tracker min-hits=1 max-lost=" G_STRINGIFY(TRACKS_MAX_LOST) " ! fakesink "       \
                                                                              "name=end"

typedef struct {
    Input *input;
    Tracks *tracks;
    Cuts cuts;
    GArray *boxes;
} Search;

static LkBox read_box(const GstStructure *fields)
{
    guint x = 0, y = 0, width = 0, height = 0;
    LkBox box = {.confidence = 1,
                 .label = g_quark_from_string(gst_structure_get_string(fields, "label"))};
    gst_structure_get(fields, "id", G_TYPE_UINT, &box.id, "x", G_TYPE_UINT, &x, "y", G_TYPE_UINT,
                      &y, "width", G_TYPE_UINT, &width, "height", G_TYPE_UINT, &height, NULL);
    box.rect = (LkRect){(int)x, (int)y, (int)width, (int)height};
    gst_structure_get_uint(fields, "track", &box.track);
    gst_structure_get_double(fields, "confidence", &box.confidence);
    return box;
}

/* Makes @boxes those that were seen in @frame. Returns whether it was searched, and kept them. */
static bool read_results(GstBuffer *frame, GArray *boxes)
{
    GstCustomMeta *meta = gst_buffer_get_custom_meta(frame, "LookoutMeta");
    const GstStructure *results = meta ? gst_custom_meta_get_structure(meta) : NULL;
    g_array_set_size(boxes, 0);
    if (!results)
        return false;
    const GValue *list = gst_structure_get_value(results, "boxes");
    for (guint i = 0; list && i < gst_value_array_get_size(list); i++) {
        const GstStructure *fields = gst_value_get_structure(gst_value_array_get_value(list, i));
        const LkBox box = read_box(fields);
        gboolean predicted = FALSE;
        gst_structure_get_boolean(fields, "predicted", &predicted);
        if (!predicted)
            g_array_append_val(boxes, box);
    }
    const GValue *analysed = gst_structure_get_value(results, "analysed");
    const GValue *lost = gst_structure_get_value(results, "lost");
    return analysed && gst_value_array_get_size(analysed) &&
           !(lost && gst_value_array_get_size(lost));
}

static gboolean remove_unless_listed(GstBuffer *frame, GstMeta **meta, void *ids)
{
    if ((*meta)->info->api == GST_VIDEO_REGION_OF_INTEREST_META_API_TYPE &&
        !g_hash_table_contains(ids, GINT_TO_POINTER(((GstVideoRegionOfInterestMeta *)*meta)->id)))
        *meta = NULL;
    return TRUE;
}

/* @boxes are in order of falling confidence. */
static bool is_part(const GArray *boxes, const LkBox *box)
{
    for (guint i = 0; box->confidence < UNSURE && lk_box_at(boxes, i)->confidence >= SURE; i++) {
        const LkBox *whole = lk_box_at(boxes, i);
        const int64_t shared = lk_rect_area(lk_rect_intersect(whole->rect, box->rect));
        if (whole->label == box->label &&
            (double)shared >= PART_OVERLAP * (double)lk_rect_area(box->rect))
            return true;
    }
    return false;
}

/* A face must be one track, however many boxes it has, or it could not be kept visible. */
static GstPadProbeReturn merge_searches(GstPad *pad, GstPadProbeInfo *info, void *data)
{
    Search *search = data;
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    read_results(info->data, search->boxes);
    lk_suppress_boxes(search->boxes, SAME_OVERLAP, G_MAXUINT);
    for (guint i = 0; i < search->boxes->len; i++)
        if (!is_part(search->boxes, lk_box_at(search->boxes, i)))
            g_hash_table_add(ids, GUINT_TO_POINTER(lk_box_at(search->boxes, i)->id));
    info->data = gst_buffer_make_writable(info->data);
    gst_buffer_foreach_meta(info->data, remove_unless_listed, ids);
    return GST_PAD_PROBE_OK;
}

static GstPadProbeReturn record_frame(GstPad *pad, GstPadProbeInfo *info, void *data)
{
    Search *search = data;
    GstBuffer *buffer = info->data;
    GstVideoFrame frame;
    if (!search->input->photo &&
        gst_video_frame_map(&frame, &search->input->info, buffer, GST_MAP_READ)) {
        cuts_update(&search->cuts, &frame);
        gst_video_frame_unmap(&frame);
    }
    FrameRecord record = {GST_BUFFER_PTS(buffer), FRAME_SOUND};
    if (!read_results(buffer, search->boxes))
        record.state = FRAME_UNSEARCHED;
    else if (GST_BUFFER_FLAG_IS_SET(buffer, GST_BUFFER_FLAG_CORRUPTED))
        record.state = FRAME_DAMAGED;
    lk_boxes_sort(search->boxes);

    GError *error = NULL;
    if (!tracks_add_frame(search->tracks, record, search->boxes, &search->cuts, &error))
        run_fail(pad, error);
    return GST_PAD_PROBE_OK;
}

/* At the first frame, or else at the end, which has to get through too. */
static GstPadProbeReturn add_detectors(GstPad *pad, GstPadProbeInfo *info, void *input)
{
    if (GST_IS_EVENT(info->data) && GST_EVENT_TYPE(info->data) != GST_EVENT_EOS)
        return GST_PAD_PROBE_OK;
    GstElement *start = GST_PAD_PARENT(pad);
    g_autoptr(GstElement) tracker =
        gst_bin_get_by_name(GST_BIN(GST_ELEMENT_PARENT(start)), "tracker");
    GError *error = NULL;
    if (GST_IS_EVENT(info->data))
        gst_element_link(start, tracker);
    else if (!detectors_insert(input, start, tracker, &error))
        run_fail(pad, error);
    return GST_PAD_PROBE_REMOVE;
}

Tracks *search_file(Input *input, const char *output, GError **error)
{
    g_autoptr(Tracks) tracks = tracks_new(detectors_threshold(input), output, error);
    g_autoptr(GstElement) pipeline =
        tracks ? input_new_pipeline(input, "identity name=start " TRACKER, error) : NULL;
    if (!pipeline)
        return NULL;

    g_autoptr(GArray) boxes = lk_boxes_new();
    Search search = {.input = input, .tracks = tracks, .boxes = boxes};
    run_add_probe(pipeline, "start", "sink",
                  GST_PAD_PROBE_TYPE_BUFFER | GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM, add_detectors,
                  input);
    run_add_probe(pipeline, "tracker", "sink", GST_PAD_PROBE_TYPE_BUFFER, merge_searches, &search);
    run_add_probe(pipeline, "end", "sink", GST_PAD_PROBE_TYPE_BUFFER, record_frame, &search);
    if (!input_play(input, pipeline, "searching", 0, SEARCH_SHARE, error) ||
        !tracks_finish(tracks, (double)input->start / GST_SECOND, error))
        return NULL;
    return g_steal_pointer(&tracks);
}
