/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Counts the visitors on cameras, into CSVs, an MQTT broker and a page. */
#include <glib-unix.h>
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>

#include "count/log.h"
#include "count/pipeline.h"
#include "count/server.h"
#include "models/fetch.h"
#include "video/runtime.h"

#define EXIT_USAGE 2
#define PROGRESS_INTERVAL 1 /* seconds */

typedef struct {
    const Settings *settings;
    Ledger *ledger;
    GPtrArray *cameras;
    GMainLoop *loop;
    bool printed;
} Program;

static unsigned count_cameras(const Program *program, CameraState state)
{
    unsigned count = 0;
    for (unsigned i = 0; i < program->cameras->len; i++)
        count += camera_state(program->cameras->pdata[i]) == state;
    return count;
}

static void print_book(Book *book, bool with_source)
{
    for (unsigned i = 0; i < MAX(book->shapes->len, 1); i++) {
        const Tally *tally = book_tally_at(book, i);
        printf("%s%s%s in=%" PRIu64 " out=%" PRIu64, with_source ? book->source : "",
               with_source ? "/" : "", g_quark_to_string(tally->name), tally->in, tally->out);
        if (tally->is_zone)
            printf(" occupancy=%u", tally->occupancy);
        putchar('\n');
    }
}

static void print_totals(Program *program)
{
    log_end_progress();
    for (unsigned i = 0; !program->printed && i < program->cameras->len; i++) {
        const bool failed = camera_state(program->cameras->pdata[i]) == CAMERA_FAILED;
        Book *book = ledger_lock(program->ledger, i);
        if (!failed || book->frames)
            print_book(book, program->cameras->len > 1);
        ledger_unlock(program->ledger);
    }
    program->printed = true;
    fflush(stdout);
}

static gboolean on_file_ended(void *data)
{
    Program *program = data;
    if (count_cameras(program, CAMERA_RUNNING))
        return G_SOURCE_REMOVE;
    if (program->settings->serve_host && count_cameras(program, CAMERA_FINISHED))
        print_totals(program);
    else
        g_main_loop_quit(program->loop);
    return G_SOURCE_REMOVE;
}

static gboolean on_signal(void *data)
{
    g_main_loop_quit(((Program *)data)->loop);
    return G_SOURCE_CONTINUE;
}

static gboolean show_progress(void *data)
{
    const Program *program = data;
    double least = G_MAXDOUBLE;
    for (unsigned i = 0; i < program->cameras->len; i++) {
        const double share = camera_progress(program->cameras->pdata[i]);
        least = share >= 0 ? MIN(least, share) : least;
    }
    if (least <= 1)
        log_progress("%.0f%% counted", 100 * least);
    return G_SOURCE_CONTINUE;
}

static bool prepare_video(const Settings *settings, GError **error)
{
    if (!video_init(error))
        return false;
    bool gpu = true;
    for (unsigned i = 0; i < settings->cameras->len; i++) {
        const CameraSettings *camera = settings->cameras->pdata[i];
        gpu &= g_str_equal(camera->backend, "cuda");
        if (!models_ensure(camera->model, settings->progress, error) ||
            !pipeline_check(camera, error))
            return false;
        if (!camera->shapes->len && !settings->serve_host)
            log_say("%s has no line or zone, so only who is in view is counted; draw one with "
                    "--serve, or see --line",
                    camera->name);
    }
    video_choose_decoders(gpu);
    return true;
}

/* The counts are safe before any camera is waited for. */
static bool count(Program *program, Stills *stills)
{
    const Settings *settings = program->settings;
    g_unix_signal_add(SIGINT, on_signal, program);
    g_unix_signal_add(SIGTERM, on_signal, program);
    if (settings->progress)
        g_timeout_add_seconds(PROGRESS_INTERVAL, show_progress, program);
    for (unsigned i = 0; i < settings->cameras->len; i++)
        g_ptr_array_add(program->cameras,
                        camera_start(settings, i, program->ledger, stills, on_file_ended, program));
    g_main_loop_run(program->loop);

    for (unsigned i = 0; i < program->cameras->len; i++)
        camera_stop(program->cameras->pdata[i]);
    const bool written = ledger_close(program->ledger);
    print_totals(program);
    const bool failed = count_cameras(program, CAMERA_FAILED);
    g_ptr_array_set_size(program->cameras, 0);
    return stills_close(stills) && written && !failed;
}

static bool run(const Settings *settings, GError **error)
{
    g_autoptr(Ledger) ledger = prepare_video(settings, error) ? ledger_open(settings, error) : NULL;
    if (!ledger)
        return false;
    g_autoptr(GPtrArray) cameras = g_ptr_array_new_with_free_func((GDestroyNotify)camera_free);
    g_autoptr(Server) server =
        settings->serve_host ? server_start(settings, ledger, cameras, error) : NULL;
    if (settings->serve_host && !server)
        return false;
    Stills *stills = stills_new(settings, error);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    return stills && count(&(Program){settings, ledger, cameras, loop, false}, stills);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    setlocale(LC_CTYPE, "");
    signal(SIGPIPE, SIG_IGN);
    g_autoptr(Settings) settings = settings_read(argv, &error);
    if (settings && run(settings, &error))
        return EXIT_SUCCESS;
    if (error)
        log_say("%s", error->message);
    return error && error->domain == G_OPTION_ERROR ? EXIT_USAGE : EXIT_FAILURE;
}
