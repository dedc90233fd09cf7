/* What a new kind of playable can rely on: a finished pose blends as a clip does, and a track can start inside a step.
 */
#include <stdio.h>

#include "features/playback/actor.h"
#include "mien/save.h"
#include "mover.h"

/* A kind that plays the clip "Smile" on its own clock, and hands it over as a finished pose. */
static mien_place finished_advance(mn_player *player, const mn_playable *self, mn_track *track, double seconds,
                                   const mn_listener *listener, mn_event_filter filter) {
    (void)player, (void)filter;
    return mn_playhead_advance(self->data, &track->head, seconds, listener);
}

static void finished_pose(const mn_player *player, const mn_playable *self, const mn_track *track, double seconds,
                          const mn_posture *posture, void *scratch) {
    const mn_clip *clip = self->data;
    const mn_pose_source source = {clip->frames, (float)(track->head.time + seconds), 1};
    const mn_pose_layer layer = {.sources = &source, .source_count = 1, .weight = 1};
    mn_pose_evaluate(&player->playback->model->skeleton, &layer, 1, posture->locals, NULL, scratch);
    mn_pose_weights(&layer, 1, posture->weights);
}

static const mn_playable_kind finished_kind = {.advance = finished_advance, .pose = finished_pose};

/* "Smile" starts at rest, so that its departure from its first key is its departure from rest. */
static mover_stage *open_with_finished_kind(const char *keys, mn_arena *memory) {
    test_gltf *gltf = mover_model();
    gltf_morphs(gltf, "hand", "smile");
    gltf_clip(gltf, "Smile");
    gltf_turn(gltf, "arm", 'x', 0, 0, 2, 80);
    gltf_turn(gltf, "hand", 'z', 0, 0, 2, -70);
    gltf_move(gltf, "hand", 0, 0.5, 0, 0, 2, 0.9, 0.2, 0);
    gltf_track(gltf, "hand", "weights", "LINEAR", 0, 0, 2, 1);
    mover_stage *stage = mover_open(gltf, keys);
    assert_ok(mien_actor_destroy(stage->world, stage->actor));

    mn_load load;
    mien_load_desc desc = test_desc();
    assert_true(mn_load_begin(&load, &desc));
    mn_playback *playback = mn_playback_being_read(stage->character);
    const mn_playable added = {.kind = &finished_kind,
                               .name = "finished",
                               .data = &playback->clips[mn_names_find_text(&playback->clip_names, "Smile")],
                               .scratch_size = mn_pose_scratch_size(&playback->model->skeleton)};
    assert_true(mn_playback_add_playable(&load, playback, added) >= 0);
    assert_true(mn_features[MN_FEATURE_PLAYBACK]->resolve(&load, stage->character, NULL));
    assert_ok(mn_load_end(&load, memory, NULL));
    assert_ok(mien_actor_create(stage->world, stage->character, NULL, &stage->actor, NULL));
    return stage;
}

static void assert_same_pose(const mn_actor *got, const mn_actor *want) {
    for (uint32_t node = 0; node < got->pose.skeleton->count; node++)
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 4; column++)
                assert_near(got->pose.matrices[node].m[row][column], want->pose.matrices[node].m[row][column], 2e-3);
    assert_near(got->weights[0], want->weights[0], 1e-5);
}

