/* Routes: round walls, over steps, up slopes and stairs; and when there are none, or the world changes. */
#include <stdio.h>

#include "yard.h"

static void pen(yard *y, float x, float z) {
    yard_wall(y, x - 1, z - 1, x + 1, z - 1);
    yard_wall(y, x - 1, z + 1, x + 1, z + 1);
    yard_wall(y, x - 1, z - 1, x - 1, z + 1);
    yard_wall(y, x + 1, z - 1, x + 1, z + 1);
}

static void it_rounds_a_wall_by_the_shortest_way_at_any_frame_rate(void **state) {
    (void)state;
    double first = 0;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        yard *y = yard_open();
        yard_wall(y, -3, 0, 6, 0);
        const yard_walker *walker = yard_trip(y, 0, -4, 0, 4);
        for (test_clock clock = {.rate = rate, .total = 11}; test_tick(&clock);) yard_step(y, clock.seconds);
        assert_arrived(walker, 0, 0, 4);
        /* Two tangents of 4.973 m, two arcs of 0.219 m and the wall's 0.2 m. */
        assert_true(walker->walked > 10.5f && walker->walked < 1.05f * 10.584f);
        assert_true(y->clearance > 0.28f);
        if (!rate) first = walker->ended;
        assert_near(walker->ended, first, 0.04);
        yard_close(y);
    }
}

static void it_takes_a_gap_only_if_it_fits(void **state) {
    (void)state;
    for (int offset = 0; offset < 5; offset++) {
        for (int fits = 0; fits < 2; fits++) {
            yard *y = yard_open();
            float middle = 0.08f * (float)offset, half = (fits ? 0.7f : 0.55f) / 2 + 0.1f;
            yard_wall(y, -6, middle, middle - half, middle);
            yard_wall(y, middle + half, middle, 6, middle);
            const yard_walker *walker = yard_trip(y, -2, -2, -2, 2);
            yard_run(y, 14);
            assert_arrived(walker, -2, 0, 2);
            assert_int_equal(walker->walked < 7.5f, fits);
            assert_true(y->clearance > 0.27f);
            yard_close(y);
        }
    }
}

static void it_steps_over_what_is_low_and_walks_under_what_is_high(void **state) {
    (void)state;
    static const struct {
        float bottom, top;
        bool passes;
    } bars[] = {{0, 0.15f, true}, {0, 0.5f, false}, {0.8f, 0.85f, false}, {1.6f, 2, false}, {1.95f, 2.2f, true}};
    for (size_t i = 0; i < MN_COUNT(bars); i++) {
        yard *y = yard_open();
        yard_box(y, mn_vec3(-3, bars[i].bottom, -0.5f), mn_vec3(3, bars[i].top, 0.5f));
        const yard_walker *walker = yard_trip(y, 0, -3, 0, 3);
        yard_run(y, 10);
        assert_arrived(walker, 0, 0, 3);
        assert_int_equal(walker->walked < 6.2f, bars[i].passes);
        assert_true(y->clearance > 0.27f);
        yard_close(y);
    }
}

static void it_climbs_a_ramp_unless_that_is_too_steep(void **state) {
    (void)state;
    for (int degrees = 30; degrees <= 55; degrees += 25) {
        yard *y = yard_open();
        float angle = mn_radians(degrees), length = 1.5f / sinf(angle), run = length * cosf(angle);
        yard_box(y, mn_vec3(-2, 0, 0), mn_vec3(2, 1.5f, 3));
        y->boxes[y->box_count++] = (mien_box){{0, 0.75f - 0.1f * cosf(angle), -run / 2 + 0.1f * sinf(angle)},
                                              {1, 0.1f, length / 2},
                                              mn_quat_axis_angle(mn_vec3(1, 0, 0), -angle)};
        yard_rebuild(y);
        const yard_walker *walker = yard_add(y, 4, 1);
        yard_send(y, walker, mn_vec3(0, 1.5f, 2));
        yard_run(y, 14);
        if (degrees < 45)
            assert_arrived(walker, 0, 1.5, 2);
        else
            assert_failed(y, walker, MIEN_FAILURE_NO_ROUTE);
        yard_close(y);
    }
}

