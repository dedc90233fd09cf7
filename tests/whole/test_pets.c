/* Ten minutes of the demo, in which nothing is scripted. */
#include <string.h>

#include "base/random.h"
#include "base/vector.h"
#include "core/scene.h"
#include "scenes.h"

enum { PETS = 2, RATE = 30, SECONDS = 600 };

typedef struct pet_day {
    uint64_t order;     /* A hash of what was done, in order. */
    int done[PETS][32]; /* By the activity's place in its list. */
    int failures;
    float least_gap, longest_idle, deepest; /* The last is how far into the furniture. */
} pet_day;

static int activity_index(const mien_character *character, const char *name) {
    for (uint32_t i = 0; i < mien_character_count(character, MIEN_LIST_ACTIVITIES); i++)
        if (!strcmp(mien_character_name(character, MIEN_LIST_ACTIVITIES, i), name)) return (int)i;
    return -1;
}

static void note_events(const mien_scene *scene, pet_day *day, bool *in_place) {
    uint32_t count;
    const mien_world *world = mien_scene_world(scene);
    const mien_event *events = mien_world_events(world, &count);
    for (const mien_event *event = events; event < events + count; event++) {
        if (event->kind != MIEN_EVENT_ACTIVITY) continue;
        int pet = event->actor != mien_scene_actor(scene, 0);
        in_place[pet] = event->edge == MIEN_EDGE_HOLD;
        day->failures += event->edge == MIEN_EDGE_FAILED;
        if (!in_place[pet]) continue;
        day->done[pet][activity_index(mien_actor_mind(world, event->actor), event->text)]++;
        day->order = mn_hash(day->order, &event->name, sizeof event->name);
    }
}

static float depth_in_furniture(const mien_scene *scene, mien_vec3 at) {
    const mien_collision *collision = &scene->collision;
    mien_hit hit;
    at.y = 0.3f;
    return collision->sweep(collision->user, &at, &at, 0.22f, &hit) ? 0.22f - mn_distance(at, hit.point) : 0;
}

static pet_day live(mien_scene *scene) {
    mien_world *world = mien_scene_world(scene);
    pet_day day = {.least_gap = 9};
    mien_place now[PETS], stood[PETS] = {0};
    float idle[PETS] = {0};
    bool in_place[PETS] = {0};
    for (int frame = 0; frame < RATE * SECONDS; frame++) {
        assert_ok(mien_scene_step(scene, 1.0 / RATE));
        note_events(scene, &day, in_place);
        for (uint32_t pet = 0; pet < PETS; pet++) {
            assert_ok(mien_actor_place(world, mien_scene_actor(scene, pet), &now[pet]));
            bool on_prop = mien_actor_activity(world, mien_scene_actor(scene, pet)) > MIEN_ACTIVITY_APPROACHING;
            bool moved = mn_distance(now[pet].position, stood[pet].position) > 0.1f;
            if (moved) stood[pet] = now[pet];
            idle[pet] = moved || on_prop || in_place[pet] ? 0 : idle[pet] + 1.0f / RATE;
            day.longest_idle = mn_max(day.longest_idle, idle[pet]);
            if (!on_prop) day.deepest = mn_max(day.deepest, depth_in_furniture(scene, now[pet].position));
        }
        day.least_gap = mn_min(day.least_gap, mn_distance(now[0].position, now[1].position));
    }
    return day;
}

static mien_scene *open_day(uint64_t seed) {
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.seed = seed;
    mien_scene *scene = test_open_scene(test_path("scenes/pets/scene.json"), NULL, &desc);
    for (uint32_t pet = 0; pet < PETS; pet++)
        assert_ok(
            mien_actor_set_detail(mien_scene_world(scene), mien_scene_actor(scene, pet), MIEN_DETAIL_THINK_ONLY, 0));
    return scene;
}

static void each_day_is_full_and_its_own_and_nobody_idles_or_walks_through_things(void **state) {
    (void)state;
    uint64_t last = 0;
    for (uint64_t seed = 1; seed <= (test_thorough() ? 20 : 2); seed++) {
        mien_scene *scene = open_day(seed);
        pet_day day = live(scene);
        print_message("seed %d: idle %.1f s, gap %.2f m, depth %.3f m, %d failures\n", (int)seed,
                      (double)day.longest_idle, (double)day.least_gap, (double)day.deepest, day.failures);
        for (uint32_t pet = 0; pet < PETS; pet++) {
            const mien_character *mind = mien_actor_mind(mien_scene_world(scene), mien_scene_actor(scene, pet));
            const int *done = day.done[pet];
            assert_true(done[activity_index(mind, "eat")] >= 3);
            assert_true(done[activity_index(mind, "nap")] + done[activity_index(mind, "doze")] >= 2);
            assert_true(done[activity_index(mind, pet ? "pounce" : "pass")] >= 3);
            assert_true(done[activity_index(mind, "greet")] + done[activity_index(mind, "cuddle")] >= 3);
        }
        assert_true(day.order != last);
        /* A pet's trunk is 0.2 m wide, and it aims to keep 0.22 m round its middle. */
        assert_true(day.longest_idle < 8 && day.least_gap > 0.25f && day.deepest < 0.14f && day.failures < 20);
        last = day.order;
        mien_scene_destroy(scene);
    }
}

static void each_spot_that_is_petted_has_its_own_answer(void **state) {
    (void)state;
    static const struct {
        mien_vec3 at;
        const char *clip;
    } spots[] = {{{0, 0.5f, 0.2f}, "Nuzzle"}, {{0, 0.08f, -0.02f}, "Giggle"}, {{0, 0.3f, -0.4f}, "Spin"}};
    for (size_t i = 0; i < MN_COUNT(spots); i++) {
        mien_scene *scene = open_day(1);
        mien_world *world = mien_scene_world(scene);
        mien_actor pip = mien_scene_actor(scene, 0), mallow = mien_scene_actor(scene, 1);
        mien_place place;
        mien_playback playback;
        mien_playback_init(&playback, sizeof playback);
        assert_ok(mien_actor_place(world, pip, &place));
        mien_vec3 point = mn_place_mul(place, (mien_place){spots[i].at, 0}).position;
        assert_ok(mien_actor_touch(world, pip, mien_name_of("petted"), 1, &point, mallow));
        assert_ok(mien_scene_step(scene, 0.3));
        assert_ok(mien_actor_playback(world, pip, MIEN_NO_NAME, &playback));
        assert_string_equal(playback.clip, spots[i].clip);
        assert_true(mien_actor_liking(world, pip, mallow, MIEN_NO_PROP) > 0.1f);
        mien_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_day_is_full_and_its_own_and_nobody_idles_or_walks_through_things),
        cmocka_unit_test(each_spot_that_is_petted_has_its_own_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
