/* Blending, layers and outputs, on every kernel that runs here. */
#include <string.h>

#include "pose/keyframes.h"
#include "rig.h"

static const mn_keyframes *held(test_rig *rig, mien_quat rotation, float x) {
    mn_raw_clip *clip = rig_clip(rig);
    rig_track(rig, clip, 0, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 1, (float[]){0}, &rotation);
    rig_track(rig, clip, 0, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR, 1, (float[]){0}, (float[]){x, 0, 0});
    return rig_frames(rig, clip);
}

static void half_of_178_and_minus_178_degrees_is_180_for_either_sign(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 2);
    rig_build(&rig);
    for (int signs = 0; signs < 4; signs++) {
        mien_quat keys[] = {mn_quat_scale(rig_turn_z(178), signs & 1 ? -1.0f : 1.0f),
                            mn_quat_scale(rig_turn_z(-178), signs & 2 ? -1.0f : 1.0f)};
        mn_pose_source sources[] = {{held(&rig, keys[0], 0), 0, 0.5f}, {held(&rig, keys[1], 0), 0, 0.5f}};
        rig_pose(&rig, &(mn_pose_layer){sources, NULL, 2, 1, false}, 1);
        assert_vec3(mn_matrix_position(&rig.matrices[1]), 0, -2, 0, 1e-4);

        sources[0].weight = sources[1].weight = 1;
        rig_pose(&rig, (mn_pose_layer[]){{sources, NULL, 1, 1, false}, {sources + 1, NULL, 1, 0.5f, false}}, 2);
        assert_vec3(mn_matrix_position(&rig.matrices[1]), 0, -2, 0, 1e-4);

        mn_raw_clip *clip = rig_clip(&rig);
        rig_track(&rig, clip, 0, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 2, (float[]){0, 1}, keys);
        rig_pose_clip(&rig, rig_frames(&rig, clip), 0.5f);
        assert_vec3(mn_matrix_position(&rig.matrices[1]), 0, -2, 0, 1e-4);
    }
    rig_end(&rig);
}

static void a_source_of_almost_no_weight_changes_nothing(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 2);
    rig_build(&rig);
    mn_pose_source sources[] = {{held(&rig, rig_turn_z(40), 9), 0, 1e-38f}, {held(&rig, rig_turn_z(90), 0), 0, 1}};
    mn_pose_layer layers[32];
    for (int i = 0; i < 32; i++) layers[i] = (mn_pose_layer){sources, NULL, 2, i ? 0.5f : 1, false};
    rig_pose(&rig, layers, 32);
    assert_vec3(mn_matrix_position(&rig.matrices[1]), -2, 0, 0, 1e-5);
    rig_end(&rig);
}

static void a_transform_above_the_skeleton_counts(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 2);
    rig.skeleton.flags[0] = 0;
    rig.rest[0].rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), -MN_PIF / 2);
    rig.rest[1].translation = mn_vec3(0, 0, 1);
    rig_build(&rig);
    assert_vec3(mn_matrix_position(&rig.skeleton.rest_matrices[1]), 0, 1, 0, 1e-6);
    rig_pose(&rig, NULL, 0);
    assert_vec3(mn_matrix_position(&rig.matrices[1]), 0, 1, 0, 1e-6);
    mn_raw_clip *clip = rig_clip(&rig);
    rig_track(&rig, clip, 1, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR, 2, (float[]){0, 1}, (float[]){0, 0, 0, 0, 0, 2});
    rig_pose_clip(&rig, rig_frames(&rig, clip), 0.5f);
    assert_vec3(mn_matrix_position(&rig.matrices[1]), 0, 1, 0, 1e-6);
    rig_end(&rig);
}

