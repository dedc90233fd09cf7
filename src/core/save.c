/* Saves: a world as JSON, by name. */
#include "mien/save.h"

#include <string.h>

#include "base/text.h"
#include "core/casting.h"
#include "core/failure.h"
#include "core/replace.h"

enum { SAVE_VERSION = 1 };
static const double latest_saved_time = 1e12;

/* What the timeline of a world's scene has given each role by then; NULL with no scene, or if memory ran out. */
static const mn_casting *world_casting_at(mn_load *load, const mien_world *world, double time) {
    return world->scene ? mn_scene_casting_at(load, world->scene, time) : NULL;
}

/* A timeline's swaps follow from the time, so only the host's departures from them are noted. */
static void save_actor(const mn_actor *actor, const mn_casting *castings, mn_writer *writer) {
    mn_write_object(writer, actor->name);
    int32_t role = castings ? mn_actor_role(actor) : -1;
    if (role >= 0 && castings[role].mind != actor->mind) mn_write_bool(writer, "hosts_mind", true);
    if (role >= 0 && castings[role].body != actor->body) mn_write_bool(writer, "hosts_body", true);
    mn_write_place(writer, actor->state->place);
    mn_write_float(writer, "scale", actor->state->scale);
    if (actor->state->failure) mn_write_string(writer, "failure", mn_failure_words[actor->state->failure]);
    mn_actor_save_features(actor, writer);
    mn_write_end(writer);
}

