/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "formats/hog_file.h"

#define NUMBERS_A_LINE 6
/* Lines of 4000 characters: OpenCV reads no string of 4096. */
#define BYTES_A_LINE 3000

typedef struct {
    GString *out;
    bool xml;
} Writer;

static void begin(const Writer *w, const char *key, bool list)
{
    g_string_append_printf(w->out, w->xml ? "  <%s>" : list ? "   %s: [ " : "   %s: ", key);
}

static void end(const Writer *w, const char *key, bool list)
{
    if (w->xml)
        g_string_append_printf(w->out, "</%s>\n", key);
    else
        g_string_append(w->out, list ? " ]\n" : "\n");
}

static void separate(const Writer *w, bool new_line)
{
    g_string_append(w->out, w->xml ? "" : ",");
    g_string_append(w->out, new_line ? "\n       " : " ");
}

/* Nine digits keep every float. */
static void put(const Writer *w, const char *key, const double *numbers, int count)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    begin(w, key, count > 1);
    for (int i = 0; i < count; i++) {
        if (i)
            separate(w, i % NUMBERS_A_LINE == 0);
        g_string_append(w->out, g_ascii_formatd(digits, sizeof(digits), "%.9g", numbers[i]));
    }
    end(w, key, count > 1);
}

static void put_one(const Writer *w, const char *key, double number)
{
    put(w, key, &number, 1);
}

static void put_size(const Writer *w, const char *key, LkHogSize size)
{
    put(w, key, (double[]){size.width, size.height}, 2);
}

static void put_bytes(const Writer *w, const char *key, const uint8_t *bytes, size_t size)
{
    begin(w, key, true);
    for (size_t at = 0; at < size; at += BYTES_A_LINE) {
        g_autofree char *line = g_base64_encode(bytes + at, MIN(size - at, BYTES_A_LINE));
        if (at)
            separate(w, true);
        g_string_append_printf(w->out, "\"%s\"", line);
    }
    end(w, key, true);
}

static void put_params(const Writer *w, const LkHogParams *p)
{
    put_size(w, "winSize", p->window);
    put_size(w, "blockSize", p->block);
    put_size(w, "blockStride", p->stride);
    put_size(w, "cellSize", p->cell);
    put_one(w, "nbins", p->bins);
    put_one(w, "derivAperture", 1);
    put_one(w, "winSigma", p->sigma);
    put_one(w, "histogramNormType", 0);
    put_one(w, "L2HysThreshold", p->clip);
    put_one(w, "gammaCorrection", p->gamma);
    put_one(w, "nlevels", 64);
    put_one(w, "signedGradient", p->is_signed);
}

/* The weights come last, so that a file which is cut short always lacks some of them. */
static void put_model(const Writer *w, const LkHogModel *model)
{
    const LkRect body = model->body;
    const LkHogRbf *rbf = &model->rbf;
    const int length = model->feature.length;
    put_params(w, &model->feature.params);
    put_one(w, "lookoutVersion", LK_HOG_FILE_VERSION);
    put(w, "lookoutBody", (double[]){body.x, body.y, body.width, body.height}, 4);
    put_one(w, "lookoutLumaOnly", model->luma_only);
    if (rbf->n_vectors) {
        put_one(w, "lookoutRbfGamma", rbf->gamma);
        put_one(w, "lookoutRbfBias", rbf->bias);
        put(w, "lookoutRbfCoefficients", rbf->coefficients, rbf->n_vectors);
        put_bytes(w, "lookoutRbfVectors", rbf->vectors, (size_t)rbf->n_vectors * length);
    }
    double *linear = g_new(double, length + 1);
    for (int i = 0; i <= length; i++)
        linear[i] = i < length ? model->weights[i] : model->bias;
    put(w, "SVMDetector", linear, length + 1);
    g_free(linear);
}

GString *lk_hog_model_to_yaml(const LkHogModel *model)
{
    const Writer w = {g_string_new("%YAML:1.0\n---\nhog: !!opencv-object-detector-hog\n"), false};
    put_model(&w, model);
    return w.out;
}

GString *lk_hog_model_to_xml(const LkHogModel *model)
{
    const Writer w = {g_string_new("<?xml version=\"1.0\"?>\n<opencv_storage>\n"
                                   "<hog type_id=\"opencv-object-detector-hog\">\n"),
                      true};
    put_model(&w, model);
    return g_string_append(w.out, "</hog>\n</opencv_storage>\n");
}