static void an_additive_layer_adds_the_departure_from_its_first_key(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 2);
    rig_build(&rig);
    mn_raw_clip *clip = rig_clip(&rig);
    const float times[] = {1, 2};
    rig_track(&rig, clip, 0, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 2, times,
              (mien_quat[]){rig_turn_z(20), rig_turn_z(110)});
    rig_track(&rig, clip, 0, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR, 2, times, (float[]){7, 0, 0, 8, 0, 0});
    rig_track(&rig, clip, 0, MN_TRACK_SCALE, MN_KEYS_LINEAR, 2, times, (float[]){1, 2, 1, 1, 3, 1});
    /* The base is turned 90 degrees about Y, so the added turn about its own Z takes +Y toward +Z. */
    mn_pose_source base = {held(&rig, mn_quat_yaw(MN_PIF / 2), 3), 0, 1}, added = {rig_frames(&rig, clip), 2, 1};
    mn_pose_layer layers[] = {{&base, NULL, 1, 1, false}, {&added, NULL, 1, 1, true}};
    rig_pose(&rig, layers, 2);
    assert_vec3(mn_matrix_position(&rig.matrices[1]), 4, 0, 4, 5e-4);

    layers[1].weight = 0.5f;
    rig_pose(&rig, layers, 2);
    assert_vec3(mn_matrix_position(&rig.matrices[1]), 3.5, 3 * sqrt(0.5), 3 * sqrt(0.5), 5e-4);

    layers[1] = (mn_pose_layer){(mn_pose_source[]){{NULL, 0, 0.5f}, {added.frames, 2, 0.5f}}, NULL, 2, 1, true};
    rig_pose(&rig, layers, 2);
    assert_vec3(mn_matrix_position(&rig.matrices[1]), 3.5, 3 * sqrt(0.5), 3 * sqrt(0.5), 5e-4);
    rig_end(&rig);
}

enum { NODES = 45, CLIPS = 4 };

/* A tree with clips of every kind, and a mask that is 0 in places and fractional in others. */
typedef struct troupe {
    test_rig rig;
    mn_raw_clip *clips[CLIPS];
    const mn_keyframes *frames[CLIPS];
    float weights[NODES];
    const mn_mask *mask;
} troupe;

enum { TREE, CHAIN, PACKED_TREE, TROUPE_KINDS };

static void troupe_begin(troupe *made, int kind) {
    test_rig *rig = &made->rig;
    if (kind == CHAIN) {
        rig_begin(rig, NODES);
        rig_build(rig);
    } else {
        rig_build_tree(rig, NODES);
    }
    rig->load.desc.pack_clips = kind == PACKED_TREE;
    for (uint32_t i = 0; i < CLIPS; i++) {
        mn_raw_clip *clip = made->clips[i] = rig_clip(rig);
        const float *times = rig_times(rig, 6 + i, 5 + i);
        mn_key_mode mode = i < 2 ? MN_KEYS_LINEAR : i == 2 ? MN_KEYS_CUBIC : MN_KEYS_STEP;
        for (uint32_t node = 0; node < NODES - 8 * i; node++) {
            rig_wander(rig, clip, node, MN_TRACK_ROTATION, mode, 6 + i, times, 0.25f);
            if (node % 4 == i) rig_wander(rig, clip, node, MN_TRACK_TRANSLATION, mode, 6 + i, times, 0.02f);
            if (node % 7 == i) rig_wander(rig, clip, node, MN_TRACK_SCALE, mode, 6 + i, times, 0.03f);
        }
        made->frames[i] = rig_frames(rig, clip);
        assert_int_equal(made->frames[i]->packed, kind == PACKED_TREE);
    }
    for (uint32_t node = 0; node < NODES; node++)
        made->weights[node] = node < 10 || node > 35 ? 0 : (float)(node % 3) / 2;
    made->mask = mn_mask_build(&rig->load, &rig->skeleton, made->weights);
}

static void troupe_pose(troupe *made, float time, bool additive) {
    const mn_keyframes *const *frames = made->frames;
    mn_pose_source base[] = {{frames[0], time, 0.3f}, {frames[1], time, 0.7f}}, top = {frames[3], time, 1};
    mn_pose_source middle[] = {{frames[2], time, 0.6f}, {NULL, 0, 0.4f}};
    mn_pose_layer layers[] = {{&top, NULL, 1, 0.9f, false},       {base, NULL, 2, 1, false},
                              {middle, NULL, 2, 0.35f, false},    {NULL, NULL, 0, 1, false},
                              {&top, made->mask, 1, 0.8f, false}, {base, made->mask, 2, 0.5f, true}};
    rig_pose(&made->rig, layers, additive ? 6 : 5);
}

