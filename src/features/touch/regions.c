/* Which region a point is in. The skin is the model's sample of vertices, each carried whole by the bone that moves it
 * most; the nearest sample to the point says which bone was touched, and where on it at rest. */
#include "core/draw.h"
#include "features/touch/touch.h"

static mien_vec3 region_skin_center(const mien_model *model, uint32_t node) {
    mn_span samples = model->vertex_samples.by_node[node];
    if (!samples.count) return mn_matrix_position(&model->skeleton.rest_matrices[node]);
    mien_vec3 sum = {0};
    for (uint32_t i = 0; i < samples.count; i++) sum = mn_add(sum, model->vertex_samples.points[samples.first + i]);
    return mn_scale(sum, 1 / (float)samples.count);
}

/* A spot wins over any other patch; then the nearest bone above wins, and on one bone a side wins over all round. */
static int32_t region_choose(const mn_regions *regions, const mien_model *model, uint32_t node, mien_vec3 sample,
                             mien_vec3 center) {
    const mn_skeleton *skeleton = &model->skeleton;
    int32_t best = -1;
    uint32_t best_rank = 0;
    for (const mn_patch *patch = regions->patches; patch < regions->patches + regions->patch_count; patch++) {
        if (!mn_skeleton_within(skeleton, node, patch->bone) || mn_dot(mn_sub(sample, center), patch->side) < 0 ||
            (patch->radius > 0 && mn_distance(sample, patch->center) > patch->radius))
            continue;
        uint32_t depth = skeleton->place[patch->bone] + (patch->radius > 0 ? skeleton->count : 0);
        uint32_t rank = 2 * depth + 1 + (mn_dot(patch->side, patch->side) > 0);
        if (rank <= best_rank) continue;
        best = (int32_t)patch->region;
        best_rank = rank;
    }
    return best;
}

/* From the model at rest to the world, for the skin of one node. */
static mien_matrix region_skinning(const mn_actor *actor, const mien_matrix *frame, uint32_t node) {
    mien_matrix inward = mn_matrix_inverse(&actor->body->model->skeleton.rest_matrices[node]);
    mien_matrix posed = mn_matrix_mul(&actor->pose.matrices[node], &inward);
    return mn_matrix_mul(frame, &posed);
}

int32_t mn_actor_region_at(const mn_actor *actor, mien_vec3 point) {
    const mn_regions *regions = actor->body->features[MN_FEATURE_TOUCH];
    if (!regions) return -1;
    const mien_model *model = actor->body->model;
    const mn_vertex_samples *skin = &model->vertex_samples;
    mien_transform placed = mn_actor_frame(actor);
    mien_matrix frame = mn_matrix_from(&placed);
    float least = INFINITY;
    uint32_t touched = 0;
    mien_vec3 at_rest = {0};
    for (uint32_t node = 0; node < model->skeleton.count; node++) {
        /* A skeleton with no mesh is touched at its joints. */
        mien_vec3 joint = mn_matrix_position(&model->skeleton.rest_matrices[node]);
        uint32_t count = skin->count ? skin->by_node[node].count : 1;
        if (!count) continue;
        const mien_vec3 *samples = skin->count ? skin->points + skin->by_node[node].first : &joint;
        mien_matrix skinning = region_skinning(actor, &frame, node);
        for (uint32_t i = 0; i < count; i++) {
            mien_vec3 gap = mn_sub(mn_matrix_point(&skinning, samples[i]), point);
            if (mn_dot(gap, gap) >= least) continue;
            least = mn_dot(gap, gap);
            touched = node;
            at_rest = samples[i];
        }
    }
    return region_choose(regions, model, touched, at_rest, region_skin_center(model, touched));
}

/* The skin as short hairs, in a colour for each region; white where it is being touched. */
void mn_regions_draw(const mn_actor *actor, const mien_debug_draw *draw) {
    static const uint32_t colors[] = {0xE03030, 0xF0D020, 0x3050E0, 0x20A040, 0xA040D0, 0x20C0D0, 0xF070B0, 0x804020};
    if (!(draw->show & MIEN_DRAW_REGIONS)) return;
    const mien_model *model = actor->body->model;
    const mn_vertex_samples *skin = &model->vertex_samples;
    mien_transform placed = mn_actor_frame(actor);
    mien_matrix frame = mn_matrix_from(&placed);
    float length = 0.015f * mn_distance(skin->low, skin->high);
    for (uint32_t node = 0; skin->count && node < model->skeleton.count; node++) {
        mn_span samples = skin->by_node[node];
        mien_matrix skinning = region_skinning(actor, &frame, node);
        mien_vec3 center = region_skin_center(model, node);
        for (uint32_t i = samples.first; i < samples.first + samples.count; i += 1 + skin->count / 1024) {
            mien_vec3 root = skin->points[i];
            int32_t region = region_choose(actor->body->features[MN_FEATURE_TOUCH], model, node, root, center);
            if (region < 0) continue;
            mien_vec3 tip = mn_add_scaled(root, mn_normalize(mn_sub(root, center), mn_vec3(0, 1, 0)), length);
            mn_draw_line(draw, mn_matrix_point(&skinning, root), mn_matrix_point(&skinning, tip),
                         region == mn_actor_touched(actor) ? 0xFFFFFF : colors[(size_t)region % MN_COUNT(colors)]);
        }
    }
}
