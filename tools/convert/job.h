/* What the parts of a conversion share. All memory is the load's. */
#ifndef CONVERT_JOB_H
#define CONVERT_JOB_H

#include <assimp/scene.h>

#include "content/file.h"
#include "import/gltf/write.h"
#include "mien/mien.h"

/* One of assimp's nodes. For each FBX pivot it makes up a node; these are folded into the real one below them. */
typedef struct convert_source {
    const struct aiNode *node;
    int32_t parent;
    int32_t output; /* Its node in the glTF; -1 for a pivot. */
    int32_t drawn;  /* The node in the glTF that has its mesh, or -1. */
} convert_source;

typedef struct convert_job {
    mn_load *load;
    const char *path;
    const struct aiScene *scene;
    convert_source *sources; /* Parents first. */
    uint32_t source_count;
    mn_names names;                  /* Of the sources. */
    mn_names bone_names, mesh_names; /* The same, but a bone and a mesh of one name are each only in their own. */
    mien_node *nodes;
    mn_gltf_document document;
    bool fbx;
    bool warned_of_skin, warned_of_keys, warned_of_scale;
} convert_job;

/* In this order. The first node is the root. */
bool convert_nodes(convert_job *job);
bool convert_materials(convert_job *job);
bool convert_meshes(convert_job *job);
bool convert_clips(convert_job *job);

/* A BVH file's text, as assimp can read it; and after the clips, its names and its up axis, which 0 guesses. */
bool convert_bvh_text(mn_load *load, const char *path, mn_bytes *text);
bool convert_bvh_finish(convert_job *job, char up);

/* The full shape of a mesh's next blend shape channel, or NULL. `next` starts at 0. */
const struct aiAnimMesh *convert_next_shape(const convert_job *job, const struct aiMesh *mesh, unsigned *next);
/* Counts and names a mesh's targets, one for each channel. */
bool convert_name_shapes(const convert_job *job, const struct aiMesh *from, mien_mesh *mesh);
bool convert_warn_of_resting_shapes(const convert_job *job);

double convert_setting(const struct aiMetadata *settings, const char *key, double fallback);
mien_matrix convert_matrix(const struct aiMatrix4x4 *matrix);
/* Whether a pivot moves only its node's mesh. */
bool convert_is_geometric(const convert_job *job, int32_t source);
/* Whether a source's parent is a pivot. */
static inline bool convert_under_pivot(const convert_job *job, int32_t source) {
    return job->sources[source].parent >= 0 && job->sources[job->sources[source].parent].output < 0;
}

/* Merges the vertices of a primitive that are alike in every way. Its arrays are the caller's, and are rewritten. */
bool convert_weld(mn_load *load, mien_primitive *primitive, uint32_t target_count);

#endif
