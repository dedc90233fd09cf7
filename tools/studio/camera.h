/* Where the viewport looks from. */
#ifndef STUDIO_CAMERA_H
#define STUDIO_CAMERA_H

#include "render/stage.h"
#include "studio/ui/ui.h"
#include "tooling.h"

struct studio;

typedef enum camera_mode { CAMERA_ORBIT, CAMERA_EYE, CAMERA_CHASE, CAMERA_TWO_EYE, CAMERA_MODES } camera_mode;

typedef enum camera_framing { FRAME_AS_IS, FRAME_SCENE, FRAME_ACTOR, FRAME_FACE } camera_framing;

/* Zeroed, it starts from the scene's picture. */
typedef struct studio_camera {
    camera_mode mode;
    camera_framing wanted; /* At the next frame. */
    bool placed, following;
    mien_vec3 target; /* Of the orbit. */
    mien_vec3 anchor; /* Where the actor that it follows was, eased. */
    float yaw, pitch, distance;
    render_camera close; /* At the keypad. */
    float closeness;     /* 0 to 1, from the orbit to there. */

    /* For a body with no camera of the mode's kind. */
    mn_tool_camera stand_in;
    camera_mode stand_in_mode;
} studio_camera;

/* The models that it knew are gone. */
static inline void camera_forget(studio_camera *self) { self->stand_in.model = NULL; }

/* Sets the view's cameras. The studio's stage must be gathered, and its view's size set. */
void camera_aim(struct studio *app);
/* Drags turn and slide it, and the wheel zooms. */
void camera_steer(struct studio *app, const ui_touch *touch);

/* Between the pixels of a viewport and the world. The second is false for a point behind the camera. */
typedef struct camera_ray {
    mien_vec3 from, along;
} camera_ray;

camera_ray camera_ray_at(const render_view *view, ui_box box, ui_point point);
bool camera_project(const render_view *view, ui_box box, mien_vec3 point, ui_point *seen);

#endif
