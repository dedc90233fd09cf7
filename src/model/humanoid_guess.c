/* Guesses a humanoid map. Names find the limbs and the head; the skeleton's shape settles what names leave open. */
#include "base/vector.h"
#include "model/bone_names.h"
#include "model/humanoid.h"

enum { GUESS_JOINT_SCORE = 64, GUESS_LONGEST_SPINE = 16 };

typedef struct guess_rig {
    const mn_skeleton *skeleton;
    mn_bone_guess *names;
    int32_t best[3][MN_ROLE_COUNT]; /* By side and role. */
    mn_humanoid *map;
} guess_rig;

static mien_vec3 guess_position(const guess_rig *rig, int32_t node) {
    return mn_matrix_position(&rig->skeleton->rest_matrices[node]);
}

static bool guess_within(const guess_rig *rig, int32_t node, int32_t branch) {
    return node >= 0 && branch >= 0 && mn_skeleton_within(rig->skeleton, (uint32_t)node, (uint32_t)branch);
}

static bool guess_is_joint(const guess_rig *rig, int32_t node) {
    return node >= 0 && (rig->skeleton->flags[node] & MN_NODE_JOINT);
}

/* The first bone to claim a node keeps it. */
static void guess_claim(const guess_rig *rig, int bone, int32_t node) {
    if (node >= 0 && mn_humanoid_bone(rig->map, node) < 0) mn_humanoid_set(rig->map, bone, node);
}

/* Depth first, so that of equals the one nearest the root wins. */
static void guess_rank(guess_rig *rig) {
    for (int side = 0; side < 3; side++)
        for (int role = 0; role < MN_ROLE_COUNT; role++) rig->best[side][role] = -1;
    for (uint32_t i = 0; i < rig->skeleton->count; i++) {
        int32_t node = (int32_t)rig->skeleton->order[i];
        mn_bone_guess *name = &rig->names[node];
        *name = mn_bone_guess_of(rig->skeleton->names.texts[node]);
        if (guess_is_joint(rig, node)) name->score += GUESS_JOINT_SCORE;
        int32_t *best = &rig->best[name->side][name->role];
        if (!name->aid && (*best < 0 || name->score > rig->names[*best].score)) *best = node;
    }
}

static int32_t guess_parent(const guess_rig *rig, int32_t node) {
    if (node < 0) return -1;
    do node = rig->skeleton->parents[node];
    while (node >= 0 && rig->names[node].aid);
    return node;
}

/* The next bone of a chain: the node's largest branch, past twist bones and past further parts of the role `same`. */
static int32_t guess_next(const guess_rig *rig, int32_t node, mn_bone_role same) {
    if (node < 0) return -1;
    const mn_skeleton *skeleton = rig->skeleton;
    int32_t next = -1;
    uint32_t end = skeleton->place[node] + skeleton->span[node];
    for (uint32_t i = skeleton->place[node] + 1; i < end; i++) {
        int32_t child = (int32_t)skeleton->order[i];
        const mn_bone_guess *name = &rig->names[child];
        bool a_mesh = guess_is_joint(rig, node) && !guess_is_joint(rig, child);
        if (name->aid || a_mesh || (same != MN_ROLE_NONE && name->role == same)) continue;
        if (next < 0 || skeleton->span[child] > skeleton->span[next]) next = child;
        i += skeleton->span[child] - 1;
    }
    return next;
}

static int32_t guess_common_ancestor(const guess_rig *rig, int32_t a, int32_t b) {
    while (a >= 0 && !guess_within(rig, b, a)) a = rig->skeleton->parents[a];
    return a;
}

static int32_t guess_if_sided(const guess_rig *rig, int32_t node, mn_side side) {
    return node >= 0 && rig->names[node].side == side ? node : -1;
}

/* `limb` is the role of a plain "leg" or "arm", which the upper, lower and end roles follow. */
static void guess_limb(const guess_rig *rig, mn_side side, mn_bone_role limb, int upper_bone) {
    const int32_t *best = rig->best[side];
    int32_t plain = best[limb], upper = best[limb + 1], lower = best[limb + 2], end = best[limb + 3];
    if (upper < 0 && lower < 0) {
        lower = guess_if_sided(rig, guess_parent(rig, end), side);
        if (guess_if_sided(rig, guess_parent(rig, lower), side) < 0) lower = guess_next(rig, plain, MN_ROLE_NONE);
    }
    if (upper < 0) upper = guess_if_sided(rig, guess_parent(rig, lower), side);
    if (lower < 0) lower = guess_next(rig, upper, (mn_bone_role)(limb + 1));
    if (upper < 0 || lower < 0 || lower == end) return;

    /* A foot may hang from the root, as the target of baked IK; a mesh that is called "Hand" is no bone. */
    if (!guess_within(rig, end, lower) && !guess_is_joint(rig, end)) {
        end = guess_next(rig, lower, (mn_bone_role)(limb + 2));
        if (end >= 0 && rig->names[end].role != limb) end = -1;
    }
    guess_claim(rig, upper_bone, upper);
    guess_claim(rig, upper_bone + 1, lower);
    guess_claim(rig, upper_bone + 2, end);
}

