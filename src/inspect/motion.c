/* Views of clips, layers, blend spaces and walking. */
#include "inspect.h"

#include "features/props/interaction.h"

bool mn_inspect_motion(const mien_character *body, mn_motion_view *view) {
    const mn_playback *playback = body->features[MN_FEATURE_PLAYBACK];
    if (!playback) return false;
    *view = (mn_motion_view){&playback->clip_names, &playback->blend_names, &playback->layer_names,
                             playback->main_layer, body->features[MN_FEATURE_LOCOMOTION] != NULL};
    return true;
}

const mn_clip *mn_inspect_clip(const mien_character *body, uint32_t index) {
    const mn_playback *playback = body->features[MN_FEATURE_PLAYBACK];
    return &playback->clips[index];
}

static void view_weighted_clip(void *user, const mn_weighted_clip *shown) {
    mn_layer_view *view = user;
    if (shown->weight <= 0.005f || view->clip_count == MN_VIEW_MOST_CLIPS) return;
    mn_weighted_clip_view clip = {shown->clip, shown->time, shown->weight};
    view->clips[view->clip_count++] = clip;
    if (clip.weight > view->lead.weight) view->lead = clip;
}

mn_layer_view mn_inspect_layer(const mien_world *world, mien_actor actor, uint32_t index) {
    mn_player player = mn_actor_player(mn_actor_get(world, actor));
    mn_layer *layer = &player.layers[index];
    int32_t source = mn_layer_current(layer)->source;
    const mn_playable *playable = mn_playback_playable(player.playback, source);
    mn_layer_view view = {
        .name = player.playback->layer_names.texts[index],
        .playing = playable->name,
        .clip = playable->clip ? source : -1,
        .blend = playable->kind == &mn_playable_blend ? source - mn_playback_blend_source(player.playback, 0) : -1,
        .weight = layer->weight,
        .fade_left = layer->fade_left,
        .additive = player.playback->layers[index].additive,
        .once = layer->owner == MN_LAYER_ONE_OFF,
        .for_prop = layer->owner >= MN_LAYER_CONTROLLED};
    mn_player_each_clip(&player, index, layer, 0, view_weighted_clip, &view);
    const mn_clip *clip = mn_player_clip(&player, index);
    if (!clip) return view;
    const mn_playhead *head = &mn_layer_current(layer)->head;
    mn_weighted_clip lead = mn_player_lead_clip(&player, mn_layer_current(layer));
    view.lead = (mn_weighted_clip_view){lead.clip, lead.time, lead.weight};
    view.seekable = true;
    view.time = head->time;
    view.speed = head->speed;
    view.holding = mn_playhead_is_holding(clip, head);
    return view;
}

mn_blend_view mn_inspect_blend(const mien_world *world, mien_actor actor, uint32_t index) {
    mn_player player = mn_actor_player(mn_actor_get(world, actor));
    const mn_blend *blend = &player.playback->blends[index];
    mn_blend_point at = mn_player_blend_point(&player, index);
    mn_blend_view view = {blend->name, blend->count, {at.x, at.y}, {at.x, at.y}, {at.x, at.y}};
    for (const mn_blend_member *member = blend->members; member < blend->members + blend->count; member++) {
        const float place[2] = {member->x, member->y};
        for (int axis = 0; axis < 2; axis++) {
            view.low[axis] = mn_min(view.low[axis], place[axis]);
            view.high[axis] = mn_max(view.high[axis], place[axis]);
        }
    }
    return view;
}

bool mn_inspect_destination(const mien_world *world, mien_actor actor, mien_place *place) {
    const mn_actor *found = mn_actor_get(world, actor);
    mn_player player = mn_actor_player(found);
    if (player.state->pinned) {
        *place = mn_player_warp(&player)->target;
        return true;
    }
    const mn_walk *walk = mn_actor_walk(found);
    if (!walk) return false;
    const mn_order *order = walk->approach.kind ? &walk->approach : &walk->order;
    if (order->kind < MN_ORDER_REACH) return false;
    *place = order->goal;
    place->position.y = found->state->place.position.y;
    return true;
}
