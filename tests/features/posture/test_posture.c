/* Body language, on bare figures whose measurements are known: see support/figure.h. */
#include <stdio.h>

#include "base/vector.h"
#include "support/figure.h"
#include "support/mind.h"
#include "support/mover.h"

static const char *const feelings[] = {"happy",     "sad",       "angry",   "afraid", "surprised", "nervous",
                                       "exhausted", "disgusted", "curious", "loving", "proud",     "hurt"};
static const double frame = 1.0 / 30;

/* `keys` are members of its "posture". "Reach" is a clip that holds the rest pose. */
static mover_stage *open_figure(float size, double droop, const char *keys) {
    test_gltf *gltf = figure_begin(&figure_unreal, size, droop);
    gltf_clip(gltf, "Reach");
    gltf_move(gltf, "pelvis", 0, 0, size, 0, 9, 0, size, 0);
    gltf_finish(gltf, "figure.glb");
    char text[2048];
    (void)snprintf(
        text, sizeof text,
        "{'mien': 1, 'extends': 'mien:brain@2', 'body': {'model': 'figure.glb', 'bindings': {}, 'clips': {"
        "'idle': {'file': 'mien:humanoid@1', 'clip': 'idle'}, 'walk': {'file': 'mien:humanoid@1', 'clip': 'walk'},"
        "'run': {'file': 'mien:gaits@1', 'clip': 'run'}},"
        "'locomotion': {'idle': 'idle', 'walk': 'walk', 'run': 'run'}, 'animators': {"
        "'feet': {'kind': 'feet', 'legs': [['leftUpperLeg', 'leftLowerLeg', 'leftFoot'],"
        "['rightUpperLeg', 'rightLowerLeg', 'rightFoot']]},"
        "'look': {'kind': 'look_at', 'bones': ['neck', 'head'], 'eyes': 25}}, 'posture': {%s}}}",
        keys);
    return mover_open_character(text);
}

static mover_stage *open_calm(void) { return open_figure(1, 0, "'restlessness': 0"); }

static void run_for(mover_stage *stage, double seconds) {
    for (int i = 0; i < (int)(seconds / frame + 0.5); i++) mover_step(stage, frame);
}

static void gesture(mover_stage *stage, const char *name, const mien_vec3 *target) {
    assert_ok(mien_actor_gesture(stage->world, stage->actor, mien_name_of(name), target));
}

/* No bone is turned at rest, so its +Z is the way that it faces. */
static mien_vec3 facing(const mover_stage *stage, const char *bone) {
    int32_t node = mien_model_find_node(mien_character_model(stage->character), bone);
    return mn_normalize(mn_matrix_column(&mien_actor_matrices(stage->world, stage->actor, NULL)[node], 2),
                        mn_vec3(0, 0, 1));
}

static double yaw_of(const mover_stage *stage, const char *bone) {
    return mn_degrees(mn_atan2f(facing(stage, bone).x, facing(stage, bone).z));
}

static double pitch_of(const mover_stage *stage, const char *bone) {
    return 90 - mn_degrees(mn_acosf(facing(stage, bone).y));
}

/* How far a joint is from the nearest bone of the spine. */
static float off_the_spine(const mover_stage *stage, const char *bone) {
    float nearest = 1e9f;
    for (int i = 0; i < 3; i++) {
        mien_vec3 low = mover_bone(stage, figure_unreal.bones[i]), at = mn_sub(mover_bone(stage, bone), low);
        mien_vec3 along = mn_sub(mover_bone(stage, figure_unreal.bones[i + 1]), low);
        nearest =
            mn_min(nearest, mn_distance(at, mn_scale(along, mn_saturate(mn_dot(at, along) / mn_dot(along, along)))));
    }
    return nearest;
}

static void at_any_size_feet_stay_planted_and_arms_stay_out_of_the_trunk(void **state) {
    (void)state;
    static const char *const limbs[] = {"hand_l", "hand_r", "lowerarm_l", "lowerarm_r"};
    for (int large = 0; large < 2; large++) {
        float size = large ? 3 : 0.4f;
        mover_stage *stage = open_figure(size, large ? 0 : 45, "");
        mien_vec3 left = mover_bone(stage, "foot_l"), right = mover_bone(stage, "foot_r");
        for (size_t i = 0; i < MN_COUNT(feelings); i++) {
            stage_hold(*stage, feelings[i], 1);
            for (int k = 0; k < 60; k++) {
                mover_step(stage, frame);
                assert_near(mn_distance(mover_bone(stage, "foot_l"), left), 0, 0.005f * size);
                assert_near(mn_distance(mover_bone(stage, "foot_r"), right), 0, 0.005f * size);
                for (size_t limb = 0; limb < MN_COUNT(limbs); limb++)
                    assert_true(off_the_spine(stage, limbs[limb]) > 0.09f * size);
            }
            stage_hold(*stage, feelings[i], 0);
        }
        mover_close(stage);
    }
}

