/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/writer.h"

#include <math.h>

#include "core/error.h"
#include "redact/codecs.h"
#include "redact/run.h"

/* The muxer waits for its slowest track, so the others must never hold up the demuxer. */
#define ENDLESS_QUEUE "queue max-size-buffers=0 max-size-bytes=0 max-size-time=0"
#define TIMESCALE 90000
/* The samples that the AAC encoder puts before the sound. */
#define AAC_DELAY 1024
#define USUAL_SAMPLE_RATE 48000

typedef struct {
    unsigned stream;
    Timeline timeline;
    GstClockTimeDiff start; /* the running time that becomes 0 */
    GstClockTimeDiff last;  /* that of the latest packet */
    unsigned n_written;
} SoundTrack;

struct Writer {
    const Input *input;
    const Format *format;
    Draft *draft;
    GString *description;
    GArray *sound; /* SoundTrack */
    GArray *edits; /* TrackEdit, the video's first */
    unsigned n_written;
};

bool writer_is_named(const char *path)
{
    return format_for_name(path) != NULL;
}

bool writer_check_name(const char *path, GError **error)
{
    return writer_is_named(path) ||
           lk_fail(error, LK_ERROR_INVALID,
                   "a video cannot be written as %s; end the name in .mp4, .mov, .mkv, .webm, .ts "
                   "or .avi",
                   path);
}

static double to_seconds(GstClockTimeDiff time)
{
    return (double)time / GST_SECOND;
}

/* Frames of a constant rate get whole numbers of ticks. */
static unsigned timescale_for(const GstVideoInfo *info)
{
    if (!info->fps_n || info->fps_n > TIMESCALE ||
        (int64_t)TIMESCALE * info->fps_d % info->fps_n == 0)
        return TIMESCALE;
    return TIMESCALE / info->fps_n * info->fps_n;
}

/* AVI has no timestamps. */
static bool check_rate(const Input *input, GError **error)
{
    const double rate = (double)input->info.fps_n / input->info.fps_d;
    const double expected = to_seconds(input->end - input->first_frame) * rate;
    return (rate && fabs(expected - input->n_frames) < 2.5) ||
           lk_fail(error, LK_ERROR_INVALID,
                   "its frame rate varies, which an AVI cannot hold; write an .mp4 or .mkv");
}

static void add_track(Writer *writer, const char *chain, const char *kind, unsigned index)
{
    g_string_append_printf(writer->description, " %s ! " ENDLESS_QUEUE " name=%s%u ! mux.", chain,
                           kind, index);
    if (writer->format->family != FAMILY_TRANSPORT)
        g_string_append_printf(writer->description, "%s_%u", kind, index);
}

static double encoder_delay(const Stream *stream)
{
    int rate = USUAL_SAMPLE_RATE;
    gst_structure_get_int(gst_caps_get_structure(stream->caps, 0), "rate", &rate);
    return (double)AAC_DELAY / MAX(rate, 1);
}

/* Only an MP4 can keep the packets before the start, which prime the decoder, and not play them. */
static void add_sound(Writer *writer, const Stream *stream, const char *codec, bool copied)
{
    const Input *input = writer->input;
    const GstClockTimeDiff end = timeline_end(&stream->timeline);
    const bool primed = writer->format->family == FAMILY_MP4 && stream->start < input->start;
    const GstClockTimeDiff start = primed ? stream->start : input->start;
    const SoundTrack track = {.stream = stream->number, .start = start, .last = start};
    const TrackEdit edit = {
        to_seconds(input->start - track.start) + (copied ? 0 : encoder_delay(stream)),
        input->container.mp4 && end > 0 ? to_seconds(end - input->start) : INFINITY};
    g_autofree char *chain = g_strdup_printf("identity name=stream%u ! %s", stream->number, codec);
    add_track(writer, chain, "audio", writer->sound->len);
    g_array_append_val(writer->sound, track);
    g_array_append_val(writer->edits, edit);
}

static bool add_streams(Writer *writer, GPtrArray *notes, GError **error)
{
    const Input *input = writer->input;
    const char *lost = NULL;
    for (unsigned i = 0, number = 0; i < input->streams->len; i++) {
        const Stream *stream = input->streams->pdata[i];
        const char *kind = gst_structure_get_name(gst_caps_get_structure(stream->caps, 0));
        if (!stream->sound)
            g_ptr_array_add(notes, g_strdup_printf("A stream of %s is left out.", kind));
        if (!stream->sound || input->settings->no_audio || stream->end < input->start)
            continue;
        bool copied;
        g_autofree char *codec = codecs_for_sound(input, stream->caps, writer->format, &copied);
        number++;
        if (codec)
            add_sound(writer, stream, codec, copied);
        else
            lost = kind;
        if (!copied)
            g_ptr_array_add(notes,
                            g_strdup_printf("Sound track %u (%s) cannot be copied, and is %s%s.",
                                            number, kind, codec ? "encoded as " : "left out",
                                            codec ? writer->format->sound_codec : ""));
    }
    return !lost || writer->sound->len ||
           lk_fail(error, LK_ERROR_INVALID,
                   "its sound (%s) can be neither copied nor decoded; --no-audio leaves it out",
                   lost);
}

