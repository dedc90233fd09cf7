#include "core/replace.h"

#include <string.h>

#include "core/casting.h"
#include "mien/save.h"

typedef struct mn_retired {
    struct mn_retired *next;
    mn_actor *actor;
} mn_retired;

bool mn_replace_begin(mn_replace *replace, mn_load *load, mien_world *world) {
    *replace = (mn_replace){.load = load};
    if (!mn_load_ok(load) || mn_world_require_idle(world, &load->error) != MIEN_OK || !world) return false;
    replace->world = world;
    replace->time = world->time;
    memcpy(replace->shifted, world->shifted, sizeof replace->shifted);
    replace->pending = world->pending;
    replace->desc = world->desc;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        if (!world->shared[feature]) continue;
        replace->shared[feature] = mn_scratch(load, world->shared_sizes[feature], 1);
        if (!replace->shared[feature]) return false;
        memcpy(replace->shared[feature], world->shared[feature], world->shared_sizes[feature]);
    }
    return true;
}

bool mn_replace_grow(mn_load *load, mien_world *world, const mien_world_desc *desc) {
    world->desc = *desc;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        if (!world->shared[feature]) continue;
        size_t size = mn_features[feature]->shared_size(desc);
        if (size == world->shared_sizes[feature]) continue;
        MN_ASSERT(!world->outgrown[feature] && size > world->shared_sizes[feature]);
        void *grown = mn_allocate(&desc->allocator, size);
        if (!grown) return mn_fail_as(load, MIEN_ERROR_MEMORY, mn_in_file(NULL), "out of memory");
        world->outgrown[feature] = world->shared[feature];
        world->shared[feature] = memcpy(grown, world->shared[feature], world->shared_sizes[feature]);
        world->shared_sizes[feature] = size;
    }
    return mn_world_reserve(world, world->slot_capacity) ||
           mn_fail_as(load, MIEN_ERROR_MEMORY, mn_in_file(NULL), "out of memory");
}

static void end_growth(const mn_replace *replace, int feature, bool keep) {
    mien_world *world = replace->world;
    size_t was = mn_features[feature]->shared_size(&replace->desc);
    mn_release(&world->desc.allocator, keep ? world->outgrown[feature] : world->shared[feature],
               keep ? was : world->shared_sizes[feature]);
    if (!keep) {
        world->shared[feature] = world->outgrown[feature];
        world->shared_sizes[feature] = was;
    }
    world->outgrown[feature] = NULL;
}

void mn_replace_end(mn_replace *replace) {
    mien_world *world = replace->world;
    if (!world) return;
    bool keep = mn_load_ok(replace->load);
    for (const mn_retired *old = replace->retired; old; old = old->next) {
        if (keep) mn_events_orphan(world, old->actor->id);
        mn_actor_free(keep ? old->actor : mn_slots_exchange(world, old->actor));
    }
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        world->restoring[feature] = NULL;
        if (world->outgrown[feature]) end_growth(replace, feature, keep);
    }
    if (keep) return;
    world->desc = replace->desc;
    world->time = replace->time;
    memcpy(world->shifted, replace->shifted, sizeof world->shifted);
    world->pending = replace->pending;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (replace->shared[feature])
            memcpy(world->shared[feature], replace->shared[feature], world->shared_sizes[feature]);
    mn_world_refresh(world);
}

mn_actor *mn_replace_actor(mn_replace *replace, mn_actor *old, const mien_character *mind, const mien_character *body) {
    mn_retired *retired = MN_SCRATCH(replace->load, 1, mn_retired);
    mn_actor *fresh = retired ? mn_actor_allocate(replace->world, old->id, old->name, mind, body) : NULL;
    if (!fresh) {
        mn_load_fail(replace->load, MIEN_ERROR_MEMORY, mn_in_file(NULL), "out of memory");
        return NULL;
    }
    fresh->user_data = old->user_data;
    *fresh->state = *old->state;
    fresh->state->asleep = fresh->state->limp = 0;
    fresh->led_to = old->led_to;
    *retired = (mn_retired){replace->retired, mn_slots_exchange(replace->world, fresh)};
    replace->retired = retired;
    return fresh;
}

static bool features_share_save(int a, int b) { return !strcmp(mn_features[a]->name, mn_features[b]->name); }

/* Whether a feature's members go into the saved object of an earlier one. */
static bool feature_shares_save(int feature) {
    for (int earlier = 0; earlier < feature; earlier++)
        if (features_share_save(earlier, feature)) return true;
    return false;
}

void mn_actor_save_features(const mn_actor *actor, mn_writer *writer) {
    uint32_t left = actor->feature_set;
    for (int first = 0; first < MN_FEATURE_COUNT; first++) {
        if (!(left >> first & 1) || !mn_features[first]->save) continue;
        mn_write_object(writer, mn_features[first]->name);
        for (int feature = first; feature < MN_FEATURE_COUNT; feature++) {
            if (!(left >> feature & 1) || !features_share_save(first, feature)) continue;
            if (mn_features[feature]->save) mn_features[feature]->save(actor, writer);
            left &= ~(1U << feature);
        }
        mn_write_end(writer);
    }
}

