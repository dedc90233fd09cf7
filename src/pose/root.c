#include "pose/root.h"

#include <string.h>

#include "base/invariant.h"
#include "base/vector.h"

#define ROOT_TOLERANCE 1e-4f /* Metres, or radians. */

/* The cosine of a tilt of 110 degrees. Nearer upside down, a slight roll swings the heading right round. */
#define ROOT_OVERTURNED (-0.34f)

/* Bounds the work of following a bone: its animated ancestors times their keys. */
#define ROOT_MAX_WORK 5e7
/* Bones beside the root that can have its motion taken out as well. */
enum { ROOT_MAX_COMPANIONS = 256, ROOT_TILT_PROBES = 4 };

typedef struct root_tracks {
    const mn_raw_track *by_path[3];
} root_tracks;

/* An animated node, and the fixed nodes between it and the animated one above. */
typedef struct root_link {
    mien_matrix above;
    uint32_t node;
} root_link;

typedef struct root_chain {
    const mn_skeleton *skeleton;
    const root_tracks *tracks; /* By node. */
    root_link *links;          /* From the bone itself upward. */
    uint32_t link_count;
    float *times;
    uint32_t time_count;
    uint32_t axes;
    mien_matrix inverse_rest;
    mn_polyline flips; /* Two keys for each stretch that it spends overturned: its heading before and after. */
    uint32_t attached; /* The bone whose keys are being rewritten. */
    bool apart;        /* It has another parent than the root's, which is at `across` from that one. */
    mien_matrix across;
} root_chain;

static bool root_is_animated(const root_tracks *tracks) {
    return tracks->by_path[0] || tracks->by_path[1] || tracks->by_path[2];
}

static mien_transform root_local(const root_chain *chain, uint32_t node, double time) {
    mien_transform local = chain->skeleton->rest[node];
    void *parts[3] = {&local.translation, &local.rotation, &local.scale};
    for (int path = 0; path < 3; path++) {
        const mn_raw_track *track = chain->tracks[node].by_path[path];
        float values[4];
        if (!track) continue;
        mn_raw_track_sample(track, time, values);
        memcpy(parts[path], values, (path == MN_TRACK_ROTATION ? 4 : 3) * sizeof *values);
    }
    local.rotation = mn_quat_normalize(local.rotation);
    return local;
}

static mien_matrix root_parent_matrix(const root_chain *chain, double time) {
    mien_matrix matrix = chain->links[0].above;
    for (uint32_t i = 1; i < chain->link_count; i++) {
        mien_transform local = root_local(chain, chain->links[i].node, time);
        mien_matrix own = mn_matrix_from(&local);
        matrix = mn_matrix_mul(&own, &matrix);
        matrix = mn_matrix_mul(&chain->links[i].above, &matrix);
    }
    return matrix;
}

static mien_matrix root_matrix(const root_chain *chain, const mien_matrix *parent, double time) {
    mien_transform local = root_local(chain, chain->links[0].node, time);
    mien_matrix own = mn_matrix_from(&local);
    return mn_matrix_mul(parent, &own);
}

static size_t root_copy_times(const root_tracks *tracks, float *times, size_t count) {
    for (int path = 0; path < 3; path++) {
        const mn_raw_track *track = tracks->by_path[path];
        if (!track || (path && tracks->by_path[0] && track->times == tracks->by_path[0]->times &&
                       track->key_count <= tracks->by_path[0]->key_count))
            continue;
        if (times) memcpy(times + count, track->times, track->key_count * sizeof *times);
        count += track->key_count;
    }
    return count;
}

/* Every key time of the chain, and of the carried bone, in order. */
static bool root_gather_times(mn_load *load, root_chain *chain, const mn_raw_clip *clip) {
    float *times = NULL;
    size_t count = 0;
    for (int pass = 0; pass < 2; pass++) {
        count = 1;
        for (uint32_t i = 0; i < chain->link_count; i++)
            count = root_copy_times(&chain->tracks[chain->links[i].node], times, count);
        if (chain->attached != chain->links[0].node)
            count = root_copy_times(&chain->tracks[chain->attached], times, count);
        if ((double)count * chain->link_count > ROOT_MAX_WORK)
            return mn_fail_as(load, MIEN_ERROR_LIMIT, mn_in_file(clip->file),
                              "clip \"%s\" has too many keys above its helper bones", clip->name);
        if (!times && !(times = MN_SCRATCH(load, count, float))) return false;
    }
    times[0] = clip->start;
    mn_sort_floats(times, count);
    chain->times = times;
    chain->time_count = (uint32_t)count;
    return true;
}

