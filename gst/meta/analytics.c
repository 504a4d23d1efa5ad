/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A relation meta can only grow, so to remove or move a detection is to copy the rest to a new one.
 */
#include "meta/analytics.h"

#include <gst/analytics/analytics.h>
#include <math.h>
#include <string.h>

#include "core/image.h"

/* Relations are a square matrix of bytes, which every copy of the buffer takes along. */
#define MAX_DETECTIONS 1024
#define SPARE_ENTRIES 16
#define ENTRY_BYTES 64

#define NO_CONFIDENCE (-1.0f)
#define NO_ENTRY G_MAXUINT

#define DETECTION gst_analytics_od_mtd_get_mtd_type()
#define TRACKING gst_analytics_tracking_mtd_get_mtd_type()
#define ANY_ENTRY GST_ANALYTICS_MTD_TYPE_ANY

typedef GstAnalyticsRelationMeta Meta;
typedef GstAnalyticsMtd Entry;

static gboolean next_related(Meta *meta, guint from, GstAnalyticsMtdType type, gpointer *state,
                             Entry *entry)
{
    return gst_analytics_relation_meta_get_direct_related(meta, from, GST_ANALYTICS_REL_TYPE_ANY,
                                                          type, state, entry);
}

/* Our tracks run from 1 to G_MAXINT, and other people's from 0 to G_MAXUINT64. */
static unsigned fold_track(guint64 id)
{
    return id % G_MAXINT ? id % G_MAXINT : G_MAXINT;
}

/* Of several trackers, the last one counts. */
static unsigned read_track(Meta *meta, guint detection)
{
    unsigned track = 0;
    gpointer state = NULL;
    for (Entry entry; next_related(meta, detection, TRACKING, &state, &entry);) {
        guint64 id;
        GstClockTime first_seen, last_seen;
        gboolean lost;
        if (gst_analytics_tracking_mtd_get_info(&entry, &id, &first_seen, &last_seen, &lost) &&
            !lost)
            track = fold_track(id);
    }
    return track;
}

static LkBox read_box(Entry *entry)
{
    const int limit = 4 * LK_MAX_SIDE;
    int x = 0, y = 0, width = 0, height = 0;
    float confidence = NO_CONFIDENCE;
    gst_analytics_od_mtd_get_location(entry, &x, &y, &width, &height, &confidence);
    const GQuark label = gst_analytics_od_mtd_get_obj_type(entry);
    LkBox box = {
        .rect = {CLAMP(x, -limit, limit), CLAMP(y, -limit, limit), CLAMP(width, 0, limit),
                 CLAMP(height, 0, limit)},
        .label = label ? label : g_quark_from_static_string("object"),
        .track = read_track(entry->meta, entry->id),
    };
    /* Rounded, since 0.9f is less than a threshold of 0.9. */
    if (confidence >= 0) {
        box.confidence = round(MIN(confidence, 1) * 1e6) / 1e6;
        box.flags = LK_BOX_HAS_CONFIDENCE;
    }
    return box;
}

static guint read_parent(const GstLookoutAnalytics *analytics, Meta *meta, guint child)
{
    Entry parent;
    gpointer state = NULL;
    if (!gst_analytics_relation_meta_get_direct_related(
            meta, child, GST_ANALYTICS_REL_TYPE_IS_PART_OF, DETECTION, &state, &parent))
        return 0;
    for (guint i = 0; i < analytics->detections->len; i++)
        if (gst_lookout_detection_at(analytics, i)->entry == parent.id && parent.id != child)
            return i + 1;
    return 0;
}

void gst_lookout_analytics_read(GstLookoutAnalytics *analytics, GstBuffer *buffer)
{
    Meta *meta = gst_buffer_get_analytics_relation_meta(buffer);
    if (!meta)
        return;
    gpointer state = NULL;
    for (Entry entry; gst_analytics_relation_meta_iterate(meta, &state, DETECTION, &entry);) {
        const GstLookoutDetection detection = {read_box(&entry), entry.id, 0};
        g_array_append_val(analytics->detections, detection);
    }
    for (guint i = 0; i < analytics->detections->len; i++) {
        GstLookoutDetection *detection = gst_lookout_detection_at(analytics, i);
        detection->parent = read_parent(analytics, meta, detection->entry);
    }
}

/* Beside any that the buffer has already, which the library's own function would return. */
static Meta *add_meta(GstBuffer *buffer, gsize entries)
{
    entries += SPARE_ENTRIES;
    GstAnalyticsRelationMetaInitParams size = {entries, entries * ENTRY_BYTES};
    return (Meta *)gst_buffer_add_meta(buffer, GST_ANALYTICS_RELATION_META_INFO, &size);
}

