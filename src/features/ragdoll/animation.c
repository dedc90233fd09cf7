/* The animation as a ragdoll sees it. That is the clips alone: what post-think adds depends on the level of detail, and
 * a server has none of it. The difference is only shown, on top of the bodies, and fades as they go limp. */
#include "features/playback/actor.h"
#include "features/ragdoll/actor.h"

static size_t doll_pose_size(const mn_skeleton *skeleton) {
    return mn_align(skeleton->count * sizeof(mien_matrix), 32) + mn_align(skeleton->count * sizeof(mien_transform), 32);
}

size_t mn_ragdoll_sample_scratch_size(const mien_character *character) {
    return doll_pose_size(&character->model->skeleton) + character->scratch_sizes[MN_FEATURE_PLAYBACK];
}

void mn_doll_sample(const mn_doll *doll, bool as_recovering) {
    const mn_skeleton *skeleton = doll->ragdoll->skeleton;
    char *scratch = doll->solver.scratch;
    void *locals = scratch + mn_align(skeleton->count * sizeof(mien_matrix), 32);
    const mn_pose pose = {skeleton, locals, doll->solver.scratch};
    mn_doll unseen = *doll;
    unseen.pose = &pose;
    for (int later = 0; later < 2; later++) {
        mn_playback_plain_pose(doll->actor, later * MN_DOLL_PROBE, &pose, scratch + doll_pose_size(skeleton));
        if (as_recovering) mn_doll_show_recovery(&unseen);
        for (uint32_t i = 0; i < doll->ragdoll->articulation.body_count; i++)
            doll->limbs[i].seen[later] = pose.matrices[doll->ragdoll->bones[i].node];
    }
}

void mn_doll_add_shown_changes(const mn_doll *doll, mn_rigid *frames) {
    const mn_articulation *articulation = &doll->ragdoll->articulation;
    mn_rigid model = mn_doll_model_frame(doll, *doll->place), plain[MN_MOST_BODIES], shown[MN_MOST_BODIES];
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        const mn_body *body = &articulation->bodies[i];
        plain[i] = mn_ragdoll_body_frame(doll->ragdoll, i, model, &doll->limbs[i].seen[0]);
        shown[i] = mn_ragdoll_body_frame(doll->ragdoll, i, model, &doll->pose->matrices[doll->ragdoll->bones[i].node]);
        float share = 1 - doll->limbs[i].relaxed;
        mien_quat turn = mn_quat_mul(mn_quat_conjugate(plain[i].rotation), shown[i].rotation);
        frames[i].rotation = mn_quat_mul(frames[i].rotation, mn_quat_nlerp(mn_quat_identity(), turn, share));
        if (i == 0 || !articulation->constraints[i - 1].in_tree) {
            frames[i].position = mn_add_scaled(frames[i].position, mn_sub(shown[i].position, plain[i].position), share);
            continue;
        }
        mien_vec3 moved = mn_sub(mn_rigid_local(shown[body->parent], mn_rigid_point(shown[i], body->pivot)),
                                 mn_rigid_local(plain[body->parent], mn_rigid_point(plain[i], body->pivot)));
        mien_vec3 anchor = mn_add_scaled(doll->solver.bodies[i].anchor, moved, 1 - doll->limbs[body->parent].relaxed);
        frames[i].position =
            mn_sub(mn_rigid_point(frames[body->parent], anchor), mn_rotate(frames[i].rotation, body->pivot));
    }
}