static void save_world(const mien_world *world, const mn_casting *castings, mn_writer *writer) {
    mn_write_number(writer, "time", world->time < latest_saved_time ? world->time : latest_saved_time);
    mn_write_object(writer, "actors");
    MN_EACH_ACTOR(actor, world) save_actor(actor, castings, writer);
    mn_write_end(writer);
    mn_write_object(writer, "world");
    if (mn_world_is_shifted(world)) {
        mn_write_array(writer, "origin");
        for (int axis = 0; axis < 3; axis++) mn_write_number(writer, NULL, 0 - world->shifted[axis]);
        mn_write_end(writer);
    }
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        if (!mn_features[feature]->save_shared) continue;
        mn_write_object(writer, mn_features[feature]->name);
        mn_features[feature]->save_shared(world, writer);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

mien_result mien_world_save(const mien_world *world, char **text, size_t *size, mien_error *error) {
    if (!text) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is nowhere to put the save");
    *text = NULL;
    mien_result result = mn_world_require_idle(world, error);
    if (result != MIEN_OK) return result;
    mn_load load;
    mn_writer writer;
    if (mn_saved_begin(&load, &writer, &world->desc.allocator, "mien_save", SAVE_VERSION))
        save_world(world, world_casting_at(&load, world, world->time), &writer);
    return mn_saved_end(&load, &writer, text, size, error);
}

void mien_world_release_save(const mien_world *world, char *text) {
    if (world) mn_saved_release(&world->desc.allocator, text);
}

static bool save_is_sound(mn_load *load, const mn_json *root) {
    double time = mn_get_number(root, "time", -1);
    const mn_json *actors = mn_json_get(root, "actors");
    if (time < 0 || time > latest_saved_time || !mn_json_is(actors, MN_JSON_OBJECT))
        return mn_fail(load, root->where, "the save is damaged: its \"time\" or its \"actors\" are wrong");
    return mn_json_require_unique(load, actors);
}

typedef struct save_loading {
    mn_replace *replace;
    const mn_casting *now, *then; /* By role: what a scene's timeline has given it, and had when the save was made. */
    bool *restored;               /* By slot. */
} save_loading;

/* A side follows the timeline, unless the host has swapped it, or had. */
static mn_casting saved_casting(const save_loading *job, const mn_actor *actor, const mn_json *saved) {
    mn_casting casting = {actor->mind, actor->body};
    int32_t role = job->now && job->then ? mn_actor_role(actor) : -1;
    if (role < 0) return casting;
    if (casting.mind == job->now[role].mind && !mn_get_bool(saved, "hosts_mind", false))
        casting.mind = job->then[role].mind;
    if (casting.body == job->now[role].body && !mn_get_bool(saved, "hosts_body", false))
        casting.body = job->then[role].body;
    return casting;
}

static bool restore_actor(const save_loading *job, const mn_json *saved) {
    mn_replace *replace = job->replace;
    mn_load *load = replace->load;
    mien_place place = mn_get_place(saved);
    place.position = mn_get_vec3(saved, "at", mn_vec3(NAN, 0, 0));
    float scale = mn_get_float(saved, "scale", 1);
    if (!mn_place_sane(&place) || !(scale >= 1e-4f && scale <= 1e4f))
        return mn_fail(load, saved->where, "the save is damaged: \"%.200s\" has no sound place and scale", saved->key);
    mn_actor *old = mn_actor_named(replace->world, saved->key);
    if (!old) {
        mn_warn(load, mn_json_key_where(saved), "there is no actor \"%.200s\" to restore", saved->key);
        return true;
    }
    mn_casting casting = saved_casting(job, old, saved);
    mn_actor *actor = mn_replace_actor(replace, old, casting.mind, casting.body);
    if (!actor) return false;
    job->restored[mn_slot_of(actor->id)] = true;
    *actor->state = (mn_actor_state){.seed = old->state->seed,
                                     .place = place,
                                     .scale = scale,
                                     .pose_interval = old->state->pose_interval,
                                     .brain_interval = old->state->brain_interval,
                                     .holds_poses = old->state->holds_poses,
                                     .detail = old->state->detail};
    mn_actor_fail(actor, (mien_failure)mn_get_keyword(saved, "failure", mn_failure_words, MIEN_FAILURE_NONE));
    mn_actor_begin(actor);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (!mn_actor_restore_feature(load, actor, feature, saved)) return false;
    mn_actor_pose_now(actor);
    return true;
}

/* Takes the world to the save's origin. What the save lacks must move with it: `by` is for the actors. */
static bool restore_origin(mn_load *load, mien_world *world, const mn_json *origin, mien_vec3 *by) {
    double shifted[3];
    for (uint32_t axis = 0; axis < 3; axis++) {
        shifted[axis] = origin ? 0 - mn_json_number(mn_json_at(origin, axis), NAN) : 0;
        if (origin && !(fabs(shifted[axis]) <= 1e15))
            return mn_fail(load, origin->where, "the save is damaged: its \"origin\" is wrong");
    }
    *by = mn_origin_change(world->shifted, shifted);
    memcpy(world->shifted, shifted, sizeof shifted);
    if (mn_dot(*by, *by) > 0) mn_world_shift_shared(world, *by);
    mn_world_place_ground(world);
    return true;
}

static bool restore_world(mn_replace *replace, const mn_json *root) {
    mien_world *world = replace->world;
    mn_load *load = replace->load;
    double time = mn_get_number(root, "time", 0);
    const save_loading job = {replace, world_casting_at(load, world, world->time), world_casting_at(load, world, time),
                              MN_SCRATCH(load, world->slot_count, bool)};
    mien_vec3 by;
    if (!job.restored || !mn_load_ok(load) ||
        !restore_origin(load, world, mn_json_get(mn_json_get(root, "world"), "origin"), &by))
        return false;
    world->time = time;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        const mn_json *saved = mn_json_get(mn_json_get(root, "world"), mn_features[feature]->name);
        if (saved && mn_features[feature]->restore_shared &&
            !mn_features[feature]->restore_shared(replace->load, world, world->shared[feature], saved))
            return mn_fail(replace->load, saved->where, "the save is damaged");
    }
    MN_JSON_EACH(saved, mn_json_get(root, "actors"))
        if (!restore_actor(&job, saved)) return false;
    if (!mn_load_ok(load)) return false;
    MN_EACH_ACTOR(actor, world) {
        if (job.restored[mn_slot_of(actor->id)]) continue;
        if (mn_dot(by, by) > 0) mn_actor_shift(actor, by);
        mn_actor_rejoin(actor, time - replace->time);
    }
    mn_world_refresh(world);
    return true;
}

mien_result mien_world_load_save(mien_world *world, const char *text, size_t size, const mien_load_desc *desc,
                                 mien_error *error) {
    mn_load load;
    mn_replace replace;
    (void)mn_load_begin(&load, desc);
    if (mn_replace_begin(&replace, &load, world)) {
        static const char *const keys[] = {"time", "actors", "world", NULL};
        const mn_json *root = mn_saved_open(&load, text, size, "mien_save", SAVE_VERSION, keys);
        if (root && save_is_sound(&load, root)) (void)restore_world(&replace, root);
    }
    mn_replace_end(&replace);
    return mn_load_end(&load, NULL, error);
}
