/* Weak references: a watch learns that the memory which it points into has been released. The two sides may be on
 * different threads, and may end in either order. Each side owns its own struct, so neither outlives its allocator. */
#ifndef MN_WATCH_H
#define MN_WATCH_H

#include "mien/base.h"

typedef struct mn_watched {
    struct mn_watched *next; /* In its arena. */
    struct mn_watcher *first;
    long lock;
} mn_watched;

typedef struct mn_watcher {
    mn_watched *target; /* NULL once that has ended. */
    struct mn_watcher *next;
    const void *owner;
    long lock;
} mn_watcher;

/* For these two, the caller must know that the target is alive. `watch` is zeroed. */
void mn_watch_begin(mn_watcher *watch, mn_watched *target, const void *owner);
mn_watcher *mn_watch_find(mn_watched *target, const void *owner);

bool mn_watch_alive(mn_watcher *watch);
void mn_watch_end(mn_watcher *watch);
/* Ends every watch on these, and on those that follow through `next`. */
void mn_watched_end(mn_watched *targets);

#endif
