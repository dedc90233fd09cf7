/* Reads a body's layers and blend spaces, and keeps the list of what it can play. */
#include <string.h>

#include "core/world.h"
#include "features/playback/format.h"
#include "features/playback/player.h"

const char *const mn_repeat_words[] = {"none", "loop", "ping_pong", NULL};

int32_t mn_playback_require_clip(mn_load *load, const mn_playback *playback, const mn_json *name) {
    if (!name) return -1;
    int32_t clip = mn_names_find_text(&playback->clip_names, name->as.string);
    if (clip < 0) clip = mn_model_find_clip(playback->model, name->as.string);
    return clip >= 0 ? clip : mn_names_require(load, &playback->clip_names, name->as.string, "clip", name->where);
}

int32_t mn_playback_require_layer(mn_load *load, const mn_playback *playback, const mn_json *name) {
    return name ? mn_names_require(load, &playback->layer_names, name->as.string, "layer", name->where) : 0;
}

bool mn_playback_find_source(const mn_playback *playback, mien_name name, int32_t *source) {
    *source = name == MIEN_NO_NAME ? MN_SOURCE_NONE : mn_names_find(&playback->clip_names, name);
    if (*source >= 0 || name == MIEN_NO_NAME) return true;
    int32_t blend = mn_names_find(&playback->blend_names, name);
    if (blend >= 0) *source = mn_playback_blend_source(playback, (uint32_t)blend);
    int32_t added = mn_playback_blend_source(playback, playback->blend_names.count);
    for (; *source == MN_SOURCE_NONE && added < (int32_t)playback->playable_count; added++)
        if (mien_name_of(playback->playables[added].name) == name) *source = added;
    return *source != MN_SOURCE_NONE;
}

bool mn_playback_require_source(mn_load *load, const mn_playback *playback, const mn_json *name, int32_t *source) {
    if (mn_playback_find_source(playback, mien_name_of(name->as.string), source)) return true;
    *source = mn_playback_require_clip(load, playback, name);
    return *source >= 0;
}

mn_track mn_playback_track(const mn_playback *playback, int32_t source, double start, float speed, mien_repeat repeat) {
    mn_track track = {{0, speed, MIEN_REPEAT_LOOP, MN_PLAY_FRESH}, 0, source, 1};
    const mn_clip *clip = mn_playback_playable(playback, source)->clip;
    if (clip) track.head = mn_playhead_start(clip, start, speed, repeat);
    return track;
}

mn_blend_point mn_blend_point_read(const mn_json *value) {
    if (value->kind == MN_JSON_NUMBER) return (mn_blend_point){(float)value->as.number, 0};
    return (mn_blend_point){(float)value->items[0].as.number, (float)value->items[1].as.number};
}

static bool playback_read_members(mn_load *load, const mn_playback *playback, const mn_json *clips, mn_blend *blend) {
    if (!clips->count || clips->count > MN_BLEND_MAX_MEMBERS)
        return mn_fail(load, clips->where, "a blend space has from 1 to %d clips", MN_BLEND_MAX_MEMBERS);
    if (!(blend->members = MN_KEEP(load, clips->count, mn_blend_member))) return false;
    MN_JSON_EACH(item, clips) {
        const mn_json name = {.kind = MN_JSON_STRING, .as.string = item->key, .where = mn_json_key_where(item)};
        int32_t clip = mn_playback_require_clip(load, playback, &name);
        if (clip < 0) return false;
        mn_blend_point at = mn_blend_point_read(item);
        for (uint32_t i = 0; i < blend->count; i++)
            if (fabsf(blend->members[i].x - at.x) + fabsf(blend->members[i].y - at.y) < 1e-6f)
                return mn_fail(load, item->where, "\"%.200s\" stands in the same place", blend->members[i].clip->name);
        blend->members[blend->count++] = (mn_blend_member){.clip = &playback->clips[clip], .x = at.x, .y = at.y};
    }
    return true;
}

