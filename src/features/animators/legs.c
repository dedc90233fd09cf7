/* Legs that share no bone do not disturb each other. So they are solved one in each SIMD lane, all bones are turned in
 * one pass, and the matrices are brought up to date in another. */
#include "features/animators/legs.h"

#include <string.h>

#include "base/twice.h"
#include "pose/branches.h"

static const float legs_slight = 1e-4f; /* A move that is not worth making, in lengths of the leg. */

struct mn_legs {
    mn_turned_bones bones; /* By batch, then by joint, then by leg. */
    mn_branches branches;
};

static uint32_t legs_joint(const mn_chain *chain, uint32_t joint) {
    return joint < chain->count ? joint : chain->count - 1;
}

static void legs_fill_batch(mn_leg_batch *batch) {
    for (uint32_t lane = 0; lane < MN_WIDTH; lane++) {
        const mn_leg *leg = &batch->legs[lane < batch->leg_count ? lane : 0];
        MN_LANE(batch->length, lane) = leg->chain.length;
        MN_LANE(batch->ankle_height, lane) = leg->ankle_height;
        MN_LANE(batch->reach, lane) = leg->reach;
        mn_w3_set(&batch->toe, lane, leg->toe);
        mn_w3_set(&batch->limbs.bulge, lane, leg->chain.bulge);
        for (uint32_t i = 0; i < MN_IK_MOST_BONES; i++)
            batch->limbs.joints[i].offsets[lane] = mn_matrix_offset(leg->chain.bones[legs_joint(&leg->chain, i)]);
        if (leg->chain.count > batch->limbs.count) batch->limbs.count = leg->chain.count;
        batch->limbs.pairs |= (mn_which)(leg->chain.count == 3) << lane;
    }
    batch->used = (1U << batch->leg_count) - 1;
}

static bool legs_list_carried(mn_load *load, const mn_skeleton *skeleton, mn_feet *feet) {
    if (feet->pelvis < 0) return true;
    mn_span *runs = MN_KEEP(load, skeleton->span[feet->pelvis], mn_span);
    bool running = false;
    for (uint32_t node = 0; runs && node < skeleton->count; node++) {
        bool carried = mn_skeleton_within(skeleton, node, (uint32_t)feet->pelvis);
        if (carried && !running) runs[feet->carried_count++].first = node;
        if (carried) runs[feet->carried_count - 1].count++;
        running = carried;
    }
    feet->carried = runs;
    return runs != NULL;
}

static bool legs_are_apart(const mn_skeleton *skeleton, const mn_feet *feet) {
    uint32_t bones = 0;
    for (uint32_t i = 0; i < feet->batch_count; i++) bones += feet->batches[i].leg_count * feet->batches[i].limbs.count;
    for (const mn_leg *leg = feet->legs, *end = leg + feet->leg_count; leg < end; leg++) {
        if (leg->chain.loose || skeleton->parents[leg->chain.bones[0]] < 0) return false;
        for (const mn_leg *other = feet->legs; other < end; other++)
            if (other != leg && mn_skeleton_within(skeleton, leg->chain.bones[0], other->chain.bones[0])) return false;
    }
    return bones <= MN_MOST_TURNED - MN_TURNED_AT_ONCE;
}

/* Where there is no bone to turn, the first hip's parent stands in: no leg has it. */
static void legs_list_bones(const mn_skeleton *skeleton, const mn_feet *feet, mn_turned_bones *bones) {
    const uint32_t pitch = sizeof(mien_transform) / sizeof(float);
    uint32_t stand_in = (uint32_t)skeleton->parents[feet->legs[0].chain.bones[0]];
    for (uint32_t i = 0; i < MN_MOST_TURNED; i++) bones->locals[i] = stand_in * pitch;
    for (const mn_leg_batch *batch = feet->batches; batch < feet->batches + feet->batch_count; batch++) {
        for (uint32_t i = 0, last = batch->limbs.count - 1; i < batch->leg_count * (last + 1); i++, bones->count++) {
            const mn_chain *chain = &batch->legs[i % batch->leg_count].chain;
            uint32_t joint = legs_joint(chain, i / batch->leg_count);
            if (joint == chain->count - 1 && i / batch->leg_count < last) continue;
            bones->locals[bones->count] = chain->bones[joint] * pitch;
            bones->parents[bones->count] = mn_matrix_offset((uint32_t)skeleton->parents[chain->bones[joint]]);
            bones->hands[bones->count] = chain->hands[joint];
        }
    }
}

