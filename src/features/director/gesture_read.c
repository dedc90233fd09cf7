/* Cuts a gesture out of a clip. */
#include "content/format.h"
#include "features/director/gesture.h"
#include "import/model_read.h"

mn_tracking mn_clip_tracking(const mien_model *model, const mn_raw_clip *clip, const int32_t nodes[MN_TRACKED],
                             double time, const mn_pose *scratch) {
    mn_tracking posture;
    mn_raw_clip_sample(clip, &model->skeleton, time, scratch->locals);
    mn_pose_compose(scratch);
    for (int i = 0; i < MN_TRACKED; i++)
        posture.points[i] = mn_turn(model->facing, mn_matrix_position(&scratch->matrices[nodes[i]]));
    return posture;
}

static bool find_gesture_parts(mn_load *load, const mien_model *model, const mn_json *parts, mn_where where,
                               int32_t nodes[MN_TRACKED]) {
    static const char *const names[] = {"head", "left_hand", "right_hand"};
    static const int bones[] = {MN_BONE_HEAD, MN_BONE_LEFT + MN_SIDE_HAND, MN_BONE_RIGHT + MN_SIDE_HAND};
    for (uint32_t i = 0; i < MN_TRACKED; i++) {
        const mn_json *name = mn_json_at(parts, i);
        nodes[i] = name ? mn_skeleton_require(load, &model->skeleton, name->as.string, name->where)
                   : model->humanoid.complete ? model->humanoid.nodes[bones[i]]
                                              : mn_skeleton_find(&model->skeleton, names[i]);
        if (nodes[i] < 0) return mn_fail(load, where, "this gesture's model has no %s: name its \"parts\"", names[i]);
    }
    return true;
}

static int32_t find_gesture_clip(mn_load *load, const mn_json *entry, const mien_model *model) {
    const mn_json *name = mn_json_get(entry, "clip");
    if (name) return mn_model_require_clip(load, model, name->as.string, name->where);
    bool first = mn_json_get(entry, "file") && mn_model_find_clip(model, entry->key) < 0;
    return mn_model_require_clip(load, model, first ? "#0" : entry->key, mn_json_key_where(entry));
}

bool mn_gesture_read(mn_load *load, const mn_json *entry, const mn_json *parts, const mien_model *model,
                     mn_gesture *gesture) {
    int32_t index = find_gesture_clip(load, entry, model), nodes[MN_TRACKED];
    if (mn_json_get(entry, "parts")) parts = mn_json_get(entry, "parts");
    if (index < 0 || !find_gesture_parts(load, model, parts, entry->where, nodes)) return false;
    const mn_raw_clip *clip = mn_model_raw_clip(load, model, (uint32_t)index, entry->where);
    if (!clip) return false;
    double start = mn_get_number(entry, "start", (double)clip->start);
    gesture->duration = mn_get_float(entry, "duration", clip->end - (float)start);
    gesture->pass = mn_field_float(entry, "pass");
    if (!(gesture->duration >= 0.2f && gesture->duration <= 30))
        return mn_fail(load, entry->where,
                       "a gesture lasts from 0.2 to 30 seconds: give its \"start\" and \"duration\"");

    mn_pose pose = {&model->skeleton, MN_SCRATCH(load, model->skeleton.count, mien_transform), NULL};
    pose.matrices = MN_SCRATCH(load, model->skeleton.count, mien_matrix);
    if (!pose.locals || !pose.matrices) return false;
    bool moves = false;
    for (int i = 0; i < MN_GESTURE_POSTURES; i++) {
        double time = start + (double)gesture->duration * i / (MN_GESTURE_POSTURES - 1);
        gesture->postures[i] = mn_clip_tracking(model, clip, nodes, time, &pose);
        for (int part = 0; part < MN_TRACKED; part++) {
            mien_vec3 point = gesture->postures[i].points[part];
            if (!mn_vec3_sane(point)) return mn_fail(load, entry->where, "this gesture's parts are too far away");
            moves = moves || mn_distance(point, gesture->postures[0].points[part]) > 1e-4f;
        }
    }
    return moves || mn_fail(load, entry->where, "this gesture's head and hands do not move");
}
