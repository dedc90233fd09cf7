/* Decides which node of the target follows which of the source, and how.
 *
 * Rigs match when their bones have the same names and the same axes. Keys are then copied, which is right whatever
 * pose each file rests in. Otherwise a bone takes its source's turn in model space: from the T-pose if both are
 * humanoids, and from rest if not. A VRM and its animation both rest in the T-pose already. */

#include <string.h>

#include "base/vector.h"
#include "import/retarget/plan.h"
#include "model/vrm.h"

typedef struct link_work {
    mn_retarget_plan *plan;
    const mn_skeleton *from, *to; /* `to` has the added helper bones. */
    int32_t *matches;             /* By target node: its namesake, if it is a joint or the clip moves that. */
    int32_t *link_of;             /* By target node. */
    bool *moved;                  /* By source node. */
} link_work;

static mien_vec3 link_position(const mn_skeleton *skeleton, int32_t node) {
    return node < 0 ? mn_vec3(0, 0, 0) : mn_matrix_position(&skeleton->rest_matrices[node]);
}

static mien_quat link_unturn(const mn_skeleton *skeleton, int32_t node) {
    return mn_quat_conjugate(mn_matrix_rotation(&skeleton->rest_matrices[node]));
}

/* ---- Helper bones ---- */

static uint32_t link_list_helpers(const link_work *work, int32_t *added_from) {
    static const char *const names[] = {"hh_root", "hh_warp"};
    uint32_t count = 0;
    for (int i = 0; i < 2; i++) {
        int32_t node = mn_skeleton_find(work->from, names[i]);
        if (node >= 0 && mn_skeleton_find(work->to, names[i]) < 0) added_from[count++] = node;
    }
    for (uint32_t n = 0; n < work->from->count; n++)
        if ((work->from->flags[n] & MN_NODE_EVENT) && work->moved[n]) added_from[count++] = (int32_t)n;
    return count;
}

static const mn_skeleton *link_add_helpers(const link_work *work) {
    mn_load *load = work->plan->load;
    const mn_skeleton *own = work->to;
    int32_t *added_from = MN_SCRATCH(load, work->from->count, int32_t);
    if (!added_from) return NULL;
    uint32_t count = own->count + link_list_helpers(work, added_from);
    work->plan->added_from = added_from;
    if (count == own->count) return own;

    mn_skeleton *skeleton = MN_SCRATCH(load, 1, mn_skeleton);
    int32_t *parents = MN_SCRATCH(load, count, int32_t);
    mien_transform *rest = MN_SCRATCH(load, count, mien_transform);
    uint8_t *flags = MN_SCRATCH(load, count, uint8_t);
    const char **names = MN_SCRATCH(load, count, const char *);
    if (!skeleton || !parents || !rest || !flags || !names) return NULL;
    int32_t root = added_from[0] == mn_skeleton_find(work->from, "hh_root") ? (int32_t)own->count : -1;
    for (uint32_t n = 0; n < own->count; n++) {
        parents[n] = own->parents[n] < 0 ? root : own->parents[n];
        rest[n] = own->rest[n];
        flags[n] = own->flags[n];
        names[n] = own->names.texts[n];
    }
    for (uint32_t n = own->count; n < count; n++) {
        int32_t source = added_from[n - own->count];
        parents[n] = -1;
        rest[n] = work->from->flags[source] & MN_NODE_EVENT ? work->from->rest[source] : mn_transform_identity();
        names[n] = work->from->names.texts[source];
    }
    *skeleton = (mn_skeleton){.count = count, .parents = parents, .rest = rest, .flags = flags};
    return mn_names_build(load, names, count, &skeleton->names) && mn_skeleton_build(load, skeleton) ? skeleton : NULL;
}

/* ---- Whether the rigs match ---- */

/* Whether a node and its parent are the namesakes of a source node and its parent. */
static bool link_same_bone(const link_work *work, uint32_t node) {
    int32_t source = work->matches[node], parent = work->to->parents[node];
    if (source < 0 || parent < 0 || work->matches[parent] < 0) return false;
    if (work->plan->humanoid && mn_retarget_above_hips(work->plan->target, parent)) return false;
    return work->matches[parent] == work->from->parents[source];
}

/* Cosines: of about 16 degrees, as between two characters on one kind of rig; and of 1 degree. */
#define LINK_ALIKE 0.96f
#define LINK_SAME 0.99985f

