/* Each bone's tail is a Verlet point that is kept at the bone's length, from the root outward, as in VRM. But ticks
 * fall on a fixed grid of the world's time, and see the parent and the colliders where they were at that time; the
 * pose shows a blend of the last two. So the swing does not depend on the frame rate. */
#include "features/springs/spring.h"

#include <string.h>

#include "base/invariant.h"
#include "collision/nearest.h"
#include "features/springs/collider_tree.h"
#include "pose/ik.h"

enum { SPRING_MOST_TICKS = 32 };

MN_FLAT_BEGIN
typedef struct spring_chain_state {
    mn_spring_frame anchor; /* Its first bone, as animated. */
    mn_spring_frame center;
    mien_vec3 root; /* Where the anchor was at the last tick. */
} spring_chain_state;

typedef struct spring_link_state {
    mien_vec3 tail, tail_before;
    mien_vec3 aim, aim_before; /* The bone's direction in the anchor's frame. */
} spring_link_state;
MN_FLAT_END

/* A link in the animated pose, in model space. */
typedef struct spring_bone {
    mien_vec3 direction, to_next;
    mien_vec3 push; /* What gravity and wind add in a tick. */
    float length;
    mn_spring_shape ground; /* A point and a normal, which is zero if there is none in reach. */
} spring_bone;

/* One step of one actor. */
typedef struct spring_job {
    const mn_springs *springs;
    const mn_pose *pose;
    spring_chain_state *chains;
    spring_link_state *links;
    mn_spring_shape *shapes_before, *shapes_now;
    mn_spring_shape *carried, *shapes; /* For the chain in hand: as they were, and as they are at the tick. */
    spring_bone *bones;
    mn_collider_box *boxes; /* Of the tree, if there is one; and room for what it finds. */
    uint32_t *near;
    const mien_collision *collision;
    mien_place place;
    float scale;
    mn_spring_frame chain_carry; /* As `carry`, for the chain in hand; and how far through the step its tick is. */
    float when;
    mn_spring_frame carry; /* From model space as it was to model space as it is. */
    mien_quat inward;      /* From the world's axes. */
    mien_vec3 gravity, wind;
    int ticks;
    float first, apart; /* Where the ticks fall in the step, from 0 to 1. */
    float blend;        /* From the last tick but one to the last. */
    bool reset, skipped;
} spring_job;

size_t mn_springs_state_size(const mn_springs *springs) {
    return sizeof(mn_springs_state) + springs->chain_count * sizeof(spring_chain_state) +
           springs->link_count * sizeof(spring_link_state) + springs->collider_count * sizeof(mn_spring_shape);
}

size_t mn_springs_scratch_size(const mn_springs *springs) {
    size_t each = 3 * sizeof(mn_spring_shape) + 2 * sizeof(mn_collider_box) + sizeof(uint32_t);
    return each * springs->collider_count + springs->longest * sizeof(spring_bone);
}

static mn_spring_frame spring_frame_of(const mien_matrix *matrix) {
    return (mn_spring_frame){mn_matrix_position(matrix), mn_matrix_rotation(matrix)};
}

static mien_vec3 spring_carry(const mn_spring_frame *carry, mien_vec3 point) {
    return mn_add(carry->position, mn_rotate(carry->rotation, point));
}

/* The rigid move that takes one frame to another. */
static mn_spring_frame spring_move(mn_spring_frame from, mn_spring_frame to) {
    mien_quat turn = mn_quat_normalize(mn_quat_mul(to.rotation, mn_quat_conjugate(from.rotation)));
    return (mn_spring_frame){mn_sub(to.position, mn_rotate(turn, from.position)), turn};
}

mn_spring_shape mn_spring_shape_of(const mn_vrm_collider *collider, const mn_pose *pose) {
    MN_ASSERT(collider->node < pose->skeleton->count);
    const mien_matrix *matrix = &pose->matrices[collider->node];
    mien_vec3 a = mn_matrix_point(matrix, collider->offset);
    if (collider->shape != MN_VRM_PLANE) return (mn_spring_shape){a, mn_matrix_point(matrix, collider->tail)};
    return (mn_spring_shape){a, mn_normalize(mn_matrix_vector(matrix, collider->tail), mn_vec3(0, 1, 0))};
}

