/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* `lookout-train hog`. Each round fits the linear SVM, drops the negatives that it finds easy and
 * mines hard ones. The state between rounds is only the list of negative windows. */
#include "common/checkpoint.h"
#include "common/files.h"
#include "common/progress.h"
#include "common/ranks.h"
#include "core/error.h"
#include "formats/hog_file.h"
#include "hog/fit.h"
#include "hog/mining.h"
#include "hog/settings.h"
#include "kinds.h"

/* Well outside the margin: such a negative is unlikely to matter again. */
#define EASY_SCORE (-1.25)
/* A round brings at most one in this many of the negatives kept. */
#define NEW_SHARE 3
#define LEAST_NEGATIVES 10

typedef struct {
    HogSettings settings;
    LkHogModel *model;
    Positives *positives;
    Negatives *negatives;
    Checkpoint *checkpoint;
    Samples samples;
    Miner miner;
    GArray *windows; /* the negatives of the samples */
    int round;       /* rounds of mining done */
} Trainer;

static void trainer_clear(Trainer *t)
{
    g_clear_pointer(&t->windows, g_array_unref);
    g_clear_pointer(&t->checkpoint, checkpoint_free);
    g_clear_pointer(&t->negatives, negatives_free);
    g_clear_pointer(&t->positives, positives_free);
    g_clear_pointer(&t->model, lk_hog_model_unref);
    samples_clear(&t->samples);
    hog_settings_clear(&t->settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trainer, trainer_clear)

static bool load_inputs(Trainer *t, GError **error)
{
    const Training *training = &t->settings.training;
    LkHogParams params = LK_HOG_PARAMS_DEFAULT;
    params.window = (LkHogSize){training->width, training->height};
    if ((t->model = lk_hog_model_new(&params, error))) {
        t->model->body = t->settings.body;
        t->model->luma_only = true;
        t->positives = positives_load(training, LK_COLOR_GRAY, error);
    }
    if (!ranks_agree(t->positives != NULL, error))
        return false;
    t->negatives =
        negatives_load(training, LK_COLOR_GRAY, training_memory_left(training) / 8, error);
    t->miner = (Miner){t->negatives, &training->backend, t->model};
    return t->negatives != NULL;
}

/* Lowers the number of negatives to what memory holds, and describes the positives. */
static bool make_samples(Trainer *t, GError **error)
{
    HogSettings *s = &t->settings;
    const int length = t->model->feature.length;
    const int64_t n_positives = (int64_t)positives_count(t->positives) * s->copies;
    /* A descriptor is held once, and twice more while ranks exchange it. */
    const size_t each = fit_linear_sample_size(length) + 3 * sizeof(int16_t) * length;
    const size_t capacity = MIN(ranks_min(training_memory_left(&s->training)) / each, G_MAXINT / 8);
    const int64_t room = (int64_t)capacity - n_positives;
    bool ok = room >= LEAST_NEGATIVES ||
              lk_fail(error, LK_ERROR_MEMORY,
                      "memory holds %zu samples, and there are %" G_GINT64_FORMAT
                      " positive ones: raise --max-memory or lower --copies",
                      capacity, n_positives);
    if (ok && room < s->n_negatives && ranks_self() == 0)
        progress_warn("memory holds %d negatives, not %d: raise --max-memory", (int)room,
                      s->n_negatives);
    s->n_negatives = (int)MIN(s->n_negatives, room);
    ok = ok && samples_init(&t->samples, length, (int)n_positives + s->n_negatives, error) &&
         samples_describe_positives(&t->samples, t->positives, (int)n_positives, t->model,
                                    s->training.backend.n_threads, error);
    return ranks_agree(ok, error);
}

static bool save_state(const Trainer *t, GError **error)
{
    g_autoptr(GString) state = g_string_new(NULL);
    g_string_printf(state, "%d", t->round);
    for (unsigned i = 0; i < t->windows->len; i++) {
        const NegativeWindow *s = &g_array_index(t->windows, NegativeWindow, i);
        g_string_append_printf(state, " %d %d %d %d %d", s->picture, s->view, s->level, s->x, s->y);
    }
    return checkpoint_save(t->checkpoint, state->str, error);
}

/* G_MININT if there is none. */
static int next_number(const char **text)
{
    char *end;
    const int64_t number = g_ascii_strtoll(*text, &end, 10);
    const bool found = end != *text && number >= G_MININT && number <= G_MAXINT;
    *text = end;
    return found ? (int)number : G_MININT;
}

static bool parse_state(Trainer *t, const char *state, GError **error)
{
    t->round = next_number(&state);
    t->windows = g_array_new(FALSE, FALSE, sizeof(NegativeWindow));
    bool ok = t->round >= 0 && *state;
    while (ok && *state) {
        int n[5];
        for (int i = 0; i < 5; i++)
            n[i] = next_number(&state);
        const NegativeWindow window = {n[0], n[1], n[2], n[3], n[4], 0};
        ok = mining_is_valid(&t->miner, &window);
        g_array_append_val(t->windows, window);
    }
    if (!ok)
        return lk_fail(error, LK_ERROR_INVALID, "%s is damaged: remove it to start again",
                       checkpoint_path(t->checkpoint));
    return t->windows->len <= (unsigned)t->settings.n_negatives ||
           lk_fail(error, LK_ERROR_INVALID, "%s has %u negatives: raise --num-neg or --max-memory",
                   checkpoint_path(t->checkpoint), t->windows->len);
}

static bool start_or_resume(Trainer *t, GError **error)
{
    const HogSettings *s = &t->settings;
    g_autofree char *state = NULL;
    t->checkpoint = checkpoint_new(&s->training, "hog");
    checkpoint_depend(t->checkpoint, "positives", "%s", positives_digest(t->positives));
    checkpoint_depend(t->checkpoint, "negatives", "%s", negatives_digest(t->negatives));
    checkpoint_depend(t->checkpoint, "copies", "%d", s->copies);
    if (!checkpoint_load(t->checkpoint, &state, error))
        return false;
    if (!state) {
        t->windows =
            mining_draw(&t->miner, (LkRandom){s->training.seed}, s->n_negatives / NEW_SHARE);
        return true;
    }
    if (!ranks_agree(parse_state(t, state, error), error))
        return false;
    progress_say("resuming after round %d, from %s", t->round, checkpoint_path(t->checkpoint));
    return true;
}

/* Leaves the hardest @count of the negatives in hand, and of those none that is easy. */
static void drop_easy(Trainer *t, unsigned count)
{
    for (unsigned i = 0; i < t->windows->len; i++)
        g_array_index(t->windows, NegativeWindow, i).score =
            (float)samples_score(&t->samples, t->samples.n_positives + (int)i, t->model);
    mining_sort_hardest_first(t->windows);
    count = MIN(count, t->windows->len);
    const unsigned least = t->settings.n_negatives / NEW_SHARE;
    while (count > least && g_array_index(t->windows, NegativeWindow, count - 1).score < EASY_SCORE)
        count--;
    g_array_set_size(t->windows, count);
}

/* Sets @exhausted if there was nothing new to find. */
static bool mine_round(Trainer *t, bool *exhausted, GError **error)
{
    const HogSettings *s = &t->settings;
    const Tuning tuning = {.cost = s->cost ?: FIT_LINEAR_FIRST_COST};
    const double start = progress_now();
    double cost;
    progress_status(-1, "round %d: fitting %d samples", t->round + 1, t->samples.count);
    if (!fit_linear(t->model, &t->samples, &tuning, &cost, error))
        return false;
    const double fitted = progress_now();
    g_autoptr(GArray) found =
        mining_search(&t->miner, t->windows, s->n_negatives / NEW_SHARE, error);
    if (!found)
        return false;
    unsigned alarms = 0;
    while (alarms < found->len && g_array_index(found, NegativeWindow, alarms).score >= 0)
        alarms++;
    progress_say("round %d of %d: fitted %u negatives in %s; mined %u hard ones, %u of them false "
                 "alarms, in %s",
                 ++t->round, s->rounds, t->windows->len, progress_duration(fitted - start).text,
                 found->len, alarms, progress_duration(progress_now() - fitted).text);
    if ((*exhausted = !found->len)) {
        progress_say("the negative pictures hold no more hard negatives: mining stops");
        return true;
    }
    drop_easy(t, s->n_negatives - found->len);
    g_array_append_vals(t->windows, found->data, found->len);
    return save_state(t, error) && mining_describe(&t->miner, t->windows, &t->samples, error);
}

static bool fit_final(Trainer *t, GError **error)
{
    const HogSettings *s = &t->settings;
    const int n_threads = s->training.backend.n_threads;
    double cost;
    progress_say("fitting %d positives and %u negatives", t->samples.n_positives, t->windows->len);
    if (!fit_linear(t->model, &t->samples, &(Tuning){s->cost, s->hit_rate, n_threads}, &cost,
                    error))
        return false;
    progress_say("linear SVM: C %g", cost);
    return !s->rbf || fit_rbf(t->model, &t->samples, &(Tuning){s->rbf_cost, s->hit_rate, n_threads},
                              s->rbf_gamma, training_memory_left(&s->training), error);
}

static bool write_outputs(const Trainer *t, GError **error)
{
    const char *path = t->settings.training.output, *export_path = t->settings.training.export_path;
    g_autofree char *name = g_ascii_strdown(path, -1);
    g_autoptr(GString) text =
        (g_str_has_suffix(name, ".xml") ? lk_hog_model_to_xml : lk_hog_model_to_yaml)(t->model);
    return files_write(path, text->str, text->len, error) &&
           (!export_path || samples_export(&t->samples, export_path, error));
}

bool train_hog(char **argv, GError **error)
{
    g_auto(Trainer) t = {0};
    const double start = progress_now();
    if (!ranks_agree(hog_settings_parse(&t.settings, argv, error), error) ||
        !load_inputs(&t, error) || !make_samples(&t, error))
        return false;
    g_autofree char *backend = options_describe_backend(&t.settings.training.backend);
    progress_say("%d samples of %d positives, and %d negative pictures, on %s", t.samples.count,
                 positives_count(t.positives), negatives_count(t.negatives), backend);
    if (!start_or_resume(&t, error) || !mining_describe(&t.miner, t.windows, &t.samples, error))
        return false;
    for (bool exhausted = false; !exhausted && t.round < t.settings.rounds;)
        if (!mine_round(&t, &exhausted, error))
            return false;
    if (!fit_final(&t, error) || !ranks_agree(ranks_self() || write_outputs(&t, error), error))
        return false;
    checkpoint_finish(t.checkpoint);
    progress_say("wrote %s after %s", t.settings.training.output,
                 progress_duration(progress_now() - start).text);
    return true;
}
