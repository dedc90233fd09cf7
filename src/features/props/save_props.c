/* A world's props in a save.
 *
 * A saved prop is matched by name with one that the world has, or else made anew. It has the id that it was saved with,
 * since a host may have saved that too; but a scene's props keep theirs, which its timeline holds. Fixtures (see
 * props.h) are the level's: the save moves or removes those that play had moved or removed, and says nothing else of
 * them, so what a patch has added, changed or taken out stays so. */
#include <stdio.h>
#include <stdlib.h>

#include "features/playback/save.h"
#include "features/props/interaction.h"

static const char *const fixture_words[] = {"no", "host", "scene", NULL};

/* A prop has only the handles of some names, and a JSON number cannot hold one. */
static void save_handle(mn_writer *writer, const char *key, mien_name name) {
    char text[17];
    (void)snprintf(text, sizeof text, "%016llx", (unsigned long long)name);
    if (name) mn_write_string(writer, key, text);
}

static mien_name restore_handle(const mn_json *value) { return strtoull(mn_json_string(value, ""), NULL, 16); }

static bool prop_is_at_home(const mn_prop *prop) {
    return mn_distance(prop->place.position, prop->home.position) == 0 && prop->place.yaw == prop->home.yaw;
}

static void save_inner_place(mn_writer *writer, const char *key, mien_place place) {
    mn_write_object(writer, key);
    mn_write_place(writer, place);
    mn_write_end(writer);
}

static void save_prop_motion(const mien_world *world, const mn_prop *prop, mn_writer *writer) {
    const mn_prop_motion *motion = &prop->motion;
    const char *carrier = mien_actor_name(world, motion->carrier);
    mn_write_object(writer, "motion");
    mn_write_quat(writer, "turn", motion->turn);
    mn_write_float(writer, "floor", motion->floor);
    if (motion->carried || motion->loose || motion->throw_waits) {
        mn_write_bool(writer, "carried", motion->carried);
        mn_write_bool(writer, "loose", motion->loose);
        mn_write_bool(writer, "throw_waits", motion->throw_waits);
        mn_write_number(writer, "since", motion->since);
        mn_write_number(writer, "clock", motion->clock);
        mn_write_vec3(writer, "velocity", motion->velocity);
        mn_write_vec3(writer, "from", motion->from);
        if (carrier) mn_write_string(writer, "carrier", carrier);
        save_handle(writer, "socket", motion->socket);
    }
    mn_write_end(writer);
}

