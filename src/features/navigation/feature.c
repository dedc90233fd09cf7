/* Navigation: walking round things and round each other. It has no think of its own: all actors decide together on its
 * tick, and guide their legs. Uses: playback, locomotion, props. */
#include "core/scene.h"
#include "features/navigation/navigation.h"

/* ---- Bodies ---- */

/* A person's arms may be spread at rest, so a humanoid's comes from its height. */
static float navigation_guess_radius(const mien_model *model, float height) {
    mien_vec3 size = mn_sub(model->vertex_samples.high, model->vertex_samples.low);
    float by_height = 0.165f * height;
    if (!model->humanoid.complete) return mn_max(0.2f * (size.x + size.z), 0.3f * by_height);
    return mn_max(by_height, mn_min(0.5f * size.z, 0.4f * height));
}

static bool navigation_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json body = mn_field_object(content, "body"), *director = mn_json_get(content, "director");
    const mn_playback *playback = character->features[MN_FEATURE_PLAYBACK];
    if (!playback && !director && !mn_json_get(&body, "radius")) return true;
    float height = playback ? playback->height : director ? mn_field_float(director, "height") : 1.8f;
    height = mn_max(mn_get_float(&body, "height", height), 1e-3f);
    float radius = playback ? navigation_guess_radius(character->model, height) : 0.3f;
    radius = mn_get_float(&body, "radius", mn_get_float(director, "radius", radius));
    if (radius == 0) return true;
    mn_bulk *bulk = MN_KEEP(load, 1, mn_bulk);
    if (!bulk) return false;
    *bulk =
        (mn_bulk){mn_max(radius, 1e-3f), height, mn_max(mn_get_float(&body, "max_step", 0.2f * height), 0.01f * height),
                  (float)mn_cos((double)mn_radians(mn_field_number(&body, "max_slope") + 0.01))};
    character->features[MN_FEATURE_NAVIGATION] = bulk;
    character->state_sizes[MN_FEATURE_NAVIGATION] = sizeof(mn_traveler);
    return true;
}

static bool navigation_in_world(const mien_world_desc *desc) { return desc->navigation; }

static void navigation_teleport(mn_actor *actor, mien_place from, mien_place to) {
    (void)from, (void)to;
    mn_actor_traveler(actor)->known = 0;
    mn_trip_drop_route(mn_actor_traveler(actor));
    mn_stand_actor(actor);
}

static void navigation_shift(mn_actor *actor, mien_vec3 by) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    mn_shift(&traveler->last, by);
    mn_shift(&traveler->goal, by);
    mn_shift(&traveler->routed, by);
    mn_shift(&traveler->finish, by);
    if (mn_door_is_known(&traveler->door)) mn_shift(&traveler->door.middle, by);
    for (uint32_t i = 0; i < traveler->route.count; i++) mn_shift(&traveler->route.corners[i], by);
}

/* ---- Worlds ---- */

static size_t navigation_shared_size(const mien_world_desc *desc) {
    return desc->navigation ? sizeof(mn_navigation) : 0;
}

static size_t navigation_slot_bytes(uint32_t capacity) {
    return capacity * (sizeof(mn_agent) + sizeof(mn_door) + sizeof(mn_vicinity) + sizeof(uint32_t));
}

static bool navigation_reserve(mien_world *world, uint32_t slot_capacity) {
    const mien_allocator *allocator = &world->desc.allocator;
    if (!world->desc.navigation) return true;
    mn_crowd *crowd = mn_world_crowd(world);
    if (!crowd) {
        crowd = world->host[MN_FEATURE_NAVIGATION] = mn_allocate(allocator, sizeof *crowd);
        if (!crowd) return false;
        if (!world->desc.router.find && !mn_search_create(&crowd->search, allocator, world->desc.max_route_cells))
            return false;
    }
    if (slot_capacity <= crowd->capacity) return true;
    if (!mn_index_reserve(&crowd->index, allocator, slot_capacity)) return false;
    mn_agent *agents = mn_allocate(allocator, navigation_slot_bytes(slot_capacity));
    if (!agents) return false;
    mn_release(allocator, crowd->agents, navigation_slot_bytes(crowd->capacity));
    crowd->agents = agents;
    crowd->doors = (mn_door *)(void *)(agents + slot_capacity);
    crowd->vicinities = (mn_vicinity *)(void *)(crowd->doors + slot_capacity);
    crowd->waiting = (uint32_t *)(void *)(crowd->vicinities + slot_capacity);
    crowd->capacity = slot_capacity;
    return true;
}

