/* assimp's animations as raw clips, with the motion of pivots folded into their bones. */
#include <string.h>

#include "base/vector.h"
#include "convert/job.h"

#define USUAL_TICKS_PER_SECOND 25.0
#define STILL 1e-6f
#define SPARSE_SECONDS 0.15f
#define SPARSE_DOT 0.966f /* Of two rotations 30 degrees apart. */

typedef struct clip_draft {
    convert_job *job;
    double ticks_per_second, first_tick;
    mn_raw_track *given; /* Three for each source: translation, rotation and scale. No keys if it has none. */
    mn_raw_track *tracks;
    uint32_t track_count;
    float kept_end; /* The last key kept so far. */
} clip_draft;

static float seconds_of(const clip_draft *clip, double ticks) {
    return mn_clamp((float)((ticks - clip->first_tick) / clip->ticks_per_second), 0, 1e9f);
}

static bool read_track(const clip_draft *clip, const struct aiNodeAnim *channel, mn_track_path path,
                       mn_raw_track *track) {
    const unsigned counts[] = {channel->mNumPositionKeys, channel->mNumRotationKeys, channel->mNumScalingKeys};
    const struct aiVectorKey *vectors = path == MN_TRACK_SCALE ? channel->mScalingKeys : channel->mPositionKeys;
    uint32_t width = path == MN_TRACK_ROTATION ? 4 : 3;
    float *times = MN_SCRATCH(clip->job->load, counts[path], float);
    float *values = MN_SCRATCH(clip->job->load, (size_t)counts[path] * width, float);
    for (size_t k = 0; times && values && k < counts[path]; k++) {
        times[k] = seconds_of(clip, path == MN_TRACK_ROTATION ? channel->mRotationKeys[k].mTime : vectors[k].mTime);
        if (k > 0) times[k] = mn_max(times[k], times[k - 1]);
        if (path == MN_TRACK_ROTATION) {
            struct aiQuaternion q = channel->mRotationKeys[k].mValue;
            memcpy(values + 4 * k, (const float[]){q.x, q.y, q.z, q.w}, 4 * sizeof(float));
        } else {
            memcpy(values + 3 * k, &vectors[k].mValue, 3 * sizeof(float));
        }
    }
    *track = (mn_raw_track){times, values, counts[path], width, .path = path, .mode = MN_KEYS_LINEAR};
    return times && values;
}

static mien_transform sample_source(const clip_draft *clip, int32_t source, float time) {
    mien_matrix rest = convert_matrix(&clip->job->sources[source].node->mTransformation);
    mien_transform local = mn_matrix_decompose(&rest);
    void *parts[] = {&local.translation, &local.rotation, &local.scale};
    for (int path = 0; path < 3; path++) {
        const mn_raw_track *track = &clip->given[source * 3 + path];
        float value[4];
        if (track->key_count == 0) continue;
        mn_raw_track_sample(track, time, value);
        memcpy(parts[path], value, track->width * sizeof *value);
    }
    return local;
}

/* assimp keys either each pivot, or the real node with all but the geometric pivots multiplied in. */
static mien_transform sample_with_pivots(const clip_draft *clip, int32_t source, float time) {
    mien_transform local = sample_source(clip, source, time);
    if (!convert_under_pivot(clip->job, source)) return local;
    mien_matrix matrix = mn_matrix_from(&local);
    bool whole = clip->given[source * 3 + MN_TRACK_ROTATION].key_count > 0;
    while (convert_under_pivot(clip->job, source)) {
        source = clip->job->sources[source].parent;
        if (whole && !convert_is_geometric(clip->job, source)) continue;
        local = sample_source(clip, source, time);
        mien_matrix pivot = mn_matrix_from(&local);
        matrix = mn_matrix_mul(&pivot, &matrix);
    }
    return mn_matrix_decompose(&matrix);
}

/* Returns how many keys a source and its pivots have; `times` may be NULL. */
static uint32_t gather_times(const clip_draft *clip, int32_t source, float *times) {
    uint32_t count = 0;
    for (bool more = true; more; source = clip->job->sources[source].parent) {
        for (int path = 0; path < 3; path++) {
            const mn_raw_track *track = &clip->given[source * 3 + path];
            if (times && track->key_count) memcpy(times + count, track->times, track->key_count * sizeof *times);
            count += track->key_count;
        }
        more = convert_under_pivot(clip->job, source);
    }
    return count;
}

static bool stays_at(const mn_raw_track *track, const void *value) {
    float at[4];
    memcpy(at, value, track->width * sizeof *at);
    for (size_t i = 0; i < (size_t)track->key_count * track->width; i++)
        if (fabsf(track->values[i] - at[i % track->width]) > STILL * (1 + fabsf(at[i % track->width]))) return false;
    return true;
}

