/* Follows a route from corner to corner, feels for the walls on the way, and notices when it is getting nowhere. */
#include "features/navigation/navigation.h"

/* In ticks: how often it looks for a short cut, checks that its leg is still clear, and feels for walls in the open. */
enum { FOLLOW_SHORT_CUT_BEAT = 4, FOLLOW_CHECK_BEAT = 16, FOLLOW_OPEN_TICKS = 6 };
/* Seconds with no progress before it looks for another way; and before it gives up. */
#define FOLLOW_DETOUR_AFTER 1.5f
#define FOLLOW_PATIENCE 8.0f
#define FOLLOW_WAIT_FOR_ROOM 4.0f /* Seconds. */
#define FOLLOW_QUEUE_SLOWING 0.1f /* In a queue, those seconds pass this fast. */
#define FOLLOW_LOOK_AHEAD 0.6f    /* Seconds of walking over which it feels for walls. */

static mn_footing follow_footing(const mn_steerer *self, mien_vec3 *feet) {
    mn_footing footing = {self->actor->collision, mn_actor_bulk(self->actor), false, true, 0};
    footing.bulk.step *= 1.25f; /* A route may cross a ramp's side just where that is a step high. */
    *feet = self->agent->at;
    mn_footing_begin(&footing, feet);
    return footing;
}

/* Whether the first `most` metres toward a corner are clear for a body of `radius`. */
static bool follow_sees(const mn_steerer *self, mien_vec3 corner, float most, float radius) {
    mien_vec3 feet;
    mn_footing footing = follow_footing(self, &feet);
    float distance = mn_plan_distance(feet, corner);
    mien_vec3 end = distance > most ? mn_mix(feet, corner, most / distance) : corner;
    return mn_footing_walk(&footing, feet, &end, radius, NULL) &&
           (distance > most || footing.level || fabsf(end.y - corner.y) < 0.5f * footing.bulk.height);
}

/* It starts its turn just before a corner. One that the crowd has carried past a corner does not go back for it. The
 * collision world cannot vouch for a short cut across the host's navmesh. */
static bool follow_has_passed(const mn_steerer *self, mien_vec3 corner, mien_vec3 after) {
    const mn_agent *agent = self->agent;
    mn_plan beyond = mn_plan_between(corner, agent->at);
    float distance = mn_plan_length(beyond), radius = agent->radius;
    if (distance > 10 * radius || fabsf(corner.y - agent->at.y) > agent->height) return false;
    if (distance < 0.4f * radius + 0.12f * mn_plan_length(agent->motion)) return true;
    if (self->actor->world->desc.router.find)
        return distance < 3 * radius &&
               mn_plan_dot(beyond, mn_plan_unit(mn_plan_between(corner, after))) > 0.5f * distance;
    return self->beat % FOLLOW_SHORT_CUT_BEAT == 0 && !self->traveler->detouring &&
           follow_sees(self, after, 40 * radius, radius);
}

float mn_narrow_width(const mn_steerer *self, mien_vec3 at, mn_plan across, mien_vec3 sides[2]) {
    mien_vec3 feet;
    mn_footing footing = follow_footing(self, &feet);
    float radius = footing.bulk.radius;
    for (int i = 0; i < 2; i++) {
        mien_vec3 end = mn_plan_move(at, across, i ? -4 * radius : 4 * radius);
        mn_obstacle met;
        if (mn_footing_walk(&footing, at, &end, radius, &met)) return 0;
        sides[i] = met.point;
    }
    return mn_max(mn_plan_distance(sides[0], sides[1]), radius);
}

/* Whether something stands on both sides of a corner. The narrowest way across it may be a door. */
static bool follow_is_narrow(mn_steerer *self, mien_vec3 corner) {
    static const mn_plan axes[] = {{1, 0}, {0.7071f, 0.7071f}, {0, 1}, {-0.7071f, 0.7071f}};
    mien_vec3 sides[MN_COUNT(axes)][2];
    float least = 0;
    size_t narrowest = 0;
    for (size_t i = 0; i < MN_COUNT(axes); i++) {
        float width = mn_narrow_width(self, corner, axes[i], sides[i]);
        if (width == 0 || (least > 0 && width >= least)) continue;
        least = width;
        narrowest = i;
    }
    if (least > 0) mn_door_notice(self, sides[narrowest][0], sides[narrowest][1]);
    return least > 0;
}

