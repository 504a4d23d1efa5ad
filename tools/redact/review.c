/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/review.h"

#include <math.h>
#include <string.h>

#include "core/embed.h"
#include "core/error.h"
#include "formats/json_writer.h"
#include "redact/regions.h"
#include "redact/review_page.h"

/* Whole frames are shown this many seconds apart, or further where they would be too many. */
#define PREVIEW_PERIOD 0.25
#define MAX_PREVIEWS 400
#define PREVIEW_SIDE 720
#define PHOTO_SIDE 2048
#define THUMBNAIL_SIDE 96
#define THUMBNAIL_MARGIN 0.3
#define QUALITY "70"
#define MAX_LOOSE_ENDS 100
/* The page's records go in place of this. */
#define MARK "<!-- records -->"

/* review.html, whose path the build gives. */
LK_EMBED(page, REVIEW_PAGE);

typedef enum {
    SHOT_TRACK,
    SHOT_WEAK,
    SHOT_BEGINS,
    SHOT_ENDS,
} ShotKind;

/* A picture to take of the first frame from this time on. */
typedef struct {
    double time;
    ShotKind kind;
    const Track *track;
} Shot;

struct Review {
    const Input *input;
    const Tracks *tracks;
    Draft *draft;
    GArray *shots; /* by time */
    unsigned n_taken;
    double period, next_preview;
    GString *text; /* of the record that is being written */
    LkJsonWriter *json;
};

static double length_of(const Input *input)
{
    return (double)(input->end - input->start) / GST_SECOND;
}

static unsigned number_of(const Review *review, const Track *track)
{
    return (unsigned)(track - (const Track *)review->tracks->found->data) + 1;
}

static LkJsonWriter *begin_record(Review *review, const char *type)
{
    g_clear_pointer(&review->json, lk_json_writer_free);
    review->json = lk_json_writer_new(g_string_truncate(review->text, 0));
    lk_json_begin_object(review->json, NULL);
    lk_json_add_string(review->json, "type", type);
    return review->json;
}

/* Without a '<', no name or label can end the element. */
static void end_record(Review *review)
{
    lk_json_end_object(review->json);
    g_string_replace(review->text, "<", "\\u003c", 0);
    fprintf(review->draft->file, "<script type=\"application/json\">%s</script>\n",
            review->text->str);
}

static void add_rect(LkJsonWriter *json, LkRect rect)
{
    lk_json_add_int(json, "x", rect.x);
    lk_json_add_int(json, "y", rect.y);
    lk_json_add_int(json, "width", rect.width);
    lk_json_add_int(json, "height", rect.height);
}

static void write_file_record(Review *review)
{
    const Input *input = review->input;
    const GArray *added = input->settings->edits.added;
    g_autofree char *name = g_filename_display_basename(input->path);
    LkJsonWriter *json = begin_record(review, "file");
    lk_json_add_int(json, "version", EDITS_VERSION);
    lk_json_add_string(json, "name", name);
    lk_json_add_int(json, "width", input->info.width);
    lk_json_add_int(json, "height", input->info.height);
    lk_json_add_decimal(json, "aspect", (double)input->info.par_n / input->info.par_d, 4);
    lk_json_add_decimal(json, "seconds", input->photo ? 0 : length_of(input), 3);
    lk_json_begin_array(json, "add");
    for (unsigned i = 0; i < added->len; i++) {
        const AddedBox *box = &g_array_index(added, AddedBox, i);
        lk_json_begin_object(json, NULL);
        lk_json_add_decimal(json, "from", box->from, 6);
        lk_json_add_decimal(json, "to", box->to, 6);
        add_rect(json, box->rect);
        lk_json_end_object(json);
    }
    lk_json_end_array(json);
    end_record(review);
}

static bool is_mid_picture(const GstVideoInfo *info, LkRect rect)
{
    return lk_rect_contains((LkRect){0, 0, info->width, info->height}, lk_rect_grow(rect, 0.5));
}

/* Just outside the time for which the track is covered, where a missed face would be bare. */
static void add_loose_ends(const Review *review, const Track *track, GArray *shots)
{
    const Input *input = review->input;
    const double step = length_of(input) / input->n_frames;
    const Shot begins = {track->first.time - PLAN_HOLD - 1.5 * step, SHOT_BEGINS, track};
    const Shot ends = {track->last.time + PLAN_HOLD + 0.5 * step, SHOT_ENDS, track};
    if (begins.time + step > review->tracks->origin &&
        is_mid_picture(&input->info, track->first.rect))
        g_array_append_val(shots, begins);
    if (ends.time + step < (double)input->end / GST_SECOND &&
        is_mid_picture(&input->info, track->last.rect))
        g_array_append_val(shots, ends);
}

