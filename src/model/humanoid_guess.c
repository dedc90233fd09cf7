/* Guesses a humanoid map. Names find the limbs and the head; the skeleton's shape settles what names leave open. */
#include "base/vector.h"
#include "model/bone_names.h"
#include "model/humanoid.h"
#include "model/words.h"

enum { GUESS_JOINT_SCORE = 64, GUESS_LONGEST_SPINE = 16, GUESS_MOMENTS = 16 };

typedef struct guess_work {
    const mn_skeleton *skeleton;
    mn_bone_guess *names;
    int32_t best[3][MN_ROLE_COUNT]; /* By side and role. */
    mn_humanoid *map;
} guess_work;

static mien_vec3 guess_position(const guess_work *work, int32_t node) {
    return mn_matrix_position(&work->skeleton->rest_matrices[node]);
}

static bool guess_within(const guess_work *work, int32_t node, int32_t branch) {
    return node >= 0 && branch >= 0 && mn_skeleton_within(work->skeleton, (uint32_t)node, (uint32_t)branch);
}

static bool guess_is_joint(const guess_work *work, int32_t node) {
    return node >= 0 && (work->skeleton->flags[node] & MN_NODE_JOINT);
}

/* The first bone to claim a node keeps it. */
static void guess_claim(const guess_work *work, int bone, int32_t node) {
    if (node >= 0 && mn_humanoid_bone(work->map, node) < 0) mn_humanoid_set(work->map, bone, node);
}

/* Depth first, so that of equals the one nearest the root wins. */
static void guess_rank(guess_work *work) {
    for (int side = 0; side < 3; side++)
        for (int role = 0; role < MN_ROLE_COUNT; role++) work->best[side][role] = -1;
    for (uint32_t i = 0; i < work->skeleton->count; i++) {
        int32_t node = (int32_t)work->skeleton->order[i];
        mn_bone_guess *name = &work->names[node];
        *name = mn_bone_guess_of(work->skeleton->names.texts[node]);
        if (guess_is_joint(work, node)) name->score += GUESS_JOINT_SCORE;
        int32_t *best = &work->best[name->side][name->role];
        if (!name->aid && (*best < 0 || name->score > work->names[*best].score)) *best = node;
    }
}

static int32_t guess_parent(const guess_work *work, int32_t node) {
    if (node < 0) return -1;
    do node = work->skeleton->parents[node];
    while (node >= 0 && work->names[node].aid);
    return node;
}

/* The next bone of a chain: the node's largest branch, past twist bones and past further parts of the role `same`. */
static int32_t guess_next(const guess_work *work, int32_t node, mn_bone_role same) {
    if (node < 0) return -1;
    const mn_skeleton *skeleton = work->skeleton;
    int32_t next = -1;
    uint32_t end = skeleton->place[node] + skeleton->span[node];
    for (uint32_t i = skeleton->place[node] + 1; i < end; i++) {
        int32_t child = (int32_t)skeleton->order[i];
        const mn_bone_guess *name = &work->names[child];
        bool a_mesh = guess_is_joint(work, node) && !guess_is_joint(work, child);
        if (name->aid || a_mesh || (same != MN_ROLE_NONE && name->role == same)) continue;
        if (next < 0 || skeleton->span[child] > skeleton->span[next]) next = child;
        i += skeleton->span[child] - 1;
    }
    return next;
}

static int32_t guess_common_ancestor(const guess_work *work, int32_t a, int32_t b) {
    while (a >= 0 && !guess_within(work, b, a)) a = work->skeleton->parents[a];
    return a;
}

static int32_t guess_if_sided(const guess_work *work, int32_t node, mn_side side) {
    return node >= 0 && work->names[node].side == side ? node : -1;
}

/* Where a rig has a wrist and a hand below it, the hand has the turns of both. */
static bool guess_is_wrist(const guess_work *work, int32_t node) {
    const char *name = work->skeleton->names.texts[node];
    mn_words words = mn_words_of(name);
    return mn_words_have(&words, "wrist lwrist rwrist leftwrist rightwrist");
}

