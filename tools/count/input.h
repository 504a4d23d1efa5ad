/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a camera's INPUT names: a file, a V4L2 device or an RTSP address. */
#pragma once

#include "core/error.h"

typedef struct {
    char *uri;             /* without the user and the password */
    char *user, *password; /* or NULL */
    char *path;            /* of a file; NULL for a live camera */
    char *identity;        /* of a file; it changes when the file does */
} Input;

/* A relative path starts from @folder, if that is not NULL. Adds the address's secrets to the
 * log's. A file must exist; a camera need not be there yet. */
bool input_parse(Input *input, const char *text, const char *folder, GError **error);
void input_clear(Input *input);