/* The oracle is the kernels' own blend of the same clip, on a second actor. */
static void a_finished_pose_fades_masks_and_adds_as_its_clip_does(void **state) {
    (void)state;
    static const char *const tops[] = {"'play': 'Raise'",
                                       "'weight': 0.6",
                                       "'branch': 'hand', 'play': 'Still'",
                                       "'bones': {'arm': 0.3, 'hand': 0.8}",
                                       "'additive': true, 'weight': 0.7",
                                       "'transition': 'inertial', 'play': 'Raise'"};
    for (size_t i = 0; i < MN_COUNT(tops); i++) {
        char keys[256];
        (void)snprintf(keys, sizeof keys,
                       "'layers': {'base': {'play': 'Swing'}, 'top': {%s}, "
                       "'over': {'play': 'Swing', 'additive': true, 'weight': 0.5}}",
                       tops[i]);
        mn_arena memory;
        mover_stage *stage = open_with_finished_kind(keys, &memory);
        mien_actor plain;
        assert_ok(mien_actor_create(stage->world, stage->character, NULL, &plain, NULL));
        mover_step(stage, 0.1);
        mien_play_desc desc = mover_desc(0.5f);
        desc.layer = mien_name_of("top");
        mover_play(stage, "finished", desc);
        assert_ok(mien_actor_play(stage->world, plain, mien_name_of("Smile"), &desc));
        for (int step = 0; step < 10; step++) {
            mover_step(stage, 0.1);
            assert_same_pose(mn_actor_get(stage->world, stage->actor), mn_actor_get(stage->world, plain));
        }
        assert_true(mn_actor_get(stage->world, stage->actor)->weights[0] > 0.25f);
        mover_close(stage);
        mn_arena_release(&memory);
    }
}

static void play_after(mover_stage *stage, const char *clip, float fade, bool once, double seconds) {
    mn_player player = mn_actor_player(mn_actor_get(stage->world, stage->actor));
    mien_play_desc desc = mover_desc(fade);
    int32_t source;
    assert_true(mn_playback_find_source(player.playback, mien_name_of(clip), &source));
    assert_ok(mn_player_play_after(&player, 0, source, &desc, once, seconds));
}

/* The walk's 1 m/s comes in over a fade of 0.2 s from 0.31 s, which loses 0.1 m. */
static void a_track_starts_inside_a_step_at_any_rate(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = mover_open(NULL, "'layers': {'base': {'play': 'Still'}}");
        play_after(stage, "Walk", 0.2f, false, 0.31);
        mover_run(stage, rate, 1);
        assert_string_equal(mover_playback(stage).clip, "Walk");
        assert_near(mover_playback(stage).time, 0.69, 1e-6);
        assert_near(mover_place(stage).position.z, 0.59, 1e-4);
        mover_close(stage);
    }
}

static void a_timed_start_outlasts_a_one_off_and_a_save(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'layers': {'base': {'play': 'Still', 'fade': 0}}");
    mover_once(stage, "Run", mover_desc(0));
    play_after(stage, "Swing", 0, true, 0.8);
    mover_step(stage, 0.6);
    assert_string_equal(mover_playback(stage).clip, "Still");
    char *text;
    size_t size;
    assert_ok(mien_world_save(stage->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(stage->world, text, size, NULL, NULL));
    mien_world_release_save(stage->world, text);
    mover_step(stage, 0.5);
    assert_string_equal(mover_playback(stage).clip, "Swing");
    assert_near(mover_playback(stage).time, 0.3, 1e-6);
    mover_step(stage, 2);
    assert_string_equal(mover_playback(stage).clip, "Still");
    assert_int_equal(mover_count(stage, MIEN_EVENT_ONCE, MIEN_EDGE_END), 2);
    mover_close(stage);
}

static void another_play_drops_a_timed_start(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'layers': {'base': {'play': 'Still'}}");
    play_after(stage, "Swing", 0, true, 0.5);
    mover_play(stage, "Raise", mover_desc(0));
    mover_step(stage, 0.9);
    assert_string_equal(mover_playback(stage).clip, "Raise");
    assert_int_equal(mover_count(stage, MIEN_EVENT_ONCE, MIEN_EDGE_CANCELLED), 1);
    mover_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_pose_fades_masks_and_adds_as_its_clip_does),
        cmocka_unit_test(a_track_starts_inside_a_step_at_any_rate),
        cmocka_unit_test(a_timed_start_outlasts_a_one_off_and_a_save),
        cmocka_unit_test(another_play_drops_a_timed_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
