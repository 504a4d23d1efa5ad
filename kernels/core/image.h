/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A view of pixels that someone else owns. Every pixel format is three channels of bytes, each
 * with its own origin, stride, step and subsampling, so cores never see a list of formats. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

/* Frames are refused past these, so that counts of pixels and of their bytes fit an int. */
#define LK_MAX_SIDE 32768
#define LK_MAX_PIXELS (1 << 28)

typedef enum {
    LK_COLOR_GRAY, /* channel 0 alone; always full range */
    LK_COLOR_YUV,  /* Y, Cb, Cr */
    LK_COLOR_RGB,  /* R, G, B, packed in any order or planar; always full range */
} LkColorModel;

typedef enum {
    LK_MATRIX_BT601,
    LK_MATRIX_BT709,
    LK_MATRIX_BT2020,
} LkColorMatrix;

typedef enum {
    LK_TRANSFER_SDR,
    LK_TRANSFER_HLG,
    LK_TRANSFER_PQ,
} LkTransfer;

/* Nothing may be read past a row's last sample: it can be the last byte of a mapping. */
typedef struct {
    uint8_t *data;        /* the sample of the top left pixel */
    ptrdiff_t stride;     /* bytes from row to row */
    int step;             /* bytes from sample to sample */
    int shift_x, shift_y; /* log2 of the subsampling: 0 to 2 */
} LkChannel;

typedef struct {
    int width, height;
    LkColorModel model;
    LkColorMatrix matrix; /* YUV only */
    LkTransfer transfer;
    bool limited_range; /* YUV only: Y spans 16 to 235 */
    bool wide;          /* 16-bit samples: channels point at the high byte */
    bool big_endian;    /* wide only: the low byte is at +1, not at -1 */
    int unused_bits;    /* wide only: zero bits above the value; 6 in I420_10LE, 0 in P010 */
    int padding_bits;   /* wide only: zero bits below the value; 6 in P010 */
    bool interlaced;    /* odd and even rows were taken at different times */
    bool on_device;     /* the pointers are CUDA device pointers */
    LkChannel channel[3];
} LkImage;

LK_SHARED int lk_image_channels(const LkImage *image)
{
    return image->model == LK_COLOR_GRAY ? 1 : 3;
}

/* The samples that serve pixel row @y. */
LK_SHARED uint8_t *lk_channel_row(const LkChannel *channel, int y)
{
    return channel->data + (y >> channel->shift_y) * channel->stride;
}

/* The sample that serves pixel @x, @y. */
LK_SHARED uint8_t *lk_channel_at(const LkChannel *channel, int x, int y)
{
    return lk_channel_row(channel, y) + (x >> channel->shift_x) * channel->step;
}

/* Where the low byte of a wide sample is, from its high byte. */
LK_SHARED int lk_low_byte(const LkImage *image)
{
    return image->big_endian ? 1 : -1;
}

/* The sample at @at, scaled to 16 bits whatever its depth. */
LK_SHARED unsigned lk_sample_read(const LkImage *image, const uint8_t *at)
{
    return (uint16_t)((at[0] << 8 | (image->wide ? at[lk_low_byte(image)] : 0))
                      << image->unused_bits);
}

/* Stores as many of the high bits of the 16-bit @value as the sample has. */
LK_SHARED void lk_sample_write(const LkImage *image, uint8_t *at, unsigned value)
{
    value >>= image->unused_bits;
    at[0] = (uint8_t)(value >> 8);
    if (image->wide)
        at[lk_low_byte(image)] = (uint8_t)value;
}

LkImage lk_image_gray(uint8_t *data, int width, int height, ptrdiff_t stride);
/* R, G, B in that order, in pixels of @step bytes. */
LkImage lk_image_rgb(uint8_t *data, int width, int height, ptrdiff_t stride, int step);
bool lk_image_check_size(int width, int height, GError **error);

G_END_DECLS
