/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* `lookout-train cascade`. Every rank holds the same samples and builds the same cascade; they
 * share the mining by picture and the search by feature. A stage depends only on the settings and
 * the stages before it, so the model so far is all that a checkpoint needs. */
#include "cascade/draw.h"
#include "cascade/mine.h"
#include "cascade/settings.h"
#include "common/files.h"
#include "common/progress.h"
#include "common/ranks.h"
#include "formats/cascade_file.h"
#include "kinds.h"

#define NEGATIVE_SHORTFALL 10 /* a stage needs at least a tenth of the negatives asked for */
#define MIN_TIMED_MEGAPIXELS 10
#define MIN_TIMED_SECONDS 0.1
#define BYTES_A_SAMPLE 64      /* weights, scores and lists */
#define SPARE_BYTES (24 << 20) /* the model, its text, stacks, and the slack of huge pages */

typedef struct {
    DrawReport positives;
    MineReport negatives;
    LkBoostReport boost;
    double mining, features, boosting; /* seconds */
    double start;
} Stage;

typedef struct {
    Settings settings;
    LkPool *pool;
    Positives *positives;
    Negatives *negatives;
    MineParams mine;
    Checkpoint *checkpoint;
    LkCascade *cascade;
    LkSamples samples;
    LkSplitter *splitter;
    Stage stage, last; /* the one in hand and the one before; zeroed before the first */
} Trainer;

static void trainer_clear(Trainer *t)
{
    g_clear_pointer(&t->splitter, lk_splitter_free);
    lk_samples_clear(&t->samples);
    g_clear_pointer(&t->cascade, lk_cascade_unref);
    g_clear_pointer(&t->checkpoint, checkpoint_free);
    g_clear_pointer(&t->negatives, negatives_free);
    g_clear_pointer(&t->positives, positives_free);
    g_clear_pointer(&t->pool, lk_pool_free);
    training_clear(&t->settings.training);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trainer, trainer_clear)

static bool read_positives(Trainer *t, char **argv, GError **error)
{
    const Training *training = &t->settings.training;
    if (!settings_parse(&t->settings, argv, error) ||
        !(t->pool = lk_pool_new(t->settings.features, training->width, training->height, error)) ||
        !(t->positives = positives_load(training, LK_COLOR_GRAY, error)))
        return false;
    settings_complete(&t->settings, positives_count(t->positives));
    return true;
}

static size_t sample_bytes(const Trainer *t)
{
    const int count = t->settings.num_pos + t->settings.num_neg;
    const size_t area = (size_t)t->pool->width * t->pool->height;
    return lk_samples_bytes(t->pool, count) + count * (2 * area + BYTES_A_SAMPLE) + SPARE_BYTES;
}

static bool read_negatives(Trainer *t, GError **error)
{
    const Settings *s = &t->settings;
    const size_t left = training_memory_left(&s->training);
    t->negatives =
        negatives_load(&s->training, LK_COLOR_GRAY, (left - MIN(sample_bytes(t), left)) / 3, error);
    t->mine = (MineParams){&s->training,       t->negatives, s->negative_augment,
                           s->negative_passes, s->num_neg,   1};
    return t->negatives != NULL;
}

/* The splitter's table of bins gets the memory that is left. */
static bool plan_memory(Trainer *t, GError **error)
{
    const Training *training = &t->settings.training;
    const size_t left = training_memory_left(training),
                 need = sample_bytes(t) + mine_bytes(&t->mine);
    if (need > left)
        return lk_fail(
            error, LK_ERROR_MEMORY,
            "this needs about %zu MiB, and --max-memory allows %zu MiB: raise it, or lower "
            "--num-pos, --num-neg, --window or --threads",
            (training->max_memory - left + need) / 2 * 3 >> 20, training->max_memory >> 20);
    const size_t on_gpu = training->memory_given ? training->max_memory : SIZE_MAX;
    t->samples = lk_samples_make(&training->backend, t->pool);
    t->splitter = lk_splitter_new(&training->backend, t->pool, ranks_self(), ranks_count(),
                                  training->backend.cuda ? on_gpu : left - need);
    return true;
}

static bool fits_settings(const LkCascade *cascade, const LkPool *pool, GError **error)
{
    bool fits = cascade->width == pool->width && cascade->height == pool->height &&
                (cascade->kind == LK_CASCADE_LBP) == (pool->kind == LK_POOL_LBP);
    for (unsigned i = 0; i < cascade->features->len; i++)
        fits &= pool->kind == LK_POOL_HAAR_ALL ||
                !g_array_index(cascade->features, LkFeature, i).tilted;
    return fits || lk_fail(error, LK_ERROR_INVALID, "its model does not match its settings");
}