static bool root_chain_build(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *clip, uint32_t node,
                             root_chain *chain) {
    root_tracks *tracks = MN_SCRATCH(load, skeleton->count, root_tracks);
    if (!tracks) return false;
    for (uint32_t i = 0; i < clip->track_count; i++)
        if (clip->tracks[i].path != MN_TRACK_WEIGHTS)
            tracks[clip->tracks[i].node].by_path[clip->tracks[i].path] = &clip->tracks[i];

    uint32_t count = 1;
    for (int32_t up = skeleton->parents[node]; up >= 0; up = skeleton->parents[up])
        count += root_is_animated(&tracks[up]);
    root_link *link = MN_SCRATCH(load, count, root_link);
    if (!link) return false;
    *chain = (root_chain){.skeleton = skeleton, .tracks = tracks, .links = link, .link_count = count, .attached = node};
    *link = (root_link){mn_matrix_identity(), node};
    for (int32_t up = skeleton->parents[node]; up >= 0; up = skeleton->parents[up]) {
        if (root_is_animated(&tracks[up])) {
            *++link = (root_link){mn_matrix_identity(), (uint32_t)up};
        } else {
            mien_matrix fixed = mn_matrix_from(&skeleton->rest[up]);
            link->above = mn_matrix_mul(&fixed, &link->above);
        }
    }
    return root_gather_times(load, chain, clip);
}

static bool root_trace(mn_load *load, const root_chain *chain, mn_tracer tracer, mn_polyline *line) {
    tracer.user = chain;
    tracer.times = chain->times;
    tracer.time_count = chain->time_count;
    return mn_polyline_trace(load, &tracer, line);
}

static void root_sample_bone(const void *user, double time, float *out) {
    mien_matrix parent = root_parent_matrix(user, time);
    mien_matrix matrix = root_matrix(user, &parent, time);
    mien_place place = {mn_matrix_position(&matrix), mn_quat_heading(mn_matrix_rotation(&matrix))};
    memcpy(out, &place, sizeof place);
}

bool mn_root_follow(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *clip, uint32_t node,
                    mn_polyline *path) {
    MN_ASSERT(node < skeleton->count);
    root_chain chain;
    mn_tracer tracer = {.sample = root_sample_bone, .width = 4, .kind = MN_TRACE_PLACE, .tolerance = ROOT_TOLERANCE};
    return root_chain_build(load, skeleton, clip, node, &chain) && root_trace(load, &chain, tracer, path) &&
           mn_polyline_keep(load, path);
}

static mien_quat root_turn(const root_chain *chain, const mien_matrix *matrix) {
    mien_matrix change = mn_matrix_mul(matrix, &chain->inverse_rest);
    return mn_matrix_rotation(&change);
}

static bool root_find_flips(mn_load *load, root_chain *chain) {
    size_t probes = ((size_t)chain->time_count - 1) * ROOT_TILT_PROBES + 1;
    float *times = MN_SCRATCH(load, probes + 1, float), *yaws = MN_SCRATCH(load, probes + 1, float);
    if (!times || !yaws) return false;
    uint32_t count = 0;
    float upright = -1, heading = 0, time = -1; /* When it was last upright, and its heading then. */
    for (size_t i = 0; i < probes; i++) {
        const float *key = &chain->times[i / ROOT_TILT_PROBES];
        float next = mn_lerp(key[0], key[i + 1 < probes], (float)(i % ROOT_TILT_PROBES) / ROOT_TILT_PROBES);
        if (next <= time) continue;
        time = next;
        mien_matrix parent = root_parent_matrix(chain, time), matrix = root_matrix(chain, &parent, time);
        mien_quat turn = root_turn(chain, &matrix);
        bool over = mn_rotate(turn, mn_vec3(0, 1, 0)).y < ROOT_OVERTURNED, was_over = count % 2;
        float before = heading;
        if (!over) heading = mn_quat_heading(turn);
        if (was_over && !over && upright < 0) before = yaws[0] = heading;
        if (over != was_over) {
            times[count] = over ? upright : time;
            yaws[count++] = before + mn_wrap_angle(heading - before);
        }
        if (!over) upright = time;
    }
    if (count % 2) {
        times[count] = 2 * time + 1;
        yaws[count++] = heading;
    }
    chain->flips = (mn_polyline){times, yaws, count, 1};
    return true;
}

/* Through a somersault or a cartwheel, it passes evenly from the heading before to the heading after. */
static float root_heading(const root_chain *chain, const mien_matrix *matrix, double time) {
    const mn_polyline *flips = &chain->flips;
    if (flips->count == 0 || time < flips->times[0] || mn_key_before(flips->times, flips->count, time) % 2)
        return mn_quat_heading(root_turn(chain, matrix));
    float yaw;
    mn_polyline_at(flips, time, &yaw);
    return yaw;
}

