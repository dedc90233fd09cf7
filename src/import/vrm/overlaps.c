/* Measures how much of a blink, or of a vowel, each of a VRM's expressions has in it: the projection of the one's
 * vertex offsets onto the other's. The result is the same with and without keep_meshes. */
#include "import/vrm/vrm_read.h"

#include "base/maths.h"

enum { OVERLAP_MOST_BINDS = 32, OVERLAP_MOST_NUMBERS = 1 << 26 };

typedef struct overlap_work {
    mn_gltf *gltf;
    uint64_t numbers_left; /* Past this, what is left counts as not overlapping. */
} overlap_work;

/* NULL for anything but plain offsets: whether those are an error is for the reader of meshes to say. */
static const float *overlap_offsets(overlap_work *work, const mn_json *primitive, const mn_vrm_morph_bind *bind,
                                    uint32_t *count) {
    mn_gltf *gltf = work->gltf;
    const mn_json *target =
        mn_json_at(mn_gltf_list(primitive, "targets"), bind->slot - gltf->model->morphs.by_node[bind->node].first);
    mn_gltf_accessor *accessor = mn_gltf_accessor_at(gltf, target, "POSITION");
    if (!accessor || accessor->width != 3 || (!accessor->data && !mn_json_get(accessor->json, "sparse")) ||
        3 * (uint64_t)accessor->count > work->numbers_left)
        return NULL;
    work->numbers_left -= 3 * (uint64_t)accessor->count;
    if (accessor->count < *count) *count = accessor->count;
    return mn_gltf_floats(gltf, accessor, gltf->load->desc.keep_meshes);
}

static double overlap_of_binds(overlap_work *work, const mn_vrm_morph_bind *a, const mn_vrm_morph_bind *b) {
    const mn_json *mesh = mn_json_at(work->gltf->meshes, (uint32_t)work->gltf->node_meshes[a->node]);
    const float *before = NULL;
    double sum = 0;
    MN_JSON_EACH(primitive, mn_gltf_list(mesh, "primitives")) {
        uint32_t count = UINT32_MAX;
        if (work->numbers_left == 0) break;
        work->numbers_left--;
        const float *first = overlap_offsets(work, primitive, a, &count);
        const float *second = first && first != before ? overlap_offsets(work, primitive, b, &count) : NULL;
        for (size_t i = 0; second && i < 3 * (size_t)count; i++) sum += (double)first[i] * (double)second[i];
        before = first;
    }
    return sum * (double)a->weight * (double)b->weight;
}

static double overlap_product(overlap_work *work, const mn_vrm_expression *a, const mn_vrm_expression *b) {
    double sum = 0;
    for (uint32_t i = 0; i < a->morph_count && i < OVERLAP_MOST_BINDS; i++)
        for (uint32_t j = 0; j < b->morph_count && j < OVERLAP_MOST_BINDS; j++)
            if (a->morphs[i].node == b->morphs[j].node) sum += overlap_of_binds(work, &a->morphs[i], &b->morphs[j]);
    return sum;
}

bool mn_vrm_measure_overlaps(mn_gltf *gltf, const mn_vrm *vrm, mn_vrm_expression *expressions) {
    overlap_work work = {gltf, OVERLAP_MOST_NUMBERS};
    for (int kind = 0; kind < MN_VRM_OVERLAPS; kind++) {
        int32_t target = mn_names_find_text(&vrm->expression_names, mn_vrm_overlapped[kind]);
        double whole = target < 0 ? 0 : overlap_product(&work, &expressions[target], &expressions[target]);
        for (uint32_t i = 0; whole > 0 && i < vrm->expression_names.count; i++) {
            if (expressions[i].group != MN_VRM_NO_GROUP) continue;
            double shared = overlap_product(&work, &expressions[i], &expressions[target]);
            expressions[i].overlaps[kind] = shared <= 0 ? 0 : shared < whole ? (float)(shared / whole) : 1;
        }
    }
    return mn_load_ok(gltf->load);
}