/* A copy of the first @n_stages of @whole. Each node has a feature of its own. */
static LkCascade *first_stages(const LkCascade *whole, unsigned n_stages)
{
    LkCascade *cascade = lk_cascade_new(whole->kind, whole->width, whole->height);
    for (unsigned s = 0; s < MIN(n_stages, whole->stages->len); s++) {
        const LkStage *stage = &g_array_index(whole->stages, LkStage, s);
        for (int i = stage->first_tree; i < stage->first_tree + stage->n_trees; i++) {
            const LkTree *tree = &g_array_index(whole->trees, LkTree, i);
            lk_cascade_add_tree(cascade, &g_array_index(whole->nodes, LkNode, tree->first_node),
                                tree->n_nodes,
                                &g_array_index(whole->leaves, float, tree->first_leaf));
        }
        lk_cascade_end_stage(cascade, stage->threshold);
    }
    for (unsigned i = 0; i < cascade->nodes->len; i++) {
        int *feature = &g_array_index(cascade->nodes, LkNode, i).feature;
        g_array_append_val(cascade->features, g_array_index(whole->features, LkFeature, *feature));
        *feature = (int)i;
    }
    return cascade;
}

static bool resume(Trainer *t, GError **error)
{
    const LkPool *pool = t->pool;
    t->checkpoint = checkpoint_new(&t->settings.training, "cascade");
    checkpoint_depend(t->checkpoint, "positives", "%s", positives_digest(t->positives));
    checkpoint_depend(t->checkpoint, "negatives", "%s", negatives_digest(t->negatives));
    settings_record(&t->settings, t->checkpoint);
    g_autofree char *xml = NULL;
    if (!checkpoint_load(t->checkpoint, &xml, error))
        return false;
    if (!xml) {
        t->cascade = lk_cascade_new(pool->kind == LK_POOL_LBP ? LK_CASCADE_LBP : LK_CASCADE_HAAR,
                                    pool->width, pool->height);
        return true;
    }
    g_autoptr(LkCascade) saved = lk_cascade_parse(xml, strlen(xml), error);
    if (!saved || !fits_settings(saved, pool, error)) {
        g_prefix_error(error, "cannot resume from %s: ", checkpoint_path(t->checkpoint));
        return false;
    }
    t->cascade = first_stages(saved, t->settings.stages);
    progress_say("resuming after stage %u, from %s", t->cascade->stages->len,
                 checkpoint_path(t->checkpoint));
    return true;
}

/* A stage that scanned little is no guide to how long later ones will mine. */
static bool predicts_speed(const Stage *done)
{
    return done->negatives.megapixels >= MIN_TIMED_MEGAPIXELS && done->mining >= MIN_TIMED_SECONDS;
}

/* From stage number @next on, after @done, if trees grow in step with the stage's number. */
static double seconds_left(const Trainer *t, const Stage *done, int next)
{
    const double most = mine_most_megapixels(&t->mine);
    const double pace = done->mining / done->negatives.megapixels;
    double megapixels = done->negatives.megapixels * t->mine.wanted / done->negatives.found;
    double seconds = 0;
    for (int stage = next; stage <= t->settings.stages && megapixels < most * NEGATIVE_SHORTFALL;
         stage++) {
        if (predicts_speed(done))
            megapixels /= MAX(settings_of_stage(&t->settings, stage - 1).max_false_alarm, 0.01);
        seconds +=
            done->features + done->boosting * stage / (next - 1) + pace * MIN(megapixels, most);
    }
    return seconds;
}

static void show_boosting(void *data, const LkBoostReport *report)
{
    const Trainer *t = data;
    const int number = (int)t->cascade->stages->len + 1;
    const double spent = progress_now() - t->stage.start;
    const double left = t->last.boost.n_trees ? seconds_left(t, &t->last, number) : 0;
    progress_status(left > spent ? left - spent : -1, "stage %d of %d: %d trees, false alarms %.3f",
                    number, t->settings.stages, report->n_trees, report->false_alarm);
}

static void show_stage(const Trainer *t, uint64_t sent)
{
    const Stage *s = &t->stage;
    const int number = (int)t->cascade->stages->len;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(
        line,
        "stage %d of %d: %d trees, hit rate %.4f, false alarms %.3f; %d of %d positives, "
        "%d negatives in %.1f Mpx; mining %.2f s, features %.2f s, boosting %.2f s",
        number, t->settings.stages, s->boost.n_trees, s->boost.hit_rate, s->boost.false_alarm,
        s->positives.found, s->positives.tried, s->negatives.found, s->negatives.megapixels,
        s->mining, s->features, s->boosting);
    if (ranks_count() > 1)
        g_string_append_printf(line, "; %" G_GUINT64_FORMAT " bytes sent", sent);
    if (number < t->settings.stages)
        g_string_append_printf(line, "; %s %s left", predicts_speed(s) ? "about" : "at least",
                               progress_duration(seconds_left(t, s, number + 1)).text);
    progress_say("%s", line->str);
}

/* Seconds since the last call. */
static double lap(double *clock)
{
    const double before = *clock;
    *clock = progress_now();
    return *clock - before;
}

