/* Keyframes in a baked file. The kernels check nothing, so every index, size and rotation is checked here. */
#include <string.h>

#include "base/maths.h"
#include "base/twice.h"
#include "import/baked/baked.h"
#include "pose/packed.h"

_Static_assert(MN_GROUP == 8 && sizeof(mn_short_key) == 72 && sizeof(mn_packed_rotations) == 128 &&
                   sizeof(mn_packed_vectors) == 160 && MN_PACKED_LEAD == 4 && MN_PACKED_TRAIL == 4 &&
                   MN_TRACK_WEIGHTS == 3 && MN_KEYS_CUBIC == 2 && MN_VECTOR_KINDS == 2,
               "baked files have these layouts and values: see baked.h");

enum { BAKED_MOST_EVEN_KEYS = 1 << 24 };

/* Translations up to this size, with no scale, cannot take a pose past mn_check_extent's bound. */
#define BAKED_SAFE_SHIFT 1e4f

typedef struct baked_frames {
    mn_codec *codec;
    const mien_model *model;
    const mn_layout *layout;
    mn_keyframes *frames;
    const void **keys;
    uint32_t track_groups;
    mn_load *aside;
    mn_raw_track *bounds; /* For each vector, a key as large as any of its own. */
    mien_vec3 *sizes;
} baked_frames;

static const float *baked_times(mn_codec *codec, const float *times, uint32_t count, float start, float end) {
    times = mn_codec_floats(codec, times, count, NULL);
    bool sound =
        times && count > 0 && times[0] >= start && times[count - 1] <= end && mn_times_are_sorted(times, count);
    return mn_codec_require(codec, sound, "a clip's times") ? times : NULL;
}

bool mn_baked_track(mn_codec *codec, const mien_model *model, mn_raw_track *track) {
    uint32_t path = track->path, mode = track->mode;
    if (!mn_codec_below(codec, &track->node, model->skeleton.count, "a track's node") ||
        !mn_codec_below(codec, &path, MN_TRACK_WEIGHTS + 1, "a track") ||
        !mn_codec_below(codec, &mode, MN_KEYS_CUBIC + 1, "a track") || !mn_codec_count(codec, &track->key_count))
        return false;
    mn_span weights = model->morphs.by_node[track->node];
    track->path = (mn_track_path)path;
    track->mode = (mn_key_mode)mode;
    track->first_weight = path == MN_TRACK_WEIGHTS ? weights.first : 0;
    uint32_t widest = path == MN_TRACK_WEIGHTS ? weights.count : path == MN_TRACK_ROTATION ? 4 : 3;
    float largest = 0;
    if (!MN_CODEC(codec, track->width) ||
        !mn_codec_require(codec, track->width == widest || (path == MN_TRACK_WEIGHTS && track->width < widest),
                          "a track"))
        return false;
    track->times = baked_times(codec, track->times, track->key_count, 0, 1e9f);
    track->values = mn_codec_floats(
        codec, track->values, (uint64_t)track->key_count * track->width * (mode == MN_KEYS_CUBIC ? 3 : 1), &largest);
    return mn_codec_require(codec, path != MN_TRACK_WEIGHTS || mn_sane(largest), "a track");
}

static bool baked_timing(baked_frames *job) {
    mn_codec *codec = job->codec;
    mn_keyframes *frames = job->frames;
    if (!mn_codec_below(codec, &frames->rate_count, job->track_groups + 1, "a clip's rates") ||
        !mn_codec_below(codec, &frames->key_times_count, job->track_groups - frames->rate_count + 1, "a clip's times"))
        return false;
    frames->rates = mn_codec_array(codec, frames->rates, frames->rate_count, sizeof(float), sizeof(float));
    frames->clocks = mn_codec_array(codec, frames->clocks, job->track_groups, sizeof(uint32_t), sizeof(uint32_t));
    bool sound = frames->rates && frames->clocks;
    for (uint32_t i = 0; sound && i < frames->rate_count; i++)
        sound = frames->rates[i] > 0 && frames->rates[i] * (frames->end - frames->start) < BAKED_MOST_EVEN_KEYS;
    for (uint32_t i = 0; sound && i < job->track_groups; i++)
        sound = frames->clocks[i] <= frames->rate_count + frames->key_times_count;
    if (!mn_codec_require(codec, sound, "a clip's rates")) return false;
    mn_key_times *all = MN_KEEP(codec->load, frames->key_times_count, mn_key_times);
    for (uint32_t i = 0; all && i < frames->key_times_count; i++) {
        mn_key_times *each = &all[i];
        if (codec->out) *each = frames->key_times[i];
        if (!mn_codec_count(codec, &each->count) ||
            !(each->times = baked_times(codec, each->times, each->count, frames->start, frames->end)) ||
            !mn_codec_require(codec, each->times[0] == frames->start, "a clip's times") ||
            (!codec->out && !mn_keyframes_index_times(codec->load, frames, each)))
            return false;
    }
    frames->key_times = all;
    return all != NULL;
}

