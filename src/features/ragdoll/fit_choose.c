/* Chooses the bones that get a body, and says what each is: from the humanoid map, or else from the skeleton's shape.
 */
#include "features/ragdoll/fit.h"
#include "model/words.h"

static mien_vec3 choose_at(const mn_fitting *fit, uint32_t node) { return mn_rest_position(fit->skeleton, node); }

static bool choose_is_named(const mn_fitting *fit, uint32_t node, const char *list) {
    mn_words words = mn_words_of(fit->skeleton->names.texts[node]);
    return mn_words_have(&words, list);
}

/* For a bone with no body above it. */
static uint32_t choose_nearest_body(const mn_fitting *fit, mien_vec3 at) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < fit->plan->articulation.body_count; i++)
        if (mn_distance(fit->bodies[i].end, at) < mn_distance(fit->bodies[best].end, at)) best = i;
    return best;
}

/* Returns NULL if there is no room, or the bone has a body already. With `continues`, its parent ends at it. */
static mn_fit_body *choose_add(mn_fitting *fit, uint32_t node, mn_fit_role role, bool continues) {
    mn_ragdoll_plan *plan = fit->plan;
    if (plan->articulation.body_count == MN_MOST_BODIES || plan->owners[node] >= 0) return NULL;
    mien_vec3 at = choose_at(fit, node);
    int32_t above = mn_ragdoll_plan_above(plan, node);
    uint32_t parent = above < 0 ? choose_nearest_body(fit, at) : (uint32_t)above;
    mn_fit_body *body = &fit->bodies[mn_ragdoll_plan_add(plan, node, parent)];
    if (continues) fit->bodies[parent].end = at;
    *body = (mn_fit_body){.role = role, .start = at, .end = fit->branches[node].tip};
    /* A last bone with no vertices goes on as its parent came. */
    if (fit->branches[node].reach == 0) body->end = mn_add_scaled(at, mn_sub(at, fit->bodies[parent].start), 0.4f);
    return body;
}

static void choose_human_bone(mn_fitting *fit, int bone, mn_fit_role role, bool continues, mien_vec3 bends) {
    int32_t node = fit->plan->model->humanoid.nodes[bone];
    mn_fit_body *body =
        node >= 0 && fit->branches[node].solid ? choose_add(fit, (uint32_t)node, role, continues) : NULL;
    if (body) body->bends = bends;
}

static void choose_human(mn_fitting *fit) {
    const int32_t *nodes = fit->plan->model->humanoid.nodes;
    mien_vec3 forward = fit->forward, back = mn_scale(forward, -1);
    choose_human_bone(fit, MN_BONE_SPINE, MN_FIT_TRUNK, true, forward);
    choose_human_bone(fit, nodes[MN_BONE_UPPER_CHEST] >= 0 ? MN_BONE_UPPER_CHEST : MN_BONE_CHEST, MN_FIT_TRUNK, true,
                      forward);
    choose_human_bone(fit, MN_BONE_HEAD, MN_FIT_HEAD, true, forward);
    for (int side = MN_BONE_LEFT; side <= MN_BONE_RIGHT; side += MN_SIDE_BONES) {
        choose_human_bone(fit, side + MN_SIDE_UPPER_LEG, MN_FIT_HIP, false, forward);
        choose_human_bone(fit, side + MN_SIDE_LOWER_LEG, MN_FIT_KNEE, true, back);
        choose_human_bone(fit, side + MN_SIDE_FOOT, MN_FIT_FOOT, true, forward);
        choose_human_bone(fit, side + MN_SIDE_UPPER_ARM, MN_FIT_SHOULDER, false, forward);
        choose_human_bone(fit, side + MN_SIDE_LOWER_ARM, MN_FIT_ELBOW, true, forward);
        choose_human_bone(fit, side + MN_SIDE_HAND, MN_FIT_HAND, true, forward);
    }
}

/* How far to one side of the root a branch's last bone is. */
static float choose_aside(const mn_fitting *fit, uint32_t node) {
    return choose_at(fit, fit->branches[node].last).x - choose_at(fit, fit->root).x;
}

static bool choose_is_leg(const mn_fitting *fit, uint32_t node) {
    const mn_branch *branch = &fit->branches[node];
    float height = choose_at(fit, node).y - fit->ground;
    return !branch->forked && branch->reach > 0.1f * fit->size && fabsf(choose_aside(fit, node)) > 0.02f * fit->size &&
           branch->tip.y - fit->ground < 0.3f * height && !choose_is_named(fit, node, "tail");
}

