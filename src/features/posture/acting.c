/* Decides the abstract body's channels for one key: the mood, life at rest, gaze and gestures. */
#include <string.h>

#include "features/face/actor.h"
#include "features/posture/posture.h"

/* A stance is taken up when its channel passes the first, and is dropped below the second. */
#define ACTING_TAKE_UP 0.4f
#define ACTING_LET_GO 0.3f
#define ACTING_MIRROR(id, name, mirror, doc) mirror,

float mn_body_wanted(const mn_actor *actor, uint32_t index) {
    const mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    if (state->links[index] < 0) return 0;
    float value = mn_face_channels(actor->features[MN_FEATURE_FACE])[state->links[index]];
    return mn_clamp(value * state->expressiveness, -1.5f, 1.5f);
}

/* Advances a phase, and gives a wave from -1 to 1 that is close to its sine. */
static float acting_wave(float *phase, float cycles) {
    *phase += cycles;
    *phase -= floorf(*phase);
    float x = 1 - 2 * *phase;
    return 4 * x * (1 - fabsf(x));
}

static float acting_die(mn_posture_state *state) { return mn_random_range(&state->random, -1, 1); }

static void acting_hurry(const mn_body_moment *moment, float seconds) {
    if (moment->time + (double)seconds > moment->state->quick_until)
        moment->state->quick_until = moment->time + (double)seconds;
}

/* The stance that its mood asks for, or -1. */
static int32_t acting_choose_stance(const mn_body_moment *moment) {
    mn_posture_state *state = moment->state;
    int32_t chosen = -1;
    float best = ACTING_TAKE_UP;
    const float *channels =
        moment->actor->features[MN_FEATURE_FACE] ? mn_face_channels(moment->actor->features[MN_FEATURE_FACE]) : NULL;
    const int16_t *links = state->links + MN_BODY_CHANNELS;
    for (int32_t i = 0, count = (int32_t)moment->body->stance_names.count; channels && i < count; i++) {
        if (links[i] < 0 || channels[links[i]] == 0) continue;
        float value = channels[links[i]] * state->expressiveness;
        if (i == state->stance) value += ACTING_TAKE_UP - ACTING_LET_GO;
        if (value <= best) continue;
        best = value;
        chosen = i;
    }
    state->stance = (int16_t)chosen;
    if (chosen < 0) return -1;
    return state->situation.running < 0.3f && (state->situation.moving < 0.5f || moment->body->stances[chosen].walking)
               ? chosen
               : -1;
}

/* Seconds until it next does something that it does every `usual` seconds; sooner the livelier it is.
 * Out of line: where clang 14 vectorises neighbouring calls for WebAssembly, they give other bits. */
MN_NEVER_INLINE double acting_wait(const mn_body_moment *moment, float usual, float liveliness) {
    float rate = moment->body->restlessness * mn_max(1 + (liveliness > 0 ? 2 : 0.6f) * liveliness, 0.3f);
    return moment->time + (double)(usual * mn_random_range(&moment->state->random, 0.45f, 1.55f) / mn_max(rate, 1e-6f));
}

/* One of the beats, or of the fidgets by how well each suits the mood; -1 if there is none. */
static int32_t acting_pick(const mn_body_moment *moment, bool beat) {
    mn_posture_state *state = moment->state;
    int32_t picked = -1;
    float total = 0;
    for (uint32_t i = 0; i < moment->body->gesture_names.count; i++) {
        const mn_body_gesture *gesture = &moment->body->gestures[i];
        if (!(beat ? gesture->beat : gesture->fidgets) || (!beat && gesture->hands && state->stance >= 0)) continue;
        float chance = beat ? 1 : gesture->fidget;
        for (int k = 0; !beat && k < MN_BODY_CHANNELS; k++) chance += gesture->suits[k] * state->mood[0][k];
        if (chance <= 0.01f) continue;
        if (i == state->gesture.index) chance *= 0.2f;
        total += chance;
        if (mn_random_unit(&state->random) * total < chance) picked = (int32_t)i;
    }
    return picked;
}

