#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/core.h"
#include "core/signals.h"

bool mn_has_signal(const mien_character *mind, const mien_character *body, mien_name signal) {
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        const mien_character *owner = MN_BODY_FEATURES >> feature & 1 ? body : mind;
        const mn_signal_hooks *hooks = &mn_features[feature]->signals;
        if (owner && owner->features[feature] && hooks->has && hooks->has(owner, signal)) return true;
    }
    return false;
}

float mien_actor_signal(const mien_world *world, mien_actor actor, mien_name signal) {
    const mn_actor *found = mn_actor_get(world, actor);
    float value;
    for (int feature = 0; found && feature < MN_FEATURE_COUNT; feature++) {
        const mn_signal_hooks *hooks = &mn_features[feature]->signals;
        if (found->features[feature] && hooks->get && hooks->get(found, signal, &value)) return value;
    }
    return 0;
}

static mien_result write_signal(const mn_actor *actor, mien_name signal, float value, bool held) {
    if (!actor || !mn_sane(value)) return MIEN_ERROR_ARGUMENT;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        const mn_signal_hooks *hooks = &mn_features[feature]->signals;
        if (actor->features[feature] && hooks->hold && hooks->hold(actor, signal, value, held)) return MIEN_OK;
    }
    return MIEN_ERROR_NOT_FOUND;
}

mien_result mien_actor_hold_signal(mien_world *world, mien_actor actor, mien_name signal, float value) {
    return write_signal(mn_actor_get(world, actor), signal, value, true);
}

mien_result mien_actor_release_signal(mien_world *world, mien_actor actor, mien_name signal) {
    return write_signal(mn_actor_get(world, actor), signal, 0, false);
}

bool mn_saved_number(mn_load *load, const mn_json *member) {
    if (member->kind == MN_JSON_NUMBER && mn_sane(member->as.number) && member->key) return true;
    return mn_fail(load, member->where, "expected a name with a number of ordinary size");
}

bool mn_restore_held_signals(mn_load *load, mn_actor *actor, const mn_json *saved) {
    MN_JSON_EACH(member, mn_json_get(saved, "signals")) {
        if (!mn_saved_number(load, member)) return false;
        if (write_signal(actor, mien_name_of(member->key), (float)member->as.number, true) != MIEN_OK)
            mn_warn(load, member->where, "there is no signal \"%s\" any more", member->key);
    }
    return true;
}

void mn_actor_settle_from(mn_actor *actor, int first) {
    for (int feature = first; feature < MN_FEATURE_COUNT; feature++)
        if (actor->features[feature] && mn_features[feature]->signals.settle)
            mn_features[feature]->signals.settle(actor);
    mn_actor_pose_now(actor);
}

mien_result mien_actor_settle(mien_world *world, mien_actor actor) {
    mn_actor *found = mn_actor_get(world, actor);
    if (!found) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    mn_actor_settle_from(found, 0);
    return MIEN_OK;
}

void mn_explain(mien_why *why, const char *format, ...) {
    size_t used = strlen(why->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(why->text + used, sizeof why->text - used, format, arguments);
    va_end(arguments);
}

mn_number_string mn_brief_number(float number) {
    return mn_number_text(floor((double)number * 1000 + 0.5) / 1000 + 0.0);
}

void mn_explain_hold(mien_why *why, float value) {
    why->verdict = MIEN_VERDICT_HELD;
    why->strength = value;
    mn_explain(why, "the host holds it at %s", mn_brief_number(value).text);
}

mien_result mien_actor_why(mien_world *world, mien_actor actor, mien_name name, mien_why *why) {
    const mn_actor *found = mn_actor_get(world, actor);
    if (!found || !why) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    memset(why, 0, sizeof *why);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        const mn_signal_hooks *hooks = &mn_features[feature]->signals;
        if (!found->features[feature] || !hooks->explain || !hooks->explain(found, name, why)) continue;
        mn_text_clean(why->text);
        return MIEN_OK;
    }
    return MIEN_ERROR_NOT_FOUND;
}

bool mn_is_standard(mn_where where) { return where.file && (where.line == 0 || mn_path_is_standard(where.file)); }

void mn_warn_undriven(mn_load *load, const mn_json *member, const char *what, const mn_names *lists[2],
                      uint32_t *suggestions) {
    mn_suggestion nearest = {.word = member->key};
    if (mn_is_standard(member->where)) return;
    for (int list = 0; list < 2 && *suggestions < MN_MOST_SUGGESTIONS; list++)
        for (uint32_t i = 0; lists[list] && i < lists[list]->count; i++)
            mn_suggestion_offer(&nearest, lists[list]->texts[i]);
    ++*suggestions;
    mn_warn(load, mn_json_key_where(member), "nothing drives the %s \"%s\"%s%s%s", what, member->key,
            nearest.best ? "; did you mean \"" : "", nearest.best ? nearest.best : "", nearest.best ? "\"?" : "");
}
