/* One step of an actor's springs. Ticks fall on a fixed grid of the world's time, and see the parent and the colliders
 * where they were at that time; the pose shows a blend of the last two. So the swing does not depend on the frame rate.
 */
#include "base/invariant.h"
#include "features/springs/spring_job.h"

enum { SPRING_MOST_TICKS = 32 };

size_t mn_springs_state_size(const mn_springs *springs) {
    return sizeof(mn_springs_state) + springs->state_floats * sizeof(float) +
           springs->collider_count * sizeof(mn_spring_shape);
}

size_t mn_springs_scratch_size(const mn_springs *springs) {
    size_t each = sizeof(mn_spring_shape) + 2 * sizeof(mn_collider_box) + sizeof(uint32_t);
    return (size_t)springs->longest * MN_SWING_BONE_SIZE + each * springs->collider_count +
           springs->most_meetings * sizeof(mn_spring_sweep);
}

static inline mien_vec3 spring_carry(const mn_spring_frame *carry, mien_vec3 point) {
    return mn_add(carry->position, mn_rotate(carry->rotation, point));
}

static mien_vec3 spring_yaw(float sine, float cosine, mien_vec3 v) {
    return mn_vec3(cosine * v.x + sine * v.z, v.y, cosine * v.z - sine * v.x);
}

/* From the world's axes to model space's. */
static mien_vec3 spring_inward(const mn_spring_job *job, mien_vec3 v) { return spring_yaw(-job->sine, job->cosine, v); }

/* The rigid move that takes one frame to another. */
static mn_spring_frame spring_move(mn_spring_frame from, mn_spring_frame to) {
    mien_quat turn = mn_quat_normalize(mn_quat_mul(to.rotation, mn_quat_conjugate(from.rotation)));
    return (mn_spring_frame){mn_sub(to.position, mn_rotate(turn, from.position)), turn};
}

mn_spring_shape mn_spring_shape_of(const mn_vrm_collider *collider, const mn_pose *pose) {
    MN_ASSERT(collider->node < pose->skeleton->count);
    const mien_matrix *matrix = &pose->matrices[collider->node];
    mien_vec3 a = mn_matrix_point(matrix, collider->offset);
    if (collider->shape == MN_VRM_SPHERE) return (mn_spring_shape){a, a};
    if (collider->shape != MN_VRM_PLANE) return (mn_spring_shape){a, mn_matrix_point(matrix, collider->tail)};
    return (mn_spring_shape){a, mn_normalize(mn_matrix_vector(matrix, collider->tail), mn_vec3(0, 1, 0))};
}

void mn_spring_sweep_of(const mn_spring_job *job, const mn_spring_frame *carry, uint32_t index,
                        mn_spring_sweep *sweep) {
    const mn_vrm_collider *collider = &job->springs->colliders[index];
    const mn_spring_shape *was = &job->shapes_before[index], *now = &job->shapes_now[index];
    bool still = job->skipped || job->reset;
    sweep->collider = collider;
    sweep->radius = collider->radius;
    sweep->ball = collider->shape == MN_VRM_SPHERE && !collider->inside;
    sweep->start.a = still ? now->a : spring_carry(carry, was->a);
    sweep->move.a = mn_sub(now->a, sweep->start.a);
    if (sweep->ball) return;
    sweep->start.b = still                             ? now->b
                     : collider->shape == MN_VRM_PLANE ? mn_rotate(carry->rotation, was->b)
                                                       : spring_carry(carry, was->b);
    sweep->move.b = mn_sub(now->b, sweep->start.b);
}