static int compare_sureness(const void *a, const void *b)
{
    const double first = ((const Shot *)a)->track->confidence;
    const double second = ((const Shot *)b)->track->confidence;
    return (first < second) - (first > second);
}

static int compare_times(const void *a, const void *b)
{
    const Shot *first = a, *second = b;
    return (first->time > second->time) - (first->time < second->time);
}

static GArray *plan_shots(const Review *review)
{
    const GArray *found = review->tracks->found, *weak = review->tracks->weak;
    GArray *shots = g_array_new(FALSE, FALSE, sizeof(Shot));
    for (unsigned i = 0; !review->input->photo && i < found->len; i++)
        if (track_is_firm(&g_array_index(found, Track, i)))
            add_loose_ends(review, &g_array_index(found, Track, i), shots);
    g_array_sort(shots, compare_sureness);
    g_array_set_size(shots, MIN(shots->len, MAX_LOOSE_ENDS));
    for (unsigned i = 0; i < found->len + weak->len; i++) {
        const bool is_weak = i >= found->len;
        const Track *track =
            is_weak ? &g_array_index(weak, Track, i - found->len) : &g_array_index(found, Track, i);
        g_array_append_vals(shots,
                            &(Shot){track->best.time, is_weak ? SHOT_WEAK : SHOT_TRACK, track}, 1);
    }
    g_array_sort(shots, compare_times);
    return shots;
}

Review *review_new(const Input *input, const Tracks *tracks, Draft *draft)
{
    Review *review = g_new(Review, 1);
    *review = (Review){.input = input,
                       .tracks = tracks,
                       .draft = draft,
                       .period = MAX(PREVIEW_PERIOD, length_of(input) / MAX_PREVIEWS),
                       .text = g_string_new(NULL)};
    review->shots = plan_shots(review);
    fprintf(draft->file, "%.*s", (int)(strstr(page_start, MARK) - page_start), page_start);
    write_file_record(review);
    return review;
}

void review_free(Review *review)
{
    g_array_unref(review->shots);
    g_clear_pointer(&review->json, lk_json_writer_free);
    g_string_free(review->text, TRUE);
    g_free(review);
}

/* The part @rect of @frame as RGB, with a longer side of @side. */
static GdkPixbuf *render(const GstVideoFrame *frame, LkRect rect, int side)
{
    const double width = (double)rect.width * frame->info.par_n / frame->info.par_d;
    const double scale = side / MAX(width, rect.height);
    GstVideoFrame out = {0};
    gst_video_info_set_interlaced_format(&out.info, GST_VIDEO_FORMAT_RGB,
                                         frame->info.interlace_mode, MAX(lround(width * scale), 1),
                                         MAX(lround(rect.height * scale), 1));
    out.info.fps_n = frame->info.fps_n;
    out.info.fps_d = frame->info.fps_d;
    GdkPixbuf *picture =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, out.info.width, out.info.height);
    out.data[0] = gdk_pixbuf_get_pixels(picture);
    out.info.stride[0] = gdk_pixbuf_get_rowstride(picture);
    GstVideoConverter *converter = gst_video_converter_new(
        &frame->info, &out.info,
        gst_structure_new("crop", GST_VIDEO_CONVERTER_OPT_SRC_X, G_TYPE_INT, rect.x,
                          GST_VIDEO_CONVERTER_OPT_SRC_Y, G_TYPE_INT, rect.y,
                          GST_VIDEO_CONVERTER_OPT_SRC_WIDTH, G_TYPE_INT, rect.width,
                          GST_VIDEO_CONVERTER_OPT_SRC_HEIGHT, G_TYPE_INT, rect.height, NULL));
    gst_video_converter_frame(converter, frame, &out);
    gst_video_converter_free(converter);
    return picture;
}

static bool add_picture(Review *review, const GstVideoFrame *frame, LkRect rect, int side,
                        GError **error)
{
    GdkPixbuf *picture =
        render(frame, lk_rect_clip(rect, frame->info.width, frame->info.height), side);
    g_autofree char *jpeg = NULL;
    gsize size = 0;
    const bool saved =
        gdk_pixbuf_save_to_buffer(picture, &jpeg, &size, "jpeg", error, "quality", QUALITY, NULL);
    g_object_unref(picture);
    g_autofree char *text = g_base64_encode((const guchar *)jpeg, size);
    lk_json_add_string(review->json, "jpeg", text);
    return saved;
}