static guint add_detection(Meta *meta, const LkBox *box)
{
    const LkRect rect = box->rect;
    Entry entry;
    return gst_analytics_relation_meta_add_od_mtd(
               meta, box->label, rect.x, rect.y, rect.width, rect.height,
               box->flags & LK_BOX_HAS_CONFIDENCE ? (float)box->confidence : NO_CONFIDENCE, &entry)
               ? entry.id
               : NO_ENTRY;
}

/* As a copy of the buffer would do it: the bytes, then the type's own function, which takes
 * references only if it is told of two different buffers. */
static guint copy_entry(Meta *to, GstBuffer *buffer, Entry *entry)
{
    const GstAnalyticsMtdImpl *type = GSIZE_TO_POINTER(gst_analytics_mtd_get_mtd_type(entry));
    const gsize size = gst_analytics_mtd_get_size(entry);
    Entry copy;
    void *data = type ? gst_analytics_relation_meta_add_mtd(to, type, size, &copy) : NULL;
    if (!data)
        return NO_ENTRY;
    memcpy(data, gst_analytics_relation_meta_get_mtd_data(entry->meta, entry->id), size);
    if (type->mtd_meta_transform) {
        g_autoptr(GstBuffer) source = gst_buffer_new();
        GstMetaTransformCopy whole = {FALSE, 0, -1};
        type->mtd_meta_transform(buffer, &copy, source, g_quark_from_static_string("gst-copy"),
                                 &whole);
    }
    return copy.id;
}

/* What becomes of an entry of the old meta. */
typedef struct {
    gboolean dropped;
    const LkBox *moved; /* takes its place */
    guint entry;        /* in the new meta */
} Fate;

/* What becomes of a box. */
typedef struct {
    const LkBox *box;
    GstLookoutDetection *detection; /* NULL if it is new */
    guint entry;
} Slot;

typedef struct {
    GstLookoutAnalytics *analytics;
    Meta *meta;
    Slot *slots;
    guint n_slots;
    GHashTable *slot_by_id;
} Writer;

static Slot *find_slot(const Writer *writer, unsigned id)
{
    return id ? g_hash_table_lookup(writer->slot_by_id, GUINT_TO_POINTER(id)) : NULL;
}

static gboolean has_moved(const Slot *slot)
{
    return lk_rect_compare(&slot->box->rect, &slot->detection->box.rect) ||
           slot->box->label != slot->detection->box.label;
}

/* Returns whether every detection can stay as it is. */
static gboolean pair_up(Writer *writer)
{
    gboolean unchanged = TRUE;
    for (guint i = 0; i < writer->analytics->detections->len; i++) {
        GstLookoutDetection *detection = gst_lookout_detection_at(writer->analytics, i);
        Slot *slot = find_slot(writer, detection->box.id);
        if (slot)
            *slot = (Slot){slot->box, detection, detection->entry};
        unchanged &= slot && !has_moved(slot);
    }
    return unchanged;
}

static void set_dropped(Meta *meta, guint detection, gboolean dropped, Fate *fates)
{
    fates[detection].dropped = dropped;
    gpointer state = NULL;
    for (Entry entry; next_related(meta, detection, ANY_ENTRY, &state, &entry);)
        if (gst_analytics_mtd_get_mtd_type(&entry) != DETECTION)
            fates[entry.id].dropped = dropped;
}

/* A class or a track that was left without its detection would seem to describe the frame. */
static void decide_fates(const Writer *writer, Fate *fates)
{
    for (guint i = 0; i < writer->analytics->detections->len; i++)
        set_dropped(writer->meta, gst_lookout_detection_at(writer->analytics, i)->entry, TRUE,
                    fates);
    for (const Slot *slot = writer->slots; slot < writer->slots + writer->n_slots; slot++) {
        if (!slot->detection)
            continue;
        set_dropped(writer->meta, slot->entry, FALSE, fates);
        fates[slot->entry].moved = has_moved(slot) ? slot->box : NULL;
    }
}

static void copy_relations(Meta *from, Meta *to, guint id, const Fate *fates)
{
    gpointer state = NULL;
    for (Entry other; next_related(from, id, ANY_ENTRY, &state, &other);)
        if (fates[other.id].entry != NO_ENTRY)
            gst_analytics_relation_meta_set_relation(
                to, gst_analytics_relation_meta_get_relation(from, id, other.id), fates[id].entry,
                fates[other.id].entry);
}

