#include "model/stance.h"

#include "base/vector.h"

typedef struct stance_figure {
    const mn_skeleton *skeleton;
    const int32_t *nodes;
    mn_stance *stance;
} stance_figure;

static mien_vec3 stance_position(const stance_figure *figure, int bone) {
    return mn_matrix_position(&figure->skeleton->rest_matrices[figure->nodes[bone]]);
}

static mien_vec3 stance_span(const stance_figure *figure, int from, int to) {
    return mn_sub(stance_position(figure, to), stance_position(figure, from));
}

static mien_vec3 stance_nearest_axis(mien_vec3 v) {
    float x = fabsf(v.x), y = fabsf(v.y), z = fabsf(v.z);
    if (y >= x && y >= z) return mn_vec3(0, v.y < 0 ? -1 : 1, 0);
    return x >= z ? mn_vec3(v.x < 0 ? -1 : 1, 0, 0) : mn_vec3(0, 0, v.z < 0 ? -1 : 1);
}

static mien_quat stance_find_frame(const stance_figure *figure) {
    mien_vec3 up = {0, 0, 0};
    for (int side = MN_BONE_LEFT; side < MN_BONE_COUNT; side += MN_SIDE_BONES)
        up = mn_add(up, stance_span(figure, side + MN_SIDE_LOWER_LEG, side + MN_SIDE_UPPER_ARM));
    up = stance_nearest_axis(up);
    mien_vec3 left = mn_add(stance_span(figure, MN_BONE_RIGHT + MN_SIDE_UPPER_LEG, MN_BONE_LEFT + MN_SIDE_UPPER_LEG),
                            stance_span(figure, MN_BONE_RIGHT + MN_SIDE_UPPER_ARM, MN_BONE_LEFT + MN_SIDE_UPPER_ARM));
    left = stance_nearest_axis(mn_normalize(mn_add_scaled(left, up, -mn_dot(left, up)), mn_perpendicular(up)));
    mien_vec3 forward = mn_cross(left, up);
    mien_matrix axes = {{{left.x, up.x, forward.x, 0}, {left.y, up.y, forward.y, 0}, {left.z, up.z, forward.z, 0}}};
    return mn_matrix_rotation(&axes);
}

/* From a bone to the next. A forearm with no hand, or a shin with no foot, points at whatever hangs from it. */
static mien_vec3 stance_heading(const stance_figure *figure, int bone, int next) {
    if (figure->nodes[next] >= 0) return stance_span(figure, bone, next);
    const mn_skeleton *skeleton = figure->skeleton;
    int part = (bone - MN_BONE_LEFT) % MN_SIDE_BONES;
    uint32_t node = (uint32_t)figure->nodes[bone];
    mien_vec3 sum = {0, 0, 0};
    for (uint32_t i = 1; i < skeleton->span[node] && (part == MN_SIDE_LOWER_ARM || part == MN_SIDE_LOWER_LEG); i++) {
        const mien_matrix *below = &skeleton->rest_matrices[skeleton->order[skeleton->place[node] + i]];
        sum = mn_add(sum, mn_sub(mn_matrix_position(below), stance_position(figure, bone)));
    }
    return sum;
}

/* Gives a bone its parent's turn, and then the least further turn that points it at `next` along `direction`. */
static void stance_aim(const stance_figure *figure, int bone, int next, mien_vec3 direction) {
    mien_quat *turns = figure->stance->to_t_pose;
    turns[bone] = turns[mn_bone_parent(bone)];
    if (next < 0 || figure->nodes[bone] < 0) return;
    mien_vec3 now = mn_normalize(mn_rotate(turns[bone], stance_heading(figure, bone, next)), direction);
    turns[bone] = mn_quat_mul(mn_quat_between(now, direction), turns[bone]);
}

/* Knuckles are seldom level, so only a palm that is plainly not down is rolled. */
static void stance_turn_palm_down(const stance_figure *figure, int side, mien_vec3 outward) {
    if (figure->nodes[side + MN_SIDE_INDEX] < 0 || figure->nodes[side + MN_SIDE_LITTLE] < 0) return;
    mien_quat *turn = &figure->stance->to_t_pose[side + MN_SIDE_HAND];
    mien_vec3 across = mn_rotate(*turn, stance_span(figure, side + MN_SIDE_LITTLE, side + MN_SIDE_INDEX));
    mien_vec3 forward = mn_rotate(figure->stance->frame, mn_vec3(0, 0, 1));
    float roll = mn_atan2f(mn_dot(mn_cross(across, forward), outward), mn_dot(across, forward));
    if (fabsf(roll) > mn_radians(35)) *turn = mn_quat_mul(mn_quat_axis_angle(outward, roll), *turn);
}

