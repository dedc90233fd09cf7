#include "core/lists.h"

mien_result mn_actor_find_listed(const mien_world *world, mien_actor id, mien_list list, mien_name name,
                                 mn_actor **actor, uint32_t *index) {
    *actor = mn_actor_get(world, id);
    if (!*actor) return MIEN_ERROR_ARGUMENT;
    int32_t found = mn_names_find(&(*actor)->body->lists[list], name);
    *index = (uint32_t)found;
    return found < 0 ? MIEN_ERROR_NOT_FOUND : MIEN_OK;
}

const mn_json *mn_body_entries(mn_load *load, const mien_character *character, const mn_json *content,
                               const char *key) {
    const mn_json *entries = mn_json_get(mn_json_get(content, "body"), key);
    if (!mn_json_count(entries)) return NULL;
    if (!character->model) mn_load_fail(load, MIEN_ERROR_CONTENT, entries->where, "\"%s\" need a \"model\"", key);
    return character->model ? entries : NULL;
}

int32_t mn_cue_listed(mn_load *load, const mn_cue_context *context, mien_list list, const char *what) {
    const mn_json *name = mn_json_require(load, context->value, "name");
    return name ? mn_names_require(load, &context->body->lists[list], name->as.string, what, name->where) : -1;
}

int32_t mn_saved_listed(mn_load *load, const mn_actor *actor, const mn_json *member, mien_list list, const char *what) {
    int32_t index = mn_names_find_text(&actor->body->lists[list], member->key);
    if (index < 0) mn_warn(load, mn_json_key_where(member), "there is no %s \"%.200s\" any more", what, member->key);
    return index;
}
