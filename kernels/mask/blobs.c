/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "mask/blobs.h"

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

GArray *lk_blobs_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(LkBlob));
}

static int compare_blobs(const void *first, const void *second)
{
    const LkBlob *a = first, *b = second;
    if (a->area != b->area)
        return ORDER(b->area, a->area);
    const int by_rect = lk_rect_compare(&a->rect, &b->rect);
    return by_rect ? by_rect : ORDER(a->sum_x, b->sum_x);
}

void lk_blobs_sort(GArray *blobs)
{
    g_array_sort(blobs, compare_blobs);
}

static bool are_near(LkRect a, LkRect b, int distance)
{
    return a.x < b.x + b.width + distance && b.x < a.x + a.width + distance &&
           a.y < b.y + b.height + distance && b.y < a.y + a.height + distance;
}

/* No two of the first @kept blobs are near. Each scan of them adds or removes one, so the time is
 * quadratic at worst. */
void lk_blobs_merge(GArray *blobs, int distance)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < blobs->len; i++) {
        LkBlob blob = *lk_blob_at(blobs, i);
        for (unsigned j = 0; j < kept;) {
            LkBlob *other = lk_blob_at(blobs, j++);
            if (are_near(blob.rect, other->rect, distance)) {
                lk_blob_merge(&blob, other);
                *other = *lk_blob_at(blobs, --kept);
                j = 0;
            }
        }
        *lk_blob_at(blobs, kept++) = blob;
    }
    g_array_set_size(blobs, kept);
}

LkBox lk_blob_to_box(const LkBlob *blob, GQuark label)
{
    return (LkBox){
        .rect = blob->rect,
        .label = label,
        .flags = LK_BOX_HAS_BLOB | LK_BOX_HAS_CONFIDENCE,
        .area = blob->area,
        .confidence = blob->area / (double)lk_rect_area(blob->rect),
        .centroid = {(double)blob->sum_x / blob->area, (double)blob->sum_y / blob->area},
    };
}
