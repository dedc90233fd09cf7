/* What the tests of each release's files share. */
#ifndef TEST_RELEASES_H
#define TEST_RELEASES_H

#include <stdlib.h>
#include <string.h>

#include "content/json.h"
#include "support/scenes.h"

static inline mien_vec3 position_of(const mien_world *world, const char *actor) {
    mien_place place;
    assert_ok(mien_actor_place(world, mien_actor_find(world, actor), &place));
    return place.position;
}

static inline float feeling_of(const mien_world *world, const char *actor, const char *feeling) {
    return mien_actor_feeling(world, mien_actor_find(world, actor), mien_name_of(feeling));
}

static inline void play_until(mien_scene *scene, double time) {
    for (test_clock clock = {.rate = 1, .total = time - mien_world_time(mien_scene_world(scene))}; test_tick(&clock);)
        assert_ok(mien_scene_step(scene, clock.seconds));
    test_require_finite(mien_scene_world(scene));
}

static inline double saved_number(const mn_json *list, uint32_t index) {
    return mn_json_number(mn_json_at(list, index), NAN);
}

static inline void assert_actor_as_saved(const mien_world *world, const mn_json *saved) {
    const char *name = saved->key, *story = mn_json_string(mn_json_get(mn_json_get(saved, "director"), "state"), NULL);
    const mn_json *at = mn_json_get(saved, "at"), *feelings = mn_json_get(mn_json_get(saved, "brain"), "feelings");
    const mn_json *layers = mn_json_get(mn_json_get(saved, "motion"), "layers");
    assert_vec3(position_of(world, name), saved_number(at, 0), saved_number(at, 1), saved_number(at, 2), 1e-4);
    for (uint32_t i = 0; i < mn_json_count(feelings); i++)
        assert_near(feeling_of(world, name, feelings->items[i].key), mn_json_number(&feelings->items[i], NAN), 1e-6);
    if (story) assert_string_equal(mien_actor_story(world, mien_actor_find(world, name)), story);
    for (uint32_t i = 0; i < mn_json_count(layers); i++) {
        const mn_json *layer = &layers->items[i], *tracks = mn_json_get(layer, "tracks");
        const char *clip = mn_json_string(mn_json_get(mn_json_at(tracks, 0), "clip"), "");
        if (mn_json_count(tracks) != 1 || !*clip) continue;
        mien_playback playback;
        mien_playback_init(&playback, sizeof playback);
        assert_ok(mien_actor_playback(world, mien_actor_find(world, name), mien_name_of(layer->key), &playback));
        assert_string_equal(playback.clip, clip);
        if (strcmp(clip, "locomotion") != 0)
            assert_near(playback.time, mn_json_number(mn_json_get(mn_json_at(tracks, 0), "time"), NAN), 1e-6);
    }
}

/* Loads a save of four actors, and checks the world against its text. */
static inline void load_as_saved(mien_world *world, const char *relative) {
    size_t size;
    char *text = test_read(test_path(relative), &size);
    mien_load_desc desc = test_desc();
    assert_ok(mien_world_load_save(world, text, size, &desc, NULL));
    assert_string_equal(test_warnings(), "");
    mn_load load;
    assert_true(mn_load_begin(&load, NULL));
    const mn_json *saved = mn_json_parse(&load, relative, text, size, MN_JSON_MACHINE);
    const mn_json *actors = mn_json_get(saved, "actors");
    assert_int_equal(mn_json_count(actors), 4);
    for (uint32_t i = 0; i < 4; i++) assert_actor_as_saved(world, &actors->items[i]);
    assert_near(mien_world_time(world), mn_json_number(mn_json_get(saved, "time"), NAN), 1e-12);
    assert_ok(mn_load_end(&load, NULL, NULL));
    free(text);
}

#endif
