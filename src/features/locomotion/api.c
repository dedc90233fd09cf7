/* The calls of mien/motion.h that make an actor walk. */
#include "core/life.h"
#include "features/locomotion/walk.h"

static mn_layer_target walk_find_target(const mien_world *world, mien_actor actor, bool arguments_sound) {
    mn_layer_target target = mn_layer_target_find(world, actor, MIEN_NO_NAME, arguments_sound);
    if (target.result == MIEN_OK && !mn_actor_walks(target.player.actor)) target.result = MIEN_ERROR_NOT_FOUND;
    return target;
}

mien_result mien_actor_set_velocity(mien_world *world, mien_actor actor, const mien_vec3 *velocity) {
    if (!velocity) return MIEN_ERROR_ARGUMENT;
    mn_layer_target target = walk_find_target(world, actor, mn_vec3_sane(*velocity));
    if (target.result != MIEN_OK) return target.result;
    mn_order order = {.speed = mn_length(mn_vec3(velocity->x, 0, velocity->z)), .kind = MN_ORDER_VELOCITY};
    order.goal.yaw = mn_atan2f(velocity->x, velocity->z);
    if (order.speed > 0) mn_actor_yield(mn_actor_get(world, actor));
    mn_walk_order(&target.player, order.speed > 0 ? order : (mn_order){0});
    return MIEN_OK;
}

mien_result mien_actor_walk_to(mien_world *world, mien_actor actor, const mien_place *place, float speed, bool face) {
    mn_layer_target target =
        walk_find_target(world, actor, mn_place_sane(place) && speed >= 0 && mn_sane((double)speed));
    if (target.result != MIEN_OK) return target.result;
    mn_actor_yield(mn_actor_get(world, actor));
    mn_order order = {*place, speed > 0 ? speed : mn_walk_own_pace(&target.player),
                      face ? MN_ORDER_REACH_AND_FACE : MN_ORDER_REACH, 0};
    mn_walk_order(&target.player, order);
    mn_actor_walk(target.player.actor)->own_pace = speed == 0;
    return MIEN_OK;
}

mien_result mien_actor_face(mien_world *world, mien_actor actor, float yaw) {
    mn_layer_target target = walk_find_target(world, actor, mn_sane((double)yaw));
    if (target.result == MIEN_OK)
        mn_walk_face(target.player.actor, (mn_heading){.at.yaw = mn_wrap_angle(yaw), .kind = MN_HEADING_YAW});
    return target.result;
}

mien_result mien_actor_face_point(mien_world *world, mien_actor actor, const mien_vec3 *point) {
    mn_layer_target target = walk_find_target(world, actor, !point || mn_vec3_sane(*point));
    if (target.result == MIEN_OK)
        mn_walk_face(target.player.actor,
                     point ? (mn_heading){.at.position = *point, .kind = MN_HEADING_POINT} : (mn_heading){0});
    return target.result;
}

mien_result mien_actor_velocity(const mien_world *world, mien_actor actor, mien_vec3 *velocity) {
    if (!velocity) return MIEN_ERROR_ARGUMENT;
    mn_layer_target target = walk_find_target(world, actor, true);
    if (target.result == MIEN_OK) *velocity = mn_walk_velocity(&target.player);
    return target.result;
}

mien_result mien_actor_jump(mien_world *world, mien_actor actor, float height) {
    mn_layer_target target = walk_find_target(world, actor, height >= 0 && mn_sane((double)height));
    if (target.result != MIEN_OK) return target.result;
    return mn_actor_sets(target.player.actor)->air ? mn_air_jump(&target.player, height) : MIEN_ERROR_NOT_FOUND;
}

bool mien_actor_grounded(const mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    return self && !mn_actor_is_airborne(self);
}
