/* Parameters and triggers. It thinks before the brain, to note the feelings that graphs watch; the graphs' controller
 * ages the triggers. Uses: brain. */
#include "base/lanes.h"
#include "core/lists.h"
#include "core/scene.h"
#include "core/signals.h"
#include "features/brain/actor.h"
#include "features/parameters/parameters.h"
#include "pose/playhead.h"

static bool parameters_are_needed(const mn_json *body) {
    MN_JSON_EACH(blend, mn_json_get(body, "blends")) {
        if (mn_json_get(blend, "by")) return true;
    }
    return mn_json_count(mn_json_get(body, "parameters")) || mn_json_count(mn_json_get(body, "graphs"));
}

static bool parameters_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *entries = mn_body_entries(load, character, content, "parameters");
    if (!character->model || !parameters_are_needed(mn_json_get(content, "body"))) return mn_load_ok(load);
    const mn_json *feelings = mn_json_get(mn_json_get(content, "brain"), "feelings");
    uint32_t count = mn_json_count(entries);
    mn_parameters *parameters = MN_KEEP(load, 1, mn_parameters);
    mn_parameter *items = MN_KEEP(load, count, mn_parameter);
    if (!parameters || !items || !mn_json_keys(load, entries, &character->lists[MIEN_LIST_PARAMETERS])) return false;
    for (uint32_t i = 0; i < count; i++) {
        const mn_json *entry = mn_json_at(entries, i);
        items[i] = (mn_parameter){mn_get_number(entry, "trigger", 0), mn_field_float(entry, "start")};
        if (items[i].lasts > 0 && items[i].start != 0) return mn_fail(load, entry->where, "a trigger starts at 0");
        if (mn_json_get(feelings, entry->key))
            return mn_fail(load, mn_json_key_where(entry), "\"%.200s\" is a feeling already", entry->key);
    }
    *parameters = (mn_parameters){items, count, NULL, 0};
    character->features[MN_FEATURE_PARAMETERS] = parameters;
    character->state_sizes[MN_FEATURE_PARAMETERS] = sizeof(mn_parameters_state) + count * sizeof(mn_parameter_state);
    return true;
}

int32_t mn_parameters_watch(mn_load *load, mien_character *character, const mn_number *number) {
    mn_parameters *parameters = (mn_parameters *)mn_character_parameters(character);
    if (!number->get || number->feature != MN_FEATURE_BRAIN) return -1;
    if (!parameters->watched)
        parameters->watched = MN_KEEP(load, character->lists[MIEN_LIST_FEELINGS].count, mn_number);
    if (!parameters->watched) return -1;
    for (uint32_t i = 0; i < parameters->watched_count; i++)
        if (parameters->watched[i].index == number->index) return (int32_t)i;
    parameters->watched[parameters->watched_count] = *number;
    character->state_sizes[MN_FEATURE_PARAMETERS] += sizeof(float);
    return (int32_t)parameters->watched_count++;
}

static void parameters_init(mn_actor *actor) {
    const mn_parameters *parameters = mn_character_parameters(actor->body);
    for (uint32_t i = 0; i < parameters->count; i++)
        mn_actor_parameters(actor)->items[i].value = parameters->items[i].start;
}

MN_NEVER_INLINE void parameters_watch_by_name(const mn_actor *actor, const mn_parameters *parameters) {
    for (uint32_t i = 0; i < parameters->watched_count; i++)
        mn_actor_watched(actor)[i] = mn_number_get(actor, &parameters->watched[i]);
}

static void parameters_think(mn_actor *actor, const mn_step *step) {
    (void)step;
    const mn_parameters *parameters = mn_character_parameters(actor->body);
    if (actor->mind != actor->body) {
        parameters_watch_by_name(actor, parameters);
        return;
    }
    float *noted = mn_actor_watched(actor);
    for (uint32_t i = 0; i < parameters->watched_count; i++)
        noted[i] = mn_actor_feeling_at(actor, parameters->watched[i].index);
}

/* `seconds` is how long a trigger is to last. */
static void parameters_set(const mn_actor *actor, uint32_t index, float value, double seconds) {
    mn_parameters_state *state = mn_actor_parameters(actor);
    state->live -= state->items[index].left > 0;
    state->items[index] = (mn_parameter_state){value != 0 ? seconds : 0, value, 0};
    state->live += state->items[index].left > 0;
}

