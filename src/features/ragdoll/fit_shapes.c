/* Fits a capsule to the vertex samples that each body carries. */
#include "features/ragdoll/fit.h"

typedef struct shapes_cloud {
    mien_vec3 *points;
    float *values; /* As much room again, for sorting. */
    uint32_t count;
} shapes_cloud;

typedef struct shapes_extent {
    float middle, half;
} shapes_extent;

enum { SHAPES_LEAST_POINTS = 6 };

/* Whether a node is one of the humanoid's bones, or leads to one. */
static bool shapes_is_of_figure(const mn_fitting *fit, uint32_t node) {
    const int32_t *bones = fit->plan->model->humanoid.nodes;
    for (int bone = 0; bone < MN_BONE_COUNT; bone++)
        if (bones[bone] >= 0 && mn_skeleton_within(fit->skeleton, (uint32_t)bones[bone], node)) return true;
    return false;
}

/* What is skinned to the body; only if that is next to nothing, what is fixed to it, which may be a sword. */
static void shapes_gather(const mn_fitting *fit, uint32_t body, shapes_cloud *cloud) {
    const mn_vertex_samples *samples = &fit->plan->model->vertex_samples;
    uint32_t top = fit->plan->nodes[body];
    cloud->count = 0;
    for (int fixed = 0; samples->count && fixed < 2 && cloud->count < SHAPES_LEAST_POINTS; fixed++) {
        for (uint32_t i = 0; i < fit->skeleton->span[top]; i++) {
            uint32_t node = fit->skeleton->order[fit->skeleton->place[top] + i];
            bool joint = fit->skeleton->flags[node] & MN_NODE_JOINT;
            if (fit->plan->owners[node] != (int32_t)body || fit->branches[node].ignored || joint == fixed) continue;
            /* On a human figure, what hangs from the trunk and head is hair and clothing. */
            if (fit->upright && joint && node != top && fit->bodies[body].role <= MN_FIT_HEAD &&
                !shapes_is_of_figure(fit, node))
                continue;
            mn_span span = samples->by_node[node];
            for (uint32_t point = 0; point < span.count; point++)
                cloud->points[cloud->count++] = samples->points[span.first + point];
        }
    }
}

/* Leaves out the outermost few: spikes, ears and buckles. */
static shapes_extent shapes_measure(const shapes_cloud *cloud, mien_vec3 origin, mien_vec3 axis) {
    for (uint32_t i = 0; i < cloud->count; i++) cloud->values[i] = mn_dot(mn_sub(cloud->points[i], origin), axis);
    mn_sort_floats(cloud->values, cloud->count);
    float low = cloud->values[cloud->count / 40], high = cloud->values[cloud->count - 1 - cloud->count / 40];
    return (shapes_extent){(low + high) / 2, (high - low) / 2};
}

/* A box around the cloud. */
typedef struct shapes_box {
    mien_vec3 axes[3];
    shapes_extent extents[3];
} shapes_box;

static shapes_box shapes_box_along(const shapes_cloud *cloud, mien_vec3 origin, mien_vec3 direction) {
    mien_quat frame = mn_joint_axes(direction, fabsf(direction.x) < 0.7f ? mn_vec3(1, 0, 0) : mn_vec3(0, 0, 1));
    shapes_box box;
    for (int i = 0; i < 3; i++) {
        box.axes[i] = mn_rotate(frame, mn_unit_axis(i));
        box.extents[i] = shapes_measure(cloud, origin, box.axes[i]);
    }
    return box;
}

static float shapes_box_volume(const shapes_box *box) {
    return box->extents[0].half * box->extents[1].half * box->extents[2].half;
}

