/* The rope as a spring, and the body that swings on it. */
#include "rope/state.h"

#include <math.h>

/* Tiles by which the body may overlap a wall that it rests on, which allows for rounding. */
#define BODY_SKIN 1e-5
/* Tiles a second along each axis. It bounds the tiles that a tick looks at. */
#define BODY_TOP_SPEED 2000.0

/* The unit vector from an end vertex to its neighbour, in a measured path. */
static mien_rope_vector swing_direction(const mn_path_vertex *from, const mn_path_vertex *to) {
    const double length = fabs(to->along - from->along);
    const double scale = length > 0 ? 1 / (length * MN_GRID_UNIT) : 0;
    return (mien_rope_vector){(double)(to->place.at.x - from->place.at.x) * scale,
                              (double)(to->place.at.y - from->place.at.y) * scale};
}

static double swing_dot(mien_rope_vector a, mien_rope_vector b) { return a.x * b.x + a.y * b.y; }

/* The pull on the body does not need the direction at a hook that is still. */
static inline mn_rope_load swing_load(const mien_rope *rope, bool at_hook) {
    const mn_rope_motion *now = &rope->now;
    mn_rope_load load = {0};
    if (now->state != MIEN_ROPE_ATTACHED) return load;
    const double stretch = mn_rope_length(rope) - now->rest_length;
    const mn_path_vertex *first = rope->path.vertices;
    const mn_path_vertex *last = first + rope->path.count - 1;
    load.from_end = swing_direction(last, last - 1);
    if (at_hook || now->hook.velocity.x != 0 || now->hook.velocity.y != 0)
        load.from_hook = swing_direction(first, first + 1);
    if (stretch <= 0) return load;
    /* The rate comes from the ends' velocities, so a length that jumps when a tile is placed gives no kick. */
    const double rate = -swing_dot(load.from_end, now->end.velocity) - swing_dot(load.from_hook, now->hook.velocity);
    const double tension = rope->desc.stiffness * stretch + rope->desc.damping * rate;
    load.tension = tension > 0 ? tension : 0;
    return load;
}

mn_rope_load mn_rope_measure_load(const mien_rope *rope) { return swing_load(rope, true); }

static double swing_clamp(double value, double least, double most) {
    return value < least ? least : value > most ? most : value;
}

void mn_rope_tick_reel(mien_rope *rope) {
    mn_rope_motion *now = &rope->now;
    if (now->state != MIEN_ROPE_ATTACHED) return;
    const double rest = now->rest_length;
    const double shortest = rest < rope->desc.shortest ? rest : rope->desc.shortest;
    const double longest = rest > rope->desc.range ? rest : rope->desc.range;
    now->rest_length = swing_clamp(rest + now->reel_speed * MN_ROPE_TICK, shortest, longest);
}

static void swing_kick(mien_rope *rope, double time) {
    const mn_rope_load load = swing_load(rope, false);
    mien_rope_vector velocity = rope->now.end.velocity;
    velocity = mn_rope_advanced(velocity, velocity, -rope->desc.drag * time);
    velocity = mn_rope_advanced(velocity, rope->desc.gravity, time);
    velocity = mn_rope_advanced(velocity, rope->now.push, time);
    velocity = mn_rope_advanced(velocity, load.from_end, load.tension / rope->desc.mass * time);
    rope->now.end.velocity = (mien_rope_vector){swing_clamp(velocity.x, -BODY_TOP_SPEED, BODY_TOP_SPEED),
                                                swing_clamp(velocity.y, -BODY_TOP_SPEED, BODY_TOP_SPEED)};
}

static int32_t swing_tile_of(double coordinate) {
    const int32_t truncated = (int32_t)coordinate;
    return truncated - (coordinate < truncated);
}

/* Moves the box along one axis, up to the first solid tile that it is not already in. False if it was stopped. */
static inline bool swing_glide(const mn_grid *grid, double at[2], const double half[2], int axis, double distance) {
    const int way = distance < 0 ? -1 : 1;
    const int other = 1 - axis;
    const double front = at[axis] + way * (half[axis] - BODY_SKIN / 2);
    const int32_t last = swing_tile_of(front + distance + way * BODY_SKIN);
    for (int32_t line = swing_tile_of(front) + way; (last - line) * way >= 0; line += way) {
        for (int32_t across = swing_tile_of(at[other] - half[other] + BODY_SKIN);
             across <= swing_tile_of(at[other] + half[other] - BODY_SKIN); across++) {
            if (!mn_grid_solid(grid, axis ? across : line, axis ? line : across)) continue;
            at[axis] = line + (way < 0) - way * half[axis];
            return false;
        }
    }
    at[axis] = swing_clamp(at[axis] + distance, -MN_GRID_EXTENT, MN_GRID_EXTENT);
    return true;
}

/* Velocity Verlet: it is symplectic, so an undamped swing keeps its energy. */
void mn_rope_tick_body(mien_rope *rope) {
    mn_rope_terminal *end = &rope->now.end;
    swing_kick(rope, MN_ROPE_TICK / 2);

    const double half[2] = {rope->desc.body_size.x / 2, rope->desc.body_size.y / 2};
    double at[2] = {end->at.x, end->at.y};
    const bool free_x = swing_glide(&rope->grid, at, half, 0, end->velocity.x * MN_ROPE_TICK);
    const bool free_y = swing_glide(&rope->grid, at, half, 1, end->velocity.y * MN_ROPE_TICK);
    const mien_rope_vector stopped = {free_x ? 0 : end->velocity.x, free_y ? 0 : end->velocity.y};
    rope->now.grounded = swing_dot(stopped, rope->desc.gravity) > 0;
    end->before = end->at;
    end->at = (mien_rope_vector){at[0], at[1]};
    mn_rope_settle(rope);

    swing_kick(rope, MN_ROPE_TICK / 2);
    if (!free_x) end->velocity.x = 0;
    if (!free_y) end->velocity.y = 0;
}
