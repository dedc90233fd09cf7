/* "ragdoll": "auto" on many kinds of body, spring wings, and the dragon's scene. */
#include <stdio.h>
#include <string.h>

#include "collision/ground.h"
#include "support/doll.h"

#define THROW "{'at': 0, 'ragdoll': {'velocity': [1, 0, 0.5]}}"

static mien_scene *fitted(const char *model, const char *ground, const char *role, const char *timeline) {
    char body[1024];
    snprintf(body, sizeof body, "'model': '%s', 'ragdoll': 'auto'", model);
    return doll_scene(body, ground, role, timeline);
}

static int32_t body_of(const mien_scene *scene, const char *bone) {
    return mn_names_find_text(&doll_of(scene).ragdoll->names, bone);
}

/* Whether a hinge's free range carries its body forward (1) or back (-1), for a model that faces +Z. */
static int bends(const mien_scene *scene, const char *bone) {
    int32_t body = body_of(scene, bone);
    assert_true(body > 0);
    const mn_articulation *articulation = &doll_of(scene).ragdoll->articulation;
    const mn_constraint_plan *joint = &articulation->constraints[body - 1].plan;
    assert_true(joint->angular[0].high == 0 && joint->angular[1].high == 0 && joint->angular[2].high > 0.5f);
    mien_vec3 hinge = mn_rotate(joint->frame.rotation, mn_vec3(0, 0, 1));
    return mn_cross(hinge, mn_sub(articulation->bodies[body].plan.rest.position, joint->frame.position)).z > 0 ? 1 : -1;
}

static void assert_comes_to_rest(mien_scene *scene) {
    doll_run(scene, 5);
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ASLEEP);
    assert_near(doll_degrees_past_limits(scene), 0, 2);
    assert_true(doll_lowest(scene) >
                -0.01f * doll_of(scene).ragdoll->articulation.size * doll_actor(scene)->state->scale);
    mien_scene_destroy(scene);
}

static void a_bare_skeleton_is_fitted_at_any_armature_scale(void **state) {
    (void)state;
    mien_vec3 hands[2];
    for (int i = 0; i < 2; i++) {
        doll_write_figure(i ? 0.01f : 1);
        mien_scene *scene = fitted("figure.gltf", "", "'at': [0, 1, 0]", THROW);
        assert_int_equal(doll_of(scene).ragdoll->articulation.body_count, 15);
        assert_int_equal(body_of(scene, "Hips"), 0);
        assert_true(body_of(scene, "IK_Hand.L") < 0 && body_of(scene, "hh_root") < 0);
        assert_true(bends(scene, "LowerLeg.L") < 0 && bends(scene, "LowerLeg.R") < 0);
        assert_true(bends(scene, "LowerArm.L") > 0 && bends(scene, "LowerArm.R") > 0);
        doll_run(scene, 0.55);
        hands[i] = doll_bone(scene, "Hand.R");
        assert_comes_to_rest(scene);
    }
    assert_vec3(hands[1], hands[0].x, hands[0].y, hands[0].z, 2e-3);
}

static void a_mirrored_armature_starts_its_fall_without_a_pop(void **state) {
    (void)state;
    test_gltf *gltf = gltf_begin();
    gltf_rest(gltf, "Armature")->scale = mn_vec3(1, 1, -1);
    gltf_node(gltf, "b0", "Armature", 0, 2, 0);
    gltf_node(gltf, "b1", "b0", 0.1f, 0.1f, 0.5f);
    gltf_node(gltf, "b2", "b1", 0.1f, 0.1f, 0.5f);
    gltf_node(gltf, "b3", "b2", 0.1f, 0.1f, 0.5f);
    gltf_rest(gltf, "b1")->scale = mn_vec3(1, -1, 1);
    gltf_finish(gltf, "mirrored.gltf");
    mien_scene *scene = fitted("mirrored.gltf", "", "", "{'at': 0, 'ragdoll': {}}");
    doll_run(scene, 0.1);
    assert_vec3(doll_bone(scene, "b3"), 0.3, 1.9 - 9.81 / 200, -1.5, 3e-3);
    assert_comes_to_rest(scene);
}

/* Its bones are numbered, and its legs are straight, so only their places tell what they are. */
static void a_nameless_creature_is_fitted_by_its_shape(void **state) {
    (void)state;
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "b0", "Armature", 0, 0.6f, 0);
    gltf_node(gltf, "b1", "b0", 0, 0, 0.5f);
    gltf_node(gltf, "b2", "b1", 0, 0.1f, 0.2f);
    gltf_node(gltf, "b3", "b2", 0, 0.1f, 0.2f);
    for (int leg = 0; leg < 4; leg++) {
        char parent[32], name[32];
        snprintf(parent, sizeof parent, "b%d", leg / 2);
        for (int bone = 0; bone < 3; bone++) {
            snprintf(name, sizeof name, "b%d%d", leg + 1, bone);
            gltf_node(gltf, name, parent, bone ? 0 : leg % 2 ? 0.15f : -0.15f, bone ? -0.28f : 0, 0);
            memcpy(parent, name, sizeof name);
        }
    }
    gltf_finish(gltf, "creature.gltf");
    mien_scene *scene = fitted("creature.gltf", "", "'at': [0, 1, 0]", THROW);
    assert_true(bends(scene, "b11") < 0 && bends(scene, "b21") < 0);
    assert_true(bends(scene, "b31") > 0 && bends(scene, "b41") > 0);
    assert_comes_to_rest(scene);
}

