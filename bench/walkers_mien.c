/* Whole actors, which walk by their clips' root motion. The steering is navigation's tick: routes, neighbours, walls,
 * avoidance and the orders to the legs. It is timed inside a real step, between which the actors leave the cache. */
#include <stdlib.h>

#include "core/feature.h"
#include "walkers.h"

typedef struct walkers_crowd {
    mien_ground *ground;
    mien_world *world;
    mien_actor *actors;
} walkers_crowd;

static void close_walkers(void *data) {
    walkers_crowd *crowd = data;
    mien_world_destroy(crowd->world);
    mien_ground_destroy(crowd->ground);
    free(crowd->actors);
    free(crowd);
}

static bool add_walker(walkers_crowd *crowd, const walkers_level *level, uint32_t index) {
    const walkers_trip *trip = &level->trips[index];
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.place = (mien_place){trip->from, mn_atan2f(trip->to.x - trip->from.x, trip->to.z - trip->from.z)};
    mien_actor *actor = &crowd->actors[index];
    return mien_actor_create(crowd->world, level->character, &desc, actor, NULL) == MIEN_OK &&
           mien_actor_set_detail(crowd->world, *actor, MIEN_DETAIL_THINK_ONLY, 0) == MIEN_OK &&
           mien_actor_walk_to(crowd->world, *actor, &(mien_place){trip->to, 0}, WALKERS_SPEED, false) == MIEN_OK;
}

static void *open_walkers(const walkers_level *level) {
    walkers_crowd *crowd = calloc(1, sizeof *crowd);
    if (!crowd) return NULL;
    mien_ground_desc ground;
    mien_ground_desc_init(&ground, sizeof ground);
    ground.boxes = level->walls;
    ground.box_count = level->wall_count;
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.navigation = true;
    desc.route_budget += 16 * level->trip_count; /* So that crowds of any size are on their way within a second. */
    crowd->actors = calloc(level->trip_count, sizeof *crowd->actors);
    bool made = crowd->actors && mien_ground_create(&ground, &crowd->ground, NULL) == MIEN_OK &&
                mien_ground_collision(crowd->ground, &desc.collision) == MIEN_OK &&
                mien_world_create(&desc, &crowd->world, NULL) == MIEN_OK;
    for (uint32_t i = 0; made && i < level->trip_count; i++) made = add_walker(crowd, level, i);
    if (!made) close_walkers(crowd);
    return made ? crowd : NULL;
}

/* The step is one tick long. So the tick is run by itself, and left out of the rest of the step. */
static double step_walkers(void *data) {
    mien_world *world = ((walkers_crowd *)data)->world;
    const mn_feature *navigation = mn_features[MN_FEATURE_NAVIGATION];
    double start = bench_thread_seconds();
    navigation->before_think(world, WALKERS_STEP);
    (void)navigation->tick(world);
    double seconds = bench_thread_seconds() - start;
    world->desc.navigation = false;
    mien_world_step(world, WALKERS_STEP);
    world->desc.navigation = true;
    return seconds;
}

static mien_vec3 place_walker(const void *data, uint32_t walker) {
    const walkers_crowd *crowd = data;
    return mn_actor_get(crowd->world, crowd->actors[walker])->state->place.position;
}

const walkers_engine walkers_mien = {"mien", open_walkers, step_walkers, place_walker, close_walkers};
