#include "core/when.h"

#include <string.h>

#include "core/signals.h"

#define EXACTLY_WITHIN 0.005
#define UNBOUNDED 1e30

/* ---- Numbers ---- */

static int32_t find_fact(const char *const *facts, mien_name name) {
    for (int32_t i = 0; facts && facts[i]; i++)
        if (mien_name_of(facts[i]) == name) return i;
    return -1;
}

/* What content names comes before any fact, so a new fact changes no file's meaning. */
static bool locate_number(const mien_character *mind, const mien_character *body, mn_number *number) {
    for (int pass = 0; pass < 2; pass++) {
        for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
            const mn_number_hooks *hooks = &mn_features[feature]->numbers;
            const mien_character *owner = MN_BODY_FEATURES >> feature & 1 ? body : mind;
            int32_t index = -1;
            if (pass)
                index = find_fact(hooks->facts, number->name);
            else if (hooks->names && owner->features[feature])
                index = mn_names_find(hooks->names(owner), number->name);
            if (index < 0) continue;
            number->get = !owner->features[feature] ? NULL : pass ? hooks->get_fact : hooks->get;
            number->index = (uint32_t)index;
            number->feature = (mn_feature_id)feature;
            return true;
        }
        if (mn_has_signal(mind, body, number->name)) return true;
    }
    return false;
}

mn_number mn_number_of(const mn_actor *actor, mien_name name) {
    mn_number number = {.name = name};
    locate_number(actor->mind, actor->body, &number);
    return number;
}

float mn_number_by_name(const mn_actor *actor, mien_name name) {
    mn_number number = {.name = name};
    if (!locate_number(actor->mind, actor->body, &number)) return 0;
    return number.get ? number.get(actor, number.index) : mien_actor_signal(actor->world, actor->id, name);
}

static const char *nearest_number(const mien_character *character, const char *text) {
    mn_suggestion nearest = {.word = text};
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        const mn_number_hooks *hooks = &mn_features[feature]->numbers;
        const mn_names *names = hooks->names && character->features[feature] ? hooks->names(character) : NULL;
        for (uint32_t i = 0; names && i < names->count; i++) mn_suggestion_offer(&nearest, names->texts[i]);
        for (const char *const *fact = hooks->facts; fact && *fact; fact++) mn_suggestion_offer(&nearest, *fact);
    }
    const mn_names *reactions = &character->lists[MIEN_LIST_REACTIONS];
    for (uint32_t i = 0; i < reactions->count; i++) mn_suggestion_offer(&nearest, reactions->texts[i]);
    return nearest.best;
}

bool mn_number_find(mn_load *load, const mien_character *character, const char *text, mn_where where,
                    mn_number *number) {
    *number = (mn_number){character, mn_keep_text(load, text), NULL, mien_name_of(text), 0, MN_FEATURE_COUNT, false};
    if (!number->text || locate_number(character, character, number)) return number->text != NULL;
    const char *nearest = nearest_number(character, text);
    if (nearest) return mn_fail(load, where, "unknown feeling \"%s\"; did you mean \"%s\"?", text, nearest);
    if (character->lists[MIEN_LIST_FEELINGS].count || !character->model)
        return mn_fail(load, where, "unknown feeling \"%s\"; nor is it a parameter, a fact or a signal", text);
    mn_warn(load, where, "this character has no number \"%s\": it is 0 until a mind that has it is swapped in", text);
    return true;
}

/* ---- Conditions ---- */

static mn_condition_kind condition_kind(const mn_json *value) {
    static const char *const words[] = {"at_least", "at_most", "between", "exactly"};
    const char *word = mn_json_string(mn_json_at(value, 0), "");
    size_t kind = 0;
    while (kind < MN_COUNT(words) && strcmp(word, words[kind]) != 0) kind++;
    return (mn_condition_kind)kind;
}

/* Where a curve starts to pass, if its points tell: below that, a step need not work it out. */
static double foot_of_curve(const mien_curve *curve) {
    uint32_t first = 0;
    while (first < curve->count && curve->points[first].y <= 0) first++;
    if (!first || first == curve->count || curve->bound != MN_CURVE_CLAMP || curve->interpolation > MN_CURVE_LINEAR)
        return 0;
    return mn_saturate((float)(curve->points[first - (curve->interpolation != MN_CURVE_STEP)].x - 1e-6));
}

static bool require_unit_bounds(mn_load *load, const mn_json *member) {
    MN_JSON_EACH(bound, member) {
        if (bound->kind == MN_JSON_NUMBER && (bound->as.number < 0 || bound->as.number > 1))
            return mn_fail(load, bound->where, "\"%s\" must be from 0 to 1, not %s", member->key,
                           mn_number_text(bound->as.number).text);
    }
    return true;
}

