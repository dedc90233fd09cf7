/* A* over the grid's eight ways. Two strides that differ by 45 degrees cost the straight line across them, which brings
 * a way's cost within 3% of its length once it is pulled straight; so the search picks the shorter side of a thing.
 *
 * A goal that is shut in would have the search flood all the ground outside. So a short pass from the goal comes first,
 * then a full one from the start, then a full one from the goal. Any that runs out of cells proves that there is no
 * way. */
#include "features/navigation/search.h"

enum { SEARCH_PASSES = 3, SEARCH_SPARE_CELLS = 64 };
#define SEARCH_NO_CELL UINT32_MAX
#define SEARCH_CLOSED UINT32_MAX
#define SEARCH_UNSEEN (UINT32_MAX - 1)
/* Overstating what is left by the costs' own error keeps the search narrow. */
#define SEARCH_GREED 1.03f

static size_t search_heap_size(const mn_search *search) {
    return (search->most_cells + SEARCH_SPARE_CELLS) * sizeof *search->heap;
}

bool mn_search_create(mn_search *search, const mien_allocator *allocator, uint32_t most_cells) {
    search->most_cells = most_cells;
    search->heap = mn_allocate(allocator, search_heap_size(search));
    return search->heap && mn_walk_grid_create(&search->grid, allocator, 2 * most_cells + SEARCH_SPARE_CELLS);
}

void mn_search_destroy(mn_search *search, const mien_allocator *allocator) {
    mn_release(allocator, search->heap, search_heap_size(search));
    mn_walk_grid_destroy(&search->grid, allocator);
}

/* ---- The open cells, as a binary heap ---- */

static void search_put(mn_search *search, uint32_t place, mn_heap_entry entry) {
    search->heap[place] = entry;
    search->grid.cells[entry.cell].heap_place = place;
}

static void search_raise(mn_search *search, uint32_t place, mn_heap_entry entry) {
    for (; place && entry.estimate < search->heap[(place - 1) / 2].estimate; place = (place - 1) / 2)
        search_put(search, place, search->heap[(place - 1) / 2]);
    search_put(search, place, entry);
}

static mn_cell *search_pop(mn_search *search) {
    const mn_heap_entry *heap = search->heap;
    mn_cell *best = &search->grid.cells[heap[0].cell];
    mn_heap_entry last = heap[--search->heap_count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < search->heap_count; place = child, child = 2 * child + 1) {
        child += child + 1 < search->heap_count && heap[child + 1].estimate < heap[child].estimate;
        if (!(heap[child].estimate < last.estimate)) break;
        search_put(search, place, heap[child]);
    }
    search_put(search, place, last);
    best->heap_place = SEARCH_CLOSED;
    return best;
}

/* ---- Pulling the way straight ---- */

static bool search_meets_blocker(const mn_route_request *request, mien_vec3 from, mien_vec3 to, mn_obstacle *met) {
    mn_plan way = mn_plan_between(from, to);
    for (const mn_blocker *each = request->blockers; each < request->blockers + MN_MOST_BLOCKERS && each->reach > 0;
         each++) {
        mn_plan toward = mn_plan_between(from, each->at);
        float along = mn_saturate(mn_plan_dot(toward, way) / mn_max(mn_plan_dot(way, way), 1e-12f));
        if (along == 0 || mn_plan_length(mn_plan_plus(toward, way, -along)) >= each->reach ||
            fabsf(mn_lerp(from.y, to.y, along) - each->at.y) > request->bulk.height)
            continue;
        if (met) met->point = each->at;
        return true;
    }
    return false;
}

bool mn_request_is_clear(const mn_route_request *request, mn_footing *footing, mien_vec3 from, mien_vec3 to,
                         mn_obstacle *met) {
    return mn_footing_reaches(footing, from, to, met) && !search_meets_blocker(request, from, to, met);
}

static bool search_is_backward(const mn_search *search) { return search->pass != 1; }

/* The way's points: the start, its cells, which are in the heap as they were traced back, and the goal. */
static mien_vec3 search_point(const mn_search *search, uint32_t index) {
    if (index == 0) return search->request.from;
    if (index > search->heap_count) return search->request.to;
    return search->grid.cells[search->heap[search_is_backward(search) ? index - 1 : search->heap_count - index].cell]
        .at;
}

