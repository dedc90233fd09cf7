#include "controller.h"

#include <math.h>

/* Takes out of the step's root motion whatever would carry a ball at the player's knees into a wall. */
static void slide_along_walls(mien_world *world, const mien_collision *walls, mien_actor player) {
    const float radius = 0.25f;
    mien_place place, step;
    mien_actor_place(world, player, &place);
    mien_actor_root_motion(world, player, &step);
    mien_vec3 *by = &step.position;
    mien_vec3 at = {place.position.x + by->x, place.position.y + by->y + 0.65f, place.position.z + by->z};
    mien_hit hit;
    if (!walls->sweep(walls->user, &at, &at, radius, &hit) || fabsf(hit.normal.y) > 0.9f) return;
    float depth = radius - (at.x - hit.point.x) * hit.normal.x - (at.y - hit.point.y) * hit.normal.y -
                  (at.z - hit.point.z) * hit.normal.z;
    by->x += depth * hit.normal.x;
    by->z += depth * hit.normal.z;
    mien_actor_set_root_motion(world, player, &step);
}

void controller_step(mien_world *world, const mien_collision *walls, mien_actor player, const buttons *held,
                     double seconds) {
    float speed = held->crouch ? 0.8f : held->run && !held->aim ? 4 : 1.15f;
    mien_actor_set_velocity(world, player, &(mien_vec3){held->x * speed, 0, held->z * speed});
    mien_actor_face_point(world, player, held->aim ? &held->target : NULL);
    mien_actor_set_animator_target(world, player, mien_name_of("aim"), &held->target);
    mien_actor_set_parameter(world, player, mien_name_of("crouch"), held->crouch);
    mien_actor_set_parameter(world, player, mien_name_of("aim"), held->aim);
    if (held->squirt) mien_actor_set_parameter(world, player, mien_name_of("squirt"), 1);
    if (held->jump) mien_actor_jump(world, player, 0);
    if (held->flop && mien_actor_get_up(world, player, 0.4f) != MIEN_OK) mien_actor_fall(world, player, NULL);

    mien_world_think(world, seconds);
    slide_along_walls(world, walls, player);
    mien_world_move(world);
    mien_world_post_think(world);
}
