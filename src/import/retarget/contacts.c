/* Keeps a retargeted humanoid clip's contacts on other proportions.
 *
 * Rotations alone leave a short-legged figure's lying pose in the air, let feet slide when thigh and shin are in
 * another ratio, and part hands that met. So both figures are first measured at every key, which gives a lift for the
 * hips and a move for each hand and foot. Two-bone IK then makes those moves. All lengths here are in the target's
 * units, and heights are above its floor. */
#include <string.h>

#include "import/retarget/plan.h"
#include "pose/ik.h"

/* Shares of the height of the hips. */
#define CONTACTS_PLANTED 0.03f
#define CONTACTS_MOST_DRIFT 0.2f
#define CONTACTS_MOST_CROUCH 0.08f
#define CONTACTS_SLIGHT 5e-4f

enum { CONTACTS_LIMBS = 4 }; /* The left and right leg, and the left and right arm. */

typedef struct contacts_limb {
    int32_t source[2], target[2]; /* The end, and the toes or else the end again. */
    uint32_t upper, lower;
    float source_rest[2], target_rest[2]; /* A foot's heights when it stands. */
    bool usable, attached;                /* Attached: its end hangs from its lower bone. */
    bool moved;
} contacts_limb;

/* A limb at one key. */
typedef struct contacts_end {
    mien_vec3 source[2], target[2];
    mien_vec3 move; /* From where it is once the hips are lifted to where it should be. */
    float clearance;
} contacts_end;

typedef struct contacts_key {
    contacts_end ends[CONTACTS_LIMBS];
    float down; /* 1 while the trunk rests on the floor. */
    float lift;
} contacts_key;

typedef struct contacts_work {
    mn_retarget_plan *plan;
    mn_pose pose; /* The target's. */
    contacts_limb limbs[CONTACTS_LIMBS];
    contacts_key *keys;
    mien_vec3 up, shift;
    float height, source_girth, target_girth;
} contacts_work;

static int contacts_side(int limb) { return limb % 2 ? MN_BONE_RIGHT : MN_BONE_LEFT; }

/* 1 up to `near`, easing to 0 at `far`. */
static float contacts_nearness(float value, float near, float far) {
    return mn_smoothstep(mn_saturate((far - value) / mn_max(far - near, 1e-12f)));
}

static float contacts_height(const contacts_work *work, mien_vec3 point) {
    return mn_dot(point, work->up) - work->plan->target_rest.floor;
}

static mien_vec3 contacts_level(const contacts_work *work, mien_vec3 v) {
    return mn_add_scaled(v, work->up, -mn_dot(v, work->up));
}

static mien_vec3 contacts_carry(const contacts_work *work, const mien_matrix *source) {
    return mn_add_scaled(work->shift, mn_rotate(work->plan->turn, mn_matrix_position(source)), work->plan->scale);
}

static mien_vec3 contacts_at(const contacts_work *work, uint32_t node) {
    return mn_matrix_position(&work->pose.matrices[node]);
}

static float contacts_rest_span(const mien_model *model, int from, int to) {
    const mien_matrix *rest = model->skeleton.rest_matrices;
    return mn_distance(mn_matrix_position(&rest[model->humanoid.nodes[from]]),
                       mn_matrix_position(&rest[model->humanoid.nodes[to]]));
}

/* How thick a body is, as far as bones can say: half the width of its shoulders. */
static float contacts_girth(const mien_model *model, const mn_rest_pose *rest_pose) {
    float half = contacts_rest_span(model, MN_BONE_LEFT + MN_SIDE_UPPER_ARM, MN_BONE_RIGHT + MN_SIDE_UPPER_ARM) / 2;
    return mn_clamp(half, 0.1f * rest_pose->hips_height, 0.55f * rest_pose->hips_height);
}

