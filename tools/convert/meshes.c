/* assimp's meshes as glTF meshes and skins: one of each for a node, with a primitive for each material. */
#include <string.h>

#include "base/vector.h"
#include "convert/job.h"
#include "model/surface.h"

/* The skin being gathered for one node. */
typedef struct skin_draft {
    uint32_t *joints;
    mien_matrix *inverse_binds;
    uint32_t count;
    mien_matrix geometric; /* assimp leaves the mesh's geometric pivots out of its bones' matrices. */
} skin_draft;

static uint16_t find_joint(skin_draft *skin, uint32_t node, mien_matrix inverse_bind) {
    for (uint32_t j = 0; j < skin->count; j++)
        if (skin->joints[j] == node) return (uint16_t)j;
    skin->joints[skin->count] = node;
    skin->inverse_binds[skin->count] = inverse_bind;
    return (uint16_t)skin->count++;
}

/* A vertex that no bone holds stays with the node of its mesh. */
static bool read_weights(const convert_job *job, const struct aiMesh *mesh, uint32_t own_node, skin_draft *skin,
                         mien_primitive *primitive) {
    uint16_t *joints = MN_SCRATCH(job->load, (size_t)mesh->mNumVertices * 4, uint16_t);
    float *weights = MN_SCRATCH(job->load, (size_t)mesh->mNumVertices * 4, float);
    if (!joints || !weights) return false;
    for (unsigned b = 0; b < mesh->mNumBones; b++) {
        const struct aiBone *bone = mesh->mBones[b];
        int32_t source = mn_names_find_text(&job->bone_names, bone->mName.data);
        if (source < 0 || job->sources[source].output < 0) continue;
        mien_matrix offset = convert_matrix(&bone->mOffsetMatrix);
        uint16_t joint =
            find_joint(skin, (uint32_t)job->sources[source].output, mn_matrix_mul(&offset, &skin->geometric));
        for (unsigned w = 0; w < bone->mNumWeights; w++) {
            size_t at = (size_t)bone->mWeights[w].mVertexId * 4;
            if (at < (size_t)mesh->mNumVertices * 4)
                mn_influence_add(joints + at, weights + at, joint, mn_clamp(bone->mWeights[w].mWeight, 0, 1e6f));
        }
    }
    for (size_t at = 0; at < (size_t)mesh->mNumVertices * 4; at += 4) {
        if (weights[at] == 0) joints[at] = find_joint(skin, own_node, mn_matrix_identity());
        mn_influence_normalize(weights + at);
    }
    primitive->joints = joints;
    primitive->weights = weights;
    return true;
}

static mien_vec3 vector_of(struct aiVector3D v) {
    return mn_vec3_sane(mn_vec3(v.x, v.y, v.z)) ? mn_vec3(v.x, v.y, v.z) : mn_vec3(0, 0, 0);
}

static bool read_vertices(const convert_job *job, const struct aiMesh *mesh, mien_primitive *primitive) {
    size_t count = mesh->mNumVertices;
    bool textured =
        primitive->material >= 0 && job->document.materials[primitive->material].base_color_texture.image >= 0;
    mien_vec3 *positions = MN_SCRATCH(job->load, count, mien_vec3);
    mien_vec3 *normals = mesh->mNormals ? MN_SCRATCH(job->load, count, mien_vec3) : NULL;
    float *uvs = mesh->mTextureCoords[0] || textured ? MN_SCRATCH(job->load, count * 2, float) : NULL;
    float *colors = mesh->mColors[0] ? MN_SCRATCH(job->load, count * 4, float) : NULL;
    if (!positions || !mn_load_ok(job->load)) return false;
    for (size_t v = 0; v < count; v++) {
        positions[v] = vector_of(mesh->mVertices[v]);
        if (normals) normals[v] = mn_normalize(vector_of(mesh->mNormals[v]), mn_vec3(0, 1, 0));
        if (uvs && mesh->mTextureCoords[0]) {
            mien_vec3 uv = vector_of(mesh->mTextureCoords[0][v]);
            memcpy(uvs + 2 * v, (const float[]){uv.x, 1 - uv.y}, 2 * sizeof(float));
        }
        if (!colors) continue;
        struct aiColor4D color = mesh->mColors[0][v];
        const float linear[] = {mn_linear_of_srgb(mn_saturate(color.r)), mn_linear_of_srgb(mn_saturate(color.g)),
                                mn_linear_of_srgb(mn_saturate(color.b)), 1};
        for (size_t i = 0; i < 4; i++) colors[4 * v + i] = mn_saturate(linear[i]);
    }
    primitive->vertex_count = mesh->mNumVertices;
    primitive->positions = (const float *)positions;
    primitive->normals = (const float *)normals;
    primitive->uvs[0] = uvs;
    primitive->colors = colors;
    return true;
}

static bool read_targets(const convert_job *job, const struct aiMesh *mesh, uint32_t count, mien_primitive *primitive) {
    mien_morph_target *targets = MN_SCRATCH(job->load, count, mien_morph_target);
    unsigned next = 0;
    for (uint32_t t = 0; targets && t < count; t++) {
        const struct aiAnimMesh *shape = convert_next_shape(job, mesh, &next);
        if (!shape || !shape->mVertices || shape->mNumVertices != mesh->mNumVertices) continue;
        mien_vec3 *offsets = MN_SCRATCH(job->load, mesh->mNumVertices, mien_vec3);
        for (size_t v = 0; offsets && v < mesh->mNumVertices; v++)
            offsets[v] = mn_sub(vector_of(shape->mVertices[v]), vector_of(mesh->mVertices[v]));
        targets[t].positions = (const float *)offsets;
    }
    primitive->targets = targets;
    return mn_load_ok(job->load);
}

