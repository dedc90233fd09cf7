/* The rope's path: a polyline from the hook to the end, kept as the shortest path in its homotopy class. That is, it
 * is pulled tight, but passes every solid tile on the side that it came from.
 *
 * The method is string pulling, with one operation. An inner vertex that no corner holds is replaced by the convex
 * hull of the solid corners inside the triangle that it makes with its two neighbours. If the triangle has corners,
 * the rope wraps round them; if it has none, the rope straightens. To move an end, add a vertex at its new place and
 * pull the old one, so that no corner is missed however far the end goes.
 *
 * The vertices are one array of fixed capacity, hook first, each with its distance along the rope. They lie on the
 * integer lattice of grid.h, so every test of which side a point is on is exact. */
#ifndef MN_ROPE_PATH_H
#define MN_ROPE_PATH_H

#include "rope/grid.h"

typedef struct mn_path_vertex {
    mn_grid_place place;
    double along;  /* Tiles of rope from the first vertex; valid in the path's first `measured` vertices. */
    float slide;   /* Seconds until a sliding bend is gone; 0 for any other vertex. */
    int32_t wraps; /* Whether it is a bend on a corner, whose solid tile is opposite `place.tile`. */
} mn_path_vertex;

typedef struct mn_rope_path {
    const mn_grid *grid;
    mn_path_vertex *vertices;
    mn_path_vertex *hull; /* Scratch of the same capacity, which paths may share. */
    int count, capacity, measured;
    bool overflowed; /* Vertices were lost, and the path means nothing until it is started again. */
} mn_rope_path;

/* Makes the path one vertex. */
void mn_path_start(mn_rope_path *path, mn_grid_place place);

void mn_path_copy(mn_rope_path *to, const mn_rope_path *from);

/* Replaces `removed` vertices from `index` on by `added` others. On overflow nothing changes and it returns false. */
bool mn_path_splice(mn_rope_path *path, int index, int removed, const mn_path_vertex *vertices, int added);

/* Pulls the inner vertices from `first` to `last` tight, and those that this loosens. Every segment must be clear. */
void mn_path_tighten(mn_rope_path *path, int first, int last);

/* Adds a last vertex, which must be clear of the present last, and tightens. */
void mn_path_extend(mn_rope_path *path, mn_grid_place to);

/* Moves an end or a sliding bend of a path of two or more vertices straight to a place that is clear of it. */
void mn_path_carry(mn_rope_path *path, int index, mn_grid_place to);

/* In tiles. */
double mn_path_length(mn_rope_path *path);

/* The solid tile of a vertex that wraps. */
mn_grid_tile mn_path_vertex_solid_tile(const mn_path_vertex *vertex);

#endif
