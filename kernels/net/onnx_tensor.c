/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The values of a TensorProto, in any of the places that ONNX keeps them. */
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "net/graph.h"

#define TYPE(name) ONNX__TENSOR_PROTO__DATA_TYPE__##name

/* 0 for the types that we do not compute with. */
static int element_size(int type)
{
    switch (type) {
    case TYPE(BOOL):
        return 1;
    case TYPE(FLOAT16):
        return 2;
    case TYPE(FLOAT):
    case TYPE(INT32):
        return 4;
    case TYPE(DOUBLE):
    case TYPE(INT64):
        return 8;
    default:
        return 0;
    }
}

static float from_half(unsigned bits)
{
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const float size = exponent == 31 ? (fraction ? NAN : INFINITY)
                       : exponent     ? ldexpf(fraction + 1024, exponent - 25)
                                      : ldexpf(fraction, -24);
    return bits & 0x8000 ? -size : size;
}

static double raw_element(int type, const uint8_t *bytes)
{
    union {
        uint64_t bits64;
        uint32_t bits32;
        float single;
        double twice;
    } value = {0};
    switch (type) {
    case TYPE(BOOL):
        return *bytes != 0;
    case TYPE(FLOAT16):
        return from_half(bytes[0] | bytes[1] << 8);
    case TYPE(FLOAT):
    case TYPE(INT32):
        memcpy(&value, bytes, 4);
        value.bits32 = GUINT32_FROM_LE(value.bits32);
        return type == TYPE(FLOAT) ? (double)value.single : (int32_t)value.bits32;
    default:
        memcpy(&value, bytes, 8);
        value.bits64 = GUINT64_FROM_LE(value.bits64);
        return type == TYPE(DOUBLE) ? value.twice : (double)(int64_t)value.bits64;
    }
}

static size_t listed_count(const Onnx__TensorProto *tensor)
{
    return tensor->data_type == TYPE(FLOAT)    ? tensor->n_float_data
           : tensor->data_type == TYPE(DOUBLE) ? tensor->n_double_data
           : tensor->data_type == TYPE(INT64)  ? tensor->n_int64_data
                                               : tensor->n_int32_data;
}

static double listed_element(const Onnx__TensorProto *tensor, size_t i)
{
    return tensor->data_type == TYPE(FLOAT)     ? tensor->float_data[i]
           : tensor->data_type == TYPE(DOUBLE)  ? tensor->double_data[i]
           : tensor->data_type == TYPE(INT64)   ? (double)tensor->int64_data[i]
           : tensor->data_type == TYPE(FLOAT16) ? from_half(tensor->int32_data[i])
                                                : (double)tensor->int32_data[i];
}

static const char *external_field(const Onnx__TensorProto *tensor, const char *key)
{
    for (size_t i = 0; i < tensor->n_external_data; i++)
        if (!g_strcmp0(tensor->external_data[i]->key, key))
            return tensor->external_data[i]->value;
    return NULL;
}

/* The real path of a tensor's file, links followed, provided that it is inside @folder. */
static char *locate(const Onnx__TensorProto *tensor, const char *folder, GError **error)
{
    const char *location = external_field(tensor, "location");
    if (!location || !folder) {
        lk_set_error(error, LK_ERROR_INVALID, "its values are in another file, and %s",
                     location ? "the model has no folder" : "that file is not named");
        return NULL;
    }
    g_autofree char *joined = g_build_filename(folder, location, NULL);
    g_autofree char *root = realpath(folder, NULL);
    g_autofree char *path = root ? realpath(joined, NULL) : NULL;
    if (!path && !g_path_is_absolute(location)) {
        lk_set_error(error, LK_ERROR_IO, "cannot read %s: %s", joined, g_strerror(errno));
        return NULL;
    }
    g_autofree char *prefix = root ? g_build_filename(root, "/", NULL) : NULL;
    if (g_path_is_absolute(location) || !g_str_has_prefix(path, prefix)) {
        lk_set_error(error, LK_ERROR_INVALID, "its file %s is outside the model's folder",
                     location);
        return NULL;
    }
    return g_steal_pointer(&path);
}

