#include "model/rest_pose.h"

#include "base/invariant.h"
#include "base/vector.h"

enum { REST_POSE_SAMPLES = 64 };

typedef struct rest_pose_figure {
    const mn_skeleton *skeleton;
    const int32_t *nodes;
    mn_rest_pose *rest_pose;
} rest_pose_figure;

static mien_vec3 rest_pose_position(const rest_pose_figure *figure, int bone) {
    return mn_matrix_position(&figure->skeleton->rest_matrices[figure->nodes[bone]]);
}

static mien_vec3 rest_pose_span(const rest_pose_figure *figure, int from, int to) {
    return mn_sub(rest_pose_position(figure, to), rest_pose_position(figure, from));
}

static mien_vec3 rest_pose_nearest_axis(mien_vec3 v) {
    float x = fabsf(v.x), y = fabsf(v.y), z = fabsf(v.z);
    if (y >= x && y >= z) return mn_vec3(0, v.y < 0 ? -1 : 1, 0);
    return x >= z ? mn_vec3(v.x < 0 ? -1 : 1, 0, 0) : mn_vec3(0, 0, v.z < 0 ? -1 : 1);
}

/* From the T-pose's axes to these, which are of unit length and at right angles. */
static mien_quat rest_pose_axes(mien_vec3 left, mien_vec3 up) {
    mien_vec3 forward = mn_cross(left, up);
    mien_matrix axes = {{{left.x, up.x, forward.x, 0}, {left.y, up.y, forward.y, 0}, {left.z, up.z, forward.z, 0}}};
    return mn_matrix_rotation(&axes);
}

static mien_vec3 rest_pose_across(mien_vec3 v, mien_vec3 up) {
    return mn_normalize(mn_add_scaled(v, up, -mn_dot(v, up)), mn_perpendicular(up));
}

static mien_quat rest_pose_find_frame(const rest_pose_figure *figure) {
    mien_vec3 up = {0, 0, 0};
    for (int side = MN_BONE_LEFT; side < MN_BONE_COUNT; side += MN_SIDE_BONES)
        up = mn_add(up, rest_pose_span(figure, side + MN_SIDE_LOWER_LEG, side + MN_SIDE_UPPER_ARM));
    up = rest_pose_nearest_axis(up);
    mien_vec3 left =
        mn_add(rest_pose_span(figure, MN_BONE_RIGHT + MN_SIDE_UPPER_LEG, MN_BONE_LEFT + MN_SIDE_UPPER_LEG),
               rest_pose_span(figure, MN_BONE_RIGHT + MN_SIDE_UPPER_ARM, MN_BONE_LEFT + MN_SIDE_UPPER_ARM));
    return rest_pose_axes(rest_pose_nearest_axis(rest_pose_across(left, up)), up);
}

/* Whether its legs are plainly not each other's mirror image. */
static bool rest_pose_is_posed(const rest_pose_figure *figure) {
    int end = figure->nodes[MN_BONE_LEFT + MN_SIDE_FOOT] >= 0 && figure->nodes[MN_BONE_RIGHT + MN_SIDE_FOOT] >= 0
                  ? MN_SIDE_FOOT
                  : MN_SIDE_LOWER_LEG;
    mien_vec3 left = mn_unrotate(figure->rest_pose->frame,
                                 rest_pose_span(figure, MN_BONE_LEFT + MN_SIDE_UPPER_LEG, MN_BONE_LEFT + end));
    mien_vec3 right = mn_unrotate(figure->rest_pose->frame,
                                  rest_pose_span(figure, MN_BONE_RIGHT + MN_SIDE_UPPER_LEG, MN_BONE_RIGHT + end));
    return mn_distance(left, mn_vec3(-right.x, right.y, right.z)) > 0.08f * mn_length(left);
}

/* Stands the trunk up, and squares the hips by the legs and the chest by the arms. */
static void rest_pose_square_trunk(const rest_pose_figure *figure) {
    mien_vec3 up = mn_add(rest_pose_span(figure, MN_BONE_LEFT + MN_SIDE_UPPER_LEG, MN_BONE_LEFT + MN_SIDE_UPPER_ARM),
                          rest_pose_span(figure, MN_BONE_RIGHT + MN_SIDE_UPPER_LEG, MN_BONE_RIGHT + MN_SIDE_UPPER_ARM));
    up = mn_normalize(up, mn_vec3(0, 1, 0));
    for (int bone = MN_BONE_HIPS; bone <= MN_BONE_UPPER_CHEST; bone++) {
        int limb = bone <= MN_BONE_SPINE ? MN_SIDE_UPPER_LEG : MN_SIDE_UPPER_ARM;
        mien_vec3 left = rest_pose_across(rest_pose_span(figure, MN_BONE_RIGHT + limb, MN_BONE_LEFT + limb), up);
        figure->rest_pose->to_t_pose[bone] =
            mn_quat_mul(figure->rest_pose->frame, mn_quat_conjugate(rest_pose_axes(left, up)));
    }
}

