/* Posture: body language, from head to foot. It has no post-think of its own: playback lays it over the clips, the feet
 * take back what it did to the legs, and locomotion walks in its manner.
 * Uses: face, sockets, playback, locomotion, props, animators. */
#include <stdio.h>
#include <string.h>

#include "core/draw.h"
#include "core/lists.h"
#include "features/locomotion/locomotion.h"
#include "features/posture/posture.h"

/* Close to 2 to the power of a channel, and exact at -1, 0 and 1. */
static float posture_factor(const mn_actor *actor, uint32_t channel) {
    float value = mn_body_wanted(actor, channel);
    return (3 + value) / (3 - value);
}

static mn_gait_manner posture_manner(const mn_actor *actor) {
    float pace = posture_factor(actor, MN_BODY_PACE);
    return (mn_gait_manner){pace, pace / posture_factor(actor, MN_BODY_STRIDE)};
}

/* Its names are there from the first, for other features' `do`. The rig has to wait for playback to be finished. */
static bool posture_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *section = mn_json_get(mn_json_get(content, "body"), "posture");
    if (!section || !character->model) return true;
    mn_body_language *body = mn_body_language_read(load, section);
    if (!body) return false;
    character->features[MN_FEATURE_POSTURE] = body;
    character->lists[MIEN_LIST_GESTURES] = body->gesture_names;
    return true;
}

static bool posture_resolve(mn_load *load, mien_character *character, const mn_json *content) {
    mn_body_language *body = (mn_body_language *)character->features[MN_FEATURE_POSTURE];
    if (!body) return true;
    if (!mn_body_language_fit(load, character, mn_json_get(mn_json_get(content, "body"), "posture"), body))
        return false;
    character->state_sizes[MN_FEATURE_POSTURE] =
        sizeof(mn_posture_state) + 2 * sizeof(mn_overlay_key) * body->rig.overlay.count;
    mn_playback_being_read(character)->overlay = mn_body_overlay;
    mn_locomotion *locomotion = (mn_locomotion *)character->features[MN_FEATURE_LOCOMOTION];
    mn_animators *stack = (mn_animators *)character->features[MN_FEATURE_ANIMATORS];
    if (locomotion) locomotion->manner = posture_manner;
    if (body->feet >= 0) stack->pelvis_move = mn_body_pelvis_move;
    return true;
}

static void posture_init(mn_actor *actor) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    state->random = mn_actor_random(actor, MN_FEATURE_POSTURE);
    state->breath = mn_random_unit(&state->random);
    state->sway = mn_random_unit(&state->random);
    state->bob = mn_random_unit(&state->random);
    state->expressiveness = body->expressiveness;
    state->stance = -1;
    mn_body_init_keys(&body->rig, state);
}

static void posture_link(mn_actor *actor) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    for (uint32_t i = 0; i < MN_BODY_CHANNELS + body->stance_names.count; i++) {
        char name[128];
        (void)snprintf(name, sizeof name, "body.%s",
                       i < MN_BODY_CHANNELS ? mn_body_channel_names[i]
                                            : body->stance_names.texts[i - MN_BODY_CHANNELS]);
        int32_t channel = mn_names_find_text(&actor->mind->lists[MIEN_LIST_CHANNELS], name);
        state->links[i] = (int16_t)(channel <= INT16_MAX ? channel : -1);
    }
}

static void posture_end_gesture(const mn_actor *actor, mn_posture_state *state, const mn_step *step) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    if (state->lost)
        mn_emit(step, 0, MIEN_EVENT_GESTURE, MIEN_EDGE_CANCELLED, body->gesture_names.texts[state->lost - 1], 0, 0);
    state->lost = 0;
    if (state->gesture.cause != MN_GESTURE_ASKED) return;
    double left = state->gesture.start + (double)body->gestures[state->gesture.index].seconds - step->start;
    if (left > step->seconds && !actor->state->limp) return;
    mn_emit(step, actor->state->limp || left < 0 ? 0 : left, MIEN_EVENT_GESTURE,
            actor->state->limp ? MIEN_EDGE_CANCELLED : MIEN_EDGE_END, body->gesture_names.texts[state->gesture.index],
            0, 0);
    state->gesture.cause = MN_GESTURE_NONE;
}

static void posture_think(mn_actor *actor, const mn_step *step) {
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    if (state->lost || state->gesture.cause == MN_GESTURE_ASKED) posture_end_gesture(actor, state, step);
}

static void posture_settle(mn_actor *actor) { ((mn_posture_state *)actor->features[MN_FEATURE_POSTURE])->snap = 1; }

static bool posture_has_signal(const mien_character *character, mien_name signal) {
    (void)character;
    (void)signal;
    return false;
}

static void posture_shift(mn_actor *actor, mien_vec3 by) {
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    if (state->gesture.aimed) mn_shift(&state->gesture.target, by);
}

