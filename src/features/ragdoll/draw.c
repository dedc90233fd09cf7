/* Draws a ragdoll's shapes, contacts and limits. */
#include "core/draw.h"
#include "features/ragdoll/actor.h"

enum {
    DRAW_ANIMATED = 0x40c0ff,
    DRAW_MOVING = 0xffa020,
    DRAW_ASLEEP = 0x909090,
    DRAW_CONTACT = 0xff30c0,
    DRAW_SPRING = 0xffe030
};
static const uint32_t draw_axis_colors[] = {0xff4040, 0x30d030, 0x4060ff};

typedef struct draw_scene {
    const mien_debug_draw *draw;
    mn_solver solver;
} draw_scene;

static mien_vec3 draw_point(const draw_scene *scene, mn_rigid frame, mien_vec3 local) {
    return mn_solver_to_world(&scene->solver, mn_rigid_point(frame, local));
}

static void draw_shape(const draw_scene *scene, uint32_t body, uint32_t color) {
    mn_solid shape = scene->solver.articulation->bodies[body].plan.shape;
    mn_rigid frame = scene->solver.bodies[body].pose;
    float scale = scene->solver.scale, radius = shape.radius;
    if (mn_solid_is_box(shape)) {
        mien_vec3 half = mn_scale(mn_add(shape.half, mn_vec3(radius, radius, radius)), scale);
        mn_draw_box(scene->draw, &(mien_box){draw_point(scene, frame, mn_vec3(0, 0, 0)), half, frame.rotation}, color);
    } else {
        mn_draw_capsule(scene->draw, draw_point(scene, frame, mn_scale(shape.half, -1)),
                        draw_point(scene, frame, shape.half), radius * scale, color);
    }
}

static void draw_contacts(const draw_scene *scene, uint32_t body) {
    const mn_solver *solver = &scene->solver;
    for (uint32_t probe = 0; probe < solver->articulation->bodies[body].probe_count; probe++) {
        mien_hit hit;
        if (!mn_solver_touches(solver, body, probe, &hit)) continue;
        mien_vec3 point = mn_solver_to_world(solver, hit.point);
        float length = 0.06f * solver->articulation->size * solver->scale;
        mien_vec3 side = mn_scale(mn_perpendicular(hit.normal), length / 4);
        mn_draw_line(scene->draw, point, mn_add_scaled(point, hit.normal, length), DRAW_CONTACT);
        mn_draw_arc(scene->draw, point, side, mn_cross(hit.normal, side), 0, 2 * MN_PIF, DRAW_CONTACT);
    }
}

/* A wedge for each turn that it allows, in that axis's colour, with a needle for where it stands; and a line over
 * each slide. The wedges of Y and Z are those that the bone sweeps. */
static void draw_joint(const draw_scene *scene, const mn_constraint *joint, mn_rigid on_a, mn_rigid on_b) {
    const mn_solver *solver = &scene->solver;
    float size = 0.045f * solver->articulation->size * solver->scale, angles[3];
    mn_constraint_angles(joint, solver->bodies[joint->plan.a].pose.rotation,
                         solver->bodies[joint->plan.b].pose.rotation, angles);
    mien_vec3 center = mn_solver_to_world(solver, on_b.position);
    for (int axis = 0; axis < 3; axis++) {
        const mn_freedom *turn = &joint->plan.angular[axis], *slide = &joint->plan.linear[axis];
        uint32_t color = draw_axis_colors[axis];
        if (slide->low < slide->high)
            mn_draw_line(scene->draw, draw_point(scene, on_a, mn_scale(mn_unit_axis(axis), slide->low)),
                         draw_point(scene, on_a, mn_scale(mn_unit_axis(axis), slide->high)), color);
        if (turn->low == turn->high) continue;
        mien_vec3 about = mn_rotate(on_a.rotation, mn_unit_axis(axis));
        mien_vec3 zero = mn_scale(mn_rotate(on_a.rotation, mn_unit_axis(axis == 0)), axis == 0 ? size / 2 : size);
        mn_draw_arc(scene->draw, center, zero, mn_cross(about, zero), turn->low, turn->high, color);
        const float spokes[] = {turn->low, turn->high, angles[axis]};
        for (int i = 0; i < 3; i++) {
            mien_vec3 spoke = mn_rotate(mn_quat_axis_angle(about, spokes[i]), zero);
            mn_draw_line(scene->draw, center, mn_add_scaled(center, spoke, i == 2 ? 1.3f : 1), color);
        }
    }
}

/* The line between its ends, with a ring at each limit that lies near. */
static void draw_distance(const draw_scene *scene, const mn_freedom *freedom, mien_vec3 from, mien_vec3 to) {
    const mn_solver *solver = &scene->solver;
    mien_vec3 along = mn_normalize(mn_sub(to, from), mn_vec3(0, 1, 0));
    mien_vec3 side = mn_scale(mn_perpendicular(along), 0.01f * solver->articulation->size * solver->scale);
    mn_draw_line(scene->draw, mn_solver_to_world(solver, from), mn_solver_to_world(solver, to), DRAW_SPRING);
    for (int i = 0; i < 2; i++) {
        float limit = i ? freedom->high : freedom->low;
        if (limit > 0 && limit < 2 * solver->articulation->size)
            mn_draw_arc(scene->draw, mn_solver_to_world(solver, mn_add_scaled(from, along, limit)), side,
                        mn_cross(along, side), 0, 2 * MN_PIF, DRAW_SPRING);
    }
}

static void draw_limits(const draw_scene *scene, const mn_constraint *constraint) {
    mn_rigid on_a = mn_rigid_mul(scene->solver.bodies[constraint->plan.a].pose, constraint->on_a);
    mn_rigid on_b = mn_rigid_mul(scene->solver.bodies[constraint->plan.b].pose, constraint->on_b);
    if (constraint->plan.distance)
        draw_distance(scene, &constraint->plan.linear[0], on_a.position, on_b.position);
    else
        draw_joint(scene, constraint, on_a, on_b);
}

static void draw_doll(const mn_doll *doll, const mien_debug_draw *draw) {
    const mn_ragdoll *ragdoll = doll->ragdoll;
    mn_solver_body bodies[MN_MOST_BODIES];
    mn_solver_state state = {.origin = doll->place->position};
    draw_scene scene = {draw, doll->solver};
    scene.solver.state = &state;
    scene.solver.bodies = bodies;
    mn_rigid model = {{0, 0, 0}, mn_quat_yaw(doll->place->yaw + doll->facing)};
    bool running = doll->state->mode == MN_RAGDOLL_RUNNING;
    uint32_t color = !running ? DRAW_ANIMATED : doll->state->solver.asleep ? DRAW_ASLEEP : DRAW_MOVING;
    for (uint32_t i = 0; i < ragdoll->articulation.body_count; i++) {
        bodies[i].pose = mn_ragdoll_body_frame(ragdoll, i, model, &doll->pose->matrices[ragdoll->bones[i].node]);
        if (draw->show & MIEN_DRAW_SHAPES) draw_shape(&scene, i, color);
        if (running && (draw->show & MIEN_DRAW_CONTACTS)) draw_contacts(&scene, i);
    }
    for (uint32_t i = 0; (draw->show & MIEN_DRAW_LIMITS) && i < ragdoll->articulation.constraint_count; i++)
        draw_limits(&scene, &ragdoll->articulation.constraints[i]);
}

void mn_ragdoll_draw(const mn_actor *actor, const mien_debug_draw *draw) {
    mn_step step = mn_actor_now(actor);
    mn_doll doll = mn_actor_doll(actor, &step);
    draw_doll(&doll, draw);
}
