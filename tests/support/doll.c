#include "doll.h"

#include <stdio.h>

#include "collision/ground.h"

void doll_write_figure(float unit) {
    static const struct {
        const char *name, *parent;
        mien_vec3 at;
    } bones[] = {{"hh_root", "Armature", {0, 0, 0}},
                 {"Hips", "hh_root", {0, 0.95f, 0}},
                 {"Spine", "Hips", {0, 0.15f, 0}},
                 {"Head", "Spine", {0, 0.4f, 0}},
                 {"Crown", "Head", {0, 0.2f, 0}},
                 {"UpperLeg.%c", "Hips", {0.1f, -0.05f, 0}},
                 {"LowerLeg.%c", "UpperLeg.%c", {0, -0.42f, 0}},
                 {"Foot.%c", "LowerLeg.%c", {0, -0.42f, 0}},
                 {"Toes.%c", "Foot.%c", {0, -0.03f, 0.15f}},
                 {"UpperArm.%c", "Spine", {0.18f, 0.3f, 0}},
                 {"LowerArm.%c", "UpperArm.%c", {0.28f, 0, 0}},
                 {"Hand.%c", "LowerArm.%c", {0.26f, 0, 0}},
                 {"IK_Hand.%c", "hh_root", {0.7f, 1.4f, 0}}};
    enum { CENTRAL = 5 };
    test_gltf *gltf = gltf_begin();
    gltf_rest(gltf, "Armature")->scale = mn_vec3(unit, unit, unit);
    for (int side = 0; side < 2; side++) {
        for (size_t i = side ? CENTRAL : 0; i < MN_COUNT(bones); i++) {
            char name[32], parent[32];
            snprintf(name, sizeof name, bones[i].name, "LR"[side]);
            snprintf(parent, sizeof parent, bones[i].parent, "LR"[side]);
            mien_vec3 at = mn_scale(bones[i].at, 1 / unit);
            gltf_node(gltf, name, parent, side ? -at.x : at.x, at.y, at.z);
        }
    }
    gltf_clip(gltf, "Wave");
    gltf_turn(gltf, "UpperArm.L", 'z', 0, 0, 1, 60, 100, 60);
    gltf_clip(gltf, "Run");
    gltf_move(gltf, "hh_root", 0, 0, 0, 0, 1, 0, 0, 3 / unit);
    gltf_finish(gltf, "figure.gltf");
}

#define DOLL_SIDE(s, elbow) \
    "'UpperLeg." s "': {'radius': 0.025, 'mass': 7, 'joint': {'angular': {'x': 30, 'y': 35, 'z': [-90, 25]}}}," \
    "'LowerLeg." s "': {'radius': 0.025, 'mass': 4, 'joint': {'angular': {'z': [0, 135]}}}," \
    "'Foot." s "': {'radius': 0.025, 'mass': 1}," \
    "'UpperArm." s "': {'radius': 0.025, 'mass': 2, 'joint': {'angular': {'x': 45, 'y': 70, 'z': 85}}}," \
    "'LowerArm." s "': {'radius': 0.025, 'mass': 1.5, 'joint': {'hinge': [0, " elbow \
    ", 0], 'angular': {'z': [0, 135]}}},"

const char doll_thin[] = "'model': 'figure.gltf', 'ragdoll': {'bodies': {" DOLL_SIDE("L", "-1")
    DOLL_SIDE("R", "1") "'Hips': {'shape': 'box', 'size': [0.3, 0.15, 0.16], 'mass': 12},"
                        "'Spine': {'from': [0, 0.1, 0], 'to': [0, 0.25, 0], 'radius': 0.11, 'mass': 20, 'joint': "
                        "{'angular': {'x': 25, 'y': 25, 'z': 30}}},"
                        "'Head': {'shape': 'sphere', 'at': [0, 0.1, 0], 'radius': 0.1}}}";