static bool playback_read_blend(mn_load *load, const mn_playback *playback, const mn_json *entry, mn_blend *blend) {
    if (mn_names_find_text(&playback->clip_names, entry->key) >= 0 || !strcmp(entry->key, "locomotion"))
        return mn_fail(load, mn_json_key_where(entry), "the name \"%.200s\" is taken", entry->key);
    const mn_json *clips = mn_json_require(load, entry, "clips"), *at = mn_json_get(entry, "at");
    const mn_json *sync = mn_json_get(entry, "sync");
    bool marked;
    if (!clips || !playback_read_members(load, playback, clips, blend) ||
        !mn_blend_mark_ranges(load, blend, blend->count, mn_json_string(sync, NULL), &marked))
        return false;
    if (sync && !marked)
        return mn_fail(load, sync->where, "no two of these clips have a range \"%.200s\"", sync->as.string);
    if (!marked && !mn_blend_mark_laps(load, blend, playback->height)) return false;
    mn_blend_point start = mn_blend_point_read(at ? at : clips->items);
    blend->x = start.x;
    blend->y = start.y;
    return true;
}

static bool playback_read_blends(mn_load *load, mn_playback *playback, const mn_json *entries) {
    playback->blends = MN_KEEP(load, mn_json_count(entries), mn_blend);
    if (!playback->blends || !mn_json_keys(load, entries, &playback->blend_names)) return false;
    for (uint32_t i = 0; i < playback->blend_names.count; i++) {
        mn_blend *blend = &playback->blends[i];
        blend->name = playback->blend_names.texts[i];
        if (!playback_read_blend(load, playback, mn_json_at(entries, i), blend) ||
            mn_playback_add_blend(load, playback, &mn_playable_blend, blend) < 0)
            return false;
    }
    return true;
}

/* Room for `room` playables, after nothing at -1. */
static bool playback_grow_playables(mn_load *load, mn_playback *playback, uint32_t room) {
    mn_playable *all = MN_KEEP(load, (size_t)room + 1, mn_playable);
    if (!all) return false;
    all[0].kind = &mn_playable_nothing;
    if (playback->playable_count) memcpy(all + 1, playback->playables, playback->playable_count * sizeof *all);
    playback->playables = all + 1;
    playback->playable_room = room;
    return true;
}

int32_t mn_playback_add_playable(mn_load *load, mn_playback *playback, mn_playable playable) {
    uint32_t count = playback->playable_count;
    MN_ASSERT(playable.kind->advance && playable.name);
    if (count == playback->playable_room && !playback_grow_playables(load, playback, 2 * count)) return -1;
    playback->playables[playback->playable_count++] = playable;
    return (int32_t)count;
}

static bool playback_list_clips(mn_load *load, mn_playback *playback, uint32_t more) {
    if (!playback_grow_playables(load, playback, playback->clip_names.count + more)) return false;
    for (const mn_clip *clip = playback->clips; clip < playback->clips + playback->clip_names.count; clip++)
        playback->playables[playback->playable_count++] =
            (mn_playable){.kind = &mn_playable_clip, .name = clip->name, .clip = clip, .most_clips = 1};
    return true;
}

/* A bone with no weight of its own has its parent's; outside the branch there is none. */
static bool playback_read_mask(mn_load *load, const mn_skeleton *skeleton, const mn_json *entry,
                               mn_layer_setup *setup) {
    const mn_json *named = mn_json_get(entry, "branch"), *bones = mn_json_get(entry, "bones");
    if (!named && !bones) return true;
    int32_t branch = named ? mn_skeleton_require(load, skeleton, named->as.string, named->where) : -1;
    float *weights = MN_KEEP(load, skeleton->count, float);
    if (!weights || (named && branch < 0)) return false;
    for (uint32_t node = 0; node < skeleton->count; node++) weights[node] = (int32_t)node == branch ? 1 : -1;
    MN_JSON_EACH(bone, bones) {
        int32_t node = mn_skeleton_require(load, skeleton, bone->key, mn_json_key_where(bone));
        if (node < 0) return false;
        weights[node] = (float)bone->as.number;
    }
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        int32_t parent = skeleton->parents[node];
        if (weights[node] < 0) weights[node] = parent >= 0 ? weights[parent] : named ? 0.0f : 1.0f;
    }
    setup->node_weights = weights;
    setup->mask = mn_mask_build(load, skeleton, weights);
    return setup->mask != NULL;
}

