/* The same walkers in DetourCrowd, with the settings of Recast's own demo. */
#include <DetourCrowd.h>

#include <vector>

#include "../../examples/detour/navmesh.h"
#include "../walkers.h"

namespace {

struct Crowd {
    Navmesh navmesh{nullptr, dtFreeNavMesh};
    std::unique_ptr<dtCrowd, decltype(&dtFreeCrowd)> crowd{dtAllocCrowd(), dtFreeCrowd};
};

bool add_walker(dtCrowd &crowd, const walkers_trip &trip) {
    dtCrowdAgentParams params = {};
    params.radius = WALKERS_RADIUS;
    params.height = 1.8F;
    params.maxAcceleration = 8;
    params.maxSpeed = WALKERS_SPEED;
    params.collisionQueryRange = 12 * WALKERS_RADIUS;
    params.pathOptimizationRange = 30 * WALKERS_RADIUS;
    params.updateFlags =
        DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
    const float from[] = {trip.from.x, trip.from.y, trip.from.z};
    const float to[] = {trip.to.x, trip.to.y, trip.to.z};
    float goal[3];
    dtPolyRef polygon = 0;
    int agent = crowd.addAgent(from, &params);
    crowd.getNavMeshQuery()->findNearestPoly(to, crowd.getQueryExtents(), crowd.getFilter(0), &polygon, goal);
    return agent >= 0 && crowd.requestMoveTarget(agent, polygon, goal);
}

void *open_crowd(const walkers_level *level) {
    std::vector<mien_box> boxes(level->walls, level->walls + level->wall_count);
    boxes.push_back({{0, -0.1F, 0}, {level->extent, 0.1F, level->extent}, {0, 0, 0, 1}});
    std::unique_ptr<Crowd> made(new Crowd);
    made->navmesh = bake_navmesh(boxes.data(), boxes.size(), WALKERS_RADIUS, level->wall_count ? 0.1F : 0.6F);
    if (!made->navmesh || !made->crowd ||
        !made->crowd->init(static_cast<int>(level->trip_count), WALKERS_RADIUS, made->navmesh.get()))
        return nullptr;
    for (uint32_t i = 0; i < level->trip_count; i++)
        if (!add_walker(*made->crowd, level->trips[i])) return nullptr;
    return made.release();
}

double step_crowd(void *data) {
    double start = bench_thread_seconds();
    static_cast<Crowd *>(data)->crowd->update(static_cast<float>(WALKERS_STEP), nullptr);
    return bench_thread_seconds() - start;
}

mien_vec3 place_walker(const void *data, uint32_t walker) {
    const float *at = static_cast<const Crowd *>(data)->crowd->getAgent(static_cast<int>(walker))->npos;
    return {at[0], 0, at[2]};
}

void close_crowd(void *data) { delete static_cast<Crowd *>(data); }

} // namespace

const walkers_engine walkers_detour = {"detour", open_crowd, step_crowd, place_walker, close_crowd};
