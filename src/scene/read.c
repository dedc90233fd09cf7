/* Reading a scene: its cast and its scenery. */
#include <string.h>

#include "base/random.h"
#include "collision/ground.h"
#include "content/content.h"
#include "core/core.h"
#include "core/format.h"
#include "scene/scene.h"

static uint32_t crowd_count(const mn_json *actor) {
    const mn_json crowd = mn_field_object(actor, "crowd");
    return (uint32_t)mn_field_int(&crowd, "count");
}

static mien_place crowd_place(const mn_json *actor, uint32_t index) {
    const mn_json *crowd = mn_json_get(actor, "crowd");
    uint32_t count = crowd_count(actor), columns = (uint32_t)ceil(sqrt(count)), rows = (count + columns - 1) / columns;
    uint32_t column = index % columns, row = index / columns;
    float spacing = mn_field_float(crowd, "spacing"), scatter = mn_field_float(crowd, "scatter");
    mn_random random = mn_random_seed(mien_name_of(actor->key), index);
    mien_place local = {{0, 0, 0}, scatter * mn_random_range(&random, -MN_PIF, MN_PIF)};
    local.position.x =
        spacing * ((float)column - (float)(columns - 1) / 2 + scatter * mn_random_range(&random, -0.5f, 0.5f));
    local.position.z = spacing * ((float)row - (float)(rows - 1) / 2 + scatter * mn_random_range(&random, -0.5f, 0.5f));
    return mn_place_mul(mn_field_place(actor), local);
}

static bool read_cast(mn_load *load, mien_scene *scene, const mn_json *cast) {
    uint32_t count = 0;
    uint64_t bytes = 0;
    MN_JSON_EACH(actor, cast) {
        const mien_character *character = mn_scene_character(load, scene, mn_json_require(load, actor, "character"));
        if (!character) return false;
        count += crowd_count(actor);
        /* Known before any is made, so that a crowd that cannot fit is refused at once. */
        bytes += (uint64_t)crowd_count(actor) * mn_actor_state_size(character);
        if (bytes > load->desc.max_memory_bytes)
            return mn_fail_as(load, MIEN_ERROR_LIMIT, actor->where,
                              "the actors need more memory than max_memory_bytes, %llu",
                              (unsigned long long)load->desc.max_memory_bytes);
        if (count > 1000000)
            return mn_fail_as(load, MIEN_ERROR_LIMIT, actor->where, "a scene holds at most 1000000 actors");
        if (strchr(actor->key, '#')) return mn_fail(load, mn_json_key_where(actor), "an actor's name cannot hold #");
    }
    const char **names = MN_SCRATCH(load, count, const char *);
    scene->roles = MN_KEEP(load, count, mn_role);
    if (!names || !scene->roles) return false;
    uint32_t role = 0;
    MN_JSON_EACH(actor, cast) {
        const mien_character *character = mn_scene_character(load, scene, mn_json_get(actor, "character"));
        bool crowd = mn_json_get(actor, "crowd") != NULL;
        for (uint32_t i = 0; i < crowd_count(actor); i++, role++) {
            names[role] = crowd ? mn_scratch_format(load, "%s#%u", actor->key, (unsigned)i + 1) : actor->key;
            if (!names[role]) return false;
            scene->roles[role] = (mn_role){character, crowd ? crowd_place(actor, i) : mn_field_place(actor),
                                           mn_field_float(actor, "scale"), MIEN_NO_ACTOR};
        }
    }
    return mn_names_build(load, names, count, &scene->role_names);
}

static bool read_scenery(mn_load *load, mien_scene *scene, const mn_json *scenery) {
    scene->scenery = MN_KEEP(load, mn_json_count(scenery), mn_scenery);
    if (!scene->scenery) return false;
    MN_JSON_EACH(piece, scenery) {
        const mien_model *model = mn_scene_model(load, scene, mn_json_require(load, piece, "model"));
        if (!model) return false;
        scene->scenery[scene->scenery_count++] =
            (mn_scenery){model, mn_field_place(piece), mn_field_float(piece, "scale")};
    }
    return true;
}

static bool keep_picture(mn_load *load, mien_scene *scene, const mn_json *picture) {
    if (!picture) return true;
    mn_writer writer = {.allocator = load->desc.allocator};
    mn_write_json(&writer, NULL, picture);
    scene->picture = writer.failed ? NULL : mn_keep_text(load, writer.text);
    mn_writer_release(&writer);
    return scene->picture || mn_fail_as(load, MIEN_ERROR_MEMORY, picture->where, "out of memory");
}

static bool read_setting(mn_load *load, mien_scene *scene, const mn_json *section) {
    scene->ground = mn_ground_read(load, mn_json_get(section, "ground"));
    if (mien_ground_collision(scene->ground, &scene->collision) != MIEN_OK) return false;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->read_scene && !mn_features[feature]->read_scene(load, scene, section)) return false;
    if (!read_scenery(load, scene, mn_json_get(section, "scenery")) ||
        !keep_picture(load, scene, mn_json_get(section, "picture")) ||
        !mn_timeline_read(load, scene, mn_json_get(section, "actors"), mn_json_get(section, "timeline")))
        return false;
    double last = scene->cue_count ? scene->cues[scene->cue_count - 1].time : 0;
    scene->duration = mn_get_number(section, "duration", last > 2 ? last + 2 : 4);
    scene->seed = (uint64_t)mn_field_number(section, "seed");
    const mn_json *given = mn_json_get(section, "gravity");
    mien_vec3 *gravity = given ? MN_KEEP(load, 1, mien_vec3) : NULL;
    if (gravity) *gravity = mn_json_vec3(given, *gravity);
    scene->gravity = gravity;
    return mn_load_ok(load);
}

/* A character alone, named for its file. */
static bool cast_alone(mn_load *load, mien_scene *scene, const mien_character *character) {
    const char *start = scene->path + strlen(scene->path);
    while (start > scene->path && !strchr("/\\#", start[-1])) start--;
    int length = (int)strcspn(start, ".");
    const char *name = length ? mn_scratch_format(load, "%.*s", length, start) : "actor";
    mn_loaded *entry = character && name ? mn_scene_loaded(load, scene, scene->path) : NULL;
    scene->roles = MN_KEEP(load, 1, mn_role);
    if (!entry || !scene->roles) return false;
    entry->character = character;
    scene->roles[0] = (mn_role){.character = character, .scale = 1};
    return mn_names_build(load, &name, 1, &scene->role_names);
}

mien_scene *mn_scene_parse(mn_load *load, const char *path, mn_bytes bytes) {
    const mn_json no_section = mn_format_defaults(mn_format_find(&mn_format_content, "scene"));
    mien_scene *scene = MN_KEEP(load, 1, mien_scene);
    if (!scene) return NULL;
    scene->path = mn_keep_text(load, path);
    bool model = mn_document_is_model(path, bytes);
    mn_recipe recipe = {0};
    const mn_json *content = scene->path && !model ? mn_character_content(load, scene->path, bytes, &recipe) : NULL;
    if (!scene->path || !mn_load_ok(load)) return NULL;
    const mn_json *section = mn_json_get(content, "scene");
    bool cast = section ? read_cast(load, scene, mn_json_get(section, "actors"))
                        : cast_alone(load, scene,
                                     model ? mn_character_guess(load, path, bytes)
                                           : mn_character_read(load, path, content, &recipe));
    if (!cast || !read_setting(load, scene, section ? section : &no_section)) return NULL;
    scene->sources = load->sources;
    return scene;
}
