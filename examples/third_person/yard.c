#include "yard.h"

#include <math.h>

static bool cast_ray(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    const mien_collision *solid = user;
    return solid->ray(solid->user, from, to, hit);
}

static bool cast_sphere(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit) {
    const mien_collision *solid = user;
    return solid->sweep(solid->user, from, to, radius, hit);
}

/* Mien's ready-made ground cannot change. A game would move a body in its physics engine. */
static bool build_ground(yard *level) {
    mien_ground_desc desc;
    mien_ground_desc_init(&desc, sizeof desc);
    desc.boxes = level->boxes;
    desc.box_count = YARD_BOXES;
    mien_ground_destroy(level->ground);
    return !mien_ground_create(&desc, &level->ground, NULL) && !mien_ground_collision(level->ground, &level->solid);
}

bool yard_open(yard *level) {
    *level = (yard){.boxes = {{{0, 0.1f, -4}, {1, 0.1f, 1.8f}, {0, 0, 0, 1}},
                              {{0, 0.3f, -4.3f}, {1, 0.1f, 1.5f}, {0, 0, 0, 1}},
                              {{0, 0.5f, -4.6f}, {1, 0.1f, 1.2f}, {0, 0, 0, 1}},
                              {{0, 0.7f, -4.9f}, {1, 0.1f, 0.9f}, {0, 0, 0, 1}},
                              {{-5, 0.8f, -2}, {0.3f, 0.8f, 2}, {0, 0, 0, 1}},
                              {{2.5f, 0.1f, -5}, {1, 0.1f, 1}, {0, 0, 0, 1}}},
                    .collision = {cast_ray, cast_sphere, &level->solid}};
    return build_ground(level);
}

bool yard_move_lift(yard *level, mien_world *world, double time) {
    mien_box *lift = &level->boxes[YARD_LIFT], before = *lift;
    float out = 0.5f - 0.5f * (float)cos(time * 0.7);
    lift->center = (mien_vec3){2.5f + out, 0.1f + 0.8f * out, -5};
    return build_ground(level) && mien_world_move_floor(world, &before, lift) == MIEN_OK;
}

void yard_close(yard *level) { mien_ground_destroy(level->ground); }
