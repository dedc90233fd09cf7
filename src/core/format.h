/* The content format as a whole, and how a feature adds its keys to it. */
#ifndef MN_CORE_FORMAT_H
#define MN_CORE_FORMAT_H

#include "content/format.h"

/* Each feature defines one in its format.c, as mn_keys_FOLDER, and gives the members that it needs as MN_KEYS(...).
 * It stands apart from mn_feature so that a program that only reads a rope or input links no feature's code. */
typedef struct mn_feature_keys {
    mn_format sections; /* At the top of a file. */
    mn_format body;     /* Of "body". */
    mn_format scene;    /* Of "scene". */
    mn_format actor;    /* Of an entry in a scene's "actors". */
    mn_format verbs;    /* Of a timeline entry. */
} mn_feature_keys;

/* A whole content file, and one timeline entry. */
extern const mn_format mn_format_content, mn_format_cue;
/* The key "picture" of a scene. */
extern const mn_format mn_format_picture_scene;

#endif
