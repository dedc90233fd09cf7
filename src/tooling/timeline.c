/* Timeline entries that a tool adds to a running scene. */
#include "tooling.h"

#include <string.h>

#include "core/format.h"
#include "scene/scene.h"

double mn_scene_now(const mien_scene *scene) {
    double now = floor(scene->world->time * 1e8 + 0.5) / 1e8;
    /* An entry that is done may lie a little ahead of the clock, and must still sort first. */
    uint32_t done = mn_scene_first_waiting(scene);
    return done && scene->cues[done - 1].time > now ? scene->cues[done - 1].time : now;
}

static void sink_added_cue(mien_scene *scene, uint32_t index) {
    mn_cue cue = scene->cues[index];
    cue.added = true;
    for (; index && scene->cues[index - 1].time > cue.time; index--) scene->cues[index] = scene->cues[index - 1];
    scene->cues[index] = cue;
}

static bool read_added_entry(mn_load *load, mien_scene *scene, const char *text) {
    mn_json *entry = mn_json_parse(load, NULL, text, strlen(text), MN_JSON_TYPED);
    return entry && mn_format_normalize(load, &mn_format_cue, entry) && mn_timeline_append(load, scene, entry);
}

mien_result mn_scene_add_entry(mien_scene *scene, const char *text, bool apply, const mien_load_desc *desc,
                               mien_error *error) {
    mn_load load;
    if (!mn_load_begin(&load, desc)) return mn_load_end(&load, NULL, error);
    uint32_t first = scene->cue_count;
    /* What the verbs keep goes into the scene's own memory, which the load only borrows. */
    mn_arena own = load.kept;
    load.kept = scene->memory;
    if (!read_added_entry(&load, scene, text)) scene->cue_count = first;
    scene->memory = load.kept;
    load.kept = own;
    for (uint32_t i = first; i < scene->cue_count; i++) {
        if (apply) mn_scene_apply_cue(scene, &scene->cues[i]);
        sink_added_cue(scene, i);
    }
    return mn_load_end(&load, NULL, error);
}

void mn_scene_drop_added(mien_scene *scene) {
    uint32_t kept = mn_scene_first_waiting(scene);
    for (uint32_t i = kept; i < scene->cue_count; i++)
        if (!scene->cues[i].added) scene->cues[kept++] = scene->cues[i];
    scene->cue_count = kept;
}
