/* Body language: gestures, and how strongly an actor's feelings show in its body.
 *
 * An actor whose body has no `posture` gives MIEN_ERROR_NOT_FOUND, or NULL. Changes show at the next post-think. Like
 * the rest of a world, the calls on an actor belong to one thread at a time. */
#ifndef MIEN_POSTURE_H
#define MIEN_POSTURE_H

#include "world.h"

/* Makes one of the body's MIEN_LIST_GESTURES, such as "wave", over whatever it is playing, and in place of any gesture
 * under way. MIEN_NO_NAME only stops that. `target`, in world space, is what it points at or turns toward; it may be
 * NULL. Reports MIEN_EVENT_GESTURE. Refused while the body is limp. */
MIEN_API mien_result mien_actor_gesture(mien_world *world, mien_actor actor, mien_name gesture,
                                        const mien_vec3 *target);
/* The name of the gesture that was asked for and is under way, which its character owns; or NULL. */
MIEN_API const char *mien_actor_gesturing(const mien_world *world, mien_actor actor);

/* From 0, at which only its clips and the gestures that are asked for move it, to 2; it is clamped. It starts at
 * `body.posture.expressiveness`. */
MIEN_API mien_result mien_actor_set_expressiveness(mien_world *world, mien_actor actor, float expressiveness);

#endif
