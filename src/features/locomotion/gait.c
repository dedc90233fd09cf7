#include "features/locomotion/gait.h"

#include "base/vector.h"

enum { GAIT_SAMPLES = 64 };

/* One node over one lap. */
typedef struct gait_trail {
    float ahead[GAIT_SAMPLES], height[GAIT_SAMPLES];
    float back, front, low, high;
} gait_trail;

/* The trails of `count` nodes from `first`. */
static gait_trail *gait_sample(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, mien_vec3 forward,
                               uint32_t first, uint32_t count) {
    gait_trail *trails = MN_SCRATCH(load, count, gait_trail);
    mien_matrix *matrices = MN_SCRATCH(load, skeleton->count, mien_matrix);
    void *scratch = mn_scratch(load, 1, mn_pose_scratch_size(skeleton) + 32);
    if (!trails || !matrices || !scratch) return NULL;
    for (int i = 0; i < GAIT_SAMPLES; i++) {
        mn_pose_source source = {clip->frames, (float)(clip->start + (clip->end - clip->start) * i / GAIT_SAMPLES), 1};
        mn_pose_layer layer = {.sources = &source, .source_count = 1, .weight = 1};
        mn_pose_evaluate(skeleton, &layer, 1, NULL, matrices, scratch);
        for (uint32_t node = first; node < first + count; node++) {
            gait_trail *trail = &trails[node - first];
            float ahead = trail->ahead[i] = mn_dot(mn_matrix_position(&matrices[node]), forward);
            float height = trail->height[i] = matrices[node].m[1][3];
            trail->back = i ? mn_min(trail->back, ahead) : ahead;
            trail->front = i ? mn_max(trail->front, ahead) : ahead;
            trail->low = i ? mn_min(trail->low, height) : height;
            trail->high = i ? mn_max(trail->high, height) : height;
        }
    }
    return trails;
}

static int32_t gait_choose_foot(const mn_skeleton *skeleton, const gait_trail *trails) {
    float longest = 0;
    for (uint32_t node = 0; node < skeleton->count; node++)
        longest = mn_max(longest, trails[node].front - trails[node].back);
    int32_t foot = -1;
    for (uint32_t node = 0; node < skeleton->count; node++) {
        bool strides = trails[node].front - trails[node].back > mn_max(0.3f * longest, 1e-3f);
        /* The end markers that exporters add past the toes swing through the floor. */
        bool buried = trails[node].low < mn_min(skeleton->rest_matrices[node].m[1][3], 0) - 0.03f * longest;
        if (strides && !buried && (foot < 0 || trails[node].low < trails[foot].low)) foot = (int32_t)node;
    }
    return foot;
}

/* The median, since the foot speeds up and slows down as it lands and lifts. */
static float gait_planted_slide(const gait_trail *trail) {
    float slides[GAIT_SAMPLES];
    size_t count = 0;
    for (int i = 0; i < GAIT_SAMPLES; i++) {
        float slide = trail->ahead[i] - trail->ahead[(i + 1) % GAIT_SAMPLES];
        if (slide > 0 && trail->height[i] <= mn_lerp(trail->low, trail->high, 0.2f) + 1e-4f) slides[count++] = slide;
    }
    mn_sort_floats(slides, count);
    if (count == 0 || slides[3 * count / 4] < 2 * slides[count / 4]) return count ? slides[count / 2] : 0;
    /* A stance that was eased by hand has no one speed. The mean over the ground that it covers leaves a foot lock the
     * least to make up: its slow ends cover little. */
    float sum = 0, weighted = 0;
    for (size_t i = 0; i < count; i++) {
        sum += slides[i];
        weighted += slides[i] * slides[i];
    }
    return weighted / sum;
}

static void gait_read_trail(const mn_clip *clip, const gait_trail *trail, mn_gait *gait) {
    double interval = (clip->end - clip->start) / GAIT_SAMPLES;
    if (interval <= 0) return;
    for (int i = GAIT_SAMPLES - 1; i >= 0; i--)
        if (trail->ahead[i] == trail->front) gait->footfall = clip->start + interval * i;
    gait->speed = (float)((double)gait_planted_slide(trail) / interval);
    if (!mn_sane((double)gait->speed)) gait->speed = 0;
}

