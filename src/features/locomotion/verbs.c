/* The timeline's verbs for walking. A refusal changes nothing, here as in a game. */
#include "core/do.h"
#include "features/locomotion/locomotion.h"

typedef struct walk_cue {
    mien_place place; /* For a velocity, only its position. */
    float speed;
    bool face;
    mn_spot spot;
} walk_cue;

static const void *walk_cue_read(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    walk_cue *cue = MN_KEEP(load, 1, walk_cue);
    if (!cue || !mn_cue_require_layer(load, context)) return NULL;
    if (!context->body->features[MN_FEATURE_LOCOMOTION]) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, value->where, "\"%s\" needs a body with \"locomotion\"", value->key);
        return NULL;
    }
    *cue = (walk_cue){mn_get_place(value), mn_get_float(value, "speed", 0), mn_json_get(value, "yaw") != NULL, {0}};
    cue->place.position = mn_json_vec3(value, cue->place.position);
    const mn_json *at = value->kind == MN_JSON_OBJECT ? mn_json_get(value, "at") : value;
    return mn_spot_read(load, context, at, &cue->spot) ? cue : NULL;
}

static void walk_cue_velocity(mien_scene *scene, mien_actor actor, const void *data) {
    const walk_cue *cue = data;
    (void)mien_actor_set_velocity(scene->world, actor, &cue->place.position);
}

static void walk_cue_walk_to(mien_scene *scene, mien_actor actor, const void *data) {
    const walk_cue *cue = data;
    mien_place goal, from;
    if (!mn_spot_place(scene, &cue->spot, &goal) || mien_actor_place(scene->world, actor, &from) != MIEN_OK) return;
    const mn_actor *other = mn_actor_get(scene->world, mn_spot_thing(scene, &cue->spot).actor);
    if (other) {
        mien_vec3 back = mn_sub(from.position, goal.position);
        float gap = MN_WALK_GAP * other->state->scale;
        goal.position = mn_add_scaled(goal.position, back, gap / mn_max(mn_length(back), gap));
    }
    goal.yaw = cue->place.yaw;
    if (mien_actor_walk_to(scene->world, actor, &goal, cue->speed, cue->face) != MIEN_OK) return;
    mn_guide *guide = &mn_actor_walk(mn_actor_get(scene->world, actor))->guide;
    if (guide->kind) guide->target = mn_spot_thing(scene, &cue->spot);
}

const mn_verb mn_locomotion_verbs[] = {
    {"velocity", walk_cue_read, walk_cue_velocity, false},
    {"walk_to", walk_cue_read, walk_cue_walk_to, false},
    {NULL, NULL, NULL, false},
};
