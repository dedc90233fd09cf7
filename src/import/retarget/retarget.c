/* Makes a retargeted clip's tracks: copies what can be copied, and samples the rest in model space. */
#include <string.h>

#include "base/invariant.h"
#include "base/text.h"
#include "base/vector.h"
#include "import/retarget/plan.h"
#include "pose/pose.h"

#define RETARGET_LONGEST_GAP (1.0f / 29)
#define RETARGET_STEP_LEAD 1e-4f
enum { RETARGET_MOST_PIECES = 32, RETARGET_MEMORY_PER_SAMPLE = 16 };

/* A link at one time, in model space, and the tracks that it fills. */
typedef struct retarget_state {
    mien_quat turn; /* From rest. */
    mien_vec3 position;
    float *rotations, *translations;
} retarget_state;

/* ---- Times ---- */

/* Returns how many there are; `times` may be NULL. A step gets a key just before it too. */
static size_t retarget_gather_times(const mn_raw_clip *clip, float *times) {
    size_t count = 0;
    const mn_raw_track *last = NULL;
    for (const mn_raw_track *track = clip->tracks; track < clip->tracks + clip->track_count; track++) {
        bool steps = track->mode == MN_KEYS_STEP;
        if (last && last->key_count == track->key_count && (last->mode == MN_KEYS_STEP || !steps) &&
            memcmp(last->times, track->times, track->key_count * sizeof *times) == 0)
            continue;
        if (!last || track->key_count >= last->key_count) last = track;
        for (uint32_t k = 0; times && k < track->key_count; k++) {
            times[count + k] = track->times[k];
            if (steps) times[count + track->key_count + k] = mn_max(track->times[k] - RETARGET_STEP_LEAD, clip->start);
        }
        count += (size_t)track->key_count * (steps ? 2 : 1);
    }
    return count;
}

/* Returns how many there are; `filled` may be NULL. Long gaps are cut up, as turns do not compose linearly. */
static size_t retarget_fill_gaps(const float *times, size_t count, float *filled) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        float gap = i == 0 ? 0 : times[i] - times[i - 1];
        if (i > 0 && gap == 0) continue;
        int pieces = (int)mn_clamp(ceilf(gap / RETARGET_LONGEST_GAP), 1, RETARGET_MOST_PIECES);
        for (int left = pieces - 1; left >= 0; left--, total++)
            if (filled) filled[total] = times[i] - gap * (float)left / (float)pieces;
    }
    return total;
}

/* Bounds the time that sampling takes by what its results could have taken in memory. */
static bool retarget_afford(mn_load *load, const mn_raw_clip *clip, size_t times, uint64_t per_time, mn_where where) {
    uint64_t most = load->desc.max_memory_bytes;
    return (times <= most / RETARGET_MEMORY_PER_SAMPLE / (per_time + 1) && times <= INT32_MAX) ||
           mn_fail_as(load, MIEN_ERROR_LIMIT, where,
                      "the clip \"%s\" is too large to retarget in max_memory_bytes (%s)", clip->name,
                      mn_number_text((double)most).text);
}

const float *mn_retarget_times(mn_load *load, const mn_raw_clip *clip, uint64_t per_time, mn_where where,
                               uint32_t *time_count) {
    size_t count = retarget_gather_times(clip, NULL) + 1;
    float *keys = MN_SCRATCH(load, count, float);
    if (!keys) return NULL;
    keys[retarget_gather_times(clip, keys)] = clip->start;
    mn_sort_floats(keys, count);
    size_t total = retarget_fill_gaps(keys, count, NULL);
    float *times = retarget_afford(load, clip, total, per_time, where) ? MN_SCRATCH(load, total, float) : NULL;
    if (!times) return NULL;
    *time_count = (uint32_t)retarget_fill_gaps(keys, count, times);
    MN_ASSERT(*time_count == total && mn_times_are_sorted(times, *time_count));
    return times;
}