/* From a bone to the next. A forearm with no hand, or a shin with no foot, points at whatever hangs from it. */
static mien_vec3 rest_pose_heading(const rest_pose_figure *figure, int bone, int next) {
    if (figure->nodes[next] >= 0) return rest_pose_span(figure, bone, next);
    const mn_skeleton *skeleton = figure->skeleton;
    int part = (bone - MN_BONE_LEFT) % MN_SIDE_BONES;
    uint32_t node = (uint32_t)figure->nodes[bone];
    mien_vec3 sum = {0, 0, 0};
    for (uint32_t i = 1; i < skeleton->span[node] && (part == MN_SIDE_LOWER_ARM || part == MN_SIDE_LOWER_LEG); i++) {
        const mien_matrix *below = &skeleton->rest_matrices[skeleton->order[skeleton->place[node] + i]];
        sum = mn_add(sum, mn_sub(mn_matrix_position(below), rest_pose_position(figure, bone)));
    }
    return sum;
}

/* Gives a bone its parent's turn, and then the least further turn that points it at `next` along `direction`. */
static void rest_pose_aim(const rest_pose_figure *figure, int bone, int next, mien_vec3 direction) {
    mien_quat *turns = figure->rest_pose->to_t_pose;
    turns[bone] = turns[mn_bone_parent(bone)];
    if (next < 0 || figure->nodes[bone] < 0) return;
    mien_vec3 now = mn_normalize(mn_rotate(turns[bone], rest_pose_heading(figure, bone, next)), direction);
    turns[bone] = mn_quat_mul(mn_quat_between(now, direction), turns[bone]);
}

/* Knuckles are seldom level, so only a palm that is plainly not down is rolled. */
static void rest_pose_turn_palm_down(const rest_pose_figure *figure, int side, mien_vec3 outward) {
    if (figure->nodes[side + MN_SIDE_INDEX] < 0 || figure->nodes[side + MN_SIDE_LITTLE] < 0) return;
    mien_quat *turn = &figure->rest_pose->to_t_pose[side + MN_SIDE_HAND];
    mien_vec3 across = mn_rotate(*turn, rest_pose_span(figure, side + MN_SIDE_LITTLE, side + MN_SIDE_INDEX));
    mien_vec3 forward = mn_rotate(figure->rest_pose->frame, mn_vec3(0, 0, 1));
    float roll = mn_atan2f(mn_dot(mn_cross(across, forward), outward), mn_dot(across, forward));
    if (fabsf(roll) > mn_radians(35)) *turn = mn_quat_mul(mn_quat_axis_angle(outward, roll), *turn);
}

/* The collar bones, the head and the feet are taken to be at ease at rest. */
static void rest_pose_straighten(const rest_pose_figure *figure, int side) {
    mien_quat frame = figure->rest_pose->frame;
    mien_vec3 down = mn_rotate(frame, mn_vec3(0, -1, 0));
    mien_vec3 outward = mn_rotate(frame, mn_vec3(side == MN_BONE_LEFT ? 1 : -1, 0, 0));
    rest_pose_aim(figure, side + MN_SIDE_SHOULDER, -1, outward);
    for (int i = 0; i < 2; i++) {
        rest_pose_aim(figure, side + MN_SIDE_UPPER_LEG + i, side + MN_SIDE_LOWER_LEG + i, down);
        rest_pose_aim(figure, side + MN_SIDE_UPPER_ARM + i, side + MN_SIDE_LOWER_ARM + i, outward);
    }
    rest_pose_aim(figure, side + MN_SIDE_HAND, side + MN_SIDE_MIDDLE, outward);
    rest_pose_turn_palm_down(figure, side, outward);
    for (int part = MN_SIDE_THUMB; part < MN_SIDE_BONES; part++) {
        bool aimed = part >= MN_SIDE_INDEX && (part - MN_SIDE_INDEX) % 3 < 2;
        rest_pose_aim(figure, side + part, aimed ? side + part + 1 : -1, outward);
    }
}

