/* A loaded scene and the world that plays it. */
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
    mien_collision collision;               /* The ground; a feature's read_scene sets it. */
    const void *features[MN_FEATURE_COUNT]; /* What each feature read from the scene. */
    const char *picture;                    /* The "picture" key as JSON text, for whoever draws; or NULL. */
    const mn_source *sources;
    mien_allocator allocator; /* Of this struct. */
    bool owns_ground;         /* The world collides with `collision`, not with the host's. */
    mien_world *world;
    mien_result failure; /* Of a timeline entry in this step. */
};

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

/* The cast, scenery and timeline of a file, with no world yet. */
mien_scene *mn_scene_parse(mn_load *load, const char *path, mn_bytes bytes);
/* Creates the actor of a role. */
bool mn_scene_cast_role(mn_load *load, mien_scene *scene, uint32_t index);
/* `cast` is the scene's "actors". */
bool mn_timeline_read(mn_load *load, mien_scene *scene, const mn_json *cast, const mn_json *timeline);
/* Reads one more entry, against the characters that the actors have now, onto the end of the cues. */
bool mn_timeline_append(mn_load *load, mien_scene *scene, const mn_json *entry);
/* The verb of a key of a timeline entry, or NULL. Only "swap" has no read. */
const mn_verb *mn_verb_find(const char *key);
/* A timeline entry this near to the end of a step is taken as at the end, and so is done by then. */
#define MN_CUE_SLACK 1e-7

/* The cues before this one are done. */
uint32_t mn_scene_first_waiting(const mien_scene *scene);
void mn_scene_apply_cue(mien_scene *scene, const mn_cue *cue);

/* ---- For tools: a timeline that grows while it runs ---- */

/* The "at" of an entry that is to happen now, after all that is done. */
double mn_scene_now(const mien_scene *scene);
/* Adds an entry, given as JSON text, as if it came last in the file; with `apply`, it also happens at once. Not for
 * "say", whose clock is set up when the scene starts. A reload forgets it. On failure nothing has changed. */
mien_result mn_scene_add_entry(mien_scene *scene, const char *text, bool apply, const mien_load_desc *desc,
                               mien_error *error);
/* Forgets the added entries that are still to come. */
void mn_scene_drop_added(mien_scene *scene);

#endif
