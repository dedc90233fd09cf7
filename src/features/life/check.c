/* Warnings about a need that nothing relieves, and an activity that can never win. */
#include "features/life/life.h"
#include "features/props/scene.h"

#define CHECK_CURVE_POINTS 400
#define CHECK_MOST_PAIRS 4000000 /* Of activities that are compared. */

/* ---- Needs ---- */

static void check_verbs_relieve(const mn_brain *brain, const mn_json *entries, const char *key, bool *relieved) {
    MN_JSON_EACH(owner, entries) {
        MN_JSON_EACH(entry, mn_json_get(owner, key)) {
            MN_JSON_EACH(member, mn_json_get(entry, "set")) {
                int32_t feeling = mn_names_find_text(&brain->feeling_names, member->key);
                if (feeling >= 0) relieved[feeling] = true;
            }
        }
    }
}

/* `seconds` is how long the gift takes, in which the need goes on rising. */
static void check_gift_relieves(const mn_brain *brain, const mn_stimulus *gift, double seconds, bool *relieved) {
    for (const mn_nudge *nudge = gift->nudges; nudge < gift->nudges + gift->count; nudge++) {
        double rise = brain->feelings[nudge->feeling].rise;
        relieved[nudge->feeling] |= ((double)nudge->amount + rise * seconds) * rise < 0;
    }
}

static void check_props_relieve(const mn_brain *brain, const mien_scene *scene, bool *relieved) {
    uint32_t count = 0;
    const mn_scene_prop *props = scene ? mn_scene_props(scene, &count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        for (int gift = 0; gift < MN_MAX_GIVES; gift++) {
            int32_t feeling = mn_names_find(&brain->feeling_names, props[i].desc.gives[gift]);
            if (feeling >= 0)
                relieved[feeling] |= (double)props[i].desc.amounts[gift] * brain->feelings[feeling].rise < 0;
        }
    }
}

static bool check_needs(mn_load *load, const mien_character *character, const mn_json *content,
                        const mien_scene *scene) {
    const mn_brain *brain = character->features[MN_FEATURE_BRAIN];
    const mn_life *life = character->features[MN_FEATURE_LIFE];
    const mn_json *section = mn_json_get(content, "life");
    bool *relieved = brain ? MN_SCRATCH(load, brain->feeling_names.count, bool) : NULL;
    if (!relieved) return !brain;
    check_props_relieve(brain, scene, relieved);
    for (uint32_t i = 0; i < brain->stimulus_names.count; i++)
        check_gift_relieves(brain, &brain->stimuli[i], 0, relieved);
    for (uint32_t i = 0; life && i < life->activity_names.count; i++)
        check_gift_relieves(brain, &life->activities[i].gives, life->activities[i].shortest, relieved);
    check_verbs_relieve(brain, mn_json_get(section, "activities"), "do", relieved);
    check_verbs_relieve(brain, mn_json_get(section, "activities"), "after", relieved);
    check_verbs_relieve(brain, mn_json_get(section, "reflexes"), "do", relieved);
    for (uint32_t i = 0; i < brain->feeling_names.count; i++) {
        const mn_feeling *feeling = &brain->feelings[i];
        const mn_json *entry = mn_json_at(mn_json_get(mn_json_get(content, "brain"), "feelings"), i);
        /* With a half-life it may level off by itself. */
        double level = feeling->rate > 0 ? (double)feeling->rest + feeling->rise / feeling->rate : 2;
        if (feeling->rise == 0 || relieved[i] || (level > 0 && level < 1)) continue;
        mn_where where = mn_json_key_where(mn_json_get(entry, "rate"));
        mn_warn(load, mn_is_standard(where) ? mn_in_file(character->path) : where,
                "nothing relieves the need \"%s\": no stimulus %s it, and no activity \"gives\" enough to", entry->key,
                feeling->rise > 0 ? "lowers" : "raises");
    }
    return true;
}

/* ---- Activities ---- */

/* The least and the greatest value that pass; the wrong way round if none does. */
static void check_span(const mien_character *character, const mn_when *when, uint32_t index, float *low, float *high) {
    const mn_condition *condition = &when->conditions[index];
    *low = condition->low;
    *high = condition->high;
    if (!condition->curve || mn_names_find(&character->lists[MIEN_LIST_FEELINGS], when->numbers[index].name) < 0)
        return;
    *low = 1;
    *high = 0;
    for (int point = 0; point <= CHECK_CURVE_POINTS; point++) {
        float value = (float)point / CHECK_CURVE_POINTS;
        if (!mn_condition_passes(condition, value)) continue;
        *low = mn_min(*low, value);
        *high = mn_max(*high, value);
    }
}