/* Where a bone sits in its parent's axes does not depend on the pose. This is the cosine between the two rigs' answers,
 * or 2 if there is nothing to compare. */
static float link_agreement(const link_work *work, uint32_t node) {
    if (!link_same_bone(work, node)) return 2;
    mien_vec3 a = work->to->rest[node].translation, b = work->from->rest[work->matches[node]].translation;
    float lengths = mn_length(a) * mn_length(b);
    return lengths > 1e-12f ? mn_min(mn_dot(a, b) / lengths, 1) : 2;
}

/* Of a humanoid, only the bones of its map have a say: hair would outvote them. */
static bool link_axes_agree(const link_work *work) {
    uint32_t compared = 0, agreeing = 0;
    for (uint32_t n = 0; n < work->plan->target->skeleton.count; n++) {
        float agreement = link_agreement(work, n);
        if (agreement > 1 || (work->plan->humanoid && mn_humanoid_bone(&work->plan->target->humanoid, (int32_t)n) < 0))
            continue;
        compared++;
        agreeing += agreement > LINK_ALIKE;
    }
    return agreeing * 10 >= compared * 9;
}

/* Copied keys point a limb where the source's points only if each of its bones runs the same way in its own axes. A
 * source that rests in mid-stride tells little of its T-pose, so there a near miss is the better of the two. */
static bool link_limbs_agree(const link_work *work) {
    static const int joints[] = {MN_SIDE_LOWER_LEG, MN_SIDE_FOOT, MN_SIDE_LOWER_ARM, MN_SIDE_HAND};
    float least = work->plan->source_rest.posed ? LINK_ALIKE : LINK_SAME;
    for (size_t i = 0; i < 2 * MN_COUNT(joints); i++) {
        const int32_t *nodes =
            work->plan->target->humanoid.nodes + (i % 2 ? MN_BONE_RIGHT : MN_BONE_LEFT) + joints[i / 2];
        for (int32_t node = nodes[0]; node >= 0 && node != nodes[-1]; node = work->to->parents[node]) {
            if (!mn_skeleton_within(work->to, (uint32_t)node, (uint32_t)nodes[-1])) break;
            if (link_agreement(work, (uint32_t)node) < least) return false;
        }
    }
    return true;
}

/* A bone's rotation in the T-pose, in the T-pose's own axes. */
static mien_quat link_t_pose(const mien_model *model, const mn_rest_pose *rest_pose, int bone) {
    mien_quat rest = mn_matrix_rotation(&model->skeleton.rest_matrices[model->humanoid.nodes[bone]]);
    return mn_quat_mul(mn_quat_conjugate(rest_pose->frame), mn_quat_mul(rest_pose->to_t_pose[bone], rest));
}

/* Bones of one name may still be rolled differently about their length, usually by a quarter turn or more. */
static bool link_humanoids_match(const link_work *work) {
    const mn_retarget_plan *plan = work->plan;
    for (int bone = 0; bone < MN_BONE_COUNT; bone++) {
        int32_t source = plan->source->humanoid.nodes[bone], target = plan->target->humanoid.nodes[bone];
        if (source < 0 || target < 0) continue;
        /* The guesses may divide one and the same back differently. */
        if (bone < MN_BONE_LEFT && work->matches[target] >= 0 && work->matches[target] != source) continue;
        if (work->matches[target] != source) return false;
        int part = (bone - MN_BONE_LEFT) % MN_SIDE_BONES;
        if (part == MN_SIDE_EYE || part >= MN_SIDE_HAND || part == MN_SIDE_TOES) continue;
        float alike = mn_quat_dot(link_t_pose(plan->source, &plan->source_rest, bone),
                                  link_t_pose(plan->target, &plan->target_rest, bone));
        if (fabsf(alike) < 0.87f) return false;
    }
    return link_limbs_agree(work) && link_axes_agree(work);
}

