/* A world's props: their calls, their reservations and their triggers. */
#include "core/core.h"
#include "core/failure.h"
#include "core/life.h"
#include "features/props/interaction.h"

static mn_prop *prop_get(const mien_world *world, mien_prop id) {
    return world ? mn_props_get(mn_world_props(world), id) : NULL;
}

mien_result mien_prop_create(mien_world *world, const mien_prop_desc *desc, mien_prop *prop, mien_error *error) {
    mien_prop_desc full;
    mien_prop_desc_init(&full, sizeof full);
    if (prop) *prop = MIEN_NO_PROP;
    if (!prop || !mn_desc_read(&full, sizeof full, desc))
        return mn_error(error, MIEN_ERROR_ARGUMENT,
                        "the id is NULL, or the desc was not filled by mien_prop_desc_init");
    mien_result result = mn_world_require_idle(world, error);
    if (result != MIEN_OK) return result;
    mn_props *props = mn_world_props(world);
    uint32_t capacity = mn_props_capacity(&world->desc);
    if (mn_props_find(props, full.name)) return mn_error(error, MIEN_ERROR_ARGUMENT, "another prop has that name");
    if (props->count == capacity)
        return mn_error(error, MIEN_ERROR_LIMIT, "more props than max_props, %u", (unsigned)capacity);
    mn_prop made;
    const char *fault = mn_prop_fill(&made, &full);
    if (fault) return mn_error(error, MIEN_ERROR_ARGUMENT, "%s", fault);
    made.fixture = *made.name && world->time == 0 ? MN_FIXTURE_HOST : MN_FIXTURE_NO;
    const mn_prop *added = mn_props_add(props, &made);
    if (!added) return mn_error(error, MIEN_ERROR_LIMIT, "a world makes at most 4,294,967,295 props in its life");
    *prop = added->id;
    return MIEN_OK;
}

mien_result mien_prop_destroy(mien_world *world, mien_prop id) {
    mn_prop *prop = prop_get(world, id);
    mien_result result = prop ? mn_world_require_idle(world, NULL) : MIEN_ERROR_ARGUMENT;
    if (result != MIEN_OK) return result;
    mn_props *props = mn_world_props(world);
    bool was_in_level = prop->fixture == MN_FIXTURE_SCENE || (prop->fixture && world->time > 0);
    if (was_in_level && props->gone_count < mn_props_capacity(&world->desc))
        mn_props_items(props)[props->gone_count++].filing.gone = mien_name_of(prop->name);
    mn_prop_stop(world, prop);
    mn_props_remove(props, prop);
    return MIEN_OK;
}

mien_result mien_prop_set_place(mien_world *world, mien_prop id, const mien_place *place) {
    mn_prop *prop = prop_get(world, id);
    if (!prop || !mn_place_sane(place)) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    mn_prop_stop(world, prop);
    prop->place = *place;
    return MIEN_OK;
}

mien_result mien_prop_place(const mien_world *world, mien_prop id, mien_place *place) {
    const mn_prop *prop = prop_get(world, id);
    if (!prop || !place) return MIEN_ERROR_ARGUMENT;
    *place = prop->place;
    return MIEN_OK;
}

mien_prop mien_prop_find(const mien_world *world, const char *name) {
    return world ? mn_props_find(mn_world_props(world), name) : MIEN_NO_PROP;
}

/* An actor lets go of a prop on its own thread, so the prop learns of that only when it asks. */
static mien_actor prop_check_user(const mien_world *world, const mn_prop *prop, mien_prop id) {
    const mn_actor *user = mn_actor_get(world, prop->user);
    const mn_prop_user *state = user ? user->features[MN_FEATURE_PROPS] : NULL;
    return state && state->use.prop == id ? prop->user : MIEN_NO_ACTOR;
}

mien_actor mien_prop_user(const mien_world *world, mien_prop id) {
    const mn_prop *prop = prop_get(world, id);
    if (!prop) return MIEN_NO_ACTOR;
    mien_actor user = world->stepping ? prop->user : prop_check_user(world, prop, id);
    if (user || !prop->motion.carried) return user;
    return world->stepping || mn_prop_carrier(world, prop) ? prop->motion.carrier : MIEN_NO_ACTOR;
}

