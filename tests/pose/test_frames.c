/* Whatever the keys, the frames keep a 2 m figure within a millimetre of the glTF specification's pose. */
#include "rig.h"

#define assert_within_a_millimetre(rig, clip) assert_near(rig_error(rig, clip, rig_frames(rig, clip), 300), 0, 1e-3)

static mn_raw_clip *wandering_clip(test_rig *rig, mn_key_mode mode, uint32_t keys, const float *times, float turn) {
    mn_raw_clip *clip = rig_clip(rig);
    for (uint32_t node = 0; node < rig->skeleton.count; node++) {
        rig_wander(rig, clip, node, MN_TRACK_ROTATION, mode, keys, times, turn);
        if (node % 3 == 0) rig_wander(rig, clip, node, MN_TRACK_TRANSLATION, mode, keys, times, 0.02f);
        if (node % 5 == 0) rig_wander(rig, clip, node, MN_TRACK_SCALE, mode, keys, times, 0.02f);
    }
    return clip;
}

static void every_interpolation_is_followed_from_slow_turns_to_half_turns(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 29);
    static const float turns[] = {0.0002f, 0.01f, 0.3f, 0.8f, 1.8f};
    for (mn_key_mode mode = MN_KEYS_STEP; mode <= MN_KEYS_CUBIC; mode++) {
        for (size_t i = 0; i < MN_COUNT(turns); i++) {
            mn_raw_clip *clip = wandering_clip(&rig, mode, 13, rig_times(&rig, 13, 24), turns[i]);
            assert_within_a_millimetre(&rig, clip);
        }
    }
    rig_end(&rig);
}

static void each_track_may_have_its_own_uneven_times_and_interpolation(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 21);
    mn_raw_clip *clip = rig_clip(&rig);
    for (uint32_t track = 0; track < 3 * 21; track++) {
        float times[6] = {mn_random_unit(&rig.random)};
        for (int key = 1; key < 6; key++) times[key] = times[key - 1] + mn_random_range(&rig.random, 0.001f, 0.5f);
        mn_track_path path = (mn_track_path)(track % 3);
        rig_wander(&rig, clip, track / 3, path, (mn_key_mode)mn_random_below(&rig.random, 3), 1 + track % 6, times,
                   path == MN_TRACK_ROTATION ? 0.7f : 0.03f);
    }
    assert_within_a_millimetre(&rig, clip);
    rig_end(&rig);
}

static void a_burst_of_keys_among_sparse_ones_is_followed(void **state) {
    (void)state;
    static const float times[] = {0, 0.002f, 0.004f, 0.3f, 0.31f, 0.32f, 0.33f, 0.34f, 0.35f, 0.8f, 0.995f, 0.998f, 1};
    enum { KEYS = MN_COUNT(times) };
    mien_vec3 places[KEYS];
    for (uint32_t key = 0; key < KEYS; key++) places[key] = (mien_vec3){(float)(key * key), 0, 0};
    test_rig rig;
    rig_begin(&rig, 2);
    rig_build(&rig);
    mn_raw_clip *clip = rig_clip(&rig);
    rig_track(&rig, clip, 0, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR, KEYS, times, places);
    const mn_keyframes *frames = rig_frames(&rig, clip);
    for (uint32_t key = 0; key + 1 < KEYS; key++) {
        for (int quarter = 0; quarter <= 4; quarter++) {
            float way = (float)quarter / 4;
            rig_pose_clip(&rig, frames, mn_lerp(times[key], times[key + 1], way));
            assert_near(rig.locals[0].translation.x, mn_lerp(places[key].x, places[key + 1].x, way), 2e-3);
        }
    }
    rig_end(&rig);
}

static void keys_dropped_from_an_even_grid_are_followed(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 12);
    const float times[] = {0, 1 / 30.0f, 2 / 30.0f, 5 / 30.0f, 6 / 30.0f, 10 / 30.0f};
    mn_raw_clip *clip = wandering_clip(&rig, MN_KEYS_LINEAR, MN_COUNT(times), times, 0.3f);
    assert_within_a_millimetre(&rig, clip);
    rig_end(&rig);
}

