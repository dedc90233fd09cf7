/* Import: a clip's strips, with their keys in the kernels' form. */
#include <string.h>

#include "base/lanes.h"
#include "base/vector.h"
#include "pose/strip.h"
#include "pose/track_choice.h"

typedef struct frames_builder {
    mn_load *load;
    const mn_layout *layout;
    mn_frames *frames;
    mn_track_choice tracks;
    float *rates;
    const void **keys;
    mn_knots *knots;
    mn_strip strip;
} frames_builder;

void *mn_frames_keep(mn_load *load, mn_frames *frames, size_t count, size_t size) {
    frames->bytes += mn_align(count * size, count * size < 32 ? 8 : 32);
    return mn_keep(load, count, size);
}

size_t mn_frames_bytes(const mn_frames *frames) { return frames->bytes; }

void mn_pack_key(const mn_group_quats *key, const mn_group_quats *next, mn_packed_key *packed) {
    int16_t parts[4][MN_GROUP];
    float apart[MN_GROUP] = {0};
    for (int i = 0; i < 4; i++) {
        for (int lane = 0; lane < MN_GROUP; lane++) {
            float step = next->part[i][lane] - key->part[i][lane];
            apart[lane] += step * step;
            parts[i][lane] = (int16_t)((int32_t)(key->part[i][lane] * MN_PACKED_ONE + 32768.5f) - 32768);
        }
        int16_t *to = (i < 2 ? packed->xy : packed->zw) + (i & 1 ? 4 : 0);
        memcpy(to, parts[i], 4 * sizeof *to);
        memcpy(to + MN_GROUP, parts[i] + 4, 4 * sizeof *to);
    }
    /* Halfway, each key weighs 1 / |a + b|, and the shape that the bend multiplies is 3/8. */
    for (int lane = 0; lane < MN_GROUP; lane++)
        apart[lane] = (1 / sqrtf(4 - mn_min(apart[lane], 2)) - 0.5f) * (255 / (0.375f * MN_MOST_BEND)) + 0.5f;
    for (int lane = 0; lane < MN_GROUP; lane++) packed->bend[lane] = (uint8_t)mn_min(apart[lane], 255);
}

void mn_spread_key(const mn_strip_key *key, mn_group_quats *spread) {
    for (int lane = 0; lane < MN_GROUP; lane++)
        MN_UNROLL for (int i = 0; i < 4; i++) spread->part[i][lane] = key->lane[lane][i];
}

/* The greatest rate at which the clip's end comes just short of the last key, so that a key follows it. */
static float frames_rate(const mn_frames *frames, uint32_t intervals) {
    float duration = frames->end - frames->start, rate = (float)intervals / duration;
    while (duration * rate >= (float)intervals) rate *= 1 - 6e-8f;
    return rate;
}

/* A slice never falls as time rises, so the key before a time is no earlier than the last key of an earlier slice,
 * and no later than the last of its own. */
static bool frames_index_knots(mn_load *load, mn_frames *frames, mn_knots *knots) {
    float duration = frames->end - frames->start;
    knots->slice_rate = duration > 1e-6f ? mn_min(1.25f * (float)knots->count, 1e6f) / duration : 0;
    uint32_t slices = mn_knots_slice(knots, duration) + 1;
    uint32_t *firsts = mn_frames_keep(load, frames, slices, sizeof *firsts);
    if (!firsts) return false;
    for (uint32_t slice = 0, key = 0; slice < slices; slice++) {
        firsts[slice] = key;
        while (key + 1 < knots->count && mn_knots_slice(knots, knots->times[key + 1] - frames->start) <= slice) key++;
        if (key - firsts[slice] >= knots->window) knots->window = key - firsts[slice] + 1;
    }
    for (uint32_t slice = 0; slice < slices; slice++)
        if (firsts[slice] > knots->count - knots->window) firsts[slice] = knots->count - knots->window;
    knots->firsts = firsts;
    return true;
}

/* Builds the strip's keys, and notes their timing. Neighbours with the same knots share them, and one search. */
static bool frames_time_strip(frames_builder *builder, uint32_t index) {
    mn_strip *strip = &builder->strip;
    mn_frames *frames = builder->frames;
    if (!mn_strip_build(strip)) return false;
    if (strip->even) {
        builder->rates[index] = frames_rate(frames, strip->count - 1);
        return true;
    }
    mn_knots *knots = &builder->knots[frames->knot_count];
    size_t size = strip->count * sizeof *strip->times;
    bool same =
        knots > builder->knots && knots[-1].count == strip->count && !memcmp(knots[-1].times, strip->times, size);
    if (same && knots[-1].end_strip == index) {
        knots[-1].end_strip++;
        return true;
    }
    frames->knot_count++;
    *knots = same ? knots[-1] : (mn_knots){.count = strip->count};
    knots->first_strip = index;
    knots->end_strip = index + 1;
    if (same) return true;
    float *times = mn_frames_keep(builder->load, frames, strip->count, sizeof *times);
    knots->times = times ? memcpy(times, strip->times, size) : NULL;
    return times && frames_index_knots(builder->load, frames, knots);
}

