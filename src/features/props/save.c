/* What an actor's saved motion says of props: the one that it uses, its warp, its triggers and what it carries. */
#include "features/playback/save.h"

#include "core/failure.h"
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
        mn_write_number(writer, "held", use->held);
        if (use->gap > 0) mn_write_floats(writer, "side", (const float[]){use->facing, use->gap}, 2);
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
    mien_vec3 side = {(float)mn_json_number(mn_json_at(mn_json_get(saved, "side"), 0), 0),
                      (float)mn_json_number(mn_json_at(mn_json_get(saved, "side"), 1), 0), 0};
    mn_use use = {.held = mn_get_within(saved, "held", 0, 0, 1e12),
                  .prop = mn_props_restored(player->actor->world, mn_json_get(saved, "prop")),
                  .facing = mn_clamp(side.x, -1e9f, 1e9f),
                  .gap = mn_clamp(side.y, 0, 1e7f),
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
    if (name) mn_actor_fail(player->actor, MIEN_FAILURE_UNABLE);
    if (name) mn_use_report(player, &use, MIEN_EDGE_CANCELLED, 0);
    *mn_player_use(player) =
        (mn_use){.floor = use.floor, .dropping = saved && use.activity != MIEN_ACTIVITY_APPROACHING};
    uint32_t layer = player->playback->main_layer;
    if (player->layers[layer].owner == MN_LAYER_CONTROLLED + mn_actor_interactions(player->actor)->controller)
        mn_player_resume(player, layer);
}

void mn_prop_user_save(const mn_actor *actor, mn_writer *writer) {
    const mn_player player = mn_actor_player(actor);
    const mn_prop_user *user = mn_actor_prop_user(actor);
    save_use(&player, writer);
    save_warp(&player, writer);
    if (user->use.wanted) mn_write_number(writer, "wanted", user->use.wanted);
    if (user->throws) mn_write_number(writer, "throws", user->throws);
    mn_write_array(writer, "inside");
    for (int i = 0; i < MN_MAX_TRIGGERS; i++)
        if (user->inside[i]) mn_write_number(writer, NULL, user->inside[i]);
    mn_write_end(writer);
    if (!mien_actor_carried(actor->world, actor->id, MIEN_NO_NAME)) return;
    mn_write_array(writer, "carried");
    for (int i = 0; i < MN_MAX_CARRIED; i++) mn_write_number(writer, NULL, user->carried[i]);
    mn_write_end(writer);
}

bool mn_prop_user_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_player player = mn_actor_player(actor);
    mn_prop_user *user = mn_actor_prop_user(actor);
    restore_warp(&player, mn_json_get(saved, "warp"));
    restore_use(load, &player, mn_json_get(saved, "use"));
    if (user->use.activity || user->use.dropping) mn_props_wake(&player);
    user->use.wanted = mn_props_restored(actor->world, mn_json_get(saved, "wanted"));
    user->throws = (uint32_t)mn_get_within(saved, "throws", 0, 0, UINT32_MAX);
    for (uint32_t i = 0; i < MN_MAX_TRIGGERS; i++)
        user->inside[i] = mn_props_restored(actor->world, mn_json_at(mn_json_get(saved, "inside"), i));
    for (uint32_t i = 0; i < MN_MAX_CARRIED; i++)
        user->carried[i] = mn_props_restored(actor->world, mn_json_at(mn_json_get(saved, "carried"), i));
    return true;
}

/* A body with no model has no clips to get down by. */
void mn_prop_user_abandon(mn_actor *actor, const mn_json *saved) {
    const mn_json *use = mn_json_get(saved, "use");
    if (mn_get_keyword(use, "activity", use_activity_words, 0) != MIEN_ACTIVITY_APPROACHING && use)
        actor->state->place.position.y = mn_get_float_within(use, "floor", 0, -1e9f, 1e9f);
    if (!mn_json_get(use, "interaction")) return;
    mn_step now = mn_actor_now(actor);
    mn_actor_fail(actor, MIEN_FAILURE_UNABLE);
    mn_emit(&now, 0, MIEN_EVENT_PROP, MIEN_EDGE_CANCELLED, "",
            mn_props_restored(actor->world, mn_json_get(use, "prop")), 0);
}