static bool retarget_choose_times(mn_retarget_plan *plan, mn_where where) {
    uint64_t per_time =
        (uint64_t)plan->source->skeleton.count + plan->skeleton->count + plan->source->morphs.weight_count;
    plan->times = mn_retarget_times(plan->load, plan->clip, per_time, where, &plan->time_count);
    return plan->times != NULL;
}

float *mn_retarget_add_track(mn_retarget_plan *plan, uint32_t node, mn_track_path path, uint32_t width) {
    MN_ASSERT(node < plan->skeleton->count && plan->track_count < 4 * plan->skeleton->count);
    float *values = mn_scratch(plan->load, plan->time_count, width * sizeof *values);
    plan->tracks[plan->track_count++] = (mn_raw_track){.times = plan->times,
                                                       .values = values,
                                                       .key_count = plan->time_count,
                                                       .width = width,
                                                       .node = node,
                                                       .path = path,
                                                       .mode = MN_KEYS_LINEAR};
    return values;
}

/* ---- Copied tracks ---- */

static float retarget_parent_scale(const mn_skeleton *skeleton, uint32_t node) {
    int32_t parent = skeleton->parents[node];
    return parent < 0 ? 1 : mn_max(mn_length(mn_matrix_column(&skeleton->rest_matrices[parent], 1)), 1e-9f);
}

static float retarget_ratio(float to, float from) { return fabsf(from) > 1e-9f ? to / from : 1; }

static mien_matrix retarget_parent_rest(const mn_skeleton *skeleton, uint32_t node) {
    return skeleton->parents[node] < 0 ? mn_matrix_identity() : skeleton->rest_matrices[skeleton->parents[node]];
}

/* From the source's model space at rest to the target's, as a link sees them. */
static mien_quat retarget_across(const mn_retarget_plan *plan, const mn_bone_link *link) {
    return mn_quat_conjugate(
        mn_quat_mul(mn_matrix_rotation(&plan->source->skeleton.rest_matrices[link->source]), link->offset));
}

/* A translation keeps its departure from rest, in the target's units and axes. */
static mien_matrix retarget_translation_map(const mn_retarget_plan *plan, const mn_bone_link *link) {
    const mn_skeleton *source = &plan->source->skeleton;
    bool copied = link->kind == MN_LINK_COPIED;
    float units = plan->scale;
    if (copied)
        units *= retarget_parent_scale(source, link->source) / retarget_parent_scale(plan->skeleton, link->target);
    mien_matrix map = mn_matrix_from(
        &(mien_transform){{0, 0, 0}, copied ? mn_quat_identity() : retarget_across(plan, link), {units, units, units}});
    if (!copied) {
        mien_matrix from = retarget_parent_rest(source, link->source),
                    to = retarget_parent_rest(plan->skeleton, link->target);
        to = mn_matrix_inverse(&to);
        map = mn_matrix_mul(&map, &from);
        map = mn_matrix_mul(&to, &map);
    }
    mien_vec3 shift = mn_sub(plan->skeleton->rest[link->target].translation,
                             mn_matrix_vector(&map, source->rest[link->source].translation));
    map.m[0][3] = shift.x;
    map.m[1][3] = shift.y;
    map.m[2][3] = shift.z;
    return map;
}

/* A scale keeps its ratio to rest, along whichever of the target bone's axes lies nearest the source's. */
static mien_matrix retarget_scale_map(const mn_retarget_plan *plan, const mn_bone_link *link) {
    mien_vec3 from = plan->source->skeleton.rest[link->source].scale, to = plan->skeleton->rest[link->target].scale;
    const float sources[] = {from.x, from.y, from.z}, targets[] = {to.x, to.y, to.z};
    mien_quat turn = mn_quat_mul(link->offset, mn_matrix_rotation(&plan->skeleton->rest_matrices[link->target]));
    mien_matrix axes = mn_matrix_from(&(mien_transform){{0, 0, 0}, turn, {1, 1, 1}}), map = {0};
    for (int axis = 0; axis < 3; axis++) {
        int nearest = axis;
        for (int i = 0; i < 3; i++)
            if (fabsf(axes.m[i][axis]) > fabsf(axes.m[nearest][axis]) + 1e-3f) nearest = i;
        map.m[axis][nearest] = retarget_ratio(targets[axis], sources[nearest]);
    }
    return map;
}

