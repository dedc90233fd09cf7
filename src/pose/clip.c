#include "pose/clip.h"

#include <string.h>

#include "base/invariant.h"
#include "base/random.h"
#include "base/vector.h"
#include "pose/keyframes.h"

#define CLIP_EVENT_THRESHOLD 0.5f

typedef struct clip_event_bone {
    const mn_raw_track *track;
    const mien_transform *rest;
} clip_event_bone;

static void clip_sample_event(const void *user, double time, float *out) {
    const clip_event_bone *bone = user;
    float at[4];
    mn_raw_track_sample(bone->track, time, at);
    mien_vec3 moved = mn_sub(mn_vec3(at[0], at[1], at[2]), bone->rest->translation);
    *out = mn_dot(moved, mn_rotate(bone->rest->rotation, mn_vec3(0, 1, 0)));
}

static bool clip_is_event_track(const mn_skeleton *skeleton, const mn_raw_track *track) {
    return track->path == MN_TRACK_TRANSLATION && skeleton->flags[track->node] & MN_NODE_EVENT;
}

static const char *clip_event_name(const char *bone) {
    const char *prefix = strstr(bone, "hh_event_");
    return prefix ? prefix + strlen("hh_event_") : bone;
}

static bool clip_read_curves(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw, mn_clip *clip) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < raw->track_count; i++) count += clip_is_event_track(skeleton, &raw->tracks[i]);
    mn_event_curve *curves = MN_KEEP(load, count, mn_event_curve);
    if (!curves) return false;
    clip->curves = curves;
    for (uint32_t i = 0; i < raw->track_count; i++) {
        const mn_raw_track *track = &raw->tracks[i];
        if (!clip_is_event_track(skeleton, track)) continue;
        clip_event_bone bone = {track, &skeleton->rest[track->node]};
        mn_tracer tracer = {clip_sample_event, &bone, track->times, track->key_count, 1, MN_TRACE_PLAIN, 2e-4f};
        mn_event_curve *curve = &curves[clip->curve_count];
        if (!mn_polyline_trace(load, &tracer, &curve->line)) return false;
        /* Exporters key every bone in every clip. */
        if (curve->line.count == 1 && fabsf(curve->line.values[0]) < 1e-4f) continue;
        if (!mn_polyline_keep(load, &curve->line)) return false;
        curve->name = clip_event_name(skeleton->names.texts[track->node]);
        curve->handle = mien_name_of(curve->name);
        clip->curve_count++;
    }
    return true;
}

/* Appends the stretches over which a curve is above the threshold. */
static uint32_t clip_find_ranges(const mn_clip *clip, const mn_event_curve *curve, mn_range *ranges, uint32_t count) {
    const float *times = curve->line.times, *values = curve->line.values;
    bool open = values[0] > CLIP_EVENT_THRESHOLD;
    if (open) ranges[count++] = (mn_range){curve->name, clip->start, clip->end};
    for (uint32_t i = 1; i < curve->line.count; i++) {
        if (open == (values[i] > CLIP_EVENT_THRESHOLD)) continue;
        float share = (CLIP_EVENT_THRESHOLD - values[i - 1]) / (values[i] - values[i - 1]);
        double time = (double)mn_clamp(mn_lerp(times[i - 1], times[i], share), (float)clip->start, (float)clip->end);
        if (open)
            ranges[count - 1].end = time;
        else
            ranges[count++] = (mn_range){curve->name, time, clip->end};
        open = !open;
    }
    return count;
}

static bool clip_read_ranges(mn_load *load, mn_clip *clip) {
    size_t most = 0;
    for (uint32_t i = 0; i < clip->curve_count; i++) most += clip->curves[i].line.count;
    mn_range *ranges = MN_SCRATCH(load, most, mn_range);
    if (!ranges) return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < clip->curve_count; i++) count = clip_find_ranges(clip, &clip->curves[i], ranges, count);
    return mn_clip_set_ranges(load, clip, ranges, count);
}

