/* The members "use", "warp" and "inside" of an actor's saved motion, and the world's "props". */
#include "features/playback/save.h"

#include "features/props/interaction.h"

static const char *const use_activity_words[] = {"none",    "walking", "approaching", "entering",
                                                 "holding", "leaving", NULL};
static const char *const use_stage_words[] = {"enter", "hold", "exit", NULL};
static const char *const use_leaving_words[] = {"no", "lap", "quick", NULL};

static void save_use(const mn_player *player, mn_writer *writer) {
    const mn_use *use = mn_player_use(player);
    if (!use->activity && !use->dropping) return;
    mn_write_object(writer, "use");
    mn_write_float(writer, "floor", use->floor);
    if (use->activity) {
        mn_write_number(writer, "prop", use->prop);
        mn_write_string(writer, "interaction", mn_actor_interactions(player->actor)->names.texts[use->interaction]);
        mn_write_string(writer, "activity", use_activity_words[use->activity]);
        mn_write_string(writer, "stage", use_stage_words[use->stage]);
        mn_write_string(writer, "leaving", use_leaving_words[use->leaving]);
    }
    mn_write_end(writer);
}

static void save_warp(const mn_player *player, mn_writer *writer) {
    const mn_playback_state *state = player->state;
    /* The way out of a prop is aimed anew at each step. */
    if (!state->pinned || mn_player_use(player)->activity == MIEN_ACTIVITY_LEAVING) return;
    const mn_clip *clip = mn_player_clip(player, state->pinned - 1u);
    mn_write_object(writer, "warp");
    mn_write_string(writer, "layer", player->playback->layer_names.texts[state->pinned - 1]);
    mn_write_place(writer, mn_player_warp(player)->target);
    mn_write_bool(writer, "exit", clip->loop && mn_player_warp(player)->until > clip->loop->end);
    mn_write_bool(writer, "done", mn_player_warp(player)->from == mn_player_warp(player)->until);
    mn_write_end(writer);
}

static void restore_warp(mn_player *player, const mn_json *saved) {
    int32_t layer = mn_names_find_text(&player->playback->layer_names, mn_get_string(saved, "layer", ""));
    const mn_clip *clip = layer >= 0 ? mn_player_clip(player, (uint32_t)layer) : NULL;
    mien_place target = mn_get_place(saved);
    if (!clip || !mn_place_sane(&target)) return;
    mn_warp warp = mn_get_bool(saved, "exit", false) ? mn_warp_exit(clip, player->fit, target)
                                                     : mn_warp_entry(clip, player->fit, target);
    if (mn_get_bool(saved, "done", false)) warp.from = warp.until;
    mn_warp_begin(player, (uint32_t)layer, warp);
}

/* Whether the layer is still playing what the interaction needs at this point. */
static bool restore_use_fits(const mn_player *player, const mn_use *use) {
    const mn_playback *playback = player->playback;
    mn_layer *layer = &player->layers[playback->main_layer];
    const mn_track *current = mn_layer_current(layer);
    if (layer->owner != MN_LAYER_CONTROLLED + mn_actor_interactions(player->actor)->controller ||
        current->source == MN_SOURCE_NONE)
        return false;
    if (use->activity == MIEN_ACTIVITY_APPROACHING) return mn_actor_walks(player->actor) && mn_walk_is_playing(player);
    return use->activity > MIEN_ACTIVITY_APPROACHING &&
           current->source == mn_actor_interactions(player->actor)->items[use->interaction].clips[use->stage] &&
           (use->activity != MIEN_ACTIVITY_ENTERING || player->state->pinned == playback->main_layer + 1);
}

