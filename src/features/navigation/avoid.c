/* Keeps clear of other actors and of walls, from what everyone did on the last tick.
 *
 * Plain ORCA shares each dodge equally, and so a crowd locks solid at a door. Here each pair also has a right of way.
 * Of two that go the same way, the one behind does the dodging. One that is held up starts pressing: it stops dodging
 * those that it outranks, who then see it coming at them and get out of its way. Idle actors are outranked by all.
 *
 * A body cannot take up a velocity at once, since it must turn. So a second rule limits its speed along the way that it
 * really faces, by the gap to each neighbour. That is what keeps bodies apart. */
#include "features/navigation/navigation.h"
#include "features/navigation/orca.h"

#define AVOID_HORIZON 0.8f /* Seconds ahead that it avoids actors; and walls. */
#define AVOID_WALL_HORIZON 0.2f
#define AVOID_MARGIN 1.07f        /* Times two radii: what it aims to keep between centres. */
#define AVOID_HEADWAY 0.1f        /* It closes a gap in no fewer seconds than this. */
#define AVOID_BIAS 0.09f          /* Radians that it bears to the right of those that come toward it. */
#define AVOID_CROWD_BIAS 0.06f    /* More, for each neighbour whose way closes on its own. */
#define AVOID_HELD_UP 0.3f        /* The share of its wish below which it starts pressing. */
#define AVOID_CONTACT 0.15f       /* Seconds ahead that a neighbour counts as a wall. */
#define AVOID_QUEUE_GAP 1.6f      /* Times two radii, at a standstill. */
#define AVOID_QUEUE_RANGE 40.0f   /* Radii from the corner. */
#define AVOID_QUEUE_HEADWAY 0.55f /* Seconds. */
#define AVOID_SHOVE_RANGE 1.25f   /* Times two radii. */
#define AVOID_SHOVE_CONE 0.4f     /* The cosine of how far off its way a shove is passed on. */
#define AVOID_WEDGED_CONE (-0.3f) /* And begun: two abreast in a door hold each other up from the side. */
#define AVOID_STUCK 0.2f          /* Of a walk's speed. */
#define AVOID_SHOVE_TICKS 6
enum { AVOID_SHOVE_CHAIN = 5, AVOID_PRESS_TICKS = 30 };

static bool avoid_is_near(void *user, uint32_t slot) {
    const mn_steerer *self = user;
    const mn_agent *other = &self->crowd->agents[slot];
    float above = other->at.y - self->agent->at.y;
    return slot != self->slot && above < self->agent->height && -above < other->height;
}

typedef struct avoid_giants {
    mn_steerer *self;
    uint32_t slot;
    float gap;
} avoid_giants;

static void avoid_visit_giant(void *user, const mn_index_item *item, float distance_squared) {
    avoid_giants *nearest = user;
    float gap = sqrtf(distance_squared) - item->reach;
    if (item->reach <= 2 * nearest->self->agent->radius || !avoid_is_near(nearest->self, item->id)) return;
    if (gap < nearest->gap || (gap == nearest->gap && item->id < nearest->slot))
        *nearest = (avoid_giants){nearest->self, item->id, gap};
}

void mn_find_neighbors(mn_steerer *self) {
    mn_vicinity *vicinity = self->vicinity;
    mn_index_found found[MN_MOST_NEIGHBORS];
    float radius = self->agent->radius, range = 3 * radius + AVOID_HORIZON * self->speed;
    uint32_t count =
        mn_index_nearest(&self->crowd->index, self->agent->at, range, avoid_is_near, self, found, MN_MOST_NEIGHBORS);
    for (uint32_t i = 0; i < count; i++) vicinity->neighbors[i] = found[i].id;
    vicinity->neighbor_count = count;
    if (self->crowd->widest <= 2 * radius) return;
    /* A far larger body may be close although its centre is not. */
    avoid_giants giant = {self, UINT32_MAX, 1e30f};
    mn_index_each(&self->crowd->index, self->agent->at, range, avoid_visit_giant, &giant);
    for (uint32_t i = 0; i < count; i++)
        if (found[i].id == giant.slot) return;
    if (giant.slot == UINT32_MAX) return;
    vicinity->neighbor_count += count < MN_MOST_NEIGHBORS;
    vicinity->neighbors[vicinity->neighbor_count - 1] = giant.slot;
}