static void acting_improvise(const mn_body_moment *moment, mn_gesture_cause cause) {
    mn_posture_state *state = moment->state;
    int32_t picked = acting_pick(moment, cause == MN_GESTURE_BEAT);
    if (picked < 0) return;
    float energy = state->mood[0][MN_BODY_ENERGY];
    mn_body_begin_gesture(moment->actor, (uint32_t)picked, cause, moment->time - MN_POSTURE_TICK, NULL);
    state->gesture.mirrored = acting_die(state) < (cause == MN_GESTURE_BEAT ? -0.4f : 0);
    state->gesture.tempo = 1 + 0.15f * acting_die(state) + 0.2f * energy;
    state->gesture.size = (0.9f + 0.25f * acting_die(state) + 0.2f * energy) * mn_min(state->expressiveness, 1.3f);
}

/* A beat falls where the mouth opens, which is on a stressed syllable more often than not. */
static void acting_follow_speech(const mn_body_moment *moment) {
    mn_posture_state *state = moment->state;
    const mn_face_state *face = moment->actor->features[MN_FEATURE_FACE];
    if (!face || (face->speaking == 0 && state->voice == 0)) return;
    float voice = mn_face_voice(face), before = state->voice;
    state->voice = voice;
    state->next_fidget = acting_wait(moment, 6, 0);
    acting_hurry(moment, 0.1f);
    if (voice < 0.3f || voice < before + 0.05f || moment->time < state->next_beat ||
        state->gesture.cause == MN_GESTURE_ASKED || state->expressiveness == 0)
        return;
    acting_improvise(moment, MN_GESTURE_BEAT);
    state->next_beat = moment->time + (double)mn_random_range(&state->random, 0.45f, 0.95f);
}

/* Shifts of weight, glances and fidgets each come after a random wait, so they never fall into a loop. */
static void acting_stir(const mn_body_moment *moment, float rest) {
    mn_posture_state *state = moment->state;
    float energy = state->mood[0][MN_BODY_ENERGY], glance = state->mood[0][MN_BODY_GLANCE];
    if (state->snap) {
        state->next_shift = acting_wait(moment, 3, 0);
        state->next_glance = acting_wait(moment, 2, 0);
        state->next_fidget = acting_wait(moment, 9, 0);
        state->weight = state->glance[0] = state->glance[1] = 0;
    }
    if (moment->time >= state->next_shift) {
        state->weight = (state->weight > 0 ? -1.0f : 1.0f) * (0.25f + 0.35f * acting_die(state));
        state->next_shift = acting_wait(moment, 6, energy);
    }
    if (moment->time >= state->next_glance) {
        bool away = state->glance[0] == 0 || acting_die(state) < glance - 0.5f;
        float reach = away ? mn_max(0.26f + 0.26f * glance, 0) : 0, die = acting_die(state);
        state->glance[0] = reach * (0.6f * die + (die < 0 ? -0.4f : 0.4f));
        state->glance[1] = 0.4f * reach * acting_die(state);
        state->next_glance = acting_wait(moment, away ? 1.5f : 4, glance);
        if (state->situation.moving < 1) acting_hurry(moment, 0.25f);
    }
    if (moment->time < state->next_fidget) return;
    if (rest > 0.8f && !state->gesture.cause) acting_improvise(moment, MN_GESTURE_FIDGET);
    state->next_fidget = acting_wait(moment, 12, energy);
}

/* Adds the gesture under way to `acted`, may say how quick the hands are, and returns how far into it the body is, from
 * 0 to 1. */
