/* Keeps an actor's route in step with its orders, whoever gave them, and reports a trip that has failed. */
#include "core/do.h"
#include "core/failure.h"
#include "features/navigation/navigation.h"

void mn_trip_drop_route(mn_traveler *traveler) {
    traveler->route = (mn_route){0};
    traveler->door = (mn_door){0};
    traveler->left = traveler->best = traveler->stalled = 0;
    traveler->finishing = traveler->failure = 0;
    traveler->kept_out = 0;
    traveler->need = traveler->trip ? MN_NEED_ROUTE : MN_NEED_NOTHING;
}

static void trip_begin(mn_traveler *traveler, mn_trip trip) {
    traveler->trip = (uint8_t)trip;
    traveler->routed = traveler->goal;
    mn_trip_drop_route(traveler);
}

static bool trip_same_point(mien_vec3 a, mien_vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

/* A far goal may drift a good way before the route follows it. One that has jumped is a new trip. */
static void trip_follow_goal(mn_traveler *traveler, mien_vec3 at, float radius) {
    float moved = mn_distance(traveler->goal, traveler->routed), away = mn_distance(at, traveler->routed);
    if (moved > 6 * radius + 0.5f * away)
        trip_begin(traveler, (mn_trip)traveler->trip);
    else if (!traveler->need && moved > 0.1f * (away - 4 * radius))
        traveler->need = MN_NEED_NEW_END;
}

mien_vec3 mn_actor_run_errand(const mn_actor *actor, mien_vec3 goal, float speed) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    if (traveler->trip == MN_TRIP_WALK || traveler->trip == MN_TRIP_APPROACH) speed = 0;
    traveler->errand_age = 0;
    traveler->errand_speed = mn_vec3_sane(goal) ? speed : 0;
    if (traveler->errand_speed > 0) traveler->goal = goal;
    return mn_vec3(traveler->velocity.x, 0, traveler->velocity.z);
}

/* A walk reports its own failure. An approach leaves that to the owner of the layer. */
static void trip_fail(mn_actor *actor, mn_walk *walk) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    mn_actor_fail(actor, (mien_failure)traveler->failure);
    if (traveler->trip == MN_TRIP_APPROACH) {
        walk->guide.lost = 1;
    } else {
        mn_step step = mn_actor_now(actor);
        mn_emit(&step, 0, MIEN_EVENT_WALK, MIEN_EDGE_FAILED, mn_failure_words[traveler->failure], 0, 0);
    }
    *mn_walk_current(walk) = (mn_order){0};
    trip_begin(traveler, MN_TRIP_NONE);
}

/* Takes the goal from the order, or from the thing that the order was to. False if that is gone. */
static bool trip_read_order(const mn_actor *actor, mn_walk *walk, mn_trip trip) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    mn_thing target = trip == MN_TRIP_WALK ? walk->guide.target : (mn_thing){0};
    mien_place goal = mn_walk_current(walk)->goal;
    traveler->short_by = 0;
    if (target.actor || target.prop) {
        if (!mn_thing_place(actor->world, target, &goal)) return false;
        const mn_actor *other = mn_actor_get(actor->world, target.actor);
        if (other) traveler->short_by = MN_WALK_GAP * other->state->scale;
        if (other && mn_actor_traveler(other))
            traveler->short_by =
                mn_max(traveler->short_by, 1.3f * (mn_actor_bulk(actor).radius + mn_actor_bulk(other).radius));
    } else if (trip == traveler->trip && trip_same_point(goal.position, traveler->finish)) {
        return true;
    }
    traveler->goal = goal.position;
    return true;
}

static bool trip_has_its_legs(const mn_actor *actor, const mn_walk *walk) {
    mn_player player = mn_actor_player(actor);
    bool owned = player.layers[player.playback->main_layer].owner != MN_LAYER_FREE;
    return !player.limp && mn_walk_is_playing(&player) && (walk->approach.kind || !owned);
}

mn_role_in_crowd mn_trip_update(mn_actor *actor) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    mn_walk *walk = mn_actor_walk(actor);
    uint32_t kind = walk ? mn_walk_current(walk)->kind : MN_ORDER_NONE;
    if (traveler->errand_speed > 0 && ++traveler->errand_age > 2) traveler->errand_speed = 0;
    mn_trip trip = traveler->errand_speed > 0 && kind == MN_ORDER_NONE ? MN_TRIP_ERRAND : MN_TRIP_NONE;
    bool gone = false;
    if (kind == MN_ORDER_REACH || kind == MN_ORDER_REACH_AND_FACE) {
        trip = walk->approach.kind ? MN_TRIP_APPROACH : MN_TRIP_WALK;
        traveler->errand_speed = 0;
        gone = !trip_read_order(actor, walk, trip);
    }
    if (trip != traveler->trip)
        trip_begin(traveler, trip);
    else if (trip && !trip_same_point(traveler->goal, traveler->routed))
        trip_follow_goal(traveler, actor->state->place.position, mn_actor_bulk(actor).radius);
    if (gone) traveler->failure = MIEN_FAILURE_TARGET_GONE;
    if (walk && traveler->failure) trip_fail(actor, walk);

    if (walk ? kind == MN_ORDER_VELOCITY || !trip_has_its_legs(actor, walk) : !trip || actor->state->limp)
        return MN_AGENT_FIXED;
    if (traveler->trip && !traveler->door.waited) return MN_AGENT_TRAVELING;
    return traveler->velocity.x != 0 || traveler->velocity.z != 0 ? MN_AGENT_YIELDING : MN_AGENT_IDLE;
}
