/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "common/training.h"

#include <unistd.h>

#include "common/files.h"
#include "common/outputs.h"
#include "common/progress.h"
#include "common/ranks.h"

#define MIN_WINDOW 6
#define MAX_WINDOW 256
#define MOST_ENLARGEMENT 4 /* of a box of a data set, to the window */

/* Word number @index of a file, or 0 if it is missing or no number. */
static uint64_t number_in(const char *path, unsigned index)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return 0;
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    return index < g_strv_length(words) ? g_ascii_strtoull(words[index], NULL, 10) : 0;
}

static size_t default_memory(void)
{
    const uint64_t machine = (uint64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    const uint64_t container = number_in("/sys/fs/cgroup/memory.max", 0)
                                   ?: number_in("/sys/fs/cgroup/memory/memory.limit_in_bytes", 0);
    return MIN(MIN(machine, container ?: machine) / 2, SIZE_MAX / 2) / ranks_local_count();
}

static bool parse_augment(const char *text, LkAugment *augment, GError **error)
{
    if (!text || lk_augment_parse(text, augment, error))
        return true;
    g_prefix_error(error, "--augment: ");
    return false;
}

static bool check_sources(const Training *t, GError **error)
{
    if (t->dataset.path)
        return !t->positives ||
               lk_fail(error, LK_ERROR_INVALID, "give --dataset or --positives, not both");
    if (t->dataset.class_name || t->dataset.split)
        return lk_fail(error, LK_ERROR_INVALID, "--class and --split go with --dataset");
    return (t->positives ||
            lk_fail(error, LK_ERROR_INVALID, "--positives is needed, or --dataset; see --help")) &&
           options_require("positives", t->positives, error) &&
           options_require("negatives", t->negatives, error);
}

static bool check_outputs(const Training *t, GError **error)
{
    const char *outputs[] = {t->output, t->export_path};
    const char *inputs[] = {t->positives, t->negatives, t->dataset.path};
    for (size_t i = 0; i < G_N_ELEMENTS(outputs) && ranks_self() == 0; i++)
        if (outputs[i] && !files_check_writable(outputs[i], error))
            return false;
    return outputs_check(outputs, G_N_ELEMENTS(outputs), inputs, G_N_ELEMENTS(inputs), error);
}

bool training_check_inputs(const Training *t, const GPtrArray *entries, GError **error)
{
    return files_check_not_overwritten(entries, (const char *[]){t->output, t->export_path}, 2,
                                       error);
}

static bool load_dataset(Training *t, GError **error)
{
    t->dataset.min_height = t->height / MOST_ENLARGEMENT;
    t->pictures = dataset_load(&t->dataset, LK_SPLIT_FOR_TRAINING, t->backend.n_threads,
                               (const char *[]){t->output, t->export_path}, 2, error);
    return t->pictures != NULL;
}

bool training_parse(Training *t, char **argv, const char *summary, const GOptionEntry *own,
                    GError **error)
{
    g_autofree char *window = NULL, *augment = NULL, *backend = NULL, *memory = NULL;
    g_autofree char *window_help =
        g_strdup_printf("Size of the window (%dx%d)", t->width, t->height);
    int n_threads = 0;
    gboolean quiet = FALSE;
    const GOptionEntry data[] = {
        {"positives", 0, 0, G_OPTION_ARG_FILENAME, &t->positives,
         "A folder of crops, a labels.csv, an annotation list or a .vec file", "P"},
        {"negatives", 0, 0, G_OPTION_ARG_FILENAME, &t->negatives,
         "A folder or a list of images without the object", "N"},
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &t->output, "The model to write", "FILE"},
        {"window", 0, 0, G_OPTION_ARG_STRING, &window, window_help, "WxH"},
        {"margin", 0, 0, G_OPTION_ARG_DOUBLE, &t->margin,
         "Share of a positive's size to add on each side; negative cuts in", "X"},
        {"augment", 0, 0, G_OPTION_ARG_STRING, &augment,
         "Vary the positives: mirror,shift,scale,tilt,light or none", "LIST"},
        {0},
    };
    const GOptionEntry running[] = {
        {"backend", 0, 0, G_OPTION_ARG_STRING, &backend, "auto, cpu or cuda (auto)", "NAME"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &n_threads, "Threads of each rank (0: all)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &t->seed, "Seed of every random choice (0)", "N"},
        {"checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &t->checkpoint,
         "Keep the checkpoint in this folder (beside the output, until done)", "DIR"},
        {"max-memory", 0, 0, G_OPTION_ARG_STRING, &memory,
         "Memory of each rank, such as 3G (half the machine's in all)", "SIZE"},
        {"quiet", 0, 0, G_OPTION_ARG_NONE, &quiet, "Print only warnings and errors", NULL},
        {0},
    };
    GOptionEntry dataset[DATASET_N_OPTIONS + 1];
    dataset_describe_options(&t->dataset, dataset);
    if (!options_parse(argv, summary, (const GOptionEntry *[]){dataset, data, own, running, NULL},
                       error))
        return false;
    progress_set_quiet(quiet);
    t->max_memory = default_memory();
    t->memory_given = memory != NULL;
    return check_sources(t, error) && options_require("output", t->output, error) &&
           options_size("window", window, MIN_WINDOW, MAX_WINDOW, &t->width, &t->height, error) &&
           options_check_range("margin", t->margin, -0.4, 1, error) &&
           parse_augment(augment, &t->augment, error) &&
           options_bytes("max-memory", memory, &t->max_memory, error) && check_outputs(t, error) &&
           options_open_backend(backend, n_threads, &t->backend, error) &&
           (!t->dataset.path || load_dataset(t, error));
}

void training_clear(Training *training)
{
    g_free(training->positives);
    g_free(training->negatives);
    dataset_options_clear(&training->dataset);
    g_clear_pointer(&training->pictures, g_ptr_array_unref);
    g_free(training->output);
    g_free(training->export_path);
    g_free(training->checkpoint);
    options_close_backend(&training->backend);
}

size_t training_memory_left(const Training *training)
{
    const size_t resident = number_in("/proc/self/statm", 1) * sysconf(_SC_PAGESIZE);
    return training->max_memory - MIN(resident, training->max_memory);
}