static void add_boxes(LkJsonWriter *json, const GArray *boxes)
{
    for (unsigned i = 0; i < boxes->len; i++) {
        lk_json_begin_object(json, NULL);
        lk_json_add_int(json, "track", lk_box_at(boxes, i)->track);
        add_rect(json, lk_box_at(boxes, i)->rect);
        lk_json_end_object(json);
    }
}

static bool write_preview(Review *review, const PlannedFrame *planned, const GstVideoFrame *frame,
                          GError **error)
{
    const LkRect whole = {0, 0, frame->info.width, frame->info.height};
    const int side =
        MIN(review->input->photo ? PHOTO_SIDE : PREVIEW_SIDE, MAX(whole.width, whole.height));
    LkJsonWriter *json = begin_record(review, "frame");
    lk_json_add_decimal(json, "time", (double)planned->time / GST_SECOND, 3);
    lk_json_add_bool(json, "whole", planned->state != FRAME_SOUND);
    lk_json_begin_array(json, "boxes");
    add_boxes(json, planned->regions);
    add_boxes(json, planned->kept);
    lk_json_end_array(json);
    const bool done = add_picture(review, frame, whole, side, error);
    end_record(review);
    return done;
}

static bool write_shot(Review *review, const Shot *shot, double time, const GstVideoFrame *frame,
                       GError **error)
{
    static const char *const types[] = {"track", "weak", "begins", "ends"};
    const Track *track = shot->track;
    const LkRect rects[] = {track->first.rect, track->best.rect, track->first.rect,
                            track->last.rect};
    LkJsonWriter *json = begin_record(review, types[shot->kind]);
    if (shot->kind != SHOT_WEAK) {
        const unsigned number = number_of(review, track);
        lk_json_add_int(json, "track", number);
        lk_json_add_bool(json, "kept",
                         lk_tracks_contain(review->input->settings->edits.keep, number));
        lk_json_add_bool(json, "firm", track_is_firm(track));
    }
    lk_json_add_string(json, "label", g_quark_to_string(track->label));
    lk_json_add_decimal(json, "confidence", track->confidence, 2);
    lk_json_add_decimal(json, "time", time, 3);
    lk_json_add_decimal(json, "from", track->first.time - review->tracks->origin, 3);
    lk_json_add_decimal(json, "to", track->last.time - review->tracks->origin, 3);
    add_rect(json, rects[shot->kind]);
    const LkRect shown = shot->kind == SHOT_TRACK ? track->best.rect : rects[shot->kind];
    const bool done =
        add_picture(review, frame, lk_rect_grow(shown, THUMBNAIL_MARGIN), THUMBNAIL_SIDE, error);
    end_record(review);
    return done;
}

static const Shot *take_due_shot(Review *review, const PlannedFrame *planned)
{
    if (review->n_taken == review->shots->len)
        return NULL;
    const Shot *shot = &g_array_index(review->shots, Shot, review->n_taken);
    const bool last = planned->number + 1 == review->input->n_frames;
    if (shot->time > (double)planned->found_at / GST_SECOND && !last)
        return NULL;
    review->n_taken++;
    return shot;
}

bool review_add_frame(Review *review, const PlannedFrame *planned, GstBuffer *buffer,
                      GError **error)
{
    const double time = (double)planned->time / GST_SECOND;
    bool preview = time >= review->next_preview, done = true;
    GstVideoFrame frame;
    if (!gst_video_frame_map(&frame, &review->input->info, buffer,
                             GST_MAP_READ | GST_VIDEO_FRAME_MAP_FLAG_NO_REF))
        return lk_fail(error, LK_ERROR_MEMORY, "a frame cannot be read");
    for (const Shot *shot; done && (shot = take_due_shot(review, planned));) {
        preview |= shot->kind != SHOT_TRACK;
        done = write_shot(review, shot, time, &frame, error);
    }
    if (done && preview) {
        review->next_preview = time + review->period;
        done = write_preview(review, planned, &frame, error);
    }
    gst_video_frame_unmap(&frame);
    return done && draft_check(review->draft, error);
}

bool review_finish(Review *review, GError **error)
{
    return fputs(strstr(page_start, MARK) + strlen(MARK), review->draft->file) >= 0 ||
           draft_check(review->draft, error);
}