/* The share of a dodge that falls to it; 0 if it takes no notice of the other. Each of a pair works out the same. */
static float avoid_share(const mn_agent *agent, const mn_agent *other, mn_plan offset, bool first) {
    if (other->role == MN_AGENT_FIXED) return 1;
    if (agent->shoved != other->shoved) return agent->shoved > other->shoved ? 0 : 1;
    if (agent->role != other->role) {
        bool insists = agent->pressing || agent->role == MN_AGENT_YIELDING;
        return agent->role > other->role && insists ? 0 : 1;
    }
    if (agent->role != MN_AGENT_TRAVELING) return agent->role == MN_AGENT_IDLE ? 0 : 0.5f;
    /* Of two streams that meet, the same one must win everywhere; so that goes by the compass. */
    bool together = mn_plan_dot(agent->way, other->way) > -0.2f;
    float lead = together ? -mn_plan_dot(offset, mn_plan_add(agent->way, other->way))
                          : mn_plan_dot(mn_plan_sub(agent->way, other->way), (mn_plan){0.8f, 0.6f});
    /* Of two whose goals are close, the one that is nearer to its own goes first. */
    bool both_end = agent->to_end && other->to_end;
    if (both_end) lead = (float)(other->to_end - agent->to_end);
    bool leads = lead > 0 || (lead == 0 && first);
    bool in_file = both_end || (together && (agent->narrow || other->narrow));
    if (in_file || (leads ? agent->pressing : other->pressing)) return leads ? 0 : 1;
    return !together ? 0.5f : leads ? 0.4f : 0.6f;
}

static uint32_t avoid_walls(const mn_steerer *self, mn_half_plane *planes) {
    const mn_vicinity *vicinity = self->vicinity;
    for (uint32_t i = 0; i < vicinity->wall_count; i++) {
        mn_plan away = mn_plan_between(vicinity->walls[i].point, self->agent->at);
        float gap = mn_max(mn_plan_length(away) - 1.03f * vicinity->walls[i].reach, 0);
        planes[i] = (mn_half_plane){mn_plan_unit(away), -gap / AVOID_WALL_HORIZON};
    }
    return vicinity->wall_count;
}

/* From one agent to another. Two that stand on one spot part along X. */
static mn_plan avoid_offset(const mn_steerer *self, uint32_t slot) {
    mn_plan offset = mn_plan_between(self->agent->at, self->crowd->agents[slot].at);
    float least = 1e-3f * self->agent->radius;
    return mn_plan_dot(offset, offset) > least * least ? offset : (mn_plan){slot < self->slot ? least : -least, 0};
}

/* Where ways meet at a door, it hangs back behind whoever is nearer to that. So a crowd zips into a file. */
static mn_plan avoid_queue(const mn_steerer *self, mn_plan wish) {
    const mn_agent *agent = self->agent;
    const mn_route *route = &self->traveler->route;
    if (!agent->narrow || route->next + 1 >= route->count) return wish;
    mien_vec3 corner = route->corners[route->next];
    float speed = mn_plan_length(wish), own = mn_plan_distance(agent->at, corner);
    mn_plan way = mn_plan_unit(wish);
    for (uint32_t i = 0; i < self->vicinity->neighbor_count; i++) {
        const mn_agent *other = &self->crowd->agents[self->vicinity->neighbors[i]];
        mn_plan offset = mn_plan_between(agent->at, other->at);
        float distance = mn_plan_length(offset), gap = distance - AVOID_QUEUE_GAP * (agent->radius + other->radius);
        if (other->role != MN_AGENT_TRAVELING || other->shoved || mn_plan_dot(way, other->way) < -0.2f ||
            mn_plan_dot(offset, mn_plan_add(agent->way, other->way)) <= 0 || mn_plan_dot(offset, way) < 0 ||
            own > AVOID_QUEUE_RANGE * agent->radius)
            continue;
        speed = mn_min(speed, gap / AVOID_QUEUE_HEADWAY + mn_plan_length(other->motion));
    }
    return mn_plan_scale(way, mn_max(speed, 0.02f * self->speed));
}

