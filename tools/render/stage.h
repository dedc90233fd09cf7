/* Turns a running scene into frames for the renderer, and chooses where to look from. */
#ifndef RENDER_STAGE_H
#define RENDER_STAGE_H

#include "collision/ground.h"
#include "framing.h"
#include "inspect.h"
#include "list.h"

/* The scene's "picture" key, with its defaults. Angles are in radians. */
typedef struct stage_picture {
    char camera[256]; /* "" for the view from outside. */
    int32_t follow;   /* The index of one of the scene's actors, or -1. */
    mien_vec3 target, sky_color, ground_color;
    float distance; /* 0: chosen. */
    float yaw, pitch, fov, grid;
    float size; /* Of the largest actor. */
    bool has_target;
} stage_picture;

bool stage_picture_read(const mien_scene *scene, stage_picture *picture, mien_error *error);
/* Sets `follow` by an actor's name. */
bool stage_picture_follow(const mien_scene *scene, stage_picture *picture, const char *actor, mien_error *error);

/* The memory of a frame. Zeroed, it is ready. */
typedef struct stage {
    render_frame frame;
    render_list figures, paints, lines, visitor;
    uint32_t actor_count, subject_count; /* The figures are actors, then props and the visitor, then scenery. */
    uint32_t chosen;                     /* The role whose walkable area is drawn. */
    mien_ground lowered;
    bool failed;
} stage;

enum { STAGE_TRIGGERS = 1 << 16 }; /* With the MIEN_DRAW_ flags: the trigger volumes of props. */

/* Fills `frame` from the scene as it is now. `show` is MIEN_DRAW_ flags for the lines of every actor; an actor with
 * no mesh always shows its bones. False if memory is short. */
bool stage_gather(stage *self, const mien_scene *scene, const stage_picture *picture, uint32_t show);
/* Adds a line to the gathered frame: a mien_debug_draw's `line`, whose `user` is the stage. */
void stage_line(void *user, const mien_vec3 *from, const mien_vec3 *to, uint32_t color);
void stage_release(stage *self);
/* Model space to world space: for a prop that has a model. */
mien_matrix stage_prop_matrix(const mien_scene *scene, const mn_prop_view *prop);

/* A view from outside that has room for every moment that it is shown. */
typedef struct stage_shot {
    framing fixed, following;
    bool prefer_following; /* Follow a lone actor that travels at all. */
    bool has_props;
    mien_vec3 followed, lag; /* Where that actor last was, and how far the view trails it. */
} stage_shot;

stage_shot stage_shot_begin(const stage_picture *picture, float aspect);
/* For a movie, before each frame's other calls: has the view trail the followed actor, so that a hop shows. With 0
 * seconds since the last frame, it catches up at once. */
void stage_shot_trail(stage_shot *shot, const mien_scene *scene, const stage_picture *picture, double seconds);
void stage_shot_widen(stage_shot *shot, const stage *self, const mien_scene *scene, const stage_picture *picture);
/* Sets the view's cameras: the picture's named one, or else the shot's. A lone actor that travels far is followed.
 * The view's size must be set. False if no actor has the named camera. */
bool stage_aim(const stage_shot *shot, const mien_scene *scene, const stage_picture *picture, render_view *view,
               mien_error *error);
/* The same from the views of a camera that rides on an actor. */
void stage_look_through(const mien_camera *found, uint32_t count, const stage_picture *picture, render_view *view);

#endif
