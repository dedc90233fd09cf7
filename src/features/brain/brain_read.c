/* Reads the "brain" section. */
#include "features/brain/brain.h"

#include "base/maths.h"
#include "content/format.h"

#include <string.h>

/* Whatever a reaction tests that is no feeling. The names are checked once all features are read. */
static bool name_inputs(mn_load *load, const mn_json *reactions, mn_brain *brain) {
    size_t most = 0;
    MN_JSON_EACH(item, reactions) most += mn_json_count(mn_json_get(item, "when"));
    const char **names = MN_SCRATCH(load, most, const char *);
    uint32_t count = 0;
    if (!names) return false;
    MN_JSON_EACH(item, reactions) {
        MN_JSON_EACH(member, mn_json_get(item, "when"))
            if (mn_names_find_text(&brain->feeling_names, member->key) < 0) names[count++] = member->key;
    }
    if (!mn_names_build_distinct(load, names, count, &brain->input_names)) return false;
    brain->level_count = brain->feeling_names.count + brain->input_names.count;
    brain->inputs = MN_KEEP(load, brain->input_names.count, mn_number);
    return brain->inputs != NULL;
}

static bool read_feelings(mn_load *load, const mn_json *list, const mn_json *reactions, mn_brain *brain) {
    if (!mn_json_keys(load, list, &brain->feeling_names) || !name_inputs(load, reactions, brain)) return false;
    mn_feeling *feeling = MN_KEEP(load, brain->level_count, mn_feeling);
    if (!feeling) return false;
    brain->feelings = feeling;
    MN_JSON_EACH(item, list) {
        double half_life = mn_field_number(item, "half_life");
        feeling->rate = half_life > 0 ? 0.6931471805599453 / (half_life > 1e-9 ? half_life : 1e-9) : 0;
        feeling->rest = (double)mn_field_float(item, "rest");
        feeling->start = mn_get_float(item, "start", (float)feeling->rest);
        feeling->rise = mn_field_number(item, "rate");
        feeling++;
    }
    return true;
}

static int32_t require_feeling(mn_load *load, const mn_brain *brain, const mn_json *member) {
    return mn_names_require(load, &brain->feeling_names, member->key, "feeling", mn_json_key_where(member));
}

static bool read_stimuli(mn_load *load, const mn_json *list, mn_brain *brain) {
    mn_stimulus *stimulus = MN_KEEP(load, mn_json_count(list), mn_stimulus);
    if (!stimulus || !mn_json_keys(load, list, &brain->stimulus_names)) return false;
    brain->stimuli = stimulus;
    MN_JSON_EACH(item, list) {
        mn_nudge *nudge = MN_KEEP(load, mn_json_count(item), mn_nudge);
        if (!nudge) return false;
        *stimulus++ = (mn_stimulus){nudge, mn_json_count(item)};
        MN_JSON_EACH(member, item) {
            int32_t feeling = require_feeling(load, brain, member);
            if (feeling < 0) return false;
            *nudge++ = (mn_nudge){(uint32_t)feeling, (float)mn_json_number(member, 0)};
        }
    }
    return true;
}

static bool read_conditions(mn_load *load, const mn_brain *brain, const mn_json *when, mn_reaction *reaction) {
    mn_condition *condition = MN_KEEP(load, mn_json_count(when), mn_condition);
    if (!condition) return false;
    reaction->ramp.feeling = -1;
    reaction->conditions = condition;
    reaction->condition_count = mn_json_count(when);
    MN_JSON_EACH(member, when) {
        int32_t feeling = mn_names_find_text(&brain->feeling_names, member->key);
        if (!mn_condition_read(load, member, feeling >= 0, condition)) return false;
        condition->number =
            feeling >= 0 ? (uint32_t)feeling
                         : brain->feeling_names.count + (uint32_t)mn_names_find_text(&brain->input_names, member->key);
        if (condition->slope != 0 || condition->curve) reaction->ramps++;
        reaction->steepness = mn_max(reaction->steepness, condition->curve ? INFINITY : fabsf(condition->slope));
        reaction->watched |= mn_bit(condition->number);
        if (reaction->condition_count == 1 && !condition->curve && condition->slope != 0)
            reaction->ramp = (mn_ramp){(int32_t)condition->number, condition->origin, condition->slope};
        condition++;
    }
    return true;
}

