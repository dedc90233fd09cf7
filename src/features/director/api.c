/* mien/director.h for an actor, the same as timeline verbs, and what tools see of it. */
#include "content/format.h"
#include "core/scene.h"
#include "features/action/action.h"
#include "features/director/actor.h"

static mien_result find_performer(const mien_world *world, mien_actor actor, bool arguments_are_sound,
                                  mn_performer *performer) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (!self || !arguments_are_sound) return MIEN_ERROR_ARGUMENT;
    return mn_actor_performer(self, performer) ? MIEN_OK : MIEN_ERROR_NOT_FOUND;
}

static bool tracked_sane(const mien_transform *part) {
    return !part || (mn_vec3_sane(part->translation) && mn_sane((double)mn_quat_dot(part->rotation, part->rotation)));
}

mien_result mien_actor_set_visitor(mien_world *world, mien_actor actor, const mien_transform *head,
                                   const mien_transform *left_hand, const mien_transform *right_hand) {
    mn_performer performer;
    mien_result result = find_performer(
        world, actor, tracked_sane(head) && tracked_sane(left_hand) && tracked_sane(right_hand), &performer);
    if (result != MIEN_OK) return result;
    mn_visitor *visitor = &performer.state->given;
    *visitor = (mn_visitor){0};
    if (!head) return MIEN_OK;
    mn_visitor_pose pose = mn_visitor_pose_default();
    pose.head = head->translation;
    pose.look = mn_add(pose.head, mn_rotate(mn_quat_normalize(head->rotation), mn_vec3(0, 0, 1)));
    *visitor = mn_visitor_from_pose(&pose);
    if (left_hand) visitor->posture.points[MN_LEFT_HAND] = left_hand->translation;
    if (right_hand) visitor->posture.points[MN_RIGHT_HAND] = right_hand->translation;
    return MIEN_OK;
}

mien_result mien_actor_set_story(mien_world *world, mien_actor actor, mien_name state) {
    mn_performer performer;
    mien_result result = find_performer(world, actor, true, &performer);
    if (result != MIEN_OK) return result;
    int32_t index = mn_names_find(&performer.director->state_names, state);
    if (index < 0) return MIEN_ERROR_NOT_FOUND;
    mn_performer_cut(&performer);
    mn_story_enter(&performer, (uint32_t)index);
    return MIEN_OK;
}

const char *mien_actor_story(const mien_world *world, mien_actor actor) {
    mn_performer performer;
    if (find_performer(world, actor, true, &performer) != MIEN_OK) return NULL;
    return performer.director->state_names.texts[performer.state->state];
}

mien_result mien_actor_set_mood(mien_world *world, mien_actor actor, float angle) {
    mn_performer performer;
    mien_result result = find_performer(world, actor, mn_sane((double)angle), &performer);
    if (result != MIEN_OK) return result;
    mn_wheel_set(&performer.state->wheel, (float)fmod(mn_degrees(angle), 360));
    performer.state->mood_before = performer.state->wheel.history[0];
    return MIEN_OK;
}

float mien_actor_mood(const mien_world *world, mien_actor actor) {
    mn_performer performer;
    return find_performer(world, actor, true, &performer) == MIEN_OK ? mn_radians((double)mn_performer_mood(&performer))
                                                                     : 0;
}

const char *mien_character_sound_file(const mien_character *character, mien_name sound) {
    const mn_director *director = character ? character->features[MN_FEATURE_DIRECTOR] : NULL;
    int32_t index = director ? mn_names_find(&director->sound_names, sound) : -1;
    return index < 0 ? NULL : director->sounds[index].file;
}

/* ---- Verbs ---- */

typedef struct director_cue {
    mn_visitor visitor;
    mien_name state;
    float mood;
} director_cue;

static director_cue *begin_director_cue(mn_load *load, const mn_cue_context *context) {
    if (context->mind->features[MN_FEATURE_DIRECTOR]) return MN_KEEP(load, 1, director_cue);
    mn_load_fail(load, MIEN_ERROR_CONTENT, mn_json_key_where(context->value),
                 "\"%s\" needs a character with a director", context->value->key);
    return NULL;
}

