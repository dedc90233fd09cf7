/* Reading a scene's timeline into cues, and the verbs that belong to no feature. */
#include <string.h>

#include "base/random.h"
#include "core/casting.h"
#include "core/do.h"
#include "scene/scene.h"

/* A crowd's `stagger` spreads an entry over this many moments. */
enum { STAGGER_MOMENTS = 16 };

/* Whom an entry is for: one role, a crowd of them, or none. */
typedef struct addressee {
    uint32_t first, count;
    const mn_json *crowd;
} addressee;

typedef struct timeline_reader {
    mn_load *load;
    mien_scene *scene;
    const mn_json *cast;
    mn_casting *current; /* Each role's characters, as of the entry being read. */
} timeline_reader;

static const void *read_teleport_cue(mn_load *load, const mn_cue_context *context) {
    mien_place *place = MN_KEEP(load, 1, mien_place);
    if (place) *place = mn_field_place(context->value);
    return place;
}

static void apply_teleport_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mien_place place = mn_scene_place(scene, *(const mien_place *)cue);
    (void)mien_actor_teleport(scene->world, actor, &place);
}

static void apply_swap_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    const mn_casting *swap = cue;
    if (mien_actor_swap(scene->world, actor, swap->mind, swap->body, NULL) == MIEN_ERROR_MEMORY)
        scene->failure = MIEN_ERROR_MEMORY;
}

static const mn_verb teleport_verb = {"teleport", read_teleport_cue, apply_teleport_cue, false};
static const mn_verb swap_verb = {"swap", NULL, apply_swap_cue, false};

const mn_verb *mn_verb_find(const char *key) {
    if (!strcmp(key, teleport_verb.key)) return &teleport_verb;
    if (!strcmp(key, swap_verb.key)) return &swap_verb;
    return mn_do_find_verb(key);
}

static const void *read_swap_cue(timeline_reader *reader, const mn_json *value, addressee to) {
    mn_casting *swap = MN_KEEP(reader->load, 1, mn_casting);
    if (!swap) return NULL;
    swap->mind = mn_scene_character(reader->load, reader->scene, mn_json_get(value, "mind"));
    swap->body = mn_scene_character(reader->load, reader->scene, mn_json_get(value, "body"));
    for (uint32_t role = to.first; role < to.first + to.count; role++) {
        if (swap->mind) reader->current[role].mind = swap->mind;
        if (swap->body) reader->current[role].body = swap->body;
    }
    return mn_load_ok(reader->load) ? swap : NULL;
}

static bool find_addressee(const timeline_reader *reader, const mn_json *entry, addressee *to) {
    const mn_names *roles = &reader->scene->role_names;
    const mn_json *actor = mn_json_get(entry, "actor");
    const mn_json *listed = actor                              ? mn_json_get(reader->cast, actor->as.string)
                            : mn_json_count(reader->cast) == 1 ? mn_json_at(reader->cast, 0)
                                                               : NULL;
    *to = (addressee){0, roles->count == 1, listed ? mn_json_get(listed, "crowd") : NULL};
    if (!actor && !to->crowd) return true;
    const char *name = to->crowd ? mn_scratch_format(reader->load, "%s#1", listed->key) : actor->as.string;
    int32_t first =
        name ? mn_names_require(reader->load, roles, name, "actor", actor ? actor->where : entry->where) : -1;
    to->first = (uint32_t)first;
    to->count = to->crowd ? (uint32_t)mn_field_int(to->crowd, "count") : 1;
    return first >= 0;
}

static void add_cues(mien_scene *scene, mn_cue cue, addressee to, uint32_t entry_index) {
    double time = cue.time, stagger = to.crowd ? mn_field_number(to.crowd, "stagger") : 0;
    float share = to.crowd ? mn_field_float(to.crowd, "share") : 1;
    for (uint32_t i = 0; i < (to.count ? to.count : 1); i++) {
        cue.role = to.count ? (int32_t)(to.first + i) : -1;
        mn_random random = mn_random_seed(entry_index, to.first + i);
        if (mn_random_unit(&random) >= share) continue;
        double late = floor((double)mn_random_unit(&random) * STAGGER_MOMENTS) / STAGGER_MOMENTS;
        cue.time = time + stagger * late;
        cue.order = scene->cue_count;
        scene->cues[scene->cue_count++] = cue;
    }
}