/* Where a group's keys go. Constants of one clip share a block, and the key that must follow the last of them. */
typedef struct frames_constants {
    char *next;
    size_t key_size;
} frames_constants;

static void frames_store_rotations(const mn_group_quats *key, const mn_group_quats *next, bool packed, void *out) {
    if (packed)
        mn_pack_key(key, next, out);
    else
        memcpy(out, key, sizeof *key);
}

/* `tracks` are those of one group. */
static bool frames_build_rotations(frames_builder *builder, const mn_chosen_track *tracks, uint32_t count,
                                   uint32_t index, frames_constants *constants) {
    mn_strip *strip = &builder->strip;
    const mn_group_quats *rest = &builder->layout->rest_rotations[tracks->slot / MN_GROUP];
    mn_strip_key still;
    bool moves[MN_GROUP] = {false};
    for (int lane = 0; lane < MN_GROUP; lane++)
        for (int i = 0; i < 4; i++) still.lane[lane][i] = rest->part[i][lane];
    strip->lane_count = 0;
    for (const mn_chosen_track *track = tracks; track < tracks + count; track++) {
        uint32_t lane = track->slot % MN_GROUP;
        if (moves[lane]) continue;
        moves[lane] = track->moves;
        if (track->moves)
            strip->lanes[strip->lane_count++] = (mn_strip_lane){track->raw, track->tolerance, lane};
        else
            mn_raw_track_value(track->raw, (mn_key_place){0, 0}, still.lane[lane]);
    }
    mn_group_quats pair[2];
    if (strip->lane_count == 0) {
        mn_spread_key(&still, pair);
        frames_store_rotations(pair, pair, strip->packed, constants->next);
        builder->keys[index] = constants->next;
        constants->next += constants->key_size;
        return true;
    }
    if (!frames_time_strip(builder, index)) return false;
    char *keys = mn_frames_keep(builder->load, builder->frames, strip->count + !strip->even, constants->key_size);
    if (!keys) return false;
    builder->keys[index] = keys;
    for (uint32_t key = strip->count; key-- > 0;) {
        mn_strip_key *each = &strip->keys[key];
        for (int lane = 0; lane < MN_GROUP; lane++)
            if (!moves[lane]) memcpy(each->lane[lane], still.lane[lane], sizeof still.lane[lane]);
        mn_spread_key(each, &pair[key % 2]);
        frames_store_rotations(&pair[key % 2], &pair[(key + (key + 1 < strip->count)) % 2], strip->packed,
                               keys + key * constants->key_size);
    }
    return true;
}

/* The number of sorted rotation tracks, from `first`, that share its group. */
static uint32_t frames_group_run(const frames_builder *builder, uint32_t first, bool *moves) {
    uint32_t end = first, group = builder->tracks.rotations[first].slot / MN_GROUP;
    *moves = false;
    for (; end < builder->tracks.rotation_count && builder->tracks.rotations[end].slot / MN_GROUP == group; end++)
        *moves |= builder->tracks.rotations[end].moves;
    return end - first;
}

static bool frames_any_still(const mn_layout *layout, const mn_chosen_track *tracks, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (mn_slot_is_still(layout, tracks[i].slot)) return true;
    return false;
}

/* Packed keys need a strip for every lively group; a clip that moves few of very many lists its own instead. */
static void frames_plan(frames_builder *builder, uint32_t *constant_count) {
    mn_frames *frames = builder->frames;
    const mn_layout *layout = builder->layout;
    uint32_t touched = 0;
    for (uint32_t first = 0; first < builder->tracks.rotation_count; touched++) {
        bool moves;
        frames->rotation_groups = builder->tracks.rotations[first].slot / MN_GROUP + 1;
        first += frames_group_run(builder, first, &moves);
        *constant_count += !moves;
    }
    builder->strip.packed =
        !layout->deep && frames->rotation_groups <= layout->lively_groups && layout->lively_groups <= 32 + 8 * touched;
    frames->rotation_count = builder->strip.packed ? layout->lively_groups : touched;
    frames->vector_count = builder->tracks.vector_count;
    frames->moves_still_nodes = frames_any_still(layout, builder->tracks.rotations, builder->tracks.rotation_count) ||
                                frames_any_still(layout, builder->tracks.vectors, builder->tracks.vector_count);
}

