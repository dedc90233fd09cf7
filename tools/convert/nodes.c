/* assimp's tree as glTF nodes. */
#include <string.h>

#include "base/text.h"
#include "base/vector.h"
#include "convert/job.h"

#define PIVOT_MARK "_$AssimpFbx$_"

mien_matrix convert_matrix(const struct aiMatrix4x4 *m) {
    return (mien_matrix){{{m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}}};
}

bool convert_is_geometric(const convert_job *job, int32_t source) {
    return strstr(job->names.texts[source], PIVOT_MARK "Geometric") != NULL;
}

/* Breadth first. */
static bool list_sources(convert_job *job, const struct aiNode *root) {
    uint32_t most = job->load->desc.max_nodes * 16;
    job->sources = MN_SCRATCH(job->load, most, convert_source);
    if (!job->sources) return false;
    job->sources[job->source_count++] = (convert_source){root, -1, -1, -1};
    for (uint32_t i = 0; i < job->source_count; i++) {
        const struct aiNode *node = job->sources[i].node;
        if (node->mNumChildren > most - job->source_count)
            return mn_fail_as(job->load, MIEN_ERROR_LIMIT, mn_in_file(job->path),
                              "it has more nodes than max_nodes, %u", job->load->desc.max_nodes);
        for (unsigned c = 0; c < node->mNumChildren; c++)
            job->sources[job->source_count++] = (convert_source){node->mChildren[c], (int32_t)i, -1, -1};
    }
    const char **texts = MN_SCRATCH(job->load, job->source_count, const char *);
    for (uint32_t i = 0; texts && i < job->source_count; i++) texts[i] = job->sources[i].node->mName.data;
    return texts && mn_names_build(job->load, texts, job->source_count, &job->names);
}

/* assimp ties weights and keys to nodes by name alone. */
static bool part_bones_from_meshes(convert_job *job) {
    mn_names *lists[] = {&job->bone_names, &job->mesh_names}, own[2];
    const char **texts = MN_SCRATCH(job->load, job->source_count, const char *);
    for (int pass = 0; texts && pass < 4; pass++) {
        bool meshes = pass % 2;
        for (uint32_t i = 0; i < job->source_count; i++) {
            bool of_the_kind = (job->sources[i].node->mNumMeshes > 0) == meshes;
            const char *name = job->names.texts[i];
            int32_t first = pass < 2 ? (int32_t)i : mn_names_find_text(&own[meshes], name);
            texts[i] = of_the_kind || first < 0 ? name : "";
            if (of_the_kind && first >= 0 && first != (int32_t)i && job->scene->mNumAnimations > 0 &&
                !strstr(name, PIVOT_MARK))
                mn_warn(job->load, mn_in_file(job->path),
                        "two nodes are called \"%s\", and assimp gives the keys and weights of both to the first: "
                        "rename one",
                        name);
        }
        if (!mn_names_build(job->load, texts, job->source_count, pass < 2 ? &own[meshes] : lists[meshes])) return false;
    }
    return texts != NULL;
}

/* In a file of motion alone, every node is a bone. assimp lists no cameras or lights for some such files, so a lone
 * node at the top is also known by its name, or by the ".Target" at which 3ds Max aims it. */
static bool is_stray_camera_or_light(const convert_job *job, int32_t source) {
    const struct aiScene *scene = job->scene;
    const char *name = job->names.texts[source];
    if (scene->mNumMeshes > 0 || job->sources[source].node->mNumChildren > 0) return false;
    for (unsigned i = 0; i < scene->mNumCameras; i++)
        if (strcmp(name, scene->mCameras[i]->mName.data) == 0) return true;
    for (unsigned i = 0; i < scene->mNumLights; i++)
        if (strcmp(name, scene->mLights[i]->mName.data) == 0) return true;
    while (convert_under_pivot(job, source)) source = job->sources[source].parent;
    if (!job->fbx || job->sources[source].parent != 0 || strstr(name, "hh_")) return false;
    return strstr(name, "amera") || strstr(name, "Light") || strstr(name, "Lamp") ||
           mn_text_ends_with(name, ".Target") ||
           mn_names_find_text(&job->names, mn_scratch_format(job->load, "%s.Target", name)) >= 0;
}

/* As in BVH. It then gets a root of ours above it. */
static bool root_is_a_bone(const struct aiScene *scene) {
    for (unsigned a = 0; a < scene->mNumAnimations; a++)
        for (unsigned c = 0; c < scene->mAnimations[a]->mNumChannels; c++)
            if (strcmp(scene->mAnimations[a]->mChannels[c]->mNodeName.data, scene->mRootNode->mName.data) == 0)
                return true;
    return scene->mRootNode->mNumMeshes > 0;
}

static void add_node(convert_job *job, int32_t source) {
    mien_matrix matrix = convert_matrix(&job->sources[source].node->mTransformation);
    int32_t top = source;
    for (; convert_under_pivot(job, top); top = job->sources[top].parent) {
        mien_matrix pivot = convert_matrix(&job->sources[job->sources[top].parent].node->mTransformation);
        matrix = mn_matrix_mul(&pivot, &matrix);
    }
    int32_t parent = job->sources[top].parent, index = (int32_t)job->document.node_count++;
    job->sources[source].output = index;
    job->nodes[index] = (mien_node){job->names.texts[source], mn_matrix_decompose(&matrix),
                                    parent < 0 ? index - 1 : job->sources[parent].output, .mesh = -1, .skin = -1};
}

/* Turns before and after a bone's rotation come through well. Offsets of its pivot often do not. */
static void warn_of_pivots(const convert_job *job) {
    uint32_t count = 0;
    const char *first = NULL;
    for (uint32_t i = 0; i < job->source_count; i++) {
        const char *mark = strstr(job->names.texts[i], PIVOT_MARK);
        if (!mark || !(strstr(mark, "Pivot") || strstr(mark, "Offset") || strstr(mark, "Geometric"))) continue;
        if (count++ == 0) first = job->names.texts[i];
    }
    if (first)
        mn_warn(job->load, mn_in_file(job->path),
                "it has Maya or 3ds Max pivots (on \"%.*s\" first), which assimp may misplace: check the result, or "
                "export glTF, or go through Blender",
                (int)(strstr(first, PIVOT_MARK) - first), first);
}

bool convert_nodes(convert_job *job) {
    if (!list_sources(job, job->scene->mRootNode) || !part_bones_from_meshes(job)) return false;
    /* Each may also need a node for its skinned mesh. */
    job->nodes = MN_SCRATCH(job->load, (size_t)job->source_count * 2 + 1, mien_node);
    if (!job->nodes) return false;
    job->document.nodes = job->nodes;
    if (root_is_a_bone(job->scene))
        job->nodes[job->document.node_count++] = (mien_node){"RootNode", mn_transform_identity(), -1, -1, -1};
    for (int32_t i = 0; i < (int32_t)job->source_count; i++)
        if (i == 0 || job->sources[i].node->mNumMeshes > 0 ||
            (!strstr(job->names.texts[i], PIVOT_MARK) && !is_stray_camera_or_light(job, i)))
            add_node(job, i);
    warn_of_pivots(job);
    return true;
}
