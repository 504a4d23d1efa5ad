/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* protobuf-c recurses and allocates as far as a file tells it to. This bounds both. */
#include <stdlib.h>

#include "net/graph.h"

/* Unpacking may allocate this much, plus so many bytes for each one of the file. */
#define BASE_ALLOWANCE (64 << 20)
#define ALLOWANCE_PER_BYTE 3

typedef struct {
    const uint8_t *at, *end;
} Cursor;

static bool read_varint(Cursor *cursor, uint64_t *value)
{
    *value = 0;
    for (int shift = 0; shift < 70 && cursor->at < cursor->end; shift += 7) {
        const uint8_t byte = *cursor->at++;
        *value |= (uint64_t)(byte & 127) << shift;
        if (byte < 128)
            return true;
    }
    return false;
}

/* Leaves @cursor at the field's payload, of @length bytes. */
static bool read_field(Cursor *cursor, uint64_t *tag, uint64_t *length)
{
    uint64_t value;
    if (!read_varint(cursor, tag) || *tag > UINT32_MAX)
        return false;
    switch (*tag & 7) {
    case PROTOBUF_C_WIRE_TYPE_VARINT:
        *length = 0;
        return read_varint(cursor, &value);
    case PROTOBUF_C_WIRE_TYPE_64BIT:
        *length = 8;
        break;
    case PROTOBUF_C_WIRE_TYPE_32BIT:
        *length = 4;
        break;
    case PROTOBUF_C_WIRE_TYPE_LENGTH_PREFIXED:
        if (!read_varint(cursor, length))
            return false;
        break;
    default:
        return false;
    }
    return *length <= (size_t)(cursor->end - cursor->at);
}

static bool fail_malformed(GError **error)
{
    return lk_fail(error, LK_ERROR_INVALID, "this is not an ONNX model, or it is cut short");
}

static bool check_nesting(const ProtobufCMessageDescriptor *message, Cursor cursor, int depth,
                          GError **error)
{
    if (depth > LK_NET_MAX_NESTING)
        return lk_fail(error, LK_ERROR_LIMIT, "the model is nested more than %d levels deep",
                       LK_NET_MAX_NESTING);
    while (cursor.at < cursor.end) {
        uint64_t tag, length;
        if (!read_field(&cursor, &tag, &length))
            return fail_malformed(error);
        const ProtobufCFieldDescriptor *field =
            protobuf_c_message_descriptor_get_field(message, tag >> 3);
        if (field && field->type == PROTOBUF_C_TYPE_MESSAGE &&
            !check_nesting(field->descriptor, (Cursor){cursor.at, cursor.at + length}, depth + 1,
                           error))
            return false;
        cursor.at += length;
    }
    return true;
}

/* Freed memory is not given back to the allowance, which so bounds the time too. */
static void *allocate(void *data, size_t size)
{
    int64_t *allowance = data;
    *allowance -= (int64_t)size;
    return *allowance < 0 ? NULL : malloc(size);
}

static void release(void *data, void *memory)
{
    free(memory);
}

Onnx__ModelProto *lk_onnx_unpack(const uint8_t *data, size_t size, GError **error)
{
    if (size > LK_NET_MAX_FILE_SIZE) {
        lk_set_error(error, LK_ERROR_LIMIT, "the model is larger than %d MiB",
                     LK_NET_MAX_FILE_SIZE >> 20);
        return NULL;
    }
    if (!size) {
        lk_set_error(error, LK_ERROR_INVALID, "the file is empty");
        return NULL;
    }
    if (!check_nesting(&onnx__model_proto__descriptor, (Cursor){data, data + size}, 1, error))
        return NULL;

    int64_t allowance = BASE_ALLOWANCE + ALLOWANCE_PER_BYTE * (int64_t)size;
    ProtobufCAllocator allocator = {allocate, release, &allowance};
    Onnx__ModelProto *model = onnx__model_proto__unpack(&allocator, size, data);
    if (!model && allowance < 0)
        lk_set_error(error, LK_ERROR_LIMIT, "the model has too many parts for a file of its size");
    else if (!model)
        fail_malformed(error);
    return model;
}