static float acting_gesture(mn_body_moment *moment, float *acted, float *hands_frequency) {
    static const float mirror[] = {MN_BODY_SHAPES(ACTING_MIRROR)};
    mn_posture_state *state = moment->state;
    mn_gesturing *now = &state->gesture;
    const mn_body_gesture *gesture = &moment->body->gestures[now->index];
    float time = mn_max((float)(moment->time - now->start) * now->tempo, 0);
    if (now->cause == MN_GESTURE_FIDGET && state->situation.moving > 0.5f) time = gesture->seconds;
    acting_hurry(moment, 0.3f);
    if (gesture->hands || now->cause == MN_GESTURE_ASKED) mn_body_review_soon(state);
    if (time >= gesture->seconds) {
        if (now->cause != MN_GESTURE_ASKED) now->cause = MN_GESTURE_NONE;
        return 0;
    }
    const mn_gesture_key *to = gesture->keys + 1;
    while (to->time < time) to++;
    float share = mn_smoothstep((time - to[-1].time) / (to->time - to[-1].time));
    for (int i = 0; i < MN_BODY_SHAPE_COUNT; i++)
        acted[i] += mn_lerp(to[-1].shape[i], to->shape[i], share) * now->size * (now->mirrored ? mirror[i] : 1);
    /* Hands come up as fast as the gesture is short, and fall back at their leisure. */
    if (gesture->hands) *hands_frequency = to->stance < 0 ? 5.5f : mn_clamp(14 / gesture->seconds, 5.5f, 14);
    if (gesture->beat) *hands_frequency = mn_min(*hands_frequency, 8);
    /* What a feeling holds the hands in is not dropped for a beat. */
    bool handed = to->stance >= 0 && (now->cause == MN_GESTURE_ASKED || (!moment->hands[0] && !moment->hands[1]));
    for (uint32_t side = 0; handed && side < 2; side++) {
        const mn_hand_place *hand = &moment->body->stances[to->stance].hands[side ^ now->mirrored];
        moment->hands[side] = hand->used ? hand : NULL;
    }
    return mn_saturate(mn_min(time, gesture->seconds - time) * 4);
}

/* A point in the world, in the character's frame. */
static mien_vec3 acting_localize(const mn_actor *actor, mien_vec3 point) {
    const mn_actor_state *own = actor->state;
    return mn_scale(mn_turn(-own->place.yaw, mn_sub(point, own->place.position)), 1 / own->scale);
}

/* The trunk joins in a look only past 35 degrees. Being slow, it follows the head, as that follows the eyes. */
static float acting_twist_toward(mien_vec3 point) {
    float yaw = mn_atan2f(point.x, point.z), size = fabsf(yaw);
    return (yaw < 0 ? -1.0f : 1.0f) * mn_saturate(size - 0.6f) * mn_saturate((2.7f - size) * 3);
}

static void acting_face_target(mn_body_moment *moment, float share, bool head, float *acted) {
    const mn_posture_rig *rig = &moment->body->rig;
    moment->target = acting_localize(moment->actor, moment->state->gesture.target);
    mien_vec3 way = mn_sub(moment->target, rig->spine[rig->spine_count - 1].place);
    float yaw = mn_clamp(mn_atan2f(way.x, way.z), -1.8f, 1.8f);
    if (head) acted[MN_BODY_TWIST] += 0.5f * yaw * share;
    if (head) acted[MN_BODY_HEAD_TURN] += 0.5f * yaw * share;
    if (head) acted[MN_BODY_HEAD] += mn_clamp(way.y / mn_max(mn_length(way), 1e-6f), -0.7f, 0.7f) * share;
}