/* `limb` is the role of a plain "leg" or "arm", which the upper, lower and end roles follow. */
static void guess_limb(const guess_work *work, mn_side side, mn_bone_role limb, int upper_bone) {
    const int32_t *best = work->best[side];
    int32_t plain = best[limb], upper = best[limb + 1], lower = best[limb + 2], end = best[limb + 3];
    if (upper < 0 && lower < 0) {
        lower = guess_if_sided(work, guess_parent(work, end), side);
        if (guess_if_sided(work, guess_parent(work, lower), side) < 0) lower = guess_next(work, plain, MN_ROLE_NONE);
    }
    if (upper < 0) upper = guess_if_sided(work, guess_parent(work, lower), side);
    if (lower < 0) lower = guess_next(work, upper, (mn_bone_role)(limb + 1));
    if (upper < 0 || lower < 0 || lower == end) return;

    /* A foot may hang from the root, as the target of baked IK; a mesh that is called "Hand" is no bone. */
    if (!guess_within(work, end, lower) && !guess_is_joint(work, end)) {
        end = guess_next(work, lower, (mn_bone_role)(limb + 2));
        if (end >= 0 && work->names[end].role != limb) end = -1;
    }
    int32_t hand = guess_next(work, end, MN_ROLE_NONE);
    if (hand >= 0 && work->names[hand].role == MN_ROLE_HAND && guess_is_wrist(work, end) && !guess_is_wrist(work, hand))
        end = hand;
    guess_claim(work, upper_bone, upper);
    guess_claim(work, upper_bone + 1, lower);
    guess_claim(work, upper_bone + 2, end);
}

static void guess_side(const guess_work *work, mn_side side, int first) {
    const int32_t *best = work->best[side], *nodes = work->map->nodes + first;
    guess_limb(work, side, MN_ROLE_LEG, first + MN_SIDE_UPPER_LEG);
    guess_limb(work, side, MN_ROLE_ARM, first + MN_SIDE_UPPER_ARM);
    if (guess_within(work, best[MN_ROLE_TOES], nodes[MN_SIDE_FOOT]))
        guess_claim(work, first + MN_SIDE_TOES, best[MN_ROLE_TOES]);
    int32_t collar = best[MN_ROLE_COLLAR] >= 0 ? best[MN_ROLE_COLLAR] : best[MN_ROLE_SHOULDER];
    if (guess_within(work, nodes[MN_SIDE_UPPER_ARM], collar) ||
        (guess_is_joint(work, collar) && !guess_within(work, collar, nodes[MN_SIDE_UPPER_ARM])))
        guess_claim(work, first + MN_SIDE_SHOULDER, collar);
    for (int finger = 0; finger < 5; finger++) {
        int32_t node = best[MN_ROLE_THUMB + finger];
        if (!guess_within(work, node, nodes[MN_SIDE_LOWER_ARM])) continue;
        for (int joint = 0; joint < 3; joint++, node = guess_next(work, node, MN_ROLE_NONE))
            guess_claim(work, first + MN_SIDE_THUMB + 3 * finger + joint, node);
    }
}

static mien_vec3 guess_between(const guess_work *work, int part) {
    const int32_t *nodes = work->map->nodes;
    return mn_mix(guess_position(work, nodes[MN_BONE_LEFT + part]), guess_position(work, nodes[MN_BONE_RIGHT + part]),
                  0.5f);
}

/* Where the legs and the trunk meet, or a bone above that which is called hips. In a rig whose hierarchy was broken
 * on export, they meet only at the root. */