mien_scene *doll_scene(const char *body, const char *ground, const char *role, const char *timeline) {
    char text[4096];
    assert_true(snprintf(text, sizeof text, "{'mien': 1, 'body': {%s}}", body) < (int)sizeof text);
    test_file("doll.json", text);
    snprintf(
        text, sizeof text,
        "{'mien': 1, 'scene': {'ground': {%s}, 'actors': {'a': {'character': 'doll.json', %s}}, 'timeline': [%s]}}",
        ground, role, timeline);
    return test_scene(text);
}

void doll_run(mien_scene *scene, double seconds) {
    for (test_clock clock = {.rate = 1, .total = seconds}; test_tick(&clock);)
        assert_ok(mien_scene_step(scene, clock.seconds));
}

mn_actor *doll_actor(const mien_scene *scene) { return mn_actor_get(scene->world, mien_scene_actor(scene, 0)); }

mn_doll doll_of(const mien_scene *scene) {
    mn_step step = mn_actor_now(doll_actor(scene));
    return mn_actor_doll(doll_actor(scene), &step);
}

mien_ragdoll_state doll_state(const mien_scene *scene) {
    return mien_actor_ragdoll_state(scene->world, mien_scene_actor(scene, 0));
}

mien_vec3 doll_bone(const mien_scene *scene, const char *name) {
    const mn_actor *actor = doll_actor(scene);
    int32_t node = mn_skeleton_find(actor->pose.skeleton, name);
    assert_true(node >= 0);
    mien_matrix transform;
    assert_ok(mien_actor_transform(scene->world, actor->id, &transform));
    return mn_matrix_point(&transform, mn_matrix_position(&actor->pose.matrices[node]));
}

float doll_lowest(const mien_scene *scene) {
    const mien_ground *ground = scene->ground;
    const mn_names *names = &doll_of(scene).ragdoll->names;
    float lowest = INFINITY;
    for (uint32_t i = 0; i < names->count; i++) {
        mien_vec3 at = doll_bone(scene, names->texts[i]);
        lowest = mn_min(lowest, at.y - mn_floor_height(&ground->floor, at.x, at.z));
    }
    return lowest;
}

double doll_energy(const mien_scene *scene) {
    mn_solver solver = doll_of(scene).solver;
    double energy = 0;
    for (uint32_t i = 0; i < solver.articulation->body_count; i++) {
        const mn_solver_body *body = &solver.bodies[i];
        mien_vec3 spin = mn_unrotate(body->pose.rotation, body->spin),
                  at = mn_solver_to_world(&solver, body->pose.position);
        energy += (double)solver.articulation->bodies[i].plan.mass *
                  (mn_dot(body->velocity, body->velocity) / 2 - mn_dot(solver.gravity, at));
        energy += mn_dot(spin, mn_mul(spin, solver.articulation->bodies[i].inertia)) / 2;
    }
    return energy;
}

mien_vec3 doll_momentum(const mien_scene *scene) {
    mn_solver solver = doll_of(scene).solver;
    mien_vec3 momentum = {0, 0, 0};
    for (uint32_t i = 0; i < solver.articulation->body_count; i++)
        momentum = mn_add_scaled(momentum, solver.bodies[i].velocity, solver.articulation->bodies[i].plan.mass);
    return momentum;
}

float doll_degrees_past_limits(const mien_scene *scene) {
    mn_solver solver = doll_of(scene).solver;
    float most = 0, angles[3];
    for (uint32_t i = 0; i < solver.articulation->constraint_count; i++) {
        const mn_constraint_plan *plan = &solver.articulation->constraints[i].plan;
        mn_constraint_angles(&solver.articulation->constraints[i], solver.bodies[plan->a].pose.rotation,
                             solver.bodies[plan->b].pose.rotation, angles);
        for (int axis = 0; axis < 3 && !plan->distance; axis++)
            most =
                mn_max(mn_max(angles[axis] - plan->angular[axis].high, plan->angular[axis].low - angles[axis]), most);
    }
    return (float)mn_degrees(most);
}
