/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Analytics metadata, into and out of the elements. Built only with GStreamer 1.28 and later. */
#include <gst/analytics/analytics.h>
#include <gst/check/gstharness.h>
#include <gst/video/video.h>
#include <string.h>

#define WIDTH 320
#define HEIGHT 240
#define CAPS "video/x-raw,format=GRAY8,width=320,height=240,framerate=25/1,pixel-aspect-ratio=1/1"
#define FRAME_TIME (GST_SECOND / 25)
#define DETECTION gst_analytics_od_mtd_get_mtd_type()
#define TRACKING gst_analytics_tracking_mtd_get_mtd_type()
#define CLASS gst_analytics_cls_mtd_get_mtd_type()

typedef GstAnalyticsMtd Entry;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GstHarness, gst_harness_teardown)

static GstHarness *start(const char *description)
{
    GstHarness *harness = gst_harness_new_parse(description);
    gst_harness_set_src_caps_str(harness, CAPS);
    return harness;
}

static GstBuffer *new_frame(int number)
{
    GstBuffer *buffer = gst_buffer_new_allocate(NULL, (gsize)WIDTH * HEIGHT, NULL);
    gst_buffer_memset(buffer, 0, 200, (gsize)WIDTH * HEIGHT);
    GST_BUFFER_PTS(buffer) = number * FRAME_TIME;
    GST_BUFFER_DURATION(buffer) = FRAME_TIME;
    return buffer;
}

static Entry detect(GstBuffer *buffer, const char *label, int x, int y, float confidence)
{
    Entry entry;
    g_assert_true(gst_analytics_relation_meta_add_od_mtd(
        gst_buffer_add_analytics_relation_meta(buffer), g_quark_from_string(label), x, y, 40, 30,
        confidence, &entry));
    return entry;
}

static void relate(Entry from, Entry to)
{
    gst_analytics_relation_meta_set_relation(from.meta, GST_ANALYTICS_REL_TYPE_RELATE_TO, from.id,
                                             to.id);
}

static void track(Entry detection, guint64 id)
{
    Entry entry;
    gst_analytics_relation_meta_add_tracking_mtd(detection.meta, id, 0, &entry);
    relate(detection, entry);
}

static Entry classify(GstBuffer *buffer, const char *name)
{
    Entry entry;
    gst_analytics_relation_meta_add_one_cls_mtd(gst_buffer_add_analytics_relation_meta(buffer), 1,
                                                g_quark_from_string(name), &entry);
    return entry;
}

static GstVideoRegionOfInterestMeta *add_roi(GstBuffer *buffer, const char *label, int x, int y)
{
    return gst_buffer_add_video_region_of_interest_meta(buffer, label, x, y, 40, 30);
}

static void describe_related(GString *text, Entry *detection)
{
    gpointer state = NULL;
    Entry entry;
    while (gst_analytics_relation_meta_get_direct_related(
        detection->meta, detection->id, GST_ANALYTICS_REL_TYPE_ANY, GST_ANALYTICS_MTD_TYPE_ANY,
        &state, &entry)) {
        const GstAnalyticsMtdType type = gst_analytics_mtd_get_mtd_type(&entry);
        guint64 id;
        if (type == TRACKING && gst_analytics_tracking_mtd_get_info(&entry, &id, NULL, NULL, NULL))
            g_string_append_printf(text, " #%" G_GUINT64_FORMAT, id);
        if (type == CLASS)
            g_string_append_printf(text, " %s",
                                   g_quark_to_string(gst_analytics_cls_mtd_get_quark(&entry, 0)));
        if (type == DETECTION &&
            gst_analytics_relation_meta_get_relation(entry.meta, detection->id, entry.id) ==
                GST_ANALYTICS_REL_TYPE_IS_PART_OF)
            g_string_append_printf(text, " in %s",
                                   g_quark_to_string(gst_analytics_od_mtd_get_obj_type(&entry)));
    }
}

static void expect_detections(GstBuffer *buffer, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    GstAnalyticsRelationMeta *meta = gst_buffer_get_analytics_relation_meta(buffer);
    gpointer state = NULL;
    for (Entry entry; gst_analytics_relation_meta_iterate(meta, &state, DETECTION, &entry);) {
        int x, y, width, height;
        float confidence;
        gst_analytics_od_mtd_get_location(&entry, &x, &y, &width, &height, &confidence);
        g_string_append_printf(text, "%s %d,%d %dx%d %g",
                               g_quark_to_string(gst_analytics_od_mtd_get_obj_type(&entry)), x, y,
                               width, height, confidence);
        describe_related(text, &entry);
        g_string_append_c(text, ';');
    }
    g_assert_cmpstr(text->str, ==, expected);
    g_assert_cmpuint(gst_buffer_get_n_meta(buffer, GST_ANALYTICS_RELATION_META_API_TYPE), ==, 1);
}

