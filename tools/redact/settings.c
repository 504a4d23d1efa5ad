/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/settings.h"

#include <math.h>

#include "common/options.h"
#include "core/error.h"
#include "redact/regions.h"

#define DEFAULT_MODEL "yunet"
#define DEFAULT_MARGIN 0.15
#define MAX_THREADS 4096
/* No number that the command line would give. */
#define UNSET (-G_MAXDOUBLE)

/* What has to be parsed further. */
typedef struct {
    char **paths, **keep, **add;
    char *style, *shape;
} Words;

static void words_clear(Words *words)
{
    g_strfreev(words->paths);
    g_strfreev(words->keep);
    g_strfreev(words->add);
    g_free(words->style);
    g_free(words->shape);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Words, words_clear)

static bool read_words(Settings *s, Words *words, char **argv, GError **error)
{
    const GOptionEntry entries[] = {
        {"model", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &s->models,
         "A network or a cascade, by name or path; may be repeated (" DEFAULT_MODEL ")", "M"},
        {"labels", 0, 0, G_OPTION_ARG_STRING, &s->labels, "The classes to hide (face)", "L,..."},
        {"style", 0, 0, G_OPTION_ARG_STRING, &words->style, "blur, pixelate or fill (blur)", "S"},
        {"shape", 0, 0, G_OPTION_ARG_STRING, &words->shape, "rectangle or ellipse (rectangle)",
         "S"},
        {"margin", 0, 0, G_OPTION_ARG_DOUBLE, &s->margin,
         "Also hide this share of a box on each side (" G_STRINGIFY(DEFAULT_MARGIN) ")", "F"},
        {"min-confidence", 0, 0, G_OPTION_ARG_DOUBLE, &s->min_confidence,
         "Hide a track that is ever this sure; lower hides more", "F"},
        {"keep", 0, 0, G_OPTION_ARG_STRING_ARRAY, &words->keep, "Leave these tracks visible",
         "TRACK,..."},
        {"add", 0, 0, G_OPTION_ARG_STRING_ARRAY, &words->add,
         "Also hide this box; times are [[h:]m:]s; may be repeated", "FROM-TO@X,Y,W,H"},
        {"edits", 0, 0, G_OPTION_ARG_FILENAME, &s->edits_file,
         "Apply what was saved from the review page", "FILE"},
        {"review", 0, 0, G_OPTION_ARG_FILENAME, &s->review,
         "Write a page for checking the result. It shows unhidden faces", "PAGE.html"},
        {"boxes", 0, 0, G_OPTION_ARG_FILENAME, &s->boxes, "Write what was hidden", "FILE.jsonl"},
        {"no-audio", 0, 0, G_OPTION_ARG_NONE, &s->no_audio, "Leave out the sound", NULL},
        {"overwrite", 0, 0, G_OPTION_ARG_NONE, &s->overwrite, "Replace files that exist", NULL},
        {"accept-damage", 0, 0, G_OPTION_ARG_NONE, &s->accept_damage,
         "Redact what can be decoded of a damaged video", NULL},
        {"backend", 0, 0, G_OPTION_ARG_STRING, &s->backend, "auto, cpu or cuda (auto)", "B"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &s->threads, "Threads for each stage (0: all)", "N"},
        {"progress", 0, 0, G_OPTION_ARG_NONE, &s->progress, "Show progress even in a log", NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &s->version, "Show the version", NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words->paths, NULL, "IN OUT"},
        {0},
    };
    return options_parse(argv,
                         "Hides the faces in a video or a photo, or in a folder of them.\n"
                         "Some may be missed: check the result before you publish it.",
                         (const GOptionEntry *const[]){entries, NULL}, error);
}

static bool read_choices(Settings *s, const Words *words, GError **error)
{
    int style = LK_COVER_BLUR, shape = LK_COVER_RECTANGLE, backend = 0;
    if (!options_choose("style", words->style, "pixelate|blur|fill", &style, error) ||
        !options_choose("shape", words->shape, "rectangle|ellipse", &shape, error) ||
        !options_choose("backend", s->backend, "auto|cpu|cuda", &backend, error))
        return false;
    s->cover = (LkCoverParams){style, shape};
    return options_check_range("margin", s->margin, 0, 10, error) &&
           options_check_range("threads", s->threads, 0, MAX_THREADS, error) &&
           (s->min_confidence == UNSET ||
            options_check_range("min-confidence", s->min_confidence, 0, 1, error));
}

static bool read_edits(Settings *s, const Words *words, GError **error)
{
    for (char **text = words->keep; text && *text; text++) {
        if (!lk_tracks_add(s->edits.keep, *text, error)) {
            g_prefix_error(error, "--keep: ");
            return false;
        }
    }
    for (char **text = words->add; text && *text; text++)
        if (!edits_add_box(&s->edits, *text, error))
            return false;
    const bool for_one_file = words->keep || words->add || s->edits_file || s->review;
    return !for_one_file || !g_file_test(s->input, G_FILE_TEST_IS_DIR) ||
           lk_fail(error, LK_ERROR_INVALID,
                   "--keep, --add, --edits and --review are for one file, not a folder");
}

bool settings_parse(Settings *s, char **argv, GError **error)
{
    g_auto(Words) words = {0};
    *s = (Settings){.margin = DEFAULT_MARGIN, .min_confidence = UNSET};
    edits_init(&s->edits);
    if (!read_words(s, &words, argv, error))
        return false;
    if (s->version)
        return true;
    if (!words.paths || g_strv_length(words.paths) != 2 || !*words.paths[0] || !*words.paths[1])
        return lk_fail(error, LK_ERROR_INVALID, "give one input and one output; see --help");
    s->input = g_strdup(words.paths[0]);
    s->output = g_strdup(words.paths[1]);
    if (!s->models)
        s->models = g_strdupv((char *[]){DEFAULT_MODEL, NULL});
    if (!s->labels)
        s->labels = g_strdup("face");
    return read_choices(s, &words, error) && read_edits(s, &words, error);
}

void settings_clear(Settings *s)
{
    g_free(s->input);
    g_free(s->output);
    g_strfreev(s->models);
    g_free(s->labels);
    edits_clear(&s->edits);
    g_free(s->edits_file);
    g_free(s->review);
    g_free(s->boxes);
    g_free(s->backend);
}
