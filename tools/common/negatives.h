/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The pictures without the object. The seed shuffles them; picture i belongs to rank
 * i % ranks_count(), which alone reads it. */
#pragma once

#include "common/training.h"

typedef struct Negatives Negatives;

/* Reads training->negatives and the pictures of the data set, whose objects are painted over, and
 * keeps as many decoded as fit in @cache_bytes. Pictures that cannot
 * be decoded or are smaller than the window are skipped, with a warning. Every rank calls it, and
 * all fail together. */
Negatives *negatives_load(const Training *training, LkColorModel model, size_t cache_bytes,
                          GError **error);
void negatives_free(Negatives *negatives);

int negatives_count(const Negatives *negatives);
/* The whole of picture @index, known to every rank. It is empty if the picture was skipped. */
LkRect negatives_rect(const Negatives *negatives, int index);
bool negatives_is_mine(int index);
/* Of their pixels, to tell whether a checkpoint was made from the same ones. */
const char *negatives_digest(const Negatives *negatives);

/* A picture of this rank's that was not skipped. One that is not kept is decoded again into
 * *@loaded, which the caller frees with picture_free(). Thread safe. */
const LkImage *negatives_get(const Negatives *negatives, int index, LkImage **loaded,
                             GError **error);