static void it_takes_the_stairs_to_the_floor_over_its_head(void **state) {
    (void)state;
    yard *y = yard_open();
    yard_box(y, mn_vec3(-3, 2.2f, 0), mn_vec3(3, 2.4f, 3));
    for (int step = 1; step <= 16; step++)
        yard_box(y, mn_vec3(1.5f, 0, 0.25f * (float)(step - 17)),
                 mn_vec3(3, 0.15f * (float)step, 0.25f * (float)(step - 16)));
    const yard_walker *walker = yard_add(y, -2, 1.5f);
    yard_send(y, walker, mn_vec3(-2, 2.4f, 1.5f));
    yard_run(y, 20);
    assert_arrived(walker, -2, 2.4, 1.5);
    yard_close(y);
}

static void it_keeps_to_a_bridge(void **state) {
    (void)state;
    yard *y = yard_open();
    y->floorless = true;
    yard_box(y, mn_vec3(-4, -1, -4), mn_vec3(4, 0, -1));
    yard_box(y, mn_vec3(-4, -1, 1), mn_vec3(4, 0, 4));
    yard_box(y, mn_vec3(2, -1, -1), mn_vec3(3, 0, 1));
    const yard_walker *walker = yard_trip(y, -2, -2, -2, 2);
    for (int tick = 0; tick < 360; tick++) {
        yard_run(y, 1.0 / 30);
        assert_true(fabsf(walker->at.z) > 1 || (walker->at.x > 2.1f && walker->at.x < 2.9f));
    }
    assert_arrived(walker, -2, 0, 2);
    yard_close(y);
}

static void a_way_of_many_corners_is_planned_in_parts(void **state) {
    (void)state;
    yard *y = yard_open();
    yard_wall(y, -2, -1, -2, 20);
    yard_wall(y, 2, -1, 2, 20);
    yard_wall(y, -2, -1, 2, -1);
    for (int i = 0; i < 12; i++)
        yard_wall(y, i % 2 ? -2 : -0.5f, 1 + 1.5f * (float)i, i % 2 ? 0.5f : 2, 1 + 1.5f * (float)i);
    const yard_walker *walker = yard_trip(y, 0, 0, 0, 19);
    yard_run(y, 45);
    assert_arrived(walker, 0, 0, 19);
    assert_true(y->clearance > 0.27f);
    yard_close(y);
}

static void no_way_fails_once_and_says_why(void **state) {
    (void)state;
    yard *y = yard_open();
    pen(y, 0, 5);
    yard_box(y, mn_vec3(5, 0, 5), mn_vec3(8, 3, 8));
    yard_wall(y, -500, -10, 500, -10);
    const yard_walker *in = yard_trip(y, 0, 0, 0.5f, 5), *out = yard_trip(y, 0, 5, 0, 9);
    const yard_walker *solid = yard_trip(y, 3, 0, 6.5f, 6.5f), *far = yard_trip(y, -3, 0, -3, -20);
    yard_run(y, 5);
    assert_failed(y, in, MIEN_FAILURE_NO_ROUTE);
    assert_failed(y, out, MIEN_FAILURE_NO_ROUTE);
    assert_failed(y, solid, MIEN_FAILURE_NO_ROUTE);
    assert_failed(y, far, MIEN_FAILURE_PAST_LIMIT);
    assert_near(in->walked + out->walked + solid->walked + far->walked, 0, 1e-6);
    yard_close(y);
}

static void a_goal_against_a_wall_is_reached_as_nearly_as_the_body_fits(void **state) {
    (void)state;
    yard *y = yard_open();
    yard_wall(y, -3, 3, 3, 3);
    const yard_walker *walker = yard_trip(y, 0, 0, 0, 2.85f);
    yard_run(y, 5);
    assert_arrived(walker, 0, 0, 2.6);
    yard_close(y);
}