static bool stage_is_before(const void *a, const void *b) {
    const mn_json *first = *(const mn_json *const *)a;
    const mn_json *second = *(const mn_json *const *)b;
    return first->as.number != second->as.number ? first->as.number < second->as.number : first < second;
}

/* Writes the names of the reaction's own outputs, in the order of its slots. */
static bool read_stages(mn_load *load, const mn_json *item, mn_reaction *reaction, const char **names) {
    const mn_json *stages = mn_json_get(item, "stages");
    uint32_t count = mn_json_count(stages);
    const mn_json **sorted = MN_SCRATCH(load, count, const mn_json *);
    float *peaks = MN_KEEP(load, count, float);
    if (!sorted || !peaks) return false;
    for (uint32_t i = 0; i < count; i++) sorted[i] = mn_json_at(stages, i);
    mn_sort((void *)sorted, count, sizeof(const mn_json *), stage_is_before);
    names[0] = item->key;
    for (uint32_t i = 0; i < count; i++) {
        peaks[i] = (float)sorted[i]->as.number;
        if (i > 0 && peaks[i] == peaks[i - 1])
            return mn_fail(load, sorted[i]->where, "stages \"%s\" and \"%s\" peak at the same strength",
                           sorted[i - 1]->key, sorted[i]->key);
        names[i] = mn_scratch_format(load, "%s.%s", item->key, sorted[i]->key);
        if (!names[i]) return false;
    }
    reaction->peaks = peaks;
    reaction->stage_count = count;
    return true;
}

/* What is needed between reading the reactions and laying out their slots. */
typedef struct brain_draft {
    const mn_json *pools, *reactions;
    const char **names; /* Each reaction's own outputs, from its `slot` on; then every simple name. */
    uint32_t name_count;
} brain_draft;

static bool read_reaction(mn_load *load, mn_brain *brain, brain_draft *draft, const mn_json *item,
                          mn_reaction *reaction) {
    const mn_json *pool = mn_json_get(item, "pool");
    int32_t index = pool ? mn_names_require(load, &brain->pool_names, pool->as.string, "pool", pool->where)
                         : (int32_t)brain->pool_count++;
    if (index < 0 || !read_conditions(load, brain, mn_json_get(item, "when"), reaction) ||
        !read_stages(load, item, reaction, draft->names + draft->name_count))
        return false;
    reaction->pool = (uint32_t)index;
    reaction->priority = mn_field_int(item, "priority");
    reaction->exclusive = mn_field_bool(item, "exclusive");
    reaction->slot = draft->name_count;
    draft->name_count += mn_reaction_slot_count(reaction);
    return true;
}

static bool read_reactions(mn_load *load, mn_brain *brain, brain_draft *draft) {
    size_t most = 0;
    MN_JSON_EACH(item, draft->reactions) most += 2 + (size_t)mn_json_count(mn_json_get(item, "stages"));
    draft->names = MN_SCRATCH(load, most, const char *);
    brain->reactions = MN_KEEP(load, mn_json_count(draft->reactions), mn_reaction);
    if (!draft->names || !brain->reactions || !mn_json_keys(load, draft->reactions, &brain->reaction_names) ||
        !mn_json_keys(load, draft->pools, &brain->pool_names))
        return false;
    brain->pool_count = brain->pool_names.count;
    for (uint32_t i = 0; i < brain->reaction_names.count; i++)
        if (!read_reaction(load, brain, draft, mn_json_at(draft->reactions, i), &brain->reactions[i])) return false;
    MN_JSON_EACH(item, draft->reactions) {
        const mn_json *simple = mn_json_get(item, "simple");
        if (!simple) continue;
        if (!simple->as.string[0] || strchr(simple->as.string, '.'))
            return mn_fail(load, simple->where, "the simple name \"%s\" must not be empty or hold a dot",
                           simple->as.string);
        draft->names[draft->name_count++] = simple->as.string;
    }
    return true;
}

