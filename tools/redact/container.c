/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "redact/container.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define RIFF 0x52494646
#define OGG 0x4f676753
#define JPEG_START 0xffd8
#define JPEG_SCAN 0xffda
#define JPEG_END 0xffd9
#define EBML_HEADER 0x1a45dfa3
#define EBML_SEGMENT 0x18538067
/* The Matroska header that GStreamer writes has its date within this many bytes. */
#define MATROSKA_HEAD 1024

typedef struct {
    int fd;
    bool failed; /* a read or a write */
} Bytes;

/* An MP4 box, without its header. */
typedef struct {
    char type[5];
    int64_t start, end;
} Box;

/* An mvhd, tkhd, mdhd or elst box, whose times have 4 or 8 bytes by its version. */
typedef struct {
    int64_t fields; /* after the version and the flags */
    int64_t size;
} Timed;

static uint64_t get(Bytes *bytes, int64_t offset, int64_t size)
{
    uint8_t data[8] = {0};
    bytes->failed |= pread(bytes->fd, &data[8 - size], size, offset) != size;
    uint64_t value;
    memcpy(&value, data, sizeof(value));
    return GUINT64_FROM_BE(value);
}

static void put(Bytes *bytes, int64_t offset, int64_t size, uint64_t value)
{
    value = GUINT64_TO_BE(value);
    bytes->failed =
        bytes->failed || pwrite(bytes->fd, (uint8_t *)&value + 8 - size, size, offset) != size;
}

static Box whole_file(const Bytes *bytes)
{
    struct stat status;
    return (Box){.end = fstat(bytes->fd, &status) ? 0 : status.st_size};
}

/* Moves @box on to the next in @parent. Start with a box that ends at the parent's start. */
static bool next_box(Bytes *bytes, const Box *parent, Box *box)
{
    const int64_t at = box->end;
    if (at > parent->end - 8 || pread(bytes->fd, box->type, 4, at + 4) != 4)
        return false;
    for (int i = 0; i < 4; i++)
        if (!g_ascii_isalnum(box->type[i]) && box->type[i] != ' ')
            return false;
    const uint64_t short_size = get(bytes, at, 4);
    const uint64_t size = short_size == 1 ? get(bytes, at + 8, 8) : short_size;
    box->start = at + (short_size == 1 ? 16 : 8);
    box->end = size ? at + (int64_t)MIN(size, (uint64_t)INT64_MAX / 2) : parent->end;
    return box->end >= box->start;
}

/* An empty box if there is none. */
static Box find_box(Bytes *bytes, Box parent, const char *type)
{
    for (Box box = {.end = parent.start}; next_box(bytes, &parent, &box);)
        if (!strcmp(box.type, type))
            return box;
    return (Box){0};
}

static Timed find_timed(Bytes *bytes, Box parent, const char *type)
{
    const Box box = find_box(bytes, parent, type);
    bytes->failed |= !box.end;
    return (Timed){box.start + 4, get(bytes, box.start, 1) ? 8 : 4};
}

/* These follow the two dates of an mvhd or mdhd. A tkhd has four more bytes before its duration. */
static double get_timescale(Bytes *bytes, Timed header)
{
    return (double)get(bytes, header.fields + 2 * header.size, 4);
}

static int64_t duration_offset(Timed header)
{
    return header.fields + 2 * header.size + 4;
}

static bool video_has_edits(Bytes *bytes, Box movie)
{
    for (Box track = {.end = movie.start}; next_box(bytes, &movie, &track);) {
        const Box media = find_box(bytes, find_box(bytes, track, "mdia"), "minf");
        if (find_box(bytes, media, "vmhd").end)
            return find_box(bytes, find_box(bytes, track, "edts"), "elst").end;
    }
    return true;
}

/* Phones append data of their own, so only the boxes that hold the movie count. */
static void inspect_mp4(Bytes *bytes, Container *container)
{
    const Box file = whole_file(bytes);
    for (Box box = {0}; next_box(bytes, &file, &box);)
        container->cut_short |= box.end > file.end && strstr("mdat moov moof", box.type);
    const Box movie = find_box(bytes, file, "moov");
    const Timed header = find_timed(bytes, movie, "mvhd");
    const double timescale = get_timescale(bytes, header);
    const double duration = (double)get(bytes, duration_offset(header), header.size);
    container->mp4 = true;
    container->unedited = !video_has_edits(bytes, movie);
    if (bytes->failed || !timescale)
        return;
    container->seconds =
        duration == UINT32_MAX || duration >= (double)INT64_MAX ? 0 : duration / timescale;
    container->length_offset = duration_offset(header);
    container->length_size = (int)header.size;
}

/* Where the EBML element at @offset ends, or 0 if that is not known. Its id has four bytes. */
static int64_t ebml_end(Bytes *bytes, int64_t offset)
{
    const uint64_t first = get(bytes, offset + 4, 1);
    int size = 1;
    while (size < 8 && !(first & 0x100 >> size))
        size++;
    const uint64_t unknown = (UINT64_C(1) << 7 * size) - 1;
    const uint64_t length = get(bytes, offset + 4, size) & unknown;
    return length == unknown ? 0 : offset + 4 + size + (int64_t)length;
}

