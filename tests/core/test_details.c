/* Levels of detail, all skinning matrices at once, and timings. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "core/world.h"

static const double frame = 1.0 / 60;

static mien_character *load(const char *path) {
    mien_character *character;
    mien_load_desc desc = test_desc();
    assert_ok(mien_character_load(test_path(path), &desc, &character, NULL));
    return character;
}

static mien_world *open_world(bool blend_poses) {
    mien_world_desc desc;
    mien_world *world;
    mien_world_desc_init(&desc, sizeof desc);
    desc.blend_poses = blend_poses;
    assert_ok(mien_world_create(&desc, &world, NULL));
    return world;
}

static mien_actor add_at(mien_world *world, const mien_character *character, float x, float z) {
    mien_actor_desc desc;
    mien_actor actor;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.place.position = mn_vec3(x, 0, z);
    assert_ok(mien_actor_create(world, character, &desc, &actor, NULL));
    return actor;
}

static mien_vec3 left_foot(const mien_world *world, mien_actor actor) {
    const mn_pose *pose = &mn_actor_get(world, actor)->pose;
    return mn_matrix_position(&pose->matrices[mn_skeleton_find(pose->skeleton, "leftFoot")]);
}

static void a_blended_foot_keeps_up_with_one_posed_at_every_step_and_never_jumps(void **state) {
    (void)state;
    mien_character *figure = load("scenes/models/figure.glb");
    mien_world *worlds[3] = {open_world(false), open_world(true), open_world(false)};
    mien_actor actor = 0;
    mien_vec3 was[3];
    float longest[3] = {0}, furthest[3] = {0};
    for (int step = 0; step < 300; step++) {
        for (int i = 0; i < 3; i++) {
            if (step == 0) actor = add_at(worlds[i], figure, 0, 0);
            assert_ok(mien_actor_set_velocity(worlds[i], actor, &(mien_vec3){0, 0, 1.2f}));
            /* In and out of the lower rate. */
            assert_ok(
                mien_actor_set_detail(worlds[i], actor, MIEN_DETAIL_NO_ANIMATORS, i && step % 100 > 20 ? 0.1f : 0));
            assert_ok(mien_world_step(worlds[i], frame));
            mien_vec3 foot = left_foot(worlds[i], actor);
            if (step > 90) longest[i] = mn_max(longest[i], mn_distance(foot, was[i]));
            was[i] = foot;
            if (step > 90) furthest[i] = mn_max(furthest[i], mn_distance(foot, was[0]));
            mien_quat turn = mien_actor_locals(worlds[i], actor, NULL)[5].rotation;
            assert_near(mn_quat_dot(turn, turn), 1, 1e-4);
        }
    }
    assert_true(longest[2] > 3 * longest[0] && longest[1] < 1.5f * longest[0]);
    assert_true(furthest[1] < 0.5f * furthest[2]);
    for (int i = 1; i < 3; i++)
        assert_true(mien_world_simulation_hash(worlds[i]) == mien_world_simulation_hash(worlds[0]));
    for (int i = 0; i < 3; i++) mien_world_destroy(worlds[i]);
    mien_character_destroy(figure);
}