static void no_two_feelings_stand_alike(void **state) {
    (void)state;
    static const char *const parts[] = {"head", "hand_l", "hand_r"};
    mien_vec3 places[MN_COUNT(feelings)][MN_COUNT(parts)];
    mover_stage *stage = open_calm();
    for (size_t i = 0; i < MN_COUNT(feelings); i++) {
        stage_hold(*stage, feelings[i], 0.75);
        assert_ok(mien_actor_settle(stage->world, stage->actor));
        for (size_t k = 0; k < MN_COUNT(parts); k++) places[i][k] = mover_bone(stage, parts[k]);
        for (size_t other = 0; other < i; other++) {
            float apart = 0;
            for (size_t k = 0; k < MN_COUNT(parts); k++)
                apart = mn_max(apart, mn_distance(places[i][k], places[other][k]));
            assert_true(apart > 0.1f);
        }
        stage_hold(*stage, feelings[i], 0);
    }
    mover_close(stage);
}

static void expressiveness_scales_a_feeling_and_at_0_leaves_the_clip_alone(void **state) {
    (void)state;
    mover_stage *plain = open_figure(1, 0, "'expressiveness': 0"), *stage = open_calm();
    stage_hold(*stage, "sad", 1);
    assert_ok(mien_actor_settle(stage->world, stage->actor));
    double lowered = pitch_of(plain, "head") - pitch_of(stage, "head");
    assert_true(lowered > 30 && lowered < 50);
    assert_ok(mien_actor_set_expressiveness(stage->world, stage->actor, 0.5f));
    assert_ok(mien_actor_settle(stage->world, stage->actor));
    assert_near(pitch_of(plain, "head") - pitch_of(stage, "head"), lowered / 2, 1.5);
    assert_ok(mien_actor_set_expressiveness(stage->world, stage->actor, 0));
    run_for(stage, 4);
    run_for(plain, 4);
    assert_near(mn_distance(mover_bone(stage, "hand_l"), mover_bone(plain, "hand_l")), 0, 1e-3);
    mover_close(plain);
    mover_close(stage);
}

typedef struct gait {
    float speed, swing, steps;
} gait;

static gait walk_with(const char *feeling, float speed) {
    mover_stage *stage = open_calm();
    if (feeling) stage_hold(*stage, feeling, 1);
    assert_ok(mien_actor_walk_to(stage->world, stage->actor, &(mien_place){{0, 0, 99}, 0}, speed, false));
    run_for(stage, 2);
    float start = mover_place(stage).position.z, back = 9, front = -9, steps = 0;
    bool left_leads = false;
    for (int i = 0; i < 240; i++) {
        mover_step(stage, frame);
        float ahead = mover_bone(stage, "hand_l").z - mover_bone(stage, "upperarm_l").z;
        bool leads = mover_bone(stage, "foot_l").z > mover_bone(stage, "foot_r").z;
        back = mn_min(back, ahead);
        front = mn_max(front, ahead);
        steps += (float)(i > 0 && leads != left_leads);
        left_leads = leads;
    }
    gait measured = {(mover_place(stage).position.z - start) / 8, front - back, steps};
    mover_close(stage);
    return measured;
}

/* The ranges are those of acted walks, widened a little. */
static void the_gait_follows_the_feeling_but_a_speed_that_is_set_is_kept(void **state) {
    (void)state;
    gait plain = walk_with(NULL, 0), sad = walk_with("sad", 0), angry = walk_with("angry", 0),
         afraid = walk_with("afraid", 0);
    assert_near(sad.speed / plain.speed, 0.46, 0.1);
    assert_near(sad.speed / sad.steps / (plain.speed / plain.steps), 0.6, 0.1);
    assert_near(sad.swing / plain.swing, 0.4, 0.2);
    assert_near(angry.swing / plain.swing, 1.7, 0.3);
    assert_true(afraid.steps > 1.3f * plain.steps && afraid.speed / afraid.steps < 0.8f * plain.speed / plain.steps);
    assert_near(walk_with("sad", 0.8f).speed, 0.8, 0.02);
    assert_near(walk_with("afraid", 0.8f).speed, 0.8, 0.02);
}

static void a_clip_that_needs_the_arms_keeps_them(void **state) {
    (void)state;
    mover_stage *stage = open_calm();
    stage_hold(*stage, "loving", 1);
    run_for(stage, 2);
    assert_true(mover_bone(stage, "hand_l").x < 0.25f);
    mover_once(stage, "Reach", mover_desc(0.2f));
    run_for(stage, 1.5);
    assert_true(mover_bone(stage, "hand_l").x > 0.62f); /* 0.7 at rest; the trunk still leans a little. */
    mover_close(stage);
}