/* In a crush no velocity is free, so someone must back off. One that is stuck shoves those whom it outranks in its way,
 * and they pass that on to whoever is behind them. */
mn_plan mn_give_way(mn_steerer *self, mn_plan wish) {
    const mn_agent *agent = self->agent;
    mn_traveler *traveler = self->traveler;
    if (traveler->shoved_for) traveler->shoved_for--;
    if (!traveler->shoved_for) traveler->shoved = 0;
    wish = traveler->shoved ? traveler->wish : traveler->door.waited ? wish : avoid_queue(self, wish);
    for (uint32_t i = 0; i < self->vicinity->neighbor_count; i++) {
        uint32_t slot = self->vicinity->neighbors[i];
        const mn_agent *other = &self->crowd->agents[slot];
        mn_plan offset = avoid_offset(self, slot);
        float near = AVOID_SHOVE_RANGE * (agent->radius + other->radius);
        if (mn_plan_dot(offset, offset) > near * near) break;
        mn_plan away = mn_plan_scale(mn_plan_unit(offset), -1);
        uint8_t passed = other->shoved ? (uint8_t)(other->shoved - 1) : AVOID_SHOVE_CHAIN;
        if (!(other->shoved ? other->pressing : other->wedged) || passed <= traveler->shoved - (traveler->shoved > 0) ||
            mn_plan_dot(other->way, away) < (other->wedged ? AVOID_WEDGED_CONE : AVOID_SHOVE_CONE) ||
            mn_plan_length(other->motion) > AVOID_STUCK * self->speed)
            continue;
        if (!other->shoved && (agent->shoved ? agent->shoved < AVOID_SHOVE_CHAIN || mn_plan_dot(agent->way, away) < 0.3f
                                             : avoid_share(other, agent, away, slot < self->slot) > 0))
            continue;
        traveler->shoved = passed;
        traveler->shoved_for = (uint8_t)AVOID_SHOVE_TICKS;
        wish = mn_plan_scale(away, 0.7f * self->speed);
    }
    return wish;
}

/* Whatever a neighbour means to do, it cannot be walked through where it is now. */
static uint32_t avoid_contacts(const mn_steerer *self, mn_half_plane *planes, uint32_t count) {
    for (uint32_t i = 0; i < self->vicinity->neighbor_count; i++) {
        const mn_agent *other = &self->crowd->agents[self->vicinity->neighbors[i]];
        mn_plan offset = avoid_offset(self, self->vicinity->neighbors[i]);
        float reach = 1.05f * (self->agent->radius + other->radius), near = reach + AVOID_CONTACT * self->speed;
        if (mn_plan_dot(offset, offset) > near * near) break;
        float distance = mn_plan_length(offset), receding = mn_plan_dot(other->motion, offset) / distance;
        planes[count++] = (mn_half_plane){mn_plan_scale(offset, -1 / distance),
                                          -mn_max((distance - reach) / AVOID_CONTACT + mn_max(receding, 0), 0)};
    }
    return count;
}

/* One that is shoved against a wall or into others slips off along them, by the way that needs the least turning. */
static mn_plan avoid_slip_away(const mn_steerer *self, const mn_half_plane *planes, uint32_t firm, mn_plan wish) {
    static const mn_plan turns[] = {{1, 0}, {0.5f, 0.866f}, {0.5f, -0.866f}, {-0.17f, 0.985f}, {-0.17f, -0.985f}};
    mn_plan best = wish;
    float speed = mn_plan_length(wish), most = 0.4f * speed;
    for (size_t i = 0; i < MN_COUNT(turns); i++) {
        mn_plan way = mn_plan_plus(mn_plan_scale(wish, turns[i].x), (mn_plan){-wish.z, wish.x}, turns[i].z);
        mn_plan free = mn_orca_solve(planes, firm, firm, way, self->speed);
        float merit = mn_plan_length(free) + 0.3f * mn_plan_dot(free, self->heading);
        if (!i && mn_plan_length(free) > 0.6f * speed) return wish;
        if (merit > most) most = merit, best = free;
    }
    return best;
}

