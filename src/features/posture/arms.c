/* A humanoid's shoulders, arms and fingers. A free arm keeps its animation, and has turns added to it. A placed hand
 * follows its goal on a spring, in the chest's frame, as a left hand: it is mirrored if it is the right. */
#include <string.h>

#include "features/posture/arm_ik.h"

/* A hand is on the move if it is further than this from its goal, or faster: in lengths of the arm, and seconds. */
#define ARM_FAR 0.15f
#define ARM_FAST 0.4f

static mien_vec3 arm_mirror(mien_vec3 v, float side) { return mn_vec3(v.x * side, v.y, v.z); }
static mien_vec3 arm_vector(const float *numbers) { return mn_vec3(numbers[0], numbers[1], numbers[2]); }
static mien_vec3 arm_within(const mn_body_frame *frame, mien_vec3 point) {
    return mn_unrotate(frame->turn, mn_sub(point, frame->origin));
}

typedef struct arm_placer {
    const mn_body_moment *moment;
    const mn_posture_arm *arm;
    const mn_body_figure *figure;
    float side;
    mien_vec3 shoulder; /* In the chest's frame, mirrored. */
} arm_placer;

/* Writes all of a hand's numbers that come before its weight. */
static void arm_want(const arm_placer *self, const mn_hand_place *hand, float *goal) {
    const mn_body_moment *moment = self->moment;
    const mn_posture_arm *arm = self->arm;
    const mn_body_frame *chest = &self->figure->chest;
    float length = arm->upper + arm->lower, side = self->side;
    mien_vec3 place = self->shoulder, fingers = hand->fingers;
    mien_quat turn = mn_quat_identity();
    if (hand->part < MN_PART_SOLIDS) {
        const mn_body_frame *solid = &self->figure->solids[hand->part];
        mien_vec3 radii = moment->body->rig.solids[hand->part].radii;
        mien_vec3 at = mn_add_scaled(mn_mul(hand->at, radii), hand->palm, -0.6f * arm->thickness);
        turn = (mien_quat){solid->turn.x, side * solid->turn.y, side * solid->turn.z, solid->turn.w};
        place = mn_add(arm_mirror(solid->origin, side), mn_rotate(turn, at));
    } else if (hand->part == MN_PART_THIGH) {
        /* A knee goes forward as the hips go down. */
        mien_vec3 shift = moment->pelvis->shift, thigh = mn_add_scaled(arm->thigh, shift, 0.6f);
        thigh = mn_add_scaled(thigh, arm->knee, 0.45f * sqrtf(mn_max(-shift.y, 0) * 0.5f * moment->body->rig.leg));
        thigh.z += 0.6f * arm->thickness;
        place = arm_mirror(arm_within(chest, thigh), side);
        turn = (mien_quat){-chest->turn.x, -side * chest->turn.y, -side * chest->turn.z, chest->turn.w};
    } else if (hand->part == MN_PART_TARGET) {
        fingers = mn_normalize(mn_sub(arm_mirror(arm_within(chest, moment->target), side), place), mn_vec3(0, 0, 1));
        place = mn_add_scaled(place, fingers, 0.98f * length + arm->palm);
    }
    place = mn_add_scaled(place, mn_rotate(turn, hand->out), length);
    if (hand->part == MN_PART_SHOULDER && hand->out.y > 0) {
        /* Raised hands go round a head that is wider than the shoulders. */
        float wider = moment->body->rig.solids[MN_PART_HEAD].radii.x + arm->thickness - self->shoulder.x;
        place.x += mn_min(2 * hand->out.y, 1.3f) * mn_max(wider, 0);
    }
    if (arm->armed) {
        /* What it holds points away from the body, and from the other hand. */
        place.x = mn_max(place.x, self->shoulder.x + 0.15f * length);
        fingers = mn_vec3(0, 0, 0);
    }
    const mien_vec3 vectors[] = {place, hand->elbow, mn_rotate(turn, fingers), mn_rotate(turn, hand->palm)};
    memcpy(goal, vectors, sizeof vectors);
    goal[MN_HAND_GRIP] = hand->grip;
    goal[MN_HAND_POINT] = hand->point;
}

