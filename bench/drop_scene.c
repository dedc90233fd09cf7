/* A figure of 15 capsules, a bumpy 20 degree slope, and Mien's solver running them. */
#include <stdlib.h>

#include "collision/ground.h"
#include "core/scene.h"
#include "drop.h"
#include "solver/solver.h"

typedef struct drop_limb {
    uint32_t parent;
    mien_vec3 from, to;
    float radius, mass;
    mien_vec3 joint, axis, hinge;
    float twist, side, low, high; /* Degrees. */
} drop_limb;

/* The trunk and head, then the left side, which is mirrored for the right. */
enum { DROP_TRUNK = 3, DROP_SIDE = 6 };
static const drop_limb drop_limbs[DROP_TRUNK + DROP_SIDE] = {
    {0, {-0.06f, 0.98f, 0}, {0.06f, 0.98f, 0}, 0.12f, 14, {0, 0, 0}, {0, 1, 0}, {1, 0, 0}, 0, 0, 0, 0},
    {0, {-0.05f, 1.28f, 0}, {0.05f, 1.28f, 0}, 0.14f, 20, {0, 1.1f, 0}, {0, 1, 0}, {1, 0, 0}, 30, 25, -20, 50},
    {1, {0, 1.6f, 0}, {0, 1.67f, 0}, 0.1f, 5, {0, 1.48f, 0}, {0, 1, 0}, {1, 0, 0}, 50, 30, -40, 45},
    {0, {0.1f, 0.85f, 0}, {0.1f, 0.56f, 0}, 0.075f, 8, {0.1f, 0.92f, 0}, {0, -1, 0}, {-1, 0, 0}, 30, 35, -25, 85},
    {3, {0.1f, 0.45f, 0}, {0.1f, 0.16f, 0}, 0.06f, 4, {0.1f, 0.5f, 0}, {0, -1, 0}, {1, 0, 0}, 0, 0, 0, 135},
    {4,
     {0.1f, 0.05f, -0.02f},
     {0.1f, 0.05f, 0.14f},
     0.05f,
     1.5f,
     {0.1f, 0.09f, 0},
     {0, 0, 1},
     {1, 0, 0},
     0,
     0,
     -25,
     40},
    {1, {0.25f, 1.4f, 0}, {0.45f, 1.4f, 0}, 0.05f, 2.5f, {0.2f, 1.4f, 0}, {1, 0, 0}, {0, 0, 1}, 50, 60, -80, 60},
    {6, {0.53f, 1.4f, 0}, {0.71f, 1.4f, 0}, 0.045f, 1.6f, {0.49f, 1.4f, 0}, {1, 0, 0}, {0, -1, 0}, 0, 0, 0, 135},
    {7, {0.8f, 1.4f, 0}, {0.88f, 1.4f, 0}, 0.04f, 0.7f, {0.75f, 1.4f, 0}, {1, 0, 0}, {0, 0, 1}, 30, 25, -50, 50}};

static drop_limb drop_limb_at(uint32_t index) {
    if (index < MN_COUNT(drop_limbs)) return drop_limbs[index];
    drop_limb limb = drop_limbs[index - DROP_SIDE];
    const mien_vec3 mirror = {-1, 1, 1};
    if (limb.parent >= DROP_TRUNK) limb.parent += DROP_SIDE;
    limb.from = mn_mul(limb.from, mirror);
    limb.to = mn_mul(limb.to, mirror);
    limb.joint = mn_mul(limb.joint, mirror);
    limb.axis = mn_mul(limb.axis, mirror);
    limb.hinge = mn_scale(mn_mul(limb.hinge, mirror), -1);
    return limb;
}

static void drop_plan_figure(mn_articulation_plan *plan) {
    plan->body_count = DROP_BODIES;
    plan->constraint_count = DROP_BODIES - 1;
    plan->friction = DROP_FRICTION;
    plan->self_collision = true;
    for (uint32_t i = 0; i < DROP_BODIES; i++) {
        drop_limb limb = drop_limb_at(i);
        mn_body_plan_capsule(&plan->bodies[i], limb.from, limb.to, limb.radius);
        plan->bodies[i].mass = limb.mass;
        if (i == 0) continue;
        plan->constraints[i - 1] =
            (mn_constraint_plan){.a = limb.parent,
                                 .b = i,
                                 .frame = {limb.joint, mn_joint_axes(limb.axis, limb.hinge)},
                                 .angular = {{.low = -mn_radians(limb.twist), .high = mn_radians(limb.twist)},
                                             {.low = -mn_radians(limb.side), .high = mn_radians(limb.side)},
                                             {.low = mn_radians(limb.low), .high = mn_radians(limb.high)}}};
    }
}

static drop_frame drop_frame_of(mn_rigid rigid) { return (drop_frame){rigid.position, rigid.rotation}; }
static mn_rigid drop_rigid_of(drop_frame frame) { return (mn_rigid){frame.position, frame.rotation}; }