static void a_blend_goes_on_through_a_snapshot_and_gives_the_same_bits_in_every_kernel(void **state) {
    (void)state;
    mien_character *pip = load("scenes/characters/pip.json");
    mien_world *world = open_world(true);
    for (int i = 0; i < 4; i++) {
        mien_actor actor = add_at(world, pip, (float)i, 0);
        assert_ok(mien_actor_set_velocity(world, actor, &(mien_vec3){0.2f, 0, 0.6f}));
        assert_ok(mien_actor_set_detail(world, actor, (mien_detail)i, 0.1f));
        assert_ok(mien_actor_set_brain_interval(world, actor, 0.07f));
    }
    for (int step = 0; step < 20; step++) assert_ok(mien_world_step(world, frame));
    size_t size = mien_world_snapshot_size(world);
    void *bytes = malloc(size);
    assert_ok(mien_world_snapshot(world, bytes, size));
    uint64_t first = 0;
    for (uint32_t kernel = 0; mn_pose_kernel_name(kernel); kernel++) {
        assert_true(mn_pose_use_kernel(&pip->model->skeleton, mn_pose_kernel_name(kernel)));
        assert_ok(mien_world_restore(world, bytes, size, NULL));
        for (int step = 0; step < 20; step++) assert_ok(mien_world_step(world, frame));
        if (kernel == 0) first = mien_world_hash(world);
        assert_true(mien_world_hash(world) == first);
    }
    free(bytes);
    mien_world_destroy(world);
    mien_character_destroy(pip);
}

static void a_slow_brain_thinks_at_its_interval_and_loses_no_time(void **state) {
    (void)state;
    mien_character *toy = test_character("{'mien': 1, 'brain': {'feelings': {'joy': {'start': 1, 'half_life': 2}}}}");
    mien_world *world = open_world(false);
    mien_actor actor = add_at(world, toy, 0, 0);
    mien_name joy = mien_name_of("joy");
    assert_ok(mien_actor_set_brain_interval(world, actor, 0.25f));
    int thinks = 0;
    for (int step = 0; step < 119; step++) {
        float before = mien_actor_feeling(world, actor, joy);
        assert_ok(mien_world_step(world, frame));
        thinks += mien_actor_feeling(world, actor, joy) != before;
    }
    assert_in_range(thinks, 7, 8);
    assert_ok(mien_actor_set_brain_interval(world, actor, 0));
    assert_ok(mien_world_step(world, frame));
    assert_near(mien_actor_feeling(world, actor, joy), 0.5, 1e-5);
    mien_world_destroy(world);
    mien_character_destroy(toy);
}

static void fewer_bones_leaves_only_small_bones_at_rest(void **state) {
    (void)state;
    mien_character *human;
    mien_load_desc desc = test_desc();
    assert_ok(
        mien_character_load(test_corpus("characters/ual/AnimationLibrary_Godot_Standard.gltf"), &desc, &human, NULL));
    mien_world *worlds[2] = {open_world(false), open_world(false)};
    const mn_pose *poses[2];
    for (int i = 0; i < 2; i++) {
        mien_actor actor = add_at(worlds[i], human, 0, 0);
        assert_ok(mien_actor_set_velocity(worlds[i], actor, &(mien_vec3){0, 0, 1}));
        assert_ok(mien_actor_set_detail(worlds[i], actor, i ? MIEN_DETAIL_FEWER_BONES : MIEN_DETAIL_NO_ANIMATORS, 0));
        assert_ok(mien_world_step(worlds[i], 1.3));
        poses[i] = &mn_actor_get(worlds[i], actor)->pose;
    }
    int changed = 0;
    for (uint32_t node = 0; node < poses[0]->skeleton->count; node++) {
        bool differs = fabsf(mn_quat_dot(poses[0]->locals[node].rotation, poses[1]->locals[node].rotation)) < 0.9999f;
        const char *name = poses[0]->skeleton->names.texts[node];
        assert_true(!differs || strstr(name, "DEF-f_") || strstr(name, "thumb") || strstr(name, "head"));
        changed += differs;
    }
    assert_true(changed >= 16);
    for (int i = 0; i < 2; i++) mien_world_destroy(worlds[i]);
    mien_character_destroy(human);
}

static uint32_t detail_of(const mien_world *world, mien_actor actor) {
    return mn_actor_get(world, actor)->state->detail;
}

