/* Loading and starting a scene. */
#include "scene/scene.h"

#include "core/casting.h"
#include "core/core.h"

static bool create_scene_world(mn_load *load, mien_scene *scene, const mien_world_desc *given) {
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.allocator = load->desc.allocator;
    if (!mn_desc_read(&desc, sizeof desc, given))
        return mn_fail_as(load, MIEN_ERROR_ARGUMENT, mn_in_file(NULL),
                          "the desc was not filled by mien_world_desc_init");
    scene->owns_ground =
        !desc.collision.ray && !desc.collision.sweep && !desc.actor_collision.ray && !desc.actor_collision.sweep;
    if (scene->owns_ground) desc.collision = scene->collision;
    if (!desc.seed) desc.seed = scene->seed;
    if (scene->gravity) desc.gravity = *scene->gravity;
    if (desc.max_events < 4 * scene->role_names.count) desc.max_events = 4 * scene->role_names.count;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->size_world) mn_features[feature]->size_world(scene, &desc);
    if (mien_world_create(&desc, &scene->world, &load->error) != MIEN_OK) return false;
    scene->world->scene = scene;
    return true;
}

bool mn_scene_introduce_characters(mn_load *load, const mien_scene *scene) {
    for (const mn_loaded *entry = scene->loaded; entry; entry = entry->next)
        if (entry->character && !mn_world_remember(scene->world, entry->character))
            return mn_fail_as(load, MIEN_ERROR_MEMORY, mn_in_file(scene->path), "out of memory");
    return true;
}

bool mn_scene_cast_role(mn_load *load, mien_scene *scene, uint32_t index) {
    mn_role *role = &scene->roles[index];
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.name = scene->role_names.texts[index];
    desc.place = (mien_place){mn_world_point(scene->world, role->place.position), role->place.yaw};
    desc.scale = role->scale;
    if (mien_actor_create(scene->world, role->character, &desc, &role->actor, &load->error) != MIEN_OK) return false;
    /* A few bytes of scene can ask for any number of actors, so they count as the load's memory. */
    load->scratch.held += mn_actor_get(scene->world, role->actor)->size;
    return mn_scratch(load, 0, 1) != NULL;
}

static bool start_scene(mn_load *load, mien_scene *scene, const mien_world_desc *world_desc) {
    if (!create_scene_world(load, scene, world_desc) || !mn_scene_introduce_characters(load, scene)) return false;
    for (uint32_t i = 0; i < scene->role_names.count; i++)
        if (!mn_scene_cast_role(load, scene, i)) return false;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->start_scene && !mn_features[feature]->start_scene(load, scene)) return false;
    (void)mn_scene_apply_due(scene, 0);
    return scene->failure == MIEN_OK || mn_fail_as(load, scene->failure, mn_in_file(scene->path), "out of memory");
}

static mien_result load_scene(const mn_bytes *given, const char *path, const mien_load_desc *desc,
                              const mien_world_desc *world_desc, mien_scene **scene, mien_error *error) {
    if (!scene) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is nowhere to put the scene");
    mn_load load;
    mn_bytes bytes = given ? *given : (mn_bytes){0};
    bool ready = mn_load_begin(&load, desc) && (given ? mn_document_accept(&load, &path, bytes)
                                                      : mn_document_read(&load, path, mn_in_file(NULL), &bytes));
    const mien_scene *parsed = ready ? mn_scene_parse(&load, path, bytes) : NULL;
    if (!parsed) mn_load_fail(&load, MIEN_ERROR_CONTENT, mn_in_file(path), "this is not a scene");
    /* The host's pointer is to a copy outside the loaded memory, so that it outlasts a reload. */
    *scene = parsed ? mn_allocate(&load.desc.allocator, sizeof **scene) : NULL;
    if (!*scene) {
        mn_load_fail(&load, MIEN_ERROR_MEMORY, mn_in_file(path), "out of memory");
        return mn_load_end(&load, NULL, error);
    }
    **scene = *parsed;
    (*scene)->allocator = load.desc.allocator;
    if (!start_scene(&load, *scene, world_desc) || !mn_load_ok(&load)) {
        mn_load_fail(&load, MIEN_ERROR_CONTENT, mn_in_file(path), "this scene cannot start");
        mien_scene_destroy(*scene);
        *scene = NULL;
    }
    return mn_load_end(&load, *scene ? &(*scene)->memory : NULL, error);
}

mien_result mien_scene_load(const char *path, const mien_load_desc *desc, const mien_world_desc *world_desc,
                            mien_scene **scene, mien_error *error) {
    return load_scene(NULL, path, desc, world_desc, scene, error);
}

mien_result mien_scene_load_memory(const void *bytes, size_t size, const char *path, const mien_load_desc *desc,
                                   const mien_world_desc *world_desc, mien_scene **scene, mien_error *error) {
    return load_scene(&(mn_bytes){bytes, size}, path, desc, world_desc, scene, error);
}

void mien_scene_destroy(mien_scene *scene) {
    if (!scene) return;
    mien_world_destroy(scene->world);
    mn_arena_release(&scene->memory);
    mien_allocator allocator = scene->allocator;
    mn_release(&allocator, scene, sizeof *scene);
}

mien_world *mien_scene_world(const mien_scene *scene) { return scene ? scene->world : NULL; }
double mien_scene_duration(const mien_scene *scene) { return scene ? scene->duration : 0; }
uint32_t mien_scene_actor_count(const mien_scene *scene) { return scene ? scene->role_names.count : 0; }

mien_actor mien_scene_actor(const mien_scene *scene, uint32_t index) {
    return index < mien_scene_actor_count(scene) ? scene->roles[index].actor : MIEN_NO_ACTOR;
}
