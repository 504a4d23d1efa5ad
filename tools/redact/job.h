/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Redacts one file, or a folder of them, and says on standard output what was done. */
#pragma once

#include "redact/settings.h"

/* Fails at once if the outputs cannot be written, or would replace something that they must not. */
bool job_check(const Settings *settings, GError **error);
bool job_run(const Settings *settings, GError **error);
