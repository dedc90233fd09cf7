#include "pose/track_group.h"

#include <string.h>

#include "base/invariant.h"
#include "base/vector.h"

enum {
    TRACK_GROUP_CURVE_SPLITS = 8,   /* A spline's segment becomes at most 256 pieces, */
    TRACK_GROUP_MOST_SPLITS = 16,   /* and more only where it whips round. */
    TRACK_GROUP_MOST_SKIP = 8,      /* Thinning keeps at least one key in this many. */
    TRACK_GROUP_MOST_EVEN = 1 << 20 /* Past this many keys, a float position has too few bits for the fraction. */
};

static bool track_group_grow(mn_track_group *track_group, size_t capacity) {
    if (capacity > INT32_MAX) return mn_fail_as(track_group->load, MIEN_ERROR_LIMIT, mn_in_file(NULL), "too many keys");
    mn_track_group_key *keys = mn_scratch_to_fill(track_group->load, capacity, sizeof *keys);
    float *times = MN_SCRATCH(track_group->load, capacity, float);
    if (!keys || !times) return false;
    if (track_group->count) {
        memcpy(keys, track_group->keys, track_group->count * sizeof *keys);
        memcpy(times, track_group->times, track_group->count * sizeof *times);
    }
    track_group->keys = keys;
    track_group->times = times;
    track_group->capacity = (uint32_t)capacity;
    return true;
}

static bool track_group_append(mn_track_group *track_group, float time, const mn_track_group_key *key) {
    if (track_group->count == track_group->capacity &&
        !track_group_grow(track_group, 2 * (size_t)track_group->capacity + 16))
        return false;
    mn_track_group_key *added = &track_group->keys[track_group->count];
    *added = *key;
    for (uint32_t i = 0; track_group->rotations && track_group->count && i < track_group->lane_count; i++) {
        float *q = added->lane[track_group->lanes[i].index];
        const float *before = added[-1].lane[track_group->lanes[i].index];
        if ((q[0] * before[0] + q[1] * before[1]) + (q[2] * before[2] + q[3] * before[3]) >= 0) continue;
        for (int part = 0; part < 4; part++) q[part] = -q[part];
    }
    track_group->times[track_group->count++] = time;
    return true;
}

static void track_group_sample(const mn_track_group *track_group, double time, mn_track_group_key *key) {
    for (uint32_t i = 0; i < track_group->lane_count; i++)
        mn_raw_track_sample(track_group->lanes[i].track, time, key->lane[track_group->lanes[i].index]);
}

/* Whether the kernels' slerp weights are good enough across a gap, which is 1 minus a dot product. The bounds are
 * fitted to the error of those weights. */
static bool track_group_turn_fits(const mn_track_group *track_group, float gap, float tolerance) {
    if (gap > MN_WIDEST_GAP) return false;
    if (track_group->shorts) return 1.6e-3f * gap * (gap - 0.2f) <= tolerance;
    return 2e-3f * gap * gap * gap <= tolerance;
}

/* A quick way to know that a turn fits short keys, whatever the tolerance. */
static bool track_group_turn_is_small(const mn_track_group *track_group, const float *a, const float *b) {
    return track_group->shorts && (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]) > 0.81f;
}

/* Whether interpolation from `a` to `b` comes near `wanted` at the fraction `t`. */
static bool track_group_passes_near(const mn_track_group *track_group, const mn_track_group_lane *lane, const float *a,
                                    const float *b, float t, const float *wanted) {
    float value[4];
    if (track_group->rotations) {
        mien_quat from = {a[0], a[1], a[2], a[3]}, to = {b[0], b[1], b[2], b[3]};
        float gap = mn_track_group_distance(a, b, true) / 2;
        if (!track_group_turn_fits(track_group, gap, lane->tolerance)) return false;
        /* Under five degrees, nlerp is slerp to a millionth. */
        mien_quat between = gap < 1e-3f ? mn_quat_nlerp(from, to, t) : mn_quat_slerp(from, to, t);
        memcpy(value, &between, sizeof value);
    } else {
        for (int i = 0; i < 4; i++) value[i] = mn_lerp(a[i], b[i], t);
    }
    return mn_track_group_distance(value, wanted, track_group->rotations) <= lane->tolerance * lane->tolerance;
}

