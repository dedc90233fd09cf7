#include "studio/session/history.h"

typedef struct casting {
    const mien_character *mind, *body;
} casting;

typedef struct moment {
    casting *cast; /* By role, as swaps had left it. The snapshot follows it. */
    size_t size;   /* Of the snapshot. */
    uint32_t step;
} moment;

history history_begin(size_t budget) { return (history){.budget = budget, .interval = 30}; }

static void history_drop(history *self, const moment *dropped) {
    self->bytes -= dropped->size;
    free(dropped->cast);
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
    uint32_t roles = mien_scene_actor_count(scene);
    size_t size = mien_world_snapshot_size(mien_scene_world(scene));
    casting *cast = malloc(roles * sizeof *cast + size);
    bool taken = cast && mien_world_snapshot(mien_scene_world(scene), cast + roles, size) == MIEN_OK;
    moment *added = taken ? RENDER_ADD(&self->moments, 1, moment) : NULL;
    if (!added) {
        free(cast);
        return;
    }
    for (uint32_t i = 0; i < roles; i++) {
        mien_actor actor = mien_scene_actor(scene, i);
        cast[i] =
            (casting){mien_actor_mind(mien_scene_world(scene), actor), mien_actor_body(mien_scene_world(scene), actor)};
    }
    *added = (moment){cast, size, step};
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
    uint32_t roles = mien_scene_actor_count(scene);
    for (uint32_t i = 0; i < roles; i++) {
        mien_actor actor = mien_scene_actor(scene, i);
        casting then = found->cast[i];
        bool same = then.mind == mien_actor_mind(mien_scene_world(scene), actor) &&
                    then.body == mien_actor_body(mien_scene_world(scene), actor);
        if (!same && mien_actor_swap(mien_scene_world(scene), actor, then.mind, then.body, error) != MIEN_OK)
            return false;
    }
    return mien_world_restore(mien_scene_world(scene), found->cast + roles, found->size, error) == MIEN_OK;
}
