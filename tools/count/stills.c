/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/stills.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gst/video/video.h>
#include <math.h>
#include <unistd.h>

#include "count/log.h"
#include "draw/heatmap.h"

/* Each job holds a frame. Past this many, a live camera's are skipped and a file waits. */
#define MAX_WAITING 16
#define HEATMAP_INTERVAL (60 * G_TIME_SPAN_SECOND)
#define CONVERT_TIMEOUT (10 * GST_SECOND)
#define JPEG_QUALITY "80"
#define OUTLINE_COLOR 0x5dff9dff
#define MAX_NAME_CHARACTERS 20 /* so that two names fit in a file's */

typedef struct {
    GMutex lock; /* for the map */
    LkHeatmap *map;
    char *path;
    GstSample *backdrop;
    double position;
    gint64 saved_at;
} Heat;

struct Stills {
    const Settings *settings;
    Heat *heat; /* one for each camera, or NULL */
    GThreadPool *writer;
    int failed, skipped; /* atomic */
};

typedef struct {
    GstSample *sample;
    Heat *heat; /* or else it is a snapshot */
    char *stem;
    LkRect box;
} Job;

static GstVideoInfo info_of(GstSample *sample)
{
    GstVideoInfo info;
    if (!gst_video_info_from_caps(&info, gst_sample_get_caps(sample)))
        gst_video_info_init(&info);
    return info;
}

/* The pixels of the result are square. */
static GdkPixbuf *to_pixbuf(GstSample *sample, int max_width, GError **error)
{
    GstVideoInfo info = info_of(sample);
    const double shown_width = (double)info.width * info.par_n / info.par_d;
    const double scale = MIN(MIN(max_width, LK_MAX_SIDE) / shown_width, 1);
    const int width = MAX((int)lround(shown_width * scale), 1);
    const int height = MAX((int)lround(info.height * scale), 1);
    g_autoptr(GstCaps) caps =
        gst_caps_new_simple("video/x-raw", "format", G_TYPE_STRING, "RGB", "width", G_TYPE_INT,
                            width, "height", G_TYPE_INT, height, NULL);
    g_autoptr(GstSample) converted = gst_video_convert_sample(sample, caps, CONVERT_TIMEOUT, error);
    GstVideoFrame frame;
    if (!converted)
        return NULL;
    info = info_of(converted);
    if (!gst_video_frame_map(&frame, &info, gst_sample_get_buffer(converted), GST_MAP_READ)) {
        lk_set_error(error, LK_ERROR_MEMORY, "the frame cannot be read");
        return NULL;
    }
    g_autoptr(GdkPixbuf) view =
        gdk_pixbuf_new_from_data(frame.data[0], GDK_COLORSPACE_RGB, FALSE, 8, width, height,
                                 frame.info.stride[0], NULL, NULL);
    GdkPixbuf *pixbuf = gdk_pixbuf_copy(view);
    gst_video_frame_unmap(&frame);
    return pixbuf;
}

GBytes *stills_encode(GstSample *sample, int max_width, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = to_pixbuf(sample, max_width, error);
    char *data;
    gsize size;
    return pixbuf && gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, "jpeg", error, "quality",
                                               JPEG_QUALITY, NULL)
               ? g_bytes_new_take(data, size)
               : NULL;
}

static void draw_outline(GdkPixbuf *pixbuf, LkRect box)
{
    const int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    const int pen = height / 360 + 1;
    const LkRect sides[] = {{box.x, box.y, box.width, pen},
                            {box.x, box.y + box.height - pen, box.width, pen},
                            {box.x, box.y, pen, box.height},
                            {box.x + box.width - pen, box.y, pen, box.height}};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        const LkRect side = lk_rect_clip(sides[i], width, height);
        if (lk_rect_is_empty(side))
            continue;
        g_autoptr(GdkPixbuf) part =
            gdk_pixbuf_new_subpixbuf(pixbuf, side.x, side.y, side.width, side.height);
        gdk_pixbuf_fill(part, OUTLINE_COLOR);
    }
}

