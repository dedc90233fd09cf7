/* Debug views of routes, neighbours and the walkable area. */
#include "core/draw.h"
#include "core/core.h"
#include "features/navigation/navigation.h"

enum { DRAW_WALKABLE_CELLS = 24, DRAW_WALKABLE_SIDE = 2 * DRAW_WALKABLE_CELLS + 1 };
enum {
    DRAW_ROUTE = 0x1060E0,
    DRAW_WAITING = 0xE0A000,
    DRAW_PRESSING = 0xE02020,
    DRAW_VELOCITY = 0x101820,
    DRAW_NEIGHBOR = 0xF07010,
    DRAW_WALL = 0xC020C0,
    DRAW_OPEN = 0x58B878,
    DRAW_TIGHT = 0x107040
};

static mien_vec3 draw_lifted(mien_vec3 at, float metres) { return mn_vec3(at.x, at.y + metres, at.z); }

static void draw_route(const mn_actor *actor, const mien_debug_draw *draw, float radius) {
    const mn_traveler *traveler = mn_actor_traveler(actor);
    mien_vec3 at = draw_lifted(actor->state->place.position, 0.2f * radius), from = at;
    uint32_t color = traveler->need ? DRAW_WAITING : DRAW_ROUTE;
    mn_draw_ring(draw, at, mn_vec3(0, 1, 0), radius, traveler->pressing ? DRAW_PRESSING : color);
    mn_draw_line(draw, at, mn_plan_move(at, traveler->velocity, 0.5f), DRAW_VELOCITY);
    for (uint32_t i = traveler->route.next; i < traveler->route.count; i++) {
        mien_vec3 corner = draw_lifted(traveler->route.corners[i], 0.2f * radius);
        mn_draw_line(draw, from, corner, color);
        from = corner;
    }
    if (traveler->route.count) mn_draw_ring(draw, from, mn_vec3(0, 1, 0), 0.4f * radius, color);
}

static void draw_vicinity(const mn_actor *actor, const mien_debug_draw *draw, float height) {
    const mien_world *world = actor->world;
    const mn_vicinity *vicinity = &mn_world_crowd(world)->vicinities[mn_slot_of(actor->id)];
    mien_vec3 at = draw_lifted(actor->state->place.position, height);
    if (mn_plan_length(mn_actor_traveler(actor)->velocity) == 0) return;
    for (uint32_t i = 0; i < vicinity->neighbor_count; i++) {
        const mn_actor *other =
            vicinity->neighbors[i] < world->slot_count ? world->slots[vicinity->neighbors[i]].actor : NULL;
        if (other) mn_draw_line(draw, at, draw_lifted(other->state->place.position, height), DRAW_NEIGHBOR);
    }
    for (uint32_t i = 0; i < vicinity->wall_count; i++) mn_draw_line(draw, at, vicinity->walls[i].point, DRAW_WALL);
}

typedef struct draw_cell {
    mien_vec3 at;
    mn_footing_stance stance;
} draw_cell;

static void draw_way(const mien_debug_draw *draw, mn_footing *footing, const draw_cell *a, const draw_cell *b) {
    if (!a->stance || !b->stance) return;
    bool open = a->stance == MN_STANCE_OPEN && b->stance == MN_STANCE_OPEN;
    if (!(open && a->at.y == b->at.y) && !mn_footing_reaches(footing, a->at, b->at, NULL)) return;
    float lift = 0.1f * footing->bulk.radius;
    mn_draw_line(draw, draw_lifted(a->at, lift), draw_lifted(b->at, lift), open ? DRAW_OPEN : DRAW_TIGHT);
}

/* A net through the places where it can stand, on its own floor. It asks the collision world, and leaves the grid be.
 */
static void draw_walkable(const mn_actor *actor, const mien_debug_draw *draw) {
    mn_footing footing = {actor->collision, mn_actor_bulk(actor), false, false, 0};
    mien_vec3 feet = actor->state->place.position;
    mn_footing_begin(&footing, &feet);
    int32_t left = mn_walk_grid_line(&footing.bulk, feet.x) - DRAW_WALKABLE_CELLS;
    int32_t back = mn_walk_grid_line(&footing.bulk, feet.z) - DRAW_WALKABLE_CELLS;
    draw_cell row[DRAW_WALKABLE_SIDE] = {{{0, 0, 0}, MN_STANCE_NONE}};
    for (int32_t z = 0; z < DRAW_WALKABLE_SIDE; z++) {
        for (int32_t x = 0; x < DRAW_WALKABLE_SIDE; x++) {
            draw_cell cell = {feet, MN_STANCE_NONE};
            cell.stance = mn_walk_grid_survey(&footing, left + x, back + z, feet.y + footing.bulk.height,
                                              feet.y - 2 * footing.bulk.height, &cell.at);
            draw_way(draw, &footing, &row[x], &cell);
            if (x) draw_way(draw, &footing, &row[x - 1], &cell);
            row[x] = cell;
        }
    }
}

void mn_navigation_draw(const mn_actor *actor, const mien_debug_draw *draw) {
    mn_bulk bulk = mn_actor_bulk(actor);
    if (draw->show & MIEN_DRAW_WALKABLE) draw_walkable(actor, draw);
    if (draw->show & MIEN_DRAW_ROUTES) draw_route(actor, draw, bulk.radius);
    if (draw->show & MIEN_DRAW_NEIGHBORS) draw_vicinity(actor, draw, 0.3f * bulk.height);
}