/* The move of the whole model that carries the root from its rest to where it is, in the chosen axes. */
static mien_place root_travel(const root_chain *chain, const mien_matrix *parent, double time) {
    mien_matrix matrix = root_matrix(chain, parent, time);
    mien_place travel = {0};
    if (chain->axes & MN_AXIS_YAW) travel.yaw = root_heading(chain, &matrix, time);
    mien_vec3 rest = mn_matrix_position(&chain->skeleton->rest_matrices[chain->links[0].node]);
    mien_vec3 moved = mn_sub(mn_matrix_position(&matrix), mn_turn(travel.yaw, rest));
    travel.position = mn_vec3(chain->axes & MN_AXIS_X ? moved.x : 0, chain->axes & MN_AXIS_Y ? moved.y : 0,
                              chain->axes & MN_AXIS_Z ? moved.z : 0);
    return travel;
}

static void root_sample_travel(const void *user, double time, float *out) {
    mien_matrix parent = root_parent_matrix(user, time);
    mien_place travel = root_travel(user, &parent, time);
    memcpy(out, &travel, sizeof travel);
}

/* What undoes the travel, in the space of the carried bone's parent. */
static mien_matrix root_undo(const root_chain *chain, double time) {
    mien_matrix parent = root_parent_matrix(chain, time);
    mien_place travel = root_travel(chain, &parent, time);
    mien_transform back = {mn_turn(-travel.yaw, mn_scale(travel.position, -1)), mn_quat_yaw(-travel.yaw), {1, 1, 1}};
    if (chain->apart) parent = mn_matrix_mul(&parent, &chain->across);
    mien_matrix undo = mn_matrix_from(&back), inverse = mn_matrix_inverse(&parent);
    undo = mn_matrix_mul(&undo, &parent);
    return mn_matrix_mul(&inverse, &undo);
}

static void root_sample_translation(const void *user, double time, float *out) {
    const root_chain *chain = user;
    mien_matrix undo = root_undo(chain, time);
    mien_vec3 left = mn_matrix_point(&undo, root_local(chain, chain->attached, time).translation);
    memcpy(out, &left, sizeof left);
}

static void root_sample_rotation(const void *user, double time, float *out) {
    const root_chain *chain = user;
    mien_matrix undo = root_undo(chain, time);
    mien_quat left = mn_quat_mul(mn_matrix_rotation(&undo), root_local(chain, chain->attached, time).rotation);
    memcpy(out, &left, sizeof left);
}

typedef struct root_rewrite {
    const mn_raw_clip *original;
    mn_raw_track *tracks; /* The original's, in their order, with room for more. */
    uint32_t count;
    bool turns;
} root_rewrite;

static bool root_rewrite_track(mn_load *load, const root_chain *chain, mn_track_path path, mn_tracer tracer,
                               root_rewrite *rewrite) {
    mn_polyline line;
    if (!root_trace(load, chain, tracer, &line)) return false;
    const mn_raw_track *old = chain->tracks[chain->attached].by_path[path];
    rewrite->tracks[old ? (size_t)(old - rewrite->original->tracks) : rewrite->count++] =
        (mn_raw_track){line.times, line.values, line.count, line.width, chain->attached, 0, path, MN_KEYS_LINEAR};
    return true;
}

static mien_matrix root_rest_above(const mn_skeleton *skeleton, uint32_t node) {
    return skeleton->parents[node] < 0 ? mn_matrix_identity() : skeleton->rest_matrices[skeleton->parents[node]];
}

static bool root_rewrite_bone(mn_load *load, root_chain *chain, uint32_t node, root_rewrite *rewrite) {
    chain->attached = node;
    if (node != chain->links[0].node && !root_gather_times(load, chain, rewrite->original)) return false;
    mien_matrix own = root_rest_above(chain->skeleton, node),
                roots = root_rest_above(chain->skeleton, chain->links[0].node);
    roots = mn_matrix_inverse(&roots);
    chain->across = mn_matrix_mul(&roots, &own);
    chain->apart = chain->skeleton->parents[node] != chain->skeleton->parents[chain->links[0].node];
    mien_matrix parent = root_parent_matrix(chain, (double)rewrite->original->start);
    parent = mn_matrix_mul(&parent, &chain->across);
    float unit = mn_clamp(mn_length(mn_matrix_column(&parent, 0)), 1e-6f, 1e6f);
    mn_tracer moves = {.sample = root_sample_translation, .width = 3, .tolerance = ROOT_TOLERANCE / unit};
    mn_tracer turns = {.sample = root_sample_rotation, .width = 4, .kind = MN_TRACE_ROTATION, .tolerance = 5e-5f};
    return root_rewrite_track(load, chain, MN_TRACK_TRANSLATION, moves, rewrite) &&
           (!rewrite->turns || root_rewrite_track(load, chain, MN_TRACK_ROTATION, turns, rewrite));
}