static bool read_triangles(const convert_job *job, const struct aiMesh *mesh, mien_primitive *primitive) {
    uint32_t *indices = MN_SCRATCH(job->load, (size_t)mesh->mNumFaces * 3, uint32_t);
    for (unsigned f = 0; indices && f < mesh->mNumFaces; f++) {
        const struct aiFace *face = &mesh->mFaces[f];
        bool sound = face->mNumIndices == 3;
        for (int corner = 0; sound && corner < 3; corner++) sound = face->mIndices[corner] < mesh->mNumVertices;
        for (int corner = 0; sound && corner < 3; corner++) indices[primitive->index_count++] = face->mIndices[corner];
    }
    primitive->indices = indices;
    return indices != NULL;
}

static bool name_targets(const convert_job *job, const struct aiNode *node, mien_mesh *mesh) {
    const struct aiMesh *richest = job->scene->mMeshes[node->mMeshes[0]];
    for (unsigned m = 1; m < node->mNumMeshes; m++)
        if (job->scene->mMeshes[node->mMeshes[m]]->mNumAnimMeshes > richest->mNumAnimMeshes)
            richest = job->scene->mMeshes[node->mMeshes[m]];
    return convert_name_shapes(job, richest, mesh);
}

static mien_matrix geometric_pivots(const convert_job *job, const convert_source *source) {
    mien_matrix matrix = mn_matrix_identity();
    for (int32_t above = source->parent; above >= 0 && convert_is_geometric(job, above);
         above = job->sources[above].parent) {
        mien_matrix pivot = convert_matrix(&job->sources[above].node->mTransformation);
        matrix = mn_matrix_mul(&pivot, &matrix);
    }
    return matrix;
}

static bool read_mesh(const convert_job *job, const convert_source *source, mien_mesh *mesh, skin_draft *skin) {
    const struct aiNode *node = source->node;
    size_t bones = 0;
    for (unsigned m = 0; m < node->mNumMeshes; m++) bones += job->scene->mMeshes[node->mMeshes[m]]->mNumBones;
    const mien_primitive **primitives = MN_SCRATCH(job->load, node->mNumMeshes, const mien_primitive *);
    *skin = (skin_draft){MN_SCRATCH(job->load, bones + 1, uint32_t), MN_SCRATCH(job->load, bones + 1, mien_matrix), 0,
                         geometric_pivots(job, source)};
    *mesh = (mien_mesh){.name = job->nodes[source->output].name, .primitives = primitives};
    if (!primitives || !skin->joints || !skin->inverse_binds || !name_targets(job, node, mesh)) return false;
    for (unsigned m = 0; m < node->mNumMeshes; m++) {
        const struct aiMesh *part = job->scene->mMeshes[node->mMeshes[m]];
        mien_primitive *primitive = MN_SCRATCH(job->load, 1, mien_primitive);
        if (!primitive || !read_triangles(job, part, primitive)) return false;
        if (primitive->index_count == 0) continue;
        primitive->material = part->mMaterialIndex < job->document.material_count ? (int32_t)part->mMaterialIndex : -1;
        if (!read_vertices(job, part, primitive) || !read_targets(job, part, mesh->target_count, primitive) ||
            (bones > 0 && !read_weights(job, part, (uint32_t)source->output, skin, primitive)) ||
            !convert_weld(job->load, primitive, mesh->target_count))
            return false;
        primitives[mesh->primitive_count++] = primitive;
    }
    return true;
}

/* A file of motion alone gets a skin with no mesh, so that its bones are joints. */
static bool skin_bare_skeleton(convert_job *job, mien_skin *skin) {
    uint32_t count = job->document.node_count - 1;
    uint32_t *joints = MN_SCRATCH(job->load, count, uint32_t);
    for (uint32_t j = 0; joints && j < count; j++) joints[j] = j + 1;
    *skin = (mien_skin){.joints = joints, .count = count};
    job->document.skin_count = count > 0;
    return joints != NULL;
}

bool convert_meshes(convert_job *job) {
    mn_gltf_document *document = &job->document;
    mien_mesh *meshes = MN_SCRATCH(job->load, job->source_count, mien_mesh);
    mien_skin *skins = MN_SCRATCH(job->load, job->source_count, mien_skin);
    if (!meshes || !skins) return false;
    document->meshes = meshes;
    document->skins = skins;
    for (convert_source *source = job->sources; source < job->sources + job->source_count; source++) {
        skin_draft skin;
        mien_mesh *mesh = &meshes[document->mesh_count];
        if (source->node->mNumMeshes == 0) continue;
        if (!read_mesh(job, source, mesh, &skin)) return false;
        if (mesh->primitive_count == 0) continue;
        source->drawn = source->output;
        if (skin.count > 0) {
            /* glTF ignores the transform of a skinned mesh's node, and wants it at the top. */
            source->drawn = (int32_t)document->node_count++;
            job->nodes[source->drawn] =
                (mien_node){mesh->name, mn_transform_identity(), -1, -1, (int32_t)document->skin_count};
            skins[document->skin_count++] = (mien_skin){mesh->name, skin.joints, skin.inverse_binds, skin.count};
        }
        job->nodes[source->drawn].mesh = (int32_t)document->mesh_count++;
    }
    return document->mesh_count > 0 || skin_bare_skeleton(job, skins);
}
