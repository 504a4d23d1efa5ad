/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A picture and its search as a viewer sees them: upright, and with square pixels. Sliding-window
 * detectors work in the pixels of the view. Not thread safe.
 *
 * The turn is part of extracting the planes. The stretch is never made: a pyramid's levels take
 * their sizes from the view's, and are resized straight from the planes. So the planes of an
 * interlaced picture can hold just one field. */
#pragma once

#include "image/gate.h"

G_BEGIN_DECLS

/* A pixel aspect ratio further from 1 than this factor is taken to be this far. */
#define LK_MAX_STRETCH 4

/* Zero-initialise it. */
typedef struct {
    LkGeometry stored;
    int width, height; /* the shorter side of a pixel keeps its length */
    LkSearch search;   /* its regions are in the view's pixels; once loaded, its gate is @mask */

    /* In the backend's memory: */
    LkImage planes[3]; /* upright, but not stretched */
    int n_planes;
    LkImage mask;
    LkGate gate;

    LkImageStorage plane_storage, mask_storage, gate_storage;
    LkRect *regions;
} LkSearchView;

void lk_search_view_clear(const LkBackend *backend, LkSearchView *view);

/* Sets the size and the search. */
void lk_search_view_plan(LkSearchView *view, const LkImage *image, const LkSearch *search);
/* Then makes the gate, and the planes as lk_gray_planes() does. CUDA only queues the work. */
bool lk_search_view_load(const LkBackend *backend, LkSearchView *view, const LkImage *image,
                         int n_planes, GError **error);

/* Gives @view a copy of @search, and returns its regions to be changed. */
LkRect *lk_search_view_set_search(LkSearchView *view, const LkSearch *search);

/* Regions and the gate differ from frame to frame, so results found under them are not kept. */
static inline bool lk_search_view_may_reuse(const LkSearchView *view)
{
    return view->search.reuse && !view->search.regions && !view->gate.counts;
}

/* From the view's pixels to the stored picture's. */
LkRect lk_search_view_to_stored(const LkSearchView *view, LkRect rect);

G_END_DECLS
