/* The public calls and timeline entries that work a ragdoll. */
#include "features/playback/actor.h"
#include "features/ragdoll/actor.h"

/* A call in the making. */
typedef struct ragdoll_call {
    mn_actor *actor;
    mn_doll doll;
    uint32_t node;
} ragdoll_call;

static mien_result ragdoll_begin(const mien_world *world, mien_actor id, bool sound, ragdoll_call *call) {
    call->actor = mn_actor_get(world, id);
    if (!call->actor || !sound) return MIEN_ERROR_ARGUMENT;
    if (!call->actor->features[MN_FEATURE_RAGDOLL]) return MIEN_ERROR_REFUSED;
    mn_step step = mn_actor_now(call->actor);
    call->doll = mn_actor_doll(call->actor, &step);
    call->node = call->doll.ragdoll->bones[0].node;
    return MIEN_OK;
}

/* A mesh often shares its bone's name, so the ragdoll's own bones come first. */
static mien_result ragdoll_find_bone(mien_name bone, ragdoll_call *call) {
    const mn_ragdoll *ragdoll = call->doll.ragdoll;
    if (bone == MIEN_NO_NAME) return MIEN_OK;
    int32_t body = mn_names_find(&ragdoll->names, bone), node = mn_names_find(&ragdoll->skeleton->names, bone);
    if (node < 0) node = mn_skeleton_find_alias(ragdoll->skeleton, bone);
    if (body < 0 && node < 0) return MIEN_ERROR_NOT_FOUND;
    call->node = body >= 0 ? ragdoll->bones[body].node : (uint32_t)node;
    return MIEN_OK;
}

static mien_result ragdoll_end(ragdoll_call *call) {
    mn_actor_heed_doll(call->actor, &call->doll);
    return MIEN_OK;
}

static bool ragdoll_sound_seconds(float seconds) { return seconds >= 0 && mn_sane(seconds); }

mien_result mien_actor_fall(mien_world *world, mien_actor actor, const mien_vec3 *velocity) {
    ragdoll_call call;
    mien_result result = ragdoll_begin(world, actor, !velocity || mn_vec3_sane(*velocity), &call);
    if (result != MIEN_OK) return result;
    mn_doll_fall(&call.doll, velocity ? *velocity : mn_vec3(0, 0, 0));
    return ragdoll_end(&call);
}

static mien_result ragdoll_push(ragdoll_call *call, mien_vec3 impulse, const mien_vec3 *point) {
    int32_t body = call->doll.ragdoll->owners[call->node];
    mn_doll_push(&call->doll, body < 0 ? 0 : (uint32_t)body, impulse, point);
    return ragdoll_end(call);
}

mien_result mien_actor_push(mien_world *world, mien_actor actor, mien_name bone, const mien_vec3 *impulse,
                            const mien_vec3 *point) {
    ragdoll_call call;
    mien_result result =
        ragdoll_begin(world, actor, impulse && mn_vec3_sane(*impulse) && (!point || mn_vec3_sane(*point)), &call);
    if (result == MIEN_OK) result = ragdoll_find_bone(bone, &call);
    return result == MIEN_OK ? ragdoll_push(&call, *impulse, point) : result;
}

mien_result mien_actor_set_muscles(mien_world *world, mien_actor actor, mien_name bone, float weight, float seconds) {
    ragdoll_call call;
    mien_result result =
        ragdoll_begin(world, actor, weight >= 0 && weight <= 1 && ragdoll_sound_seconds(seconds), &call);
    if (result == MIEN_OK) result = ragdoll_find_bone(bone, &call);
    if (result != MIEN_OK) return result;
    mn_doll_set_muscles(&call.doll, call.node, weight, seconds);
    return ragdoll_end(&call);
}

