/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Writes the page on which a result is checked and corrected. It holds unhidden pictures. */
#pragma once

#include "redact/plan.h"

#define REVIEW_WARNING "shows unhidden faces: keep it as private as the original"

typedef struct Review Review;

Review *review_new(const Input *input, const Tracks *tracks, Draft *draft);
void review_free(Review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_free)

/* Takes each frame in turn, before it is covered. */
bool review_add_frame(Review *review, const PlannedFrame *frame, GstBuffer *buffer, GError **error);
bool review_finish(Review *review, GError **error);