static void our_own_cast_falls_and_comes_to_rest(void **state) {
    (void)state;
    const char *const models[] = {"scenes/models/bird.glb", "scenes/models/robot.glb", "scenes/models/pip.glb",
                                  "scenes/models/dragon.glb"};
    for (size_t i = 0; i < MN_COUNT(models); i++) {
        mien_scene *scene = fitted(test_path(models[i]), "", "'at': [0, 1, 0]", THROW);
        assert_true(i < 2 || (bends(scene, "hind_lower.L") < 0 && bends(scene, "front_lower.R") > 0));
        assert_comes_to_rest(scene);
    }
}

static void the_corpus_falls_and_comes_to_rest(void **state) {
    (void)state;
    const struct {
        const char *model, *knee, *role;
    } cast[] = {{"creatures/m2m_dragon.glb", "back_ankle_l", "'at': [0, 1, 0]"},
                {"creatures/m2m_fox.glb", "Back_Leg_Lower_L", "'at': [0, 1, 0]"},
                {"characters/KayKit_Knight.glb", "lowerleg.l", "'at': [0, 1, 0]"},
                {"characters/RobotExpressive.glb", "LowerLeg.R", "'at': [0, 1, 0], 'scale': 0.4"},
                {"khronos/Fox.glb", "b_LeftLeg02_016", "'at': [0, 1, 0], 'scale': 0.01"}};
    for (size_t i = 0; i < MN_COUNT(cast); i++) {
        mien_scene *scene = fitted(test_corpus(cast[i].model), "", cast[i].role, THROW);
        assert_true(bends(scene, cast[i].knee) < 0);
        assert_true(body_of(scene, "kneeIK.l") < 0 && body_of(scene, "PoleTarget.L") < 0 && body_of(scene, "root") < 0);
        assert_comes_to_rest(scene);
    }
}

/* From the shoulder, the furthest that any of the wing's capsules reaches across the body. */
static float wing_span(const mien_scene *scene, const char *shoulder) {
    mn_doll doll = doll_of(scene);
    const mn_articulation *articulation = &doll.ragdoll->articulation;
    uint32_t first = (uint32_t)body_of(scene, shoulder), trunk = articulation->bodies[first].parent;
    mn_rigid frames[MN_MOST_BODIES], origin = {{0, 0, 0}, {0, 0, 0, 1}};
    for (uint32_t i = 0; i < articulation->body_count; i++)
        frames[i] = mn_ragdoll_body_frame(doll.ragdoll, i, origin, &doll.pose->matrices[doll.ragdoll->bones[i].node]);
    float span = 0;
    for (uint32_t i = first; i < articulation->body_count && articulation->bodies[i].plan.group == first; i++) {
        for (uint32_t probe = 0; probe < articulation->bodies[i].probe_count; probe++) {
            mien_vec3 on_trunk =
                mn_rigid_local(frames[trunk], mn_rigid_point(frames[i], articulation->bodies[i].probes[probe]));
            mien_vec3 at_rest = mn_rigid_point(articulation->bodies[trunk].plan.rest, on_trunk);
            span = mn_max(fabsf(at_rest.x - articulation->constraints[first - 1].plan.frame.position.x), span);
        }
    }
    return span;
}

static void assert_wing_folds_and_spreads(const char *model, const char *shoulder) {
    for (int fallen = 0; fallen < 2; fallen++) {
        mien_scene *scene = fitted(model, "'floor': false", "", "");
        mien_actor actor = doll_actor(scene)->id;
        scene->world->desc.gravity = mn_vec3(0, 0, 0);
        float spread = wing_span(scene, shoulder);
        assert_ok(mien_actor_set_muscles(scene->world, actor, fallen ? MIEN_NO_NAME : mien_name_of(shoulder), 0, 0));
        doll_run(scene, 2);
        assert_near(wing_span(scene, shoulder) / spread, 0, 0.6);
        assert_ok(mien_actor_set_muscles(scene->world, actor, mien_name_of(shoulder), 1, 0.5f));
        doll_run(scene, 1.5);
        assert_int_equal(doll_state(scene), fallen ? MIEN_RAGDOLL_FALLING : MIEN_RAGDOLL_ANIMATED);
        assert_near(wing_span(scene, shoulder) / spread, 1, 0.02);
        mien_scene_destroy(scene);
    }
}

static void a_limp_wing_folds_and_muscle_spreads_it(void **state) {
    (void)state;
    assert_wing_folds_and_spreads(test_path("scenes/models/dragon.glb"), "wing_upper.L");
    assert_wing_folds_and_spreads(test_path("scenes/models/dragon.glb"), "wing_upper.R");
}