static contacts_limb contacts_find_limb(const contacts_work *work, int index) {
    int upper = contacts_side(index) + (index < 2 ? MN_SIDE_UPPER_LEG : MN_SIDE_UPPER_ARM);
    const int32_t *from = work->plan->source->humanoid.nodes + upper, *to = work->plan->target->humanoid.nodes + upper;
    int tip = index < 2 && from[3] >= 0 && to[3] >= 0 ? 3 : 2;
    contacts_limb limb = {{from[2], from[tip]}, {to[2], to[tip]}, (uint32_t)to[0], .lower = (uint32_t)to[1]};
    limb.usable = from[2] >= 0 && to[2] >= 0 && mn_skeleton_within(work->pose.skeleton, limb.lower, limb.upper);
    limb.attached = limb.usable && mn_skeleton_within(work->pose.skeleton, (uint32_t)to[2], limb.lower);
    for (int i = 0; limb.usable && i < 2; i++) {
        const mien_matrix *rest = &work->plan->source->skeleton.rest_matrices[limb.source[i]];
        limb.source_rest[i] = contacts_height(work, contacts_carry(work, rest));
        limb.target_rest[i] =
            contacts_height(work, mn_matrix_position(&work->pose.skeleton->rest_matrices[limb.target[i]]));
    }
    return limb;
}

static void contacts_pose_target(const contacts_work *work, const mn_raw_clip *clip, uint32_t key) {
    mn_raw_clip_sample(clip, work->pose.skeleton, work->plan->times[key], work->pose.locals);
    mn_pose_compose(&work->pose);
}

/* ---- The trunk ---- */

/* The lowest of some bones that both figures have: the source's height and the target's. */
static void contacts_lowest(const contacts_work *work, const int *bones, size_t count, float lowest[2]) {
    const mn_retarget_plan *plan = work->plan;
    lowest[0] = lowest[1] = INFINITY;
    for (size_t i = 0; i < count; i++) {
        int32_t source = plan->source->humanoid.nodes[bones[i]], target = plan->target->humanoid.nodes[bones[i]];
        bool by_the_feet = bones[i] == MN_BONE_HIPS && plan->source_rest.sunk + plan->target_rest.sunk > 0;
        if (source < 0 || target < 0 || by_the_feet) continue;
        lowest[0] = mn_min(lowest[0], contacts_height(work, contacts_carry(work, &plan->pose.matrices[source])));
        lowest[1] = mn_min(lowest[1], contacts_height(work, contacts_at(work, (uint32_t)target)));
    }
}

/* A trunk whose joints are no higher than it is thick is on the floor, and its height goes by girth, not by the legs.
 */
static void contacts_rest_trunk(const contacts_work *work, contacts_key *key) {
    static const int trunk[] = {MN_BONE_HIPS,
                                MN_BONE_SPINE,
                                MN_BONE_CHEST,
                                MN_BONE_NECK,
                                MN_BONE_HEAD,
                                MN_BONE_LEFT + MN_SIDE_UPPER_LEG,
                                MN_BONE_RIGHT + MN_SIDE_UPPER_LEG,
                                MN_BONE_LEFT + MN_SIDE_UPPER_ARM,
                                MN_BONE_RIGHT + MN_SIDE_UPPER_ARM};
    static const int knees[] = {MN_BONE_LEFT + MN_SIDE_LOWER_LEG, MN_BONE_RIGHT + MN_SIDE_LOWER_LEG};
    float body[2], legs[2], ratio = work->target_girth / work->source_girth;
    contacts_lowest(work, trunk, MN_COUNT(trunk), body);
    contacts_lowest(work, knees, MN_COUNT(knees), legs);
    key->down = contacts_nearness(body[0] / work->source_girth, 1.1f, 1.55f);
    /* Figures of one build agree on how high a body lies; of two, the target is no thicker than it looks. */
    float alike = contacts_nearness(fabsf(ratio - 1), 0.02f, 0.2f), wanted = body[0] * ratio;
    wanted = mn_lerp(mn_min(wanted, 0.65f * work->target_girth), wanted, alike);
    key->lift = key->down * mn_max(wanted - body[1], mn_min(legs[0] * ratio, 0.25f * work->target_girth) - legs[1]);
}

