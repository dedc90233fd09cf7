/* Carries a clip's face over: morphs by name, and a VRM animation's expressions and gaze to the target's own. */
#include <string.h>

#include "base/vector.h"
#include "import/retarget/plan.h"
#include "model/vrm.h"

typedef struct face_work {
    mn_retarget_plan *plan;
    float **values;     /* By target node: its track, once it has one. */
    uint32_t *node_of;  /* By target slot. */
    float *expressions; /* The track of the target's expressions, once it has one. */
} face_work;

/* A slot's value at the first key; the next key's is `*stride` further on. */
static float *face_slot(const face_work *work, uint32_t slot, size_t *stride) {
    mn_retarget_plan *plan = work->plan;
    const mn_morphs *morphs = &plan->target->morphs;
    uint32_t node = work->node_of[slot];
    mn_span span = morphs->by_node[node];
    if (!work->values[node]) {
        float *values = work->values[node] = mn_retarget_add_track(plan, node, MN_TRACK_WEIGHTS, span.count);
        if (!values) return NULL;
        plan->tracks[plan->track_count - 1].first_weight = span.first;
        for (size_t key = 0; key < plan->time_count; key++)
            memcpy(values + key * span.count, morphs->defaults + span.first, span.count * sizeof *values);
    }
    *stride = span.count;
    return work->values[node] + (slot - span.first);
}

static const float *face_sample(const mn_retarget_plan *plan, const mn_raw_track *track) {
    float *values = mn_scratch(plan->load, plan->time_count, track->width * sizeof *values);
    for (size_t key = 0; values && key < plan->time_count; key++)
        mn_raw_track_sample(track, plan->times[key], values + key * track->width);
    return values;
}

/* Where a source slot's samples are. */
typedef struct face_curve {
    const float *values;
    size_t stride;
} face_curve;

static bool face_copy_morph(const face_work *work, const face_curve *curves, uint32_t name) {
    const mn_morphs *from = &work->plan->source->morphs, *to = &work->plan->target->morphs;
    int32_t namesake = mn_names_find_text(&from->names, to->names.texts[name]);
    mn_span given = namesake < 0 ? (mn_span){0} : from->by_name[namesake];
    face_curve curve = {0};
    for (uint32_t i = 0; i < given.count && !curve.values; i++) curve = curves[from->slots[given.first + i]];
    for (uint32_t i = 0; curve.values && i < to->by_name[name].count; i++) {
        size_t stride;
        float *values = face_slot(work, to->slots[to->by_name[name].first + i], &stride);
        if (!values) return false;
        for (size_t key = 0; key < work->plan->time_count; key++)
            values[key * stride] = curve.values[key * curve.stride];
    }
    return true;
}

static bool face_copy_morphs(const face_work *work) {
    const mn_retarget_plan *plan = work->plan;
    face_curve *curves = MN_SCRATCH(plan->load, plan->source->morphs.weight_count, face_curve);
    if (!curves) return false;
    for (const mn_raw_track *track = plan->clip->tracks; track < plan->clip->tracks + plan->clip->track_count;
         track++) {
        const float *values = track->path == MN_TRACK_WEIGHTS ? face_sample(plan, track) : NULL;
        for (uint32_t i = 0; values && i < track->width; i++)
            curves[track->first_weight + i] = (face_curve){values + i, track->width};
    }
    for (uint32_t name = 0; mn_load_ok(plan->load) && name < plan->target->morphs.names.count; name++)
        if (!face_copy_morph(work, curves, name)) return false;
    return mn_load_ok(plan->load);
}

static bool face_add_expression(face_work *work, const char *name, face_curve curve) {
    mn_retarget_plan *plan = work->plan;
    const mn_vrm *vrm = plan->target->vrm;
    int32_t index = mn_names_find_text(&vrm->expression_names, name);
    uint32_t width = vrm->expression_names.count;
    if (index < 0 || vrm->weights_node < 0) return true;
    if (!work->expressions) {
        work->expressions = mn_retarget_add_track(plan, (uint32_t)vrm->weights_node, MN_TRACK_WEIGHTS, width);
        plan->tracks[plan->track_count - 1].first_weight = vrm->first_weight;
    }
    for (size_t key = 0; work->expressions && key < plan->time_count; key++)
        work->expressions[key * width + (size_t)index] += mn_saturate(curve.values[key * curve.stride]);
    return work->expressions != NULL;
}

/* Yaw is to the figure's left, and pitch down. */
static void face_gaze_angles(const float *rotation, float *yaw, float *pitch) {
    mien_quat turn = mn_quat_normalize((mien_quat){rotation[0], rotation[1], rotation[2], rotation[3]});
    mien_vec3 ahead = mn_rotate(turn, mn_vec3(0, 0, 1));
    *yaw = mn_atan2f(ahead.x, ahead.z);
    *pitch = mn_atan2f(-ahead.y, sqrtf(ahead.x * ahead.x + ahead.z * ahead.z));
}

