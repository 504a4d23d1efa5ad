/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* libsvm is given the whole kernel matrix, which the detector's distance kernel makes far sooner
 * than libsvm's sparse products would. */
#include <libsvm/svm.h>
#include <stdlib.h>
#include <string.h>

#include "common/progress.h"
#include "common/ranks.h"
#include "core/threadpool.h"
#include "formats/hog_file.h"
#include "hog/fit.h"
#include "hog/rbf.h"

#define MAX_SAMPLES 10000
#define LEAST_SAMPLES 100
#define MAX_VECTOR_BYTES (LK_HOG_MAX_FILE / 2)
#define CACHE_MEGABYTES 32
#define TOLERANCE 1e-3
#define TILE 64

static const double costs[] = {0.5, 2, 8};

typedef struct {
    Learner learner;
    LkHogBlockOps ops;
    int pitch;
    LkBuffer bytes;
    GArray *groups;  /* int */
    LkBuffer matrix; /* a row is its sample's number from 1, the kernel, and an end mark */
} Table;

static void table_clear(Table *table)
{
    lk_buffer_clear(&table->bytes);
    g_clear_pointer(&table->groups, g_array_unref);
    lk_buffer_clear(&table->matrix);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

typedef struct {
    double score;
    int index;
} Ranked;

static struct svm_node *row_of(const Table *table, int sample)
{
    return (struct svm_node *)table->matrix.data + (size_t)sample * (table->learner.count + 2);
}

static uint8_t *bytes_of(const Table *table, int sample)
{
    return (uint8_t *)table->bytes.data + (size_t)sample * table->pitch;
}

static int hardest_first(const void *first, const void *second)
{
    const Ranked *a = first, *b = second;
    return (a->score < b->score) - (a->score > b->score) ?: a->index - b->index;
}

/* The first positives, which hold every example before any second copy, and the hardest
 * negatives. */
static bool choose_samples(Table *table, const Samples *samples, const LkHogModel *model, int limit,
                           GError **error)
{
    const int all_negatives = samples->count - samples->n_positives;
    const int n_positives = MIN(samples->n_positives, MAX(limit / 2, limit - all_negatives));
    const int count = MIN(n_positives + all_negatives, limit);
    g_autofree Ranked *negatives = g_new(Ranked, all_negatives);
    for (int i = samples->n_positives; i < samples->count; i++)
        negatives[i - samples->n_positives] = (Ranked){samples_score(samples, i, model), i};
    qsort(negatives, all_negatives, sizeof(*negatives), hardest_first);

    table->pitch = (int)lk_round_up(samples->length, LK_HOG_VECTOR_ALIGN);
    table->groups = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(int)), count);
    table->learner = (Learner){.n_positives = n_positives,
                               .count = count,
                               .groups = &g_array_index(table->groups, int, 0)};
    if (!lk_buffer_reserve(&table->matrix, sizeof(struct svm_node) * count * (count + 2), error) ||
        !lk_buffer_reserve(&table->bytes, lk_round_up(count, LK_HOG_VECTOR_ROWS) * table->pitch,
                           error))
        return false;
    for (int i = 0; i < count; i++) {
        const int index = i < n_positives ? i : negatives[i - n_positives].index;
        g_array_index(table->groups, int, i) = samples->groups[index];
        for (int k = 0; k < samples->length; k++)
            bytes_of(table, i)[k] = lk_hog_to_byte(samples_row(samples, index)[k]);
    }
    return true;
}

static void measure_square(const Table *table, int top, int left)
{
    const int count = table->learner.count;
    uint32_t distances[LK_HOG_VECTOR_ROWS][LK_HOG_VECTOR_ROWS];
    table->ops.distances(distances, bytes_of(table, top), bytes_of(table, left), table->pitch);
    for (int i = top; i < MIN(top + LK_HOG_VECTOR_ROWS, count); i++)
        for (int j = left; j < MIN(left + LK_HOG_VECTOR_ROWS, count); j++) {
            const double distance = distances[i - top][j - left] * LK_HOG_DISTANCE_UNIT;
            row_of(table, i)[j + 1] = (struct svm_node){j + 1, distance};
            row_of(table, j)[i + 1] = (struct svm_node){i + 1, distance};
        }
}

/* The squared distances from a tile of samples to themselves and all later ones. */
static void measure_tile(void *data, int tile, int worker)
{
    const Table *table = data;
    const int first = tile * TILE, count = table->learner.count;
    for (int left = first; left < count; left += LK_HOG_VECTOR_ROWS)
        for (int top = first; top < first + TILE && top <= left; top += LK_HOG_VECTOR_ROWS)
            measure_square(table, top, left);
}

