/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/run.h"

#include <signal.h>
#include <unistd.h>

#include "common/progress.h"
#include "core/error.h"
#include "video/runtime.h"

#define POLL_TIME (100 * GST_MSECOND)
#define LOG_PERIOD 1.0
/* Seconds of work before the time left is worth guessing. */
#define SETTLING_TIME 0.5

static volatile sig_atomic_t received;

static struct {
    bool terminal, log;
    double start, last_logged;
    char name[128];
    double from, to;
} job;

static void on_signal(int number)
{
    received = number;
}

/* A signal that is ignored, as under nohup, stays so. */
static void catch_signal(int number)
{
    if (signal(number, on_signal) == SIG_IGN)
        signal(number, SIG_IGN);
}

void run_begin(bool show_progress)
{
    job.terminal = isatty(STDERR_FILENO);
    job.log = show_progress && !job.terminal;
    job.start = progress_now();
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    catch_signal(SIGHUP);
    /* A write past the limit on file sizes then fails, as on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

int run_signal(void)
{
    return received;
}

bool run_check_signal(GError **error)
{
    return !received || lk_fail(error, LK_ERROR_IO, "interrupted (%s)", g_strsignal(received));
}

void run_set_file(const char *name, double from, double to)
{
    g_autofree char *shown = g_filename_display_basename(name);
    g_utf8_strncpy(job.name, shown, sizeof(job.name) / 4 - 1);
    job.from = from;
    job.to = to;
}

static void show_progress(const Stage *stage)
{
    const double of_stage = g_atomic_int_get(stage->thousandths) / 1000.0;
    const double of_file = stage->from + (stage->to - stage->from) * CLAMP(of_stage, 0, 1);
    const double done = job.from + (job.to - job.from) * of_file;
    const double now = progress_now(), spent = now - job.start;
    const double left = spent > SETTLING_TIME && done > 0 ? spent * (1 - done) / done : -1;
    if (job.terminal) {
        progress_status(left, "%.0f%% %s %s", 100 * done, stage->activity, job.name);
    } else if (job.log && now - job.last_logged >= LOG_PERIOD) {
        job.last_logged = now;
        progress_say("%.0f%% %s %s, time left: %s", 100 * done, stage->activity, job.name,
                     left < 0 ? "not known yet" : progress_duration(left).text);
    }
}

/* Says each thing once. */
static void show_warning(GstMessage *message, GHashTable *said)
{
    g_autoptr(GError) warning = NULL;
    gst_message_parse_warning(message, &warning, NULL);
    if (!g_error_matches(warning, GST_STREAM_ERROR, GST_STREAM_ERROR_CODEC_NOT_FOUND) &&
        g_hash_table_add(said, g_strdup(warning->message)))
        progress_warn("%s: %s", job.name, warning->message);
}

static bool wait_for_end(GstBus *bus, const Stage *stage, bool started, GError **error)
{
    const GstMessageType types = GST_MESSAGE_EOS | GST_MESSAGE_ERROR | GST_MESSAGE_WARNING;
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    while (run_check_signal(error)) {
        if (stage)
            show_progress(stage);
        g_autoptr(GstMessage) message = gst_bus_timed_pop_filtered(bus, POLL_TIME, types);
        if (!message && !started)
            return lk_fail(error, LK_ERROR_IO, "GStreamer cannot start, and gives no reason");
        if (!message)
            continue;
        if (GST_MESSAGE_TYPE(message) == GST_MESSAGE_EOS)
            return true;
        if (GST_MESSAGE_TYPE(message) == GST_MESSAGE_ERROR) {
            video_take_error(message, error);
            return false;
        }
        show_warning(message, said);
    }
    return false;
}

bool run_pipeline(GstElement *pipeline, const Stage *stage, GError **error)
{
    g_autoptr(GstBus) bus = gst_element_get_bus(pipeline);
    const bool started =
        gst_element_set_state(pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE;
    const bool ended = wait_for_end(bus, stage, started, error);
    gst_element_set_state(pipeline, GST_STATE_NULL);
    return ended;
}

void run_fail(void *object, GError *error)
{
    GstElement *element = GST_IS_PAD(object) ? GST_PAD_PARENT(object) : object;
    gst_element_post_message(element, gst_message_new_error(GST_OBJECT(element), error, NULL));
    g_error_free(error);
}

void run_add_probe(GstElement *pipeline, const char *name, const char *pad, GstPadProbeType type,
                   GstPadProbeCallback probe, void *data)
{
    g_autoptr(GstElement) element = gst_bin_get_by_name(GST_BIN(pipeline), name);
    g_autoptr(GstPad) found = gst_element_get_static_pad(element, pad);
    gst_pad_add_probe(found, type, probe, data, NULL);
}
