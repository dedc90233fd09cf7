/* Surveys a skeleton for fitting: which bones move vertices, how far each reaches, and where the body starts. */
#include "features/ragdoll/fit.h"

#include "model/words.h"

/* With no mesh to go by, names must tell the bones of the body from those that steer it. */
static bool fit_is_control(const mn_skeleton *skeleton, uint32_t node) {
    mn_words words = mn_words_of(skeleton->names.texts[node]);
    return (skeleton->flags[node] & MN_NODE_EVENT) || mn_words_have(&words, "hh ik pole target ctrl control drv mch");
}

static bool fit_mark_named(mn_load *load, const mn_json *json, mn_fitting *fit) {
    for (int wings = 0; wings < 2; wings++) {
        MN_JSON_EACH(name, mn_json_get(json, wings ? "wings" : "ignore")) {
            int32_t node = mn_skeleton_require(load, fit->skeleton, name->as.string, name->where);
            if (node < 0) return false;
            *(wings ? &fit->branches[node].wing : &fit->branches[node].ignored) = true;
        }
    }
    for (uint32_t i = 0; i < fit->skeleton->count; i++) {
        uint32_t node = fit->skeleton->order[i];
        int32_t parent = fit->skeleton->parents[node];
        if (parent >= 0 && fit->branches[parent].ignored) fit->branches[node].ignored = true;
    }
    return true;
}

static void fit_offer_tip(mn_branch *branch, mien_vec3 tip, float reach) {
    if (reach <= branch->reach) return;
    branch->tip = tip;
    branch->reach = reach;
}

/* Its children have been surveyed. */
static void fit_survey_node(mn_fitting *fit, uint32_t node, bool meshless, bool skinned) {
    const mn_skeleton *skeleton = fit->skeleton;
    const mn_vertex_samples *samples = &fit->plan->model->vertex_samples;
    mn_branch *branch = &fit->branches[node];
    mien_vec3 at = mn_rest_position(skeleton, node);
    branch->tip = at;
    branch->next = -1;
    branch->last = node;
    if (branch->ignored) return;
    branch->points = meshless ? !fit_is_control(skeleton, node) : samples->by_node[node].count;
    for (uint32_t i = 0; !meshless && i < branch->points; i++) {
        mien_vec3 point = samples->points[samples->by_node[node].first + i];
        fit_offer_tip(branch, point, mn_distance(at, point));
    }
    float longest = -1, second = -1;
    MN_EACH_CHILD(child, skeleton, node) {
        const mn_branch *below = &fit->branches[child];
        if (!below->points) continue;
        float reach = below->solid ? mn_distance(at, mn_rest_position(skeleton, child)) + below->reach
                                   : mn_distance(at, below->tip);
        branch->points += below->points;
        fit_offer_tip(branch, below->tip, reach);
        if (!below->solid) continue;
        branch->forked |= below->forked;
        second = mn_max(second, mn_min(below->reach, longest));
        longest = mn_max(longest, below->reach);
        if (branch->next < 0 || reach >= branch->reach) branch->next = (int32_t)child;
    }
    if (branch->next >= 0) branch->last = fit->branches[branch->next].last;
    branch->forked |= second > 0.3f * branch->reach;
    branch->solid = branch->points && (!skinned || (skeleton->flags[node] & MN_NODE_JOINT) || branch->next >= 0);
}

/* The child that has nearly all of the body below it, if the node itself moves none; else -1. Beside that child
 * there may be lone bones, such as feet that hang from the root for IK. */
static int32_t fit_only_child(const mn_fitting *fit, uint32_t node, bool meshless) {
    const mn_skeleton *skeleton = fit->skeleton;
    int32_t only = -1;
    MN_EACH_CHILD(child, skeleton, node) {
        if (fit->branches[child].next < 0) continue;
        if (only >= 0) return -1;
        only = (int32_t)child;
    }
    if (!(skeleton->flags[node] & MN_NODE_JOINT) && fit->plan->model->skin_count)
        return only < 0 ? fit->branches[node].next : only;
    mn_words words = mn_words_of(skeleton->names.texts[node]);
    if (meshless) return fit_is_control(skeleton, node) || mn_words_have(&words, "root") ? only : -1;
    return fit->plan->model->vertex_samples.by_node[node].count < fit->branches[node].points / 200 + 1 ? only : -1;
}

