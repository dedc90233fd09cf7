/* A world's props: their calls, their reservations, their triggers and their saves. */
#include "core/core.h"
#include "features/playback/actor.h"
#include "features/playback/motion_save.h"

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
    return result != MIEN_OK ? result
                             : mn_props_add(mn_world_props(world), mn_props_capacity(&world->desc), &full, prop, error);
}

mien_result mien_prop_destroy(mien_world *world, mien_prop id) {
    mn_prop *prop = prop_get(world, id);
    mien_result result = prop ? mn_world_require_idle(world, NULL) : MIEN_ERROR_ARGUMENT;
    if (result == MIEN_OK) mn_prop_remove(prop);
    return result;
}

mien_result mien_prop_set_place(mien_world *world, mien_prop id, const mien_place *place) {
    mn_prop *prop = prop_get(world, id);
    if (!prop || !mn_place_sane(place)) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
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
    const mn_motion_state *state = user ? user->features[MN_FEATURE_PLAYBACK] : NULL;
    return state && state->use.prop == id ? prop->user : MIEN_NO_ACTOR;
}

mien_actor mien_prop_user(const mien_world *world, mien_prop id) {
    const mn_prop *prop = prop_get(world, id);
    if (!prop) return MIEN_NO_ACTOR;
    return world->stepping ? prop->user : prop_check_user(world, prop, id);
}

static mien_result prop_reserve(mn_actor *actor, mien_prop id, mien_error *error) {
    mn_prop *prop = prop_get(actor->world, id);
    if (!prop) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is no such prop");
    if (!actor->features[MN_FEATURE_PLAYBACK]) return mn_error(error, MIEN_ERROR_NOT_FOUND, "the actor has no model");
    if (prop_check_user(actor->world, prop, id)) return mn_error(error, MIEN_ERROR_REFUSED, "the prop is in use");
    mn_mover mover = mn_actor_mover(actor);
    mien_result result = mn_mover_use(&mover, id, error);
    if (result == MIEN_OK) prop->user = actor->id;
    return result;
}

mien_result mien_actor_use(mien_world *world, mien_actor id, mien_prop prop, mien_error *error) {
    mn_actor *actor = mn_actor_get(world, id);
    if (!actor) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is no such actor");
    mn_motion_state *state = actor->features[MN_FEATURE_PLAYBACK];
    if (!world->stepping || !state || !prop_get(world, prop)) return prop_reserve(actor, prop, error);
    state->use.wanted = prop;
    return MIEN_OK;
}

/* The text is the character's own where it has it, since a prop's may be gone before the event is read. */
static void prop_emit(const mn_actor *actor, mien_event_kind kind, mien_edge edge, mien_prop id) {
    const mn_prop *prop = prop_get(actor->world, id);
    const mn_names *known = &actor->body->lists[MIEN_LIST_INTERACTIONS];
    int32_t index = prop ? mn_names_find_text(known, prop->interaction) : -1;
    mn_step step = mn_actor_now(actor);
    mn_emit(&step, 0, kind, edge, index >= 0 ? known->texts[index] : "", id, 0);
}

void mn_actor_use_or_report(mn_actor *actor, mien_prop prop) {
    if (prop_reserve(actor, prop, NULL) != MIEN_OK) prop_emit(actor, MIEN_EVENT_PROP, MIEN_EDGE_FAILED, prop);
}

static void prop_enter_trigger(const mn_actor *actor, mien_prop *inside, mien_prop id) {
    mien_prop *vacant = NULL;
    for (int i = MN_MAX_TRIGGERS - 1; i >= 0; i--) {
        if (inside[i] == id) return;
        if (!inside[i]) vacant = &inside[i];
    }
    if (!vacant) return;
    *vacant = id;
    prop_emit(actor, MIEN_EVENT_TRIGGER, MIEN_EDGE_START, id);
}

