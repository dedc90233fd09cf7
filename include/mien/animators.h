/* Procedural animation, applied after the clips: the animator stack (foot IK, tilt, look-at and limb IK) and spring
 * bones; and sockets and cameras, which follow the final pose.
 *
 * Changes show at the next post-think. An unknown name gives MIEN_ERROR_NOT_FOUND. Like the rest of a world, the calls
 * on an actor belong to one thread at a time. */
#ifndef MIEN_ANIMATORS_H
#define MIEN_ANIMATORS_H

#include "world.h"

/* ---- Animators ----
 * `animator` is a key of `body.animators`. `seconds`, 0 or more, is how long the change takes. */

/* The weight is clamped to 0..1, and kept while the animator is switched off. */
MIEN_API mien_result mien_actor_set_animator_weight(mien_world *world, mien_actor actor, mien_name animator,
                                                    float weight, float seconds);
MIEN_API mien_result mien_actor_enable_animator(mien_world *world, mien_actor actor, mien_name animator, bool enabled,
                                                float seconds);
/* The point, in world space, that a `look_at` faces or an `ik` reaches for, until the next call. With NULL it goes
 * back to its `target` bone, or to the animation; a `look_at` first tries the point that mien_actor_look gave.
 * Refused for other kinds. */
MIEN_API mien_result mien_actor_set_animator_target(mien_world *world, mien_actor actor, mien_name animator,
                                                    const mien_vec3 *target);
/* The rotation, in world space, that an `ik` gives its tip while it has a target: that of its `socket`, or else of the
 * character's axes as its last bone carries them. NULL takes it away. Refused for other kinds. */
MIEN_API mien_result mien_actor_set_animator_rotation(mien_world *world, mien_actor actor, mien_name animator,
                                                      const mien_quat *rotation);

typedef struct mien_animator_status {
    size_t struct_size;
    float weight;
    bool enabled;
    bool reached; /* It ran, and nothing was past its reach or its limits: the target, the ground or the slope. */
} mien_animator_status;

MIEN_API void mien_animator_status_init(mien_animator_status *status, size_t size);
MIEN_API mien_result mien_actor_animator(const mien_world *world, mien_actor actor, mien_name animator,
                                         mien_animator_status *status);

/* ---- IK on a pose of your own ---- */

/* Turns a chain so that its last bone's joint is on `target`, or as near as it can be. No bone changes its length.
 * Two bones are solved exactly; a longer chain keeps its shape, and only curls or straightens.
 *
 * `locals` and `parents` describe any `node_count` nodes, with -1 as a root's parent. `bones` are 2 to 16 of them,
 * each a descendant of the last; only their rotations are written. `target` and `pole` are in the space of the roots.
 * The chain bends toward `pole`; if that is NULL, or lies along the chain, it bends as it did. `reached` may be NULL.
 * Allocates nothing, and may be called on any thread. */
MIEN_API mien_result mien_ik_solve(mien_transform *locals, const int32_t *parents, uint32_t node_count,
                                   const uint32_t *bones, uint32_t bone_count, const mien_vec3 *target,
                                   const mien_vec3 *pole, bool *reached);

/* ---- Spring chains ---- */

/* The air's velocity for every chain, in m/s and world space; each component within 10,000. Default 0. Refused during
 * a step. */
MIEN_API mien_result mien_world_set_wind(mien_world *world, const mien_vec3 *wind);
/* Resets the actor's chains to the animated pose, with no velocity, as after a camera cut. Does nothing if it has
 * none. */
MIEN_API mien_result mien_actor_reset_springs(mien_world *world, mien_actor actor);

/* ---- Sockets ---- */

/* Where to draw a thing that is attached at one of the body's MIEN_LIST_SOCKETS: in world space, as of the last
 * post-think. Its scale is the actor's, whatever the scale of the model's bones. */
MIEN_API mien_result mien_actor_socket(const mien_world *world, mien_actor actor, mien_name socket,
                                       mien_transform *transform);

/* ---- Cameras ----
 * `camera` is a key of `body.cameras`. */

/* In world space. As in glTF, it looks along its -Z, with +Y up. */
typedef struct mien_camera {
    mien_vec3 position;
    mien_quat rotation;
    float fov; /* Radians from the left of its picture to the right. */
} mien_camera;

/* As of the last post-think. Writes one view, or for a `two_eye` camera the left half and then the right. `count`,
 * which may be NULL, is set even when `capacity` is too small. */
MIEN_API mien_result mien_actor_camera(const mien_world *world, mien_actor actor, mien_name camera, mien_camera *views,
                                       uint32_t capacity, uint32_t *count);
/* Sets the camera's yaw (left of the actor's heading) and pitch (up); a chase camera orbits the actor to do so.
 * Radians; the pitch is clamped to 1.56 either way. */
MIEN_API mien_result mien_actor_aim_camera(mien_world *world, mien_actor actor, mien_name camera, float yaw,
                                           float pitch);

#endif