static void a_step_and_a_repeated_time_jump_exactly_at_their_key(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 2);
    rig_build(&rig);
    mn_raw_clip *clip = rig_clip(&rig);
    rig_track(&rig, clip, 0, MN_TRACK_ROTATION, MN_KEYS_STEP, 3, (float[]){0, 0.3f, 1},
              (mien_quat[]){rig_turn_z(0), rig_turn_z(90), rig_turn_z(180)});
    rig_track(&rig, clip, 0, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR, 4, (float[]){0, 0.3f, 0.3f, 1},
              (float[]){0, 0, 0, 0, 0, 1, 0, 0, 5, 0, 0, 6});
    const mn_keyframes *frames = rig_frames(&rig, clip);
    const float expected[][4] = {{nextafterf(0.3f, 0), 0, 2, 1},
                                 {0.3f, -2, 0, 5},
                                 {nextafterf(1, 0), -2, 0, 6},
                                 {1, 0, -2, 6},
                                 {7, 0, -2, 6},
                                 {-1, 0, 2, 0}};
    for (size_t i = 0; i < MN_COUNT(expected); i++) {
        rig_pose_clip(&rig, frames, expected[i][0]);
        assert_vec3(mn_matrix_position(&rig.matrices[1]), expected[i][1], expected[i][2], expected[i][3], 1e-5);
    }
    rig_end(&rig);
}

static void keys_an_hour_apart_stay_a_few_keys(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 8);
    const float times[] = {0, 0.04f, 3600, 7200};
    mn_raw_clip *clip = wandering_clip(&rig, MN_KEYS_LINEAR, MN_COUNT(times), times, 1.5f);
    assert_within_a_millimetre(&rig, clip);
    assert_in_range(mn_keyframes_bytes(rig_frames(&rig, clip)), 1, 3000);
    rig_end(&rig);
}

static void a_late_first_key_and_a_long_take_keep_their_timing(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 8);
    float late[20];
    for (int key = 0; key < 20; key++) late[key] = (float)(3000 + key / 30.0);
    mn_raw_clip *clip = wandering_clip(&rig, MN_KEYS_LINEAR, 20, late, 0.3f);
    assert_within_a_millimetre(&rig, clip);

    clip = rig_clip(&rig);
    rig_wander(&rig, clip, 7, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 36000, rig_times(&rig, 36000, 60), 0.3f);
    assert_within_a_millimetre(&rig, clip);
    rig_end(&rig);
}

static void a_long_journey_keeps_its_millimetres(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 8);
    mn_raw_clip *clip = rig_clip(&rig);
    rig_wander(&rig, clip, 7, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR, 200, rig_times(&rig, 200, 10), 30);
    assert_within_a_millimetre(&rig, clip);
    rig_end(&rig);
}

static void huge_zero_and_negative_scales_come_out_as_keyed(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 3);
    rig.rest[0].scale = mn_vec3(1e6f, 0, -1);
    rig_build(&rig);
    mn_raw_clip *clip = rig_clip(&rig);
    const mien_vec3 keys[] = {{0, 0, 0}, {-2, -3, 1}, {1e-4f, 1e9f, 1}, {1, 1, 1}};
    rig_track(&rig, clip, 0, MN_TRACK_SCALE, MN_KEYS_STEP, 4, rig_times(&rig, 4, 1), keys);
    const mn_keyframes *frames = rig_frames(&rig, clip);
    for (int key = 0; key < 4; key++) {
        rig_pose_clip(&rig, frames, (float)key + 0.5f);
        assert_vec3(rig.locals[0].scale, keys[key].x, keys[key].y, keys[key].z, 0);
        assert_vec3(mn_matrix_position(&rig.matrices[2]), 0, 2.0 * keys[key].y, 0, 0);
    }
    rig_track(&rig, clip, 1, MN_TRACK_SCALE, MN_KEYS_STEP, 1, (float[]){0}, (float[]){3e38f, 1, 1});
    assert_null(mn_keyframes_build(&rig.load, &rig.skeleton, clip));
    assert_contains(rig.load.error.message, "makes node 1 too large");
    rig_end(&rig);
}