/* How far a ball must go to be clear of a collider, or false if it is. */
static bool spring_overlap(const mn_vrm_collider *collider, const mn_spring_shape *shape, mien_vec3 ball, float radius,
                           mien_vec3 *push) {
    if (collider->shape == MN_VRM_PLANE) {
        float depth = radius - mn_dot(mn_sub(ball, shape->a), shape->b);
        *push = mn_scale(shape->b, depth);
        return depth > 0;
    }
    mien_vec3 core = collider->shape == MN_VRM_SPHERE ? shape->a : mn_nearest_on_segment(shape->a, shape->b, ball);
    mien_vec3 away = mn_sub(ball, core);
    float limit = collider->inside ? mn_max(collider->radius - radius, 0) : collider->radius + radius;
    if (collider->inside ? mn_dot(away, away) <= limit * limit : mn_dot(away, away) >= limit * limit) return false;
    *push = mn_sub(mn_scale(mn_normalize(away, mn_vec3(0, 1, 0)), limit), away);
    return true;
}

/* Where a collider was at the start of the step, in the present model space. */
static mn_spring_shape spring_carried_shape(const spring_job *job, const mn_spring_frame *carry, uint32_t index) {
    if (job->skipped || job->reset) return job->shapes_now[index];
    const mn_spring_shape *was = &job->shapes_before[index];
    bool plane = job->springs->colliders[index].shape == MN_VRM_PLANE;
    return (mn_spring_shape){spring_carry(carry, was->a),
                             plane ? mn_rotate(carry->rotation, was->b) : spring_carry(carry, was->b)};
}

static mn_spring_shape spring_shape_between(const mn_spring_shape *was, const mn_spring_shape *now, float when) {
    return (mn_spring_shape){mn_mix(was->a, now->a, when), mn_mix(was->b, now->b, when)};
}

/* Such a chain keeps no shapes of its own: each of its bones asks the tree. */
static bool spring_uses_tree(const spring_job *job, const mn_spring_chain *chain) {
    return chain->meets_all && job->springs->tree_order;
}

/* Each box holds its collider all through the step. */
static void spring_fit_tree(const spring_job *job) {
    const mn_springs *springs = job->springs;
    for (uint32_t i = 0; i < springs->collider_count; i++) {
        uint32_t index = springs->tree_order[i];
        const mn_vrm_collider *collider = &springs->colliders[index];
        mn_spring_shape was = spring_carried_shape(job, &job->carry, index), now = job->shapes_now[index];
        mn_collider_box box = mn_collider_box_join((mn_collider_box){was.a, was.a}, (mn_collider_box){now.a, now.a});
        if (collider->shape == MN_VRM_CAPSULE)
            box = mn_collider_box_join(
                box, mn_collider_box_join((mn_collider_box){was.b, was.b}, (mn_collider_box){now.b, now.b}));
        float radius = collider->shape == MN_VRM_PLANE || collider->inside ? 1e30f : collider->radius;
        mien_vec3 corner = {radius, radius, radius};
        job->boxes[2 * (size_t)i] = (mn_collider_box){mn_sub(box.low, corner), mn_add(box.high, corner)};
    }
    mn_collider_tree_refit(job->boxes, springs->collider_count);
}

