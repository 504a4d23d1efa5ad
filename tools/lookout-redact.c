/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* lookout-redact: hides the faces in videos and photos. It reads a file twice: once to find and
 * track them, and once to cover them, so each frame gains from what all the others show. */
#include <locale.h>
#include <signal.h>

#include "common/options.h"
#include "common/progress.h"
#include "models/fetch.h"
#include "redact/damage.h"
#include "redact/job.h"
#include "redact/run.h"
#include "video/runtime.h"

#define EXIT_USAGE 2

static bool prepare(Settings *settings, GError **error)
{
    if (!job_check(settings, error) ||
        (settings->edits_file && !edits_load(&settings->edits, settings->edits_file, error)))
        return false;
    for (char **model = settings->models; *model; model++)
        if (!models_ensure(*model, settings->progress, error))
            return false;
    return video_init(error);
}

/* The backend stays open throughout, so that the GPU is not set up again for each file. */
static bool run(Settings *settings, GError **error)
{
    LkBackend backend;
    if (!prepare(settings, error) ||
        !options_open_backend(settings->backend, settings->threads, &backend, error))
        return false;
    settings->gpu = backend.cuda != NULL;
    video_choose_decoders(settings->gpu);
    damage_watch();
    run_begin(settings->progress);
    const bool done = job_run(settings, error);
    options_close_backend(&backend);
    return done;
}

int main(int argc, char **argv)
{
    /* Numbers keep their decimal point, in options and in files. */
    setlocale(LC_CTYPE, "");
    g_set_prgname("lookout-redact");
    g_autoptr(GError) error = NULL;
    g_auto(Settings) settings = {0};
    if (!settings_parse(&settings, argv, &error)) {
        progress_warn("%s", error->message);
        return EXIT_USAGE;
    }
    if (settings.version) {
        puts("lookout-redact " PACKAGE_VERSION);
        return 0;
    }
    if (run(&settings, &error))
        return 0;
    progress_warn("%s", error->message);
    if (run_signal()) {
        signal(run_signal(), SIG_DFL);
        raise(run_signal());
    }
    return 1;
}