static void restore_use(mn_load *load, mn_player *player, const mn_json *saved) {
    const char *name = mn_get_string(saved, "interaction", NULL);
    int32_t index = mn_names_find_text(&mn_actor_interactions(player->actor)->names, name);
    mn_use use = {.prop = (mien_prop)mn_get_within(saved, "prop", 0, 0, UINT32_MAX),
                  .interaction = (uint32_t)index,
                  .floor = mn_get_float_within(saved, "floor", 0, -1e9f, 1e9f),
                  .activity = (uint8_t)mn_get_keyword(saved, "activity", use_activity_words, 0),
                  .stage = (uint8_t)mn_get_keyword(saved, "stage", use_stage_words, 0),
                  .leaving = (uint8_t)mn_get_keyword(saved, "leaving", use_leaving_words, 0)};
    bool fits = index >= 0 && restore_use_fits(player, &use);
    if (!fits || use.activity != MIEN_ACTIVITY_APPROACHING) mn_use_stop_approach(player);
    if (fits) {
        *mn_player_use(player) = use;
        return;
    }
    if (name) mn_warn(load, saved->where, "the interaction \"%.200s\" cannot go on with this body", name);
    if (index >= 0) mn_use_report(player, &use, MIEN_EDGE_CANCELLED, 0);
    *mn_player_use(player) =
        (mn_use){.floor = use.floor, .dropping = saved && use.activity != MIEN_ACTIVITY_APPROACHING};
    uint32_t layer = player->playback->main_layer;
    if (player->layers[layer].owner == MN_LAYER_CONTROLLED + mn_actor_interactions(player->actor)->controller)
        mn_player_resume(player, layer);
}

void mn_prop_user_save(const mn_actor *actor, mn_writer *writer) {
    const mn_player player = mn_actor_player(actor);
    const mien_prop *inside = mn_actor_prop_user(actor)->inside;
    save_use(&player, writer);
    save_warp(&player, writer);
    mn_write_array(writer, "inside");
    for (int i = 0; i < MN_MAX_TRIGGERS; i++)
        if (inside[i]) mn_write_number(writer, NULL, inside[i]);
    mn_write_end(writer);
}

bool mn_prop_user_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_player player = mn_actor_player(actor);
    restore_warp(&player, mn_json_get(saved, "warp"));
    restore_use(load, &player, mn_json_get(saved, "use"));
    if (mn_player_use(&player)->activity || mn_player_use(&player)->dropping) mn_props_wake(&player);
    for (uint32_t i = 0; i < MN_MAX_TRIGGERS; i++) {
        double id = mn_json_number(mn_json_at(mn_json_get(saved, "inside"), i), 0);
        mn_actor_prop_user(actor)->inside[i] = id > 0 && id <= UINT32_MAX ? (mien_prop)id : MIEN_NO_PROP;
    }
    return true;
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
    const char *user = mien_actor_name(world, mien_prop_user(world, id));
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

/* Its texts are the JSON's own. */
static mien_prop_desc restore_prop_desc(const mn_json *object, const char *name) {
    const mn_json *trigger = mn_json_get(object, "trigger"), *leaves = mn_json_get(object, "exit");
    return (mien_prop_desc){.struct_size = sizeof(mien_prop_desc),
                            .name = name,
                            .interaction = mn_get_string(object, "interaction", NULL),
                            .place = mn_get_place(object),
                            .exit = mn_get_place(leaves),
                            .trigger_center = mn_get_vec3(trigger, "at", mn_vec3(0, 0, 0)),
                            .trigger_size = mn_get_vec3(trigger, "size", mn_vec3(0, 0, 0)),
                            .trigger_radius = mn_get_float(trigger, "radius", 0),
                            .has_exit = leaves != NULL};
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
        mien_prop_desc desc = restore_prop_desc(item, mn_get_string(item, "name", NULL));
        const char *fault = mn_prop_fill(&items[slot], &desc);
        if (fault) return mn_fail(load, item->where, "the save is damaged: %s", fault);
        items[slot].generation = (uint16_t)(id >> 16);
        items[slot].user = mien_actor_find(world, mn_get_string(item, "user", ""));
        if (slot >= props->used) props->used = slot + 1;
    }
    return true;
}