static bool frames_build_all_rotations(frames_builder *builder, uint32_t constant_count) {
    mn_frames *frames = builder->frames;
    bool packed = builder->strip.packed;
    frames_constants constants = {NULL, packed ? sizeof(mn_packed_key) : sizeof(mn_group_quats)};
    constants.next = mn_frames_keep(builder->load, frames, constant_count ? constant_count + 1 : 0, constants.key_size);
    uint32_t *groups = packed ? NULL : mn_frames_keep(builder->load, frames, frames->rotation_count, sizeof *groups);
    if (!constants.next || (!packed && !groups)) return false;
    frames->groups = groups;
    for (uint32_t group = 0; packed && group < frames->rotation_count; group++)
        builder->keys[group] = &builder->layout->rest_keys[group];
    builder->strip.rotations = true;
    for (uint32_t first = 0, strip = 0; first < builder->tracks.rotation_count; strip++) {
        bool moves;
        uint32_t count = frames_group_run(builder, first, &moves),
                 group = builder->tracks.rotations[first].slot / MN_GROUP;
        if (groups) groups[strip] = group;
        if (!frames_build_rotations(builder, builder->tracks.rotations + first, count, groups ? strip : group,
                                    &constants))
            return false;
        first += count;
    }
    return true;
}

static bool frames_build_vector(frames_builder *builder, const mn_chosen_track *track, uint32_t index,
                                mn_vector_target *target) {
    mn_strip *strip = &builder->strip;
    mn_frames *frames = builder->frames;
    strip->rotations = false;
    strip->lanes[0] = (mn_strip_lane){track->raw, track->tolerance, 0};
    strip->lane_count = 1;
    if (track->moves && !frames_time_strip(builder, index)) return false;

    /* A cell is one float wider than a key: the spare one leads a scale, and trails a translation. */
    mn_vector_kind kind = track->raw->path == MN_TRACK_SCALE ? MN_SCALES : MN_TRANSLATIONS;
    size_t count = track->moves ? strip->count : 1, stored = count + (!track->moves || !strip->even);
    float *keys = mn_frames_keep(builder->load, frames, 3 * stored + 1, sizeof *keys);
    if (!keys) return false;
    for (size_t key = 0; key < count; key++)
        memcpy(keys + (kind == MN_SCALES) + 3 * key,
               track->moves ? strip->keys[key].lane[0] : mn_raw_key(track->raw, 0), 3 * sizeof *keys);
    builder->keys[index] = keys;
    uint32_t first_cell = kind == MN_SCALES ? builder->layout->group_count * MN_GROUP_FLOATS : 0;
    *target = (mn_vector_target){(first_cell + mn_cell_of(track->slot)) * (uint32_t)sizeof(float), track->slot};
    uint32_t groups = track->slot / MN_GROUP + 1;
    if (groups > frames->vector_groups[kind]) frames->vector_groups[kind] = groups;
    if (groups > frames->rotation_groups) frames->rotation_groups = groups;
    return true;
}

static bool frames_build_strips(frames_builder *builder) {
    mn_load *load = builder->load;
    mn_frames *frames = builder->frames;
    uint32_t constant_count = 0;
    frames_plan(builder, &constant_count);
    size_t strips = (size_t)frames->rotation_count + frames->vector_count;
    if (strips > mn_most_strips(builder->layout)) return mn_fail(load, mn_in_file(NULL), "a track is given twice");
    frames->rate_count = (uint32_t)mn_align(strips, MN_GROUP);
    frames->rates = builder->rates = mn_frames_keep(load, frames, frames->rate_count, sizeof *builder->rates);
    frames->keys = builder->keys = mn_frames_keep(load, frames, strips, sizeof *builder->keys);
    mn_vector_target *targets = mn_frames_keep(load, frames, frames->vector_count, sizeof *targets);
    builder->knots = MN_SCRATCH(load, strips, mn_knots);
    if (!builder->rates || !builder->keys || !targets || !builder->knots) return false;
    frames->targets = targets;

    if (!frames_build_all_rotations(builder, constant_count)) return false;
    for (uint32_t i = 0; i < frames->vector_count; i++)
        if (!frames_build_vector(builder, &builder->tracks.vectors[i], frames->rotation_count + i, &targets[i]))
            return false;
    mn_knots *knots = mn_frames_keep(load, frames, frames->knot_count, sizeof *knots);
    frames->knots = knots ? memcpy(knots, builder->knots, frames->knot_count * sizeof *knots) : NULL;
    return knots != NULL;
}

const mn_frames *mn_frames_build(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw) {
    mn_frames *frames = MN_KEEP(load, 1, mn_frames);
    if (!frames) return NULL;
    *frames = (mn_frames){.start = raw->start, .end = mn_max(raw->start, raw->end), .bytes = sizeof *frames};
    frames_builder builder = {.load = load, .layout = skeleton->layout, .frames = frames};
    builder.strip = (mn_strip){.load = load, .start = frames->start, .end = frames->end};
    bool built = mn_choose_tracks(load, skeleton, raw, &builder.tracks) && frames_build_strips(&builder) &&
                 mn_frames_build_morphs(load, raw, frames);
    return built ? frames : NULL;
}
