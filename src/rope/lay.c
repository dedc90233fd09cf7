/* Keeps the path between the hook and the end while they move and the tiles change. */
#include "rope/state.h"

/* A host's collision response leaves a point a little inside a wall. So deep, it counts as on the wall. */
#define FORGIVEN_DEPTH (MN_GRID_UNIT / 8)
#define SLIDE_ATTEMPTS 4

static mn_grid_point lattice_point(const mn_rope_terminal *terminal) {
    return mn_grid_snap(terminal->at.x, terminal->at.y);
}

static int terminal_index(const mien_rope *rope, const mn_rope_terminal *terminal) {
    return terminal == &rope->now.hook ? 0 : rope->path.count - 1;
}

void mn_rope_stow(mien_rope *rope, uint32_t event) {
    rope->now.state = MIEN_ROPE_DETACHED;
    rope->now.events |= event;
    rope->now.holds = rope->now.sliding = rope->now.tangled = 0;
    rope->now.rest_length = 0;
    mn_path_start(&rope->path, (mn_grid_place){{0, 0}, {0, 0}});
}

/* A point where two solids meet at a corner has two sides. It takes the one that faces the rope. */
static mn_grid_place place_facing(const mn_grid *grid, mn_grid_point at, mn_grid_point toward) {
    mn_grid_place place;
    const mn_grid_point ahead = {at.x + mn_grid_sign(toward.x - at.x), at.y + mn_grid_sign(toward.y - at.y)};
    mn_grid_locate(grid, at, 0, &place);
    if (((at.x | at.y) & (MN_GRID_UNIT - 1)) == 0) mn_grid_touching(grid, ahead, false, &place.tile);
    return place;
}

void mn_rope_lay(mien_rope *rope, mien_rope_state state) {
    mn_rope_stow(rope, 0);
    const mn_grid_point hook = lattice_point(&rope->now.hook);
    const mn_grid_point end = lattice_point(&rope->now.end);
    const mn_path_vertex vertices[2] = {{.place = place_facing(&rope->grid, hook, end)},
                                        {.place = place_facing(&rope->grid, end, hook)}};
    mn_path_splice(&rope->path, 0, 1, vertices, 2);
    rope->now.state = (int32_t)state;
    rope->now.tangled = 1;
    mn_rope_refit(rope);
}

static bool within_reach(mien_rope *rope, mn_grid_point a, mn_grid_point b) {
    const int64_t reach = MN_ROPE_REACH * MN_GRID_UNIT;
    if (a.x - b.x > reach || b.x - a.x > reach || a.y - b.y > reach || b.y - a.y > reach) rope->path.overflowed = true;
    return !rope->path.overflowed;
}

/* Carries a terminal's vertex to where the terminal is: straight, or round what is in the way. */
static bool lay_bring(mien_rope *rope, const mn_rope_terminal *terminal) {
    mn_rope_path *path = &rope->path;
    const mn_grid_place from = path->vertices[terminal_index(rope, terminal)].place;
    const mn_grid_point wanted = lattice_point(terminal);
    if (mn_grid_same_point(from.at, wanted)) return true;
    if (!within_reach(rope, from.at, wanted)) return false;

    mn_grid_place to;
    if (mn_grid_cast(&rope->grid, from, wanted, &to)) {
        mn_path_carry(path, terminal_index(rope, terminal), to);
        return true;
    }
    if (!mn_grid_locate(&rope->grid, wanted, FORGIVEN_DEPTH, &to) || !mn_detour_find(&rope->detour, from, to))
        return false;
    for (int i = 1; i < rope->detour.way.count && !path->overflowed; i++)
        mn_path_carry(path, terminal_index(rope, terminal), rope->detour.way.vertices[i].place);
    return true;
}

/* Gives a vertex an open tile again if its own has been filled. False if it is buried. */
static bool lay_unbury(const mn_grid *grid, mn_path_vertex *vertex) {
    return !mn_grid_solid(grid, vertex->place.tile.x, vertex->place.tile.y) ||
           mn_grid_touching(grid, vertex->place.at, false, &vertex->place.tile);
}

/* A tangled path cannot be swept, so its ends jump to where they should be. */
static bool lay_reseat(mien_rope *rope, const mn_rope_terminal *terminal) {
    mn_path_vertex *vertex = &rope->path.vertices[terminal_index(rope, terminal)];
    const mn_grid_point wanted = lattice_point(terminal);
    const bool stays = !rope->now.tangled || mn_grid_same_point(vertex->place.at, wanted);
    if (stays && lay_unbury(&rope->grid, vertex)) return true;
    rope->path.measured = 0;
    return mn_grid_locate(&rope->grid, wanted, FORGIVEN_DEPTH, &vertex->place);
}

