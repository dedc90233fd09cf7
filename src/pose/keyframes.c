/* Import: a clip's track groups, with their keys in the kernels' form. */
#include <string.h>

#include "base/invariant.h"
#include "base/lanes.h"
#include "base/vector.h"
#include "pose/keyframes_builder.h"
#include "pose/packed.h"

void *mn_keyframes_keep(mn_load *load, mn_keyframes *frames, size_t count, size_t size) {
    frames->bytes += mn_align(count * size, count * size < 32 ? 8 : 32);
    return mn_keep(load, count, size);
}

size_t mn_keyframes_bytes(const mn_keyframes *frames) { return frames->bytes; }

void mn_shorten_key(const mn_group_quats *key, const mn_group_quats *next, mn_short_key *shorts) {
    int16_t parts[4][MN_GROUP];
    float apart[MN_GROUP] = {0};
    for (int i = 0; i < 4; i++) {
        for (int lane = 0; lane < MN_GROUP; lane++) {
            MN_ASSERT(fabsf(key->part[i][lane]) < 1.001f);
            float step = next->part[i][lane] - key->part[i][lane];
            apart[lane] += step * step;
            parts[i][lane] = (int16_t)((int32_t)(key->part[i][lane] * MN_SHORT_ONE + 32768.5f) - 32768);
        }
        int16_t *to = (i < 2 ? shorts->xy : shorts->zw) + (i & 1 ? 4 : 0);
        memcpy(to, parts[i], 4 * sizeof *to);
        memcpy(to + MN_GROUP, parts[i] + 4, 4 * sizeof *to);
    }
    /* Halfway, each key weighs 1 / |a + b|, and the shape that the bend multiplies is 3/8. */
    for (int lane = 0; lane < MN_GROUP; lane++)
        apart[lane] = (1 / sqrtf(4 - mn_min(apart[lane], 2)) - 0.5f) * (255 / (0.375f * MN_MOST_BEND)) + 0.5f;
    for (int lane = 0; lane < MN_GROUP; lane++) shorts->bend[lane] = (uint8_t)mn_min(apart[lane], 255);
}

void mn_spread_key(const mn_track_group_key *key, mn_group_quats *spread) {
    for (int lane = 0; lane < MN_GROUP; lane++)
        MN_UNROLL for (int i = 0; i < 4; i++) spread->part[i][lane] = key->lane[lane][i];
}

/* The greatest rate at which the clip's end comes just short of the last key, so that a key follows it. */
static float keyframes_rate(const mn_keyframes *frames, uint32_t intervals) {
    float duration = frames->end - frames->start, rate = (float)intervals / duration;
    while (duration * rate >= (float)intervals) rate *= 1 - 6e-8f;
    return rate;
}

/* A slice never falls as time rises, so the key before a time is no earlier than the last key of an earlier slice,
 * and no later than the last of its own. */
bool mn_keyframes_index_times(mn_load *load, mn_keyframes *frames, mn_key_times *key_times) {
    MN_ASSERT(key_times->count > 0 && mn_times_are_sorted(key_times->times, key_times->count));
    float duration = frames->end - frames->start;
    key_times->slice_rate = duration > 1e-6f ? mn_min(1.25f * (float)key_times->count, 1e6f) / duration : 0;
    uint32_t slices = mn_key_times_slice(key_times, duration) + 1;
    uint32_t *firsts = mn_keyframes_keep(load, frames, slices, sizeof *firsts);
    if (!firsts) return false;
    for (uint32_t slice = 0, key = 0; slice < slices; slice++) {
        firsts[slice] = key;
        while (key + 1 < key_times->count &&
               mn_key_times_slice(key_times, key_times->times[key + 1] - frames->start) <= slice)
            key++;
        if (key - firsts[slice] >= key_times->window) key_times->window = key - firsts[slice] + 1;
    }
    for (uint32_t slice = 0; slice < slices; slice++)
        if (firsts[slice] > key_times->count - key_times->window) firsts[slice] = key_times->count - key_times->window;
    MN_ASSERT(key_times->window >= 1 && key_times->window <= key_times->count);
    key_times->firsts = firsts;
    return true;
}

