/* The built-in search for a route. It runs a little at a time, and what it has done after so many steps depends only on
 * its request and the collision world. So a snapshot holds just those two, and a restored search catches up. */
#ifndef MN_NAVIGATION_SEARCH_H
#define MN_NAVIGATION_SEARCH_H

#include "features/navigation/grid.h"
#include "mien/world.h"

enum { MN_MOST_CORNERS = 16, MN_MOST_BLOCKERS = 4 };

MN_FLAT_BEGIN
/* An actor that stands in the way, and will not move. */
typedef struct mn_blocker {
    mien_vec3 at;
    float reach; /* The two radii together; 0 for none. */
} mn_blocker;

typedef struct mn_route_request {
    mien_vec3 from, to; /* Both on the ground. */
    mn_bulk bulk;
    mn_blocker blockers[MN_MOST_BLOCKERS];
    uint32_t level; /* As a footing's. */
} mn_route_request;

typedef struct mn_route {
    uint16_t count, next;
    uint32_t partial; /* The way has more corners than these. */
    mien_vec3 corners[MN_MOST_CORNERS];
} mn_route;
MN_FLAT_END

typedef struct mn_heap_entry {
    float estimate;
    uint32_t cell;
} mn_heap_entry;

typedef struct mn_search {
    mn_walk_grid grid;
    mn_heap_entry *heap; /* The open cells; and in the end, those of the way. */
    uint32_t heap_count, most_cells;
    uint32_t visit; /* Marks the cells of this pass. */

    mn_route_request request;
    const mien_collision *collision;
    uint32_t pass, seen; /* `seen`: cells in this pass. */
    bool retried;
    uint32_t work;       /* So far, in cells. */
    mien_vec3 low, high; /* Round all that it has looked at. */

    bool done;
    mien_failure failure;
    mn_route route;
} mn_search;

/* On zeroed memory. After a failure it must still be destroyed. */
bool mn_search_create(mn_search *search, const mien_allocator *allocator, uint32_t most_cells);
void mn_search_destroy(mn_search *search, const mien_allocator *allocator);

void mn_search_begin(mn_search *search, const mien_collision *collision, const mn_route_request *request);
/* Goes on until it is done, or its work has reached `work`. */
void mn_search_run(mn_search *search, uint32_t work);

/* Whether the body can walk straight from one place to the other, past the request's blockers too. */
bool mn_request_is_clear(const mn_route_request *request, mn_footing *footing, mien_vec3 from, mien_vec3 to,
                         mn_obstacle *met);

/* So many queries of the collision world count as one cell of work. */
static inline uint32_t mn_queries_as_work(uint32_t queries) { return 1 + queries / 16; }

#endif
