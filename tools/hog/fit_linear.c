/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include <linear.h>

#include "common/ranks.h"
#include "core/memory.h"
#include "hog/fit.h"

#define TOLERANCE 0.01

static const double costs[] = {0.001, 0.003, FIT_LINEAR_FIRST_COST, 0.03, 0.1};

/* The samples as liblinear takes them. They are centred, which makes its solver converge sooner
 * and leaves little for the bias, which it regularises too. */
typedef struct {
    Learner learner;
    int length;
    double *mean;
    struct feature_node *nodes;
} Table;

/* The values, the constant for the bias, and the end mark. */
size_t fit_linear_sample_size(int length)
{
    return (length + 2) * sizeof(struct feature_node);
}

static struct feature_node *row_of(const Table *table, int sample)
{
    return table->nodes + (size_t)sample * (table->length + 2);
}

static void fill(const Table *table, const Samples *samples)
{
    const int length = table->length;
    for (int i = 0; i < samples->count; i++)
        for (int k = 0; k < length; k++)
            table->mean[k] += samples_row(samples, i)[k];
    for (int k = 0; k < length; k++)
        table->mean[k] /= (double)samples->count * LK_HOG_ONE;
    for (int i = 0; i < samples->count; i++) {
        struct feature_node *row = row_of(table, i);
        for (int k = 0; k < length; k++)
            row[k] = (struct feature_node){k + 1, (double)samples_row(samples, i)[k] / LK_HOG_ONE -
                                                      table->mean[k]};
        row[length] = (struct feature_node){length + 1, 1};
        row[length + 1] = (struct feature_node){-1, 0};
    }
}

/* The primal solver, unlike the dual, draws no random numbers: so threads cannot change it. */
static struct model *solve(const Table *table, double cost, int fold)
{
    const Learner *learner = &table->learner;
    g_autofree struct feature_node **rows = g_new(struct feature_node *, learner->count);
    g_autofree double *labels = g_new(double, learner->count);
    struct problem problem = {.n = table->length + 1, .y = labels, .x = rows, .bias = 1};
    for (int i = 0; i < learner->count; i++)
        if (learner_fold(learner, i) != fold) {
            labels[problem.l] = i < learner->n_positives ? 1 : -1;
            rows[problem.l++] = row_of(table, i);
        }
    struct parameter parameter = {.solver_type = L2R_L2LOSS_SVC, .eps = TOLERANCE, .C = cost};
#if LIBLINEAR_VERSION >= 240
    parameter.regularize_bias = 1;
#endif
    return train(&problem, &parameter);
}

/* The first label that liblinear meets, +1, gets the scores above 0. */
static void score_fold(const void *data, double cost, int fold, double *scores)
{
    const Table *table = data;
    struct model *solved = solve(table, cost, fold);
    for (int i = 0; i < table->learner.count; i++)
        if (learner_fold(&table->learner, i) == fold)
            predict_values(solved, row_of(table, i), &scores[i]);
    free_and_destroy_model(&solved);
}

static void keep_quiet(const char *text)
{
}

bool fit_linear(LkHogModel *model, const Samples *samples, const Tuning *tuning, double *cost,
                GError **error)
{
    g_auto(LkBuffer) nodes = {0};
    const size_t bytes = samples->count * fit_linear_sample_size(samples->length);
    if (!ranks_agree(lk_buffer_reserve(&nodes, bytes, error), error))
        return false;
    g_autofree double *mean = g_new0(double, samples->length);
    const Table table = {
        {samples->n_positives, samples->count, samples->groups, score_fold, &table},
        samples->length,
        mean,
        nodes.data};
    fill(&table, samples);
    set_print_string_function(keep_quiet);
    const Choice choice = validate(&table.learner, tuning, costs, G_N_ELEMENTS(costs));
    *cost = choice.cost;

    /* One rank's weights serve all: on unlike processors, BLAS may round differently. */
    const size_t size = ranks_self() ? 0 : (table.length + 1) * sizeof(double);
    struct model *solved = size ? solve(&table, choice.cost, NO_FOLD) : NULL;
    g_autoptr(GByteArray) shared = ranks_gather(solved ? solved->w : mean, size, NULL);
    const double *weights = (const double *)(void *)shared->data;
    double bias = weights[table.length] + choice.shift;
    for (int k = 0; k < table.length; k++) {
        model->weights[k] = (float)weights[k];
        bias -= model->weights[k] * mean[k];
    }
    model->bias = (float)bias;
    if (solved)
        free_and_destroy_model(&solved);
    return true;
}