/* Only the last few clocks are tried, so that the search takes no longer in a large clip. */
bool mn_keyframes_time(mn_keyframes_builder *builder, const mn_track_group *track_group, uint32_t index) {
    enum { TRIED = 8 };
    mn_keyframes *frames = builder->frames;
    int32_t *clock = &builder->clocks[index];
    if (track_group->even) {
        float rate = keyframes_rate(frames, track_group->count - 1);
        for (uint32_t i = frames->rate_count; i > 0 && i + TRIED > frames->rate_count; i--)
            if (builder->rates[i - 1] == rate) *clock = (int32_t)i;
        if (*clock) return true;
        builder->rates[frames->rate_count++] = rate;
        *clock = (int32_t)frames->rate_count;
        return true;
    }
    size_t size = track_group->count * sizeof *track_group->times;
    for (uint32_t i = frames->key_times_count; !*clock && i > 0 && i + TRIED > frames->key_times_count; i--) {
        const mn_key_times *tried = &builder->key_times[i - 1];
        if (tried->count == track_group->count && !memcmp(tried->times, track_group->times, size)) *clock = -(int32_t)i;
    }
    if (*clock) return true;
    mn_key_times *key_times = &builder->key_times[frames->key_times_count++];
    *key_times = (mn_key_times){.count = track_group->count};
    *clock = -(int32_t)frames->key_times_count;
    float *times = mn_keyframes_keep(builder->load, frames, track_group->count, sizeof *times);
    key_times->times = times ? memcpy(times, track_group->times, size) : NULL;
    return times && mn_keyframes_index_times(builder->load, frames, key_times);
}

/* Where a group's keys go. Constants of one clip share a block. */
typedef struct keyframes_constants {
    char *next;
    size_t key_size;
} keyframes_constants;

static void keyframes_store_rotations(const mn_group_quats *key, const mn_group_quats *next, bool shorts, void *out) {
    if (shorts)
        mn_shorten_key(key, next, out);
    else
        memcpy(out, key, sizeof *key);
}

uint32_t mn_keyframes_take_rotations(const mn_layout *layout, const mn_track_choice *tracks, uint32_t *first,
                                     mn_track_group *track_group, mn_track_group_key *constant) {
    uint32_t group = tracks->rotations[*first].slot / MN_GROUP;
    bool moves[MN_GROUP] = {false};
    for (int lane = 0; lane < MN_GROUP; lane++)
        for (int i = 0; i < 4; i++) constant->lane[lane][i] = layout->rest_rotations[group].part[i][lane];
    track_group->rotations = true;
    track_group->lane_count = 0;
    for (; *first < tracks->rotation_count && tracks->rotations[*first].slot / MN_GROUP == group; ++*first) {
        const mn_chosen_track *track = &tracks->rotations[*first];
        uint32_t lane = track->slot % MN_GROUP;
        if (moves[lane]) continue;
        moves[lane] = track->moves;
        if (track->moves)
            track_group->lanes[track_group->lane_count++] = (mn_track_group_lane){track->raw, track->tolerance, lane};
        else
            mn_raw_track_value(track->raw, (mn_key_place){0, 0}, constant->lane[lane]);
    }
    return group;
}

/* Builds the track group that has just been started. */
static bool keyframes_build_rotations(mn_keyframes_builder *builder, const mn_track_group_key *constant, uint32_t index,
                                      keyframes_constants *constants) {
    mn_track_group *track_group = &builder->track_group;
    bool moves[MN_GROUP] = {false};
    for (uint32_t i = 0; i < track_group->lane_count; i++) moves[track_group->lanes[i].index] = true;
    mn_group_quats pair[2];
    if (track_group->lane_count == 0) {
        mn_spread_key(constant, pair);
        builder->keys[index] = constants->next;
        for (int copy = 0; copy <= track_group->shorts; copy++, constants->next += constants->key_size)
            keyframes_store_rotations(pair, pair, track_group->shorts, constants->next);
        return true;
    }
    if (!mn_track_group_build(track_group) || !mn_keyframes_time(builder, track_group, index)) return false;
    char *keys =
        mn_keyframes_keep(builder->load, builder->frames, track_group->count + !track_group->even, constants->key_size);
    if (!keys) return false;
    builder->keys[index] = keys;
    for (uint32_t key = track_group->count; key-- > 0;) {
        mn_track_group_key *each = &track_group->keys[key];
        for (int lane = 0; lane < MN_GROUP; lane++)
            if (!moves[lane]) memcpy(each->lane[lane], constant->lane[lane], sizeof constant->lane[lane]);
        mn_spread_key(each, &pair[key % 2]);
        keyframes_store_rotations(&pair[key % 2], &pair[(key + (key + 1 < track_group->count)) % 2],
                                  track_group->shorts, keys + key * constants->key_size);
    }
    return true;
}

static bool keyframes_any_static(const mn_layout *layout, const mn_chosen_track *tracks, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (mn_slot_is_static(layout, tracks[i].slot)) return true;
    return false;
}

