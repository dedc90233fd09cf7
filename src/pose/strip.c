#include "pose/strip.h"

#include <string.h>

#include "base/vector.h"

enum {
    STRIP_CURVE_SPLITS = 8,   /* A spline's segment becomes at most 256 pieces, */
    STRIP_MOST_SPLITS = 16,   /* and more only where it whips round. */
    STRIP_MOST_SKIP = 8,      /* Thinning keeps at least one key in this many. */
    STRIP_MOST_EVEN = 1 << 20 /* Past this many keys, a float position has too few bits for the fraction. */
};

static bool strip_grow(mn_strip *strip, size_t capacity) {
    if (capacity > INT32_MAX) return mn_fail_as(strip->load, MIEN_ERROR_LIMIT, mn_in_file(NULL), "too many keys");
    mn_strip_key *keys = MN_SCRATCH(strip->load, capacity, mn_strip_key);
    float *times = MN_SCRATCH(strip->load, capacity, float);
    if (!keys || !times) return false;
    if (strip->count) {
        memcpy(keys, strip->keys, strip->count * sizeof *keys);
        memcpy(times, strip->times, strip->count * sizeof *times);
    }
    strip->keys = keys;
    strip->times = times;
    strip->capacity = (uint32_t)capacity;
    return true;
}

static bool strip_append(mn_strip *strip, float time, const mn_strip_key *key) {
    if (strip->count == strip->capacity && !strip_grow(strip, 2 * (size_t)strip->capacity + 16)) return false;
    mn_strip_key *added = &strip->keys[strip->count];
    *added = *key;
    for (uint32_t i = 0; strip->rotations && strip->count && i < strip->lane_count; i++) {
        float *q = added->lane[strip->lanes[i].index];
        const float *before = added[-1].lane[strip->lanes[i].index];
        if ((q[0] * before[0] + q[1] * before[1]) + (q[2] * before[2] + q[3] * before[3]) >= 0) continue;
        for (int part = 0; part < 4; part++) q[part] = -q[part];
    }
    strip->times[strip->count++] = time;
    return true;
}

static void strip_sample(const mn_strip *strip, double time, mn_strip_key *key) {
    for (uint32_t i = 0; i < strip->lane_count; i++)
        mn_raw_track_sample(strip->lanes[i].track, time, key->lane[strip->lanes[i].index]);
}

/* Whether the kernels' slerp weights are good enough across a gap, which is 1 minus a dot product. The bounds are
 * fitted to the error of those weights. */
static bool strip_turn_fits(const mn_strip *strip, float gap, float tolerance) {
    if (gap > MN_WIDEST_GAP) return false;
    if (strip->packed) return 1.6e-3f * gap * (gap - 0.2f) <= tolerance;
    return 2e-3f * gap * gap * gap <= tolerance;
}

/* Whether interpolation from `a` to `b` comes near `wanted` at the fraction `t`. */
static bool strip_passes_near(const mn_strip *strip, const mn_strip_lane *lane, const float *a, const float *b, float t,
                              const float *wanted) {
    float value[4];
    if (strip->rotations) {
        mien_quat from = {a[0], a[1], a[2], a[3]}, to = {b[0], b[1], b[2], b[3]};
        float gap = mn_strip_distance(a, b, true) / 2;
        if (!strip_turn_fits(strip, gap, lane->tolerance)) return false;
        /* Under five degrees, nlerp is slerp to a millionth. */
        mien_quat between = gap < 1e-3f ? mn_quat_nlerp(from, to, t) : mn_quat_slerp(from, to, t);
        memcpy(value, &between, sizeof value);
    } else {
        for (int i = 0; i < 4; i++) value[i] = mn_lerp(a[i], b[i], t);
    }
    return mn_strip_distance(value, wanted, strip->rotations) <= lane->tolerance * lane->tolerance;
}

/* Whether one piece serves from the last key to `key`. */
static bool strip_piece_fits(const mn_strip *strip, float time, const mn_strip_key *key, int splits) {
    double start = strip->times[strip->count - 1];
    for (const mn_strip_lane *lane = strip->lanes; lane < strip->lanes + strip->lane_count; lane++) {
        const float *a = strip->keys[strip->count - 1].lane[lane->index], *b = key->lane[lane->index];
        if (strip->rotations && !strip_turn_fits(strip, mn_strip_distance(a, b, true) / 2, lane->tolerance))
            return false;
        if (lane->track->mode != MN_KEYS_CUBIC || splits >= STRIP_CURVE_SPLITS) continue;
        for (int quarter = 1; quarter < 4; quarter++) {
            float wanted[4] = {0}, t = (float)quarter / 4;
            mn_raw_track_sample(lane->track, start + (time - start) * t, wanted);
            if (!strip_passes_near(strip, lane, a, b, t, wanted)) return false;
        }
    }
    return true;
}

/* Appends `key`, after as many halvings of the way to it as the tracks need. */
static bool strip_reach(mn_strip *strip, float time, const mn_strip_key *key, int splits) {
    float start = strip->times[strip->count - 1], middle = start + (time - start) / 2;
    if (splits == STRIP_MOST_SPLITS || middle <= start || middle >= time || strip_piece_fits(strip, time, key, splits))
        return strip_append(strip, time, key);
    mn_strip_key halfway = *key;
    strip_sample(strip, middle, &halfway);
    return strip_reach(strip, middle, &halfway, splits + 1) && strip_reach(strip, time, key, splits + 1);
}

/* Moves a lane's `passed`, its count of keys behind it, on to `time`, and gives its value on arriving there.
 * Returns whether it then jumps. */