Writer *writer_new(const Input *input, Draft *draft, GPtrArray *notes, GError **error)
{
    const Format *format = format_for_name(draft->target);
    if (format->family == FAMILY_AVI && !check_rate(input, error))
        return NULL;
    Writer *writer = g_new(Writer, 1);
    *writer = (Writer){.input = input,
                       .format = format,
                       .draft = draft,
                       .description = g_string_new("videoconvert dither=none !"),
                       .sound = g_array_new(FALSE, FALSE, sizeof(SoundTrack)),
                       .edits = g_array_new(FALSE, FALSE, sizeof(TrackEdit))};
    g_autofree char *encoder = codecs_for_video(input, writer->format, notes);
    add_track(writer, encoder, "video", 0);
    g_array_append_vals(writer->edits, &(TrackEdit){0, INFINITY}, 1);
    if (!add_streams(writer, notes, error)) {
        writer_free(writer);
        return NULL;
    }
    g_string_append_printf(writer->description, " %s name=mux ! filesink name=output",
                           writer->format->muxer);
    return writer;
}

void writer_free(Writer *writer)
{
    g_string_free(writer->description, TRUE);
    g_array_unref(writer->sound);
    g_array_unref(writer->edits);
    g_free(writer);
}

const char *writer_describe(const Writer *writer)
{
    return writer->description->str;
}

/* Each part of an edited file comes with packets from before it, which are dropped. */
static GstPadProbeReturn retime_sound(GstPad *pad, GstPadProbeInfo *info, void *data)
{
    SoundTrack *track = data;
    Timeline *timeline = &track->timeline;
    if (info->type & GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM)
        return timeline_take_event(timeline, info);
    const GstClockTimeDiff time = timeline_time_of(timeline, GST_BUFFER_PTS(info->data));
    if (!GST_CLOCK_STIME_IS_VALID(time))
        return GST_PAD_PROBE_OK;
    if (time < track->last)
        return GST_PAD_PROBE_DROP;
    track->last = time;
    GstBuffer *packet = info->data = gst_buffer_make_writable(info->data);
    GST_BUFFER_PTS(packet) = GST_BUFFER_DTS(packet) = time - track->start;
    return GST_PAD_PROBE_OK;
}

static GstPadProbeReturn count_packet(GstPad *pad, GstPadProbeInfo *info, void *count)
{
    ++*(unsigned *)count;
    return GST_PAD_PROBE_OK;
}

static void watch_track(GstElement *pipeline, const char *kind, unsigned index, unsigned *count)
{
    g_autofree char *name = g_strdup_printf("%s%u", kind, index);
    run_add_probe(pipeline, name, "sink", GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM, timeline_strip_tags,
                  NULL);
    run_add_probe(pipeline, name, "src", GST_PAD_PROBE_TYPE_BUFFER, count_packet, count);
}

static void configure_muxer(const Writer *writer, GstElement *muxer)
{
    if (writer->format->family == FAMILY_MP4) {
        const unsigned timescale = timescale_for(&writer->input->info);
        g_autoptr(GstPad) video = gst_element_get_static_pad(muxer, "video_0");
        g_object_set(video, "trak-timescale", timescale, NULL);
        g_object_set(muxer, "movie-timescale", timescale, NULL);
    } else if (writer->format->family == FAMILY_MATROSKA) {
        g_autoptr(GDateTime) epoch = g_date_time_new_utc(2001, 1, 1, 0, 0, 0);
        g_object_set(muxer, "creation-time", epoch, NULL);
    }
}

void writer_connect(Writer *writer, GstElement *pipeline)
{
    g_autoptr(GstElement) output = gst_bin_get_by_name(GST_BIN(pipeline), "output");
    g_autoptr(GstElement) muxer = gst_bin_get_by_name(GST_BIN(pipeline), "mux");
    g_object_set(output, "location", writer->draft->path, NULL);
    configure_muxer(writer, muxer);
    watch_track(pipeline, "video", 0, &writer->n_written);
    for (unsigned i = 0; i < writer->sound->len; i++) {
        SoundTrack *track = &g_array_index(writer->sound, SoundTrack, i);
        g_autofree char *name = g_strdup_printf("stream%u", track->stream);
        run_add_probe(pipeline, name, "sink",
                      GST_PAD_PROBE_TYPE_BUFFER | GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM, retime_sound,
                      track);
        watch_track(pipeline, "audio", i, &track->n_written);
    }
}

bool writer_finish(Writer *writer, GError **error)
{
    if (writer->n_written != writer->input->n_frames)
        return lk_fail(error, LK_ERROR_IO, "the encoder gave %u frames for %u", writer->n_written,
                       writer->input->n_frames);
    for (unsigned i = 0; i < writer->sound->len; i++)
        if (!g_array_index(writer->sound, SoundTrack, i).n_written)
            return lk_fail(error, LK_ERROR_INVALID,
                           "sound track %u cannot be read; --no-audio leaves the sound out", i + 1);
    FILE *file = writer->draft->file;
    const Family family = writer->format->family;
    const bool done =
        family == FAMILY_MP4
            ? container_finish_mp4(file, (TrackEdit *)writer->edits->data, writer->edits->len)
            : family != FAMILY_MATROSKA || container_finish_matroska(file);
    return done || lk_fail(error, LK_ERROR_IO, "cannot complete %s", writer->draft->target);
}
