/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/files.h"
#include "core/error.h"

static bool fail_to_write(const char *target, GError **error)
{
    return lk_fail(error, LK_ERROR_IO, "cannot write %s: %s", target, g_strerror(errno));
}

static char *hidden_name(const char *target)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *id = g_uuid_string_random();
    return g_strdup_printf("%s/.lookout-redact-%s", folder, id);
}

Draft *draft_new(const char *target, int mode, GError **error)
{
    Draft *draft = g_new0(Draft, 1);
    g_autofree char *folder = g_path_get_dirname(target);
    int fd = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
    if (fd < 0) {
        draft->hidden = hidden_name(target);
        fd = open(draft->hidden, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
    }
    draft->file = fd < 0 ? NULL : fdopen(fd, "w+b");
    if (!draft->file) {
        fail_to_write(target, error);
        draft_free(draft);
        return NULL;
    }
    draft->path = g_strdup_printf("/proc/self/fd/%d", fd);
    draft->target = g_strdup(target);
    return draft;
}

void draft_free(Draft *draft)
{
    if (draft->file)
        fclose(draft->file);
    if (draft->hidden)
        unlink(draft->hidden);
    g_free(draft->hidden);
    g_free(draft->path);
    g_free(draft->target);
    g_free(draft);
}

bool draft_check(Draft *draft, GError **error)
{
    return !ferror(draft->file) || fail_to_write(draft->target, error);
}

bool draft_sync(Draft *draft, GError **error)
{
    if (fflush(draft->file) || fsync(fileno(draft->file)))
        return fail_to_write(draft->target, error);
    return draft_check(draft, error);
}

bool draft_publish(Draft *draft, bool overwrite, GError **error)
{
    if (!draft_check_target(draft->target, overwrite, error))
        return false;
    if (!draft->hidden) {
        draft->hidden = hidden_name(draft->target);
        if (linkat(AT_FDCWD, draft->path, AT_FDCWD, draft->hidden, AT_SYMLINK_FOLLOW))
            return fail_to_write(draft->target, error);
    }
    if (rename(draft->hidden, draft->target))
        return fail_to_write(draft->target, error);
    g_clear_pointer(&draft->hidden, g_free);
    return true;
}

bool draft_check_target(const char *target, bool overwrite, GError **error)
{
    struct stat status;
    if (!files_check_writable(target, error))
        return false;
    return overwrite || lstat(target, &status) != 0 ||
           lk_fail(error, LK_ERROR_IO, "%s exists; give --overwrite to replace it", target);
}
