/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "draw/painter.h"

#include "core/color.h"
#include "draw/paint.h"

struct LkPainter {
    LkCuda *cuda; /* that the buffers below belong to */
    LkCudaBuffer marks, stencils;
    GArray *masks; /* LkCudaBuffer: copies of masks that were made elsewhere */
};

LkPainter *lk_painter_new(void)
{
    LkPainter *painter = g_new0(LkPainter, 1);
    painter->masks = g_array_new(FALSE, TRUE, sizeof(LkCudaBuffer));
    return painter;
}

static void leave_device(LkPainter *painter)
{
    if (!painter->cuda)
        return;
    lk_cuda_release(painter->cuda, &painter->marks);
    lk_cuda_release(painter->cuda, &painter->stencils);
    for (unsigned i = 0; i < painter->masks->len; i++)
        lk_cuda_release(painter->cuda, &g_array_index(painter->masks, LkCudaBuffer, i));
    g_clear_pointer(&painter->cuda, lk_cuda_unref);
}

void lk_painter_free(LkPainter *painter)
{
    leave_device(painter);
    g_array_unref(painter->masks);
    g_free(painter);
}

static LkMark *mark_at(const LkDrawing *drawing, unsigned index)
{
    return &g_array_index(drawing->marks, LkMark, index);
}

static void convert_ink(uint8_t ink[3], const LkImage *image)
{
    const LkLumaShares shares =
        lk_luma_shares(image->model == LK_COLOR_YUV ? image->matrix : LK_MATRIX_BT601);
    const float k[2] = {(float)shares.r, (float)shares.b};
    const float y = k[0] * ink[0] + (1 - k[0] - k[1]) * ink[1] + k[1] * ink[2];
    const float spread = image->limited_range ? 112 / 255.0f : 127 / 255.0f;
    const float cb = (ink[2] - y) / (1 - k[1]) * spread, cr = (ink[0] - y) / (1 - k[0]) * spread;
    ink[0] = (uint8_t)((image->limited_range ? 16 + y * 219 / 255 : y) + 0.5f);
    ink[1] = (uint8_t)(128.5f + cb);
    ink[2] = (uint8_t)(128.5f + cr);
}

static bool view_on_device(LkPainter *painter, LkMask *mask, unsigned index, LkImage *view,
                           GError **error)
{
    LkImage anywhere;
    if (index == painter->masks->len)
        g_array_set_size(painter->masks, index + 1);
    return lk_mask_view(mask, painter->cuda, &anywhere, error) &&
           lk_cuda_upload(painter->cuda, &anywhere, 1,
                          &g_array_index(painter->masks, LkCudaBuffer, index), view, error);
}

/* To the device of @painter, or to the host if that is NULL. */
static bool resolve(LkDrawing *drawing, const uint8_t *stencils, LkPainter *painter, GError **error)
{
    for (unsigned i = 0, n_masks = 0; i < drawing->sources->len; i++) {
        const LkBitmapSource *source = &g_array_index(drawing->sources, LkBitmapSource, i);
        LkBitmap *bitmap = &mark_at(drawing, source->mark)->bitmap;
        LkImage view;
        if (!source->mask) {
            bitmap->data = stencils + source->offset;
            continue;
        }
        if (painter ? !view_on_device(painter, source->mask, n_masks++, &view, error)
                    : !lk_mask_view(source->mask, NULL, &view, error))
            return false;
        bitmap->data = view.channel[0].data;
        bitmap->stride = (int)view.channel[0].stride;
    }
    return true;
}

bool lk_drawing_resolve(LkDrawing *drawing, GError **error)
{
    return resolve(drawing, drawing->stencils->data, NULL, error);
}

/* Grows in big steps, since freeing device memory stalls every stream. */
static bool upload(LkCuda *cuda, LkCudaBuffer *buffer, const void *data, size_t size,
                   GError **error)
{
    return !size ||
           (lk_cuda_reserve(cuda, buffer, size <= buffer->size ? size : 2 * size + 65536, error) &&
            lk_cuda_copy(cuda, buffer->data, 0, data, 0, size, 1, error));
}

static bool paint_on_device(LkPainter *painter, LkDrawing *drawing, const LkImage *image,
                            LkCuda *cuda, GError **error)
{
    if (painter->cuda != cuda) {
        leave_device(painter);
        painter->cuda = lk_cuda_ref(cuda);
    }
    const GArray *marks = drawing->marks;
    if (!upload(cuda, &painter->stencils, drawing->stencils->data, drawing->stencils->len, error) ||
        !resolve(drawing, painter->stencils.data, painter, error) ||
        !upload(cuda, &painter->marks, marks->data, marks->len * sizeof(LkMark), error))
        return false;
    if (LK_HAVE_CUDA) /* Without optimisation, a static function is kept though nothing calls it. */
        lk_paint_marks_cuda(cuda, painter->marks.data, (int)marks->len, image);
    return lk_cuda_wait(cuda, error);
}

bool lk_painter_paint(LkPainter *painter, LkDrawing *drawing, const LkImage *image, LkCuda *cuda,
                      GError **error)
{
    for (unsigned i = 0; image->model != LK_COLOR_RGB && i < drawing->marks->len; i++)
        convert_ink(mark_at(drawing, i)->ink, image);
    if (LK_HAVE_CUDA && image->on_device)
        return paint_on_device(painter, drawing, image, cuda, error);
    if (!lk_drawing_resolve(drawing, error))
        return false;
    for (unsigned i = 0; i < drawing->marks->len; i++)
        lk_paint_mark(mark_at(drawing, i), image, 0, 0);
    return true;
}