/* The next corner after `anchor`, or 0 if even the next point cannot be reached. It finds a last point that can be
 * seen, by doubling and then halving. What hides the one after is the thing to go round, so the corner is the point by
 * that. */
static uint32_t search_next_corner(const mn_search *search, mn_footing *footing, uint32_t anchor) {
    mien_vec3 from = search_point(search, anchor);
    uint32_t end = search->heap_count + 1, seen = anchor, hidden = end + 1;
    mn_obstacle met, hiding = {from, 0, 0};
    for (uint32_t leap = 2; hidden - seen > 1; leap *= hidden > end ? 2 : 1) {
        uint32_t tried = hidden <= end ? (seen + hidden) / 2 : end - seen > leap ? seen + leap : end;
        if (mn_request_is_clear(&search->request, footing, from, search_point(search, tried), &met)) {
            seen = tried;
        } else {
            hidden = tried;
            hiding = met;
        }
    }
    if (seen == anchor || seen == end) return seen == end ? end : 0;
    uint32_t nearest = seen;
    for (uint32_t i = seen - 1; i > anchor; i--)
        if (mn_distance(search_point(search, i), hiding.point) <
            mn_distance(search_point(search, nearest), hiding.point))
            nearest = i;
    bool serves =
        nearest < seen && mn_request_is_clear(&search->request, footing, from, search_point(search, nearest), NULL);
    return serves ? nearest : seen;
}

/* False if the collision world no longer agrees with the grid. */
static bool search_pull(mn_search *search) {
    mn_footing footing = {search->collision, search->request.bulk, search->request.level != 0, true, 0};
    mn_route *route = &search->route;
    uint32_t end = search->heap_count + 1, anchor = 0;
    bool agrees = true;
    *route = (mn_route){0};
    while (anchor < end && route->count < MN_MOST_CORNERS) {
        uint32_t corner = search_next_corner(search, &footing, anchor);
        agrees = agrees && (corner || anchor == 0 || anchor + 1 == end);
        anchor = corner ? corner : anchor + 1;
        mien_vec3 point = search_point(search, anchor);
        mien_vec3 before = route->count > 1 ? route->corners[route->count - 2] : search->request.from;
        if (route->count && mn_request_is_clear(&search->request, &footing, before, point, NULL)) route->count--;
        route->corners[route->count++] = point;
    }
    route->partial = anchor < end;
    search->work += mn_queries_as_work(footing.queries);
    return agrees;
}

/* ---- Searching ---- */

static mien_vec3 search_aim(const mn_search *search) {
    return search_is_backward(search) ? search->request.from : search->request.to;
}

/* Every cell that a pass looks at counts toward its limit, whether or not the grid had it. */
static mn_cell *search_look(mn_search *search, int32_t x, int32_t z, float height) {
    mn_cell *cells[2];
    uint32_t count = mn_walk_grid_column(&search->grid, x, z, height, cells);
    for (uint32_t i = 0; i < count; i++) {
        if (cells[i]->visit == search->visit) continue;
        cells[i]->visit = search->visit;
        cells[i]->heap_place = SEARCH_UNSEEN;
        search->seen++;
    }
    return mn_walk_grid_choose(&search->grid, cells, count, height);
}

static void search_open(mn_search *search, mn_cell *cell, uint32_t parent, float cost) {
    cell->cost = cost;
    cell->parent = parent;
    mn_heap_entry entry = {cost + SEARCH_GREED * mn_distance(cell->at, search_aim(search)),
                           (uint32_t)(cell - search->grid.cells)};
    search_raise(search, cell->heap_place == SEARCH_UNSEEN ? search->heap_count++ : cell->heap_place, entry);
}

/* Between one end of the way and a cell by it. An end may be nearer to a wall than the body should be. */
static bool search_links(const mn_search *search, mien_vec3 end, const mn_cell *cell) {
    mn_footing footing = {search->collision, search->request.bulk, search->request.level != 0, true, 0};
    mien_vec3 to = cell->at;
    return mn_footing_walk(&footing, end, &to, 0.8f * footing.bulk.radius, NULL) &&
           fabsf(to.y - cell->at.y) <= footing.bulk.step && !search_meets_blocker(&search->request, end, to, NULL);
}