static guint count_entries(GstBuffer *buffer, GstAnalyticsMtdType type)
{
    GstAnalyticsRelationMeta *meta = gst_buffer_get_analytics_relation_meta(buffer);
    guint count = 0;
    gpointer state = NULL;
    for (Entry entry; gst_analytics_relation_meta_iterate(meta, &state, type, &entry);)
        count++;
    return count;
}

static void expect_line(GstHarness *harness, GstBuffer *frame, const char *part)
{
    g_autoptr(GstBuffer) line = gst_harness_push_and_pull(harness, frame);
    g_autofree char *text = g_malloc0(gst_buffer_get_size(line) + 1);
    gst_buffer_extract(line, 0, text, gst_buffer_get_size(line));
    if (!strstr(text, part))
        g_error("%s lacks %s", text, part);
}

static void test_rois_become_detections(void)
{
    g_autoptr(GstHarness) harness = start("boxfilter ! boxfilter");
    GstBuffer *frame = new_frame(0);
    GstVideoRegionOfInterestMeta *face = add_roi(frame, "face", 10, 20);
    face->id = 5;
    gst_video_region_of_interest_meta_add_param(
        face, gst_structure_from_string("detection,confidence=0.75", NULL));
    gst_video_region_of_interest_meta_add_param(face,
                                                gst_structure_from_string("object_id,id=7", NULL));
    add_roi(frame, "eyes", 12, 22)->parent_id = 5;
    g_autoptr(GstBuffer) out = gst_harness_push_and_pull(harness, frame);
    expect_detections(out, "face 10,20 40x30 0.75 #7;eyes 12,22 40x30 -1 in face;");
}

static void test_detections_alone_are_boxes(void)
{
    g_autoptr(GstHarness) harness = start("boxfilter min-confidence=0.9 ! boxexport format=csv");
    GstBuffer *frame = new_frame(0);
    track(detect(frame, "car", -10, 20, 0.9f), 12);
    track(detect(frame, "bus", 100, 20, -1), 0);
    detect(frame, "gone", 400, 20, 1);
    expect_line(harness, frame,
                "track\n0,0,car,0,20,30,30,0.9,12\n0,0,bus,100,20,40,30,,2147483647\n");
}

static void test_a_box_in_both_is_one_box(void)
{
    g_autoptr(GstHarness) harness = start("boxfilter");
    GstBuffer *frame = new_frame(0);
    add_roi(frame, "car", 50, 50);
    add_roi(frame, "car", 51, 50);
    add_roi(frame, "dog", 200, 50);
    track(detect(frame, "car", 51, 50, 0.5f), 2);
    track(detect(frame, "car", 50, 49, 0.25f), 1);
    detect(frame, "cat", 200, 50, 0.5f);
    g_autoptr(GstBuffer) out = gst_harness_push_and_pull(harness, frame);
    g_assert_cmpuint(gst_buffer_get_n_meta(out, GST_VIDEO_REGION_OF_INTEREST_META_API_TYPE), ==, 4);
    g_assert_cmpuint(count_entries(out, DETECTION), ==, 4);
    g_assert_cmpuint(count_entries(out, TRACKING), ==, 2);
}

static Entry segment(GstBuffer *frame, GstBuffer *mask)
{
    Entry entry;
    guint region = 1;
    gst_buffer_add_video_meta(mask, 0, GST_VIDEO_FORMAT_GRAY8, WIDTH, HEIGHT);
    gst_analytics_relation_meta_add_segmentation_mtd(
        gst_buffer_add_analytics_relation_meta(frame), gst_buffer_ref(mask),
        GST_SEGMENTATION_TYPE_INSTANCE, 1, &region, 0, 0, WIDTH, HEIGHT, &entry);
    return entry;
}