static bool name_outputs(mn_load *load, mn_brain *brain, const brain_draft *draft) {
    if (!mn_names_build_distinct(load, draft->names, draft->name_count, &brain->output_names)) return false;
    brain->slots = MN_KEEP(load, draft->name_count, mn_output_slot);
    brain->first_slots = MN_KEEP(load, brain->output_names.count, int32_t);
    if (!brain->slots || !brain->first_slots) return false;
    for (uint32_t i = 0; i < brain->output_names.count; i++) brain->first_slots[i] = -1;
    return true;
}

static bool gather_pools(mn_load *load, mn_brain *brain) {
    uint32_t *members = MN_KEEP(load, brain->reaction_names.count, uint32_t);
    uint32_t *next = MN_SCRATCH(load, brain->pool_count, uint32_t);
    brain->pools = MN_KEEP(load, brain->pool_count, mn_pool);
    if (!members || !next || !brain->pools) return false;
    for (uint32_t i = 0; i < brain->reaction_names.count; i++) brain->pools[brain->reactions[i].pool].member_count++;
    for (uint32_t i = 0, first = 0; i < brain->pool_count; first += brain->pools[i++].member_count) {
        brain->pools[i].members = members + first;
        next[i] = first;
    }
    for (uint32_t i = 0; i < brain->reaction_names.count; i++) {
        const mn_reaction *reaction = &brain->reactions[i];
        members[next[reaction->pool]++] = i;
        brain->pools[reaction->pool].watched |= reaction->watched;
    }
    return true;
}

static bool gather_uses(mn_load *load, mn_brain *brain) {
    mn_feeling_use **next = MN_SCRATCH(load, brain->level_count, mn_feeling_use *);
    if (!next) return false;
    for (uint32_t i = 0; i < brain->reaction_names.count; i++)
        for (uint32_t c = 0; c < brain->reactions[i].condition_count; c++)
            brain->feelings[brain->reactions[i].conditions[c].number].use_count++;
    for (uint32_t i = 0; i < brain->level_count; i++) {
        brain->feelings[i].uses = next[i] = MN_KEEP(load, brain->feelings[i].use_count, mn_feeling_use);
        if (!next[i]) return false;
    }
    for (uint32_t i = 0; i < brain->reaction_names.count; i++) {
        const mn_reaction *reaction = &brain->reactions[i];
        for (uint32_t c = 0; c < reaction->condition_count; c++) {
            const mn_condition *condition = &reaction->conditions[c];
            *next[condition->number]++ = (mn_feeling_use){condition->low, condition->high, i};
        }
    }
    return true;
}

/* Slots are made pool by pool, and an output's newest comes first, so this pool's are at the head of its chain. */
static int32_t slot_for(mn_brain *brain, const mn_pool *pool, uint32_t reaction, const char *name, const char *tag) {
    uint32_t output = (uint32_t)mn_names_find_text(&brain->output_names, name);
    mn_output_slot wanted = {mien_name_of(tag), output, brain->first_slots[output], reaction};
    for (int32_t slot = wanted.next; slot >= (int32_t)pool->first_slot; slot = brain->slots[slot].next)
        if (brain->slots[slot].tag == wanted.tag) return slot;
    brain->slots[brain->slot_count] = wanted;
    brain->first_slots[output] = (int32_t)brain->slot_count++;
    return brain->first_slots[output];
}

