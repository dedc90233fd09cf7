/* Reads the "life" section. */
#include "content/format.h"
#include "features/life/life.h"

const char *const mn_venue_words[] = {"here", "use", "near", "away_from", "wander", NULL};
static const char *const life_cause_words[] = {"reaction", "stimulus", "event", "trigger", "sees", NULL};

/* ---- Names ---- */

static bool life_add_watch(mn_load *load, const mn_json *entry, const char *key, const char **tags, uint32_t *count) {
    const mn_json *tag = mn_json_get(entry, key);
    if (tag) tags[(*count)++] = tag->as.string;
    return !tag || mn_tag_require(load, tag);
}

static bool life_read_watches(mn_load *load, const mn_json *section, mn_life *life) {
    const char **tags =
        MN_SCRATCH(load, 2 * (size_t)life->activity_names.count + life->reflex_names.count, const char *);
    uint32_t count = 0;
    if (!tags) return false;
    MN_JSON_EACH(entry, mn_json_get(section, "activities")) {
        if (!life_add_watch(load, entry, "near", tags, &count) ||
            !life_add_watch(load, entry, "away_from", tags, &count))
            return false;
    }
    MN_JSON_EACH(entry, mn_json_get(section, "reflexes"))
        if (!life_add_watch(load, entry, "sees", tags, &count)) return false;
    if (!mn_names_build_distinct(load, tags, count, &life->watch_names)) return false;
    if (life->watch_names.count > MN_MAX_TAGS)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, section->where, "a life names at most %d tags", MN_MAX_TAGS);
    life->watches = MN_KEEP(load, life->watch_names.count, mn_watched_tag);
    for (uint32_t i = 0; life->watches && i < life->watch_names.count; i++)
        life->watches[i].tag = mien_name_of(life->watch_names.texts[i]);
    return life->watches != NULL;
}

mn_life *mn_life_read(mn_load *load, const mn_json *section) {
    const mn_json senses = mn_field_object(section, "senses"), likings = mn_field_object(section, "likings");
    mn_life *life = MN_KEEP(load, 1, mn_life);
    if (!life || !mn_json_keys(load, mn_json_get(section, "activities"), &life->activity_names) ||
        !mn_json_keys(load, mn_json_get(section, "reflexes"), &life->reflex_names))
        return NULL;
    double fov = mn_field_number(&senses, "fov");
    life->sight = mn_field_float(&senses, "sight");
    life->fov_cosine = fov >= 360 ? -2 : (float)mn_cos(fov * (MN_PI / 360));
    life->memory = mn_field_float(&senses, "memory");
    life->patience = mn_field_number(section, "patience");
    life->learning = mn_field_float(&likings, "rate");
    return life_read_watches(load, section, life) ? life : NULL;
}

/* The place in `keys` of the one that an entry has, or `none`. Two fail the load. */
static int life_one_of(mn_load *load, const mn_json *entry, const char *const *keys, int first, int none) {
    int found = none;
    for (int i = first; keys[i]; i++) {
        const mn_json *member = mn_json_get(entry, keys[i]);
        if (member && found != none)
            mn_load_fail(load, MIEN_ERROR_CONTENT, mn_json_key_where(member), "\"%s\" takes \"%s\" or \"%s\", not both",
                         entry->key, keys[found], keys[i]);
        if (member) found = i;
    }
    return found;
}

static int32_t life_require_feeling(mn_load *load, const mien_character *character, const mn_json *member) {
    return mn_names_require(load, &character->lists[MIEN_LIST_FEELINGS], member->key, "feeling",
                            mn_json_key_where(member));
}

/* ---- Activities ---- */

static bool life_read_gives(mn_load *load, const mien_character *character, const mn_json *gives, mn_stimulus *out) {
    mn_nudge *nudge = MN_KEEP(load, mn_json_count(gives), mn_nudge);
    *out = (mn_stimulus){nudge, mn_json_count(gives)};
    if (!nudge) return false;
    MN_JSON_EACH(member, gives) {
        int32_t feeling = life_require_feeling(load, character, member);
        if (feeling < 0) return false;
        *nudge++ = (mn_nudge){(uint32_t)feeling, (float)member->as.number};
    }
    return true;
}