static void at_rest_it_stirs_and_never_repeats_itself(void **state) {
    (void)state;
    enum { SAMPLES = 600 };
    static float yaws[SAMPLES];
    mover_stage *stage = open_figure(1, 0, ""), *plain = open_figure(1, 0, "'expressiveness': 0");
    for (int i = 0; i < SAMPLES; i++) {
        mover_step(stage, 0.2);
        mover_step(plain, 0.2);
        yaws[i] = (float)(yaw_of(stage, "head") - yaw_of(plain, "head"));
    }
    for (int lag = 10; lag < SAMPLES / 2; lag++) {
        float apart = 0;
        for (int i = 0; i < SAMPLES / 2; i++) apart += fabsf(yaws[i] - yaws[i + lag]) * 2 / SAMPLES;
        assert_true(apart > 2);
    }
    mover_close(stage);
    mover_close(plain);
}

static void the_eyes_lead_the_head_follows_and_the_trunk_joins_a_large_turn(void **state) {
    (void)state;
    for (int large = 0; large < 2; large++) {
        mover_stage *stage = open_calm(), *idle = open_calm(); /* Both blink by chance at the same times. */
        double wanted = large ? 100 : 25, blink = 0;
        run_for(stage, 1);
        run_for(idle, 1);
        double chest = yaw_of(stage, "spine_02");
        mien_vec3 target = mn_turn(mn_radians(wanted), mn_vec3(0, 1.6f, 50));
        assert_ok(mien_actor_look(stage->world, stage->actor, &target));
        for (int i = 0; i < 60; i++) {
            mover_step(stage, frame);
            mover_step(idle, frame);
            if (i == 1) assert_true(90 * stage_signal(*stage, "face.gaze_x") > yaw_of(stage, "head"));
            if (i < 6)
                blink = fmax(blink, stage_signal(*stage, "face.blink_left") - stage_signal(*idle, "face.blink_left"));
        }
        double head = yaw_of(stage, "head"), joined = yaw_of(stage, "spine_02") - chest;
        assert_true(head > 0.4 * wanted && head < 0.9 * wanted);
        assert_near(head + 90 * stage_signal(*stage, "face.gaze_x"), wanted, 4);
        assert_true(large ? joined > 25 : fabs(joined) < 3);
        assert_true(large ? blink > 0.9 : blink == 0);
        mover_close(idle);
        mover_close(stage);
    }
}

static void it_points_at_a_place_with_the_nearer_arm(void **state) {
    (void)state;
    for (int left = 0; left < 2; left++) {
        mover_stage *stage = open_calm();
        mien_vec3 target = {left ? 3.0f : -2.0f, left ? 3.0f : 0.0f, 3};
        gesture(stage, "point", &target);
        run_for(stage, 1.2);
        mien_vec3 shoulder = mover_bone(stage, left ? "upperarm_l" : "upperarm_r"), up = {0, 1, 0};
        mien_vec3 arm = mn_sub(mover_bone(stage, left ? "hand_l" : "hand_r"), shoulder);
        assert_true(mn_length(arm) > 0.47f);
        assert_true(mn_dot(mn_normalize(arm, up), mn_normalize(mn_sub(target, shoulder), up)) > 0.995f);
        mover_close(stage);
    }
}

static void every_gesture_moves_the_body_ends_once_and_leaves_it_as_it_was(void **state) {
    (void)state;
    static const char *const names[] = {"nod",   "shake", "shrug", "wave",   "point",
                                        "cheer", "think", "bow",   "flinch", "beat"};
    mover_stage *stage = open_figure(1, 0, "'expressiveness': 0"), *plain = open_figure(1, 0, "'expressiveness': 0");
    for (uint32_t i = 0; i < MN_COUNT(names); i++) {
        float most = 0, apart = 0;
        gesture(stage, names[i], NULL);
        assert_string_equal(mien_actor_gesturing(stage->world, stage->actor), names[i]);
        for (int k = 0; k < 150; k++) {
            mover_step(stage, frame);
            mover_step(plain, frame);
            apart = mn_distance(mover_bone(stage, "hand_r"), mover_bone(plain, "hand_r")) +
                    mn_distance(facing(stage, "head"), facing(plain, "head"));
            most = mn_max(most, apart);
        }
        assert_true(most > 0.25f && apart < 0.005f);
        assert_null(mien_actor_gesturing(stage->world, stage->actor));
        assert_int_equal(mover_count(stage, MIEN_EVENT_GESTURE, MIEN_EDGE_END), i + 1);
    }
    gesture(stage, "wave", NULL);
    assert_int_equal(mien_actor_gesture(stage->world, stage->actor, mien_name_of("wiggle"), NULL),
                     MIEN_ERROR_NOT_FOUND);
    assert_ok(mien_actor_gesture(stage->world, stage->actor, MIEN_NO_NAME, NULL));
    mover_step(stage, frame);
    assert_string_equal(mover_event(stage, MIEN_EVENT_GESTURE, MIEN_EDGE_CANCELLED, 0).text, "wave");
    mover_close(stage);
    mover_close(plain);
}

