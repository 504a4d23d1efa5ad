/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "net/ort_api.h"

#include <dlfcn.h>
#include <string.h>

#include "core/error.h"

typedef struct {
    void *const *(*GetApi)(uint32_t version);
    const char *(*GetVersionString)(void);
} ApiBase;

bool lk_ort_check(const LkOrtApi *api, OrtStatus *status, GError **error)
{
    if (!status)
        return true;
    g_autofree char *message = g_utf8_make_valid(api->GetErrorMessage(status), -1);
    api->ReleaseStatus(status);
    return lk_fail(error, LK_ERROR_INVALID, "ONNX Runtime says: %s", g_strchomp(message));
}

static void *open_library(GError **error)
{
    const char *named = g_getenv("LOOKOUT_ONNXRUNTIME");
    const int flags = RTLD_NOW | RTLD_LOCAL;
    void *library = named && *named
                        ? dlopen(named, flags)
                        : dlopen("libonnxruntime.so.1", flags) ?: dlopen("libonnxruntime.so", flags);
    if (!library)
        lk_set_error(
            error, LK_ERROR_IO,
            "ONNX Runtime cannot be loaded (%s): install it from your system's packages, or "
            "run `pip install onnxruntime` and set LOOKOUT_ONNXRUNTIME to the path of its "
            "capi/libonnxruntime.so.*",
            dlerror());
    return library;
}

static bool load(LkOrtApi *api, GError **error)
{
    /* It reports to its makers from its start, before the API can tell it not to. */
    if (g_strcmp0(g_getenv("ORT_DISABLE_TELEMETRY"), "1"))
        g_setenv("ORT_DISABLE_TELEMETRY", "1", TRUE);
    void *library = open_library(error);
    if (!library)
        return false;
    const ApiBase *(*get_base)(void) = (const ApiBase *(*)(void))dlsym(library, "OrtGetApiBase");
    void *const *table = get_base ? get_base()->GetApi(LK_ORT_API_VERSION) : NULL;
    if (!table)
        return lk_fail(error, LK_ERROR_INVALID,
                       "the library that was loaded is not ONNX Runtime 1.%d or later; see "
                       "LOOKOUT_ONNXRUNTIME",
                       LK_ORT_API_VERSION);
#define TAKE(index, result, name, parameters) memcpy(&api->name, &table[index], sizeof(api->name));
    LK_ORT_FUNCTIONS(TAKE)
    return lk_ort_check(api, api->CreateEnv(LK_ORT_LOGGING_FATAL, PACKAGE, &api->env), error) &&
           lk_ort_check(api, api->DisableTelemetryEvents(api->env), error) &&
           lk_ort_check(api, api->GetAllocatorWithDefaultOptions(&api->allocator), error);
}

const LkOrtApi *lk_ort_api(GError **error)
{
    static GMutex lock;
    static LkOrtApi api;
    static bool loaded;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    loaded = loaded || load(&api, error);
    return loaded ? &api : NULL;
}
