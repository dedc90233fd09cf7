/* The timeline's verbs for feelings, signals, gaze, speech and the view. */
#include "features/brain/mind.h"

#include "base/text.h"
#include "core/scene.h"

/* A name with a number, or with false. A list of them ends with MIEN_NO_NAME. */
typedef struct named_amount {
    mien_name name;
    float amount;
    bool released;
} named_amount;

static bool refuse_true(mn_load *load, const mn_json *value) {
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

/* `names` is NULL for signals. */
static const void *read_amounts(mn_load *load, const mn_cue_context *context, const mn_names *names, const char *what) {
    named_amount *amounts = MN_KEEP(load, (size_t)mn_json_count(context->value) + 1, named_amount);
    uint32_t count = 0;
    if (!amounts) return NULL;
    MN_JSON_EACH(member, context->value) {
        bool known = names ? mn_names_require(load, names, member->key, what, mn_json_key_where(member)) >= 0
                           : require_signal(load, context, member);
        if (!known || !refuse_true(load, member)) return NULL;
        amounts[count++] =
            (named_amount){mien_name_of(member->key), (float)mn_json_number(member, 0), member->kind != MN_JSON_NUMBER};
    }
    return amounts;
}

static const void *read_feelings_cue(mn_load *load, const mn_cue_context *context) {
    return read_amounts(load, context, &context->mind->lists[MIEN_LIST_FEELINGS], "feeling");
}

static const void *read_signals_cue(mn_load *load, const mn_cue_context *context) {
    return read_amounts(load, context, NULL, NULL);
}

static const void *read_stimulus_cue(mn_load *load, const mn_cue_context *context) {
    const mn_names *names = &context->mind->lists[MIEN_LIST_STIMULI];
    const char *name = mn_json_string(context->value, NULL);
    if (!name) return read_amounts(load, context, names, "stimulus");
    named_amount *amounts = MN_KEEP(load, 2, named_amount);
    if (!amounts || mn_names_require(load, names, name, "stimulus", context->value->where) < 0) return NULL;
    amounts[0] = (named_amount){mien_name_of(name), 1, false};
    return amounts;
}

static void apply_amounts(mien_scene *scene, mien_actor actor, const named_amount *amounts,
                          mien_result (*write)(mien_world *, mien_actor, mien_name, float),
                          mien_result (*release)(mien_world *, mien_actor, mien_name)) {
    for (; amounts->name != MIEN_NO_NAME; amounts++) {
        if (!amounts->released)
            write(scene->world, actor, amounts->name, amounts->amount);
        else if (release)
            release(scene->world, actor, amounts->name);
    }
}

static void apply_set_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    apply_amounts(scene, actor, cue, mien_actor_set_feeling, NULL);
}

static void apply_hold_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    apply_amounts(scene, actor, cue, mien_actor_hold_feeling, mien_actor_release_feeling);
}

static void apply_stimulus_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    apply_amounts(scene, actor, cue, mien_actor_stimulate, NULL);
}

static void apply_signal_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    apply_amounts(scene, actor, cue, mien_actor_hold_signal, mien_actor_release_signal);
}

/* What one of the other verbs needs. */
typedef struct face_cue {
    const mien_speech *speech;
    mien_vec3 target;
    float loudness;
    mien_view view;
    bool on;
} face_cue;

static const void *read_settle_cue(mn_load *load, const mn_cue_context *context) {
    face_cue *cue = MN_KEEP(load, 1, face_cue);
    if (cue) cue->on = mn_json_bool(context->value, false);
    return cue;
}

static void apply_settle_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    if (((const face_cue *)cue)->on) mien_actor_settle(scene->world, actor);
}

static const void *read_view_cue(mn_load *load, const mn_cue_context *context) {
    face_cue *cue = MN_KEEP(load, 1, face_cue);
    if (cue) cue->view = (mien_view)mn_get_keyword(context->entry, "view", mn_view_names, 0);
    return cue;
}

static void apply_view_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mien_actor_set_view(scene->world, actor, ((const face_cue *)cue)->view);
}

static face_cue *begin_face_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    if (!context->mind->features[MN_FEATURE_FACE])
        mn_load_fail(load, MIEN_ERROR_CONTENT, mn_json_key_where(value),
                     "\"%s\" needs a character with a mixer, such as mien:face@1", value->key);
    return mn_load_ok(load) && refuse_true(load, value) ? MN_KEEP(load, 1, face_cue) : NULL;
}

static const void *read_face_cue(mn_load *load, const mn_cue_context *context) {
    face_cue *cue = begin_face_cue(load, context);
    if (!cue) return NULL;
    cue->on = context->value->kind == MN_JSON_ARRAY;
    cue->target = mn_json_vec3(context->value, mn_vec3(0, 0, 0));
    cue->loudness = (float)mn_json_number(context->value, 0);
    return cue;
}

static void apply_look_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    const face_cue *look = cue;
    mien_actor_look(scene->world, actor, look->on ? &look->target : NULL);
}

static void apply_loudness_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mn_actor_set_loudness(mn_actor_get(scene->world, actor), ((const face_cue *)cue)->loudness);
}

static const void *read_say_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    face_cue *cue = begin_face_cue(load, context);
    if (cue && value->kind == MN_JSON_STRING) cue->speech = mn_speech_read(load, value->as.string, value->where);
    if (cue && value->kind == MN_JSON_ARRAY) cue->speech = mn_speech_from_list(load, value);
    return mn_load_ok(load) ? cue : NULL;
}

static void apply_say_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    mien_actor_speak(scene->world, actor, ((const face_cue *)cue)->speech, 0);
}

const mn_verb mn_brain_verbs[] = {{"set", read_feelings_cue, apply_set_cue, false},
                                  {"hold", read_feelings_cue, apply_hold_cue, false},
                                  {"stimulus", read_stimulus_cue, apply_stimulus_cue, false},
                                  {"signal", read_signals_cue, apply_signal_cue, false},
                                  {0}};

const mn_verb mn_face_verbs[] = {
    {"look", read_face_cue, apply_look_cue, false},         {"say", read_say_cue, apply_say_cue, false},
    {"loudness", read_face_cue, apply_loudness_cue, false}, {"view", read_view_cue, apply_view_cue, false},
    {"settle", read_settle_cue, apply_settle_cue, false},   {0}};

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
