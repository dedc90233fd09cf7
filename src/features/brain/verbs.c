/* The timeline's verbs for feelings and stimuli. */
#include "features/brain/actor.h"

#include "core/do.h"
#include "core/life.h"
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

static void apply_feel_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_actor_calm(mn_actor_get(scene->world, actor));
    apply_set_cue(scene, actor, cue);
}

static void apply_hold_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_apply_amounts(scene, actor, cue, mien_actor_hold_feeling, mien_actor_release_feeling);
}

/* In a `do` that has a target, that is what it comes from. */
static void apply_stimulus_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    for (const mn_named_amount *each = cue; each->name != MIEN_NO_NAME; each++)
        (void)mn_actor_stimulate(mn_actor_get(scene->world, actor),
                                 &(mn_stimulation){each->name, each->amount, scene->target});
}

typedef struct tell_cue {
    mn_spot listener;
    mien_name stimulus;
    float amount;
} tell_cue;

/* A character cannot know whom it will meet, so only a scene checks the stimulus. */
static const void *read_tell_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value, *to = mn_json_get(value, "to");
    bool brief = value->kind == MN_JSON_STRING;
    const mn_json *stimulus = brief ? value : mn_json_require(load, value, "stimulus");
    tell_cue *cue = stimulus ? MN_KEEP(load, 1, tell_cue) : NULL;
    if (!cue) return NULL;
    *cue =
        (tell_cue){{.name = "target"}, mien_name_of(stimulus->as.string), brief ? 1 : mn_field_float(value, "amount")};
    if (!context->scene) return !to || mn_spot_read(load, context, to, &cue->listener) ? cue : NULL;
    if (!to) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, value->where,
                     "a timeline has no target: write \"tell\": { \"stimulus\": ..., \"to\": ACTOR }");
        return NULL;
    }
    int32_t role = mn_names_require(load, &context->scene->role_names, to->as.string, "actor", to->where);
    if (role < 0 || mn_names_require(load, &context->scene->roles[role].character->lists[MIEN_LIST_STIMULI],
                                     stimulus->as.string, "stimulus", stimulus->where) < 0)
        return NULL;
    return mn_spot_read(load, context, to, &cue->listener) ? cue : NULL;
}

static void apply_tell_cue(mien_scene *scene, mien_actor actor, const void *data) {
    const tell_cue *cue = data;
    (void)mien_actor_tell(scene->world, actor, mn_spot_thing(scene, &cue->listener).actor, cue->stimulus, cue->amount);
}

const mn_verb mn_brain_verbs[] = {
    {"set", read_feelings_cue, apply_set_cue, false},   {"feel", read_feelings_cue, apply_feel_cue, false},
    {"hold", read_feelings_cue, apply_hold_cue, false}, {"stimulus", read_stimulus_cue, apply_stimulus_cue, false},
    {"tell", read_tell_cue, apply_tell_cue, false},     {0}};
