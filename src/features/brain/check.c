/* Warnings about brains and bindings: what nothing drives, what nothing binds, and what can never show. */
#include "features/brain/mind.h"

#include "base/text.h"

#include <string.h>

/* Reactions tried by one sweep: a second or so. */
#define SWEEP_WORK 200000000
/* A suggestion looks at every name, so only the first few warnings get one. */
#define MOST_SUGGESTIONS 20

bool mn_is_standard(mn_where where) { return where.file && strncmp(where.file, "mien:", 5) == 0; }

void mn_warn_undriven(mn_load *load, const mn_json *member, const char *what, const mn_names *lists[2],
                      uint32_t *suggestions) {
    mn_suggestion nearest = {.word = member->key};
    if (mn_is_standard(member->where)) return;
    for (int list = 0; list < 2 && *suggestions < MOST_SUGGESTIONS; list++)
        for (uint32_t i = 0; lists[list] && i < lists[list]->count; i++)
            mn_suggestion_offer(&nearest, lists[list]->texts[i]);
    ++*suggestions;
    mn_warn(load, mn_json_key_where(member), "nothing drives the %s \"%s\"%s%s%s", what, member->key,
            nearest.best ? "; did you mean \"" : "", nearest.best ? nearest.best : "", nearest.best ? "\"?" : "");
}

static void warn_of_hidden_reaction(mn_load *load, const mn_json *reactions, uint32_t index, mn_search_result result,
                                    uint32_t rival) {
    const mn_json *item = mn_json_at(reactions, index);
    const mn_json *other = mn_json_at(reactions, rival);
    /* When the user's reaction hides a standard one, the warning goes to the file that they can change. */
    mn_where where = mn_json_key_where(mn_is_standard(item->where) ? other : item);
    if (mn_is_standard(where)) return;
    if (result == MN_SEARCH_NEVER_PASSES)
        mn_warn(load, where, "reaction \"%s\" can never show: no feelings pass its conditions", item->key);
    else if (rival == index)
        mn_warn(load, where, "reaction \"%s\" can never show: its pool's \"primary\" is 0", item->key);
    else
        mn_warn(load, where, "reaction \"%s\" can never show: \"%s\" outranks it at all the feelings tried", item->key,
                other->key);
}

static void warn_of_unknown_tag(mn_load *load, const mn_mixers *mixers, const mn_json *list) {
    uint32_t suggestions = 0;
    MN_JSON_EACH(item, list) {
        const mn_json *tag = mn_json_get(item, "tag");
        if (!tag || !tag->as.string[0] || mn_is_standard(tag->where) ||
            mn_names_find_text(&mixers->names, tag->as.string) >= 0)
            continue;
        mn_suggestion nearest = {.word = tag->as.string};
        for (uint32_t i = 0; suggestions < MOST_SUGGESTIONS && i < mixers->names.count; i++)
            mn_suggestion_offer(&nearest, mixers->names.texts[i]);
        suggestions++;
        mn_warn(load, tag->where, "the tag \"%s\" names no mixer%s%s%s", tag->as.string,
                nearest.best ? "; did you mean \"" : "", nearest.best ? nearest.best : "", nearest.best ? "\"?" : "");
    }
}

bool mn_check_brain(mn_load *load, const mien_character *character, const mn_json *content) {
    const mn_brain *brain = character->features[MN_FEATURE_BRAIN];
    const mn_json *section = mn_json_get(content, "brain");
    const mn_json *reactions = mn_json_get(section, "reactions");
    if (!brain) return true;
    void *scratch = mn_scratch(load, mn_brain_scratch_size(brain), 1);
    if (!scratch) return false;
    if (character->features[MN_FEATURE_FACE]) {
        warn_of_unknown_tag(load, character->features[MN_FEATURE_FACE], mn_json_get(section, "pools"));
        warn_of_unknown_tag(load, character->features[MN_FEATURE_FACE], reactions);
    }
    mn_decision decision = mn_brain_decision(brain, scratch);
    uint64_t work = SWEEP_WORK;
    for (uint32_t i = 0; i < brain->reaction_names.count; i++) {
        uint32_t rival = i;
        mn_search_result result = mn_brain_search(brain, i, &decision, &work, &rival);
        if (result == MN_SEARCH_CUT) {
            mn_warn(load, section->where, "this brain is too large to sweep; %u of its %u reactions were checked",
                    (unsigned)i, (unsigned)brain->reaction_names.count);
            break;
        }
        /* A pool with no primaries is there for its hints. */
        bool only_hints = !brain->pools[brain->reactions[i].pool].primary && brain->reactions[i].simple_slot >= 0;
        if (result == MN_SEARCH_NEVER_PASSES || (result == MN_SEARCH_BEATEN && !only_hints))
            warn_of_hidden_reaction(load, reactions, i, result, rival);
    }
    return true;
}

static void warn_if_unbound(mn_load *load, const mien_character *character, const char *signal, mn_where where) {
    if (!mn_is_standard(where) && !mn_has_signal(NULL, character, mien_name_of(signal)))
        mn_warn(load, where, "the signal \"%s\" is unbound: the body ignores it", signal);
}

static bool warn_of_unbound_outputs(mn_load *load, const mien_character *character, const mn_json *reactions) {
    const mn_brain *brain = character->features[MN_FEATURE_BRAIN];
    const mn_mixers *mixers = character->features[MN_FEATURE_FACE];
    bool *done = MN_SCRATCH(load, brain->output_names.count, bool);
    if (!done) return false;
    for (uint32_t i = 0; mixers && i < mixers->feed_count; i++)
        if (mixers->feeds[i].pose.values) done[brain->slots[i].output] = true;
    for (uint32_t i = 0; i < brain->reaction_names.count; i++) {
        const mn_reaction *reaction = &brain->reactions[i];
        const mn_json *item = mn_json_at(reactions, i);
        uint32_t own = reaction->stage_count ? reaction->stage_count : 1;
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

bool mn_check_bindings(mn_load *load, const mien_character *character, const mn_json *content) {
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