/* Moves @size bytes from the tensor's file into its raw_data. */
static bool read_external(Onnx__TensorProto *tensor, const char *path, size_t size, GError **error)
{
    const char *offset_text = external_field(tensor, "offset");
    guint64 offset = 0;
    if (offset_text && !g_ascii_string_to_unsigned(offset_text, 10, 0, 1ull << 62, &offset, NULL))
        return lk_fail(error, LK_ERROR_INVALID, "its offset in %s is not a number", path);
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return lk_fail(error, LK_ERROR_IO, "cannot read %s: %s", path, g_strerror(errno));

    struct stat status;
    bool whole = !fstat(file, &status) && S_ISREG(status.st_mode) &&
                 offset + size <= (guint64)status.st_size;
    if (whole) {
        free(tensor->raw_data.data);
        tensor->raw_data = (ProtobufCBinaryData){size, g_malloc(size)};
        whole = pread(file, tensor->raw_data.data, size, (off_t)offset) == (ssize_t)size;
    }
    close(file);
    return whole || lk_fail(error, LK_ERROR_INVALID, "%s is too short to hold its values", path);
}

static bool count_elements(const Onnx__TensorProto *tensor, int64_t *count, GError **error)
{
    int64_t bound = 1;
    *count = 1;
    for (size_t i = 0; i < tensor->n_dims; i++) {
        const int64_t dim = tensor->dims[i];
        if (dim < 0)
            return lk_fail(error, LK_ERROR_INVALID, "it has a negative dimension");
        if (dim > LK_NET_MAX_ELEMENTS || (bound *= MAX(dim, 1)) > LK_NET_MAX_ELEMENTS)
            return lk_fail(error, LK_ERROR_LIMIT, "it has more than %d elements",
                           LK_NET_MAX_ELEMENTS);
        *count *= dim;
    }
    return true;
}

static LkNetConstant *convert(const Onnx__TensorProto *tensor, int64_t count)
{
    const int type = tensor->data_type, size = element_size(type);
    LkNetConstant *constant = g_new0(LkNetConstant, 1);
    constant->stored = true;
    constant->shape.rank = (int)tensor->n_dims;
    for (int i = 0; i < constant->shape.rank; i++)
        constant->shape.dims[i] = (int)tensor->dims[i];
    constant->integer = type == TYPE(BOOL) || type == TYPE(INT32) || type == TYPE(INT64);
    if (constant->integer)
        constant->doubles = g_try_new(double, count + 1);
    else
        constant->floats = g_try_new(float, count + 1);
    if (!constant->doubles && !constant->floats) {
        g_free(constant);
        return NULL;
    }
    for (int64_t i = 0; i < count; i++) {
        const double value = tensor->raw_data.len
                                 ? raw_element(type, tensor->raw_data.data + i * size)
                                 : listed_element(tensor, i);
        if (constant->doubles)
            constant->doubles[i] = value;
        else
            constant->floats[i] = (float)value;
    }
    return constant;
}

bool lk_onnx_read_tensor(Onnx__TensorProto *tensor, const char *folder, int64_t *budget,
                         LkNetConstant **constant, GError **error)
{
    int64_t count;
    g_autofree char *path = NULL;
    if (!count_elements(tensor, &count, error))
        return false;
    if (tensor->data_location == ONNX__TENSOR_PROTO__DATA_LOCATION__EXTERNAL &&
        !(path = locate(tensor, folder, error)))
        return false;
    if (!element_size(tensor->data_type) || tensor->n_dims > LK_NET_MAX_RANK)
        return true;

    const size_t size = count * element_size(tensor->data_type);
    if (path && (*budget -= (int64_t)size) < 0)
        return lk_fail(error, LK_ERROR_LIMIT, "with it the model is larger than %d MiB",
                       LK_NET_MAX_FILE_SIZE >> 20);
    if (path && !read_external(tensor, path, size, error))
        return false;
    if (tensor->raw_data.len ? tensor->raw_data.len != size : listed_count(tensor) != (size_t)count)
        return lk_fail(error, LK_ERROR_INVALID, "its values do not fill its shape");

    *constant = convert(tensor, count);
    free(tensor->raw_data.data);
    tensor->raw_data = (ProtobufCBinaryData){0};
    return *constant || lk_fail(error, LK_ERROR_MEMORY, "out of memory");
}

void lk_net_constant_free(LkNetConstant *constant)
{
    if (!constant)
        return;
    g_free(constant->floats);
    g_free(constant->doubles);
    g_free(constant);
}