/* The ratio of the rigs' sizes; `uniform` says whether every bone has that ratio. */
static float link_size_ratio(const link_work *work, bool *uniform) {
    float sums[2][2] = {{0}}, least = INFINITY, most = 0;
    uint32_t bones = 0;
    for (uint32_t n = 0; n < work->plan->target->skeleton.count; n++) {
        int32_t source = work->matches[n];
        if (source < 0) continue;
        bool bone = link_same_bone(work, n);
        float a =
            mn_distance(link_position(work->to, (int32_t)n), link_position(work->to, bone ? work->to->parents[n] : -1));
        float b = mn_distance(link_position(work->from, source),
                              link_position(work->from, bone ? work->from->parents[source] : -1));
        sums[bone][0] += a;
        sums[bone][1] += b;
        if (!bone || b < 1e-5f) continue;
        bones++;
        least = mn_min(least, a / b);
        most = mn_max(most, a / b);
    }
    *uniform = bones > 0 && most < 1.01f * least;
    const float *sum = sums[bones >= 3 || sums[0][1] < 1e-5f];
    return sum[0] > 0 && sum[1] > 1e-5f ? sum[0] / sum[1] : 1;
}

/* ---- Links ---- */

/* As made, it turns and moves from its rest as the source does from its own. */
static mn_bone_link *link_add(const link_work *work, int32_t source, int32_t target, mn_link_kind kind) {
    mn_retarget_plan *plan = work->plan;
    mien_vec3 carried = mn_scale(mn_rotate(plan->turn, link_position(work->from, source)), plan->scale);
    work->link_of[target] = (int32_t)plan->link_count;
    mn_bone_link *link = &plan->links[plan->link_count++];
    *link = (mn_bone_link){.source = (uint32_t)source,
                           .target = (uint32_t)target,
                           .kind = kind,
                           .leader = -1,
                           .offset = mn_quat_mul(link_unturn(work->from, source), mn_quat_conjugate(plan->turn)),
                           .shift = mn_sub(link_position(work->to, target), carried)};
    return link;
}

/* It takes the source's rotation and place as they are, whatever either rest is. */
static void link_make_absolute(const link_work *work, mn_bone_link *link) {
    link->offset = link_unturn(work->to, (int32_t)link->target);
    link->shift = mn_vec3(0, 0, 0);
}

static void link_helpers(const link_work *work) {
    uint32_t own_count = work->plan->target->skeleton.count;
    int32_t source = mn_skeleton_find(work->from, "hh_root"), target = mn_skeleton_find(work->to, "hh_root");
    if (source >= 0 && work->link_of[target] < 0)
        link_add(work, source, target, (uint32_t)target < own_count ? MN_LINK_PLACED : MN_LINK_CAPSULE);
    source = mn_skeleton_find(work->from, "hh_warp");
    target = mn_skeleton_find(work->to, "hh_warp");
    if (source >= 0 && work->link_of[target] < 0)
        link_make_absolute(work, link_add(work, source, target, MN_LINK_PLACED));
}

/* A clip's root bone keeps its travel if both rigs have it. */
static void link_roots(const link_work *work) {
    const mn_retarget_plan *plan = work->plan;
    for (int32_t node = 0; node < (int32_t)plan->target->skeleton.count; node++) {
        int32_t source = work->matches[node];
        if (source >= 0 && work->link_of[node] < 0 && mn_retarget_above_hips(plan->target, node) &&
            mn_retarget_above_hips(plan->source, source))
            link_add(work, source, node, MN_LINK_PLACED);
    }
}

/* By target node: it is of no humanoid's body, and it or a bone above it has other axes than its namesake. */
static const bool *link_find_unlike(const link_work *work) {
    const mien_model *target = work->plan->target;
    const mn_skeleton *own = &target->skeleton;
    bool *unlike = MN_SCRATCH(work->plan->load, own->count, bool),
         *in_body = MN_SCRATCH(work->plan->load, own->count, bool);
    if (!unlike || !in_body) return NULL;
    for (uint32_t i = own->count; i-- > 0;) {
        int32_t node = (int32_t)own->order[i], parent = own->parents[node], source = work->matches[node];
        in_body[node] |= work->plan->humanoid && mn_humanoid_bone(&target->humanoid, node) >= 0;
        if (parent < 0) continue;
        in_body[parent] |= in_body[node];
        if (!work->plan->humanoid || !link_same_bone(work, (uint32_t)node)) continue;
        unlike[parent] |= link_agreement(work, (uint32_t)node) < LINK_ALIKE;
        unlike[node] |= !work->plan->source_rest.posed &&
                        fabsf(mn_quat_dot(own->rest[node].rotation, work->from->rest[source].rotation)) < 0.87f;
    }
    for (uint32_t i = 0; i < own->count; i++) {
        int32_t node = (int32_t)own->order[i], parent = own->parents[node];
        unlike[node] = !in_body[node] && (unlike[node] || (parent >= 0 && unlike[parent]));
    }
    return unlike;
}

