#include "pose/raw_clip.h"

#include <string.h>

#include "base/invariant.h"
#include "base/lanes.h"
#include "base/vector.h"

bool mn_times_are_sorted(const float *times, uint32_t count) {
    for (uint32_t i = 1; i < count; i++)
        if (times[i] < times[i - 1]) return false;
    return true;
}

static inline mien_quat raw_rotation(const float *value) {
    return mn_quat_normalize((mien_quat){value[0], value[1], value[2], value[3]});
}

static float raw_hermite(const mn_raw_track *track, uint32_t key, double t, uint32_t component) {
    size_t width = track->width;
    const float *from = mn_raw_key(track, key) + component, *to = from + 3 * width;
    double seconds = (double)track->times[key + 1] - track->times[key], s = 1 - t;
    double value = s * s * ((1 + 2 * t) * from[0] + t * seconds * from[width]) +
                   t * t * ((3 - 2 * t) * to[0] - s * seconds * *(to - width));
    return (float)(value < -3e38 ? -3e38 : value > 3e38 ? 3e38 : value);
}

mn_key_place mn_raw_track_place_after(const mn_raw_track *track, uint32_t key, double time) {
    MN_ASSERT(key < track->key_count);
    mn_key_place place = {key, 0};
    double from = track->times[place.key];
    if (track->mode != MN_KEYS_STEP && place.key + 1 < track->key_count && time > from)
        place.fraction = (time - from) / (track->times[place.key + 1] - from);
    return place;
}

mn_key_place mn_raw_track_place(const mn_raw_track *track, double time) {
    return mn_raw_track_place_after(track, mn_key_before(track->times, track->key_count, time), time);
}

float mn_raw_track_component(const mn_raw_track *track, mn_key_place place, uint32_t component) {
    MN_ASSERT(component < track->width);
    const float *from = mn_raw_key(track, place.key) + component;
    if (place.fraction <= 0) return from[0];
    if (track->mode == MN_KEYS_CUBIC) return raw_hermite(track, place.key, place.fraction, component);
    return (float)(from[0] + ((double)from[track->width] - from[0]) * place.fraction);
}

static mien_quat raw_rotation_at(const mn_raw_track *track, mn_key_place place) {
    const float *from = mn_raw_key(track, place.key);
    if (track->mode == MN_KEYS_LINEAR)
        return mn_quat_slerp(raw_rotation(from), raw_rotation(from + 4), (float)place.fraction);
    float parts[4];
    for (uint32_t i = 0; i < 4; i++) parts[i] = raw_hermite(track, place.key, place.fraction, i);
    return raw_rotation(parts);
}

/* Out of line, as import asks mostly for the keys themselves. */
MN_NEVER_INLINE void raw_track_between(const mn_raw_track *track, mn_key_place place, float *out) {
    if (track->path == MN_TRACK_ROTATION) {
        mien_quat rotation = raw_rotation_at(track, place);
        memcpy(out, &rotation, sizeof rotation);
    } else {
        for (uint32_t i = 0; i < track->width; i++) out[i] = mn_raw_track_component(track, place, i);
    }
}

void mn_raw_track_value(const mn_raw_track *track, mn_key_place place, float *out) {
    if (place.fraction <= 0 && track->path == MN_TRACK_ROTATION) {
        mien_quat rotation = raw_rotation(mn_raw_key(track, place.key));
        memcpy(out, &rotation, sizeof rotation);
    } else if (place.fraction <= 0 && track->width == 3) {
        memcpy(out, mn_raw_key(track, place.key), 3 * sizeof *out);
    } else {
        raw_track_between(track, place, out);
    }
}

void mn_raw_track_sample(const mn_raw_track *track, double time, float *out) {
    mn_raw_track_value(track, mn_raw_track_place(track, time), out);
}

void mn_raw_clip_sample(const mn_raw_clip *clip, const mn_skeleton *skeleton, double time, mien_transform *locals) {
    memcpy(locals, skeleton->rest, skeleton->count * sizeof *locals);
    for (uint32_t i = 0; i < clip->track_count; i++) {
        const mn_raw_track *track = &clip->tracks[i];
        if (track->path == MN_TRACK_WEIGHTS) continue;
        float value[4] = {0};
        mn_raw_track_sample(track, time, value);
        MN_ASSERT(track->node < skeleton->count);
        mien_transform *local = &locals[track->node];
        if (track->path == MN_TRACK_ROTATION)
            local->rotation = (mien_quat){value[0], value[1], value[2], value[3]};
        else if (track->path == MN_TRACK_SCALE)
            local->scale = mn_vec3(value[0], value[1], value[2]);
        else
            local->translation = mn_vec3(value[0], value[1], value[2]);
    }
}
