#include "walkers.h"

#include <stdio.h>

void walkers_write(void) {
    mover_close(mover_open(NULL, "'layers': {'base': {}}"));
    test_file(
        "walker.json",
        "{'mien': 1, 'brain': {'feelings': {'hungry': {'start': 1}, 'glad': {}}, 'stimuli': {'fed': {'glad': 0.25}}},"
        "'body': {'model': 'mover.glb', 'locomotion': {'idle': 'Still', 'walk': 'Walk'},"
        "'sockets': {'grip': {'bone': 'hips', 'at': [0, 0.5, 0.5]}}, 'clips': {'Bow': {'clip': 'Raise', 'warp': {}}},"
        "'interactions': {'sit': {'clip': 'Sit'}, 'rest': {'hold': 'Bow'}, 'eat': {'hold': 'Bow', 'distance': 0.5}}}}");
}

void walkers_write_scene(const char *members) {
    static char text[16384];
    (void)snprintf(text, sizeof text, "{'mien': 1, 'scene': {'actors': {'a': {'character': 'walker.json'}}, %s}}",
                   members);
    test_file("walkers.json", text);
}

mien_scene *walkers_open(const char *members) {
    walkers_write();
    walkers_write_scene(members);
    mien_load_desc desc = test_desc();
    mien_scene *scene;
    mien_error error;
    if (mien_scene_load("walkers.json", &desc, NULL, &scene, &error)) fail_msg("%s", error.message);
    return scene;
}

int walkers_run(mien_scene *scene, int rate, double seconds, mien_event_kind kind, mien_edge edge) {
    int found = 0;
    for (test_clock clock = {.rate = rate, .total = seconds}; test_tick(&clock);) {
        assert_ok(mien_scene_step(scene, clock.seconds));
        uint32_t count;
        const mien_event *events = mien_world_events(mien_scene_world(scene), &count);
        for (uint32_t i = 0; i < count; i++) found += events[i].kind == kind && events[i].edge == edge;
    }
    return found;
}

mien_prop walkers_prop(const mien_scene *scene, const char *name) {
    return mien_prop_find(mien_scene_world(scene), name);
}

mien_vec3 walkers_prop_at(const mien_scene *scene, const char *name) {
    mien_place place;
    assert_ok(mien_prop_place(mien_scene_world(scene), walkers_prop(scene, name), &place));
    return place.position;
}

void walkers_carry_over(const mien_scene *from, mien_scene *to) {
    char *text;
    size_t size;
    mien_load_desc desc = test_desc();
    mien_error error;
    assert_ok(mien_world_save(mien_scene_world(from), &text, &size, NULL));
    if (mien_world_load_save(mien_scene_world(to), text, size, &desc, &error)) fail_msg("%s", error.message);
    mien_world_release_save(mien_scene_world(from), text);
}
