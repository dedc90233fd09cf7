/* Content and saves. Each target loads its input, and then uses whatever loaded as a host would. */
#include <string.h>

#include "base/maths.h"
#include "fuzz.h"

static bool holds_text(const uint8_t *bytes, size_t size, const char *text) {
    for (size_t i = 0, length = strlen(text); i + length <= size; i++)
        if (bytes[i] == (uint8_t)*text && !memcmp(bytes + i, text, length)) return true;
    return false;
}

static bool use_scene(const char *path, const mien_load_desc *desc, uint32_t choice) {
    mien_scene *scene;
    mien_error error;
    if (!fuzz_succeeded(mien_scene_load(path, desc, NULL, &scene, &error), &error)) return false;
    mien_world *world = mien_scene_world(scene);
    /* A crowd may rightly be slow. */
    uint32_t count = mien_scene_actor_count(scene);
    if (count <= 8) {
        fuzz_play(scene, fmin(mien_scene_duration(scene), 4) * (1 + choice % 8) / 8);
        if (choice & 64) fuzz_round_trip(world);
        if (count) fuzz_exercise(world, mien_scene_actor(scene, choice % count), choice);
    }
    mien_scene_destroy(scene);
    return true;
}

static void use_stats(const mien_load_desc *desc, uint32_t choice) {
    static const char *const names[] = {"health", "speed", "rank", "luck", "reach"};
    mien_stats *stats;
    mien_error error;
    if (!fuzz_succeeded(mien_stats_load("input.json", desc, &stats, &error), &error)) return;
    for (size_t i = 0; i < MN_COUNT(names); i++) {
        double level = (choice % 64) / 4.0 - 2, value;
        mien_name name = mien_name_of(names[i]), part = mien_name_of("shell");
        FUZZ_REQUIRE(mien_stats_value(stats, name, level, &part, 1, &value) || !isnan(value));
        FUZZ_REQUIRE(!isnan(mien_curve_at(mien_stats_curve(stats, name), level)));
        FUZZ_REQUIRE(mien_curve_inverse(mien_stats_curve(stats, name), level, &value) || !isnan(value));
        const char *json;
        FUZZ_REQUIRE(mien_stats_pick(stats, mien_name_of("loot"), level, (double)i / 4, &json, NULL) || *json);
    }
    mien_stats_destroy(stats);
}

static void use_input(const mien_load_desc *desc) {
    mien_input *input;
    mien_error error;
    if (!fuzz_succeeded(mien_input_load("input.json", desc, &input, &error), &error)) return;
    (void)mien_input_feed(input, mien_name_of("w"), 1);
    (void)mien_input_feed(input, mien_name_of("pad_left_y"), -0.7f);
    (void)mien_input_feed_pointer(input, 3, -2);
    (void)mien_input_release_all(input);
    for (mien_input_event event; mien_input_poll(input, &event);) FUZZ_REQUIRE(event.value >= 0 && event.value <= 1);
    mien_input_destroy(input);
}

/* A character's text stands in for the fixture that it is most like, so that a timeline works it. */
static void use_in_role(const uint8_t *bytes, size_t size, uint32_t choice) {
    static const struct {
        const char *sign, *file, *scene;
    } roles[] = {{"\"life\"", "lively.json", "lively-scene.json"}, {"\"air\"", "nimble.json", "nimble-scene.json"},
                 {"\"director\"", "guide.json", "scene.json"},     {"\"bodies\"", "puppet.json", "scene.json"},
                 {"\"body\"", "figure.json", "scene.json"},        {"", "mind.json", "scene.json"}};
    size_t role = 0;
    while (*roles[role].sign && !holds_text(bytes, size, roles[role].sign)) role++;
    mien_load_desc desc = fuzz_desc(roles[role].file, bytes, size);
    (void)use_scene(roles[role].scene, &desc, choice);
}

void fuzz_content(const uint8_t *bytes, size_t size) {
    uint32_t choice = fuzz_choice(bytes, size);
    mien_load_desc desc = fuzz_desc("input.json", bytes, size);
    bool loads = use_scene("input.json", &desc, choice);
    if (holds_text(bytes, size, "\"stats\"")) use_stats(&desc, choice);
    if (holds_text(bytes, size, "\"input\"")) use_input(&desc);
    if (loads && !(choice >> 29) && !holds_text(bytes, size, "\"scene\"")) use_in_role(bytes, size, choice);
}

const fuzz_stage fuzz_stages[] = {{"\"lively\"", "lively-scene.json"},
                                  {"\"nimble\"", "nimble-scene.json"},
                                  {"\"old\"", "swaps.json"},
                                  {NULL, "scene.json"}};

void fuzz_save(const uint8_t *bytes, size_t size) {
    const fuzz_stage *stage = fuzz_stages;
    while (stage->actor && !holds_text(bytes, size, stage->actor)) stage++;
    mien_scene *scene = fuzz_rewound(stage->scene);
    mien_world *world = mien_scene_world(scene);
    mien_load_desc desc = fuzz_desc(NULL, NULL, 0);
    uint64_t before = mien_world_hash(world);
    mien_error error;
    if (!fuzz_succeeded(mien_world_load_save(world, (const char *)bytes, size, &desc, &error), &error)) {
        FUZZ_REQUIRE(mien_world_hash(world) == before);
        return;
    }
    uint32_t choice = fuzz_choice(bytes, size);
    fuzz_play(scene, choice & 0x70000 ? 0.2 : 0.9);
    fuzz_read_outputs(world, mien_scene_actor(scene, (choice >> 20) % mien_scene_actor_count(scene)), choice);
    if (!(choice >> 30)) fuzz_round_trip(world);
}
