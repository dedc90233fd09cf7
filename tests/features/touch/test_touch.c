/* Regions of a body, and touches on them. */
#include <stdio.h>

#include "base/vector.h"
#include "core/when.h"
#include "mover.h"

static mover_stage *open_pip(const char *body) {
    char text[1024];
    (void)snprintf(text, sizeof text, "{'mien': 1, 'extends': '%s', 'body': {%s}}",
                   test_path("scenes/characters/pip.json"), body);
    return mover_open_character(text);
}

static const char *region_at(const mover_stage *stage, float x, float y, float z) {
    return mien_actor_region(stage->world, stage->actor, &(mien_vec3){x, y, z});
}

static float touched(const mover_stage *stage, const char *number) {
    return mn_number_by_name(mn_actor_get(stage->world, stage->actor), mien_name_of(number));
}

static void an_animals_regions_are_guessed_and_turn_with_it(void **state) {
    (void)state;
    mover_stage *stage = open_pip("");
    assert_string_equal(region_at(stage, 0, 0.55f, 0.15f), "head");
    assert_string_equal(region_at(stage, 0, 0.08f, -0.02f), "belly");
    assert_string_equal(region_at(stage, 0, 0.25f, -0.08f), "back");
    assert_string_equal(region_at(stage, 0.08f, 0, 0.1f), "legs");
    assert_string_equal(region_at(stage, 0, 0.33f, -0.4f), "tail");
    mover_put(stage, 5, 0, 90);
    assert_string_equal(region_at(stage, 4.6f, 0.33f, 0), "tail");
    assert_string_equal(region_at(stage, 5.4f, 0.33f, 0), "head");
    mover_close(stage);
}

static void content_adds_spots_and_sides_which_win_over_guesses(void **state) {
    (void)state;
    mover_stage *stage =
        open_pip("'regions': {'nose': {'bones': ['head'], 'at': [0, 0.04, 0.17], 'radius': 0.04},"
                 "'ears': {'bones': ['ear.L', 'ear.R']}, 'cheek': {'bones': ['head'], 'side': 'left'}}");
    assert_string_equal(region_at(stage, 0, 0.31f, 0.28f), "nose");
    assert_string_equal(region_at(stage, -0.2f, 0.6f, 0.06f), "ears");
    assert_string_equal(region_at(stage, 0.2f, 0.3f, 0.1f), "cheek");
    assert_string_equal(region_at(stage, -0.2f, 0.3f, 0.1f), "head");
    mover_close(stage);
}

static void a_touch_stimulates_and_marks_its_region_for_half_a_second_even_through_a_save(void **state) {
    (void)state;
    mover_stage *stage = open_pip("");
    mien_vec3 tail = {0, 0.33f, -0.4f};
    assert_int_equal(mien_actor_touch(stage->world, stage->actor, mien_name_of("no"), 1, &tail, 0),
                     MIEN_ERROR_NOT_FOUND);
    assert_near(touched(stage, "touch.tail"), 0, 0);
    assert_ok(mien_actor_touch(stage->world, stage->actor, mien_name_of("petted"), 2, &tail, 0));
    assert_near(mien_actor_feeling(stage->world, stage->actor, mien_name_of("happy")), 0.7, 1e-6);
    mover_step(stage, 0.4);
    char *text;
    size_t size;
    assert_ok(mien_world_save(stage->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(stage->world, text, size, NULL, NULL));
    mien_world_release_save(stage->world, text);
    assert_near(touched(stage, "touch.tail"), 1, 0);
    assert_near(touched(stage, "touch.head"), 0, 0);
    mover_step(stage, 0.11);
    assert_near(touched(stage, "touch.tail"), 0, 0);
    mover_close(stage);
}

static void a_persons_belly_is_in_front(void **state) {
    (void)state;
    test_stage stage = {0};
    assert_ok(mien_character_load(test_corpus("characters/ual/AnimationLibrary_Godot_Standard.gltf"), NULL,
                                  &stage.character, NULL));
    assert_ok(mien_world_create(NULL, &stage.world, NULL));
    assert_ok(mien_actor_create(stage.world, stage.character, NULL, &stage.actor, NULL));
    assert_string_equal(mien_actor_region(stage.world, stage.actor, &(mien_vec3){0, 1.1f, 0.15f}), "belly");
    assert_string_equal(mien_actor_region(stage.world, stage.actor, &(mien_vec3){0, 1.1f, -0.15f}), "back");
    assert_string_equal(mien_actor_region(stage.world, stage.actor, &(mien_vec3){0, 2, 0}), "head");
    assert_string_equal(mien_actor_region(stage.world, stage.actor, &(mien_vec3){0, -1, 0}), "legs");
    test_stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animals_regions_are_guessed_and_turn_with_it),
        cmocka_unit_test(content_adds_spots_and_sides_which_win_over_guesses),
        cmocka_unit_test(a_touch_stimulates_and_marks_its_region_for_half_a_second_even_through_a_save),
        cmocka_unit_test(a_persons_belly_is_in_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