static bool life_read_venue(mn_load *load, const mn_life *life, const mn_json *entry, mn_life_activity *activity) {
    mn_venue venue = activity->venue = (mn_venue)life_one_of(load, entry, mn_venue_words, MN_VENUE_USE, MN_VENUE_HERE);
    const mn_json *within = mn_json_get(entry, "within"), *speed = mn_json_get(entry, "speed");
    bool by_tag = venue == MN_VENUE_NEAR || venue == MN_VENUE_AWAY;
    if (within && !by_tag) return mn_fail(load, within->where, "\"within\" goes with \"near\" or \"away_from\"");
    if (speed && venue == MN_VENUE_HERE)
        return mn_fail(load, speed->where, "\"speed\" goes with \"use\", \"near\", \"away_from\" or \"wander\"");
    activity->subject = mn_keep_text(load, mn_get_string(entry, mn_venue_words[venue], ""));
    activity->subject_name = mien_name_of(activity->subject);
    if (by_tag) activity->watch = (uint32_t)mn_names_find(&life->watch_names, activity->subject_name);
    activity->within = mn_get_float(entry, venue == MN_VENUE_WANDER ? "wander" : "within",
                                    venue == MN_VENUE_AWAY ? mn_max(life->sight, 1) : 1);
    bool runs = speed ? mn_text_same(mn_json_string(speed, ""), "run") : venue == MN_VENUE_AWAY;
    activity->speed = runs ? -1 : (float)mn_json_number(speed, 0);
    return mn_load_ok(load);
}

static bool life_read_activity(mn_load *load, const mien_character *character, const mn_json *entry,
                               mn_life_activity *activity) {
    activity->priority = mn_field_int(entry, "priority");
    activity->shortest = mn_field_item(entry, "for", 0);
    activity->longest = mn_field_item(entry, "for", 1);
    activity->timed = mn_json_get(entry, "for") != NULL;
    activity->cooldown = mn_field_number(entry, "cooldown");
    if (activity->shortest > activity->longest)
        return mn_fail(load, mn_json_get(entry, "for")->where, "\"for\" needs the least first");
    return life_read_venue(load, character->features[MN_FEATURE_LIFE], entry, activity) &&
           mn_when_read(load, character, mn_json_get(entry, "when"), &activity->when) &&
           life_read_gives(load, character, mn_json_get(entry, "gives"), &activity->gives) &&
           mn_do_read(load, character, mn_json_get(entry, "do"), &activity->deeds) &&
           mn_do_read(load, character, mn_json_get(entry, "after"), &activity->after);
}

static bool life_ranks_before(const void *first, const void *second) {
    const mn_life_activity *a = *(const mn_life_activity *const *)first, *b = *(const mn_life_activity *const *)second;
    return a->priority != b->priority ? a->priority > b->priority : a < b;
}

static bool life_read_activities(mn_load *load, const mien_character *character, const mn_json *entries,
                                 mn_life *life) {
    uint32_t count = life->activity_names.count;
    const mn_life_activity **sorted = MN_SCRATCH(load, count, const mn_life_activity *);
    life->activities = MN_KEEP(load, count, mn_life_activity);
    life->ranked = MN_KEEP(load, count, uint32_t);
    if (!sorted || !life->activities || !life->ranked) return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!life_read_activity(load, character, &entries->items[i], &life->activities[i])) return false;
        sorted[i] = &life->activities[i];
    }
    mn_sort((void *)sorted, count, sizeof(const mn_life_activity *), life_ranks_before);
    for (uint32_t i = 0; i < count; i++) life->ranked[i] = (uint32_t)(sorted[i] - life->activities);
    return true;
}

/* ---- Reflexes ---- */

/* A reaction with stages shows while any of them does. */
static bool life_read_reaction(mn_load *load, const mn_brain *brain, const mn_json *name, mn_reflex *reflex) {
    static const mn_names none = {0};
    int32_t staged = brain ? mn_names_find(&brain->reaction_names, reflex->name) : -1;
    const mn_reaction *reaction =
        staged >= 0 && brain->reactions[staged].stage_count ? &brain->reactions[staged] : NULL;
    if (reaction) {
        reflex->first_stage = reaction->slot;
        reflex->stage_count = reaction->stage_count;
        return true;
    }
    int32_t output =
        mn_names_require(load, brain ? &brain->output_names : &none, name->as.string, "reaction", name->where);
    reflex->output = (uint32_t)output;
    return output >= 0;
}

