/* Says how a clip was retargeted, and which of its tracks did not come along. */
#include "base/vector.h"
#include "import/gltf/gltf.h"
#include "import/retarget/plan.h"
#include "model/vrm.h"

typedef struct report_work {
    const mn_retarget_plan *plan;
    uint8_t *used; /* By source node: a bit for each mn_track_path. */
    const char **dropped;
    uint32_t count;
} report_work;

enum {
    REPORT_TURN = 1 << MN_TRACK_ROTATION,
    REPORT_MOVE = 1 << MN_TRACK_TRANSLATION,
    REPORT_SIZE = 1 << MN_TRACK_SCALE
};

/* A link that is sampled in model space takes in all that the bones above its source do. */
static bool report_mark_bones(const report_work *work) {
    const mn_retarget_plan *plan = work->plan;
    const mn_skeleton *from = &plan->source->skeleton;
    uint8_t *passed = MN_SCRATCH(plan->load, from->count, uint8_t);
    if (!passed) return false;
    for (const mn_bone_link *link = plan->links; link < plan->links + plan->link_count; link++) {
        uint8_t sampled = link->kind >= MN_LINK_PLACED ? REPORT_TURN | REPORT_MOVE : REPORT_TURN;
        work->used[link->source] |= (uint8_t)(link->by_name ? REPORT_TURN | REPORT_MOVE | REPORT_SIZE : sampled);
        if (link->kind != MN_LINK_COPIED) passed[link->source] |= sampled;
    }
    for (uint32_t i = from->count; i-- > 0;) {
        uint32_t node = from->order[i];
        work->used[node] |= (uint8_t)(from->flags[node] & MN_NODE_EVENT ? 0xff : passed[node]);
        if (from->parents[node] >= 0) passed[from->parents[node]] |= passed[node];
    }
    return true;
}

/* Exporters key every bone, moving or not. */
static bool report_leaves(const mn_raw_track *track, uint32_t first, uint32_t width, const float *rest) {
    float size = 0;
    for (uint32_t i = 0; i < width; i++) size += rest[i] * rest[i];
    for (uint32_t key = 0; key < track->key_count; key++) {
        float apart = 0, opposed = 0;
        for (uint32_t i = 0; i < width; i++) {
            float value = mn_raw_key(track, key)[first + i];
            apart += (value - rest[i]) * (value - rest[i]);
            opposed += (value + rest[i]) * (value + rest[i]);
        }
        if ((track->path == MN_TRACK_ROTATION ? mn_min(apart, opposed) : apart) > 1e-6f * size + 1e-10f) return true;
    }
    return false;
}

static void report_drop(report_work *work, const char *kind, const char *name) {
    work->dropped[work->count++] = mn_keep_format(work->plan->load, "%s of %s", kind, name);
}

static void report_morphs(report_work *work, const mn_raw_track *track, const uint32_t *slot_names) {
    const mn_morphs *morphs = &work->plan->source->morphs;
    for (uint32_t i = 0; i < track->width; i++) {
        const char *name = morphs->names.texts[slot_names[track->first_weight + i]];
        if (mn_names_find_text(&work->plan->target->morphs.names, name) < 0 &&
            report_leaves(track, i, 1, morphs->defaults + track->first_weight + i))
            report_drop(work, "weight", name);
    }
}

static void report_face(report_work *work, const char **labels) {
    const mn_vrm *from = work->plan->source->vrm, *to = work->plan->target->vrm;
    for (uint32_t i = 0; from && i < from->expression_names.count; i++) {
        int32_t node = from->expressions[i].node;
        if (node < 0) continue;
        labels[node] = from->expression_names.texts[i];
        if (to && mn_names_find_text(&to->expression_names, labels[node]) >= 0) work->used[node] |= REPORT_MOVE;
    }
    if (from && from->look.node >= 0 && to && to->look.kind != MN_VRM_LOOK_NONE)
        work->used[from->look.node] |= REPORT_TURN;
}

static void report_tracks(report_work *work, const char **labels, const uint32_t *slot_names) {
    const mn_raw_clip *clip = work->plan->clip;
    const mn_skeleton *from = &work->plan->source->skeleton;
    for (const mn_raw_track *track = clip->tracks; track < clip->tracks + clip->track_count; track++) {
        const mien_transform *at = &from->rest[track->node];
        const float rests[3][4] = {{at->translation.x, at->translation.y, at->translation.z},
                                   {at->rotation.x, at->rotation.y, at->rotation.z, at->rotation.w},
                                   {at->scale.x, at->scale.y, at->scale.z}};
        if (track->path == MN_TRACK_WEIGHTS) {
            report_morphs(work, track, slot_names);
        } else if (!(work->used[track->node] >> track->path & 1) &&
                   report_leaves(track, 0, track->width, rests[track->path])) {
            const char *name = labels[track->node] ? labels[track->node] : from->names.texts[track->node];
            if (!*name) name = mn_scratch_format(work->plan->load, "#%u", track->node);
            if (name) report_drop(work, labels[track->node] ? "weight" : mn_gltf_paths[track->path], name);
        }
    }
}

const mn_clip_origin *mn_retarget_report(const mn_retarget_plan *plan) {
    mn_load *load = plan->load;
    const mien_model *source = plan->source;
    report_work work = {plan, MN_SCRATCH(load, source->skeleton.count, uint8_t),
                        MN_SCRATCH(load, (size_t)plan->clip->track_count + source->morphs.weight_count, const char *),
                        0};
    const char **labels = MN_SCRATCH(load, source->skeleton.count, const char *);
    uint32_t *slot_names = MN_SCRATCH(load, source->morphs.weight_count, uint32_t);
    mn_clip_origin *origin = MN_KEEP(load, 1, mn_clip_origin);
    if (!work.used || !work.dropped || !labels || !slot_names || !origin || !report_mark_bones(&work)) return NULL;
    for (uint32_t name = 0; name < source->morphs.names.count; name++)
        for (uint32_t i = 0; i < source->morphs.by_name[name].count; i++)
            slot_names[source->morphs.slots[source->morphs.by_name[name].first + i]] = name;
    report_face(&work, labels);
    report_tracks(&work, labels, slot_names);
    const char **dropped = MN_KEEP(load, work.count, const char *);
    for (uint32_t i = 0; dropped && i < work.count; i++) dropped[i] = work.dropped[i];
    *origin = (mn_clip_origin){source->path,     plan->clip->name, dropped,        work.count,
                               plan->link_count, plan->method,     plan->contacts, plan->scale};
    return mn_load_ok(load) ? origin : NULL;
}
