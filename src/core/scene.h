/* A loaded scene as features see it. Reading and running one is the work of src/scene. */
#ifndef MN_CORE_SCENE_H
#define MN_CORE_SCENE_H

#include "core/feature.h"
#include "mien/scene.h"

typedef struct mn_role {
    const mien_character *character;
    mien_place place;
    float scale;
    mien_actor actor;
} mn_role;

/* A model that only stands there. */
typedef struct mn_scenery {
    const mien_model *model;
    mien_place place;
    float scale;
} mn_scenery;

/* A timeline entry this near to the end of a step is taken as at the end, and so is done by then. */
#define MN_CUE_SLACK 1e-7

typedef struct mn_cue {
    double time;
    const mn_verb *verb;
    const void *data;
    int32_t role; /* -1: none. */
    uint32_t order;
    bool added; /* While the scene ran. */
} mn_cue;

struct mien_scene {
    mn_arena memory;
    const char *path;
    double duration;
    uint64_t seed;
    const mien_vec3 *gravity; /* NULL: the desc's. */
    mn_names role_names;
    mn_role *roles;
    struct mn_loaded *loaded;       /* Characters and models, each once, by path. */
    struct mn_loaded *first_loaded; /* The root of their tree. */
    mn_scenery *scenery;
    uint32_t scenery_count;
    mn_cue *cues; /* By time. */
    uint32_t cue_count, cue_room;
    const mien_ground *ground;              /* Never NULL. */
    mien_collision collision;               /* The ground's. */
    const void *features[MN_FEATURE_COUNT]; /* What each feature read from the scene. */
    const char *picture;                    /* The "picture" key as JSON text, for whoever draws; or NULL. */
    const mn_source *sources;
    mien_allocator allocator; /* Of this struct. */
    bool owns_ground;         /* The world collides with `collision`, not with the host's. */
    mien_world *world;
    mn_thing target;     /* What "target" means, while a character's `do` runs. */
    mien_result failure; /* Of a timeline entry in this step. */
};

/* For a verb's `apply`: where a place that content gives is by now, since the origin may have moved. */
static inline mien_place mn_scene_place(const mien_scene *scene, mien_place authored) {
    return (mien_place){mn_world_point(scene->world, authored.position), authored.yaw};
}

/* Each path is loaded once for the scene. `path` is a string value, already resolved. */
const mien_character *mn_scene_character(mn_load *load, mien_scene *scene, const mn_json *path);
const mien_model *mn_scene_model(mn_load *load, mien_scene *scene, const mn_json *path);

typedef struct mn_loaded {
    struct mn_loaded *next;
    struct mn_loaded *branches[2]; /* Of a tree that the bits of each path's hash lead through. */
    const char *path;
    const mien_character *character; /* NULL until it is asked for; and the same for the model. */
    const mien_model *model;
} mn_loaded;

/* The entry for a path, which is added if it is new. NULL if memory ran out. */
mn_loaded *mn_scene_loaded(mn_load *load, mien_scene *scene, const char *path);

#endif
