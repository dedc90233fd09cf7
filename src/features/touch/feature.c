/* Touch: a stimulus at a point finds the region of the body that it is on. */
#include "core/do.h"
#include "core/lists.h"
#include "features/touch/touch.h"

static bool touch_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *json = mn_body_entries(load, character, content, "regions");
    if (!character->model) return mn_load_ok(load);
    mn_names *names = &character->lists[MIEN_LIST_REGIONS];
    const mn_regions *regions = mn_regions_read(load, character->model, json, names);
    if (!regions || !names->count) return regions != NULL;
    character->features[MN_FEATURE_TOUCH] = regions;
    character->state_sizes[MN_FEATURE_TOUCH] = sizeof(mn_touch);
    return true;
}

static void touch_mark(const mn_actor *actor, int32_t region, double seconds) {
    mn_touch *touch = actor->features[MN_FEATURE_TOUCH];
    if (touch) *touch = region < 0 ? (mn_touch){0} : (mn_touch){actor->world->time + seconds, (uint32_t)region, 0};
}

static mien_result touch_give(const mn_actor *actor, int32_t region, mien_name stimulus, float amount, mien_actor by) {
    if (mn_names_find(&actor->mind->lists[MIEN_LIST_STIMULI], stimulus) < 0) return MIEN_ERROR_NOT_FOUND;
    touch_mark(actor, region, MN_TOUCH_SECONDS);
    return by ? mien_actor_tell(actor->world, by, actor->id, stimulus, amount)
              : mien_actor_stimulate(actor->world, actor->id, stimulus, amount);
}

mien_result mien_actor_touch(mien_world *world, mien_actor id, mien_name stimulus, float amount, const mien_vec3 *point,
                             mien_actor by) {
    const mn_actor *actor = mn_actor_get(world, id);
    if (!actor || !point || !mn_vec3_sane(*point) || !mn_sane(amount) || (by && !mn_actor_get(world, by)))
        return MIEN_ERROR_ARGUMENT;
    return touch_give(actor, mn_actor_region_at(actor, *point), stimulus, amount, by);
}

const char *mien_actor_region(const mien_world *world, mien_actor id, const mien_vec3 *point) {
    const mn_actor *actor = mn_actor_get(world, id);
    int32_t region = actor && point && mn_vec3_sane(*point) ? mn_actor_region_at(actor, *point) : -1;
    return region < 0 ? NULL : actor->body->lists[MIEN_LIST_REGIONS].texts[region];
}

static const mn_names *touch_numbers(const mien_character *character) {
    return &((const mn_regions *)character->features[MN_FEATURE_TOUCH])->numbers;
}

static float touch_number(const mn_actor *actor, uint32_t index) {
    return mn_actor_touched(actor) == (int32_t)index ? 1 : 0;
}

/* Every actor has the numbers of the guessed regions, so that a mind can test them whatever its body is. */
static const char *const touch_facts[] = {"touch.head", "touch.belly", "touch.back", "touch.arms",
                                          "touch.legs", "touch.tail",  NULL};

static float touch_lacking(const mn_actor *actor, uint32_t index) {
    (void)actor, (void)index;
    return 0;
}

static void touch_rejoin(mn_actor *actor, double late) {
    mn_touch *touch = actor->features[MN_FEATURE_TOUCH];
    if (touch->until > 0) touch->until += late;
}

static void touch_save(const mn_actor *actor, mn_writer *writer) {
    int32_t region = mn_actor_touched(actor);
    if (region < 0) return;
    const mn_touch *touch = actor->features[MN_FEATURE_TOUCH];
    mn_write_string(writer, "region", actor->body->lists[MIEN_LIST_REGIONS].texts[region]);
    mn_write_number(writer, "left", touch->until - actor->world->time);
}

static bool touch_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    (void)load;
    touch_mark(actor, mn_names_find_text(&actor->body->lists[MIEN_LIST_REGIONS], mn_get_string(saved, "region", NULL)),
               mn_get_float(saved, "left", 0) > MN_TOUCH_SECONDS ? MN_TOUCH_SECONDS : mn_get_number(saved, "left", 0));
    return true;
}

typedef struct touch_cue {
    mien_name stimulus, region; /* With no region, the point finds one. */
    mien_vec3 point;
    float amount;
    mn_spot by;
} touch_cue;

static const void *touch_cue_read(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value, *region = mn_json_get(value, "region");
    const mn_json *stimulus = mn_json_require(load, value, "stimulus");
    touch_cue *cue = MN_KEEP(load, 1, touch_cue);
    if (!cue || !stimulus ||
        mn_names_require(load, &context->mind->lists[MIEN_LIST_STIMULI], stimulus->as.string, "stimulus",
                         stimulus->where) < 0)
        return NULL;
    if (!region == !mn_json_get(value, "at"))
        mn_load_fail(load, MIEN_ERROR_CONTENT, value->where, "a touch needs either \"at\" or \"region\"");
    else if (region)
        (void)mn_names_require(load, &context->body->lists[MIEN_LIST_REGIONS], region->as.string, "region",
                               region->where);
    *cue = (touch_cue){mien_name_of(stimulus->as.string),
                       region ? mien_name_of(region->as.string) : MIEN_NO_NAME,
                       mn_get_vec3(value, "at", mn_vec3(0, 0, 0)),
                       mn_field_float(value, "amount"),
                       {0}};
    if (mn_json_get(value, "by")) (void)mn_spot_read(load, context, mn_json_get(value, "by"), &cue->by);
    return mn_load_ok(load) ? cue : NULL;
}

static void touch_cue_apply(mien_scene *scene, mien_actor id, const void *data) {
    const touch_cue *cue = data;
    const mn_actor *actor = mn_actor_get(scene->world, id);
    if (!actor) return;
    int32_t region = cue->region ? mn_names_find(&actor->body->lists[MIEN_LIST_REGIONS], cue->region)
                                 : mn_actor_region_at(actor, mn_world_point(scene->world, cue->point));
    (void)touch_give(actor, region, cue->stimulus, cue->amount, mn_spot_thing(scene, &cue->by).actor);
}

static const mn_verb touch_verbs[] = {{"touch", touch_cue_read, touch_cue_apply, false}, {0}};

const mn_feature mn_feature_touch = {
    .name = "touch",
    .read = touch_read,
    .draw = mn_regions_draw,
    .numbers = {.names = touch_numbers, .get = touch_number, .facts = touch_facts, .get_fact = touch_lacking},
    .rejoin = touch_rejoin,
    .save = touch_save,
    .restore = touch_restore,
    .verbs = touch_verbs,
};