static void layers_and_masks_blend_as_they_do_in_double_precision(void **state) {
    (void)state;
    for (int kind = 0; kind < TROUPE_KINDS; kind++) {
        troupe made;
        troupe_begin(&made, kind);
        const mn_skeleton *skeleton = &made.rig.skeleton;
        for (int step = 0; step < 30; step++) {
            float time = (float)step / 27;
            exact_node each[CLIPS + 1][NODES];
            for (int i = 0; i <= CLIPS; i++)
                exact_pose_sample(skeleton, i < CLIPS ? made.clips[i] : NULL, time, each[i]);
            exact_pose_blend(skeleton, each[0], each[1], 0.7, NULL);
            exact_pose_blend(skeleton, each[2], each[CLIPS], 0.4, NULL);
            exact_pose_blend(skeleton, each[0], each[2], 0.35, NULL);
            exact_pose_blend(skeleton, each[0], each[3], 0.8, made.weights);
            exact_pose_compose(skeleton, each[0]);
            troupe_pose(&made, time, false);
            assert_near(exact_pose_distance(skeleton, each[0], made.rig.matrices), 0, 5e-4);
        }
        rig_end(&made.rig);
    }
}

/* Far more than the kernels seek at once. Each turns every bone about Z, so the blend is a sum of known quaternions. */
static void each_of_sixty_sources_is_sampled_at_its_own_time(void **state) {
    (void)state;
    enum { SOURCES = 60, BONES = 9 };
    test_rig rig;
    rig_begin(&rig, BONES);
    rig_build(&rig);
    const mn_keyframes *frames[2];
    for (uint32_t i = 0; i < 2; i++) {
        mn_raw_clip *clip = rig_clip(&rig);
        for (uint32_t node = 0; node < BONES; node++) {
            rig_track(&rig, clip, node, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 2, (float[]){0, 1},
                      (mien_quat[]){rig_turn_z(0), rig_turn_z(30.0 + 50 * i)});
            if (i == 0) continue;
            mien_vec3 from = rig.rest[node].translation, to = {1, from.y, 0};
            rig_track(&rig, clip, node, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR, 2, (float[]){0, 1},
                      (mien_vec3[]){from, to});
        }
        frames[i] = rig_frames(&rig, clip);
    }
    mn_pose_source sources[SOURCES];
    double sine = 0, cosine = 0, shift = 0;
    for (uint32_t i = 0; i < SOURCES; i++) {
        sources[i] = (mn_pose_source){frames[i % 2], (float)i / SOURCES, (float)(2 * i + 1) / (SOURCES * SOURCES)};
        mien_quat turn = rig_turn_z((30.0 + 50 * (i % 2)) * sources[i].time);
        sine += (double)turn.z * sources[i].weight;
        cosine += (double)turn.w * sources[i].weight;
        shift += (double)sources[i].time * sources[i].weight * (i % 2);
    }
    rig_pose(&rig, &(mn_pose_layer){sources, NULL, SOURCES, 1, false}, 1);
    for (uint32_t node = 0; node < BONES; node++) {
        assert_near(rig.locals[node].rotation.z / rig.locals[node].rotation.w, sine / cosine, 2e-4);
        assert_near(rig.locals[node].translation.x, shift, 1e-5);
    }
    rig_end(&rig);
}

static void assert_matrix(const mien_matrix *got, const mien_matrix *want) {
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++) assert_near(got->m[row][column], want->m[row][column], 2e-5);
}

static void assert_matrices_follow_locals(const test_rig *rig) {
    for (uint32_t node = 0; node < rig->skeleton.count; node++) {
        mien_matrix want = mn_matrix_from(&rig->locals[node]);
        if (rig->parents[node] >= 0) want = mn_matrix_mul(&rig->matrices[rig->parents[node]], &want);
        assert_matrix(&rig->matrices[node], &want);
    }
}