static double mean_distance(const Table *table)
{
    const int count = table->learner.count;
    double sum = 0;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            sum += row_of(table, i)[j + 1].value;
    return MAX(2 * sum / count / (count - 1), LK_HOG_DISTANCE_UNIT);
}

static void distances_to_kernel(const Table *table, double gamma)
{
    const int count = table->learner.count;
    for (int i = 0; i < count; i++) {
        struct svm_node *row = row_of(table, i);
        row[0] = (struct svm_node){0, i + 1};
        for (int j = 1; j <= count; j++)
            row[j].value = exp(-gamma * row[j].value);
        row[count + 1] = (struct svm_node){-1, 0};
    }
}

static struct svm_model *solve(const Table *table, double cost, int fold)
{
    const Learner *learner = &table->learner;
    g_autofree struct svm_node **rows = g_new(struct svm_node *, learner->count);
    g_autofree double *labels = g_new(double, learner->count);
    struct svm_problem problem = {.y = labels, .x = rows};
    for (int i = 0; i < learner->count; i++)
        if (learner_fold(learner, i) != fold) {
            labels[problem.l] = i < learner->n_positives ? 1 : -1;
            rows[problem.l++] = row_of(table, i);
        }
    return svm_train(&problem, &(struct svm_parameter){.svm_type = C_SVC,
                                                       .kernel_type = PRECOMPUTED,
                                                       .cache_size = CACHE_MEGABYTES,
                                                       .eps = TOLERANCE,
                                                       .C = cost,
                                                       .shrinking = 1});
}

static void score_fold(const void *data, double cost, int fold, double *scores)
{
    const Table *table = data;
    struct svm_model *solved = solve(table, cost, fold);
    for (int i = 0; i < table->learner.count; i++)
        if (learner_fold(&table->learner, i) == fold)
            svm_predict_values(solved, row_of(table, i), &scores[i]);
    svm_free_and_destroy_model(&solved);
}

static void keep_vectors(LkHogModel *model, const Table *table, Choice choice, double gamma)
{
    struct svm_model *solved = solve(table, choice.cost, NO_FOLD);
    const size_t length = model->feature.length;
    model->rbf = (LkHogRbf){
        .n_vectors = solved->l,
        .gamma = gamma,
        .bias = choice.shift - solved->rho[0],
        .coefficients = g_memdup2(solved->sv_coef[0], solved->l * sizeof(double)),
        .vectors = g_malloc(solved->l * length),
    };
    for (int i = 0; i < solved->l; i++)
        memcpy(model->rbf.vectors + i * length, bytes_of(table, (int)solved->SV[i][0].value - 1),
               length);
    svm_free_and_destroy_model(&solved);
}

static void keep_quiet(const char *text)
{
}

bool fit_rbf(LkHogModel *model, const Samples *samples, const Tuning *tuning, double gamma,
             size_t memory, GError **error)
{
    const int wanted = MIN(MIN(samples->count, MAX_SAMPLES), MAX_VECTOR_BYTES / samples->length);
    const int room = (int)sqrt(0.7 * (double)ranks_min(memory) / sizeof(struct svm_node));
    const int limit = MIN(wanted, MAX(room, LEAST_SAMPLES));
    if (limit < wanted && ranks_self() == 0)
        progress_warn("memory holds the kernel of %d samples, not %d: raise --max-memory", limit,
                      wanted);
    g_auto(Table) table = {0};
    if (!ranks_agree(choose_samples(&table, samples, model, limit, error), error))
        return false;
    table.learner.score_fold = score_fold;
    table.learner.data = &table;

    progress_status(-1, "computing the kernel of %d samples", limit);
    lk_hog_block_ops_init(&table.ops, &model->feature, lk_isa_best());
    lk_threadpool_run(tuning->n_threads, lk_div_up(limit, TILE), measure_tile, &table);
    gamma = gamma ?: 1 / mean_distance(&table);
    distances_to_kernel(&table, gamma);
    svm_set_print_string_function(keep_quiet);
    const Choice choice = validate(&table.learner, tuning, costs, G_N_ELEMENTS(costs));
    keep_vectors(model, &table, choice, gamma);
    progress_say("kernel SVM: C %g, gamma %.4g, %d support vectors of %d samples", choice.cost,
                 gamma, model->rbf.n_vectors, limit);
    return true;
}