static bool is_mp4(Bytes *bytes)
{
    const Box file = whole_file(bytes);
    Box first = {0};
    return next_box(bytes, &file, &first) && strstr("ftyp moov mdat wide free skip", first.type);
}

/* libjpeg makes up the rest of a picture that stops early. A thumbnail, which has an end of its
 * own, lies in a segment before the first scan. */
static bool jpeg_has_end(Bytes *bytes, FILE *file)
{
    int64_t at = 2;
    for (uint64_t marker;
         (marker = get(bytes, at, 2)) != JPEG_SCAN && marker > 0xff00 && marker < 0xffff;)
        at += 2 + (int64_t)get(bytes, at + 2, 2);
    unsigned last_two = 0;
    if (!fseeko(file, at, SEEK_SET))
        for (int byte; last_two != JPEG_END && (byte = getc_unlocked(file)) != EOF;)
            last_two = (last_two << 8 | byte) & 0xffff;
    return last_two == JPEG_END;
}

Container container_inspect(FILE *file)
{
    Bytes bytes = {.fd = fileno(file)};
    const uint64_t magic = get(&bytes, 0, 4);
    Container container = {.ogg = magic == OGG};
    int64_t end = 0;
    if (magic == EBML_HEADER) {
        const int64_t segment = ebml_end(&bytes, 0);
        end = get(&bytes, segment, 4) == EBML_SEGMENT ? ebml_end(&bytes, segment) : 0;
    } else if (magic == RIFF) {
        /* Without the 8 bytes of the header, which some writers count. A pipe leaves all ones. */
        const uint32_t size = GUINT32_SWAP_LE_BE((uint32_t)get(&bytes, 4, 4));
        end = size == UINT32_MAX ? 0 : size;
    } else if (magic >> 16 == JPEG_START) {
        container.cut_short = !jpeg_has_end(&bytes, file);
    } else if (is_mp4(&bytes)) {
        inspect_mp4(&bytes, &container);
    }
    container.cut_short |= end > whole_file(&bytes).end;
    return container;
}

static void clear_dates(Bytes *bytes, Timed header)
{
    put(bytes, header.fields, header.size, 0);
    put(bytes, header.fields + header.size, header.size, 0);
}

/* GStreamer writes one edit for the whole track, after an empty one if the track starts late.
 * Returns the track's new duration, in the movie's @timescale. */
static uint64_t finish_track(Bytes *bytes, Box track, double timescale, const TrackEdit *edit)
{
    const Timed header = find_timed(bytes, track, "tkhd");
    const Timed media = find_timed(bytes, find_box(bytes, track, "mdia"), "mdhd");
    const Timed list = find_timed(bytes, find_box(bytes, track, "edts"), "elst");
    clear_dates(bytes, header);
    clear_dates(bytes, media);

    const bool late = get(bytes, list.fields, 4) > 1;
    const double start = late ? (double)get(bytes, list.fields + 4, list.size) : 0;
    const int64_t entry = list.fields + 4 + late * (2 * list.size + 4);
    const double length = MIN((double)get(bytes, entry, list.size) - edit->skip * timescale,
                              edit->end * timescale - start);
    const uint64_t skipped = llround(edit->skip * get_timescale(bytes, media));
    const uint64_t duration = llround(MAX(length, 0));
    put(bytes, entry, list.size, duration);
    put(bytes, entry + list.size, list.size, get(bytes, entry + list.size, list.size) + skipped);
    put(bytes, duration_offset(header) + 4, header.size, (uint64_t)start + duration);
    return (uint64_t)start + duration;
}

bool container_finish_mp4(FILE *file, const TrackEdit *edits, unsigned n_tracks)
{
    Bytes bytes = {.fd = fileno(file)};
    const Box movie = find_box(&bytes, whole_file(&bytes), "moov");
    const Timed header = find_timed(&bytes, movie, "mvhd");
    const double timescale = get_timescale(&bytes, header);
    uint64_t longest = 0;
    unsigned done = 0;
    for (Box box = {.end = movie.start}; done < n_tracks && next_box(&bytes, &movie, &box);) {
        if (!strcmp(box.type, "trak")) {
            const uint64_t duration = finish_track(&bytes, box, timescale, &edits[done++]);
            longest = MAX(longest, duration);
        }
    }
    clear_dates(&bytes, header);
    put(&bytes, duration_offset(header), header.size, longest);
    return !bytes.failed && done == n_tracks;
}

/* The DateUTC element becomes a Void one of the same size. */
bool container_finish_matroska(FILE *file)
{
    static const uint8_t date[11] = {0x44, 0x61, 0x88}, blank[11] = {0xec, 0x89};
    uint8_t head[MATROSKA_HEAD];
    const ssize_t size = pread(fileno(file), head, sizeof(head), 0);
    const uint8_t *found = size > 0 ? memmem(head, size, date, sizeof(date)) : NULL;
    return !found || pwrite(fileno(file), blank, sizeof(blank), found - head) == sizeof(blank);
}