/* Fills `near` and `shapes` with the colliders that a bone could touch, and returns how many. */
static uint32_t spring_ask_tree(const spring_job *job, mien_vec3 head, float reach) {
    const mn_springs *springs = job->springs;
    /* A chain with a center carries the colliders otherwise than the boxes allow for. */
    float aside = mn_distance(spring_carry(&job->chain_carry, head), spring_carry(&job->carry, head));
    mien_quat turn = mn_quat_mul(job->chain_carry.rotation, mn_quat_conjugate(job->carry.rotation));
    reach = (reach + aside) * (1.01f + 4 * mn_length(mn_vec3(turn.x, turn.y, turn.z)));
    uint32_t count =
        mn_collider_tree_near(job->boxes, springs->tree_order, springs->collider_count, head, reach, job->near);
    for (uint32_t i = 0; i < count; i++) {
        mn_spring_shape was = spring_carried_shape(job, &job->chain_carry, job->near[i]);
        job->shapes[i] = spring_shape_between(&was, &job->shapes_now[job->near[i]], job->when);
    }
    return count;
}

/* Lifts a bone just far enough for its tail to lie on the ground. */
static mien_vec3 spring_clear_ground(const spring_bone *bone, mien_vec3 head, mien_vec3 aim, float radius) {
    mien_vec3 up = bone->ground.b;
    if (mn_dot(up, up) == 0 || !(bone->length > 0)) return aim;
    float least = mn_min((radius - mn_dot(mn_sub(head, bone->ground.a), up)) / bone->length, 1);
    if (mn_dot(aim, up) >= least || least <= -1) return aim;
    mien_vec3 any = mn_normalize(mn_cross(up, mn_vec3(1, 0, 0)), mn_vec3(0, 0, 1));
    mien_vec3 along = mn_normalize(mn_add_scaled(aim, up, -mn_dot(aim, up)), any);
    return mn_add_scaled(mn_scale(along, sqrtf(1 - least * least)), up, least);
}

/* The nearest direction that keeps a bone's tail clear. Putting the tail back at the bone's length may take it in
 * again, so a push is tried a few times. */
static mien_vec3 spring_collide(const spring_job *job, const mn_spring_chain *chain, mien_vec3 head, mien_vec3 aim,
                                const spring_bone *bone, float radius) {
    const float length = bone->length;
    bool by_tree = spring_uses_tree(job, chain);
    uint32_t count = by_tree ? spring_ask_tree(job, head, length + radius) : chain->collider_count;
    const uint32_t *met = by_tree ? job->near : chain->colliders;
    for (uint32_t i = 0; i < count; i++) {
        const mn_vrm_collider *collider = &job->springs->colliders[met[i]];
        mien_vec3 push;
        for (int round = 0; round < 3; round++) {
            if (!spring_overlap(collider, &job->shapes[i], mn_add_scaled(head, aim, length), radius, &push)) break;
            aim = mn_normalize(mn_add_scaled(push, aim, length), aim);
        }
    }
    return job->springs->meets_ground ? spring_clear_ground(bone, head, aim, radius) : aim;
}

static void spring_place_shapes(spring_job *job, const mn_spring_chain *chain, float when) {
    MN_ASSERT(chain->collider_count <= job->springs->collider_count);
    job->when = when;
    for (uint32_t i = 0; !spring_uses_tree(job, chain) && i < chain->collider_count; i++)
        job->shapes[i] = spring_shape_between(&job->carried[i], &job->shapes_now[chain->colliders[i]], when);
}

/* One ray for each bone: down through its tail, from the height of the chain's root to as low as it could hang. */
static void spring_find_ground(const spring_job *job, const mn_spring_chain *chain, mien_vec3 root) {
    float hang = 0;
    for (uint32_t i = 0; i < chain->count; i++) {
        spring_bone *bone = &job->bones[i];
        mien_vec3 tail = job->links[chain->first + i].tail, ends[2] = {tail, tail};
        hang += bone->length;
        ends[0].y = mn_max(root.y, tail.y) + bone->length;
        ends[1].y = mn_min(root.y - hang, tail.y) - job->springs->links[chain->first + i].radius - bone->length;
        for (int end = 0; end < 2; end++)
            ends[end] = mn_add_scaled(job->place.position, mn_unrotate(job->inward, ends[end]), job->scale);
        mien_hit hit;
        if (!job->collision->ray(job->collision->user, &ends[0], &ends[1], &hit) || !mn_vec3_sane(hit.point) ||
            !mn_vec3_sane(hit.normal))
            continue;
        bone->ground.a = mn_scale(mn_rotate(job->inward, mn_sub(hit.point, job->place.position)), 1 / job->scale);
        bone->ground.b = mn_normalize(mn_rotate(job->inward, hit.normal), mn_vec3(0, 1, 0));
    }
}

