/* The timeline's verbs for walking. A refusal changes nothing, here as in a game. */
#include "core/do.h"
#include "features/locomotion/walk.h"

typedef struct walk_cue {
    mien_place place; /* A velocity is its position, and a jump's height its y. */
    float speed;
    bool face;
    mn_spot spot;
    mn_heading_kind facing;
} walk_cue;

static walk_cue *walk_cue_begin(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    walk_cue *cue = MN_KEEP(load, 1, walk_cue);
    if (!cue || !mn_cue_require_layer(load, context)) return NULL;
    if (!context->body->features[MN_FEATURE_LOCOMOTION]) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, value->where, "\"%s\" needs a body with \"locomotion\"", value->key);
        return NULL;
    }
    return cue;
}

static const void *walk_cue_read(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    walk_cue *cue = walk_cue_begin(load, context);
    if (!cue) return NULL;
    *cue = (walk_cue){
        mn_get_place(value), mn_get_float(value, "speed", 0), mn_json_get(value, "yaw") != NULL, {0}, MN_HEADING_FREE};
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

static const void *walk_cue_read_face(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    walk_cue *cue = walk_cue_begin(load, context);
    if (!cue) return NULL;
    if (mn_json_bool(value, false)) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, value->where, "\"face\" takes degrees, a place, a name, or false");
        return NULL;
    }
    cue->place = mn_place_in_degrees(mn_vec3(0, 0, 0), mn_json_number(value, 0));
    cue->facing = value->kind == MN_JSON_BOOL     ? MN_HEADING_FREE
                  : value->kind == MN_JSON_NUMBER ? MN_HEADING_YAW
                                                  : MN_HEADING_POINT;
    return cue->facing != MN_HEADING_POINT || mn_spot_read(load, context, value, &cue->spot) ? cue : NULL;
}

static void walk_cue_face(mien_scene *scene, mien_actor id, const void *data) {
    const walk_cue *cue = data;
    const mn_actor *actor = mn_actor_get(scene->world, id);
    mn_heading facing = {.at = cue->place, .kind = cue->facing};
    if (!actor || !mn_actor_walks(actor)) return;
    if (facing.kind == MN_HEADING_POINT) {
        if (!mn_spot_place(scene, &cue->spot, &facing.at)) return;
        facing.target = mn_spot_thing(scene, &cue->spot);
    }
    mn_walk_face(actor, facing);
}

static const void *walk_cue_read_jump(mn_load *load, const mn_cue_context *context) {
    walk_cue *cue = walk_cue_begin(load, context);
    if (!cue) return NULL;
    if (!mn_character_sets(context->body)->air) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, context->value->where, "\"jump\" needs \"air\" in body.locomotion");
        return NULL;
    }
    cue->place.position.y = mn_json_bool(context->value, true) ? (float)mn_json_number(context->value, 0) : -1;
    return cue;
}

static void walk_cue_jump(mien_scene *scene, mien_actor actor, const void *data) {
    (void)mien_actor_jump(scene->world, actor, ((const walk_cue *)data)->place.position.y);
}

const mn_verb mn_locomotion_verbs[] = {
    {"face", walk_cue_read_face, walk_cue_face, false},
    {"jump", walk_cue_read_jump, walk_cue_jump, false},
    {"velocity", walk_cue_read, walk_cue_velocity, false},
    {"walk_to", walk_cue_read, walk_cue_walk_to, false},
    {NULL, NULL, NULL, false},
};
