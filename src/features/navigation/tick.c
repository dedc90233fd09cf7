/* Navigation's tick, 30 times in each second of the world's time. On the stepping thread, it copies what all may see of
 * each actor, fills the index and hands out routes. Then each actor steers, on any thread, from those copies alone. */
#include "base/lanes.h"
#include "features/navigation/navigation.h"
#include "features/props/interaction.h"

/* In one step. After them everyone stands until the step ends. */
enum { TICK_MOST = 8192, TICK_FETCH_AHEAD = 4 };
enum { TICK_WEDGED_AFTER = 12 };
#define TICK_NEAR_END 5.0f  /* Radii. */
#define TICK_FASTEST 300.0f /* Radii a second. More than this was a jump from place to place. */

/* Each actor is an allocation of its own, so the ones to come are fetched in two stages: first where their parts are.
 */
static void tick_fetch(const mien_world *world, uint32_t slot, uint32_t end) {
    if (slot + 2 * TICK_FETCH_AHEAD >= end) return;
    uintptr_t later = (uintptr_t)world->slots[slot + 2 * TICK_FETCH_AHEAD].actor;
    for (size_t line = 0; line < offsetof(mn_actor, feature_set) + 64; line += 64) mn_prefetch(later + line);
    const mn_actor *actor = world->slots[slot + TICK_FETCH_AHEAD].actor;
    if (!actor) return;
    for (size_t line = 0; line < 128; line += 64) mn_prefetch((uintptr_t)actor->state + line);
    for (size_t line = 0; line < 192; line += 64) {
        mn_prefetch((uintptr_t)mn_actor_traveler(actor) + line);
        mn_prefetch((uintptr_t)mn_actor_walk(actor) + line);
        mn_prefetch((uintptr_t)actor->features[MN_FEATURE_PLAYBACK] + 64 + line);
    }
}

static mn_agent tick_agent(mn_actor *actor, mn_traveler *traveler) {
    mn_bulk bulk = mn_actor_bulk(actor);
    mn_agent agent = {.at = actor->state->place.position, .radius = bulk.radius, .height = bulk.height};
    agent.role = (uint8_t)mn_trip_update(actor);
    /* One that is up on a prop keeps clear the spot where it will come down. */
    if (agent.role == MN_AGENT_FIXED && mn_actor_landing(actor, &agent.at)) traveler->known = 0;
    agent.motion = mn_plan_scale(mn_plan_between(traveler->last, agent.at), MN_NAVIGATION_RATE);
    float fastest = TICK_FASTEST * bulk.radius;
    if (!traveler->known || mn_plan_dot(agent.motion, agent.motion) > fastest * fastest) {
        agent.motion = (mn_plan){0, 0};
        if (traveler->known) mn_trip_drop_route(traveler);
        traveler->open_for = 0;
    }
    traveler->last = agent.at;
    traveler->known = 1;
    /* A host moves its own actors once a frame, which is not once a tick. */
    if (agent.role == MN_AGENT_FIXED || agent.role == MN_AGENT_IDLE) {
        traveler->drift = mn_plan_plus(traveler->drift, mn_plan_sub(agent.motion, traveler->drift), 0.4f);
        if (mn_plan_length(traveler->drift) < 0.2f * bulk.radius) traveler->drift = (mn_plan){0, 0};
    } else {
        traveler->drift = (mn_plan){0, 0};
    }
    /* Legs that are at rest did not move it, so the host did: it is the host's for as long as that goes on. */
    const mn_walk *walk = mn_actor_walk(actor);
    bool moved = traveler->drift.x != 0 || traveler->drift.z != 0;
    if (agent.role == MN_AGENT_IDLE && !traveler->trip && moved && !mn_walk_is_active(walk))
        agent.role = MN_AGENT_FIXED;
    agent.velocity = agent.role == MN_AGENT_FIXED ? traveler->drift : traveler->velocity;
    agent.way = mn_plan_unit(traveler->wish);
    agent.pressing = traveler->pressing > 0;
    agent.shoved = traveler->shoved;
    agent.narrow = traveler->trip && traveler->narrow;
    agent.wedged = traveler->stuck > TICK_WEDGED_AFTER;
    agent.at_door = agent.role != MN_AGENT_FIXED && mn_door_is_known(&traveler->door);
    float to_end = traveler->route.count && traveler->left == 0 ? mn_route_remaining(traveler, agent.at) / bulk.radius
                                                                : TICK_NEAR_END;
    agent.to_end = to_end < TICK_NEAR_END ? (uint16_t)(1 + 100 * to_end) : 0;
    return agent;
}

/* Returns whether anyone is moving, or is about to. */
static bool tick_gather(mien_world *world) {
    mn_crowd *crowd = mn_world_crowd(world);
    float radii = 0;
    bool stirring = false;
    mn_index_clear(&crowd->index);
    crowd->waiting_count = 0;
    crowd->widest = 0;
    crowd->any_door = false;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        tick_fetch(world, slot, world->slot_count);
        mn_actor *actor = world->slots[slot].actor;
        mn_traveler *traveler = actor ? mn_actor_traveler(actor) : NULL;
        if (!traveler) continue;
        const mn_agent *agent = &crowd->agents[slot];
        crowd->agents[slot] = tick_agent(actor, traveler);
        mn_index_add(&crowd->index, slot, agent->at, agent->radius);
        if (agent->at_door) crowd->doors[slot] = traveler->door;
        crowd->any_door |= agent->at_door;
        if (traveler->need) crowd->waiting[crowd->waiting_count++] = slot;
        crowd->widest = mn_max(crowd->widest, agent->radius);
        radii += agent->radius;
        stirring |= traveler->trip || agent->velocity.x != 0 || agent->velocity.z != 0;
    }
    if (stirring) mn_index_sort(&crowd->index, 7 * radii / (float)crowd->index.count);
    return stirring;
}

static void tick_steer(void *data, uint32_t first, uint32_t end, uint32_t worker) {
    const mien_world *world = data;
    (void)worker;
    for (uint32_t slot = first; slot < end; slot++) {
        tick_fetch(world, slot, end);
        mn_actor *actor = world->slots[slot].actor;
        if (actor && mn_actor_traveler(actor)) mn_steer_actor(actor, slot);
    }
}

static void tick_stand_all(mien_world *world) {
    MN_EACH_ACTOR(actor, world)
        if (mn_actor_traveler(actor)) mn_stand_actor(actor);
}

static void tick_run(mien_world *world) {
    if (!tick_gather(world)) {
        tick_stand_all(world);
        return;
    }
    mn_plan_routes(world);
    if (world->desc.parallel_for && world->slot_count > 1)
        world->desc.parallel_for(world->desc.parallel_user, tick_steer, world, world->slot_count);
    else
        tick_steer(world, 0, world->slot_count, 0);
}

/* The time alone says whether one is due, so a loaded save keeps the beat. */
double mn_navigation_tick(mien_world *world) {
    if (!world->desc.navigation) return MN_NEVER;
    mn_crowd *crowd = mn_world_crowd(world);
    double slack = 2 * MN_TICK_SLACK + 1e-15 * world->time, last = floor((world->time + slack) * MN_NAVIGATION_RATE);
    if (world->time - last / MN_NAVIGATION_RATE <= slack) {
        if (++crowd->ticks_taken > TICK_MOST) {
            tick_stand_all(world);
            return MN_NEVER;
        }
        crowd->tick = (uint32_t)fmod(last, 4294967296.0);
        tick_run(world);
    }
    return (last + 1) / MN_NAVIGATION_RATE - world->time;
}