static bool gait_measure_anew(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, mien_vec3 forward,
                              mn_gait *gait) {
    mn_load aside;
    mn_load_begin_aside(&aside, load);
    bool chosen = gait->foot >= 0;
    uint32_t first = chosen ? (uint32_t)gait->foot : 0;
    const gait_trail *trails = gait_sample(&aside, skeleton, clip, forward, first, chosen ? 1 : skeleton->count);
    if (trails) *gait = (mn_gait){chosen ? gait->foot : gait_choose_foot(skeleton, trails), 0, clip->start};
    if (trails && gait->foot >= 0) gait_read_trail(clip, &trails[(uint32_t)gait->foot - first], gait);
    mn_load_end_aside(&aside, load);
    return trails != NULL;
}

bool mn_gait_measure(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, mien_vec3 forward,
                     mn_gait *gait) {
    const float terms[] = {forward.x, forward.y, forward.z, (float)gait->foot};
    uint64_t key = mn_clip_measurement_key(clip, "gait 1", terms, sizeof terms);
    mn_gait *known = MN_SCRATCH(load, 1, mn_gait);
    if (!known) return false;
    bool sound = mn_load_recall(load, key, known, sizeof *known) && (gait->foot < 0 || known->foot == gait->foot) &&
                 known->foot >= -1 && known->foot < (int64_t)skeleton->count && known->speed >= 0 &&
                 mn_sane((double)known->speed) && known->footfall >= clip->start && known->footfall <= clip->end;
    if (!sound) {
        known->foot = gait->foot;
        if (!gait_measure_anew(load, skeleton, clip, forward, known) ||
            !mn_load_remember(load, key, known, sizeof *known))
            return false;
    }
    *gait = *known;
    return true;
}

mien_vec3 *mn_gait_trace(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, const uint32_t *nodes,
                         uint32_t node_count, double from, double interval, uint32_t count) {
    mien_vec3 *points = MN_SCRATCH(load, (size_t)count * node_count, mien_vec3);
    mien_matrix *matrices = MN_SCRATCH(load, skeleton->count, mien_matrix);
    void *scratch = mn_scratch(load, 1, mn_pose_scratch_size(skeleton) + 32);
    if (!points || !matrices || !scratch) return NULL;
    for (uint32_t i = 0; i < count; i++) {
        mn_pose_source source = {clip->frames, (float)(from + interval * i), 1};
        mn_pose_layer layer = {.sources = &source, .source_count = 1, .weight = 1};
        mn_pose_evaluate(skeleton, &layer, 1, NULL, matrices, scratch);
        for (uint32_t k = 0; k < node_count; k++) points[i * node_count + k] = mn_matrix_position(&matrices[nodes[k]]);
    }
    return points;
}

/* A foot spends most of its low time planted, so the median along each axis is the ground's. */
bool mn_gait_ground_velocity(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, uint32_t foot,
                             mien_vec3 *velocity) {
    double interval = (clip->end - clip->start) / GAIT_SAMPLES;
    const mien_vec3 *trail = mn_gait_trace(load, skeleton, clip, &foot, 1, clip->start, interval, GAIT_SAMPLES + 1);
    if (!trail) return false;
    float low = trail->y, high = low, slides[2][GAIT_SAMPLES];
    for (int i = 0; i < GAIT_SAMPLES; i++) {
        low = mn_min(low, trail[i].y);
        high = mn_max(high, trail[i].y);
    }
    size_t count = 0;
    for (int i = 0; i < GAIT_SAMPLES; i++) {
        if (trail[i].y > mn_lerp(low, high, 0.2f) + 1e-4f) continue;
        slides[0][count] = trail[i].x - trail[i + 1].x;
        slides[1][count++] = trail[i].z - trail[i + 1].z;
    }
    for (int axis = 0; axis < 2; axis++) mn_sort_floats(slides[axis], count);
    *velocity = mn_vec3(0, 0, 0);
    if (count && interval > 1e-6)
        *velocity = mn_scale(mn_vec3(slides[0][count / 2], 0, slides[1][count / 2]), (float)(1 / interval));
    if (!mn_vec3_sane(*velocity)) *velocity = mn_vec3(0, 0, 0);
    return true;
}