static mien_result ragdoll_recover(ragdoll_call *call, float seconds) {
    mien_place from = *call->doll.place;
    bool fallen = mn_doll_is_fallen(&call->doll);
    if (fallen) mn_doll_sample(&call->doll, false);
    mn_doll_recover(&call->doll, seconds, fallen ? mn_actor_coming_pose(call->actor, call->doll.solver.scratch) : NULL);
    if (fallen) mn_actor_lined_up(call->actor, &call->doll, from);
    return ragdoll_end(call);
}

mien_result mien_actor_recover(mien_world *world, mien_actor actor, float seconds) {
    ragdoll_call call;
    mien_result result = ragdoll_begin(world, actor, ragdoll_sound_seconds(seconds), &call);
    return result == MIEN_OK ? ragdoll_recover(&call, seconds) : result;
}

mien_result mien_actor_get_up(mien_world *world, mien_actor actor, float seconds) {
    ragdoll_call call;
    mien_result result = ragdoll_begin(world, actor, ragdoll_sound_seconds(seconds), &call);
    if (result != MIEN_OK) return result;
    if (!mn_doll_is_fallen(&call.doll)) return MIEN_ERROR_REFUSED;
    int32_t clip = mn_doll_choose_get_up(&call.doll);
    if (clip < 0) return MIEN_ERROR_NOT_FOUND;
    mn_player player = mn_actor_player(call.actor);
    mien_play_desc desc;
    mien_play_desc_init(&desc, sizeof desc);
    desc.fade = 0;
    result = mn_player_play(&player, player.playback->main_layer, clip, &desc, true);
    return result == MIEN_OK ? ragdoll_recover(&call, seconds) : result;
}

mien_lie mien_actor_lie(const mien_world *world, mien_actor actor) {
    ragdoll_call call;
    return ragdoll_begin(world, actor, true, &call) == MIEN_OK ? mn_doll_lie(&call.doll) : MIEN_LIE_NONE;
}

mien_ragdoll_state mien_actor_ragdoll_state(const mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    const mn_ragdoll_state *state = self ? self->features[MN_FEATURE_RAGDOLL] : NULL;
    if (!state || state->mode == MN_RAGDOLL_OFF) return MIEN_RAGDOLL_ANIMATED;
    if (state->mode == MN_RAGDOLL_RECOVERING) return MIEN_RAGDOLL_RECOVERING;
    return self->state->asleep ? MIEN_RAGDOLL_ASLEEP : self->state->limp ? MIEN_RAGDOLL_FALLING : MIEN_RAGDOLL_HELD;
}

/* ---- Timeline entries ---- */

typedef struct ragdoll_cue {
    const mn_ragdoll *ragdoll; /* That `node` was found for. */
    mien_vec3 vector, point;
    int32_t node; /* -1: the root body's. */
    float weight, seconds;
    bool has_point;
} ragdoll_cue;

static ragdoll_cue *ragdoll_read_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *json = context->value, *bone = mn_json_get(json, "bone");
    const mn_ragdoll *ragdoll = context->body->features[MN_FEATURE_RAGDOLL];
    ragdoll_cue *cue = MN_KEEP(load, 1, ragdoll_cue);
    if (!ragdoll)
        mn_load_fail(load, MIEN_ERROR_CONTENT, mn_json_key_where(json),
                     "this actor's body has no \"ragdoll\"; \"ragdoll\": \"auto\" fits one");
    if (!ragdoll || !cue) return NULL;
    cue->ragdoll = ragdoll;
    cue->node = bone ? mn_skeleton_require(load, ragdoll->skeleton, bone->as.string, bone->where) : -1;
    return mn_load_ok(load) ? cue : NULL;
}

static const void *ragdoll_read_fall(mn_load *load, const mn_cue_context *context) {
    ragdoll_cue *cue = ragdoll_read_cue(load, context);
    if (cue) cue->vector = mn_field_vec3(context->value, "velocity");
    return cue;
}

