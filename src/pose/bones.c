#include "pose/bones.h"

#include "base/vector.h"

static uint32_t *bones_read(mn_load *load, const mn_skeleton *skeleton, const mn_json *list, bool loose_tip) {
    uint32_t *bones = MN_KEEP(load, list->count, uint32_t);
    for (uint32_t i = 0; bones && i < list->count; i++) {
        const mn_json *name = &list->items[i];
        int32_t bone = mn_skeleton_require(load, skeleton, name->as.string, name->where);
        if (bone < 0) return NULL;
        bones[i] = (uint32_t)bone;
        if (i == 0 || (bones[i] != bones[i - 1] && mn_skeleton_within(skeleton, bones[i], bones[i - 1]))) continue;
        if (loose_tip && i + 1 == list->count && !mn_skeleton_within(skeleton, bones[i], bones[0]) &&
            !mn_skeleton_within(skeleton, bones[0], bones[i]))
            continue;
        mn_load_fail(load, MIEN_ERROR_CONTENT, name->where, "\"%s\" is not below \"%s\": a chain runs from root to tip",
                     name->as.string, name[-1].as.string);
        return NULL;
    }
    return bones;
}

uint32_t *mn_skeleton_read_chain(mn_load *load, const mn_skeleton *skeleton, const mn_json *list) {
    return bones_read(load, skeleton, list, false);
}

uint32_t *mn_skeleton_read_leg(mn_load *load, const mn_skeleton *skeleton, const mn_json *list) {
    return bones_read(load, skeleton, list, true);
}

int32_t mn_skeleton_read_bone(mn_load *load, const mn_skeleton *skeleton, const mn_json *object, const char *key) {
    const mn_json *name = mn_json_require(load, object, key);
    return name ? mn_skeleton_require(load, skeleton, name->as.string, name->where) : -1;
}

mien_vec3 mn_skeleton_localize(const mn_skeleton *skeleton, uint32_t node, mien_vec3 vector) {
    mien_matrix inward = mn_matrix_inverse(&skeleton->rest_matrices[node]);
    return mn_matrix_vector(&inward, vector);
}