static void link_by_names(const link_work *work, bool same_axes) {
    const mn_skeleton *own = &work->plan->target->skeleton;
    const bool *unlike = link_find_unlike(work);
    uint32_t carried_until = 0; /* In depth-first order, the end of the subtree of a node linked here. */
    for (uint32_t i = 0; unlike && i < own->count; i++) {
        uint32_t node = own->order[i];
        if (work->matches[node] < 0 || work->link_of[node] >= 0 || unlike[node]) continue;
        mn_link_kind kind = i < carried_until ? MN_LINK_TURNED : MN_LINK_PLACED;
        if (i >= carried_until) carried_until = i + own->span[node];
        if (link_same_bone(work, node) && same_axes) kind = MN_LINK_COPIED;
        bool hips = (int32_t)node == work->plan->target->humanoid.nodes[MN_BONE_HIPS];
        if (hips && (work->plan->humanoid || !same_axes)) kind = MN_LINK_PLACED;
        mn_bone_link *link = link_add(work, work->matches[node], (int32_t)node, kind);
        link->by_name = true;
        if (same_axes) link_make_absolute(work, link);
    }
}

/* Whether a source node hangs from the part of the body that a link follows. The backs of two rigs may be divided
 * differently, so any bone of the trunk will do for another. */
static bool link_hangs_from(const link_work *work, int32_t source, const mn_bone_link *carrier) {
    const mn_humanoid *humanoid = &work->plan->source->humanoid;
    int bone = carrier ? mn_humanoid_bone(humanoid, (int32_t)carrier->source) : -1;
    bool in_body = mn_skeleton_within(work->from, (uint32_t)source, (uint32_t)humanoid->nodes[MN_BONE_HIPS]);
    if (!carrier) return !in_body;
    return mn_skeleton_within(work->from, (uint32_t)source, carrier->source) ||
           (in_body && bone >= 0 && bone <= MN_BONE_UPPER_CHEST);
}

/* Tails, sockets and the like go by name. Each is at rest on its carrier whenever its namesake is on its own. */
static void link_extras(const link_work *work) {
    const mn_retarget_plan *plan = work->plan;
    const mn_skeleton *own = &plan->target->skeleton;
    int32_t *nearest = MN_SCRATCH(plan->load, own->count, int32_t);
    for (uint32_t i = 0; nearest && i < own->count; i++) {
        int32_t node = (int32_t)own->order[i], parent = own->parents[node], source = work->matches[node];
        int32_t above = parent < 0 ? -1 : nearest[parent];
        const mn_bone_link *carrier = above < 0 ? NULL : &plan->links[above];
        bool mapped = mn_humanoid_bone(&plan->target->humanoid, node) >= 0 &&
                      mn_humanoid_bone(&plan->source->humanoid, source) >= 0;
        if (work->link_of[node] < 0 && source >= 0 && work->moved[source] && !mapped &&
            !mn_retarget_above_hips(plan->target, node) && !mn_retarget_above_hips(plan->source, source) &&
            source != plan->source->humanoid.nodes[MN_BONE_HIPS] && link_hangs_from(work, source, carrier)) {
            mn_bone_link *link = link_add(work, source, node, MN_LINK_TURNED);
            link->by_name = true;
            if (carrier)
                link->offset =
                    mn_quat_mul(mn_quat_mul(link_unturn(work->from, source),
                                            mn_quat_conjugate(link_unturn(work->from, (int32_t)carrier->source))),
                                carrier->offset);
        }
        nearest[node] = work->link_of[node] < 0 ? above : work->link_of[node];
    }
}

/* The highest bone of the target's back takes the highest of the source's, so that the chests agree. */
static int link_source_bone(const mn_retarget_plan *plan, int bone) {
    if (bone != MN_BONE_SPINE && bone != MN_BONE_CHEST) return bone;
    int chosen = bone;
    for (int above = bone + 1; above <= MN_BONE_UPPER_CHEST; above++) {
        if (plan->target->humanoid.nodes[above] >= 0) return bone;
        if (plan->source->humanoid.nodes[above] >= 0) chosen = above;
    }
    return chosen;
}

