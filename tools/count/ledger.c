/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "count/ledger.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <sys/file.h>
#include <unistd.h>

#include "count/ledger_file.h"
#include "count/log.h"
#include "count/pipeline.h"
#include "formats/count_state.h"
#include "results/labels.h"

#define COMMIT_INTERVAL (400 * G_TIME_SPAN_MILLISECOND)
/* With no new rows, the state is written this often, to say until when the cameras were watched. */
#define HEARTBEAT (5 * G_TIME_SPAN_SECOND)

/* What one commit takes from a camera's book for the broker. */
typedef struct {
    LkPublisher *publisher;
    GArray *events, *counts;
    bool online;
    uint64_t dropped; /* as last reported */
} Outbox;

struct Ledger {
    const Settings *settings;
    GTimeZone *zone;
    int lock_file;

    GMutex lock;
    GCond wake;
    State state; /* the books come in the order of the cameras, and then any that have gone */
    bool closing;

    GThread *thread; /* the rest is its own */
    Outbox *outboxes;
    gint64 saved_at;
    int failing; /* atomic */
    bool lost_rows;
};

Book *ledger_lock(Ledger *self, unsigned camera)
{
    g_mutex_lock(&self->lock);
    return self->state.books->pdata[camera];
}

void ledger_unlock(Ledger *self)
{
    g_mutex_unlock(&self->lock);
}

static void write_total(GString *out, const char *source, const LkTotal *total)
{
    const LkTotalsRow row = {
        .dated = total->dated,
        .start = total->start,
        .end = total->end,
        .source = source,
        .name = g_quark_to_string(total->name),
        .label = g_quark_to_string(total->label),
        .in = total->in,
        .out = total->out,
        .max_occupancy = total->is_zone ? (int)total->max_occupancy : -1,
        .mean_dwell = total->is_zone && total->out ? lk_total_mean_dwell(total) : NAN,
    };
    lk_totals_row_write(out, &row);
}

static void fill_outbox(Outbox *outbox, Book *book)
{
    const Tally *tally;
    g_array_append_vals(outbox->events, book->new_events->data, book->new_events->len);
    g_array_set_size(outbox->counts, 0);
    for (unsigned i = 0; (tally = book_tally_at(book, i)); i++) {
        const LkPublishedCount count = {g_quark_to_string(tally->name), tally->in, tally->out,
                                        tally->is_zone ? (int)tally->occupancy : -1};
        g_array_append_val(outbox->counts, count);
    }
    outbox->online = book->online;
}

static void take_rows(Ledger *self, unsigned index)
{
    Book *book = self->state.books->pdata[index];
    for (unsigned i = 0; i < book->new_events->len; i++)
        lk_event_row_write(self->state.events.pending,
                           &g_array_index(book->new_events, LkEventRow, i));
    for (unsigned i = 0; i < book->new_totals->len; i++)
        write_total(self->state.totals.pending, book->source,
                    &g_array_index(book->new_totals, LkTotal, i));
    if (index < self->settings->cameras->len && self->outboxes[index].publisher)
        fill_outbox(&self->outboxes[index], book);
    g_array_set_size(book->new_events, 0);
    g_array_set_size(book->new_totals, 0);
}

static void publish(Outbox *outbox, const char *source)
{
    for (unsigned i = 0; i < outbox->events->len; i++)
        lk_publisher_send_event(outbox->publisher, &g_array_index(outbox->events, LkEventRow, i));
    g_array_set_size(outbox->events, 0);
    lk_publisher_set_counts(outbox->publisher, (LkPublishedCount *)outbox->counts->data,
                            outbox->counts->len);
    lk_publisher_set_available(outbox->publisher, outbox->online);

    LkMqtt *client = lk_publisher_client(outbox->publisher);
    g_autofree char *problem = lk_mqtt_take_problem(client);
    if (problem)
        log_say("%s: %s", source, problem);
    const uint64_t dropped = lk_mqtt_dropped(client);
    if (dropped > outbox->dropped && lk_mqtt_is_connected(client)) {
        log_say("%s: %" PRIu64 " events did not reach the MQTT broker", source,
                dropped - outbox->dropped);
        outbox->dropped = dropped;
    }
}

