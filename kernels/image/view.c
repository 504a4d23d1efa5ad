/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "image/view.h"

#include "image/crop.h"
#include "image/gray.h"

void lk_search_view_clear(const LkBackend *backend, LkSearchView *view)
{
    lk_image_storage_clear(backend, &view->plane_storage);
    lk_image_storage_clear(backend, &view->mask_storage);
    lk_image_storage_clear(backend, &view->gate_storage);
    g_clear_pointer(&view->regions, g_free);
}

LkRect *lk_search_view_set_search(LkSearchView *view, const LkSearch *search)
{
    view->search = *search;
    view->search.n_regions = search->regions ? search->n_regions : 0;
    /* One more, because no regions at all is not the same as NULL. */
    view->regions = g_renew(LkRect, view->regions, view->search.n_regions + 1);
    for (int i = 0; i < view->search.n_regions; i++)
        view->regions[i] = search->regions[i];
    view->search.regions = search->regions ? view->regions : NULL;
    return view->regions;
}

void lk_search_view_plan(LkSearchView *view, const LkImage *image, const LkSearch *search)
{
    const double aspect = search->pixel_aspect > 0 ? search->pixel_aspect : 1;
    view->stored =
        (LkGeometry){image->width, image->height,
                     CLAMP(aspect, 1.0 / LK_MAX_STRETCH, LK_MAX_STRETCH), search->orientation};
    const LkGeometry upright = lk_geometry_upright(&view->stored);
    view->width = (int)lround(upright.width * MAX(upright.pixel_aspect, 1));
    view->height = (int)lround(upright.height / MIN(upright.pixel_aspect, 1));

    LkRect *regions = lk_search_view_set_search(view, search);
    for (int i = 0; i < view->search.n_regions; i++)
        regions[i] = lk_rect_scale(lk_rect_to_upright(regions[i], &view->stored),
                                   (double)view->width / upright.width,
                                   (double)view->height / upright.height);
}

bool lk_search_view_load(const LkBackend *backend, LkSearchView *view, const LkImage *image,
                         int n_planes, GError **error)
{
    const LkOrientation orientation = view->stored.orientation;
    LkSearch *search = &view->search;
    const LkImage field = lk_image_field(image);
    view->n_planes = n_planes;
    if (search->gate) {
        if (!lk_gray_planes(backend, search->gate, orientation, 1, &view->mask_storage, &view->mask,
                            error))
            return false;
        search->gate = &view->mask;
    }
    return lk_gray_planes(backend, &field, orientation, n_planes, &view->plane_storage,
                          view->planes, error) &&
           lk_gate_prepare(backend, search, view->width, view->height, &view->gate_storage,
                           &view->gate, error);
}

LkRect lk_search_view_to_stored(const LkSearchView *view, LkRect rect)
{
    const LkGeometry upright = lk_geometry_upright(&view->stored);
    return lk_rect_to_stored(lk_rect_scale(rect, (double)upright.width / view->width,
                                           (double)upright.height / view->height),
                             &view->stored);
}