static const void *ragdoll_read_push(mn_load *load, const mn_cue_context *context) {
    ragdoll_cue *cue = ragdoll_read_cue(load, context);
    if (!cue) return NULL;
    cue->vector = mn_field_vec3(context->value, "impulse");
    cue->point = mn_get_vec3(context->value, "point", cue->point);
    cue->has_point = mn_json_get(context->value, "point") != NULL;
    return cue;
}

static const void *ragdoll_read_muscles(mn_load *load, const mn_cue_context *context) {
    ragdoll_cue *cue = ragdoll_read_cue(load, context);
    if (!cue) return NULL;
    cue->weight = mn_field_float(context->value, "weight");
    cue->seconds = mn_field_float(context->value, "seconds");
    return cue;
}

static const void *ragdoll_read_recover(mn_load *load, const mn_cue_context *context) {
    ragdoll_cue *cue = ragdoll_read_cue(load, context);
    if (cue) cue->seconds = (float)context->value->as.number;
    return cue;
}

static const void *ragdoll_read_get_up(mn_load *load, const mn_cue_context *context) {
    const ragdoll_cue *cue = ragdoll_read_recover(load, context);
    if (!cue || cue->ragdoll->get_up_count) return cue;
    mn_load_fail(load, MIEN_ERROR_CONTENT, mn_json_key_where(context->value),
                 "this actor's \"ragdoll\" lists no \"get_up\" clips");
    return NULL;
}

/* If the host has given the actor another body since, the bone is looked for by name. */
static bool ragdoll_begin_cue(const mien_scene *scene, mien_actor actor, const ragdoll_cue *cue, ragdoll_call *call) {
    if (ragdoll_begin(scene->world, actor, true, call) != MIEN_OK) return false;
    if (cue->node < 0) return true;
    if (call->doll.ragdoll != cue->ragdoll)
        return ragdoll_find_bone(mien_name_of(cue->ragdoll->skeleton->names.texts[cue->node]), call) == MIEN_OK;
    call->node = (uint32_t)cue->node;
    return true;
}

static void ragdoll_apply_fall(mien_scene *scene, mien_actor actor, const void *cue) {
    mien_actor_fall(scene->world, actor, &((const ragdoll_cue *)cue)->vector);
}

static void ragdoll_apply_push(mien_scene *scene, mien_actor actor, const void *data) {
    const ragdoll_cue *cue = data;
    ragdoll_call call;
    mien_vec3 point = mn_world_point(scene->world, cue->point);
    if (ragdoll_begin_cue(scene, actor, cue, &call)) ragdoll_push(&call, cue->vector, cue->has_point ? &point : NULL);
}

static void ragdoll_apply_muscles(mien_scene *scene, mien_actor actor, const void *data) {
    const ragdoll_cue *cue = data;
    ragdoll_call call;
    if (!ragdoll_begin_cue(scene, actor, cue, &call)) return;
    mn_doll_set_muscles(&call.doll, call.node, cue->weight, cue->seconds);
    ragdoll_end(&call);
}

static void ragdoll_apply_recover(mien_scene *scene, mien_actor actor, const void *cue) {
    mien_actor_recover(scene->world, actor, ((const ragdoll_cue *)cue)->seconds);
}

static void ragdoll_apply_get_up(mien_scene *scene, mien_actor actor, const void *cue) {
    mien_actor_get_up(scene->world, actor, ((const ragdoll_cue *)cue)->seconds);
}

const mn_verb mn_ragdoll_verbs[] = {{"ragdoll", ragdoll_read_fall, ragdoll_apply_fall, false},
                                    {"push", ragdoll_read_push, ragdoll_apply_push, false},
                                    {"muscles", ragdoll_read_muscles, ragdoll_apply_muscles, false},
                                    {"recover", ragdoll_read_recover, ragdoll_apply_recover, false},
                                    {"get_up", ragdoll_read_get_up, ragdoll_apply_get_up, false},
                                    {0}};
