/* One actor's tick: from its route and its neighbours to what its legs are told. The legs do the moving, by their own
 * root motion and within their own turn rate, so the feet slide no more than on any other walk. */
#include "features/navigation/navigation.h"

#define STEER_SMOOTHING 0.3f /* The share of a change of velocity that its aim takes up in a tick. */
#define STEER_RESOLVE 0.02f  /* How much of its wish is in the way that it faces. */
#define STEER_CREEP 0.08f    /* Of its speed: for less than this it does not set out. */

static void steer_guide(mn_actor *actor, mn_guide_kind kind, float yaw, float speed) {
    mn_walk *walk = mn_actor_walk(actor);
    bool wakes = kind == MN_GUIDE_LEAD && walk->guide.kind != MN_GUIDE_LEAD;
    walk->guide.kind = kind;
    walk->guide.yaw = yaw;
    walk->guide.speed = speed;
    if (kind != MN_GUIDE_WAIT) walk->tick_left = 0; /* The legs decide on this same tick. */
    if (!wakes) return;
    mn_player player = mn_actor_player(actor);
    mn_walk_wake(&player);
}

void mn_stand_actor(mn_actor *actor) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    traveler->wish = traveler->velocity = traveler->aim = (mn_plan){0, 0};
    traveler->pressing = traveler->open_for = traveler->shoved = traveler->shoved_for = 0;
    traveler->stuck = traveler->door.waited = 0;
    if (mn_actor_walks(actor)) steer_guide(actor, MN_GUIDE_WAIT, 0, 0);
}

static float steer_top_speed(const mn_actor *actor, const mn_traveler *traveler) {
    mn_walk *walk = mn_actor_walk(actor);
    if (traveler->trip == MN_TRIP_ERRAND) return traveler->errand_speed;
    if (traveler->trip) return mn_min(mn_walk_current(walk)->speed, 1e3f * actor->state->scale);
    mn_player player = mn_actor_player(actor);
    return mn_walk_pace(&player);
}

/* It turns toward its aim, and goes as fast as that is along its heading: so it slows into a turn, and pivots for a
 * sharp one. When it can hardly move it keeps facing its goal, and does not twitch after every small opening. */
static void steer_legs(mn_steerer *self) {
    mn_traveler *traveler = self->traveler;
    mn_walk *walk = self->walk;
    float safe = mn_safe_speed(self, self->heading);
    if (traveler->finishing && traveler->trip == MN_TRIP_APPROACH) {
        self->room = 1e9f;
        safe = mn_safe_speed(self, self->heading);
    }
    if (walk->speed > safe) {
        walk->overrun += walk->speed - safe;
        walk->speed = safe;
        walk->weighed = 0;
    }
    mn_plan swerve = mn_plan_sub(traveler->velocity, traveler->wish);
    if (traveler->finishing && !traveler->shoved && (!self->queuing || mn_plan_length(swerve) < 0.2f * self->speed)) {
        steer_guide(self->actor, MN_GUIDE_FINISH, 0, safe);
        return;
    }
    traveler->aim = mn_plan_plus(traveler->aim, mn_plan_sub(traveler->velocity, traveler->aim), STEER_SMOOTHING);
    mn_plan facing = mn_plan_plus(traveler->aim, traveler->wish, STEER_RESOLVE);
    float length = mn_plan_length(facing), speed = mn_plan_length(traveler->velocity);
    bool turns = length > 0.5f * STEER_CREEP * self->speed;
    if (!turns && traveler->door.waited && mn_plan_length(traveler->wish) == 0) {
        facing = mn_plan_between(self->agent->at, traveler->door.middle);
        turns = true;
    }
    float cosine = mn_plan_dot(traveler->velocity, self->heading) / mn_max(speed, 1e-12f);
    steer_guide(self->actor, MN_GUIDE_LEAD, turns ? mn_atan2f(facing.x, facing.z) : self->actor->state->place.yaw,
                mn_min(speed * mn_saturate(0.2f + 0.82f * cosine), safe));
}

static bool steer_has_moving_neighbor(const mn_steerer *self) {
    for (uint32_t i = 0; i < self->vicinity->neighbor_count; i++) {
        const mn_agent *other = &self->crowd->agents[self->vicinity->neighbors[i]];
        if (other->pressing || other->velocity.x != 0 || other->velocity.z != 0) return true;
    }
    return false;
}

/* An idle actor looks at the walls only if it has to move. */
static bool steer_stays_idle(mn_steerer *self) {
    if (!steer_has_moving_neighbor(self)) return true;
    if (mn_plan_length(mn_give_way(self, (mn_plan){0, 0})) > 0) return false;
    return mn_plan_length(mn_avoid(self, (mn_plan){0, 0})) < STEER_CREEP * self->speed;
}

void mn_steer_actor(mn_actor *actor, uint32_t slot) {
    const mn_crowd *crowd = mn_world_crowd(actor->world);
    mn_traveler *traveler = mn_actor_traveler(actor);
    mn_steerer self = {.actor = actor,
                       .traveler = traveler,
                       .walk = mn_actor_walk(actor),
                       .crowd = crowd,
                       .agent = &crowd->agents[slot],
                       .vicinity = &crowd->vicinities[slot],
                       .slot = slot,
                       .beat = crowd->tick + (uint32_t)(actor->state->seed >> 48),
                       .arrival = 1e9f,
                       .room = 1e9f};
    self.vicinity->neighbor_count = self.vicinity->wall_count = 0;
    if (self.agent->role == MN_AGENT_FIXED) {
        mn_stand_actor(actor);
        return;
    }
    self.speed = steer_top_speed(actor, traveler);
    mn_find_neighbors(&self);
    if (!traveler->trip && steer_stays_idle(&self)) {
        mn_stand_actor(actor);
        return;
    }
    traveler->wish = mn_give_way(&self, traveler->trip ? mn_follow_route(&self) : (mn_plan){0, 0});
    if (self.walk)
        mn_sincosf(actor->state->place.yaw, &self.heading.x, &self.heading.z);
    else
        self.heading = mn_plan_unit(mn_plan_plus(traveler->velocity, traveler->wish, 0.1f));
    mn_feel_for_walls(&self, traveler->wish);
    traveler->velocity = mn_avoid(&self, traveler->wish);
    mn_watch_progress(&self);
    if (self.walk) {
        steer_legs(&self);
        return;
    }
    float speed = mn_plan_length(traveler->velocity);
    mn_plan way = mn_plan_unit(traveler->velocity);
    traveler->velocity = mn_plan_scale(way, mn_min(speed, mn_safe_speed(&self, way)));
}