static int32_t guess_hips(const guess_work *work) {
    const int32_t *left = work->map->nodes + MN_BONE_LEFT, *right = work->map->nodes + MN_BONE_RIGHT;
    int32_t legs = guess_common_ancestor(work, left[MN_SIDE_UPPER_LEG], right[MN_SIDE_UPPER_LEG]);
    int32_t meeting = guess_common_ancestor(work, legs, left[MN_SIDE_UPPER_ARM]);
    int32_t named = work->best[MN_CENTRE][MN_ROLE_HIPS], spine = work->best[MN_CENTRE][MN_ROLE_SPINE];
    if (guess_within(work, meeting, named)) return named;
    if (meeting >= 0 && work->names[meeting].aid) meeting = -1;
    mien_vec3 crotch = guess_between(work, MN_SIDE_UPPER_LEG);
    float thigh = mn_distance(crotch, guess_between(work, MN_SIDE_LOWER_LEG));
    bool deforms = meeting >= 0 && work->names[meeting].score + 8 > work->names[left[MN_SIDE_UPPER_LEG]].score;
    if (deforms && mn_distance(guess_position(work, meeting), crotch) < 1.2f * thigh) return meeting;
    if (named >= 0 && (spine < 0 || work->names[named].score + 8 > work->names[spine].score)) return named;
    return spine >= 0 ? spine : meeting;
}

/* Rigify's head is the last of its spine bones, and its neck the first of them above the arms. */
static void guess_unnamed_head(const guess_work *work, int32_t hips, int32_t *neck, int32_t *head) {
    mien_vec3 arms = guess_between(work, MN_SIDE_UPPER_ARM);
    mien_vec3 up = mn_sub(arms, guess_between(work, MN_SIDE_UPPER_LEG));
    int32_t arm = work->map->nodes[MN_BONE_LEFT + MN_SIDE_UPPER_ARM];
    bool named = *head >= 0 && work->names[*head].score + 8 > work->names[hips].score;
    float highest = 0;
    for (int32_t node = 0; !named && node < (int32_t)work->skeleton->count; node++) {
        const mn_bone_guess *name = &work->names[node];
        float height = mn_dot(mn_sub(guess_position(work, node), arms), up);
        if ((name->role != MN_ROLE_SPINE && name->role != MN_ROLE_NECK) || name->aid || height <= highest) continue;
        if (!guess_within(work, node, hips) || guess_within(work, arm, node) ||
            name->score + 8 <= work->names[hips].score)
            continue;
        highest = height;
        *head = node;
    }
    if (*neck != *head && guess_within(work, *head, *neck)) return;
    *neck = -1;
    for (int32_t node = guess_parent(work, *head); node >= 0; node = guess_parent(work, node)) {
        if (guess_within(work, arm, node) || mn_dot(mn_sub(guess_position(work, node), arms), up) < 0) break;
        *neck = node;
    }
}

static void guess_spine(const guess_work *work, int32_t hips, int32_t top) {
    const int32_t *nodes = work->map->nodes;
    int32_t chain[GUESS_LONGEST_SPINE], node = guess_parent(work, top);
    if (!guess_within(work, top, hips))
        node = guess_common_ancestor(work, nodes[MN_BONE_LEFT + MN_SIDE_UPPER_ARM],
                                     nodes[MN_BONE_RIGHT + MN_SIDE_UPPER_ARM]);
    int count = 0;
    for (; node != hips && guess_within(work, node, hips) && count < GUESS_LONGEST_SPINE;
         node = guess_parent(work, node))
        if (!guess_within(work, nodes[MN_BONE_LEFT + MN_SIDE_UPPER_LEG], node) &&
            work->names[node].role != MN_ROLE_HIPS)
            chain[count++] = node;
    if (count > 0) guess_claim(work, MN_BONE_SPINE, chain[count - 1]);
    if (count > 1) guess_claim(work, MN_BONE_CHEST, chain[(count - 1) / 2]);
    if (count > 2) guess_claim(work, MN_BONE_UPPER_CHEST, chain[0]);
}