static void test_filter_removes_and_keeps(void)
{
    g_autoptr(GstHarness) harness = start("boxfilter labels=car merge-overlap=0.3 ! boxfilter");
    g_autoptr(GstBuffer) mask = new_frame(0);
    GstBuffer *frame = new_frame(0);
    const Entry dog = detect(frame, "dog", 200, 100, 0.5f);
    relate(dog, classify(frame, "poodle"));
    track(dog, 3);
    const Entry car = detect(frame, "car", 10, 10, 0.75f);
    relate(car, classify(frame, "red"));
    relate(car, segment(frame, mask));
    track(car, 4);
    detect(frame, "car", 20, 10, 0.5f);
    detect(frame, "car", 300, 100, 0.25f);
    classify(frame, "daylight");

    GstBuffer *out = gst_harness_push_and_pull(harness, frame);
    expect_detections(out, "car 10,10 50x30 0.75 red #4;car 300,100 40x30 0.25;");
    g_assert_cmpuint(count_entries(out, CLASS), ==, 2);
    g_assert_cmpuint(count_entries(out, TRACKING), ==, 1);
    g_assert_cmpint(GST_MINI_OBJECT_REFCOUNT_VALUE(mask), ==, 2);
    gst_buffer_unref(out);
    g_assert_cmpint(GST_MINI_OBJECT_REFCOUNT_VALUE(mask), ==, 1);
}

static void test_a_removed_roi_stays_removed(void)
{
    g_autoptr(GstHarness) harness = start("boxfilter");
    GstBuffer *frame = new_frame(0);
    add_roi(frame, "face", 10, 20);
    GstMeta *second = (GstMeta *)add_roi(frame, "face", 100, 20);
    frame = gst_harness_push_and_pull(harness, frame);
    gst_buffer_remove_meta(frame, second);
    g_autoptr(GstBuffer) out = gst_harness_push_and_pull(harness, frame);
    expect_detections(out, "face 10,20 40x30 -1;");
}

static void test_boxtrack_takes_over(void)
{
    g_autoptr(GstHarness) harness = start("boxtrack min-hits=1");
    for (int i = 0; i < 5; i++) {
        GstBuffer *frame = new_frame(i + 10);
        track(detect(frame, "car", 10 + 2 * i, 20, 0.75f), 99);
        g_autoptr(GstBuffer) out = gst_harness_push_and_pull(harness, frame);
        g_autofree char *expected = g_strdup_printf("car %d,20 40x30 0.75 #1;", 10 + 2 * i);
        expect_detections(out, expected);

        Entry ours = {2, gst_buffer_get_analytics_relation_meta(out)};
        GstClockTime first_seen, last_seen;
        gst_analytics_tracking_mtd_get_info(&ours, NULL, &first_seen, &last_seen, NULL);
        g_assert_cmpuint(first_seen, ==, 10 * FRAME_TIME);
        g_assert_cmpuint(last_seen, ==, GST_BUFFER_PTS(out));
    }
}

/* boxtrack is given detections alone, and the stock tracker ROI meta alone. */
static void test_counting(gconstpointer tracker)
{
    g_autofree char *description =
        g_strdup_printf("%s ! boxcount lines=door:0.5,0,0.5,1 ! boxexport", (const char *)tracker);
    g_autoptr(GstHarness) harness = start(description);
    for (int i = 0; i <= 50; i++) {
        GstBuffer *frame = new_frame(i);
        if (g_str_equal(tracker, "boxtrack"))
            detect(frame, "person", 40 + 4 * i, 100, 0.9f);
        else
            add_roi(frame, "person", 40 + 4 * i, 100);
        expect_line(harness, frame,
                    i == 50  ? "\"door\":{\"in\":1,\"out\":0}"
                    : i > 10 ? "\"track\":"
                             : "\"person\"");
    }
}

static void test_redacting(void)
{
    g_autoptr(GstHarness) harness = start("boxredact style=fill margin=0");
    GstBuffer *frame = new_frame(0);
    detect(frame, "face", 100, 50, 0.9f);
    g_autoptr(GstBuffer) out = gst_harness_push_and_pull(harness, frame);
    static guint8 pixels[HEIGHT][WIDTH];
    gst_buffer_extract(out, 0, pixels, sizeof(pixels));
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            g_assert_cmpint(pixels[y][x] != 200, ==, x >= 100 && x < 140 && y >= 50 && y < 80);
}

static void test_many_boxes(void)
{
    g_autoptr(GstHarness) harness = start("boxfilter ! boxfilter");
    GstBuffer *frame = new_frame(0);
    for (int i = 0; i < 1500; i++)
        add_roi(frame, "ant", i % 50 * 5, i / 50 * 5);
    g_autoptr(GstBuffer) out = gst_harness_push_and_pull(harness, frame);
    g_assert_cmpuint(gst_buffer_get_n_meta(out, GST_VIDEO_REGION_OF_INTEREST_META_API_TYPE), ==,
                     1500);
    g_assert_cmpuint(count_entries(out, DETECTION), ==, 1024);
}