/* Whether one piece serves from the last key to `key`. */
static bool track_group_piece_fits(const mn_track_group *track_group, float time, const mn_track_group_key *key,
                                   int splits) {
    double start = track_group->times[track_group->count - 1];
    for (const mn_track_group_lane *lane = track_group->lanes; lane < track_group->lanes + track_group->lane_count;
         lane++) {
        const float *a = track_group->keys[track_group->count - 1].lane[lane->index], *b = key->lane[lane->index];
        if (track_group->rotations && !track_group_turn_is_small(track_group, a, b) &&
            !track_group_turn_fits(track_group, mn_track_group_distance(a, b, true) / 2, lane->tolerance))
            return false;
        if (lane->track->mode != MN_KEYS_CUBIC || splits >= TRACK_GROUP_CURVE_SPLITS) continue;
        for (int quarter = 1; quarter < 4; quarter++) {
            float wanted[4] = {0}, t = (float)quarter / 4;
            mn_raw_track_sample(lane->track, start + (time - start) * t, wanted);
            if (!track_group_passes_near(track_group, lane, a, b, t, wanted)) return false;
        }
    }
    return true;
}

/* Appends `key`, after as many halvings of the way to it as the tracks need. */
static bool track_group_reach(mn_track_group *track_group, float time, const mn_track_group_key *key, int splits) {
    float start = track_group->times[track_group->count - 1], middle = start + (time - start) / 2;
    if (splits == TRACK_GROUP_MOST_SPLITS || middle <= start || middle >= time ||
        track_group_piece_fits(track_group, time, key, splits))
        return track_group_append(track_group, time, key);
    mn_track_group_key halfway = *key;
    track_group_sample(track_group, middle, &halfway);
    return track_group_reach(track_group, middle, &halfway, splits + 1) &&
           track_group_reach(track_group, time, key, splits + 1);
}

/* Moves a lane's `passed`, its count of keys behind it, on to `time`, and gives its value on arriving there.
 * Returns whether it then jumps. */
static bool track_group_arrive(const mn_raw_track *track, float time, uint32_t *passed, float *value) {
    uint32_t first = *passed;
    while (*passed < track->key_count && track->times[*passed] <= time) ++*passed;
    if (*passed == first) {
        mn_raw_track_value(track, mn_raw_track_place_after(track, first ? first - 1 : 0, time), value);
        return false;
    }
    uint32_t arriving = track->mode == MN_KEYS_STEP && first > 0 ? first - 1 : first;
    mn_raw_track_value(track, (mn_key_place){arriving, 0}, value);
    return arriving + 1 != *passed &&
           memcmp(mn_raw_key(track, arriving), mn_raw_key(track, *passed - 1), track->width * sizeof *value) != 0;
}

/* A key at every time at which any lane has one, and two where one jumps. */
static bool track_group_merge(mn_track_group *track_group) {
    uint32_t passed[MN_GROUP] = {0};
    mn_track_group_key key = {{{0}}};
    for (float time = track_group->start;;) {
        float next = track_group->end;
        bool jumps = false, first = track_group->count == 0;
        for (uint32_t i = 0; i < track_group->lane_count; i++) {
            const mn_raw_track *track = track_group->lanes[i].track;
            jumps |= track_group_arrive(track, time, &passed[i], key.lane[track_group->lanes[i].index]);
            if (passed[i] < track->key_count) next = mn_min(next, track->times[passed[i]]);
        }
        if (!first && !track_group_reach(track_group, time, &key, 0)) return false;
        if (first || jumps) {
            track_group_sample(track_group, time, &key);
            if (!track_group_append(track_group, time, &key)) return false;
        }
        if (time >= track_group->end) return true;
        time = next;
    }
}

/* How far the keys may be moved in time before some lane is off by its tolerance. 0 if there is a jump. */
static double track_group_slack(const mn_track_group *track_group, double *shortest) {
    double slack = *shortest = (double)track_group->end - track_group->start;
    for (uint32_t key = 1; key < track_group->count; key++) {
        double seconds = (double)track_group->times[key] - track_group->times[key - 1];
        if (seconds < *shortest) *shortest = seconds;
        float steps = 1;
        for (const mn_track_group_lane *lane = track_group->lanes; lane < track_group->lanes + track_group->lane_count;
             lane++) {
            const float *a = track_group->keys[key - 1].lane[lane->index],
                        *b = track_group->keys[key].lane[lane->index];
            steps = mn_max(steps, mn_track_group_distance(a, b, false) / (lane->tolerance * lane->tolerance));
        }
        if (seconds / sqrtf(steps) < slack) slack = seconds / sqrtf(steps);
    }
    return slack;
}

