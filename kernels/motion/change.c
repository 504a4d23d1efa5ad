/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "motion/change.h"

#include <stdlib.h>
#include <string.h>

#include "results/clock.h"

#define ROWS 36
#define RUN 8 /* samples, summed against noise */
/* Seconds for which frames are wanted after a change, since slow movement shows only now and then.
 */
#define HOLD 0.3

void lk_change_init(LkChange *change)
{
    *change = (LkChange){.kept = g_array_new(FALSE, FALSE, sizeof(uint16_t)),
                         .latest = g_array_new(FALSE, FALSE, sizeof(uint16_t))};
}

void lk_change_clear(LkChange *change)
{
    g_array_unref(change->kept);
    g_array_unref(change->latest);
}

void lk_change_forget(LkChange *change)
{
    g_array_set_size(change->kept, 0);
}

/* Adds neighbouring bytes into four lanes, and then the lanes into the top one. */
static uint16_t sum_packed_run(const uint8_t *samples)
{
    const uint64_t even = 0x00ff00ff00ff00ff;
    uint64_t bytes;
    memcpy(&bytes, samples, RUN);
    return (uint16_t)(((bytes & even) + (bytes >> 8 & even)) * 0x0001000100010001 >> 48);
}

static uint16_t sum_run(const LkImage *image, const uint8_t *samples, ptrdiff_t step)
{
    unsigned sum = 0;
    for (int i = 0; i < RUN; i++)
        sum += lk_sample_read(image, samples + i * step) >> 8;
    return (uint16_t)sum;
}

static void sample_channel(const LkImage *image, const LkChannel *channel, GArray *sums)
{
    const int runs = (image->width >> channel->shift_x) / RUN, rows = MIN(ROWS, image->height);
    const ptrdiff_t step = channel->step;
    const unsigned start = sums->len;
    uint16_t *sum = &g_array_index(g_array_set_size(sums, start + runs * rows), uint16_t, start);
    for (int row = 0; row < rows; row++) {
        const uint8_t *samples =
            lk_channel_row(channel, (2 * row + 1) * image->height / (2 * rows));
        for (int run = 0; run < runs; run++, samples += RUN * step)
            *sum++ = step == 1 ? sum_packed_run(samples) : sum_run(image, samples, step);
    }
}

static bool differs(const GArray *kept, const GArray *latest, int limit)
{
    const uint16_t *a = (const uint16_t *)kept->data, *b = (const uint16_t *)latest->data;
    int most = 0;
    if (kept->len != latest->len)
        return true;
    for (unsigned i = 0; i < kept->len; i++)
        most = MAX(most, abs(a[i] - b[i]));
    return most > limit;
}

bool lk_change_wants(LkChange *change, const LkChangeSettings *settings, const LkImage *image,
                     double time)
{
    if (image->width < 4 * RUN)
        return true;
    g_array_set_size(change->latest, 0);
    for (int i = 0; i < lk_image_channels(image); i++)
        sample_channel(image, &image->channel[i], change->latest);
    if (differs(change->kept, change->latest, settings->threshold * RUN))
        change->changed_at = time;
    if (time - change->changed_at > HOLD + LK_TIME_EPSILON &&
        time - change->kept_at < settings->interval - LK_TIME_EPSILON)
        return false;

    GArray *spare = change->kept;
    change->kept = change->latest;
    change->latest = spare;
    change->kept_at = time;
    return true;
}
