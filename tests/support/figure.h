/* Human skeletons for tests, in the naming habits of various tools. */
#ifndef TEST_FIGURE_H
#define TEST_FIGURE_H

#include "gltf_builder.h"

/* Hips, spine, chest, neck and head; then, with @ for the side: collar, upper arm, forearm, hand, thigh, shin, foot. */
enum { FIGURE_TRUNK = 5, FIGURE_NAMES = 12 };

typedef struct figure_names {
    const char *sides[2];
    const char *bones[FIGURE_NAMES];
} figure_names;

extern const figure_names figure_mixamo, figure_unreal;

/* At a size of 1 its hips are 1 m up and it faces +Z. Each leg bone is 0.45 m, from 0.1 m to the side of the hips, and
 * each arm bone 0.25 m, from (0.2, 1.4, 0); the arms slope down by `droop` degrees. No bone is turned at rest. */
test_gltf *figure_begin(const figure_names *names, float size, double droop);

/* Good for the next seven calls. */
const char *figure_bone(const figure_names *names, int bone, int side);

#endif