/* A creature on four legs can have all of a human's bones. */
static bool fit_is_upright(const mn_fitting *fit) {
    const mn_humanoid *humanoid = &fit->plan->model->humanoid;
    if (!humanoid->complete) return false;
    mien_vec3 arm = mn_rest_position(fit->skeleton, (uint32_t)humanoid->nodes[MN_BONE_LEFT + MN_SIDE_UPPER_ARM]);
    mien_vec3 leg = mn_rest_position(fit->skeleton, (uint32_t)humanoid->nodes[MN_BONE_LEFT + MN_SIDE_UPPER_LEG]);
    return arm.y - leg.y > fabsf(arm.z - leg.z) && fit->branches[humanoid->nodes[MN_BONE_HIPS]].solid;
}

static void fit_find_root(mn_fitting *fit, bool meshless) {
    const mn_skeleton *skeleton = fit->skeleton;
    const int32_t *bones = fit->plan->model->humanoid.nodes;
    if (fit->upright) {
        fit->root = (uint32_t)bones[MN_BONE_HIPS];
        while (skeleton->parents[fit->root] >= 0 &&
               !mn_skeleton_within(skeleton, (uint32_t)bones[MN_BONE_LEFT + MN_SIDE_UPPER_LEG], fit->root))
            fit->root = (uint32_t)skeleton->parents[fit->root];
        return;
    }
    for (uint32_t node = 0; node < skeleton->count; node++) {
        const mn_branch *branch = &fit->branches[node], *best = &fit->branches[fit->root];
        if (skeleton->parents[node] < 0 && branch->solid && (!best->solid || branch->points >= best->points))
            fit->root = node;
    }
    for (int32_t below = (int32_t)fit->root; below >= 0; below = fit_only_child(fit, fit->root, meshless))
        fit->root = (uint32_t)below;
}

static bool fit_survey_skeleton(mn_load *load, const mn_json *json, mn_fitting *fit) {
    const mn_skeleton *skeleton = fit->skeleton;
    const mien_model *model = fit->plan->model;
    if (!fit_mark_named(load, json, fit)) return false;
    bool meshless = model->vertex_samples.count == 0;
    for (uint32_t i = skeleton->count; i-- > 0;)
        fit_survey_node(fit, skeleton->order[i], meshless, model->skin_count > 0);
    fit->upright = fit_is_upright(fit);
    if (skeleton->count) fit_find_root(fit, meshless);
    if (!skeleton->count || !fit->branches[fit->root].solid || !(fit->branches[fit->root].reach > 0))
        return mn_fail(load, json->where, "the model has no bones to fit a ragdoll to; list its \"bodies\"");
    fit->size = fit->branches[fit->root].reach;
    fit->forward = mn_turn(model->facing, mn_vec3(0, 0, 1));
    fit->ground = meshless ? INFINITY : model->vertex_samples.low.y;
    for (uint32_t node = 0; meshless && node < skeleton->count; node++)
        if (fit->branches[node].solid && mn_skeleton_within(skeleton, node, fit->root))
            fit->ground = mn_min(mn_rest_position(skeleton, node).y, fit->ground);
    return true;
}

bool mn_ragdoll_fit(mn_load *load, const mn_json *json, mn_ragdoll_plan *plan) {
    mn_fitting fit = {.plan = plan, .skeleton = &plan->model->skeleton};
    fit.branches = MN_SCRATCH(load, fit.skeleton->count, mn_branch);
    fit.matrices = MN_SCRATCH(load, fit.skeleton->count, mien_matrix);
    fit.scratch = mn_scratch(load, 1, mn_pose_scratch_size(fit.skeleton) + 32);
    if (!fit.branches || !fit.matrices || !fit.scratch || !fit_survey_skeleton(load, json, &fit)) return false;
    mn_fit_choose(&fit);
    mn_ragdoll_plan_spread(plan);
    if (!mn_fit_shapes(load, &fit)) return false;
    mn_fit_joints(&fit);
    return true;
}
