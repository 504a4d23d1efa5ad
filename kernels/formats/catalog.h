/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The networks that are known by name, and where their files are kept. Thread safe. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

typedef struct {
    const char *name;
    const char *file;
    size_t size;
    const char *sha256;
    const char *license; /* an SPDX identifier */
    const char *source;  /* the makers' page */
    const char *url;
    const char *finds;
} LkCatalogEntry;

/* Ends with an entry whose name is NULL. */
extern const LkCatalogEntry lk_catalog[];

/* The entry called @name, in any letter case, or NULL. */
const LkCatalogEntry *lk_catalog_find(const char *name);
/* "yunet, yunet-small, ..." */
char *lk_catalog_names(void);

/* Where a fetched copy of @entry belongs, in the user's cache. */
char *lk_catalog_cache_path(const LkCatalogEntry *entry);
/* The file of @entry in a folder of LOOKOUT_MODELS, or else in the cache. If there is none, the
 * error gives the command that fetches it. */
char *lk_catalog_locate(const LkCatalogEntry *entry, GError **error);

G_END_DECLS