static bool read_timeline_entry(timeline_reader *reader, const mn_json *entry, uint32_t index) {
    addressee to;
    if (!find_addressee(reader, entry, &to)) return false;
    bool does_something = false;
    MN_JSON_EACH(member, entry) {
        const mn_verb *verb = mn_verb_find(member->key);
        if (!verb) continue;
        if (!to.count && !verb->needs_no_actor)
            return mn_fail(reader->load, entry->where, "this entry needs an \"actor\" for its \"%s\"", verb->key);
        mn_casting now = to.count ? reader->current[to.first] : (mn_casting){NULL, NULL};
        mn_cue_context context = {reader->scene, now.mind, now.body, entry, member};
        const void *data = verb->read ? verb->read(reader->load, &context) : read_swap_cue(reader, member, to);
        if (!data) return mn_fail(reader->load, member->where, "this actor cannot do \"%s\"", verb->key);
        add_cues(reader->scene, (mn_cue){.time = mn_field_number(entry, "at"), .verb = verb, .data = data}, to, index);
        does_something = true;
    }
    return does_something || mn_fail(reader->load, entry->where, "this timeline entry says nothing to do");
}

static bool cue_before(const void *first, const void *second) {
    const mn_cue *a = first, *b = second;
    return a->time != b->time ? a->time < b->time : a->order < b->order;
}

bool mn_timeline_read(mn_load *load, mien_scene *scene, const mn_json *cast, const mn_json *timeline) {
    uint32_t entries = mn_json_count(timeline), roles = scene->role_names.count;
    timeline_reader reader = {load, scene, cast, MN_SCRATCH(load, roles, mn_casting)};
    mn_cue *by_time = MN_SCRATCH(load, entries, mn_cue);
    if (!reader.current || !by_time) return false;
    for (uint32_t i = 0; i < roles; i++)
        reader.current[i] = (mn_casting){scene->roles[i].character, scene->roles[i].character};

    uint64_t most = 0;
    for (uint32_t i = 0; i < entries; i++) {
        const mn_json *entry = &timeline->items[i];
        addressee to;
        if (!find_addressee(&reader, entry, &to)) return false;
        MN_JSON_EACH(member, entry)
            if (mn_verb_find(member->key)) most += to.count ? to.count : 1;
        by_time[i] = (mn_cue){.time = mn_field_number(entry, "at"), .order = i};
    }
    scene->cues = MN_KEEP(load, most < INT32_MAX ? (size_t)most : SIZE_MAX, mn_cue);
    if (!scene->cues) return false;
    /* In order of time, so that names are checked against the characters that earlier swaps left. */
    mn_sort(by_time, entries, sizeof *by_time, cue_before);
    for (uint32_t i = 0; i < entries; i++)
        if (!read_timeline_entry(&reader, &timeline->items[by_time[i].order], by_time[i].order)) return false;
    mn_sort(scene->cues, scene->cue_count, sizeof *scene->cues, cue_before);
    return true;
}

static bool make_cue_room(mn_load *load, mien_scene *scene, uint32_t more) {
    if (scene->cue_count + more <= scene->cue_room) return true;
    size_t room = 2 * ((size_t)scene->cue_count + more);
    mn_cue *cues = MN_KEEP(load, room < INT32_MAX ? room : SIZE_MAX, mn_cue);
    if (!cues) return false;
    scene->cues = memcpy(cues, scene->cues, scene->cue_count * sizeof *cues);
    scene->cue_room = (uint32_t)room;
    return true;
}

bool mn_timeline_append(mn_load *load, mien_scene *scene, const mn_json *entry) {
    timeline_reader reader = {load, scene, NULL, MN_SCRATCH(load, scene->role_names.count, mn_casting)};
    if (!reader.current || !make_cue_room(load, scene, mn_json_count(entry))) return false;
    for (uint32_t i = 0; i < scene->role_names.count; i++) {
        const mn_role *role = &scene->roles[i];
        const mn_actor *actor = mn_actor_get(scene->world, role->actor);
        reader.current[i] = (mn_casting){actor ? actor->mind : role->character, actor ? actor->body : role->character};
    }
    return read_timeline_entry(&reader, entry, 0);
}