static void link_humanoid_bone(const link_work *work, int bone) {
    const mn_retarget_plan *plan = work->plan;
    const int32_t *nodes = plan->target->humanoid.nodes;
    int source_bone = link_source_bone(plan, bone), parent = mn_bone_parent(bone);
    int32_t source = plan->source->humanoid.nodes[source_bone];
    bool gaze = bone >= MN_BONE_LEFT && (bone - MN_BONE_LEFT) % MN_SIDE_BONES == MN_SIDE_EYE;
    if (source < 0 || nodes[bone] < 0 || work->link_of[nodes[bone]] >= 0 || (gaze && !work->moved[source])) return;

    mn_bone_link *link = link_add(work, source, nodes[bone], bone == MN_BONE_HIPS ? MN_LINK_PLACED : MN_LINK_TURNED);
    mien_quat source_t_pose = link_t_pose(plan->source, &plan->source_rest, source_bone);
    link->offset = mn_quat_mul(mn_quat_conjugate(mn_quat_mul(plan->target_rest.frame, source_t_pose)),
                               plan->target_rest.to_t_pose[bone]);
    while (parent >= 0 && (nodes[parent] < 0 || work->link_of[nodes[parent]] < 0)) parent = mn_bone_parent(parent);
    if (parent < 0) return;
    link->leader = work->link_of[nodes[parent]];
    int32_t hips = nodes[MN_BONE_HIPS];
    bool in_trunk = bone < MN_BONE_LEFT || parent <= MN_BONE_UPPER_CHEST;
    if (!mn_skeleton_within(work->to, link->target, (uint32_t)(in_trunk ? hips : nodes[parent])))
        link->kind = MN_LINK_ATTACHED;
}

/* The link of the bone of the trunk that a place belongs to: the head for all above the neck, else the nearest. */
static int32_t link_nearest_in_trunk(const link_work *work, mien_vec3 place) {
    const int32_t *nodes = work->plan->target->humanoid.nodes;
    mien_vec3 up = mn_rotate(work->plan->target_rest.frame, mn_vec3(0, 1, 0));
    bool in_head =
        nodes[MN_BONE_NECK] >= 0 && mn_dot(mn_sub(place, link_position(work->to, nodes[MN_BONE_NECK])), up) > 0;
    int32_t nearest = -1;
    float least = INFINITY;
    for (int bone = in_head ? MN_BONE_HEAD : MN_BONE_HIPS; bone <= MN_BONE_HEAD; bone++) {
        float distance = mn_distance(place, link_position(work->to, nodes[bone]));
        if (nodes[bone] < 0 || work->link_of[nodes[bone]] < 0 || distance >= least) continue;
        least = distance;
        nearest = work->link_of[nodes[bone]];
    }
    return nearest;
}

/* Rigify's face, breast and pelvis bones follow the body by constraints, which an export loses. */
static void link_strays(const link_work *work) {
    const mien_model *target = work->plan->target;
    for (uint32_t i = 0; i < target->skeleton.count; i++) {
        int32_t node = (int32_t)target->skeleton.order[i];
        bool stray = work->link_of[node] < 0 && strncmp(target->nodes[node].name, "DEF-", 4) == 0;
        if (mn_retarget_above_hips(target, node) || (!stray && work->link_of[node] < 0)) continue;
        i += target->skeleton.span[node] - 1;
        int32_t leader = stray ? link_nearest_in_trunk(work, link_position(work->to, node)) : -1;
        if (leader < 0) continue;
        mn_bone_link *link = link_add(work, (int32_t)work->plan->links[leader].source, node, MN_LINK_ATTACHED);
        link->offset = work->plan->links[leader].offset;
        link->leader = leader;
    }
}

/* Heights are from floor to floor, not from rest to rest: either may rest with bent knees. */
static void link_set_floors(const link_work *work) {
    const mn_retarget_plan *plan = work->plan;
    int32_t index = work->link_of[plan->target->humanoid.nodes[MN_BONE_HIPS]];
    if (index < 0) return;
    mn_bone_link *hips = &plan->links[index];
    mien_vec3 up = mn_rotate(plan->target_rest.frame, mn_vec3(0, 1, 0));
    const mn_rest_pose *from = &plan->source_rest, *to = &plan->target_rest;
    float lift = to->floor - to->sunk - plan->scale * (from->floor - from->sunk);
    hips->shift = mn_add_scaled(hips->shift, up, lift - mn_dot(hips->shift, up));
}

