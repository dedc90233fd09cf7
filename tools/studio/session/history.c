#include "studio/session/history.h"

typedef struct moment {
    void *snapshot;
    size_t size;
    uint32_t step;
} moment;

history history_begin(size_t budget) { return (history){.budget = budget, .interval = 30}; }

static void history_drop(history *self, const moment *dropped) {
    self->bytes -= dropped->size;
    free(dropped->snapshot);
}

void history_cut(history *self, uint32_t step) {
    const moment *moments = self->moments.items;
    while (self->moments.count && moments[self->moments.count - 1].step >= step)
        history_drop(self, &moments[--self->moments.count]);
}

void history_release(history *self) {
    history_cut(self, 0);
    free(self->moments.items);
    *self = history_begin(self->budget);
}

static void history_thin(history *self) {
    moment *moments = self->moments.items;
    for (size_t i = 0; i < self->moments.count; i++) {
        if (i % 2)
            history_drop(self, &moments[i]);
        else
            moments[i / 2] = moments[i];
    }
    self->moments.count = (self->moments.count + 1) / 2;
    self->interval *= 2;
}

void history_note(history *self, const mien_scene *scene, uint32_t step) {
    const moment *moments = self->moments.items;
    if (self->moments.count && step < moments[self->moments.count - 1].step + self->interval) return;
    size_t size = mien_world_snapshot_size(mien_scene_world(scene));
    void *snapshot = malloc(size);
    bool taken = snapshot && mien_world_snapshot(mien_scene_world(scene), snapshot, size) == MIEN_OK;
    moment *added = taken ? RENDER_ADD(&self->moments, 1, moment) : NULL;
    if (!added) {
        free(snapshot);
        return;
    }
    *added = (moment){snapshot, size, step};
    self->bytes += size;
    if (self->bytes > self->budget && self->moments.count > 2) history_thin(self);
}

static const moment *history_find(const history *self, uint32_t step) {
    const moment *moments = self->moments.items;
    for (size_t i = self->moments.count; i--;)
        if (moments[i].step <= step) return &moments[i];
    return NULL;
}

int64_t history_before(const history *self, uint32_t step) {
    const moment *found = history_find(self, step);
    return found ? (int64_t)found->step : -1;
}

bool history_restore(const history *self, mien_scene *scene, uint32_t step, mien_error *error) {
    const moment *found = history_find(self, step);
    return mien_world_restore(mien_scene_world(scene), found->snapshot, found->size, error) == MIEN_OK;
}
