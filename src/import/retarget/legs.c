/* Compares the legs of two creatures that share their bones' names.
 *
 * Names say little about an animal, so shape decides. A foot is the end of a chain that comes most of the way down to
 * the floor, and its leg starts where it leaves a high bone that carries other feet too. */
#include "base/vector.h"
#include "import/retarget/plan.h"
#include "model/words.h"

typedef struct legs_node {
    float peak;      /* The height of the highest bone from the root to here. */
    float length[2]; /* From the top of its leg, in the target and the source. */
    int32_t above;   /* The nearest paired ancestor. */
    uint32_t feet;   /* At and below it. */
    bool carries, in_leg;
    bool barred; /* It or a bone above it is named as something that is no leg. */
} legs_node;

static mien_vec3 legs_position(const mn_skeleton *skeleton, int32_t node) {
    return mn_matrix_position(&skeleton->rest_matrices[node]);
}

static void legs_count_feet(const mn_skeleton *skeleton, const int32_t *matches, legs_node *nodes) {
    for (uint32_t i = 0; i < skeleton->count; i++) {
        int32_t node = (int32_t)skeleton->order[i], parent = skeleton->parents[node];
        int32_t above = nodes[node].above = parent < 0 || matches[parent] >= 0 ? parent : nodes[parent].above;
        nodes[node].peak = mn_max(legs_position(skeleton, node).y, above < 0 ? 0 : nodes[above].peak);
        mn_words words = mn_words_of(skeleton->names.texts[node]);
        nodes[node].barred = mn_words_have(&words, "tail wing ik pole target") || (above >= 0 && nodes[above].barred);
        if (above >= 0 && matches[node] >= 0) nodes[above].carries = true;
    }
    for (uint32_t i = skeleton->count; i-- > 0;) {
        int32_t node = (int32_t)skeleton->order[i];
        if (matches[node] < 0) continue;
        if (!nodes[node].carries)
            nodes[node].feet = !nodes[node].barred && legs_position(skeleton, node).y < 0.35f * nodes[node].peak;
        if (nodes[node].above >= 0) nodes[nodes[node].above].feet += nodes[node].feet;
    }
}

float mn_retarget_leg_ratio(const mn_retarget_plan *plan, const int32_t *matches) {
    const mn_skeleton *to = &plan->target->skeleton, *from = &plan->source->skeleton;
    legs_node *nodes = MN_SCRATCH(plan->load, to->count, legs_node);
    if (!nodes) return 0;
    legs_count_feet(to, matches, nodes);
    float sums[2] = {0, 0}, lowest[2] = {INFINITY, INFINITY}, feet = 0;
    for (uint32_t i = 0; i < to->count; i++) {
        int32_t node = (int32_t)to->order[i], above = nodes[node].above;
        legs_node *own = &nodes[node];
        if (!own->feet || above < 0) continue;
        float height = legs_position(to, above).y;
        bool top = nodes[above].feet > own->feet && height > 0.5f * nodes[above].peak && height > 0.35f * own->peak;
        own->in_leg = top || nodes[above].in_leg;
        for (int side = 0; side < 2 && own->in_leg && !top; side++) {
            mien_vec3 at = side ? legs_position(from, matches[node]) : legs_position(to, node);
            own->length[side] = nodes[above].length[side] +
                                mn_distance(at, side ? legs_position(from, matches[above]) : legs_position(to, above));
            if (own->carries) continue;
            sums[side] += own->length[side];
            lowest[side] = mn_min(lowest[side], mn_max(at.y, 0));
            feet += 0.5f;
        }
    }
    return feet >= 2 && sums[0] > 0 && sums[1] > 1e-5f ? (sums[0] + feet * lowest[0]) / (sums[1] + feet * lowest[1])
                                                       : 0;
}