static void link_humanoids(const link_work *work) {
    mn_retarget_plan *plan = work->plan;
    mn_rest_pose_measure_with_clip(&plan->source->humanoid, plan->clip, &plan->pose, &plan->source_rest);
    mn_rest_pose_measure(&plan->target->skeleton, &plan->target->humanoid, &plan->target_rest);
    plan->turn = mn_quat_mul(plan->target_rest.frame, mn_quat_conjugate(plan->source_rest.frame));
    bool match = link_humanoids_match(work), uniform;
    float ratio = link_size_ratio(work, &uniform);
    plan->method = match ? MN_RETARGET_COPY : MN_RETARGET_HUMANOID;
    plan->same_build = match && uniform;
    plan->scale = match && uniform ? ratio : plan->target_rest.hips_height / plan->source_rest.hips_height;
    /* A file that rests on its clip's first frame may face anywhere there. */
    if (match && plan->source_rest.posed && mn_rotate(plan->turn, mn_vec3(0, 1, 0)).y > 0.5f)
        plan->turn = mn_quat_yaw(plan->target->facing - plan->source->facing);

    link_helpers(work);
    link_roots(work);
    if (match) link_by_names(work, true);
    for (int bone = 0; !match && bone < MN_BONE_COUNT; bone++) link_humanoid_bone(work, bone);
    if (!match) link_strays(work);
    link_extras(work);
    link_set_floors(work);
    plan->finds_floor = !plan->source_rest.grounded;
}

/* As VRMC_vrm_animation defines it: each bone of the map takes its source's turn from rest, and the hips' place is
 * scaled by their height. */
static void link_vrm(const link_work *work) {
    mn_retarget_plan *plan = work->plan;
    const int32_t *from = plan->source->humanoid.nodes, *to = plan->target->humanoid.nodes;
    float heights[2] = {link_position(work->from, from[MN_BONE_HIPS]).y, link_position(work->to, to[MN_BONE_HIPS]).y};
    bool stands = heights[0] > 1e-3f && heights[1] > 1e-3f, travels = false;
    plan->method = MN_RETARGET_VRM;
    plan->turn = mn_quat_yaw(plan->target->vrm->version == 0 ? MN_PIF : 0);
    plan->scale = stands ? heights[1] / heights[0] : 1;
    for (const mn_raw_track *track = plan->clip->tracks; track < plan->clip->tracks + plan->clip->track_count; track++)
        travels |= track->path == MN_TRACK_TRANSLATION && (int32_t)track->node == from[MN_BONE_HIPS];
    link_helpers(work);
    for (int bone = 0; bone < MN_BONE_COUNT; bone++) {
        bool eye = bone >= MN_BONE_LEFT && (bone - MN_BONE_LEFT) % MN_SIDE_BONES == MN_SIDE_EYE;
        if (from[bone] < 0 || to[bone] < 0 || work->link_of[to[bone]] >= 0 || (eye && !work->moved[from[bone]]))
            continue;
        mn_bone_link *link =
            link_add(work, from[bone], to[bone], bone == MN_BONE_HIPS ? MN_LINK_PLACED : MN_LINK_TURNED);
        if (stands && travels) link->shift = mn_vec3(0, 0, 0);
    }
}

static bool link_refuse(const mn_retarget_plan *plan, mn_where where) {
    const mien_model *odd = plan->source->humanoid.complete ? plan->target : plan->source;
    if (odd == plan->source && odd->vrm && odd->vrm->animation && odd->humanoid.nodes[MN_BONE_HIPS] < 0)
        return mn_fail(plan->load, where, "the clip \"%s\" has only VRM expressions, and %s is no VRM",
                       plan->clip->name, plan->target->path);
    int missing = mn_humanoid_missing(&odd->humanoid);
    const char *why = missing < 0
                          ? "it does not stand upright"
                          : mn_scratch_format(plan->load, "no bone was found for \"%s\"", mn_bone_name(missing));
    return why && mn_fail(plan->load, where,
                          "the clip \"%s\" does not fit: the bones have other names, and %s is not a humanoid (%s); "
                          "\"humanoid\" can name its bones",
                          plan->clip->name, odd->path, why);
}