float mn_rest_pose_lowest(const mn_rest_pose *rest_pose, const mn_humanoid *humanoid, const mien_matrix *matrices) {
    mien_vec3 up = mn_rotate(rest_pose->frame, mn_vec3(0, 1, 0));
    float lowest = INFINITY;
    for (int side = MN_BONE_LEFT; side < MN_BONE_COUNT; side += MN_SIDE_BONES)
        for (int bone = side + MN_SIDE_LOWER_LEG; bone <= side + MN_SIDE_TOES; bone++)
            if (humanoid->nodes[bone] >= 0)
                lowest = mn_min(lowest, mn_dot(mn_matrix_position(&matrices[humanoid->nodes[bone]]), up));
    return lowest;
}

/* How much taller straight legs make it. */
static float rest_pose_slack(const rest_pose_figure *figure, mien_vec3 up) {
    float slack = 0;
    for (int side = MN_BONE_LEFT; side < MN_BONE_COUNT; side += MN_SIDE_BONES) {
        for (int bone = side + MN_SIDE_UPPER_LEG; bone < side + MN_SIDE_FOOT && figure->nodes[bone + 1] >= 0; bone++) {
            mien_vec3 span = rest_pose_span(figure, bone + 1, bone);
            slack += (mn_length(span) - mn_dot(span, up)) / 2;
        }
    }
    return slack;
}

void mn_rest_pose_measure(const mn_skeleton *skeleton, const mn_humanoid *humanoid, mn_rest_pose *rest_pose) {
    MN_ASSERT(humanoid->complete);
    rest_pose_figure figure = {skeleton, humanoid->nodes, rest_pose};
    rest_pose->frame = rest_pose_find_frame(&figure);
    for (int bone = 0; bone < MN_BONE_COUNT; bone++) rest_pose->to_t_pose[bone] = mn_quat_identity();
    rest_pose->posed = rest_pose_is_posed(&figure);
    if (rest_pose->posed) rest_pose_square_trunk(&figure);
    rest_pose_straighten(&figure, MN_BONE_LEFT);
    rest_pose_straighten(&figure, MN_BONE_RIGHT);

    mien_vec3 up = mn_rotate(rest_pose->frame, mn_vec3(0, 1, 0));
    float lowest = mn_rest_pose_lowest(rest_pose, humanoid, skeleton->rest_matrices);
    float hips = mn_dot(rest_pose_position(&figure, MN_BONE_HIPS), up);
    float thighs = mn_dot(rest_pose_position(&figure, MN_BONE_LEFT + MN_SIDE_UPPER_LEG), up);
    rest_pose->sunk = thighs - hips > hips - lowest ? thighs - hips : 0;
    hips += rest_pose->sunk;
    float reach = hips - lowest;
    bool has_feet = humanoid->nodes[MN_BONE_LEFT + MN_SIDE_FOOT] >= 0;
    float usual_sole = (humanoid->nodes[MN_BONE_LEFT + MN_SIDE_TOES] >= 0 ? 0.03f : 0.09f) * reach;
    rest_pose->grounded = lowest > -0.1f * reach && lowest < (has_feet ? 0.6f : 2) * reach;
    rest_pose->floor = rest_pose->grounded ? 0 : lowest - (has_feet ? usual_sole : 0.9f * reach);
    rest_pose->sole = lowest - rest_pose->floor;
    rest_pose->hips_height = mn_max(hips - rest_pose->floor + rest_pose_slack(&figure, up), 1e-6f);
}

static void rest_pose_pose_sample(const mn_raw_clip *clip, int sample, const mn_pose *pose) {
    float time = mn_lerp(clip->start, clip->end, (float)sample / REST_POSE_SAMPLES);
    mn_raw_clip_sample(clip, pose->skeleton, time, pose->locals);
    mn_pose_compose(pose);
}

