/* What the animator, spring and camera parts share, and offer to debug drawing. */
#ifndef MN_ANIMATORS_ANIMATORS_H
#define MN_ANIMATORS_ANIMATORS_H

#include "core/feature.h"
#include "features/animators/animator.h"
#include "mien/animators.h"
#include "mien/physics.h"

MN_FLAT_BEGIN
/* The part's state is this, then the stack's. */
typedef struct mn_stack_clock {
    double time;       /* The world's, when the stack last ran. */
    uint64_t seasoned; /* Time has passed, so there is a past to ease from. */
} mn_stack_clock;
MN_FLAT_END

/* The index of an animator or a camera of an actor; the result is for a public call to return. */
mien_result mn_actor_find_listed(const mien_world *world, mien_actor id, mien_list list, mien_name name,
                                 mn_actor **actor, uint32_t *index);
/* The state of one of an actor's animators. */
mn_animator_state *mn_actor_animator(const mn_actor *actor, uint32_t index);
void mn_actor_draw_animators(const mn_actor *actor, const mien_debug_draw *draw);

/* The member `key` of `body`, if it has entries; then the character must have a model, or the load fails. */
const mn_json *mn_body_entries(mn_load *load, const mien_character *character, const mn_json *content, const char *key);
/* The "name" of a timeline entry's value, which must be in one of the body's lists; -1 on failure. */
int32_t mn_cue_listed(mn_load *load, const mn_cue_context *context, mien_list list, const char *what);
/* The index of a saved member in one of the body's lists; -1, with a warning, if it is gone. */
int32_t mn_saved_listed(mn_load *load, const mn_actor *actor, const mn_json *member, mien_list list, const char *what);

#endif
