/* Models: glTF 2.0 (.glb and .gltf), VRM 0.x and 1.0, and VRM animations.
 *
 * A model is immutable, and may be read from any thread. It owns all that these calls return. Everything is in the
 * file's own axes and numbered as in the file; -1 stands for "none". Every index that a model gives is in range, and
 * every number finite. The structs that come by pointer may grow at their end. */
#ifndef MIEN_MODEL_H
#define MIEN_MODEL_H

#include "world.h"

MIEN_API mien_result mien_model_load(const char *path, const mien_load_desc *desc, mien_model **model,
                                     mien_error *error);
/* The same from memory, which is not needed afterwards. `path` names it in errors, and says in which folder its
 * buffers and images are. If it is NULL, the model may name no other file. */
MIEN_API mien_result mien_model_load_memory(const void *bytes, size_t size, const char *path,
                                            const mien_load_desc *desc, mien_model **model, mien_error *error);
/* Not for a model that a character owns. */
MIEN_API void mien_model_destroy(mien_model *model);

/* Meshes, materials and images are empty lists unless the load's desc had keep_meshes. */
typedef enum mien_model_list {
    MIEN_MODEL_NODES = 0,
    MIEN_MODEL_SKINS = 1,
    MIEN_MODEL_CLIPS = 2,  /* One that has no name is called "#" and its index. */
    MIEN_MODEL_MORPHS = 3, /* Each name once. A target that has none is called "#" and its index in its mesh. */
    MIEN_MODEL_MESHES = 4,
    MIEN_MODEL_MATERIALS = 5,
    MIEN_MODEL_IMAGES = 6
} mien_model_list;

MIEN_API uint32_t mien_model_count(const mien_model *model, mien_model_list list);
/* UTF-8; "" for an item with no name, and NULL past the end. */
MIEN_API const char *mien_model_name(const mien_model *model, mien_model_list list, uint32_t index);
/* Finds a node by name (a joint wins over another node), by a path such as "Neck/Head", by index, as "#12", or failing
 * those by its humanoid name, such as "leftHand". -1 if there is none. */
MIEN_API int32_t mien_model_find_node(const mien_model *model, const char *name);
/* The times of a clip's first and last keyframe, in seconds. Either pointer may be NULL. */
MIEN_API mien_result mien_model_clip_times(const mien_model *model, uint32_t clip, double *start, double *end);
/* The bounding box of the meshes in the rest pose, in model space; of the nodes if there are no meshes. */
MIEN_API mien_result mien_model_bounds(const mien_model *model, mien_vec3 *low, mien_vec3 *high);

typedef struct mien_node {
    const char *name;
    mien_transform rest; /* Relative to the parent. */
    int32_t parent;
    int32_t mesh; /* What to draw here: -1 too for a hidden node, one outside the scene, or without keep_meshes. */
    int32_t skin; /* With one, vertices go to model space by the skin's matrices alone, not by this node's. */
} mien_node;

typedef struct mien_skin {
    const char *name;
    const uint32_t *joints;           /* Nodes. */
    const mien_matrix *inverse_binds; /* The inverse bind pose. Identities if the file has none. */
    uint32_t count;
} mien_skin;

/* What a morph target (blend shape) adds to each vertex at weight 1: three floats a vertex. Either may be NULL. */
typedef struct mien_morph_target {
    const float *positions, *normals;
} mien_morph_target;

/* Triangles of one material, anticlockwise from the front. Only `positions` and `indices` are never NULL.
 * Primitives may share arrays. Points and lines are left out. */
typedef struct mien_primitive {
    const uint32_t *indices; /* Three a triangle. */
    const float *positions;  /* Three a vertex. */
    const float *normals;    /* Three a vertex. Without them, shade flat. */
    const float *uvs[2];     /* Two a vertex; (0, 0) is an image's top left corner. */
    const float *colors;     /* Four a vertex: linear RGBA, which multiplies the base colour. */
    const uint16_t *joints;  /* Four a vertex, into the joints of the node's skin. Without them, draw it rigid. */
    const float *weights;    /* Four a vertex, adding up to 1: the strongest four if the file has more. */
    const mien_morph_target *targets; /* The mesh's target_count of them. */
    uint32_t index_count, vertex_count;
    int32_t material;
} mien_primitive;

typedef struct mien_mesh {
    const char *name;
    const mien_primitive *const *primitives;
    const char *const *target_names;
    uint32_t primitive_count, target_count;
} mien_mesh;

typedef enum mien_wrap { MIEN_WRAP_REPEAT = 0, MIEN_WRAP_CLAMP = 1, MIEN_WRAP_MIRROR = 2 } mien_wrap;

/* With c and s the cosine and sine of `rotation`, and (u, v) the vertex's times `scale`, the image is read at
 * offset + (c u + s v, c v - s u). */
typedef struct mien_texture {
    int32_t image;
    uint32_t uv_set; /* 0 or 1. */
    mien_wrap wrap[2];
    float offset[2], scale[2], rotation;
    bool nearest; /* Magnify with no smoothing. */
} mien_texture;

typedef enum mien_alpha { MIEN_ALPHA_OPAQUE = 0, MIEN_ALPHA_MASK = 1, MIEN_ALPHA_BLEND = 2 } mien_alpha;

/* glTF's metallic-roughness material. Of an MToon or specular-glossiness one, it has the base colour. */
typedef struct mien_material {
    const char *name;
    float base_color[4], emissive[3]; /* Linear. */
    float metallic, roughness, alpha_cutoff;
    mien_alpha alpha;
    mien_texture base_color_texture, emissive_texture; /* Their images are sRGB. */
    mien_texture metallic_roughness_texture, normal_texture, occlusion_texture;
    bool double_sided, unlit;
} mien_material;

/* Still encoded. An image that could not be read has no bytes. */
typedef struct mien_image {
    const char *name;
    const char *mime_type; /* From its first bytes: "image/png", "image/jpeg", "image/webp", "image/ktx2" or "". */
    const void *bytes;
    size_t size;
} mien_image;

/* Each gives NULL past the end of its list. */
MIEN_API const mien_node *mien_model_node(const mien_model *model, uint32_t index);
MIEN_API const mien_skin *mien_model_skin(const mien_model *model, uint32_t index);
MIEN_API const mien_mesh *mien_model_mesh(const mien_model *model, uint32_t index);
MIEN_API const mien_material *mien_model_material(const mien_model *model, uint32_t index);
MIEN_API const mien_image *mien_model_image(const mien_model *model, uint32_t index);

#endif
