/* Chooses an activity by utility: the highest priority that is wanted, and then the highest score. What is under way
 * has an edge, so that two equal needs cause no dithering. */
#include "features/life/life.h"

#define CHOOSE_FALLOFF 0.1f   /* Of a score, for each metre. */
#define CHOOSE_AT_LIMIT 0.05f /* A need this near to its limit outweighs any liking. */

bool mn_being_is_desperate(const mn_being *self) {
    const mn_feeling_state *feelings = self->actor->features[MN_FEATURE_BRAIN];
    for (const mn_nudge *need = self->life->needs; need < self->life->needs + self->life->need_count; need++)
        if (fabsf((float)feelings[need->feeling].value - need->amount) < CHOOSE_AT_LIMIT) return true;
    return false;
}

bool mn_being_shuns(const mn_being *self, mn_thing thing) {
    const mn_life_state *state = self->state;
    for (const mn_shunned *entry = state->shunned; entry < state->shunned + state->shunned_count; entry++)
        if (mn_thing_is(entry->thing, thing) && !mn_being_reached(self, entry->until)) return true;
    return false;
}

void mn_being_shun(const mn_being *self, mn_thing thing, double seconds) {
    mn_life_state *state = self->state;
    mn_shunned *oldest = state->shunned;
    for (uint32_t i = 1; i < state->shunned_count; i++)
        if (state->shunned[i].until < oldest->until) oldest = &state->shunned[i];
    bool room = state->shunned_count < MN_SHUNNED_SLOTS;
    if (room && (!state->shunned_count || !mn_being_reached(self, oldest->until)))
        oldest = &state->shunned[state->shunned_count++];
    *oldest = (mn_shunned){self->actor->world->time + seconds, thing};
}

/* ---- One activity ---- */

static void choose_rate(const mn_being *self, mn_option *option, mn_thing target, mien_vec3 at) {
    float liking = mn_being_liking(self, target);
    option->target = target;
    option->at = at;
    option->distance = mn_ground_distance(at, mn_being_at(self));
    option->liking = self->life->activities[option->activity].venue == MN_VENUE_AWAY ? 0 - liking : liking;
    option->appeal = (1 + option->liking) / (1 + CHOOSE_FALLOFF * option->distance);
    option->hindrance = MN_UNHINDERED;
}

static void choose_score(const mn_being *self, mn_option *option) {
    if (option->hindrance) return;
    if (option->liking != 0 && mn_being_is_desperate(self)) option->liking = 0;
    option->score = option->strength / (1 + CHOOSE_FALLOFF * option->distance) * (1 + option->liking);
}

static void choose_offer(const mn_being *self, mn_option *best, mn_thing target, mien_vec3 at) {
    const mn_life_activity *activity = &self->life->activities[best->activity];
    if (mn_being_shuns(self, target)) return;
    mn_option option = *best;
    choose_rate(self, &option, target, at);
    if (activity->venue == MN_VENUE_AWAY && option.distance >= activity->within) return;
    if (activity->venue == MN_VENUE_NEAR && option.distance > activity->within && !mn_actor_walks(self->actor)) return;
    if (best->hindrance || option.appeal > best->appeal) *best = option;
}

static bool choose_prop_serves(const mn_being *self, const mn_life_activity *activity, mien_prop id, mien_vec3 *at) {
    const mien_world *world = self->actor->world;
    if (activity->venue != MN_VENUE_USE) return mn_being_recall(self, activity->watch, (mn_thing){0, id}, at);
    const mn_prop *prop = mn_props_get(mn_world_props(world), id);
    if (!prop || mien_name_of(prop->interaction) != activity->subject_name) return false;
    mien_actor user = mien_prop_user(world, id);
    *at = prop->place.position;
    return !user || user == self->actor->id;
}

static bool choose_is_plain(const void *user, mn_thing thing, mien_vec3 at) {
    (void)at;
    return mn_being_liking(user, thing) == 0 && !mn_being_shuns(user, thing);
}

/* Of all the props that it has no feeling about, only the nearest can be the best. */
static void choose_among_props(const mn_being *self, const mn_life_activity *activity, mn_option *best) {
    mien_world *world = self->actor->world;
    mn_nearby_query query = {activity->venue == MN_VENUE_USE ? MN_FREE_PROPS : MN_TAGGED_PROPS,
                             activity->subject_name,
                             activity->subject,
                             mn_being_at(self),
                             activity->venue == MN_VENUE_AWAY ? activity->within : INFINITY,
                             choose_is_plain,
                             self};
    mn_thing nearest;
    mien_vec3 at;
    if (mn_nearby_find(world, &query, &nearest, 1)) choose_offer(self, best, nearest, mn_life_thing_at(world, nearest));
    for (uint32_t i = 0; i < self->state->liking_count; i++) {
        mn_thing known = self->state->likings[i].thing;
        if (known.prop && choose_prop_serves(self, activity, known.prop, &at)) choose_offer(self, best, known, at);
    }
}