static bool playback_read_layer(mn_load *load, mn_playback *playback, const mn_json *entry, uint32_t index) {
    mn_layer_setup *setup = &playback->layers[index];
    setup->first.source = MN_SOURCE_NONE;
    setup->weight = mn_field_float(entry, "weight");
    setup->fade = mn_field_float(entry, "fade");
    setup->first_drive = -1;
    setup->filter = (mn_event_filter)mn_field_keyword(entry, "events");
    setup->additive = mn_field_bool(entry, "additive");
    setup->moves = mn_get_bool(entry, "root_motion", !setup->additive && !mn_json_get(entry, "branch"));
    setup->inertial = !strcmp(mn_field_string(entry, "transition"), "inertial");
    setup->model_space = !strcmp(mn_field_string(entry, "space"), "model");
    playback->inertial |= setup->inertial;
    playback->finished_poses |= setup->model_space;
    return playback_read_mask(load, &playback->model->skeleton, entry, setup);
}

static bool playback_name_layers(mn_load *load, mn_playback *playback, const mn_json *entries) {
    static const char *const only[] = {"base"};
    if (mn_json_count(entries) > MN_MAX_LAYERS)
        return mn_fail(load, entries->where, "a body has at most %d layers", MN_MAX_LAYERS);
    return mn_json_count(entries) ? mn_json_keys(load, entries, &playback->layer_names)
                                  : mn_names_build(load, only, 1, &playback->layer_names);
}

/* A body that names no layers has one, with all the defaults. */
static mn_json playback_layer_entry(const mn_json *entries, uint32_t index) {
    return mn_json_count(entries) ? *mn_json_at(entries, index) : mn_format_defaults(&mn_format_layer);
}

static bool playback_read_layers(mn_load *load, mn_playback *playback, const mn_json *entries) {
    if (!(playback->layers = MN_KEEP(load, playback->layer_names.count, mn_layer_setup))) return false;
    for (uint32_t i = 0; i < playback->layer_names.count; i++) {
        const mn_json entry = playback_layer_entry(entries, i);
        if (!playback_read_layer(load, playback, &entry, i)) return false;
    }
    return true;
}

/* Other nodes may be lights and cameras, far above it. */
static float playback_measure_height(const mien_model *model) {
    float height = model->vertex_samples.count ? model->vertex_samples.high.y : 0;
    for (uint32_t node = 0; node < model->skeleton.count; node++)
        if (model->skeleton.flags[node] & MN_NODE_JOINT)
            height = mn_max(height, model->skeleton.rest_matrices[node].m[1][3]);
    return mn_clamp(height, 0.1f, 1e4f);
}

mn_playback *mn_playback_read(mn_load *load, const mien_model *model, const mn_json *body, const mn_recipe *recipe) {
    mn_playback *playback = MN_KEEP(load, 1, mn_playback);
    if (!playback) return NULL;
    const mn_json *layers = mn_json_get(body, "layers"), *blends = mn_json_get(body, "blends");
    playback->model = model;
    playback->height = playback_measure_height(model);
    playback->layout.size = sizeof(mn_playback_state);
    bool read = (recipe->added ? mn_playback_add_clips(load, playback, recipe)
                               : mn_playback_read_clips(load, playback, mn_json_get(body, "clips"))) &&
                playback_list_clips(load, playback, mn_json_count(blends) + 1) &&
                playback_name_layers(load, playback, layers) && playback_read_blends(load, playback, blends) &&
                playback_read_layers(load, playback, layers);
    return read ? playback : NULL;
}

