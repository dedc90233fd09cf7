/* Tags: the words that say what an actor or a prop is to others. A world numbers them as it meets them, so that a
 * thing's tags are one word of bits. */
#ifndef MN_TAGS_TAGS_H
#define MN_TAGS_TAGS_H

#include "core/scene.h"
#include "features/props/interaction.h"

enum { MN_MAX_TAGS = 64, MN_TAG_SIZE = 32 };

MN_FLAT_BEGIN
/* An actor has those of its characters and those that were added, less those that were removed. */
typedef struct mn_actor_tags {
    uint64_t born, added, removed;
} mn_actor_tags;

typedef struct mn_prop_tags {
    uint64_t bits;
    uint64_t born;  /* Those that the level gave it. A save holds only how play changed them. */
    mien_prop prop; /* The bits are stale unless this is the prop that has the slot. */
    uint32_t unused;
} mn_prop_tags;

/* Followed by an mn_prop_tags for each of the world's max_props. */
typedef struct mn_tag_table {
    mien_name handles[MN_MAX_TAGS];
    char texts[MN_MAX_TAGS][MN_TAG_SIZE];
    uint64_t count;
} mn_tag_table;
MN_FLAT_END

static inline mn_tag_table *mn_world_tags(const mien_world *world) { return world->shared[MN_FEATURE_TAGS]; }

/* A tag's bit; 0 if nothing in the world has ever had it. */
static inline uint64_t mn_tag_bit(const mien_world *world, mien_name tag) {
    const mn_tag_table *table = mn_world_tags(world);
    for (uint64_t i = 0; i < table->count; i++)
        if (table->handles[i] == tag) return (uint64_t)1 << i;
    return 0;
}

/* The same, numbering it if it is new. 0 if the table is full, or the text is empty or too long. */
uint64_t mn_tag_add(const mien_world *world, const char *text);

static inline uint64_t mn_actor_tag_bits(const mn_actor *actor) {
    const mn_actor_tags *tags = actor->features[MN_FEATURE_TAGS];
    return (tags->born | tags->added) & ~tags->removed;
}

/* `prop` must be there. */
static inline mn_prop_tags *mn_prop_tag_entry(const mien_world *world, mien_prop prop) {
    return (mn_prop_tags *)(void *)(mn_world_tags(world) + 1) + mn_props_slot(mn_world_props(world), prop);
}

static inline uint64_t mn_prop_tag_bits(const mien_world *world, mien_prop prop) {
    if (!mn_props_get(mn_world_props(world), prop)) return 0;
    const mn_prop_tags *entry = mn_prop_tag_entry(world, prop);
    return entry->prop == prop ? entry->bits : 0;
}

/* The same entry, emptied first if it was another prop's. */
static inline mn_prop_tags *mn_prop_own_tags(const mien_world *world, mien_prop prop) {
    mn_prop_tags *entry = mn_prop_tag_entry(world, prop);
    if (entry->prop != prop) *entry = (mn_prop_tags){.prop = prop};
    return entry;
}

/* 0 for a thing that is gone. */
uint64_t mn_thing_tag_bits(const mien_world *world, mn_thing thing);
/* Gives a thing some tags, or takes them. It must be there. */
void mn_thing_set_tags(const mien_world *world, mn_thing thing, uint64_t bits, bool tagged);

/* Fails the load if a string cannot be a tag. */
bool mn_tag_require(mn_load *load, const mn_json *text);

/* ---- The feature's hooks: scene.c ---- */

bool mn_tags_read_scene(mn_load *load, mien_scene *scene, const mn_json *section);
bool mn_tags_start_scene(mn_load *load, mien_scene *scene);
bool mn_tags_reload_scene(mn_load *load, const mien_scene *old, mien_scene *scene);
extern const mn_verb mn_tags_verbs[];

#endif
