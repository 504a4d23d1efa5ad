/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* lookout-train: picks the kind of model, and reports how training ended. */
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "common/progress.h"
#include "common/ranks.h"
#include "core/error.h"
#include "kinds.h"

static const struct {
    const char *name, *summary;
    bool (*train)(char **argv, GError **error);
} kinds[] = {
    {"cascade", "boosted Haar or LBP features, for vjfacedetect and OpenCV", train_cascade},
    {"hog", "HOG features and an SVM, for hogdetect", train_hog},
    {0},
};

static void print_usage(void)
{
    puts("Usage: lookout-train KIND --positives P --negatives N --output MODEL [OPTION...]\n"
         "       lookout-train KIND --dataset D --class NAME --output MODEL [OPTION...]\n");
    for (int i = 0; kinds[i].name; i++)
        printf("  %-9s%s\n", kinds[i].name, kinds[i].summary);
    puts(
        "\n`lookout-train KIND --help` lists the options. Under mpirun, the ranks share the work.");
}

static bool run(char **argv, GError **error)
{
    const char *word = argv[1] ?: "";
    for (int i = 0; kinds[i].name; i++) {
        if (!strcmp(word, kinds[i].name)) {
            g_autofree char *name = g_strconcat("lookout-train ", word, NULL);
            g_set_prgname(name);
            return kinds[i].train(argv + 1, error);
        }
    }
    g_set_prgname("lookout-train");
    if (!strcmp(word, "--version"))
        puts("lookout-train " PACKAGE_VERSION);
    else if (!strcmp(word, "--help") || !strcmp(word, "-h"))
        print_usage();
    else
        return lk_fail(error, LK_ERROR_INVALID,
                       "the first word must be cascade or hog; see --help");
    return true;
}

int main(int argc, char **argv)
{
    /* Numbers keep their decimal point, in options and in files. */
    setlocale(LC_CTYPE, "");
    g_autoptr(GError) error = NULL;
    if (!ranks_start(&error)) {
        fprintf(stderr, "lookout-train: %s\n", error->message);
        return 1;
    }
    const bool ok = run(argv, &error);
    if (!ok && (ranks_self() == 0 || !ranks_failed_together()))
        progress_warn("%s", error->message);
    ranks_finish(!ok);
    return !ok;
}
