/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/camera.h"

#include <gst/video/video.h>
#include <string.h>

#include "count/log.h"
#include "count/pipeline.h"
#include "video/runtime.h"

#define WATCH_INTERVAL (500 * GST_MSECOND)
#define FIRST_RETRY 0.25 /* seconds */
#define LAST_RETRY 15
#define FINGERPRINT_ROWS 24

struct Camera {
    const Settings *settings;
    const CameraSettings *own;
    unsigned index;
    Ledger *ledger;
    Stills *stills;
    GSourceFunc ended;
    void *data;
    GThread *thread;
    char *problem; /* as last logged */

    /* The streaming thread's: */
    Report report;
    uint64_t fingerprint;

    GMutex lock; /* for all below; it is taken before the ledger's */
    GCond wake;
    bool stopping;
    CameraState state;
    GstElement *pipeline;
    GstSample *latest;
    uint64_t n_frames;
    double connected_at, frame_at, changed_at; /* on the monotonic clock */
};

static double monotonic_seconds(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static bool is_live(const Camera *self)
{
    return !self->own->input.path;
}

/* A real sensor never gives the same picture twice, so a few rows tell. */
static uint64_t fingerprint_of(GstSample *sample)
{
    GstVideoInfo info;
    GstVideoFrame frame;
    if (!gst_video_info_from_caps(&info, gst_sample_get_caps(sample)) ||
        !gst_video_frame_map(&frame, &info, gst_sample_get_buffer(sample), GST_MAP_READ))
        return g_random_int();
    uint64_t sum = 0, word;
    const size_t size = (size_t)info.width * GST_VIDEO_FRAME_COMP_PSTRIDE(&frame, 0);
    for (int y = 0; y < info.height; y += info.height / FINGERPRINT_ROWS + 1) {
        const uint8_t *row = (uint8_t *)frame.data[0] + (ptrdiff_t)y * frame.info.stride[0];
        for (size_t x = 0; x + sizeof(word) <= size; x += sizeof(word)) {
            memcpy(&word, row + x, sizeof(word));
            sum = 31 * sum + word;
        }
    }
    gst_video_frame_unmap(&frame);
    return sum;
}

static bool has_new_picture(Camera *self, GstSample *sample)
{
    if (!is_live(self) || !self->own->frozen_after)
        return true;
    const uint64_t before = self->fingerprint;
    self->fingerprint = fingerprint_of(sample);
    return self->fingerprint != before || !self->n_frames;
}

static bool is_frozen(const Camera *self)
{
    return self->frame_at - self->changed_at > self->own->frozen_after;
}

static void read_time(Camera *self, GstSample *sample, int64_t date, int64_t now)
{
    const GstBuffer *buffer = gst_sample_get_buffer(sample);
    const GstClockTime position =
        gst_segment_to_stream_time(gst_sample_get_segment(sample), GST_FORMAT_TIME, buffer->pts);
    Report *report = &self->report;
    if (GST_CLOCK_TIME_IS_VALID(position))
        report->when.position = (double)position / GST_SECOND;
    else
        report->when.position += (double)report->duration / G_USEC_PER_SEC;
    if (is_live(self)) {
        report->when.wall_time = now;
        return;
    }
    report->when.wall_time = date ? date + (int64_t)(report->when.position * 1e6 + 0.5) : 0;
    if (GST_BUFFER_DURATION_IS_VALID(buffer))
        report->duration = (int64_t)GST_TIME_AS_USECONDS(buffer->duration);
}

/* Returns whether the frame is counted. */
static bool enter_frame(Camera *self, GstSample *sample, bool changed, int64_t now)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    gst_mini_object_replace((GstMiniObject **)&self->latest, GST_MINI_OBJECT(sample));
    self->n_frames++;
    self->frame_at = monotonic_seconds();
    self->changed_at = changed ? self->frame_at : self->changed_at;
    if (self->stopping || is_frozen(self))
        return false;
    book_add_frame(ledger_lock(self->ledger, self->index), &self->report, now);
    ledger_unlock(self->ledger);
    return true;
}

static void take_frame(void *data, GstSample *sample, int64_t date)
{
    Camera *self = data;
    const int64_t now = g_get_real_time();
    read_time(self, sample, date, now);
    report_read_counts(&self->report, sample);
    if (enter_frame(self, sample, has_new_picture(self, sample), now))
        stills_add_frame(self->stills, self->index, sample, &self->report);
    g_array_set_size(self->report.events, 0);
}

static void take_event(void *data, const GstStructure *message)
{
    report_add_event(&((Camera *)data)->report, message);
}