static void it_plans_again_when_a_door_shuts_whether_or_not_it_is_told(void **state) {
    (void)state;
    for (int told = 0; told < 2; told++) {
        yard *y = yard_open();
        yard_wall(y, -5, 0, -1, 0);
        yard_wall(y, 1, 0, 5, 0);
        const yard_walker *walker = yard_trip(y, -3, -6, -3, 3);
        yard_send(y, walker, mn_vec3(3, 0, 1));
        yard_run(y, 1);
        yard_wall(y, -1, 0, 1, 0);
        if (told) assert_ok(mien_world_reroute(y->world, &(mien_vec3){-1, 0, 0}, &(mien_vec3){1, 2, 0}));
        yard_run(y, 0.3);
        const mien_vec3 *route = mien_actor_route(y->world, walker->id, NULL);
        assert_int_equal(route && fabsf(route->x) > 5, told);
        yard_run(y, 18);
        assert_arrived(walker, 3, 0, 1);
        assert_true(y->clearance > 0.27f);
        yard_close(y);
    }
}

static void a_door_that_opens_is_used_once_the_world_is_told(void **state) {
    (void)state;
    yard *y = yard_open();
    pen(y, 0, 5);
    yard_walker *walker = yard_trip(y, 0, 0, 0, 5);
    yard_run(y, 1);
    assert_failed(y, walker, MIEN_FAILURE_NO_ROUTE);
    y->box_count--;
    yard_rebuild(y);
    assert_ok(mien_world_reroute(y->world, &(mien_vec3){0.9f, 0, 4}, &(mien_vec3){1.1f, 2, 6}));
    walker->failures = 0;
    yard_send(y, walker, mn_vec3(0, 0, 5));
    yard_run(y, 9);
    assert_arrived(walker, 0, 0, 5);
    yard_close(y);
}

static void it_follows_a_goal_that_moves(void **state) {
    (void)state;
    yard *y = yard_open();
    yard_wall(y, -2, 0, 2, 0);
    const yard_walker *walker = yard_add(y, 0, -4);
    for (int tick = 0; tick <= 120; tick++) {
        yard_send(y, walker, mn_vec3((float)tick / 30, 0, 4));
        yard_run(y, 1.0 / 30);
    }
    yard_run(y, 7);
    assert_arrived(walker, 4, 0, 4);
    assert_true(y->clearance > 0.27f && walker->ended < 10);
    yard_close(y);
}

static void a_use_goes_round_or_fails_once(void **state) {
    (void)state;
    yard *y = yard_open();
    yard_wall(y, -2, 0, 2, 0);
    pen(y, 8, 0);
    const yard_walker *walkers[] = {yard_add(y, 0, -2), yard_add(y, 5, 0)};
    for (int i = 0; i < 2; i++) {
        mien_prop_desc desc;
        mien_prop_desc_init(&desc, sizeof desc);
        desc.interaction = "sit";
        desc.place.position = i ? mn_vec3(8, 0, 0.8f) : mn_vec3(0, 0, 3);
        mien_prop prop;
        assert_ok(mien_prop_create(y->world, &desc, &prop, NULL));
        assert_ok(mien_actor_use(y->world, walkers[i]->id, prop, NULL));
    }
    yard_run(y, 12);
    assert_int_equal(walkers[0]->holds, 1);
    assert_true(y->clearance > 0.27f);
    assert_failed(y, walkers[1], MIEN_FAILURE_NO_ROUTE);
    yard_close(y);
}

static uint32_t route_by_the_east(void *user, const mien_route_query *query, mien_vec3 *corners, uint32_t capacity) {
    *(mien_route_query *)user = *query;
    assert_true(capacity >= 2);
    corners[0] = mn_vec3(query->to.z > 50 ? NAN : 4, 0, 0);
    corners[1] = query->to;
    return query->to.z < -50 ? 0 : 2;
}

static void the_hosts_router_gives_the_route(void **state) {
    (void)state;
    yard *y = yard_open();
    mien_route_query asked = {0};
    y->desc.router = (mien_router){route_by_the_east, &asked};
    const yard_walker *none = yard_trip(y, -9, 0, 0, -99), *nonsense = yard_trip(y, -6, 0, 0, 99);
    const yard_walker *walker = yard_trip(y, 0, -3, 0, 3);
    yard_run(y, 10);
    assert_arrived(walker, 0, 0, 3);
    assert_near(walker->walked, 10, 0.4);
    assert_int_equal(asked.actor, walker->id);
    assert_vec3(mn_vec3(asked.radius, asked.height, asked.max_slope), 0.3, 1.8, MN_PI / 4, 1e-3);
    assert_failed(y, none, MIEN_FAILURE_NO_ROUTE);
    assert_failed(y, nonsense, MIEN_FAILURE_NO_ROUTE);
    yard_close(y);
}

