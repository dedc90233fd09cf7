/* A clip's compressed keyframes, as the kernels read them.
 *
 * The unit of storage is the track group: an array of keys that share their times. The rotations of the eight nodes
 * of a group (see layout.h) are one track group, in SoA form. They are quantised to 16 bits a component
 * (mn_short_key), or stay floats where that would be too coarse or too wasteful. Each translation or scale that
 * leaves its rest value is a track group by itself, of three floats a key. Tracks that only repeat the rest pose are
 * not stored.
 *
 * Track groups whose keys fall at the same times share a clock, and most clips have only one. A clock is most often a
 * rate, so the key before a time is time x rate: sampling needs no search and keeps no state. The others are key times
 * (mn_key_times), with an index that narrows the binary search to a few keys. A constant has no clock.
 *
 * Sampling always reads a key and the one after it, even at a weight of 0, so readable memory follows the last. A
 * constant short key comes twice, so any weights will do for it. */
#ifndef MN_POSE_KEYFRAMES_H
#define MN_POSE_KEYFRAMES_H

#include "pose/layout.h"

/* Slerp weighs a key by w(t) = sin(t a) / sin(a), where t is 1 at that key and 0 at the other. Here that is
 *
 *     w(t) = t + bend x t (1 - t) (3/2 + MN_BEND_SKEW (t - 1/2)),
 *
 * with `bend` stored for each lane so that w(1/2) is right. The result needs no normalising before it is blended. */
typedef struct mn_short_key {
    int16_t xy[2 * MN_GROUP], zw[2 * MN_GROUP]; /* For each four slots, four of one part and then four of the other. */
    uint8_t bend[MN_GROUP];                     /* Toward the next key. 255 is MN_MOST_BEND. */
} mn_short_key;

#define MN_SHORT_ONE 32767.0f
#define MN_SHORT_LENGTH (MN_SHORT_ONE * MN_SHORT_ONE) /* Of a key times a weight. */
#define MN_MOST_BEND 0.125f
#define MN_BEND_SKEW 0.97f /* 1 is right for the smallest turns, and this for 74 degrees. */

/* Neighbouring keys of a rotation are in one hemisphere, and 1 minus their dot product is at most this: 96 degrees. */
#define MN_WIDEST_GAP 0.33f

typedef struct mn_key_times {
    const float *times; /* Never falling. A time that comes twice is a jump. */
    /* An index: time is cut into even slices, and the key before any time in a slice is among the `window` keys from
     * the slice's first. */
    const uint32_t *firsts;
    float slice_rate;
    uint32_t window, count;
} mn_key_times;

static inline uint32_t mn_key_times_slice(const mn_key_times *key_times, float elapsed) {
    return (uint32_t)(int32_t)(elapsed * key_times->slice_rate);
}

typedef struct mn_vector_target {
    uint32_t cell; /* Into the translations and scales of all groups, in bytes. */
    uint32_t slot;
} mn_vector_target;

#define MN_WIDE_CLIP UINT32_MAX

struct mn_keyframes {
    float start, end;
    const float *rates; /* Keys a second. */
    /* For each track group: 0 for a constant; else its place among the rates and then the key times, from 1. */
    const uint32_t *clocks;
    /* For each track group, the rotations first. A vector's keys are three floats each, and the pointer is to where the
     * first one's cell would begin. */
    const void *const *keys;
    const mn_key_times *key_times;
    /* NULL: there is a track group of mn_short_key for each animated group. Else the groups that have a track group,
     * which is of mn_group_quats. */
    const uint32_t *groups;
    const mn_vector_target *targets;
    const struct mn_packed_quats *stills; /* Of packed groups in which nothing turns. */
    uint32_t rotation_count, vector_count, key_times_count;
    uint32_t rate_count;
    uint32_t rotation_groups, vector_groups[MN_VECTOR_KINDS]; /* Past these, all is at rest. */
    bool moves_static_nodes, packed;

    /* mn_keyframes_review works these out. */
    bool in_step;            /* It has short keys and at most one clock, and the vectors that move come first. */
    float rate;              /* Of that clock, or 0. */
    uint32_t moving_vectors; /* If it is in step. */
    uint32_t translated;     /* Its groups of translations; or MN_WIDE_CLIP, if it has scales or moves static nodes. */

    /* With packed keys (packed.h), `keys` has heads in place of the rotations' keys. After the track groups of single
     * vectors come those of the packed ones, whose targets follow theirs too. Groups in which nothing turns have no
     * track group: they follow the others in `groups`. */
    uint32_t packed_vector_count, still_count;

    uint32_t morph_count;
    const mn_raw_track *morphs; /* By rising node. */
    size_t bytes;
    uint64_t baked_id; /* The same in every load of its baked file; or 0. */
};

static inline size_t mn_track_group_count(const mn_keyframes *frames) {
    return (size_t)frames->rotation_count + frames->vector_count +
           (frames->packed_vector_count + MN_GROUP - 1) / MN_GROUP;
}

/* A key during import: a unit quaternion for each slot of a group, or one vector and a zero. */
typedef struct mn_track_group_key {
    float lane[MN_GROUP][4];
} mn_track_group_key;

void mn_shorten_key(const mn_group_quats *key, const mn_group_quats *next, mn_short_key *shorts);
void mn_spread_key(const mn_track_group_key *key, mn_group_quats *spread);

/* Kept memory that counts toward the clip's size. */
void *mn_keyframes_keep(mn_load *load, mn_keyframes *frames, size_t count, size_t size);
/* Gives key times, which are sorted, their index. */
bool mn_keyframes_index_times(mn_load *load, mn_keyframes *frames, mn_key_times *key_times);
/* Once all the keys are in place. */
void mn_keyframes_review(mn_keyframes *frames);
bool mn_keyframes_build_morphs(mn_load *load, const mn_raw_clip *raw, mn_keyframes *frames);

#endif
