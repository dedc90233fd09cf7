#include "model/bind_pose.h"

#include "base/vector.h"
#include "model/rest_pose.h"

/* ---- Finding it ---- */

static mien_matrix bind_pose_joint(const mn_skin *skin, uint32_t joint, const mien_matrix *mesh) {
    mien_matrix bound = mn_matrix_inverse(&skin->inverse_binds[joint]);
    return mn_matrix_mul(mesh, &bound);
}

/* How far the joints are from rest in all, if `mesh` takes the skin's vertices to model space. */
static float bind_pose_distance(const mn_skeleton *skeleton, const mn_skin *skin, const mien_matrix *mesh) {
    float sum = 0;
    for (uint32_t i = 0; i < skin->count; i++) {
        mien_matrix bound = bind_pose_joint(skin, i, mesh);
        sum += mn_distance(mn_matrix_position(&bound), mn_matrix_position(&skeleton->rest_matrices[skin->joints[i]]));
    }
    return sum;
}

/* What takes a skin's vertices to model space. Exporters leave them in that space, in their own node's, or in the
 * armature's, which may be a joint itself; the one that puts the joints nearest to rest is taken. */
static mien_matrix bind_pose_space(const mn_skeleton *skeleton, const mn_skin *skin, uint32_t node) {
    uint32_t top = skin->joints[0];
    while (skeleton->parents[top] >= 0 && skeleton->flags[skeleton->parents[top]] & MN_NODE_JOINT)
        top = (uint32_t)skeleton->parents[top];
    const uint32_t spaces[] = {node, skeleton->parents[top] < 0 ? top : (uint32_t)skeleton->parents[top], top};
    mien_matrix best = mn_matrix_identity();
    for (size_t i = 0; i < MN_COUNT(spaces); i++) {
        const mien_matrix *space = &skeleton->rest_matrices[spaces[i]];
        if (bind_pose_distance(skeleton, skin, space) < bind_pose_distance(skeleton, skin, &best)) best = *space;
    }
    return best;
}

/* Puts the joints of each skin that is drawn in `matrices`, and marks them. */
static bool bind_pose_place_joints(mn_load *load, const mien_model *model, mien_matrix *matrices, bool *placed) {
    const mn_skeleton *skeleton = &model->skeleton;
    bool *done = MN_SCRATCH(load, model->skin_count, bool);
    for (uint32_t node = 0; done && node < skeleton->count; node++) {
        int32_t index = model->nodes[node].skin;
        if (index < 0 || done[index] || !model->skins[index].count) continue;
        done[index] = true;
        const mn_skin *skin = &model->skins[index];
        mien_matrix mesh = bind_pose_space(skeleton, skin, node);
        for (uint32_t i = 0; i < skin->count; i++) {
            if (!placed[skin->joints[i]]) matrices[skin->joints[i]] = bind_pose_joint(skin, i, &mesh);
            placed[skin->joints[i]] = true;
        }
    }
    return done != NULL;
}

/* Other nodes keep their place on their parents. */
static bool bind_pose_find(mn_load *load, const mien_model *model, mn_pose *pose) {
    const mn_skeleton *skeleton = &model->skeleton;
    bool *placed = MN_SCRATCH(load, skeleton->count, bool);
    if (!placed || !mn_scratch_pose(load, skeleton, pose) ||
        !bind_pose_place_joints(load, model, pose->matrices, placed))
        return false;
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        mien_matrix parent =
            skeleton->parents[node] < 0 ? mn_matrix_identity() : pose->matrices[skeleton->parents[node]];
        pose->locals[node] = skeleton->rest[node];
        if (placed[node]) {
            mien_matrix inverse = mn_matrix_inverse(&parent), local = mn_matrix_mul(&inverse, &pose->matrices[node]);
            pose->locals[node] = mn_matrix_decompose(&local);
        }
        mien_matrix local = mn_matrix_from(&pose->locals[node]);
        pose->matrices[node] = mn_matrix_mul(&parent, &local);
    }
    return true;
}

static bool bind_pose_is_sane(const mn_pose *pose) {
    for (uint32_t node = 0; node < pose->skeleton->count; node++) {
        if (!mn_vec3_sane(pose->locals[node].translation) || !mn_vec3_sane(pose->locals[node].scale)) return false;
        for (int column = 0; column < 4; column++)
            if (!mn_vec3_sane(mn_matrix_column(&pose->matrices[node], column))) return false;
    }
    return true;
}

bool mn_bind_pose_stands_better(mn_load *load, const mien_model *model) {
    mn_rest_pose own, bound;
    mn_pose pose;
    if (!model->humanoid.complete || model->baked_file.data) return false;
    mn_rest_pose_measure(&model->skeleton, &model->humanoid, &own);
    if (!own.posed || !bind_pose_find(load, model, &pose) || !bind_pose_is_sane(&pose)) return false;
    mn_skeleton standing = model->skeleton;
    standing.rest_matrices = pose.matrices;
    mn_rest_pose_measure(&standing, &model->humanoid, &bound);
    return !bound.posed && bound.grounded && fabsf(mn_quat_dot(own.frame, bound.frame)) > 0.9f &&
           bound.hips_height > 0.5f * own.hips_height && bound.hips_height < 2 * own.hips_height;
}

