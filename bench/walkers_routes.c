/* Routes against the shortest way, which is found apart from navigation: Dijkstra's search of the visibility graph of
 * points round the walls' corners. Those lie on a 24-sided polygon, so that way is at most 0.6% too long. */
#include "base/random.h"
#include "base/vector.h"
#include "walkers.h"

enum {
    ROUTE_WALLS = 14,
    ROUTE_ARC = 6,
    ROUTE_POINTS = 2 + 4 * ROUTE_ARC * ROUTE_WALLS,
    ROUTE_YARDS = 8,
    ROUTE_TRIPS = 12
};

typedef struct route_yard {
    mien_box walls[ROUTE_WALLS];
    float yaws[ROUTE_WALLS];
    mien_vec3 points[ROUTE_POINTS]; /* The start and the goal come first. */
} route_yard;

static float gap_to_box(mien_vec3 at, mien_vec3 half) {
    return mn_length(mn_vec3(mn_max(fabsf(at.x) - half.x, 0), 0, mn_max(fabsf(at.z) - half.z, 0)));
}

/* The gap to a box is convex along a line, so its least is found by thirds. */
static bool is_clear(const route_yard *yard, mien_vec3 from, mien_vec3 to, float radius) {
    for (int i = 0; i < ROUTE_WALLS; i++) {
        mien_vec3 a = mn_turn(-yard->yaws[i], mn_sub(from, yard->walls[i].center)), half = yard->walls[i].half_size;
        mien_vec3 b = mn_turn(-yard->yaws[i], mn_sub(to, yard->walls[i].center));
        if (mn_min(a.x, b.x) > half.x + radius || mn_max(a.x, b.x) < -half.x - radius ||
            mn_min(a.z, b.z) > half.z + radius || mn_max(a.z, b.z) < -half.z - radius)
            continue;
        for (int round = 0; round < 20; round++) {
            mien_vec3 near = mn_mix(a, b, 1.0f / 3), far = mn_mix(a, b, 2.0f / 3);
            float gaps[] = {gap_to_box(near, half), gap_to_box(far, half)};
            if (mn_min(gaps[0], gaps[1]) < radius) return false;
            if (gaps[0] < gaps[1])
                b = far;
            else
                a = near;
        }
    }
    return true;
}

static float shortest_way(const route_yard *yard) {
    float lengths[ROUTE_POINTS];
    bool settled[ROUTE_POINTS] = {false};
    for (int i = 0; i < ROUTE_POINTS; i++) lengths[i] = i ? INFINITY : 0;
    for (int at = 0; at != 1 && lengths[at] < INFINITY;) {
        int next = 1;
        settled[at] = true;
        for (int i = 0; i < ROUTE_POINTS; i++) {
            float length = lengths[at] + mn_distance(yard->points[at], yard->points[i]);
            if (length < lengths[i] && is_clear(yard, yard->points[at], yard->points[i], 0.999f * WALKERS_RADIUS))
                lengths[i] = length;
            if (!settled[i] && lengths[i] + mn_distance(yard->points[i], yard->points[1]) <
                                   lengths[next] + mn_distance(yard->points[next], yard->points[1]))
                next = i;
        }
        at = next;
    }
    return lengths[1];
}

static mien_vec3 random_spot(mn_random *random) {
    float x = 20 * mn_random_unit(random) - 10;
    return mn_vec3(x, 0, 20 * mn_random_unit(random) - 10);
}

static void scatter_walls(route_yard *yard, mn_random *random) {
    mien_vec3 *point = yard->points + 2;
    for (int i = 0; i < ROUTE_WALLS; i++) {
        float length = 0.5f + 2.5f * mn_random_unit(random), yaw = yard->yaws[i] = MN_PIF * mn_random_unit(random);
        mien_vec3 half = {length, 2, 0.1f + 0.5f * mn_random_unit(random)}, center = random_spot(random);
        yard->walls[i] = (mien_box){center, half, mn_quat_yaw(yaw)};
        for (int k = 0; k < 4 * ROUTE_ARC; k++) {
            mien_vec3 out =
                mn_turn(((float)k + 0.5f) * MN_PIF / (2 * ROUTE_ARC), mn_vec3(0, 0, 1.0087f * WALKERS_RADIUS));
            mien_vec3 corner = {out.x < 0 ? -half.x : half.x, 0, out.z < 0 ? -half.z : half.z};
            *point++ = mn_add(center, mn_turn(yaw, mn_add(corner, out)));
        }
    }
}

/* 0 if it finds none. */
static float planned_length(mien_world *world, const mien_character *character, mien_vec3 from, mien_vec3 to) {
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.place.position = from;
    mien_actor actor;
    if (mien_actor_create(world, character, &desc, &actor, NULL) != MIEN_OK) return 0;
    mien_actor_walk_to(world, actor, &(mien_place){to, 0}, WALKERS_SPEED, false);
    uint32_t count = 0;
    for (int tick = 0; tick < 60 && !mien_actor_route(world, actor, &count); tick++)
        mien_world_step(world, WALKERS_STEP);
    const mien_vec3 *corners = mien_actor_route(world, actor, &count);
    float length = 0;
    for (uint32_t i = 0; i < count; from = corners[i++]) length += mn_distance(from, corners[i]);
    mien_actor_destroy(world, actor);
    return count ? length + mn_distance(from, to) : 0;
}

static bool measure_yard(const mien_character *character, uint32_t seed, double *sum, double *worst) {
    route_yard yard;
    mn_random random = mn_random_seed(seed, 0);
    scatter_walls(&yard, &random);
    mien_ground_desc level;
    mien_ground_desc_init(&level, sizeof level);
    level.boxes = yard.walls;
    level.box_count = ROUTE_WALLS;
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.navigation = true;
    mien_ground *ground = NULL;
    mien_world *world = NULL;
    bool found = mien_ground_create(&level, &ground, NULL) == MIEN_OK &&
                 mien_ground_collision(ground, &desc.collision) == MIEN_OK &&
                 mien_world_create(&desc, &world, NULL) == MIEN_OK;
    for (int trips = 0; found && trips < ROUTE_TRIPS;) {
        mien_vec3 from = yard.points[0] = random_spot(&random), to = yard.points[1] = random_spot(&random);
        if (!is_clear(&yard, from, from, 0.35f) || !is_clear(&yard, to, to, 0.35f) ||
            is_clear(&yard, from, to, WALKERS_RADIUS))
            continue;
        float shortest = shortest_way(&yard);
        if (shortest == INFINITY) continue;
        double ratio = planned_length(world, character, from, to) / shortest;
        found = ratio > 0;
        *sum += ratio;
        *worst = ratio > *worst ? ratio : *worst;
        trips++;
    }
    mien_world_destroy(world);
    mien_ground_destroy(ground);
    return found;
}

bool walkers_measure_routes(const mien_character *character, double *mean, double *worst) {
    *mean = *worst = 0;
    for (uint32_t yard = 0; yard < ROUTE_YARDS; yard++)
        if (!measure_yard(character, yard, mean, worst)) return false;
    *mean /= ROUTE_YARDS * ROUTE_TRIPS;
    return true;
}
