/* What the features' timeline verbs share, and the verbs for signals. */
#ifndef MN_CORE_VERBS_H
#define MN_CORE_VERBS_H

#include "core/scene.h"

/* A name with a number, or with false. A list of them ends with MIEN_NO_NAME. */
typedef struct mn_named_amount {
    mien_name name;
    float amount;
    bool released;
} mn_named_amount;

/* Fails the load if the value is `true`, for a verb that takes a value or `false`. */
bool mn_refuse_true(mn_load *load, const mn_json *value);
/* The verb's object as a list of mn_named_amount. Its keys must be among `names`; or, if that is NULL, be signals. */
const void *mn_read_amounts(mn_load *load, const mn_cue_context *context, const mn_names *names, const char *what);
/* Calls `write` for each number, and `release`, which may be NULL, for each `false`. */
void mn_apply_amounts(mien_scene *scene, mien_actor actor, const mn_named_amount *amounts,
                      mien_result (*write)(mien_world *, mien_actor, mien_name, float),
                      mien_result (*release)(mien_world *, mien_actor, mien_name));
/* The `read` of a verb whose value is true or false. It gives a pointer to a bool. */
const void *mn_read_switch(mn_load *load, const mn_cue_context *context);

extern const mn_verb mn_signal_verbs[];

#endif