static void guess_side(const guess_rig *rig, mn_side side, int first) {
    const int32_t *best = rig->best[side], *nodes = rig->map->nodes + first;
    guess_limb(rig, side, MN_ROLE_LEG, first + MN_SIDE_UPPER_LEG);
    guess_limb(rig, side, MN_ROLE_ARM, first + MN_SIDE_UPPER_ARM);
    if (guess_within(rig, best[MN_ROLE_TOES], nodes[MN_SIDE_FOOT]))
        guess_claim(rig, first + MN_SIDE_TOES, best[MN_ROLE_TOES]);
    int32_t collar = best[MN_ROLE_COLLAR] >= 0 ? best[MN_ROLE_COLLAR] : best[MN_ROLE_SHOULDER];
    if (guess_within(rig, nodes[MN_SIDE_UPPER_ARM], collar) ||
        (guess_is_joint(rig, collar) && !guess_within(rig, collar, nodes[MN_SIDE_UPPER_ARM])))
        guess_claim(rig, first + MN_SIDE_SHOULDER, collar);
    for (int finger = 0; finger < 5; finger++) {
        int32_t node = best[MN_ROLE_THUMB + finger];
        if (!guess_within(rig, node, nodes[MN_SIDE_LOWER_ARM])) continue;
        for (int joint = 0; joint < 3; joint++, node = guess_next(rig, node, MN_ROLE_NONE))
            guess_claim(rig, first + MN_SIDE_THUMB + 3 * finger + joint, node);
    }
}

static mien_vec3 guess_between(const guess_rig *rig, int part) {
    const int32_t *nodes = rig->map->nodes;
    return mn_mix(guess_position(rig, nodes[MN_BONE_LEFT + part]), guess_position(rig, nodes[MN_BONE_RIGHT + part]),
                  0.5f);
}

/* Where the legs and the trunk meet, or a bone above that which is called hips. In a rig whose hierarchy was broken
 * on export, they meet only at the root. */
static int32_t guess_hips(const guess_rig *rig) {
    const int32_t *left = rig->map->nodes + MN_BONE_LEFT, *right = rig->map->nodes + MN_BONE_RIGHT;
    int32_t legs = guess_common_ancestor(rig, left[MN_SIDE_UPPER_LEG], right[MN_SIDE_UPPER_LEG]);
    int32_t meeting = guess_common_ancestor(rig, legs, left[MN_SIDE_UPPER_ARM]);
    int32_t named = rig->best[MN_CENTRE][MN_ROLE_HIPS], spine = rig->best[MN_CENTRE][MN_ROLE_SPINE];
    if (guess_within(rig, meeting, named)) return named;
    if (meeting >= 0 && rig->names[meeting].aid) meeting = -1;
    mien_vec3 crotch = guess_between(rig, MN_SIDE_UPPER_LEG);
    float thigh = mn_distance(crotch, guess_between(rig, MN_SIDE_LOWER_LEG));
    bool deforms = meeting >= 0 && rig->names[meeting].score + 8 > rig->names[left[MN_SIDE_UPPER_LEG]].score;
    if (deforms && mn_distance(guess_position(rig, meeting), crotch) < 1.2f * thigh) return meeting;
    if (named >= 0 && (spine < 0 || rig->names[named].score + 8 > rig->names[spine].score)) return named;
    return spine >= 0 ? spine : meeting;
}

/* Rigify's head is the last of its spine bones, and its neck the first of them above the arms. */
static void guess_unnamed_head(const guess_rig *rig, int32_t hips, int32_t *neck, int32_t *head) {
    mien_vec3 arms = guess_between(rig, MN_SIDE_UPPER_ARM);
    mien_vec3 up = mn_sub(arms, guess_between(rig, MN_SIDE_UPPER_LEG));
    int32_t arm = rig->map->nodes[MN_BONE_LEFT + MN_SIDE_UPPER_ARM];
    bool named = *head >= 0 && rig->names[*head].score + 8 > rig->names[hips].score;
    float highest = 0;
    for (int32_t node = 0; !named && node < (int32_t)rig->skeleton->count; node++) {
        const mn_bone_guess *name = &rig->names[node];
        float height = mn_dot(mn_sub(guess_position(rig, node), arms), up);
        if ((name->role != MN_ROLE_SPINE && name->role != MN_ROLE_NECK) || name->aid || height <= highest) continue;
        if (!guess_within(rig, node, hips) || guess_within(rig, arm, node) || name->score + 8 <= rig->names[hips].score)
            continue;
        highest = height;
        *head = node;
    }
    if (*neck != *head && guess_within(rig, *head, *neck)) return;
    *neck = -1;
    for (int32_t node = guess_parent(rig, *head); node >= 0; node = guess_parent(rig, node)) {
        if (guess_within(rig, arm, node) || mn_dot(mn_sub(guess_position(rig, node), arms), up) < 0) break;
        *neck = node;
    }
}

