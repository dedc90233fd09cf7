/* Reads a body's layers, blend spaces and interactions. */
#include <string.h>

#include "features/playback/motion.h"

const char *const mn_repeat_words[] = {"none", "loop", "ping_pong", NULL};

int32_t mn_motion_require_clip(mn_load *load, const mn_motion *motion, const mn_json *name) {
    if (!name) return -1;
    int32_t clip = mn_names_find_text(&motion->clip_names, name->as.string);
    if (clip < 0) clip = mn_model_find_clip(motion->model, name->as.string);
    return clip >= 0 ? clip : mn_names_require(load, &motion->clip_names, name->as.string, "clip", name->where);
}

int32_t mn_motion_require_layer(mn_load *load, const mn_motion *motion, const mn_json *name) {
    return name ? mn_names_require(load, &motion->layer_names, name->as.string, "layer", name->where) : 0;
}

bool mn_motion_find_source(const mn_motion *motion, mien_name name, int32_t *source) {
    *source = name == MIEN_NO_NAME ? MN_SOURCE_NONE : mn_names_find(&motion->clip_names, name);
    if (*source >= 0 || name == MIEN_NO_NAME) return true;
    int32_t blend = mn_names_find(&motion->blend_names, name);
    if (blend >= 0)
        *source = mn_source_of_blend((uint32_t)blend);
    else if (name == mien_name_of("locomotion"))
        *source = motion->locomotion.source;
    return *source != MN_SOURCE_NONE;
}

bool mn_motion_require_source(mn_load *load, const mn_motion *motion, const mn_json *name, int32_t *source) {
    if (mn_motion_find_source(motion, mien_name_of(name->as.string), source)) return true;
    *source = mn_motion_require_clip(load, motion, name);
    return *source >= 0;
}

const char *mn_motion_source_name(const mn_motion *motion, int32_t source) {
    if (source == MN_SOURCE_NONE) return NULL;
    return source >= 0 ? motion->clips[source].name : mn_motion_blend(motion, source)->name;
}

mn_track mn_motion_track(const mn_motion *motion, int32_t source, double start, float speed, mien_repeat repeat) {
    mn_track track = {{0, speed, MIEN_REPEAT_LOOP, MN_PLAY_FRESH}, 0, source, 1};
    if (source >= 0) track.head = mn_playhead_start(&motion->clips[source], start, speed, repeat);
    return track;
}

mn_blend_point mn_blend_point_read(const mn_json *value) {
    if (value->kind == MN_JSON_NUMBER) return (mn_blend_point){(float)value->as.number, 0};
    return (mn_blend_point){(float)value->items[0].as.number, (float)value->items[1].as.number};
}

static bool motion_read_members(mn_load *load, const mn_motion *motion, const mn_json *clips, mn_blend *blend) {
    if (!clips->count || clips->count > MN_BLEND_MAX_MEMBERS)
        return mn_fail(load, clips->where, "a blend space has from 1 to %d clips", MN_BLEND_MAX_MEMBERS);
    if (!(blend->members = MN_KEEP(load, clips->count, mn_blend_member))) return false;
    MN_JSON_EACH(item, clips) {
        const mn_json name = {.kind = MN_JSON_STRING, .as.string = item->key, .where = mn_json_key_where(item)};
        int32_t clip = mn_motion_require_clip(load, motion, &name);
        if (clip < 0) return false;
        mn_blend_point at = mn_blend_point_read(item);
        for (uint32_t i = 0; i < blend->count; i++)
            if (fabsf(blend->members[i].x - at.x) + fabsf(blend->members[i].y - at.y) < 1e-6f)
                return mn_fail(load, item->where, "\"%.200s\" stands in the same place", blend->members[i].clip->name);
        blend->members[blend->count++] = (mn_blend_member){.clip = &motion->clips[clip], .x = at.x, .y = at.y};
    }
    return true;
}

static bool motion_read_blend(mn_load *load, const mn_motion *motion, const mn_json *entry, mn_blend *blend) {
    if (mn_names_find_text(&motion->clip_names, entry->key) >= 0 || !strcmp(entry->key, "locomotion"))
        return mn_fail(load, mn_json_key_where(entry), "the name \"%.200s\" is taken", entry->key);
    const mn_json *clips = mn_json_require(load, entry, "clips"), *at = mn_json_get(entry, "at");
    const mn_json *sync = mn_json_get(entry, "sync");
    bool marked;
    if (!clips || !motion_read_members(load, motion, clips, blend) ||
        !mn_blend_mark_ranges(load, blend, blend->count, mn_json_string(sync, NULL), &marked))
        return false;
    if (sync && !marked)
        return mn_fail(load, sync->where, "no two of these clips have a range \"%.200s\"", sync->as.string);
    for (uint32_t i = 0; !marked && i < blend->count; i++)
        if (!mn_blend_mark_time(load, &blend->members[i], blend->members[i].clip->start)) return false;
    mn_blend_point start = mn_blend_point_read(at ? at : clips->items);
    blend->x = start.x;
    blend->y = start.y;
    return true;
}

