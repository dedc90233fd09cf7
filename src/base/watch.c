#include "base/watch.h"

#if defined(__GNUC__)
static bool watch_try_lock(long *lock) { return !__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE); }
static void watch_unlock(long *lock) { __atomic_store_n(lock, 0, __ATOMIC_RELEASE); }
#elif defined(_MSC_VER)
#include <intrin.h>
static bool watch_try_lock(long *lock) { return !_InterlockedExchange(lock, 1); }
static void watch_unlock(long *lock) { _InterlockedExchange(lock, 0); }
#else
#include <stdatomic.h>
static bool watch_try_lock(long *lock) { return !atomic_exchange((atomic_long *)lock, 1); }
static void watch_unlock(long *lock) { atomic_store((atomic_long *)lock, 0); }
#endif

/* A lock is held for a few instructions, and never in a step. */
static void watch_lock(long *lock) {
    while (!watch_try_lock(lock)) continue;
}

void mn_watch_begin(mn_watcher *watch, mn_watched *target, const void *owner) {
    watch->target = target;
    watch->owner = owner;
    watch_lock(&target->lock);
    watch->next = target->first;
    target->first = watch;
    watch_unlock(&target->lock);
}

mn_watcher *mn_watch_find(mn_watched *target, const void *owner) {
    watch_lock(&target->lock);
    mn_watcher *watch = target->first;
    while (watch && watch->owner != owner) watch = watch->next;
    watch_unlock(&target->lock);
    return watch;
}

bool mn_watch_alive(mn_watcher *watch) {
    watch_lock(&watch->lock);
    bool alive = watch->target != NULL;
    watch_unlock(&watch->lock);
    return alive;
}

/* The target cannot finish ending while this holds the watch's lock. It takes the two locks in the other order, so this
 * side gives way. */
void mn_watch_end(mn_watcher *watch) {
    watch_lock(&watch->lock);
    while (watch->target && !watch_try_lock(&watch->target->lock)) {
        watch_unlock(&watch->lock);
        watch_lock(&watch->lock);
    }
    if (watch->target) {
        mn_watcher **link = &watch->target->first;
        while (*link != watch) link = &(*link)->next;
        *link = watch->next;
        watch_unlock(&watch->target->lock);
        watch->target = NULL;
    }
    watch_unlock(&watch->lock);
}

void mn_watched_end(mn_watched *targets) {
    for (; targets; targets = targets->next) {
        watch_lock(&targets->lock);
        for (mn_watcher *watch = targets->first, *next; watch; watch = next) {
            watch_lock(&watch->lock);
            next = watch->next;
            watch->target = NULL;
            watch_unlock(&watch->lock);
        }
        watch_unlock(&targets->lock);
    }
}