static void choose_among_actors(const mn_being *self, const mn_life_activity *activity, mn_option *best) {
    const mn_memory *memory = self->memories + (size_t)activity->watch * MN_MEMORY_SLOTS;
    for (const mn_memory *end = memory + MN_MEMORY_SLOTS; memory < end; memory++)
        if (memory->thing.actor && mn_actor_get(self->actor->world, memory->thing.actor))
            choose_offer(self, best, memory->thing, memory->at);
}

static bool choose_body_serves(const mn_actor *actor, const mn_life_activity *activity) {
    if (activity->venue == MN_VENUE_USE)
        return mn_names_find(&actor->body->lists[MIEN_LIST_INTERACTIONS], activity->subject_name) >= 0;
    return activity->venue < MN_VENUE_AWAY || mn_actor_walks(actor);
}

static mn_option choose_wanted(const mn_being *self, uint32_t index) {
    float strength = mn_when_strength(self->actor, &self->life->activities[index].when);
    return (mn_option){.strength = mn_max(strength, 0),
                       .activity = (int32_t)index,
                       .hindrance = strength < 0 ? MN_HINDERED_BY_WHEN : MN_UNHINDERED};
}

mn_option mn_being_weigh(const mn_being *self, uint32_t index) {
    const mn_life_activity *activity = &self->life->activities[index];
    mn_option option = choose_wanted(self, index);
    if (option.hindrance) return option;
    if (!mn_being_reached(self, self->ready[index])) {
        option.hindrance = MN_HINDERED_BY_COOLDOWN;
    } else if (!choose_body_serves(self->actor, activity)) {
        option.hindrance = MN_HINDERED_BY_BODY;
    } else if (activity->venue != MN_VENUE_HERE && activity->venue != MN_VENUE_WANDER) {
        option.hindrance = MN_HINDERED_BY_TARGET;
        if (activity->venue != MN_VENUE_USE) choose_among_actors(self, activity, &option);
        choose_among_props(self, activity, &option);
    }
    choose_score(self, &option);
    return option;
}

mn_option mn_being_weigh_pursuit(const mn_being *self) {
    const mn_pursuit *pursuit = &self->state->pursuit;
    mn_option option = choose_wanted(self, (uint32_t)pursuit->activity);
    mn_hindrance hindrance = option.hindrance;
    if (mn_thing_any(pursuit->target)) choose_rate(self, &option, pursuit->target, pursuit->seen_at);
    option.hindrance = hindrance;
    choose_score(self, &option);
    return option;
}

/* ---- Among them ---- */

/* What it was torn from has the edge that it would have had on its way. */
static float choose_bid(const mn_being *self, const mn_option *option) {
    return option->activity == self->state->interrupted ? option->score * MN_INCUMBENT : option->score;
}

static bool choose_unseats(const mn_option *rival, const mn_option *held) {
    if (rival->activity != held->activity) return rival->score > held->score * MN_INCUMBENT;
    return mn_thing_any(rival->target) && rival->appeal > held->appeal * MN_INCUMBENT;
}

mn_option mn_being_choose(const mn_being *self) {
    const mn_life *life = self->life;
    const mn_pursuit *pursuit = &self->state->pursuit;
    mn_option held = {.activity = -1}, best = held;
    if (pursuit->in_place)
        held = (mn_option){.activity = pursuit->activity, .target = pursuit->target};
    else if (pursuit->activity >= 0)
        held = mn_being_weigh_pursuit(self);
    if (held.hindrance) held = best;
    int64_t kept = held.activity < 0 ? INT64_MIN : life->activities[held.activity].priority;
    int64_t lowest = pursuit->in_place ? kept + 1 : kept;
    for (const uint32_t *index = life->ranked; index < life->ranked + life->activity_names.count; index++) {
        int32_t priority = life->activities[*index].priority;
        if (priority < lowest) break;
        mn_option option = mn_being_weigh(self, *index);
        if (option.hindrance || (priority == kept && !choose_unseats(&option, &held))) continue;
        if (best.activity < 0 || choose_bid(self, &option) > choose_bid(self, &best)) best = option;
        lowest = priority;
    }
    return best.activity < 0 ? held : best;
}