static bool choose_is_arm(const mn_fitting *fit, uint32_t node) {
    const mn_branch *branch = &fit->branches[node];
    return !branch->forked && branch->next >= 0 && branch->reach > 0.25f * fit->size &&
           fabsf(choose_aside(fit, node)) > 0.3f * branch->reach && !choose_is_named(fit, node, "tail");
}

/* By name, a shoulder that carries only wing bones too; or by shape, as a fan of long bones on one side. */
static bool choose_is_wing(const mn_fitting *fit, uint32_t node, bool listed) {
    const mn_branch *branch = &fit->branches[node];
    if (listed) return branch->wing;
    if (choose_is_named(fit, node, "wing wings")) return true;
    float aside = choose_aside(fit, node);
    bool all_named = branch->next >= 0, one_sided = true;
    MN_EACH_CHILD(child, fit->skeleton, node) {
        if (!fit->branches[child].solid) continue;
        all_named &= choose_is_named(fit, child, "wing wings");
        one_sided &= choose_aside(fit, child) * aside > 0;
    }
    bool off_centre = (choose_at(fit, node).x - choose_at(fit, fit->root).x) * aside > 0.01f * fit->size * fabsf(aside);
    bool fan = !fit->upright && branch->forked && fabsf(aside) > 0.4f * branch->reach &&
               branch->tip.y > choose_at(fit, fit->root).y;
    return one_sided && (all_named || (fan && off_centre));
}

static float choose_length(const mn_fitting *fit, uint32_t node) {
    const mn_branch *branch = &fit->branches[node];
    return branch->next < 0 ? branch->reach : mn_distance(choose_at(fit, node), choose_at(fit, (uint32_t)branch->next));
}

/* A pelvis or collar bone leads sideways to the limb proper, and stays with the trunk. */
static uint32_t choose_limb_start(const mn_fitting *fit, uint32_t node, bool leg) {
    for (;;) {
        const mn_branch *branch = &fit->branches[node];
        int32_t next = branch->next, third = next < 0 ? -1 : fit->branches[next].next;
        if (third < 0 || (leg && fit->branches[third].next < 0)) return node;
        float length = choose_length(fit, node), drop = choose_at(fit, node).y - choose_at(fit, (uint32_t)next).y;
        bool leads = leg ? drop < 0.5f * length || choose_is_named(fit, node, "pelvis anchor")
                         : choose_is_named(fit, node, "shoulder clavicle collar anchor");
        if (!leads && length > 0.1f * branch->reach) return node;
        node = (uint32_t)next;
    }
}

/* Each hinge of a leg bends the other way from the one above. A hind knee bends back, and a front one forward. */
static void choose_limb(mn_fitting *fit, uint32_t node, bool leg) {
    node = choose_limb_start(fit, node, leg);
    float whole = fit->branches[node].reach;
    bool front = mn_dot(mn_sub(choose_at(fit, node), choose_at(fit, fit->root)), fit->forward) > 0.2f * fit->size;
    mien_vec3 bends = mn_scale(fit->forward, front || !leg ? 1 : -1);
    mn_fit_body *body = choose_add(fit, node, leg ? MN_FIT_HIP : MN_FIT_SHOULDER, false);
    int count = 1;
    for (int32_t at = fit->branches[node].next; body && at >= 0 && count < (leg ? 5 : 3); at = fit->branches[at].next) {
        if (mn_distance(choose_at(fit, (uint32_t)at), body->start) < 0.15f * whole) continue;
        if (fit->branches[at].reach < 0.1f * whole) break;
        body = choose_add(fit, (uint32_t)at, leg ? MN_FIT_KNEE : MN_FIT_ELBOW, true);
        if (!body) return;
        body->bends = bends;
        bends = mn_scale(bends, -1);
        count++;
    }
    if (count > 2) body->role = leg ? MN_FIT_FOOT : MN_FIT_HAND;
}

