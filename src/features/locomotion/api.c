/* The calls of mien/motion.h that make an actor walk. */
#include "core/life.h"
#include "features/locomotion/locomotion.h"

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