static void append_rows(Ledger *self, CsvLog *log, GError **error)
{
    if (csv_log_append(log, *error ? NULL : error) || log->pending->len < CSV_LOG_MAX_PENDING)
        return;
    log_say("%s: %zu bytes of rows are lost", log->path, log->pending->len);
    g_string_truncate(log->pending, 0);
    self->lost_rows = true;
}

/* Returns whether a write is due. */
static bool take_books(Ledger *self, LkJsonWriter *json, bool force)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    for (unsigned i = 0; i < self->state.books->len; i++)
        take_rows(self, i);
    const bool due = force || self->state.events.pending->len || self->state.totals.pending->len ||
                     g_get_monotonic_time() - self->saved_at > HEARTBEAT;
    if (due && self->settings->state)
        state_write_books(&self->state, json);
    return due;
}

static void save(Ledger *self, bool force, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(LkJsonWriter) json = lk_json_writer_new(text);
    if (!take_books(self, json, force))
        return;
    /* The next commit takes the rows out of the state file, in case the CSVs are moved away. */
    const bool has_rows = self->state.events.pending->len || self->state.totals.pending->len;
    self->saved_at = has_rows ? 0 : g_get_monotonic_time();
    if (self->settings->state) {
        csv_log_measure(&self->state.events);
        csv_log_measure(&self->state.totals);
        state_write_rows(&self->state, json);
        g_string_append_c(text, '\n');
        lk_file_replace(self->settings->state, text->str, text->len, error);
    }
    append_rows(self, &self->state.events, error);
    append_rows(self, &self->state.totals, error);
    g_atomic_int_set(&self->failing, *error != NULL);
}

static void commit(Ledger *self, bool force)
{
    g_autoptr(GError) error = NULL;
    const bool was_failing = ledger_is_failing(self);
    save(self, force, &error);
    if (error && !was_failing)
        log_say("%s; counting goes on, and it will be tried again", error->message);
    if (was_failing && !ledger_is_failing(self))
        log_say("the files are being written again");
    for (unsigned i = 0; i < self->settings->cameras->len; i++)
        if (self->outboxes[i].publisher)
            publish(&self->outboxes[i], ((Book *)self->state.books->pdata[i])->source);
}

static bool wait_for_commit(Ledger *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    if (!self->closing)
        g_cond_wait_until(&self->wake, &self->lock, g_get_monotonic_time() + COMMIT_INTERVAL);
    return !self->closing;
}

static void *run(void *self)
{
    while (wait_for_commit(self))
        commit(self, false);
    return NULL;
}

static bool lock_state(Ledger *self, const char *path, GError **error)
{
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    self->lock_file = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (self->lock_file < 0)
        return lk_fail(error, LK_ERROR_IO, "%s cannot be written: %s", path, g_strerror(errno));
    return !flock(self->lock_file, LOCK_EX | LOCK_NB) || errno != EWOULDBLOCK ||
           lk_fail(error, LK_ERROR_IO, "another lookout-count is using %s", path);
}

static bool load_state(Ledger *self, const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return lk_fail(error, LK_ERROR_IO, "%s is not a regular file", path);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    g_autoptr(GError) damage = NULL;
    if (!file)
        return false;
    const size_t size = g_mapped_file_get_length(file);
    if (state_read(&self->state, path, size ? g_mapped_file_get_contents(file) : "", size, &damage))
        return true;
    if (damage->code == LK_ERROR_LIMIT)
        return lk_fail(error, LK_ERROR_LIMIT, "%s", damage->message);
    g_autofree char *aside = lk_file_set_aside(path, error);
    if (aside)
        log_say("the state file is damaged (%s). It is kept as %s, and the counts start from zero",
                damage->message, aside);
    return aside;
}

static bool open_log(CsvLog *log, GError **error)
{
    g_autoptr(GError) warning = NULL;
    if (!csv_log_recover(log, &warning))
        log_say("%s", warning->message);
    return csv_log_open(log, error);
}

/* A camera that was being watched when the last process was killed has been offline since. */
static void close_old_book(void *data, void *unused)
{
    Book *book = data;
    book->live = book->last_seen;
    book_interrupt(book, NULL, 0);
    book->outages = 0;
}

static gboolean has_source(const void *book, const void *source)
{
    return g_str_equal(((const Book *)book)->source, source);
}