/* Each box holds its collider all through the step. */
static void spring_fit_tree(const mn_spring_job *job) {
    const mn_springs *springs = job->springs;
    for (uint32_t i = 0; i < springs->collider_count; i++) {
        uint32_t index = springs->tree_order[i];
        const mn_vrm_collider *collider = &springs->colliders[index];
        mn_spring_sweep sweep = {0};
        mn_spring_sweep_of(job, &job->carry, index, &sweep);
        mn_spring_shape was = sweep.start, now = job->shapes_now[index];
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

uint32_t mn_spring_ask_tree(const mn_spring_job *job, mien_vec3 head, float reach) {
    const mn_springs *springs = job->springs;
    /* A chain with a center carries the colliders otherwise than the boxes allow for. */
    float aside = mn_distance(spring_carry(&job->group_carry, head), spring_carry(&job->carry, head));
    mien_quat turn = mn_quat_mul(job->group_carry.rotation, mn_quat_conjugate(job->carry.rotation));
    reach = (reach + aside) * (1.01f + 4 * mn_length(mn_vec3(turn.x, turn.y, turn.z)));
    return mn_collider_tree_near(job->boxes, springs->tree_order, springs->collider_count, head, reach, job->near);
}

mn_spring_shape mn_spring_find_ground(const mn_spring_job *job, mien_vec3 from, float low) {
    mien_vec3 ends[2] = {from, {from.x, low, from.z}};
    for (int end = 0; end < 2; end++)
        ends[end] = mn_add_scaled(job->place.position, spring_yaw(job->sine, job->cosine, ends[end]), job->scale);
    mien_hit hit;
    if (!mn_vec3_sane(from) || !job->collision->ray(job->collision->user, &ends[0], &ends[1], &hit) ||
        !mn_vec3_sane(hit.point) || !mn_vec3_sane(hit.normal))
        return (mn_spring_shape){{0, 0, 0}, {0, 0, 0}};
    return (mn_spring_shape){mn_scale(spring_inward(job, mn_sub(hit.point, job->place.position)), 1 / job->scale),
                             mn_normalize(spring_inward(job, hit.normal), mn_vec3(0, 1, 0))};
}

static void spring_run_group(mn_spring_job *job, const mn_spring_group *group, float *state) {
    job->group_carry = job->carry;
    if (group->center >= 0) {
        mien_transform now = mn_matrix_decompose(&job->pose->matrices[group->center]);
        mn_spring_frame center = {now.translation, now.rotation}, *was = (mn_spring_frame *)(void *)state;
        if (!job->skipped && !job->reset) job->group_carry = spring_move(*was, center);
        *was = center;
    }
    for (uint32_t i = 0; i < group->meeting_count; i++)
        mn_spring_sweep_of(job, &job->group_carry, group->meetings[i].collider, &job->sweeps[i]);
    mn_spring_swing(job, group, state + MN_SPRING_CENTER_FLOATS);
    mn_pose_compose_nodes(job->pose, group->swung, group->swung_count);
}

/* A step too long to follow is skipped, the chains riding along with their anchors, but for its last moments. */
static void spring_schedule(mn_spring_job *job, double from, double to) {
    double start = from * MN_SPRING_TICKS, end = to * MN_SPRING_TICKS, ticks = floor(end) - floor(start);
    job->blend = (float)(end - floor(end));
    job->skipped = ticks > SPRING_MOST_TICKS;
    job->ticks = job->skipped ? SPRING_MOST_TICKS : (int)ticks;
    job->first = job->ticks > 0 ? (float)((floor(start) + 1 - start) / (end - start)) : 0;
    job->apart = job->ticks > 1 ? (float)(1 / (end - start)) : 0;
}

void mn_springs_run(const mn_springs *springs, mn_springs_state *state, const mn_pose *pose, mien_place place,
                    float scale, mien_vec3 wind, const mn_step *step) {
    float *groups = (float *)(void *)(state + 1);
    mn_spring_job job;
    job.springs = springs;
    job.pose = pose;
    job.collision = step->collision;
    job.place = place;
    job.scale = scale;
    job.collides = springs->collider_count || springs->meets_ground;
    job.bones = step->scratch;
    job.sweeps = (mn_spring_sweep *)(void *)((char *)job.bones + (size_t)springs->longest * MN_SWING_BONE_SIZE);
    job.shapes_before = (mn_spring_shape *)(void *)(groups + springs->state_floats);
    job.shapes_now = (mn_spring_shape *)(void *)(job.sweeps + springs->most_meetings);
    job.boxes = (mn_collider_box *)(job.shapes_now + springs->collider_count);
    job.near = (uint32_t *)(job.boxes + 2 * (size_t)springs->collider_count);

    bool continuous = fabs(step->start - state->time) < 1e-6;
    job.reset =
        !continuous || state->phase == MN_SPRINGS_RESET || (state->phase == MN_SPRINGS_PLACED && step->seconds == 0);
    spring_schedule(&job, continuous ? state->time : step->start, step->start + step->seconds);
    mn_sincosf(place.yaw, &job.sine, &job.cosine);
    job.carry.position = mn_scale(spring_inward(&job, mn_sub(state->place.position, place.position)), 1 / scale);
    job.carry.rotation = mn_quat_yaw(mn_wrap_angle(state->place.yaw - place.yaw));
    job.gravity = spring_inward(&job, step->gravity);
    job.wind = mn_scale(spring_inward(&job, wind), 1 / scale);
    for (uint32_t i = 0; i < springs->collider_count; i++)
        job.shapes_now[i] = mn_spring_shape_of(&springs->colliders[i], pose);
    if (springs->tree_order) spring_fit_tree(&job);

    for (uint32_t i = 0; i < springs->group_count; i++)
        spring_run_group(&job, &springs->groups[i], groups + springs->groups[i].state);
    for (uint32_t i = 0; i < springs->collider_count; i++) job.shapes_before[i] = job.shapes_now[i];
    state->time = step->start + step->seconds;
    state->place = place;
    state->phase = job.reset && step->seconds == 0 ? MN_SPRINGS_PLACED : MN_SPRINGS_SWINGING;
}
