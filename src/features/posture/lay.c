/* Writes a key of the overlay. The loops over a group's lanes are simple enough for compilers to do all at once. */
#include "features/posture/posture.h"

static inline mien_vec3 lay_vector(const float (*parts)[MN_GROUP], uint32_t lane) {
    return mn_vec3(parts[0][lane], parts[1][lane], parts[2][lane]);
}

static void lay_turns(const mn_posture_group *restrict joints, mn_group_turns turns, mn_overlay_key *restrict key) {
    for (uint32_t lane = 0; lane < MN_GROUP; lane++) {
        mien_vec3 own = mn_scale(lay_vector(joints->axes[0], lane), turns.turn[0][lane]);
        own = mn_add_scaled(own, lay_vector(joints->axes[1], lane), turns.turn[1][lane]);
        own = mn_add_scaled(own, lay_vector(joints->axes[2], lane), turns.turn[2][lane]);
        mn_group_set_quat(&key->turn, lane, mn_small_turn(own));
        mn_group_set_quat(&key->toward, lane, (mien_quat){0, 0, 0, 0});
    }
}

/* Exaggerates the animation about the middle of the walk, or narrows it. */
static void lay_swings(const mn_posture_group *restrict joints, const mn_group_quats *restrict reference,
                       const float *restrict swings, float walking, mn_overlay_key *restrict key) {
    for (uint32_t lane = 0; lane < MN_GROUP; lane++) {
        mien_quat turn = mn_group_quat(&key->turn, lane);
        mien_quat middle = mn_quat_mix(mn_group_quat(reference, lane), mn_group_quat(&joints->mean, lane), walking);
        mn_group_set_quat(&key->toward, lane, mn_quat_scale(mn_quat_mul(middle, turn), -swings[lane]));
        mn_group_set_quat(&key->turn, lane, mn_quat_scale(turn, 1 + swings[lane]));
    }
}

/* For the left hand and the right. */
typedef struct lay_grips {
    float weights[2], curls[2], points[2];
} lay_grips;

static void lay_knuckles(const mn_posture_group *restrict joints, lay_grips grips, mn_overlay_key *restrict key) {
    for (uint32_t lane = 0; lane < MN_GROUP; lane++) {
        float left = joints->hands[0][lane], right = joints->hands[1][lane];
        float weight = left * grips.weights[0] + right * grips.weights[1];
        float curl = (left * grips.curls[0] + right * grips.curls[1]) *
                     (1 - joints->index[lane] * (left * grips.points[0] + right * grips.points[1]));
        mien_quat toward =
            mn_quat_add_scaled(mn_group_quat(&key->toward, lane), mn_group_quat(&joints->fist, lane), curl);
        mn_group_set_quat(&key->toward, lane,
                          mn_quat_add_scaled(toward, mn_group_quat(&joints->open, lane), weight - curl));
        key->turn.part[3][lane] -= weight;
    }
}

/* A placed arm quivers from the shoulder, and takes back the turn of its collar bone. Returns the groups that it is in.
 */
static uint64_t lay_arm(const mn_body_moment *moment, int index, mn_overlay_key *keys) {
    const mn_posture_arm *arm = &moment->body->rig.arms[index];
    const mn_arm_placing *placed = &moment->state->placed[index];
    mien_vec3 quiver = {-moment->quiver[1], index ? -moment->quiver[0] : moment->quiver[0], 0};
    mien_quat from_shoulder = mn_small_turn(mn_rotate(arm->before[0], mn_sub(quiver, moment->collars[index])));
    const mien_quat bones[] = {mn_quat_mul(from_shoulder, placed->bones[0]), placed->bones[1], placed->bones[2]};
    float weight = placed->weight;
    uint64_t groups = 0;
    MN_UNROLL for (int i = 0; i < 3; i++) {
        if (arm->bones[i].node < 0) break;
        uint32_t lane = arm->bones[i].lane;
        mn_overlay_key *key = &keys[arm->bones[i].group];
        mien_quat turn = {0, 0, 0, 0}, toward = bones[i];
        if (weight < 0.9999f) {
            turn = mn_quat_scale(mn_group_quat(&key->turn, lane), 1 - weight);
            toward = mn_quat_mix(mn_group_quat(&key->toward, lane), toward, weight);
        }
        mn_group_set_quat(&key->turn, lane, turn);
        mn_group_set_quat(&key->toward, lane, toward);
        groups |= (uint64_t)1 << arm->bones[i].group;
    }
    return groups;
}

static void lay_key(const mn_body_moment *moment) {
    const mn_posture_rig *rig = &moment->body->rig;
    mn_posture_state *state = moment->state;
    mn_overlay_key *keys = mn_body_keys(rig, state, state->newest);
    const mn_arm_placing *placed = state->placed;
    lay_grips grips = {0};
    if (rig->humanoid)
        grips = (lay_grips){{moment->fingers[0], moment->fingers[1]},
                            {moment->curls[0], moment->curls[1]},
                            {placed[0].weight * placed[0].point, placed[1].weight * placed[1].point}};
    bool grasps = grips.weights[0] + grips.weights[1] > 0, swings = moment->swing != 0;
    uint64_t blended = state->blends[state->newest], blends = 0;
    for (uint32_t i = 0; i < rig->overlay.count; i++) {
        const mn_posture_group *joints = &rig->groups[i];
        const mn_overlay_group *group = &rig->overlay.groups[i];
        uint64_t bit = (uint64_t)1 << i;
        if (group->turns || blended & bit) lay_turns(joints, moment->groups[i], &keys[i]);
        if (group->turns && swings) {
            lay_swings(joints, &group->reference, moment->groups[i].swing, state->situation.walking, &keys[i]);
            blends |= bit;
        }
        if (joints->has_knuckles && grasps) {
            lay_knuckles(joints, grips, &keys[i]);
            blends |= bit;
        }
    }
    for (int index = 0; index < 2; index++)
        if (placed[index].weight > 0) blends |= lay_arm(moment, index, keys);
    state->blends[state->newest] = blends;
    if (rig->spine[0].node >= 0)
        moment->pelvis->turn = mn_group_quat(&keys[rig->spine[0].group].turn, rig->spine[0].lane);
}

MN_TWICE(void, lay_key, (const mn_body_moment *moment), lay_key(moment))

void mn_body_lay(const mn_body_moment *moment) { MN_BEST(moment->body->rig.has_avx2, lay_key)(moment); }