static void follow_advance(mn_steerer *self) {
    mn_traveler *traveler = self->traveler;
    mn_route *route = &traveler->route;
    while (route->next + 1 < route->count &&
           follow_has_passed(self, route->corners[route->next], route->corners[route->next + 1])) {
        route->next++;
        mn_route_measure(traveler);
    }
    if (self->beat % FOLLOW_CHECK_BEAT == 1)
        traveler->narrow = route->next + 1 < route->count && self->vicinity->neighbor_count &&
                           follow_is_narrow(self, route->corners[route->next]);
    if (traveler->need) return;
    float radius = self->agent->radius;
    bool running_out = route->partial && route->next + 2 >= route->count;
    bool checks = !traveler->open_for && !traveler->finishing && self->beat % FOLLOW_CHECK_BEAT == 0;
    if (running_out || (checks && !follow_sees(self, route->corners[route->next], 8 * radius, 0.4f * radius)))
        traveler->need = MN_NEED_ROUTE;
}

static float follow_braking(const mn_steerer *self) {
    return self->walk ? mn_actor_locomotion(self->actor)->acceleration * self->actor->state->scale : 3 * self->speed;
}

/* Another that stands on the goal is given time to make room. After that a walk ends beside it, and a use fails. */
static bool follow_is_kept_out(mn_steerer *self, mien_vec3 end, float distance) {
    mn_traveler *traveler = self->traveler;
    bool beside = false, taken = false;
    for (uint32_t i = 0; i < self->vicinity->neighbor_count && distance < 8 * self->crowd->widest; i++) {
        const mn_agent *other = &self->crowd->agents[self->vicinity->neighbors[i]];
        float reach = self->agent->radius + other->radius;
        beside |= distance < 2.5f * reach;
        taken |= distance < 2 * reach && mn_plan_distance(other->at, end) < 1.1f * reach;
    }
    traveler->kept_out = beside ? traveler->kept_out + taken : 0;
    float seconds = (float)traveler->kept_out * MN_NAVIGATION_TICK;
    if (traveler->trip == MN_TRIP_APPROACH && seconds > FOLLOW_PATIENCE) traveler->failure = MIEN_FAILURE_BLOCKED;
    return traveler->trip == MN_TRIP_WALK && seconds > FOLLOW_WAIT_FOR_ROOM;
}

/* On the last leg, it heads for where it is to stop. That is the goal itself for an approach, which ends at a prop. */
static mn_plan follow_last_leg(mn_steerer *self) {
    mn_traveler *traveler = self->traveler;
    mien_vec3 at = self->agent->at, end = traveler->route.corners[traveler->route.next];
    float distance = mn_plan_distance(at, end);
    if (traveler->short_by > 0) end = mn_mix(end, at, traveler->short_by / mn_max(distance, traveler->short_by));
    if (follow_is_kept_out(self, end, mn_plan_distance(at, end))) end = at;
    distance = mn_plan_distance(at, end);
    bool settled = !traveler->need || traveler->need == MN_NEED_DETOUR_SEARCH;
    traveler->finishing = settled && traveler->trip != MN_TRIP_ERRAND &&
                          fabsf(end.y - at.y) < 2 * self->agent->height &&
                          distance < (traveler->finishing ? 4.5f : 1.5f) * self->agent->radius;
    if (traveler->finishing && traveler->trip == MN_TRIP_WALK) traveler->finish = self->walk->order.goal.position = end;
    float speed = mn_min(self->speed, mn_min(sqrtf(follow_braking(self) * distance), 4 * distance));
    self->arrival = distance / mn_max(speed, 1e-6f);
    return mn_plan_scale(mn_plan_between(at, end), speed / mn_max(distance, 1e-12f));
}

mn_plan mn_follow_route(mn_steerer *self) {
    const mn_route *route = &self->traveler->route;
    if (!route->count || self->traveler->failure) return (mn_plan){0, 0};
    follow_advance(self);
    if (route->next + 1 == route->count && !route->partial) return mn_take_turns(self, follow_last_leg(self));
    self->traveler->finishing = 0;
    mien_vec3 corner = route->corners[route->next];
    mn_plan way = mn_plan_between(self->agent->at, corner);
    float distance = mn_plan_length(way), cosine = -1;
    way = mn_plan_unit(way);
    /* The turn is judged a little way on, since the corners that round one thing come close together. */
    for (uint32_t i = route->next + 1U; i < route->count; i++) {
        mn_plan onward = mn_plan_between(corner, route->corners[i]);
        cosine = mn_plan_dot(way, mn_plan_unit(onward));
        if (mn_plan_length(onward) > 4 * self->agent->radius) break;
    }
    float cornering = self->speed * mn_clamp(0.6f + 0.45f * cosine, 0.35f, 1);
    if (self->walk) {
        float turn_rate = mn_actor_locomotion(self->actor)->turn_rate;
        cornering = mn_min(cornering, 4 * self->agent->radius * turn_rate / mn_max(2 - 2 * cosine, 1e-3f));
    }
    float speed = mn_min(self->speed, sqrtf(cornering * cornering + follow_braking(self) * distance));
    return mn_take_turns(self, mn_plan_scale(way, speed));
}

