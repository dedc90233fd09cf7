/* Views of clips, layers, blend spaces and walking. */
#include "inspect.h"

#include "features/playback/actor.h"

bool mn_inspect_motion(const mien_character *body, mn_motion_view *view) {
    const mn_motion *motion = body->features[MN_FEATURE_PLAYBACK];
    if (!motion) return false;
    *view = (mn_motion_view){&motion->clip_names, &motion->blend_names, &motion->layer_names, motion->main_layer,
                             motion->locomotion.source != MN_SOURCE_NONE};
    return true;
}

const mn_clip *mn_inspect_clip(const mien_character *body, uint32_t index) {
    const mn_motion *motion = body->features[MN_FEATURE_PLAYBACK];
    return &motion->clips[index];
}

static void view_weighted_clip(void *user, const mn_voice *shown) {
    mn_layer_view *view = user;
    if (shown->weight <= 0.005f || view->clip_count == MN_VIEW_MOST_CLIPS) return;
    mn_weighted_clip_view clip = {shown->clip, shown->time, shown->weight};
    view->clips[view->clip_count++] = clip;
    if (clip.weight > view->lead.weight) view->lead = clip;
}

mn_layer_view mn_inspect_layer(const mien_world *world, mien_actor actor, uint32_t index) {
    mn_mover mover = mn_actor_mover(mn_actor_get(world, actor));
    mn_layer *layer = &mover.layers[index];
    int32_t source = mn_layer_current(layer)->source;
    mn_layer_view view = {.name = mover.motion->layer_names.texts[index],
                          .playing = mn_motion_source_name(mover.motion, source),
                          .clip = source >= 0 ? source : -1,
                          .blend = source < MN_SOURCE_NONE ? (int32_t)mn_blend_of_source(source) : -1,
                          .weight = layer->weight,
                          .fade_left = layer->fade_left,
                          .additive = mover.motion->layers[index].additive,
                          .once = layer->borrower == MN_BORROWER_ONCE,
                          .for_prop = layer->borrower == MN_BORROWER_PROP};
    mn_mover_each_voice(&mover, index, layer, 0, view_weighted_clip, &view);
    const mn_clip *clip = mn_mover_clip(&mover, index);
    if (!clip) return view;
    const mn_playhead *head = &mn_layer_current(layer)->head;
    mn_voice lead = mn_mover_lead_voice(&mover, mn_layer_current(layer));
    view.lead = (mn_weighted_clip_view){lead.clip, lead.time, lead.weight};
    view.seekable = true;
    view.time = head->time;
    view.speed = head->speed;
    view.holding = mn_playhead_is_holding(clip, head);
    return view;
}

mn_blend_view mn_inspect_blend(const mien_world *world, mien_actor actor, uint32_t index) {
    mn_mover mover = mn_actor_mover(mn_actor_get(world, actor));
    const mn_blend *blend = &mover.motion->blends[index];
    mn_blend_point at = MN_MOVER_ARRAY(&mover, mn_blend_point, blends)[index];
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
    mn_mover mover = mn_actor_mover(found);
    if (mover.state->warping) {
        *place = mover.state->warp.target;
        return true;
    }
    const mn_walk *walk = &mover.state->walk;
    const mn_order *order = walk->approach.kind ? &walk->approach : &walk->order;
    if (order->kind < MN_ORDER_REACH) return false;
    *place = order->goal;
    place->position.y = found->state->place.position.y;
    return true;
}