/* The place that a hand is to take, or NULL; and how fully. */
static const mn_hand_place *arm_choose_place(const mn_body_moment *moment, int index, float *weight) {
    const mn_posture_arm *arm = &moment->body->rig.arms[index];
    const mn_posture_state *state = moment->state;
    const mn_hand_place *hand = moment->hands[index];
    *weight = 0;
    if (!hand || !arm->solvable || state->situation.holds[index]) return NULL;
    /* A hand with a sword in it cannot be laid on the face. */
    if (arm->armed && hand->part == MN_PART_HEAD && hand->grip < 0.35f && hand->palm.z <= 0) return NULL;
    /* A gesture that was asked for takes the arm from any clip. */
    bool asked = state->gesture.cause == MN_GESTURE_ASKED && moment->body->gestures[state->gesture.index].hands;
    if (!asked && state->situation.free[index] < 0.01f) return NULL;
    *weight = asked ? 1 : state->situation.free[index];
    return hand;
}

static mien_vec3 arm_find_shoulder(const mn_body_moment *moment, int index) {
    const mn_posture_rig *rig = &moment->body->rig;
    const mn_posture_arm *arm = &rig->arms[index];
    mien_vec3 place = arm->bones[0].place;
    if (arm->collar.node >= 0)
        place = mn_add(arm->collar.place,
                       mn_rotate(mn_small_turn(moment->collars[index]), mn_sub(place, arm->collar.place)));
    return arm_mirror(mn_unrotate(rig->solids[MN_PART_CHEST].turn, mn_sub(place, rig->spine[rig->chest].place)),
                      index ? -1.0f : 1.0f);
}

/* Advances a hand's spring toward its place, which may be NULL. One that has far to go is reviewed at every key, from
 * this one on; so it does not make up the time since the last review, which would be a leap. */
static void arm_follow(const arm_placer *self, int index, const mn_hand_place *hand, float weight) {
    const mn_body_moment *moment = self->moment;
    mn_posture_state *state = moment->state;
    float *numbers = state->hands[index][0], *velocities = state->hands[index][1], goal[MN_HAND_NUMBERS];
    float length = self->arm->upper + self->arm->lower;
    memcpy(goal, numbers, sizeof goal);
    if (hand) arm_want(self, hand, goal);
    if (numbers[MN_HAND_WEIGHT] <= 0) {
        memcpy(numbers, goal, sizeof goal);
        memset(velocities, 0, sizeof goal);
    }
    float left = mn_distance(arm_vector(numbers + MN_HAND_PLACE), arm_vector(goal + MN_HAND_PLACE));
    bool has_far = left > ARM_FAR * length || fabsf(weight - numbers[MN_HAND_WEIGHT]) > ARM_FAR;
    /* It heads out and forward first, so that it travels in an arc, clear of the body. */
    float bow = state->snap ? 0 : mn_max(left - 0.25f * length, 0);
    goal[MN_HAND_PLACE] += 0.35f * bow;
    goal[MN_HAND_PLACE + 2] += 0.7f * bow;
    goal[MN_HAND_WEIGHT] = weight;
    mn_springs_advance(mn_spring_step_of(moment->hands_frequency, has_far ? moment->seconds : moment->since_review),
                       numbers, velocities, goal, MN_HAND_NUMBERS);
    if (numbers[MN_HAND_WEIGHT] < 1e-3f && !hand) numbers[MN_HAND_WEIGHT] = 0;
    if (has_far || mn_length(arm_vector(velocities + MN_HAND_PLACE)) > ARM_FAST * length) mn_body_review_soon(state);
    if (fabsf(velocities[MN_HAND_WEIGHT]) > 1.5f && state->quick_until <= moment->time)
        state->quick_until = moment->time + MN_POSTURE_TICK;
}

