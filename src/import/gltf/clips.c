/* A glTF file's animations, as raw clips. */
#include <string.h>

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
    mn_raw_track *curves; /* One for each weight, if the clip keys any of them singly. */
} clips_claim;

/* What a channel moves. */
typedef struct clips_target {
    int32_t node, path; /* -1 if Mien does not play it. */
    int32_t weight;     /* One of the node's weights, or -1 for all. */
    const char *text;   /* For a warning. */
} clips_target;

/* Blender writes negative times for frames before 0; those keys are moved to 0. */
static const float *clips_read_times(mn_gltf *gltf, mn_gltf_accessor *input, mn_where where) {
    mn_load *load = gltf->load;
    if (input->times) return input->times;
    const float *times = mn_gltf_floats(gltf, input, false);
    if (!times) return NULL;
    bool rising = input->width == 1 && !input->mended;
    for (uint32_t k = 1; rising && k < input->count; k++) rising = times[k] >= times[k - 1];
    if (!rising) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, where, "an animation's key times are not finite and rising");
        return NULL;
    }
    if (times[input->count - 1] > load->desc.max_clip_seconds) {
        mn_load_fail(load, MIEN_ERROR_LIMIT, where, "a clip lasts %s seconds; max_clip_seconds is %s",
                     mn_float_text(times[input->count - 1]).text, mn_number_text(load->desc.max_clip_seconds).text);
        return NULL;
    }
    if (times[0] < 0) {
        if (input->count > 1 && times[1] <= 0 && !gltf->warned_of_times) {
            gltf->warned_of_times = true;
            mn_warn(load, mn_in_file(gltf->path), "keyframes before time 0 do not play: export from frame 0 or later");
        }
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
    int32_t mode = mn_get_keyword(sampler, "interpolation", mn_gltf_modes, -1);
    track->mode = mode < 0 ? MN_KEYS_LINEAR : (mn_key_mode)mode;
    if (mode < 0 && mn_json_get(sampler, "interpolation"))
        mn_warn(load, mn_in_file(gltf->path),
                "the clip \"%s\" has the unknown interpolation \"%s\"; it plays as LINEAR", clip,
                mn_get_string(sampler, "interpolation", ""));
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
    track->times = clips_read_times(gltf, input, input->json->where.line ? input->json->where : sampler->where);
    track->values = track->times ? mn_gltf_floats(gltf, output, false) : NULL;
    if (!track->values || !mn_gltf_spend(gltf, needed * CLIPS_WORK_PER_NUMBER)) return false;
    if (output->mended) return mn_fail(load, sampler->where, "the clip \"%s\" has values that are not finite", clip);
    track->key_count = input->count;
    return true;
}

/* Reads `prefix` and then an index below `count`, and moves past them. -1 if they are not there. */
static int32_t clips_take_index(const char **text, const char *prefix, uint32_t count) {
    if (strncmp(*text, prefix, strlen(prefix)) != 0) return -1;
    const char *digits = *text + strlen(prefix), *end = digits + strspn(digits, "0123456789");
    uint64_t index = 0;
    for (const char *at = digits; at < end && index < count; at++) index = index * 10 + (uint64_t)(*at - '0');
    *text = end;
    return end > digits && index < count ? (int32_t)index : -1;
}

/* KHR_animation_pointer's "/nodes/3/rotation", "/nodes/3/weights" or "/nodes/3/weights/1". */
static clips_target clips_follow_pointer(const mien_model *model, const char *pointer) {
    clips_target target = {.path = -1, .weight = -1, .text = pointer};
    target.node = clips_take_index(&pointer, "/nodes/", model->skeleton.count);
    if (target.node < 0 || *pointer != '/') return target;
    for (int32_t path = 0; path < CLIPS_PATHS; path++)
        if (strcmp(pointer + 1, mn_gltf_paths[path]) == 0) target.path = path;
    target.weight = clips_take_index(&pointer, "/weights/", model->morphs.by_node[target.node].count);
    if (target.weight >= 0 && !*pointer) target.path = MN_TRACK_WEIGHTS;
    return target;
}

static clips_target clips_read_target(mn_gltf *gltf, const mn_json *json) {
    clips_target target = {.node = mn_gltf_optional(gltf, json, "node", gltf->model->skeleton.count),
                           .path = mn_get_keyword(json, "path", mn_gltf_paths, -1),
                           .weight = -1};
    if (target.node >= 0 && target.path >= 0) return target;
    const char *pointer = mn_get_string(mn_gltf_extension(json, "KHR_animation_pointer"), "pointer", NULL);
    target.text = mn_get_string(json, "path", "");
    return pointer ? clips_follow_pointer(gltf->model, pointer) : target;
}