static bool prop_is_anothers(const mn_actor *actor, const mn_prop *prop) {
    const mn_actor *carrier = mn_prop_carrier(actor->world, prop);
    return prop_check_user(actor->world, prop, prop->id) || (carrier && carrier != actor);
}

static bool prop_user_is_leaving(const mn_actor *actor) {
    const mn_use *use = &mn_actor_prop_user(actor)->use;
    return use->activity && (use->leaving || use->activity == MIEN_ACTIVITY_LEAVING);
}

/* The text is the character's own where it has it, since a prop's may be gone before the event is read. */
static void prop_emit(const mn_actor *actor, mien_event_kind kind, mien_edge edge, mien_prop id) {
    const mn_prop *prop = prop_get(actor->world, id);
    const mn_names *known = &actor->body->lists[MIEN_LIST_INTERACTIONS];
    int32_t index = prop ? mn_names_find_text(known, prop->interaction) : -1;
    mn_step step = mn_actor_now(actor);
    mn_emit(&step, 0, kind, edge, index >= 0 ? known->texts[index] : "", id, 0);
}

void mn_use_want(const mn_actor *actor, mien_prop id) {
    mn_use *use = &mn_actor_prop_user(actor)->use;
    if (use->wanted) prop_emit(actor, MIEN_EVENT_PROP, MIEN_EDGE_CANCELLED, use->wanted);
    use->wanted = id;
}

/* Whether all that stands in the way of a use is that the actor, or the prop's user, is still getting off. */
static bool prop_use_must_wait(const mn_actor *actor, const mn_prop *prop) {
    const mn_actor *user = mn_actor_get(actor->world, prop_check_user(actor->world, prop, prop->id));
    bool busy = mn_actor_prop_user(actor)->use.activity;
    return (busy || user) && (!busy || prop_user_is_leaving(actor)) && (!user || prop_user_is_leaving(user)) &&
           mn_names_find_text(&mn_actor_interactions(actor)->names, prop->interaction) >= 0;
}

static mien_result prop_reserve(mn_actor *actor, mien_prop id, mien_error *error) {
    mn_prop *prop = prop_get(actor->world, id);
    if (!prop) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is no such prop");
    if (!actor->features[MN_FEATURE_PROPS]) return mn_error(error, MIEN_ERROR_NOT_FOUND, "the actor has no model");
    if (prop_use_must_wait(actor, prop)) {
        mn_use_want(actor, id);
        return MIEN_OK;
    }
    if (prop_is_anothers(actor, prop)) return mn_error(error, MIEN_ERROR_REFUSED, "the prop is in use");
    mn_player player = mn_actor_player(actor);
    mien_prop waiting = mn_player_use(&player)->wanted;
    mien_result result = mn_use_begin(&player, id, error);
    if (result != MIEN_OK) return result;
    prop->user = actor->id;
    if (waiting) prop_emit(actor, MIEN_EVENT_PROP, MIEN_EDGE_CANCELLED, waiting);
    return MIEN_OK;
}

mien_result mien_actor_use(mien_world *world, mien_actor id, mien_prop prop, mien_error *error) {
    mn_actor *actor = mn_actor_get(world, id);
    if (!actor) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is no such actor");
    if (prop_get(world, prop)) mn_actor_yield(actor);
    mn_prop_user *state = actor->features[MN_FEATURE_PROPS];
    if (!world->stepping || !state || !prop_get(world, prop)) return prop_reserve(actor, prop, error);
    mn_use_want(actor, prop);
    return MIEN_OK;
}

static mien_failure prop_refusal(const mn_actor *actor, mien_prop id, mien_result result) {
    const mn_prop *prop = prop_get(actor->world, id);
    if (!prop) return MIEN_FAILURE_TARGET_GONE;
    if (result != MIEN_ERROR_REFUSED) return MIEN_FAILURE_UNABLE;
    if (actor->state->limp || mn_actor_prop_user(actor)->use.activity) return MIEN_FAILURE_ACTOR_BUSY;
    return prop_is_anothers(actor, prop) ? MIEN_FAILURE_TARGET_BUSY : MIEN_FAILURE_TOO_FAR;
}

