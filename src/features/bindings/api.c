/* mien/face.h: an actor's view, values, sprites and materials; and the timeline's verb for the view. */
#include "core/scene.h"
#include "features/bindings/actor.h"

mien_result mien_actor_set_view(mien_world *world, mien_actor actor, mien_view view) {
    const mn_actor *found = mn_actor_get(world, actor);
    mn_bindings_state state;
    if (!found || (uint32_t)view >= MN_VIEW_COUNT) return MIEN_ERROR_ARGUMENT;
    if (!mn_actor_bindings(found, &state)) return MIEN_ERROR_NOT_FOUND;
    *state.view = (uint32_t)view;
    return MIEN_OK;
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

static const void *read_view_cue(mn_load *load, const mn_cue_context *context) {
    mien_view *view = MN_KEEP(load, 1, mien_view);
    if (view) *view = (mien_view)mn_get_keyword(context->entry, "view", mn_view_names, 0);
    return view;
}

static void apply_view_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mien_actor_set_view(scene->world, actor, *(const mien_view *)cue);
}

const mn_verb mn_bindings_verbs[] = {{"view", read_view_cue, apply_view_cue, false}, {0}};
