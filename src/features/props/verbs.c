/* The timeline's verbs for props and warps. A refusal changes nothing, here as in a game. */
#include "content/format.h"
#include "core/do.h"
#include "core/life.h"
#include "features/props/scene.h"

typedef struct prop_cue {
    mn_spot spot; /* The prop, if it names one. */
    mien_place place;
    mien_name layer, socket;
    bool wanted, quick;
} prop_cue;

static const void *cue_read_for_actor(mn_load *load, const mn_cue_context *context) {
    prop_cue *cue = MN_KEEP(load, 1, prop_cue);
    if (!cue || !mn_cue_require_layer(load, context)) return NULL;
    if (context->value->kind == MN_JSON_OBJECT) cue->place = mn_field_place(context->value);
    cue->layer = mien_name_of(mn_get_string(context->entry, "layer", NULL));
    cue->wanted = mn_json_bool(context->value, true);
    cue->quick = mn_field_bool(context->entry, "quick");
    return cue;
}

static bool cue_name_prop(mn_load *load, const mn_cue_context *context, const mn_json *name, mn_spot *spot) {
    return name && (!context->scene || mn_scene_require_prop(load, context->scene, name)) &&
           mn_spot_read(load, context, name, spot);
}

static prop_cue *cue_read_named(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    prop_cue *cue = MN_KEEP(load, 1, prop_cue);
    const mn_json *name = value->kind == MN_JSON_OBJECT ? mn_json_require(load, value, "prop") : value;
    return cue && cue_name_prop(load, context, name, &cue->spot) ? cue : NULL;
}

static const void *cue_read_prop(mn_load *load, const mn_cue_context *context) {
    prop_cue *cue = cue_read_named(load, context);
    if (cue && context->value->kind == MN_JSON_OBJECT) cue->place = mn_field_place(context->value);
    return cue;
}

/* An actor may have the same name as a prop. */
static mien_prop cue_prop(const mien_scene *scene, const prop_cue *cue) {
    mn_thing thing = mn_spot_thing(scene, &cue->spot);
    return thing.actor ? mien_prop_find(scene->world, cue->spot.name) : thing.prop;
}

static const void *cue_read_use(mn_load *load, const mn_cue_context *context) {
    const prop_cue *cue = cue_read_named(load, context);
    if (!cue || !context->scene) return cue;
    const char *interaction = mn_scene_require_prop(load, context->scene, context->value)->desc.interaction;
    const mn_names *known = &context->body->lists[MIEN_LIST_INTERACTIONS];
    return mn_names_require(load, known, interaction, "interaction", context->value->where) >= 0 ? cue : NULL;
}

static void cue_apply_use(mien_scene *scene, mien_actor id, const void *data) {
    mn_actor *actor = mn_actor_get(scene->world, id);
    mn_actor_yield(actor);
    if (actor) mn_actor_use_or_report(actor, cue_prop(scene, data));
}

static void cue_apply_warp(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    mien_place place = mn_scene_place(scene, cue->place);
    (void)mien_actor_warp(scene->world, actor, cue->layer, cue->wanted ? &place : NULL, NULL);
}

static void cue_apply_leave(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    if (cue->wanted) (void)mien_actor_leave(scene->world, actor, cue->quick);
}

static void cue_apply_move_prop(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    mien_place place = mn_scene_place(scene, cue->place);
    (void)actor, (void)mien_prop_set_place(scene->world, cue_prop(scene, cue), &place);
}

static void cue_apply_remove_prop(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    (void)actor, (void)mien_prop_destroy(scene->world, cue_prop(scene, cue));
}

/* ---- Carrying and throwing ---- */

/* `name` may be NULL or no string. */
static bool cue_read_socket(mn_load *load, const mn_cue_context *context, const mn_json *name, prop_cue *cue) {
    const char *text = mn_json_string(name, NULL);
    cue->socket = mien_name_of(text);
    return !text || mn_names_require(load, &context->body->lists[MIEN_LIST_SOCKETS], text, "socket", name->where) >= 0;
}

static const void *cue_read_carry(mn_load *load, const mn_cue_context *context) {
    prop_cue *cue = cue_read_named(load, context);
    return cue && cue_read_socket(load, context, mn_json_get(context->value, "socket"), cue) ? cue : NULL;
}