/* How many of a track group's keys sampling may read. The last has no weight if there are not as many that are `used`.
 */
static size_t baked_key_count(const baked_frames *job, uint32_t track_group, size_t *used) {
    const mn_keyframes *frames = job->frames;
    size_t clock = frames->clocks[track_group];
    if (clock == 0) return (*used = 1) + 1;
    if (clock > frames->rate_count) return (*used = frames->key_times[clock - frames->rate_count - 1].count) + 1;
    return *used = (size_t)((frames->end - frames->start) * frames->rates[clock - 1]) + 2;
}

/* Unit quaternions, each in the hemisphere of the one before, so that nothing between them is zero. */
static bool baked_turns_are_sound(const mn_group_quats *key, const mn_group_quats *before) {
    int faults = 0;
    for (int lane = 0; lane < MN_GROUP; lane++) {
        float length = 0, dot = 0;
        MN_UNROLL for (int i = 0; i < 4; i++) {
            length += key->part[i][lane] * key->part[i][lane];
            dot += key->part[i][lane] * before->part[i][lane];
        }
        faults |= !(length > 0.98f) | !(length < 1.02f) | !(dot > -0.01f);
    }
    return !faults;
}

/* The same for a run of short keys. Compilers make SIMD of the inner loops. */
static inline bool baked_shorts_are_sound(const mn_short_key *keys, size_t count) {
    enum { HALF = 2 * MN_GROUP };
    float before[2][HALF];
    int faults[4] = {0};
    for (int i = 0; i < HALF; i++) before[0][i] = keys->xy[i], before[1][i] = keys->zw[i];
    for (const mn_short_key *key = keys; key < keys + count; key++) {
        float lengths[HALF], dots[HALF];
        for (int i = 0; i < HALF; i++) {
            float a = key->xy[i], b = key->zw[i];
            lengths[i] = a * a + b * b;
            dots[i] = a * before[0][i] + b * before[1][i];
            before[0][i] = a;
            before[1][i] = b;
        }
        MN_UNROLL for (int first = 0; first < HALF; first += MN_GROUP) {
            for (int i = 0; i < 4; i++) {
                float length = lengths[first + i] + lengths[first + i + 4], dot = dots[first + i] + dots[first + i + 4];
                faults[i] |= (length <= 0.98f * MN_SHORT_LENGTH) | (length >= 1.02f * MN_SHORT_LENGTH) |
                             (dot <= -0.01f * MN_SHORT_LENGTH);
            }
        }
    }
    return !(faults[0] | faults[1] | faults[2] | faults[3]);
}

MN_TWICE(bool, baked_shorts_are_sound, (const mn_short_key *keys, size_t count),
         return baked_shorts_are_sound(keys, count))

/* The last of the `count` keys need only be harmless, if it is not `used`. */
static inline bool baked_floats_are_sound(const mn_group_quats *keys, size_t used, size_t count) {
    bool sound = true;
    for (size_t key = 0; sound && key < used; key++) sound = baked_turns_are_sound(&keys[key], &keys[key - (key > 0)]);
    for (size_t i = 0; sound && i < MN_GROUP_FLOATS; i++)
        sound = fabsf(keys[count - 1].part[i / MN_GROUP][i % MN_GROUP]) < 1.02f;
    return sound;
}

