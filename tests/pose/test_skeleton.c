#include "rig.h"

/* 0 Rig > 1 Neck > 2 Head (not a joint), and 0 Rig > 3 Body > 4 Head, 5 "a/b", 6 _hh_event_step. */
static void build_figure(test_rig *rig) {
    static const char *const names[] = {"Rig", "Neck", "Head", "Body", "Head", "a/b", "_hh_event_step"};
    static const int32_t parents[] = {-1, 0, 1, 0, 3, 3, 3};
    rig_begin(rig, MN_COUNT(names));
    for (size_t i = 0; i < MN_COUNT(names); i++) {
        rig->names[i] = names[i];
        rig->parents[i] = parents[i];
    }
    rig->skeleton.flags[2] = 0;
    rig_build(rig);
}

static void bones_are_found_by_name_path_and_index(void **state) {
    (void)state;
    test_rig rig;
    build_figure(&rig);
    static const struct {
        const char *name;
        int32_t node;
    } cases[] = {
        {"Neck", 1},  {"Head", 4},  {"Neck/Head", 2}, {"Rig/Body/Head", 4},          {"a/b", 5},       {"Body/a/b", 5},
        {"#2", 2},    {"#7", -1},   {"#", -1},        {"#99999999999999999999", -1}, {"Rig/Head", -1}, {"eck/Head", -1},
        {"/Rig", -1}, {"head", -1}, {"", -1}};
    for (size_t i = 0; i < MN_COUNT(cases); i++)
        assert_int_equal(mn_skeleton_find(&rig.skeleton, cases[i].name), cases[i].node);
    assert_int_equal(mn_skeleton_require(&rig.load, &rig.skeleton, "Nekc", mn_in_file("a")), -1);
    assert_contains(rig.load.error.message, "\"Neck\"");
    rig_end(&rig);
}

static void a_subtree_holds_its_root_and_all_below_it(void **state) {
    (void)state;
    test_rig rig;
    rig_build_tree(&rig, 40);
    for (uint32_t node = 0; node < 40; node++) {
        for (int32_t branch = 0; branch < 40; branch++) {
            int32_t above = (int32_t)node;
            while (above >= 0 && above != branch) above = rig.parents[above];
            assert_int_equal(mn_skeleton_within(&rig.skeleton, node, (uint32_t)branch), above == branch);
        }
    }
    rig_end(&rig);
}

static void event_bones_stay_at_rest(void **state) {
    (void)state;
    test_rig rig;
    build_figure(&rig);
    mn_raw_clip *clip = rig_clip(&rig);
    rig_track(&rig, clip, 6, MN_TRACK_TRANSLATION, MN_KEYS_STEP, 1, (float[]){0}, (float[]){5, 5, 5});
    rig_pose_clip(&rig, rig_frames(&rig, clip), 0);
    assert_true(rig.skeleton.flags[6] & MN_NODE_EVENT);
    assert_vec3(rig.locals[6].translation, 0, 1.0 / 3, 0, 1e-7);
    rig_end(&rig);
}

static void a_cycle_and_an_overflow_are_refused(void **state) {
    (void)state;
    test_rig rig;
    rig_begin(&rig, 3);
    rig.parents[1] = 2;
    assert_false(mn_skeleton_build(&rig.load, &rig.skeleton));
    assert_contains(rig.load.error.message, "its own ancestor");
    rig_end(&rig);

    rig_begin(&rig, 50);
    for (int node = 0; node < 50; node++) rig.rest[node].scale = mn_vec3(20, 20, 20);
    assert_false(mn_skeleton_build(&rig.load, &rig.skeleton));
    assert_contains(rig.load.error.message, "node 13 is too large");
    rig_end(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bones_are_found_by_name_path_and_index),
        cmocka_unit_test(a_subtree_holds_its_root_and_all_below_it),
        cmocka_unit_test(event_bones_stay_at_rest),
        cmocka_unit_test(a_cycle_and_an_overflow_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
