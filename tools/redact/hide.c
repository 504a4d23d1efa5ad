/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/hide.h"

#include "core/error.h"
#include "formats/box_writer.h"
#include "redact/photo.h"
#include "redact/regions.h"
#include "redact/review.h"
#include "redact/run.h"
#include "redact/search.h"
#include "redact/writer.h"
#include "results/labels.h"

/* The plan has added the margins, and has done the holding. */
#define REDACTOR "boxredact name=redactor foreign=true margin=0 hold=0"

typedef struct {
    const Input *input;
    const Outputs *outputs;
    Outcome *outcome;
    Plan *plan;
    Review *review;
    GArray *visible; /* the regions, clipped to the picture */
    GArray *labels;  /* GQuark */
} Hiding;

static void clip_regions(Hiding *hiding, const GArray *regions)
{
    const GstVideoInfo *info = &hiding->input->info;
    g_array_set_size(hiding->visible, 0);
    for (unsigned i = 0; i < regions->len; i++) {
        LkBox box = *lk_box_at(regions, i);
        box.rect = lk_rect_clip(box.rect, info->width, info->height);
        box.id = hiding->visible->len + 1;
        if (!lk_rect_is_empty(box.rect))
            g_array_append_val(hiding->visible, box);
    }
}

static bool write_boxes(const Hiding *hiding, const PlannedFrame *frame, GError **error)
{
    const LkBoxRecord record = {
        .frame = frame->number,
        .pts = frame->time,
        .width = hiding->input->info.width,
        .height = hiding->input->info.height,
        .tracked = true,
        .boxes = (const LkBox *)hiding->visible->data,
        .n_boxes = hiding->visible->len,
        .analysed = (const GQuark *)hiding->labels->data,
        .n_analysed = hiding->labels->len,
        .source = hiding->outputs->source,
    };
    g_autoptr(GString) line = g_string_new(NULL);
    lk_boxfile_write(line, LK_BOXFILE_JSONL, &record);
    Draft *draft = hiding->outputs->boxes;
    return fputs(line->str, draft->file) >= 0 || draft_check(draft, error);
}

/* Encoders and muxers would write captions, time codes and the camera's own data from these. */
static gboolean remove_unless_layout(GstBuffer *buffer, GstMeta **meta, void *unused)
{
    const GType api = (*meta)->info->api;
    if (api != GST_VIDEO_META_API_TYPE && api != GST_VIDEO_CROP_META_API_TYPE &&
        api != GST_PARENT_BUFFER_META_API_TYPE &&
        !GST_META_FLAG_IS_SET(*meta, GST_META_FLAG_LOCKED))
        *meta = NULL;
    return TRUE;
}

static void attach_regions(GstBuffer *buffer, const GArray *regions)
{
    g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(LkRect));
    lk_regions_to_rects(regions, rects);
    for (unsigned i = 0; i < rects->len; i++) {
        const LkRect rect = g_array_index(rects, LkRect, i);
        gst_buffer_add_video_region_of_interest_meta(buffer, "hidden", rect.x, rect.y, rect.width,
                                                     rect.height)
            ->id = (int)i + 1;
    }
}

static bool prepare(Hiding *hiding, GstBuffer *buffer, GError **error)
{
    PlannedFrame frame;
    if (!plan_next(hiding->plan, &frame, error))
        return false;
    if (GST_BUFFER_PTS(buffer) != frame.found_at)
        return lk_fail(error, LK_ERROR_IO, "it changed while it was being read");
    GST_BUFFER_PTS(buffer) = frame.time;
    GST_BUFFER_DURATION(buffer) = frame.duration;
    clip_regions(hiding, frame.regions);
    frame.regions = hiding->visible;
    gst_buffer_foreach_meta(buffer, remove_unless_layout, NULL);
    attach_regions(buffer, frame.regions);
    hiding->outcome->n_frames[frame.state]++;
    return (!hiding->outputs->boxes || write_boxes(hiding, &frame, error)) &&
           (!hiding->review || review_add_frame(hiding->review, &frame, buffer, error));
}

static GstPadProbeReturn on_frame(GstPad *pad, GstPadProbeInfo *info, void *data)
{
    GError *error = NULL;
    info->data = gst_buffer_make_writable(info->data);
    if (prepare(data, info->data, &error))
        return GST_PAD_PROBE_OK;
    run_fail(pad, error);
    return GST_PAD_PROBE_DROP;
}

static GstElement *new_pipeline(Input *input, Hiding *hiding, const char *sink, GError **error)
{
    static const char *const styles[] = {"pixelate", "blur", "fill"};
    static const char *const shapes[] = {"rectangle", "ellipse"};
    const LkCoverParams cover = input->settings->cover;
    g_autofree char *description = g_strdup_printf(REDACTOR " style=%s shape=%s ! %s",
                                                   styles[cover.style], shapes[cover.shape], sink);
    GstElement *pipeline = input_new_pipeline(input, description, error);
    if (pipeline)
        run_add_probe(pipeline, "redactor", "sink", GST_PAD_PROBE_TYPE_BUFFER, on_frame, hiding);
    return pipeline;
}

static GstPadProbeReturn keep_sample(GstPad *pad, GstPadProbeInfo *info, void *sample)
{
    g_autoptr(GstCaps) caps = gst_pad_get_current_caps(pad);
    *(GstSample **)sample = gst_sample_new(info->data, caps, NULL, NULL);
    return GST_PAD_PROBE_OK;
}

static bool hide_in_photo(Input *input, Hiding *hiding, GError **error)
{
    g_autoptr(GstElement) pipeline = new_pipeline(input, hiding, "fakesink name=end", error);
    if (!pipeline)
        return false;
    g_autoptr(GstSample) sample = NULL;
    run_add_probe(pipeline, "end", "sink", GST_PAD_PROBE_TYPE_BUFFER, keep_sample, &sample);
    return input_play(input, pipeline, "hiding", SEARCH_SHARE, 1, error) &&
           photo_save(sample, input->photo, hiding->outputs->picture, error);
}

static bool hide_in_video(Input *input, Hiding *hiding, GError **error)
{
    g_autoptr(Writer) writer =
        writer_new(input, hiding->outputs->picture, hiding->outcome->notes, error);
    g_autoptr(GstElement) pipeline =
        writer ? new_pipeline(input, hiding, writer_describe(writer), error) : NULL;
    if (!pipeline)
        return false;
    writer_connect(writer, pipeline);
    return input_play(input, pipeline, "hiding", SEARCH_SHARE, 1, error) &&
           writer_finish(writer, error);
}

bool hide_file(Input *input, Tracks *tracks, const Outputs *outputs, Outcome *outcome,
               GError **error)
{
    g_autoptr(Plan) plan = plan_new(input, tracks);
    g_autoptr(Review) review = outputs->review ? review_new(input, tracks, outputs->review) : NULL;
    g_autoptr(GArray) visible = lk_boxes_new(), labels = lk_labels_new();
    lk_labels_parse(labels, input->settings->labels);
    Hiding hiding = {input, outputs, outcome, plan, review, visible, labels};
    return (input->photo ? hide_in_photo : hide_in_video)(input, &hiding, error) &&
           (!review || review_finish(review, error));
}