/* The number of equal intervals that puts a key at the time of each, or 0 if that would take too many. */
static uint32_t track_group_find_grid(const mn_track_group *track_group) {
    double shortest, slack = track_group_slack(track_group, &shortest),
                     duration = (double)track_group->end - track_group->start;
    /* The kernels' position among the keys is a float. */
    slack -= duration * 1.2e-7;
    if (slack <= 0 || duration < 1e-6 || duration / shortest > 3.0 * track_group->count) return 0;
    double intervals = floor(duration / shortest + 0.5);
    if (intervals - (track_group->count - 1) <= intervals * 1e-3) intervals = track_group->count - 1;
    if (intervals > TRACK_GROUP_MOST_EVEN) return 0;
    double spacing = duration / intervals, before = -1;
    for (uint32_t key = 0; key < track_group->count; key++) {
        double elapsed = (double)track_group->times[key] - track_group->start, nearest = floor(elapsed / spacing + 0.5);
        if (fabs(elapsed - nearest * spacing) > slack || nearest == before) return 0;
        before = nearest;
    }
    return (uint32_t)intervals;
}

static bool track_group_fill_grid(mn_track_group *track_group, uint32_t intervals) {
    mn_track_group_key key = {{{0}}};
    track_group->count = 0;
    for (uint32_t i = 0; i <= intervals; i++) {
        double time = track_group->start + ((double)track_group->end - track_group->start) * i / intervals;
        track_group_sample(track_group, time, &key);
        if (!track_group_append(track_group, (float)time, &key)) return false;
    }
    return true;
}

static bool track_group_can_skip(const mn_track_group *track_group, uint32_t skip) {
    for (uint32_t key = 1; key + 1 < track_group->count; key++) {
        uint32_t past = key % skip;
        for (uint32_t i = 0; past && i < track_group->lane_count; i++) {
            const mn_track_group_lane *lane = &track_group->lanes[i];
            const float *a = track_group->keys[key - past].lane[lane->index];
            const float *b = track_group->keys[key - past + skip].lane[lane->index];
            /* The kernels take neighbours to be in one hemisphere. */
            if (track_group->rotations && mn_track_group_distance(a, b, false) > 2 * MN_WIDEST_GAP) return false;
            if (!track_group_passes_near(track_group, lane, a, b, (float)past / (float)skip,
                                         track_group->keys[key].lane[lane->index]))
                return false;
        }
    }
    return true;
}

/* Lowers the rate of an even track group as far as its tolerance allows. */
static void track_group_thin(mn_track_group *track_group) {
    uint32_t intervals = track_group->count - 1, skip = intervals;
    while (skip > 1 && (intervals % skip || !track_group_can_skip(track_group, skip)))
        skip = skip > TRACK_GROUP_MOST_SKIP ? TRACK_GROUP_MOST_SKIP : skip - 1;
    if (skip <= 1) return;
    track_group->count = intervals / skip + 1;
    for (size_t key = 1; key < track_group->count; key++) {
        track_group->keys[key] = track_group->keys[key * skip];
        track_group->times[key] = track_group->times[key * skip];
    }
}

bool mn_track_group_build(mn_track_group *track_group) {
    MN_ASSERT(track_group->lane_count >= 1 && track_group->lane_count <= MN_GROUP);
    uint32_t longest = 0;
    bool curved = false;
    for (uint32_t i = 0; i < track_group->lane_count; i++) {
        const mn_raw_track *track = track_group->lanes[i].track;
        if (track->key_count > longest) longest = track->key_count;
        curved |= track->mode == MN_KEYS_CUBIC;
    }
    track_group->count = 0;
    if (track_group->capacity < longest && !track_group_grow(track_group, (size_t)longest + track_group->capacity))
        return false;
    if (!track_group_merge(track_group)) return false;
    uint32_t intervals = track_group_find_grid(track_group);
    track_group->even = intervals > 0;
    if (!track_group->even) return true;
    if (intervals + 1 != track_group->count && !track_group_fill_grid(track_group, intervals)) return false;
    /* Following a spline has used up the tolerance already. */
    if (!curved) track_group_thin(track_group);
    return true;
}