static bool legs_put_together(mn_load *load, const mn_skeleton *skeleton, mn_feet *feet) {
    struct mn_legs *all = MN_KEEP(load, 1, struct mn_legs);
    uint32_t *nodes = MN_KEEP(load, skeleton->count, uint32_t), count = 0;
    if (!all || !nodes) return false;
    for (uint32_t leg = 0; leg < feet->leg_count; leg++) {
        uint32_t hip = feet->legs[leg].chain.bones[0];
        memcpy(nodes + count, skeleton->order + skeleton->place[hip], skeleton->span[hip] * sizeof *nodes);
        count += skeleton->span[hip];
    }
    legs_list_bones(skeleton, feet, &all->bones);
    feet->together = all;
    return mn_branches_build(load, skeleton, nodes, count, &all->branches);
}

bool mn_legs_read(mn_load *load, const mn_skeleton *skeleton, mn_feet *feet) {
    feet->batch_count = (feet->leg_count + MN_WIDTH - 1) / MN_WIDTH;
    mn_leg_batch *batches = MN_KEEP(load, feet->batch_count, mn_leg_batch);
    if (!batches) return false;
    for (uint32_t leg = 0; leg < feet->leg_count; leg++)
        if (batches[leg / MN_WIDTH].leg_count++ == 0) batches[leg / MN_WIDTH].legs = &feet->legs[leg];
    for (uint32_t i = 0; i < feet->batch_count; i++) legs_fill_batch(&batches[i]);
    feet->batches = batches;
    return legs_list_carried(load, skeleton, feet) &&
           (!legs_are_apart(skeleton, feet) || legs_put_together(load, skeleton, feet));
}

void mn_legs_set_bulge(const mn_feet *feet, uint32_t leg, mien_vec3 bulge) {
    ((mn_leg *)feet->legs)[leg].chain.bulge = bulge;
    mn_w3_set(&((mn_leg_batch *)feet->batches)[leg / MN_WIDTH].limbs.bulge, leg % MN_WIDTH, bulge);
}

/* Returns how far it did. */
static float legs_raise_pelvis(const mn_feet *feet, const mn_pose *pose, float rise) {
    if (feet->pelvis < 0 || !(fabsf(rise) > legs_slight * feet->legs[0].chain.length)) return 0;
    /* The middle column of the parent's inverse. */
    const float(*m)[4] = mn_pose_parent_matrix(pose, (uint32_t)feet->pelvis)->m;
    mien_vec3 up = mn_cross(mn_vec3(m[2][0], m[2][1], m[2][2]), mn_vec3(m[0][0], m[0][1], m[0][2]));
    float volume = mn_dot(up, mn_vec3(m[1][0], m[1][1], m[1][2]));
    if (!(fabsf(volume) > 1e-30f)) return 0;
    mien_transform *local = &pose->locals[feet->pelvis];
    local->translation = mn_add_scaled(local->translation, up, rise / volume);
    for (const mn_span *run = feet->carried, *end = run + feet->carried_count; run < end; run++) {
        mien_matrix *matrices = pose->matrices + run->first;
        MN_UNROLL for (size_t i = 0, count = run->count; i < count; i++) matrices[i].m[1][3] += rise;
    }
    return rise;
}

static mn_which legs_must_move(const mn_leg_batch *batch, const mn_ik_goals *goals) {
    mn_wide off = mn_w3_length(mn_w3_sub(goals->target, goals->joints[batch->limbs.count - 1]));
    return batch->used & (mn_w_which_less(goals->tip_turn.w, mn_w(1)) |
                          mn_w_which_less(mn_w_mul(batch->length, mn_w(legs_slight)), off));
}

/* For legs that may hang from each other, or whose feet are loose. */
MN_NEVER_INLINE bool legs_solve_in_turn(const mn_feet *feet, const mn_pose *pose, const mn_ik_goals *goals) {
    bool reached = true;
    for (uint32_t i = 0; i < feet->leg_count; i++) {
        const mn_chain *chain = &feet->legs[i].chain;
        mn_ik_goal goal = {.target = mn_w3_get(&goals[i / MN_WIDTH].target, i % MN_WIDTH)};
        mien_quat turn = mn_w4_get(&goals[i / MN_WIDTH].tip_turn, i % MN_WIDTH);
        mien_vec3 ankle = mn_matrix_position(&pose->matrices[chain->bones[chain->count - 1]]);
        if (turn.w < 1 || mn_distance(goal.target, ankle) > legs_slight * chain->length)
            reached &= mn_chain_solve(chain, pose, &goal, &turn);
    }
    return reached;
}

