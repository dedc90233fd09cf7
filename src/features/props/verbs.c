/* The timeline's verbs for props and warps. A refusal changes nothing, here as in a game. */
#include "content/format.h"
#include "core/do.h"
#include "core/life.h"
#include "features/props/scene.h"

typedef struct prop_cue {
    const mn_scene_prop *prop; /* NULL in a character's `do`, which has only the spot. */
    mn_spot spot;
    mien_place place;
    mien_name layer;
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

static const void *cue_read_prop(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    prop_cue *cue = MN_KEEP(load, 1, prop_cue);
    if (!cue) return NULL;
    const mn_json *name = value->kind == MN_JSON_OBJECT ? mn_json_require(load, value, "prop") : value;
    if (value->kind == MN_JSON_OBJECT) cue->place = mn_field_place(value);
    if (!context->scene) return name && mn_spot_read(load, context, name, &cue->spot) ? cue : NULL;
    cue->prop = mn_scene_require_prop(load, context->scene, name);
    return cue->prop ? cue : NULL;
}

static mien_prop cue_prop(const mien_scene *scene, const prop_cue *cue) {
    return cue->prop ? cue->prop->id : mn_spot_thing(scene, &cue->spot).prop;
}

static const void *cue_read_use(mn_load *load, const mn_cue_context *context) {
    const prop_cue *cue = cue_read_prop(load, context);
    if (!context->scene) return cue;
    const mn_names *known = &context->body->lists[MIEN_LIST_INTERACTIONS];
    return cue && mn_names_require(load, known, cue->prop->desc.interaction, "interaction", context->value->where) >= 0
               ? cue
               : NULL;
}

static void cue_apply_use(mien_scene *scene, mien_actor id, const void *data) {
    mn_actor *actor = mn_actor_get(scene->world, id);
    mn_actor_yield(actor);
    if (actor) mn_actor_use_or_report(actor, cue_prop(scene, data));
}

static void cue_apply_warp(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    (void)mien_actor_warp(scene->world, actor, cue->layer, cue->wanted ? &cue->place : NULL, NULL);
}

static void cue_apply_leave(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    if (cue->wanted) (void)mien_actor_leave(scene->world, actor, cue->quick);
}

static void cue_apply_move_prop(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    (void)actor, (void)mien_prop_set_place(scene->world, cue_prop(scene, cue), &cue->place);
}

static void cue_apply_remove_prop(mien_scene *scene, mien_actor actor, const void *data) {
    const prop_cue *cue = data;
    (void)actor, (void)mien_prop_destroy(scene->world, cue_prop(scene, cue));
}

const mn_verb mn_props_verbs[] = {
    {"warp", cue_read_for_actor, cue_apply_warp, false},
    {"use", cue_read_use, cue_apply_use, false},
    {"leave", cue_read_for_actor, cue_apply_leave, false},
    {"move_prop", cue_read_prop, cue_apply_move_prop, true},
    {"remove_prop", cue_read_prop, cue_apply_remove_prop, true},
    {NULL, NULL, NULL, false},
};
