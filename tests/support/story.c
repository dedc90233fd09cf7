#include "story.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

void story_model(void) {
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "head", "Armature", 0, 1.5f, 0);
    gltf_node(gltf, "left_hand", "Armature", 0.3f, 1, 0);
    gltf_node(gltf, "right_hand", "Armature", -0.3f, 1, 0);
    gltf_clip(gltf, "wave");
    gltf_move(gltf, "left_hand", 0, 0.3, 1, 0, 0.5, 0.2, 1.7, 0, 1, 0.7, 1.6, 0, 1.5, 0.2, 1.7, 0, 2, 0.3, 1, 0);
    gltf_clip(gltf, "clap");
    gltf_move(gltf, "left_hand", 0, 0.3, 1, 0, 0.5, 0, 1, 0.3, 1, 0.5, 1, 0.2, 1.5, 0, 1, 0.3, 2, 0.3, 1, 0);
    gltf_move(gltf, "right_hand", 0, -0.3, 1, 0, 0.5, 0, 1, 0.3, 1, -0.5, 1, 0.2, 1.5, 0, 1, 0.3, 2, -0.3, 1, 0);
    gltf_clip(gltf, "bob");
    gltf_move(gltf, "head", 0, 0, 1.5, 0, 1, 0, 1.1, 0, 2, 0, 1.5, 0);
    gltf_finish(gltf, "mime.gltf");
}

mien_scene *story_scene(const char *director, const char *scene) {
    static char text[8192];
    story_model();
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'extends': 'mien:brain@1', 'body': {'model': 'mime.gltf'}, 'director': {%s}}",
                   director);
    test_file("mime.json", text);
    (void)snprintf(text, sizeof text, "{'mien': 1, 'scene': {'actors': {'mime': {'character': 'mime.json'}}%s}}",
                   scene);
    return test_scene(text);
}

static const char *story_mark(const mien_event *event, unsigned mask) {
    if (event->kind == MIEN_EVENT_STORY && mask & STORY_STATES) return "[";
    if (event->kind == MIEN_EVENT_ACTION && mask & STORY_ACTIONS) return "";
    if (event->kind == MIEN_EVENT_CHECK && mask & STORY_CHECKS) return event->edge == MIEN_EDGE_PASSED ? "+" : "-";
    return event->kind == MIEN_EVENT_SOUND && mask & STORY_SOUNDS ? "~" : NULL;
}

const char *story_run_at(mien_scene *scene, double seconds, int rate, unsigned mask) {
    static char said[16384];
    size_t length = 0;
    said[0] = 0;
    for (test_clock clock = {.rate = rate, .total = seconds}; test_tick(&clock);) {
        assert_ok(mien_scene_step(scene, clock.seconds));
        uint32_t count;
        const mien_event *events = mien_world_events(mien_scene_world(scene), &count);
        for (uint32_t i = 0; i < count; i++) {
            const char *mark = story_mark(&events[i], mask);
            if (!mark) continue;
            char time[32] = "";
            if (mask & STORY_TIMED) (void)snprintf(time, sizeof time, "@%g", floor(events[i].time * 1e4 + 0.5) / 1e4);
            length += (size_t)snprintf(said + length, sizeof said - length, "%s%s%s%s ", mark, events[i].text,
                                       *mark == '[' ? "]" : "", time);
            assert_true(length < sizeof said);
        }
    }
    return said;
}

mn_director_view story_view(const mien_scene *scene) {
    mn_director_view view = {0};
    assert_true(mn_inspect_director(STORY_ACTOR(scene), &view));
    return view;
}

mien_place story_place(const mien_scene *scene) {
    mien_place place = {0};
    assert_ok(mien_actor_place(STORY_ACTOR(scene), &place));
    return place;
}