static void a_bone_that_a_clip_stretches_is_as_exact_as_a_long_one(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 4);
    rig.parents[2] = 0;
    rig.rest[1].translation.y = 1;
    rig.rest[2].translation.y = rig.rest[3].translation.y = 0.001f;
    rig_build(&rig);
    mn_raw_clip *clip = rig_clip(&rig);
    rig_track(&rig, clip, 2, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 2, (float[]){0, 1},
              (mien_quat[]){rig_turn_z(30), rig_turn_z(30.02)});
    rig_track(&rig, clip, 3, MN_TRACK_TRANSLATION, MN_KEYS_STEP, 1, (float[]){0}, (float[]){0, 10, 0});
    assert_within_a_millimetre(&rig, clip);
    rig_end(&rig);
}

/* With every joint keyed alike, rounding errors add up along the chain instead of cancelling. */
static void errors_do_not_add_up_along_a_chain_of_any_length(void **state) {
    (void)state;
    static const uint32_t lengths[] = {12, 19, 60, 1000, 16384};
    for (size_t i = 0; i < MN_COUNT(lengths); i++) {
        test_rig rig;
        rig_begin(&rig, lengths[i]);
        rig_build(&rig);
        mn_raw_clip *clip = rig_clip(&rig);
        mien_quat keys[] = {rig_turn_z(17.0 / lengths[i]), rig_turn_z(-70.0 / lengths[i]),
                            rig_turn_z(1.0 / lengths[i])};
        for (uint32_t node = 0; node < lengths[i]; node++)
            rig_track(&rig, clip, node, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 3, (float[]){0, 1, 2}, keys);
        assert_near(rig_error(&rig, clip, rig_frames(&rig, clip), 10), 0, 1e-3);
        rig_end(&rig);
    }
}

static void a_clip_is_as_small_as_what_it_moves(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 16384);
    const float *times = rig_times(&rig, 100, 30);
    mn_raw_clip *clip = rig_clip(&rig);
    mien_quat steady[100], still[100];
    for (int key = 0; key < 100; key++) {
        steady[key] = rig_turn_z(key * 0.3);
        still[key] = rig.rest[9].rotation;
    }
    rig_track(&rig, clip, 5000, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 100, times, steady);
    rig_track(&rig, clip, 9, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 100, times, still);
    const mn_keyframes *frames = rig_frames(&rig, clip);
    assert_in_range(mn_keyframes_bytes(frames), 1, 1000);
    assert_near(rig_error(&rig, clip, frames, 5), 0, 1e-3);
    rig_end(&rig);
}

static void a_clip_may_move_nodes_that_are_not_joints(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 20);
    for (uint32_t node = 3; node < 20; node++) rig.skeleton.flags[node] = 0;
    rig_build(&rig);
    for (mn_track_path path = MN_TRACK_TRANSLATION; path <= MN_TRACK_SCALE; path++) {
        mn_raw_clip *clip = rig_clip(&rig);
        rig_wander(&rig, clip, 1, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 5, rig_times(&rig, 5, 4), 0.3f);
        rig_wander(&rig, clip, 17, path, MN_KEYS_LINEAR, 5, rig_times(&rig, 5, 4), 0.3f);
        assert_within_a_millimetre(&rig, clip);
    }
    rig_end(&rig);
}

/* Two holders and a mesh above five joints, which carry props and props of props; and a light that stands apart. */
static void nodes_above_beside_and_below_the_joints_are_posed_whichever_one_moves(void **state) {
    (void)state;
    static const int32_t parents[] = {-1, 0, 1, 1, 3, 4, 5, 5, 6, 6, 6, 8, 11, 7, 7, 4, -1, 16, 2};
    test_rig rig;
    rig_begin(&rig, MN_COUNT(parents));
    for (uint32_t node = 0; node < MN_COUNT(parents); node++) {
        rig.parents[node] = parents[node];
        rig.skeleton.flags[node] = node >= 3 && node <= 7 ? MN_NODE_JOINT : 0;
        rig.rest[node].translation = (mien_vec3){0.02f * (float)node, 0.3f, 0.1f};
        rig.rest[node].rotation = rig_turn_z(7.0 * node + 5);
    }
    rig_build(&rig);
    for (uint32_t track = 0; track < 3 * MN_COUNT(parents); track++) {
        mn_raw_clip *clip = rig_clip(&rig);
        rig_wander(&rig, clip, track / 3, (mn_track_path)(track % 3), MN_KEYS_LINEAR, 5, rig_times(&rig, 5, 4), 0.2f);
        assert_within_a_millimetre(&rig, clip);
    }
    rig_end(&rig);
}

