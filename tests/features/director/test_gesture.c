/* The gesture check, on motion from the corpus and on small made-up gestures. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "features/director/gesture.h"
#include "features/director/observer.h"
#include "import/model_read.h"
#include "story.h"

enum { GESTURES = 20, ATTEMPTS = 20, TAKE_RATE = 120, TAKE_POSTURES = 2 * TAKE_RATE + 1 };

typedef struct take {
    const char *name;
    mn_tracking postures[TAKE_POSTURES];
    mn_gesture gesture;
} take;

typedef struct manner {
    float scale, yaw, delay, tempo, noise;
    bool mirror;
} manner;

static float gaussian(mn_random *random) {
    float sum = -6;
    for (int i = 0; i < 12; i++) sum += mn_random_unit(random);
    return sum;
}

/* What the observer's window makes of someone who performs a take. At tempo 0 they stand still. */
static float score_of(const mn_gesture *gesture, const take *performed, manner how, mn_random *random) {
    static mn_window window;
    mn_window_open(&window, mn_gesture_window(gesture));
    for (int tick = 0; tick < mn_gesture_window(gesture) * MN_DIRECTOR_RATE; tick++) {
        float time = ((float)tick / MN_DIRECTOR_RATE - how.delay) * how.tempo;
        mn_tracking posture = mn_tracking_at(performed->postures, TAKE_POSTURES, time * TAKE_RATE);
        if (how.mirror) posture = mn_tracking_mirror(&posture);
        for (mien_vec3 *point = posture.points; point < posture.points + MN_TRACKED; point++) {
            *point = mn_add(mn_turn(how.yaw, mn_scale(*point, how.scale)), mn_vec3(3, 0, -7));
            point->x += how.noise * gaussian(random);
            point->y += how.noise * gaussian(random);
            point->z += how.noise * gaussian(random);
        }
        mn_window_add(&window, &posture);
    }
    uint32_t count = mn_window_close(&window);
    return mn_gesture_score(gesture, window.postures, count, (float)window.stride / MN_DIRECTOR_RATE);
}

/* The first 2 s of a clip: one named as a loop repeats, and any other holds its end. Returns the root mean square
 * of how far its head and hands are from their own middles. */
static float cut_take(mn_load *load, const mien_model *model, const mn_raw_clip *clip, const int32_t *nodes,
                      take *cut) {
    mn_pose pose = {&model->skeleton, MN_SCRATCH(load, model->skeleton.count, mien_transform), NULL};
    pose.matrices = MN_SCRATCH(load, model->skeleton.count, mien_matrix);
    mn_tracking middle = {0};
    for (int i = 0; i < TAKE_POSTURES; i++) {
        double time = (double)i / TAKE_RATE;
        if (strstr(clip->name, "Loop")) time = fmod(time, clip->end - clip->start);
        cut->postures[i] = mn_clip_tracking(model, clip, nodes, clip->start + time, &pose);
        middle = mn_tracking_mix(&middle, &cut->postures[i], 1.0f / (float)(i + 1));
    }
    float squares = 0;
    for (int i = 0; i < TAKE_POSTURES * MN_TRACKED; i++) {
        float distance =
            mn_distance(cut->postures[i / MN_TRACKED].points[i % MN_TRACKED], middle.points[i % MN_TRACKED]);
        squares += distance * distance;
    }
    cut->name = clip->name;
    cut->gesture.duration = 2;
    for (int i = 0; i < MN_GESTURE_POSTURES; i++)
        cut->gesture.postures[i] =
            mn_tracking_at(cut->postures, TAKE_POSTURES, (float)i * (TAKE_POSTURES - 1) / (MN_GESTURE_POSTURES - 1));
    return sqrtf(squares / (TAKE_POSTURES * MN_TRACKED));
}

/* In file order, each clip of at least 0.8 s that moves by 7 cm; but not the root-motion copies of other clips. */
static int cut_takes(mn_load *load, const char *path, take *takes, int count) {
    const mien_model *model = mn_model_read_clips(load, path, mn_in_file(NULL));
    assert_non_null(model);
    const int32_t *bones = model->humanoid.nodes;
    int32_t nodes[] = {bones[MN_BONE_HEAD], bones[MN_BONE_LEFT + MN_SIDE_HAND], bones[MN_BONE_RIGHT + MN_SIDE_HAND]};
    assert_true(nodes[0] >= 0 && nodes[1] >= 0 && nodes[2] >= 0);
    for (uint32_t i = 0; i < model->clip_names.count && count < GESTURES; i++) {
        const mn_raw_clip *clip = &model->raw_clips[i];
        if (clip->end - clip->start < 0.8f || strstr(clip->name, "_RM")) continue;
        count += cut_take(load, model, clip, nodes, &takes[count]) >= 0.07f;
    }
    return count;
}