static void search_begin_pass(mn_search *search, uint32_t pass) {
    const mn_route_request *request = &search->request;
    if (++search->visit == 0) {
        mn_walk_grid_clear(&search->grid);
        search->visit = 1;
    }
    mn_footing footing = {search->collision, request->bulk, request->level != 0, false, 0};
    mn_walk_grid_begin(&search->grid, &footing, request->from.y, search->most_cells + SEARCH_SPARE_CELLS);
    search->pass = pass;
    search->seen = search->heap_count = 0;
    mien_vec3 start = search_is_backward(search) ? request->to : request->from;
    int32_t x = mn_walk_grid_line(&request->bulk, start.x), z = mn_walk_grid_line(&request->bulk, start.z);
    for (int i = 0; i < 25; i++) {
        mn_cell *cell = search_look(search, x + i % 5 - 2, z + i / 5 - 2, start.y);
        if (cell && search_links(search, start, cell))
            search_open(search, cell, SEARCH_NO_CELL, mn_distance(start, cell->at));
    }
    search->work += 25;
}

void mn_search_begin(mn_search *search, const mien_collision *collision, const mn_route_request *request) {
    search->request = *request;
    search->collision = collision;
    search->retried = search->done = false;
    search->failure = MIEN_FAILURE_NONE;
    search->work = 0;
    search->low = search->high = request->to;
    search_begin_pass(search, 0);
}

static void search_expand(mn_search *search, mn_cell *cell) {
    mn_walk_grid *grid = &search->grid;
    const mn_cell *parent = cell->parent == SEARCH_NO_CELL ? NULL : &grid->cells[cell->parent];
    for (int way = 0; way < MN_WALK_GRID_WAYS; way++) {
        int32_t x = cell->key.x + mn_walk_grid_ways[way][0], z = cell->key.z + mn_walk_grid_ways[way][1];
        mn_cell *next = search_look(search, x, z, cell->at.y);
        if (!next || next->heap_place == SEARCH_CLOSED) continue;
        float cost = cell->cost + mn_distance(cell->at, next->at);
        int32_t across = parent ? (x - parent->key.x) * (z - parent->key.z) : 0;
        if (across == 2 || across == -2) cost = parent->cost + mn_distance(parent->at, next->at);
        if (next->heap_place != SEARCH_UNSEEN && !(cost < next->cost)) continue;
        if (mn_walk_grid_joins(grid, cell, next, way) &&
            !search_meets_blocker(&search->request, cell->at, next->at, NULL))
            search_open(search, next, (uint32_t)(cell - grid->cells), cost);
    }
}

static void search_finish(mn_search *search, const mn_cell *last) {
    search->heap_count = 0;
    for (uint32_t cell = (uint32_t)(last - search->grid.cells); cell != SEARCH_NO_CELL;
         cell = search->grid.cells[cell].parent)
        search->heap[search->heap_count++].cell = cell;
    search->done = search_pull(search) || search->retried;
    if (search->done) return;
    /* The host has changed the world and not said so. */
    search->retried = true;
    mn_walk_grid_clear(&search->grid);
    search_begin_pass(search, 0);
}

static void search_step(mn_search *search) {
    bool spent = search->seen >= (search->pass ? search->most_cells : search->most_cells / 16);
    if (!search->heap_count || (spent && search->pass + 1 == SEARCH_PASSES)) {
        search->failure = search->heap_count ? MIEN_FAILURE_PAST_LIMIT : MIEN_FAILURE_NO_ROUTE;
        search->done = true;
        return;
    }
    if (spent) {
        search_begin_pass(search, search->pass + 1);
        return;
    }
    mn_cell *cell = search_pop(search);
    search->work++;
    search->low = mn_vec3(mn_min(search->low.x, cell->at.x), 0, mn_min(search->low.z, cell->at.z));
    search->high = mn_vec3(mn_max(search->high.x, cell->at.x), 0, mn_max(search->high.z, cell->at.z));
    mien_vec3 aim = search_aim(search);
    if (mn_plan_distance(cell->at, aim) < 2.5f * MN_WALK_GRID_CELL * search->request.bulk.radius &&
        search_links(search, aim, cell))
        search_finish(search, cell);
    else
        search_expand(search, cell);
}

void mn_search_run(mn_search *search, uint32_t work) {
    while (!search->done && search->work < work) search_step(search);
}
