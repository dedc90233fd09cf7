/* Props that actors carry, drop and throw.
 *
 * A carried prop's place, which is all that the simulation knows, is where its socket would be with the body at rest.
 * So it is the same on a server that poses nobody. Only mien_prop_transform, which is for drawing, reads the pose. */
#include "core/core.h"
#include "core/failure.h"
#include "features/props/interaction.h"
#include "features/sockets/sockets.h"

/* For drawing: how long a prop takes to reach a socket, and to come away from one. */
#define CARRY_EASE_SECONDS 0.15

mn_prop *mn_actor_carried(const mn_actor *actor, int index) {
    const mn_prop_user *user = mn_actor_prop_user(actor);
    mn_prop *prop = user ? mn_props_get(mn_world_props(actor->world), user->carried[index]) : NULL;
    return prop && prop->motion.carried && prop->motion.carrier == actor->id ? prop : NULL;
}

static int32_t carry_socket(const mn_actor *actor, mien_name socket) {
    return actor ? mn_names_find(&actor->body->lists[MIEN_LIST_SOCKETS], socket) : -1;
}

mn_actor *mn_prop_carrier(const mien_world *world, const mn_prop *prop) {
    mn_actor *actor = prop->motion.carried ? mn_actor_get(world, prop->motion.carrier) : NULL;
    if (carry_socket(actor, prop->motion.socket) < 0 || actor->state->limp) return NULL;
    for (int i = 0; i < MN_MAX_CARRIED; i++)
        if (mn_actor_prop_user(actor)->carried[i] == prop->id) return actor;
    return NULL;
}

/* With MIEN_NO_NAME, at any socket. */
static mn_prop *carried_at(const mn_actor *actor, mien_name socket) {
    for (int i = 0; i < MN_MAX_CARRIED; i++) {
        mn_prop *prop = mn_actor_carried(actor, i);
        if (prop && (!socket || prop->motion.socket == socket)) return prop;
    }
    return NULL;
}

static void carry_report(const mn_actor *actor, mien_edge edge, mien_name socket, mien_prop prop) {
    int32_t index = carry_socket(actor, socket);
    mn_step step = mn_actor_now(actor);
    mn_emit(&step, 0, MIEN_EVENT_CARRY, edge, index < 0 ? "" : actor->body->lists[MIEN_LIST_SOCKETS].texts[index], prop,
            0);
}

static void carry_follow(const mn_actor *actor, mn_prop *prop) {
    const mn_socket *socket = mn_character_socket(actor->body, (uint32_t)carry_socket(actor, prop->motion.socket));
    mien_vec3 at_rest = mn_socket_in_model(socket, actor->body->model->skeleton.rest_matrices).translation;
    mien_transform frame = mn_actor_frame(actor);
    prop->place.position = mn_add_scaled(frame.translation, mn_rotate(frame.rotation, at_rest), frame.scale.x);
    prop->place.position.y -= prop->radius;
    prop->place.yaw = actor->state->place.yaw;
    prop->motion.floor = actor->state->place.position.y;
}

void mn_prop_stop(mien_world *world, mn_prop *prop) {
    mn_prop_motion *motion = &prop->motion;
    const mn_actor *carrier = motion->carried ? mn_actor_get(world, motion->carrier) : NULL;
    if (carrier) carry_report(carrier, MIEN_EDGE_END, motion->socket, prop->id);
    for (int i = 0; carrier && mn_actor_prop_user(carrier) && i < MN_MAX_CARRIED; i++)
        if (mn_actor_prop_user(carrier)->carried[i] == prop->id) mn_actor_prop_user(carrier)->carried[i] = MIEN_NO_PROP;
    *motion = (mn_prop_motion){.floor = motion->floor, .turn = motion->turn};
}

