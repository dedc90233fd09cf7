/* The rope is drawn along the tiles under the straight line. Where one is solid, the outline of that obstacle is
 * searched depth-first, by each hand, until it meets the line further on. An outline is a ring with no branches, so of
 * the edges visited only the first can come up again. */
#include "rope/detour.h"

#include <stdlib.h>

/* Two ways whose lengths differ by less than this many tiles are a tie. */
#define DETOUR_TIE 1e-9

static void lay_guide(mn_detour *detour, mn_grid_place from, mn_grid_place to) {
    mn_grid_tile tile = detour->first = from.tile;
    const int x = detour->step_x = to.tile.x < tile.x ? -1 : 1;
    const int y = detour->step_y = to.tile.y < tile.y ? -1 : 1;
    detour->guide_length = abs(to.tile.x - tile.x) + abs(to.tile.y - tile.y) + 1;
    for (int i = 0; i < detour->guide_length; i++) {
        detour->across[i] = (uint16_t)abs(tile.x - from.tile.x);
        mn_grid_point corner = {(tile.x + (x > 0)) * MN_GRID_UNIT, (tile.y + (y > 0)) * MN_GRID_UNIT};
        if (tile.y == to.tile.y || (tile.x != to.tile.x && mn_grid_turn(from.at, to.at, corner) * x * y > 0))
            tile.x += x;
        else
            tile.y += y;
    }
}

static mn_grid_tile guide_tile(const mn_detour *detour, int index) {
    int across = detour->across[index];
    return (mn_grid_tile){detour->first.x + detour->step_x * across,
                          detour->first.y + detour->step_y * (index - across)};
}

/* The tile's number along the guide, or -1. */
static int guide_index(const mn_detour *detour, mn_grid_tile tile) {
    int across = (tile.x - detour->first.x) * detour->step_x;
    int index = across + (tile.y - detour->first.y) * detour->step_y;
    return index >= 0 && index < detour->guide_length && detour->across[index] == across ? index : -1;
}

/* Draws the path along the guide from tile `index` to the last open one in a row, and returns that one's number. */
static int follow_guide(const mn_detour *detour, mn_rope_path *path, int index, mn_grid_place to) {
    for (;; index++) {
        mn_path_extend(path, mn_grid_centre(guide_tile(detour, index)));
        if (index + 1 == detour->guide_length) break;
        mn_grid_tile next = guide_tile(detour, index + 1);
        if (mn_grid_solid(path->grid, next.x, next.y)) return index;
    }
    mn_path_extend(path, to);
    return index;
}

/* Follows the outline from guide tile `index` by one hand (1 or -1), drawing `path` along if there is one. Returns the
 * later guide tile that it comes to, or -1. */
static int follow_outline(const mn_detour *detour, mn_rope_path *path, int index, int hand) {
    const mn_grid *grid = detour->way.grid;
    const mn_grid_tile start = guide_tile(detour, index);
    const mn_grid_tile obstacle = guide_tile(detour, index + 1);
    mn_grid_tile tile = start;
    mn_grid_tile wall = {obstacle.x - start.x, obstacle.y - start.y};
    for (int edges = 0; edges < detour->search_limit + detour->guide_length;) {
        const mn_grid_tile ahead = {-wall.y * hand, wall.x * hand};
        if (!mn_grid_solid(grid, tile.x + wall.x, tile.y + wall.y)) {
            tile = (mn_grid_tile){tile.x + wall.x, tile.y + wall.y};
            wall = (mn_grid_tile){-ahead.x, -ahead.y};
        } else if (mn_grid_solid(grid, tile.x + ahead.x, tile.y + ahead.y)) {
            wall = ahead;
        } else {
            tile = (mn_grid_tile){tile.x + ahead.x, tile.y + ahead.y};
        }
        edges++;
        if (path) mn_path_extend(path, mn_grid_centre(tile));
        int reached = guide_index(detour, tile);
        if (reached > index) return reached;
        if (reached == index && tile.x + wall.x == obstacle.x && tile.y + wall.y == obstacle.y) break;
    }
    return -1;
}

/* Takes `way` round the obstacle after guide tile `index` and on to the next. Returns how far it got, or -1. */
static int pass_obstacle(mn_detour *detour, int index, mn_grid_place to) {
    int reached[2];
    double lengths[2] = {0, 0};
    for (int side = 0; side < 2; side++) {
        mn_rope_path *trial = &detour->trials[side];
        const int hand = side ? -1 : 1;
        reached[side] = follow_outline(detour, NULL, index, hand);
        if (reached[side] < 0) continue;
        mn_path_copy(trial, &detour->way);
        follow_outline(detour, trial, index, hand);
        reached[side] = follow_guide(detour, trial, reached[side], to);
        lengths[side] = mn_path_length(trial) + mn_grid_distance(trial->vertices[trial->count - 1].place.at, to.at);
        if (trial->overflowed) reached[side] = -1;
    }
    int side = reached[0] < 0;
    if (reached[0] >= 0 && reached[1] >= 0) {
        double lead = lengths[0] - lengths[1];
        side = lead > DETOUR_TIE || (lead >= -DETOUR_TIE && mn_random_below(detour->random, 2));
    }
    if (reached[side] >= 0) mn_path_copy(&detour->way, &detour->trials[side]);
    return reached[side];
}

bool mn_detour_find(mn_detour *detour, mn_grid_place from, mn_grid_place to) {
    lay_guide(detour, from, to);
    mn_path_start(&detour->way, from);
    int index = follow_guide(detour, &detour->way, 0, to);
    while (index >= 0 && index + 1 < detour->guide_length) index = pass_obstacle(detour, index, to);
    return index >= 0 && !detour->way.overflowed;
}