/* Room for the stages of those that show, and for the hints. */
static uint32_t most_leads(const mn_brain *brain, const mn_pool *pool) {
    uint64_t stages = 0;
    for (uint32_t i = 0; i < pool->member_count; i++) {
        uint32_t own = mn_reaction_slot_count(&brain->reactions[pool->members[i]]);
        if (own > stages) stages = own;
    }
    uint64_t most = stages * pool->primary + pool->underlying;
    return most < pool->slot_count ? (uint32_t)most : pool->slot_count;
}

static void lay_out_pool(mn_brain *brain, const brain_draft *draft, const mn_json *item, mn_pool *pool) {
    const char *tag = mn_get_string(item, "tag", NULL);
    pool->primary = (uint32_t)mn_field_int(item, "primary");
    pool->underlying = (uint32_t)mn_field_int(item, "underlying");
    pool->takeover = mn_field_float(item, "takeover");
    pool->takeover_steps = mn_strength_steps(pool->takeover);
    pool->hint = mn_field_float(item, "hint");
    pool->fade = mn_field_float(item, "fade");
    pool->first_slot = brain->slot_count;
    for (uint32_t i = 0; i < pool->member_count; i++) {
        mn_reaction *reaction = &brain->reactions[pool->members[i]];
        const char *own_tag = mn_get_string(mn_json_at(draft->reactions, pool->members[i]), "tag", tag);
        const char **names = draft->names + reaction->slot;
        reaction->slot = brain->slot_count;
        for (uint32_t stage = 0; stage < mn_reaction_slot_count(reaction); stage++)
            slot_for(brain, pool, pool->members[i], names[stage], own_tag);
    }
    for (uint32_t i = 0; i < pool->member_count; i++) {
        const char *simple = mn_get_string(mn_json_at(draft->reactions, pool->members[i]), "simple", NULL);
        brain->reactions[pool->members[i]].simple_slot =
            simple ? slot_for(brain, pool, pool->members[i], simple, tag) : -1;
    }
    pool->slot_count = brain->slot_count - pool->first_slot;
    pool->most_leads = most_leads(brain, pool);
}

static bool gather_pool_bits(mn_load *load, mn_pool *pool) {
    size_t end = (size_t)pool->first_slot + pool->slot_count;
    pool->first_word = pool->first_slot / MN_WORD_BITS;
    pool->word_count = (uint32_t)mn_words_for(end) - pool->first_word;
    uint64_t *bits = MN_KEEP(load, pool->word_count, uint64_t);
    for (size_t slot = pool->first_slot; bits && slot < end; slot++)
        bits[slot / MN_WORD_BITS - pool->first_word] |= mn_bit(slot);
    pool->bits = bits;
    return bits != NULL;
}

const mn_brain *mn_brain_read(mn_load *load, const mn_json *section) {
    mn_brain *brain = MN_KEEP(load, 1, mn_brain);
    brain_draft draft = {mn_json_get(section, "pools"), mn_json_get(section, "reactions"), NULL, 0};
    if (!brain || !read_feelings(load, mn_json_get(section, "feelings"), draft.reactions, brain) ||
        !read_stimuli(load, mn_json_get(section, "stimuli"), brain) || !read_reactions(load, brain, &draft) ||
        !name_outputs(load, brain, &draft) || !gather_pools(load, brain) || !gather_uses(load, brain))
        return NULL;
    /* After the named pools come those of reactions that name none, which have the defaults. */
    const mn_json pools = mn_field_object(section, "pools"), own = mn_format_defaults(mn_json_format(&pools)->children);
    for (uint32_t i = 0; i < brain->pool_count; i++) {
        lay_out_pool(brain, &draft, i < pools.count ? &pools.items[i] : &own, &brain->pools[i]);
        if (!gather_pool_bits(load, &brain->pools[i])) return NULL;
    }
    brain->word_count = (uint32_t)mn_words_for(brain->slot_count);
    mn_brain_lay_out_state(brain);
    return brain;
}
