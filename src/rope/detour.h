/* Finding a way for a segment that solid tiles are in the way of. */
#ifndef MN_ROPE_DETOUR_H
#define MN_ROPE_DETOUR_H

#include "base/random.h"
#include "rope/path.h"

/* Tiles: the longest rope, and the farthest that an end may be carried at once. */
#define MN_ROPE_REACH 2048

typedef struct mn_detour {
    mn_rope_path way;       /* The result. */
    mn_rope_path trials[2]; /* Round an obstacle by the left hand and by the right. */
    int search_limit;       /* Tile edges of one outline that are followed, beyond the tiles of the segment itself. */
    mn_random *random;      /* The state that settles ties. */
    /* The guide: the tiles under the straight line. Tile number i is `across[i]` columns from the first. */
    mn_grid_tile first;
    int step_x, step_y, guide_length;
    uint16_t across[2 * MN_ROPE_REACH + 8];
} mn_detour;

/* Leaves in `way` a tight line between two places at most MN_ROPE_REACH apart, which passes each obstacle on its
 * shorter side. False if none is found. */
bool mn_detour_find(mn_detour *detour, mn_grid_place from, mn_grid_place to);

#endif