static void arm_review(const mn_body_moment *moment) {
    mn_posture_state *state = moment->state;
    mn_body_figure figure;
    uint32_t sides[2], count = 0;
    for (int index = 0; index < 2; index++) {
        const float *numbers = state->hands[index][0];
        float weight;
        const mn_hand_place *hand = arm_choose_place(moment, index, &weight);
        if (!hand && numbers[MN_HAND_WEIGHT] <= 0) continue;
        if (!count) mn_body_find_figure(moment, &figure);
        sides[count++] = (uint32_t)index;
        arm_placer self = {moment, &moment->body->rig.arms[index], &figure, index ? -1.0f : 1.0f,
                           arm_find_shoulder(moment, index)};
        figure.shoulders[index] = (mn_body_frame){.origin = self.shoulder};
        arm_follow(&self, index, hand, weight);
        mn_arm_placing *solved = &state->solved[index];
        solved->weight = mn_smoothstep(mn_saturate(numbers[MN_HAND_WEIGHT]));
        solved->grip = mn_saturate(numbers[MN_HAND_GRIP]);
        solved->point = mn_saturate(numbers[MN_HAND_POINT]);
    }
    if (count) mn_body_solve_arms(moment, &figure, sides[0], sides[count - 1]);
}

/* A free arm goes on hanging as the trunk and the shoulder move above it. */
static void arm_hang(mn_body_moment *moment, int index) {
    const mn_posture_arm *arm = &moment->body->rig.arms[index];
    const mn_body_situation *now = &moment->state->situation;
    float *eased = &moment->state->hands[index][0][MN_HAND_FREE], side = index ? -1.0f : 1.0f;
    float free = *eased = mn_approach(*eased, now->holds[index] ? 0 : now->free[index], 6 * moment->seconds);
    const float *c = moment->shape;
    float open = c[MN_BODY_OPENNESS], raise = c[MN_BODY_SHOULDERS];
    mien_vec3 collar = {0, 0, 0};
    if (arm->collar.node >= 0) {
        collar =
            mn_vec3(0, side * (0.17f * open - 0.12f * c[MN_BODY_SLUMP]), side * raise * (raise > 0 ? 0.36f : 0.17f));
        mn_joint_turn(moment, &arm->collar, collar, 0);
    }
    moment->collars[index] = collar;
    float elbows = c[MN_BODY_ELBOWS] * free * (1 - now->running);
    /* Raised shoulders are narrower, and a trunk that tips brings one arm toward the hip. */
    float out = (open > 0 ? 0.3f : arm->slack * (1 - 0.7f * now->moving)) * open + 0.08f * mn_max(raise, 0) +
                mn_max(-side * moment->trunk.z, 0);
    out += 0.15f * mn_max(moment->trunk.x, 0); /* Stooping takes the hands toward the thighs. */
    mien_vec3 hang = {0.25f * elbows - 0.85f * moment->trunk.x * free, -collar.y, side * out * free - collar.z};
    mn_joint_turn(moment, &arm->bones[0], hang, moment->swing * free);
    mn_joint_turn(moment, &arm->bones[1], mn_vec3(elbows * (elbows > 0 ? 1.1f : 0.25f), 0, 0),
                  0.6f * moment->swing * free);
}

/* An arm comes to its last solution by the key before the next review. Its fingers take its grip, or else the mood's.
 */
static void arm_ease(mn_body_moment *moment, int index) {
    mn_posture_state *state = moment->state;
    mn_arm_placing *placed = &state->placed[index], *solved = &state->solved[index];
    float share = moment->seconds / mn_max((float)(state->next_review - moment->time), mn_max(moment->seconds, 1e-9f));
    if (placed->weight == 0) memcpy(placed->bones, solved->bones, sizeof placed->bones);
    mn_floats_ease((float *)placed, (const float *)solved, share, sizeof *placed / sizeof(float));
    if (placed->weight < 1e-6f) placed->weight = 0;
    float grip = moment->shape[MN_BODY_GRIP];
    float felt = mn_saturate(3 * fabsf(grip) - 0.75f) * state->hands[index][0][MN_HAND_FREE] * (1 - placed->weight);
    moment->fingers[index] = placed->weight + felt;
    moment->curls[index] = placed->weight * placed->grip + felt * (grip > 0 ? 1 : 0.2f);
}

static void arm_pose_both(mn_body_moment *moment) {
    for (int index = 0; index < 2; index++) arm_hang(moment, index);
    if (moment->reviews) arm_review(moment);
    for (int index = 0; index < 2; index++) arm_ease(moment, index);
}

MN_TWICE(void, arm_pose_both, (mn_body_moment * moment), arm_pose_both(moment))

void mn_body_pose_arms(mn_body_moment *moment) { MN_BEST(moment->body->rig.has_avx2, arm_pose_both)(moment); }
