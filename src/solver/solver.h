/* The rigid-body solver behind ragdolls: position-based dynamics with substeps, on fixed ticks.
 *
 * A tick is one or more passes, more when bodies move fast. A pass finds contacts once and takes several substeps. A
 * substep finds the displacements that are nearest to free motion and that meet the constraints; they are also the
 * new velocities. What does not fit a tree (loops, sliding joints, limb against limb) is projected first, one batch
 * after another as in Gauss-Seidel. Then the tree of joints, with its limits, springs and contacts with the world, is
 * solved directly in linear time, in the manner of Featherstone's articulated-body algorithm (tree.c). So a light foot
 * stops a heavy body with no stretch and no bounce. Which limits and contacts are active is a guess, an active set,
 * and the tree is solved again, up to four times in all, while the result contradicts it.
 *
 * Between ticks, all state is one flat mn_solver_body for each body. During a tick, each body is a few rows of four
 * floats in scratch memory (mn_body_rows), and constraints are in SoA batches of four (articulation.h). A batch
 * gathers its bodies' rows and transposes them into SIMD lanes, works, and scatters the results back.
 *
 * It works in the articulation's own units, near an origin that follows it, so that neither an actor's scale nor its
 * distance from the world's origin changes the result. */
#ifndef MN_SOLVER_SOLVER_H
#define MN_SOLVER_SOLVER_H

#include "solver/articulation.h"

#define MN_TICK (1.0 / 60)

MN_FLAT_BEGIN
typedef struct mn_solver_body {
    mn_rigid pose;
    mien_vec3 velocity, spin;
    mien_vec3 anchor;            /* Its joint, in its parent's frame: the bones between two bodies can move that. */
    float loads[MN_MOST_PROBES]; /* The force with which each probe presses on the world. */
    float stops[3];              /* The limit that each axis of its joint presses on: 1 low, -1 high, or 0. */
    uint32_t cornered;           /* A bit for each probe that is near two surfaces. */
} mn_solver_body;

typedef struct mn_solver_state {
    mien_vec3 origin;  /* A point is at origin + scale x its position, in the world. */
    float slow, still; /* Seconds for which all has moved slowly, and hardly at all. */
    uint32_t support;  /* 1 + 8 x the body + the probe that lay deepest in the world; or 0. */
    uint32_t asleep;
} mn_solver_state;
MN_FLAT_END

/* What animation asks of one body for a tick. */
typedef struct mn_effort {
    float aim[3]; /* The angles toward which its joint's muscle pulls. */
    float muscle; /* 0 to 1. */
    float held;   /* 0 to 1: how far something else carries it, in place of gravity, its joint and the ground. */
} mn_effort;

typedef struct mn_solver {
    const mn_articulation *articulation;
    mn_solver_state *state;
    mn_solver_body *bodies;
    const mn_effort *efforts; /* NULL: limp. */
    const mien_collision *collision;
    mien_vec3 gravity; /* In the world. */
    float scale;
    void *scratch; /* Aligned to 16 bytes. */
} mn_solver;

size_t mn_solver_scratch_size(const mn_articulation *articulation);

/* Puts the articulation at rest, as its plan has it, moved by `frame`. */
void mn_solver_place(const mn_solver *solver, mn_rigid frame);
void mn_solver_wake(mn_solver_state *state);
/* Returns how far it moved the origin, in the articulation's units: positions kept elsewhere must lose as much. */
mien_vec3 mn_solver_tick(const mn_solver *solver);

static inline mien_vec3 mn_solver_to_world(const mn_solver *solver, mien_vec3 point) {
    return mn_add_scaled(solver->state->origin, point, solver->scale);
}

static inline mien_vec3 mn_solver_from_world(const mn_solver *solver, mien_vec3 point) {
    return mn_scale(mn_sub(point, solver->state->origin), 1 / solver->scale);
}

/* Asks the host's world, in the articulation's units; a radius of 0 is a ray. An answer that makes no sense is a miss.
 */
bool mn_solver_ask(const mn_solver *solver, mien_vec3 from, mien_vec3 to, float radius, mien_hit *hit);
/* Whether one of a body's probes touches the world, or all but. The hit is in the articulation's units. */
bool mn_solver_touches(const mn_solver *solver, uint32_t body, uint32_t probe, mien_hit *hit);

#endif
