/* The timeline's verbs for feelings and stimuli. */
#include "features/brain/actor.h"

#include "core/verbs.h"

static const void *read_feelings_cue(mn_load *load, const mn_cue_context *context) {
    return mn_read_amounts(load, context, &context->mind->lists[MIEN_LIST_FEELINGS], "feeling");
}

static const void *read_stimulus_cue(mn_load *load, const mn_cue_context *context) {
    const mn_names *names = &context->mind->lists[MIEN_LIST_STIMULI];
    const char *name = mn_json_string(context->value, NULL);
    if (!name) return mn_read_amounts(load, context, names, "stimulus");
    mn_named_amount *amounts = MN_KEEP(load, 2, mn_named_amount);
    if (!amounts || mn_names_require(load, names, name, "stimulus", context->value->where) < 0) return NULL;
    amounts[0] = (mn_named_amount){mien_name_of(name), 1, false};
    return amounts;
}

static void apply_set_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_apply_amounts(scene, actor, cue, mien_actor_set_feeling, NULL);
}

static void apply_hold_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_apply_amounts(scene, actor, cue, mien_actor_hold_feeling, mien_actor_release_feeling);
}

static void apply_stimulus_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_apply_amounts(scene, actor, cue, mien_actor_stimulate, NULL);
}

const mn_verb mn_brain_verbs[] = {{"set", read_feelings_cue, apply_set_cue, false},
                                  {"hold", read_feelings_cue, apply_hold_cue, false},
                                  {"stimulus", read_stimulus_cue, apply_stimulus_cue, false},
                                  {0}};