/* Breath, swaying, bobbing and trembling go on after the springs, which would smother them. */
static void acting_add_rhythms(mn_body_moment *moment, float rest) {
    mn_posture_state *state = moment->state;
    const float *mood = state->mood[0];
    float *shape = moment->shape, seconds = mn_min(moment->seconds, 100), alive = state->alive * state->at_ease;
    float pant = mood[MN_BODY_BREATH], rate = 0.24f + (pant > 0 ? 0.6f : 0.07f) * pant;
    float breath = acting_wave(&state->breath, seconds * rate) * alive *
                   (0.03f * mn_min(state->expressiveness, 1) + 0.09f * fabsf(pant));
    shape[MN_BODY_SLUMP] -= breath;
    shape[MN_BODY_SHOULDERS] += 1.6f * breath;
    shape[MN_BODY_HEAD] -= 0.5f * breath;
    shape[MN_BODY_WINGS] += 0.5f * breath;
    moment->quiver[0] = moment->quiver[1] = state->rhythm = 0;
    if (rest <= 0) return;

    float sway =
        acting_wave(&state->sway, seconds * (0.33f + 0.15f * mood[MN_BODY_ENERGY])) * mood[MN_BODY_SWAY] * rest;
    shape[MN_BODY_WEIGHT] += 0.55f * sway;
    shape[MN_BODY_TWIST] += 0.16f * sway;
    shape[MN_BODY_HEAD_TILT] += 0.2f * sway;
    float beat = acting_wave(&state->bob, seconds * (1.9f + 0.3f * sway)) * rest, bob = mood[MN_BODY_BOB];
    shape[MN_BODY_CROUCH] += 0.08f * bob * (beat + rest);
    shape[MN_BODY_SHOULDERS] += 0.14f * bob * beat;
    shape[MN_BODY_WINGS] += 0.2f * bob * beat;
    moment->quiver[0] = 0.03f * mood[MN_BODY_WRING] * beat;
    moment->quiver[1] = -0.09f * bob * beat;
    float tremble = mood[MN_BODY_TENSION] * rest;
    state->rhythm = rest * (bob + mood[MN_BODY_WRING]) + tremble;
    if (tremble < 0.02f) return;
    shape[MN_BODY_SHOULDERS] += 0.06f * tremble * acting_die(state);
    shape[MN_BODY_HEAD_TURN] += 0.016f * tremble * acting_die(state);
    shape[MN_BODY_CROUCH] += 0.016f * tremble * acting_die(state);
    moment->quiver[0] += 0.016f * tremble * acting_die(state);
}

/* On the move it cannot stand on one leg, and it stoops and twists less. */
static void acting_want_mood(const mn_body_moment *moment, float rest) {
    mn_posture_state *state = moment->state;
    float *restrict goals = state->goals, size = state->expressiveness;
    /* Over a clip that is acting something of its own, half of it still shows. */
    float shown = moment->actor->state->limp ? 0 : 0.5f + 0.5f * state->situation.at_ease;
    const float *channels =
        moment->actor->features[MN_FEATURE_FACE] ? mn_face_channels(moment->actor->features[MN_FEATURE_FACE]) : NULL;
    for (int i = 0; i < MN_BODY_CHANNELS; i++)
        goals[i] = channels && state->links[i] >= 0 ? channels[state->links[i]] : 0;
    for (int i = 0; i < MN_BODY_ROOM; i++) goals[i] = mn_clamp(goals[i] * shown * size, -1.3f, 1.3f);
    goals[MN_BODY_WEIGHT] = goals[MN_BODY_WEIGHT] * (1 - state->situation.moving) + state->weight * rest;
    goals[MN_BODY_SIT] *= 1 - state->situation.moving;
    goals[MN_BODY_PAW] *= 1 - state->situation.moving;
    goals[MN_BODY_ADVANCE] *= 1 - state->situation.moving;
    goals[MN_BODY_ELBOWS] *= 1 - 0.4f * state->situation.moving;
    goals[MN_BODY_LEAN] *= 1 - 0.5f * state->situation.moving;
    goals[MN_BODY_CROUCH] *= 1 - 0.55f * state->situation.moving;
    goals[MN_BODY_TWIST] *= 1 - 0.5f * state->situation.moving;
}

/* Finds the goals of the mood and of the hands. */
static void acting_review(mn_body_moment *moment, float rest) {
    mn_posture_state *state = moment->state;
    acting_want_mood(moment, rest);
    mien_vec3 gaze;
    state->situation.looks = moment->actor->features[MN_FEATURE_FACE] && mn_actor_gaze_target(moment->actor, &gaze);
    if (state->situation.looks)
        state->goals[MN_BODY_TWIST] +=
            acting_twist_toward(acting_localize(moment->actor, gaze)) * state->situation.at_ease;
    int32_t stance = acting_choose_stance(moment);
    for (int side = 0; stance >= 0 && side < 2; side++)
        if (moment->body->stances[stance].hands[side].used)
            moment->hands[side] = &moment->body->stances[stance].hands[side];
    moment->target = mn_vec3(0, moment->body->rig.spine[moment->body->rig.chest].place.y, 1e4f);
}