/* The foot's place and its turn from rest, less the heading of the hips, when it is lowest. */
static mien_transform rest_pose_find_footfall(const rest_pose_figure *figure, int side, const mn_raw_clip *clip,
                                              const mn_pose *pose) {
    mien_quat frame = figure->rest_pose->frame;
    mien_vec3 up = mn_rotate(frame, mn_vec3(0, 1, 0));
    const mien_matrix *foot = &pose->matrices[figure->nodes[side + MN_SIDE_FOOT]];
    mien_transform lowest = mn_transform_identity();
    for (int i = 0; i <= REST_POSE_SAMPLES; i++) {
        rest_pose_pose_sample(clip, i, pose);
        if (i > 0 && mn_dot(mn_sub(mn_matrix_position(foot), lowest.translation), up) >= 0) continue;
        mien_vec3 left = mn_sub(mn_matrix_position(&pose->matrices[figure->nodes[MN_BONE_LEFT + MN_SIDE_UPPER_LEG]]),
                                mn_matrix_position(&pose->matrices[figure->nodes[MN_BONE_RIGHT + MN_SIDE_UPPER_LEG]]));
        mien_quat square = mn_quat_mul(frame, mn_quat_conjugate(rest_pose_axes(rest_pose_across(left, up), up)));
        mien_quat rest = mn_matrix_rotation(&pose->skeleton->rest_matrices[figure->nodes[side + MN_SIDE_FOOT]]);
        lowest.translation = mn_matrix_position(foot);
        lowest.rotation = mn_quat_mul(square, mn_quat_mul(mn_matrix_rotation(foot), mn_quat_conjugate(rest)));
    }
    return lowest;
}

/* Takes each foot to be flat on the floor where the clip has it lowest. */
static void rest_pose_level_feet(mn_rest_pose *rest_pose, const mn_humanoid *humanoid, const mn_raw_clip *clip,
                                 const mn_pose *pose) {
    rest_pose_figure figure = {pose->skeleton, humanoid->nodes, rest_pose};
    mien_vec3 up = mn_rotate(rest_pose->frame, mn_vec3(0, 1, 0));
    float height = 0;
    for (int side = MN_BONE_LEFT; side < MN_BONE_COUNT; side += MN_SIDE_BONES) {
        if (humanoid->nodes[side + MN_SIDE_FOOT] < 0) return;
        mien_transform footfall = rest_pose_find_footfall(&figure, side, clip, pose);
        rest_pose->to_t_pose[side + MN_SIDE_FOOT] = rest_pose->to_t_pose[side + MN_SIDE_TOES] = footfall.rotation;
        float leg = mn_length(rest_pose_span(&figure, side + MN_SIDE_UPPER_LEG, side + MN_SIDE_LOWER_LEG)) +
                    mn_length(rest_pose_span(&figure, side + MN_SIDE_LOWER_LEG, side + MN_SIDE_FOOT));
        mien_vec3 to_hips = mn_rotate(rest_pose->to_t_pose[MN_BONE_HIPS],
                                      rest_pose_span(&figure, side + MN_SIDE_UPPER_LEG, MN_BONE_HIPS));
        float ankle = mn_clamp(mn_dot(footfall.translation, up) - rest_pose->floor, 0, 0.2f * leg);
        height += (ankle + leg + mn_dot(to_hips, up)) / 2;
    }
    rest_pose->hips_height = mn_max(height + rest_pose->sunk, 1e-6f);
}

/* How far, in about radians, the worst of its trunk, legs, hips and shoulders is from the axes of `frame`. */
static float rest_pose_skew(const rest_pose_figure *figure, mien_quat frame) {
    static const int lines[4][2] = {{MN_BONE_LEFT + MN_SIDE_UPPER_LEG, MN_BONE_LEFT + MN_SIDE_UPPER_ARM},
                                    {MN_BONE_LEFT + MN_SIDE_LOWER_LEG, MN_BONE_LEFT + MN_SIDE_UPPER_LEG},
                                    {MN_BONE_RIGHT + MN_SIDE_UPPER_LEG, MN_BONE_LEFT + MN_SIDE_UPPER_LEG},
                                    {MN_BONE_RIGHT + MN_SIDE_UPPER_ARM, MN_BONE_LEFT + MN_SIDE_UPPER_ARM}};
    float worst = 0;
    for (int i = 0; i < 4; i++) {
        bool upright = i < 2;
        mien_vec3 line = rest_pose_span(figure, lines[i][0], lines[i][1]);
        if (upright)
            line = mn_add(line, rest_pose_span(figure, lines[i][0] + MN_SIDE_BONES, lines[i][1] + MN_SIDE_BONES));
        mien_vec3 axis = mn_rotate(frame, upright ? mn_vec3(0, 1, 0) : mn_vec3(1, 0, 0));
        worst = mn_max(worst, mn_distance(mn_normalize(line, axis), axis));
    }
    return worst;
}

