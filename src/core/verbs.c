#include "core/verbs.h"
#include "core/signals.h"

bool mn_refuse_true(mn_load *load, const mn_json *value) {
    return !mn_json_bool(value, false) ||
           mn_fail(load, value->where, "\"%s\" takes a value or false, not true", value->key);
}

static bool require_signal(mn_load *load, const mn_cue_context *context, const mn_json *member) {
    if (!context->mind || mn_has_signal(context->mind, context->body, mien_name_of(member->key))) return true;
    mn_suggestion nearest = {.word = member->key};
    const mn_names *channels = &context->mind->lists[MIEN_LIST_CHANNELS];
    for (uint32_t i = 0; i < channels->count; i++) mn_suggestion_offer(&nearest, channels->texts[i]);
    const mn_names *likely = nearest.best ? channels : &context->mind->lists[MIEN_LIST_REACTIONS];
    return mn_names_require(load, likely, member->key, "signal", mn_json_key_where(member)) >= 0;
}

const void *mn_read_amounts(mn_load *load, const mn_cue_context *context, const mn_names *names, const char *what) {
    mn_named_amount *amounts = MN_KEEP(load, (size_t)mn_json_count(context->value) + 1, mn_named_amount);
    uint32_t count = 0;
    if (!amounts) return NULL;
    MN_JSON_EACH(member, context->value) {
        bool known = names ? mn_names_require(load, names, member->key, what, mn_json_key_where(member)) >= 0
                           : require_signal(load, context, member);
        if (!known || !mn_refuse_true(load, member)) return NULL;
        amounts[count++] = (mn_named_amount){mien_name_of(member->key), (float)mn_json_number(member, 0),
                                             member->kind != MN_JSON_NUMBER};
    }
    return amounts;
}

void mn_apply_amounts(mien_scene *scene, mien_actor actor, const mn_named_amount *amounts,
                      mien_result (*write)(mien_world *, mien_actor, mien_name, float),
                      mien_result (*release)(mien_world *, mien_actor, mien_name)) {
    for (; amounts->name != MIEN_NO_NAME; amounts++) {
        if (!amounts->released)
            write(scene->world, actor, amounts->name, amounts->amount);
        else if (release)
            release(scene->world, actor, amounts->name);
    }
}

static const void *read_signals_cue(mn_load *load, const mn_cue_context *context) {
    return mn_read_amounts(load, context, NULL, NULL);
}

static void apply_signal_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_apply_amounts(scene, actor, cue, mien_actor_hold_signal, mien_actor_release_signal);
}

const void *mn_read_switch(mn_load *load, const mn_cue_context *context) {
    static const bool choices[] = {false, true};
    (void)load;
    return &choices[mn_json_bool(context->value, false)];
}

static void apply_settle_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    if (*(const bool *)cue) mien_actor_settle(scene->world, actor);
}

const mn_verb mn_signal_verbs[] = {
    {"signal", read_signals_cue, apply_signal_cue, false}, {"settle", mn_read_switch, apply_settle_cue, false}, {0}};
