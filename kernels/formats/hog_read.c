/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/builtin.h"
#include "formats/hog_file.h"
#include "formats/storage.h"

#define MAX_FIELDS 256
#define MAX_NUMBER 1e9

typedef struct {
    const char *name;
    const LkElement *object;
} Source;

static bool has(const Source *source, const char *key)
{
    return lk_element_find(source->object, key) != NULL;
}

static bool refuse(const Source *source, const char *key, const char *why, GError **error)
{
    const LkElement *field = lk_element_find(source->object, key);
    if (!field)
        return lk_fail(error, LK_ERROR_INVALID, "%s: not a whole HOG model: it has no %s",
                       source->name, key);
    return lk_fail(error, LK_ERROR_INVALID, "%s, line %d: %s %s", source->name, field->line, key,
                   why);
}

/* Reads from @least to @most numbers, and leaves the rest of @numbers as it was. */
static bool read_numbers(const Source *source, const char *key, double *numbers, int least,
                         int most, GError **error)
{
    const LkElement *field = lk_element_find(source->object, key);
    if (!field)
        return refuse(source, key, "", error);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(double));
    bool usable = lk_storage_numbers(field, found);
    const int count = (int)found->len;
    for (int i = 0; i < MIN(count, most); i++)
        usable &= fabs(numbers[i] = g_array_index(found, double, i)) <= MAX_NUMBER;
    if (!usable)
        return refuse(source, key, "holds something that is not a usable number", error);
    if (count >= least && count <= most)
        return true;
    g_autofree char *why = g_strdup_printf("has %d numbers where %d are needed", count, most);
    return refuse(source, key, why, error);
}

static bool read_number(const Source *source, const char *key, double *number, GError **error)
{
    return read_numbers(source, key, number, 1, 1, error);
}

static bool read_integers(const Source *source, const char *key, int *integers, int count,
                          GError **error)
{
    double numbers[4] = {0};
    if (!read_numbers(source, key, numbers, count, count, error))
        return false;
    for (int i = 0; i < count; i++)
        if ((integers[i] = (int)numbers[i]) != numbers[i])
            return refuse(source, key, "must be whole", error);
    return true;
}

static bool read_size(const Source *source, const char *key, LkHogSize *size, GError **error)
{
    int sides[2] = {0};
    const bool ok = read_integers(source, key, sides, 2, error);
    *size = (LkHogSize){sides[0], sides[1]};
    return ok;
}

/* False where the key is absent. */
static bool read_flag(const Source *source, const char *key, bool *flag, GError **error)
{
    int value = 0;
    const bool ok = !has(source, key) || read_integers(source, key, &value, 1, error);
    *flag = value;
    return ok;
}

static bool read_params(const Source *source, LkHogParams *p, GError **error)
{
    if (!has(source, "winSize"))
        return lk_fail(error, LK_ERROR_INVALID, "%s: not a HOG model: %s", source->name,
                       has(source, "stages") ? "it is a cascade, which vjfacedetect takes"
                                             : "it has no winSize");
    if (!read_size(source, "winSize", &p->window, error) ||
        !read_size(source, "blockSize", &p->block, error) ||
        !read_size(source, "blockStride", &p->stride, error) ||
        !read_size(source, "cellSize", &p->cell, error) ||
        !read_integers(source, "nbins", &p->bins, 1, error) ||
        !read_number(source, "winSigma", &p->sigma, error) ||
        !read_number(source, "L2HysThreshold", &p->clip, error) ||
        !read_flag(source, "gammaCorrection", &p->gamma, error) ||
        !read_flag(source, "signedGradient", &p->is_signed, error))
        return false;
    if (p->sigma <= 0)
        p->sigma = (p->block.width + p->block.height) / 8.0;
    return true;
}

static bool read_linear(const Source *source, LkHogModel *model, GError **error)
{
    const int length = model->feature.length;
    double *numbers = g_new0(double, length + 1);
    const bool ok = read_numbers(source, "SVMDetector", numbers, length, length + 1, error);
    for (int i = 0; ok && i < length; i++)
        model->weights[i] = (float)numbers[i];
    model->bias = ok ? (float)numbers[length] : 0;
    g_free(numbers);
    return ok;
}

static bool read_body(const Source *source, LkHogModel *model, GError **error)
{
    const LkHogSize window = model->feature.params.window;
    if (!has(source, "lookoutBody")) {
        if (window.height == 2 * window.width)
            model->body = lk_hog_person_body(window);
        return true;
    }
    int n[4];
    if (!read_integers(source, "lookoutBody", n, 4, error))
        return false;
    const LkRect body = {n[0], n[1], n[2], n[3]};
    if (lk_rect_is_empty(body) || !lk_rect_contains(model->body, body))
        return refuse(source, "lookoutBody", "is not inside the window", error);
    model->body = body;
    return true;
}

static bool read_rbf(const Source *source, LkHogModel *model, GError **error)
{
    const LkElement *field = lk_element_find(source->object, "lookoutRbfVectors");
    LkHogRbf *rbf = &model->rbf;
    if (!field)
        return true;
    gsize size;
    rbf->vectors = g_base64_decode(field->text, &size);
    if (!size || size % model->feature.length)
        return refuse(source, "lookoutRbfVectors", "does not hold whole descriptors", error);
    const int n = rbf->n_vectors = (int)(size / model->feature.length);
    rbf->coefficients = g_new0(double, n);
    return read_numbers(source, "lookoutRbfCoefficients", rbf->coefficients, n, n, error) &&
           read_number(source, "lookoutRbfBias", &rbf->bias, error) &&
           read_number(source, "lookoutRbfGamma", &rbf->gamma, error) &&
           (rbf->gamma > 0 || refuse(source, "lookoutRbfGamma", "must be above 0", error));
}

static bool check_version(const Source *source, GError **error)
{
    int version = 0;
    if (has(source, "lookoutVersion") &&
        !read_integers(source, "lookoutVersion", &version, 1, error))
        return false;
    return version <= LK_HOG_FILE_VERSION ||
           refuse(source, "lookoutVersion", "is newer than this release can read", error);
}

static bool check_fields(const Source *source, GError **error)
{
    int count = 0;
    for (const LkElement *field = source->object->child; field; field = field->next)
        count++;
    return count <= MAX_FIELDS ||
           lk_fail(error, LK_ERROR_LIMIT, "%s: it has too many fields to be a HOG model",
                   source->name);
}

LkHogModel *lk_hog_model_parse(const char *name, const void *bytes, size_t size, GError **error)
{
    g_autoptr(LkElement) root = lk_storage_parse(bytes, size, error);
    if (!root) {
        g_prefix_error(error, "%s: not a readable HOG model: ", name);
        return NULL;
    }
    const Source source = {name, lk_storage_first_object(root)};
    LkHogParams params = {0};
    if (!check_fields(&source, error) || !check_version(&source, error) ||
        !read_params(&source, &params, error))
        return NULL;

    g_autoptr(LkHogModel) model = lk_hog_model_new(&params, error);
    if (!model) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    if (!read_linear(&source, model, error) || !read_body(&source, model, error) ||
        !read_flag(&source, "lookoutLumaOnly", &model->luma_only, error) ||
        !read_rbf(&source, model, error))
        return NULL;
    return g_steal_pointer(&model);
}

LkHogModel *lk_hog_model_load(const char *name, GError **error)
{
    g_autoptr(GBytes) bytes = lk_model_read(name, LK_HOG_MAX_FILE, error);
    if (!bytes)
        return NULL;
    return lk_hog_model_parse(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