static void rebuild(Writer *writer, GstBuffer *buffer)
{
    Meta *old = writer->meta;
    const gsize length = gst_analytics_relation_get_length(old);
    g_autofree Fate *fates = g_new0(Fate, length);
    decide_fates(writer, fates);

    Meta *meta = writer->meta = add_meta(buffer, length);
    for (guint id = 0; id < length; id++) {
        Fate *fate = &fates[id];
        fate->entry = fate->dropped ? NO_ENTRY
                      : fate->moved ? add_detection(meta, fate->moved)
                                    : copy_entry(meta, buffer, &(Entry){id, old});
    }
    for (guint id = 0; id < length; id++)
        if (fates[id].entry != NO_ENTRY)
            copy_relations(old, meta, id, fates);
    for (Slot *slot = writer->slots; slot < writer->slots + writer->n_slots; slot++)
        if (slot->detection)
            slot->entry = fates[slot->entry].entry;

    GST_META_FLAG_UNSET(old, GST_META_FLAG_LOCKED);
    gst_buffer_remove_meta(buffer, (GstMeta *)old);
}

static void add_new_detections(Writer *writer)
{
    guint count = 0;
    for (Slot *slot = writer->slots; slot < writer->slots + writer->n_slots; slot++)
        count += slot->detection != NULL;
    for (Slot *slot = writer->slots; slot < writer->slots + writer->n_slots; slot++)
        if (!slot->detection && count++ < MAX_DETECTIONS)
            slot->entry = add_detection(writer->meta, slot->box);
}

static void write_parent(const Writer *writer, const Slot *slot)
{
    const Slot *parent = find_slot(writer, slot->box->parent);
    if (!parent || parent->entry == NO_ENTRY ||
        gst_analytics_relation_meta_get_relation(writer->meta, slot->entry, parent->entry))
        return;
    gst_analytics_relation_meta_set_relation(writer->meta, GST_ANALYTICS_REL_TYPE_IS_PART_OF,
                                             slot->entry, parent->entry);
    gst_analytics_relation_meta_set_relation(writer->meta, GST_ANALYTICS_REL_TYPE_CONTAIN,
                                             parent->entry, slot->entry);
}

/* An earlier tracker's entry stays, but no longer speaks for the detection. */
static void forget_tracks(Meta *meta, guint detection)
{
    gpointer state = NULL;
    for (Entry entry; next_related(meta, detection, TRACKING, &state, &entry);)
        gst_analytics_relation_meta_set_relation(meta, GST_ANALYTICS_REL_TYPE_NONE, detection,
                                                 entry.id);
}

static void write_track(const Writer *writer, const Slot *slot, GstClockTime now,
                        GHashTable *first_seen)
{
    const unsigned track = slot->box->track;
    if (slot->detection && slot->detection->box.track == track)
        return;
    if (slot->detection)
        forget_tracks(writer->meta, slot->entry);
    if (!track)
        return;

    GHashTable *before = writer->analytics->first_seen;
    const GstClockTime *known =
        before ? g_hash_table_lookup(before, GUINT_TO_POINTER(track)) : NULL;
    const GstClockTime first = known ? *known : now;
    g_hash_table_insert(first_seen, GUINT_TO_POINTER(track), g_memdup2(&first, sizeof(first)));
    Entry entry;
    if (!gst_analytics_relation_meta_add_tracking_mtd(writer->meta, track, first, &entry))
        return;
    gst_analytics_tracking_mtd_update_last_seen(&entry, now);
    gst_analytics_relation_meta_set_relation(writer->meta, GST_ANALYTICS_REL_TYPE_RELATE_TO,
                                             slot->entry, entry.id);
}

void gst_lookout_analytics_write(GstLookoutAnalytics *analytics, GstBuffer *buffer,
                                 const GArray *boxes, GstClockTime running_time)
{
    g_autofree Slot *slots = g_new(Slot, boxes->len);
    g_autoptr(GHashTable) slot_by_id = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < boxes->len; i++) {
        slots[i] = (Slot){lk_box_at(boxes, i), NULL, NO_ENTRY};
        g_hash_table_insert(slot_by_id, GUINT_TO_POINTER(slots[i].box->id), &slots[i]);
    }
    Writer writer = {analytics, gst_buffer_get_analytics_relation_meta(buffer), slots, boxes->len,
                     slot_by_id};
    if (!writer.meta)
        writer.meta = add_meta(buffer, 2 * (gsize)MIN(boxes->len, MAX_DETECTIONS));
    else if (!pair_up(&writer))
        rebuild(&writer, buffer);
    add_new_detections(&writer);

    GHashTable *first_seen = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < boxes->len; i++) {
        if (slots[i].entry == NO_ENTRY)
            continue;
        write_parent(&writer, &slots[i]);
        write_track(&writer, &slots[i], running_time, first_seen);
    }
    g_clear_pointer(&analytics->first_seen, g_hash_table_unref);
    analytics->first_seen = first_seen;
}
