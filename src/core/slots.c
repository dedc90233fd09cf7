/* A world's actors, by id and by name. */
#include <string.h>

#include "core/core.h"

enum { LAST_GENERATION = (1 << (32 - MN_SLOT_BITS)) - 1 };

mn_actor *mn_actor_get(const mien_world *world, mien_actor id) {
    uint32_t slot = mn_slot_of(id);
    if (!world || slot >= world->slot_count || world->slots[slot].generation != id >> MN_SLOT_BITS) return NULL;
    return world->slots[slot].actor;
}

mn_actor *mn_actor_after(const mien_world *world, const mn_actor *actor) {
    for (uint32_t slot = actor ? mn_slot_of(actor->id) + 1 : 0; slot < world->slot_count; slot++)
        if (world->slots[slot].actor) return world->slots[slot].actor;
    return NULL;
}

static uint32_t *name_bucket(const mien_world *world, const char *name) {
    MN_ASSERT(world->slot_capacity && !(world->slot_capacity & (world->slot_capacity - 1)));
    return &world->by_name[mien_name_of(name) & (world->slot_capacity - 1)];
}

mn_actor *mn_actor_named(const mien_world *world, const char *name) {
    if (!world || !name || !world->slot_capacity) return NULL;
    for (uint32_t link = *name_bucket(world, name); link; link = world->slots[link - 1].next)
        if (!strcmp(world->slots[link - 1].actor->name, name)) return world->slots[link - 1].actor;
    return NULL;
}

static void file_by_name(mien_world *world, const mn_actor *actor) {
    uint32_t slot = mn_slot_of(actor->id), *bucket = name_bucket(world, actor->name);
    world->slots[slot].next = *bucket;
    *bucket = slot + 1;
}

static size_t slot_table_size(uint32_t capacity) { return capacity * (sizeof(mn_slot) + sizeof(uint32_t)); }

void mn_slots_release(mien_world *world) {
    mn_release(&world->desc.allocator, world->slots, slot_table_size(world->slot_capacity));
}

static bool grow_slots(mien_world *world) {
    uint32_t capacity = world->slot_capacity ? world->slot_capacity * 2 : 8;
    if (!mn_world_reserve(world, capacity)) return false;
    mn_slot *slots = mn_allocate(&world->desc.allocator, slot_table_size(capacity));
    if (!slots) return false;
    if (world->slot_count) memcpy(slots, world->slots, world->slot_count * sizeof *slots);
    mn_slots_release(world);
    world->slots = slots;
    world->by_name = (uint32_t *)(slots + capacity);
    world->slot_capacity = capacity;
    MN_EACH_ACTOR(actor, world) file_by_name(world, actor);
    return true;
}

bool mn_slots_fit(mien_world *world, uint32_t count) {
    while (world->slot_capacity < count)
        if (!grow_slots(world)) return false;
    return true;
}

void mn_slots_file_names(mien_world *world) {
    if (world->slot_capacity) memset(world->by_name, 0, world->slot_capacity * sizeof *world->by_name);
    MN_EACH_ACTOR(actor, world) file_by_name(world, actor);
}

mien_result mn_slots_reserve(mien_world *world, mien_actor *id, mien_error *error) {
    if (!world->first_free && world->slot_count == MN_MOST_SLOTS)
        return mn_error(error, MIEN_ERROR_LIMIT, "a world holds at most %d actors", MN_MOST_SLOTS);
    if (!world->first_free && world->slot_count == world->slot_capacity && !grow_slots(world))
        return mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    uint32_t slot = world->first_free ? world->first_free - 1 : world->slot_count;
    *id = world->slots[slot].generation << MN_SLOT_BITS | (slot + 1);
    return MIEN_OK;
}

void mn_slots_add(mien_world *world, mn_actor *actor) {
    mn_slot *slot = &world->slots[mn_slot_of(actor->id)];
    MN_ASSERT(!slot->actor && slot->generation == actor->id >> MN_SLOT_BITS);
    MN_ASSERT(mn_slot_of(actor->id) == (world->first_free ? world->first_free - 1 : world->slot_count));
    if (world->first_free)
        world->first_free = slot->next;
    else
        world->slot_count++;
    slot->actor = actor;
    file_by_name(world, actor);
}

void mn_slots_remove(mien_world *world, const mn_actor *actor) {
    uint32_t index = mn_slot_of(actor->id), *link = name_bucket(world, actor->name);
    mn_slot *slot = &world->slots[index];
    MN_ASSERT(slot->actor == actor);
    while (*link != index + 1) link = &world->slots[*link - 1].next;
    *link = slot->next;
    slot->actor = NULL;
    /* A slot that has run out of generations is never used again, so an old id can never come back to life. */
    if (slot->generation == LAST_GENERATION) return;
    slot->generation++;
    slot->next = world->first_free;
    world->first_free = index + 1;
}

mn_actor *mn_slots_exchange(mien_world *world, mn_actor *actor) {
    mn_slot *slot = &world->slots[mn_slot_of(actor->id)];
    mn_actor *old = slot->actor;
    MN_ASSERT(old && old->id == actor->id && !strcmp(old->name, actor->name));
    slot->actor = actor;
    return old;
}

mien_actor mien_actor_find(const mien_world *world, const char *name) {
    const mn_actor *actor = mn_actor_named(world, name);
    return actor ? actor->id : MIEN_NO_ACTOR;
}