/* ---- Adopting it ---- */

/* A clip leaves at rest what it has no track for, so each joint gets a key with the rest that it had. */
static bool bind_pose_hold_the_rest(mn_load *load, const mn_skeleton *before, mn_raw_clip *clip) {
    mn_raw_track *tracks = MN_SCRATCH(load, clip->track_count + 3 * (size_t)before->count, mn_raw_track);
    uint8_t *keyed = MN_SCRATCH(load, before->count, uint8_t);
    if (!tracks || !keyed) return false;
    for (uint32_t i = 0; i < clip->track_count; i++) {
        tracks[i] = clip->tracks[i];
        keyed[tracks[i].node] |= (uint8_t)(1 << tracks[i].path);
    }
    clip->tracks = tracks;
    for (uint32_t node = 0; node < before->count; node++) {
        const mien_transform *rest = &before->rest[node];
        const float *values[] = {&rest->translation.x, &rest->rotation.x, &rest->scale.x};
        bool joint = (before->flags[node] & (MN_NODE_JOINT | MN_NODE_EVENT)) == MN_NODE_JOINT;
        for (mn_track_path path = MN_TRACK_TRANSLATION; joint && path <= MN_TRACK_SCALE; path++)
            if (!(keyed[node] >> path & 1))
                tracks[clip->track_count++] = (mn_raw_track){.times = &clip->start,
                                                             .values = values[path],
                                                             .key_count = 1,
                                                             .width = path == MN_TRACK_ROTATION ? 4 : 3,
                                                             .node = node,
                                                             .path = path};
    }
    return true;
}

static bool bind_pose_remake_clips(mn_load *load, mien_model *model, const mn_skeleton *before) {
    mn_raw_clip *raw = MN_SCRATCH(load, model->clip_names.count, mn_raw_clip);
    mn_clip *clips = MN_KEEP(load, model->clip_names.count, mn_clip);
    if (!raw || !clips) return false;
    for (uint32_t i = 0; i < model->clip_names.count; i++) {
        raw[i] = model->raw_clips[i];
        if (!bind_pose_hold_the_rest(load, before, &raw[i]) ||
            !mn_clip_import(load, &model->skeleton, &raw[i], &clips[i]))
            return false;
    }
    model->raw_clips = raw;
    model->clips = clips;
    return true;
}

/* Each goes with the node that moves it most. */
static bool bind_pose_move_samples(mn_load *load, mien_model *model, const mn_skeleton *before) {
    mn_vertex_samples *samples = &model->vertex_samples;
    mien_vec3 *points = MN_KEEP(load, samples->count, mien_vec3);
    if (!points) return false;
    for (uint32_t node = 0; node < before->count; node++) {
        mien_matrix back = mn_matrix_inverse(&before->rest_matrices[node]);
        mien_matrix move = mn_matrix_mul(&model->skeleton.rest_matrices[node], &back);
        mn_span span = samples->by_node[node];
        for (uint32_t i = span.first; i < span.first + span.count; i++) {
            mien_vec3 moved = mn_matrix_point(&move, samples->points[i]);
            points[i] = mn_vec3_sane(moved) ? moved : samples->points[i];
        }
    }
    samples->points = points;
    for (uint32_t i = 0; i < samples->count; i++) mn_vertex_samples_enclose(samples, points[i], i == 0);
    return true;
}

bool mn_bind_pose_adopt(mn_load *load, mien_model *model, mn_where where) {
    if (model->baked_file.data) return true; /* Its rest pose was settled as it was baked. */
    if (!model->skin_count) return mn_fail(load, where, "%s has no skin, and so no bind pose", model->path);
    const mn_skeleton before = model->skeleton;
    mien_transform *rest = MN_KEEP(load, before.count, mien_transform);
    mien_node *nodes = MN_KEEP(load, before.count, mien_node);
    mn_pose pose;
    if (!rest || !nodes || !bind_pose_find(load, model, &pose)) return false;
    if (!bind_pose_is_sane(&pose)) return mn_fail(load, where, "the bind pose of %s goes beyond 1e9", model->path);
    for (uint32_t node = 0; node < before.count; node++) {
        nodes[node] = model->nodes[node];
        nodes[node].rest = rest[node] = pose.locals[node];
    }
    model->nodes = nodes;
    model->skeleton.rest = rest;
    return mn_skeleton_build(load, &model->skeleton) && bind_pose_move_samples(load, model, &before) &&
           bind_pose_remake_clips(load, model, &before);
}