/* A socket may be past a wall that its carrier stands against, so the prop sets out from the near side of that. */
static void carry_clear_of_walls(const mn_actor *carrier, mn_prop *prop) {
    const mien_collision *collision = mn_actor_now(carrier).collision;
    mien_vec3 center = mn_add(prop->place.position, mn_vec3(0, prop->radius, 0));
    mien_vec3 inside = {carrier->state->place.position.x, center.y, carrier->state->place.position.z};
    mien_hit hit;
    if (!collision->sweep(collision->user, &inside, &center, mn_max(prop->radius, 0.01f), &hit)) return;
    prop->place.position = mn_sub(mn_mix(inside, center, mn_saturate(hit.fraction)), mn_vec3(0, prop->radius, 0));
}

static void carry_launch(mien_world *world, mn_prop *prop, mien_vec3 velocity, double time) {
    mn_prop_motion was = prop->motion;
    const mn_actor *carrier = was.carried ? mn_actor_get(world, was.carrier) : NULL;
    if (carrier) carry_clear_of_walls(carrier, prop);
    mn_prop_stop(world, prop);
    prop->motion.loose = 1;
    prop->motion.velocity = velocity;
    prop->motion.from = prop->place.position;
    prop->motion.since = prop->motion.clock = time;
    if (!carrier) return;
    prop->motion.carrier = was.carrier;
    prop->motion.socket = was.socket;
}

void mn_prop_throw(mien_world *world, mn_prop *prop, mien_vec3 velocity, double time) {
    if (time <= world->time) {
        carry_launch(world, prop, velocity, world->time);
        return;
    }
    prop->motion.loose = 0;
    prop->motion.throw_waits = 1;
    prop->motion.velocity = velocity;
    prop->motion.clock = time;
}

void mn_prop_move(mien_world *world, mn_prop *prop) {
    const mn_prop_motion *motion = &prop->motion;
    const mn_actor *carrier = mn_prop_carrier(world, prop);
    if (carrier) carry_follow(carrier, prop);
    if (motion->throw_waits && motion->clock <= world->time + MN_INSTANT)
        carry_launch(world, prop, motion->velocity, motion->clock);
    else if (motion->carried && !carrier)
        carry_launch(world, prop, mn_vec3(0, 0, 0), world->time);
    if (motion->loose) mn_prop_fly(world, prop);
}

static mien_name carry_free_socket(const mn_actor *actor) {
    const mn_names *sockets = &actor->body->lists[MIEN_LIST_SOCKETS];
    for (uint32_t i = 0; i < sockets->count; i++)
        if (!carried_at(actor, mien_name_of(sockets->texts[i]))) return mien_name_of(sockets->texts[i]);
    return sockets->count ? mien_name_of(sockets->texts[0]) : MIEN_NO_NAME;
}

/* MIEN_FAILURE_NONE if it has taken the prop, or had it there already. */
static mien_failure carry_take(mn_actor *actor, mien_prop id, mien_name socket) {
    mn_prop *prop = mn_props_get(mn_world_props(actor->world), id);
    if (!prop) return MIEN_FAILURE_TARGET_GONE;
    bool has_it = mn_prop_carrier(actor->world, prop) == actor;
    if (has_it && (!socket || socket == prop->motion.socket)) return MIEN_FAILURE_NONE;
    if (!socket) socket = carry_free_socket(actor);
    if (carry_socket(actor, socket) < 0) return MIEN_FAILURE_UNABLE;
    mien_actor user = mien_prop_user(actor->world, id);
    if (user && user != actor->id) return MIEN_FAILURE_TARGET_BUSY;
    int place = 0;
    while (place < MN_MAX_CARRIED && mn_actor_carried(actor, place) && mn_actor_carried(actor, place) != prop) place++;
    if (actor->state->limp || place == MN_MAX_CARRIED || carried_at(actor, socket)) return MIEN_FAILURE_ACTOR_BUSY;

    mn_prop_stop(actor->world, prop);
    mn_actor_prop_user(actor)->carried[place] = id;
    prop->motion.carried = 1;
    prop->motion.carrier = actor->id;
    prop->motion.socket = socket;
    prop->motion.since = actor->world->time;
    prop->motion.from = prop->place.position;
    carry_follow(actor, prop);
    carry_report(actor, MIEN_EDGE_START, socket, id);
    return MIEN_FAILURE_NONE;
}

