#include "pet.h"

#include <stdio.h>
#include <string.h>

static double last_time;

void pet_file(const char *feelings, const char *life, const char *more) {
    static char text[8192];
    gltf_finish(mover_model(), "mover.glb");
    test_file("dummy.json",
              "{'mien': 1, 'brain': {'feelings': {'hungry': {}, 'bored': {}, 'afraid': {}, 'happy': {}, 'glad': {}},"
              "'stimuli': {'noticed': {'glad': 0.25}, 'petted': {'happy': 1}, 'scolded': {'afraid': 1}},"
              "'reactions': {'scared': {'when': {'afraid': ['at_least', 0.5]}, 'stages': {'some': 0.5, 'very': 1}}}},"
              "'body': {'model': 'mover.glb', 'locomotion': {'idle': 'Still', 'walk': 'Walk', 'run': 'Run'},"
              "'interactions': {'eat': {'hold': 'Raise'}, 'play': {'clip': 'Sit'}}}}");
    (void)snprintf(text, sizeof text, "{'mien': 1, 'extends': 'dummy.json', 'brain': {'feelings': {%s}}%s%s%s%s}",
                   feelings, life ? ", 'life': {" : "", life ? life : "", life ? "}" : "", more);
    test_file("pet.json", text);
}

mien_scene *pet_scene(const char *actors, const char *keys) {
    static char text[8192];
    (void)snprintf(text, sizeof text, "{'mien': 1, 'scene': {'actors': {'a': {'character': 'pet.json'}%s%s}%s%s}}",
                   *actors ? ", " : "", actors, *keys ? ", " : "", keys);
    return test_scene(text);
}

const char *pet_run_at(mien_scene *scene, double seconds, int rate) {
    static char log[16384];
    static const char marks[] = ">.~=+!";
    size_t used = 0;
    log[0] = 0;
    for (test_clock clock = {.rate = rate, .total = seconds}; test_tick(&clock);) {
        uint32_t count;
        assert_ok(mien_scene_step(scene, clock.seconds));
        const mien_event *events = mien_world_events(mien_scene_world(scene), &count);
        for (const mien_event *event = events; event < events + count && used + 64 < sizeof log; event++) {
            bool story = event->kind == MIEN_EVENT_STORY, reflex = event->kind == MIEN_EVENT_REFLEX;
            if (event->actor != mien_actor_find(mien_scene_world(scene), "a") ||
                !(story || reflex || event->kind == MIEN_EVENT_ACTIVITY))
                continue;
            used += (size_t)snprintf(log + used, sizeof log - used, "%c%s%s ",
                                     story    ? '['
                                     : reflex ? '*'
                                              : marks[event->edge],
                                     event->text, story ? "]" : "");
            last_time = event->time;
        }
    }
    return log;
}

double pet_last_time(void) { return last_time; }

float pet_feeling(const mien_scene *scene, const char *feeling) {
    return mien_actor_feeling(PET(scene), mien_name_of(feeling));
}

mien_vec3 pet_at(const mien_scene *scene) {
    mien_place place;
    assert_ok(mien_actor_place(PET(scene), &place));
    return place.position;
}

mien_candidate pet_candidate(const mien_scene *scene, const char *activity, mien_why *why) {
    mien_candidate candidate;
    mien_candidate_init(&candidate, sizeof candidate);
    assert_ok(mien_actor_candidate(PET(scene), mien_name_of(activity), &candidate, why));
    return candidate;
}