static bool write_snapshot(const Job *job, GdkPixbuf *pixbuf, GError **error)
{
    const double stretch = (double)gdk_pixbuf_get_width(pixbuf) / info_of(job->sample).width;
    g_autofree char *path = g_strconcat(job->stem, ".jpg", NULL);
    for (unsigned n = 2; g_file_test(path, G_FILE_TEST_EXISTS); n++) {
        g_free(path);
        path = g_strdup_printf("%s_%u.jpg", job->stem, n);
    }
    draw_outline(pixbuf, lk_rect_scale(job->box, stretch, 1));
    return gdk_pixbuf_save(pixbuf, path, "jpeg", error, "quality", JPEG_QUALITY, NULL);
}

static bool write_heatmap(Heat *heat, GdkPixbuf *pixbuf, GError **error)
{
    const LkImage image =
        lk_image_rgb(gdk_pixbuf_get_pixels(pixbuf), gdk_pixbuf_get_width(pixbuf),
                     gdk_pixbuf_get_height(pixbuf), gdk_pixbuf_get_rowstride(pixbuf), 3);
    g_mutex_lock(&heat->lock);
    const bool painted = lk_heatmap_paint(heat->map, &image, error);
    g_mutex_unlock(&heat->lock);
    g_autofree char *data = NULL;
    gsize size;
    return painted && gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, "png", error, NULL) &&
           g_file_set_contents(heat->path, data, (gssize)size, error);
}

static void run_job(void *data, void *user_data)
{
    g_autofree Job *job = data;
    Stills *self = user_data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) pixbuf = to_pixbuf(job->sample, G_MAXINT, &error);
    if (pixbuf && job->heat)
        write_heatmap(job->heat, pixbuf, &error);
    else if (pixbuf)
        write_snapshot(job, pixbuf, &error);
    if (error && g_atomic_int_compare_and_exchange(&self->failed, false, true))
        log_say("a picture cannot be saved: %s", error->message);
    gst_sample_unref(job->sample);
    g_free(job->stem);
}

GstSample *stills_copy_sample(GstSample *sample)
{
    g_autoptr(GstBuffer) buffer = gst_buffer_copy_deep(gst_sample_get_buffer(sample));
    return gst_sample_new(buffer, gst_sample_get_caps(sample), NULL, NULL);
}

static bool has_room(Stills *self, const CameraSettings *camera)
{
    while (camera->input.path && g_thread_pool_unprocessed(self->writer) >= MAX_WAITING)
        g_usleep(G_TIME_SPAN_MILLISECOND);
    if (g_thread_pool_unprocessed(self->writer) < MAX_WAITING)
        return true;
    if (g_atomic_int_compare_and_exchange(&self->skipped, false, true))
        log_say("snapshots cannot be saved as fast as they come, so some are skipped");
    return false;
}

static void append_file_safe(GString *out, const char *name)
{
    for (int n = 0; *name && n < MAX_NAME_CHARACTERS; name = g_utf8_next_char(name), n++) {
        const gunichar c = g_utf8_get_char(name);
        g_string_append_unichar(out, g_unichar_isalnum(c) ? c : '-');
    }
}

static char *snapshot_stem(const char *folder, const char *source, const LkEvent *event)
{
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(event->when.wall_time / 1000000);
    g_autofree char *when =
        event->when.wall_time && time
            ? g_date_time_format(time, "%Y-%m-%d_%H-%M-%S")
            : g_strdup_printf("%08d", (int)CLAMP(event->when.position * 1000, 0, G_MAXINT));
    const char *direction = lk_event_direction(event->kind);
    append_file_safe(name, source);
    g_string_append_printf(name, "_%s_", when);
    append_file_safe(name, g_quark_to_string(event->name));
    g_string_append_printf(name, "_%s", direction ? direction : lk_event_name(event->kind));
    return g_build_filename(folder, name->str, NULL);
}

static void add_snapshot(Stills *self, const CameraSettings *camera, GstSample *sample,
                         const LkEvent *event, const GArray *boxes)
{
    if (event->kind == LK_EVENT_EXIT || !has_room(self, camera))
        return;
    Job *job = g_new0(Job, 1);
    job->sample = stills_copy_sample(sample);
    job->stem = snapshot_stem(self->settings->snapshots, camera->name, event);
    for (unsigned i = 0; i < boxes->len; i++)
        if (lk_box_at(boxes, i)->track == event->track)
            job->box = lk_box_at(boxes, i)->rect;
    g_thread_pool_push(self->writer, job, NULL);
}

