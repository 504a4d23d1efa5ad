/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Decoding and suppression on the GPU, against the C reference. */
#include <string.h>

#include "net/candidates.h"
#include "support/fixtures.h"

#define CLASSES 3
/* A cell is its box, its objectness, its classes and its keypoints. */
#define VALUES (5 + CLASSES + 2 * LK_MAX_KEYPOINTS)

typedef struct {
    int n_cells;
    float min_score;
    double max_overlap;
} Load;

/* Scores come in few steps, so that many are equal. */
static float *random_cells(int n_cells)
{
    float *cells = g_new(float, (size_t)n_cells *VALUES);
    for (int i = 0; i < n_cells * VALUES; i++) {
        const int value = i % VALUES;
        cells[i] = value < 2   ? (float)g_test_rand_double_range(0, 300)
                   : value < 4 ? (float)g_test_rand_double_range(-2, 120)
                               : (float)g_test_rand_int_range(0, 33) / 32;
    }
    return cells;
}

static GArray *select_from(const LkCandidateOps *ops, void *state, const float *cells, Load load)
{
    LkDecodeParams params = {
        .kind = LK_DECODER_YOLOV5,
        .n_classes = CLASSES,
        .n_keypoints = LK_MAX_KEYPOINTS,
        .keypoint_step = 2,
        .n_levels = 1,
        .levels = {{.n_cells = load.n_cells,
                    .columns = load.n_cells,
                    .box = {cells, VALUES, 1},
                    .objectness = {cells + 4, VALUES, 1},
                    .classes = {cells + 5, VALUES, 1},
                    .keypoints = {cells + 5 + CLASSES, VALUES, 1}}},
        .min_score = load.min_score,
        .max_overlap = load.max_overlap,
        .wanted = {1 << 0 | 1 << 1},
    };
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(LkCandidate));
    g_autoptr(GError) error = NULL;
    ops->select(state, &params, kept, &error);
    g_assert_no_error(error);
    return kept;
}

static void test_keeps_the_same(const LkBackend *backend)
{
    /* From no candidates to more than are sorted, and more than are kept. */
    static const Load loads[] = {
        {40, 0.2f, 0.45}, {1, 0, 0.45}, {500, 2, 0.45}, {3000, 0.3f, 0.3},
        {40000, 0, 0.2},  {9000, 0, 1}, {700, 0.5f, 0},
    };
    LkCandidateOps reference, ops;
    lk_candidate_ops_init(&reference, &TEST_REFERENCE);
    lk_candidate_ops_init(&ops, backend);
    void *reference_state = reference.open(&TEST_REFERENCE), *state = ops.open(backend);
    LkCudaBuffer copy = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(loads); i++) {
        const size_t size = sizeof(float) * VALUES * loads[i].n_cells;
        g_autofree float *cells = random_cells(loads[i].n_cells);
        g_assert_true(lk_cuda_reserve(backend->cuda, &copy, size, NULL));
        g_assert_true(lk_cuda_copy(backend->cuda, copy.data, 0, cells, 0, size, 1, NULL));
        g_autoptr(GArray) expected = select_from(&reference, reference_state, cells, loads[i]);
        g_autoptr(GArray) kept = select_from(&ops, state, copy.data, loads[i]);
        g_assert_cmpmem(kept->data, kept->len * sizeof(LkCandidate), expected->data,
                        expected->len * sizeof(LkCandidate));
        if (loads[i].max_overlap == 1)
            g_assert_cmpuint(kept->len, ==, LK_MAX_DETECTIONS);
    }
    lk_cuda_release(backend->cuda, &copy);
    ops.close(state);
    reference.close(reference_state);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_add_cuda("/candidates/keeps-the-same", test_keeps_the_same);
    return g_test_run();
}
