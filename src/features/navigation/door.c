/* Takes turns at a door that is too narrow for two streams. The side that is nearest goes first, and keeps the door for
 * as long as more of it are close behind. The other stands back, clear of the way out, until the door is free or it has
 * waited long. Nobody owns a door: each walker finds it for itself, or hears of it from a neighbour. */
#include "features/navigation/navigation.h"

/* These are in radii. */
#define DOOR_WIDEST 5.2f  /* Two pass each other in a wider one. */
#define DOOR_NOTICE 18.0f /* From here on it takes its turn. */
#define DOOR_CLAIM 9.0f   /* From here on it holds the door against the other side. */
#define DOOR_THROUGH 2.0f /* This far past it, it lets go. */
#define DOOR_STAND_BACK 6.0f
#define DOOR_LANE 3.5f   /* To each side of its middle. */
#define DOOR_QUEUE 14.0f /* One that waits comes up as near as this. */
#define DOOR_SLACK 1.5f
enum { DOOR_CHECK_BEAT = 16, DOOR_LONGEST_WAIT = 15 * MN_NAVIGATION_RATE };

static mn_plan door_across(const mn_door *door) { return (mn_plan){-door->through.z, door->through.x}; }

/* Metres by which a place is past a door. */
static float door_depth(const mn_door *door, mien_vec3 at) {
    return mn_plan_dot(mn_plan_between(door->middle, at), door->through);
}

/* Whether its leg goes through a door or ends there. */
static bool door_is_on_the_way(const mn_steerer *self, const mn_door *door) {
    const mn_route *route = &self->traveler->route;
    mien_vec3 at = self->agent->at, corner = route->corners[route->next];
    float radius = self->agent->radius, from = door_depth(door, at), to = door_depth(door, corner);
    if (from > 0) return from < DOOR_THROUGH * radius && to > from;
    if (to > 0) corner = mn_mix(at, corner, from / (from - to));
    return (to > 0 || route->next + 1 < route->count) &&
           mn_plan_distance(corner, door->middle) < 0.7f * DOOR_WIDEST * radius;
}

static void door_adopt(mn_steerer *self, mien_vec3 middle, mn_plan through) {
    mn_door door = {middle, through, 0, 0};
    if (door_depth(&door, self->agent->at) > 0) door.through = mn_plan_scale(through, -1);
    if (fabsf(middle.y - self->agent->at.y) < self->agent->height && door_is_on_the_way(self, &door))
        self->traveler->door = door;
}

void mn_door_notice(mn_steerer *self, mien_vec3 one, mien_vec3 other) {
    mn_plan across = mn_plan_between(one, other);
    if (mn_door_is_known(&self->traveler->door) || mn_plan_length(across) > DOOR_WIDEST * self->agent->radius) return;
    mien_vec3 middle = mn_mix(one, other, 0.5f);
    middle.y = self->traveler->route.corners[self->traveler->route.next].y;
    door_adopt(self, middle, mn_plan_unit((mn_plan){-across.z, across.x}));
}

typedef struct door_turn {
    const mn_steerer *self;
    float distance; /* Its own from the door. */
    bool waits;
} door_turn;

static void door_visit_rival(void *user, const mn_index_item *item, float distance_squared) {
    (void)distance_squared;
    door_turn *turn = user;
    const mn_steerer *self = turn->self;
    const mn_agent *other = &self->crowd->agents[item->id];
    if (!other->at_door) return;
    const mn_door *own = &self->traveler->door, *theirs = &self->crowd->doors[item->id];
    float radius = self->agent->radius, distance = mn_plan_distance(other->at, own->middle);
    if (mn_plan_dot(own->through, theirs->through) > -0.3f ||
        mn_distance(own->middle, theirs->middle) > DOOR_WIDEST * radius)
        return;
    if (theirs->waited) {
        turn->waits |= theirs->waited > DOOR_LONGEST_WAIT && theirs->waited > own->waited &&
                       (own->waited || turn->distance > DOOR_STAND_BACK * radius);
        return;
    }
    bool nearer = distance < turn->distance || (distance == turn->distance && item->id < self->slot);
    turn->waits |= theirs->insists || (distance < DOOR_CLAIM * radius && (own->waited || nearer));
}

/* Out of the lane, and back from the door. Once it has stopped, a little jostling does not set it off again. */
static mn_plan door_stand_aside(const mn_steerer *self, mn_plan wish, float distance) {
    const mn_door *door = &self->traveler->door;
    mn_plan out = mn_plan_between(door->middle, self->agent->at), side = door_across(door);
    float radius = self->agent->radius, aside = mn_plan_dot(out, side);
    float slack = mn_plan_length(self->traveler->wish) > 0 ? 0 : DOOR_SLACK * radius;
    if (distance > DOOR_QUEUE * radius) return wish;
    mn_plan way = {0, 0};
    if (fabsf(aside) < DOOR_LANE * radius - slack) way = mn_plan_scale(side, aside < 0 ? -1 : 1);
    if (distance < DOOR_STAND_BACK * radius - 2 * slack) way = mn_plan_plus(way, out, 1 / mn_max(distance, 1e-6f));
    if (distance < 3 * radius) way = mn_plan_plus(way, door->through, -1);
    return mn_plan_scale(mn_plan_unit(way), 0.7f * self->speed);
}

mn_plan mn_take_turns(mn_steerer *self, mn_plan wish) {
    mn_door *door = &self->traveler->door;
    if (mn_door_is_known(door) && !door_is_on_the_way(self, door)) *door = (mn_door){0};
    for (uint32_t i = 0; self->crowd->any_door && i < self->vicinity->neighbor_count && !mn_door_is_known(door); i++) {
        uint32_t slot = self->vicinity->neighbors[i];
        if (self->crowd->agents[slot].at_door)
            door_adopt(self, self->crowd->doors[slot].middle, self->crowd->doors[slot].through);
    }
    if (!mn_door_is_known(door)) return wish;
    float radius = self->agent->radius;
    door_turn turn = {self, mn_plan_distance(self->agent->at, door->middle), false};
    if (!door->insists && turn.distance < DOOR_NOTICE * radius && door_depth(door, self->agent->at) < 0)
        mn_index_each(&self->crowd->index, door->middle, DOOR_NOTICE * radius, door_visit_rival, &turn);
    mien_vec3 sides[2];
    if (turn.waits && door->waited % DOOR_CHECK_BEAT == 0 &&
        mn_narrow_width(self, self->agent->at, door_across(door), sides) > 0) {
        door->insists = 1;
        turn.waits = false;
    }
    door->insists |= !turn.waits && door->waited > DOOR_LONGEST_WAIT;
    door->waited = turn.waits ? door->waited + 1 : 0;
    self->queuing |= turn.waits;
    return turn.waits ? door_stand_aside(self, wish, turn.distance) : wish;
}