/* The mood follows its goals as quickly as it has the energy to. Returns that frequency. */
static float acting_follow_mood(const mn_body_moment *moment) {
    mn_posture_state *state = moment->state;
    float energy = mn_clamp(mn_max(state->goals[MN_BODY_ENERGY], state->mood[0][MN_BODY_ENERGY]), -1, 1);
    float frequency = energy > 0 ? 6 + 8 * energy : 6 + 2.5f * energy, change = 0;
    mn_springs_advance(mn_spring_step_of(frequency, moment->seconds), state->mood[0], state->mood[1], state->goals,
                       MN_BODY_ROOM);
    if (!moment->reviews) return frequency;
    for (int i = 0; i < MN_BODY_SHAPE_COUNT; i++) change += state->mood[1][i] * state->mood[1][i];
    if (change > 4 + 6 * state->situation.moving) {
        acting_hurry(moment, 0.05f);
        mn_body_review_soon(state);
    }
    return frequency;
}

static void acting_act(mn_body_moment *moment) {
    mn_posture_state *state = moment->state;
    const float *mood = state->mood[0];
    float seconds = moment->seconds, acted[MN_BODY_SHAPE_ROOM] = {0};
    float most = state->snap ? 1 : 4 * seconds;
    state->at_ease = mn_approach(state->at_ease, state->situation.at_ease, most);
    state->planted = mn_approach(state->planted, state->situation.planted, most);
    state->standing = mn_approach(state->standing, 1 - state->situation.moving, 0.6f * most + (float)state->snap);
    state->alive = state->snap ? 0 : mn_min(state->alive + seconds, 1);
    float awake =
        state->alive * state->at_ease * mn_saturate(1 - mood[MN_BODY_STILL]) * mn_min(state->expressiveness, 1);
    float rest = awake * (1 - state->situation.moving);
    acting_stir(moment, rest);
    acting_follow_speech(moment);
    moment->hands[0] = moment->hands[1] = NULL;
    if (moment->reviews) acting_review(moment, rest);
    if (!state->situation.looks && !state->gesture.cause) {
        acted[MN_BODY_HEAD_TURN] = state->glance[0] * awake;
        acted[MN_BODY_HEAD] = state->glance[1] * awake;
    }
    float hands_frequency = 0;
    float gesturing =
        state->gesture.cause && !moment->actor->state->limp ? acting_gesture(moment, acted, &hands_frequency) : 0;
    bool asked = state->gesture.cause == MN_GESTURE_ASKED;
    if (asked && state->gesture.aimed) acting_face_target(moment, gesturing, !state->situation.looks, acted);
    if (asked && moment->reviews && moment->body->gestures[state->gesture.index].hands)
        for (int i = 0; i < MN_BODY_SHAPE_COUNT; i++) state->goals[i] *= 1 - 0.6f * gesturing;

    float slow = acting_follow_mood(moment);
    moment->hands_frequency = hands_frequency > 0 ? hands_frequency : 0.85f * slow;
    mn_springs_advance(mn_spring_step_of(state->gesture.cause ? 30 : 12, seconds), state->acted[0], state->acted[1],
                       acted, MN_BODY_SHAPE_ROOM);
    for (int i = 0; i < MN_BODY_SHAPE_ROOM; i++) acted[i] = mood[i] + state->acted[0][i];
    memcpy(moment->shape, acted, sizeof acted);
    acting_add_rhythms(moment, rest);
    moment->swing =
        mn_max(mood[MN_BODY_SWING], -1) * mn_saturate(2 * state->situation.walking) * (1 - state->situation.running);
    moment->bounce = mood[MN_BODY_BOUNCE] * state->situation.walking * (1 - state->situation.running);
}

MN_TWICE(void, acting_act, (mn_body_moment * moment), acting_act(moment))

void mn_body_act(mn_body_moment *moment) { MN_BEST(moment->body->rig.has_avx2, acting_act)(moment); }