static void spring_measure(const spring_job *job, const mn_spring_chain *chain) {
    MN_ASSERT(chain->count <= job->springs->longest && chain->first + chain->count <= job->springs->link_count);
    const float tick = 1.0f / MN_SPRING_TICKS;
    const uint32_t *nodes = job->springs->nodes + chain->first;
    for (uint32_t i = 0; i < chain->count; i++) {
        const mn_spring_link *link = &job->springs->links[chain->first + i];
        const mien_matrix *own = &job->pose->matrices[nodes[i]],
                          *next = &job->pose->matrices[nodes[i + (i + 1 < chain->count)]];
        mien_vec3 bone = mn_matrix_vector(own, link->tail);
        mien_vec3 pull = mn_add_scaled(mn_rotate(job->inward, link->pull), job->gravity, link->gravity);
        job->bones[i] =
            (spring_bone){mn_normalize(bone, mn_vec3(0, 1, 0)),
                          mn_sub(mn_matrix_position(next), mn_matrix_position(own)),
                          mn_add_scaled(mn_scale(pull, tick * tick), job->wind, link->wind * (1 - link->keep) * tick),
                          mn_length(bone),
                          {{0, 0, 0}, {0, 0, 0}}};
    }
}

/* In the three functions below, `measured` is the first bone's rotation in the pose that the bones were measured in. */
static void spring_reset(const spring_job *job, const mn_spring_chain *chain, mn_spring_frame anchor,
                         mien_quat measured) {
    mien_quat turn = mn_quat_mul(anchor.rotation, mn_quat_conjugate(measured));
    mien_vec3 head = anchor.position;
    for (uint32_t i = 0; i < chain->count; i++) {
        const spring_bone *bone = &job->bones[i];
        mien_vec3 tail = mn_add_scaled(head, mn_rotate(turn, bone->direction), bone->length);
        mien_vec3 aim = mn_unrotate(measured, bone->direction);
        job->links[chain->first + i] = (spring_link_state){tail, tail, aim, aim};
        head = mn_add(head, mn_rotate(turn, bone->to_next));
    }
}

static void spring_tick(const spring_job *job, const mn_spring_chain *chain, mn_spring_frame anchor,
                        mien_quat measured) {
    const float tick = 1.0f / MN_SPRING_TICKS;
    mien_quat turn = mn_quat_mul(anchor.rotation, mn_quat_conjugate(measured));
    mien_vec3 head = anchor.position, *root = &job->chains[chain - job->springs->chains].root;
    mien_vec3 head_moved = mn_sub(head, *root);
    *root = head;
    for (uint32_t i = 0; i < chain->count; i++) {
        const mn_spring_link *link = &job->springs->links[chain->first + i];
        const spring_bone *bone = &job->bones[i];
        spring_link_state *state = &job->links[chain->first + i];
        mien_vec3 rest = mn_rotate(turn, bone->direction);
        mien_vec3 moved = mn_add_scaled(
            bone->push, mn_mix(head_moved, mn_sub(state->tail, state->tail_before), link->calm), link->keep);
        mien_vec3 free = mn_add(mn_sub(state->tail, head), mn_add_scaled(moved, rest, link->stiffness * tick * tick));
        mien_vec3 aim = spring_collide(job, chain, head, mn_normalize(free, rest), bone, link->radius);
        *state = (spring_link_state){mn_add_scaled(head, aim, bone->length), state->tail,
                                     mn_unrotate(anchor.rotation, aim), state->aim};
        head_moved = mn_sub(state->tail, state->tail_before);
        turn = mn_quat_mul(mn_quat_between_known(rest, aim, 1), turn);
        head = mn_add(head, mn_rotate(turn, bone->to_next));
    }
}

