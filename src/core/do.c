#include "core/do.h"

#include <string.h>

#include "base/text.h"
#include "core/verbs.h"

static const mn_verb *verb_among(const mn_verb *verbs, const char *key) {
    for (; verbs && verbs->key; verbs++)
        if (!strcmp(verbs->key, key)) return verbs;
    return NULL;
}

const mn_verb *mn_do_find_verb(const char *key) {
    const mn_verb *verb = verb_among(mn_signal_verbs, key);
    for (int feature = 0; !verb && feature < MN_FEATURE_COUNT; feature++)
        verb = verb_among(mn_features[feature]->verbs, key);
    return verb;
}

bool mn_do_read(mn_load *load, const mien_character *character, const mn_json *value, mn_do *list) {
    size_t most = 0;
    MN_JSON_EACH(entry, value) most += mn_json_count(entry);
    mn_deed *deeds = MN_KEEP(load, most, mn_deed);
    *list = (mn_do){deeds, 0};
    if (!deeds) return false;
    MN_JSON_EACH(entry, value) {
        uint32_t before = list->count;
        MN_JSON_EACH(member, entry) {
            const mn_verb *verb = mn_do_find_verb(member->key);
            if (!verb) continue;
            const void *data = verb->read(load, &(mn_cue_context){NULL, character, character, entry, member});
            if (!data) return mn_fail(load, member->where, "this character cannot do \"%s\"", verb->key);
            deeds[list->count++] = (mn_deed){verb, data};
        }
        if (list->count == before) return mn_fail(load, entry->where, "this entry says nothing to do");
    }
    if (list->count) ((mien_character *)character)->has_do = true; /* It is still being read. */
    return true;
}

/* Nothing else is running, and no verb of a `do` replaces an actor, so the calls may act as they do between steps. */
void mn_do_now(mn_actor *actor, const mn_do *list, mn_thing target) {
    if (!list->count) return;
    mien_world *world = actor->world;
    mien_scene stage = {.world = world, .target = target};
    bool was_stepping = world->stepping;
    world->stepping = false;
    for (uint32_t i = 0; i < list->count; i++) list->deeds[i].verb->apply(&stage, actor->id, list->deeds[i].data);
    world->stepping = was_stepping;
}

void mn_do_later(mn_actor *actor, const mn_step *step, const mn_do *list) {
    if (!list->count || actor->waiting_count == MN_MOST_WAITING_DO) return;
    actor->waiting[actor->waiting_count++] = list;
    step->events->do_waits = true;
}

void mn_do_waiting(mien_world *world) {
    bool any = world->pending.do_waits;
    world->pending.do_waits = false;
    for (uint32_t i = 0; i < world->desc.worker_count; i++) {
        any |= world->workers[i].events.do_waits;
        world->workers[i].events.do_waits = false;
    }
    if (!any) return;
    MN_EACH_ACTOR(actor, world) {
        for (uint32_t i = 0; i < actor->waiting_count; i++) mn_do_now(actor, actor->waiting[i], (mn_thing){0, 0});
        actor->waiting_count = 0;
    }
}

/* ---- Places ---- */

static const mn_prop_hooks *prop_hooks(void) {
    int feature = 0;
    while (!mn_features[feature]->props.find) feature++;
    return &mn_features[feature]->props;
}

mn_thing mn_thing_named(const mien_world *world, const char *name) {
    const mn_actor *actor = mn_actor_named(world, name);
    return actor ? (mn_thing){actor->id, 0} : (mn_thing){0, prop_hooks()->find(world, name)};
}

const char *mn_thing_name(const mien_world *world, mn_thing thing) {
    return thing.prop ? prop_hooks()->name(world, thing.prop) : mien_actor_name(world, thing.actor);
}

bool mn_thing_place(const mien_world *world, mn_thing thing, mien_place *place) {
    return (thing.prop ? prop_hooks()->place(world, thing.prop, place) : mien_actor_place(world, thing.actor, place)) ==
           MIEN_OK;
}

bool mn_spot_read(mn_load *load, const mn_cue_context *context, const mn_json *value, mn_spot *spot) {
    const char *name = mn_json_string(value, NULL);
    *spot = (mn_spot){name ? mn_keep_text(load, name) : NULL, mn_json_vec3(value, mn_vec3(0, 0, 0))};
    if (!name || !context->scene) return mn_load_ok(load);
    const mn_names *roles = &context->scene->role_names, *props = prop_hooks()->in_scene(context->scene);
    if (mn_names_find_text(roles, name) >= 0 || mn_names_find_text(props, name) >= 0) return mn_load_ok(load);
    mn_suggestion nearest = {.word = name};
    for (uint32_t i = 0; i < props->count; i++) mn_suggestion_offer(&nearest, props->texts[i]);
    return mn_names_require(load, nearest.best ? props : roles, name, "actor or prop", value->where) >= 0;
}

/* A scene's own timeline has no target, so there it is a name like any other. */
mn_thing mn_spot_thing(const mien_scene *scene, const mn_spot *spot) {
    if (!spot->name) return (mn_thing){0, 0};
    return !scene->path && !strcmp(spot->name, "target") ? scene->target : mn_thing_named(scene->world, spot->name);
}

bool mn_spot_place(const mien_scene *scene, const mn_spot *spot, mien_place *place) {
    *place = (mien_place){mn_world_point(scene->world, spot->point), 0};
    return !spot->name || mn_thing_place(scene->world, mn_spot_thing(scene, spot), place);
}
