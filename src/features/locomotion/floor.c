/* Floors that move, and carry what stands on them. */
#include "features/locomotion/locomotion.h"
#include "mien/physics.h"

#define FLOOR_SKIN 0.05f /* Metres outside the box within which an actor's place counts as on it. */

static bool floor_box_sound(const mien_box *box) {
    return box && mn_vec3_sane(box->center) && mn_vec3_sane(box->half_size) &&
           mn_sane((double)mn_quat_dot(box->rotation, box->rotation));
}

static void floor_carry(mn_actor *actor, const mien_box *from, const mien_box *to) {
    mien_quat before = mn_quat_normalize(from->rotation), after = mn_quat_normalize(to->rotation);
    mien_place place = actor->state->place;
    mien_vec3 local = mn_unrotate(before, mn_sub(place.position, from->center)), half = from->half_size;
    float above = mn_unrotate(before, mn_vec3(0, 1, 0)).y * local.y;
    /* What stands beside the box, on the ground that it slides over, is level with its underside. */
    if (fabsf(local.x) > half.x + FLOOR_SKIN || fabsf(local.y) > half.y + FLOOR_SKIN ||
        fabsf(local.z) > half.z + FLOOR_SKIN || above < 0)
        return;
    /* As a difference, so that a floor that stands still moves nothing by rounding. */
    mien_vec3 swing = mn_sub(mn_rotate(after, local), mn_rotate(before, local));
    mien_vec3 ride = mn_add(mn_sub(to->center, from->center), swing);
    place.position = mn_add(place.position, ride);
    place.yaw += mn_quat_heading(mn_quat_mul(after, mn_quat_conjugate(before)));
    if (mien_actor_teleport(actor->world, actor->id, &place) != MIEN_OK) return;
    if (mn_actor_walks(actor) && mn_actor_sets(actor)->air)
        mn_actor_walk(actor)->flight.ridden = mn_add(mn_actor_walk(actor)->flight.ridden, ride);
}

mien_result mien_world_move_floor(mien_world *world, const mien_box *from, const mien_box *to) {
    if (!world || !floor_box_sound(from) || !floor_box_sound(to)) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    MN_EACH_ACTOR(actor, world) {
        bool flies = mn_actor_is_airborne(actor) && !mn_actor_walk(actor)->flight.untold;
        if (!flies) floor_carry(actor, from, to);
    }
    return MIEN_OK;
}
