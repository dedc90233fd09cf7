#include "convert/convert.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <string.h>

#include "base/text.h"
#include "base/vector.h"
#include "convert/job.h"

#define PERSON_HEIGHT 1.7

static const struct aiScene *import_scene(const char *path, const mn_bytes *bvh) {
    struct aiPropertyStore *options = aiCreatePropertyStore();
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 1);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_OPTIMIZE_EMPTY_ANIMATION_CURVES, 0);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, 0);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, 1);
    const struct aiScene *scene =
        bvh ? aiImportFileFromMemoryWithProperties((const char *)bvh->data, (unsigned)bvh->size, aiProcess_Triangulate,
                                                   "bvh", options)
            : aiImportFileExWithProperties(path, aiProcess_Triangulate, NULL, options);
    aiReleasePropertyStore(options);
    return scene;
}

double convert_setting(const struct aiMetadata *settings, const char *key, double fallback) {
    const struct aiMetadataEntry *entry = NULL;
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++)
        if (strcmp(settings->mKeys[i].data, key) == 0) entry = &settings->mValues[i];
    if (entry && entry->mType == AI_INT32) return *(const int32_t *)entry->mData;
    if (entry && entry->mType == AI_FLOAT) return *(const float *)entry->mData;
    return entry && entry->mType == AI_DOUBLE ? *(const double *)entry->mData : fallback;
}

/* FBX says which of its axes are right, up and front, and how many centimetres its unit is. */
static mien_transform fbx_frame(const struct aiScene *scene) {
    static const char *const keys[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    mien_matrix axes = {0};
    unsigned used = 0;
    for (int row = 0; row < 3; row++) {
        int axis = (int)mn_clamp((float)convert_setting(scene->mMetaData, keys[row][0], row), 0, 2);
        axes.m[row][axis] = convert_setting(scene->mMetaData, keys[row][1], 1) < 0 ? -1 : 1;
        used |= 1u << axis;
    }
    mien_transform frame = used == 7 ? mn_matrix_decompose(&axes) : mn_transform_identity();
    double centimetres = convert_setting(scene->mMetaData, "UnitScaleFactor", 1);
    frame.scale = mn_scale(frame.scale, centimetres > 0 && mn_sane(centimetres) ? (float)(centimetres / 100) : 0.01f);
    return frame;
}

static float skeleton_size(const convert_job *job) {
    mien_matrix *matrices = MN_SCRATCH(job->load, job->document.node_count, mien_matrix);
    float low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY}, size = 0;
    for (uint32_t n = 1; matrices && n < job->document.node_count; n++) {
        int32_t parent = job->nodes[n].parent;
        matrices[n] = mn_matrix_from(&job->nodes[n].rest);
        if (parent > 0) matrices[n] = mn_matrix_mul(&matrices[parent], &matrices[n]);
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = mn_min(low[axis], matrices[n].m[axis][3]);
            high[axis] = mn_max(high[axis], matrices[n].m[axis][3]);
            size = mn_max(size, high[axis] - low[axis]);
        }
    }
    return size;
}

/* BVH has no units: they are whichever make the figure the size of a person. */
static double guess_bvh_scale(const convert_job *job) {
    static const double units[] = {0.01, 0.0254, 0.1, 0.001};
    double size = skeleton_size(job), scale = size < 3 ? 1 : PERSON_HEIGHT / size;
    for (size_t i = MN_COUNT(units); i-- > 0;)
        if (size * units[i] > 1.2 && size * units[i] < 2.2) scale = units[i];
    mn_warn(job->load, mn_in_file(job->path), "BVH has no units: one was taken as %s m; --scale sets it",
            mn_number_text(floor(scale * 1e5 + 0.5) / 1e5).text);
    return scale;
}

/* The root carries the change to metres and +Y up, so that every bone keeps its own units, which event bones need.
 * assimp puts Collada's change on its own root. What later versions put there for FBX leaves it in centimetres. */
static void place_root(convert_job *job, double scale) {
    mien_transform *root = &job->nodes[0].rest;
    if (job->fbx) *root = fbx_frame(job->scene);
    if (scale == 0 && mn_text_ends_with(job->path, ".bvh")) scale = guess_bvh_scale(job);
    if (scale > 0) root->scale = mn_scale(root->scale, (float)scale / mn_max(fabsf(root->scale.y), 1e-9f));
}

bool convert_file(mn_load *load, const char *path, double scale, char up, mn_writer *out) {
    bool bvh = mn_text_ends_with(path, ".bvh");
    mn_bytes text;
    if (bvh && !convert_bvh_text(load, path, &text)) return false;
    convert_job job = {.load = load, .path = path, .scene = import_scene(path, bvh ? &text : NULL)};
    if (!job.scene || !job.scene->mRootNode) {
        const char *why = aiGetErrorString();
        bool old = strstr(why, "format version") != NULL;
        return mn_fail(load, mn_in_file(path), "assimp cannot read it%s: %s",
                       old ? " (save it as FBX 2011 or later)" : "", why);
    }
    job.fbx = convert_setting(job.scene->mMetaData, "UnitScaleFactor", -1) >= 0;
    bool converted = convert_nodes(&job) && convert_materials(&job) && convert_meshes(&job) && convert_clips(&job) &&
                     convert_warn_of_resting_shapes(&job) && (!bvh || convert_bvh_finish(&job, up));
    if (converted) place_root(&job, scale);
    converted = converted && (mn_gltf_write(&job.document, out) ||
                              mn_fail_as(load, MIEN_ERROR_MEMORY, mn_in_file(path), "the result is too large"));
    aiReleaseImport(job.scene);
    return converted;
}
