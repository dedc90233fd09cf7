/* Gathers the events of all threads into one stable order. */
#include "core/core.h"

void mn_events_begin(mien_world *world) { world->gathered.count = world->gathered.lost = 0; }

static void drain_queue(mn_event_queue *from, mn_event_queue *into) {
    uint32_t taken = 0;
    MN_ASSERT(from->count <= from->capacity && into->count <= into->capacity);
    for (; taken < from->count && into->count < into->capacity; taken++, into->count++)
        into->items[into->count] = (mn_queued_event){from->items[taken].event, into->count};
    uint64_t lost = (uint64_t)into->lost + from->lost + (from->count - taken);
    into->lost = lost < UINT32_MAX ? (uint32_t)lost : UINT32_MAX;
    from->count = from->lost = 0;
}

/* In one phase an actor is on one thread, so `order` among its own events does not depend on the split. */
static bool event_before(const void *first, const void *second) {
    const mn_queued_event *a = first, *b = second;
    if (a->event.time != b->event.time) return a->event.time < b->event.time;
    if (a->event.actor != b->event.actor) return mn_slot_of(a->event.actor) < mn_slot_of(b->event.actor);
    return a->order < b->order;
}

void mn_events_gather(mien_world *world) {
    mn_event_queue *all = &world->gathered;
    uint32_t before = all->count;
    drain_queue(&world->pending, all);
    for (uint32_t i = 0; i < world->desc.worker_count; i++) drain_queue(&world->workers[i].events, all);
    if (all->count == before) return;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->hear) mn_features[feature]->hear(world, all->items + before, all->count - before);
    mn_sort(all->items, all->count, sizeof *all->items, event_before);
    for (uint32_t i = 0; i < all->count; i++) world->events[i] = all->items[i].event;
}

void mn_events_orphan(mien_world *world, mien_actor actor) {
    for (uint32_t i = 0; i < world->pending.count; i++)
        if (world->pending.items[i].event.actor == actor) world->pending.items[i].event.text = "";
}

const mien_event *mien_world_events(const mien_world *world, uint32_t *count) {
    if (count) *count = world ? world->gathered.count : 0;
    return world ? world->events : NULL;
}

uint32_t mien_world_events_lost(const mien_world *world) { return world ? world->gathered.lost : 0; }
