/* A moving floor. A ragdoll that lies on one is solved in the floor's frame, where it can come to rest and sleep. When
 * that frame's velocity changes, the bodies' own change the other way, so that they keep their momentum. */
#include "features/ragdoll/actor.h"

/* m/s: a sleeping body sits out a change of less in one step. */
#define FLOOR_GENTLE_CHANGE 0.2f
#define FLOOR_SPAN 0.0625f /* Metres between the points at which its turning is measured. */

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

static mien_vec3 floor_velocity_at(const mn_doll *doll, mien_vec3 point) {
    const mien_world_desc *desc = &doll->actor->world->desc;
    mien_vec3 velocity = {0, 0, 0};
    desc->floor_velocity(desc->floor_velocity_user, doll->actor->id, &point, &velocity);
    return mn_length(velocity) <= 300 ? velocity : mn_vec3(0, 0, 0);
}

/* Radians a second about +Y, from how the velocity differs a little way along X, and along Z. At the floor's edge the
 * two disagree, and then it is 0. */
static float floor_spin_at(const mn_doll *doll, mien_vec3 point, mien_vec3 velocity) {
    float by_x = (velocity.z - floor_velocity_at(doll, mn_add(point, mn_vec3(FLOOR_SPAN, 0, 0))).z) / FLOOR_SPAN;
    float by_z = (floor_velocity_at(doll, mn_add(point, mn_vec3(0, 0, FLOOR_SPAN))).x - velocity.x) / FLOOR_SPAN;
    return fabsf(by_x - by_z) < 0.05f * fabsf(by_x) ? by_x : 0;
}

void mn_doll_ride_floor(const mn_doll *doll, double seconds) {
    mn_solver_state *solver = &doll->state->solver;
    if (!doll->actor->world->desc.floor_velocity || seconds == 0) return;
    if (!solver->support || !mn_doll_is_fallen(doll)) {
        mn_doll_set_floor_velocity(doll, mn_vec3(0, 0, 0));
        return;
    }
    uint32_t body = (solver->support - 1) / MN_MOST_PROBES, probe = (solver->support - 1) % MN_MOST_PROBES;
    mien_vec3 point = doll->ragdoll->articulation.bodies[body].probes[probe];
    point = mn_solver_to_world(&doll->solver, mn_rigid_point(doll->solver.bodies[body].pose, point));
    mien_vec3 velocity = floor_velocity_at(doll, point);
    float turn = floor_spin_at(doll, point, velocity) * mn_min((float)seconds, 1);
    mn_doll_set_floor_velocity(doll, velocity);
    /* Along the chord of its arc: the tangent would lead it outward. */
    mien_vec3 ride = mn_scale(mn_turn(turn / 2, velocity), (float)seconds);
    if (turn == 0)
        solver->origin = mn_add(solver->origin, ride);
    else
        mn_doll_carry(doll, (mien_place){point, 0}, (mien_place){mn_add(point, ride), turn});
}
