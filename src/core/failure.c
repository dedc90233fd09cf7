#include "core/failure.h"

/* In the order of mien_failure. */
#define FAILURES(X) \
    X("none", "nothing has failed") \
    X("no_route", "there is no way to the goal") \
    X("blocked", "the way stayed blocked") \
    X("past_limit", \
      "the way is past the limits of the built-in search; raise them, or give the world a route callback") \
    X("target_gone", "the target is gone") \
    X("target_busy", "the target is in use") \
    X("actor_busy", "the actor is limp, or is using a prop already") \
    X("unable", "the body lacks the interaction, the warp point or the locomotion for it") \
    X("too_far", "the target is past the body's warp_limit")

#define FAILURE_WORD(word, text) word,
#define FAILURE_TEXT(word, text) text,
const char *const mn_failure_words[] = {FAILURES(FAILURE_WORD) NULL};

const char *mien_failure_text(mien_failure failure) {
    static const char *const texts[] = {FAILURES(FAILURE_TEXT)};
    return (unsigned)failure < MN_COUNT(texts) ? texts[failure] : "unknown failure";
}

mien_failure mien_actor_failure(const mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    return self ? (mien_failure)self->state->failure : MIEN_FAILURE_NONE;
}