static bool clips_read_channel(mn_gltf *gltf, const mn_json *channel, clips_target target, const mn_json *samplers,
                               const char *clip, mn_raw_track *track) {
    *track = (mn_raw_track){.node = (uint32_t)target.node, .path = (mn_track_path)target.path};
    track->width = target.path == MN_TRACK_ROTATION ? 4 : 3;
    if (target.path == MN_TRACK_WEIGHTS) {
        track->width = target.weight < 0 ? gltf->model->morphs.by_node[target.node].count : 1;
        track->first_weight = gltf->model->morphs.by_node[target.node].first;
        if (track->width == 0) return true;
    }
    int32_t sampler = mn_gltf_required(gltf, channel, "sampler", mn_json_rows(samplers));
    mn_json_room room;
    return sampler >= 0 && clips_read_keys(gltf, mn_json_row(samplers, (uint32_t)sampler, &room), clip, track);
}

/* Sets aside the curve of one weight, over any track of all the node's weights that came before it. */
static bool clips_claim_weight(mn_gltf *gltf, clips_claim *claim, mn_raw_track *whole, mn_raw_track curve,
                               int32_t weight) {
    uint32_t width = gltf->model->morphs.by_node[curve.node].count;
    if (!claim->curves) {
        claim->curves = MN_SCRATCH(gltf->load, width, mn_raw_track);
        if (!claim->curves) return false;
        for (uint32_t i = 0; i < width; i++) claim->curves[i] = *whole;
        *whole = curve;
        whole->width = width;
    }
    claim->curves[weight] = curve;
    return true;
}

static bool clips_join_weights(mn_gltf *gltf, const mn_raw_track *curves, mn_raw_track *track) {
    return mn_raw_weights_join(gltf->load, curves, gltf->model->morphs.defaults + track->first_weight, track) &&
           mn_gltf_spend(gltf, (uint64_t)track->key_count * track->width);
}

static bool clips_read_tracks(mn_gltf *gltf, const mn_json *json, clips_claim *claims, mn_raw_clip *clip,
                              mn_raw_track *tracks) {
    uint32_t passed_over = 0;
    const char *first_passed = NULL;
    const mn_json *channels = mn_gltf_list(json, "channels"), *samplers = mn_gltf_list(json, "samplers");
    for (uint32_t i = 0, count = mn_json_rows(channels); i < count; i++) {
        mn_json_room room;
        const mn_json *channel = mn_json_row(channels, i, &room);
        clips_target target = clips_read_target(gltf, mn_json_get(channel, "target"));
        if (!mn_load_ok(gltf->load)) return false;
        if (target.node < 0 || target.path < 0) {
            if (passed_over++ == 0) first_passed = target.text;
            continue;
        }
        mn_raw_track track;
        if (!clips_read_channel(gltf, channel, target, samplers, clip->name, &track)) return false;
        if (track.key_count == 0) continue;
        clips_claim *claim = &claims[track.node * CLIPS_PATHS + track.path];
        if (claim->clip != clip) *claim = (clips_claim){clip, clip->track_count++, NULL};
        if (target.weight < 0) {
            tracks[claim->track] = track;
            claim->curves = NULL;
        } else if (!clips_claim_weight(gltf, claim, &tracks[claim->track], track, target.weight)) {
            return false;
        }
        if (track.path != MN_TRACK_WEIGHTS) gltf->model->skeleton.flags[track.node] |= MN_NODE_ANIMATED;
    }
    if (passed_over)
        mn_warn(gltf->load, mn_in_file(gltf->path),
                "the clip \"%s\" loses %u of its channels, first \"%.200s\": a path or a pointer plays only if it is "
                "to a node's translation, rotation, scale or weights",
                clip->name, passed_over, first_passed);
    return true;
}

static bool clips_read_one(mn_gltf *gltf, const mn_json *json, clips_claim *claims, mn_raw_clip *clip) {
    mn_raw_track *tracks = MN_SCRATCH(gltf->load, mn_json_rows(mn_gltf_list(json, "channels")), mn_raw_track);
    uint64_t per_clip = (uint64_t)gltf->model->skeleton.count * 10 + gltf->model->morphs.weight_count;
    if (!tracks || !mn_gltf_spend(gltf, per_clip) || !clips_read_tracks(gltf, json, claims, clip, tracks)) return false;
    for (uint32_t t = 0; t < clip->track_count; t++) {
        const clips_claim *claim = &claims[tracks[t].node * CLIPS_PATHS + tracks[t].path];
        MN_ASSERT(claim->clip == clip && claim->track == t);
        if (claim->curves && !clips_join_weights(gltf, claim->curves, &tracks[t])) return false;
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
