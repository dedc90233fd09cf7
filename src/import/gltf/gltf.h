/* What the parts of the glTF reader share while one file is read. */
#ifndef MN_IMPORT_GLTF_GLTF_H
#define MN_IMPORT_GLTF_GLTF_H

#include "content/json_table.h"
#include "model/model.h"
#include "model/surface.h"

enum {
    MN_GLTF_BYTE = 5120,
    MN_GLTF_UNSIGNED_BYTE = 5121,
    MN_GLTF_SHORT = 5122,
    MN_GLTF_UNSIGNED_SHORT = 5123,
    MN_GLTF_UNSIGNED_INT = 5125,
    MN_GLTF_FLOAT = 5126,
    MN_GLTF_NEAREST = 9728,
    MN_GLTF_LINEAR = 9729,
    MN_GLTF_REPEAT = 10497,
    MN_GLTF_CLAMP = 33071,
    MN_GLTF_MIRROR = 33648,
    MN_GLTF_BOUNDS_ONLY = -2 /* The material of a Draco box. */
};

/* By mn_track_path, mn_key_mode and mien_alpha; each ends with NULL. */
extern const char *const mn_gltf_paths[], *const mn_gltf_modes[], *const mn_gltf_alphas[];

typedef struct mn_gltf_view {
    mn_bytes bytes;   /* No data until it is first asked for. */
    const void *kept; /* A copy, once an image has needed one. */
    uint32_t stride;  /* 0: packed. */
} mn_gltf_view;

/* Read when first asked for, and decoded once however many things use it. */
typedef struct mn_gltf_accessor {
    const mn_json *json; /* Once it has been read. Empty if it was a row. */
    const uint8_t *data; /* NULL: zeros. */
    const float *floats;
    const uint32_t *integers;
    const float *times; /* The floats, once they have been checked as key times. */
    uint32_t count, width, type, stride;
    uint32_t largest; /* Of the integers. */
    bool normalized;
    bool unpacked; /* Its data came from Draco. */
    bool floats_kept, integers_kept;
    bool mended; /* Some floats were not finite, and now are 0. */
} mn_gltf_accessor;

typedef struct mn_gltf {
    mn_load *load;
    mien_model *model;
    const char *path;
    bool has_folder, binary;
    const mn_json *root;
    const mn_json *nodes, *meshes, *materials, *view_list,
        *accessor_list; /* Arrays, or NULL. The last two may be tables. */
    mn_bytes *buffers;
    uint32_t buffer_count;
    mn_gltf_view *views;
    mn_gltf_accessor *accessors;
    uint64_t work_left;

    mien_node *node_data;
    int32_t *node_meshes; /* As in the file, drawn or not. */
    mien_mesh *mesh_data;
    /* By mesh: what its vertices are sampled from. That is the mesh, with a box in place of each Draco primitive, so
     * that a character is the same with and without a decoder. */
    mien_mesh *mesh_shapes;
    bool warned_of_numbers, warned_of_weights, warned_of_times;
} mn_gltf;

/* ---- json.c ---- */

/* A member that is an array, else NULL. */
const mn_json *mn_gltf_list(const mn_json *object, const char *key);
const mn_json *mn_gltf_extension(const mn_json *object, const char *name);
/* The value as an index below `count`, or else -1. */
int32_t mn_gltf_index(const mn_json *value, uint32_t count);
/* A member that is such an index; -1 if it is absent. Anything else fails the load. */
int32_t mn_gltf_optional(mn_gltf *gltf, const mn_json *object, const char *key, uint32_t count);
/* The same, but its absence fails the load too. */
int32_t mn_gltf_required(mn_gltf *gltf, const mn_json *object, const char *key, uint32_t count);
/* A member that is a count or an offset; 0 if it is absent. Anything else fails the load. */
uint32_t mn_gltf_size(mn_gltf *gltf, const mn_json *object, const char *key);
/* Overwrites `numbers` with those of a list that has at least `count`, all sane; else gives false. */
bool mn_gltf_numbers(const mn_json *list, uint32_t count, float *numbers);
/* A sane number, or the fallback. */
float mn_gltf_number(const mn_json *object, const char *key, float fallback);
/* Keeps the "name" of each item of a list. */
bool mn_gltf_names(mn_gltf *gltf, const mn_json *list, mn_names *names);
/* A few bytes can name the same data a million times. Work that the file's size does not bound is paid for here, in
 * numbers handled, out of an allowance that grows with that size. */
bool mn_gltf_spend(mn_gltf *gltf, uint64_t work);

/* ---- buffers.c ---- */

/* Parses the container and its JSON, checks the version and extensions, and reads the buffers. */
bool mn_gltf_open(mn_gltf *gltf, mn_bytes bytes);
/* Sets the lists from `root`, and the allowance of work. */
void mn_gltf_find_lists(mn_gltf *gltf, size_t json_size);
mn_gltf_view *mn_gltf_view_at(mn_gltf *gltf, uint32_t index);
/* What a URI holds or names, until the load ends. On failure, `why` says why, unless the load has failed. */
bool mn_gltf_fetch(mn_gltf *gltf, const char *uri, mn_bytes *bytes, const char **why);

/* ---- accessors.c ---- */

/* The accessor that a member names. NULL if it is absent or the load has failed. */
mn_gltf_accessor *mn_gltf_accessor_at(mn_gltf *gltf, const mn_json *object, const char *key);
/* count x width numbers, in kept or in scratch memory. */
const float *mn_gltf_floats(mn_gltf *gltf, mn_gltf_accessor *accessor, bool keep);
const uint32_t *mn_gltf_integers(mn_gltf *gltf, mn_gltf_accessor *accessor, bool keep);

/* ---- draco.c ---- */

/* Has the desc's decoder fill the accessors of a primitive, whose extension is `packed`. */
bool mn_gltf_decode_draco(mn_gltf *gltf, const mn_json *primitive, const mn_json *packed);
/* The eight corners of an accessor's bounds, with no joints; NULL if it states none. */
mien_primitive *mn_gltf_draco_box(mn_gltf *gltf, const mn_gltf_accessor *positions);

/* ---- The parts of a model, in the order in which they are read ---- */

bool mn_gltf_read_nodes(mn_gltf *gltf);
bool mn_gltf_read_skins(mn_gltf *gltf);
bool mn_gltf_read_morphs(mn_gltf *gltf);
bool mn_gltf_read_clips(mn_gltf *gltf);
bool mn_gltf_read_materials(mn_gltf *gltf);
bool mn_gltf_read_vrm(mn_gltf *gltf);
bool mn_gltf_read_meshes(mn_gltf *gltf);
bool mn_gltf_read_images(mn_gltf *gltf);
bool mn_gltf_sample_vertices(mn_gltf *gltf);

/* ---- Small things that they share ---- */

/* The middle of a counting sort: lays counted spans end to end and empties them. Returns their total. */
uint32_t mn_spans_open(mn_span *spans, uint32_t count);
/* Reads a VRM 0.x colour, which is sRGB, as linear RGBA. */
bool mn_gltf_unity_color(const mn_json *list, float *color);

#endif