/* A track that never changes is cut to one key, or left out if it is at rest, unless the clip's length needs it. */
static void keep_track(clip_draft *clip, mn_raw_track track, const void *rest) {
    float end = track.times[track.key_count - 1];
    if (end > clip->kept_end || clip->track_count == 0) {
        clip->kept_end = end;
    } else if (stays_at(&track, track.values)) {
        if (stays_at(&track, rest)) return;
        track.key_count = 1;
    }
    clip->tracks[clip->track_count++] = track;
}

/* What glTF, or assimp, cannot follow. Each is said once. */
static void warn_of_motion(const clip_draft *clip, const convert_source *source, const mn_raw_track *turns,
                           bool moves) {
    convert_job *job = clip->job;
    const char *name = job->nodes[source->output].name;
    if (source->drawn >= 0 && source->drawn != source->output && moves && !job->warned_of_skin) {
        job->warned_of_skin = true;
        mn_warn(job->load, mn_in_file(job->path),
                "the skinned mesh \"%s\" is itself animated, which is lost: only bones move a skin in glTF", name);
    }
    const mien_quat *keys = (const mien_quat *)turns->values;
    for (uint32_t k = 1; k < turns->key_count && !job->warned_of_keys; k++) {
        if (turns->times[k] - turns->times[k - 1] < SPARSE_SECONDS || mn_quat_dot(keys[k], keys[k - 1]) > SPARSE_DOT)
            continue;
        job->warned_of_keys = true;
        mn_warn(job->load, mn_in_file(job->path),
                "\"%s\" turns far between keys, and assimp joins keys by straight lines: bake the animation on export",
                name);
    }
}

/* Maya's "segment scale compensate", which FBX calls an inherit type of 2. */
static void warn_of_scale(convert_job *job, const convert_source *source, const mn_raw_track *scales) {
    if (job->warned_of_scale || stays_at(scales, scales->values)) return;
    const struct aiNode *child = source->node->mNumChildren > 0 ? source->node->mChildren[0] : NULL;
    while (child && !child->mMetaData && child->mNumChildren > 0) child = child->mChildren[0];
    if (!child || convert_setting(child->mMetaData, "InheritType", 0) != 2) return;
    job->warned_of_scale = true;
    mn_warn(job->load, mn_in_file(job->path),
            "\"%s\" ignores its parent's scale, which glTF cannot: turn off Maya's segment scale compensate",
            child->mName.data);
}

static bool add_node_tracks(clip_draft *clip, int32_t source) {
    mn_load *load = clip->job->load;
    uint32_t given = gather_times(clip, source, NULL), count = 0, node = (uint32_t)clip->job->sources[source].output;
    if (given == 0) return true;
    float *times = MN_SCRATCH(load, given, float);
    if (!times) return false;
    mn_sort_floats(times, gather_times(clip, source, times));
    for (uint32_t k = 0; k < given; k++)
        if (k == 0 || times[k] > times[count - 1] + 1e-5f) times[count++] = times[k];

    mien_vec3 *translations = MN_SCRATCH(load, count, mien_vec3), *scales = MN_SCRATCH(load, count, mien_vec3);
    mien_quat *rotations = MN_SCRATCH(load, count, mien_quat);
    if (!translations || !scales || !rotations) return false;
    const mien_transform *rest = &clip->job->nodes[node].rest;
    for (uint32_t k = 0; k < count; k++) {
        mien_transform local = sample_with_pivots(clip, source, times[k]);
        bool flipped = mn_quat_dot(local.rotation, k ? rotations[k - 1] : rest->rotation) < 0;
        translations[k] = local.translation;
        rotations[k] = mn_quat_scale(local.rotation, flipped ? -1 : 1);
        scales[k] = local.scale;
    }
    mn_raw_track turns = {times, (float *)rotations, count, 4, node, 0, MN_TRACK_ROTATION, MN_KEYS_LINEAR};
    mn_raw_track places = {times, (float *)translations, count, 3, node, 0, MN_TRACK_TRANSLATION, MN_KEYS_LINEAR};
    mn_raw_track sizes = {times, (float *)scales, count, 3, node, 0, MN_TRACK_SCALE, MN_KEYS_LINEAR};
    warn_of_scale(clip->job, &clip->job->sources[source], &sizes);
    warn_of_motion(clip, &clip->job->sources[source], &turns,
                   !stays_at(&turns, rotations) || !stays_at(&places, translations));
    keep_track(clip, turns, &rest->rotation);
    keep_track(clip, places, &rest->translation);
    keep_track(clip, sizes, &rest->scale);
    return true;
}

/* assimp names a morph channel after its node, with "*" and a number added. A key lists only some of the targets:
 * those that the file keys at that time. */
