/* Reads a scene's "picture" key. */
#include <stdio.h>
#include <string.h>

#include "content/format.h"
#include "inspect.h"
#include "model/model.h"
#include "stage.h"

static float picture_size(const mien_scene *scene) {
    float size = 0;
    for (uint32_t role = 0; role < mien_scene_actor_count(scene); role++) {
        mn_actor_view actor = mn_inspect_role(scene, role);
        const mien_model *model = actor.model;
        if (model)
            size = mn_max(size, actor.scale * mn_distance(model->vertex_samples.low, model->vertex_samples.high));
    }
    return size > 0 ? size : 2;
}

static bool picture_follow(mn_load *load, const mien_scene *scene, stage_picture *picture, const char *actor) {
    if (actor)
        picture->follow = mn_names_require(load, mn_inspect_scene(scene).roles, actor, "actor",
                                           mn_in_file(mn_inspect_scene(scene).path));
    return mn_load_ok(load);
}

bool stage_picture_follow(const mien_scene *scene, stage_picture *picture, const char *actor, mien_error *error) {
    mn_load load;
    if (mn_load_begin(&load, NULL)) picture_follow(&load, scene, picture, actor);
    return mn_load_end(&load, NULL, error) == MIEN_OK;
}

bool stage_picture_read(const mien_scene *scene, stage_picture *picture, mien_error *error) {
    mn_load load;
    mn_scene_view view = mn_inspect_scene(scene);
    const mn_format *format =
        mn_format_find(mn_format_resolve(mn_format_find(mn_inspect_format(), "scene")), "picture");
    const mn_json defaults = mn_format_defaults(format);
    mn_json *given = NULL;
    if (mn_load_begin(&load, NULL) && view.picture)
        given = mn_json_parse(&load, view.path, view.picture, strlen(view.picture), MN_JSON_MACHINE);
    const mn_json *json = given && mn_format_normalize(&load, format, given) ? given : &defaults;
    *picture = (stage_picture){.follow = -1,
                               .target = mn_get_vec3(json, "target", mn_vec3(0, 0, 0)),
                               .has_target = mn_json_get(json, "target"),
                               .sky_color = mn_get_vec3(json, "background", mn_vec3(0.84f, 0.89f, 0.94f)),
                               .ground_color = mn_get_vec3(json, "ground", mn_vec3(0.93f, 0.92f, 0.90f)),
                               .distance = mn_get_float(json, "distance", 0),
                               .yaw = mn_radians(mn_field_number(json, "yaw")),
                               .pitch = mn_radians(mn_field_number(json, "pitch")),
                               .fov = mn_radians(mn_field_number(json, "fov")),
                               .size = picture_size(scene)};
    picture->grid = mn_get_float(json, "grid", exp2f(roundf(log2f(picture->size / 4))));
    snprintf(picture->camera, sizeof picture->camera, "%s", mn_get_string(json, "camera", ""));
    picture_follow(&load, scene, picture, mn_get_string(json, "follow", NULL));
    return mn_load_end(&load, NULL, error) == MIEN_OK;
}