static manner any_manner(mn_random *random) {
    manner how = {.delay = 0.3f, .noise = 0.02f};
    how.scale = mn_random_range(random, 0.7f, 1.3f);
    how.yaw = mn_random_range(random, -MN_PIF, MN_PIF);
    how.tempo = mn_random_below(random, 2) ? 0.8f : 1.2f;
    how.mirror = mn_random_below(random, 2);
    return how;
}

static void real_motion_passes_as_itself_and_as_nothing_else(void **state) {
    (void)state;
    const char *human = test_corpus("characters/ual/AnimationLibrary_Godot_Standard.gltf");
    const char *knight = test_corpus("characters/KayKit_Knight.glb");
    static take takes[GESTURES];
    mn_load load;
    assert_true(mn_load_begin(&load, NULL));
    assert_int_equal(cut_takes(&load, knight, takes, cut_takes(&load, human, takes, 0)), GESTURES);
    mn_random random = mn_random_seed(1, 1);
    int own = 0, other = 0, still = 0, worst = ATTEMPTS;
    for (const take *wanted = takes; wanted < takes + GESTURES; wanted++) {
        int passes = 0, confused = 0;
        for (int i = 0; i < ATTEMPTS; i++) {
            passes += score_of(&wanted->gesture, wanted, any_manner(&random), &random) >= MN_GESTURE_PASS;
            if (&takes[i] != wanted)
                confused += score_of(&wanted->gesture, &takes[i], any_manner(&random), &random) >= MN_GESTURE_PASS;
            manner frozen = any_manner(&random);
            frozen.tempo = 0;
            still += score_of(&wanted->gesture, wanted, frozen, &random) >= MN_GESTURE_PASS;
        }
        print_message("%-32s itself %2d/%d, others %d/%d\n", wanted->name, passes, ATTEMPTS, confused, GESTURES - 1);
        own += passes;
        other += confused;
        worst = passes < worst ? passes : worst;
    }
    print_message("itself %d/400, another %d/380, standing still %d/400\n", own, other, still);
    assert_true(worst >= 0.95 * ATTEMPTS);
    assert_true(other <= 0.05 * GESTURES * (GESTURES - 1));
    assert_true(still <= 0.05 * GESTURES * ATTEMPTS);
    assert_ok(mn_load_end(&load, NULL, NULL));
}

/* A visitor does `act` 0.2 s into a check for "wave". */
static float wave_score(const char *act) {
    char keys[256];
    (void)snprintf(keys, sizeof keys, ", 'visitor': {'keys': [{}], 'gestures': [{'at': 0.2, %s}]}", act);
    mien_scene *scene =
        story_scene(STORY_GESTURES ", 'actions': {'ask': {'check': 'wave'}}, 'story': {'s': {'do': ['ask']}}", keys);
    (void)story_run(scene, 3.1, 0);
    float score = story_view(scene).score;
    mien_scene_destroy(scene);
    return score;
}

static void size_side_and_tempo_are_allowed_for(void **state) {
    (void)state;
    assert_true(wave_score("'gesture': 'wave'") > 0.97f);
    assert_true(wave_score("'gesture': 'wave', 'mirror': true, 'size': 1.5, 'tempo': 1.3") > 0.95f);
    assert_true(wave_score("'gesture': 'wave', 'size': 0.7, 'tempo': 0.8") > 0.95f);
}

static void a_token_effort_or_another_gesture_fails(void **state) {
    (void)state;
    assert_true(wave_score("'gesture': 'wave', 'size': 0.15") < 0.5f);
    assert_true(wave_score("'gesture': 'clap'") < 0.5f);
    assert_true(wave_score("'gesture': 'bob'") < 0.5f);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(real_motion_passes_as_itself_and_as_nothing_else),
                                       cmocka_unit_test(size_side_and_tempo_are_allowed_for),
                                       cmocka_unit_test(a_token_effort_or_another_gesture_fails)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