static void spring_show(const spring_job *job, const mn_spring_chain *chain, mn_spring_frame anchor,
                        mien_quat measured) {
    mien_quat turn = mn_quat_mul(anchor.rotation, mn_quat_conjugate(measured));
    mien_vec3 head = anchor.position;
    for (uint32_t i = 0; i < chain->count; i++) {
        uint32_t link = chain->first + i, node = job->springs->nodes[link];
        const spring_bone *bone = &job->bones[i];
        const spring_link_state *state = &job->links[link];
        mien_vec3 aim = mn_rotate(anchor.rotation, mn_mix(state->aim_before, state->aim, job->blend));
        aim = spring_collide(job, chain, head, mn_normalize(aim, bone->direction), bone,
                             job->springs->links[link].radius);
        mien_quat swing = mn_quat_between(bone->direction, mn_unrotate(turn, aim));
        /* The parent's matrix may be newer than the measured pose, so the swing is taken into the bone's own space. */
        mien_transform own = mn_transform_identity(), *local = &job->pose->locals[node];
        mn_local_turn(&own, &job->pose->matrices[node], swing);
        local->rotation = mn_quat_mul(local->rotation, own.rotation);
        turn = mn_quat_mul(turn, swing);
        head = mn_add(head, mn_rotate(turn, bone->to_next));
    }
}

/* Brings a chain's history into the present model space, or along with its center. */
static void spring_carry_chain(spring_job *job, const mn_spring_chain *chain, spring_chain_state *state,
                               mn_spring_frame anchor) {
    mn_spring_frame carry = job->carry;
    if (chain->center >= 0) {
        mn_spring_frame center = spring_frame_of(&job->pose->matrices[chain->center]);
        carry = spring_move(state->center, center);
        state->center = center;
    }
    if (job->skipped) carry = spring_move(state->anchor, anchor);
    state->anchor = (mn_spring_frame){spring_carry(&carry, state->anchor.position),
                                      mn_quat_mul(carry.rotation, state->anchor.rotation)};
    state->root = spring_carry(&carry, state->root);
    for (spring_link_state *link = job->links + chain->first, *end = link + chain->count; link < end; link++) {
        link->tail = spring_carry(&carry, link->tail);
        link->tail_before = spring_carry(&carry, link->tail_before);
    }
    job->chain_carry = job->skipped || job->reset ? job->carry : carry;
    for (uint32_t i = 0; !spring_uses_tree(job, chain) && i < chain->collider_count; i++)
        job->carried[i] = spring_carried_shape(job, &carry, chain->colliders[i]);
}

static mien_matrix spring_compose(const mn_pose *pose, uint32_t node) {
    mien_matrix local = mn_matrix_from(&pose->locals[node]);
    return mn_matrix_mul(mn_pose_parent_matrix(pose, node), &local);
}

static void spring_run_chain(spring_job *job, uint32_t index, bool parent_swung) {
    const mn_spring_chain *chain = &job->springs->chains[index];
    spring_chain_state *state = &job->chains[index];
    uint32_t root = job->springs->nodes[chain->first];
    mn_spring_frame anchor = spring_frame_of(&job->pose->matrices[root]);
    mien_quat measured = anchor.rotation;
    if (parent_swung) {
        mien_matrix moved = spring_compose(job->pose, root);
        anchor = spring_frame_of(&moved);
    }
    spring_measure(job, chain);
    spring_carry_chain(job, chain, state, anchor);
    if (job->reset || !mn_vec3_sane(job->links[chain->first + chain->count - 1].tail)) {
        spring_reset(job, chain, anchor, measured);
        state->anchor = anchor;
        state->root = anchor.position;
    }
    if (job->springs->meets_ground) spring_find_ground(job, chain, anchor.position);
    for (int tick = 0; tick < job->ticks; tick++) {
        float when = mn_saturate(job->first + (float)tick * job->apart);
        mn_spring_frame then = {mn_mix(state->anchor.position, anchor.position, when),
                                mn_quat_nlerp(state->anchor.rotation, anchor.rotation, when)};
        spring_place_shapes(job, chain, when);
        spring_tick(job, chain, then, measured);
    }
    state->anchor = anchor;
    spring_place_shapes(job, chain, 1);
    spring_show(job, chain, anchor, measured);
}