/* The trunk, the collar bones and the feet are taken to be at ease in any rest pose. */
static void stance_straighten(const stance_figure *figure, int side) {
    mien_quat frame = figure->stance->frame;
    mien_vec3 down = mn_rotate(frame, mn_vec3(0, -1, 0));
    mien_vec3 outward = mn_rotate(frame, mn_vec3(side == MN_BONE_LEFT ? 1 : -1, 0, 0));
    for (int i = 0; i < 2; i++) {
        stance_aim(figure, side + MN_SIDE_UPPER_LEG + i, side + MN_SIDE_LOWER_LEG + i, down);
        stance_aim(figure, side + MN_SIDE_UPPER_ARM + i, side + MN_SIDE_LOWER_ARM + i, outward);
    }
    stance_aim(figure, side + MN_SIDE_HAND, side + MN_SIDE_MIDDLE, outward);
    stance_turn_palm_down(figure, side, outward);
    for (int part = MN_SIDE_THUMB; part < MN_SIDE_BONES; part++) {
        bool aimed = part >= MN_SIDE_INDEX && (part - MN_SIDE_INDEX) % 3 < 2;
        stance_aim(figure, side + part, aimed ? side + part + 1 : -1, outward);
    }
}

float mn_stance_lowest(const mn_stance *stance, const mn_humanoid *humanoid, const mien_matrix *matrices) {
    mien_vec3 up = mn_rotate(stance->frame, mn_vec3(0, 1, 0));
    float lowest = INFINITY;
    for (int side = MN_BONE_LEFT; side < MN_BONE_COUNT; side += MN_SIDE_BONES)
        for (int bone = side + MN_SIDE_LOWER_LEG; bone <= side + MN_SIDE_TOES; bone++)
            if (humanoid->nodes[bone] >= 0)
                lowest = mn_min(lowest, mn_dot(mn_matrix_position(&matrices[humanoid->nodes[bone]]), up));
    return lowest;
}

/* How much taller straight legs make it. */
static float stance_slack(const stance_figure *figure, mien_vec3 up) {
    float slack = 0;
    for (int side = MN_BONE_LEFT; side < MN_BONE_COUNT; side += MN_SIDE_BONES) {
        for (int bone = side + MN_SIDE_UPPER_LEG; bone < side + MN_SIDE_FOOT && figure->nodes[bone + 1] >= 0; bone++) {
            mien_vec3 span = stance_span(figure, bone + 1, bone);
            slack += (mn_length(span) - mn_dot(span, up)) / 2;
        }
    }
    return slack;
}

void mn_stance_measure(const mn_skeleton *skeleton, const mn_humanoid *humanoid, mn_stance *stance) {
    stance_figure figure = {skeleton, humanoid->nodes, stance};
    stance->frame = stance_find_frame(&figure);
    for (int bone = 0; bone < MN_BONE_COUNT; bone++) stance->to_t_pose[bone] = mn_quat_identity();
    stance_straighten(&figure, MN_BONE_LEFT);
    stance_straighten(&figure, MN_BONE_RIGHT);

    mien_vec3 up = mn_rotate(stance->frame, mn_vec3(0, 1, 0));
    float hips = mn_dot(stance_position(&figure, MN_BONE_HIPS), up);
    float lowest = mn_stance_lowest(stance, humanoid, skeleton->rest_matrices), reach = hips - lowest;
    bool has_feet = humanoid->nodes[MN_BONE_LEFT + MN_SIDE_FOOT] >= 0;
    float usual_sole = (humanoid->nodes[MN_BONE_LEFT + MN_SIDE_TOES] >= 0 ? 0.03f : 0.09f) * reach;
    stance->grounded = lowest > -0.1f * reach && lowest < (has_feet ? 0.6f : 2) * reach;
    stance->floor = stance->grounded ? 0 : lowest - (has_feet ? usual_sole : 0.9f * reach);
    stance->sole = lowest - stance->floor;
    stance->hips_height = mn_max(hips - stance->floor + stance_slack(&figure, up), 1e-6f);
}