static void open_book(Ledger *self, unsigned index)
{
    const CameraSettings *camera = self->settings->cameras->pdata[index];
    GPtrArray *books = self->state.books;
    unsigned found;
    Book *book = g_ptr_array_find_with_equal_func(books, camera->name, has_source, &found)
                     ? g_ptr_array_steal_index(books, found)
                     : book_new(camera->name);
    g_ptr_array_insert(books, (int)index, book);
    book->live = false;
    book->period = (LkPeriod){self->settings->period, self->zone};
    lk_labels_parse(book->labels, pipeline_labels(camera));
    book_set_shapes(book, camera->shapes);
}

static bool open_outbox(Ledger *self, unsigned index, GError **error)
{
    LkPublisherSettings settings = self->settings->mqtt;
    Outbox *outbox = &self->outboxes[index];
    settings.source = ((CameraSettings *)self->settings->cameras->pdata[index])->name;
    if (!(outbox->publisher = lk_publisher_new(&settings, error)))
        return false;
    outbox->events = g_array_new(FALSE, FALSE, sizeof(LkEventRow));
    outbox->counts = g_array_new(FALSE, FALSE, sizeof(LkPublishedCount));
    return true;
}

Ledger *ledger_open(const Settings *settings, GError **error)
{
    g_autoptr(Ledger) self = g_new0(Ledger, 1);
    self->settings = settings;
    self->zone = g_time_zone_new_local();
    self->lock_file = -1;
    self->outboxes = g_new0(Outbox, settings->cameras->len);
    state_init(&self->state, settings->events, settings->totals);
    if (settings->state &&
        !(lock_state(self, settings->state, error) && load_state(self, settings->state, error)))
        return NULL;
    if (!open_log(&self->state.events, error) || !open_log(&self->state.totals, error))
        return NULL;

    g_ptr_array_foreach(self->state.books, close_old_book, NULL);
    for (unsigned i = 0; i < settings->cameras->len; i++) {
        open_book(self, i);
        if (settings->mqtt.broker.host && !open_outbox(self, i, error))
            return NULL;
    }
    save(self, true, error);
    if (*error)
        return NULL;
    self->thread = g_thread_new("ledger", run, self);
    return g_steal_pointer(&self);
}

static void stop_thread(Ledger *self)
{
    g_mutex_lock(&self->lock);
    self->closing = true;
    g_cond_signal(&self->wake);
    g_mutex_unlock(&self->lock);
    g_clear_pointer(&self->thread, g_thread_join);
}

bool ledger_close(Ledger *self)
{
    stop_thread(self);
    for (unsigned i = 0; i < self->settings->cameras->len; i++) {
        Book *book = ledger_lock(self, i);
        if (book->online)
            book_interrupt(book, NULL, g_get_real_time());
        ledger_unlock(self);
    }
    commit(self, true);
    if (!self->saved_at)
        commit(self, true);
    return !ledger_is_failing(self) && !self->lost_rows;
}

static void *close_outbox(void *data)
{
    Outbox *outbox = data;
    const uint64_t lost = lk_publisher_close(outbox->publisher) - outbox->dropped;
    if (lost)
        log_say("%" PRIu64 " events did not reach the MQTT broker", lost);
    g_array_unref(outbox->events);
    g_array_unref(outbox->counts);
    return NULL;
}

/* Side by side, since each may wait for a broker that is silent. */
static void close_outboxes(Ledger *self)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (unsigned i = 0; i < self->settings->cameras->len && self->outboxes[i].publisher; i++)
        g_ptr_array_add(threads, g_thread_new("close", close_outbox, &self->outboxes[i]));
    for (unsigned i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_free(self->outboxes);
}

void ledger_free(Ledger *self)
{
    stop_thread(self);
    close_outboxes(self);
    state_clear(&self->state);
    g_time_zone_unref(self->zone);
    if (self->lock_file >= 0)
        close(self->lock_file);
    g_free(self);
}

LkMqtt *ledger_broker(const Ledger *self, unsigned camera)
{
    const LkPublisher *publisher = self->outboxes[camera].publisher;
    return publisher ? lk_publisher_client(publisher) : NULL;
}

bool ledger_is_failing(Ledger *self)
{
    return g_atomic_int_get(&self->failing);
}