/* A four-legged rig may call its front legs arms, but its back is not in line with its legs. */
static bool guess_stands_upright(const guess_work *work) {
    const int32_t *nodes = work->map->nodes;
    bool feet = nodes[MN_BONE_LEFT + MN_SIDE_FOOT] >= 0 && nodes[MN_BONE_RIGHT + MN_SIDE_FOOT] >= 0;
    mien_vec3 crotch = guess_between(work, MN_SIDE_UPPER_LEG), none = {0, 0, 0};
    mien_vec3 legs = mn_normalize(mn_sub(crotch, guess_between(work, feet ? MN_SIDE_FOOT : MN_SIDE_LOWER_LEG)), none);
    return mn_dot(legs, mn_normalize(mn_sub(guess_between(work, MN_SIDE_UPPER_ARM), crotch), none)) > 0.6f;
}

static void guess_face(const guess_work *work, int32_t neck, int32_t head) {
    guess_claim(work, MN_BONE_HEAD, head);
    if (guess_within(work, head, neck)) guess_claim(work, MN_BONE_NECK, neck);
    const int32_t parts[3][2] = {{MN_BONE_JAW, work->best[MN_CENTRE][MN_ROLE_JAW]},
                                 {MN_BONE_LEFT + MN_SIDE_EYE, work->best[MN_LEFT][MN_ROLE_EYE]},
                                 {MN_BONE_RIGHT + MN_SIDE_EYE, work->best[MN_RIGHT][MN_ROLE_EYE]}};
    for (int i = 0; i < 3; i++)
        if (guess_within(work, parts[i][1], head) && guess_is_joint(work, parts[i][1]) == guess_is_joint(work, head))
            guess_claim(work, parts[i][0], parts[i][1]);
}

bool mn_humanoid_guess(mn_load *load, const mn_skeleton *skeleton, mn_humanoid *humanoid) {
    guess_work work = {
        .skeleton = skeleton, .names = MN_SCRATCH(load, skeleton->count, mn_bone_guess), .map = humanoid};
    if (!work.names) return false;
    mn_humanoid_clear(humanoid);
    guess_rank(&work);
    guess_side(&work, MN_LEFT, MN_BONE_LEFT);
    guess_side(&work, MN_RIGHT, MN_BONE_RIGHT);
    bool figure = mn_humanoid_missing(humanoid) == MN_BONE_HIPS && guess_stands_upright(&work);
    int32_t neck = work.best[MN_CENTRE][MN_ROLE_NECK], head = work.best[MN_CENTRE][MN_ROLE_HEAD];
    int32_t hips = figure ? guess_hips(&work) : work.best[MN_CENTRE][MN_ROLE_HIPS];
    guess_claim(&work, MN_BONE_HIPS, hips);
    if (figure && hips >= 0) guess_unnamed_head(&work, hips, &neck, &head);
    guess_face(&work, neck, head);
    guess_spine(&work, hips, humanoid->nodes[MN_BONE_NECK] >= 0 ? neck : head);
    humanoid->complete = humanoid->complete && figure;
    return true;
}

bool mn_humanoid_guess_in_motion(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *clips,
                                 uint32_t clip_count, mn_humanoid *humanoid) {
    int missing = mn_humanoid_missing(humanoid);
    if (humanoid->complete || missing > MN_BONE_HIPS) return true;
    mn_pose pose;
    if (!mn_scratch_pose(load, skeleton, &pose)) return false;
    mn_skeleton moving = *skeleton;
    moving.rest_matrices = pose.matrices;
    guess_work work = {.skeleton = &moving, .map = humanoid};
    for (uint32_t i = 0; i < clip_count * GUESS_MOMENTS && i < GUESS_MOMENTS * GUESS_MOMENTS; i++) {
        const mn_raw_clip *clip = &clips[i / GUESS_MOMENTS];
        float share = (float)(i % GUESS_MOMENTS) / (GUESS_MOMENTS - 1);
        mn_raw_clip_sample(clip, skeleton, mn_lerp(clip->start, clip->end, share), pose.locals);
        mn_pose_compose(&pose);
        if (guess_stands_upright(&work)) return mn_humanoid_guess(load, &moving, humanoid);
    }
    return true;
}