static void note_dropped(void *data)
{
    Camera *self = data;
    const bool is_first = !ledger_lock(self->ledger, self->index)->dropped++;
    ledger_unlock(self->ledger);
    if (is_first)
        log_say("%s: frames come faster than they can be searched, so some are dropped; use a "
                "smaller or slower stream",
                self->own->name);
}

/* The first frame may have to wait for a key frame, so it has twice the time. */
static bool check_alive(Camera *self, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    const double now = monotonic_seconds(), timeout = self->own->timeout;
    const double patience = self->frame_at < self->connected_at ? 2 * timeout : timeout;
    if (is_live(self) && now - MAX(self->frame_at, self->connected_at) > patience)
        return lk_fail(error, LK_ERROR_IO, "no frame has come for %g s", patience);
    if (is_frozen(self) && self->frame_at - self->connected_at > self->own->frozen_after)
        return lk_fail(error, LK_ERROR_IO, "the picture has frozen");
    return !self->stopping;
}

static void log_warning(const Camera *self, GstMessage *message)
{
    g_autoptr(GError) warning = NULL;
    gst_message_parse_warning(message, &warning, NULL);
    /* Sound that cannot be decoded does not matter, and a failing camera is reported once. */
    if (warning->domain != GST_RESOURCE_ERROR &&
        !g_error_matches(warning, GST_STREAM_ERROR, GST_STREAM_ERROR_CODEC_NOT_FOUND))
        log_say("%s: %s", self->own->name, warning->message);
}

/* uridecodebin blames a missing plugin for a file that has only sound, too. */
static void take_error(GstMessage *message, GError **error)
{
    video_take_error(message, error);
    if (!g_error_matches(*error, GST_CORE_ERROR, GST_CORE_ERROR_MISSING_PLUGIN))
        return;
    g_clear_error(error);
    lk_set_error(error, LK_ERROR_INVALID,
                 "it has no video, or none that can be read here; gstreamer1.0-plugins-good, -bad "
                 "and gstreamer1.0-libav have the usual formats");
}

static void log_recovery(Camera *self)
{
    const bool online = ledger_lock(self->ledger, self->index)->online;
    ledger_unlock(self->ledger);
    if (online && self->problem) {
        log_say("%s: counting again", self->own->name);
        g_clear_pointer(&self->problem, g_free);
    }
}

/* Returns true at the end of the stream, and false with no error when it is asked to stop. */
static bool watch(Camera *self, GstBus *bus, GError **error)
{
    const GstMessageType types =
        GST_MESSAGE_ERROR | GST_MESSAGE_WARNING | GST_MESSAGE_EOS | GST_MESSAGE_APPLICATION;
    while (check_alive(self, error)) {
        g_autoptr(GstMessage) message = gst_bus_timed_pop_filtered(bus, WATCH_INTERVAL, types);
        const GstMessageType type = message ? GST_MESSAGE_TYPE(message) : GST_MESSAGE_UNKNOWN;
        if (type == GST_MESSAGE_WARNING)
            log_warning(self, message);
        if (type == GST_MESSAGE_ERROR)
            take_error(message, error);
        if (type == GST_MESSAGE_ERROR || type == GST_MESSAGE_EOS)
            return type == GST_MESSAGE_EOS;
        log_recovery(self);
    }
    return false;
}

static void begin_connection(Camera *self, GstElement *pipeline)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    self->pipeline = pipeline;
    self->connected_at = monotonic_seconds();
    Book *book = ledger_lock(self->ledger, self->index);
    book_begin(book, self->own->input.identity);
    pipeline_set_shapes(pipeline, book->shapes);
    ledger_unlock(self->ledger);
}

static void end_connection(Camera *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    self->pipeline = NULL;
    if (!self->stopping) {
        book_add_late_events(ledger_lock(self->ledger, self->index), &self->report,
                             g_get_real_time());
        ledger_unlock(self->ledger);
    }
    g_array_set_size(self->report.events, 0);

    /* A V4L2 device stays busy while one of its buffers is held. */
    g_autoptr(GstSample) held = self->latest;
    self->latest = held ? stills_copy_sample(held) : NULL;
}