static void save_prop_effects(const mn_prop *prop, mn_writer *writer) {
    save_handle(writer, "stimulus", prop->stimulus);
    mn_write_float(writer, "for", prop->seconds);
    mn_write_array(writer, "gives");
    for (int i = 0; i < MN_MAX_GIVES; i++) {
        if (!prop->gives[i]) continue;
        mn_write_object(writer, NULL);
        save_handle(writer, "feeling", prop->gives[i]);
        mn_write_float(writer, "amount", prop->amounts[i]);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

static void save_prop(const mien_world *world, const mn_prop *prop, mn_writer *writer) {
    mn_write_object(writer, NULL);
    mn_write_number(writer, "id", prop->id);
    mn_write_string(writer, "name", prop->name);
    mn_write_string(writer, "interaction", prop->interaction);
    mn_write_string(writer, "fixture", fixture_words[prop->fixture]);
    mn_write_place(writer, prop->place);
    if (!prop_is_at_home(prop)) save_inner_place(writer, "home", prop->home);
    if (prop->has_exit) save_inner_place(writer, "exit", prop->exit);
    mn_write_object(writer, "trigger");
    mn_write_vec3(writer, "at", prop->trigger_center);
    mn_write_vec3(writer, "size", prop->trigger_size);
    mn_write_float(writer, "radius", prop->trigger_radius);
    mn_write_bool(writer, "use", prop->trigger_uses);
    mn_write_end(writer);
    save_prop_effects(prop, writer);
    mn_write_vec3(writer, "ball", mn_vec3(prop->radius, prop->bounce, prop->drag));
    save_prop_motion(world, prop, writer);
    const char *user = mien_actor_name(world, mien_prop_user(world, prop->id));
    if (user) mn_write_string(writer, "user", user);
    mn_write_end(writer);
}

void mn_props_save(const mien_world *world, mn_writer *writer) {
    const mn_props *props = mn_world_props(world);
    mn_write_array(writer, "props");
    MN_EACH_PROP(prop, props) save_prop(world, prop, writer);
    mn_write_end(writer);
    mn_write_number(writer, "last_prop", props->last_id);
    mn_write_array(writer, "props_gone");
    for (uint32_t i = 0; i < props->gone_count; i++) save_handle(writer, NULL, mn_props_items(props)[i].filing.gone);
    mn_write_end(writer);
}

/* ---- Reading one prop ---- */

static mien_vec3 restore_sane_vec3(const mn_json *object, const char *key, float scale) {
    mien_vec3 value = mn_get_vec3(object, key, mn_vec3(0, 0, 0));
    return mn_vec3_sane(mn_scale(value, scale)) ? value : mn_vec3(0, 0, 0);
}

static mn_prop_motion restore_prop_motion(const mien_world *world, const mn_json *saved) {
    float turn[4];
    for (uint32_t i = 0; i < 4; i++)
        turn[i] = mn_clamp((float)mn_json_number(mn_json_at(mn_json_get(saved, "turn"), i), i == 3), -1, 1);
    mien_quat rolled = {turn[0], turn[1], turn[2], turn[3]};
    bool loose = mn_get_bool(saved, "loose", false);
    return (mn_prop_motion){.since = mn_get_within(saved, "since", 0, 0, world->time),
                            .clock = mn_get_within(saved, "clock", 0, 0, world->time + 1e3),
                            .socket = restore_handle(mn_json_get(saved, "socket")),
                            .carrier = mien_actor_find(world, mn_get_string(saved, "carrier", "")),
                            .floor = mn_get_float_within(saved, "floor", 0, -1e9f, 1e9f),
                            .velocity = restore_sane_vec3(saved, "velocity", 1e3f),
                            .from = restore_sane_vec3(saved, "from", 1),
                            .turn = fabsf(mn_quat_dot(rolled, rolled) - 1) < 1e-3f ? rolled : mn_quat_identity(),
                            .carried = !loose && mn_get_bool(saved, "carried", false),
                            .loose = loose,
                            .throw_waits = !loose && mn_get_bool(saved, "throw_waits", false)};
}

/* Its texts are the JSON's own. */
static mien_prop_desc restore_prop_desc(const mn_json *object) {
    const mn_json *trigger = mn_json_get(object, "trigger"), *leaves = mn_json_get(object, "exit");
    mien_vec3 ball = mn_get_vec3(object, "ball", mn_vec3(0, 0, 0));
    mien_prop_desc desc = {.struct_size = sizeof desc,
                           .name = mn_get_string(object, "name", NULL),
                           .interaction = mn_get_string(object, "interaction", NULL),
                           .place = mn_get_place(object),
                           .exit = mn_get_place(leaves),
                           .trigger_center = mn_get_vec3(trigger, "at", mn_vec3(0, 0, 0)),
                           .trigger_size = mn_get_vec3(trigger, "size", mn_vec3(0, 0, 0)),
                           .trigger_radius = mn_get_float(trigger, "radius", 0),
                           .has_exit = leaves != NULL,
                           .stimulus = restore_handle(mn_json_get(object, "stimulus")),
                           .seconds = mn_get_float(object, "for", 0),
                           .radius = ball.x,
                           .bounce = ball.y,
                           .drag = ball.z,
                           .trigger_uses = mn_get_bool(trigger, "use", false)};
    for (uint32_t i = 0; i < MN_MAX_GIVES; i++) {
        const mn_json *gift = mn_json_at(mn_json_get(object, "gives"), i);
        desc.gives[i] = restore_handle(mn_json_get(gift, "feeling"));
        desc.amounts[i] = mn_get_float(gift, "amount", 0);
    }
    return desc;
}

static mien_prop restore_id(const mn_json *value) {
    double id = mn_json_number(value, 0);
    return id > 0 && id <= UINT32_MAX ? (mien_prop)id : MIEN_NO_PROP;
}

static bool restore_prop(mn_load *load, const mien_world *world, const mn_json *item, mn_prop *prop) {
    mien_prop_desc desc = restore_prop_desc(item);
    const char *fault = mn_prop_fill(prop, &desc);
    if (fault) return mn_fail(load, item->where, "the save is damaged: %s", fault);
    const mn_json *home = mn_json_get(item, "home"), *motion = mn_json_get(item, "motion");
    if (home) prop->home = mn_get_place(home);
    if (motion) prop->motion = restore_prop_motion(world, motion);
    prop->id = restore_id(mn_json_get(item, "id"));
    prop->user = mien_actor_find(world, mn_get_string(item, "user", ""));
    prop->fixture = (uint8_t)(*prop->name ? mn_get_keyword(item, "fixture", fixture_words, MN_FIXTURE_NO) : 0);
    return (prop->id && mn_place_sane(&prop->home)) ||
           mn_fail(load, item->where, "the save is damaged: a prop has no id, or no sound place");
}

/* ---- Matching the save with the world ---- */

/* A sorted table: of names, or from the save's ids to the world's. */
typedef struct prop_pair {
    uint64_t key;
    mien_prop value;
} prop_pair;

typedef struct prop_table {
    prop_pair *pairs;
    uint32_t count;
} prop_table;

static bool prop_pair_before(const void *a, const void *b) {
    return ((const prop_pair *)a)->key < ((const prop_pair *)b)->key;
}

static const prop_pair *prop_table_find(const prop_table *table, uint64_t key) {
    uint32_t low = 0, high = table->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (table->pairs[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low < table->count && table->pairs[low].key == key ? &table->pairs[low] : NULL;
}

/* At world->restoring. */
typedef struct prop_renumbering {
    prop_table ids;
    mien_prop *former; /* By slot: the id that the prop there had before the load, or 0. */
    uint32_t former_count;
} prop_renumbering;

mien_prop mn_props_former_id(const mien_world *world, uint32_t slot) {
    const prop_renumbering *renumbering = world->restoring[MN_FEATURE_PROPS];
    return renumbering && slot < renumbering->former_count ? renumbering->former[slot] : MIEN_NO_PROP;
}

mien_prop mn_props_restored(const mien_world *world, const mn_json *id) {
    const prop_renumbering *renumbering = world->restoring[MN_FEATURE_PROPS];
    const prop_table *ids = renumbering ? &renumbering->ids : NULL;
    const prop_pair *pair = ids ? prop_table_find(ids, restore_id(id)) : NULL;
    if (pair) return pair->value;
    /* One that was gone by the time of the save keeps its id, for its last events, unless another prop has it now. */
    return ids && mn_props_get(mn_world_props(world), restore_id(id)) ? MIEN_NO_PROP : restore_id(id);
}

typedef struct props_restoring {
    mn_load *load;
    mien_world *world;
    const mn_json *list;
    mn_prop *saved;
    prop_renumbering *result;
    prop_table *ids;             /* The result's. In the order of `saved`, until the end. */
    prop_table gone, saved_gone; /* The fixtures that play has destroyed: in this world, and in the save. */
    mien_prop last_id;           /* In the save. */
    bool knows_fixtures;         /* Release 1's saves do not. */
} props_restoring;

static bool restore_read(props_restoring *job, const mn_json *section) {
    const mn_props *props = mn_world_props(job->world);
    const mn_json *gone = mn_json_get(section, "props_gone");
    uint32_t count = mn_json_count(job->list);
    job->saved = MN_SCRATCH(job->load, count, mn_prop);
    job->result = MN_SCRATCH(job->load, 1, prop_renumbering);
    prop_pair *pairs = MN_SCRATCH(job->load, (size_t)count + props->gone_count + mn_json_count(gone), prop_pair);
    if (!job->saved || !job->result || !pairs) return false;
    job->ids = &job->result->ids;
    *job->ids = (prop_table){pairs, count};
    job->gone = (prop_table){pairs + count, props->gone_count};
    job->saved_gone = (prop_table){job->gone.pairs + job->gone.count, mn_json_count(gone)};
    job->knows_fixtures = gone != NULL;
    job->last_id = restore_id(mn_json_get(section, "last_prop"));
    for (uint32_t i = 0; i < job->gone.count; i++) job->gone.pairs[i].key = mn_props_items(props)[i].filing.gone;
    for (uint32_t i = 0; i < job->saved_gone.count; i++)
        job->saved_gone.pairs[i].key = restore_handle(mn_json_at(gone, i));
    mn_sort(job->gone.pairs, job->gone.count, sizeof *pairs, prop_pair_before);
    mn_sort(job->saved_gone.pairs, job->saved_gone.count, sizeof *pairs, prop_pair_before);
    for (uint32_t i = 0; i < count; i++) {
        if (!restore_prop(job->load, job->world, mn_json_at(job->list, i), &job->saved[i])) return false;
        pairs[i].key = job->saved[i].id;
        if (job->last_id < job->saved[i].id) job->last_id = job->saved[i].id;
    }
    return true;
}

/* The world's prop that a saved one is. */
static mn_prop *restore_match(const props_restoring *job, const mn_prop *saved) {
    const mn_props *props = mn_world_props(job->world);
    mn_prop *same_id = mn_props_get(props, saved->id);
    if (!*saved->name) return same_id && !*same_id->name ? same_id : NULL;
    return mn_props_named(props, mien_name_of(saved->name));
}

static void restore_onto(mn_prop *live, const mn_prop *saved) {
    uint8_t fixture = live->fixture;
    if (!fixture || !saved->fixture) mn_prop_redefine(live, saved);
    if (fixture && !saved->fixture) live->fixture = fixture;
    live->place = prop_is_at_home(saved) ? live->home : saved->place;
    live->motion = saved->motion;
    live->user = saved->user;
}

/* Release 1 numbered props in the order that they were made, and a destroyed one left a gap. So, by slot, this marks
 * the props that stand between two which had no gap between them. `matched` is as for restore_ids. */
static void restore_mark_inserted(const props_restoring *job, const uint32_t *matched, bool *inserted) {
    mien_prop before = 0;
    for (uint32_t slot = 0, first = 0; slot < mn_world_props(job->world)->used; slot++) {
        if (!matched[slot]) continue;
        mien_prop id = job->saved[matched[slot] - 1].id;
        while (first <= slot) inserted[first++] = id == before + 1;
        before = id;
    }
}

/* Whether a prop that the save lacks was added to the level since. Before the first step, the host's are still play. */
static bool restore_keeps(const props_restoring *job, const mn_prop *live, bool inserted) {
    if (!job->knows_fixtures) return live->fixture == MN_FIXTURE_SCENE && inserted;
    return (live->fixture == MN_FIXTURE_SCENE || (live->fixture && job->world->time > 0)) &&
           !prop_table_find(&job->saved_gone, mien_name_of(live->name));
}

/* `matched` is by slot: a place in `saved` plus 1, or 0. A prop that cannot have its saved id, or has none, keeps its
 * own unless the save needs that. */
static bool restore_ids(props_restoring *job, const uint32_t *matched) {
    mn_props *props = mn_world_props(job->world);
    mn_prop *items = mn_props_items(props);
    prop_table taken = {MN_SCRATCH(job->load, job->ids->count, prop_pair), job->ids->count};
    mien_prop *ids = MN_SCRATCH(job->load, props->used, mien_prop);
    if (!taken.pairs || !ids) return false;
    for (uint32_t i = 0; i < taken.count; i++) taken.pairs[i] = job->ids->pairs[i];
    mn_sort(taken.pairs, taken.count, sizeof *taken.pairs, prop_pair_before);
    for (uint32_t i = 1; i < taken.count; i++)
        if (taken.pairs[i].key == taken.pairs[i - 1].key)
            return mn_fail(job->load, job->list->where, "the save is damaged: two props have one name or one id");
    if (props->last_id < job->last_id) props->last_id = job->last_id;
    MN_EACH_PROP(live, props) {
        uint32_t match = matched[live - items];
        mien_prop id = match ? job->saved[match - 1].id : MIEN_NO_PROP;
        const mn_prop *holder = mn_props_get(props, id);
        if (live->fixture == MN_FIXTURE_SCENE)
            id = live->id;
        else if (!match || (holder && holder->fixture == MN_FIXTURE_SCENE))
            id = prop_table_find(&taken, live->id) ? ++props->last_id : live->id;
        if (!id) return mn_fail(job->load, job->list->where, "the save is damaged: the props' ids have run out");
        ids[live - items] = id;
        if (match) job->ids->pairs[match - 1].value = id;
    }
    MN_EACH_PROP(live, props) {
        mien_prop former = live->id;
        live->id = ids[live - items];
        ids[live - items] = former;
    }
    job->result->former = ids;
    job->result->former_count = props->used;
    mn_props_refile(props);
    return true;
}

static bool restore_existing(props_restoring *job) {
    mn_props *props = mn_world_props(job->world);
    uint32_t *matched = MN_SCRATCH(job->load, props->used, uint32_t);
    bool *inserted = MN_SCRATCH(job->load, props->used, bool);
    if (!matched || !inserted) return false;
    for (uint32_t i = 0; i < job->ids->count; i++) {
        mn_prop *live = restore_match(job, &job->saved[i]);
        if (!live || matched[live - mn_props_items(props)]) continue;
        matched[live - mn_props_items(props)] = i + 1;
        restore_onto(live, &job->saved[i]);
    }
    restore_mark_inserted(job, matched, inserted);
    MN_EACH_PROP(live, props) {
        if (matched[live - mn_props_items(props)]) continue;
        if (restore_keeps(job, live, inserted[live - mn_props_items(props)]))
            restore_onto(live, &(mn_prop){.fixture = live->fixture,
                                          .motion = {.floor = live->home.position.y, .turn = mn_quat_identity()}});
        else
            mn_props_remove(props, live);
    }
    return restore_ids(job, matched);
}

/* One that somebody is using or carrying comes back all the same. */
static bool restore_was_patched_out(const props_restoring *job, const mn_prop *saved) {
    return saved->fixture == MN_FIXTURE_SCENE && !saved->user && mn_world_props(job->world)->of_scene &&
           !prop_table_find(&job->gone, mien_name_of(saved->name));
}

static bool restore_missing(props_restoring *job) {
    mn_props *props = mn_world_props(job->world);
    uint32_t needed = props->count;
    for (uint32_t i = 0; i < job->ids->count; i++)
        needed += !job->ids->pairs[i].value && !restore_was_patched_out(job, &job->saved[i]);
    if (needed > props->count && !mn_props_make_room(job->load, job->world, needed, job->list->where)) return false;
    props = mn_world_props(job->world);
    for (uint32_t i = 0; i < job->ids->count; i++) {
        const mn_prop *saved = &job->saved[i];
        mn_where where = mn_json_at(job->list, i)->where;
        if (job->ids->pairs[i].value) continue;
        if (restore_was_patched_out(job, saved)) {
            mn_warn(job->load, where, "there is no prop \"%s\" any more", saved->name);
            continue;
        }
        mn_prop *added = mn_props_find(props, saved->name) ? NULL : mn_props_add(props, saved);
        if (!added) return mn_fail(job->load, where, "the save is damaged: two props have one name or one id");
        added->user = saved->user;
        job->ids->pairs[i].value = added->id;
    }
    return true;
}

/* The world goes on knowing its own lost fixtures too, so that a later save which has them is not taken as patched. */
static void restore_gone(const props_restoring *job) {
    mn_props *props = mn_world_props(job->world);
    mn_prop *items = mn_props_items(props);
    prop_table all = {job->gone.pairs, job->gone.count + job->saved_gone.count};
    mn_sort(all.pairs, all.count, sizeof *all.pairs, prop_pair_before);
    while (props->gone_count) items[--props->gone_count].filing.gone = MIEN_NO_NAME;
    for (uint32_t i = 0; i < all.count && props->gone_count < mn_props_capacity(&job->world->desc); i++) {
        const mn_prop *namesake = mn_props_named(props, all.pairs[i].key);
        if ((!namesake || !namesake->fixture) && all.pairs[i].key != (i ? all.pairs[i - 1].key : MIEN_NO_NAME))
            items[props->gone_count++].filing.gone = all.pairs[i].key;
    }
}

bool mn_props_restore(mn_load *load, const mien_world *world, void *shared, const mn_json *saved) {
    (void)shared; /* It moves if it has to grow. */
    props_restoring job = {.load = load, .world = (mien_world *)world, .list = mn_json_get(saved, "props")};
    if (!restore_read(&job, saved) || !restore_existing(&job) || !restore_missing(&job)) return false;
    restore_gone(&job);
    MN_EACH_PROP(prop, mn_world_props(world)) mn_world_props(world)->lively |= prop->radius > 0;
    mn_sort(job.ids->pairs, job.ids->count, sizeof *job.ids->pairs, prop_pair_before);
    job.world->restoring[MN_FEATURE_PROPS] = job.result;
    return true;
}