static bool rest_pose_is_y_up(mien_quat frame) { return mn_rotate(frame, mn_vec3(0, 1, 0)).y > 0.5f; }

/* Turns a pose about +Y until its hips and shoulders face along the nearest axis. `figure` is of `pose`. */
static void rest_pose_square_up(const rest_pose_figure *figure, const mn_pose *pose) {
    mien_vec3 left =
        mn_add(rest_pose_span(figure, MN_BONE_RIGHT + MN_SIDE_UPPER_LEG, MN_BONE_LEFT + MN_SIDE_UPPER_LEG),
               rest_pose_span(figure, MN_BONE_RIGHT + MN_SIDE_UPPER_ARM, MN_BONE_LEFT + MN_SIDE_UPPER_ARM));
    left = rest_pose_across(left, mn_vec3(0, 1, 0));
    mien_matrix turn =
        mn_matrix_from(&(mien_transform){{0, 0, 0}, mn_quat_between(left, rest_pose_nearest_axis(left)), {1, 1, 1}});
    for (uint32_t node = 0; node < pose->skeleton->count; node++)
        pose->matrices[node] = mn_matrix_mul(&turn, &pose->matrices[node]);
}

/* The sample at which the clip stands squarest along +Y, or -1 if none has a skew below `least`. With `any_heading`, it
 * may face between two axes. `figure` is of `pose`. */
static int rest_pose_squarest_sample(const rest_pose_figure *figure, const mn_raw_clip *clip, const mn_pose *pose,
                                     float least, bool any_heading) {
    int best = -1;
    for (int i = 0; i <= REST_POSE_SAMPLES; i++) {
        rest_pose_pose_sample(clip, i, pose);
        if (any_heading) rest_pose_square_up(figure, pose);
        mien_quat frame = rest_pose_find_frame(figure);
        float skew = rest_pose_skew(figure, frame);
        if (!rest_pose_is_y_up(frame) || skew >= least) continue;
        least = skew - 0.01f; /* The earlier of two alike: a later one may have turned round. */
        best = i;
    }
    return best;
}

/* Some exporters write whatever pose is showing as the rest pose. One that is bent over or lying down tells neither
 * which way is up nor how the head sits, so a moment at which the clip stands is measured in its place. */
static void rest_pose_replace_crooked(mn_rest_pose *rest_pose, const mn_humanoid *humanoid, const mn_raw_clip *clip,
                                      const mn_pose *pose) {
    const float crooked = 0.4f, square = 0.2f;
    rest_pose_figure at_rest = {pose->skeleton, humanoid->nodes, rest_pose};
    bool lying = rest_pose->posed && !rest_pose_is_y_up(rest_pose->frame);
    float skew = rest_pose_skew(&at_rest, rest_pose->frame);
    if (!lying && skew < crooked) return;
    mn_skeleton moving = *pose->skeleton;
    moving.rest_matrices = pose->matrices;
    rest_pose_figure in_clip = {&moving, humanoid->nodes, NULL};
    int sample = rest_pose_squarest_sample(&in_clip, clip, pose, square, false);
    bool any_heading = sample < 0;
    if (any_heading) sample = rest_pose_squarest_sample(&in_clip, clip, pose, mn_max(square, skew - crooked), true);
    if (sample < 0) return;
    rest_pose_pose_sample(clip, sample, pose);
    if (any_heading) rest_pose_square_up(&in_clip, pose);
    mn_rest_pose_measure(&moving, humanoid, rest_pose);
    rest_pose->posed = true;
    for (int bone = 0; bone < MN_BONE_COUNT; bone++) {
        int32_t node = humanoid->nodes[bone];
        if (node < 0) continue;
        mien_quat rest = mn_matrix_rotation(&pose->skeleton->rest_matrices[node]);
        mien_quat moved = mn_quat_mul(mn_matrix_rotation(&pose->matrices[node]), mn_quat_conjugate(rest));
        rest_pose->to_t_pose[bone] = mn_quat_mul(rest_pose->to_t_pose[bone], moved);
    }
}

void mn_rest_pose_measure_with_clip(const mn_humanoid *humanoid, const mn_raw_clip *clip, const mn_pose *pose,
                                    mn_rest_pose *rest_pose) {
    mn_rest_pose_measure(pose->skeleton, humanoid, rest_pose);
    rest_pose_replace_crooked(rest_pose, humanoid, clip, pose);
    if (rest_pose->posed) rest_pose_level_feet(rest_pose, humanoid, clip, pose);
}
