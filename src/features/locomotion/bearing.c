/* What locomotion adds to the pose: hips that turn to the way that it travels while the chest stays as it was
 * (orientation warping), and a head that turns before the body does. Every turn is about the vertical. */
#include "base/lanes.h"
#include "features/locomotion/walk.h"
#include "pose/ik.h"

#define BEARING_MOST_TWIST 1.05f /* Radians, where the feet can do the rest. */
#define BEARING_MOST_LEAD 1.0f
#define BEARING_LEAD_HALF_LIFE 0.03f

static void bearing_add_bone(const mn_skeleton *skeleton, int32_t above, int32_t node, mn_bend *bend) {
    if (bend->count) above = (int32_t)bend->bones[bend->count - 1];
    if (node >= 0 && (above < 0 || mn_skeleton_within(skeleton, (uint32_t)node, (uint32_t)above)))
        bend->bones[bend->count++] = (uint32_t)node;
}

/* A creature's head, and the bones above it up to the one that carries the whole body. */
static void bearing_find_neck(const mn_skeleton *skeleton, int32_t head, mn_bend *neck) {
    uint32_t found[MN_MOST_BENT], count = 0, whole = 0;
    for (int32_t node = head; node >= 0 && skeleton->flags[node] & MN_NODE_JOINT; node = skeleton->parents[node])
        whole = skeleton->span[node];
    for (int32_t node = head; node >= 0 && count < MN_MOST_BENT; node = skeleton->parents[node]) {
        if (count && skeleton->span[node] * 10 > whole * 8) break;
        found[count++] = (uint32_t)node;
    }
    while (count) neck->bones[neck->count++] = found[--count];
}

void mn_bearing_find_bones(const mien_model *model, mn_locomotion_sets *sets) {
    const mn_skeleton *skeleton = &model->skeleton;
    const int32_t *nodes = model->humanoid.nodes;
    sets->hips = -1;
    sets->hips_share = 1;
    if (!model->humanoid.complete) {
        bearing_find_neck(skeleton, nodes[MN_BONE_HEAD], &sets->neck);
        return;
    }
    for (int bone = MN_BONE_SPINE; bone <= MN_BONE_UPPER_CHEST; bone++)
        bearing_add_bone(skeleton, nodes[MN_BONE_HIPS], nodes[bone], &sets->spine);
    for (int bone = MN_BONE_NECK; bone <= MN_BONE_HEAD; bone++)
        bearing_add_bone(skeleton, -1, nodes[bone], &sets->neck);
    int32_t thigh = nodes[MN_BONE_LEFT + MN_SIDE_UPPER_LEG];
    if (sets->spine.count && mn_skeleton_within(skeleton, (uint32_t)thigh, (uint32_t)nodes[MN_BONE_HIPS]) &&
        !mn_skeleton_within(skeleton, (uint32_t)thigh, sets->spine.bones[0]))
        sets->hips = nodes[MN_BONE_HIPS];
}

float mn_bearing_mixed_share(const mn_actor *actor) {
    mn_player player = mn_actor_player(actor);
    uint32_t index = player.playback->main_layer;
    const mn_layer *layer = &player.layers[index];
    mn_shares shares = mn_player_shares(&player, index, layer, 0);
    float share = 0;
    for (uint32_t i = 0; i < layer->count; i++)
        share += mn_walk_set_of(&player, &layer->tracks[i]) ? shares.tracks[i] : 0;
    return share * layer->weight;
}

float mn_bearing_twist(const mn_actor *actor) {
    const mn_locomotion_sets *sets = mn_actor_sets(actor);
    float twist = sets->hips < 0 ? 0 : mn_actor_walk(actor)->strafe.warp * sets->hips_share;
    return sets->hips_share < 1 ? mn_clamp(twist, -BEARING_MOST_TWIST, BEARING_MOST_TWIST) : twist;
}

/* Turns about one axis leave that axis as it is in every parent's space, so the matrices need not be fresh. */
static void bearing_bend(const mn_pose *pose, const mn_bend *bend, float angle) {
    mien_quat each = mn_quat_yaw(angle / (float)bend->count);
    for (uint32_t i = 0; i < bend->count; i++)
        mn_local_turn(&pose->locals[bend->bones[i]], mn_pose_parent_matrix(pose, bend->bones[i]), each);
}

static void bearing_ease_lead(mn_walk *walk, float share, double seconds) {
    float wanted = share * mn_clamp(walk->to_turn, -BEARING_MOST_LEAD, BEARING_MOST_LEAD);
    /* Two equal lags in a row, solved exactly: the head sets off with no jerk. */
    float kept = mn_decay(seconds, BEARING_LEAD_HALF_LIFE), first = walk->leading - wanted;
    float passed = first * (float)seconds * (0.6931472f / BEARING_LEAD_HALF_LIFE);
    walk->lead = wanted + (walk->lead - wanted + passed) * kept;
    walk->leading = wanted + first * kept;
    if (wanted == 0 && fabsf(walk->lead) + fabsf(walk->leading) < 1e-4f) walk->lead = walk->leading = 0;
}

MN_NEVER_INLINE void bearing_turn_bones(mn_actor *actor, const mn_step *step, bool leads) {
    mn_walk *walk = mn_actor_walk(actor);
    const mn_locomotion_sets *sets = mn_actor_sets(actor);
    mn_player player = mn_actor_player(actor);
    const mn_pose *pose = &actor->pose;
    float share = mn_bearing_share(&player), twist = share * mn_bearing_twist(actor);
    if (twist != 0) {
        bearing_bend(pose, &(mn_bend){{(uint32_t)sets->hips}, 1}, twist);
        bearing_bend(pose, &sets->spine, -twist);
        mn_pose_compose_branch(pose, (uint32_t)sets->hips);
    }
    if (!leads) return;
    /* A manoeuvre's clip has a head of its own. */
    bearing_ease_lead(walk, mn_manoeuvre_drives(&player) ? 0 : sets->lead, step->seconds);
    bearing_bend(pose, &sets->neck, share * walk->lead);
    mn_pose_compose_branch(pose, sets->neck.bones[0]);
}

void mn_bearing_show(mn_actor *actor, const mn_step *step) {
    const mn_walk *walk = mn_actor_walk(actor);
    const mn_locomotion_sets *sets = mn_actor_sets(actor);
    bool leads = sets->lead > 0 && sets->neck.count && (walk->to_turn != 0 || walk->lead != 0);
    if (leads || walk->strafe.warp != 0) bearing_turn_bones(actor, step, leads);
}