/* ---- Hands ---- */

/* The nearest point to `goal` that a limb reaches. */
static mien_vec3 contacts_within_reach(const contacts_work *work, const contacts_limb *limb, mien_vec3 goal) {
    mien_vec3 top = contacts_at(work, limb->upper), middle = contacts_at(work, limb->lower);
    float reach = mn_distance(top, middle) + mn_distance(middle, contacts_at(work, (uint32_t)limb->target[0]));
    float distance = mn_distance(top, goal);
    return distance > reach ? mn_mix(top, goal, reach / distance) : goal;
}

/* Hands that are near each other keep their gap, in forearms, about a middle that both arms reach. */
static void contacts_join_hands(const contacts_work *work, contacts_key *key) {
    const mn_retarget_plan *plan = work->plan;
    const int elbow = MN_BONE_LEFT + MN_SIDE_LOWER_ARM;
    contacts_end *hands = key->ends + 2;
    float forearm = mn_max(plan->scale * contacts_rest_span(plan->source, elbow, elbow + 1), 1e-9f);
    mien_vec3 gap = mn_sub(hands[0].source[0], hands[1].source[0]);
    float weight = contacts_nearness(mn_length(gap) / forearm, 0.7f, 1.3f);
    mien_vec3 half = mn_scale(gap, contacts_rest_span(plan->target, elbow, elbow + 1) / forearm / 2);
    mien_vec3 middle = mn_mix(hands[0].target[0], hands[1].target[0], 0.5f);
    for (int round = 0; weight > 0 && round < 32; round++) {
        mien_vec3 pull = {0, 0, 0};
        for (int i = 0; i < 2; i++) {
            mien_vec3 goal = mn_add_scaled(middle, half, i ? -1 : 1);
            pull = mn_add(pull, mn_sub(contacts_within_reach(work, &work->limbs[2 + i], goal), goal));
        }
        middle = mn_add(middle, pull);
    }
    for (int i = 0; i < 2; i++) {
        hands[i].move = mn_scale(mn_sub(mn_add_scaled(middle, half, i ? -1 : 1), hands[i].target[0]), weight);
        float least = mn_min(contacts_height(work, hands[i].source[0]), 0.2f * work->target_girth);
        float sunk = least - contacts_height(work, mn_add(hands[i].target[0], hands[i].move)) - key->lift;
        hands[i].move = mn_add_scaled(hands[i].move, work->up, key->down * mn_max(sunk, 0));
    }
}

static void contacts_measure(const contacts_work *work, const mn_raw_clip *clip) {
    for (uint32_t k = 0; k < work->plan->time_count; k++) {
        contacts_key *key = &work->keys[k];
        mn_retarget_pose_source(work->plan, k);
        contacts_pose_target(work, clip, k);
        for (int i = 0; i < 2 * CONTACTS_LIMBS; i++) {
            const contacts_limb *limb = &work->limbs[i / 2];
            if (!limb->usable) continue;
            key->ends[i / 2].source[i % 2] = contacts_carry(work, &work->plan->pose.matrices[limb->source[i % 2]]);
            key->ends[i / 2].target[i % 2] = contacts_at(work, (uint32_t)limb->target[i % 2]);
        }
        contacts_rest_trunk(work, key);
        if (work->limbs[2].usable && work->limbs[3].usable) contacts_join_hands(work, key);
    }
}

/* ---- Feet ---- */