static bool baked_rotations(baked_frames *job, uint32_t track_group) {
    mn_codec *codec = job->codec;
    size_t used, count = baked_key_count(job, track_group, &used);
    bool floats = job->frames->groups;
    const mn_short_key *rest = floats ? NULL : job->layout->rest_keys + 2 * (size_t)track_group;
    bool rests = !floats && job->keys[track_group] == rest;
    if (!mn_codec_flag(codec, &rests)) return false;
    if (rests) {
        job->keys[track_group] = rest;
        return mn_codec_require(codec, !floats && count == 2 && used == 1, "a clip's rotations");
    }
    const void *keys = job->keys[track_group] =
        mn_codec_array(codec, job->keys[track_group], count, floats ? sizeof(mn_group_quats) : sizeof(mn_short_key),
                       floats ? MN_BAKED_ALIGNMENT : sizeof(int16_t));
    bool sound = keys && (floats ? baked_floats_are_sound(keys, used, count)
                                 : MN_BEST(codec->with_avx2, baked_shorts_are_sound)(keys, used));
    if (sound && !floats && used == 1) sound = !memcmp(keys, (const mn_short_key *)keys + 1, sizeof(mn_short_key));
    return mn_codec_require(codec, sound, "a clip's rotations");
}

static float baked_float(uint32_t bits) {
    float number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static bool baked_quats_are_sound(const mn_packed_quats *quats) {
    mn_group_quats wide;
    for (int i = 0; i < 4; i++)
        for (int lane = 0; lane < MN_GROUP; lane++)
            wide.part[i][lane] = (float)(int32_t)(quats->words[i / 2][lane] << i % 2 * 16) * (1 / MN_PACKED_UNIT);
    return baked_turns_are_sound(&wide, &wide);
}

/* The largest that a lane's offsets can be, or more; NaN if a scale is. */
static float baked_packed_reach(const mn_packed_scales *scales, uint32_t lane) {
    uint32_t xy = scales->xy[lane], z = scales->z[lane];
    return (fabsf(baked_float(xy << MN_PACKED_X_SCALE_SHIFT)) * (float)(1U << (xy & 31)) +
            fabsf(baked_float(xy)) * (float)(1U << (z >> MN_PACKED_Y_END_BIT & 31)) + fabsf(baked_float(z)) * 0x1p32f);
}

/* Returns the head. */
static const mn_packed_scales *baked_packed_group(baked_frames *job, uint32_t track_group, size_t head_size) {
    static const uint8_t trail[MN_PACKED_TRAIL] = {0};
    mn_codec *codec = job->codec;
    size_t used, count = baked_key_count(job, track_group, &used);
    const uint8_t *head = job->keys[track_group] =
        mn_codec_array(codec, job->keys[track_group], head_size + MN_PACKED_LEAD, 1, sizeof(uint32_t));
    if (!head || !mn_codec_array(codec, head + head_size + MN_PACKED_LEAD, (uint64_t)count * head[head_size], 1, 1) ||
        !mn_codec_array(codec, trail, sizeof trail, 1, 1))
        return NULL;
    const mn_packed_scales *scales = (const void *)head;
    for (uint32_t lane = 0; lane < MN_GROUP; lane++)
        if (!mn_codec_require(codec, (scales->z[lane] & 0xff) <= head[head_size], "a packed clip")) return NULL;
    return scales;
}

static bool baked_packed_rotations(baked_frames *job, uint32_t track_group) {
    const mn_packed_rotations *head = (const void *)baked_packed_group(job, track_group, sizeof *head);
    bool sound = head && baked_quats_are_sound(&head->centres);
    for (uint32_t lane = 0; sound && lane < MN_GROUP; lane++) sound = baked_packed_reach(&head->scales, lane) < 16;
    return mn_codec_require(job->codec, sound, "a packed clip");
}

static void baked_bound(baked_frames *job, uint32_t vector, float size) {
    job->sizes[vector] = (mien_vec3){size, size, size};
    job->bounds[vector].values = &job->sizes[vector].x;
}

static bool baked_vectors(baked_frames *job) {
    const mn_keyframes *frames = job->frames;
    uint32_t track_group = frames->rotation_count;
    for (uint32_t vector = 0; vector < frames->vector_count; vector++, track_group++) {
        float largest = 0;
        size_t used, count = baked_key_count(job, track_group, &used);
        job->keys[track_group] = mn_codec_floats(job->codec, job->keys[track_group], 3 * (uint64_t)count + 1, &largest);
        baked_bound(job, vector, largest);
    }
    for (uint32_t first = 0; first < frames->packed_vector_count; first += MN_GROUP, track_group++) {
        const mn_packed_vectors *head = (const void *)baked_packed_group(job, track_group, sizeof *head);
        for (uint32_t lane = 0; head && lane < MN_GROUP; lane++) {
            float size = baked_packed_reach(&head->scales, lane), centre = 0;
            for (int i = 0; i < 3; i++)
                centre = isfinite(baked_float(head->centres[i][lane]))
                             ? mn_max(centre, fabsf(baked_float(head->centres[i][lane])))
                             : INFINITY;
            if (!mn_codec_require(job->codec, size + centre < 1e19f, "a packed clip")) return false;
            if (first + lane < frames->packed_vector_count)
                baked_bound(job, frames->vector_count + first + lane, size + centre);
        }
    }
    return mn_load_ok(job->codec->load);
}

/* The groups that it turns, and what follows from them. */
static bool baked_groups(baked_frames *job) {
    mn_codec *codec = job->codec;
    mn_keyframes *frames = job->frames;
    const mn_layout *layout = job->layout;
    bool listed = frames->groups != NULL;
    uint32_t turned = frames->rotation_count + frames->still_count;
    if (!mn_codec_flag(codec, &listed)) return false;
    frames->groups = listed ? mn_codec_array(codec, frames->groups, turned, sizeof(uint32_t), sizeof(uint32_t)) : NULL;
    bool sound = listed ? frames->groups != NULL : !frames->packed && turned == layout->animated_groups;
    /* Those that turn and the still ones each rise, and none is in both. */
    for (uint32_t i = 0, passed = 0; sound && listed && i < turned; i++) {
        uint32_t group = frames->groups[i];
        while (i >= frames->rotation_count && passed < frames->rotation_count && frames->groups[passed] < group)
            passed++;
        sound = group < layout->group_count &&
                (i == 0 || i == frames->rotation_count || group > frames->groups[i - 1]) &&
                (i < frames->rotation_count || passed == frames->rotation_count || frames->groups[passed] != group);
        if (frames->groups[i] >= frames->rotation_groups) frames->rotation_groups = frames->groups[i] + 1;
        frames->moves_static_nodes |= frames->groups[i] >= layout->animated_groups;
    }
    return mn_codec_require(codec, sound, "a clip's nodes");
}

/* The same for its vectors. Each is stored as twice its node, and one more for a scale. */
static bool baked_targets(baked_frames *job, uint32_t vectors) {
    mn_codec *codec = job->codec;
    mn_keyframes *frames = job->frames;
    const mn_layout *layout = job->layout;
    const uint32_t first_scale = layout->group_count * MN_GROUP_FLOATS * (uint32_t)sizeof(float);
    uint32_t *written = codec->out ? MN_SCRATCH(job->aside, vectors, uint32_t) : NULL;
    for (uint32_t i = 0; written && i < vectors; i++)
        written[i] = 2 * layout->slot_nodes[frames->targets[i].slot] + (frames->targets[i].cell >= first_scale);
    mn_vector_target *targets = MN_KEEP(codec->load, vectors, mn_vector_target);
    if (!targets || !mn_load_ok(job->aside)) return false;
    uint64_t limit;
    const uint32_t *stored = mn_codec_indices(codec, written, vectors, sizeof *stored, &limit);
    if (!mn_codec_require(codec, limit <= 2ULL * job->model->skeleton.count, "a clip's nodes")) return false;
    for (uint32_t i = 0; i < vectors; i++) {
        uint32_t node = stored[i] / 2, slot = layout->node_slots[node], groups = slot / MN_GROUP + 1;
        bool scale = stored[i] % 2;
        targets[i] = (mn_vector_target){(scale ? first_scale : 0) + mn_cell_of(slot) * (uint32_t)sizeof(float), slot};
        job->bounds[i] = (mn_raw_track){
            &frames->start, NULL, 1, 3, node, 0, scale ? MN_TRACK_SCALE : MN_TRACK_TRANSLATION, MN_KEYS_LINEAR};
        uint32_t *moved = &frames->vector_groups[scale ? MN_SCALES : MN_TRANSLATIONS];
        if (groups > *moved) *moved = groups;
        if (groups > frames->rotation_groups) frames->rotation_groups = groups;
        frames->moves_static_nodes |= mn_slot_is_static(layout, slot);
    }
    frames->targets = targets;
    frames->bytes += vectors * sizeof *targets;
    return true;
}

static bool baked_morphs(baked_frames *job) {
    mn_keyframes *frames = job->frames;
    mn_raw_track *tracks = mn_codec_count(job->codec, &frames->morph_count)
                               ? MN_KEEP(job->codec->load, frames->morph_count, mn_raw_track)
                               : NULL;
    for (uint32_t i = 0; tracks && i < frames->morph_count; i++) {
        if (job->codec->out) tracks[i] = frames->morphs[i];
        if (!mn_baked_track(job->codec, job->model, &tracks[i]) ||
            !mn_codec_require(job->codec,
                              tracks[i].path == MN_TRACK_WEIGHTS && tracks[i].width > 0 &&
                                  (i == 0 || tracks[i].node > tracks[i - 1].node),
                              "a clip's morphs"))
            return false;
    }
    frames->morphs = tracks;
    return tracks != NULL;
}

static bool baked_counts(baked_frames *job) {
    mn_codec *codec = job->codec;
    mn_keyframes *frames = job->frames;
    uint64_t groups = job->layout->group_count, vectors = groups * MN_GROUP * MN_VECTOR_KINDS;
    if (!MN_CODEC(codec, frames->start) || !MN_CODEC(codec, frames->end) || !mn_codec_flag(codec, &frames->packed) ||
        !mn_codec_flag(codec, &frames->moves_static_nodes) ||
        !mn_codec_below(codec, &frames->rotation_count, groups + 1, "a clip's rotations") ||
        !mn_codec_below(codec, &frames->still_count, frames->packed ? groups + 1 : 1, "a clip's rotations") ||
        !mn_codec_below(codec, &frames->vector_count, vectors + 1, "a clip's vectors") ||
        !mn_codec_below(codec, &frames->packed_vector_count, frames->packed ? vectors + 1 : 1, "a clip's vectors"))
        return false;
    job->track_groups = (uint32_t)mn_track_group_count(frames);
    return mn_codec_require(codec, job->track_groups <= mn_most_track_groups(job->layout), "a clip's vectors") &&
           mn_codec_require(codec, frames->start >= 0 && frames->start <= frames->end && mn_sane(frames->end),
                            "a clip's times");
}

static bool baked_keys(baked_frames *job) {
    mn_codec *codec = job->codec;
    mn_keyframes *frames = job->frames;
    uint32_t vectors = frames->vector_count + frames->packed_vector_count;
    job->keys = MN_KEEP(codec->load, job->track_groups, const void *);
    job->bounds = MN_SCRATCH(job->aside, vectors, mn_raw_track);
    job->sizes = MN_SCRATCH(job->aside, vectors, mien_vec3);
    if (!job->keys || !job->bounds || !job->sizes || !baked_groups(job) || !baked_targets(job, vectors) ||
        !baked_timing(job))
        return false;
    if (codec->out) memcpy(job->keys, frames->keys, job->track_groups * sizeof *job->keys);
    frames->keys = job->keys;
    for (uint32_t i = 0; i < frames->rotation_count; i++)
        if (!(frames->packed ? baked_packed_rotations(job, i) : baked_rotations(job, i))) return false;
    frames->stills =
        mn_codec_array(codec, frames->stills, frames->still_count, sizeof *frames->stills, sizeof(uint32_t));
    for (uint32_t i = 0; frames->stills && i < frames->still_count; i++)
        if (!mn_codec_require(codec, baked_quats_are_sound(&frames->stills[i]), "a packed clip")) return false;
    if (!baked_vectors(job)) return false;
    bool safe = true;
    for (uint32_t i = 0; i < vectors; i++)
        safe &= job->bounds[i].path != MN_TRACK_SCALE && job->sizes[i].x < BAKED_SAFE_SHIFT;
    const mn_raw_clip bounds = {.file = codec->path, .tracks = job->bounds, .track_count = vectors};
    return safe || mn_check_extent(job->aside, &job->model->skeleton, &bounds);
}

bool mn_baked_keyframes(mn_codec *codec, const mien_model *model, const mn_keyframes **frames) {
    mn_load aside;
    baked_frames job = {codec, model, model->skeleton.layout, MN_KEEP(codec->load, 1, mn_keyframes), .aside = &aside};
    if (!job.frames) return false;
    if (codec->out) *job.frames = **frames;
    size_t begun = codec->at;
    mn_load_begin_aside(&aside, codec->load);
    bool sound = baked_counts(&job) && baked_keys(&job) && baked_morphs(&job);
    mn_load_end_aside(&aside, codec->load);
    if (codec->out || !sound) return sound;
    mn_keyframes_review(job.frames);
    job.frames->bytes += sizeof *job.frames + job.track_groups * sizeof *job.keys + codec->at - begun;
    job.frames->baked_id = (codec->checksum + begun) << 1 | 1;
    *frames = job.frames;
    return sound;
}