static void levels_fall_with_distance_and_with_the_budget_and_do_not_flicker(void **state) {
    (void)state;
    mien_character *figure = load("scenes/models/figure.glb");
    mien_world *world = open_world(true);
    mien_detail_desc view;
    mien_detail_desc_init(&view, sizeof view);
    view.camera.fov = MN_PIF / 2;
    view.aspect = 1;
    view.full_size = 0.05f;
    /* The picture is twice as high as it is far, so full detail ends at ten times the figure's size. */
    float size = mn_skeleton_size(&figure->model->skeleton);
    const float away[] = {5, 9, 15, 30, 100, -5, -100};
    const mien_detail wanted[] = {MIEN_DETAIL_FULL,        MIEN_DETAIL_FULL,        MIEN_DETAIL_NO_ANIMATORS,
                                  MIEN_DETAIL_FEWER_BONES, MIEN_DETAIL_FEWER_BONES, MIEN_DETAIL_FEWER_BONES,
                                  MIEN_DETAIL_THINK_ONLY};
    mien_actor actors[MN_COUNT(away)];
    for (size_t i = 0; i < MN_COUNT(away); i++) actors[i] = add_at(world, figure, 0, -away[i] * size);
    assert_ok(mien_world_pick_details(world, &view));
    for (size_t i = 0; i < MN_COUNT(away); i++) assert_int_equal(detail_of(world, actors[i]), wanted[i]);
    const float backs[] = {1.5f, 0.5f, 1.5f, 5, 1.5f, 0.5f};
    for (size_t i = 0; i < MN_COUNT(backs); i++) {
        view.camera.position.z = backs[i] * size;
        assert_ok(mien_world_pick_details(world, &view));
        assert_int_equal(detail_of(world, actors[1]), i == 3 || i == 4 ? MIEN_DETAIL_NO_ANIMATORS : MIEN_DETAIL_FULL);
    }
    view.camera.position.z = 0;
    view.budget = 3.2f;
    assert_ok(mien_world_pick_details(world, &view));
    assert_int_equal(detail_of(world, actors[0]), MIEN_DETAIL_FULL);
    assert_int_equal(detail_of(world, actors[1]), MIEN_DETAIL_NO_ANIMATORS);
    view.budget = 0.01f;
    assert_ok(mien_world_pick_details(world, &view));
    assert_int_equal(detail_of(world, actors[0]), MIEN_DETAIL_FEWER_BONES);
    view.camera.fov = 0;
    assert_int_equal(mien_world_pick_details(world, &view), MIEN_ERROR_ARGUMENT);
    mien_world_destroy(world);
    mien_character_destroy(figure);
}

/* The picture is twice as high as it is far, so each level ends at twice the distance of the one before. */
static void only_a_figure_that_is_small_on_the_screen_holds_its_poses(void **state) {
    (void)state;
    mien_character *figure = load("scenes/models/figure.glb");
    mien_world *world = open_world(true);
    mien_detail_desc view;
    mien_detail_desc_init(&view, sizeof view);
    view.camera.fov = MN_PIF / 2;
    view.aspect = 1;
    view.full_size = 0.05f;
    const struct {
        float away, rate;
        bool held;
    } cases[] = {{30, 15, false}, {60, 20, true}, {150, 10, true}, {-5, 15, false}};
    float size = mn_skeleton_size(&figure->model->skeleton);
    const mn_actor_state *states[MN_COUNT(cases)];
    for (size_t i = 0; i < MN_COUNT(cases); i++)
        states[i] = mn_actor_get(world, add_at(world, figure, 0, -cases[i].away * size))->state;
    for (int again = 0; again < 2; again++) {
        assert_ok(mien_world_pick_details(world, &view));
        for (size_t i = 0; i < MN_COUNT(cases); i++)
            assert_true(states[i]->pose_interval == 1 / cases[i].rate && states[i]->holds_poses == cases[i].held);
    }
    view.budget = 0.01f;
    assert_ok(mien_world_pick_details(world, &view));
    assert_true(states[0]->pose_interval == 1.0f / 12 && !states[0]->holds_poses);
    mien_world_destroy(world);
    mien_character_destroy(figure);
}

