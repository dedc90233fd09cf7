/* A clip in a baked file: its keyframes, root motion, ranges and curves, and where it came from. */
#include "base/maths.h"
#include "import/baked/baked.h"
#include "pose/keyframes.h"

/* A character shares keyframes with its model's clips, which come first. Any past this many are stored again. */
enum { BAKED_MOST_SHARED = 4096 };

_Static_assert(MN_RETARGET_VRM == 3 && MN_CONTACT_HANDS == 4, "baked files have these values");

static bool baked_polyline(mn_codec *codec, mn_polyline *line, uint32_t width) {
    float largest = 0;
    if (!mn_codec_count(codec, &line->count) || line->count == 0) return mn_load_ok(codec->load);
    line->width = width;
    line->times = mn_codec_floats(codec, line->times, line->count, &largest);
    line->values = mn_codec_floats(codec, line->values, (uint64_t)line->count * width, &largest);
    return line->values &&
           mn_codec_require(codec, largest <= 1e18f && mn_times_are_sorted(line->times, line->count), "a clip's path");
}

static bool baked_curves(mn_codec *codec, mn_clip *clip) {
    mn_event_curve *curves =
        mn_codec_count(codec, &clip->curve_count) ? MN_KEEP(codec->load, clip->curve_count, mn_event_curve) : NULL;
    for (uint32_t i = 0; curves && i < clip->curve_count; i++) {
        if (codec->out) curves[i] = clip->curves[i];
        curves[i].name = mn_codec_text(codec, curves[i].name);
        curves[i].handle = mien_name_of(curves[i].name);
        if (!baked_polyline(codec, &curves[i].line, 1) ||
            !mn_codec_require(codec, curves[i].line.count > 0, "a clip's events"))
            return false;
    }
    clip->curves = curves;
    return curves != NULL;
}

static bool baked_ranges(mn_codec *codec, mn_clip *clip) {
    uint32_t count = clip->range_count;
    mn_range *ranges = mn_codec_count(codec, &count) ? MN_SCRATCH(codec->load, count, mn_range) : NULL;
    for (uint32_t i = 0; ranges && i < count; i++) {
        mn_range *range = &ranges[i];
        if (codec->out) *range = clip->ranges[i];
        range->name = mn_codec_text(codec, range->name);
        if (!MN_CODEC(codec, range->start) || !MN_CODEC(codec, range->end) ||
            !mn_codec_require(codec,
                              range->start >= clip->start && range->start <= range->end && range->end <= clip->end,
                              "a clip's ranges"))
            return false;
    }
    return ranges && mn_clip_set_ranges(codec->load, clip, ranges, count);
}

/* Only a file's name is stored, so that the bytes do not depend on where it was. */
static const char *baked_file_name(const char *path) {
    for (const char *at = path; at && *at; at++)
        if (*at == '/' || *at == '\\') path = at + 1;
    return path;
}

static bool baked_origin(mn_codec *codec, mn_clip *clip) {
    bool has = clip->origin != NULL;
    if (!mn_codec_flag(codec, &has) || !has) return mn_load_ok(codec->load);
    mn_clip_origin *origin = MN_KEEP(codec->load, 1, mn_clip_origin);
    if (!origin) return false;
    if (clip->origin) *origin = *clip->origin;
    uint32_t method = origin->method;
    origin->file = mn_codec_text(codec, baked_file_name(origin->file));
    origin->clip = mn_codec_text(codec, origin->clip);
    if (!mn_codec_below(codec, &method, MN_RETARGET_VRM + 1, "a clip's origin") ||
        !MN_CODEC(codec, origin->bone_count) || !MN_CODEC(codec, origin->contacts) || !MN_CODEC(codec, origin->scale) ||
        !mn_codec_require(codec, isfinite(origin->scale), "a clip's origin") ||
        !mn_codec_count(codec, &origin->dropped_count))
        return false;
    const char **dropped = MN_KEEP(codec->load, origin->dropped_count, const char *);
    for (uint32_t i = 0; dropped && i < origin->dropped_count; i++)
        dropped[i] = mn_codec_text(codec, codec->out ? origin->dropped[i] : NULL);
    origin->dropped = dropped;
    origin->method = (mn_retarget_method)method;
    clip->origin = origin;
    return mn_load_ok(codec->load);
}