/* Sets @stop_reason, and leaves the cascade alone, if there can be no further stage. */
static bool train_stage(Trainer *t, char **stop_reason, GError **error)
{
    const Settings *s = &t->settings;
    Stage *stage = &t->stage;
    g_autoptr(GByteArray) windows = g_byte_array_new();
    t->last = *stage;
    *stage = (Stage){.start = progress_now()};
    t->mine.fewest = t->cascade->stages->len ? lk_div_up(s->num_neg, NEGATIVE_SHORTFALL) : 1;

    if (!draw_positives(&s->training, t->positives, s->num_pos, t->cascade, &t->samples, windows,
                        &stage->positives, error))
        return false;
    if (!stage->positives.found) {
        *stop_reason = g_strdup_printf(
            "no positive is %s",
            t->cascade->stages->len
                ? "accepted any more"
                : "usable: Haar features need a standard deviation above 10 grey levels");
        return true;
    }
    double clock = progress_now();
    if (!mine_negatives(&t->mine, t->cascade, windows, &stage->negatives, error))
        return false;
    stage->mining = lap(&clock);
    if (stage->negatives.found < t->mine.fewest) {
        *stop_reason =
            g_strdup_printf("the negative images ran out: only %d of the %d windows asked "
                            "for are left in them. Add "
                            "more or busier negative images, or lower --num-neg",
                            stage->negatives.found, s->num_neg);
        return true;
    }

    if (!lk_samples_load(&t->samples, windows->data,
                         stage->positives.found + stage->negatives.found, stage->positives.found,
                         error) ||
        !lk_splitter_load(t->splitter, &t->samples, error))
        return false;
    stage->features = lap(&clock);
    LkBoostParams boost = settings_of_stage(s, (int)t->cascade->stages->len + 1);
    boost.agree = ranks_min;
    boost.progress = show_boosting;
    boost.data = t;
    if (!lk_boost_stage(&boost, t->pool, &t->samples, t->splitter, t->cascade, &stage->boost,
                        error))
        return false;
    stage->boosting = lap(&clock);
    if (!stage->boost.n_trees)
        *stop_reason = g_strdup("no feature tells the positives from the negatives that are left");
    else if (stage->boost.false_alarm == 1)
        *stop_reason =
            g_strdup("the last stage rejects no negative: raise --max-trees or --depth, or "
                     "lower --min-hit-rate");
    return true;
}

/* The output is a usable model from the first stage on. */
static bool save(Trainer *t, bool checkpoint, GError **error)
{
    if (!ranks_agree(lk_cascade_check(t->cascade, error), error))
        return false;
    g_autoptr(GString) xml = lk_cascade_to_xml(t->cascade);
    return (!checkpoint || checkpoint_save(t->checkpoint, xml->str, error)) &&
           ranks_agree(ranks_self() ||
                           files_write(t->settings.training.output, xml->str, xml->len, error),
                       error);
}

static bool train_stages(Trainer *t, char **stop_reason, GError **error)
{
    if (t->cascade->stages->len && !save(t, false, error))
        return false;
    while (!*stop_reason && t->cascade->stages->len < (unsigned)t->settings.stages) {
        int64_t sent = -(int64_t)ranks_bytes_sent();
        if (!train_stage(t, stop_reason, error))
            return false;
        if (!t->stage.boost.n_trees)
            break;
        if (!save(t, true, error))
            return false;
        sent += (int64_t)ranks_bytes_sent();
        ranks_sum(&sent, 1);
        if (!t->last.boost.n_trees && lk_splitter_kept(t->splitter) < 1)
            progress_say(
                "memory holds %.0f%% of the feature values; a higher --max-memory is faster",
                100 * lk_splitter_kept(t->splitter));
        show_stage(t, sent);
    }
    return true;
}

static void show_plan(const Trainer *t)
{
    g_autofree char *backend = options_describe_backend(&t->settings.training.backend);
    g_autofree char *ranks = g_strdup_printf("%d ranks, the first with ", ranks_count());
    progress_say("%d positives, %d negative images, %d features; %s%s",
                 positives_count(t->positives), negatives_count(t->negatives), t->pool->n_features,
                 ranks_count() > 1 ? ranks : "", backend);
}

bool train_cascade(char **argv, GError **error)
{
    const double start = progress_now();
    g_auto(Trainer) t = {0};
    if (!ranks_agree(read_positives(&t, argv, error), error) || !read_negatives(&t, error) ||
        !ranks_agree(plan_memory(&t, error), error) || !resume(&t, error))
        return false;
    show_plan(&t);

    g_autofree char *stop_reason = NULL;
    if (!train_stages(&t, &stop_reason, error))
        return false;
    const unsigned n_stages = t.cascade->stages->len;
    if (!ranks_agree(n_stages || lk_fail(error, LK_ERROR_INVALID, "%s", stop_reason), error))
        return false;
    if (stop_reason && ranks_self() == 0)
        progress_warn("stopped with %u of %d stages, because %s", n_stages, t.settings.stages,
                      stop_reason);
    checkpoint_finish(t.checkpoint);
    progress_say("wrote %s: %u stages, %u trees, in %s", t.settings.training.output, n_stages,
                 t.cascade->trees->len, progress_duration(progress_now() - start).text);
    return true;
}