/* Short keys need a track group for every animated group; a clip that moves few of very many lists its own instead. */
static void keyframes_plan(mn_keyframes_builder *builder, uint32_t *constant_count) {
    mn_keyframes *frames = builder->frames;
    const mn_layout *layout = builder->layout;
    uint32_t touched = 0;
    for (uint32_t first = 0; first < builder->tracks.rotation_count; touched++) {
        mn_track_group_key constant;
        frames->rotation_groups =
            mn_keyframes_take_rotations(layout, &builder->tracks, &first, &builder->track_group, &constant) + 1;
        *constant_count += builder->track_group.lane_count == 0;
    }
    builder->track_group.shorts = !layout->deep && frames->rotation_groups <= layout->animated_groups &&
                                  layout->animated_groups <= 32 + 8 * touched;
    frames->rotation_count = builder->track_group.shorts ? layout->animated_groups : touched;
    frames->vector_count = builder->tracks.vector_count;
}

static bool keyframes_build_all_rotations(mn_keyframes_builder *builder, uint32_t constant_count) {
    mn_keyframes *frames = builder->frames;
    bool shorts = builder->track_group.shorts;
    keyframes_constants constants = {NULL, shorts ? sizeof(mn_short_key) : sizeof(mn_group_quats)};
    size_t stored = shorts ? 2 * (size_t)constant_count : constant_count + (constant_count > 0);
    constants.next = mn_keyframes_keep(builder->load, frames, stored, constants.key_size);
    uint32_t *groups = shorts ? NULL : mn_keyframes_keep(builder->load, frames, frames->rotation_count, sizeof *groups);
    if (!constants.next || (!shorts && !groups)) return false;
    frames->groups = groups;
    for (uint32_t group = 0; shorts && group < frames->rotation_count; group++)
        builder->keys[group] = builder->layout->rest_keys + 2 * (size_t)group;
    for (uint32_t first = 0, track_group = 0; first < builder->tracks.rotation_count; track_group++) {
        mn_track_group_key constant;
        uint32_t group =
            mn_keyframes_take_rotations(builder->layout, &builder->tracks, &first, &builder->track_group, &constant);
        if (groups) groups[track_group] = group;
        if (!keyframes_build_rotations(builder, &constant, groups ? track_group : group, &constants)) return false;
    }
    return true;
}

void mn_keyframes_aim(mn_keyframes_builder *builder, const mn_chosen_track *track, uint32_t nth) {
    mn_keyframes *frames = builder->frames;
    mn_vector_kind kind = track->raw->path == MN_TRACK_SCALE ? MN_SCALES : MN_TRANSLATIONS;
    uint32_t first_cell = kind == MN_SCALES ? builder->layout->group_count * MN_GROUP_FLOATS : 0;
    builder->targets[nth] =
        (mn_vector_target){(first_cell + mn_cell_of(track->slot)) * (uint32_t)sizeof(float), track->slot};
    uint32_t groups = track->slot / MN_GROUP + 1;
    if (groups > frames->vector_groups[kind]) frames->vector_groups[kind] = groups;
    if (groups > frames->rotation_groups) frames->rotation_groups = groups;
}

bool mn_keyframes_build_vector(mn_keyframes_builder *builder, const mn_chosen_track *track, uint32_t nth) {
    mn_track_group *track_group = &builder->track_group;
    mn_keyframes *frames = builder->frames;
    uint32_t index = frames->rotation_count + nth;
    track_group->rotations = false;
    track_group->lanes[0] = (mn_track_group_lane){track->raw, track->tolerance, 0};
    track_group->lane_count = 1;
    if (track->moves && (!mn_track_group_build(track_group) || !mn_keyframes_time(builder, track_group, index)))
        return false;

    /* A cell is one float wider than a key: the spare one leads a scale, and trails a translation. */
    size_t count = track->moves ? track_group->count : 1, stored = count + (!track->moves || !track_group->even);
    float *keys = mn_keyframes_keep(builder->load, frames, 3 * stored + 1, sizeof *keys);
    if (!keys) return false;
    for (size_t key = 0; key < count; key++)
        memcpy(keys + (track->raw->path == MN_TRACK_SCALE) + 3 * key,
               track->moves ? track_group->keys[key].lane[0] : mn_raw_key(track->raw, 0), 3 * sizeof *keys);
    builder->keys[index] = keys;
    mn_keyframes_aim(builder, track, nth);
    return true;
}

bool mn_keyframes_begin(mn_keyframes_builder *builder, mn_load *load, const mn_layout *layout, const mn_raw_clip *raw) {
    mn_keyframes *frames = MN_KEEP(load, 1, mn_keyframes);
    if (!frames) return false;
    *frames = (mn_keyframes){.start = raw->start, .end = mn_max(raw->start, raw->end), .bytes = sizeof *frames};
    *builder = (mn_keyframes_builder){.load = load, .layout = layout, .frames = frames};
    builder->track_group = (mn_track_group){.load = load, .start = frames->start, .end = frames->end};
    return true;
}

