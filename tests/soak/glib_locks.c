/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells ThreadSanitizer of the order that GLib's locks and GStreamer's reference counts give, which
 * it cannot see in libraries built without it. These functions stand in front of the real ones. */
#include <dlfcn.h>
#include <gst/gst.h>
#include <sanitizer/tsan_interface.h>
#include <stdatomic.h>

#define REAL(name)                                                                                 \
    ({                                                                                             \
        static void *_Atomic found;                                                                \
        void *function = atomic_load_explicit(&found, memory_order_relaxed);                       \
        if (!function)                                                                             \
            atomic_store_explicit(&found, function = dlsym(RTLD_NEXT, #name),                      \
                                  memory_order_relaxed);                                           \
        (__typeof__(&(name)))function;                                                             \
    })

#define ACQUIRES(name, Type)                                                                       \
    void(name)(Type object)                                                                        \
    {                                                                                              \
        REAL(name)(object);                                                                        \
        __tsan_acquire(object);                                                                    \
    }

#define RELEASES(name, Type)                                                                       \
    void(name)(Type object)                                                                        \
    {                                                                                              \
        __tsan_release(object);                                                                    \
        REAL(name)(object);                                                                        \
    }

#define TRIES(name, Type)                                                                          \
    gboolean(name)(Type object)                                                                    \
    {                                                                                              \
        const gboolean taken = REAL(name)(object);                                                 \
        if (taken)                                                                                 \
            __tsan_acquire(object);                                                                \
        return taken;                                                                              \
    }

ACQUIRES(g_mutex_lock, GMutex *)
TRIES(g_mutex_trylock, GMutex *)
RELEASES(g_mutex_unlock, GMutex *)
ACQUIRES(g_rec_mutex_lock, GRecMutex *)
TRIES(g_rec_mutex_trylock, GRecMutex *)
RELEASES(g_rec_mutex_unlock, GRecMutex *)

void g_cond_wait(GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    REAL(g_cond_wait)(cond, mutex);
    __tsan_acquire(mutex);
}

gboolean g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end_time)
{
    __tsan_release(mutex);
    const gboolean signalled = REAL(g_cond_wait_until)(cond, mutex, end_time);
    __tsan_acquire(mutex);
    return signalled;
}

gboolean(g_once_init_enter)(volatile void *location)
{
    const gboolean first = REAL(g_once_init_enter)(location);
    __tsan_acquire((void *)location);
    return first;
}

void(g_once_init_leave)(volatile void *location, gsize result)
{
    __tsan_release((void *)location);
    REAL(g_once_init_leave)(location, result);
}

/* A pool hands a buffer from its last user to its next. */
RELEASES(gst_mini_object_unref, GstMiniObject *)

GstFlowReturn gst_buffer_pool_acquire_buffer(GstBufferPool *pool, GstBuffer **buffer,
                                             GstBufferPoolAcquireParams *params)
{
    const GstFlowReturn result = REAL(gst_buffer_pool_acquire_buffer)(pool, buffer, params);
    if (result == GST_FLOW_OK)
        __tsan_acquire(*buffer);
    return result;
}
