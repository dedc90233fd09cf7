/* Sounds, and the voice light. */
#include <string.h>

#include "base/vector.h"
#include "story.h"

enum { RATE = 8000 };

static uint8_t *put(uint8_t *at, uint32_t number, int width) {
    for (int i = 0; i < width; i++) *at++ = (uint8_t)(number >> 8 * i);
    return at;
}

static uint8_t *put_text(uint8_t *at, const char *text) {
    while (*text) *at++ = (uint8_t)*text++;
    return at;
}

/* A square wave: 0.5 s at 0.8, 0.5 s at 0.4 and 0.5 s of silence. A width of 0 is floats. Returns its size. */
static size_t make_wave(uint8_t *bytes, int width, int channels) {
    int size = width ? width : 4, frames = RATE * 3 / 2;
    uint8_t *at = put_text(put(put_text(bytes, "RIFF"), UINT32_MAX, 4), "WAVELIST");
    at = put_text(put(put(at, 1, 4), 0, 2), "fmt ");
    at = put(put(put(put(at, 16, 4), width ? 1 : 3, 2), (uint32_t)channels, 2), RATE, 4);
    at = put(put(put(at, 0, 4), 0, 2), 8 * (uint32_t)size, 2);
    at = put(put_text(at, "data"), (uint32_t)(frames * channels * size), 4);
    for (int i = 0; i < frames * channels; i++) {
        int frame = i / channels, third = frame / (RATE / 2);
        float sample = (frame & 8 ? 0.4f : -0.4f) * (float)(2 - third);
        uint32_t bits = (uint32_t)(int32_t)(sample * 2147483648.0f) >> (32 - 8 * size);
        if (!width) memcpy(&bits, &sample, 4);
        at = put(at, width == 1 ? bits ^ 128 : bits, size);
    }
    return (size_t)(at - bytes);
}

static const char lamp[] =
    "{'mien': 1, 'director': {'sounds': {'hum': 'hum.wav'}, 'wheel': {" STORY_STEADY ", 'start': 'blue'},"
    "'actions': {'a': {'sound': 'hum', 'volume': 0.5, 'duration': 0.2}, 'b': {'duration': 5}},"
    "'story': {'s': {'do': ['a', 'b']}}},"
    "'body': {'bindings': {'voice.level': [{'value': 'level'}], 'voice.red': [{'value': 'light', 'to': [1, 0, 0]}],"
    "'voice.blue': [{'value': 'light', 'to': [0, 0, 1]}]}}}";

static uint8_t wave_bytes[100000];

static void the_light_follows_the_loudness_in_the_moods_colour(void **state) {
    (void)state;
    for (int width = 0; width <= 4; width++) {
        test_file_bytes("hum.wav", wave_bytes, make_wave(wave_bytes, width, 1 + width % 2));
        mien_scene *scene = test_scene(lamp);
        assert_string_equal(test_warnings(), "");
        for (int third = 0; third < 3; third++) {
            assert_string_equal(story_run(scene, third ? 0.5 : 0.25, STORY_SOUNDS), third ? "" : "~hum ");
            double level = 0.5 * (2 - third) / 2;
            assert_near(*mien_actor_value(STORY_ACTOR(scene), mien_name_of("level"), NULL), level, 0.01);
            const float *light = mien_actor_value(STORY_ACTOR(scene), mien_name_of("light"), NULL);
            assert_vec3(mn_vec3(light[0], light[1], light[2]), 0.1 * level, 0, level, 0.01);
        }
        assert_string_equal(mien_character_sound_file(mien_actor_mind(STORY_ACTOR(scene)), mien_name_of("hum")),
                            "hum.wav");
        mien_scene_destroy(scene);
    }
}

static void a_sound_sets_its_actions_length_and_opens_the_mouth(void **state) {
    (void)state;
    mien_scene *scene =
        story_scene("'sounds': {'line': {'duration': 1.25}}, 'actions': {'a': {'sound': 'line'}, 'b': {}},"
                    "'wheel': {'start': 'blue'}, 'story': {'s': {'do': ['a', 'b']}}",
                    "");
    (void)story_run(scene, 1, 0);
    assert_true(mien_actor_signal(STORY_ACTOR(scene), mien_name_of("face.jaw")) > 0.5f);
    assert_string_equal(story_run(scene, 1, STORY_ACTIONS | STORY_TIMED), "b@1.25 ");
    assert_true(mien_actor_signal(STORY_ACTOR(scene), mien_name_of("face.jaw")) < 0.1f);
    mien_scene_destroy(scene);
}

static void a_damaged_wave_gives_an_error_or_a_sound(void **state) {
    (void)state;
    test_file("lamp.json", lamp);
    int refused = 0, loaded = 0;
    for (size_t at = 0; at < 60; at++) {
        for (int kind = 0; kind < 3; kind++) {
            (void)make_wave(wave_bytes, 2, 1);
            if (kind) wave_bytes[at] = kind == 1 ? 0 : 255;
            test_file_bytes("hum.wav", wave_bytes, kind ? 400 : at);
            mien_load_desc desc = test_desc();
            mien_scene *scene;
            mien_result result = mien_scene_load("lamp.json", &desc, NULL, &scene, NULL);
            refused += result == MIEN_ERROR_CONTENT;
            if (result != MIEN_OK) continue;
            loaded++;
            assert_ok(mien_scene_step(scene, 0.001));
            assert_near(story_view(scene).loudness, 0.25, 0.25);
            mien_scene_destroy(scene);
        }
    }
    assert_true(refused > 60 && loaded > 20 && refused + loaded == 180);
}

static void any_allocation_of_a_whole_story_may_fail(void **state) {
    (void)state;
    test_file_bytes("hum.wav", wave_bytes, make_wave(wave_bytes, 2, 1));
    story_model();
    test_file(
        "teacher.json",
        "{'mien': 1, 'director': {'sounds': {'hum': 'hum.wav'}, 'gestures': {'wave': {'file': 'mime.gltf'}},"
        "'actions': {'wave': {'sound': 'hum', 'paths': {'head': [[1, 0, 0, 0]]}}}, 'story': {'s': {'do': ['wave'],"
        "'exits': [{'to': 's', 'when': {'mood': 'blue'}}]}}}}");
    test_file(
        "class.json",
        "{'mien': 1, 'scene': {'actors': {'a': {'character': 'teacher.json'}},"
        "'visitor': {'keys': [{}], 'gestures': [{'gesture': 'wave'}]}, 'timeline': [{'story': 's', 'command': 'x'}]}}");
    mien_result result = MIEN_ERROR_MEMORY;
    for (size_t fail_at = 1; result != MIEN_OK; fail_at++) {
        assert_int_equal(result, MIEN_ERROR_MEMORY);
        test_memory memory = {.fail_at = fail_at};
        mien_load_desc desc = test_desc();
        desc.allocator = test_allocator(&memory);
        mien_scene *scene;
        result = mien_scene_load("class.json", &desc, NULL, &scene, NULL);
        size_t calls = memory.calls;
        if (result == MIEN_OK) assert_ok(mien_scene_step(scene, 5));
        assert_int_equal(memory.calls, calls);
        mien_scene_destroy(scene);
        assert_int_equal(memory.live_bytes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_light_follows_the_loudness_in_the_moods_colour),
        cmocka_unit_test(a_sound_sets_its_actions_length_and_opens_the_mouth),
        cmocka_unit_test(any_allocation_of_a_whole_story_may_fail),
        cmocka_unit_test(a_damaged_wave_gives_an_error_or_a_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
