/* Reads body.interactions and body.warp_limit. */
#include "core/format.h"
#include "features/props/interaction.h"

extern const mn_feature_keys mn_keys_props;

static bool interaction_read(mn_load *load, const mn_playback *playback, const mn_json *entry, mn_interaction *out) {
    static const char *const stages[MN_STAGE_COUNT] = {"enter", "hold", "exit"};
    const mn_json *whole = mn_json_get(entry, "clip");
    for (int stage = 0; stage < MN_STAGE_COUNT; stage++) {
        const mn_json *name = mn_json_get(entry, stages[stage]);
        if (name && whole)
            return mn_fail(load, name->where, "give either \"clip\", or \"enter\", \"hold\" and \"exit\"");
        if (whole && stage == MN_STAGE_ENTER) name = whole;
        out->clips[stage] = mn_playback_require_clip(load, playback, name);
        if (name && out->clips[stage] < 0) return false;
    }
    if (out->clips[MN_STAGE_ENTER] < 0 && out->clips[MN_STAGE_HOLD] < 0)
        return mn_fail(load, entry->where, "an interaction needs a \"clip\", an \"enter\" or a \"hold\"");
    out->within = (mn_reach){mn_field_float(entry, "within"), mn_radians(mn_field_number(entry, "within_angle"))};
    out->distance = mn_field_float(entry, "distance");
    if (mn_interaction_lacks_point(playback, out))
        mn_warn(load, entry->where,
                "\"%.200s\" cannot be used: its clip has a warp range, but no hh_warp or \"warp\" point", entry->key);
    return true;
}

const mn_interactions *mn_interactions_read(mn_load *load, mn_playback *playback, const mn_json *body) {
    const mn_json *entries = mn_json_get(body, "interactions");
    const mn_json limit = mn_json_get(body, "warp_limit")
                              ? *mn_json_get(body, "warp_limit")
                              : mn_format_defaults(mn_format_find(&mn_keys_props.body, "warp_limit"));
    mn_interactions *all = MN_KEEP(load, 1, mn_interactions);
    if (!all) return NULL;
    all->warp_limit = (mn_reach){mn_field_float(&limit, "distance"), mn_radians(mn_field_number(&limit, "angle"))};
    all->controller = mn_playback_add_controller(playback, &mn_props_controller);
    all->items = MN_KEEP(load, mn_json_count(entries), mn_interaction);
    if (!all->items || !mn_json_keys(load, entries, &all->names)) return NULL;
    for (uint32_t i = 0; i < all->names.count; i++)
        if (!interaction_read(load, playback, mn_json_at(entries, i), &all->items[i])) return NULL;
    return all;
}
