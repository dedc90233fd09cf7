#include "base/step.h"

void mn_emit(const mn_step *step, double after, mien_event_kind kind, mien_edge edge, const char *text,
             uint32_t subject, float value) {
    mn_event_queue *queue = step->events;
    if (queue->count == queue->capacity) {
        queue->lost += queue->lost < UINT32_MAX;
        return;
    }
    mien_event event = {
        step->start + after, mien_name_of(text), text ? text : "", step->actor, kind, edge, subject, value};
    queue->items[queue->count] = (mn_queued_event){event, queue->count};
    queue->count++;
}
