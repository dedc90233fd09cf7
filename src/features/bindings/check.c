/* Warnings about bindings: what nothing binds. */
#include "features/bindings/actor.h"

static void warn_if_unbound(mn_load *load, const mien_character *character, const char *signal, mn_where where) {
    if (!mn_is_standard(where) && !mn_has_signal(NULL, character, mien_name_of(signal)))
        mn_warn(load, where, "the signal \"%s\" is unbound: the body ignores it", signal);
}

static bool warn_of_unbound_outputs(mn_load *load, const mien_character *character, const mn_json *reactions) {
    const mn_brain *brain = character->features[MN_FEATURE_BRAIN];
    const mn_mixers *mixers = character->features[MN_FEATURE_FACE];
    bool *done = MN_SCRATCH(load, brain->output_names.count, bool);
    if (!done) return false;
    for (uint32_t i = 0; mixers && i < brain->slot_count; i++)
        if (mixers->feeds[i].pose.values) done[brain->slots[i].output] = true;
    for (uint32_t i = 0; i < brain->reaction_names.count; i++) {
        const mn_reaction *reaction = &brain->reactions[i];
        const mn_json *item = mn_json_at(reactions, i);
        uint32_t own = mn_reaction_slot_count(reaction);
        bool hints = reaction->simple_slot >= 0 && brain->pools[reaction->pool].underlying;
        for (uint32_t n = 0; n < own + hints; n++) {
            uint32_t output = brain->slots[n < own ? reaction->slot + n : (uint32_t)reaction->simple_slot].output;
            if (!done[output])
                warn_if_unbound(load, character, brain->output_names.texts[output], mn_json_key_where(item));
            done[output] = true;
        }
    }
    return true;
}

bool mn_check_bindings(mn_load *load, const mien_character *character, const mn_json *content,
                       const mien_scene *scene) {
    (void)scene;
    const mn_bindings *bindings = character->features[MN_FEATURE_BINDINGS];
    const mn_json *body = mn_json_get(content, "body");
    const mn_json *model = mn_json_get(body, "model");
    uint32_t channel = 0;
    uint32_t bound = 0;
    if (!body) return true;
    for (int kind = 0; bindings && kind < MN_BIND_KINDS; kind++) bound += bindings->lists[kind].count;
    if (bindings && bindings->signal_names.count && !bound && model)
        mn_warn(load, model->where, "this model has none of the morphs, bones or expressions that the bindings name");
    MN_JSON_EACH(mixer, mn_json_get(content, "mixers")) {
        MN_JSON_EACH(item, mn_json_get(mixer, "channels"))
            warn_if_unbound(load, character, character->lists[MIEN_LIST_CHANNELS].texts[channel++],
                            mn_json_key_where(item));
    }
    return !character->features[MN_FEATURE_BRAIN] ||
           warn_of_unbound_outputs(load, character, mn_json_get(mn_json_get(content, "brain"), "reactions"));
}
