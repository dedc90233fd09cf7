/* Warnings about reactions that can never show. */
#include "features/brain/actor.h"

/* Reactions tried by one sweep: a second or so, and more for each reaction, at several times what one usually takes. */
#define SWEEP_WORK 200000000
#define SWEEP_WORK_EACH 500000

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

/* The search knows only the range of a feeling. */
static bool tests_an_input(const mn_brain *brain, const mn_reaction *reaction) {
    for (uint32_t i = 0; i < reaction->condition_count; i++)
        if (reaction->conditions[i].number >= brain->feeling_names.count) return true;
    return false;
}

bool mn_check_brain(mn_load *load, const mien_character *character, const mn_json *content, const mien_scene *scene) {
    (void)scene;
    const mn_brain *brain = character->features[MN_FEATURE_BRAIN];
    const mn_json *section = mn_json_get(content, "brain");
    const mn_json *reactions = mn_json_get(section, "reactions");
    if (!brain) return true;
    void *scratch = mn_scratch(load, mn_brain_scratch_size(brain), 1);
    if (!scratch) return false;
    mn_decision decision = mn_brain_decision(brain, scratch);
    uint64_t work = SWEEP_WORK + (uint64_t)SWEEP_WORK_EACH * brain->reaction_names.count;
    for (uint32_t i = 0; i < brain->reaction_names.count; i++) {
        uint32_t rival = i;
        if (tests_an_input(brain, &brain->reactions[i])) continue;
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
