/* The tags of mien/life.h. */
#include "features/tags/tags.h"

#include <string.h>

#include "mien/life.h"

static bool tag_fits(const char *text) { return text && *text && strlen(text) < MN_TAG_SIZE; }

bool mn_tag_require(mn_load *load, const mn_json *text) {
    return tag_fits(text->as.string) || mn_fail(load, text->where, "a tag has 1 to %d bytes", MN_TAG_SIZE - 1);
}

uint64_t mn_tag_add(const mien_world *world, const char *text) {
    mn_tag_table *table = mn_world_tags(world);
    uint64_t bit = mn_tag_bit(world, mien_name_of(text));
    if (bit || !tag_fits(text) || table->count == MN_MAX_TAGS) return bit;
    table->handles[table->count] = mien_name_of(text);
    memcpy(table->texts[table->count], text, strlen(text) + 1);
    return (uint64_t)1 << table->count++;
}

static bool tagged_thing_exists(const mien_world *world, mn_thing thing) {
    return thing.prop ? world && mn_props_get(mn_world_props(world), thing.prop) : !!mn_actor_get(world, thing.actor);
}

uint64_t mn_thing_tag_bits(const mien_world *world, mn_thing thing) {
    if (!tagged_thing_exists(world, thing)) return 0;
    return thing.prop ? mn_prop_tag_bits(world, thing.prop) : mn_actor_tag_bits(mn_actor_get(world, thing.actor));
}

void mn_thing_set_tags(const mien_world *world, mn_thing thing, uint64_t bits, bool tagged) {
    if (thing.prop) {
        mn_prop_tags *entry = mn_prop_own_tags(world, thing.prop);
        entry->bits = tagged ? entry->bits | bits : entry->bits & ~bits;
        if (world->time == 0 && mn_props_get(mn_world_props(world), thing.prop)->fixture == MN_FIXTURE_HOST)
            entry->born = entry->bits;
        return;
    }
    mn_actor_tags *tags = mn_actor_get(world, thing.actor)->features[MN_FEATURE_TAGS];
    tags->added = tagged ? tags->added | bits : tags->added & ~bits;
    tags->removed = tagged ? tags->removed & ~bits : tags->removed | (bits & tags->born);
}

static mien_result tag_thing(mien_world *world, mn_thing thing, const char *tag, bool tagged) {
    if (!tagged_thing_exists(world, thing) || !tag_fits(tag)) return MIEN_ERROR_ARGUMENT;
    uint64_t bit = tagged ? mn_tag_add(world, tag) : mn_tag_bit(world, mien_name_of(tag));
    if (bit) mn_thing_set_tags(world, thing, bit, tagged);
    return bit || !tagged ? MIEN_OK : MIEN_ERROR_LIMIT;
}

static bool thing_has_tag(const mien_world *world, mn_thing thing, mien_name tag) {
    return world && (mn_thing_tag_bits(world, thing) & mn_tag_bit(world, tag));
}

mien_result mien_actor_set_tag(mien_world *world, mien_actor actor, const char *name, bool tagged) {
    return tag_thing(world, (mn_thing){actor, 0}, name, tagged);
}

mien_result mien_prop_set_tag(mien_world *world, mien_prop prop, const char *name, bool tagged) {
    return tag_thing(world, (mn_thing){0, prop}, name, tagged);
}

bool mien_actor_has_tag(const mien_world *world, mien_actor actor, mien_name tag) {
    return thing_has_tag(world, (mn_thing){actor, 0}, tag);
}

bool mien_prop_has_tag(const mien_world *world, mien_prop prop, mien_name tag) {
    return thing_has_tag(world, (mn_thing){0, prop}, tag);
}
