/* A moving floor. A ragdoll that lies on one is solved in the floor's frame, where it can come to rest and sleep. When
 * that frame's velocity changes, the bodies' own change the other way, so that they keep their momentum. */
#include "features/ragdoll/actor.h"

/* m/s: a sleeping body sits out a change of less in one step. */
#define FLOOR_GENTLE_CHANGE 0.2f

void mn_doll_set_floor_velocity(const mn_doll *doll, mien_vec3 velocity) {
    mn_ragdoll_state *state = doll->state;
    mien_vec3 change = mn_sub(velocity, state->floor_velocity);
    state->floor_velocity = velocity;
    if (mn_length(change) <= (state->solver.asleep ? FLOOR_GENTLE_CHANGE : 0)) return;
    if (state->solver.asleep) mn_solver_wake(&state->solver);
    for (uint32_t i = 0; i < doll->ragdoll->articulation.body_count; i++) {
        mn_solver_body *body = &doll->solver.bodies[i];
        body->velocity = mn_add_scaled(body->velocity, change, -1 / doll->solver.scale);
    }
}

void mn_doll_ride_floor(const mn_doll *doll, double seconds) {
    const mien_world_desc *desc = &doll->actor->world->desc;
    mn_solver_state *solver = &doll->state->solver;
    if (!desc->floor_velocity || seconds == 0) return;
    mien_vec3 velocity = {0, 0, 0};
    if (solver->support && mn_doll_is_fallen(doll)) {
        uint32_t body = (solver->support - 1) / MN_MOST_PROBES, probe = (solver->support - 1) % MN_MOST_PROBES;
        mien_vec3 center = doll->ragdoll->articulation.bodies[body].probes[probe];
        center = mn_solver_to_world(&doll->solver, mn_rigid_point(doll->solver.bodies[body].pose, center));
        desc->floor_velocity(desc->floor_velocity_user, doll->actor->id, &center, &velocity);
        if (!(mn_length(velocity) <= 300)) velocity = mn_vec3(0, 0, 0);
    }
    mn_doll_set_floor_velocity(doll, velocity);
    solver->origin = mn_add_scaled(solver->origin, velocity, (float)seconds);
}