static bool retarget_copy_track(mn_retarget_plan *plan, const mn_bone_link *link, const mn_raw_track *source) {
    MN_ASSERT(link->source < plan->source->skeleton.count && link->target < plan->skeleton->count);
    mn_raw_track *track = &plan->tracks[plan->track_count++];
    *track = *source;
    track->node = link->target;
    if (source->path == MN_TRACK_ROTATION) return true;
    mien_matrix map =
        source->path == MN_TRACK_SCALE ? retarget_scale_map(plan, link) : retarget_translation_map(plan, link);
    size_t count = (size_t)source->key_count * (source->mode == MN_KEYS_CUBIC ? 3 : 1);
    float *values = MN_SCRATCH(plan->load, count * 3, float);
    for (size_t i = 0; values && i < count; i++) {
        mien_vec3 given = {source->values[3 * i], source->values[3 * i + 1], source->values[3 * i + 2]};
        bool tangent = source->mode == MN_KEYS_CUBIC && i % 3 != 1;
        mien_vec3 value = tangent ? mn_matrix_vector(&map, given) : mn_matrix_point(&map, given);
        memcpy(values + 3 * i, &value, sizeof value);
    }
    track->values = values;
    return values != NULL;
}

/* Exporters drop the track of a bone that stays at its file's rest, which need not be the target's. */
static bool retarget_hold_rest(mn_retarget_plan *plan, const mn_bone_link *link) {
    const mien_quat *rest = &plan->source->skeleton.rest[link->source].rotation;
    if (fabsf(mn_quat_dot(*rest, plan->skeleton->rest[link->target].rotation)) > 0.9999999f) return true;
    float *values = MN_SCRATCH(plan->load, 4, float);
    if (values) memcpy(values, rest, sizeof *rest);
    plan->tracks[plan->track_count++] = (mn_raw_track){.times = plan->times,
                                                       .values = values,
                                                       .key_count = 1,
                                                       .width = 4,
                                                       .node = link->target,
                                                       .path = MN_TRACK_ROTATION};
    return values != NULL;
}

static bool retarget_copy_tracks(mn_retarget_plan *plan) {
    const mn_raw_track **by_node =
        MN_SCRATCH(plan->load, (size_t)plan->source->skeleton.count * 3, const mn_raw_track *);
    if (!by_node) return false;
    for (const mn_raw_track *track = plan->clip->tracks; track < plan->clip->tracks + plan->clip->track_count; track++)
        if (track->path != MN_TRACK_WEIGHTS) by_node[track->node * 3 + track->path] = track;
    for (const mn_bone_link *link = plan->links; link < plan->links + plan->link_count; link++) {
        const mn_raw_track **tracks = by_node + (size_t)link->source * 3;
        bool copied = link->kind == MN_LINK_COPIED;
        const bool carried[] = {link->kind <= MN_LINK_TURNED, copied, true};
        for (int path = 0; link->by_name && path <= MN_TRACK_SCALE; path++)
            if (carried[path] && tracks[path] && !retarget_copy_track(plan, link, tracks[path])) return false;
        if (copied && !tracks[MN_TRACK_ROTATION] && !retarget_hold_rest(plan, link)) return false;
    }
    for (uint32_t own = plan->target->skeleton.count, node = own; node < plan->skeleton->count; node++) {
        const mn_raw_track *track = by_node[(size_t)plan->added_from[node - own] * 3 + MN_TRACK_TRANSLATION];
        if (!track || !(plan->skeleton->flags[node] & MN_NODE_EVENT)) continue;
        plan->tracks[plan->track_count] = *track;
        plan->tracks[plan->track_count++].node = node;
    }
    return true;
}

