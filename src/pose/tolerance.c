/* How exact each node's frames must be. An error in a joint's angle moves all that hangs from it, so the allowance,
 * a share of the figure's size, is split among the nodes of each chain and divided by each one's reach. */
#include "base/vector.h"
#include "pose/layout.h"

#define TOLERANCE_ALLOWANCE 2.5e-4f /* Of the figure's size: half a millimetre on 2 m. */
#define TOLERANCE_MESH_REACH 0.05f  /* How far the mesh may reach past the last joint, of the figure's size. */
#define TOLERANCE_WIDEST 4e-4f      /* Radians, however short the reach. */
#define TOLERANCE_LEVERAGE 10       /* A chain whose reaches add up to this many figures is too long for 16 bits. */
#define TOLERANCE_DEEPEST 64
#define TOLERANCE_LARGEST 1e18 /* Its square is still a float. */

typedef struct tolerance_node {
    float reach;    /* The longest way down to a leaf, in model space. */
    float leverage; /* The sum of the reaches from the root to here, in figures; none counts for more than one. */
    uint32_t above, below; /* Nodes on the longest chain through this one. */
} tolerance_node;

static double tolerance_length(double x, double y, double z) { return sqrt(x * x + y * y + z * z); }

static bool tolerance_counts(const mn_skeleton *skeleton, uint32_t node) {
    return skeleton->flags[node] & (MN_NODE_JOINT | MN_NODE_ANIMATED);
}

/* Cameras and lights may stand far away, and are no part of the figure. */
static float tolerance_figure_size(const mn_skeleton *skeleton) {
    float size = 0;
    for (int axis = 0; axis < 3; axis++) {
        float low = 3e38f, high = -3e38f;
        for (uint32_t node = 0; node < skeleton->count; node++) {
            if (!tolerance_counts(skeleton, node)) continue;
            low = mn_min(low, skeleton->rest_matrices[node].m[axis][3]);
            high = mn_max(high, skeleton->rest_matrices[node].m[axis][3]);
        }
        if (high > low) size = mn_max(size, high - low);
    }
    return size;
}

static float tolerance_parent_scale(const mn_skeleton *skeleton, uint32_t node) {
    if (skeleton->parents[node] < 0) return 1;
    const mien_matrix *parent = &skeleton->rest_matrices[skeleton->parents[node]];
    float largest = 0;
    for (int i = 0; i < 3; i++)
        largest = mn_max(largest, (float)tolerance_length(parent->m[0][i], parent->m[1][i], parent->m[2][i]));
    return largest;
}

static void tolerance_measure_reach(const mn_skeleton *skeleton, tolerance_node *nodes) {
    for (uint32_t place = skeleton->count; place-- > 0;) {
        uint32_t node = skeleton->order[place];
        int32_t parent = skeleton->parents[node];
        if (parent < 0) continue;
        mien_vec3 bone = mn_sub(mn_matrix_position(&skeleton->rest_matrices[node]),
                                mn_matrix_position(&skeleton->rest_matrices[parent]));
        float reach = nodes[node].reach + (float)tolerance_length(bone.x, bone.y, bone.z);
        nodes[parent].reach = mn_max(nodes[parent].reach, reach);
        if (nodes[parent].below <= nodes[node].below) nodes[parent].below = nodes[node].below + 1;
    }
}

bool mn_tolerances_build(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout) {
    tolerance_node *nodes = MN_SCRATCH(load, skeleton->count, tolerance_node);
    mn_tolerance *tolerances = MN_KEEP(load, skeleton->count, mn_tolerance);
    if (!nodes || !tolerances) return false;
    tolerance_measure_reach(skeleton, nodes);
    float size = layout->size = tolerance_figure_size(skeleton);
    for (uint32_t place = 0; place < skeleton->count; place++) {
        uint32_t node = skeleton->order[place];
        int32_t parent = skeleton->parents[node];
        tolerance_node *each = &nodes[node];
        float lever = size > 0 ? mn_min(each->reach / size, 1e6f) : 1;
        each->above = parent < 0 ? 0 : nodes[parent].above + 1;
        each->leverage =
            (parent < 0 ? 0 : nodes[parent].leverage) + (tolerance_counts(skeleton, node) ? mn_min(lever, 1) : 0);
        layout->deep |= each->leverage > TOLERANCE_LEVERAGE || each->above > TOLERANCE_DEEPEST;

        float share = TOLERANCE_ALLOWANCE / (float)(each->above + 1 + each->below);
        float scale = tolerance_parent_scale(skeleton, node);
        tolerances[node].angle = mn_min(share / (lever + TOLERANCE_MESH_REACH), TOLERANCE_WIDEST);
        tolerances[node].span = scale > size * 1e-6f ? size / scale : 0;
        tolerances[node].shift = share / 2 * tolerances[node].span;
    }
    layout->tolerances = tolerances;
    return true;
}

typedef struct tolerance_extent {
    double shift, scale;
} tolerance_extent;

static double tolerance_largest(mien_vec3 v) { return mn_max(fabsf(v.x), mn_max(fabsf(v.y), fabsf(v.z))); }

/* A spline strays from its keys by less than its tangents times its length. */
static double tolerance_track_bound(const mn_raw_track *track) {
    bool cubic = track->mode == MN_KEYS_CUBIC;
    float largest = 0;
    for (size_t i = 0; i < (size_t)track->key_count * (cubic ? 9 : 3); i++)
        largest = mn_max(largest, i / 3 % 3 == 1 || !cubic ? fabsf(track->values[i]) : 0);
    double stray = 0;
    for (uint32_t key = 0; cubic && key + 1 < track->key_count; key++) {
        const float *tangents = mn_raw_key(track, key) + 3;
        double seconds = (double)track->times[key + 1] - track->times[key];
        for (int i = 0; i < 6; i++) stray = fabsf(tangents[i]) * seconds > stray ? fabsf(tangents[i]) * seconds : stray;
    }
    return largest + stray / 4;
}

bool mn_check_extent(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *clip) {
    tolerance_extent *extents = MN_SCRATCH(load, skeleton->count, tolerance_extent);
    if (!extents) return false;
    for (uint32_t node = 0; node < skeleton->count; node++) {
        const mien_transform *rest = &skeleton->rest[node];
        extents[node] = (tolerance_extent){tolerance_largest(rest->translation), tolerance_largest(rest->scale)};
    }
    for (uint32_t i = 0; clip && i < clip->track_count; i++) {
        const mn_raw_track *track = &clip->tracks[i];
        if (track->path == MN_TRACK_TRANSLATION) extents[track->node].shift = tolerance_track_bound(track);
        if (track->path == MN_TRACK_SCALE) extents[track->node].scale = tolerance_track_bound(track);
    }
    for (uint32_t place = 0; place < skeleton->count; place++) {
        uint32_t node = skeleton->order[place];
        int32_t parent = skeleton->parents[node];
        tolerance_extent local = extents[node], above = parent < 0 ? (tolerance_extent){0, 1} : extents[parent];
        extents[node] = (tolerance_extent){above.shift + above.scale * local.shift, above.scale * local.scale};
        if (local.shift + local.scale + extents[node].shift + extents[node].scale <= TOLERANCE_LARGEST) continue;
        if (!clip) return mn_fail(load, mn_in_file(NULL), "node %u is too large or too far away: over 1e18", node);
        return mn_fail(load, mn_in_file(clip->file), "clip \"%s\" makes node %u too large or too far away: over 1e18",
                       clip->name ? clip->name : "", node);
    }
    return true;
}