static void composing_a_branch_updates_that_branch_alone(void **state) {
    (void)state;
    troupe made;
    troupe_begin(&made, false);
    test_rig *rig = &made.rig;
    troupe_pose(&made, 0.4f, true);
    assert_matrices_follow_locals(rig);
    for (uint32_t branch = 0; branch < NODES; branch++) {
        mien_matrix before[NODES];
        memcpy(before, rig->matrices, sizeof before);
        rig->locals[branch].rotation = rig_turn_z(10.0 * branch);
        mn_pose_compose_branch(&(mn_pose){&rig->skeleton, rig->locals, rig->matrices}, branch);
        assert_matrices_follow_locals(rig);
        for (uint32_t node = 0; node < NODES; node++)
            if (!mn_skeleton_within(&rig->skeleton, node, branch))
                assert_memory_equal(&rig->matrices[node], &before[node], sizeof *before);
    }
    rig_end(rig);
}

static void skeletons_of_every_small_size_are_written_whole_and_no_further(void **state) {
    (void)state;
    for (uint32_t count = 0; count <= 17; count++) {
        test_rig rig;
        rig_build_tree(&rig, count);
        mn_raw_clip *clip = rig_clip(&rig);
        for (uint32_t track = 0; track < 3 * count; track++)
            rig_wander(&rig, clip, track / 3, (mn_track_path)(track % 3), MN_KEYS_LINEAR, 2, (float[]){0, 1}, 0.1f);
        const mn_keyframes *frames = rig_frames(&rig, clip);
        /* cmocka checks the bytes around these when they are freed. */
        rig.locals = test_malloc(count * sizeof *rig.locals);
        rig.matrices = test_malloc(count * sizeof *rig.matrices);
        for (uint32_t kernel = 0; mn_pose_kernel_name(kernel); kernel++) {
            assert_true(mn_pose_use_kernel(&rig.skeleton, mn_pose_kernel_name(kernel)));
            rig_pose_clip(&rig, frames, 0.5f);
            assert_matrices_follow_locals(&rig);
            mn_pose_compose(&(mn_pose){&rig.skeleton, rig.locals, rig.matrices});
            assert_matrices_follow_locals(&rig);
        }
        test_free(rig.locals);
        test_free(rig.matrices);
        rig_end(&rig);
    }
}

static void any_tree_of_joints_and_props_is_composed_parents_first(void **state) {
    (void)state;
    for (uint32_t count = 2; count < 90; count++) {
        test_rig rig;
        rig_begin(&rig, count);
        for (uint32_t node = 0; node < count; node++) {
            int32_t parent = (int32_t)node - 1 - (int32_t)mn_random_below(&rig.random, 2 + count % 9);
            rig.parents[node] = parent < 0 ? -1 : parent;
            rig.skeleton.flags[node] = mn_random_below(&rig.random, 3) ? MN_NODE_JOINT : 0;
            rig.rest[node].rotation = rig_turn_z(11.0 * node);
        }
        rig_build(&rig);
        mn_raw_clip *clip = rig_clip(&rig);
        for (uint32_t node = 0; node < count; node++)
            if (rig.skeleton.flags[node] || count % 4 == 0)
                rig_wander(&rig, clip, node, MN_TRACK_ROTATION, MN_KEYS_LINEAR, 2, (float[]){0, 1}, 0.5f);
        const mn_keyframes *frames = rig_frames(&rig, clip);
        for (uint32_t kernel = 0; mn_pose_kernel_name(kernel); kernel++) {
            assert_true(mn_pose_use_kernel(&rig.skeleton, mn_pose_kernel_name(kernel)));
            memset(rig.matrices, 0, count * sizeof *rig.matrices);
            rig_pose_clip(&rig, frames, 0.5f);
            assert_matrices_follow_locals(&rig);
        }
        rig_end(&rig);
    }
}