/* ---- Sampled tracks ---- */

mien_quat mn_retarget_local(const mn_skeleton *skeleton, uint32_t node, mien_quat turn) {
    int32_t parent = skeleton->parents[node];
    if (parent >= 0) {
        mien_transform frame = mn_matrix_decompose(&skeleton->rest_matrices[parent]);
        mien_vec3 axis = mn_unrotate(frame.rotation, mn_vec3(turn.x, turn.y, turn.z));
        float mirror = frame.scale.x < 0 ? -1 : 1;
        turn = (mien_quat){axis.x, axis.y * mirror, axis.z * mirror, turn.w};
    }
    return mn_quat_normalize(mn_quat_mul(turn, skeleton->rest[node].rotation));
}

static mien_vec3 retarget_rest(const mn_retarget_plan *plan, const mn_bone_link *link) {
    return mn_matrix_position(&plan->skeleton->rest_matrices[link->target]);
}

static void retarget_follow(const mn_retarget_plan *plan, const mien_matrix *matrices, retarget_state *states) {
    for (uint32_t i = 0; i < plan->link_count; i++) {
        const mn_bone_link *link = &plan->links[i];
        const mien_matrix *source = &matrices[link->source];
        retarget_state *state = &states[i];
        state->turn = mn_quat_mul(plan->turn, mn_quat_mul(mn_matrix_rotation(source), link->offset));
        if (link->kind == MN_LINK_CAPSULE) state->turn = mn_quat_yaw(mn_quat_heading(state->turn));
        state->position = retarget_rest(plan, link);
        if (link->kind >= MN_LINK_PLACED) {
            state->position =
                mn_add_scaled(link->shift, mn_rotate(plan->turn, mn_matrix_position(source)), plan->scale);
        } else if (link->leader >= 0) {
            mien_vec3 arm = mn_sub(state->position, retarget_rest(plan, &plan->links[link->leader]));
            state->position = mn_add(states[link->leader].position, mn_rotate(states[link->leader].turn, arm));
        }
    }
}

/* Takes out what the link's carrier does, which leaves a turn and a place to be seen from the parent at rest. */
static void retarget_write_key(const mn_retarget_plan *plan, const retarget_state *states, uint32_t index, size_t key) {
    const mn_bone_link *link = &plan->links[index];
    const retarget_state *state = &states[index];
    mien_quat turn = state->turn;
    mien_vec3 position = state->position;
    if (link->carrier >= 0) {
        const retarget_state *carrier = &states[link->carrier];
        turn = mn_quat_mul(mn_quat_conjugate(carrier->turn), turn);
        position = mn_add(retarget_rest(plan, &plan->links[link->carrier]),
                          mn_unrotate(carrier->turn, mn_sub(position, carrier->position)));
    }
    mien_quat rotation = mn_retarget_local(plan->skeleton, link->target, turn);
    memcpy(state->rotations + 4 * key, &rotation, sizeof rotation);
    if (!state->translations) return;
    mien_matrix parent = retarget_parent_rest(plan->skeleton, link->target), inverse = mn_matrix_inverse(&parent);
    position = mn_matrix_point(&inverse, position);
    memcpy(state->translations + 3 * key, &position, sizeof position);
}

mn_bone_link *mn_retarget_hips(const mn_retarget_plan *plan) {
    for (mn_bone_link *link = plan->links; link < plan->links + plan->link_count; link++)
        if ((int32_t)link->target == plan->target->humanoid.nodes[MN_BONE_HIPS]) return link;
    return NULL;
}

void mn_retarget_pose_source(const mn_retarget_plan *plan, uint32_t key) {
    mn_raw_clip_sample(plan->clip, plan->pose.skeleton, plan->times[key], plan->pose.locals);
    mn_pose_compose(&plan->pose);
}