static void prop_update_triggers(const mn_actor *actor, const mn_props *props, mien_prop *inside) {
    mien_vec3 at = actor->state->place.position;
    for (int i = 0; i < MN_MAX_TRIGGERS; i++) {
        const mn_prop *prop = mn_props_get(props, inside[i]);
        if (!inside[i] || (prop && mn_prop_has_trigger(prop) && mn_prop_contains(prop, at))) continue;
        prop_emit(actor, MIEN_EVENT_TRIGGER, MIEN_EDGE_END, inside[i]);
        inside[i] = MIEN_NO_PROP;
    }
    for (uint32_t slot = 0; slot < props->used; slot++) {
        const mn_prop *prop = &mn_props_items(props)[slot];
        if (mn_prop_has_trigger(prop) && mn_prop_contains(prop, at))
            prop_enter_trigger(actor, inside, mn_props_id(props, slot));
    }
}

void mn_props_after_move(mien_world *world) {
    const mn_props *props = mn_world_props(world);
    if (!props->used) return;
    for (uint32_t slot = 0; slot < props->used; slot++) {
        mn_prop *prop = &mn_props_items(props)[slot];
        if (prop->user) prop->user = prop_check_user(world, prop, mn_props_id(props, slot));
    }
    MN_EACH_ACTOR(actor, world) {
        mn_motion_state *state = actor->features[MN_FEATURE_PLAYBACK];
        if (!state) continue;
        mien_prop wanted = state->use.wanted;
        state->use.wanted = MIEN_NO_PROP;
        if (wanted) mn_actor_use_or_report(actor, wanted);
        prop_update_triggers(actor, props, state->inside);
    }
}

static void prop_save(const mien_world *world, const mn_prop *prop, mien_prop id, mn_writer *writer) {
    mn_write_object(writer, NULL);
    mn_write_number(writer, "id", id);
    mn_write_string(writer, "name", prop->name);
    mn_write_string(writer, "interaction", prop->interaction);
    mn_write_place(writer, prop->place);
    if (prop->has_exit) {
        mn_write_object(writer, "exit");
        mn_write_place(writer, prop->exit);
        mn_write_end(writer);
    }
    mn_write_object(writer, "trigger");
    mn_write_vec3(writer, "at", prop->trigger_center);
    mn_write_vec3(writer, "size", prop->trigger_size);
    mn_write_float(writer, "radius", prop->trigger_radius);
    mn_write_end(writer);
    const char *user = mien_actor_name(world, prop_check_user(world, prop, id));
    if (user) mn_write_string(writer, "user", user);
    mn_write_end(writer);
}

void mn_props_save(const mien_world *world, mn_writer *writer) {
    const mn_props *props = mn_world_props(world);
    mn_write_array(writer, "props");
    for (uint32_t slot = 0; slot < props->used; slot++)
        if (mn_props_items(props)[slot].alive)
            prop_save(world, &mn_props_items(props)[slot], mn_props_id(props, slot), writer);
    mn_write_end(writer);
}

/* Props keep their ids, so that the host's handles and the actors' own stay good. */
bool mn_props_restore(mn_load *load, const mien_world *world, void *shared, const mn_json *saved) {
    mn_props *props = shared;
    mn_prop *items = mn_props_items(props);
    for (uint32_t slot = 0; slot < props->used; slot++)
        if (items[slot].alive) mn_prop_remove(&items[slot]);
    MN_JSON_EACH(item, mn_json_get(saved, "props")) {
        mien_prop id = (mien_prop)mn_get_within(item, "id", 0, 0, UINT32_MAX);
        uint32_t slot = (id & 0xFFFF) - 1, capacity = mn_props_capacity(&world->desc);
        if (!(id & 0xFFFF)) return mn_fail(load, item->where, "the save is damaged: a prop has no id");
        if (slot >= capacity)
            return mn_fail_as(load, MIEN_ERROR_LIMIT, item->where, "more props than max_props, %u", (unsigned)capacity);
        mien_prop_desc desc = mn_prop_desc_read(item, mn_get_string(item, "name", NULL));
        const char *fault = mn_prop_fill(&items[slot], &desc);
        if (fault) return mn_fail(load, item->where, "the save is damaged: %s", fault);
        items[slot].generation = (uint16_t)(id >> 16);
        items[slot].user = mien_actor_find(world, mn_get_string(item, "user", ""));
        if (slot >= props->used) props->used = slot + 1;
    }
    return true;
}
