/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "cascade/settings.h"

#include "core/error.h"

#define FEATURES "haar|haar-all|lbp"
#define BOOSTS "gentle|real|discrete"
#define DEFAULT_NEGATIVE_AUGMENT "shift,scale=0.2,tilt,light"
#define FEWEST_BY_DEFAULT 2000
#define MOST_BY_DEFAULT 20000
#define MAX_SAMPLE_BYTES (1 << 30) /* of the pixels of each class */

static const Settings defaults = {
    .training = {.width = 24, .height = 24},
    .boost = {.max_trees = 500},
    .stages = 20,
    .negative_passes = 100,
};

static int most_samples(const Settings *s)
{
    return MIN(LK_MAX_SAMPLES / 2, MAX_SAMPLE_BYTES / (s->training.width * s->training.height));
}

static bool check_numbers(const Settings *s, GError **error)
{
    return options_check_range("stages", s->stages, 1, LK_CASCADE_MAX_STAGES, error) &&
           options_check_range("num-pos", s->num_pos, 0, most_samples(s), error) &&
           options_check_range("num-neg", s->num_neg, 0, most_samples(s), error) &&
           options_check_range("max-trees", s->boost.max_trees, 1, 10000, error) &&
           options_check_range("negative-passes", s->negative_passes, 1, 100000, error);
}

static bool parse_schedule(const char *name, const char *text, double least, double most,
                           Schedule *schedule, GError **error)
{
    for (const char *at = text;; at++) {
        char *end;
        const double value = g_ascii_strtod(at, &end);
        if (end == at || (*end && *end != ',') || schedule->count == MAX_SCHEDULE)
            return lk_fail(error, LK_ERROR_INVALID,
                           "--%s takes a number, or up to %d with commas between, not '%s'", name,
                           MAX_SCHEDULE, text);
        if (!options_check_range(name, value, least, most, error))
            return false;
        schedule->value[schedule->count++] = value;
        if (!*(at = end))
            return true;
    }
}

static bool parse_depths(const char *text, Schedule *depths, GError **error)
{
    if (text[strspn(text, "0123456789, ")])
        return lk_fail(error, LK_ERROR_INVALID, "--depth takes whole numbers, not '%s'", text);
    return parse_schedule("depth", text, 1, LK_BOOST_MAX_DEPTH, depths, error);
}

bool settings_parse(Settings *s, char **argv, GError **error)
{
    *s = defaults;
    g_autofree char *features = NULL, *boost = NULL, *augment = NULL, *hit_rates = NULL,
                    *false_alarms = NULL, *depths = NULL;
    const GOptionEntry entries[] = {
        {"features", 0, 0, G_OPTION_ARG_STRING, &features, "haar, haar-all or lbp (haar)", "KIND"},
        {"stages", 0, 0, G_OPTION_ARG_INT, &s->stages, "Stages of the cascade (20)", "N"},
        {"num-pos", 0, 0, G_OPTION_ARG_INT, &s->num_pos,
         "The most positives for each stage (all, up to 20000)", "N"},
        {"num-neg", 0, 0, G_OPTION_ARG_INT, &s->num_neg,
         "Negatives for each stage (as many as positives, at least 2000)", "N"},
        {"min-hit-rate", 0, 0, G_OPTION_ARG_STRING, &hit_rates,
         "Share of its positives that a stage must pass (0.995)", "X[,X...]"},
        {"max-false-alarm", 0, 0, G_OPTION_ARG_STRING, &false_alarms,
         "Share of its negatives that a stage may pass (0.5)", "X[,X...]"},
        {"boost", 0, 0, G_OPTION_ARG_STRING, &boost, "gentle, real or discrete (gentle)", "KIND"},
        {"depth", 0, 0, G_OPTION_ARG_STRING, &depths, "Of the trees; 1 gives stumps (1)",
         "N[,N...]"},
        {"max-trees", 0, 0, G_OPTION_ARG_INT, &s->boost.max_trees, "The most in a stage (500)",
         "N"},
        {"negative-augment", 0, 0, G_OPTION_ARG_STRING, &augment,
         "Vary the negative images (" DEFAULT_NEGATIVE_AUGMENT ")", "LIST"},
        {"negative-passes", 0, 0, G_OPTION_ARG_INT, &s->negative_passes,
         "The most times that a stage scans each negative image (100)", "N"},
        {0},
    };
    int pool_kind = LK_POOL_HAAR, boost_kind = LK_BOOST_GENTLE;
    if (!training_parse(
            &s->training, argv,
            "Trains a cascade that vjfacedetect and OpenCV load. The same command resumes "
            "after an interruption.",
            entries, error) ||
        !options_choose("features", features, FEATURES, &pool_kind, error) ||
        !options_choose("boost", boost, BOOSTS, &boost_kind, error) || !check_numbers(s, error) ||
        !parse_depths(depths ?: "1", &s->depths, error) ||
        !parse_schedule("min-hit-rate", hit_rates ?: "0.995", 0.01, 1, &s->hit_rates, error) ||
        !parse_schedule("max-false-alarm", false_alarms ?: "0.5", 0, 0.99, &s->false_alarms, error))
        return false;
    s->features = pool_kind;
    s->boost.kind = boost_kind;
    if (lk_augment_parse(augment ?: DEFAULT_NEGATIVE_AUGMENT, &s->negative_augment, error))
        return true;
    g_prefix_error(error, "--negative-augment: ");
    return false;
}