static void navigation_destroy_host(mien_world *world) {
    const mien_allocator *allocator = &world->desc.allocator;
    mn_crowd *crowd = mn_world_crowd(world);
    mn_search_destroy(&crowd->search, allocator);
    mn_index_release(&crowd->index, allocator);
    mn_release(allocator, crowd->agents, navigation_slot_bytes(crowd->capacity));
    mn_release(allocator, crowd, sizeof *crowd);
}

static void navigation_before_think(mien_world *world, double seconds) {
    (void)seconds;
    if (world->desc.navigation) mn_world_crowd(world)->ticks_taken = 0;
}

/* The grid is of no use any more, though the routes are. */
static void navigation_forget_grid(const mien_world *world, mn_navigation *state) {
    const double now[] = {world->time, world->shifted[0], world->shifted[1], world->shifted[2]};
    state->edition = mn_hash(state->edition + 1, now, sizeof now);
    state->searcher = MIEN_NO_ACTOR;
}

static void navigation_shift_shared(mien_world *world, mien_vec3 by) {
    (void)by;
    if (world->desc.navigation) navigation_forget_grid(world, mn_world_navigation(world));
}

/* ---- Scenes ---- */

typedef struct navigation_scene {
    uint32_t max_cells, budget; /* 0: the desc's. */
} navigation_scene;

static bool navigation_read_scene(mn_load *load, mien_scene *scene, const mn_json *section) {
    const mn_json *json = mn_json_get(section, "navigation");
    if (!json) return true;
    navigation_scene *limits = MN_KEEP(load, 1, navigation_scene);
    if (limits)
        *limits =
            (navigation_scene){(uint32_t)mn_get_int(json, "max_cells", 0), (uint32_t)mn_get_int(json, "budget", 0)};
    scene->features[MN_FEATURE_NAVIGATION] = limits;
    return limits != NULL;
}

static void navigation_size_world(const mien_scene *scene, mien_world_desc *desc) {
    const navigation_scene *limits = scene->features[MN_FEATURE_NAVIGATION];
    if (!limits) return;
    desc->navigation = true;
    if (limits->max_cells) desc->max_route_cells = limits->max_cells;
    if (limits->budget) desc->route_budget = limits->budget;
}

/* The ground may be another now. Each route is checked as it is walked. */
static bool navigation_reload_scene(mn_load *load, const mien_scene *old, mien_scene *scene) {
    const navigation_scene *was = old->features[MN_FEATURE_NAVIGATION], *now = scene->features[MN_FEATURE_NAVIGATION];
    if (!was != !now || (now && (was->max_cells != now->max_cells || was->budget != now->budget)))
        mn_warn(load, mn_in_file(scene->path),
                "a change to \"navigation\" takes effect when the scene is opened again");
    if (scene->world->desc.navigation) navigation_forget_grid(scene->world, mn_world_navigation(scene->world));
    return true;
}

const mn_feature mn_feature_navigation = {
    .name = "navigation",
    .read = navigation_read,
    .in_world = navigation_in_world,
    .init = mn_stand_actor,
    .teleport = navigation_teleport,
    .shift = navigation_shift,
    .draw = mn_navigation_draw,
    .save = mn_traveler_save,
    .restore = mn_traveler_restore,
    .shared_size = navigation_shared_size,
    .before_think = navigation_before_think,
    .tick = mn_navigation_tick,
    .shift_shared = navigation_shift_shared,
    .reserve = navigation_reserve,
    .destroy_host = navigation_destroy_host,
    .read_scene = navigation_read_scene,
    .size_world = navigation_size_world,
    .reload_scene = navigation_reload_scene,
};
