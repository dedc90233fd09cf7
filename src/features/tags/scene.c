/* The tags that a scene gives its actors and props, and the timeline's verb. */
#include <string.h>

#include "features/props/scene.h"
#include "features/tags/tags.h"
#include "mien/life.h"

/* Bits are by the scene's own list until it has a world. */
typedef struct scene_tags {
    const char *texts[MN_MAX_TAGS];
    uint32_t count;
    uint64_t *roles, *props;
} scene_tags;

static uint64_t scene_tag_bit(mn_load *load, scene_tags *tags, const char *text, mn_where where) {
    uint32_t index = 0;
    while (index < tags->count && strcmp(tags->texts[index], text) != 0) index++;
    if (index == MN_MAX_TAGS)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, where, "a world has at most %d tags", MN_MAX_TAGS);
    if (index == tags->count && (tags->texts[index] = mn_keep_text(load, text))) tags->count++;
    return (uint64_t)1 << index;
}

static uint64_t scene_entry_tags(mn_load *load, scene_tags *tags, const mn_json *entry) {
    uint64_t bits = 0;
    MN_JSON_EACH(tag, mn_json_get(entry, "tags"))
        if (mn_tag_require(load, tag)) bits |= scene_tag_bit(load, tags, tag->as.string, tag->where);
    return bits;
}

bool mn_tags_read_scene(mn_load *load, mien_scene *scene, const mn_json *section) {
    const mn_json *props = mn_json_get(section, "props");
    scene_tags *tags = MN_KEEP(load, 1, scene_tags);
    if (!tags) return false;
    uint64_t *role = tags->roles = MN_KEEP(load, scene->role_names.count, uint64_t);
    tags->props = MN_KEEP(load, mn_json_count(props), uint64_t);
    if (!role || !tags->props) return false;
    scene->features[MN_FEATURE_TAGS] = tags;
    MN_JSON_EACH(actor, mn_json_get(section, "actors")) {
        const mn_json crowd = mn_field_object(actor, "crowd");
        uint64_t bits = scene_entry_tags(load, tags, actor);
        /* The character's own take room in the world too. */
        const void *born = scene->roles[role - tags->roles].character->features[MN_FEATURE_TAGS];
        for (const char *const *text = (const char *const *)born; *text; text++)
            (void)scene_tag_bit(load, tags, *text, actor->where);
        for (int32_t left = mn_field_int(&crowd, "count"); left; left--) *role++ = bits;
    }
    for (uint32_t i = 0; i < mn_json_count(props); i++) tags->props[i] = scene_entry_tags(load, tags, &props->items[i]);
    return mn_load_ok(load);
}

static uint64_t scene_tags_in_world(const mien_scene *scene, uint64_t bits) {
    const scene_tags *tags = scene->features[MN_FEATURE_TAGS];
    uint64_t found = 0;
    for (uint32_t i = 0; bits; i++, bits >>= 1)
        if (bits & 1) found |= mn_tag_bit(scene->world, mien_name_of(tags->texts[i]));
    return found;
}

/* Only what the file changed is changed, so tags that the run has given or taken stay so. */
static void scene_retag(const mien_world *world, mn_thing thing, uint64_t before, uint64_t now) {
    if (thing.prop ? !mn_props_get(mn_world_props(world), thing.prop) : !mn_actor_get(world, thing.actor)) return;
    if (before & ~now) mn_thing_set_tags(world, thing, before & ~now, false);
    if (now & ~before) mn_thing_set_tags(world, thing, now & ~before, true);
}

/* `old` is NULL as the scene starts. */
bool mn_tags_reload_scene(mn_load *load, const mien_scene *old, mien_scene *scene) {
    const scene_tags *tags = scene->features[MN_FEATURE_TAGS], *was = old ? old->features[MN_FEATURE_TAGS] : NULL;
    if (!tags->count && !(was && was->count)) return true;
    for (uint32_t i = 0; i < tags->count; i++)
        if (!mn_tag_add(scene->world, tags->texts[i]))
            return mn_fail_as(load, MIEN_ERROR_LIMIT, mn_in_file(scene->path), "a world has at most %d tags",
                              MN_MAX_TAGS);
    for (uint32_t i = 0; i < scene->role_names.count; i++) {
        int32_t before = was ? mn_names_find_text(&old->role_names, scene->role_names.texts[i]) : -1;
        scene_retag(scene->world, (mn_thing){scene->roles[i].actor, 0},
                    before < 0 ? 0 : scene_tags_in_world(old, was->roles[before]),
                    scene_tags_in_world(scene, tags->roles[i]));
    }
    uint32_t count;
    const mn_scene_prop *props = mn_scene_props(scene, &count);
    for (uint32_t i = 0; i < count; i++) {
        mien_prop prop = mien_prop_find(scene->world, props[i].desc.name);
        if (!prop) continue;
        mn_prop_tags *entry = mn_prop_own_tags(scene->world, prop);
        uint64_t now = scene_tags_in_world(scene, tags->props[i]);
        scene_retag(scene->world, (mn_thing){0, prop}, entry->born, now);
        entry->born = now;
    }
    return true;
}

bool mn_tags_start_scene(mn_load *load, mien_scene *scene) { return mn_tags_reload_scene(load, NULL, scene); }

/* A list of them ends with a NULL text. */
typedef struct tag_cue {
    const char *text;
    bool tagged;
} tag_cue;

static const void *tag_cue_read(mn_load *load, const mn_cue_context *context) {
    tag_cue *cues = MN_KEEP(load, (size_t)context->value->count + 1, tag_cue), *next = cues;
    if (!cues) return NULL;
    MN_JSON_EACH(member, context->value) {
        if (!mn_tag_require(load, &(mn_json){.as.string = member->key, .where = mn_json_key_where(member)}))
            return NULL;
        *next++ = (tag_cue){mn_keep_text(load, member->key), mn_json_bool(member, true)};
    }
    return mn_load_ok(load) ? cues : NULL;
}

static void tag_cue_apply(mien_scene *scene, mien_actor actor, const void *data) {
    for (const tag_cue *cue = data; cue->text; cue++)
        (void)mien_actor_set_tag(scene->world, actor, cue->text, cue->tagged);
}

const mn_verb mn_tags_verbs[] = {{"tag", tag_cue_read, tag_cue_apply, false}, {0}};