void settings_complete(Settings *s, int n_examples)
{
    const int variety = lk_augment_variety(&s->training.augment);
    const int64_t usual = variety == G_MAXINT ? MAX(2 * (int64_t)n_examples, FEWEST_BY_DEFAULT)
                                              : (int64_t)n_examples * variety;
    if (!s->num_pos)
        s->num_pos = (int)MIN(usual, MIN(MOST_BY_DEFAULT, most_samples(s)));
    if (variety != G_MAXINT)
        s->num_pos = (int)MIN(s->num_pos, usual);
    if (!s->num_neg)
        s->num_neg = MAX(s->num_pos, FEWEST_BY_DEFAULT);
}

static double value_for(const Schedule *schedule, int number)
{
    return schedule->value[MIN(number, schedule->count) - 1];
}

LkBoostParams settings_of_stage(const Settings *s, int number)
{
    LkBoostParams params = s->boost;
    params.min_hit_rate = value_for(&s->hit_rates, number);
    params.max_false_alarm = value_for(&s->false_alarms, number);
    params.depth = (int)value_for(&s->depths, number);
    return params;
}

static void record_schedule(Checkpoint *checkpoint, const char *option, const Schedule *schedule)
{
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < schedule->count; i++)
        g_string_append_printf(text, i ? ",%.9g" : "%.9g", schedule->value[i]);
    checkpoint_depend(checkpoint, option, "%s", text->str);
}

static void record_choice(Checkpoint *checkpoint, const char *option, const char *choices,
                          int index)
{
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);
    checkpoint_depend(checkpoint, option, "%s", words[index]);
}

void settings_record(const Settings *s, Checkpoint *checkpoint)
{
    record_choice(checkpoint, "features", FEATURES, s->features);
    record_choice(checkpoint, "boost", BOOSTS, s->boost.kind);
    checkpoint_depend(checkpoint, "num-pos", "%d", s->num_pos);
    checkpoint_depend(checkpoint, "num-neg", "%d", s->num_neg);
    record_schedule(checkpoint, "min-hit-rate", &s->hit_rates);
    record_schedule(checkpoint, "max-false-alarm", &s->false_alarms);
    record_schedule(checkpoint, "depth", &s->depths);
    checkpoint_depend(checkpoint, "max-trees", "%d", s->boost.max_trees);
    checkpoint_depend_on_augment(checkpoint, "negative-augment", &s->negative_augment);
}
