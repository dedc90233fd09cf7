/* The built-in action "player". */
#include "features/action/action.h"
#include "features/locomotion/locomotion.h"

/* Metres a second, for a body that has no locomotion. It runs at twice that, as does one with no run. */
#define PLAYER_GLIDE 1.5f

static float player_holds(const mien_action_call *call, const char *command) {
    return mien_actor_command_value(call->world, call->actor, mien_name_of(command));
}

/* A walk that the host ordered to some place goes on. */
static void player_stop(const mien_action_call *call) {
    const mn_actor *actor = mn_actor_get(call->world, call->actor);
    if (mn_actor_walks(actor) && mn_actor_walk(actor)->order.kind == MN_ORDER_VELOCITY)
        (void)mien_actor_set_velocity(call->world, call->actor, &(mien_vec3){0, 0, 0});
}

static float player_speed(const mn_actor *actor, float running) {
    if (!mn_actor_walks(actor)) return PLAYER_GLIDE * actor->state->scale * (1 + running);
    const mn_locomotion *locomotion = mn_actor_locomotion(actor);
    const mn_blend_member *gaits = locomotion->blend.members;
    float run = locomotion->gait_count > 1 ? gaits[locomotion->gait_count - 1].x : 2 * gaits[0].x;
    return mn_lerp(gaits[0].x, run, running) * actor->state->scale;
}

static bool player_think(const mien_action_call *call, double seconds) {
    mn_actor *actor = mn_actor_get(call->world, call->actor);
    mien_vec3 way = {player_holds(call, "right") - player_holds(call, "left"), 0,
                     player_holds(call, "back") - player_holds(call, "forward")};
    float push = mn_length(way);
    if (push == 0) {
        player_stop(call);
        return true;
    }
    mien_vec3 velocity = mn_scale(way, player_speed(actor, player_holds(call, "run")) / mn_max(push, 1));
    if (mien_actor_set_velocity(call->world, call->actor, &velocity) == MIEN_OK) return true;
    mien_place place = {mn_add_scaled(actor->state->place.position, velocity, (float)seconds), mn_atan2f(way.x, way.z)};
    (void)mien_actor_set_place(call->world, call->actor, &place);
    return true;
}

const mn_action_kind mn_action_player = {.desc = {.stop = player_stop, .think = player_think}, .name = "player"};
