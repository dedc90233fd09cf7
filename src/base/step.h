/* What a module is given for one step of one actor. */
#ifndef MN_STEP_H
#define MN_STEP_H

#include "mien/world.h"

/* An actor's id is a slot's generation above 1 + the slot. */
enum { MN_SLOT_BITS = 20, MN_MOST_SLOTS = (1 << MN_SLOT_BITS) - 1 };
static inline uint32_t mn_slot_of(mien_actor id) { return (id & MN_MOST_SLOTS) - 1; }

typedef struct mn_queued_event {
    mien_event event;
    uint32_t order;
} mn_queued_event;

typedef struct mn_event_queue {
    mn_queued_event *items;
    uint32_t count, capacity, lost, next_order;
    bool is_heap;
    bool do_waits; /* Some actor on this thread has a `do` waiting: see core/do.h. */
} mn_event_queue;

/* Of two mn_queued_event: by time, by actor, and then as they were emitted. */
bool mn_event_before(const void *first, const void *second);
/* A full queue keeps the earliest, so what is kept does not depend on how actors were shared among threads. */
void mn_events_add(mn_event_queue *queue, const mn_queued_event *event);

static inline void mn_events_clear(mn_event_queue *queue) {
    queue->count = queue->lost = queue->next_order = 0;
    queue->is_heap = false;
}

typedef struct mn_step {
    double start;                    /* The world's time before the step. */
    double seconds;                  /* Finite, 0 or more. In post-think, all the time since this actor's last one. */
    const mien_collision *collision; /* Never NULL, nor are its callbacks. */
    mien_vec3 gravity;
    mien_actor actor;
    mn_event_queue *events;
    void *scratch; /* This thread's, aligned to 32 bytes, of the size that the parts asked for. */
} mn_step;

/* Queues an event `after` seconds into the step. `text` must live as long as the character. */
void mn_emit(const mn_step *step, double after, mien_event_kind kind, mien_edge edge, const char *text,
             uint32_t subject, float value);

#endif
