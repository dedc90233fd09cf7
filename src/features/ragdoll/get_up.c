/* Getting up: how a fallen body lies, which clip starts from there, and where the actor must stand for it. */
#include "features/playback/actor.h"
#include "features/ragdoll/actor.h"

/* The way that is up, as the root body has it: it tells a back from a belly or a side, whatever the heading. */
static mien_vec3 get_up_sky(mn_rigid root) { return mn_unrotate(root.rotation, mn_vec3(0, 1, 0)); }

static bool get_up_measure(mn_load *load, const mn_ragdoll *ragdoll, const mn_clip *clip, mien_vec3 *sky) {
    mn_pose pose;
    void *scratch = mn_scratch(load, 1, mn_pose_scratch_size(ragdoll->skeleton) + 32);
    if (!scratch || !mn_scratch_pose(load, ragdoll->skeleton, &pose)) return false;
    const mn_pose_source source = {clip->frames, (float)clip->start, 1};
    mn_pose_evaluate(ragdoll->skeleton, &(mn_pose_layer){&source, NULL, 1, 1, false}, 1, NULL, pose.matrices, scratch);
    const mn_rigid in_place = {{0, 0, 0}, mn_quat_identity()};
    *sky = get_up_sky(mn_ragdoll_body_frame(ragdoll, 0, in_place, &pose.matrices[ragdoll->bones[0].node]));
    return true;
}

bool mn_ragdoll_read_get_ups(mn_load *load, const mien_character *character, const mn_json *names,
                             mn_ragdoll *ragdoll) {
    const mien_model *model = character->model;
    mien_vec3 belly = model->humanoid.complete ? mn_turn(-model->facing, mn_vec3(0, 0, 1)) : mn_vec3(0, -1, 0);
    ragdoll->belly = mn_unrotate(ragdoll->articulation.bodies[0].plan.rest.rotation, belly);
    if (!names) return true;
    const mn_playback *playback = character->features[MN_FEATURE_PLAYBACK];
    mn_get_up *get_ups = MN_KEEP(load, names->count, mn_get_up);
    for (uint32_t i = 0; get_ups && i < names->count; i++) {
        get_ups[i].clip = mn_playback_require_clip(load, playback, &names->items[i]);
        if (get_ups[i].clip < 0 || !get_up_measure(load, ragdoll, &playback->clips[get_ups[i].clip], &get_ups[i].sky))
            return false;
    }
    ragdoll->get_ups = get_ups;
    ragdoll->get_up_count = names->count;
    return get_ups != NULL;
}

mien_lie mn_doll_lie(const mn_doll *doll) {
    if (!mn_doll_is_fallen(doll)) return MIEN_LIE_NONE;
    return mn_dot(get_up_sky(doll->solver.bodies[0].pose), doll->ragdoll->belly) > 0 ? MIEN_LIE_FACE_UP
                                                                                     : MIEN_LIE_FACE_DOWN;
}

int32_t mn_doll_choose_get_up(const mn_doll *doll) {
    const mn_get_up *first = doll->ragdoll->get_ups, *best = first;
    mien_vec3 sky = get_up_sky(doll->solver.bodies[0].pose);
    for (uint32_t i = 1; i < doll->ragdoll->get_up_count; i++)
        if (mn_dot(first[i].sky, sky) > mn_dot(best->sky, sky)) best = &first[i];
    return best ? best->clip : -1;
}

size_t mn_ragdoll_aim_scratch_size(const mn_ragdoll *ragdoll) {
    return mn_align(ragdoll->skeleton->count * sizeof(mien_matrix), 32) + mn_pose_scratch_size(ragdoll->skeleton);
}

uint32_t mn_actor_clip_signature(const mn_actor *actor) {
    mn_player player = mn_actor_player(actor);
    uint32_t signature = 0;
    for (uint32_t i = 0; i < player.playback->layer_names.count; i++)
        signature = signature * 31 + (uint32_t)(mn_layer_current(&player.layers[i])->source + 1);
    return signature;
}

const mien_matrix *mn_actor_coming_pose(const mn_actor *actor, void *scratch) {
    mn_player player = mn_actor_player(actor);
    mn_pose_source sources[MN_MAX_LAYERS];
    mn_pose_layer layers[MN_MAX_LAYERS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < player.playback->layer_names.count; i++) {
        const mn_layer_setup *setup = &player.playback->layers[i];
        mn_weighted_clip lead = mn_player_lead_clip(&player, mn_layer_current(&player.layers[i]));
        if (!lead.clip || setup->additive || player.layers[i].wanted_weight <= 0) continue;
        sources[count] = (mn_pose_source){lead.clip->frames, (float)lead.time, 1};
        layers[count] = (mn_pose_layer){.sources = &sources[count],
                                        .mask = setup->mask,
                                        .source_count = 1,
                                        .weight = player.layers[i].wanted_weight};
        count++;
    }
    if (!count) return NULL;
    const mn_skeleton *skeleton = actor->pose.skeleton;
    mn_pose_evaluate(skeleton, layers, count, NULL, scratch,
                     (char *)scratch + mn_align(skeleton->count * sizeof(mien_matrix), 32));
    return scratch;
}