/* For a leg that the lanes left unsolved. */
MN_NEVER_INLINE bool legs_solve_one(const mn_leg_batch *batch, const mn_pose *pose, const mn_ik_goals *goals,
                                    uint32_t lane, mn_wide4 *wide_turns) {
    const mn_chain *chain = &batch->legs[lane].chain;
    mien_vec3 joints[MN_IK_MOST_BONES];
    mien_quat turns[MN_IK_MOST_BONES];
    uint32_t last = chain->count - 1;
    for (uint32_t i = 0; i <= last; i++) joints[i] = mn_w3_get(&goals->joints[i], lane);
    mn_ik_goal goal = {.target = mn_w3_get(&goals->target, lane),
                       .bulge = mn_matrix_vector(&pose->matrices[chain->bones[0]], chain->bulge)};
    bool reached = mn_ik_solve(joints, chain->count, &goal, turns);
    for (uint32_t i = 0; i < last; i++) mn_w4_set(&wide_turns[i], lane, turns[i]);
    mn_w4_set(&wide_turns[batch->limbs.count - 1], lane, mn_quat_mul(turns[last], mn_w4_get(&goals->tip_turn, lane)));
    return reached;
}

/* It writes four, whatever number of them count. */
static void legs_store_turns(mn_bone_turns *turns, size_t at, mn_wide4 four) {
    mn_w_store(turns->x + at, four.v.x);
    mn_w_store(turns->y + at, four.v.y);
    mn_w_store(turns->z + at, four.v.z);
    mn_w_store(turns->w + at, four.w);
}

/* Of the legs of `moving`; the others get none. Returns whether all reach their goals. */
static bool legs_find_turns(const mn_leg_batch *batch, const mn_animator_context *context, const mn_ik_goals *goals,
                            mn_which moving, mn_wide4 *turns) {
    mn_ik_outcome outcome = {0, 0};
    if (moving) outcome = mn_ik_solve_limbs(context->pose, &batch->limbs, goals, moving, turns, context->has_avx2);
    if (outcome.solved == batch->used) return outcome.reached == moving;
    const mn_wide4 none = mn_w4(mn_quat_identity());
    for (size_t i = 0; i < batch->limbs.count; i++)
        turns[i] = moving ? mn_w4_where(outcome.solved, turns[i], none) : none;
    for (uint32_t lane = 0, left = moving & ~outcome.solved; left; lane++, left >>= 1)
        if (left & 1 && legs_solve_one(batch, context->pose, goals, lane, turns)) outcome.reached |= 1U << lane;
    return outcome.reached == moving;
}

static bool legs_solve(const mn_feet *feet, const mn_animator_context *context, mn_ik_goals *goals, float rise) {
    const struct mn_legs *all = feet->together;
    rise = legs_raise_pelvis(feet, context->pose, rise);
    if (!all) return legs_solve_in_turn(feet, context->pose, goals);
    mn_bone_turns turns;
    mn_which any = 0;
    bool reached = true;
    size_t at = 0;
    for (const mn_leg_batch *batch = feet->batches; at < all->bones.count; batch++, goals++) {
        goals->target.y = mn_w_sub(goals->target.y, mn_w(rise));
        mn_which moving = legs_must_move(batch, goals);
        mn_wide4 found[MN_IK_MOST_BONES];
        reached &= legs_find_turns(batch, context, goals, moving, found);
        any |= moving;
        for (size_t i = 0, count = batch->limbs.count, legs = batch->leg_count; i < count; i++, at += legs)
            legs_store_turns(&turns, at, found[i]);
    }
    if (!any) return true;
    legs_store_turns(&turns, at, mn_w4(mn_quat_identity()));
    legs_store_turns(&turns, at + MN_WIDTH, mn_w4(mn_quat_identity()));
    mn_pose_turn_bones(context->pose, &all->bones, &turns, context->has_avx2);
    mn_pose_compose_branches(context->pose, &all->branches);
    return reached;
}

MN_TWICE(bool, legs_solve, (const mn_feet *feet, const mn_animator_context *context, mn_ik_goals *goals, float rise),
         return legs_solve(feet, context, goals, rise))

bool mn_legs_solve(const mn_feet *feet, const mn_animator_context *context, mn_ik_goals *goals, float rise) {
    return MN_BEST(context->has_avx2, legs_solve)(feet, context, goals, rise);
}
