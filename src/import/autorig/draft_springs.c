/* Guesses which bones are hair and cloth, and what they must stay out of. */
#include <string.h>

#include "base/vector.h"
#include "import/autorig/drafting.h"
#include "model/vrm.h"
#include "model/words.h"

#define HAIR_WORDS "hair hairs ponytail pigtail twintail twintails braid bang bangs ahoge skirt cape cloak scarf ribbon"

static bool hair_is_named(const char *name) {
    mn_words words = mn_words_of(name);
    return (strstr(name, "J_Sec_") || mn_words_have(&words, HAIR_WORDS)) &&
           !mn_words_have(&words, "bust breast ik ctrl control mch org");
}

static mien_vec3 hair_position(const mien_model *model, int32_t node) {
    return mn_matrix_position(&model->skeleton.rest_matrices[node]);
}

static bool hair_carries_body(const mien_model *model, uint32_t node) {
    for (const int32_t *bone = model->humanoid.nodes; bone < model->humanoid.nodes + MN_BONE_COUNT; bone++)
        if (*bone >= 0 && mn_skeleton_within(&model->skeleton, (uint32_t)*bone, node)) return true;
    return false;
}

/* The top joint of each strand. One with nothing below it has no length to swing, and one that only gathers strands,
 * as a scalp does, stays put. Returns how many there are. */
static uint32_t hair_find_roots(const mien_model *model, uint32_t *roots) {
    const mn_skeleton *skeleton = &model->skeleton;
    uint32_t count = 0;
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        if (!(skeleton->flags[node] & MN_NODE_JOINT) || skeleton->span[node] < 2 ||
            !hair_is_named(model->nodes[node].name))
            continue;
        uint32_t child = skeleton->order[i + 1];
        bool gathers = skeleton->span[child] + 1 < skeleton->span[node] && hair_is_named(model->nodes[child].name);
        if (gathers || hair_carries_body(model, node)) continue;
        roots[count++] = node;
        i += skeleton->span[node] - 1;
    }
    return count;
}

static float hair_distance(mien_vec3 point, mien_vec3 from, mien_vec3 to) {
    mien_vec3 along = mn_sub(to, from);
    return mn_distance(
        point, mn_mix(from, to, mn_saturate(mn_dot(mn_sub(point, from), along) / (mn_dot(along, along) + 1e-12f))));
}

static double hair_millimetres(float metres) { return floor((double)metres * 1000 + 0.5) / 1000; }

static void hair_write_offset(mn_drafting *work, const char *key, mien_vec3 offset) {
    offset = mn_turn(work->facing, offset);
    const float parts[] = {offset.x, offset.y, offset.z};
    mn_write_array(&work->json, key);
    for (int i = 0; i < 3; i++) mn_write_number(&work->json, NULL, hair_millimetres(parts[i]));
    mn_write_end(&work->json);
}

/* A capsule along a bone, or a sphere round the head: as thick as the mesh is on average, but clear of every strand at
 * rest, which it would otherwise push out of shape. */
static void hair_write_collider(mn_drafting *work, int bone, int end, const uint32_t *roots, uint32_t count) {
    const mien_model *model = work->model;
    int32_t node = model->humanoid.nodes[bone], last = model->humanoid.nodes[end];
    if (node < 0 || last < 0) return;
    mn_span samples = model->vertex_samples.by_node[node];
    const mien_vec3 *points = model->vertex_samples.points + samples.first;
    mien_vec3 origin = hair_position(model, node), from = origin, to = hair_position(model, last);
    for (uint32_t i = 0; bone == end && i < samples.count; i++) from = to = mn_mix(from, points[i], 1 / (float)(i + 1));
    float radius = samples.count ? 0 : 0.15f * mn_distance(from, to);
    for (uint32_t i = 0; i < samples.count; i++) radius += hair_distance(points[i], from, to) / (float)samples.count;
    for (const uint32_t *root = roots; root < roots + count; root++)
        for (uint32_t i = 1; i < model->skeleton.span[*root]; i++)
            radius = mn_min(
                radius,
                0.95f * hair_distance(
                            hair_position(model, (int32_t)model->skeleton.order[model->skeleton.place[*root] + i]),
                            from, to));
    mn_write_object(&work->json, mn_bone_name(bone));
    mn_write_string(&work->json, "bone", mn_draft_node(work, node));
    hair_write_offset(work, bone == end ? "at" : "to", mn_sub(to, origin));
    mn_write_number(&work->json, "radius", hair_millimetres(radius));
    mn_write_end(&work->json);
}

void mn_draft_springs(mn_drafting *work) {
    static const int shapes[][2] = {{MN_BONE_HEAD, MN_BONE_HEAD},
                                    {MN_BONE_HIPS, MN_BONE_NECK},
                                    {MN_BONE_LEFT + MN_SIDE_UPPER_LEG, MN_BONE_LEFT + MN_SIDE_LOWER_LEG},
                                    {MN_BONE_RIGHT + MN_SIDE_UPPER_LEG, MN_BONE_RIGHT + MN_SIDE_LOWER_LEG}};
    const mien_model *model = work->model;
    uint32_t *roots = MN_SCRATCH(work->load, model->skeleton.count, uint32_t);
    uint32_t count = roots && !(model->vrm && model->vrm->spring_count > 0) ? hair_find_roots(model, roots) : 0;
    if (count == 0) return;
    mn_write_object(&work->json, "springs");
    mn_write_object(&work->json, "hair");
    mn_write_array(&work->json, "roots");
    for (uint32_t i = 0; i < count; i++) mn_write_string(&work->json, NULL, mn_draft_node(work, (int32_t)roots[i]));
    for (int i = 0; i < 3; i++) mn_write_end(&work->json);
    mn_write_object(&work->json, "colliders");
    for (size_t i = 0; model->humanoid.complete && i < MN_COUNT(shapes); i++)
        hair_write_collider(work, shapes[i][0], shapes[i][1], roots, count);
    mn_write_end(&work->json);
    mn_draft_say(work, "springs", false,
                 mn_scratch_format(work->load, "%u of hair or cloth, first from %s", count,
                                   mn_draft_node(work, (int32_t)roots[0])));
}
