#include "base/step.h"

/* In one phase an actor is on one thread, so `order` among its own events does not depend on the split. */
bool mn_event_before(const void *first, const void *second) {
    const mn_queued_event *a = first, *b = second;
    uint32_t slot_a = mn_slot_of(a->event.actor), slot_b = mn_slot_of(b->event.actor);
    if (a->event.time != b->event.time) return a->event.time < b->event.time;
    return slot_a != slot_b ? slot_a < slot_b : a->order < b->order;
}

static void sink_event(mn_event_queue *queue, uint32_t at) {
    mn_queued_event *items = queue->items, sinking = items[at];
    for (uint32_t child; (child = 2 * at + 1) < queue->count; at = child) {
        child += child + 1 < queue->count && mn_event_before(&items[child], &items[child + 1]);
        if (!mn_event_before(&sinking, &items[child])) break;
        items[at] = items[child];
    }
    items[at] = sinking;
}

/* A full queue is a heap with its latest event on top. */
void mn_events_add(mn_event_queue *queue, const mn_queued_event *event) {
    if (queue->count < queue->capacity) {
        queue->items[queue->count++] = *event;
        return;
    }
    queue->lost += queue->lost < UINT32_MAX;
    for (uint32_t i = queue->is_heap ? 0 : queue->count / 2; i; i--) sink_event(queue, i - 1);
    queue->is_heap = true;
    if (!queue->count || !mn_event_before(event, queue->items)) return;
    queue->items[0] = *event;
    sink_event(queue, 0);
}

void mn_emit(const mn_step *step, double after, mien_event_kind kind, mien_edge edge, const char *text,
             uint32_t subject, float value) {
    mien_event event = {
        step->start + after, mien_name_of(text), text ? text : "", step->actor, kind, edge, subject, value};
    mn_events_add(step->events, &(mn_queued_event){event, step->events->next_order++});
}