/* A source that rests in mid-stride, or off the floor, shows how high its feet stand only in the clip. */
static void contacts_find_standing(contacts_work *work, int leg, float *heights) {
    const mn_rest_pose *rest_pose = &work->plan->source_rest;
    uint32_t count = work->plan->time_count;
    for (int i = 0; i < 2 && (rest_pose->posed || !rest_pose->grounded); i++) {
        for (uint32_t k = 0; k < count; k++) heights[k] = contacts_height(work, work->keys[k].ends[leg].source[i]);
        mn_sort_floats(heights, count);
        work->limbs[leg].source_rest[i] = mn_min(heights[count / 10], (i ? 0.1f : 0.2f) * work->height);
    }
}

/* How far the target's foot must rise to clear the floor as the source's does; with `touching`, only not to sink. */
static float contacts_rise(const contacts_work *work, int leg, const contacts_key *key, bool touching) {
    const contacts_limb *limb = &work->limbs[leg];
    float source = INFINITY, target = INFINITY;
    for (int i = 0; i < 2; i++) {
        float over = contacts_height(work, key->ends[leg].source[i]) - limb->source_rest[i];
        /* A foot on its side is lower than it stands, by a share of its own height. */
        if (over < 0 && limb->source_rest[i] > limb->target_rest[i])
            over *= mn_max(limb->target_rest[i], 0) / mn_max(limb->source_rest[i], 1e-9f);
        source = mn_min(source, over);
        target = mn_min(target, contacts_height(work, key->ends[leg].target[i]) + key->lift - limb->target_rest[i]);
    }
    return (touching ? mn_min(source, 0) : source) - target;
}

static float contacts_clearance(const contacts_work *work, int leg, uint32_t key, int point) {
    return contacts_height(work, work->keys[key].ends[leg].source[point]) - work->limbs[leg].source_rest[point];
}

static mien_vec3 contacts_error(const contacts_work *work, int leg, uint32_t key, int point) {
    const contacts_end *end = &work->keys[key].ends[leg];
    return contacts_level(work, mn_sub(end->target[point], end->source[point]));
}

/* While a foot is down, its heel or its toes, whichever is lower, moves as the source's does: not at all, or at the
 * ground's speed in a clip that stays in place. A stance is centred on where rotations put it, but for one at an end of
 * the clip, which stays as it is there so that a loop closes. */
static void contacts_plant(const contacts_work *work, int leg, uint32_t first, uint32_t last) {
    mien_vec3 move = {0, 0, 0}, sum = move;
    for (uint32_t k = first; k <= last; k++) {
        int point =
            contacts_clearance(work, leg, k, 1) < contacts_clearance(work, leg, k, 0) - CONTACTS_SLIGHT * work->height;
        mien_vec3 slip = mn_sub(contacts_error(work, leg, k, point), contacts_error(work, leg, k - (k > first), point));
        move = mn_add_scaled(move, slip, work->keys[k].down - 1);
        float most = CONTACTS_MOST_DRIFT * work->height;
        if (mn_length(move) > most) move = mn_scale(move, most / mn_length(move));
        work->keys[k].ends[leg].move = move;
        sum = mn_add(sum, move);
    }
    bool ends = last + 1 == work->plan->time_count;
    mien_vec3 anchor = first == 0 ? mn_vec3(0, 0, 0) : ends ? move : mn_scale(sum, 1 / (float)(last - first + 1));
    bool loops = first == 0 && ends && last > 0 &&
                 mn_distance(contacts_error(work, leg, 0, 0), contacts_error(work, leg, last, 0)) <
                     CONTACTS_SLIGHT * work->height;
    for (uint32_t k = first; k <= last; k++) {
        mien_vec3 *own = &work->keys[k].ends[leg].move;
        if (loops) anchor = mn_scale(move, (float)k / (float)last);
        *own = mn_add_scaled(mn_sub(*own, anchor), work->up, contacts_rise(work, leg, &work->keys[k], false));
    }
}

