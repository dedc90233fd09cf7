/* Keeps two keys of the abstract body's pose around the present time, and hands them to playback and to the feet. */
#include "features/posture/posture.h"

/* Ticks between keys: in a gesture that was asked for, while anything else is quick, and otherwise. */
enum { KEYS_GESTURE = 1, KEYS_QUICK = 2, KEYS_CALM = 6 };
#define KEYS_STALE 0.5 /* Seconds with no pose, after which it does not make the keys that it missed. */

void mn_body_init_keys(const mn_posture_rig *rig, mn_posture_state *state) {
    mn_overlay_key *keys = mn_body_keys(rig, state, 0);
    for (uint32_t i = 0; i < 2 * rig->group_count; i++)
        for (int lane = 0; lane < MN_GROUP; lane++) keys[i].turn.part[3][lane] = 1;
    state->snap = 1;
}

static void keys_make(const mn_actor *actor, double time) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    state->newest ^= 1;
    mn_body_moment moment = {.actor = actor,
                             .body = body,
                             .state = state,
                             .time = time,
                             .seconds = state->snap ? 1e6f : (float)(time - state->to),
                             .key = mn_body_keys(&body->rig, state, state->newest),
                             .pelvis = &state->pelvis[state->newest]};
    mn_body_read_situation(&moment);
    mn_body_act(&moment);
    mn_body_pose_trunk(&moment);
    if (body->rig.humanoid) mn_body_pose_arms(&moment);
    state->from = state->to;
    state->to = time;
}

static double keys_tick_at(double time) { return floor(time / MN_POSTURE_TICK + 1e-4); }

static void keys_catch_up(const mn_actor *actor, mn_posture_state *state, double now) {
    if (state->snap) {
        /* Twice, since the first key's mood is what the second's stance and manner go by. */
        for (int i = 0; i < 2; i++) keys_make(actor, now);
        state->from = now - MN_POSTURE_TICK;
        state->snap = 0;
    }
    if (now > state->to + KEYS_STALE) keys_make(actor, keys_tick_at(now) * MN_POSTURE_TICK);
    while (now > state->to + 1e-6) {
        int ticks = state->to < state->quick_until ? KEYS_QUICK : KEYS_CALM;
        if (state->gesture.cause == MN_GESTURE_ASKED) ticks = KEYS_GESTURE;
        double next = (keys_tick_at(state->to) + ticks) * MN_POSTURE_TICK;
        if (!(next > state->to)) break;
        keys_make(actor, next);
    }
}

static float keys_fraction(const mn_posture_state *state, double now) {
    return mn_saturate((float)(now - state->from) / (float)(state->to - state->from));
}

static inline mn_pelvis_key keys_pelvis(const mn_posture_state *state, float fraction) {
    const mn_pelvis_key *from = &state->pelvis[state->newest ^ 1], *to = &state->pelvis[state->newest];
    return (mn_pelvis_key){mn_mix(from->shift, to->shift, fraction), mn_lerp(from->bounce, to->bounce, fraction),
                           mn_lerp(from->paw, to->paw, fraction), from->moved | to->moved, from->turned | to->turned};
}

void mn_body_cut_key(const mn_actor *actor) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    double now = actor->world->time;
    if (state->snap || now >= state->to || now < state->from) return;
    float fraction = keys_fraction(state, now);
    const float *from = (const float *)mn_body_keys(&body->rig, state, state->newest ^ 1U);
    float *to = (float *)mn_body_keys(&body->rig, state, state->newest);
    for (size_t i = 0; i < body->rig.group_count * sizeof(mn_overlay_key) / sizeof(float); i++)
        to[i] = mn_lerp(from[i], to[i], fraction);
    state->pelvis[state->newest] = keys_pelvis(state, fraction);
    state->curled[state->newest] |= state->curled[state->newest ^ 1U];
    state->to = now;
    state->from = now - MN_POSTURE_TICK;
}

void mn_body_overlay(const mn_actor *actor, const mn_step *step, mn_pose_overlay *overlay) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    const mn_posture_rig *rig = &body->rig;
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    double now = step->start + step->seconds;
    if (now > state->to || state->snap) keys_catch_up(actor, state, now);
    state->fraction = keys_fraction(state, now);
    state->shown = keys_pelvis(state, state->fraction);
    mien_vec3 shift = state->shown.shift;
    float bounce = state->shown.bounce;
    *overlay = (mn_pose_overlay){
        .groups = rig->groups,
        .from = mn_body_keys(rig, state, state->newest ^ 1U),
        .to = mn_body_keys(rig, state, state->newest),
        .count = rig->group_count,
        .fraction = state->fraction,
        .only_turning = !(state->curled[0] | state->curled[1]),
        .on_static_nodes = rig->on_static_nodes,
        .node = state->shown.moved ? rig->spine[0].node : -1,
        .shift = mn_add_scaled(mn_add_scaled(mn_scale(rig->above[0], shift.x), rig->above[1], shift.y), rig->above[2],
                               shift.z),
        .up = rig->above[1],
        .height = rig->height,
        .bounce = bounce,
        .level = bounce > 0 ? rig->highest : rig->lowest,
        .most_dip = 0.1f * rig->leg,
        .dip = &state->dip};
}

/* The turn that takes back the overlay's own turn of the pelvis, in model space. */
static mien_quat keys_pelvis_undo(const mn_posture_rig *rig, mn_posture_state *state, const mien_matrix *matrix) {
    const mn_posture_joint *joint = &rig->spine[0];
    mien_quat from = mn_group_quat(&mn_body_keys(rig, state, state->newest ^ 1U)[joint->group].turn, joint->lane);
    mien_quat to = mn_group_quat(&mn_body_keys(rig, state, state->newest)[joint->group].turn, joint->lane);
    mien_quat own = mn_quat_mix(from, to, state->fraction);
    mien_vec3 axis = mn_scale(mn_matrix_vector(matrix, mn_vec3(own.x, own.y, own.z)), -rig->pelvis_scale);
    return mn_quat_normalize((mien_quat){axis.x, axis.y, axis.z, own.w});
}

bool mn_body_pelvis_move(const mn_actor *actor, mn_pelvis_move *move) {
    const mn_posture_rig *rig = &((const mn_body_language *)actor->body->features[MN_FEATURE_POSTURE])->rig;
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    if (!state->shown.moved) return false;
    const mien_matrix *matrix = &actor->pose.matrices[rig->spine[0].node];
    move->turned = state->shown.turned;
    if (move->turned) move->undo = keys_pelvis_undo(rig, state, matrix);
    move->pivot = mn_matrix_position(matrix);
    move->shift = rig->facing.y == 0 ? state->shown.shift : mn_rotate(rig->facing, state->shown.shift);
    move->shift.y += state->dip;
    move->lifted = state->shown.paw > 0 ? rig->paw : -1;
    if (move->lifted < 0) return true;
    move->droop = mn_quat_axis_angle(mn_rotate(rig->facing, mn_vec3(1, 0, 0)), state->shown.paw);
    move->lift = mn_rotate(rig->facing, mn_scale(mn_vec3(0, 0.3f, 0.16f), rig->leg * state->shown.paw));
    return true;
}
