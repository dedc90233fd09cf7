/* Packed clips keep their tolerance whatever the keys, and are smaller. test_pose.c blends them on every kernel. */
#include <stdio.h>

#include "core/core.h"
#include "features/playback/playback.h"
#include "pose/keyframes.h"
#include "rig.h"

static const mn_keyframes *packed(test_rig *rig, const mn_raw_clip *clip) {
    rig->load.desc.pack_clips = true;
    const mn_keyframes *frames = rig_frames(rig, clip);
    rig->load.desc.pack_clips = false;
    return frames;
}

/* 3 cm out from each node. */
static double shell_error(test_rig *rig, const mn_raw_clip *clip, const mn_keyframes *frames) {
    double worst = 0;
    for (int i = 0; i <= 331; i++) {
        float time = mn_lerp(clip->start, clip->end, (float)i / 331);
        rig_pose_clip(rig, frames, time);
        exact_pose_sample(&rig->skeleton, clip, time, rig->exact);
        exact_pose_compose(&rig->skeleton, rig->exact);
        double error = exact_pose_shell_distance(&rig->skeleton, rig->exact, rig->matrices, 0.03);
        if (!(error <= worst)) worst = error;
    }
    return worst;
}

static mn_raw_clip *restless_clip(test_rig *rig, mn_key_mode mode, const float *times, float turn) {
    mn_raw_clip *clip = rig_clip(rig);
    for (uint32_t node = 0; node < rig->skeleton.count; node++) {
        rig_wander(rig, clip, node, MN_TRACK_ROTATION, mode, node % 6 == 5 ? 1 : 30, times, turn);
        if (node % 2) rig_wander(rig, clip, node, MN_TRACK_TRANSLATION, mode, node % 3 ? 30 : 1, times, 0.01f);
        if (node % 5 == 0) rig_wander(rig, clip, node, MN_TRACK_SCALE, mode, 30, times, 0.01f);
    }
    return clip;
}

static void every_interpolation_and_size_of_turn_keeps_a_quarter_of_a_millimetre(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 29);
    static const float turns[] = {0.0002f, 0.01f, 0.1f, 0.5f};
    for (mn_key_mode mode = MN_KEYS_STEP; mode <= MN_KEYS_CUBIC; mode++) {
        for (size_t i = 0; i < MN_COUNT(turns); i++) {
            mn_raw_clip *clip = restless_clip(&rig, mode, rig_times(&rig, 30, 24), turns[i]);
            const mn_keyframes *frames = packed(&rig, clip);
            assert_true(frames->packed);
            assert_near(shell_error(&rig, clip, frames), 0, 2.5e-4);
            assert_in_range(mn_keyframes_bytes(frames), 1, mn_keyframes_bytes(rig_frames(&rig, clip)) * 3 / 4);
        }
    }
    rig_end(&rig);
}

static void a_hinge_that_spins_round_and_round_needs_one_number_a_key(void **state) {
    (void)state;
    enum { KEYS = 1000 };
    mien_quat turns[KEYS];
    for (int key = 0; key < KEYS; key++) turns[key] = rig_turn_z(key * 17 + key % 3);
    test_rig rig;
    rig_begin(&rig, 2);
    rig_build(&rig);
    mn_raw_clip *clip = rig_clip(&rig);
    rig_track(&rig, clip, 0, MN_TRACK_ROTATION, MN_KEYS_LINEAR, KEYS, rig_times(&rig, KEYS, 32), turns);
    const mn_keyframes *frames = packed(&rig, clip);
    assert_near(shell_error(&rig, clip, frames), 0, 2.5e-4);
    assert_in_range(mn_keyframes_bytes(frames), 1, 3 * KEYS + 500);
    rig_end(&rig);
}

static void a_long_journey_keeps_its_floats_beside_packed_limbs(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 9);
    mn_raw_clip *clip = restless_clip(&rig, MN_KEYS_LINEAR, rig_times(&rig, 30, 10), 0.1f);
    rig_wander(&rig, clip, 8, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR, 30, rig_times(&rig, 30, 10), 10);
    const mn_keyframes *frames = packed(&rig, clip);
    assert_true(frames->packed);
    assert_near(shell_error(&rig, clip, frames), 0, 2.5e-4);
    rig_end(&rig);
}

static void an_additive_layer_adds_the_same_packed_or_not(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 20);
    mn_raw_clip *clip = restless_clip(&rig, MN_KEYS_LINEAR, rig_times(&rig, 30, 30), 0.1f);
    const mn_keyframes *forms[] = {rig_frames(&rig, clip), packed(&rig, clip)};
    mien_vec3 places[20];
    for (int form = 0; form < 2; form++) {
        rig_pose(&rig, &(mn_pose_layer){&(mn_pose_source){forms[form], 0.71f, 1}, NULL, 1, 0.8f, true}, 1);
        for (int node = 0; node < 20; node++) {
            if (form) assert_near(mn_distance(places[node], mn_matrix_position(&rig.matrices[node])), 0, 5e-4);
            places[node] = mn_matrix_position(&rig.matrices[node]);
        }
    }
    rig_end(&rig);
}

static void a_clip_that_would_be_no_smaller_is_left_alone(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 8);
    mn_raw_clip *clip = rig_clip(&rig);
    rig_wander(&rig, clip, 3, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR, 2, rig_times(&rig, 2, 1), 0.1f);
    assert_int_equal(mn_keyframes_bytes(packed(&rig, clip)), mn_keyframes_bytes(rig_frames(&rig, clip)));
    rig_end(&rig);
}

/* The size of a clip that a character of Pip imports. */
static size_t imported_bytes(bool pack_clips, const char *key) {
    char text[1024];
    const char *model = test_path("scenes/models/pip.glb");
    snprintf(text, sizeof text,
             "{'mien': 1, 'body': {'model': '%s', 'clips': {'Again': {'file': '%s', 'clip': 'Walk'%s}}}}", model, model,
             key);
    test_file("packed.json", text);
    test_memory memory = {0};
    mien_load_desc desc = test_desc();
    desc.allocator = test_allocator(&memory);
    desc.pack_clips = pack_clips;
    desc.keep_meshes = false;
    mien_character *character;
    assert_ok(mien_character_load("packed.json", &desc, &character, NULL));
    const mn_playback *playback = character->features[MN_FEATURE_PLAYBACK];
    size_t bytes = mn_keyframes_bytes(playback->clips[mn_names_find_text(&playback->clip_names, "Again")].frames);
    mien_character_destroy(character);
    assert_int_equal(memory.live_bytes, 0);
    return bytes;
}

static void a_clips_own_key_overrides_the_load(void **state) {
    (void)state;
    size_t fast = imported_bytes(false, ""), small = imported_bytes(true, "");
    assert_in_range(small, 1, fast / 2);
    assert_int_equal(imported_bytes(false, ", 'packed': true"), small);
    assert_int_equal(imported_bytes(true, ", 'packed': false"), fast);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_interpolation_and_size_of_turn_keeps_a_quarter_of_a_millimetre),
        cmocka_unit_test(a_hinge_that_spins_round_and_round_needs_one_number_a_key),
        cmocka_unit_test(a_long_journey_keeps_its_floats_beside_packed_limbs),
        cmocka_unit_test(an_additive_layer_adds_the_same_packed_or_not),
        cmocka_unit_test(a_clip_that_would_be_no_smaller_is_left_alone),
        cmocka_unit_test(a_clips_own_key_overrides_the_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