/* In the air, a foot's move passes from that of one stance to that of the next. */
static void contacts_swing(const contacts_work *work, int leg, uint32_t first, uint32_t last) {
    const float *times = work->plan->times;
    uint32_t before = first - (first > 0), after = last + (last + 1 < work->plan->time_count);
    mien_vec3 from = work->keys[before].ends[leg].move, to = work->keys[after].ends[leg].move;
    for (uint32_t k = first; k <= last; k++) {
        mien_vec3 move = mn_mix(from, to, 1 - contacts_nearness(times[k], times[before], times[after]));
        float sunk = contacts_rise(work, leg, &work->keys[k], true) - mn_dot(move, work->up);
        work->keys[k].ends[leg].move = mn_add_scaled(move, work->up, mn_max(sunk, 0));
    }
}

static void contacts_follow_foot(const contacts_work *work, int leg) {
    uint32_t count = work->plan->time_count;
    contacts_key *keys = work->keys;
    for (uint32_t k = 0; k < count; k++)
        keys[k].ends[leg].clearance =
            mn_min(contacts_clearance(work, leg, k, 0), contacts_clearance(work, leg, k, 1)) / work->height;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t first = 0, last = 0; first < count; first = ++last) {
            bool planted = keys[first].ends[leg].clearance < CONTACTS_PLANTED;
            while (last + 1 < count && (keys[last + 1].ends[leg].clearance < CONTACTS_PLANTED) == planted) last++;
            if (planted && pass == 0) contacts_plant(work, leg, first, last);
            if (!planted && pass == 1) contacts_swing(work, leg, first, last);
        }
    }
}

/* What both feet ask for is done by the hips, which leaves the knees as they were animated. */
static void contacts_share_rise(const contacts_work *work, contacts_key *key) {
    float rise = (1 - key->down) * mn_dot(mn_add(key->ends[0].move, key->ends[1].move), work->up) / 2;
    key->lift += rise;
    for (int leg = 0; leg < 2; leg++) key->ends[leg].move = mn_add_scaled(key->ends[leg].move, work->up, -rise);
}

/* ---- Making the moves ---- */

/* The nodes whose keys are made anew. */
typedef struct contacts_edit {
    uint32_t node;
    mn_track_path path;
    float *values;
} contacts_edit;

static void contacts_place(const contacts_work *work, uint32_t node, mien_vec3 position) {
    mien_matrix inverse = mn_matrix_inverse(mn_pose_parent_matrix(&work->pose, node));
    work->pose.locals[node].translation = mn_matrix_point(&inverse, position);
    mn_pose_compose_branch(&work->pose, node);
}

/* The hips, and whatever follows them though it does not hang from them. */
static bool contacts_lifts(const mn_retarget_plan *plan, const mn_bone_link *link) {
    bool adrift = link->carrier < 0 || plan->links[link->carrier].kind >= MN_LINK_PLACED;
    uint32_t hips = (uint32_t)plan->target->humanoid.nodes[MN_BONE_HIPS];
    return link->target == hips ||
           (link->kind == MN_LINK_ATTACHED && adrift && !mn_skeleton_within(plan->skeleton, link->target, hips));
}

/* How far the hips must come down for a foot that is by the floor to reach its place. */
static float contacts_crouch(const contacts_work *work, int leg, const contacts_end *end) {
    const contacts_limb *limb = &work->limbs[leg];
    if (!limb->usable) return 0;
    mien_vec3 hip = contacts_at(work, limb->upper), knee = contacts_at(work, limb->lower);
    mien_vec3 span = mn_sub(hip, mn_add(end->target[0], end->move)), across = contacts_level(work, span);
    float reach = mn_distance(hip, knee) + mn_distance(knee, end->target[0]);
    float excess = mn_dot(span, work->up) - sqrtf(mn_max(reach * reach - mn_dot(across, across), 0));
    return mn_clamp(excess, 0, CONTACTS_MOST_CROUCH * work->height) *
           contacts_nearness(end->clearance, CONTACTS_PLANTED, 4 * CONTACTS_PLANTED);
}