drop_frame drop_frame_mul(drop_frame frame, drop_frame local) {
    return drop_frame_of(mn_rigid_mul(drop_rigid_of(frame), drop_rigid_of(local)));
}

static void drop_describe(const mn_articulation *articulation, drop_body *bodies) {
    for (uint32_t i = 0; i < DROP_BODIES; i++) {
        const mn_body *body = &articulation->bodies[i];
        bodies[i] = (drop_body){.rest = drop_frame_of(body->plan.rest),
                                .half_length = body->plan.shape.half.x,
                                .radius = body->plan.shape.radius,
                                .mass = body->plan.mass,
                                .inertia = body->inertia,
                                .parent = body->parent,
                                .meets = (uint32_t)body->meets};
        for (int axis = 0; i && axis < 3; axis++) {
            const mn_constraint_plan *joint = &articulation->constraints[i - 1].plan;
            bodies[i].joint = drop_frame_of(joint->frame);
            bodies[i].low[axis] = joint->angular[axis].low;
            bodies[i].high[axis] = joint->angular[axis].high;
        }
    }
}

bool drop_scene_build(mn_load *load, drop_scene *scene) {
    const double corner = -(DROP_GRID - 1) * (double)DROP_SPACING / 2, slope = 20 * MN_PI / 180;
    for (int row = 0; row < DROP_GRID; row++) {
        for (int column = 0; column < DROP_GRID; column++) {
            double x = corner + column * (double)DROP_SPACING, z = corner + row * (double)DROP_SPACING;
            double bumps = 0.08 * mn_sin(2.1 * x) * mn_cos(1.7 * z) + 0.03 * mn_sin(4.3 * x + 3.1 * z);
            scene->heights[row * DROP_GRID + column] = (float)(z * mn_sin(slope) / mn_cos(slope) + bumps);
        }
    }
    mien_ground_desc desc;
    mien_ground_desc_init(&desc, sizeof desc);
    desc.heights = scene->heights;
    desc.columns = desc.rows = DROP_GRID;
    desc.spacing = DROP_SPACING;
    desc.origin = mn_vec3((float)corner, 0, (float)corner);
    scene->ground = mn_ground_build(load, &desc);
    mn_articulation_plan *plan = MN_SCRATCH(load, 1, mn_articulation_plan);
    mn_articulation *articulation = MN_KEEP(load, 1, mn_articulation);
    if (!scene->ground || !plan || !articulation) return false;
    drop_plan_figure(plan);
    if (!mn_articulation_build(load, plan, articulation)) return false;
    drop_describe(articulation, scene->bodies);
    scene->articulation = articulation;
    return true;
}

typedef struct drop_figure {
    mn_solver_state state;
    mn_solver_body bodies[DROP_BODIES];
} drop_figure;

typedef struct drop_world {
    const drop_scene *scene;
    mien_collision collision;
    void *scratch;
    drop_figure figures[];
} drop_world;

static mn_solver drop_solver(drop_world *world, uint32_t figure) {
    return (mn_solver){.articulation = world->scene->articulation,
                       .state = &world->figures[figure].state,
                       .bodies = world->figures[figure].bodies,
                       .collision = &world->collision,
                       .gravity = {0, -9.81f, 0},
                       .scale = 1,
                       .scratch = world->scratch};
}

static void *drop_mien_create(const drop_scene *scene) {
    size_t size = mn_align(sizeof(drop_world) + scene->count * sizeof(drop_figure), 16);
    drop_world *world = calloc(1, size + mn_solver_scratch_size(scene->articulation));
    if (!world) return NULL;
    world->scene = scene;
    world->scratch = (char *)world + size;
    mien_ground_collision(scene->ground, &world->collision);
    for (uint32_t i = 0; i < scene->count; i++) {
        mn_solver solver = drop_solver(world, i);
        mn_solver_place(&solver, drop_rigid_of(scene->starts[i]));
        for (uint32_t body = 0; body < DROP_BODIES; body++) solver.bodies[body].velocity.y = -scene->speed;
    }
    return world;
}

static void drop_mien_step(void *data) {
    drop_world *world = data;
    for (uint32_t i = 0; i < world->scene->count; i++) {
        mn_solver solver = drop_solver(world, i);
        solver.state->still = 0; /* Keeps it awake. */
        mn_solver_tick(&solver);
    }
}

static drop_frame drop_mien_body(const void *data, uint32_t figure, uint32_t body) {
    const drop_figure *state = &((const drop_world *)data)->figures[figure];
    return (drop_frame){mn_add(state->state.origin, state->bodies[body].pose.position),
                        state->bodies[body].pose.rotation};
}

const drop_engine drop_mien = {"mien", drop_mien_create, drop_mien_step, drop_mien_body, free};
