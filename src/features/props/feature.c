/* Props: things in the world that actors walk to and use, their triggers, and the warp that lines a clip up with one.
 * An actor's side of it runs as a controller of playback. Uses: brain, sockets, playback, locomotion. */
#include "core/replace.h"
#include "features/props/scene.h"

static bool props_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *body = mn_json_get(content, "body");
    if (!character->model) return mn_playback_require_model(load, character, body, "interactions");
    const mn_interactions *interactions = mn_interactions_read(load, mn_playback_being_read(character), body);
    if (!interactions) return false;
    character->features[MN_FEATURE_PROPS] = interactions;
    character->state_sizes[MN_FEATURE_PROPS] = sizeof(mn_prop_user);
    character->lists[MIEN_LIST_INTERACTIONS] = interactions->names;
    return true;
}

static size_t props_shared_size(const mien_world_desc *desc) {
    return sizeof(mn_props) + mn_props_capacity(desc) * sizeof(mn_prop);
}

bool mn_props_make_room(mn_load *load, mien_world *world, uint32_t count, mn_where where) {
    mien_world_desc desc = world->desc;
    if (count <= mn_props_capacity(&desc)) return true;
    if (mn_world_props(world)->of_scene) desc.max_props = count;
    if (count > mn_props_capacity(&desc))
        return mn_fail_as(load, MIEN_ERROR_LIMIT, where, "more props than max_props, %u",
                          (unsigned)mn_props_capacity(&desc));
    return mn_replace_grow(load, world, &desc);
}

static bool props_actors_meet(const mien_world *world) { return mn_world_props(world)->used > 0; }

static void props_size_world(const mien_scene *scene, mien_world_desc *desc) {
    uint32_t count;
    (void)mn_scene_props(scene, &count);
    if (desc->max_props < count) desc->max_props = count;
}

static void props_shift_shared(mien_world *world, mien_vec3 by) {
    const mn_props *props = mn_world_props(world);
    MN_EACH_PROP(prop, props) {
        mn_shift(&prop->place.position, by);
        mn_shift(&prop->home.position, by);
        mn_shift(&prop->motion.from, by);
        prop->motion.floor += by.y;
    }
}

static void props_shift(mn_actor *actor, mien_vec3 by) {
    mn_prop_user *user = mn_actor_prop_user(actor);
    mn_shift(&user->warp.target.position, by);
    user->use.floor += by.y;
}

static uint32_t props_find(const mien_world *world, const char *name) {
    return mn_props_find(mn_world_props(world), name);
}

static const char *props_name(const mien_world *world, uint32_t id) {
    const mn_prop *prop = mn_props_get(mn_world_props(world), id);
    return prop ? prop->name : NULL;
}

static const char *const props_facts[] = {"carrying", NULL};

static float props_fact(const mn_actor *actor, uint32_t index) {
    (void)index;
    float count = 0;
    for (int i = 0; i < MN_MAX_CARRIED; i++) count += mn_actor_carried(actor, i) ? 1.0f : 0.0f;
    return count;
}

/* If another has taken its prop meanwhile, the interaction ends as if the prop were gone. */
static void props_rejoin(mn_actor *actor, double late) {
    (void)late;
    mn_use *use = &mn_actor_prop_user(actor)->use;
    mn_prop *prop = mn_props_get(mn_world_props(actor->world), use->prop);
    if (!prop) return;
    mien_actor user = mien_prop_user(actor->world, use->prop);
    if (user && user != actor->id)
        use->prop = MIEN_NO_PROP;
    else
        prop->user = actor->id;
}

const mn_feature mn_feature_props = {
    .name = "motion",
    .read = props_read,
    .shift = props_shift,
    .shift_shared = props_shift_shared,
    .numbers = {.facts = props_facts, .get_fact = props_fact},
    .props = {props_find, props_name, mien_prop_place, mn_scene_prop_names},
    .abandon = mn_prop_user_abandon,
    .rejoin = props_rejoin,
    .save = mn_prop_user_save,
    .restore = mn_prop_user_restore,
    .shared_size = props_shared_size,
    .reserve = mn_props_reserve_index,
    .destroy_host = mn_props_release_index,
    .before_think = mn_props_before_think,
    .tick = mn_props_tick,
    .after_move = mn_props_after_move,
    .actors_meet = props_actors_meet,
    .save_shared = mn_props_save,
    .restore_shared = mn_props_restore,
    .read_scene = mn_scene_read_props,
    .size_world = props_size_world,
    .start_scene = mn_scene_start_props,
    .reload_scene = mn_scene_reload_props,
    .verbs = mn_props_verbs,
};
