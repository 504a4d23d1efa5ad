/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The entries of ONNX Runtime's C API that we call, so that its headers are not needed to build.
 * The API is a table of functions that only ever grows: each is declared here at its index. */
#pragma once

#include "core/common.h"

G_BEGIN_DECLS

#define LK_ORT_API_VERSION 11
#define LK_ORT_LOGGING_FATAL 4
#define LK_ORT_FLOAT 1
#define LK_ORT_FLOAT16 10

typedef struct OrtAllocator OrtAllocator;
typedef struct OrtEnv OrtEnv;
typedef struct OrtRunOptions OrtRunOptions;
typedef struct OrtSession OrtSession;
typedef struct OrtSessionOptions OrtSessionOptions;
typedef struct OrtStatus OrtStatus;
typedef struct OrtTensorTypeAndShapeInfo OrtTensorInfo;
typedef struct OrtValue OrtValue;

/* X(index, result, name, parameters) */
#define LK_ORT_FUNCTIONS(X)                                                                        \
    X(2, const char *, GetErrorMessage, (const OrtStatus *))                                       \
    X(3, OrtStatus *, CreateEnv, (int, const char *, OrtEnv **))                                   \
    X(6, OrtStatus *, DisableTelemetryEvents, (const OrtEnv *))                                    \
    X(7, OrtStatus *, CreateSession,                                                               \
      (const OrtEnv *, const char *, const OrtSessionOptions *, OrtSession **))                    \
    X(9, OrtStatus *, Run,                                                                         \
      (OrtSession *, const OrtRunOptions *, const char *const *, const OrtValue *const *, size_t,  \
       const char *const *, size_t, OrtValue **))                                                  \
    X(10, OrtStatus *, CreateSessionOptions, (OrtSessionOptions **))                               \
    X(24, OrtStatus *, SetIntraOpNumThreads, (OrtSessionOptions *, int))                           \
    X(48, OrtStatus *, CreateTensorAsOrtValue,                                                     \
      (OrtAllocator *, const int64_t *, size_t, int, OrtValue **))                                 \
    X(51, OrtStatus *, GetTensorMutableData, (OrtValue *, void **))                                \
    X(60, OrtStatus *, GetTensorElementType, (const OrtTensorInfo *, int *))                       \
    X(61, OrtStatus *, GetDimensionsCount, (const OrtTensorInfo *, size_t *))                      \
    X(62, OrtStatus *, GetDimensions, (const OrtTensorInfo *, int64_t *, size_t))                  \
    X(65, OrtStatus *, GetTensorTypeAndShape, (const OrtValue *, OrtTensorInfo **))                \
    X(78, OrtStatus *, GetAllocatorWithDefaultOptions, (OrtAllocator **))                          \
    X(93, void, ReleaseStatus, (OrtStatus *))                                                      \
    X(95, void, ReleaseSession, (OrtSession *))                                                    \
    X(96, void, ReleaseValue, (OrtValue *))                                                        \
    X(99, void, ReleaseTensorTypeAndShapeInfo, (OrtTensorInfo *))                                  \
    X(100, void, ReleaseSessionOptions, (OrtSessionOptions *))                                     \
    X(130, OrtStatus *, AddSessionConfigEntry, (OrtSessionOptions *, const char *, const char *))

typedef struct {
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define LK_ORT_MEMBER(index, result, name, parameters) result(*name) parameters;
    LK_ORT_FUNCTIONS(LK_ORT_MEMBER)
#undef LK_ORT_MEMBER
    OrtEnv *env;
    OrtAllocator *allocator;
} LkOrtApi;

/* Loads the library once, from LOOKOUT_ONNXRUNTIME or the usual places, with its telemetry off.
 * The error says how to install it. Thread safe. */
const LkOrtApi *lk_ort_api(GError **error);

/* True if @status is NULL. Else it is freed, and its message becomes @error. */
bool lk_ort_check(const LkOrtApi *api, OrtStatus *status, GError **error);

G_END_DECLS