static bool baked_shared_keyframes(mn_codec *codec, const mien_model *model, const mn_clip *clips, uint32_t index,
                                   mn_clip *clip) {
    uint32_t owner = index;
    for (uint32_t i = 0; codec->out && i < index && i < BAKED_MOST_SHARED && owner == index; i++)
        if (clips[i].frames == clip->frames) owner = i;
    if (!mn_codec_below(codec, &owner, index + 1ULL, "a clip's keyframes")) return false;
    if (owner == index) return mn_baked_keyframes(codec, model, &clip->frames);
    clip->frames = clips[owner].frames;
    return true;
}

bool mn_baked_clip(mn_codec *codec, const mien_model *model, const mn_clip *clips, uint32_t index, mn_clip *clip) {
    bool referenced = clip->referenced != NULL;
    clip->name = mn_codec_text(codec, clip->name);
    if (!baked_shared_keyframes(codec, model, clips, index, clip)) return false;
    clip->start = (double)clip->frames->start;
    clip->end = (double)clip->frames->end;
    if (clip->end > codec->load->desc.max_clip_seconds)
        return mn_fail_as(codec->load, MIEN_ERROR_LIMIT, mn_in_file(codec->path),
                          "clip \"%.200s\" is longer than max_clip_seconds", clip->name);
    clip->reach = mn_codec_array(codec, clip->reach, model->skeleton.count, 1, 1);
    return baked_polyline(codec, &clip->root, 4) && baked_polyline(codec, &clip->warp_point, 4) &&
           baked_curves(codec, clip) && baked_ranges(codec, clip) && baked_origin(codec, clip) &&
           mn_codec_flag(codec, &referenced) &&
           (!referenced ||
            (mn_baked_keyframes(codec, model, &clip->referenced) && MN_CODEC(codec, clip->referenced_lead) &&
             mn_codec_require(codec, mn_sane(clip->referenced_lead), "a clip's reference")));
}

bool mn_baked_keeps_tracks(const mn_skeleton *skeleton, const mn_clip *clip, int32_t root, uint32_t node) {
    if (skeleton->flags[node] & MN_NODE_EVENT) return true;
    return clip->root.count && root >= 0 &&
           (node == (uint32_t)root || !mn_skeleton_within(skeleton, node, (uint32_t)root));
}

bool mn_baked_clip_sources(mn_codec *codec, const mien_model *model, uint32_t index, mn_baked_sources *sources) {
    const mn_raw_clip *raw = codec->out ? &model->raw_clips[index] : NULL;
    int32_t root = mn_skeleton_find(&model->skeleton, "hh_root");
    mn_raw_track *tracks = raw ? MN_SCRATCH(codec->load, raw->track_count, mn_raw_track) : NULL;
    sources->count = 0;
    for (uint32_t i = 0; tracks && i < raw->track_count; i++)
        if (raw->tracks[i].path != MN_TRACK_WEIGHTS &&
            mn_baked_keeps_tracks(&model->skeleton, &model->clips[index], root, raw->tracks[i].node))
            tracks[sources->count++] = raw->tracks[i];
    if (mn_codec_count(codec, &sources->count) && !raw) tracks = MN_SCRATCH(codec->load, sources->count, mn_raw_track);
    for (uint32_t i = 0; tracks && i < sources->count; i++)
        if (!mn_baked_track(codec, model, &tracks[i])) return false;
    sources->tracks = tracks;
    return mn_load_ok(codec->load);
}