static void all_skins_at_once_are_each_actors_own(void **state) {
    (void)state;
    mien_character *kinds[2] = {load("scenes/characters/pip.json"), load("scenes/models/figure.glb")};
    mien_world *world = open_world(false);
    mien_actor actors[5];
    static mien_matrix all[1024], own[256];
    uint32_t count, offset, sum = 0;
    for (int i = 0; i < 5; i++) actors[i] = add_at(world, kinds[i % 2], (float)i, 0);
    assert_ok(mien_actor_destroy(world, actors[0]));
    assert_ok(mien_world_step(world, 0.7));
    assert_int_equal(mien_actor_skin_offset(world, actors[1], 0, &offset), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_world_skin(world, NULL, 0, &count), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_world_skin(world, all, count - 1, NULL), MIEN_ERROR_ARGUMENT);
    assert_ok(mien_world_skin(world, all, count, NULL));
    for (int i = 1; i < 5; i++) {
        for (uint32_t skin = 0, joints; mien_actor_skin_offset(world, actors[i], skin, &offset) == MIEN_OK; skin++) {
            assert_ok(mien_actor_skin(world, actors[i], skin, own, MN_COUNT(own), &joints));
            assert_memory_equal(all + offset, own, joints * sizeof *own);
            sum += joints;
        }
    }
    assert_int_equal(sum, count);
    mien_world_destroy(world);
    for (int i = 0; i < 2; i++) mien_character_destroy(kinds[i]);
}

static double tick_once(void *user) { return ++*(double *)user; }

static void timings_charge_each_part_for_its_own_calls_in_the_last_step(void **state) {
    (void)state;
    mien_character *pip = load("scenes/characters/pip.json");
    mien_world_desc desc;
    mien_world *world, *plain = open_world(false);
    double ticks = 0;
    mien_world_desc_init(&desc, sizeof desc);
    desc.clock = tick_once;
    desc.clock_user = &ticks;
    assert_ok(mien_world_create(&desc, &world, NULL));
    for (int i = 0; i < 3; i++) assert_int_equal(add_at(world, pip, 0, 0), add_at(plain, pip, 0, 0));
    for (int step = 0; step < 2; step++) {
        assert_ok(mien_world_step(world, 0.001));
        assert_ok(mien_world_step(plain, 0.001));
    }
    uint32_t count;
    assert_null(mien_world_timings(plain, &count));
    assert_int_equal(count, 0);
    const mien_timing *timings = mien_world_timings(world, &count);
    assert_true(count > MN_FEATURE_SPRINGS);
    assert_string_equal(timings[MN_FEATURE_SPRINGS].text, "springs");
    assert_true(timings[MN_FEATURE_SPRINGS].post_think == 3 && timings[MN_FEATURE_SPRINGS].think == 0);
    assert_true(timings[MN_FEATURE_BRAIN].think == 1 && timings[MN_FEATURE_BRAIN].post_think == 0);
    assert_true(mien_world_hash(world) == mien_world_hash(plain));
    mien_world_destroy(world);
    mien_world_destroy(plain);
    mien_character_destroy(pip);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blended_foot_keeps_up_with_one_posed_at_every_step_and_never_jumps),
        cmocka_unit_test(a_blend_goes_on_through_a_snapshot_and_gives_the_same_bits_in_every_kernel),
        cmocka_unit_test(a_slow_brain_thinks_at_its_interval_and_loses_no_time),
        cmocka_unit_test(fewer_bones_leaves_only_small_bones_at_rest),
        cmocka_unit_test(only_a_figure_that_is_small_on_the_screen_holds_its_poses),
        cmocka_unit_test(levels_fall_with_distance_and_with_the_budget_and_do_not_flicker),
        cmocka_unit_test(all_skins_at_once_are_each_actors_own),
        cmocka_unit_test(timings_charge_each_part_for_its_own_calls_in_the_last_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
