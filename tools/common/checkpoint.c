/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/checkpoint.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "common/files.h"
#include "common/ranks.h"

#define HEAD "checkpoint"
#define SETTINGS "settings"

struct Checkpoint {
    char *path;
    bool asked_for;
    GKeyFile *file;
};

Checkpoint *checkpoint_new(const Training *training, const char *kind)
{
    Checkpoint *checkpoint = g_new0(Checkpoint, 1);
    checkpoint->asked_for = training->checkpoint != NULL;
    checkpoint->path = checkpoint->asked_for
                           ? g_strconcat(training->checkpoint, "/", kind, ".checkpoint", NULL)
                           : g_strconcat(training->output, ".checkpoint", NULL);
    checkpoint->file = g_key_file_new();
    checkpoint_depend(checkpoint, "window", "%dx%d", training->width, training->height);
    checkpoint_depend(checkpoint, "margin", "%.9g", training->margin);
    checkpoint_depend(checkpoint, "seed", "%" G_GINT64_FORMAT, training->seed);
    checkpoint_depend_on_augment(checkpoint, "augment", &training->augment);
    return checkpoint;
}

void checkpoint_free(Checkpoint *checkpoint)
{
    g_key_file_unref(checkpoint->file);
    g_free(checkpoint->path);
    g_free(checkpoint);
}

void checkpoint_depend(Checkpoint *checkpoint, const char *option, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *value = g_strdup_vprintf(format, args);
    va_end(args);
    g_key_file_set_string(checkpoint->file, SETTINGS, option, value);
}

void checkpoint_depend_on_augment(Checkpoint *checkpoint, const char *option,
                                  const LkAugment *augment)
{
    checkpoint_depend(checkpoint, option, "%s%sshift=%g,scale=%g,tilt=%g,light=%g",
                      augment->mirror ? "mirror," : "", augment->invert ? "invert," : "",
                      augment->shift, augment->scale, augment->tilt, augment->light);
}

/* Line ends are all that a state has to escape. g_key_file_get_string() would do, but it prints a
 * warning for some damaged values. */
static char *read_state_value(GKeyFile *file)
{
    g_autofree char *escaped = g_key_file_get_value(file, HEAD, "state", NULL);
    g_auto(GStrv) lines = escaped ? g_strsplit(escaped, "\\n", -1) : NULL;
    return lines ? g_strjoinv("\n", lines) : NULL;
}

static bool check_settings(GKeyFile *now, GKeyFile *saved, GError **error)
{
    g_auto(GStrv) options = g_key_file_get_keys(now, SETTINGS, NULL, NULL);
    for (char **option = options; *option; option++) {
        g_autofree char *is = g_key_file_get_value(now, SETTINGS, *option, NULL);
        g_autofree char *was = g_key_file_get_value(saved, SETTINGS, *option, NULL);
        if (g_strcmp0(is, was))
            return lk_fail(error, LK_ERROR_INVALID, "it was made with other --%s (%s, not %s)",
                           *option, was ?: "none", is);
    }
    return true;
}

char *checkpoint_parse(const Checkpoint *checkpoint, const char *text, size_t size, GError **error)
{
    g_autoptr(GKeyFile) saved = g_key_file_new();
    const bool parsed = size && g_key_file_load_from_data(saved, text, size, 0, NULL);
    const int version = parsed ? g_key_file_get_integer(saved, HEAD, "version", NULL) : 0;
    g_autofree char *state = read_state_value(saved);
    g_autofree char *stated_sum = g_key_file_get_value(saved, HEAD, "sha256", NULL);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, state ?: "", -1);
    if (version > CHECKPOINT_VERSION)
        lk_set_error(error, LK_ERROR_INVALID, "it has version %d, from a later release", version);
    else if (version < 1 || !state || g_strcmp0(sum, stated_sum))
        lk_set_error(error, LK_ERROR_INVALID, "it is damaged, or is no checkpoint");
    else if (check_settings(checkpoint->file, saved, error))
        return g_steal_pointer(&state);
    return NULL;
}

static bool read_state(const Checkpoint *checkpoint, char **state, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(checkpoint->path), *text = NULL;
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return lk_fail(error, LK_ERROR_IO, "cannot make %s: %s", folder, g_strerror(errno));
    if (!files_check_writable(checkpoint->path, error))
        return false;
    GStatBuf file;
    size_t size;
    if (g_stat(checkpoint->path, &file) != 0)
        return true;
    if (file.st_size > CHECKPOINT_MAX_SIZE)
        lk_set_error(error, LK_ERROR_LIMIT, "it is over %d MiB", CHECKPOINT_MAX_SIZE >> 20);
    else if (g_file_get_contents(checkpoint->path, &text, &size, error))
        *state = checkpoint_parse(checkpoint, text, size, error);
    if (!*state)
        g_prefix_error(error,
                       "cannot resume from %s (delete it to start again): ", checkpoint->path);
    return *state != NULL;
}

static bool check_ranks(const Checkpoint *checkpoint, GError **error)
{
    g_autofree char *settings = g_key_file_to_data(checkpoint->file, NULL, NULL);
    const unsigned hash = g_str_hash(settings);
    return ranks_min(hash) == hash ||
           lk_fail(error, LK_ERROR_INVALID, "the ranks differ in their options or their positives");
}

bool checkpoint_load(Checkpoint *checkpoint, char **state, GError **error)
{
    g_autofree char *text = NULL;
    *state = NULL;
    if (!ranks_agree(check_ranks(checkpoint, error), error) ||
        !ranks_agree(ranks_self() || read_state(checkpoint, &text, error), error))
        return false;
    g_autoptr(GByteArray) shared = ranks_gather(text, text ? strlen(text) : 0, NULL);
    if (shared->len)
        *state = g_strndup((const char *)shared->data, shared->len);
    return true;
}

static bool write_state(Checkpoint *checkpoint, const char *state, GError **error)
{
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, state, -1);
    g_key_file_set_integer(checkpoint->file, HEAD, "version", CHECKPOINT_VERSION);
    g_key_file_set_string(checkpoint->file, HEAD, "sha256", sum);
    g_key_file_set_string(checkpoint->file, HEAD, "state", state);
    size_t size;
    g_autofree char *text = g_key_file_to_data(checkpoint->file, &size, NULL);
    return files_write(checkpoint->path, text, size, error);
}

bool checkpoint_save(Checkpoint *checkpoint, const char *state, GError **error)
{
    return ranks_agree(ranks_self() || write_state(checkpoint, state, error), error);
}

void checkpoint_finish(Checkpoint *checkpoint)
{
    if (ranks_self() == 0 && !checkpoint->asked_for)
        g_unlink(checkpoint->path);
}

const char *checkpoint_path(const Checkpoint *checkpoint)
{
    return checkpoint->path;
}
