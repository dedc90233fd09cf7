/* mien/face.h: an actor's view, expressions, values, sprites and materials; and their timeline verbs. */
#include "core/verbs.h"
#include "features/bindings/actor.h"

mien_result mien_actor_set_view(mien_world *world, mien_actor actor, mien_view view) {
    const mn_actor *found = mn_actor_get(world, actor);
    mn_bindings_state state;
    if (!found || (uint32_t)view >= MN_VIEW_COUNT) return MIEN_ERROR_ARGUMENT;
    if (!mn_actor_bindings(found, &state)) return MIEN_ERROR_NOT_FOUND;
    state.head->view = (uint32_t)view;
    return MIEN_OK;
}

mien_result mien_actor_view_from(mien_world *world, mien_actor actor, const mien_vec3 *camera, mien_view *view) {
    const mn_actor *found = mn_actor_get(world, actor);
    const float sector = MN_PIF / 4, margin = mn_radians(3);
    mn_bindings_state state;
    if (!found || !camera || !mn_vec3_sane(*camera)) return MIEN_ERROR_ARGUMENT;
    if (!mn_actor_bindings(found, &state)) return MIEN_ERROR_NOT_FOUND;
    mien_vec3 way = mn_turn(-found->state->place.yaw, mn_sub(*camera, found->state->place.position));
    float angle = mn_min(fabsf(mn_atan2f(way.x, way.z)), 2 * sector);
    if (fabsf(angle - sector * (float)state.head->view) > sector / 2 + margin)
        state.head->view = (uint32_t)(angle / sector + 0.5f);
    if (view) *view = (mien_view)state.head->view;
    return MIEN_OK;
}

/* -1 if it has none of that name. */
static int32_t find_vrm_expression(const mn_actor *actor, mien_name name, mn_bindings_state *state) {
    return mn_actor_bindings(actor, state) ? mn_names_find(&actor->body->lists[MIEN_LIST_EXPRESSIONS], name) : -1;
}

mien_result mn_actor_ask_expression(const mn_actor *actor, mien_name expression, float weight) {
    mn_bindings_state state;
    if (!actor || !mn_sane(weight)) return MIEN_ERROR_ARGUMENT;
    int32_t index = find_vrm_expression(actor, expression, &state);
    if (index < 0) return MIEN_ERROR_NOT_FOUND;
    state.asked[index] = mn_saturate(weight);
    return MIEN_OK;
}

mien_result mien_actor_set_expression(mien_world *world, mien_actor actor, mien_name expression, float weight) {
    return mn_actor_ask_expression(mn_actor_get(world, actor), expression, weight);
}

float mien_actor_expression(const mien_world *world, mien_actor actor, mien_name expression) {
    mn_bindings_state state;
    int32_t index = find_vrm_expression(mn_actor_get(world, actor), expression, &state);
    return index < 0 ? 0 : state.expressions[index];
}

const float *mien_actor_value(const mien_world *world, mien_actor actor, mien_name value, uint32_t *count) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(mn_actor_get(world, actor), &state);
    int32_t index = bindings ? mn_names_find(&bindings->value_names, value) : -1;
    if (count) *count = index < 0 ? 0 : bindings->values[index].width;
    return index < 0 ? NULL : state.values + 4 * (size_t)index;
}

int32_t mien_actor_sprite(const mien_world *world, mien_actor actor, mien_name sprite) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(mn_actor_get(world, actor), &state);
    int32_t index = bindings ? mn_names_find(&bindings->sprite_names, sprite) : -1;
    return index < 0 ? -1 : state.frames[index];
}

const mien_material_change *mien_actor_material_changes(const mien_world *world, mien_actor actor, uint32_t *count) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(mn_actor_get(world, actor), &state);
    if (count) *count = bindings ? bindings->material_count : 0;
    return bindings && bindings->material_count ? state.materials : NULL;
}

typedef struct view_cue {
    mien_view view;
    mien_vec3 camera;
    bool has_camera;
} view_cue;

static const void *read_view_cue(mn_load *load, const mn_cue_context *context) {
    view_cue *cue = MN_KEEP(load, 1, view_cue);
    if (cue)
        *cue = (view_cue){(mien_view)mn_get_keyword(context->entry, "view", mn_view_names, 0),
                          mn_json_vec3(context->value, mn_vec3(0, 0, 0)), context->value->kind == MN_JSON_ARRAY};
    return cue;
}

static void apply_view_cue(mien_scene *scene, mien_actor actor, const void *data) {
    const view_cue *cue = data;
    mien_vec3 camera = mn_world_point(scene->world, cue->camera);
    if (cue->has_camera)
        mien_actor_view_from(scene->world, actor, &camera, NULL);
    else
        mien_actor_set_view(scene->world, actor, cue->view);
}

static const void *read_expression_cue(mn_load *load, const mn_cue_context *context) {
    return mn_read_amounts(load, context, &context->body->lists[MIEN_LIST_EXPRESSIONS], "expression");
}

static void apply_expression_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_apply_amounts(scene, actor, cue, mien_actor_set_expression, NULL);
}

const mn_verb mn_bindings_verbs[] = {{"view", read_view_cue, apply_view_cue, false},
                                     {"expression", read_expression_cue, apply_expression_cue, false},
                                     {0}};
