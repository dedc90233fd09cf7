/* The calls of mien/posture.h, and the timeline's verbs for them. */
#include "mien/posture.h"

#include "core/do.h"
#include "core/verbs.h"
#include "features/posture/posture.h"

void mn_body_begin_gesture(const mn_actor *actor, uint32_t index, mn_gesture_cause cause, double time,
                           const mien_vec3 *target) {
    const mn_body_language *body = actor->body->features[MN_FEATURE_POSTURE];
    mn_posture_state *state = actor->features[MN_FEATURE_POSTURE];
    state->gesture =
        (mn_gesturing){.start = time, .tempo = 1, .size = 1, .index = (uint16_t)index, .cause = (uint16_t)cause};
    mn_body_review_soon(state);
    if (target) {
        state->gesture.target = *target;
        state->gesture.aimed = 1;
    }
    /* A gesture of one hand takes the hand that is empty, or else the one on the target's side. */
    uint8_t hands = body->gestures[index].hands;
    if (hands != 1 && hands != 2) return;
    int side = hands == 2;
    if (target) side = mn_turn(-actor->state->place.yaw, mn_sub(*target, actor->state->place.position)).x <= 0;
    if (mn_body_hand_holds(actor, side)) side = !side;
    state->gesture.mirrored = side != (hands == 2);
}

static mien_result posture_find(const mien_world *world, mien_actor id, bool arguments_sound, mn_actor **actor) {
    *actor = mn_actor_get(world, id);
    if (!*actor || !arguments_sound) return MIEN_ERROR_ARGUMENT;
    return (*actor)->features[MN_FEATURE_POSTURE] ? MIEN_OK : MIEN_ERROR_NOT_FOUND;
}

mien_result mien_actor_gesture(mien_world *world, mien_actor actor, mien_name gesture, const mien_vec3 *target) {
    mn_actor *self = NULL;
    mien_result result = posture_find(world, actor, !target || mn_vec3_sane(*target), &self);
    if (result != MIEN_OK) return result;
    mn_posture_state *state = self->features[MN_FEATURE_POSTURE];
    int32_t index = mn_names_find(&self->body->lists[MIEN_LIST_GESTURES], gesture);
    if (index < 0 && gesture != MIEN_NO_NAME) return MIEN_ERROR_NOT_FOUND;
    if (index >= 0 && self->state->limp) return MIEN_ERROR_REFUSED;
    if (state->gesture.cause == MN_GESTURE_ASKED && !state->lost) state->lost = (uint16_t)(state->gesture.index + 1);
    state->gesture.cause = MN_GESTURE_NONE;
    mn_body_cut_key(self);
    if (index >= 0) mn_body_begin_gesture(self, (uint32_t)index, MN_GESTURE_ASKED, world->time, target);
    return MIEN_OK;
}

const char *mien_actor_gesturing(const mien_world *world, mien_actor actor) {
    mn_actor *self = NULL;
    if (posture_find(world, actor, true, &self) != MIEN_OK) return NULL;
    const mn_posture_state *state = self->features[MN_FEATURE_POSTURE];
    if (state->gesture.cause != MN_GESTURE_ASKED) return NULL;
    return self->body->lists[MIEN_LIST_GESTURES].texts[state->gesture.index];
}

mien_result mien_actor_set_expressiveness(mien_world *world, mien_actor actor, float expressiveness) {
    mn_actor *self = NULL;
    mien_result result = posture_find(world, actor, mn_sane((double)expressiveness), &self);
    if (result != MIEN_OK) return result;
    mn_posture_state *state = self->features[MN_FEATURE_POSTURE];
    state->expressiveness = mn_clamp(expressiveness, 0, MN_MOST_EXPRESSIVE);
    return MIEN_OK;
}

typedef struct posture_cue {
    mien_name name;
    mn_spot spot;
    float expressiveness;
    bool aimed;
} posture_cue;

static const void *posture_read_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value, *at = mn_json_get(value, "at");
    posture_cue *cue = mn_refuse_true(load, value) ? MN_KEEP(load, 1, posture_cue) : NULL;
    if (!cue) return NULL;
    const mn_json *name = value->kind == MN_JSON_OBJECT ? mn_json_require(load, value, "name") : value;
    /* A mind that is yet to be given a body cannot know its gestures. */
    bool known = context->scene || context->body->model;
    if (known && !context->body->features[MN_FEATURE_POSTURE])
        mn_load_fail(load, MIEN_ERROR_CONTENT, mn_json_key_where(value),
                     "\"%s\" needs a model with body language: extend mien:brain@2 or mien:body@1", value->key);
    if (mn_load_ok(load) && name->kind == MN_JSON_STRING) {
        if (known)
            mn_names_require(load, &context->body->lists[MIEN_LIST_GESTURES], name->as.string, "gesture", name->where);
        cue->name = mien_name_of(name->as.string);
    }
    cue->expressiveness = (float)mn_json_number(value, 0);
    cue->aimed = at != NULL;
    return mn_load_ok(load) && (!at || mn_spot_read(load, context, at, &cue->spot)) ? cue : NULL;
}

static void posture_apply_gesture(mien_scene *scene, mien_actor actor, const void *data) {
    const posture_cue *cue = data;
    mien_place place = {{0, 0, 0}, 0};
    bool aimed = cue->aimed && mn_spot_place(scene, &cue->spot, &place);
    const mn_actor *other = aimed ? mn_actor_get(scene->world, mn_spot_thing(scene, &cue->spot).actor) : NULL;
    if (other && other->body->eyes) place.position.y += 0.85f * other->body->eyes->center.y * other->state->scale;
    (void)mien_actor_gesture(scene->world, actor, cue->name, aimed ? &place.position : NULL);
}

static void posture_apply_expressiveness(mien_scene *scene, mien_actor actor, const void *data) {
    (void)mien_actor_set_expressiveness(scene->world, actor, ((const posture_cue *)data)->expressiveness);
}

const mn_verb mn_posture_verbs[] = {{"gesture", posture_read_cue, posture_apply_gesture, false},
                                    {"expressiveness", posture_read_cue, posture_apply_expressiveness, false},
                                    {0}};