static bool run_connection(Camera *self, GError **error)
{
    const PipelineOptions options = {.paced = self->settings->serve_host,
                                     .shared = self->settings->cameras->len > 1,
                                     .tracks = self->settings->tracks,
                                     .take_frame = take_frame,
                                     .take_event = take_event,
                                     .note_dropped = note_dropped,
                                     .data = self};
    g_autoptr(GstElement) pipeline = pipeline_new(self->own, &options, error);
    if (!pipeline)
        return false;
    g_autoptr(GstBus) bus = gst_element_get_bus(pipeline);
    begin_connection(self, pipeline);
    gst_element_set_state(pipeline, GST_STATE_PLAYING);
    const bool ended = watch(self, bus, error);
    gst_element_set_state(pipeline, GST_STATE_NULL);
    end_connection(self);
    return ended;
}

static void interrupt(Camera *self, const char *cause)
{
    g_autofree char *problem = g_strdelimit(log_hide_secrets(cause), "\n", ' ');
    book_interrupt(ledger_lock(self->ledger, self->index), problem, g_get_real_time());
    ledger_unlock(self->ledger);
    if (g_strcmp0(problem, self->problem))
        log_say("%s: %s%s", is_live(self) ? self->own->name : self->own->input.path,
                is_live(self) ? "offline, and connecting again: " : "", problem);
    g_free(self->problem);
    self->problem = g_steal_pointer(&problem);
}

static void *count_file(void *data)
{
    Camera *self = data;
    g_autoptr(GError) error = NULL;
    const bool ended = run_connection(self, &error);
    if (ended && !self->n_frames)
        lk_set_error(&error, LK_ERROR_INVALID, "it has no frame that can be decoded");
    if (error)
        interrupt(self, error->message);

    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    if (self->stopping)
        return NULL;
    if (!error) {
        book_finish(ledger_lock(self->ledger, self->index));
        ledger_unlock(self->ledger);
    }
    self->state = error ? CAMERA_FAILED : CAMERA_FINISHED;
    g_idle_add(self->ended, self->data);
    return NULL;
}

/* Returns false when it is to stop. */
static bool pause_for(Camera *self, double seconds)
{
    const gint64 deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    while (!self->stopping)
        if (!g_cond_wait_until(&self->wake, &self->lock, deadline))
            break;
    return !self->stopping;
}

static void *count_live(void *data)
{
    Camera *self = data;
    for (double pause = 0; pause_for(self, pause);) {
        g_autoptr(GError) error = NULL;
        const uint64_t frames_before = self->n_frames;
        if (run_connection(self, &error) || error)
            interrupt(self, error ? error->message : "the stream has ended");
        pause = CLAMP(self->n_frames > frames_before ? 0 : 2 * pause, FIRST_RETRY, LAST_RETRY);
    }
    return NULL;
}

Camera *camera_start(const Settings *settings, unsigned index, Ledger *ledger, Stills *stills,
                     GSourceFunc ended, void *data)
{
    Camera *self = g_new(Camera, 1);
    *self = (Camera){.settings = settings,
                     .own = settings->cameras->pdata[index],
                     .index = index,
                     .ledger = ledger,
                     .stills = stills,
                     .ended = ended,
                     .data = data};
    report_init(&self->report);
    self->thread = g_thread_new("camera", is_live(self) ? count_live : count_file, self);
    return self;
}

void camera_stop(Camera *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    self->stopping = true;
    g_cond_signal(&self->wake);
    if (self->pipeline)
        gst_element_post_message(
            self->pipeline, gst_message_new_application(NULL, gst_structure_new_empty("stop")));
}

void camera_free(Camera *self)
{
    camera_stop(self);
    g_thread_join(self->thread);
    g_clear_pointer(&self->latest, gst_sample_unref);
    report_clear(&self->report);
    g_free(self->problem);
    g_free(self);
}

CameraState camera_state(Camera *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    return self->state;
}

static GstElement *ref_pipeline(Camera *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    return self->pipeline ? gst_object_ref(self->pipeline) : NULL;
}

double camera_progress(Camera *self)
{
    g_autoptr(GstElement) pipeline = is_live(self) ? NULL : ref_pipeline(self);
    gint64 position, duration;
    if (pipeline && gst_element_query_position(pipeline, GST_FORMAT_TIME, &position) &&
        gst_element_query_duration(pipeline, GST_FORMAT_TIME, &duration) && duration > 0)
        return (double)position / (double)duration;
    return -1;
}

GstSample *camera_latest(Camera *self, uint64_t *number)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    *number = self->n_frames;
    return self->latest ? gst_sample_ref(self->latest) : NULL;
}

void camera_set_shapes(Camera *self, GPtrArray *shapes)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    book_set_shapes(ledger_lock(self->ledger, self->index), shapes);
    ledger_unlock(self->ledger);
    if (self->pipeline)
        pipeline_set_shapes(self->pipeline, shapes);
}
