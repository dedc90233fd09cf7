/* Views of characters, actors and scenes. */
#include "inspect.h"

#include "content/encoding.h"
#include "core/failure.h"
#include "core/format.h"
#include "core/scene.h"
#include "features/action/action.h"
#include "features/props/scene.h"

const mn_format *mn_inspect_format(void) { return &mn_format_content; }

bool mn_inspect_text(mn_load *load, mn_bytes *text) { return mn_encoding_to_utf8(load, text); }

bool mn_inspect_as_cast(const mien_scene *scene, uint32_t role) {
    mn_actor_view actor = mn_inspect_role(scene, role);
    return actor.id && actor.mind == scene->roles[role].character && actor.body == actor.mind;
}

const mn_names *mn_inspect_list(const mien_character *character, mien_list list) { return &character->lists[list]; }

mn_actor_view mn_inspect_actor(const mien_world *world, mien_actor actor) {
    const mn_actor *found = mn_actor_get(world, actor);
    if (!found) return (mn_actor_view){0};
    return (mn_actor_view){.world = found->world,
                           .id = actor,
                           .name = found->name,
                           .mind = found->mind,
                           .body = found->body,
                           .model = found->body->model,
                           .matrices = found->pose.matrices,
                           .weights = found->weights,
                           .place = found->state->place,
                           .scale = found->state->scale,
                           .limp = found->state->limp,
                           .asleep = found->state->asleep};
}

mn_actor_view mn_inspect_role(const mien_scene *scene, uint32_t role) {
    return mn_inspect_actor(scene->world, mien_scene_actor(scene, role));
}

mn_scene_view mn_inspect_scene(const mien_scene *scene) {
    return (mn_scene_view){.path = scene->path,
                           .sources = scene->sources,
                           .roles = &scene->role_names,
                           .picture = scene->picture,
                           .ground = scene->ground,
                           .collision = scene->collision,
                           .cue_count = scene->cue_count,
                           .scenery_count = scene->scenery_count};
}

mn_cue_view mn_inspect_cue(const mien_scene *scene, uint32_t index) {
    MN_ASSERT(index < scene->cue_count);
    const mn_cue *cue = &scene->cues[index];
    return (mn_cue_view){cue->time, cue->verb->key, cue->role, cue->added};
}

mn_scenery_view mn_inspect_scenery(const mien_scene *scene, uint32_t index) {
    MN_ASSERT(index < scene->scenery_count);
    const mn_scenery *piece = &scene->scenery[index];
    return (mn_scenery_view){piece->model, piece->place, piece->scale};
}

bool mn_inspect_prop(const mien_scene *scene, uint32_t index, mn_prop_view *view) {
    uint32_t count = 0;
    const mn_scene_prop *props = mn_scene_props(scene, &count);
    if (index >= count) return false;
    *view = (mn_prop_view){&props[index].desc, props[index].model, props[index].scale,
                           mien_prop_find(scene->world, props[index].desc.name)};
    return true;
}

mn_host_actions_view mn_inspect_host_actions(const mien_scene *scene) {
    const mn_host_actions *wanted = scene->features[MN_FEATURE_ACTION];
    return wanted ? (mn_host_actions_view){&wanted->sets, wanted->wheres} : (mn_host_actions_view){0};
}

const char *mn_inspect_failure_word(mien_failure failure) { return mn_failure_words[failure]; }

mien_failure mn_inspect_event_failure(const mien_world *world, const mien_event *event) {
    if (event->edge != MIEN_EDGE_FAILED || event->kind == MIEN_EVENT_CHECK || event->kind == MIEN_EVENT_ACTION)
        return MIEN_FAILURE_NONE;
    return mien_actor_failure(world, event->actor);
}
