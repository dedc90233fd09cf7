/* The timeline's verbs for gaze and speech. */
#include "core/verbs.h"
#include "core/do.h"
#include "core/life.h"
#include "features/face/actor.h"

typedef struct face_cue {
    const mien_speech *speech;
    mn_spot target;
    float loudness;
    bool on;
} face_cue;

static face_cue *begin_face_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    if (!context->mind->features[MN_FEATURE_FACE])
        mn_load_fail(load, MIEN_ERROR_CONTENT, mn_json_key_where(value),
                     "\"%s\" needs a character with a mixer, such as mien:face@1", value->key);
    return mn_load_ok(load) && mn_refuse_true(load, value) ? MN_KEEP(load, 1, face_cue) : NULL;
}

static const void *read_face_cue(mn_load *load, const mn_cue_context *context) {
    face_cue *cue = begin_face_cue(load, context);
    if (!cue) return NULL;
    cue->on = context->value->kind == MN_JSON_ARRAY || context->value->kind == MN_JSON_STRING;
    cue->loudness = (float)mn_json_number(context->value, 0);
    return mn_spot_read(load, context, context->value, &cue->target) ? cue : NULL;
}

static void apply_look_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    const face_cue *look = cue;
    mien_place place;
    if (!mn_spot_place(scene, &look->target, &place)) return;
    /* A character's own look is a glance: the host's would hold its eyes for good. */
    if (look->on && !scene->path &&
        mn_actor_glance(mn_actor_get(scene->world, actor), mn_spot_thing(scene, &look->target), place.position))
        return;
    const mn_actor *other = mn_actor_get(scene->world, mn_spot_thing(scene, &look->target).actor);
    if (other && other->body->eyes) place.position.y += other->body->eyes->center.y * other->state->scale;
    mien_actor_look(scene->world, actor, look->on ? &place.position : NULL);
}

static void apply_loudness_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_actor_set_loudness(mn_actor_get(scene->world, actor), ((const face_cue *)cue)->loudness);
}

static const void *read_say_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    face_cue *cue = begin_face_cue(load, context);
    if (cue && value->kind == MN_JSON_STRING) cue->speech = mn_speech_read(load, value->as.string, value->where);
    if (cue && (value->kind == MN_JSON_ARRAY || value->kind == MN_JSON_OBJECT))
        cue->speech = mn_speech_from_json(load, value);
    return mn_load_ok(load) ? cue : NULL;
}

static void apply_say_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mien_actor_speak(scene->world, actor, ((const face_cue *)cue)->speech, 0);
}

const mn_verb mn_face_verbs[] = {{"look", read_face_cue, apply_look_cue, false},
                                 {"say", read_say_cue, apply_say_cue, false},
                                 {"loudness", read_face_cue, apply_loudness_cue, false},
                                 {0}};

/* In a scene, the scene's time is the audio clock. The list is by start, and ends with a NULL speech. */
typedef struct scene_line {
    const mien_speech *speech;
    double start, until; /* Until it ends, or the same actor's next one cuts in. */
    int32_t role;
} scene_line;

bool mn_start_scene_speech(mn_load *load, mien_scene *scene) {
    size_t most = 1;
    for (uint32_t i = 0; i < scene->cue_count; i++) most += scene->cues[i].verb->apply == apply_say_cue;
    scene_line **latest = MN_SCRATCH(load, scene->role_names.count, scene_line *);
    scene_line *line = MN_KEEP(load, most, scene_line);
    if (!latest || !line) return false;
    scene->features[MN_FEATURE_FACE] = line;
    for (uint32_t i = 0; i < scene->cue_count; i++) {
        const mn_cue *cue = &scene->cues[i];
        if (cue->verb->apply != apply_say_cue && cue->verb->apply != apply_loudness_cue) continue;
        const mien_speech *speech = ((const face_cue *)cue->data)->speech;
        if (latest[cue->role] && latest[cue->role]->until > cue->time) latest[cue->role]->until = cue->time;
        if (!speech) continue;
        *line = (scene_line){speech, cue->time, cue->time + mien_speech_duration(speech), cue->role};
        if (speech->has_visemes) line->until += MN_SPEECH_TAIL;
        latest[cue->role] = line++;
    }
    return true;
}

void mn_step_scene_speech(mien_scene *scene, double seconds) {
    double now = mien_world_time(scene->world);
    /* A scene stops at each entry, but its clock may fall a rounding error short of it. */
    const double slack = 1e-9;
    for (const scene_line *line = scene->features[MN_FEATURE_FACE]; line && line->speech && line->start <= now + slack;
         line++)
        if (now + slack < line->until)
            mien_actor_speak(scene->world, scene->roles[line->role].actor, line->speech,
                             now + seconds + 2 * slack - line->start);
}