/* A trunk, head, hand or foot lies along whichever side of its tightest box is longest. */
static void shapes_fit_lump(const mn_fit_body *body, const shapes_cloud *cloud, float thinnest, mn_body_plan *plan) {
    shapes_box box = shapes_box_along(cloud, body->start, mn_vec3(0, 1, 0));
    const mien_vec3 leanings[] = {mn_fit_direction(body), {0, 0.866f, 0.5f}, {0, 0.5f, 0.866f}};
    float least = 0.85f * shapes_box_volume(&box);
    for (size_t i = 0; i < MN_COUNT(leanings); i++) {
        shapes_box other = shapes_box_along(cloud, body->start, leanings[i]);
        if (!(shapes_box_volume(&other) < least)) continue;
        least = shapes_box_volume(&other);
        box = other;
    }
    mien_vec3 center = body->start;
    int longest = 0;
    for (int i = 0; i < 3; i++) {
        center = mn_add_scaled(center, box.axes[i], box.extents[i].middle);
        if (box.extents[i].half > box.extents[longest].half) longest = i;
    }
    float radius = mn_max((box.extents[(longest + 1) % 3].half + box.extents[(longest + 2) % 3].half) / 2, thinnest);
    mien_vec3 half = mn_scale(box.axes[longest], mn_max(box.extents[longest].half - radius, 0));
    mn_body_plan_capsule(plan, mn_sub(center, half), mn_add(center, half), radius);
}

/* A limb lies along its bone. A wing's bones are as thick as the wing, however wide its web. */
static void shapes_fit_limb(const mn_fit_body *body, const shapes_cloud *cloud, float thinnest, mn_body_plan *plan) {
    mien_vec3 direction = mn_fit_direction(body);
    float length = mn_distance(body->start, body->end), radius = 0.15f * length;
    if (cloud->count >= SHAPES_LEAST_POINTS) {
        shapes_box box = shapes_box_along(cloud, body->start, direction);
        float one = box.extents[1].half, other = box.extents[2].half;
        radius = mn_min((one + other) / 2, 1.5f * mn_min(one, other));
    }
    if (body->role >= MN_FIT_WING) radius = mn_min(radius, (body->role == MN_FIT_WING ? 0.15f : 0.05f) * length);
    radius = mn_max(radius, thinnest);
    float inset = mn_min(radius / 2, length / 2);
    mn_body_plan_capsule(plan, mn_add_scaled(body->start, direction, inset),
                         mn_add_scaled(body->end, direction, -inset), radius);
}

/* As water in all, but shared out more evenly than by volume: a cartoon's head would outweigh all the rest. */
static void shapes_weigh(mn_articulation_plan *articulation) {
    float volume = 0, shares = 0;
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        float own = mn_solid_volume(articulation->bodies[i].shape), root = sqrtf(own);
        volume += own;
        shares += articulation->bodies[i].mass = root * sqrtf(root);
    }
    for (uint32_t i = 0; i < articulation->body_count; i++) articulation->bodies[i].mass *= volume * MN_WATER / shares;
}

bool mn_fit_shapes(mn_load *load, mn_fitting *fit) {
    uint32_t most = fit->plan->model->vertex_samples.count;
    shapes_cloud cloud = {.points = MN_SCRATCH(load, most, mien_vec3)};
    cloud.values = MN_SCRATCH(load, most, float);
    if (!cloud.points || !cloud.values) return false;
    for (uint32_t i = 0; i < fit->plan->articulation.body_count; i++) {
        const mn_fit_body *body = &fit->bodies[i];
        mn_body_plan *plan = &fit->plan->articulation.bodies[i];
        bool lump = body->role == MN_FIT_TRUNK || body->role == MN_FIT_HEAD || body->role == MN_FIT_FOOT ||
                    body->role == MN_FIT_HAND;
        shapes_gather(fit, i, &cloud);
        float thinnest = fit->size * (body->role == MN_FIT_TRUNK ? (most ? 0.03f : 0.1f) : 0.015f);
        (lump && cloud.count >= SHAPES_LEAST_POINTS ? shapes_fit_lump : shapes_fit_limb)(body, &cloud, thinnest, plan);
    }
    shapes_weigh(&fit->plan->articulation);
    return true;
}
