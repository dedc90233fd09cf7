/* Cameras that ride on an actor. */
#ifndef MN_CAMERAS_CAMERA_H
#define MN_CAMERAS_CAMERA_H

#include "core/world.h"
#include "mien/animators.h"

typedef enum mn_camera_kind { MN_CAMERA_EYE, MN_CAMERA_CHASE, MN_CAMERA_TWO_EYE } mn_camera_kind;

typedef struct mn_camera {
    mn_camera_kind kind;
    uint32_t bone;
    mien_vec3 at;     /* In the bone's space; for a chase camera, in the character's frame. */
    mien_quat unrest; /* Takes the character's frame to the bone's at rest. */
    float yaw, pitch, fov, follow, separation, distance, half_life;
} mn_camera;

MN_FLAT_BEGIN
typedef struct mn_camera_state {
    mien_vec3 position;
    mien_quat rotation;
    float yaw, pitch;
    mien_place chased, lag; /* Where the point that is chased was, and how far behind it the camera's own is. */
    float scale;            /* The actor's; 0 before the camera has run. */
} mn_camera_state;
MN_FLAT_END

/* From `body.cameras`; its keys go to `names`. */
const mn_camera *mn_cameras_read(mn_load *load, const mien_model *model, const mn_json *json, mn_names *names);

void mn_camera_aim(mn_camera_state *state, float yaw, float pitch);
/* `frame` takes model space to the world. */
void mn_camera_run(const mn_camera *camera, mn_camera_state *state, const mn_pose *pose, const mien_transform *frame,
                   mien_place place, const mn_step *step);
void mn_camera_teleport(mn_camera_state *state, mien_place from, mien_place to);
/* Returns how many it wrote: 1 or 2. */
uint32_t mn_camera_views(const mn_camera *camera, const mn_camera_state *state, mien_camera views[2]);

#endif
