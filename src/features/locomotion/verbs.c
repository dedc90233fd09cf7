/* The timeline's verbs for walking. A refusal changes nothing, here as in a game. */
#include "core/scene.h"
#include "features/locomotion/locomotion.h"

typedef struct walk_cue {
    mien_place place; /* For a velocity, only its position. */
    float speed;
    bool face;
} walk_cue;

static const void *walk_cue_read(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    walk_cue *cue = MN_KEEP(load, 1, walk_cue);
    if (!cue || !mn_cue_require_layer(load, context)) return NULL;
    if (!context->body->features[MN_FEATURE_LOCOMOTION]) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, value->where, "\"%s\" needs a body with \"locomotion\"", value->key);
        return NULL;
    }
    *cue = (walk_cue){mn_get_place(value), mn_get_float(value, "speed", 0), mn_json_get(value, "yaw") != NULL};
    cue->place.position = mn_json_vec3(value, cue->place.position);
    return cue;
}

static void walk_cue_velocity(mien_scene *scene, mien_actor actor, const void *data) {
    const walk_cue *cue = data;
    (void)mien_actor_set_velocity(scene->world, actor, &cue->place.position);
}

static void walk_cue_walk_to(mien_scene *scene, mien_actor actor, const void *data) {
    const walk_cue *cue = data;
    (void)mien_actor_walk_to(scene->world, actor, &cue->place, cue->speed, cue->face);
}

const mn_verb mn_locomotion_verbs[] = {
    {"velocity", walk_cue_read, walk_cue_velocity, false},
    {"walk_to", walk_cue_read, walk_cue_walk_to, false},
    {NULL, NULL, NULL, false},
};