double mn_triggers_age(const mn_actor *actor, double seconds) {
    mn_parameters_state *state = mn_actor_parameters(actor);
    double due = MN_NEVER;
    for (uint32_t i = 0; state->live && i < mn_character_parameters(actor->body)->count; i++) {
        mn_parameter_state *trigger = &state->items[i];
        if (trigger->left <= 0) continue;
        if (trigger->taken || trigger->left - seconds <= MN_INSTANT)
            parameters_set(actor, i, 0, 0);
        else
            due = mn_sooner(due, trigger->left -= seconds);
    }
    return due;
}

mien_result mien_actor_set_parameter(mien_world *world, mien_actor actor, mien_name parameter, float value) {
    mn_actor *self = NULL;
    uint32_t index = 0;
    if (!mn_sane((double)value)) return MIEN_ERROR_ARGUMENT;
    mien_result result = mn_actor_find_listed(world, actor, MIEN_LIST_PARAMETERS, parameter, &self, &index);
    if (result == MIEN_OK) parameters_set(self, index, value, mn_character_parameters(self->body)->items[index].lasts);
    return result;
}

static float parameters_get(const mn_actor *actor, uint32_t index) {
    return mn_actor_parameters(actor)->items[index].value;
}

float mien_actor_parameter(const mien_world *world, mien_actor actor, mien_name parameter) {
    mn_actor *self = NULL;
    uint32_t index = 0;
    mien_result result = mn_actor_find_listed(world, actor, MIEN_LIST_PARAMETERS, parameter, &self, &index);
    return result == MIEN_OK ? parameters_get(self, index) : 0;
}

static const mn_names *parameters_names(const mien_character *character) {
    return &character->lists[MIEN_LIST_PARAMETERS];
}

/* One that is as it started is left to the content, so that editing it there shows on a reload. */
static void parameters_save(const mn_actor *actor, mn_writer *writer) {
    const mn_parameters *parameters = mn_character_parameters(actor->body);
    for (uint32_t i = 0; i < parameters->count; i++) {
        const mn_parameter_state *state = &mn_actor_parameters(actor)->items[i];
        if (state->value == parameters->items[i].start) continue;
        mn_write_object(writer, parameters_names(actor->body)->texts[i]);
        mn_write_float(writer, "value", state->value);
        if (state->left > 0) mn_write_number(writer, "left", state->left);
        mn_write_end(writer);
    }
}

static bool parameters_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    MN_JSON_EACH(member, saved) {
        int32_t index = mn_saved_listed(load, actor, member, MIEN_LIST_PARAMETERS, "parameter");
        if (index < 0) continue;
        double value = mn_get_number(member, "value", 0), left = mn_get_number(member, "left", MN_NEVER);
        if (!mn_sane(value) || !(left > 0)) return false;
        parameters_set(actor, (uint32_t)index, (float)value,
                       mn_sooner(left, mn_character_parameters(actor->body)->items[index].lasts));
    }
    return true;
}

/* Ends with MIEN_NO_NAME. */
typedef struct parameter_cue {
    mien_name name;
    float value;
} parameter_cue;

static const void *parameters_read_cue(mn_load *load, const mn_cue_context *context) {
    parameter_cue *cues = MN_KEEP(load, (size_t)context->value->count + 1, parameter_cue), *next = cues;
    if (!cues) return NULL;
    MN_JSON_EACH(item, context->value) {
        if (mn_names_require(load, parameters_names(context->body), item->key, "parameter", mn_json_key_where(item)) <
            0)
            return NULL;
        *next++ = (parameter_cue){mien_name_of(item->key), (float)mn_json_number(item, mn_json_bool(item, false))};
    }
    return cues;
}

static void parameters_apply_cue(mien_scene *scene, mien_actor actor, const void *data) {
    for (const parameter_cue *cue = data; cue->name; cue++)
        (void)mien_actor_set_parameter(scene->world, actor, cue->name, cue->value);
}

static const mn_verb parameters_verbs[] = {{"parameter", parameters_read_cue, parameters_apply_cue, false}, {0}};

const mn_feature mn_feature_parameters = {.name = "parameters",
                                          .read = parameters_read,
                                          .init = parameters_init,
                                          .think = parameters_think,
                                          .numbers = {.names = parameters_names, .get = parameters_get},
                                          .save = parameters_save,
                                          .restore = parameters_restore,
                                          .verbs = parameters_verbs};