bool mn_keyframes_make_tables(mn_keyframes_builder *builder) {
    mn_load *load = builder->load;
    mn_keyframes *frames = builder->frames;
    size_t track_groups = mn_track_group_count(frames);
    if (track_groups > mn_most_track_groups(builder->layout))
        return mn_fail(load, mn_in_file(NULL), "a track is given twice");
    frames->moves_static_nodes =
        keyframes_any_static(builder->layout, builder->tracks.rotations, builder->tracks.rotation_count) ||
        keyframes_any_static(builder->layout, builder->tracks.vectors, builder->tracks.vector_count);
    frames->keys = builder->keys = mn_keyframes_keep(load, frames, track_groups, sizeof *builder->keys);
    frames->targets = builder->targets =
        mn_keyframes_keep(load, frames, builder->tracks.vector_count, sizeof *builder->targets);
    builder->key_times = MN_SCRATCH(load, track_groups, mn_key_times);
    builder->rates = MN_SCRATCH(load, track_groups, float);
    builder->clocks = MN_SCRATCH(load, track_groups, int32_t);
    return builder->rates && builder->clocks && builder->keys && builder->targets && builder->key_times;
}

void mn_keyframes_review(mn_keyframes *frames) {
    const uint32_t *clocks = frames->clocks + frames->rotation_count;
    frames->in_step = !frames->groups && frames->rate_count + frames->key_times_count <= 1;
    frames->rate = frames->rate_count ? frames->rates[0] : 0;
    for (uint32_t i = frames->moving_vectors = 0; i < frames->vector_count; i++)
        if (clocks[i]) frames->in_step &= frames->moving_vectors++ == i;
    bool wide = frames->vector_groups[MN_SCALES] || frames->moves_static_nodes;
    frames->translated = wide ? MN_WIDE_CLIP : frames->vector_groups[MN_TRANSLATIONS];
}

bool mn_keyframes_end(mn_keyframes_builder *builder, const mn_raw_clip *raw) {
    mn_keyframes *frames = builder->frames;
    mn_key_times *key_times = mn_keyframes_keep(builder->load, frames, frames->key_times_count, sizeof *key_times);
    float *rates = mn_keyframes_keep(builder->load, frames, frames->rate_count, sizeof *rates);
    uint32_t *clocks = mn_keyframes_keep(builder->load, frames, mn_track_group_count(frames), sizeof *clocks);
    if (!key_times || !rates || !clocks) return false;
    for (size_t i = 0; i < mn_track_group_count(frames); i++) {
        int32_t clock = builder->clocks[i];
        clocks[i] = clock < 0 ? frames->rate_count + (uint32_t)-clock : (uint32_t)clock;
    }
    frames->clocks = clocks;
    frames->rates = memcpy(rates, builder->rates, frames->rate_count * sizeof *rates);
    frames->key_times = memcpy(key_times, builder->key_times, frames->key_times_count * sizeof *key_times);
    mn_keyframes_review(frames);
    return mn_keyframes_build_morphs(builder->load, raw, frames);
}

const mn_keyframes *mn_keyframes_build(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw) {
    for (uint32_t i = 0; i < raw->track_count; i++) {
        MN_ASSERT(raw->tracks[i].node < skeleton->count && raw->tracks[i].key_count > 0);
        MN_ASSERT(mn_times_are_sorted(raw->tracks[i].times, raw->tracks[i].key_count));
    }
    const mn_keyframes *packed = load->desc.pack_clips ? mn_keyframes_pack(load, skeleton, raw) : NULL;
    if (packed || !mn_load_ok(load)) return packed;
    mn_keyframes_builder builder;
    uint32_t constant_count = 0;
    if (!mn_keyframes_begin(&builder, load, skeleton->layout, raw) ||
        !mn_choose_tracks(load, skeleton, raw, &builder.tracks))
        return NULL;
    keyframes_plan(&builder, &constant_count);
    /* The keys in the making are many times the size of those that are kept. */
    mn_load aside;
    mn_load_begin_aside(builder.track_group.load = &aside, load);
    bool built = mn_keyframes_make_tables(&builder) && keyframes_build_all_rotations(&builder, constant_count);
    for (uint32_t i = 0; built && i < builder.tracks.vector_count; i++)
        built = mn_keyframes_build_vector(&builder, &builder.tracks.vectors[i], i);
    mn_load_end_aside(&aside, load);
    return built && mn_keyframes_end(&builder, raw) ? builder.frames : NULL;
}