static bool add_morph_track(clip_draft *clip, const struct aiMeshMorphAnim *channel, bool *taken) {
    const convert_job *job = clip->job;
    const char *name =
        mn_scratch_format(job->load, "%.*s", (int)strcspn(channel->mName.data, "*"), channel->mName.data);
    int32_t source = name ? mn_names_find_text(&job->mesh_names, name) : -1,
            node = source < 0 ? -1 : job->sources[source].drawn;
    uint32_t width = node < 0 ? 0 : job->document.meshes[job->nodes[node].mesh].target_count;
    if (width == 0)
        mn_warn(job->load, mn_in_file(job->path), "assimp lost the blend shapes of \"%s\"", name ? name : "");
    if (width == 0 || channel->mNumKeys == 0 || taken[source]) return mn_load_ok(job->load);
    taken[source] = true;
    size_t room = channel->mNumKeys;
    float *times = MN_SCRATCH(job->load, room * width, float), *values = MN_SCRATCH(job->load, room * width, float);
    mn_raw_track *curves = MN_SCRATCH(job->load, width, mn_raw_track);
    const float *zeros = MN_SCRATCH(job->load, width, float);
    if (!times || !values || !curves || !zeros) return false;
    for (size_t t = 0; t < width; t++)
        curves[t] =
            (mn_raw_track){times + t * room, values + t * room, 0, 1, .path = MN_TRACK_WEIGHTS, .mode = MN_KEYS_LINEAR};
    float time = 0;
    for (const struct aiMeshMorphKey *key = channel->mKeys; key < channel->mKeys + room; key++) {
        time = mn_max(time, seconds_of(clip, key->mTime));
        for (unsigned i = 0; i < key->mNumValuesAndWeights; i++) {
            size_t t = key->mValues[i];
            if (t >= width || curves[t].key_count == room) continue;
            times[t * room + curves[t].key_count] = time;
            values[t * room + curves[t].key_count++] = mn_clamp((float)key->mWeights[i], -1e3f, 1e3f);
        }
    }
    mn_raw_track track = {.width = width, .node = (uint32_t)node, .path = MN_TRACK_WEIGHTS};
    if (!mn_raw_weights_join(job->load, curves, zeros, &track)) return false;
    if (track.key_count > 0) clip->tracks[clip->track_count++] = track;
    return true;
}

/* glTF has no time before 0. */
static double earliest_tick(const struct aiAnimation *animation) {
    double tick = 0;
    for (unsigned c = 0; c < animation->mNumChannels; c++) {
        const struct aiNodeAnim *channel = animation->mChannels[c];
        if (channel->mNumRotationKeys > 0 && channel->mRotationKeys[0].mTime < tick)
            tick = channel->mRotationKeys[0].mTime;
    }
    return tick;
}

/* Blender calls a take "Armature|Walk". */
static const char *clip_name(const struct aiAnimation *animation) {
    const char *bar = strrchr(animation->mName.data, '|');
    return bar && bar[1] ? bar + 1 : animation->mName.data;
}

static bool read_clip(convert_job *job, const struct aiAnimation *animation, mn_raw_clip *out) {
    clip_draft clip = {job, animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : USUAL_TICKS_PER_SECOND,
                       .first_tick = earliest_tick(animation)};
    clip.given = MN_SCRATCH(job->load, (size_t)job->source_count * 3, mn_raw_track);
    clip.tracks = MN_SCRATCH(job->load, (size_t)job->source_count * 4, mn_raw_track);
    bool *morphed = MN_SCRATCH(job->load, job->source_count, bool);
    if (!clip.given || !clip.tracks || !morphed) return false;
    for (unsigned c = 0; c < animation->mNumChannels; c++) {
        int32_t source = mn_names_find_text(&job->bone_names, animation->mChannels[c]->mNodeName.data);
        for (int path = 0; source >= 0 && path < 3; path++)
            if (!read_track(&clip, animation->mChannels[c], (mn_track_path)path, &clip.given[source * 3 + path]))
                return false;
    }
    for (int32_t source = 0; source < (int32_t)job->source_count; source++)
        if (job->sources[source].output >= 0 && !add_node_tracks(&clip, source)) return false;
    for (unsigned c = 0; c < animation->mNumMorphMeshChannels; c++)
        if (!add_morph_track(&clip, animation->mMorphMeshChannels[c], morphed)) return false;
    *out = (mn_raw_clip){.name = clip_name(animation), .tracks = clip.tracks, .track_count = clip.track_count};
    return true;
}

bool convert_clips(convert_job *job) {
    mn_raw_clip *clips = MN_SCRATCH(job->load, job->scene->mNumAnimations, mn_raw_clip);
    for (unsigned i = 0; clips && i < job->scene->mNumAnimations; i++)
        if (!read_clip(job, job->scene->mAnimations[i], &clips[i])) return false;
    job->document.clips = clips;
    job->document.clip_count = job->scene->mNumAnimations;
    return clips != NULL;
}