static void so_does_a_wing_of_six_fingers(void **state) {
    (void)state;
    assert_wing_folds_and_spreads(test_corpus("creatures/m2m_dragon.glb"), "shoulder_l");
}

static void any_allocation_of_a_fit_may_fail(void **state) {
    (void)state;
    char text[1024];
    int size = snprintf(text, sizeof text, "{\"mien\": 1, \"body\": {\"model\": \"%s\", \"ragdoll\": \"auto\"}}",
                        test_path("scenes/models/dragon.glb"));
    mien_character *character = NULL;
    for (size_t fail_at = 1; !character; fail_at++) {
        test_memory memory = {.fail_at = fail_at};
        mien_load_desc desc = test_desc();
        desc.allocator = test_allocator(&memory);
        mien_result result = mien_character_load_memory(text, (size_t)size, NULL, &desc, &character, NULL);
        assert_int_equal(result, character ? MIEN_OK : MIEN_ERROR_MEMORY);
        mien_character_destroy(character);
        assert_int_equal(memory.live_bytes, 0);
    }
}

static mien_camera dragon_eye(const mien_scene *scene) {
    mien_camera camera;
    assert_ok(mien_actor_camera(scene->world, doll_actor(scene)->id, mien_name_of("eye"), &camera, 1, NULL));
    return camera;
}

/* Where its straight walk has it: the body tilts, feet meet the hills, and the eye keeps its aim. */
static void watch_the_dragon_walk(mien_scene *scene) {
    const mn_floor *floor = &scene->ground->floor;
    const char *const feet[] = {"front_foot.L", "front_foot.R", "hind_foot.L", "hind_foot.R"};
    float least_rise = INFINITY, most_rise = -INFINITY, lowest[] = {1, 1, 1, 1};
    doll_run(scene, 1);
    mien_quat aim = dragon_eye(scene).rotation;
    for (int step = 0; step < 300; step++) {
        doll_run(scene, 1.0 / 60);
        assert_near(mn_degrees(mn_length(mn_quat_log(mn_quat_mul(dragon_eye(scene).rotation, mn_quat_conjugate(aim))))),
                    0, 0.1);
        float rise = mn_normalize(mn_sub(doll_bone(scene, "chest"), doll_bone(scene, "hips")), mn_vec3(0, 0, 0)).y;
        least_rise = mn_min(rise, least_rise);
        most_rise = mn_max(rise, most_rise);
        for (int i = 0; i < 4; i++) {
            mien_vec3 ankle = doll_bone(scene, feet[i]);
            lowest[i] = mn_min(ankle.y - mn_floor_height(floor, ankle.x, ankle.z), lowest[i]);
            /* In each second every foot comes down, to where its ankle stands: 62 mm up. */
            if (step % 60 < 59) continue;
            assert_near(lowest[i], 0.062, 0.025);
            lowest[i] = 1;
        }
    }
    assert_true(most_rise - least_rise > 0.25f);
}

static void the_dragon_walks_spreads_its_wings_tumbles_and_gets_up(void **state) {
    (void)state;
    mien_scene *scene;
    assert_ok(mien_scene_load(test_path("scenes/dragon/scene.json"), NULL, NULL, &scene, NULL));
    watch_the_dragon_walk(scene);
    float folded = wing_span(scene, "wing_upper.L");
    doll_run(scene, 3.9);
    float spread = wing_span(scene, "wing_upper.L"), height = doll_bone(scene, "hips").y;
    assert_true(spread > 1.3f * folded);
    doll_run(scene, 3.5);
    assert_true(doll_actor(scene)->state->limp);
    assert_true(doll_bone(scene, "hips").y < height - 1);
    assert_true(wing_span(scene, "wing_upper.L") + wing_span(scene, "wing_upper.R") < 1.4f * spread);
    /* It lies higher than its get-up begins, which must not lift its place off the ground. */
    float ground = doll_actor(scene)->state->place.position.y;
    doll_run(scene, 0.5);
    assert_near(doll_actor(scene)->state->place.position.y, ground, 0.02);
    doll_run(scene, 2.5);
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ANIMATED);
    assert_true(doll_bone(scene, "head").y > doll_actor(scene)->state->place.position.y + 0.4f);
    mien_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_skeleton_is_fitted_at_any_armature_scale),
        cmocka_unit_test(a_mirrored_armature_starts_its_fall_without_a_pop),
        cmocka_unit_test(a_nameless_creature_is_fitted_by_its_shape),
        cmocka_unit_test(our_own_cast_falls_and_comes_to_rest),
        cmocka_unit_test(the_corpus_falls_and_comes_to_rest),
        cmocka_unit_test(a_limp_wing_folds_and_muscle_spreads_it),
        cmocka_unit_test(so_does_a_wing_of_six_fingers),
        cmocka_unit_test(any_allocation_of_a_fit_may_fail),
        cmocka_unit_test(the_dragon_walks_spreads_its_wings_tumbles_and_gets_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