static bool motion_read_blends(mn_load *load, mn_motion *motion, const mn_json *entries) {
    motion->blends = MN_KEEP(load, (size_t)mn_json_count(entries) + 1, mn_blend);
    if (!motion->blends || !mn_json_keys(load, entries, &motion->blend_names)) return false;
    MN_JSON_EACH(entry, entries) {
        mn_blend *blend = &motion->blends[motion->blend_count];
        blend->name = motion->blend_names.texts[motion->blend_count++];
        if (!motion_read_blend(load, motion, entry, blend)) return false;
    }
    return true;
}

/* A bone with no weight of its own has its parent's; outside the branch there is none. */
static bool motion_read_mask(mn_load *load, const mn_skeleton *skeleton, const mn_json *entry, const mn_mask **mask) {
    const mn_json *named = mn_json_get(entry, "branch"), *bones = mn_json_get(entry, "bones");
    if (!named && !bones) return true;
    int32_t branch = named ? mn_skeleton_require(load, skeleton, named->as.string, named->where) : -1;
    float *weights = MN_SCRATCH(load, skeleton->count, float);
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
    *mask = mn_mask_build(load, skeleton, weights);
    return *mask != NULL;
}

static bool motion_read_layer(mn_load *load, mn_motion *motion, const mn_json *entry, uint32_t index) {
    static const char *const hearings[] = {"heaviest", "all", "none", NULL};
    const mn_json *play = mn_json_get(entry, "play");
    int32_t source = index == motion->main_layer ? motion->locomotion.source : MN_SOURCE_NONE;
    if (play && !mn_motion_require_source(load, motion, play, &source)) return false;
    mien_repeat repeat = (mien_repeat)mn_get_keyword(entry, "repeat", mn_repeat_words, MIEN_REPEAT_LOOP);
    mn_layer_setup *setup = &motion->layers[index];
    setup->first =
        mn_motion_track(motion, source, mn_get_number(entry, "start", -1), mn_get_float(entry, "speed", 1), repeat);
    setup->weight = mn_get_float(entry, "weight", 1);
    setup->fade = mn_get_float(entry, "fade", 0.2f);
    setup->first_drive = -1;
    setup->hearing = (mn_hearing)mn_get_keyword(entry, "events", hearings, MN_HEAR_HEAVIEST);
    setup->additive = mn_get_bool(entry, "additive", false);
    setup->moves = mn_get_bool(entry, "root_motion", !setup->additive && !mn_json_get(entry, "branch"));
    setup->inertial = !strcmp(mn_get_string(entry, "transition", ""), "inertial");
    motion->inertial |= setup->inertial;
    return motion_read_mask(load, &motion->model->skeleton, entry, &setup->mask);
}

static bool motion_name_layers(mn_load *load, mn_motion *motion, const mn_json *entries) {
    static const char *const only[] = {"base"};
    if (mn_json_count(entries) > MN_MAX_LAYERS)
        return mn_fail(load, entries->where, "a body has at most %d layers", MN_MAX_LAYERS);
    return mn_json_count(entries) ? mn_json_keys(load, entries, &motion->layer_names)
                                  : mn_names_build(load, only, 1, &motion->layer_names);
}

static bool motion_read_layers(mn_load *load, mn_motion *motion, const mn_json *entries) {
    if (!(motion->layers = MN_KEEP(load, motion->layer_names.count, mn_layer_setup))) return false;
    for (uint32_t i = 0; i < motion->layer_names.count; i++)
        if (!motion_read_layer(load, motion, mn_json_at(entries, i), i)) return false;
    return true;
}

static bool motion_read_interaction(mn_load *load, const mn_motion *motion, const mn_json *entry, mn_interaction *out) {
    static const char *const stages[MN_STAGE_COUNT] = {"enter", "hold", "exit"};
    const mn_json *whole = mn_json_get(entry, "clip");
    for (int stage = 0; stage < MN_STAGE_COUNT; stage++) {
        const mn_json *name = mn_json_get(entry, stages[stage]);
        if (name && whole)
            return mn_fail(load, name->where, "give either \"clip\", or \"enter\", \"hold\" and \"exit\"");
        if (whole && stage == MN_STAGE_ENTER) name = whole;
        out->clips[stage] = mn_motion_require_clip(load, motion, name);
        if (name && out->clips[stage] < 0) return false;
    }
    if (out->clips[MN_STAGE_ENTER] < 0 && out->clips[MN_STAGE_HOLD] < 0)
        return mn_fail(load, entry->where, "an interaction needs a \"clip\", an \"enter\" or a \"hold\"");
    out->within = (mn_reach){mn_get_float(entry, "within", 0.5f), mn_radians(mn_get_number(entry, "within_angle", 45))};
    if (mn_interaction_lacks_point(motion, out))
        mn_warn(load, entry->where,
                "\"%.200s\" cannot be used: its clip has a warp range, but no hh_warp or \"warp\" point", entry->key);
    return true;
}