bool mn_actor_restore_feature(mn_load *load, mn_actor *actor, int feature, const mn_json *saved_actor) {
    const mn_json *saved = mn_json_get(saved_actor, mn_features[feature]->name);
    if (!saved || !mn_features[feature]->restore) return true;
    if (saved->kind != MN_JSON_OBJECT)
        return mn_fail(load, saved->where, "the save is damaged: \"%s\" is no object", saved->key);
    if (!actor->features[feature]) {
        if (mn_features[feature]->abandon) mn_features[feature]->abandon(actor, saved);
        if (saved->count && !feature_shares_save(feature))
            mn_warn(load, saved->where, "\"%s\" has no %s any more", actor->name, saved->key);
        return true;
    }
    return mn_features[feature]->restore(load, actor, saved) || mn_fail(load, saved->where, "the save is damaged");
}

static const mn_json *saved_features(mn_load *load, const mn_actor *actor) {
    mn_writer writer = {.allocator = load->desc.allocator, .keeps_bytes = true};
    mn_write_object(&writer, NULL);
    mn_actor_save_features(actor, &writer);
    mn_write_end(&writer);
    const mn_json *saved = mn_writer_parse(load, &writer);
    mn_writer_release(&writer);
    return saved;
}

static bool feature_changes(const mn_actor *old, const mn_actor *fresh, mn_feature_id feature) {
    return !(MN_HOST_FEATURES >> feature & 1) && mn_actor_owner(fresh, feature) != mn_actor_owner(old, feature);
}

static void copy_unchanged_features(const mn_actor *old, mn_actor *fresh) {
    for (mn_feature_id feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        MN_ASSERT(feature_changes(old, fresh, feature) || !old->features[feature] == !fresh->features[feature]);
        if (fresh->features[feature] && !feature_changes(old, fresh, feature))
            memcpy(fresh->features[feature], old->features[feature],
                   mn_actor_owner(fresh, feature)->state_sizes[feature]);
    }
    if (fresh->body == old->body) *fresh->state = *old->state;
}

static bool carry_actor_over(mn_replace *replace, mn_load *load, mn_actor *old, const mien_character *mind,
                             const mien_character *body) {
    const mn_json *saved = saved_features(load, old);
    mn_actor *fresh = saved ? mn_replace_actor(replace, old, mind, body) : NULL;
    if (!fresh) return false;
    mn_actor_begin(fresh);
    copy_unchanged_features(old, fresh);
    mn_actor_link(fresh);
    for (mn_feature_id feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        if (feature_changes(old, fresh, feature) && !mn_actor_restore_feature(load, fresh, (int)feature, saved))
            return false;
    }
    mn_actor_pose_now(fresh);
    return true;
}

/* Each actor has a load of its own, so that the memory of a crowd's saves never adds up. */
bool mn_replace_swap(mn_replace *replace, mn_actor *old, const mien_character *mind, const mien_character *body) {
    mn_load own;
    mien_error error;
    if (mn_load_begin(&own, &replace->load->desc)) (void)carry_actor_over(replace, &own, old, mind, body);
    if (mn_load_end(&own, NULL, &error) != MIEN_OK && mn_load_ok(replace->load)) replace->load->error = error;
    return mn_load_ok(replace->load);
}

static void ignore_warning(void *user, const mien_error *warning) { (void)user, (void)warning; }

/* A swap is expected to leave names behind, so it says nothing of them. */
static bool begin_swapping(mn_replace *replace, mn_load *load, mien_world *world) {
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    if (world) desc.allocator = world->desc.allocator;
    desc.log.warn = ignore_warning;
    desc.max_memory_bytes = UINT64_MAX;
    (void)mn_load_begin(load, &desc);
    return mn_replace_begin(replace, load, world);
}

mien_result mien_actor_swap(mien_world *world, mien_actor actor, const mien_character *mind, const mien_character *body,
                            mien_error *error) {
    mn_actor *old = mn_actor_get(world, actor);
    if (!old) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is no such actor");
    mn_load load;
    mn_replace replace;
    if (begin_swapping(&replace, &load, world))
        (void)mn_replace_swap(&replace, old, mind ? mind : old->mind, body ? body : old->body);
    mn_replace_end(&replace);
    return mn_load_end(&load, NULL, error);
}

mien_result mien_world_replace(mien_world *world, const mien_character *old, const mien_character *fresh,
                               mien_error *error) {
    if (!old || !fresh) return mn_error(error, MIEN_ERROR_ARGUMENT, "a character is NULL");
    mn_load load;
    mn_replace replace;
    if (begin_swapping(&replace, &load, world)) {
        MN_EACH_ACTOR(actor, world) {
            if (actor->mind != old && actor->body != old) continue;
            if (!mn_replace_swap(&replace, actor, actor->mind == old ? fresh : actor->mind,
                                 actor->body == old ? fresh : actor->body))
                break;
        }
    }
    mn_replace_end(&replace);
    if (mn_load_ok(&load) && old != fresh) mn_world_forget(world, old); /* The host is about to destroy it. */
    return mn_load_end(&load, NULL, error);
}

bool mien_character_changed(const mien_character *character, const mien_load_desc *desc) {
    return character && mn_sources_changed(character->sources, desc);
}