static void review_bends(mien_rope *rope) {
    for (int i = rope->path.count - 2; i > 0; i--) {
        mn_path_vertex *vertex = &rope->path.vertices[i];
        if (vertex->wraps) {
            const mn_grid_tile tile = mn_path_vertex_solid_tile(vertex);
            if (mn_grid_solid(&rope->grid, tile.x, tile.y)) {
                vertex->wraps = mn_grid_corner(&rope->grid, vertex->place.at, &vertex->place);
            } else {
                *vertex = (mn_path_vertex){{vertex->place.at, tile}, vertex->along, (float)rope->desc.slide_time, 0};
                rope->now.sliding = 1;
            }
        }
        if (!lay_unbury(&rope->grid, vertex)) mn_path_splice(&rope->path, i, 1, NULL, 0);
    }
}

static bool lay_mend(mien_rope *rope) {
    mn_rope_path *path = &rope->path;
    review_bends(rope);
    const bool hook_is_free = lay_reseat(rope, &rope->now.hook);
    if (!lay_reseat(rope, &rope->now.end) || !hook_is_free) return false;
    for (int i = path->count - 1; i > 0; i--) {
        const mn_grid_place from = path->vertices[i - 1].place;
        const mn_grid_place to = path->vertices[i].place;
        if (!within_reach(rope, from.at, to.at)) return false;
        if (mn_grid_clear(&rope->grid, from, to)) continue;
        if (!mn_detour_find(&rope->detour, from, to)) return false;
        if (!mn_path_splice(path, i, 0, rope->detour.way.vertices + 1, rope->detour.way.count - 2)) return false;
    }
    if (mn_path_length(path) > 4 * MN_ROPE_REACH) return false; /* Its triangles would outgrow the predicates. */
    mn_path_tighten(path, 1, path->count - 2);
    return true;
}

/* Whether the path has outgrown its limits, in which case the rope is stowed. */
static bool lay_broke(mien_rope *rope) {
    mn_rope_path *path = &rope->path;
    if (!path->overflowed && path->count - 2 <= (int)rope->desc.max_bends && mn_path_length(path) <= MN_ROPE_REACH)
        return false;
    mn_rope_stow(rope, MIEN_ROPE_EVENT_BROKE);
    return true;
}

static void lay_conclude(mien_rope *rope) {
    mn_rope_motion *now = &rope->now;
    const bool clear = !now->tangled && lay_bring(rope, &now->end) && lay_bring(rope, &now->hook);
    if (lay_broke(rope)) return;
    if (mn_rope_is_attached(rope))
        now->state = clear ? MIEN_ROPE_ATTACHED : MIEN_ROPE_BLOCKED;
    else if (!clear)
        mn_rope_stow(rope, MIEN_ROPE_EVENT_RETURNED);
}

void mn_rope_refit(mien_rope *rope) {
    if (rope->now.state == MIEN_ROPE_DETACHED) return;
    rope->now.tangled = !lay_mend(rope);
    if (!lay_broke(rope)) lay_conclude(rope);
}

void mn_rope_settle(mien_rope *rope) {
    if (rope->now.tangled)
        mn_rope_refit(rope);
    else if (rope->now.state != MIEN_ROPE_DETACHED)
        lay_conclude(rope);
}

/* Moves a sliding bend toward the middle of its neighbours. False when it has arrived or is stuck, and is gone. */
static bool lay_slide(mn_rope_path *path, int index) {
    mn_path_vertex *vertex = &path->vertices[index];
    const mn_grid_point middle = mn_grid_between(vertex[-1].place.at, vertex[1].place.at, 0.5);
    double share = MN_ROPE_TICK / (double)vertex->slide;
    vertex->slide -= (float)MN_ROPE_TICK;
    for (int attempt = 0; attempt < SLIDE_ATTEMPTS && vertex->slide > 0; attempt++) {
        mn_grid_place to;
        if (mn_grid_cast(path->grid, vertex->place, mn_grid_between(vertex->place.at, middle, share), &to)) {
            mn_path_carry(path, index, to);
            return true;
        }
        share /= 2;
    }
    vertex->slide = 0;
    mn_path_tighten(path, index, index);
    return false;
}

/* The index of the sliding bend that has `skipped` others before it, or 0. */
static int find_sliding(const mn_rope_path *path, int skipped) {
    for (int i = 1; i < path->count - 1; i++) {
        if (path->vertices[i].slide > 0 && skipped-- == 0) return i;
    }
    return 0;
}

void mn_rope_tick_slides(mien_rope *rope) {
    if (!rope->now.sliding || rope->now.tangled) return;
    int left = 0;
    for (int index; !rope->path.overflowed && (index = find_sliding(&rope->path, left)) > 0;)
        left += lay_slide(&rope->path, index);
    rope->now.sliding = left > 0;
    lay_broke(rope);
}
