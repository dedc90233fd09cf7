/* Keeps two keys of the abstract body's pose around the present time, and hands them to playback and to the feet. */
#include <string.h>

#include "features/posture/posture.h"

#define KEYS_STALE 0.5 /* Seconds with no pose, after which it does not make the keys that it missed. */

void mn_body_init_keys(const mn_posture_rig *rig, mn_posture_state *state) {
    mn_overlay_key *keys = mn_body_keys(rig, state, 0);
    for (uint32_t i = 0; i < 2 * rig->overlay.count; i++)
        for (int lane = 0; lane < MN_GROUP; lane++) keys[i].turn.part[3][lane] = 1;
    state->snap = 1;
}

static void keys_make(const mn_actor *actor, double time) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    state->newest ^= 1;
    mn_body_moment moment;
    moment.actor = actor;
    moment.body = body;
    moment.state = state;
    moment.pelvis = &state->pelvis[state->newest];
    moment.time = time;
    moment.seconds = state->snap ? 1e6f : (float)(time - state->to);
    moment.reviews = state->snap || time > state->next_review - 1e-6;
    memset(moment.groups, 0, body->rig.overlay.count * sizeof *moment.groups);
    if (moment.reviews) {
        moment.since_review = mn_max((float)(time - state->reviewed), moment.seconds);
        state->reviewed = time;
        state->next_review = time + MN_POSTURE_CALM * MN_POSTURE_TICK;
        mn_body_read_situation(&moment);
    }
    mn_body_act(&moment);
    mn_body_pose_trunk(&moment);
    if (body->rig.humanoid) mn_body_pose_arms(&moment);
    mn_body_lay(&moment);
    state->from = state->to;
    state->to = time;
}

static double keys_tick_at(double time) { return floor(time / MN_POSTURE_TICK + 1e-4); }

/* Ticks to the next key. Lines between keys miss a wave by its size times the square of this, so a smaller rhythm needs
 * fewer. */
static int keys_interval(const mn_posture_state *state) {
    if (state->gesture.cause == MN_GESTURE_ASKED) return 1;
    if (state->to < state->quick_until || state->rhythm > 0.5f) return 2;
    return state->rhythm > 0.15f ? 3 : MN_POSTURE_CALM;
}

MN_NEVER_INLINE void keys_catch_up(const mn_actor *actor, mn_posture_state *state, double now) {
    if (state->snap) {
        /* Twice, since the first key's mood is what the second's stance and manner go by. */
        for (int i = 0; i < 2; i++) keys_make(actor, now);
        state->from = now - MN_POSTURE_TICK;
        state->snap = 0;
    }
    if (now > state->to + KEYS_STALE) keys_make(actor, keys_tick_at(now) * MN_POSTURE_TICK);
    while (now > state->to + 1e-6) {
        double next = (keys_tick_at(state->to) + keys_interval(state)) * MN_POSTURE_TICK;
        if (!(next > state->to)) break;
        keys_make(actor, next);
    }
}

static float keys_fraction(const mn_posture_state *state, double now) {
    return mn_saturate((float)(now - state->from) / (float)(state->to - state->from));
}

/* Writes the state's `shown`. */
static inline void keys_show_pelvis(mn_posture_state *state, float fraction) {
    const float *from = (const float *)&state->pelvis[state->newest ^ 1];
    const float *to = (const float *)&state->pelvis[state->newest];
    MN_UNROLL for (size_t i = 0; i < sizeof state->shown / sizeof(float); i += MN_WIDTH) {
        mn_wide start = mn_w_load(from + i);
        mn_w_store((float *)&state->shown + i, mn_w_plus(start, mn_w_sub(mn_w_load(to + i), start), mn_w(fraction)));
    }
}

void mn_body_cut_key(const mn_actor *actor) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    double now = actor->world->time;
    if (state->snap || now >= state->to || now < state->from) return;
    float fraction = keys_fraction(state, now);
    mn_floats_ease((float *)mn_body_keys(&body->rig, state, state->newest),
                   (const float *)mn_body_keys(&body->rig, state, state->newest ^ 1U), 1 - fraction,
                   body->rig.overlay.count * sizeof(mn_overlay_key) / sizeof(float));
    keys_show_pelvis(state, fraction);
    state->pelvis[state->newest] = state->shown;
    state->blends[state->newest] |= state->blends[state->newest ^ 1U];
    state->moves[state->newest] |= state->moves[state->newest ^ 1U];
    state->turns[state->newest] |= state->turns[state->newest ^ 1U];
    state->to = now;
    state->from = now - MN_POSTURE_TICK;
}

void mn_body_overlay(const mn_actor *actor, const mn_step *step, mn_pose_overlay *overlay) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    const mn_posture_rig *rig = &body->rig;
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    double now = step->start + step->seconds;
    if (now > state->to || state->snap) keys_catch_up(actor, state, now);
    *overlay = rig->overlay;
    overlay->from = mn_body_keys(rig, state, state->newest ^ 1U);
    overlay->to = mn_body_keys(rig, state, state->newest);
    overlay->blends = state->blends[0] | state->blends[1];
    overlay->fraction = keys_fraction(state, now);
    if (!(state->moves[0] | state->moves[1])) return;
    keys_show_pelvis(state, overlay->fraction);
    overlay->node = rig->spine[0].node;
    overlay->shift = state->shown.own_shift;
    overlay->bounce = state->shown.bounce;
    overlay->level = overlay->bounce > 0 ? rig->highest : rig->lowest;
    state->outcome.held = 0;
    overlay->outcome = &state->outcome;
    /* A body that walks has its legs solved by the feet in any case. */
    if (overlay->bounce != 0 || state->situation.moving > 0) return;
    overlay->legs = rig->legs;
    overlay->turn = &state->shown.turn;
}

/* The turn that takes back the overlay's own turn of the pelvis, in model space. */
static mien_quat keys_pelvis_undo(const mn_posture_rig *rig, mien_quat own, const mien_matrix *matrix) {
    mien_vec3 axis = mn_scale(mn_matrix_vector(matrix, mn_vec3(own.x, own.y, own.z)), -rig->pelvis_scale);
    return mn_quat_normalize((mien_quat){axis.x, axis.y, axis.z, own.w});
}

bool mn_body_pelvis_move(const mn_actor *actor, mn_pelvis_move *move) {
    const mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    if (state->outcome.held || !(state->moves[0] | state->moves[1])) return false;
    const mn_posture_rig *rig = &((const mn_body_language *)actor->body->features[MN_FEATURE_POSTURE])->rig;
    const mien_matrix *matrix = &actor->pose.matrices[rig->spine[0].node];
    move->turned = state->turns[0] | state->turns[1];
    if (move->turned) move->undo = keys_pelvis_undo(rig, state->shown.turn, matrix);
    move->pivot = mn_matrix_position(matrix);
    move->shift = rig->facing.y == 0 ? state->shown.shift : mn_rotate(rig->facing, state->shown.shift);
    move->shift.y += state->outcome.dip;
    move->lifted = state->shown.paw > 0 ? rig->paw : -1;
    if (move->lifted < 0) return true;
    move->droop = mn_quat_axis_angle(mn_rotate(rig->facing, mn_vec3(1, 0, 0)), state->shown.paw);
    move->lift = mn_rotate(rig->facing, mn_scale(mn_vec3(0, 0.3f, 0.16f), rig->leg * state->shown.paw));
    return true;
}
