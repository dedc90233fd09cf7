/* Views of the mixers, and of the bindings that take signals to the body. */
#include "inspect.h"

#include "features/bindings/bindings.h"
#include "features/face/actor.h"
#include "features/playback/playback.h"

bool mn_inspect_mixers(const mien_character *mind, mn_mixers_view *view) {
    const mn_mixers *mixers = mind->features[MN_FEATURE_FACE];
    if (!mixers) return false;
    *view = (mn_mixers_view){&mixers->names, &mixers->channel_names, &mixers->rule_names,
                             mixers->lows,   mixers->highs,          mixers->rests};
    return true;
}

const float *mn_inspect_channels(const mien_world *world, mien_actor actor) {
    return mn_face_channels(mn_actor_get(world, actor)->features[MN_FEATURE_FACE]);
}

const float *mn_inspect_rule_scales(const mien_world *world, mien_actor actor) {
    return mn_actor_rule_scales(mn_actor_get(world, actor));
}

const mn_names *mn_inspect_bound_signals(const mien_character *body) {
    const mn_bindings *bindings = body->features[MN_FEATURE_BINDINGS];
    return bindings ? &bindings->signal_names : NULL;
}

int32_t mn_inspect_head(const mien_character *body) {
    const mn_bindings *bindings = body->features[MN_FEATURE_BINDINGS];
    if (bindings && bindings->eyes.head >= 0) return bindings->eyes.head;
    return body->model ? body->model->humanoid.nodes[MN_BONE_HEAD] : -1;
}

/* As if the binding's signal were the only one, and it showed in every view. */
static float inspected_binding_at(const void *user, float signal) {
    mn_binding binding = *(const mn_binding *)user;
    binding.signal = 0;
    return mn_binding_response(&binding, &(mn_bindings_state){.signals = &signal});
}

static const char *inspected_driven_clip(const mien_character *body, uint32_t drive) {
    const mn_playback *playback = body->features[MN_FEATURE_PLAYBACK];
    return playback ? playback->clips[playback->drives[drive].clip].name : NULL;
}

static mn_target_kind inspected_target(const mien_character *body, mn_binding_kind kind, uint32_t target,
                                       const char **name) {
    const mn_bindings *bindings = body->features[MN_FEATURE_BINDINGS];
    switch (kind) {
    case MN_BIND_MORPH: *name = bindings->model->morphs.names.texts[target]; return MN_TARGET_MORPH;
    case MN_BIND_BONE: *name = bindings->model->nodes[target].name; return MN_TARGET_BONE;
    case MN_BIND_VALUE: *name = bindings->value_names.texts[target]; return MN_TARGET_VALUE;
    case MN_BIND_SPRITE: *name = bindings->sprite_names.texts[target]; return MN_TARGET_SPRITE;
    case MN_BIND_CLIP: *name = inspected_driven_clip(body, bindings->clips[target].drive); return MN_TARGET_CLIP;
    case MN_BIND_EXPRESSION: *name = NULL; return MN_TARGET_EXPRESSION;
    default: *name = target ? "pitch" : "yaw"; return MN_TARGET_GAZE;
    }
}

void mn_inspect_bindings(const mien_world *world, mien_actor actor, uint32_t signal,
                         void (*visit)(void *user, const mn_binding_view *binding), void *user) {
    const mn_actor *found = mn_actor_get(world, actor);
    const mn_bindings *bindings = mn_actor_data(found, MN_FEATURE_BINDINGS);
    const mn_mixers *mixers = mn_actor_data(found, MN_FEATURE_FACE);
    mn_bindings_state state = mn_bindings_state_at(bindings, found->features[MN_FEATURE_BINDINGS]);
    mn_binding_view view = {.low = 0, .high = 1, .now = state.signals[signal]};
    int32_t channel = mixers ? mn_names_find_text(&mixers->channel_names, bindings->signal_names.texts[signal]) : -1;
    if (channel >= 0 && mixers->highs[channel] > mixers->lows[channel]) {
        view.low = mixers->lows[channel];
        view.high = mixers->highs[channel];
    }
    for (mn_binding_kind kind = 0; kind < MN_BIND_KINDS; kind++)
        MN_EACH_BINDING(binding, bindings, kind) {
            if (binding->signal != signal) continue;
            view.response = (mn_function_view){NULL, inspected_binding_at, binding};
            view.kind = inspected_target(found->body, kind, binding->target, &view.response.name);
            view.has_curve = binding->curve != NULL;
            visit(user, &view);
        }
}
