#include "rig.h"

#include <string.h>

static void *rig_take(test_rig *rig, size_t count, size_t size) {
    void *memory = mn_keep(&rig->load, count, size);
    assert_non_null(memory);
    return memory;
}

void rig_begin(test_rig *rig, uint32_t count) {
    *rig = (test_rig){.random = mn_random_seed(count, 0)};
    assert_true(mn_load_begin(&rig->load, NULL));
    rig->skeleton.count = count;
    rig->skeleton.parents = rig->parents = rig_take(rig, count, sizeof *rig->parents);
    rig->skeleton.rest = rig->rest = rig_take(rig, count, sizeof *rig->rest);
    rig->skeleton.flags = memset(rig_take(rig, count, 1), MN_NODE_JOINT, count);
    rig->names = rig_take(rig, count, sizeof *rig->names);
    for (uint32_t node = 0; node < count; node++) {
        rig->parents[node] = (int32_t)node - 1;
        rig->rest[node] = mn_transform_identity();
        if (node > 0) rig->rest[node].translation.y = 2.0f / (float)(count - 1);
    }
}

void rig_build(test_rig *rig) {
    uint32_t count = rig->skeleton.count;
    assert_true(mn_names_build(&rig->load, rig->names, count, &rig->skeleton.names));
    assert_true(mn_skeleton_build(&rig->load, &rig->skeleton));
    rig->locals = rig_take(rig, count, sizeof *rig->locals);
    rig->matrices = rig_take(rig, count, sizeof *rig->matrices);
    rig->exact = rig_take(rig, count, sizeof *rig->exact);
    rig->scratch = rig_take(rig, mn_pose_scratch_size(&rig->skeleton), 1);
}

static mien_vec3 rig_random_vector(test_rig *rig, float most) {
    float parts[3];
    for (int i = 0; i < 3; i++) parts[i] = mn_random_range(&rig->random, -most, most);
    return mn_vec3(parts[0], parts[1], parts[2]);
}

void rig_build_tree(test_rig *rig, uint32_t count) {
    rig_begin(rig, count);
    for (uint32_t node = 0; node < count; node++) {
        uint32_t rank = count - 1 - node;
        rig->parents[node] = rank ? (int32_t)(count - 1 - rank * 3 / 5) : -1;
        rig->rest[node].translation = rig_random_vector(rig, 0.3f);
        rig->rest[node].rotation = mn_quat_exp(rig_random_vector(rig, 2));
    }
    rig_build(rig);
}

void rig_end(test_rig *rig) { mn_load_end(&rig->load, NULL, NULL); }

mn_raw_clip *rig_clip(test_rig *rig) {
    mn_raw_clip *clip = rig_take(rig, 1, sizeof *clip);
    clip->name = "clip";
    clip->tracks = rig_take(rig, 4 * (size_t)rig->skeleton.count, sizeof *clip->tracks);
    return clip;
}

static uint32_t rig_width(mn_track_path path) {
    return path == MN_TRACK_ROTATION ? 4 : path == MN_TRACK_WEIGHTS ? 2 : 3;
}

void rig_track(test_rig *rig, mn_raw_clip *clip, uint32_t node, mn_track_path path, mn_key_mode mode, uint32_t count,
               const float *times, const void *values) {
    size_t size = sizeof(float) * count * rig_width(path) * (mode == MN_KEYS_CUBIC ? 3 : 1);
    clip->start = clip->track_count ? mn_min(clip->start, times[0]) : times[0];
    clip->end = mn_max(clip->end, times[count - 1]);
    ((mn_raw_track *)clip->tracks)[clip->track_count++] =
        (mn_raw_track){.times = memcpy(rig_take(rig, count, sizeof *times), times, count * sizeof *times),
                       .values = memcpy(rig_take(rig, size, 1), values, size),
                       .key_count = count,
                       .width = rig_width(path),
                       .node = node,
                       .first_weight = 2 * node,
                       .path = path,
                       .mode = mode};
}

void rig_wander(test_rig *rig, mn_raw_clip *clip, uint32_t node, mn_track_path path, mn_key_mode mode, uint32_t count,
                const float *times, float stride) {
    size_t width = rig_width(path), elements = mode == MN_KEYS_CUBIC ? 3 : 1;
    float *values = rig_take(rig, count * elements * width, sizeof *values);
    mien_transform now = rig->rest[node];
    for (size_t element = 0; element < count * elements; element++) {
        mien_vec3 step = rig_random_vector(rig, stride);
        mien_quat value = {step.x, step.y, step.z, -step.x};
        if (elements == 1 || element % 3 == 1) {
            now.rotation = mn_quat_normalize(mn_quat_mul(now.rotation, mn_quat_exp(step)));
            mien_vec3 *vector = path == MN_TRACK_SCALE ? &now.scale : &now.translation;
            *vector = mn_add(*vector, step);
            value = path == MN_TRACK_ROTATION ? now.rotation : (mien_quat){vector->x, vector->y, vector->z, 0};
        }
        memcpy(values + element * width, &value, width * sizeof *values);
    }
    rig_track(rig, clip, node, path, mode, count, times, values);
}

const float *rig_times(test_rig *rig, uint32_t count, double rate) {
    float *times = rig_take(rig, count, sizeof *times);
    for (uint32_t i = 0; i < count; i++) times[i] = (float)(i / rate);
    return times;
}

const mn_keyframes *rig_frames(test_rig *rig, const mn_raw_clip *clip) {
    const mn_keyframes *frames = mn_keyframes_build(&rig->load, &rig->skeleton, clip);
    assert_string_equal(rig->load.error.message, "");
    assert_non_null(frames);
    return frames;
}

void rig_pose(test_rig *rig, const mn_pose_layer *layers, uint32_t count) {
    /* As floats these bytes are not numbers, so anything read before it is written shows. */
    memset(rig->scratch, 0xff, mn_pose_scratch_size(&rig->skeleton));
    mn_pose_evaluate(&rig->skeleton, layers, count, rig->locals, rig->matrices, rig->scratch);
}

void rig_pose_clip(test_rig *rig, const mn_keyframes *frames, float time) {
    rig_pose(rig, &(mn_pose_layer){.sources = &(mn_pose_source){frames, time, 1}, .source_count = 1, .weight = 1}, 1);
}

static double rig_error_at(test_rig *rig, const mn_raw_clip *clip, const mn_keyframes *frames, float time) {
    rig_pose_clip(rig, frames, time);
    exact_pose_sample(&rig->skeleton, clip, time, rig->exact);
    exact_pose_compose(&rig->skeleton, rig->exact);
    return exact_pose_distance(&rig->skeleton, rig->exact, rig->matrices);
}

double rig_error(test_rig *rig, const mn_raw_clip *clip, const mn_keyframes *frames, uint32_t samples) {
    double worst = fmax(rig_error_at(rig, clip, frames, clip->start), rig_error_at(rig, clip, frames, clip->end));
    for (uint32_t i = 0; i < samples; i++) {
        const mn_raw_track *track = &clip->tracks[mn_random_below(&rig->random, clip->track_count)];
        float key = track->times[mn_random_below(&rig->random, track->key_count)];
        float time = mn_lerp(clip->start, clip->end, ((float)i + mn_random_unit(&rig->random)) / (float)samples);
        worst = fmax(worst, fmax(rig_error_at(rig, clip, frames, time), rig_error_at(rig, clip, frames, key)));
    }
    return worst;
}

mien_quat rig_turn_z(double degrees) {
    return (mien_quat){0, 0, (float)sin(degrees * MN_PI / 360), (float)cos(degrees * MN_PI / 360)};
}
