/* Capsules, spheres and boxes: their volume, inertia and nearest points. */
#include "solver/solid.h"

#include "collision/nearest.h"

static mien_vec3 solid_box_half(mn_solid shape) {
    return mn_add(shape.half, mn_vec3(shape.radius, shape.radius, shape.radius));
}

float mn_solid_volume(mn_solid shape) {
    mien_vec3 half = solid_box_half(shape);
    if (mn_solid_is_box(shape)) return 8 * half.x * half.y * half.z;
    return MN_PIF * shape.radius * shape.radius * (2 * shape.half.x + shape.radius * 4 / 3);
}

mien_vec3 mn_solid_inertia(mn_solid shape) {
    if (mn_solid_is_box(shape)) {
        mien_vec3 squared = mn_mul(solid_box_half(shape), solid_box_half(shape));
        return mn_scale(mn_vec3(squared.y + squared.z, squared.x + squared.z, squared.x + squared.y), 1.0f / 3);
    }
    /* A cylinder, and two half spheres whose centres of mass lie 3/8 of the radius beyond its ends. */
    float h = shape.half.x, r = shape.radius;
    float cylinder = 2 * h / (2 * h + r * 4 / 3), caps = 1 - cylinder;
    float across = cylinder * (r * r / 4 + h * h / 3) + caps * (0.4f * r * r + h * h + 0.75f * h * r);
    return mn_vec3((cylinder * 0.5f + caps * 0.4f) * r * r, across, across);
}

void mn_body_plan_capsule(mn_body_plan *body, mien_vec3 from, mien_vec3 to, float radius) {
    body->rest = (mn_rigid){mn_mix(from, to, 0.5f), mn_joint_axes(mn_sub(to, from), mn_vec3(0, 0, 1))};
    body->shape = (mn_solid){{mn_distance(from, to) / 2, 0, 0}, radius};
}

/* The host's world is asked about spheres, so a box's edges are a little rounded. */
void mn_body_plan_box(mn_body_plan *body, mn_rigid frame, mien_vec3 half_size) {
    float radius = 0.4f * mn_min(mn_min(half_size.x, half_size.y), half_size.z);
    body->rest = frame;
    body->shape = (mn_solid){mn_sub(half_size, mn_vec3(radius, radius, radius)), radius};
}

static mien_vec3 solid_nearest(mn_solid shape, mn_rigid at, mien_vec3 point) {
    return mn_rigid_point(at, mn_nearest_in_box(shape.half, mn_rigid_local(at, point)));
}

void mn_solids_nearest(mn_solid a, mn_rigid at_a, mn_solid b, mn_rigid at_b, mien_vec3 *on_a, mien_vec3 *on_b) {
    if (!mn_solid_is_box(a) && !mn_solid_is_box(b)) {
        mn_segments_nearest(at_a.position, mn_rotate(at_a.rotation, a.half), at_b.position,
                            mn_rotate(at_b.rotation, b.half), on_a, on_b);
        return;
    }
    /* Projecting onto each in turn converges, as both are convex. */
    *on_b = at_b.position;
    for (int round = 0; round < 8; round++) {
        *on_a = solid_nearest(a, at_a, *on_b);
        *on_b = solid_nearest(b, at_b, *on_a);
    }
}
