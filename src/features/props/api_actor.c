/* The calls of mien/motion.h on an actor's warp and its interaction. */
#include "base/text.h"
#include "features/props/interaction.h"

static mn_number_string warp_rounded(double number) { return mn_number_text(floor(number * 100 + 0.5) / 100); }

static mien_result warp_aim(mn_player *player, uint32_t index, const mien_place *target, mien_error *error) {
    const mn_clip *clip = mn_player_clip(player, index);
    if (mn_player_use(player)->activity) return mn_error(error, MIEN_ERROR_REFUSED, "the actor is using a prop");
    if (!target) {
        player->state->pinned = 0;
        return MIEN_OK;
    }
    if (!clip) return mn_error(error, MIEN_ERROR_REFUSED, "the layer is not playing a clip");
    if (!clip->warp_point.count)
        return mn_error(error, MIEN_ERROR_NOT_FOUND, "clip \"%.200s\" has no hh_warp or \"warp\" point", clip->name);
    double time = mn_layer_current(&player->layers[index])->head.time;
    mn_warp warp = mn_warp_entry(clip, player->fit, *target);
    if (mn_warp_remaining(&warp, clip, time) == 0) warp = mn_warp_exit(clip, player->fit, *target);
    if (mn_warp_remaining(&warp, clip, time) == 0)
        return mn_error(error, MIEN_ERROR_REFUSED, "clip \"%.200s\" has no warp range ahead", clip->name);
    mn_reach gap = mn_player_warp_gap(player, &warp, clip, time),
             limit = mn_actor_interactions(player->actor)->warp_limit;
    if (!mn_player_within(player, gap, limit))
        return mn_error(error, MIEN_ERROR_REFUSED,
                        "a warp of %s m and %s degrees is past the warp_limit of %s m and %s degrees",
                        warp_rounded((double)gap.distance).text, warp_rounded(mn_degrees(gap.angle)).text,
                        warp_rounded((double)(limit.distance * player->fit.scale)).text,
                        warp_rounded(mn_degrees(limit.angle)).text);
    mn_warp_begin(player, index, warp);
    return MIEN_OK;
}

mien_result mien_actor_warp(mien_world *world, mien_actor actor, mien_name layer, const mien_place *place,
                            mien_error *error) {
    mn_layer_target target = mn_layer_target_find(world, actor, layer, !place || mn_place_sane(place));
    if (target.result == MIEN_OK) return warp_aim(&target.player, target.layer, place, error);
    return mn_error(error, target.result, "there is no such actor or layer, or the target is not finite");
}

mien_result mien_actor_warp_error(const mien_world *world, mien_actor actor, float *distance, float *angle) {
    mn_layer_target target = mn_layer_target_find(world, actor, MIEN_NO_NAME, true);
    if (target.result != MIEN_OK) return target.result;
    if (!target.player.state->pinned) return MIEN_ERROR_REFUSED;
    mn_reach miss = mn_player_warp_miss(&target.player);
    if (distance) *distance = miss.distance;
    if (angle) *angle = miss.angle;
    return MIEN_OK;
}

mien_result mien_actor_leave(mien_world *world, mien_actor actor, bool quick) {
    mn_layer_target target = mn_layer_target_find(world, actor, MIEN_NO_NAME, true);
    return target.result != MIEN_OK ? target.result : mn_use_leave(&target.player, quick);
}

mien_activity mien_actor_activity(const mien_world *world, mien_actor id) {
    const mn_actor *actor = mn_actor_get(world, id);
    const mn_prop_user *user = actor ? mn_actor_prop_user(actor) : NULL;
    if (!user) return MIEN_ACTIVITY_NONE;
    if (user->use.activity) return (mien_activity)user->use.activity;
    if (user->use.wanted) return MIEN_ACTIVITY_APPROACHING;
    return mn_actor_walks(actor) && mn_actor_walk(actor)->order.kind ? MIEN_ACTIVITY_WALKING : MIEN_ACTIVITY_NONE;
}
