#include "yard.h"

#include <stdlib.h>

static bool yard_ray(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    const mien_collision *collision = user;
    return collision->ray(collision->user, from, to, hit);
}

static bool yard_sweep(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit) {
    const mien_collision *collision = user;
    return collision->sweep(collision->user, from, to, radius, hit);
}

yard *yard_open(void) {
    yard *self = calloc(1, sizeof *self);
    if (!self) abort();
    gltf_finish(mover_model(), "mover.glb");
    self->character = test_character("{'mien': 1, 'body': {" YARD_BODY "}}");
    mien_world_desc_init(&self->desc, sizeof self->desc);
    self->desc.navigation = true;
    self->desc.max_route_cells = 16384;
    self->desc.collision = (mien_collision){yard_ray, yard_sweep, &self->collision};
    self->closest = self->clearance = 1e9f;
    yard_rebuild(self);
    return self;
}

void yard_close(yard *self) {
    mien_world_destroy(self->world);
    mien_character_destroy(self->character);
    mien_ground_destroy(self->ground);
    free(self);
}

void yard_rebuild(yard *self) {
    mien_ground_desc desc;
    mien_ground_desc_init(&desc, sizeof desc);
    desc.boxes = self->boxes;
    desc.box_count = self->box_count;
    desc.floor = !self->floorless;
    mien_ground_destroy(self->ground);
    assert_ok(mien_ground_create(&desc, &self->ground, NULL));
    assert_ok(mien_ground_collision(self->ground, &self->collision));
}

void yard_box(yard *self, mien_vec3 low, mien_vec3 high) {
    assert_true(self->box_count < YARD_MOST);
    self->boxes[self->box_count++] =
        (mien_box){mn_mix(low, high, 0.5f), mn_scale(mn_sub(high, low), 0.5f), {0, 0, 0, 1}};
    yard_rebuild(self);
}

void yard_wall(yard *self, float x0, float z0, float x1, float z1) {
    yard_box(self, mn_vec3(x0 - 0.1f, 0, z0 - 0.1f), mn_vec3(x1 + 0.1f, 2, z1 + 0.1f));
}

yard_walker *yard_add(yard *self, float x, float z) {
    if (!self->world) assert_ok(mien_world_create(&self->desc, &self->world, NULL));
    assert_true(self->count < YARD_MOST);
    yard_walker *walker = &self->walkers[self->count++];
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    walker->at = desc.place.position = mn_vec3(x, 0, z);
    assert_ok(mien_actor_create(self->world, self->character, &desc, &walker->id, NULL));
    return walker;
}

void yard_send(yard *self, const yard_walker *walker, mien_vec3 goal) {
    assert_ok(mien_actor_walk_to(self->world, walker->id, &(mien_place){goal, 0}, 1.4f, false));
}

yard_walker *yard_trip(yard *self, float x0, float z0, float x1, float z1) {
    yard_walker *walker = yard_add(self, x0, z0);
    yard_send(self, walker, mn_vec3(x1, 0, z1));
    return walker;
}

static void yard_watch(yard *self, yard_walker *walker) {
    mien_place place;
    assert_ok(mien_actor_place(self->world, walker->id, &place));
    walker->walked += hypotf(place.position.x - walker->at.x, place.position.z - walker->at.z);
    walker->at = place.position;
    walker->turned += fabsf(mn_wrap_angle(place.yaw - walker->yaw));
    walker->yaw = place.yaw;
    for (const yard_walker *other = self->walkers; other < walker; other++)
        self->closest = mn_min(self->closest, mn_distance(other->at, walker->at));
    for (const mien_box *box = self->boxes; box < self->boxes + self->box_count; box++) {
        mien_vec3 away = mn_sub(walker->at, box->center);
        float gap = hypotf(mn_max(fabsf(away.x) - box->half_size.x, 0), mn_max(fabsf(away.z) - box->half_size.z, 0));
        if (fabsf(away.y + 0.45f) < box->half_size.y) self->clearance = mn_min(self->clearance, gap);
    }
    uint32_t count;
    const mien_event *events = mien_world_events(self->world, &count);
    for (const mien_event *event = events; event < events + count; event++) {
        if (event->actor != walker->id || (event->kind != MIEN_EVENT_WALK && event->kind != MIEN_EVENT_PROP)) continue;
        walker->arrivals += event->kind == MIEN_EVENT_WALK && event->edge == MIEN_EDGE_END;
        walker->failures += event->edge == MIEN_EDGE_FAILED;
        walker->holds += event->edge == MIEN_EDGE_HOLD;
        walker->ended = event->time;
    }
}

void yard_step(yard *self, double seconds) {
    assert_ok(mien_world_step(self->world, seconds));
    for (uint32_t i = 0; i < self->count; i++) yard_watch(self, &self->walkers[i]);
}

void yard_run(yard *self, double seconds) {
    for (int tick = 0; tick < (int)(seconds * 30 + 0.5); tick++) yard_step(self, 1.0 / 30);
}