static void cue_apply_carry(mien_scene *scene, mien_actor id, const void *data) {
    const prop_cue *cue = data;
    mn_actor *actor = mn_actor_get(scene->world, id);
    if (actor) mn_actor_carry_or_report(actor, cue_prop(scene, cue), cue->socket);
}

static const void *cue_read_drop(mn_load *load, const mn_cue_context *context) {
    prop_cue *cue = MN_KEEP(load, 1, prop_cue);
    if (!cue || !cue_read_socket(load, context, context->value, cue)) return NULL;
    cue->wanted = mn_json_bool(context->value, true);
    return cue;
}

static void cue_apply_drop(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    if (cue->wanted) (void)mien_actor_drop(scene->world, actor, cue->socket);
}

static const void *cue_read_throw_prop(mn_load *load, const mn_cue_context *context) {
    prop_cue *cue = cue_read_named(load, context);
    if (cue) cue->place.position = mn_field_vec3(context->value, "velocity");
    return cue;
}

static void cue_apply_throw_prop(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    (void)actor, (void)mien_prop_throw(scene->world, cue_prop(scene, cue), &cue->place.position);
}

typedef struct throw_cue {
    prop_cue thrown;
    mn_spot toward;
    mien_vec3 velocity; /* For a throw along +Z. */
    float spread, after;
    bool aimed;
} throw_cue;

static const void *cue_read_throw(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value, *name = mn_json_get(value, "prop"), *toward = mn_json_get(value, "toward");
    throw_cue *cue = MN_KEEP(load, 1, throw_cue);
    if (!cue || (name && !cue_name_prop(load, context, name, &cue->thrown.spot)) ||
        (toward && !mn_spot_read(load, context, toward, &cue->toward)))
        return NULL;
    mn_sincosf(mn_radians(mn_field_number(value, "lift")), &cue->velocity.y, &cue->velocity.z);
    cue->velocity = mn_scale(cue->velocity, mn_field_float(value, "speed"));
    cue->spread = mn_radians(mn_field_number(value, "spread"));
    cue->after = mn_field_float(value, "after");
    cue->aimed = toward != NULL;
    return cue;
}

static void cue_apply_throw(mien_scene *scene, mien_actor id, const void *data) {
    const throw_cue *cue = data;
    mien_world *world = scene->world;
    const mn_actor *actor = mn_actor_get(world, id);
    mn_prop *prop =
        mn_props_get(mn_world_props(world), cue->thrown.spot.name ? cue_prop(scene, &cue->thrown)
                                                                  : mien_actor_carried(world, id, MIEN_NO_NAME));
    if (!actor || !prop || !mn_actor_prop_user(actor)) return;
    const mn_actor *carrier = mn_prop_carrier(world, prop);
    if (carrier && carrier != actor) return;
    float yaw = actor->state->place.yaw;
    mien_place goal;
    if (cue->aimed && mn_spot_place(scene, &cue->toward, &goal))
        yaw = mn_atan2f(goal.position.x - prop->place.position.x, goal.position.z - prop->place.position.z);
    mn_random own = mn_actor_random(actor, MN_FEATURE_PROPS);
    mn_random random = mn_random_seed(mn_random_next(&own), mn_actor_prop_user(actor)->throws++);
    yaw += mn_random_range(&random, -cue->spread, cue->spread);
    mn_prop_throw(world, prop, mn_turn(yaw, cue->velocity), world->time + (double)cue->after);
}

const mn_verb mn_props_verbs[] = {
    {"warp", cue_read_for_actor, cue_apply_warp, false},
    {"use", cue_read_use, cue_apply_use, false},
    {"leave", cue_read_for_actor, cue_apply_leave, false},
    {"move_prop", cue_read_prop, cue_apply_move_prop, true},
    {"remove_prop", cue_read_prop, cue_apply_remove_prop, true},
    {"carry", cue_read_carry, cue_apply_carry, false},
    {"drop", cue_read_drop, cue_apply_drop, false},
    {"throw", cue_read_throw, cue_apply_throw, false},
    {"throw_prop", cue_read_throw_prop, cue_apply_throw_prop, true},
    {NULL, NULL, NULL, false},
};
