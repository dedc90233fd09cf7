/* Two floors, with routes from a Detour navmesh. One walker goes up the stairs to the spot over its own head, another
 * comes down past it, and a third is sent to a ledge that no stair reaches. Run it from the project's root. */
#include <mien/mien.h>

#include <cstdio>
#include <vector>

#include "mien_detour.h"
#include "navmesh.h"

namespace {

mien_box block(mien_vec3 low, mien_vec3 high) {
    return {{(low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2},
            {(high.x - low.x) / 2, (high.y - low.y) / 2, (high.z - low.z) / 2},
            {0, 0, 0, 1}};
}

std::vector<mien_box> build_house() {
    std::vector<mien_box> boxes = {block({-8, -0.2F, -8}, {8, 0, 8}),      /* The ground floor. */
                                   block({-6, 2.6F, 2}, {6, 2.8F, 7}),     /* The upper floor. */
                                   block({-1, 2.8F, 2}, {-0.8F, 5, 5.4F}), /* A wall on it. */
                                   block({-7, 2.6F, -7}, {-4, 2.8F, -4})}; /* The ledge. */
    for (int step = 1; step <= 20; step++) {
        float front = 2 - 0.3F * static_cast<float>(21 - step);
        boxes.push_back(block({3.6F, 0, front}, {6, 0.14F * static_cast<float>(step), front + 0.3F}));
    }
    return boxes;
}

bool send(mien_world *world, const mien_character *character, const char *name, mien_vec3 from, mien_vec3 to) {
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.name = name;
    desc.place.position = from;
    mien_actor actor = MIEN_NO_ACTOR;
    mien_place goal = {to, 0};
    return mien_actor_create(world, character, &desc, &actor, nullptr) == MIEN_OK &&
           mien_actor_walk_to(world, actor, &goal, 1.4F, false) == MIEN_OK;
}

void report_walks(const mien_world *world) {
    uint32_t count = 0;
    const mien_event *events = mien_world_events(world, &count);
    for (const mien_event *event = events; event < events + count; event++) {
        mien_place place;
        if (event->kind != MIEN_EVENT_WALK || mien_actor_place(world, event->actor, &place) != MIEN_OK) continue;
        std::printf("%4.1f s: %s ", event->time, mien_actor_name(world, event->actor));
        if (event->edge == MIEN_EDGE_FAILED)
            std::printf("gives up: %s\n", mien_failure_text(mien_actor_failure(world, event->actor)));
        else
            std::printf("arrives at %.1f, %.1f, %.1f\n", place.position.x, place.position.y + 1e-3, place.position.z);
    }
}

} // namespace

int main() {
    std::vector<mien_box> boxes = build_house();
    Navmesh navmesh = bake_navmesh(boxes.data(), boxes.size(), 0.3F, 0.1F);
    dtNavMeshQuery query;
    if (!navmesh || dtStatusFailed(query.init(navmesh.get(), 2048))) return 1;
    MienDetourRouter routes(&query);

    /* The navmesh says which way to go. Feet, and dodging without touching a wall, still need the collision world. */
    mien_ground_desc level;
    mien_ground_desc_init(&level, sizeof level);
    level.boxes = boxes.data();
    level.box_count = static_cast<uint32_t>(boxes.size());
    level.floor = false;
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.navigation = true;
    desc.router = routes.router();

    mien_error error = {};
    mien_ground *ground = nullptr;
    mien_character *walker = nullptr;
    mien_world *world = nullptr;
    bool ready = mien_ground_create(&level, &ground, &error) == MIEN_OK &&
                 mien_ground_collision(ground, &desc.collision) == MIEN_OK &&
                 mien_character_load("scenes/town/walker.json", nullptr, &walker, &error) == MIEN_OK &&
                 mien_world_create(&desc, &world, &error) == MIEN_OK &&
                 send(world, walker, "up", {-4, 0, 4}, {-4, 2.8F, 4}) &&
                 send(world, walker, "down", {-4, 2.8F, 3}, {-2, 0, 4}) &&
                 send(world, walker, "dreamer", {-5, 0, -5}, {-5, 2.8F, -5});
    if (!ready) std::fprintf(stderr, "%s\n", error.message);
    for (int frame = 0; ready && frame < 40 * 60; frame++) {
        mien_world_step(world, 1.0 / 60);
        report_walks(world);
    }
    mien_world_destroy(world);
    mien_character_destroy(walker);
    mien_ground_destroy(ground);
    return ready ? 0 : 1;
}
