/* A glTF file's animations, as raw clips. */
#include "base/invariant.h"
#include "base/maths.h"
#include "base/text.h"
#include "import/gltf/gltf.h"

/* Importing a key costs about this many times what decoding it does. */
enum { CLIPS_WORK_PER_NUMBER = 8, CLIPS_PATHS = 4 };

/* Where the clip being read has its track for a node and path. */
typedef struct clips_claim {
    const mn_raw_clip *clip;
    uint32_t track;
} clips_claim;

/* Blender writes negative times for frames before 0; those keys are moved to 0. */
static const float *clips_read_times(mn_gltf *gltf, mn_gltf_accessor *input) {
    mn_load *load = gltf->load;
    if (input->times) return input->times;
    const float *times = mn_gltf_floats(gltf, input, false);
    if (!times) return NULL;
    bool rising = input->width == 1 && !input->mended;
    for (uint32_t k = 1; rising && k < input->count; k++) rising = times[k] >= times[k - 1];
    if (!rising) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, input->json->where,
                     "an animation's key times are not finite and rising");
        return NULL;
    }
    if (times[input->count - 1] > load->desc.max_clip_seconds) {
        mn_load_fail(load, MIEN_ERROR_LIMIT, input->json->where, "a clip lasts %s seconds; max_clip_seconds is %s",
                     mn_float_text(times[input->count - 1]).text, mn_number_text(load->desc.max_clip_seconds).text);
        return NULL;
    }
    if (times[0] < 0) {
        float *clamped = MN_SCRATCH(load, input->count, float);
        for (uint32_t k = 0; clamped && k < input->count; k++) clamped[k] = mn_max(times[k], 0);
        times = clamped;
    }
    input->times = times;
    return times;
}

/* Leaves key_count at 0 for a track that is to be passed over. */
static bool clips_read_keys(mn_gltf *gltf, const mn_json *sampler, const char *clip, mn_raw_track *track) {
    mn_load *load = gltf->load;
    mn_gltf_accessor *input = mn_gltf_accessor_at(gltf, sampler, "input");
    mn_gltf_accessor *output = mn_gltf_accessor_at(gltf, sampler, "output");
    if (!input || !output) return mn_fail(load, sampler->where, "a sampler of the clip \"%s\" lacks its data", clip);
    if (input->count == 0) return true;
    track->mode = (mn_key_mode)mn_get_keyword(sampler, "interpolation", mn_gltf_modes, MN_KEYS_LINEAR);
    uint64_t needed = (uint64_t)input->count * track->width * (track->mode == MN_KEYS_CUBIC ? 3 : 1);
    uint64_t given = (uint64_t)output->count * output->width;
    if (track->path == MN_TRACK_WEIGHTS && given != needed) {
        mn_warn(load, mn_in_file(gltf->path), "the clip \"%s\" has the wrong number of morph weights for node %u", clip,
                track->node);
        return true;
    }
    if (given < needed || (track->path != MN_TRACK_WEIGHTS && output->width != track->width))
        return mn_fail(load, sampler->where, "the clip \"%s\" has %u keys of %s for node %u, but not as many values",
                       clip, input->count, mn_gltf_paths[track->path], track->node);
    track->times = clips_read_times(gltf, input);
    track->values = track->times ? mn_gltf_floats(gltf, output, false) : NULL;
    if (!track->values || !mn_gltf_spend(gltf, needed * CLIPS_WORK_PER_NUMBER)) return false;
    if (output->mended) return mn_fail(load, sampler->where, "the clip \"%s\" has values that are not finite", clip);
    track->key_count = input->count;
    return true;
}

static bool clips_read_channel(mn_gltf *gltf, const mn_json *channel, const mn_json *samplers, const char *clip,
                               mn_raw_track *track) {
    const mn_json *target = mn_json_get(channel, "target");
    int32_t node = mn_gltf_optional(gltf, target, "node", gltf->model->skeleton.count);
    int32_t path = mn_get_keyword(target, "path", mn_gltf_paths, -1);
    if (node < 0 || path < 0) return mn_load_ok(gltf->load);
    *track = (mn_raw_track){.node = (uint32_t)node, .path = (mn_track_path)path};
    track->width = path == MN_TRACK_ROTATION ? 4 : 3;
    if (path == MN_TRACK_WEIGHTS) {
        track->width = gltf->model->morphs.by_node[node].count;
        track->first_weight = gltf->model->morphs.by_node[node].first;
        if (track->width == 0) return true;
    }
    int32_t sampler = mn_gltf_required(gltf, channel, "sampler", mn_json_count(samplers));
    return sampler >= 0 && clips_read_keys(gltf, &samplers->items[sampler], clip, track);
}

static bool clips_read_one(mn_gltf *gltf, const mn_json *json, clips_claim *claims, mn_raw_clip *clip) {
    mn_skeleton *skeleton = &gltf->model->skeleton;
    const mn_json *channels = mn_gltf_list(json, "channels"), *samplers = mn_gltf_list(json, "samplers");
    mn_raw_track *tracks = MN_SCRATCH(gltf->load, mn_json_count(channels), mn_raw_track);
    uint64_t per_clip = (uint64_t)skeleton->count * 10 + gltf->model->morphs.weight_count;
    if (!tracks || !mn_gltf_spend(gltf, per_clip)) return false;
    MN_JSON_EACH(channel, channels) {
        mn_raw_track track = {0};
        if (!clips_read_channel(gltf, channel, samplers, clip->name, &track)) return false;
        if (track.key_count == 0) continue;
        clips_claim *claim = &claims[track.node * CLIPS_PATHS + track.path];
        if (claim->clip != clip) *claim = (clips_claim){clip, clip->track_count++};
        MN_ASSERT(claim->track < mn_json_count(channels));
        tracks[claim->track] = track;
        if (track.path != MN_TRACK_WEIGHTS) skeleton->flags[track.node] |= MN_NODE_ANIMATED;
    }
    for (uint32_t t = 0; t < clip->track_count; t++) {
        clip->start = t == 0 ? tracks[t].times[0] : mn_min(clip->start, tracks[t].times[0]);
        clip->end = mn_max(clip->end, tracks[t].times[tracks[t].key_count - 1]);
    }
    clip->tracks = tracks;
    return true;
}

bool mn_gltf_read_clips(mn_gltf *gltf) {
    mn_load *load = gltf->load;
    mien_model *model = gltf->model;
    const mn_json *list = mn_gltf_list(gltf->root, "animations");
    uint32_t count = mn_json_count(list);
    mn_raw_clip *clips = MN_SCRATCH(load, count, mn_raw_clip);
    const char **names = MN_SCRATCH(load, count, const char *);
    clips_claim *claims = MN_SCRATCH(load, (size_t)model->skeleton.count * CLIPS_PATHS, clips_claim);
    if (!clips || !names || !claims) return false;
    for (uint32_t i = 0; i < count; i++) {
        names[i] = mn_get_string(&list->items[i], "name", "");
        if (!*names[i]) names[i] = mn_scratch_format(load, "#%u", i);
    }
    if (!mn_load_ok(load) || !mn_names_build(load, names, count, &model->clip_names)) return false;
    for (uint32_t i = 0; i < count; i++) {
        clips[i] = (mn_raw_clip){.name = model->clip_names.texts[i], .file = model->path};
        if (!clips_read_one(gltf, &list->items[i], claims, &clips[i])) return false;
    }
    model->raw_clips = clips;
    return true;
}