static bool link_creatures(const link_work *work, mn_where where) {
    mn_retarget_plan *plan = work->plan;
    uint32_t moved = 0, joints = 0, matched = 0;
    for (uint32_t n = 0; n < work->from->count; n++) moved += work->moved[n] && !(work->from->flags[n] & MN_NODE_EVENT);
    for (uint32_t n = 0; n < plan->target->skeleton.count; n++) {
        joints += (work->to->flags[n] & MN_NODE_JOINT) != 0;
        matched += work->matches[n] >= 0 && work->moved[work->matches[n]];
    }
    if (matched * 2 < moved && (matched == 0 || matched * 2 < joints)) return link_refuse(plan, where);
    bool uniform;
    plan->scale = link_size_ratio(work, &uniform);
    float legs = uniform ? 0 : mn_retarget_leg_ratio(plan, work->matches);
    if (legs > 0) plan->scale = legs;
    plan->turn = mn_quat_yaw(plan->target->facing - plan->source->facing);
    bool same_axes = link_axes_agree(work);
    plan->method = same_axes ? MN_RETARGET_COPY : MN_RETARGET_NAMES;
    link_helpers(work);
    link_by_names(work, same_axes);
    /* A body need not sit as high over longer legs as their ratio says. */
    for (mn_bone_link *link = plan->links; legs > 0 && link < plan->links + plan->link_count; link++)
        if (link->by_name && link->kind == MN_LINK_PLACED)
            link->shift.y = link_position(work->to, (int32_t)link->target).y -
                            legs * link_position(work->from, (int32_t)link->source).y;
    return true;
}

static bool link_find_carriers(const link_work *work) {
    int32_t *nearest = MN_SCRATCH(work->plan->load, work->to->count, int32_t);
    for (uint32_t i = 0; nearest && i < work->to->count; i++) {
        uint32_t node = work->to->order[i];
        int32_t parent = work->to->parents[node], index = work->link_of[node];
        int32_t above = parent < 0 ? -1 : nearest[parent];
        nearest[node] = index < 0 ? above : index;
        if (index < 0) continue;
        mn_bone_link *link = &work->plan->links[index];
        link->carrier = above;
        if (link->kind != MN_LINK_ATTACHED && above < index) link->leader = above;
    }
    return nearest != NULL;
}

bool mn_retarget_link(mn_retarget_plan *plan, mn_where where) {
    mn_load *load = plan->load;
    const mn_skeleton *own = &plan->target->skeleton;
    link_work work = {.plan = plan, .from = &plan->source->skeleton, .to = own};
    const int32_t *namesakes = mn_retarget_match_names(load, work.from, own);
    work.moved = MN_SCRATCH(load, work.from->count, bool);
    if (!namesakes || !work.moved) return false;
    for (uint32_t t = 0; t < plan->clip->track_count; t++)
        if (plan->clip->tracks[t].path != MN_TRACK_WEIGHTS) work.moved[plan->clip->tracks[t].node] = true;
    plan->skeleton = work.to = link_add_helpers(&work);
    if (!work.to) return false;

    work.matches = MN_SCRATCH(load, work.to->count, int32_t);
    work.link_of = MN_SCRATCH(load, work.to->count, int32_t);
    plan->links = MN_SCRATCH(load, work.to->count, mn_bone_link);
    if (!work.matches || !work.link_of || !plan->links) return false;
    for (uint32_t n = 0; n < work.to->count; n++) {
        int32_t source = n < own->count && !(own->flags[n] & MN_NODE_EVENT) ? namesakes[n] : -1;
        bool counts = source >= 0 && ((own->flags[n] & MN_NODE_JOINT) || work.moved[source] ||
                                      mn_humanoid_bone(&plan->target->humanoid, (int32_t)n) >= 0);
        work.matches[n] = counts ? source : -1;
        work.link_of[n] = -1;
    }
    bool vrm = plan->source->vrm && plan->source->vrm->animation && plan->target->vrm;
    plan->humanoid = !vrm && plan->source->humanoid.complete && plan->target->humanoid.complete;
    if (vrm) link_vrm(&work);
    if (plan->humanoid) link_humanoids(&work);
    return (vrm || plan->humanoid || link_creatures(&work, where)) && link_find_carriers(&work) && mn_load_ok(load);
}