static uint64_t hash_of_everything(const char *kernel) {
    uint64_t hash = 0;
    for (int kind = 0; kind < TROUPE_KINDS; kind++) {
        troupe made;
        troupe_begin(&made, kind);
        test_rig *rig = &made.rig;
        assert_true(mn_pose_use_kernel(&rig->skeleton, kernel));
        for (int step = 0; step < 200; step++) {
            mien_matrix skin[NODES];
            troupe_pose(&made, (float)step / 191, step % 2);
            hash = mn_hash(mn_hash(hash, rig->locals, NODES * sizeof *rig->locals), rig->matrices, sizeof skin);
            mn_pose_compose(&(mn_pose){&rig->skeleton, rig->locals, rig->matrices});
            mn_pose_skin(&rig->skeleton, rig->matrices, rig->skeleton.order, rig->skeleton.rest_matrices, NODES, skin);
            hash = mn_hash(hash, skin, sizeof skin);
        }
        rig_end(rig);
    }
    return hash;
}

static void every_kernel_gives_the_bits_of_plain_c(void **state) {
    (void)state;
    uint64_t plain = hash_of_everything("plain");
    for (uint32_t i = 0; mn_pose_kernel_name(i); i++)
        assert_int_equal(hash_of_everything(mn_pose_kernel_name(i)), plain);
}

static void morph_weights_blend_and_keep_what_no_source_animates(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 3);
    rig_build(&rig);
    mn_raw_clip *both = rig_clip(&rig), *one = rig_clip(&rig);
    rig_track(&rig, both, 1, MN_TRACK_WEIGHTS, MN_KEYS_STEP, 1, (float[]){0}, (float[]){1, 1});
    rig_track(&rig, both, 0, MN_TRACK_WEIGHTS, MN_KEYS_LINEAR, 2, (float[]){0, 1}, (float[]){0.2f, 1, 1, 0});
    rig_track(&rig, one, 0, MN_TRACK_WEIGHTS, MN_KEYS_STEP, 2, (float[]){0, 1}, (float[]){0, 0.1f, 1, 1});
    mn_pose_source sources[] = {{rig_frames(&rig, both), 0.5f, 0.25f}, {rig_frames(&rig, one), 0.5f, 0.75f}};
    mn_pose_source added = {sources[0].frames, 1, 1};
    const mn_mask *mask = mn_mask_build(&rig.load, &rig.skeleton, (float[]){0.5f, 1, 1});
    mn_pose_layer layers[] = {{sources, NULL, 2, 1, false}, {&added, mask, 1, 0.5f, true}};
    float weights[] = {0.4f, 0.4f, 0.4f, 0.4f, 0.4f, 0.4f};
    const double want[] = {0.25 * 0.6 + 0.25 * 0.8, 0.25 * 0.5 + 0.75 * 0.1 - 0.25, 0.55, 0.55, 0.4, 0.4};
    mn_pose_weights(layers, 2, weights);
    for (size_t i = 0; i < MN_COUNT(want); i++) assert_near(weights[i], want[i], 1e-6);
    rig_end(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_of_178_and_minus_178_degrees_is_180_for_either_sign),
        cmocka_unit_test(a_source_of_almost_no_weight_changes_nothing),
        cmocka_unit_test(a_transform_above_the_skeleton_counts),
        cmocka_unit_test(an_additive_layer_adds_the_departure_from_its_first_key),
        cmocka_unit_test(layers_and_masks_blend_as_they_do_in_double_precision),
        cmocka_unit_test(each_of_sixty_sources_is_sampled_at_its_own_time),
        cmocka_unit_test(any_tree_of_joints_and_props_is_composed_parents_first),
        cmocka_unit_test(composing_a_branch_updates_that_branch_alone),
        cmocka_unit_test(skeletons_of_every_small_size_are_written_whole_and_no_further),
        cmocka_unit_test(every_kernel_gives_the_bits_of_plain_c),
        cmocka_unit_test(morph_weights_blend_and_keep_what_no_source_animates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
