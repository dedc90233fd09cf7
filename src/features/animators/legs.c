/* Legs that share no bone do not disturb each other. So those of two bones are solved one in each SIMD lane, all bones
 * are turned in one pass, and the matrices are brought up to date in another. */
#include "features/animators/legs.h"

#include <string.h>

#include "pose/ik_wide.h"

enum { LEGS_MOST = 8, LEGS_MOST_BONES = 40 };

/* Up to four legs of two bones. Spare lanes repeat the first. */
typedef struct legs_batch {
    uint32_t joints[3][MN_IK_LANES];
    uint32_t legs[MN_IK_LANES], firsts[MN_IK_LANES];
} legs_batch;

struct mn_legs {
    uint32_t bones[LEGS_MOST_BONES], parents[LEGS_MOST_BONES]; /* Leg after leg, and then the last again. */
    uint32_t firsts[LEGS_MOST];                                /* By leg: where its bones begin. */
    legs_batch batches[LEGS_MOST / MN_IK_LANES];
    const uint32_t *nodes; /* All that the legs carry. */
    uint32_t bone_count, batch_count, node_count;
};

static bool legs_are_apart(const mn_skeleton *skeleton, const mn_feet *feet) {
    uint32_t bones = 0;
    if (feet->leg_count == 0 || feet->leg_count > LEGS_MOST) return false;
    for (const mn_leg *leg = feet->legs, *end = leg + feet->leg_count; leg < end; leg++) {
        bones += leg->chain.count;
        if (leg->chain.loose || skeleton->parents[leg->chain.bones[0]] < 0) return false;
        for (const mn_leg *other = feet->legs; other < end; other++)
            if (other != leg && mn_skeleton_within(skeleton, leg->chain.bones[0], other->chain.bones[0])) return false;
    }
    return bones <= LEGS_MOST_BONES;
}

bool mn_legs_read(mn_load *load, const mn_skeleton *skeleton, mn_feet *feet) {
    if (!legs_are_apart(skeleton, feet)) return true;
    struct mn_legs *all = MN_KEEP(load, 1, struct mn_legs);
    uint32_t *nodes = MN_KEEP(load, skeleton->count, uint32_t), paired = 0;
    if (!all || !nodes) return false;
    for (uint32_t leg = 0; leg < feet->leg_count; leg++) {
        const mn_chain *chain = &feet->legs[leg].chain;
        uint32_t hip = chain->bones[0];
        all->firsts[leg] = all->bone_count;
        for (uint32_t i = all->bone_count; i < LEGS_MOST_BONES; i++) {
            all->bones[i] = chain->bones[i - all->bone_count < chain->count ? i - all->bone_count : chain->count - 1];
            all->parents[i] = (uint32_t)skeleton->parents[all->bones[i]];
        }
        all->bone_count += chain->count;
        memcpy(nodes + all->node_count, skeleton->order + skeleton->place[hip], skeleton->span[hip] * sizeof *nodes);
        all->node_count += skeleton->span[hip];
        if (chain->count != 3) continue;
        legs_batch *batch = &all->batches[paired / MN_IK_LANES];
        for (uint32_t lane = paired % MN_IK_LANES, end = lane ? lane + 1 : MN_IK_LANES; lane < end; lane++) {
            for (int joint = 0; joint < 3; joint++) batch->joints[joint][lane] = chain->bones[joint];
            batch->legs[lane] = leg;
            batch->firsts[lane] = all->firsts[leg];
        }
        all->batch_count = paired++ / MN_IK_LANES + 1;
    }
    all->nodes = nodes;
    feet->together = all;
    return true;
}

static bool leg_must_move(const mn_chain *chain, const mn_pose *pose, const mn_leg_goal *goal, float slight) {
    mien_vec3 off = mn_sub(goal->target, mn_matrix_position(&pose->matrices[chain->bones[chain->count - 1]]));
    return goal->turn.w < 1 || mn_dot(off, off) > slight * slight;
}

static bool legs_solve_in_turn(const mn_feet *feet, const mn_pose *pose, const mn_leg_goal *goals, float slight) {
    bool reached = true;
    for (uint32_t i = 0; i < feet->leg_count; i++) {
        const mn_chain *chain = &feet->legs[i].chain;
        if (leg_must_move(chain, pose, &goals[i], slight))
            reached &= mn_chain_solve(chain, pose, &(mn_ik_goal){.target = goals[i].target}, &goals[i].turn);
    }
    return reached;
}

static bool leg_find_turns(const mn_chain *chain, const mn_pose *pose, const mn_leg_goal *goal, mien_quat *turns) {
    mien_vec3 joints[MN_IK_MOST_BONES];
    for (uint32_t i = 0; i < chain->count; i++) joints[i] = mn_matrix_position(&pose->matrices[chain->bones[i]]);
    mn_ik_goal own = {.target = goal->target,
                      .bulge = mn_matrix_vector(&pose->matrices[chain->bones[0]], chain->bulge)};
    bool reached = mn_ik_solve(joints, chain->count, &own, turns);
    turns[chain->count - 1] = mn_quat_mul(turns[chain->count - 1], goal->turn);
    return reached;
}

bool mn_legs_solve(const mn_feet *feet, const mn_pose *pose, const mn_leg_goal *goals, float slight) {
    const struct mn_legs *all = feet->together;
    if (!all) return legs_solve_in_turn(feet, pose, goals, slight);
    bool moves[LEGS_MOST], any = false, reached = true;
    for (uint32_t i = 0; i < feet->leg_count; i++)
        any |= moves[i] = leg_must_move(&feet->legs[i].chain, pose, &goals[i], slight);
    if (!any) return true;
    mien_quat turns[LEGS_MOST_BONES];
    mn_ik_outcome outcomes[LEGS_MOST] = {MN_IK_UNSOLVED};
    for (const legs_batch *batch = all->batches; batch < all->batches + all->batch_count; batch++) {
        mn_ik_limbs limbs = {batch->joints, batch->legs, batch->firsts, (const float *)goals,
                             sizeof *goals / sizeof(float)};
        mn_ik_solve_limbs(pose, &limbs, turns, outcomes);
    }
    for (uint32_t i = 0; i < feet->leg_count; i++) {
        const mn_chain *chain = &feet->legs[i].chain;
        if (!moves[i])
            for (uint32_t bone = 0; bone < chain->count; bone++) turns[all->firsts[i] + bone] = mn_quat_identity();
        else if (outcomes[i] == MN_IK_UNSOLVED)
            reached &= leg_find_turns(chain, pose, &goals[i], turns + all->firsts[i]);
        else
            reached &= outcomes[i] == MN_IK_REACHED;
    }
    for (uint32_t i = all->bone_count; i % MN_IK_TURNED_AT_ONCE; i++) turns[i] = turns[i - 1];
    mn_pose_turn_bones(pose, all->bones, all->parents, turns, all->bone_count);
    mn_pose_compose_nodes(pose, all->nodes, all->node_count);
    return reached;
}
