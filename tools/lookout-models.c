/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* lookout-models: lists, fetches and finds the networks that nndetect knows by name. */
#include <locale.h>
#include <stdio.h>

#include "core/error.h"
#include "models/fetch.h"

#define EXIT_USAGE 2
#define ROW "%-12s %9s  %-13s %-8s %-16s %s\n"

typedef enum {
    COMMAND_VERSION,
    COMMAND_LIST,
    COMMAND_FETCH,
    COMMAND_PATH,
} Command;

static bool check_names(char **names, GError **error)
{
    g_autofree char *known = lk_catalog_names();
    for (; *names; names++)
        if (!lk_catalog_find(*names))
            return lk_fail(error, LK_ERROR_INVALID, "there is no model '%s'; there are %s", *names,
                           known);
    return true;
}

/* Leaves the program's name, the command and the models' names in @words. */
static bool parse(char ***words, Command *command, gboolean *progress, GError **error)
{
    gboolean version = FALSE;
    const GOptionEntry entries[] = {
        {"progress", 0, 0, G_OPTION_ARG_NONE, progress, "Show progress even off a terminal", NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, "Print the version", NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("list | fetch NAME... | path NAME");
    g_option_context_set_summary(context,
                                 "Manages the networks that nndetect knows by name.\n\n"
                                 "  list     Their names, sizes, licences and sources\n"
                                 "  fetch    Download them from their makers into your cache\n"
                                 "  path     Print the file that a name stands for");
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse_strv(context, words, error))
        return false;
    if (version)
        return true;

    const char *verb = (*words)[1] ?: "";
    const int n_names = (int)g_strv_length(*words) - 2;
    if (g_str_equal(verb, "list") && n_names == 0)
        *command = COMMAND_LIST;
    else if (g_str_equal(verb, "fetch") && n_names > 0)
        *command = COMMAND_FETCH;
    else if (g_str_equal(verb, "path") && n_names == 1)
        *command = COMMAND_PATH;
    else
        return lk_fail(error, LK_ERROR_INVALID, "say list, fetch NAME... or path NAME; see --help");
    return check_names(*words + 2, error);
}

static void list(void)
{
    printf(ROW, "NAME", "SIZE", "LICENCE", "STATE", "FINDS", "SOURCE");
    for (const LkCatalogEntry *entry = lk_catalog; entry->name; entry++) {
        g_autofree char *size = g_strdup_printf("%zu kB", (entry->size + 500) / 1000);
        g_autofree char *path = lk_catalog_locate(entry, NULL);
        const char *state = !path                           ? "absent"
                            : models_is_intact(entry, path) ? "present"
                                                            : "differs";
        printf(ROW, entry->name, size, entry->license, state, entry->finds, entry->source);
    }
}

/* A damaged copy in the cache is replaced; one in the user's own folders is theirs to mend. */
static bool fetch(const LkCatalogEntry *entry, bool progress, GError **error)
{
    g_autofree char *path = lk_catalog_locate(entry, NULL), *cached = lk_catalog_cache_path(entry);
    if (path && models_is_intact(entry, path)) {
        g_printerr("The model '%s' is already at %s\n", entry->name, path);
        return true;
    }
    if (path && !g_str_equal(path, cached))
        return lk_fail(error, LK_ERROR_INVALID,
                       "%s is not the makers' file, and LOOKOUT_MODELS puts it before the cache: "
                       "move it away, and fetch again",
                       path);
    return models_fetch(entry, progress, error);
}

static bool print_path(const LkCatalogEntry *entry, GError **error)
{
    g_autofree char *path = lk_catalog_locate(entry, error);
    if (path)
        puts(path);
    return path != NULL;
}

static bool run(Command command, char **words, bool progress, GError **error)
{
    bool ok = true;
    switch (command) {
    case COMMAND_VERSION:
        puts("lookout-models " PACKAGE_VERSION);
        break;
    case COMMAND_LIST:
        list();
        break;
    case COMMAND_FETCH:
        for (char **name = words + 2; ok && *name; name++)
            ok = fetch(lk_catalog_find(*name), progress, error);
        break;
    case COMMAND_PATH:
        ok = print_path(lk_catalog_find(words[2]), error);
        break;
    }
    return ok && (fflush(stdout) == 0 || lk_fail(error, LK_ERROR_IO, "cannot write the output"));
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    g_set_prgname("lookout-models");
    g_auto(GStrv) words = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    Command command = COMMAND_VERSION;
    gboolean progress = FALSE;
    const bool parsed = parse(&words, &command, &progress, &error);
    if (parsed && run(command, words, progress, &error))
        return EXIT_SUCCESS;
    g_printerr("lookout-models: %s\n", error->message);
    return parsed ? EXIT_FAILURE : EXIT_USAGE;
}