mn_plan mn_avoid(mn_steerer *self, mn_plan wish) {
    const mn_agent *agent = self->agent;
    mn_traveler *traveler = self->traveler;
    mn_half_plane planes[MN_MOST_HALF_PLANES];
    uint32_t firm = avoid_contacts(self, planes, avoid_walls(self, planes));
    if (traveler->shoved) wish = avoid_slip_away(self, planes, firm, wish);
    /* In the open it would sooner wait than go back, which for a body means turning right round. */
    if (agent->role == MN_AGENT_TRAVELING && !traveler->shoved && !self->vicinity->wall_count)
        planes[firm++] = (mn_half_plane){mn_plan_unit(wish), 0};
    uint32_t count = firm;
    float horizon = mn_clamp(self->arrival, 0.3f, AVOID_HORIZON);
    bool opposed = false;
    uint32_t oncoming = 0;
    for (uint32_t i = 0; i < self->vicinity->neighbor_count; i++) {
        uint32_t slot = self->vicinity->neighbors[i];
        const mn_agent *other = &self->crowd->agents[slot];
        mn_plan offset = avoid_offset(self, slot);
        float share = avoid_share(agent, other, offset, self->slot < slot), reach = agent->radius + other->radius;
        float squared = mn_plan_dot(offset, offset);
        self->queuing |= other->role == MN_AGENT_TRAVELING && squared < 9 * reach * reach;
        oncoming += other->role == MN_AGENT_TRAVELING && mn_plan_dot(mn_plan_sub(other->way, agent->way), offset) < 0;
        bool still = other->velocity.x == 0 && other->velocity.z == 0;
        if (share == 0 || (still && agent->role == MN_AGENT_IDLE)) continue;
        /* The idle do not mind one that only passes close by. */
        bool unhurried = agent->role != MN_AGENT_TRAVELING && other->role == MN_AGENT_TRAVELING && !other->pressing;
        reach *= unhurried ? 0.95f : AVOID_MARGIN;
        planes[count] =
            mn_orca_half_plane(offset, reach, agent->velocity, other->velocity, unhurried ? 0.3f : horizon, share);
        opposed |= mn_plan_dot(planes[count].normal, wish) < planes[count].least;
        count++;
    }
    /* The thicker the crowd ahead, the more it bears right: so a crush turns into a roundabout. */
    float bias = opposed && self->arrival > AVOID_HORIZON ? AVOID_BIAS + AVOID_CROWD_BIAS * (float)oncoming : 0;
    if (traveler->route.next + 1 < traveler->route.count) bias = mn_min(bias, AVOID_BIAS);
    mn_plan biased = mn_plan_scale(mn_plan_plus(wish, (mn_plan){-wish.z, wish.x}, bias), 1 / sqrtf(1 + bias * bias));
    mn_plan velocity = mn_orca_solve(planes, count, firm, biased, self->speed);
    bool held_up = mn_plan_dot(velocity, wish) < AVOID_HELD_UP * mn_plan_dot(wish, wish) &&
                   mn_plan_length(wish) > 0.1f * self->speed;
    traveler->pressing = held_up ? AVOID_PRESS_TICKS : (uint8_t)(traveler->pressing - (traveler->pressing > 0));
    bool stuck = traveler->pressing && mn_plan_length(agent->motion) < AVOID_STUCK * self->speed;
    traveler->stuck = stuck ? traveler->stuck + 1 : 0;
    return velocity;
}

float mn_safe_speed(const mn_steerer *self, mn_plan heading) {
    float safe = self->room / AVOID_HEADWAY;
    for (uint32_t i = 0; i < self->vicinity->neighbor_count; i++) {
        const mn_agent *other = &self->crowd->agents[self->vicinity->neighbors[i]];
        mn_plan offset = avoid_offset(self, self->vicinity->neighbors[i]);
        float toward = mn_plan_dot(offset, heading);
        if (toward <= 0) continue;
        /* Each of these is a speed along the offset, times its length. */
        float distance = mn_plan_length(offset), gap = distance - 1.02f * (self->agent->radius + other->radius);
        float receding = mn_plan_dot(other->motion, offset);
        float closing = gap * distance / AVOID_HEADWAY + (receding > 0 ? 0.7f : 0.3f) * receding;
        float sidling = 1.02f * gap > -0.02f * distance ? 0.05f * self->speed * (distance - toward) : 0;
        safe = mn_min(safe, mn_max(closing, sidling) / toward);
    }
    return safe;
}