static void guess_spine(const guess_rig *rig, int32_t hips, int32_t top) {
    const int32_t *nodes = rig->map->nodes;
    int32_t chain[GUESS_LONGEST_SPINE], node = guess_parent(rig, top);
    if (!guess_within(rig, top, hips))
        node = guess_common_ancestor(rig, nodes[MN_BONE_LEFT + MN_SIDE_UPPER_ARM],
                                     nodes[MN_BONE_RIGHT + MN_SIDE_UPPER_ARM]);
    int count = 0;
    for (; node != hips && guess_within(rig, node, hips) && count < GUESS_LONGEST_SPINE; node = guess_parent(rig, node))
        if (!guess_within(rig, nodes[MN_BONE_LEFT + MN_SIDE_UPPER_LEG], node) && rig->names[node].role != MN_ROLE_HIPS)
            chain[count++] = node;
    if (count > 0) guess_claim(rig, MN_BONE_SPINE, chain[count - 1]);
    if (count > 1) guess_claim(rig, MN_BONE_CHEST, chain[(count - 1) / 2]);
    if (count > 2) guess_claim(rig, MN_BONE_UPPER_CHEST, chain[0]);
}

/* A four-legged rig may call its front legs arms, but its back is not in line with its legs. */
static bool guess_stands_upright(const guess_rig *rig) {
    const int32_t *nodes = rig->map->nodes;
    bool feet = nodes[MN_BONE_LEFT + MN_SIDE_FOOT] >= 0 && nodes[MN_BONE_RIGHT + MN_SIDE_FOOT] >= 0;
    mien_vec3 crotch = guess_between(rig, MN_SIDE_UPPER_LEG), none = {0, 0, 0};
    mien_vec3 legs = mn_normalize(mn_sub(crotch, guess_between(rig, feet ? MN_SIDE_FOOT : MN_SIDE_LOWER_LEG)), none);
    return mn_dot(legs, mn_normalize(mn_sub(guess_between(rig, MN_SIDE_UPPER_ARM), crotch), none)) > 0.6f;
}

static void guess_face(const guess_rig *rig, int32_t neck, int32_t head) {
    guess_claim(rig, MN_BONE_HEAD, head);
    if (guess_within(rig, head, neck)) guess_claim(rig, MN_BONE_NECK, neck);
    const int32_t parts[3][2] = {{MN_BONE_JAW, rig->best[MN_CENTRE][MN_ROLE_JAW]},
                                 {MN_BONE_LEFT + MN_SIDE_EYE, rig->best[MN_LEFT][MN_ROLE_EYE]},
                                 {MN_BONE_RIGHT + MN_SIDE_EYE, rig->best[MN_RIGHT][MN_ROLE_EYE]}};
    for (int i = 0; i < 3; i++)
        if (guess_within(rig, parts[i][1], head) && guess_is_joint(rig, parts[i][1]) == guess_is_joint(rig, head))
            guess_claim(rig, parts[i][0], parts[i][1]);
}

bool mn_humanoid_guess(mn_load *load, const mn_skeleton *skeleton, mn_humanoid *humanoid) {
    guess_rig rig = {.skeleton = skeleton, .names = MN_SCRATCH(load, skeleton->count, mn_bone_guess), .map = humanoid};
    if (!rig.names) return false;
    mn_humanoid_clear(humanoid);
    guess_rank(&rig);
    guess_side(&rig, MN_LEFT, MN_BONE_LEFT);
    guess_side(&rig, MN_RIGHT, MN_BONE_RIGHT);
    bool figure = mn_humanoid_missing(humanoid) == MN_BONE_HIPS && guess_stands_upright(&rig);
    int32_t neck = rig.best[MN_CENTRE][MN_ROLE_NECK], head = rig.best[MN_CENTRE][MN_ROLE_HEAD];
    int32_t hips = figure ? guess_hips(&rig) : rig.best[MN_CENTRE][MN_ROLE_HIPS];
    guess_claim(&rig, MN_BONE_HIPS, hips);
    if (figure && hips >= 0) guess_unnamed_head(&rig, hips, &neck, &head);
    guess_face(&rig, neck, head);
    guess_spine(&rig, hips, humanoid->nodes[MN_BONE_NECK] >= 0 ? neck : head);
    humanoid->complete = humanoid->complete && figure;
    return true;
}