/* Whether the rival's `when` holds whenever this one does. A curve is taken to be free to fail. */
static bool check_implies(const mien_character *character, const mn_when *own, const mn_when *rival) {
    for (uint32_t i = 0; i < rival->count; i++) {
        bool unit = mn_names_find(&character->lists[MIEN_LIST_FEELINGS], rival->numbers[i].name) >= 0;
        float low = unit ? 0 : -INFINITY, high = unit ? 1 : INFINITY;
        for (uint32_t j = 0; j < own->count; j++)
            if (own->numbers[j].name == rival->numbers[i].name) check_span(character, own, j, &low, &high);
        if (rival->conditions[i].curve || low < rival->conditions[i].low || high > rival->conditions[i].high)
            return false;
    }
    return true;
}

static bool check_body_lacks(const mien_character *character, const mn_life_activity *activity) {
    if (!character->model) return false; /* It is a mind for some other body. */
    if (activity->venue == MN_VENUE_USE)
        return mn_names_find(&character->lists[MIEN_LIST_INTERACTIONS], activity->subject_name) < 0;
    return activity->venue >= MN_VENUE_AWAY && !character->features[MN_FEATURE_LOCOMOTION];
}

static bool check_has_no_target(const mn_life_activity *activity) {
    return activity->venue == MN_VENUE_HERE || activity->venue == MN_VENUE_WANDER;
}

/* A rival that has a target whenever this one has, and is wanted whenever it is, must also be ahead. At one priority,
 * it is if it is always at full strength: only a liking could then help, and that comes of doing the thing. */
static bool check_always_beats(const mien_character *character, const mn_life_activity *rival,
                               const mn_life_activity *own) {
    bool same_targets =
        rival->venue == own->venue && rival->subject_name == own->subject_name && rival->within >= own->within;
    if (rival->cooldown > 0 || !(check_has_no_target(rival) || same_targets) || check_body_lacks(character, rival))
        return false;
    bool loses_ties = rival < own || (check_has_no_target(rival) && !check_has_no_target(own));
    bool ahead =
        rival->priority > own->priority || (rival->priority == own->priority && rival->when.ramps == 0 && loses_ties);
    return ahead && check_implies(character, &own->when, &rival->when);
}

static void check_lack(mn_load *load, const mien_character *character, const mn_json *entry,
                       const mn_life_activity *activity) {
    const mn_json *key = mn_json_get(entry, mn_venue_words[activity->venue]);
    const mn_names *known = &character->lists[MIEN_LIST_INTERACTIONS];
    mn_suggestion nearest = {.word = activity->subject};
    if (mn_is_standard(key->where)) return;
    if (activity->venue != MN_VENUE_USE) {
        mn_warn(load, key->where, "activity \"%s\" can never win: the body has no \"locomotion\"", entry->key);
        return;
    }
    for (uint32_t i = 0; i < known->count; i++) mn_suggestion_offer(&nearest, known->texts[i]);
    mn_warn(load, key->where, "activity \"%s\" can never win: the body has no interaction \"%s\"%s%s%s", entry->key,
            activity->subject, nearest.best ? "; did you mean \"" : "", nearest.best ? nearest.best : "",
            nearest.best ? "\"?" : "");
}

static void check_activity(mn_load *load, const mien_character *character, const mn_json *entries, uint32_t index,
                           uint32_t rivals) {
    const mn_life *life = character->features[MN_FEATURE_LIFE];
    const mn_life_activity *activity = &life->activities[index];
    const mn_json *entry = &entries->items[index];
    if (check_body_lacks(character, activity)) {
        check_lack(load, character, entry, activity);
        return;
    }
    for (uint32_t i = 0; i < activity->when.count; i++) {
        float low, high;
        check_span(character, &activity->when, i, &low, &high);
        if (low <= high) continue;
        mn_warn(load, mn_json_key_where(entry),
                "activity \"%s\" can never win: no value of \"%s\" passes its condition", entry->key,
                activity->when.numbers[i].text);
        return;
    }
    for (const uint32_t *rival = life->ranked; rival < life->ranked + rivals; rival++) {
        if (*rival == index || !check_always_beats(character, &life->activities[*rival], activity)) continue;
        /* When the user's activity hides a standard one, the warning goes to the file that they can change. */
        const mn_json *other = &entries->items[*rival];
        mn_where where = mn_json_key_where(mn_is_standard(entry->where) ? other : entry);
        mn_warn(load, mn_is_standard(where) ? mn_in_file(character->path) : where,
                "activity \"%s\" can never win: whenever it is wanted, so is \"%s\", %s", entry->key, other->key,
                life->activities[*rival].priority > activity->priority ? "whose priority is higher"
                                                                       : "at full strength and the same priority");
        return;
    }
}

bool mn_life_check(mn_load *load, const mien_character *character, const mn_json *content, const mien_scene *scene) {
    const mn_life *life = character->features[MN_FEATURE_LIFE];
    uint32_t count = life ? life->activity_names.count : 0;
    for (uint32_t i = 0; i < count; i++)
        check_activity(load, character, mn_json_get(mn_json_get(content, "life"), "activities"), i,
                       count < CHECK_MOST_PAIRS / count ? count : CHECK_MOST_PAIRS / count);
    return check_needs(load, character, content, scene);
}