static void its_hands_beat_while_it_speaks_and_rest_when_it_stops(void **state) {
    (void)state;
    static const float silence[64] = {0};
    float loud[MN_COUNT(silence)], highest = 0;
    for (size_t i = 0; i < MN_COUNT(loud); i++) loud[i] = i % 2 ? 0.5f : -0.5f;
    mover_stage *stage = open_calm();
    float hanging = mover_bone(stage, "hand_r").y;
    for (int i = 0; i < 240; i++) {
        assert_ok(mien_actor_speak_samples(stage->world, stage->actor, i < 120 && i % 8 < 4 ? loud : silence,
                                           MN_COUNT(loud)));
        mover_step(stage, frame);
        highest = mn_max(highest, mover_bone(stage, "hand_r").y);
    }
    assert_true(highest > hanging + 0.15f);
    assert_near(mover_bone(stage, "hand_r").y, hanging, 0.02);
    mover_close(stage);
}

static void the_frame_rate_does_not_matter(void **state) {
    (void)state;
    mien_vec3 first = {0, 0, 0};
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mover_stage *stage = open_figure(1, 0, "'restlessness': 3");
        stage_hold(*stage, "nervous", 0.8);
        assert_ok(mien_actor_settle(stage->world, stage->actor));
        mover_run(stage, rate, 9);
        gesture(stage, "wave", NULL);
        mover_run(stage, rate, 0.9);
        if (!rate) first = mover_bone(stage, "hand_r");
        assert_near(mn_distance(mover_bone(stage, "hand_r"), first), 0, 1e-3);
        mover_close(stage);
    }
}

static void a_save_keeps_a_gesture_and_the_expressiveness(void **state) {
    (void)state;
    char *text = NULL;
    size_t size = 0;
    mover_stage *stage = open_calm(), *later = open_calm();
    stage_hold(*stage, "sad", 0.7);
    assert_ok(mien_actor_set_expressiveness(stage->world, stage->actor, 0.3f));
    gesture(stage, "point", &(mien_vec3){4, 1, 2});
    run_for(stage, 1);
    assert_ok(mien_world_save(stage->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(later->world, text, size, NULL, NULL));
    mien_world_release_save(stage->world, text);
    run_for(stage, 0.3);
    run_for(later, 0.3);
    assert_near(mn_distance(mover_bone(stage, "hand_l"), mover_bone(later, "hand_l")), 0, 0.02);
    run_for(later, 1);
    assert_near(mover_event(later, MIEN_EVENT_GESTURE, MIEN_EDGE_END, 0).time, 2, 1e-5);
    mover_close(stage);
    mover_close(later);
}

static void a_character_adds_a_gesture_of_its_own(void **state) {
    (void)state;
    mover_stage *stage =
        open_figure(1, 0,
                    "'expressiveness': 0, 'arms': {'up': {'left': {'out': [0, 0.6, 0.6], 'fingers': [0, 1, 0]}}},"
                    "'gestures': {'vote': {'seconds': 4, 'arms': 'up', 'keys': [{'at': 3}]}}");
    gesture(stage, "vote", NULL);
    run_for(stage, 2.5);
    /* The arm is 0.5 m long, and with no fingers its palm is 0.075 m past the wrist. */
    assert_vec3(mn_sub(mover_bone(stage, "hand_l"), mover_bone(stage, "upperarm_l")), 0, 0.225, 0.3, 0.02);
    mover_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_any_size_feet_stay_planted_and_arms_stay_out_of_the_trunk),
        cmocka_unit_test(no_two_feelings_stand_alike),
        cmocka_unit_test(expressiveness_scales_a_feeling_and_at_0_leaves_the_clip_alone),
        cmocka_unit_test(the_gait_follows_the_feeling_but_a_speed_that_is_set_is_kept),
        cmocka_unit_test(a_clip_that_needs_the_arms_keeps_them),
        cmocka_unit_test(at_rest_it_stirs_and_never_repeats_itself),
        cmocka_unit_test(the_eyes_lead_the_head_follows_and_the_trunk_joins_a_large_turn),
        cmocka_unit_test(it_points_at_a_place_with_the_nearer_arm),
        cmocka_unit_test(every_gesture_moves_the_body_ends_once_and_leaves_it_as_it_was),
        cmocka_unit_test(its_hands_beat_while_it_speaks_and_rest_when_it_stops),
        cmocka_unit_test(the_frame_rate_does_not_matter),
        cmocka_unit_test(a_save_keeps_a_gesture_and_the_expressiveness),
        cmocka_unit_test(a_character_adds_a_gesture_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
