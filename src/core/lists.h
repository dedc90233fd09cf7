/* Finding a feature's named entries, which are in one of a body's mien_lists, for calls, cues and saves. */
#ifndef MN_CORE_LISTS_H
#define MN_CORE_LISTS_H

#include "core/feature.h"

/* The index of a name in one of an actor's lists; the result is for a public call to return. */
mien_result mn_actor_find_listed(const mien_world *world, mien_actor id, mien_list list, mien_name name,
                                 mn_actor **actor, uint32_t *index);

/* The member `key` of `body`, if it has entries; then the character must have a model, or the load fails. */
const mn_json *mn_body_entries(mn_load *load, const mien_character *character, const mn_json *content, const char *key);

/* The "name" of a timeline entry's value, which must be in one of the body's lists; -1 on failure. */
int32_t mn_cue_listed(mn_load *load, const mn_cue_context *context, mien_list list, const char *what);

/* The index of a saved member in one of the body's lists; -1, with a warning, if it is gone. */
int32_t mn_saved_listed(mn_load *load, const mn_actor *actor, const mn_json *member, mien_list list, const char *what);

#endif
