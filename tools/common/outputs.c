/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/outputs.h"

#include <glib/gstdio.h>

static bool same_inode(const GStatBuf *a, const GStatBuf *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool same_name_and_folder(const char *a, const char *b)
{
    g_autofree char *name_a = g_path_get_basename(a), *name_b = g_path_get_basename(b);
    g_autofree char *folder_a = g_path_get_dirname(a), *folder_b = g_path_get_dirname(b);
    GStatBuf status_a, status_b;
    return g_str_equal(name_a, name_b) && !g_stat(folder_a, &status_a) &&
           !g_stat(folder_b, &status_b) && same_inode(&status_a, &status_b);
}

bool outputs_same_file(const char *a, const char *b)
{
    GStatBuf status_a, status_b;
    if (!a || !b)
        return false;
    if (g_stat(a, &status_a) || g_stat(b, &status_b))
        return same_name_and_folder(a, b);
    return same_inode(&status_a, &status_b) &&
           (S_ISREG(status_a.st_mode) || S_ISDIR(status_a.st_mode));
}

bool outputs_check(const char *const *outputs, size_t n_outputs, const char *const *inputs,
                   size_t n_inputs, GError **error)
{
    for (size_t i = 0; i < n_outputs; i++) {
        for (size_t j = 0; j < n_inputs; j++)
            if (outputs_same_file(outputs[i], inputs[j]))
                return lk_fail(error, LK_ERROR_INVALID,
                               "writing %s would overwrite the input %s; choose another name",
                               outputs[i], inputs[j]);
        for (size_t j = 0; j < i; j++)
            if (outputs_same_file(outputs[i], outputs[j]))
                return lk_fail(error, LK_ERROR_INVALID, "two outputs would both be written to %s",
                               outputs[i]);
    }
    return true;
}
