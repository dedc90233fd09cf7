/* Samples a model's vertices at rest, for its bounds and for fitting shapes to its bones. */
#include "base/vector.h"
#include "import/gltf/gltf.h"

enum { SAMPLING_MOST_VISITED = 1 << 17, SAMPLING_MOST_KEPT = 1 << 13 };

typedef struct sampled_vertex {
    mien_vec3 point;
    uint32_t node;
} sampled_vertex;

/* Walks all the vertices that are drawn as one sequence, and stops at every stride-th. */
typedef struct sampling_walk {
    const mien_model *model;
    uint64_t passed, next, stride;
    sampled_vertex *samples; /* NULL while it only counts. */
    uint32_t count;
} sampling_walk;

static sampled_vertex sampling_place(const mien_model *model, uint32_t node, const mien_primitive *primitive,
                                     size_t vertex) {
    const mien_matrix *matrices = model->skeleton.rest_matrices;
    const float *position = primitive->positions + 3 * vertex;
    mien_vec3 local = {position[0], position[1], position[2]};
    if (primitive->material == MN_GLTF_BOUNDS_ONLY) {
        /* At rest, every joint of a skin usually moves its vertices alike. */
        int32_t index = model->nodes[node].skin;
        if (index >= 0 && model->skins[index].count > 0) {
            const mn_skin *skin = &model->skins[index];
            return (sampled_vertex){
                mn_matrix_point(&matrices[skin->joints[0]], mn_matrix_point(skin->inverse_binds, local)), node};
        }
    }
    if (model->nodes[node].skin < 0 || !primitive->joints)
        return (sampled_vertex){mn_matrix_point(&matrices[node], local), node};
    const mn_skin *skin = &model->skins[model->nodes[node].skin];
    sampled_vertex sample = {.node = skin->joints[primitive->joints[4 * vertex]]};
    for (size_t i = 4 * vertex; i < 4 * vertex + 4 && primitive->weights[i] > 0; i++) {
        uint16_t joint = primitive->joints[i];
        mien_vec3 bound = mn_matrix_point(&skin->inverse_binds[joint], local);
        sample.point =
            mn_add_scaled(sample.point, mn_matrix_point(&matrices[skin->joints[joint]], bound), primitive->weights[i]);
    }
    return sample;
}

static void sampling_visit(sampling_walk *walk, uint32_t node, const mien_mesh *mesh) {
    for (uint32_t p = 0; p < mesh->primitive_count; p++) {
        const mien_primitive *primitive = mesh->primitives[p];
        if (p > 0 && primitive->positions == mesh->primitives[p - 1]->positions) continue;
        uint64_t end = walk->passed + primitive->vertex_count;
        for (; walk->samples && walk->next < end; walk->next += walk->stride) {
            sampled_vertex sample = sampling_place(walk->model, node, primitive, (size_t)(walk->next - walk->passed));
            if (mn_vec3_sane(sample.point)) walk->samples[walk->count++] = sample;
        }
        walk->passed = end;
    }
}

static bool sampling_visit_all(mn_gltf *gltf, sampling_walk *walk) {
    const mien_model *model = gltf->model;
    walk->passed = 0;
    for (uint32_t n = 0; n < model->skeleton.count; n++) {
        if (model->nodes[n].mesh < 0) continue;
        const mien_mesh *mesh = &gltf->mesh_shapes[model->nodes[n].mesh];
        if (!mn_gltf_spend(gltf, mesh->primitive_count)) return false;
        sampling_visit(walk, n, mesh);
    }
    return true;
}

static void sampling_find_bounds(const sampling_walk *walk, mn_vertex_samples *samples) {
    const mn_skeleton *skeleton = &walk->model->skeleton;
    for (uint32_t i = 0; i < (walk->count ? walk->count : skeleton->count); i++) {
        mien_vec3 p = walk->count ? walk->samples[i].point : mn_matrix_position(&skeleton->rest_matrices[i]);
        mn_vertex_samples_enclose(samples, p, i == 0);
    }
}

static bool sampling_group_by_node(mn_load *load, const sampling_walk *walk, mn_vertex_samples *samples) {
    uint32_t node_count = walk->model->skeleton.count, stride = walk->count / SAMPLING_MOST_KEPT + 1;
    mn_span *by_node = MN_KEEP(load, node_count, mn_span);
    mien_vec3 *points = MN_KEEP(load, walk->count / stride + 1, mien_vec3);
    if (!by_node || !points) return false;
    for (uint32_t i = 0; i < walk->count; i += stride) by_node[walk->samples[i].node].count++;
    samples->count = mn_spans_open(by_node, node_count);
    for (uint32_t i = 0; i < walk->count; i += stride) {
        mn_span *span = &by_node[walk->samples[i].node];
        points[span->first + span->count++] = walk->samples[i].point;
    }
    samples->points = points;
    samples->by_node = by_node;
    return true;
}

bool mn_gltf_sample_vertices(mn_gltf *gltf) {
    sampling_walk walk = {.model = gltf->model};
    if (!sampling_visit_all(gltf, &walk)) return false;
    walk.stride = walk.passed / SAMPLING_MOST_VISITED + 1;
    walk.samples = MN_SCRATCH(gltf->load, (size_t)(walk.passed / walk.stride) + 1, sampled_vertex);
    if (!walk.samples || !sampling_visit_all(gltf, &walk)) return false;
    sampling_find_bounds(&walk, &gltf->model->vertex_samples);
    return sampling_group_by_node(gltf->load, &walk, &gltf->model->vertex_samples);
}