static float awkward(test_rig *rig, const float *choices, uint32_t count) {
    uint32_t choice = mn_random_below(&rig->random, 2 * count);
    return choice < count ? choices[choice] : mn_random_unit(&rig->random);
}

static mn_raw_clip *awkward_clip(test_rig *rig) {
    static const float gaps[] = {0, 0, 1e-45f, 1e-30f, 1e-7f, 1e-3f, 0.25f, 0.25f, 3000};
    static const float numbers[] = {0, 0, 0, 0, 1, 1, -1, -1, 1e-40f, 1e-20f, -1e4f, 1e9f};
    mn_raw_clip *clip = rig_clip(rig);
    for (uint32_t track = 0; track < 3 * rig->skeleton.count; track++) {
        if (mn_random_below(&rig->random, 4)) continue;
        float times[4], values[4 * 3 * 4], time = 0;
        for (size_t i = 0; i < MN_COUNT(times); i++) times[i] = time += awkward(rig, gaps, MN_COUNT(gaps));
        for (size_t i = 0; i < MN_COUNT(values); i++) values[i] = awkward(rig, numbers, MN_COUNT(numbers));
        mn_key_mode mode = (mn_key_mode)mn_random_below(&rig->random, 3);
        rig_track(rig, clip, track / 3, (mn_track_path)(track % 3), mode, 1 + mn_random_below(&rig->random, 4), times,
                  values);
    }
    return clip;
}

static void any_keys_give_finite_poses_or_an_error(void **state) {
    (void)state;
    int built = 0;
    for (uint32_t round = 0; round < 1500; round++) {
        test_rig rig;
        rig_build_tree(&rig, 1 + round % 10);
        rig.random = mn_random_seed(round, 1);
        mn_raw_clip *clip = awkward_clip(&rig);
        const mn_keyframes *frames = mn_keyframes_build(&rig.load, &rig.skeleton, clip);
        if (!frames) assert_contains(rig.load.error.message, "too large");
        built += frames != NULL;
        for (int step = -1; frames && step <= 17; step++) {
            rig_pose_clip(&rig, frames, mn_lerp(clip->start, clip->end, (float)step / 16));
            for (uint32_t node = 0; node < rig.skeleton.count; node++) {
                assert_near(mn_quat_dot(rig.locals[node].rotation, rig.locals[node].rotation), 1, 1e-5);
                for (int i = 0; i < 12; i++) assert_true(isfinite(rig.matrices[node].m[i / 4][i % 4]));
            }
        }
        rig_end(&rig);
    }
    assert_in_range(built, 1000, 1499);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_interpolation_is_followed_from_slow_turns_to_half_turns),
        cmocka_unit_test(each_track_may_have_its_own_uneven_times_and_interpolation),
        cmocka_unit_test(a_burst_of_keys_among_sparse_ones_is_followed),
        cmocka_unit_test(keys_dropped_from_an_even_grid_are_followed),
        cmocka_unit_test(a_step_and_a_repeated_time_jump_exactly_at_their_key),
        cmocka_unit_test(keys_an_hour_apart_stay_a_few_keys),
        cmocka_unit_test(a_late_first_key_and_a_long_take_keep_their_timing),
        cmocka_unit_test(a_long_journey_keeps_its_millimetres),
        cmocka_unit_test(huge_zero_and_negative_scales_come_out_as_keyed),
        cmocka_unit_test(a_bone_that_a_clip_stretches_is_as_exact_as_a_long_one),
        cmocka_unit_test(errors_do_not_add_up_along_a_chain_of_any_length),
        cmocka_unit_test(a_clip_is_as_small_as_what_it_moves),
        cmocka_unit_test(a_clip_may_move_nodes_that_are_not_joints),
        cmocka_unit_test(nodes_above_beside_and_below_the_joints_are_posed_whichever_one_moves),
        cmocka_unit_test(any_keys_give_finite_poses_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
