/* The built-in search's map: square cells, each worked out from the collision world when it is first asked for. It
 * needs no bounds and no baking. A cell belongs to one size of body and to one storey, a band as high as that body, so
 * floors may lie over each other. It is only a cache: what it holds never changes a result. */
#ifndef MN_NAVIGATION_GRID_H
#define MN_NAVIGATION_GRID_H

#include "features/navigation/footing.h"

enum { MN_WALK_GRID_MOST_KINDS = 64, MN_WALK_GRID_WAYS = 8 };

/* In radii. Between the centres of two open cells, even across a corner, the body touches nothing. */
#define MN_WALK_GRID_CELL 1.25f

typedef struct mn_cell_key {
    int32_t x, z, storey;
    uint32_t kind;
} mn_cell_key;

typedef struct mn_cell {
    mn_cell_key key;
    mien_vec3 at;          /* Where the body stands: the centre, unless something has pushed it aside. */
    uint8_t stance, known; /* An mn_footing_stance, once it is known. */
    uint8_t tried, open;   /* A bit for each way out. */
    /* The search's own, and sound only while `visit` is that search's. */
    uint32_t visit, parent, heap_place;
    float cost;
} mn_cell;

/* What cells depend on, besides the collision world. */
typedef struct mn_cell_kind {
    mn_bulk bulk;
    float level; /* The height that the body keeps where there is no ground. */
    bool is_level;
} mn_cell_kind;

typedef struct mn_walk_grid {
    mn_cell *cells;
    uint32_t *table; /* Open addressing: 1 + a cell. */
    uint32_t count, capacity, table_size;
    mn_cell_kind kinds[MN_WALK_GRID_MOST_KINDS];
    uint32_t kind_count;
    uint32_t kind;      /* In use. */
    mn_footing footing; /* Of that kind. */
} mn_walk_grid;

/* The columns and rows of each way out, in order round the compass. */
extern const int8_t mn_walk_grid_ways[MN_WALK_GRID_WAYS][2];

bool mn_walk_grid_create(mn_walk_grid *grid, const mien_allocator *allocator, uint32_t capacity);
void mn_walk_grid_destroy(mn_walk_grid *grid, const mien_allocator *allocator);
void mn_walk_grid_clear(mn_walk_grid *grid);
/* Forgets what it knows in and beside a box. */
void mn_walk_grid_forget(mn_walk_grid *grid, mien_vec3 low, mien_vec3 high);

/* Makes ready for one search, with room for `cells` new ones. `level` is used only if the footing is level. */
void mn_walk_grid_begin(mn_walk_grid *grid, const mn_footing *footing, float level, uint32_t cells);
/* The column or row of a coordinate. */
int32_t mn_walk_grid_line(const mn_bulk *bulk, float metres);
/* Where the body stands in a cell, between two heights. It needs no grid. */
mn_footing_stance mn_walk_grid_survey(mn_footing *footing, int32_t x, int32_t z, float top, float bottom,
                                      mien_vec3 *at);

/* The cells of a column whose storeys are within a stride's climb of `height`: one or two, the higher first. */
uint32_t mn_walk_grid_column(mn_walk_grid *grid, int32_t x, int32_t z, float height, mn_cell *cells[2]);
/* Of those, the one where the body can stand at about that height; or NULL. */
mn_cell *mn_walk_grid_choose(const mn_walk_grid *grid, mn_cell *const *cells, uint32_t count, float height);
/* Whether the body can walk from a cell to its neighbour in that way. */
bool mn_walk_grid_joins(mn_walk_grid *grid, mn_cell *from, const mn_cell *to, int way);

#endif