/* The floor is taken to be just under where the feet get lowest, leaving out the glitches that a long take has. */
static void retarget_find_floor(mn_retarget_plan *plan) {
    const mn_rest_pose *rest_pose = &plan->source_rest;
    float *heights = MN_SCRATCH(plan->load, plan->time_count, float);
    if (!heights) return;
    for (uint32_t key = 0; key < plan->time_count; key++) {
        mn_retarget_pose_source(plan, key);
        heights[key] = mn_rest_pose_lowest(rest_pose, &plan->source->humanoid, plan->pose.matrices);
    }
    mn_sort_floats(heights, plan->time_count);
    float lowest = heights[plan->time_count / 10];
    mien_vec3 up = mn_rotate(plan->target_rest.frame, mn_vec3(0, 1, 0));
    mn_bone_link *hips = mn_retarget_hips(plan);
    if (hips) hips->shift = mn_add_scaled(hips->shift, up, plan->scale * (rest_pose->floor + rest_pose->sole - lowest));
}

static bool retarget_sample_tracks(mn_retarget_plan *plan) {
    mn_load *load = plan->load;
    retarget_state *states = MN_SCRATCH(load, plan->link_count, retarget_state);
    for (uint32_t i = 0; states && i < plan->link_count; i++) {
        const mn_bone_link *link = &plan->links[i];
        if (link->kind >= MN_LINK_TURNED)
            states[i].rotations = mn_retarget_add_track(plan, link->target, MN_TRACK_ROTATION, 4);
        if (link->kind >= MN_LINK_ATTACHED)
            states[i].translations = mn_retarget_add_track(plan, link->target, MN_TRACK_TRANSLATION, 3);
    }
    if (!states || !mn_load_ok(load)) return false;
    if (plan->finds_floor) retarget_find_floor(plan);
    for (uint32_t key = 0; key < plan->time_count; key++) {
        mn_retarget_pose_source(plan, key);
        retarget_follow(plan, plan->pose.matrices, states);
        for (uint32_t i = 0; i < plan->link_count; i++)
            if (states[i].rotations) retarget_write_key(plan, states, i, key);
    }
    return true;
}

/* Sizes that are each sane may not be once they are multiplied. */
static bool retarget_check(const mn_retarget_plan *plan, mn_where where) {
    for (const mn_raw_track *track = plan->tracks; track < plan->tracks + plan->track_count; track++) {
        size_t count = (size_t)track->key_count * track->width * (track->mode == MN_KEYS_CUBIC ? 3 : 1);
        for (size_t i = 0; i < count; i++)
            if (!mn_sane(track->values[i]))
                return mn_fail(plan->load, where, "the clip \"%s\" goes beyond 1e9 on this model", plan->clip->name);
    }
    return true;
}

bool mn_retarget(mn_load *load, const mien_model *source, const mn_raw_clip *clip, const mien_model *target,
                 bool contacts, mn_where where, mn_retargeted *out) {
    mn_retarget_plan plan = {.load = load, .source = source, .target = target, .clip = clip};
    if (!mn_scratch_pose(load, &source->skeleton, &plan.pose) || !mn_retarget_link(&plan, where) ||
        !retarget_choose_times(&plan, where))
        return false;
    plan.tracks = MN_SCRATCH(load, (size_t)plan.skeleton->count * 4, mn_raw_track);
    if (!plan.tracks || !retarget_copy_tracks(&plan) || !retarget_sample_tracks(&plan) || !mn_retarget_face(&plan) ||
        (contacts && plan.humanoid && !plan.same_build && !mn_retarget_keep_contacts(&plan)) ||
        !retarget_check(&plan, where))
        return false;
    *out = (mn_retargeted){*clip, plan.skeleton, mn_retarget_report(&plan)};
    out->clip.tracks = plan.tracks;
    out->clip.track_count = plan.track_count;
    return out->origin != NULL;
}