static bool face_gaze_by_expressions(face_work *work, const float *rotations) {
    static const char *const names[] = {"lookLeft", "lookRight", "lookDown", "lookUp"};
    const mn_vrm_look *look = &work->plan->target->vrm->look;
    float *weights = mn_scratch(work->plan->load, work->plan->time_count, 4 * sizeof *weights);
    if (!weights) return false;
    for (size_t key = 0; key < work->plan->time_count; key++) {
        float yaw, pitch;
        face_gaze_angles(rotations + 4 * key, &yaw, &pitch);
        const float four[] = {mn_vrm_range_map(&look->outer, yaw), mn_vrm_range_map(&look->outer, -yaw),
                              mn_vrm_range_map(&look->down, pitch), mn_vrm_range_map(&look->up, -pitch)};
        memcpy(weights + 4 * key, four, sizeof four);
    }
    for (size_t i = 0; i < 4; i++)
        if (!face_add_expression(work, names[i], (face_curve){weights + i, 4})) return false;
    return true;
}

static bool face_gaze_by_bone(mn_retarget_plan *plan, const float *rotations, int side) {
    const mn_vrm_look *look = &plan->target->vrm->look;
    int32_t eye = plan->target->humanoid.nodes[side + MN_SIDE_EYE];
    for (uint32_t i = 0; i < plan->link_count; i++)
        if ((int32_t)plan->links[i].target == eye) return true;
    float *values = eye < 0 ? NULL : mn_retarget_add_track(plan, (uint32_t)eye, MN_TRACK_ROTATION, 4);
    mn_vrm_range left = side == MN_BONE_LEFT ? look->outer : look->inner;
    mn_vrm_range right = side == MN_BONE_LEFT ? look->inner : look->outer;
    for (size_t key = 0; values && key < plan->time_count; key++) {
        float yaw, pitch;
        face_gaze_angles(rotations + 4 * key, &yaw, &pitch);
        mien_vec3 angles = {mn_vrm_range_map(&look->down, pitch) - mn_vrm_range_map(&look->up, -pitch),
                            mn_vrm_range_map(&left, yaw) - mn_vrm_range_map(&right, -yaw), 0};
        mien_quat turn = mn_quat_mul(plan->turn, mn_quat_mul(mn_quat_euler(angles), mn_quat_conjugate(plan->turn)));
        mien_quat rotation = mn_retarget_local(plan->skeleton, (uint32_t)eye, turn);
        memcpy(values + 4 * key, &rotation, sizeof rotation);
    }
    return mn_load_ok(plan->load);
}

static bool face_carry_gaze(face_work *work, const mn_raw_track *track) {
    mn_retarget_plan *plan = work->plan;
    const float *rotations = face_sample(plan, track);
    if (!rotations) return false;
    if (plan->target->vrm->look.kind == MN_VRM_LOOK_EXPRESSIONS) return face_gaze_by_expressions(work, rotations);
    return face_gaze_by_bone(plan, rotations, MN_BONE_LEFT) && face_gaze_by_bone(plan, rotations, MN_BONE_RIGHT);
}

static bool face_carry_vrm(face_work *work) {
    const mn_retarget_plan *plan = work->plan;
    const mn_vrm *vrm = plan->source->vrm;
    const char **shown_by = MN_SCRATCH(plan->load, plan->source->skeleton.count, const char *);
    if (!shown_by) return false;
    for (uint32_t i = 0; i < vrm->expression_names.count; i++)
        if (vrm->expressions[i].node >= 0) shown_by[vrm->expressions[i].node] = vrm->expression_names.texts[i];
    for (const mn_raw_track *track = plan->clip->tracks; track < plan->clip->tracks + plan->clip->track_count;
         track++) {
        if (track->path == MN_TRACK_ROTATION && (int32_t)track->node == vrm->look.node && !face_carry_gaze(work, track))
            return false;
        if (track->path != MN_TRACK_TRANSLATION || !shown_by[track->node]) continue;
        face_curve curve = {face_sample(plan, track), 3};
        if (!curve.values || !face_add_expression(work, shown_by[track->node], curve)) return false;
    }
    return true;
}

bool mn_retarget_face(mn_retarget_plan *plan) {
    const mien_model *target = plan->target;
    face_work work = {.plan = plan};
    work.values = MN_SCRATCH(plan->load, target->skeleton.count, float *);
    work.node_of = MN_SCRATCH(plan->load, target->morphs.weight_count, uint32_t);
    if (!work.values || !work.node_of) return false;
    for (uint32_t node = 0; node < target->skeleton.count; node++)
        for (uint32_t i = 0; i < target->morphs.by_node[node].count; i++)
            work.node_of[target->morphs.by_node[node].first + i] = node;
    bool from_vrm = plan->source->vrm && plan->source->vrm->animation && target->vrm;
    return face_copy_morphs(&work) && (!from_vrm || face_carry_vrm(&work));
}
