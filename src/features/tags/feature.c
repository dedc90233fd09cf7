/* Tags on actors and props, by which activities and reflexes pick their targets. Every character has this feature.
 * Uses: playback, props. */
#include "features/playback/save.h"
#include "features/tags/tags.h"

static bool tags_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *list = mn_json_get(content, "tags");
    const char **texts = MN_KEEP(load, (size_t)mn_json_count(list) + 1, const char *); /* Ends with NULL. */
    character->features[MN_FEATURE_TAGS] = (const void *)texts;
    character->state_sizes[MN_FEATURE_TAGS] = sizeof(mn_actor_tags);
    if (!texts) return false;
    MN_JSON_EACH(tag, list) {
        if (!mn_tag_require(load, tag)) return false;
        *texts++ = mn_keep_text(load, tag->as.string);
    }
    return mn_load_ok(load);
}

static uint64_t tags_of_character(const mien_world *world, const mien_character *character) {
    uint64_t bits = 0;
    for (const char *const *text = (const char *const *)character->features[MN_FEATURE_TAGS]; *text; text++)
        bits |= mn_tag_add(world, *text);
    return bits;
}

static void tags_link(mn_actor *actor) {
    mn_actor_tags *tags = actor->features[MN_FEATURE_TAGS];
    tags->born = tags_of_character(actor->world, actor->mind) | tags_of_character(actor->world, actor->body);
}

static void tags_write(const mien_world *world, const char *key, uint64_t bits, mn_writer *writer) {
    if (!bits) return;
    mn_write_array(writer, key);
    for (uint32_t i = 0; i < MN_MAX_TAGS; i++)
        if (bits >> i & 1) mn_write_string(writer, NULL, mn_world_tags(world)->texts[i]);
    mn_write_end(writer);
}

static uint64_t tags_from_save(mn_load *load, const mien_world *world, const mn_json *list) {
    uint64_t bits = 0;
    MN_JSON_EACH(tag, list) {
        uint64_t bit = mn_tag_add(world, mn_json_string(tag, ""));
        if (!bit) mn_warn(load, tag->where, "the world has no room for the tag \"%.200s\"", mn_json_string(tag, ""));
        bits |= bit;
    }
    return bits;
}

static void tags_save(const mn_actor *actor, mn_writer *writer) {
    const mn_actor_tags *tags = actor->features[MN_FEATURE_TAGS];
    tags_write(actor->world, "added", tags->added, writer);
    tags_write(actor->world, "removed", tags->removed, writer);
}

static bool tags_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_actor_tags *tags = actor->features[MN_FEATURE_TAGS];
    tags->added = tags_from_save(load, actor->world, mn_json_get(saved, "added"));
    tags->removed = tags_from_save(load, actor->world, mn_json_get(saved, "removed"));
    return true;
}

static size_t tags_shared_size(const mien_world_desc *desc) {
    return sizeof(mn_tag_table) + mn_props_capacity(desc) * sizeof(mn_prop_tags);
}

/* By id, since a prop may have no name. */
static void tags_save_props(const mien_world *world, mn_writer *writer) {
    mn_write_array(writer, "props");
    MN_EACH_PROP(prop, mn_world_props(world)) {
        const mn_prop_tags *entry = mn_prop_tag_entry(world, prop->id);
        if (entry->prop != prop->id || !(entry->bits | entry->born)) continue;
        mn_write_object(writer, NULL);
        mn_write_number(writer, "id", prop->id);
        tags_write(world, "tags", entry->bits, writer);
        tags_write(world, "born", entry->born, writer);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

static bool tags_restore_props(mn_load *load, const mien_world *world, void *shared, const mn_json *saved) {
    (void)shared;
    MN_EACH_PROP(prop, mn_world_props(world)) {
        mn_prop_tags *entry = mn_prop_tag_entry(world, prop->id);
        mien_prop former = mn_props_former_id(world, mn_props_slot(mn_world_props(world), prop->id));
        uint64_t born = former && entry->prop == former ? entry->born : 0;
        *entry = (mn_prop_tags){.bits = born, .born = born, .prop = former && entry->prop == former ? prop->id : 0};
    }
    MN_JSON_EACH(item, mn_json_get(saved, "props")) {
        mien_prop prop = mn_props_restored(world, mn_json_get(item, "id"));
        if (!mn_props_get(mn_world_props(world), prop)) continue;
        uint64_t bits = tags_from_save(load, world, mn_json_get(item, "tags"));
        uint64_t born = tags_from_save(load, world, mn_json_get(item, "born"));
        mn_prop_tags *entry = mn_prop_tag_entry(world, prop);
        if (entry->prop != prop) *entry = (mn_prop_tags){.born = born, .prop = prop};
        entry->bits = (entry->born | (bits & ~born)) & ~(born & ~bits);
    }
    return true;
}

const mn_feature mn_feature_tags = {
    .name = "tags",
    .read = tags_read,
    .link = tags_link,
    .save = tags_save,
    .restore = tags_restore,
    .shared_size = tags_shared_size,
    .save_shared = tags_save_props,
    .restore_shared = tags_restore_props,
    .read_scene = mn_tags_read_scene,
    .start_scene = mn_tags_start_scene,
    .reload_scene = mn_tags_reload_scene,
    .verbs = mn_tags_verbs,
};
