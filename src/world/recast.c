#include "world/recast.h"

#include <string.h>

#include "mien/save.h"

typedef struct mn_retired {
    struct mn_retired *next;
    mn_actor *actor;
} mn_retired;

bool mn_recast_begin(mn_recast *recast, mn_load *load, mien_world *world) {
    *recast = (mn_recast){.load = load};
    if (!mn_load_ok(load) || mn_world_require_idle(world, &load->error) != MIEN_OK || !world) return false;
    recast->world = world;
    recast->time = world->time;
    recast->pending = world->pending;
    for (int part = 0; part < MN_PART_COUNT; part++) {
        if (!world->shared[part]) continue;
        recast->shared[part] = mn_scratch(load, world->shared_sizes[part], 1);
        if (!recast->shared[part]) return false;
        memcpy(recast->shared[part], world->shared[part], world->shared_sizes[part]);
    }
    return true;
}

void mn_recast_end(mn_recast *recast) {
    mien_world *world = recast->world;
    if (!world) return;
    bool keep = mn_load_ok(recast->load);
    for (const mn_retired *old = recast->retired; old; old = old->next) {
        if (keep) mn_events_orphan(world, old->actor->id);
        mn_actor_free(keep ? old->actor : mn_slots_exchange(world, old->actor));
    }
    if (keep) return;
    world->time = recast->time;
    world->pending = recast->pending;
    for (int part = 0; part < MN_PART_COUNT; part++)
        if (recast->shared[part]) memcpy(world->shared[part], recast->shared[part], world->shared_sizes[part]);
}

mn_actor *mn_recast_actor(mn_recast *recast, mn_actor *old, const mien_character *mind, const mien_character *body) {
    mn_retired *retired = MN_SCRATCH(recast->load, 1, mn_retired);
    mn_actor *fresh = retired ? mn_actor_allocate(recast->world, old->id, old->name, mind, body) : NULL;
    if (!fresh) {
        mn_load_fail(recast->load, MIEN_ERROR_MEMORY, mn_in_file(NULL), "out of memory");
        return NULL;
    }
    *fresh->state = *old->state;
    fresh->state->asleep = fresh->state->limp = 0;
    *retired = (mn_retired){recast->retired, mn_slots_exchange(recast->world, fresh)};
    recast->retired = retired;
    return fresh;
}

void mn_actor_save_parts(const mn_actor *actor, mn_writer *writer) {
    for (int part = 0; part < MN_PART_COUNT; part++) {
        if (!actor->parts[part] || !mn_parts[part]->save) continue;
        mn_write_object(writer, mn_parts[part]->name);
        mn_parts[part]->save(actor, writer);
        mn_write_end(writer);
    }
}

bool mn_actor_restore_part(mn_load *load, mn_actor *actor, int part, const mn_json *saved_actor) {
    const mn_json *saved = mn_json_get(saved_actor, mn_parts[part]->name);
    if (!saved || !mn_parts[part]->restore) return true;
    if (saved->kind != MN_JSON_OBJECT)
        return mn_fail(load, saved->where, "the save is damaged: \"%s\" is no object", saved->key);
    if (!actor->parts[part]) {
        if (saved->count) mn_warn(load, saved->where, "\"%s\" has no %s any more", actor->name, saved->key);
        return true;
    }
    return mn_parts[part]->restore(load, actor, saved) || mn_fail(load, saved->where, "the save is damaged");
}

const mn_json *mn_writer_parse(mn_load *load, const mn_writer *writer) {
    if (!writer->failed) return mn_json_parse(load, NULL, writer->text, writer->size, MN_JSON_MACHINE);
    mn_load_fail(load, MIEN_ERROR_MEMORY, mn_in_file(NULL), "out of memory");
    return NULL;
}

static const mn_json *saved_parts(mn_load *load, const mn_actor *actor) {
    mn_writer writer = {.allocator = load->desc.allocator};
    mn_write_object(&writer, NULL);
    mn_actor_save_parts(actor, &writer);
    mn_write_end(&writer);
    const mn_json *saved = mn_writer_parse(load, &writer);
    mn_writer_release(&writer);
    return saved;
}

/* An action is the host's, not a character's, so no swap changes it. */
static bool part_changes(const mn_actor *old, const mn_actor *fresh, mn_part_id part) {
    return part != MN_PART_ACTION && mn_actor_owner(fresh, part) != mn_actor_owner(old, part);
}

static void copy_unchanged_parts(const mn_actor *old, mn_actor *fresh) {
    for (mn_part_id part = 0; part < MN_PART_COUNT; part++) {
        if (fresh->parts[part] && !part_changes(old, fresh, part))
            memcpy(fresh->parts[part], old->parts[part], mn_actor_owner(fresh, part)->state_sizes[part]);
    }
    if (fresh->body == old->body) *fresh->state = *old->state;
}

bool mn_recast_swap(mn_recast *recast, mn_actor *old, const mien_character *mind, const mien_character *body) {
    const mn_json *saved = saved_parts(recast->load, old);
    mn_actor *fresh = saved ? mn_recast_actor(recast, old, mind, body) : NULL;
    if (!fresh) return false;
    mn_actor_begin(fresh);
    copy_unchanged_parts(old, fresh);
    mn_actor_link(fresh);
    for (mn_part_id part = 0; part < MN_PART_COUNT; part++) {
        if (part_changes(old, fresh, part) && !mn_actor_restore_part(recast->load, fresh, (int)part, saved))
            return false;
    }
    mn_actor_pose_now(fresh);
    return true;
}

static void ignore_warning(void *user, const mien_error *warning) { (void)user, (void)warning; }

/* A swap is expected to leave names behind, so it says nothing of them. */
static bool begin_swapping(mn_recast *recast, mn_load *load, mien_world *world) {
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    if (world) desc.allocator = world->desc.allocator;
    desc.log.warn = ignore_warning;
    (void)mn_load_begin(load, &desc);
    return mn_recast_begin(recast, load, world);
}

mien_result mien_actor_swap(mien_world *world, mien_actor actor, const mien_character *mind, const mien_character *body,
                            mien_error *error) {
    mn_actor *old = mn_actor_get(world, actor);
    if (!old) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is no such actor");
    mn_load load;
    mn_recast recast;
    if (begin_swapping(&recast, &load, world))
        (void)mn_recast_swap(&recast, old, mind ? mind : old->mind, body ? body : old->body);
    mn_recast_end(&recast);
    return mn_load_end(&load, NULL, error);
}

mien_result mien_world_replace(mien_world *world, const mien_character *old, const mien_character *fresh,
                               mien_error *error) {
    if (!old || !fresh) return mn_error(error, MIEN_ERROR_ARGUMENT, "a character is NULL");
    mn_load load;
    mn_recast recast;
    if (begin_swapping(&recast, &load, world)) {
        MN_EACH_ACTOR(actor, world) {
            if (actor->mind != old && actor->body != old) continue;
            if (!mn_recast_swap(&recast, actor, actor->mind == old ? fresh : actor->mind,
                                actor->body == old ? fresh : actor->body))
                break;
        }
    }
    mn_recast_end(&recast);
    return mn_load_end(&load, NULL, error);
}

bool mien_character_changed(const mien_character *character, const mien_load_desc *desc) {
    return character && mn_sources_changed(character->sources, desc);
}
