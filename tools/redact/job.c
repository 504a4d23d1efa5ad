/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/job.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <malloc.h>
#include <unistd.h>

#include "common/outputs.h"
#include "common/progress.h"
#include "core/error.h"
#include "redact/folder.h"
#include "redact/hide.h"
#include "redact/photo.h"
#include "redact/review.h"
#include "redact/run.h"
#include "redact/search.h"
#include "redact/writer.h"

#define ADVICE "Some faces may have been missed: check the result before you publish it."

static bool check_name(const char *input, const char *output, GError **error)
{
    return (photo_is_named(input) ? photo_check_writable : writer_check_name)(output, error);
}

static bool check_file(const Settings *settings, GError **error)
{
    if (!g_file_test(settings->input, G_FILE_TEST_EXISTS))
        return lk_fail(error, LK_ERROR_IO, "there is no file %s", settings->input);
    if (!g_file_test(settings->input, G_FILE_TEST_IS_REGULAR))
        return lk_fail(error, LK_ERROR_IO, "%s is not a regular file, and so cannot be read twice",
                       settings->input);
    if (g_file_test(settings->output, G_FILE_TEST_IS_DIR))
        return lk_fail(error, LK_ERROR_IO, "%s is a folder; give two files or two folders",
                       settings->output);
    return check_name(settings->input, settings->output, error) &&
           draft_check_target(settings->output, settings->overwrite, error);
}

bool job_check(const Settings *settings, GError **error)
{
    const char *const outputs[] = {settings->output, settings->review, settings->boxes};
    const char *const inputs[] = {settings->input, settings->edits_file, settings->models[0]};
    if (outputs_same_file(settings->input, settings->output))
        return lk_fail(error, LK_ERROR_IO, "the output would overwrite the input, %s",
                       settings->input);
    if (!outputs_check(outputs, G_N_ELEMENTS(outputs), inputs, G_N_ELEMENTS(inputs), error))
        return false;
    for (size_t i = 1; i < G_N_ELEMENTS(outputs); i++)
        if (outputs[i] && !draft_check_target(outputs[i], settings->overwrite, error))
            return false;
    if (!g_file_test(settings->input, G_FILE_TEST_IS_DIR))
        return check_file(settings, error);
    return !g_file_test(settings->output, G_FILE_TEST_EXISTS) ||
           g_file_test(settings->output, G_FILE_TEST_IS_DIR) ||
           lk_fail(error, LK_ERROR_IO, "%s is not a folder; give two files or two folders",
                   settings->output);
}

static const char *plural(unsigned count)
{
    return count == 1 ? "" : "s";
}

static void print_summary(const char *output, const Input *input, const Tracks *tracks,
                          const Outcome *outcome)
{
    static const char *const reasons[FRAME_STATES] = {
        [FRAME_UNSEARCHED] = "could not be searched", [FRAME_DAMAGED] = "damaged"};
    const GArray *keep = input->settings->edits.keep;
    unsigned n_kept = 0;
    for (unsigned i = 0; i < keep->len; i++)
        n_kept += !i || g_array_index(keep, unsigned, i) != g_array_index(keep, unsigned, i - 1);
    const unsigned n_hidden = tracks->found->len - n_kept;
    const unsigned n_whole = input->n_frames - outcome->n_frames[FRAME_SOUND];

    progress_end_status();
    printf("%s: %u frame%s, %u track%s hidden", output, input->n_frames, plural(input->n_frames),
           n_hidden, plural(n_hidden));
    if (n_kept)
        printf(", %u kept visible", n_kept);
    printf(", %u frame%s covered whole", n_whole, plural(n_whole));
    for (int state = FRAME_SOUND + 1; state < FRAME_STATES; state++)
        if (outcome->n_frames[state])
            printf(" (%u %s)", outcome->n_frames[state], reasons[state]);
    printf("\n");
    if (input->damaged)
        printf("  The input is damaged. Frames may be missing, and faces in broken ones missed.\n");
    if (input->resized)
        printf("  Its size changes part-way. All frames are fitted into the first.\n");
    for (unsigned i = 0; i < outcome->notes->len; i++)
        printf("  %s\n", (const char *)outcome->notes->pdata[i]);
    fflush(stdout);
}

/* All are on the disk before any has its name, and the last thing to appear is the output. */
static bool publish(Draft *const *drafts, size_t n, bool overwrite, GError **error)
{
    for (size_t i = 0; i < n; i++)
        if (drafts[i] && !draft_sync(drafts[i], error))
            return false;
    if (!run_check_signal(error))
        return false;
    for (size_t i = 0; i < n; i++)
        if (drafts[i] && !draft_publish(drafts[i], overwrite, error))
            return false;
    return true;
}