/* For each node, its nearest ancestor that the clip moves, or -1. */
static const int32_t *root_find_movers(mn_load *load, const root_chain *chain) {
    const mn_skeleton *skeleton = chain->skeleton;
    int32_t *movers = MN_SCRATCH(load, skeleton->count, int32_t);
    for (uint32_t i = 0; movers && i < skeleton->count; i++) {
        int32_t parent = skeleton->parents[skeleton->order[i]];
        movers[skeleton->order[i]] = parent < 0 || root_is_animated(&chain->tracks[parent]) ? parent : movers[parent];
    }
    return movers;
}

/* A bone beside the root that moves, such as hips beside a capsule or an IK target, travels by its own keys. Only
 * fixed nodes may lie between the two. */
static bool root_is_companion(const mn_skeleton *skeleton, const int32_t *movers, const mn_raw_track *track,
                              uint32_t root) {
    if (track->path != MN_TRACK_TRANSLATION || mn_skeleton_within(skeleton, track->node, root) ||
        movers[track->node] != movers[root] || skeleton->flags[track->node] & MN_NODE_EVENT)
        return false;
    for (uint32_t key = 1; key < track->key_count; key++)
        for (int i = 0; i < 3; i++)
            if (fabsf(mn_raw_key(track, key)[i] - mn_raw_key(track, 0)[i]) > ROOT_TOLERANCE) return true;
    return false;
}

static bool root_path_leaves_zero(const mn_polyline *path, uint32_t first) {
    for (size_t key = 0; key < path->count; key++)
        for (size_t i = first; i < 4; i++)
            if (fabsf(path->values[key * 4 + i]) > 1e-5f) return true;
    return false;
}

static bool root_ends_turned(root_chain chain, const mn_raw_clip *clip) {
    float first[4], last[4];
    chain.axes = MN_AXIS_YAW;
    root_sample_travel(&chain, (double)clip->start, first);
    root_sample_travel(&chain, (double)clip->end, last);
    return fabsf(mn_wrap_angle(last[3] - first[3])) > MN_ROOT_LEAST_TURN;
}

bool mn_root_extract(mn_load *load, const mn_skeleton *skeleton, uint32_t root, uint32_t axes, mn_raw_clip *clip,
                     mn_polyline *path) {
    MN_ASSERT(root < skeleton->count);
    root_chain chain;
    if (!root_chain_build(load, skeleton, clip, root, &chain)) return false;
    chain.axes = axes;
    chain.inverse_rest = mn_matrix_inverse(&skeleton->rest_matrices[root]);
    if (axes & (MN_AXIS_YAW | MN_AXIS_YAW_OF_A_TURN) && !root_find_flips(load, &chain)) return false;
    if (axes & MN_AXIS_YAW_OF_A_TURN && root_ends_turned(chain, clip)) chain.axes |= MN_AXIS_YAW;
    mn_tracer tracer = {.sample = root_sample_travel, .width = 4, .kind = MN_TRACE_PLACE, .tolerance = ROOT_TOLERANCE};
    if (!root_trace(load, &chain, tracer, path)) return false;
    if (!root_path_leaves_zero(path, 0)) {
        *path = (mn_polyline){0};
        return true;
    }

    root_rewrite rewrite = {clip, MN_SCRATCH(load, (size_t)clip->track_count + 2 + ROOT_MAX_COMPANIONS, mn_raw_track),
                            clip->track_count, root_path_leaves_zero(path, 3)};
    const int32_t *movers = root_find_movers(load, &chain);
    if (!rewrite.tracks || !movers) return false;
    if (clip->track_count) memcpy(rewrite.tracks, clip->tracks, clip->track_count * sizeof *rewrite.tracks);
    if (!root_rewrite_bone(load, &chain, root, &rewrite)) return false;
    for (uint32_t i = 0, companions = 0; i < clip->track_count && companions < ROOT_MAX_COMPANIONS; i++) {
        if (!root_is_companion(skeleton, movers, &clip->tracks[i], root)) continue;
        if (!root_rewrite_bone(load, &chain, clip->tracks[i].node, &rewrite)) return false;
        companions++;
    }
    clip->tracks = rewrite.tracks;
    clip->track_count = rewrite.count;
    return mn_polyline_keep(load, path);
}

uint32_t mn_root_default_axes(const mn_skeleton *skeleton, uint32_t node) {
    float top = 0;
    const uint32_t *below = skeleton->order + skeleton->place[node];
    for (uint32_t i = 0; i < skeleton->span[node]; i++) top = mn_max(top, skeleton->rest_matrices[below[i]].m[1][3]);
    return skeleton->rest_matrices[node].m[1][3] > 0.1f * top + 1e-4f ? MN_AXIS_X | MN_AXIS_Z | MN_AXIS_YAW_OF_A_TURN
                                                                      : MN_AXES_ALL;
}