static const void *read_story_cue(mn_load *load, const mn_cue_context *context) {
    director_cue *cue = begin_director_cue(load, context);
    if (!cue || mn_director_refer(load, context->entry, "story", &context->mind->lists[MIEN_LIST_STORY], "state") < 0)
        return NULL;
    cue->state = mien_name_of(context->value->as.string);
    return cue;
}

static void apply_story_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    (void)mien_actor_set_story(scene->world, actor, ((const director_cue *)cue)->state);
}

static const void *read_mood_cue(mn_load *load, const mn_cue_context *context) {
    director_cue *cue = begin_director_cue(load, context);
    const mn_director *director = context->mind->features[MN_FEATURE_DIRECTOR];
    return cue && mn_wheel_read_angle(load, &director->wheel, context->value, &cue->mood) ? cue : NULL;
}

static void apply_mood_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    (void)mien_actor_set_mood(scene->world, actor, mn_radians((double)((const director_cue *)cue)->mood));
}

static const void *read_visitor_cue(mn_load *load, const mn_cue_context *context) {
    director_cue *cue = begin_director_cue(load, context);
    if (mn_json_bool(context->value, false))
        mn_load_fail(load, MIEN_ERROR_CONTENT, context->value->where, "\"visitor\" takes a pose or false, not true");
    mn_visitor_pose pose = mn_visitor_pose_read(context->value, mn_visitor_pose_default());
    if (cue && context->value->kind == MN_JSON_OBJECT) cue->visitor = mn_visitor_from_pose(&pose);
    return mn_load_ok(load) ? cue : NULL;
}

/* It is there at once, so that the result does not depend on the length of the next step. */
static void apply_visitor_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_performer performer;
    if (find_performer(scene->world, actor, true, &performer) != MIEN_OK) return;
    mn_visitor visitor = ((const director_cue *)cue)->visitor;
    mn_tracking_shift(&visitor.posture, mn_world_point(scene->world, mn_vec3(0, 0, 0)));
    performer.state->given = performer.state->given_before = visitor;
}

typedef struct sound_cue {
    const char *name;
    float volume;
} sound_cue;

/* A character with no sounds of its own may name any of the host's. */
static const void *read_sound_cue(mn_load *load, const mn_cue_context *context) {
    const mn_director *director = context->mind->features[MN_FEATURE_DIRECTOR];
    bool brief = context->value->kind == MN_JSON_STRING;
    const mn_json *name = brief ? context->value : mn_json_require(load, context->value, "name");
    sound_cue *cue = name ? MN_KEEP(load, 1, sound_cue) : NULL;
    if (!cue || (director && director->sound_names.count &&
                 mn_names_require(load, &director->sound_names, name->as.string, "sound", name->where) < 0))
        return NULL;
    *cue = (sound_cue){mn_keep_text(load, name->as.string), brief ? 1 : mn_field_float(context->value, "volume")};
    return cue->name ? cue : NULL;
}

static void apply_sound_cue(mien_scene *scene, mien_actor actor, const void *data) {
    const sound_cue *cue = data;
    const mn_actor *found = mn_actor_get(scene->world, actor);
    mn_performer self;
    if (!found) return;
    mn_step now = mn_actor_now(found);
    mn_emit(&now, 0, MIEN_EVENT_SOUND, MIEN_EDGE_START, cue->name, 0, cue->volume);
    if (!mn_actor_performer(found, &self)) return;
    self.state->sound = mn_names_find_text(&self.director->sound_names, cue->name);
    self.state->sound_start = self.state->clock;
    self.state->volume = cue->volume;
}

const mn_verb mn_director_verbs[] = {{"sound", read_sound_cue, apply_sound_cue, false},
                                     {"story", read_story_cue, apply_story_cue, false},
                                     {"mood", read_mood_cue, apply_mood_cue, false},
                                     {"visitor", read_visitor_cue, apply_visitor_cue, false},
                                     {0}};

/* ---- For tools ---- */