uint32_t mn_playback_add_controller(mn_playback *playback, const mn_controller *controller) {
    MN_ASSERT(playback->controller_count < MN_MAX_CONTROLLERS);
    playback->controllers[playback->controller_count] = controller;
    if (controller->settle) playback->settling |= (uint8_t)(1U << playback->controller_count);
    if (controller->steer) playback->steering |= (uint8_t)(1U << playback->controller_count);
    if (controller->end_step) playback->ending |= (uint8_t)(1U << playback->controller_count);
    return playback->controller_count++;
}

int32_t mn_playback_add_drive(mn_load *load, mn_playback *playback, uint32_t clip, uint32_t layer, bool loop) {
    uint32_t count = playback->drive_count;
    /* The array is full at each power of two. */
    if (!(count & (count - 1))) {
        mn_drive *drives = MN_KEEP(load, count ? (size_t)count * 2 : 1, mn_drive);
        if (!drives) return -1;
        if (count) memcpy(drives, playback->drives, count * sizeof *drives);
        playback->drives = drives;
    }
    playback->drives[count] = (mn_drive){clip, layer, playback->layers[layer].first_drive, loop};
    playback->layers[layer].first_drive = (int32_t)playback->drive_count++;
    return (int32_t)count;
}

size_t mn_playback_claim(mn_playback *playback, size_t size) {
    size_t start = playback->layout.size;
    playback->layout.size = mn_align(start + size, 8);
    return start;
}

/* Read last, since it may name what a later feature added. That feature may also have chosen the default. */
static bool playback_read_first_track(mn_load *load, const mn_playback *playback, const mn_json *entry,
                                      mn_track *first) {
    const mn_json *play = mn_json_get(entry, "play");
    int32_t source = first->source;
    if (play && !mn_playback_require_source(load, playback, play, &source)) return false;
    mien_repeat repeat = (mien_repeat)mn_field_keyword(entry, "repeat");
    *first =
        mn_playback_track(playback, source, mn_get_number(entry, "start", -1), mn_field_float(entry, "speed"), repeat);
    return true;
}

bool mn_playback_finish(mn_load *load, mn_playback *playback, const mn_json *body) {
    uint32_t widest = 1, nodes = playback->model->skeleton.count;
    size_t layers = playback->layer_names.count;
    for (uint32_t i = 0; i < layers; i++) {
        const mn_json entry = playback_layer_entry(mn_json_get(body, "layers"), i);
        if (!playback_read_first_track(load, playback, &entry, &playback->layers[i].first)) return false;
    }
    for (const mn_playable *each = playback->playables; each < playback->playables + playback->playable_count; each++) {
        if (each->most_clips > widest) widest = each->most_clips;
        if (each->scratch_size > playback->playable_scratch_size) playback->playable_scratch_size = each->scratch_size;
        playback->has_graphs |= each->kind->enter != NULL;
        playback->finished_poses |= each->kind->pose != NULL;
    }
    playback->most_sources = (uint32_t)layers * MN_LAYER_TRACKS * widest + playback->drive_count;

    mn_playback_layout *layout = &playback->layout;
    layout->layers = mn_playback_claim(playback, layers * sizeof(mn_layer));
    layout->drives = mn_playback_claim(playback, playback->drive_count * sizeof(mn_driven));
    layout->sides = mn_playback_claim(playback, layers * nodes * sizeof(mn_pose_side));
    size_t offsets = mn_inertia_offset_count(nodes, playback->model->morphs.weight_count);
    if (playback->inertial)
        layout->transition = mn_playback_claim(playback, sizeof(mn_transition) + 2 * layers * sizeof(mn_layer) +
                                                             offsets * sizeof(mn_offset));
    playback->scratch_size = mn_playback_pose_scratch_size(playback);
    return true;
}