static bool life_read_reflex(mn_load *load, const mien_character *character, const mn_json *entry, mn_life *life,
                             mn_reflex *reflex) {
    mn_cause cause = reflex->cause = (mn_cause)life_one_of(load, entry, life_cause_words, 0, MN_CAUSE_WHEN);
    const mn_json *name = cause == MN_CAUSE_WHEN ? NULL : mn_json_get(entry, life_cause_words[cause]);
    const mn_json *when = mn_json_get(entry, "when"), *edge = mn_json_get(entry, "edge");
    if (!name && !mn_json_count(when))
        return mn_fail(
            load, mn_json_key_where(entry),
            "the reflex \"%s\" needs a cause: \"reaction\", \"stimulus\", \"event\", \"trigger\", \"sees\" or \"when\"",
            entry->key);
    if (edge && cause != MN_CAUSE_EVENT) return mn_fail(load, edge->where, "\"edge\" goes with \"event\"");
    reflex->name = mien_name_of(mn_json_string(name, NULL));
    reflex->edge = edge ? mn_field_keyword(entry, "edge") : -1;
    reflex->cooldown = mn_field_number(entry, "cooldown");
    life->hears |= cause == MN_CAUSE_EVENT || cause == MN_CAUSE_TRIGGER;
    if (cause == MN_CAUSE_SEES) life->watches[mn_names_find(&life->watch_names, reflex->name)].props = true;
    if (name && cause == MN_CAUSE_REACTION)
        (void)life_read_reaction(load, character->features[MN_FEATURE_BRAIN], name, reflex);
    if (name && cause == MN_CAUSE_STIMULUS)
        (void)mn_names_require(load, &character->lists[MIEN_LIST_STIMULI], name->as.string, "stimulus", name->where);
    return mn_load_ok(load) && mn_when_read(load, character, when, &reflex->when) &&
           mn_do_read(load, character, mn_json_get(entry, "do"), &reflex->deeds);
}

/* ---- What is pleasant ---- */

static float life_usual_valence(const mn_brain *brain, uint32_t feeling) {
    static const char *const words[] = {"happy",  "loving",  "proud",     "sad", "angry",
                                        "afraid", "nervous", "disgusted", "hurt"};
    enum { PLEASANT_WORDS = 3 };
    for (size_t i = 0; i < MN_COUNT(words); i++)
        if (mn_text_same(words[i], brain->feeling_names.texts[feeling])) return i < PLEASANT_WORDS ? 1.0f : -1.0f;
    return (float)((brain->feelings[feeling].rise < 0) - (brain->feelings[feeling].rise > 0));
}

static bool life_read_pleasures(mn_load *load, const mien_character *character, const mn_json *given, mn_life *life) {
    const mn_brain *brain = character->features[MN_FEATURE_BRAIN];
    uint32_t feelings = character->lists[MIEN_LIST_FEELINGS].count, stimuli = character->lists[MIEN_LIST_STIMULI].count;
    float *valences = MN_SCRATCH(load, feelings, float);
    life->pleasures = MN_KEEP(load, stimuli, float);
    life->needs = MN_KEEP(load, feelings, mn_nudge);
    if (!valences || !life->pleasures || !life->needs) return false;
    for (uint32_t i = 0; i < feelings; i++) {
        valences[i] = life_usual_valence(brain, i);
        if (brain->feelings[i].rise != 0)
            life->needs[life->need_count++] = (mn_nudge){i, brain->feelings[i].rise > 0 ? 1.0f : 0.0f};
    }
    MN_JSON_EACH(member, given) {
        int32_t feeling = life_require_feeling(load, character, member);
        if (feeling < 0) return false;
        valences[feeling] = (float)member->as.number;
    }
    for (uint32_t i = 0; i < stimuli; i++)
        for (const mn_nudge *nudge = brain->stimuli[i].nudges, *end = nudge + brain->stimuli[i].count; nudge < end;
             nudge++)
            life->pleasures[i] += nudge->amount * valences[nudge->feeling];
    return true;
}

bool mn_life_resolve(mn_load *load, mien_character *character, const mn_json *content) {
    mn_life *life = (mn_life *)character->features[MN_FEATURE_LIFE];
    const mn_json *section = mn_json_get(content, "life"), *reflexes = mn_json_get(section, "reflexes");
    if (!life) return true;
    life->reflexes = MN_KEEP(load, life->reflex_names.count, mn_reflex);
    if (!life->reflexes || !life_read_activities(load, character, mn_json_get(section, "activities"), life))
        return false;
    for (uint32_t i = 0; i < life->reflex_names.count; i++)
        if (!life_read_reflex(load, character, &reflexes->items[i], life, &life->reflexes[i])) return false;
    return life_read_pleasures(load, character, mn_json_get(mn_json_get(section, "likings"), "feelings"), life);
}
