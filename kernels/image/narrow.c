/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/narrow.h"

#include <math.h>

#include "core/threadpool.h"
#include "image/ops.h"

#define BAND_ROWS 32

/* In cd/m2: the level of SDR's white in HDR (ITU-R BT.2408), and the levels that map to white. */
#define REFERENCE_WHITE 203
#define HLG_PEAK 1000
#define PQ_PEAK 4000

#define HLG_SYSTEM_GAMMA 1.2
#define SDR_GAMMA 2.4

/* SDR levels below this are kept. Brighter ones are compressed to make room for highlights. */
#define KNEE 0.6

typedef struct {
    LkNarrowOps ops;
    const LkNarrowing *narrowing;
    const LkImage *result;
} Job;

/* The EOTFs of ITU-R BT.2100, for grey. */
static double luminance_of(double signal, LkTransfer transfer)
{
    if (transfer == LK_TRANSFER_HLG) {
        const double scene = signal <= 0.5
                                 ? signal * signal / 3
                                 : (exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
        return HLG_PEAK * pow(scene, HLG_SYSTEM_GAMMA);
    }
    const double root = pow(signal, 1 / 78.84375);
    return 10000 * pow(MAX(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root), 16384.0 / 2610);
}

/* How far above the knee @luminance would be in SDR; 1 is white. */
static double above_knee(double luminance)
{
    return (pow(luminance / REFERENCE_WHITE, 1 / SDR_GAMMA) - KNEE) / (1 - KNEE);
}

/* From an HDR signal to an SDR one, with the extended Reinhard curve above the knee. */
static double tone_map(double signal, LkTransfer transfer)
{
    if (signal <= 0)
        return signal;
    const double peak = above_knee(transfer == LK_TRANSFER_HLG ? HLG_PEAK : PQ_PEAK);
    const double t = MIN(above_knee(luminance_of(signal, transfer)), peak);
    return KNEE + (1 - KNEE) * (t <= 0 ? t : t * (1 + t / (peak * peak)) / (1 + t));
}

static void set_curve(LkCurve *curve, const double points[17])
{
    for (int i = 0; i < 16; i++) {
        curve->start[i] = (uint8_t)CLAMP(lround(points[i]), 0, 255);
        curve->rise[i] = (int8_t)(CLAMP(lround(points[i + 1]), 0, 255) - curve->start[i]);
    }
}

static LkNarrowing plan_narrowing(const LkImage *image)
{
    /* BT.2020's Cb and Cr to R, G and B, through the primaries' matrix of BT.2407, and back. */
    static const LkNarrowing from_bt2020 = {.gamut = {{9364, 136}, {-210, 14485}}};
    static const LkNarrowing from_bt709 = {.gamut = {{8192, 0}, {0, 8192}}};
    LkNarrowing narrowing = image->matrix == LK_MATRIX_BT2020 ? from_bt2020 : from_bt709;
    narrowing.image = *image;
    if (image->transfer == LK_TRANSFER_SDR)
        return narrowing;

    const double black = image->limited_range ? 16 : 0, range = image->limited_range ? 219 : 255;
    /* HLG's system gamma acts on luminance alone. */
    const double gamma = image->transfer == LK_TRANSFER_HLG ? HLG_SYSTEM_GAMMA : 1;
    double tones[17], gains[17];
    for (int i = 0; i <= 16; i++) {
        const double signal = MIN((16 * i - black) / range, 1), delta = 1.0 / 32;
        const double slope = (tone_map(MAX(signal, delta) + delta, image->transfer) -
                              tone_map(MAX(signal, delta) - delta, image->transfer)) /
                             (2 * delta);
        tones[i] = black + range * tone_map(signal, image->transfer);
        gains[i] = 32 * slope / gamma;
    }
    set_curve(&narrowing.tone, tones);
    set_curve(&narrowing.chroma_gain, gains);
    return narrowing;
}

bool lk_needs_narrowing(const LkImage *image)
{
    const LkChannel *channel = image->channel;
    if (image->transfer != LK_TRANSFER_SDR)
        return true;
    if (image->model == LK_COLOR_YUV && image->wide) /* P010 to P016 are read by their high bytes */
        return channel[1].step != 4 || image->unused_bits;
    if (image->model == LK_COLOR_YUV) /* 4:1:1, NV16 and NV24 */
        return channel[1].shift_x > 1 || (channel[1].step == 2 && !channel[1].shift_y);
    return image->wide || (image->model == LK_COLOR_RGB && channel[0].step == 1);
}

/* Sets the channels of @result to lie at @data, if that is not NULL. Returns their size. */
static size_t lay_out(LkImage *result, const LkImage *image, uint8_t *data)
{
    const bool rgb = image->model == LK_COLOR_RGB;
    size_t size = 0;
    for (int c = 0; c < lk_image_channels(image); c++) {
        LkChannel *channel = &result->channel[c];
        *channel = (LkChannel){.step = rgb ? 4 : 1,
                               .shift_x = MIN(image->channel[c].shift_x, 1),
                               .shift_y = image->channel[c].shift_y};
        channel->data = data ? data + (rgb ? (size_t)c : size) : NULL;
        channel->stride = (ptrdiff_t)lk_round_up(
            lk_div_up(image->width, 1 << channel->shift_x) * channel->step, LK_ALIGN);
        if (!rgb || !c)
            size += channel->stride * lk_div_up(image->height, 1 << channel->shift_y);
    }
    return size;
}

bool lk_narrow(const LkBackend *backend, const LkImage *image, LkImageStorage *storage,
               LkImage *result, GError **error)
{
    if (!lk_needs_narrowing(image)) {
        *result = *image;
        return true;
    }
    LkImageOps ops;
    LkImage source;
    lk_image_ops_init(&ops, backend);
    if (!ops.upload(backend, image, lk_image_channels(image), storage, &source, error))
        return false;
    *result = (LkImage){
        .width = source.width,
        .height = source.height,
        .model = source.model,
        .matrix = source.transfer != LK_TRANSFER_SDR && source.matrix == LK_MATRIX_BT2020
                      ? LK_MATRIX_BT709
                      : source.matrix,
        .limited_range = source.limited_range,
        .interlaced = source.interlaced,
        .on_device = ops.on_device,
    };
    uint8_t *data = ops.reserve(backend, storage, lay_out(result, &source, NULL), error);
    if (!data)
        return false;
    lay_out(result, &source, data);
    const LkNarrowing narrowing = plan_narrowing(&source);
    ops.narrow(backend, &narrowing, result);
    return true;
}

static void row_c(uint8_t *out, const LkNarrowing *narrowing, int c, int shift, int y)
{
    for (int x = 0; x < narrowing->image.width; x += 1 << shift)
        *out++ = lk_narrow_sample(narrowing, c, x, y);
}

static void pack_rgb_c(uint8_t *out, const uint8_t *const planes[3], int n)
{
    for (int i = 0; i < 4 * n; i++)
        out[i] = i % 4 < 3 ? planes[i % 4][i / 4] : 0;
}

void lk_narrow_ops_init(LkNarrowOps *ops, LkIsa isa)
{
    *ops = (LkNarrowOps){row_c, pack_rgb_c};
    LK_SIMD_INIT(lk_narrow_ops_init, ops, isa);
}

static void narrow_rgb_row(const Job *job, int y)
{
    uint8_t rows[3][LK_MAX_SIDE];
    for (int c = 0; c < 3; c++)
        job->ops.row(rows[c], job->narrowing, c, 0, y);
    job->ops.pack_rgb(lk_channel_row(job->result->channel, y),
                      (const uint8_t *const[]){rows[0], rows[1], rows[2]}, job->result->width);
}

static void narrow_planar_row(const Job *job, int y)
{
    for (int c = 0; c < lk_image_channels(job->result); c++) {
        const LkChannel *channel = &job->result->channel[c];
        if (y % (1 << channel->shift_y) == 0)
            job->ops.row(lk_channel_row(channel, y), job->narrowing, c, channel->shift_x, y);
    }
}

static void narrow_band(void *data, int band, int worker)
{
    const Job *job = data;
    for (int y = band * BAND_ROWS; y < MIN((band + 1) * BAND_ROWS, job->result->height); y++)
        (job->result->model == LK_COLOR_RGB ? narrow_rgb_row : narrow_planar_row)(job, y);
}

void lk_narrow_cpu(const LkBackend *backend, const LkNarrowing *narrowing, const LkImage *result)
{
    Job job = {.narrowing = narrowing, .result = result};
    lk_narrow_ops_init(&job.ops, backend->isa);
    lk_threadpool_run(backend->n_threads, lk_div_up(result->height, BAND_ROWS), narrow_band, &job);
}
