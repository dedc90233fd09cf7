/* Finds the nearest things of one sort. A search of all things would be slow for a sort that is rare, so each sort
 * that a tick asks about gets a spatial index of its own, cut from one block, with cells to suit how sparse it is. Once
 * the block is spent, further sorts are picked out of an index of all actors or all props. */
#include <string.h>

#include "core/core.h"
#include "features/life/life.h"

enum { NEARBY_SORTS = 32, NEARBY_SHARES = 3 };

typedef struct nearby_sort {
    mn_index index;
    mien_name name;
    mn_sort_of_thing sort;
} nearby_sort;

/* At world->host[MN_FEATURE_LIFE], followed by the block. It begins with room for `everything`. */
typedef struct nearby_cache {
    nearby_sort sorts[NEARBY_SORTS];
    mn_index everything[2]; /* Actors, and props. Each is filled once it has items. */
    size_t size, used, first_free;
    uint32_t count, slot_capacity;
    bool spent;
} nearby_cache;

void mn_nearby_release(mien_world *world) {
    nearby_cache *cache = world->host[MN_FEATURE_LIFE];
    if (cache) mn_release(&world->desc.allocator, cache, sizeof *cache + cache->size);
}

bool mn_nearby_reserve(mien_world *world, uint32_t slot_capacity) {
    size_t everything = mn_index_size(slot_capacity) + mn_index_size(mn_props_capacity(&world->desc));
    nearby_cache *cache = mn_allocate(&world->desc.allocator, sizeof *cache + NEARBY_SHARES * everything);
    if (!cache) return false;
    mn_nearby_release(world);
    cache->size = NEARBY_SHARES * everything;
    cache->used = cache->first_free = everything;
    cache->slot_capacity = slot_capacity;
    world->host[MN_FEATURE_LIFE] = cache;
    return true;
}

void mn_nearby_forget(mien_world *world) {
    nearby_cache *cache = world->host[MN_FEATURE_LIFE];
    cache->count = 0;
    cache->spent = false;
    cache->used = cache->first_free;
    cache->everything[0].items = cache->everything[1].items = NULL;
}

typedef struct nearby_search {
    const mien_world *world;
    const mn_nearby_query *query;
    uint64_t tag;
} nearby_search;

static uint32_t nearby_slots(const nearby_search *search) {
    return search->query->sort == MN_TAGGED_ACTORS ? search->world->slot_count : mn_world_props(search->world)->used;
}

/* What is in a slot, and where; nothing if it is empty. */
static inline mn_thing nearby_thing(const nearby_search *search, uint32_t slot, mien_vec3 *at) {
    if (search->query->sort == MN_TAGGED_ACTORS) {
        const mn_actor *actor = search->world->slots[slot].actor;
        if (actor) *at = actor->state->place.position;
        return (mn_thing){actor ? actor->id : 0, 0};
    }
    const mn_props *props = mn_world_props(search->world);
    *at = mn_props_items(props)[slot].place.position;
    return (mn_thing){0, mn_props_items(props)[slot].alive ? mn_props_id(props, slot) : 0};
}

static inline bool nearby_is_of_sort(const nearby_search *search, uint32_t slot) {
    const mien_world *world = search->world;
    if (search->query->sort == MN_TAGGED_ACTORS)
        return world->slots[slot].actor && mn_actor_tag_bits(world->slots[slot].actor) & search->tag;
    const mn_props *props = mn_world_props(world);
    const mn_prop *prop = &mn_props_items(props)[slot];
    if (!prop->alive || search->query->sort == MN_ALL_PROPS) return prop->alive;
    if (search->query->sort == MN_TAGGED_PROPS) return mn_prop_tag_bits(world, mn_props_id(props, slot)) & search->tag;
    return *prop->interaction == *search->query->text && !strcmp(prop->interaction, search->query->text) &&
           !((prop->user || prop->motion.carried) && mien_prop_user(world, mn_props_id(props, slot)));
}

static void nearby_fill(const nearby_search *search, mn_index *index, bool everything) {
    mien_vec3 at = {0, 0, 0}, low = {1e30f, 0, 1e30f}, high = {-1e30f, 0, -1e30f};
    for (uint32_t slot = 0, slots = nearby_slots(search); slot < slots && index->count < index->capacity; slot++) {
        if (!(everything || nearby_is_of_sort(search, slot)) || !mn_thing_any(nearby_thing(search, slot, &at)))
            continue;
        mn_index_add(index, slot, at, 0);
        low = mn_vec3(mn_min(low.x, at.x), 0, mn_min(low.z, at.z));
        high = mn_vec3(mn_max(high.x, at.x), 0, mn_max(high.z, at.z));
    }
    /* A few things to a cell; but one thing far from the rest must not put all those in one. */
    float spacing = index->count ? sqrtf((high.x - low.x + 1) * (high.z - low.z + 1) / (float)index->count) : 0;
    mn_index_sort(index, mn_clamp(1.5f * spacing, 0.5f, mn_max(8, 4000 / (float)(index->count + 1))));
}

static const mn_index *nearby_index(nearby_cache *cache, const nearby_search *search) {
    const mn_nearby_query *query = search->query;
    char *block = (char *)(cache + 1);
    for (nearby_sort *known = cache->sorts; known < cache->sorts + cache->count; known++)
        if (known->name == query->name && known->sort == query->sort) return &known->index;
    uint32_t slots = nearby_slots(search), count = 0;
    if (cache->count < NEARBY_SORTS && !cache->spent) {
        for (uint32_t slot = 0; slot < slots; slot++) count += nearby_is_of_sort(search, slot);
        if (mn_index_size(count) <= cache->size - cache->used) {
            nearby_sort *made = &cache->sorts[cache->count++];
            *made = (nearby_sort){mn_index_over(block + cache->used, count), query->name, query->sort};
            cache->used += mn_index_size(count);
            nearby_fill(search, &made->index, false);
            return &made->index;
        }
        cache->spent = true;
    }
    bool props = query->sort != MN_TAGGED_ACTORS;
    mn_index *all = &cache->everything[props];
    if (all->items) return all;
    *all = mn_index_over(block + (props ? mn_index_size(cache->slot_capacity) : 0), slots);
    nearby_fill(search, all, true);
    return all;
}

/* A prop may have been taken, or a tag removed, since the index was filled. */
static bool nearby_accept(void *user, uint32_t slot) {
    const nearby_search *search = user;
    mien_vec3 at = {0, 0, 0};
    mn_thing thing = nearby_thing(search, slot, &at);
    return (!search->query->accept || search->query->accept(search->query->user, thing, at)) &&
           nearby_is_of_sort(search, slot);
}

uint32_t mn_nearby_find(mien_world *world, const mn_nearby_query *query, mn_thing *found, uint32_t most) {
    nearby_search search = {world, query, query->sort >= MN_FREE_PROPS ? 0 : mn_tag_bit(world, query->name)};
    mn_index_found slots[MN_MOST_NEARBY];
    mien_vec3 at;
    MN_ASSERT(most <= MN_MOST_NEARBY);
    if (query->sort < MN_FREE_PROPS && !search.tag) return 0;
    uint32_t count = mn_index_nearest(nearby_index(world->host[MN_FEATURE_LIFE], &search), query->at, query->range,
                                      nearby_accept, &search, slots, most);
    for (uint32_t i = 0; i < count; i++) found[i] = nearby_thing(&search, slots[i].id, &at);
    return count;
}