static bool clip_drop_helpers(mn_load *load, const mn_skeleton *skeleton, mn_raw_clip *raw) {
    mn_raw_track *tracks = MN_SCRATCH(load, raw->track_count, mn_raw_track);
    if (!tracks) return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < raw->track_count; i++) {
        uint32_t node = raw->tracks[i].node;
        if (node < skeleton->count && !(skeleton->flags[node] & MN_NODE_EVENT)) tracks[count++] = raw->tracks[i];
    }
    raw->tracks = tracks;
    raw->track_count = count;
    return true;
}

static bool clip_measure_reach(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw, mn_clip *clip) {
    uint8_t *reach = MN_KEEP(load, skeleton->count, uint8_t);
    if (!reach) return false;
    for (uint32_t i = 0; i < raw->track_count; i++) {
        const mn_raw_track *track = &raw->tracks[i];
        if (track->path != MN_TRACK_ROTATION) continue;
        bool cubic = track->mode == MN_KEYS_CUBIC;
        float least = 1;
        for (uint32_t key = 0; key < track->key_count; key++) {
            const float *q = mn_raw_key(track, key);
            least = mn_min(
                least, fabsf(mn_quat_dot((mien_quat){q[0], q[1], q[2], q[3]}, skeleton->rest[track->node].rotation)));
        }
        /* Between two keys that are far out, a bone may pass behind its rest; and splines overshoot. */
        double degrees = mn_degrees(2 * mn_acosf(least)) + (cubic ? 15 : 1);
        reach[track->node] = (uint8_t)(degrees > 150 ? 180 : degrees);
    }
    clip->reach = reach;
    return true;
}

bool mn_clip_import_for(mn_load *load, const mn_clip_target *target, const mn_raw_clip *raw, mn_clip *clip) {
    MN_ASSERT(target->posed->count <= target->skeleton->count);
    const mn_skeleton *skeleton = target->skeleton;
    *clip = (mn_clip){
        .name = mn_keep_text(load, raw->name ? raw->name : ""), .start = (double)raw->start, .end = (double)raw->end};
    if (!clip->name || !clip_read_curves(load, skeleton, raw, clip) || !clip_read_ranges(load, clip)) return false;

    int32_t warp = mn_skeleton_find(skeleton, "hh_warp");
    if (warp >= 0 && !mn_root_follow(load, skeleton, raw, (uint32_t)warp, &clip->warp_point)) return false;

    mn_raw_clip posed = *raw;
    if (target->root >= 0 &&
        !mn_root_extract(load, skeleton, (uint32_t)target->root, target->axes, &posed, &clip->root))
        return false;
    if (!clip_drop_helpers(load, target->posed, &posed) || !clip_measure_reach(load, target->posed, &posed, clip))
        return false;
    clip->frames = mn_keyframes_build(load, target->posed, &posed);
    return clip->frames != NULL;
}

bool mn_clip_import(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw, mn_clip *clip) {
    mn_clip_target target = {skeleton, skeleton, mn_skeleton_find(skeleton, "hh_root"), MN_AXES_ALL};
    return mn_clip_import_for(load, &target, raw, clip);
}

float mn_clip_event_value(const mn_clip *clip, mien_name name, double time) {
    for (uint32_t i = 0; i < clip->curve_count; i++) {
        if (clip->curves[i].handle != name) continue;
        float value;
        mn_polyline_at(&clip->curves[i].line, time, &value);
        return value;
    }
    for (uint32_t i = 0; i < clip->range_count && clip->ranges[i].start <= time; i++)
        if (clip->range_handles[i] == name && (time < clip->ranges[i].end || clip->ranges[i].end == clip->end))
            return 1;
    return 0;
}

uint64_t mn_clip_measurement_key(const mn_clip *clip, const char *method, const void *terms, size_t size) {
    const mn_polyline *root = &clip->root;
    uint64_t id = clip->frames->baked_id, key = mien_name_of(method) ^ (id ? id : (uintptr_t)clip->frames);
    key = mn_hash(mn_hash(key, (const double[]){clip->start, clip->end}, 2 * sizeof(double)), terms, size);
    key = mn_hash(key, root->times, root->count * sizeof *root->times);
    key = mn_hash(key, root->values, (size_t)root->count * root->width * sizeof *root->values);
    return key << 1 | (id != 0);
}
