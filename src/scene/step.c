/* Stepping a scene. Its only state is its world's: the time says which cues are done.
 *
 * A step is cut at each cue, so that the cue happens at its own moment at any frame rate. That steps every actor once
 * for each cue. So where a large cast has cues close together, only a cue's own actor is led ahead to its moment, and
 * the world then catches up in one piece. */
#include "core/core.h"
#include "scene/scene.h"

enum { SMALL_CAST = 16, FEW_MOMENTS = 2 };
/* Seconds: the furthest that an actor is led ahead of the others. */
#define MOST_LEAD (1.0 / 30)

void mn_scene_apply_cue(mien_scene *scene, const mn_cue *cue) {
    MN_ASSERT(cue->role < (int32_t)scene->role_names.count && (cue->role >= 0 || cue->verb->needs_no_actor));
    cue->verb->apply(scene, cue->role < 0 ? MIEN_NO_ACTOR : scene->roles[cue->role].actor, cue->data);
}

uint32_t mn_scene_apply_due(mien_scene *scene, uint32_t next) {
    for (; next < scene->cue_count && scene->cues[next].time <= scene->world->time + MN_CUE_SLACK; next++)
        mn_scene_apply_cue(scene, &scene->cues[next]);
    return next;
}

uint32_t mn_scene_first_waiting(const mien_scene *scene) {
    uint32_t low = 0, high = scene->cue_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (scene->cues[middle].time <= scene->world->time + MN_CUE_SLACK)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool cue_within(const mien_scene *scene, uint32_t index, double seconds) {
    return index < scene->cue_count && scene->cues[index].time - scene->world->time < seconds - MN_CUE_SLACK;
}

static bool cues_are_crowded(const mien_scene *scene, uint32_t next, double seconds) {
    if (scene->world->slot_count <= SMALL_CAST) return false;
    uint32_t moments = 0;
    for (uint32_t i = next; moments <= FEW_MOMENTS && cue_within(scene, i, seconds); i++)
        moments += i == next || scene->cues[i].time > scene->cues[i - 1].time + MN_CUE_SLACK;
    return moments > FEW_MOMENTS;
}

static uint32_t lead_actors_to_cues(mien_scene *scene, uint32_t next, double seconds) {
    mien_world *world = scene->world;
    for (double start = world->time; cue_within(scene, next, seconds); next++) {
        const mn_cue *cue = &scene->cues[next];
        mn_actor *actor = cue->role < 0 ? NULL : mn_actor_get(world, scene->roles[cue->role].actor);
        if (actor) mn_actor_lead(actor, cue->time);
        world->time = cue->time;
        mn_scene_apply_cue(scene, cue);
        world->time = start;
    }
    return next;
}

mien_result mien_scene_step(mien_scene *scene, double seconds) {
    if (!scene || !(seconds >= 0 && seconds <= 86400)) return MIEN_ERROR_ARGUMENT;
    mien_world *world = scene->world;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    mn_events_begin(world);
    scene->failure = MIEN_OK;
    uint32_t next = mn_scene_first_waiting(scene);
    do {
        double piece = seconds < MOST_LEAD + MN_CUE_SLACK ? seconds : MOST_LEAD;
        bool crowded = cues_are_crowded(scene, next, piece);
        if (!crowded) piece = cue_within(scene, next, seconds) ? scene->cues[next].time - world->time : seconds;
        for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
            if (mn_features[feature]->step_scene) mn_features[feature]->step_scene(scene, piece);
        if (crowded) next = lead_actors_to_cues(scene, next, piece);
        (void)mn_world_step_on(world, piece);
        next = mn_scene_apply_due(scene, next);
        seconds -= piece;
    } while (seconds > 0);
    mn_events_gather(world);
    return scene->failure;
}