static void contacts_reach(const contacts_work *work, int index, mien_vec3 end, mien_vec3 goal) {
    const contacts_limb *limb = &work->limbs[index];
    const mn_pose *pose = &work->pose;
    const uint32_t bones[3] = {limb->upper, limb->lower, (uint32_t)limb->target[0]};
    const mien_vec3 joints[3] = {contacts_at(work, bones[0]), contacts_at(work, bones[1]), end};
    /* From straight, a knee goes to the front of its thigh, and an elbow to the back of its arm. */
    mien_vec3 bulge = mn_rotate(work->plan->target_rest.frame, mn_vec3(0, 0, index < 2 ? 1 : -1));
    mien_matrix unrest = mn_matrix_inverse(&pose->skeleton->rest_matrices[bones[0]]);
    bulge = mn_normalize(mn_matrix_vector(&pose->matrices[bones[0]], mn_matrix_vector(&unrest, bulge)), bulge);
    mien_quat turns[3];
    mn_ik_solve(joints, 3, &(mn_ik_goal){.target = goal, .bulge = bulge}, turns);
    for (int i = 0; i < (limb->attached ? 3 : 2); i++) {
        mn_local_turn(&pose->locals[bones[i]], mn_pose_parent_matrix(pose, bones[i]), turns[i]);
        pose->locals[bones[i]].rotation = mn_quat_normalize(pose->locals[bones[i]].rotation);
    }
    mn_pose_compose_branch(pose, bones[0]);
    mien_vec3 reached = mn_add(mn_sub(joints[1], joints[0]), mn_rotate(turns[1], mn_sub(end, joints[1])));
    if (!limb->attached) contacts_place(work, bones[2], mn_add(joints[0], mn_rotate(turns[0], reached)));
}

static void contacts_pose_key(const contacts_work *work, const contacts_key *key) {
    const mn_retarget_plan *plan = work->plan;
    float crouch =
        (1 - key->down) * mn_max(contacts_crouch(work, 0, &key->ends[0]), contacts_crouch(work, 1, &key->ends[1]));
    for (const mn_bone_link *link = plan->links; link < plan->links + plan->link_count; link++)
        if (contacts_lifts(plan, link))
            contacts_place(work, link->target,
                           mn_add_scaled(contacts_at(work, link->target), work->up, key->lift - crouch));
    for (int i = 0; i < CONTACTS_LIMBS; i++) {
        mien_vec3 end = mn_add_scaled(key->ends[i].target[0], work->up, key->lift - crouch);
        mien_vec3 goal = mn_add_scaled(mn_add(end, key->ends[i].move), work->up, i < 2 ? crouch : 0);
        if (work->limbs[i].moved) contacts_reach(work, i, end, goal);
    }
}

/* Returns how many there are: none, if rotations alone have kept every contact. */
static uint32_t contacts_list_edits(contacts_work *work, contacts_edit *edits) {
    mn_retarget_plan *plan = work->plan;
    float slight = CONTACTS_SLIGHT * work->height;
    for (const contacts_key *key = work->keys; key < work->keys + plan->time_count; key++) {
        if (fabsf(key->lift) > slight) plan->contacts |= key->down > 0 ? MN_CONTACT_FLOOR : MN_CONTACT_FEET;
        for (int i = 0; i < CONTACTS_LIMBS; i++)
            if (mn_length(key->ends[i].move) > slight) plan->contacts |= i < 2 ? MN_CONTACT_FEET : MN_CONTACT_HANDS;
    }
    uint32_t count = 0;
    for (int i = 0; i < CONTACTS_LIMBS; i++) {
        contacts_limb *limb = &work->limbs[i];
        limb->moved =
            limb->usable && (plan->contacts & (i < 2 ? MN_CONTACT_FEET | MN_CONTACT_FLOOR : MN_CONTACT_HANDS));
        if (!limb->moved) continue;
        edits[count++] = (contacts_edit){limb->upper, MN_TRACK_ROTATION, NULL};
        edits[count++] = (contacts_edit){limb->lower, MN_TRACK_ROTATION, NULL};
        edits[count++] =
            (contacts_edit){(uint32_t)limb->target[0], limb->attached ? MN_TRACK_ROTATION : MN_TRACK_TRANSLATION, NULL};
    }
    for (const mn_bone_link *link = plan->links; plan->contacts && link < plan->links + plan->link_count; link++)
        if (contacts_lifts(plan, link)) edits[count++] = (contacts_edit){link->target, MN_TRACK_TRANSLATION, NULL};
    return count;
}