static mien_scene *scene_with_a_wall(const char *character, const char *rest) {
    char text[1024];
    gltf_finish(mover_model(), "mover.glb");
    test_file("a.json", character);
    test_file("b.json", "{'mien': 1, 'body': {" YARD_BODY "}}");
    (void)snprintf(
        text, sizeof text,
        "{'mien': 1, 'scene': {'navigation': {}, 'ground': {'boxes': [{'at': [0, 1, 0], 'size': [6, 2, 0.2]},"
        "{'at': [3, 1, -2], 'size': [0.2, 2, 4]}, {'at': [-3, 1, -2], 'size': [0.2, 2, 4]}]},"
        "'actors': {'a': {'character': 'a.json', 'at': [0, 0, -1]}, 'b': {'character': 'b.json', 'at': [9, 0, 2]}}, "
        "%s}}",
        rest);
    return test_scene(text);
}

static mien_vec3 place_after(mien_scene *scene, int seconds) {
    mien_place place;
    for (int frame = 0; frame < 30 * seconds; frame++) assert_ok(mien_scene_step(scene, 1.0 / 30));
    assert_ok(mien_actor_place(mien_scene_world(scene), mien_scene_actor(scene, 0), &place));
    mien_scene_destroy(scene);
    return place.position;
}

static void a_walk_to_an_actor_follows_it(void **state) {
    (void)state;
    mien_scene *scene =
        scene_with_a_wall("{'mien': 1, 'extends': 'b.json'}",
                          "'timeline': [{'actor': 'a', 'walk_to': 'b'}, {'actor': 'b', 'walk_to': {'at': [9, 0, 6]}}]");
    assert_near(mn_distance(place_after(scene, 22), mn_vec3(9, 0, 6)), 0.9, 0.1);
}

static void the_directors_moves_leave_a_dead_end_with_legs_or_without(void **state) {
    (void)state;
#define FOLLOWS \
    "'director': {'actions': {'go': {'move': 'follow', 'distance': 1.5, 'duration': 60}}, 'story': {'s': {'do': " \
    "['go']}}}"
    static const char *const characters[] = {"{'mien': 1, 'extends': 'b.json', " FOLLOWS "}",
                                             "{'mien': 1, " FOLLOWS "}"};
    for (int i = 0; i < 2; i++) {
        mien_scene *scene = scene_with_a_wall(
            characters[i], "'visitor': {'keys': [{'at': 0, 'head': [0, 1.6, 4], 'look': [0, 1.6, 0]}]}");
        assert_near(mn_distance(place_after(scene, 25), mn_vec3(0, 0, 4)), 1.5, 0.25);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_rounds_a_wall_by_the_shortest_way_at_any_frame_rate),
        cmocka_unit_test(it_takes_a_gap_only_if_it_fits),
        cmocka_unit_test(it_steps_over_what_is_low_and_walks_under_what_is_high),
        cmocka_unit_test(it_climbs_a_ramp_unless_that_is_too_steep),
        cmocka_unit_test(it_takes_the_stairs_to_the_floor_over_its_head),
        cmocka_unit_test(it_keeps_to_a_bridge),
        cmocka_unit_test(a_way_of_many_corners_is_planned_in_parts),
        cmocka_unit_test(no_way_fails_once_and_says_why),
        cmocka_unit_test(a_goal_against_a_wall_is_reached_as_nearly_as_the_body_fits),
        cmocka_unit_test(it_plans_again_when_a_door_shuts_whether_or_not_it_is_told),
        cmocka_unit_test(a_door_that_opens_is_used_once_the_world_is_told),
        cmocka_unit_test(it_follows_a_goal_that_moves),
        cmocka_unit_test(a_use_goes_round_or_fails_once),
        cmocka_unit_test(the_hosts_router_gives_the_route),
        cmocka_unit_test(a_walk_to_an_actor_follows_it),
        cmocka_unit_test(the_directors_moves_leave_a_dead_end_with_legs_or_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
