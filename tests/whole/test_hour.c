/* An hour of the home and dance scenes, played over and over in one world. */
#include <string.h>

#include "core/scene.h"
#include "features/director/actor.h"
#include "support/scenes.h"

#define FRAME (1.0 / 20)
enum { FRAMES_AN_HOUR = 72000 };

typedef struct long_run {
    test_memory memory;
    size_t calls_at_start;
    mien_scene *scene;
    mien_world *world;
    mien_actor actor;
    uint32_t lap_frames, next_cue;
    uint32_t events[16]; /* In this lap, by kind. */
} long_run;

static void open_run(long_run *run, const char *relative) {
    mien_load_desc desc = test_desc();
    desc.allocator = test_allocator(&run->memory);
    desc.keep_meshes = false;
    run->scene = test_open_scene(test_path(relative), &desc, NULL);
    run->world = mien_scene_world(run->scene);
    run->actor = mien_scene_actor(run->scene, 0);
    run->lap_frames = (uint32_t)lround(mien_scene_duration(run->scene) / FRAME);
    run->calls_at_start = run->memory.calls;
}

static void close_run(long_run *run, uint32_t frames) {
    assert_true(frames >= FRAMES_AN_HOUR);
    assert_near(mien_world_time(run->world), frames * FRAME, 1e-7);
    assert_int_equal(run->memory.calls, run->calls_at_start);
    mien_scene_destroy(run->scene);
    assert_int_equal(run->memory.live_bytes, 0);
}

static void assert_rotations_unit(const long_run *run) {
    uint32_t count;
    const mien_transform *locals = mien_actor_locals(run->world, run->actor, &count);
    for (uint32_t i = 0; i < count; i++) assert_near(mn_quat_dot(locals[i].rotation, locals[i].rotation), 1, 1e-3);
}

/* The world is stepped by itself, and given the timeline anew in each lap. */
static void play_frame(long_run *run, uint32_t frame) {
    const mien_scene *scene = run->scene;
    if (!frame) {
        run->next_cue = 0;
        memset(run->events, 0, sizeof run->events);
    }
    for (; run->next_cue < scene->cue_count && scene->cues[run->next_cue].time <= frame * FRAME; run->next_cue++) {
        const mn_cue *cue = &scene->cues[run->next_cue];
        cue->verb->apply(run->scene, cue->role < 0 ? MIEN_NO_ACTOR : scene->roles[cue->role].actor, cue->data);
    }
    assert_ok(mien_world_step(run->world, FRAME));
    uint32_t count;
    const mien_event *events = mien_world_events(run->world, &count);
    for (uint32_t i = 0; i < count; i++) run->events[events[i].kind]++;
    assert_int_equal(mien_world_events_lost(run->world), 0);
    if (frame % 20) return;
    test_require_finite(run->world);
    assert_rotations_unit(run);
}

static mien_vec3 position_of(const long_run *run) {
    mien_place place;
    assert_ok(mien_actor_place(run->world, run->actor, &place));
    return place.position;
}

/* The couch is at (0, 0, -2), and its clip sleeps at (0, 0.36, 0.1) from there. The timeline ends where it began. */
static void an_hour_at_home_sleeps_and_ends_in_the_same_places(void **state) {
    (void)state;
    long_run run = {0};
    open_run(&run, "scenes/home/scene.json");
    mien_vec3 home = position_of(&run);
    mien_prop couch = mien_prop_find(run.world, "couch");
    uint32_t frames = 0;
    for (; frames < FRAMES_AN_HOUR; frames += run.lap_frames) {
        uint32_t asleep = 0;
        for (uint32_t frame = 0; frame < run.lap_frames; frame++) {
            play_frame(&run, frame);
            if (!mien_prop_user(run.world, couch) || mien_actor_activity(run.world, run.actor) != MIEN_ACTIVITY_HOLDING)
                continue;
            assert_vec3(position_of(&run), 0, 0.36, -1.9, 0.001);
            asleep++;
        }
        assert_true(asleep * FRAME > 1);
        assert_int_equal(run.events[MIEN_EVENT_PROP], 6); /* Start, hold and end, of the radio and of the couch. */
        assert_vec3(position_of(&run), home.x, home.y, home.z, 0.02);
    }
    close_run(&run, frames);
}

/* The scripted visitor comes again in each lap, and the story is put back to its meeting. */
static void an_hour_of_dancing_keeps_leading_and_stays_in_the_clearing(void **state) {
    (void)state;
    long_run run = {0};
    open_run(&run, "scenes/dance/eager.json");
    const mn_scene_guest *guest = run.scene->features[MN_FEATURE_DIRECTOR];
    mn_director_state *glim = mn_actor_get(run.world, run.actor)->features[MN_FEATURE_DIRECTOR];
    uint32_t frames = 0;
    for (; frames < FRAMES_AN_HOUR; frames += run.lap_frames) {
        if (frames) assert_ok(mien_actor_set_story(run.world, run.actor, mien_name_of("meet")));
        for (uint32_t frame = 0; frame < run.lap_frames; frame++) {
            glim->given = mn_visitor_script_at(guest->script, (frame + 1) * FRAME);
            play_frame(&run, frame);
            assert_vec3(position_of(&run), 0, 0, 0, 7);
            assert_near(position_of(&run).y, 1, 1.001);
        }
        assert_true(run.events[MIEN_EVENT_CHECK] >= 1 && run.events[MIEN_EVENT_ACTION] >= 15);
        assert_string_equal(mien_actor_story(run.world, run.actor), "friends");
        assert_near(position_of(&run).y, 0, 0.001);
    }
    close_run(&run, frames);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_hour_at_home_sleeps_and_ends_in_the_same_places),
                                       cmocka_unit_test(an_hour_of_dancing_keeps_leading_and_stays_in_the_clearing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