void mn_actor_use_or_report(mn_actor *actor, mien_prop prop) {
    mien_result result = prop_reserve(actor, prop, NULL);
    if (result == MIEN_OK) return;
    mn_actor_fail(actor, prop_refusal(actor, prop, result));
    prop_emit(actor, MIEN_EVENT_PROP, MIEN_EDGE_FAILED, prop);
}

static void prop_enter_trigger(mn_actor *actor, mien_prop *inside, mien_prop id) {
    mien_prop *vacant = NULL;
    for (int i = MN_MAX_TRIGGERS - 1; i >= 0; i--) {
        if (inside[i] == id) return;
        if (!inside[i]) vacant = &inside[i];
    }
    if (!vacant) return;
    *vacant = id;
    prop_emit(actor, MIEN_EVENT_TRIGGER, MIEN_EDGE_START, id);
    const mn_use *use = &mn_actor_prop_user(actor)->use;
    const mn_prop *prop = prop_get(actor->world, id);
    if (prop->trigger_uses && !use->activity && !use->wanted && !prop_is_anothers(actor, prop) &&
        mn_names_find_text(&mn_actor_interactions(actor)->names, prop->interaction) >= 0) {
        mn_actor_yield(actor);
        mn_actor_use_or_report(actor, id);
    }
}

/* The lowest slots among the triggers that hold a place, in order: an actor has no room for more. */
typedef struct prop_triggers_found {
    const mn_props *props;
    mien_vec3 at;
    uint32_t slots[MN_MAX_TRIGGERS + 1], count;
} prop_triggers_found;

static void prop_test_trigger(void *user, const mn_index_item *item, float distance_squared) {
    (void)distance_squared;
    prop_triggers_found *found = user;
    const mn_prop *prop = &mn_props_items(found->props)[item->id];
    if (!mn_prop_has_trigger(prop) || !mn_prop_contains(prop, found->at)) return;
    uint32_t at = found->count;
    for (; at && found->slots[at - 1] > item->id; at--) found->slots[at] = found->slots[at - 1];
    found->slots[at] = item->id;
    found->count += found->count < MN_MAX_TRIGGERS;
}

static void prop_update_triggers(mn_actor *actor, const mn_props *props, const mn_index *index, mien_prop *inside) {
    mien_vec3 at = actor->state->place.position;
    for (int i = 0; i < MN_MAX_TRIGGERS; i++) {
        const mn_prop *prop = mn_props_get(props, inside[i]);
        if (!inside[i] || (prop && mn_prop_has_trigger(prop) && mn_prop_contains(prop, at))) continue;
        prop_emit(actor, MIEN_EVENT_TRIGGER, MIEN_EDGE_END, inside[i]);
        inside[i] = MIEN_NO_PROP;
    }
    prop_triggers_found found = {.props = props, .at = at};
    mn_index_each(index, at, 0, prop_test_trigger, &found);
    for (uint32_t i = 0; i < found.count; i++) prop_enter_trigger(actor, inside, mn_props_id(props, found.slots[i]));
}

void mn_props_after_move(mien_world *world) {
    mn_props *props = mn_world_props(world);
    if (!props->used) return;
    bool any_ball = false;
    MN_EACH_PROP(prop, props) {
        if (prop->user) prop->user = prop_check_user(world, prop, prop->id);
        if (prop->motion.carried || prop->motion.loose || prop->motion.throw_waits) mn_prop_move(world, prop);
        any_ball |= prop->radius > 0;
    }
    props->lively = any_ball;
    const mn_index *index = mn_world_index_props(world, false);
    MN_EACH_ACTOR(actor, world) {
        mn_prop_user *state = actor->features[MN_FEATURE_PROPS];
        if (!state) continue;
        mien_prop wanted = state->use.wanted;
        state->use.wanted = MIEN_NO_PROP;
        if (wanted) mn_actor_use_or_report(actor, wanted);
        prop_update_triggers(actor, props, index, state->inside);
    }
}