static bool motion_read_interactions(mn_load *load, mn_motion *motion, const mn_json *entries) {
    motion->interactions = MN_KEEP(load, mn_json_count(entries), mn_interaction);
    if (!motion->interactions || !mn_json_keys(load, entries, &motion->interaction_names)) return false;
    for (uint32_t i = 0; i < motion->interaction_names.count; i++)
        if (!motion_read_interaction(load, motion, mn_json_at(entries, i), &motion->interactions[i])) return false;
    return true;
}

/* Other nodes may be lights and cameras, far above it. */
static float motion_measure_height(const mien_model *model) {
    float height = model->vertex_samples.count ? model->vertex_samples.high.y : 0;
    for (uint32_t node = 0; node < model->skeleton.count; node++)
        if (model->skeleton.flags[node] & MN_NODE_JOINT)
            height = mn_max(height, model->skeleton.rest_matrices[node].m[1][3]);
    return mn_clamp(height, 0.1f, 1e4f);
}

mn_motion *mn_motion_read(mn_load *load, const mien_model *model, const mn_json *body) {
    mn_motion *motion = MN_KEEP(load, 1, mn_motion);
    if (!motion) return NULL;
    const mn_json *limit = mn_json_get(body, "warp_limit"), *layers = mn_json_get(body, "layers");
    motion->model = model;
    motion->height = motion_measure_height(model);
    motion->locomotion.source = MN_SOURCE_NONE;
    motion->warp_limit =
        (mn_reach){mn_get_float(limit, "distance", 1.5f), mn_radians(mn_get_number(limit, "angle", 120))};
    bool read = mn_motion_read_clips(load, motion, mn_json_get(body, "clips")) &&
                motion_name_layers(load, motion, layers) &&
                motion_read_blends(load, motion, mn_json_get(body, "blends")) &&
                mn_motion_read_locomotion(load, motion, mn_json_get(body, "locomotion")) &&
                motion_read_layers(load, motion, layers) &&
                motion_read_interactions(load, motion, mn_json_get(body, "interactions"));
    return read ? motion : NULL;
}

int32_t mn_motion_add_drive(mn_load *load, mn_motion *motion, uint32_t clip, uint32_t layer, bool loop) {
    uint32_t count = motion->drive_count;
    /* The array is full at each power of two. */
    if (!(count & (count - 1))) {
        mn_drive *drives = MN_KEEP(load, count ? (size_t)count * 2 : 1, mn_drive);
        if (!drives) return -1;
        if (count) memcpy(drives, motion->drives, count * sizeof *drives);
        motion->drives = drives;
    }
    motion->drives[count] = (mn_drive){clip, layer, motion->layers[layer].first_drive, loop};
    motion->layers[layer].first_drive = (int32_t)motion->drive_count++;
    return (int32_t)count;
}

static size_t motion_claim(mn_motion_layout *layout, size_t count, size_t size) {
    size_t start = layout->size;
    layout->size = mn_align(start + count * size, 8);
    return start;
}

void mn_motion_finish(mn_motion *motion) {
    uint32_t widest = 1, nodes = motion->model->skeleton.count;
    size_t layers = motion->layer_names.count;
    for (uint32_t i = 0; i < motion->blend_count; i++) {
        motion->blends[i].first_weight = motion->member_count;
        motion->member_count += motion->blends[i].count;
        if (motion->blends[i].count > widest) widest = motion->blends[i].count;
    }
    motion->most_sources = (uint32_t)layers * MN_LAYER_TRACKS * widest + motion->drive_count;

    mn_motion_layout *layout = &motion->layout;
    layout->size = sizeof(mn_motion_state);
    layout->layers = motion_claim(layout, layers, sizeof(mn_layer));
    layout->drives = motion_claim(layout, motion->drive_count, sizeof(mn_driven));
    layout->blends = motion_claim(layout, motion->blend_count, sizeof(mn_blend_point));
    layout->weights = motion_claim(layout, motion->member_count, sizeof(float));
    layout->sides = motion_claim(layout, layers * nodes, sizeof(mn_pose_side));
    size_t offsets = mn_inertia_offset_count(nodes, motion->model->morphs.weight_count);
    layout->cut = motion_claim(layout, motion->inertial,
                               sizeof(mn_cut) + 2 * layers * sizeof(mn_layer) + offsets * sizeof(mn_offset));
    motion->scratch_size = mn_motion_pose_scratch_size(motion);
}
