/* The host's calls: they check their arguments, and convert between its units and tiles. */
#include "base/maths.h"
#include "rope/state.h"

#define ROPE_LONGEST_STEP 1.0
/* Steps that add up to a whole tick make that tick, whichever way their sum was rounded. */
#define ROPE_TICK_SLACK 1e-6

static bool rope_to_tiles(const mien_rope *rope, double x, double y, mien_rope_vector *tiles) {
    if (!rope) return false;
    *tiles = (mien_rope_vector){x / rope->desc.tile_size, y / rope->desc.tile_size};
    return fabs(tiles->x) <= MN_GRID_EXTENT && fabs(tiles->y) <= MN_GRID_EXTENT;
}

static bool rope_has_body(const mien_rope *rope) { return rope->desc.mass > 0; }

mien_result mien_rope_move_end(mien_rope *rope, double x, double y) {
    mien_rope_vector to;
    if (!rope_to_tiles(rope, x, y, &to)) return MIEN_ERROR_ARGUMENT;
    rope->now.end.at = to;
    if (rope_has_body(rope)) rope->now.end.before = to;
    mn_rope_settle(rope);
    return MIEN_OK;
}

mien_result mien_rope_move_hook(mien_rope *rope, double x, double y) {
    mien_rope_vector to;
    if (!rope_to_tiles(rope, x, y, &to)) return MIEN_ERROR_ARGUMENT;
    if (!mn_rope_is_attached(rope)) return MIEN_ERROR_REFUSED;
    rope->now.hook.at = to;
    rope->now.holds = 0;
    mn_rope_settle(rope);
    return MIEN_OK;
}

/* The middle of a tile is as near to one face as to another, so it leans toward the end. */
static mn_grid_point rope_hook_point(const mien_rope *rope, mien_rope_vector to) {
    mn_grid_point at = mn_grid_snap(to.x, to.y);
    const double x = rope->now.end.at.x - to.x, y = rope->now.end.at.y - to.y;
    const bool middle =
        (at.x & (MN_GRID_UNIT - 1)) == MN_GRID_UNIT / 2 && (at.y & (MN_GRID_UNIT - 1)) == MN_GRID_UNIT / 2;
    if (!middle || !mn_grid_solid(&rope->grid, mn_grid_floor(at.x), mn_grid_floor(at.y))) return at;
    if (fabs(x) > fabs(y))
        at.x += x > 0 ? 1 : -1;
    else
        at.y += y > 0 ? 1 : -1;
    return at;
}

mien_result mien_rope_attach(mien_rope *rope, double x, double y) {
    mien_rope_vector to;
    if (!rope_to_tiles(rope, x, y, &to)) return MIEN_ERROR_ARGUMENT;
    mn_grid_place place;
    mn_grid_locate(&rope->grid, rope_hook_point(rope, to), MN_GRID_UNIT, &place);
    rope->now.hook.at = mn_rope_position(place.at);
    if (!rope_has_body(rope)) rope->now.end = (mn_rope_terminal){rope->now.end.at, rope->now.end.at, {0, 0}};
    mn_rope_lay(rope, MIEN_ROPE_ATTACHED);
    mn_rope_take_hold(rope);
    return MIEN_OK;
}

mien_result mien_rope_fire(mien_rope *rope, double x, double y) {
    const double length = sqrt(x * x + y * y);
    if (!rope || !(length > 0) || !isfinite(length)) return MIEN_ERROR_ARGUMENT;
    const mien_rope_vector velocity = mn_rope_scaled((mien_rope_vector){x / length, y / length}, rope->desc.hook_speed);
    rope->now.hook = (mn_rope_terminal){rope->now.end.at, rope->now.end.at, velocity};
    mn_rope_lay(rope, MIEN_ROPE_FLYING);
    return MIEN_OK;
}

mien_result mien_rope_release(mien_rope *rope) {
    if (!rope) return MIEN_ERROR_ARGUMENT;
    mn_rope_stow(rope, 0);
    return MIEN_OK;
}

mien_result mien_rope_set_rest_length(mien_rope *rope, double length) {
    mien_rope_vector tiles;
    if (!rope_to_tiles(rope, length, 0, &tiles) || length < 0) return MIEN_ERROR_ARGUMENT;
    if (!mn_rope_is_attached(rope)) return MIEN_ERROR_REFUSED;
    rope->now.rest_length = tiles.x;
    return MIEN_OK;
}

mien_result mien_rope_reel(mien_rope *rope, double speed) {
    mien_rope_vector tiles;
    if (!rope_to_tiles(rope, speed, 0, &tiles)) return MIEN_ERROR_ARGUMENT;
    rope->now.reel_speed = tiles.x;
    return MIEN_OK;
}

mien_result mien_rope_set_velocity(mien_rope *rope, double x, double y) {
    mien_rope_vector tiles;
    if (!rope_to_tiles(rope, x, y, &tiles)) return MIEN_ERROR_ARGUMENT;
    if (!rope_has_body(rope)) return MIEN_ERROR_REFUSED;
    rope->now.end.velocity = tiles;
    return MIEN_OK;
}

