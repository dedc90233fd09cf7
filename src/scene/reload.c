/* Hot reload of a scene, into the world that is playing it. */
#include <string.h>

#include "core/replace.h"
#include "mien/save.h"
#include "scene/scene.h"

typedef struct reloading {
    mn_load *load;
    const mien_scene *old;
    mien_scene *fresh;
    mn_replace replace;
} reloading;

static const mn_role *role_named(const mien_scene *scene, const char *name) {
    int32_t index = mn_names_find_text(&scene->role_names, name);
    return index >= 0 ? &scene->roles[index] : NULL;
}

/* What stands in for one of an actor's characters. A character of the host's own stays. */
static const mien_character *successor(reloading *job, const mn_actor *actor, const mien_character *character) {
    const mn_role *was = role_named(job->old, actor->name), *now = role_named(job->fresh, actor->name);
    if (was && now && was->character == character) return now->character;
    for (const mn_loaded *entry = job->old->loaded; entry; entry = entry->next) {
        if (entry->character != character) continue;
        mn_json path = {.kind = MN_JSON_STRING, .as.string = entry->path, .where = mn_in_file(job->old->path)};
        return mn_scene_character(job->load, job->fresh, &path);
    }
    return character;
}

static bool is_written_out(const reloading *job, const mn_actor *actor) {
    const mn_role *was = role_named(job->old, actor->name);
    return was && was->actor == actor->id && !role_named(job->fresh, actor->name);
}

static bool renew_actors(reloading *job) {
    MN_EACH_ACTOR(actor, job->fresh->world) {
        if (is_written_out(job, actor)) continue;
        const mien_character *mind = successor(job, actor, actor->mind), *body = successor(job, actor, actor->body);
        if (!mind || !body) return false;
        if ((mind != actor->mind || body != actor->body) && !mn_replace_swap(&job->replace, actor, mind, body))
            return false;
    }
    return true;
}

static bool fill_roles(reloading *job) {
    mien_scene *fresh = job->fresh;
    for (uint32_t i = 0; i < fresh->role_names.count; i++) {
        const char *name = fresh->role_names.texts[i];
        if (role_named(job->old, name))
            fresh->roles[i].actor = mien_actor_find(fresh->world, name);
        else if (!mn_scene_cast_role(job->load, fresh, i))
            return false;
    }
    return true;
}

static bool reload_features(reloading *job) {
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->reload_scene && !mn_features[feature]->reload_scene(job->load, job->old, job->fresh))
            return false;
    return true;
}

/* Destroys the actors of the roles that `scene` has and `other` lacks. */
static void dismiss_extra_roles(const mien_scene *scene, const mien_scene *other) {
    for (uint32_t i = 0; i < scene->role_names.count; i++)
        if (!role_named(other, scene->role_names.texts[i]))
            (void)mien_actor_destroy(scene->world, scene->roles[i].actor);
}

/* What cannot fail, and so need not be undone. */
static void finish_reload(const mien_scene *old, mien_scene *fresh) {
    dismiss_extra_roles(old, fresh);
    for (uint32_t i = 0; i < fresh->role_names.count; i++) {
        const mn_role *was = role_named(old, fresh->role_names.texts[i]), *now = &fresh->roles[i];
        mn_actor *actor = mn_actor_get(fresh->world, now->actor);
        if (!was || !actor) continue;
        if (was->scale != now->scale) actor->state->scale = now->scale;
        mien_place place = mn_scene_place(fresh, now->place);
        if (mn_distance(was->place.position, now->place.position) > 0 || was->place.yaw != now->place.yaw)
            (void)mien_actor_teleport(fresh->world, now->actor, &place);
    }
    if (fresh->gravity) fresh->world->desc.gravity = *fresh->gravity;
    fresh->owns_ground = old->owns_ground;
    fresh->allocator = old->allocator;
    mn_events_begin(fresh->world);
}

mien_result mien_scene_reload(mien_scene *scene, const mien_load_desc *desc, mien_error *error) {
    if (!scene) return mn_error(error, MIEN_ERROR_ARGUMENT, "the scene is NULL");
    mn_load load;
    mn_bytes bytes;
    reloading job = {.load = &load, .old = scene};
    if (mn_load_begin(&load, desc) && mn_document_read(&load, scene->path, mn_in_file(NULL), &bytes))
        job.fresh = mn_scene_parse(&load, scene->path, bytes);
    if (!job.fresh) {
        mn_load_fail(&load, MIEN_ERROR_CONTENT, mn_in_file(scene->path), "this is not a scene");
        return mn_load_end(&load, NULL, error);
    }
    job.fresh->world = scene->world;
    if (!mn_replace_begin(&job.replace, &load, scene->world) || !renew_actors(&job) || !fill_roles(&job) ||
        !reload_features(&job) || !mn_scene_introduce_characters(&load, job.fresh))
        mn_load_fail(&load, MIEN_ERROR_CONTENT, mn_in_file(scene->path), "the scene cannot carry on");
    if (!mn_load_ok(&load)) dismiss_extra_roles(job.fresh, scene);
    mn_replace_end(&job.replace);
    if (!mn_load_ok(&load)) return mn_load_end(&load, NULL, error);

    finish_reload(scene, job.fresh);
    job.fresh->sources = load.sources;
    mn_arena_release(&scene->memory);
    *scene = *job.fresh;
    mn_world_refresh(scene->world);
    return mn_load_end(&load, &scene->memory, error);
}

bool mien_scene_changed(const mien_scene *scene, const mien_load_desc *desc) {
    return scene && mn_sources_changed(scene->sources, desc);
}
