#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "support/support.h"

static mien_input *input;

static int set_up(void **state) {
    (void)state;
    test_file("keys.json", "{'mien': 1, 'input': {'dead_zone': 0.4, 'commands': {'jump': ['Space', 'pad_south'],"
                           "'left': ['a', 'pad_left_x-'], 'right': 'pad_left_x+', 'confirm': 'space'}}}");
    const mien_load_desc desc = test_desc();
    return (int)mien_input_load("keys.json", &desc, &input, NULL);
}

static int tear_down(void **state) {
    (void)state;
    mien_input_destroy(input);
    return 0;
}

static void feed(const char *control, float value) { assert_ok(mien_input_feed(input, mien_name_of(control), value)); }

/* The waiting events, as "+jump -jump". A raw control is in brackets. */
static const char *polled(void) {
    static char text[256];
    size_t used = 0;
    text[0] = text[1] = 0;
    for (mien_input_event event; mien_input_poll(input, &event);) {
        const char *format = event.kind == MIEN_INPUT_COMMAND ? " %c%s" : " [%c%s]";
        used += (size_t)snprintf(text + used, sizeof text - used, format, event.value != 0 ? '+' : '-', event.text);
        assert_int_equal(event.name, mien_name_of(event.text));
    }
    return text + 1;
}

static void a_command_is_held_while_any_of_its_controls_is(void **state) {
    (void)state;
    feed("space", 1);
    feed("space", 1);
    feed("pad_south", 1);
    assert_string_equal(polled(), "+jump +confirm");
    feed("space", 0);
    assert_string_equal(polled(), "-confirm");
    feed("pad_south", 0);
    feed("q", 1);
    assert_string_equal(polled(), "-jump");
}

static void a_stick_has_two_ways_a_dead_zone_and_no_chatter(void **state) {
    (void)state;
    for (int i = 0; i < 6; i++) feed("pad_left_x", i % 2 ? -0.41f : -0.39f);
    assert_string_equal(polled(), "+left");
    feed("pad_left_x", 0.65f);
    assert_string_equal(polled(), "-left +right");
    assert_near(mien_input_value(input, mien_name_of("right")), 0.5, 1e-6);
}

static void no_key_stays_held_over_a_switch(void **state) {
    (void)state;
    feed("a", 1);
    assert_ok(mien_input_switch(input, MIEN_INPUT_DESKTOP));
    feed("a", 1);
    feed("a", 0);
    assert_string_equal(polled(), "+left -left");
    feed("space", 1);
    assert_ok(mien_input_switch(input, MIEN_INPUT_BINDINGS));
    feed("space", 1);
    assert_string_equal(polled(), "[+space] [-space]");
    feed("space", 0);
    feed("space", 1);
    assert_ok(mien_input_release_all(input));
    feed("space", 1);
    assert_string_equal(polled(), "+jump +confirm -jump -confirm +jump +confirm");
}

static void only_the_desktop_forwards_the_pointer_and_text(void **state) {
    (void)state;
    mien_input_event event;
    assert_ok(mien_input_feed_pointer(input, 3, 4));
    assert_ok(mien_input_feed_text(input, 'x'));
    assert_false(mien_input_poll(input, &event));
    assert_ok(mien_input_switch(input, MIEN_INPUT_DESKTOP));
    feed("mouse_left", 1);
    assert_ok(mien_input_feed_text(input, 0xe9));
    assert_ok(mien_input_feed_pointer(input, 5, 6));
    assert_true(mien_input_poll(input, &event) && event.kind == MIEN_INPUT_CONTROL && event.x == 3 && event.y == 4);
    assert_true(mien_input_poll(input, &event) && event.kind == MIEN_INPUT_TEXT && event.character == 0xe9);
    assert_true(mien_input_poll(input, &event) && event.kind == MIEN_INPUT_POINTER && event.x == 5);
}

static void presses_and_releases_pair_up_even_when_the_queue_overflows(void **state) {
    (void)state;
    const char *const controls[] = {"space", "a", "pad_south", "pad_left_x"};
    const char *const names[] = {"jump", "left", "right", "confirm", "space", "a", "pad_south", "pad_left_x"};
    bool held[8] = {false};
    mn_random random = mn_random_seed(3, 0);
    for (int round = 0; round < 200; round++) {
        for (uint32_t left = mn_random_below(&random, 1000); left > 0; left--) {
            const char *control = controls[mn_random_below(&random, 4)];
            feed(control, (float)mn_random_below(&random, 3) - 1);
            if (left % 37 == 0) assert_ok(mien_input_switch(input, (mien_input_processor)mn_random_below(&random, 2)));
        }
        assert_ok(mien_input_switch(input, MIEN_INPUT_BINDINGS));
        for (mien_input_event event; mien_input_poll(input, &event);) {
            size_t i = 0;
            while (i < 7 && strcmp(names[i], event.text) != 0) i++;
            assert_true(event.value == 0 ? held[i] : !held[i] || event.kind == MIEN_INPUT_CONTROL);
            held[i] = event.value != 0;
        }
        assert_null(memchr(held, true, sizeof held));
    }
    assert_true(mien_input_events_lost(input) > 0);
}

static void keys_have_their_usb_usage_numbers(void **state) {
    (void)state;
    const uint32_t usages[] = {0x04, 0x27, 0x2c, 0x3a, 0x52, 0x62, 0x64, 0xe1, 0xe7, 0x03, 0x65};
    const char *const names[] = {"a",          "0",           "space", "f1", "up", "keypad_0", "iso_backslash",
                                 "left_shift", "right_super", "",      ""};
    for (size_t i = 0; i < sizeof usages / sizeof *usages; i++)
        assert_int_equal(mien_input_key(usages[i]), mien_name_of(names[i]));
}

static void an_unknown_control_is_refused(void **state) {
    (void)state;
    const char text[] = "{\"mien\": 1, \"input\": {\"commands\": {\"jump\": \"spase\"}}}";
    mien_input *wrong;
    mien_error error;
    assert_int_equal(mien_input_load_memory(text, sizeof text - 1, NULL, NULL, &wrong, &error), MIEN_ERROR_CONTENT);
    assert_contains(error.message, "\"space\"");
    assert_int_equal(mien_input_feed(input, mien_name_of("spase"), 1), MIEN_ERROR_NOT_FOUND);
}

#define RIGGED(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(a_command_is_held_while_any_of_its_controls_is),
        RIGGED(a_stick_has_two_ways_a_dead_zone_and_no_chatter),
        RIGGED(no_key_stays_held_over_a_switch),
        RIGGED(only_the_desktop_forwards_the_pointer_and_text),
        RIGGED(presses_and_releases_pair_up_even_when_the_queue_overflows),
        RIGGED(keys_have_their_usb_usage_numbers),
        RIGGED(an_unknown_control_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
