/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A tint grows with brightness, so the patches of a colourless picture lie along a short line that
 * starts at grey. In doubt a picture is called colourless: that only slows a gated detector, while
 * the opposite mistake makes it miss every face. Chroma here is the sum of a patch's two halves. */
#include "skin/chroma.h"

#include <math.h>

#define MAX_TINT (2 * 16)
/* Compression turns noise into blotches, which are wider than a patch and so go unmeasured. */
#define TOLERANCE (2 * 8)
#define TOLERANCE_PER_NOISE 2
#define MAX_NOISE 32
/* Leaves room for a coloured clock or logo. */
#define MAX_COLORED (LK_CHROMA_PATCHES / 50)

typedef struct {
    float cb, cr;
} Chroma;

static Chroma chroma_of(const LkChromaPatch *patch)
{
    return (Chroma){patch->cb[0] + patch->cb[1], patch->cr[0] + patch->cr[1]};
}

static float square(Chroma chroma)
{
    return chroma.cb * chroma.cb + chroma.cr * chroma.cr;
}

static int median_noise(const LkChromaPatch *patches)
{
    int counts[MAX_NOISE + 1] = {0}, noise = 0;
    for (const LkChromaPatch *p = patches; p < patches + LK_CHROMA_PATCHES; p++)
        counts[MIN(ABS(p->cb[0] - p->cb[1]) + ABS(p->cr[0] - p->cr[1]), MAX_NOISE)]++;
    for (int seen = counts[0]; seen < LK_CHROMA_PATCHES / 2; seen += counts[noise])
        noise++;
    return noise;
}

/* Of length 1, or 0 if there is no tint. */
static Chroma hue_of_tint(const LkChromaPatch *patches)
{
    Chroma sum = {0};
    for (int i = 0; i < LK_CHROMA_PATCHES; i++) {
        const Chroma chroma = chroma_of(&patches[i]);
        if (square(chroma) <= (MAX_TINT + TOLERANCE) * (MAX_TINT + TOLERANCE))
            sum = (Chroma){sum.cb + chroma.cb, sum.cr + chroma.cr};
    }
    const float length = sqrtf(MAX(square(sum), 1));
    return (Chroma){sum.cb / length, sum.cr / length};
}

bool lk_skin_is_colorless(const LkChromaPatch patches[LK_CHROMA_PATCHES])
{
    const Chroma hue = hue_of_tint(patches);
    const float tolerance = TOLERANCE + TOLERANCE_PER_NOISE * median_noise(patches);
    int colored = 0;
    for (int i = 0; i < LK_CHROMA_PATCHES && colored <= MAX_COLORED; i++) {
        const Chroma chroma = chroma_of(&patches[i]);
        const float tint = CLAMP(chroma.cb * hue.cb + chroma.cr * hue.cr, 0, MAX_TINT);
        const Chroma rest = {chroma.cb - tint * hue.cb, chroma.cr - tint * hue.cr};
        colored += square(rest) > tolerance * tolerance;
    }
    return colored <= MAX_COLORED;
}