mien_result mien_rope_push(mien_rope *rope, double x, double y) {
    mien_rope_vector tiles;
    if (!rope_to_tiles(rope, x, y, &tiles)) return MIEN_ERROR_ARGUMENT;
    if (!rope_has_body(rope)) return MIEN_ERROR_REFUSED;
    rope->now.push = tiles;
    return MIEN_OK;
}

static bool rope_spans(int64_t a, int64_t b, int64_t tile) {
    return (a > b ? a : b) >= (tile - 1) * MN_GRID_UNIT && (a < b ? a : b) <= (tile + 2) * MN_GRID_UNIT;
}

static bool rope_is_near(const mien_rope *rope, int32_t x, int32_t y) {
    for (const mn_path_vertex *vertex = rope->path.vertices + 1; vertex < rope->path.vertices + rope->path.count;
         vertex++) {
        if (rope_spans(vertex[-1].place.at.x, vertex->place.at.x, x) &&
            rope_spans(vertex[-1].place.at.y, vertex->place.at.y, y))
            return true;
    }
    return false;
}

mien_result mien_rope_tile_changed(mien_rope *rope, int32_t x, int32_t y) {
    if (!rope) return MIEN_ERROR_ARGUMENT;
    if (rope->now.state != MIEN_ROPE_BLOCKED && !rope_is_near(rope, x, y)) return MIEN_OK;
    mn_rope_check_hold(rope);
    mn_rope_refit(rope);
    return MIEN_OK;
}

/* The velocity of a point that the host carries. */
static void rope_note_travel(mn_rope_terminal *terminal, double seconds) {
    if (seconds < 1e-9) return;
    terminal->velocity = mn_rope_scaled(mn_rope_advanced(terminal->at, terminal->before, -1), 1 / seconds);
    terminal->before = terminal->at;
}

mien_result mien_rope_step(mien_rope *rope, double seconds) {
    if (!rope || !(seconds >= 0) || !isfinite(seconds)) return MIEN_ERROR_ARGUMENT;
    mn_rope_motion *now = &rope->now;
    if (!rope_has_body(rope)) rope_note_travel(&now->end, seconds);
    if (mn_rope_is_attached(rope)) rope_note_travel(&now->hook, seconds);

    now->spare_ticks += (seconds < ROPE_LONGEST_STEP ? seconds : ROPE_LONGEST_STEP) * MN_ROPE_TICKS_PER_SECOND;
    const int ticks = (int)(now->spare_ticks + ROPE_TICK_SLACK);
    now->spare_ticks -= ticks;
    for (int tick = 0; tick < ticks; tick++) {
        mn_rope_tick_hook(rope);
        mn_rope_tick_reel(rope);
        mn_rope_tick_slides(rope);
        if (rope_has_body(rope)) mn_rope_tick_body(rope);
    }
    return MIEN_OK;
}

uint32_t mien_rope_take_events(mien_rope *rope) {
    if (!rope) return 0;
    const uint32_t events = rope->now.events;
    rope->now.events = 0;
    return events;
}

static mien_rope_vector rope_vertex_position(const mien_rope *rope, int index) {
    return mn_rope_scaled(mn_rope_position(rope->path.vertices[index].place.at), rope->desc.tile_size);
}

mien_result mien_rope_get_status(const mien_rope *rope, mien_rope_status *status, size_t size) {
    if (!rope || !status || size < sizeof size) return MIEN_ERROR_ARGUMENT;
    const mn_rope_motion *now = &rope->now;
    const double unit = rope->desc.tile_size;
    const mn_rope_load load = mn_rope_measure_load(rope);
    const bool out = now->state != MIEN_ROPE_DETACHED;
    mien_rope_vector position = now->end.at;
    if (rope_has_body(rope))
        position = mn_rope_advanced(now->end.before, mn_rope_advanced(position, now->end.before, -1), now->spare_ticks);
    position = mn_rope_scaled(position, unit);
    const mien_rope_status full = {
        .hook = out ? rope_vertex_position(rope, 0) : position,
        .end = out ? rope_vertex_position(rope, rope->path.count - 1) : position,
        .position = position,
        .velocity = mn_rope_scaled(now->end.velocity, unit),
        .force = mn_rope_scaled(load.from_end, load.tension * unit),
        .hook_force = mn_rope_scaled(load.from_hook, load.tension * unit),
        .length = mn_rope_length(rope) * unit,
        .rest_length = now->rest_length * unit,
        .tension = load.tension * unit,
        .state = (mien_rope_state)now->state,
        .bend_count = out ? (uint32_t)rope->path.count - 2 : 0,
        .grounded = now->grounded,
    };
    mn_desc_init(status, size, &full, sizeof full);
    return MIEN_OK;
}

mien_result mien_rope_get_bend(const mien_rope *rope, uint32_t index, mien_rope_bend *bend) {
    if (!rope || !bend || (int64_t)index >= rope->path.count - 2) return MIEN_ERROR_ARGUMENT;
    const mn_path_vertex *vertex = &rope->path.vertices[index + 1];
    const mn_grid_tile tile = vertex->wraps ? mn_path_vertex_solid_tile(vertex) : vertex->place.tile;
    *bend = (mien_rope_bend){rope_vertex_position(rope, (int)index + 1), tile.x, tile.y, vertex->slide > 0};
    return MIEN_OK;
}