static void posture_save(const mn_actor *actor, mn_writer *writer) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    const mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    if (state->expressiveness != body->expressiveness) mn_write_float(writer, "expressiveness", state->expressiveness);
    if (state->gesture.cause != MN_GESTURE_ASKED) return;
    mn_write_object(writer, "gesture");
    mn_write_object(writer, body->gesture_names.texts[state->gesture.index]);
    mn_write_float(writer, "elapsed", (float)(actor->world->time - state->gesture.start));
    mn_write_bool(writer, "mirrored", state->gesture.mirrored);
    if (state->gesture.aimed) mn_write_vec3(writer, "target", state->gesture.target);
    mn_write_end(writer);
    mn_write_end(writer);
}

static bool posture_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    state->expressiveness =
        mn_clamp(mn_get_float(saved, "expressiveness", state->expressiveness), 0, MN_MOST_EXPRESSIVE);
    state->snap = 1;
    MN_JSON_EACH(member, mn_json_get(saved, "gesture")) {
        int32_t index = member->key ? mn_saved_listed(load, actor, member, MIEN_LIST_GESTURES, "gesture") : -1;
        if (index < 0) continue;
        mien_vec3 target = mn_get_vec3(member, "target", mn_vec3(0, 0, 0));
        if (!mn_vec3_sane(target)) return mn_fail(load, member->where, "this gesture's target is out of range");
        double start = actor->world->time - (double)mn_clamp(mn_get_float(member, "elapsed", 0), 0, 1e3f);
        mn_body_begin_gesture(actor, (uint32_t)index, MN_GESTURE_ASKED, start,
                              mn_json_get(member, "target") ? &target : NULL);
        state->gesture.mirrored = mn_get_bool(member, "mirrored", false);
    }
    return true;
}

/* The solids that its hands keep out of, each as a ring; and a line to a gesture's target. */
static void posture_draw(const mn_actor *actor, const mien_debug_draw *draw) {
    if (!(draw->show & MIEN_DRAW_ANIMATORS)) return;
    const mn_posture_rig *rig = &((const mn_body_language *)actor->body->features[MN_FEATURE_POSTURE])->rig;
    const mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    mien_transform place = mn_actor_frame(actor);
    mien_matrix frame = mn_matrix_from(&place);
    for (int i = 0; rig->humanoid && i < MN_PART_SOLIDS; i++) {
        const mn_body_solid *solid = &rig->solids[i];
        int32_t node = rig->spine[solid->joint].node;
        mien_matrix unrest = mn_matrix_inverse(&actor->body->model->skeleton.rest_matrices[node]);
        mien_matrix posed = mn_matrix_mul(&actor->pose.matrices[node], &unrest), moved = mn_matrix_mul(&frame, &posed);
        mien_vec3 axes[] = {mn_unrotate(solid->turn, solid->centre), {solid->radii.x, 0, 0}, {0, 0, solid->radii.z}};
        for (int k = 0; k < 3; k++) axes[k] = mn_matrix_vector(&moved, mn_rotate(rig->facing, axes[k]));
        mn_draw_arc(draw, mn_add(mn_draw_node_point(actor, &frame, (uint32_t)node), axes[0]), axes[1], axes[2], 0,
                    2 * MN_PIF, 0xE08020);
    }
    int32_t head = rig->spine[rig->spine_count - 1].node;
    if (state->gesture.cause == MN_GESTURE_ASKED && state->gesture.aimed && head >= 0)
        mn_draw_line(draw, mn_draw_node_point(actor, &frame, (uint32_t)head), state->gesture.target, 0xE08020);
}

/* The rest follows the eyes, and so the pose. */
static uint64_t posture_hash(const mn_actor *actor, uint64_t hash) {
    const mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    if (state->gesture.cause == MN_GESTURE_ASKED) hash = mn_hash(hash, &state->gesture.start, sizeof(double));
    return mn_hash(hash, &state->expressiveness, sizeof state->expressiveness);
}

static void posture_rejoin(mn_actor *actor, double late) {
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    double *times[] = {&state->from,        &state->to,           &state->next_shift,  &state->next_glance,
                       &state->next_fidget, &state->next_beat,    &state->quick_until, &state->next_review,
                       &state->reviewed,    &state->gesture.start};
    for (size_t i = 0; i < MN_COUNT(times); i++) *times[i] += late;
}

const mn_feature mn_feature_posture = {.name = "posture",
                                       .read = posture_read,
                                       .resolve = posture_resolve,
                                       .init = posture_init,
                                       .link = posture_link,
                                       .think = posture_think,
                                       .shift = posture_shift,
                                       .draw = posture_draw,
                                       .signals = {.has = posture_has_signal, .settle = posture_settle},
                                       .hash = posture_hash,
                                       .rejoin = posture_rejoin,
                                       .save = posture_save,
                                       .restore = posture_restore,
                                       .verbs = mn_posture_verbs};