static void save_heatmap(Stills *self, Heat *heat)
{
    const Job job = {.sample = gst_sample_ref(heat->backdrop), .heat = heat};
    g_thread_pool_push(self->writer, g_memdup2(&job, sizeof(job)), NULL);
}

static void add_heat(Stills *self, Heat *heat, GstSample *sample, const GArray *boxes,
                     double position)
{
    const GstVideoInfo info = info_of(sample);
    const LkGeometry geometry = {info.width, info.height, (double)info.par_n / info.par_d,
                                 LK_ORIENTATION_UPRIGHT};
    g_mutex_lock(&heat->lock);
    lk_heatmap_add(heat->map, boxes, &geometry, CLAMP(position - heat->position, 0, 1));
    g_mutex_unlock(&heat->lock);
    heat->position = position;

    const gint64 now = g_get_monotonic_time();
    if (heat->backdrop && now - heat->saved_at < HEATMAP_INTERVAL)
        return;
    g_clear_pointer(&heat->backdrop, gst_sample_unref);
    heat->backdrop = stills_copy_sample(sample);
    if (heat->saved_at)
        save_heatmap(self, heat);
    heat->saved_at = now;
}

void stills_add_frame(Stills *self, unsigned camera, GstSample *sample, const Report *report)
{
    const unsigned n_events = self->settings->snapshots ? report->events->len : 0;
    if (!n_events && !self->heat)
        return;
    g_autoptr(GArray) boxes = report_read_boxes(sample);
    for (unsigned i = 0; i < n_events; i++)
        add_snapshot(self, self->settings->cameras->pdata[camera], sample,
                     lk_event_at(report->events, i), boxes);
    if (self->heat)
        add_heat(self, &self->heat[camera], sample, boxes, report->when.position);
}

/* With several cameras, heat.png becomes heat-1-front.png and so on. */
static char *heatmap_path(const Settings *settings, unsigned index)
{
    GString *path = g_string_new(settings->heatmap);
    if (settings->cameras->len > 1) {
        g_string_truncate(path, path->len - (g_str_has_suffix(path->str, ".png") ? 4 : 0));
        g_string_append_printf(path, "-%u-", index + 1);
        append_file_safe(path, ((const CameraSettings *)settings->cameras->pdata[index])->name);
        g_string_append(path, ".png");
    }
    return g_string_free(path, FALSE);
}

static bool check_folder(const char *folder, bool make, GError **error)
{
    return (!(make && g_mkdir_with_parents(folder, 0777)) && !access(folder, W_OK)) ||
           lk_fail(error, LK_ERROR_IO, "pictures cannot be saved in %s: %s", folder,
                   g_strerror(errno));
}

Stills *stills_new(const Settings *settings, GError **error)
{
    g_autofree char *heat_folder = settings->heatmap ? g_path_get_dirname(settings->heatmap) : NULL;
    if ((settings->snapshots && !check_folder(settings->snapshots, true, error)) ||
        (heat_folder && !check_folder(heat_folder, false, error)))
        return NULL;
    Stills *self = g_new0(Stills, 1);
    self->settings = settings;
    self->writer = g_thread_pool_new(run_job, self, 1, FALSE, NULL);
    self->heat = settings->heatmap ? g_new0(Heat, settings->cameras->len) : NULL;
    for (unsigned i = 0; self->heat && i < settings->cameras->len; i++)
        self->heat[i] = (Heat){.map = lk_heatmap_new(), .path = heatmap_path(settings, i)};
    return self;
}

bool stills_close(Stills *self)
{
    const unsigned n_maps = self->heat ? self->settings->cameras->len : 0;
    for (unsigned i = 0; i < n_maps; i++)
        if (self->heat[i].backdrop)
            save_heatmap(self, &self->heat[i]);
    g_thread_pool_free(self->writer, FALSE, TRUE);
    for (unsigned i = 0; i < n_maps; i++) {
        lk_heatmap_free(self->heat[i].map);
        g_clear_pointer(&self->heat[i].backdrop, gst_sample_unref);
        g_free(self->heat[i].path);
    }
    const bool failed = self->failed;
    g_free(self->heat);
    g_free(self);
    return !failed;
}