static bool strip_arrive(const mn_raw_track *track, float time, uint32_t *passed, float *value) {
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
static bool strip_merge(mn_strip *strip) {
    uint32_t passed[MN_GROUP] = {0};
    mn_strip_key key = {{{0}}};
    for (float time = strip->start;;) {
        float next = strip->end;
        bool jumps = false, first = strip->count == 0;
        for (uint32_t i = 0; i < strip->lane_count; i++) {
            const mn_raw_track *track = strip->lanes[i].track;
            jumps |= strip_arrive(track, time, &passed[i], key.lane[strip->lanes[i].index]);
            if (passed[i] < track->key_count) next = mn_min(next, track->times[passed[i]]);
        }
        if (!first && !strip_reach(strip, time, &key, 0)) return false;
        if (first || jumps) {
            strip_sample(strip, time, &key);
            if (!strip_append(strip, time, &key)) return false;
        }
        if (time >= strip->end) return true;
        time = next;
    }
}

/* How far the keys may be moved in time before some lane is off by its tolerance. 0 if there is a jump. */
static double strip_slack(const mn_strip *strip, double *shortest) {
    double slack = *shortest = (double)strip->end - strip->start;
    for (uint32_t key = 1; key < strip->count; key++) {
        double seconds = (double)strip->times[key] - strip->times[key - 1];
        if (seconds < *shortest) *shortest = seconds;
        float steps = 1;
        for (const mn_strip_lane *lane = strip->lanes; lane < strip->lanes + strip->lane_count; lane++) {
            const float *a = strip->keys[key - 1].lane[lane->index], *b = strip->keys[key].lane[lane->index];
            steps = mn_max(steps, mn_strip_distance(a, b, false) / (lane->tolerance * lane->tolerance));
        }
        if (seconds / sqrtf(steps) < slack) slack = seconds / sqrtf(steps);
    }
    return slack;
}

/* The number of equal intervals that puts a key at the time of each, or 0 if that would take too many. */
static uint32_t strip_find_grid(const mn_strip *strip) {
    double shortest, slack = strip_slack(strip, &shortest), duration = (double)strip->end - strip->start;
    /* The kernels' position among the keys is a float. */
    slack -= duration * 1.2e-7;
    if (slack <= 0 || duration < 1e-6 || duration / shortest > 3.0 * strip->count) return 0;
    double intervals = floor(duration / shortest + 0.5);
    if (intervals - (strip->count - 1) <= intervals * 1e-3) intervals = strip->count - 1;
    if (intervals > STRIP_MOST_EVEN) return 0;
    double spacing = duration / intervals, before = -1;
    for (uint32_t key = 0; key < strip->count; key++) {
        double elapsed = (double)strip->times[key] - strip->start, nearest = floor(elapsed / spacing + 0.5);
        if (fabs(elapsed - nearest * spacing) > slack || nearest == before) return 0;
        before = nearest;
    }
    return (uint32_t)intervals;
}

static bool strip_fill_grid(mn_strip *strip, uint32_t intervals) {
    mn_strip_key key = {{{0}}};
    strip->count = 0;
    for (uint32_t i = 0; i <= intervals; i++) {
        double time = strip->start + ((double)strip->end - strip->start) * i / intervals;
        strip_sample(strip, time, &key);
        if (!strip_append(strip, (float)time, &key)) return false;
    }
    return true;
}

static bool strip_can_skip(const mn_strip *strip, uint32_t skip) {
    for (uint32_t key = 1; key + 1 < strip->count; key++) {
        uint32_t past = key % skip;
        for (uint32_t i = 0; past && i < strip->lane_count; i++) {
            const mn_strip_lane *lane = &strip->lanes[i];
            const float *a = strip->keys[key - past].lane[lane->index];
            const float *b = strip->keys[key - past + skip].lane[lane->index];
            /* The kernels take neighbours to be in one hemisphere. */
            if (strip->rotations && mn_strip_distance(a, b, false) > 2 * MN_WIDEST_GAP) return false;
            if (!strip_passes_near(strip, lane, a, b, (float)past / (float)skip, strip->keys[key].lane[lane->index]))
                return false;
        }
    }
    return true;
}

/* Lowers the rate of an even strip as far as its tolerance allows. */
static void strip_thin(mn_strip *strip) {
    uint32_t intervals = strip->count - 1, skip = intervals;
    while (skip > 1 && (intervals % skip || !strip_can_skip(strip, skip)))
        skip = skip > STRIP_MOST_SKIP ? STRIP_MOST_SKIP : skip - 1;
    if (skip <= 1) return;
    strip->count = intervals / skip + 1;
    for (size_t key = 1; key < strip->count; key++) {
        strip->keys[key] = strip->keys[key * skip];
        strip->times[key] = strip->times[key * skip];
    }
}

bool mn_strip_build(mn_strip *strip) {
    uint32_t longest = 0;
    bool curved = false;
    for (uint32_t i = 0; i < strip->lane_count; i++) {
        const mn_raw_track *track = strip->lanes[i].track;
        if (track->key_count > longest) longest = track->key_count;
        curved |= track->mode == MN_KEYS_CUBIC;
    }
    strip->count = 0;
    if (strip->capacity < longest && !strip_grow(strip, (size_t)longest + strip->capacity)) return false;
    if (!strip_merge(strip)) return false;
    uint32_t intervals = strip_find_grid(strip);
    strip->even = intervals > 0;
    if (!strip->even) return true;
    if (intervals + 1 != strip->count && !strip_fill_grid(strip, intervals)) return false;
    /* Following a spline has used up the tolerance already. */
    if (!curved) strip_thin(strip);
    return true;
}
