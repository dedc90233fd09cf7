/* Builds small glTF files for tests. Nodes are named; node 0 is "Armature", and every other node is a joint. */
#ifndef TEST_GLTF_BUILDER_H
#define TEST_GLTF_BUILDER_H

#include "support.h"

typedef struct test_gltf test_gltf;

test_gltf *gltf_begin(void);
/* Makes it a file that test_desc's reader finds, and frees the builder. */
void gltf_finish(test_gltf *gltf, const char *path);

/* Returns the node's index. */
uint32_t gltf_node(test_gltf *gltf, const char *name, const char *parent, float x, float y, float z);
/* The node's rest transform, to be changed. */
mien_transform *gltf_rest(test_gltf *gltf, const char *name);
/* Gives a node a mesh of one triangle with these morph targets. */
#define gltf_morphs(gltf, node, ...) gltf_morph_list(gltf, node, (const char *const[]){__VA_ARGS__, NULL})
void gltf_morph_list(test_gltf *gltf, const char *node, const char *const *names);

/* Binds the skin in the pose that the nodes now have. */
void gltf_bind(test_gltf *gltf);

/* Starts a clip, which the tracks after it belong to. */
void gltf_clip(test_gltf *gltf, const char *name);

#define GLTF_NUMBERS(...) (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double)

/* `path` and `mode` are glTF's words. Each key is its time, then its values: for CUBICSPLINE, three sets. */
#define gltf_track(gltf, node, path, mode, ...) gltf_keys(gltf, node, path, mode, GLTF_NUMBERS(__VA_ARGS__))
void gltf_keys(test_gltf *gltf, const char *node, const char *path, const char *mode, const double *keys, size_t count);
/* A linear translation: time, x, y, z for each key. */
#define gltf_move(gltf, node, ...) gltf_track(gltf, node, "translation", "LINEAR", __VA_ARGS__)
/* A linear rotation about 'x', 'y' or 'z': time, degrees for each key. */
#define gltf_turn(gltf, node, axis, ...) gltf_turn_keys(gltf, node, axis, GLTF_NUMBERS(__VA_ARGS__))
void gltf_turn_keys(test_gltf *gltf, const char *node, char axis, const double *keys, size_t count);
/* Ranges of one name, on an event bone that is added if need be: start, end for each. */
#define gltf_ranges(gltf, name, ...) gltf_range_keys(gltf, name, GLTF_NUMBERS(__VA_ARGS__))
void gltf_range_keys(test_gltf *gltf, const char *name, const double *spans, size_t count);

#endif