/* The arm runs on while the wing still forks, and each long branch off it is one rigid finger. */
static void choose_wing(mn_fitting *fit, uint32_t node) {
    uint32_t first = fit->plan->articulation.body_count;
    float whole = fit->branches[node].reach;
    bool fingered = fit->branches[node].forked;
    for (int32_t at = (int32_t)node, next = -1; at >= 0; at = next) {
        const mn_fit_body *last = &fit->bodies[fit->plan->articulation.body_count - 1];
        uint32_t bone = (uint32_t)at;
        int32_t above = mn_ragdoll_plan_above(fit->plan, bone);
        if (bone == node ||
            (mn_distance(choose_at(fit, bone), above < 0 ? last->start : fit->bodies[above].start) > 0.05f * whole &&
             fit->branches[bone].reach > 0.15f * whole))
            choose_add(fit, bone, MN_FIT_WING, bone != node);
        next = fingered ? -1 : fit->branches[bone].next;
        MN_EACH_CHILD(child, fit->skeleton, bone) {
            if (next < 0 && fit->branches[child].solid && fit->branches[child].forked) next = (int32_t)child;
        }
        MN_EACH_CHILD(child, fit->skeleton, bone) {
            const mn_branch *branch = &fit->branches[child];
            if (fingered && branch->solid && (int32_t)child != next && branch->reach > 0.1f * whole)
                choose_add(fit, child, MN_FIT_FINGER, next < 0 && (int32_t)child == fit->branches[bone].next);
        }
    }
    for (uint32_t i = first; i < fit->plan->articulation.body_count; i++)
        fit->plan->articulation.bodies[i].group = first;
}

/* Whether a bone goes on in the line of the body above it, rather than branching off. */
static bool choose_continues(const mn_fitting *fit, uint32_t node, uint32_t above) {
    const mn_fit_body *body = &fit->bodies[above];
    if (above == 0) return mn_dot(mn_sub(fit->branches[node].tip, body->start), fit->forward) >= 0;
    for (uint32_t i = above + 1; i < fit->plan->articulation.body_count; i++)
        if (fit->plan->articulation.constraints[i - 1].a == above && fit->bodies[i].role <= MN_FIT_HEAD) return false;
    return true;
}

/* Returns whether to look further down. */
static bool choose_axial(mn_fitting *fit, uint32_t node) {
    const mn_branch *branch = &fit->branches[node];
    uint32_t above = (uint32_t)mn_ragdoll_plan_above(fit->plan, node), parent = (uint32_t)fit->skeleton->parents[node];
    bool head = (int32_t)node == fit->plan->model->humanoid.nodes[MN_BONE_HEAD] || choose_is_named(fit, node, "head");
    if (head) {
        choose_add(fit, node, MN_FIT_HEAD, true);
        return false;
    }
    bool main =
        fit->branches[parent].next == (int32_t)node || branch->forked || choose_is_named(fit, node, "neck tail");
    if (branch->reach < (main ? 0.1f : 0.3f) * fit->size) return branch->next >= 0 && main;
    bool first_of_branch = above == 0 && !branch->forked;
    if (first_of_branch || mn_distance(choose_at(fit, node), fit->bodies[above].start) > 0.12f * fit->size)
        choose_add(fit, node, branch->forked ? MN_FIT_TRUNK : MN_FIT_CHAIN, choose_continues(fit, node, above));
    return true;
}

void mn_fit_choose(mn_fitting *fit) {
    const mn_skeleton *skeleton = fit->skeleton;
    bool listed = false;
    for (uint32_t node = 0; node < skeleton->count; node++) listed |= fit->branches[node].wing;
    choose_add(fit, fit->root, MN_FIT_TRUNK, false);
    if (fit->upright) choose_human(fit);
    for (uint32_t i = 1; i < skeleton->span[fit->root];) {
        uint32_t node = skeleton->order[skeleton->place[fit->root] + i];
        bool descend = false;
        if (!fit->branches[node].solid) {
            descend = false;
        } else if (fit->branches[node].reach > 0.1f * fit->size && choose_is_wing(fit, node, listed)) {
            choose_wing(fit, node);
        } else if (fit->upright) {
            descend = (int32_t)node != fit->plan->model->humanoid.nodes[MN_BONE_HEAD];
        } else if (choose_is_leg(fit, node) || choose_is_arm(fit, node)) {
            choose_limb(fit, node, choose_is_leg(fit, node));
        } else {
            descend = choose_axial(fit, node);
        }
        i += descend ? 1 : skeleton->span[node];
    }
    /* Vertices that hang outside the root, such as a foot that is its own IK target. */
    for (uint32_t i = 0; fit->plan->model->vertex_samples.count && i < skeleton->count;) {
        uint32_t node = skeleton->order[i];
        bool above_root = mn_skeleton_within(skeleton, fit->root, node) && node != fit->root;
        if (!above_root && fit->branches[node].solid) choose_add(fit, node, MN_FIT_FOOT, false);
        i += above_root ? 1 : skeleton->span[node];
    }
}