/* A step too long to follow is skipped, the chains riding along with their anchors, but for its last moments. */
static void spring_schedule(spring_job *job, double from, double to) {
    double start = from * MN_SPRING_TICKS, end = to * MN_SPRING_TICKS, ticks = floor(end) - floor(start);
    job->blend = (float)(end - floor(end));
    job->skipped = ticks > SPRING_MOST_TICKS;
    job->ticks = job->skipped ? SPRING_MOST_TICKS : (int)ticks;
    if (job->ticks <= 0) return;
    job->first = (float)((floor(start) + 1 - start) / (end - start));
    job->apart = job->ticks > 1 ? (float)(1 / (end - start)) : 0;
}

void mn_springs_run(const mn_springs *springs, mn_springs_state *state, const mn_pose *pose, mien_place place,
                    float scale, mien_vec3 wind, const mn_step *step) {
    spring_job job = {
        .springs = springs, .pose = pose, .chains = (spring_chain_state *)(state + 1), .shapes_now = step->scratch};
    job.links = (spring_link_state *)(job.chains + springs->chain_count);
    job.shapes_before = (mn_spring_shape *)(job.links + springs->link_count);
    job.carried = job.shapes_now + springs->collider_count;
    job.shapes = job.carried + springs->collider_count;
    job.bones = (spring_bone *)(job.shapes + springs->collider_count);
    job.boxes = (mn_collider_box *)(job.bones + springs->longest);
    job.near = (uint32_t *)(job.boxes + 2 * (size_t)springs->collider_count);
    job.collision = step->collision;
    job.place = place;
    job.scale = scale;

    bool continuous = fabs(step->start - state->time) < 1e-6;
    job.reset =
        !continuous || state->phase == MN_SPRINGS_RESET || (state->phase == MN_SPRINGS_PLACED && step->seconds == 0);
    spring_schedule(&job, continuous ? state->time : step->start, step->start + step->seconds);
    mien_place was = mn_place_relative(place, state->place);
    job.carry = (mn_spring_frame){mn_scale(was.position, 1 / scale), mn_quat_yaw(was.yaw)};
    job.inward = mn_quat_yaw(-place.yaw);
    job.gravity = mn_rotate(job.inward, step->gravity);
    job.wind = mn_scale(mn_rotate(job.inward, wind), 1 / scale);
    for (uint32_t i = 0; i < springs->collider_count; i++)
        job.shapes_now[i] = mn_spring_shape_of(&springs->colliders[i], pose);
    if (springs->tree_order) spring_fit_tree(&job);

    /* Depth first, so that a chain that hangs from another finds its parent already swung. */
    const mn_skeleton *skeleton = pose->skeleton;
    for (uint32_t at = 0, swung_end = 0; at < skeleton->count; at++) {
        uint32_t node = skeleton->order[at];
        if (springs->chain_at[node] >= 0) {
            spring_run_chain(&job, (uint32_t)springs->chain_at[node], at < swung_end);
            if (at >= swung_end) swung_end = at + skeleton->span[node];
        }
        if (at < swung_end) pose->matrices[node] = spring_compose(pose, node);
    }
    memcpy(job.shapes_before, job.shapes_now, springs->collider_count * sizeof(mn_spring_shape));
    state->time = step->start + step->seconds;
    state->place = place;
    state->phase = job.reset && step->seconds == 0 ? MN_SPRINGS_PLACED : MN_SPRINGS_SWINGING;
}