void mn_actor_carry_or_report(mn_actor *actor, mien_prop prop, mien_name socket) {
    mien_failure failure = carry_take(actor, prop, socket);
    if (!failure) return;
    mn_actor_fail(actor, failure);
    carry_report(actor, MIEN_EDGE_FAILED, socket, prop);
}

mien_result mien_actor_carry(mien_world *world, mien_actor id, mien_prop prop, mien_name socket, mien_error *error) {
    mn_actor *actor = mn_actor_get(world, id);
    if (!actor) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is no such actor");
    mien_result result = mn_world_require_idle(world, error);
    if (result != MIEN_OK) return result;
    switch (carry_take(actor, prop, socket)) {
    case MIEN_FAILURE_NONE: return MIEN_OK;
    case MIEN_FAILURE_TARGET_GONE: return mn_error(error, MIEN_ERROR_ARGUMENT, "there is no such prop");
    case MIEN_FAILURE_UNABLE: return mn_error(error, MIEN_ERROR_NOT_FOUND, "the body has no such socket");
    case MIEN_FAILURE_TARGET_BUSY: return mn_error(error, MIEN_ERROR_REFUSED, "another actor has the prop");
    default: return mn_error(error, MIEN_ERROR_REFUSED, "the actor is limp, or has no room for the prop there");
    }
}

mien_result mien_actor_drop(mien_world *world, mien_actor id, mien_name socket) {
    const mn_actor *actor = mn_actor_get(world, id);
    if (!actor) return MIEN_ERROR_ARGUMENT;
    if (socket && carry_socket(actor, socket) < 0) return MIEN_ERROR_NOT_FOUND;
    if (world->stepping || !carried_at(actor, socket)) return MIEN_ERROR_REFUSED;
    for (mn_prop *prop = carried_at(actor, socket); prop; prop = carried_at(actor, socket))
        carry_launch(world, prop, mn_vec3(0, 0, 0), world->time);
    return MIEN_OK;
}

mien_prop mien_actor_carried(const mien_world *world, mien_actor id, mien_name socket) {
    const mn_actor *actor = mn_actor_get(world, id);
    const mn_prop *prop = actor ? carried_at(actor, socket) : NULL;
    return prop ? prop->id : MIEN_NO_PROP;
}

mien_result mien_prop_throw(mien_world *world, mien_prop id, const mien_vec3 *velocity) {
    mn_prop *prop = world ? mn_props_get(mn_world_props(world), id) : NULL;
    if (!prop || !velocity || !mn_vec3_sane(mn_scale(*velocity, 1e6f))) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    carry_launch(world, prop, *velocity, world->time);
    return MIEN_OK;
}

mien_result mien_prop_transform(const mien_world *world, mien_prop id, mien_transform *transform) {
    const mn_prop *prop = world ? mn_props_get(mn_world_props(world), id) : NULL;
    if (!prop || !transform) return MIEN_ERROR_ARGUMENT;
    const mn_prop_motion *motion = &prop->motion;
    mien_vec3 up = {0, prop->radius, 0}, base = motion->carried ? motion->from : prop->place.position;
    if (motion->loose)
        base = mn_mix(motion->from, base, mn_saturate((float)((world->time - motion->clock) / MN_PROP_TICK)));
    mien_vec3 center = mn_add(base, up);
    mien_quat rotation = mn_quat_yaw(prop->place.yaw);

    const mn_actor *carrier = mn_actor_get(world, motion->carrier);
    int32_t socket = carry_socket(carrier, motion->socket);
    if (socket >= 0) {
        float eased = mn_smoothstep(mn_saturate((float)((world->time - motion->since) / CARRY_EASE_SECONDS)));
        float held = motion->carried ? eased : 1 - eased;
        mien_transform posed = mn_actor_socket(carrier, (uint32_t)socket);
        center = mn_mix(center, posed.translation, held);
        rotation = mn_quat_nlerp(rotation, posed.rotation, held);
    } else if (motion->carried) {
        center = mn_add(prop->place.position, up);
    }
    rotation = mn_quat_mul(rotation, motion->turn);
    *transform = (mien_transform){mn_sub(center, mn_rotate(rotation, up)), rotation, {1, 1, 1}};
    return MIEN_OK;
}
