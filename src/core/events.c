/* Gathers the events of all threads into one stable order. */
#include "core/core.h"

void mn_events_begin(mien_world *world) { mn_events_clear(&world->gathered); }

static void drain_queue(mn_event_queue *from, mn_event_queue *into) {
    MN_ASSERT(from->count <= from->capacity && into->count <= into->capacity);
    for (const mn_queued_event *each = from->items; each < from->items + from->count; each++)
        mn_events_add(into, &(mn_queued_event){each->event, into->next_order + each->order});
    into->next_order += from->next_order;
    uint64_t lost = (uint64_t)into->lost + from->lost;
    into->lost = lost < UINT32_MAX ? (uint32_t)lost : UINT32_MAX;
    mn_events_clear(from);
}

/* Tells the features of each run of events whose order is `first_new` or later. */
static void announce_events(mien_world *world, uint32_t first_new) {
    const mn_event_queue *all = &world->gathered;
    for (uint32_t start = 0, end = 0; start < all->count; start = ++end) {
        while (end < all->count && all->items[end].order >= first_new) end++;
        for (int feature = 0; end > start && feature < MN_FEATURE_COUNT; feature++)
            if (mn_features[feature]->hear) mn_features[feature]->hear(world, all->items + start, end - start);
    }
}

void mn_events_gather(mien_world *world) {
    mn_event_queue *all = &world->gathered;
    uint32_t first_new = all->next_order;
    drain_queue(&world->pending, all);
    for (uint32_t i = 0; i < world->desc.worker_count; i++) drain_queue(&world->workers[i].events, all);
    if (all->next_order == first_new) return;
    mn_sort(all->items, all->count, sizeof *all->items, mn_event_before);
    all->is_heap = false;
    for (uint32_t i = 0; i < all->count; i++) world->events[i] = all->items[i].event;
    announce_events(world, first_new);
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
