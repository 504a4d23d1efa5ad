/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Downloads the catalogue's models into the user's cache. LOOKOUT_MODELS_URL names a mirror to use
 * in place of the makers' addresses. */
#pragma once

#include "formats/catalog.h"

/* If @model is a catalogue name whose file is not on this machine, fetches it and says so on
 * standard error. Any other @model is left alone. The progress bar is drawn on a terminal, or if
 * @progress is set. */
bool models_ensure(const char *model, bool progress, GError **error);

/* Downloads @entry, checks its sum, and only then puts it in the cache. */
bool models_fetch(const LkCatalogEntry *entry, bool progress, GError **error);

/* Whether the file at @path has the size and the sum of @entry. */
bool models_is_intact(const LkCatalogEntry *entry, const char *path);