/* GStreamer 1.28.1 drops detections whenever a buffer is copied. */
static gboolean copies_keep_detections(void)
{
    g_autoptr(GstBuffer) frame = new_frame(0);
    detect(frame, "face", 0, 0, 1);
    g_autoptr(GstBuffer) copy = gst_buffer_copy(frame);
    return count_entries(copy, DETECTION) == 1;
}

static void test_a_shared_buffer(void)
{
    g_autoptr(GstHarness) first = start("boxfilter");
    g_autoptr(GstHarness) second = start("boxfilter labels=car");
    GstBuffer *frame = new_frame(0);
    detect(frame, "dog", 10, 20, 0.5f);
    track(detect(frame, "car", 100, 20, 0.5f), 4);
    g_autoptr(GstBuffer) shared = gst_harness_push_and_pull(first, frame);
    g_autoptr(GstBuffer) out = gst_harness_push_and_pull(second, gst_buffer_ref(shared));
    expect_detections(out, "car 100,20 40x30 0.5 #4;");
    expect_detections(shared, "dog 10,20 40x30 0.5;car 100,20 40x30 0.5 #4;");
}

/* One box lies well inside; the other touches two edges, where stock elements mistreat its ROI. */
static const struct {
    const char *elements, *expected;
} moves[] = {
    {"videoscale ! video/x-raw,width=160,height=120", "a 20,30 20x15 0.5 #3;a 140,105 20x15 0.75;"},
    {"videoscale ! video/x-raw,width=320,height=320,pixel-aspect-ratio=1/1",
     "a 40,100 40x30 0.5 #3;a 280,250 40x30 0.75;"},
    {"videocrop left=20", "a 20,60 40x30 0.5 #3;a 260,210 40x30 0.75;"},
    {"videocrop right=20", "a 40,60 40x30 0.5 #3;a 280,210 40x30 0.75;"},
    {"videocrop bottom=100", "a 40,60 40x30 0.5 #3;"},
    {"videoflip video-direction=horiz", "a 239,60 40x30 0.5 #3;a 0,210 39x30 0.75;"},
    {"videoflip video-direction=90r", "a 149,40 30x40 0.5 #3;a 0,280 29x40 0.75;"},
};

static void test_moves(void)
{
    if (!copies_keep_detections()) {
        g_test_skip("this release of GStreamer drops detections when it copies a buffer");
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        g_autofree char *description =
            g_strdup_printf("boxfilter ! %s ! boxfilter", moves[i].elements);
        g_autoptr(GstHarness) harness = start(description);
        GstBuffer *frame = new_frame(0);
        track(detect(frame, "a", 40, 60, 0.5f), 3);
        detect(frame, "a", 280, 210, 0.75f);
        g_autoptr(GstBuffer) out = gst_harness_push_and_pull(harness, frame);
        expect_detections(out, moves[i].expected);
        g_assert_cmpuint(gst_buffer_get_n_meta(out, GST_VIDEO_REGION_OF_INTEREST_META_API_TYPE), ==,
                         count_entries(out, DETECTION));
        g_assert_false(gst_structure_has_field(
            gst_custom_meta_get_structure(gst_buffer_get_custom_meta(out, "LookoutMeta")), "lost"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    gst_init(NULL, NULL);
    g_test_add_func("/analytics/rois-become-detections", test_rois_become_detections);
    g_test_add_func("/analytics/detections-alone-are-boxes", test_detections_alone_are_boxes);
    g_test_add_func("/analytics/a-box-in-both-is-one-box", test_a_box_in_both_is_one_box);
    g_test_add_func("/analytics/filter-removes-and-keeps", test_filter_removes_and_keeps);
    g_test_add_func("/analytics/a-removed-roi-stays-removed", test_a_removed_roi_stays_removed);
    g_test_add_func("/analytics/boxtrack-takes-over", test_boxtrack_takes_over);
    g_test_add_data_func("/analytics/boxtrack-counts", "boxtrack", test_counting);
    g_test_add_data_func("/analytics/ioutracker-counts", "boxfilter ! ioutracker", test_counting);
    g_test_add_func("/analytics/redacting", test_redacting);
    g_test_add_func("/analytics/many-boxes", test_many_boxes);
    g_test_add_func("/analytics/a-shared-buffer", test_a_shared_buffer);
    g_test_add_func("/analytics/moves", test_moves);
    return g_test_run();
}