/* Returns the metres that are free along a way, and keeps what ends them as a wall. */
static float follow_feel(mn_steerer *self, mn_footing *footing, mien_vec3 feet, mn_plan way, float length) {
    mien_vec3 end = mn_plan_move(feet, way, length);
    mn_obstacle *wall = &self->vicinity->walls[self->vicinity->wall_count];
    if (mn_footing_walk(footing, feet, &end, 0.97f * footing->bulk.radius, wall)) return 1e9f;
    self->vicinity->wall_count++;
    return wall->room;
}

/* The nearest wall, and the nearest on the other side. */
static void follow_feel_round(mn_steerer *self, mn_footing *footing, mien_vec3 feet) {
    mn_vicinity *vicinity = self->vicinity;
    float reach = 1.6f * footing->bulk.radius;
    mn_plan away;
    for (int i = 0; i < 2 && mn_footing_touch(footing, feet, reach, &vicinity->walls[vicinity->wall_count], &away);
         i++) {
        const mn_obstacle *wall = &vicinity->walls[vicinity->wall_count];
        if ((away.x == 0 && away.z == 0) || wall->room <= -wall->reach) return;
        vicinity->wall_count++;
        feet = mn_plan_move(feet, away, 1.01f * reach - wall->reach - wall->room);
    }
}

/* In the open, one wide sweep vouches for the next few ticks, as long as it keeps roughly to its heading. */
void mn_feel_for_walls(mn_steerer *self, mn_plan wish) {
    mn_traveler *traveler = self->traveler;
    float radius = self->agent->radius, length = radius + FOLLOW_LOOK_AHEAD * self->speed;
    bool on_course = mn_plan_dot(self->heading, traveler->felt) > 0.96f;
    if (traveler->open_for && --traveler->open_for && on_course) return;
    mien_vec3 feet;
    mn_footing footing = follow_footing(self, &feet);
    mien_vec3 end = mn_plan_move(feet, self->heading, length);
    mn_obstacle met;
    mn_plan away;
    footing.lenient = false;
    bool open = !mn_footing_touch(&footing, feet, MN_FOOTING_ROOM * radius, &met, &away) &&
                mn_footing_walk(&footing, feet, &end, MN_FOOTING_ROOM * radius, NULL);
    traveler->felt = self->heading;
    traveler->open_for = open ? (uint8_t)(FOLLOW_OPEN_TICKS - self->beat % FOLLOW_OPEN_TICKS) : 0;
    if (open) return;
    footing.lenient = true;
    follow_feel_round(self, &footing, feet);
    const mn_route *route = &traveler->route;
    if (route->count) length = mn_min(length, mn_route_remaining(traveler, feet) + 0.1f * radius);
    self->room = follow_feel(self, &footing, feet, self->heading, length);
    if (route->count) length = mn_min(length, mn_plan_distance(feet, route->corners[route->next]));
    if (mn_plan_dot(wish, wish) > 0) (void)follow_feel(self, &footing, feet, mn_plan_unit(wish), length);
}

void mn_watch_progress(mn_steerer *self) {
    mn_traveler *traveler = self->traveler;
    if (!traveler->route.count) return;
    float remaining = mn_route_remaining(traveler, self->agent->at), before = traveler->stalled;
    bool there = remaining - traveler->short_by < 0.2f * self->agent->radius;
    if (there || remaining < traveler->best - mn_min(self->agent->radius, 0.3f * self->speed)) {
        traveler->best = remaining;
        traveler->stalled = 0;
        return;
    }
    /* A slow body may need some seconds only to turn round. */
    bool turning = self->walk && fabsf(self->walk->turn) > 0.9f * mn_actor_locomotion(self->actor)->turn_rate;
    if (traveler->need < MN_NEED_SEARCH)
        traveler->stalled += MN_NAVIGATION_TICK * (self->queuing || turning ? FOLLOW_QUEUE_SLOWING : 1);
    if (!traveler->need && !traveler->door.waited &&
        floorf(before / FOLLOW_DETOUR_AFTER) != floorf(traveler->stalled / FOLLOW_DETOUR_AFTER))
        traveler->need = MN_NEED_DETOUR;
    if (traveler->stalled < FOLLOW_PATIENCE) return;
    traveler->stalled = 0;
    if (traveler->trip != MN_TRIP_ERRAND) traveler->failure = MIEN_FAILURE_BLOCKED;
}