static bool contacts_write(contacts_work *work, const mn_raw_clip *clip) {
    mn_retarget_plan *plan = work->plan;
    contacts_edit *edits = MN_SCRATCH(plan->load, (size_t)plan->link_count + (size_t)3 * CONTACTS_LIMBS, contacts_edit);
    uint32_t count = edits ? contacts_list_edits(work, edits) : 0;
    for (contacts_edit *edit = edits; count && edit < edits + count; edit++) {
        uint32_t kept = 0;
        for (const mn_raw_track *track = plan->tracks; track < plan->tracks + plan->track_count; track++)
            if (track->node != edit->node || track->path != edit->path) plan->tracks[kept++] = *track;
        plan->track_count = kept;
        edit->values = mn_retarget_add_track(plan, edit->node, edit->path, edit->path == MN_TRACK_ROTATION ? 4 : 3);
    }
    for (size_t key = 0; count && key < plan->time_count && mn_load_ok(plan->load); key++) {
        contacts_pose_target(work, clip, (uint32_t)key);
        contacts_pose_key(work, &work->keys[key]);
        for (const contacts_edit *edit = edits; edit < edits + count; edit++) {
            const mien_transform *local = &work->pose.locals[edit->node];
            if (edit->path == MN_TRACK_ROTATION)
                memcpy(edit->values + 4 * key, &local->rotation, sizeof local->rotation);
            else
                memcpy(edit->values + 3 * key, &local->translation, sizeof local->translation);
        }
    }
    return mn_load_ok(plan->load);
}

bool mn_retarget_keep_contacts(mn_retarget_plan *plan) {
    const mn_bone_link *hips = mn_retarget_hips(plan);
    if (!hips) return true;
    contacts_work work = {.plan = plan,
                          .keys = MN_SCRATCH(plan->load, plan->time_count, contacts_key),
                          .up = mn_rotate(plan->target_rest.frame, mn_vec3(0, 1, 0)),
                          .height = plan->target_rest.hips_height,
                          .source_girth = plan->scale * contacts_girth(plan->source, &plan->source_rest),
                          .target_girth = contacts_girth(plan->target, &plan->target_rest)};
    work.shift = mn_add_scaled(hips->shift, work.up, plan->target_rest.sunk - plan->scale * plan->source_rest.sunk);
    float *heights = MN_SCRATCH(plan->load, plan->time_count, float);
    mn_raw_track *tracks = MN_SCRATCH(plan->load, plan->track_count, mn_raw_track);
    if (!work.keys || !heights || !tracks || !mn_scratch_pose(plan->load, plan->skeleton, &work.pose)) return false;
    mn_raw_clip clip = {.tracks = memcpy(tracks, plan->tracks, plan->track_count * sizeof *tracks),
                        .track_count = plan->track_count};
    for (int i = 0; i < CONTACTS_LIMBS; i++) work.limbs[i] = contacts_find_limb(&work, i);
    contacts_measure(&work, &clip);
    if (work.limbs[0].usable && work.limbs[1].usable) {
        for (int leg = 0; leg < 2; leg++) {
            contacts_find_standing(&work, leg, heights);
            contacts_follow_foot(&work, leg);
        }
        for (uint32_t key = 0; key < plan->time_count; key++) contacts_share_rise(&work, &work.keys[key]);
    }
    return contacts_write(&work, &clip);
}
