/* Legs that share no bone do not disturb each other. So they are solved one in each SIMD lane, all bones are turned in
 * one pass, and the matrices are brought up to date in another. */
#include "features/animators/legs.h"

#include <string.h>

#include "base/twice.h"

enum { LEGS_MOST = 8, LEGS_MOST_BONES = 40 };

static const float legs_slight = 1e-4f; /* A move that is not worth making, in lengths of the leg. */

struct mn_legs {
    uint32_t bones[LEGS_MOST_BONES], parents[LEGS_MOST_BONES];         /* Leg after leg, and then the last again. */
    uint32_t places[LEGS_MOST / MN_WIDTH][MN_IK_MOST_BONES][MN_WIDTH]; /* Of each batch's joints, among those. */
    const uint32_t *nodes;                                             /* All that the legs carry. */
    uint32_t bone_count, node_count;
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
        for (uint32_t i = 0; i < MN_IK_MOST_BONES; i++)
            mn_lane_nodes_set(&batch->joints[i], lane, leg->chain.bones[legs_joint(&leg->chain, i)]);
        if (lane >= batch->leg_count) continue;
        if (leg->chain.count > batch->joint_count) batch->joint_count = leg->chain.count;
        batch->used |= 1U << lane;
        batch->pairs |= (mn_which)(leg->chain.count == 3) << lane;
        batch->longer |= (mn_which)(leg->chain.count > 3) << lane;
    }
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
    if (feet->leg_count > LEGS_MOST) return false;
    for (const mn_leg *leg = feet->legs, *end = leg + feet->leg_count; leg < end; leg++) {
        bones += leg->chain.count;
        if (leg->chain.loose || skeleton->parents[leg->chain.bones[0]] < 0) return false;
        for (const mn_leg *other = feet->legs; other < end; other++)
            if (other != leg && mn_skeleton_within(skeleton, leg->chain.bones[0], other->chain.bones[0])) return false;
    }
    return bones <= LEGS_MOST_BONES;
}

static bool legs_put_together(mn_load *load, const mn_skeleton *skeleton, mn_feet *feet) {
    struct mn_legs *all = MN_KEEP(load, 1, struct mn_legs);
    uint32_t *nodes = MN_KEEP(load, skeleton->count, uint32_t);
    if (!all || !nodes) return false;
    for (uint32_t leg = 0; leg < feet->leg_count; leg++) {
        const mn_chain *chain = &feet->legs[leg].chain;
        uint32_t hip = chain->bones[0];
        for (uint32_t lane = leg % MN_WIDTH, end = lane ? lane + 1 : MN_WIDTH; lane < end; lane++)
            for (uint32_t i = 0; i < MN_IK_MOST_BONES; i++)
                all->places[leg / MN_WIDTH][i][lane] = all->bone_count + legs_joint(chain, i);
        for (uint32_t i = all->bone_count; i < LEGS_MOST_BONES; i++) {
            all->bones[i] = chain->bones[legs_joint(chain, i - all->bone_count)];
            all->parents[i] = (uint32_t)skeleton->parents[all->bones[i]];
        }
        all->bone_count += chain->count;
        memcpy(nodes + all->node_count, skeleton->order + skeleton->place[hip], skeleton->span[hip] * sizeof *nodes);
        all->node_count += skeleton->span[hip];
    }
    all->nodes = nodes;
    feet->together = all;
    return true;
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

static mn_which legs_must_move(const mn_leg_batch *batch, const mn_leg_goals *goals) {
    mn_wide off = mn_w3_length(mn_w3_sub(goals->target, goals->joints[goals->count - 1]));
    return batch->used & (mn_w_which_less(goals->tip_turn.w, mn_w(1)) |
                          mn_w_which_less(mn_w_mul(batch->length, mn_w(legs_slight)), off));
}

/* For legs that may hang from each other, or whose feet are loose. */
MN_NEVER_INLINE bool legs_solve_in_turn(const mn_feet *feet, const mn_pose *pose, const mn_leg_goals *goals) {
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
MN_NEVER_INLINE bool legs_solve_one(const mn_leg_batch *batch, const mn_pose *pose, const mn_leg_goals *goals,
                                    uint32_t lane, mien_quat *turns) {
    const mn_chain *chain = &batch->legs[lane].chain;
    mien_vec3 joints[MN_IK_MOST_BONES];
    for (uint32_t i = 0; i < chain->count; i++) {
        joints[i] = mn_w3_get(&goals->joints[i], lane);
        turns[i] = mn_quat_identity();
    }
    if (!(legs_must_move(batch, goals) >> lane & 1)) return true;
    mn_ik_goal goal = {.target = mn_w3_get(&goals->target, lane),
                       .bulge = mn_matrix_vector(&pose->matrices[chain->bones[0]], chain->bulge)};
    bool reached = mn_ik_solve(joints, chain->count, &goal, turns);
    turns[chain->count - 1] = mn_quat_mul(turns[chain->count - 1], mn_w4_get(&goals->tip_turn, lane));
    return reached;
}

static bool legs_find_turns(const mn_leg_batch *batch, const mn_pose *pose, const mn_leg_goals *goals,
                            const uint32_t (*places)[MN_WIDTH], mien_quat *turns) {
    mn_wide4 found[MN_IK_MOST_BONES];
    mn_which reached, solved = mn_ik_solve_limbs(pose, goals, found, &reached);
    for (size_t i = 0, count = goals->count; i < count; i++) mn_w4_scatter((float *)turns, 4, places[i], found[i]);
    for (uint32_t lane = 0; solved != batch->used && lane < batch->leg_count; lane++)
        if (!(solved >> lane & 1) && legs_solve_one(batch, pose, goals, lane, turns + places[0][lane]))
            reached |= 1U << lane;
    return reached == batch->used;
}

static bool legs_solve(const mn_feet *feet, const mn_pose *pose, mn_leg_goals *goals, float rise) {
    const struct mn_legs *all = feet->together;
    rise = legs_raise_pelvis(feet, pose, rise);
    if (!all) return legs_solve_in_turn(feet, pose, goals);
    mn_which moving = 0;
    for (size_t i = 0; i < feet->batch_count; i++) {
        goals[i].target.y = mn_w_sub(goals[i].target.y, mn_w(rise));
        moving |= legs_must_move(&feet->batches[i], &goals[i]);
    }
    if (!moving) return true;
    mien_quat turns[LEGS_MOST_BONES];
    bool reached = true;
    for (size_t i = 0; i < feet->batch_count; i++)
        reached &= legs_find_turns(&feet->batches[i], pose, &goals[i], all->places[i], turns);
    for (uint32_t i = all->bone_count; i % MN_IK_TURNED_AT_ONCE; i++) turns[i] = turns[i - 1];
    mn_pose_turn_bones(pose, all->bones, all->parents, turns, all->bone_count);
    mn_pose_compose_nodes(pose, all->nodes, all->node_count);
    return reached;
}

MN_TWICE(bool, legs_solve, (const mn_feet *feet, const mn_pose *pose, mn_leg_goals *goals, float rise),
         return legs_solve(feet, pose, goals, rise))

bool mn_legs_solve(const mn_feet *feet, const mn_pose *pose, mn_leg_goals *goals, float rise) {
    return MN_BEST(mn_pose_lane_count(pose->skeleton) == 8, legs_solve)(feet, pose, goals, rise);
}