bool mn_condition_read(mn_load *load, const mn_json *member, bool unit, mn_condition *condition) {
    double first = mn_json_number(mn_json_at(member, 1), 0);
    double low = 0, high = 1;
    mn_condition_kind kind = condition->kind = condition_kind(member);
    if (unit && kind != MN_BY_CURVE && !require_unit_bounds(load, member)) return false;
    switch (kind) {
    case MN_AT_LEAST: low = first; break;
    case MN_AT_MOST: high = first; break;
    case MN_BETWEEN:
        low = first;
        high = mn_json_number(mn_json_at(member, 2), 1);
        if (low > high) return mn_fail(load, member->where, "\"between\" needs its lower bound first");
        break;
    case MN_EXACTLY:
        low = first - EXACTLY_WITHIN;
        high = first + EXACTLY_WITHIN;
        break;
    case MN_BY_CURVE:
        condition->curve = mn_curve_read(load, member);
        if (!condition->curve) return false;
        low = foot_of_curve(condition->curve);
        break;
    }
    condition->origin = (float)(kind == MN_AT_MOST ? high : low);
    if (kind != MN_EXACTLY && high - low > 1e-9)
        condition->slope = (float)((kind == MN_AT_MOST ? -1 : 1) / (high - low));
    condition->low = (float)(!unit && (kind == MN_AT_MOST || kind == MN_BY_CURVE) ? -UNBOUNDED : low);
    condition->high = (float)(!unit && (kind == MN_AT_LEAST || kind == MN_BY_CURVE) ? UNBOUNDED : high);
    return true;
}

bool mn_condition_passes(const mn_condition *condition, float value) {
    if (condition->curve) return mn_curve_at_float(condition->curve, value) > MN_CURVE_ZERO;
    return value >= condition->low && value <= condition->high;
}

void mn_condition_explain(mien_why *why, const mn_condition *condition, const char *name, float value) {
    mn_explain(why, "%s%s is %s, ", why->cause ? "; " : "", name, mn_brief_number(value).text);
    if (condition->curve || mn_condition_passes(condition, value))
        mn_explain(why, "which gives it no strength");
    else if (condition->kind == MN_AT_LEAST)
        mn_explain(why, "not at least %s", mn_brief_number(condition->low).text);
    else if (condition->kind == MN_AT_MOST)
        mn_explain(why, "not at most %s", mn_brief_number(condition->high).text);
    else if (condition->kind == MN_BETWEEN)
        mn_explain(why, "not between %s and %s", mn_brief_number(condition->low).text,
                   mn_brief_number(condition->high).text);
    else
        mn_explain(why, "not exactly %s", mn_brief_number((condition->low + condition->high) / 2).text);
    if (!why->cause) why->cause = mien_name_of(name);
}

/* ---- A whole `when` ---- */

/* The error for a near miss of a holder's own fact names that, whatever the character has. */
static bool find_when_number(mn_load *load, const mien_character *character, const mn_json *member,
                             const mn_number_hooks *own, mn_number *number) {
    int32_t fact = own ? find_fact(own->facts, mien_name_of(member->key)) : -1;
    if (fact >= 0) {
        *number = (mn_number){character,      own->facts[fact], own->get_fact, mien_name_of(member->key),
                              (uint32_t)fact, MN_FEATURE_COUNT, true};
        return true;
    }
    mn_suggestion nearest = {.word = member->key};
    for (const char *const *known = own ? own->facts : NULL; known && *known; known++)
        mn_suggestion_offer(&nearest, *known);
    if (nearest.best && !locate_number(character, character, &(mn_number){.name = mien_name_of(member->key)}))
        return mn_fail(load, mn_json_key_where(member), "unknown key \"%s\"; did you mean \"%s\"?", member->key,
                       nearest.best);
    return mn_number_find(load, character, member->key, mn_json_key_where(member), number);
}

bool mn_when_read_own(mn_load *load, const mien_character *character, const mn_json *value, const mn_number_hooks *own,
                      mn_when *when) {
    mn_condition *conditions = MN_KEEP(load, mn_json_count(value), mn_condition);
    mn_number *numbers = MN_KEEP(load, mn_json_count(value), mn_number);
    *when = (mn_when){conditions, numbers, 0, 0};
    if (!conditions || !numbers) return false;
    MN_JSON_EACH(member, value) {
        uint32_t i = when->count;
        if (member->kind == MN_JSON_STRING) continue;
        if (!find_when_number(load, character, member, own, &numbers[i])) return false;
        bool unit = !numbers[i].own && mn_names_find_text(&character->lists[MIEN_LIST_FEELINGS], member->key) >= 0;
        if (!mn_condition_read(load, member, unit, &conditions[i])) return false;
        conditions[i].number = when->count++;
        if (conditions[i].slope != 0 || conditions[i].curve) when->ramps++;
    }
    return true;
}

bool mn_when_read(mn_load *load, const mien_character *character, const mn_json *value, mn_when *when) {
    return mn_when_read_own(load, character, value, NULL, when);
}

bool mn_when_holds(const mn_actor *actor, const mn_when *when) {
    for (uint32_t i = 0; i < when->count; i++)
        if (!mn_condition_passes(&when->conditions[i], mn_number_get(actor, &when->numbers[i]))) return false;
    return true;
}

float mn_when_strength(const mn_actor *actor, const mn_when *when) {
    float sum = 0;
    for (uint32_t i = 0; i < when->count; i++) {
        const mn_condition *condition = &when->conditions[i];
        float value = mn_number_get(actor, &when->numbers[i]);
        if (!mn_condition_passes(condition, value)) return -1;
        sum += mn_saturate(condition->curve ? mn_curve_at_float(condition->curve, value)
                                            : (value - condition->origin) * condition->slope);
    }
    return when->ramps > 0 ? sum / when->ramps : 1;
}

void mn_when_explain(const mn_actor *actor, const mn_when *when, mien_why *why) {
    for (uint32_t i = 0; i < when->count; i++) {
        float value = mn_number_get(actor, &when->numbers[i]);
        if (!mn_condition_passes(&when->conditions[i], value))
            mn_condition_explain(why, &when->conditions[i], when->numbers[i].text, value);
    }
}