/* Publishes the boxes too, unless they are for several files and so have a source. */
static bool redact_file(const Settings *settings, const char *path, const char *output,
                        Outputs outputs, GError **error)
{
    g_autoptr(Input) input = input_open(path, settings, error);
    g_autoptr(Tracks) tracks = input ? search_file(input, output, error) : NULL;
    if (!tracks || !edits_check(&settings->edits, tracks, input->info.width, input->info.height,
                                (double)(input->end - input->start) / GST_SECOND, error))
        return false;
#ifdef __GLIBC__
    /* The second pass has threads of its own, which would not reuse what the first has freed. */
    malloc_trim(0);
#endif
    g_autoptr(Draft) picture = draft_new(output, 0666, error);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    Outcome outcome = {.notes = notes};
    outputs.picture = picture;
    Draft *const drafts[] = {outputs.review, outputs.source ? NULL : outputs.boxes, picture};
    if (!picture || !hide_file(input, tracks, &outputs, &outcome, error) ||
        !publish(drafts, G_N_ELEMENTS(drafts), settings->overwrite, error))
        return false;
    print_summary(output, input, tracks, &outcome);
    return true;
}

static bool run_file(const Settings *settings, Draft *boxes, GError **error)
{
    g_autoptr(Draft) review = settings->review ? draft_new(settings->review, 0600, error) : NULL;
    if (settings->review && !review)
        return false;
    run_set_file(settings->input, 0, 1);
    if (!redact_file(settings, settings->input, settings->output,
                     (Outputs){.review = review, .boxes = boxes}, error)) {
        g_prefix_error(error, "cannot redact %s: ", settings->input);
        return false;
    }
    if (review)
        printf("%s " REVIEW_WARNING ".\n", settings->review);
    puts(ADVICE);
    return true;
}

static bool redact_entry(const Settings *settings, const FolderEntry *entry, Draft *boxes,
                         GError **error)
{
    g_autofree char *folder = g_path_get_dirname(entry->output);
    if (entry->problem)
        return lk_fail(error, LK_ERROR_IO, "%s", entry->problem);
    if (g_mkdir_with_parents(folder, 0777))
        return lk_fail(error, LK_ERROR_IO, "cannot make %s: %s", folder, g_strerror(errno));
    const off_t before = boxes ? ftello(boxes->file) : 0;
    if (redact_file(settings, entry->input, entry->output,
                    (Outputs){.boxes = boxes, .source = entry->name}, error))
        return true;
    if (boxes && !fseeko(boxes->file, before, SEEK_SET) && ftruncate(fileno(boxes->file), before))
        progress_warn("%s may have lines for %s", boxes->target, entry->name);
    return false;
}

static bool run_folder(const Settings *settings, Draft *boxes, GError **error)
{
    g_autoptr(Folder) folder =
        folder_scan(settings->input, settings->output, settings->overwrite, error);
    if (!folder)
        return false;
    unsigned n_failed = 0;
    double done = 0;
    for (unsigned i = 0; i < folder->entries->len; i++) {
        const FolderEntry *entry = folder->entries->pdata[i];
        g_autoptr(GError) failure = NULL;
        run_set_file(entry->input, done / folder->work, (done + entry->work) / folder->work);
        done += entry->work;
        const bool redacted = redact_entry(settings, entry, boxes, &failure);
        if (!run_check_signal(error))
            return false;
        if (!redacted)
            progress_warn("cannot redact %s: %s", entry->input, failure->message);
        n_failed += !redacted;
    }
    const unsigned n_done = folder->entries->len - n_failed;
    printf("%u file%s redacted, %u skipped as finished, %u left out, %u failed\n", n_done,
           plural(n_done), folder->n_finished, folder->n_left_out, n_failed);
    if (n_done)
        puts(ADVICE);
    return publish(&boxes, 1, settings->overwrite, error) &&
           (!n_failed || lk_fail(error, LK_ERROR_INVALID, "%u file%s could not be redacted",
                                 n_failed, plural(n_failed)));
}

bool job_run(const Settings *settings, GError **error)
{
    g_autoptr(Draft) boxes = settings->boxes ? draft_new(settings->boxes, 0666, error) : NULL;
    if (settings->boxes && !boxes)
        return false;
    const bool folder = g_file_test(settings->input, G_FILE_TEST_IS_DIR);
    return (folder ? run_folder : run_file)(settings, boxes, error);
}
