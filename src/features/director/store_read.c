/* Reads the action store: actions and reactions, with their variants. */
#include "content/format.h"
#include "features/director/director.h"

static const mn_json *store_variant(const mn_json *entry, uint32_t index) {
    return entry->kind == MN_JSON_ARRAY ? &entry->items[index] : entry;
}

static bool read_path(mn_load *load, const mn_json *keys, mn_path *path) {
    float *times = MN_KEEP(load, keys->count, float);
    mien_vec3 *offsets = MN_KEEP(load, keys->count, mien_vec3);
    if (!times || !offsets) return false;
    for (uint32_t i = 0; i < keys->count; i++) {
        const mn_json *key = keys->items[i].items;
        times[i] = (float)key[0].as.number;
        offsets[i] = mn_vec3((float)key[1].as.number, (float)key[2].as.number, (float)key[3].as.number);
        if (i ? times[i] < times[i - 1] + 1e-3f : times[i] < 0)
            return mn_fail(load, key->where, "a path's times start at 0 or later, and rise");
    }
    *path = (mn_path){times, offsets, keys->count, 0};
    return true;
}

static bool read_variant(mn_load *load, const mn_json *source, const mn_director *director, mn_variant *variant) {
    const mn_json *paths = mn_json_get(source, "paths"), *feelings = mn_json_get(source, "feelings");
    *variant = (mn_variant){.source = source,
                            .clip = mien_name_of(mn_get_string(source, "clip", NULL)),
                            .move = mn_move_read(source, director->speed),
                            .mood = -1,
                            .transition = mn_field_float(source, "transition"),
                            .volume = mn_field_float(source, "volume"),
                            .loop = mn_field_bool(source, "loop")};
    variant->sound = mn_director_refer(load, source, "sound", &director->sound_names, "sound");
    variant->check = mn_director_refer(load, source, "check", &director->gesture_names, "gesture");
    variant->paths = MN_KEEP(load, mn_json_count(paths), mn_path);
    variant->feelings = MN_KEEP(load, mn_json_count(feelings), mn_held_feeling);
    if (!variant->paths || !variant->feelings) return false;
    MN_JSON_EACH(keys, paths)
        if (!read_path(load, keys, &variant->paths[variant->path_count++])) return false;
    MN_JSON_EACH(member, feelings) {
        variant->feelings[variant->feeling_count++] =
            (mn_held_feeling){mien_name_of(member->key), (float)member->as.number};
    }
    return mn_wheel_read_angle(load, &director->wheel, mn_json_get(source, "mood"), &variant->mood) && mn_load_ok(load);
}

static bool read_stored_action(mn_load *load, const mn_json *entry, const mn_director *director,
                               mn_stored_action *action) {
    action->count = entry->kind == MN_JSON_ARRAY ? entry->count : 1;
    action->variants = MN_KEEP(load, action->count, mn_variant);
    for (uint32_t i = 0; action->variants && i < action->count; i++)
        if (!read_variant(load, store_variant(entry, i), director, &action->variants[i])) return false;
    return action->variants != NULL;
}

/* Visits every path. With `texts`, lists their bones; without, gives each its index. Returns how many there are. */
static uint32_t visit_path_bones(const mn_director *director, const char **texts) {
    uint32_t count = 0;
    for (const mn_stored_action *action = director->actions; action < director->actions + director->action_names.count;
         action++) {
        for (const mn_variant *variant = action->variants; variant < action->variants + action->count; variant++) {
            for (uint32_t i = 0; i < variant->path_count; i++, count++) {
                const char *bone = mn_json_get(variant->source, "paths")->items[i].key;
                if (texts) texts[count] = bone;
                variant->paths[i].bone = (uint32_t)mn_names_find_text(&director->bone_names, bone);
            }
        }
    }
    return count;
}

static bool name_path_bones(mn_load *load, mn_director *director) {
    const char **texts = MN_SCRATCH(load, visit_path_bones(director, NULL), const char *);
    if (!texts || !mn_names_build_distinct(load, texts, visit_path_bones(director, texts), &director->bone_names))
        return false;
    (void)visit_path_bones(director, NULL);
    return true;
}

bool mn_director_read_store(mn_load *load, const mn_json *section, mn_director *director) {
    const mn_json *actions = mn_json_get(section, "actions"), *reactions = mn_json_get(section, "reactions");
    uint32_t plain = mn_json_count(actions), count = plain + mn_json_count(reactions);
    const char **names = MN_SCRATCH(load, count, const char *);
    director->actions = MN_KEEP(load, count, mn_stored_action);
    director->reaction_count = count - plain;
    if (!names || !director->actions) return false;
    for (uint32_t i = 0; i < count; i++) {
        const mn_json *entry = i < plain ? mn_json_at(actions, i) : mn_json_at(reactions, i - plain);
        if (i >= plain && mn_json_get(actions, entry->key))
            return mn_fail(load, mn_json_key_where(entry), "\"%s\" is both an action and a reaction", entry->key);
        names[i] = entry->key;
        director->actions[i].reaction = i < plain ? -1 : (int32_t)(i - plain);
        if (!read_stored_action(load, entry, director, &director->actions[i])) return false;
    }
    return mn_names_build(load, names, count, &director->action_names) && name_path_bones(load, director);
}

static double store_longer(double a, double b) { return a > b ? a : b; }

void mn_director_time_variant(const mn_director *director, mn_variant *variant, double clip_seconds) {
    double longest = clip_seconds;
    for (const mn_path *path = variant->paths; path < variant->paths + variant->path_count; path++)
        longest = store_longer(longest, (double)path->times[path->count - 1]);
    if (variant->sound >= 0) longest = store_longer(longest, director->sounds[variant->sound].duration);
    if (variant->check >= 0) longest = store_longer(longest, mn_gesture_window(&director->gestures[variant->check]));
    variant->duration = mn_get_number(variant->source, "duration", longest > 0 ? store_longer(longest, 0.05) : 1);
    variant->source = NULL;
}
