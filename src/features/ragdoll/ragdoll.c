/* Runs a ragdoll beside the animation: muscles, flinches, falls and recovery.
 *
 * A muscle works in two ways. It turns its joint toward the animated angles, which is all that it can do for a fallen
 * body. And where every muscle from the root down is on, it holds its body to the animated place in the world, since
 * no ragdoll can balance by its joints alone. */
#include "features/ragdoll/ragdoll.h"

#include "base/invariant.h"

enum { DOLL_MOST_TICKS = 60 }; /* In one step; the rest of a longer one is dropped. */
/* The share of its hold that a push takes from a limb, and the seconds in which all of it would come back. */
static const float doll_stagger = 0.65f, doll_stagger_seconds = 1;
/* Radians a second about each axis: the most that one push adds, however small the body. */
static const float doll_most_spin = 300;

size_t mn_ragdoll_state_size(const mn_ragdoll *ragdoll) {
    size_t each = sizeof(mn_limb) + sizeof(mn_solver_body) + (ragdoll->meets_others ? sizeof(mn_rigid) : 0);
    return mn_align(sizeof(mn_ragdoll_state) + ragdoll->articulation.body_count * each, 8);
}

size_t mn_ragdoll_scratch_size(const mn_ragdoll *ragdoll) { return mn_solver_scratch_size(&ragdoll->articulation); }

void mn_doll_open(mn_doll *doll, float scale, const mn_step *step) {
    doll->limbs = (void *)(doll->state + 1);
    doll->solver = (mn_solver){.articulation = &doll->ragdoll->articulation,
                               .state = &doll->state->solver,
                               .bodies = (void *)(doll->limbs + doll->ragdoll->articulation.body_count),
                               .collision = step->collision,
                               .gravity = step->gravity,
                               .scale = scale,
                               .scratch = step->scratch};
}

static uint32_t doll_count(const mn_doll *doll) { return doll->ragdoll->articulation.body_count; }

/* Keeps the last two places, which give the actor's velocity. Very short steps are pooled, as they would give
 * mostly rounding. */
static void doll_record(const mn_doll *doll, double seconds) {
    mn_ragdoll_state *state = doll->state;
    if (seconds >= 0.002 || state->interval > 0.02f) {
        state->newest ^= seconds > 0;
        state->interval = seconds > 0 ? 0 : state->interval;
    }
    state->interval = state->discontinuous ? 0 : state->interval + (float)seconds;
    state->discontinuous = false;
    state->places[state->newest] = *doll->place;
    if (state->interval == 0) state->places[state->newest ^ 1] = *doll->place;
}

static void doll_stop(const mn_doll *doll) {
    doll->state->mode = MN_RAGDOLL_OFF;
    doll->state->floor_velocity = mn_vec3(0, 0, 0);
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        mn_limb *limb = &doll->limbs[i];
        limb->muscle = limb->goal = 1;
        limb->rate = limb->stagger = limb->relaxed = 0;
    }
    mn_solver_wake(&doll->state->solver);
}

void mn_doll_init(const mn_doll *doll) {
    doll_stop(doll);
    doll_record(doll, 0);
}

/* Where the animation has a body, and how it moves it. */
typedef struct doll_target {
    mn_rigid frame;
    mien_vec3 velocity, spin;
} doll_target;

/* A speed that is measured between two steps has their rounding in it, which a tumble would magnify. */
static float doll_steady(float speed) { return floorf(speed * 128 + 0.5f) / 128; }

static void doll_find_targets(const mn_doll *doll, doll_target *targets) {
    MN_ASSERT(doll->state->newest < 2);
    const mn_ragdoll_state *state = doll->state;
    mien_place now = state->places[state->newest], before = state->places[state->newest ^ 1];
    float rate = state->interval > 1e-4f ? 1 / state->interval : 0;
    mien_vec3 travel = mn_scale(mn_sub(now.position, before.position), rate / doll->solver.scale);
    travel = mn_vec3(doll_steady(travel.x), doll_steady(travel.y), doll_steady(travel.z));
    mien_vec3 turning = {0, doll_steady(mn_wrap_angle(now.yaw - before.yaw) * rate), 0};
    mn_rigid model = mn_doll_model_frame(doll, now);
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        mn_rigid frame = mn_ragdoll_body_frame(doll->ragdoll, i, model, &doll->limbs[i].seen[0]);
        mn_rigid next = mn_ragdoll_body_frame(doll->ragdoll, i, model, &doll->limbs[i].seen[1]);
        mien_vec3 turn = mn_quat_log(mn_quat_mul(next.rotation, mn_quat_conjugate(frame.rotation)));
        mien_vec3 carried = mn_add(travel, mn_cross(turning, mn_sub(frame.position, model.position)));
        targets[i] = (doll_target){
            frame, mn_add_scaled(carried, mn_sub(next.position, frame.position), (float)(1 / MN_DOLL_PROBE)),
            mn_add_scaled(turning, turn, (float)(1 / MN_DOLL_PROBE))};
    }
}

static mn_rigid doll_target_after(const doll_target *target, float seconds) {
    return (mn_rigid){mn_add_scaled(target->frame.position, target->velocity, seconds),
                      mn_quat_mul(mn_quat_exp(mn_scale(target->spin, seconds)), target->frame.rotation)};
}

static mien_vec3 doll_anchor_between(const mn_doll *doll, uint32_t body, mn_rigid parent, mn_rigid frame) {
    return mn_rigid_local(parent, mn_rigid_point(frame, doll->ragdoll->articulation.bodies[body].pivot));
}

/* Starts the solver from the animation, or wakes it. */
static void doll_start(const mn_doll *doll) {
    mn_ragdoll_state *state = doll->state;
    mn_solver_wake(&state->solver);
    if (state->mode == MN_RAGDOLL_RUNNING) return;
    /* The host may have moved the actor since the last step. */
    mn_doll_teleport(doll, state->places[state->newest], *doll->place);
    mn_doll_sample(doll, state->mode == MN_RAGDOLL_RECOVERING);
    state->floor_velocity = mn_vec3(0, 0, 0);
    state->solver = (mn_solver_state){.origin = doll->place->position};
    doll_target targets[MN_MOST_BODIES];
    doll_find_targets(doll, targets);
    float left = state->mode == MN_RAGDOLL_RECOVERING ? state->recovery_left / state->recovery : 0;
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        mn_rigid frame = targets[i].frame, parent = targets[doll->ragdoll->articulation.bodies[i].parent].frame;
        doll->solver.bodies[i] = (mn_solver_body){.pose = frame,
                                                  .velocity = targets[i].velocity,
                                                  .spin = targets[i].spin,
                                                  .anchor = doll_anchor_between(doll, i, parent, frame)};
        mn_limb *limb = &doll->limbs[i];
        limb->before = frame;
        limb->muscle = limb->goal = 1;
        limb->stagger = left > 0 ? doll_stagger : 0;
        limb->relaxed *= mn_smoothstep(left);
    }
    state->discontinuous = left > 0;
    if (left > 0) mn_doll_sample(doll, false);
    state->ahead = 0;
    state->mode = MN_RAGDOLL_RUNNING;
}

/* An implicit spring toward where the target will be at the end of the tick; at full hold it gets there. */
static void doll_hold(mn_solver_body *body, const doll_target *target, mn_rigid goal, float hold) {
    const float tick = (float)MN_TICK;
    float rate = 12 * hold / (1.01f - hold), pull = tick * rate * rate, drag = tick * rate * 1.4f;
    float keep = 1 / (1 + tick * pull + drag);
    mien_vec3 away = mn_sub(goal.position, body->pose.position);
    mien_vec3 turn = mn_quat_log(mn_quat_mul(goal.rotation, mn_quat_conjugate(body->pose.rotation)));
    body->velocity = mn_scale(mn_add_scaled(mn_add_scaled(body->velocity, away, pull), target->velocity, drag), keep);
    body->spin = mn_scale(mn_add_scaled(mn_add_scaled(body->spin, turn, pull), target->spin, drag), keep);
}

/* A body is held as far as the weakest muscle between it and the root. */
static void doll_find_holds(const mn_doll *doll, float *holds) {
    holds[0] = doll->limbs[0].muscle;
    for (uint32_t i = 1; i < doll_count(doll); i++)
        holds[i] = mn_min(doll->limbs[i].muscle, holds[doll->ragdoll->articulation.bodies[i].parent]);
}

static void doll_apply_muscles(const mn_doll *doll, const doll_target *targets, mn_effort *efforts) {
    const mn_articulation *articulation = &doll->ragdoll->articulation;
    float holds[MN_MOST_BODIES];
    mn_rigid goals[MN_MOST_BODIES];
    doll_find_holds(doll, holds);
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        const mn_limb *limb = &doll->limbs[i];
        mn_solver_body *body = &doll->solver.bodies[i];
        goals[i] = doll_target_after(&targets[i], (float)doll->state->ahead);
        efforts[i] = (mn_effort){.muscle = limb->muscle, .held = holds[i]};
        if (holds[i] > 0) doll_hold(body, &targets[i], goals[i], holds[i] * (1 - limb->stagger));
        if (i > 0 && limb->muscle > 0)
            mn_constraint_angles(&articulation->constraints[i - 1], goals[articulation->bodies[i].parent].rotation,
                                 goals[i].rotation, efforts[i].aim);
    }
}

/* Bones between two bodies move the joint: as animated while the parent's muscle is on, and to rest as it goes. */
static void doll_move_anchors(const mn_doll *doll, const doll_target *targets) {
    const mn_articulation *articulation = &doll->ragdoll->articulation;
    for (uint32_t i = 1; i < articulation->body_count; i++) {
        uint32_t parent = articulation->bodies[i].parent;
        float muscle = targets ? doll->limbs[parent].muscle : 0;
        mien_vec3 goal = articulation->constraints[i - 1].on_a.position, *anchor = &doll->solver.bodies[i].anchor;
        if (muscle > 0)
            goal = mn_mix(goal, doll_anchor_between(doll, i, targets[parent].frame, targets[i].frame), muscle);
        *anchor = mn_distance(*anchor, goal) < 1e-6f * articulation->size ? goal
                                                                          : mn_mix(*anchor, goal, mn_max(muscle, 0.2f));
    }
}

static bool doll_has_muscle(const mn_doll *doll) {
    for (uint32_t i = 0; i < doll_count(doll); i++)
        if (doll->limbs[i].muscle > 0 || doll->limbs[i].goal > 0) return true;
    return false;
}

/* `targets` is NULL if it is limp all over. */
static void doll_tick(const mn_doll *doll, doll_target *targets) {
    mn_solver solver = doll->solver;
    mn_effort efforts[MN_MOST_BODIES];
    doll->state->ahead += MN_TICK;
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        mn_limb *limb = &doll->limbs[i];
        limb->before = solver.bodies[i].pose;
        limb->muscle = mn_approach(limb->muscle, limb->goal, limb->rate * (float)MN_TICK);
        limb->stagger = mn_approach(limb->stagger, 0, (float)MN_TICK / doll_stagger_seconds);
    }
    if (targets) {
        doll_apply_muscles(doll, targets, efforts);
        solver.efforts = efforts;
        mn_solver_wake(solver.state);
    }
    if (!solver.state->asleep) doll_move_anchors(doll, targets);
    mien_vec3 shift = mn_solver_tick(&solver);
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        doll->limbs[i].before.position = mn_sub(doll->limbs[i].before.position, shift);
        if (targets) targets[i].frame.position = mn_sub(targets[i].frame.position, shift);
    }
}

/* The solver runs up to a tick ahead, so that there is no lag behind the animation. */
static void doll_catch_up(const mn_doll *doll, double seconds) {
    mn_ragdoll_state *state = doll->state;
    const double instant = 1e-7;
    state->ahead -= seconds < DOLL_MOST_TICKS * MN_TICK ? seconds : DOLL_MOST_TICKS * MN_TICK;
    if (state->ahead >= -instant) return;
    doll_target targets[MN_MOST_BODIES];
    bool muscled = doll_has_muscle(doll);
    if (muscled) doll_find_targets(doll, targets);
    while (state->ahead < -instant) doll_tick(doll, muscled ? targets : NULL);
}

/* Puts the actor where it would stand with its root body at `root`: on the ground, if that is within reach. */
static void doll_place_under(const mn_doll *doll, mien_vec3 root, mien_vec3 in_model) {
    mien_vec3 feet = mn_sub(root, mn_turn(doll->place->yaw + doll->facing, in_model));
    mien_hit hit;
    /* On a slope, the ground at the place may be above the root, or further below it than the root stands. */
    float aside = mn_distance(mn_vec3(root.x, feet.y, root.z), feet);
    mien_vec3 high = {feet.x, root.y + aside, feet.z};
    /* It may lie higher than the clip does, so the ground is looked for as far down as the root stands. */
    float reach = mn_max(in_model.y, doll->ragdoll->articulation.bodies[0].plan.rest.position.y);
    if (in_model.y > 0 && mn_solver_ask(&doll->solver, root, mn_vec3(root.x, root.y - reach, root.z), 0, &hit)) {
        feet.y = hit.point.y;
        mien_vec3 low = {feet.x, feet.y - aside, feet.z};
        if (aside > 0 && mn_solver_ask(&doll->solver, high, low, 0, &hit) && hit.point.y < feet.y + aside)
            feet.y = hit.point.y;
    }
    feet = mn_solver_to_world(&doll->solver, feet);
    if (mn_vec3_sane(feet)) doll->place->position = feet;
}

/* How far each body shows in place of the animation. One that is fully held shows the animation itself. */
static void doll_find_weights(const mn_doll *doll, float *weights) {
    doll_find_holds(doll, weights);
    for (uint32_t i = 0; i < doll_count(doll); i++)
        weights[i] = mn_saturate(8 * (1 - weights[i] * (1 - doll->limbs[i].stagger)));
}

static bool doll_has_relaxed(const mn_doll *doll) {
    for (uint32_t i = 0; i < doll_count(doll); i++)
        if (doll->limbs[i].relaxed < 1) return false;
    return true;
}

static void doll_run(const mn_doll *doll, double seconds) {
    doll_record(doll, seconds);
    if (doll_has_muscle(doll) || !doll_has_relaxed(doll)) mn_doll_sample(doll, false);
    mn_doll_ride_floor(doll, seconds);
    doll_catch_up(doll, seconds);
    if (mn_doll_is_fallen(doll)) {
        mien_vec3 root = mn_mix(doll->limbs[0].before.position, doll->solver.bodies[0].pose.position,
                                mn_saturate((float)(1 - doll->state->ahead / MN_TICK)));
        doll_place_under(doll, root, doll->ragdoll->articulation.bodies[0].plan.rest.position);
    }
    float weights[MN_MOST_BODIES], stays = mn_decay(seconds, 0.05f);
    doll_find_weights(doll, weights);
    bool departs = false;
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        mn_limb *limb = &doll->limbs[i];
        float relaxed = mn_lerp(1 - limb->muscle, limb->relaxed, stays);
        limb->relaxed = fabsf(1 - limb->muscle - relaxed) < 1e-4f ? 1 - limb->muscle : relaxed;
        departs |= weights[i] > 0 || limb->goal < 1;
    }
    if (!departs) doll_stop(doll);
}

void mn_doll_show_recovery(const mn_doll *doll) {
    const mn_ragdoll_state *state = doll->state;
    if (state->recovery_left <= 0) return;
    mn_rigid frames[MN_MOST_BODIES];
    float weights[MN_MOST_BODIES], weight = mn_smoothstep(state->recovery_left / state->recovery);
    for (uint32_t i = 0; i < doll_count(doll); i++) weights[i] = weight;
    /* A body that is to stand up pushes itself off the ground. One that stays down draws its limbs in instead. */
    uint32_t root = doll->ragdoll->bones[0].node;
    float standing = doll->ragdoll->skeleton->rest_matrices[root].m[1][3];
    float lying = standing > 0 ? mn_saturate(3 - 4 * doll->pose->matrices[root].m[1][3] / standing) : 0;
    mn_doll_frames_now(doll, frames);
    mn_doll_write_pose(doll, frames, weights);
    if (lying > 0) mn_doll_tuck_limbs(doll, lying * mn_min(8 * weight, 1));
    mn_doll_clear_ground(doll, mn_min(8 * weight, 1));
}

void mn_doll_step(const mn_doll *doll, double seconds) {
    if (doll->state->mode == MN_RAGDOLL_RUNNING) {
        doll_run(doll, seconds);
        return;
    }
    if (doll->state->mode == MN_RAGDOLL_RECOVERING) {
        doll->state->recovery_left -= (float)seconds;
        if (doll->state->recovery_left <= 1e-5f) doll_stop(doll);
    }
    doll_record(doll, seconds);
}

void mn_doll_show(const mn_doll *doll) {
    if (doll->state->mode == MN_RAGDOLL_RECOVERING) mn_doll_show_recovery(doll);
    if (doll->state->mode != MN_RAGDOLL_RUNNING) return;
    mn_rigid frames[MN_MOST_BODIES];
    float weights[MN_MOST_BODIES];
    mn_doll_frames_now(doll, frames);
    if (!doll_has_relaxed(doll)) mn_doll_add_shown_changes(doll, frames);
    doll_find_weights(doll, weights);
    mn_doll_write_pose(doll, frames, weights);
}

void mn_doll_carry(const mn_doll *doll, mien_place from, mien_place to) {
    mn_solver_state *solver = &doll->state->solver;
    solver->origin = mn_place_mul(to, mn_place_relative(from, (mien_place){solver->origin, 0})).position;
    mn_rigid turn = {{0, 0, 0}, mn_quat_yaw(to.yaw - from.yaw)};
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        mn_solver_body *body = &doll->solver.bodies[i];
        doll->limbs[i].before = mn_rigid_mul(turn, doll->limbs[i].before);
        body->pose = mn_rigid_mul(turn, body->pose);
        body->velocity = mn_rotate(turn.rotation, body->velocity);
        body->spin = mn_rotate(turn.rotation, body->spin);
    }
}

void mn_doll_teleport(const mn_doll *doll, mien_place from, mien_place to) {
    mn_ragdoll_state *state = doll->state;
    for (int i = 0; i < 2; i++) state->places[i] = mn_place_mul(to, mn_place_relative(from, state->places[i]));
    if (state->mode == MN_RAGDOLL_OFF) return;
    mn_doll_carry(doll, from, to);
    /* The ground may be another shape there. */
    if (state->solver.asleep) mn_solver_wake(&state->solver);
}

void mn_doll_fall(const mn_doll *doll, mien_vec3 velocity) {
    doll_start(doll);
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        mn_solver_body *body = &doll->solver.bodies[i];
        body->velocity = mn_add_scaled(body->velocity, velocity, 1 / doll->solver.scale);
        doll->limbs[i].muscle = doll->limbs[i].goal = 0;
    }
}

/* The child of the root that a body hangs from, or the root itself. */
static uint32_t doll_branch_of(const mn_articulation *articulation, uint32_t body) {
    while (articulation->bodies[body].parent != 0) body = articulation->bodies[body].parent;
    return body;
}

void mn_doll_push(const mn_doll *doll, uint32_t body, mien_vec3 impulse, const mien_vec3 *point) {
    MN_ASSERT(body < doll_count(doll));
    const mn_articulation *articulation = &doll->ragdoll->articulation;
    doll_start(doll);
    mn_solver_body *pushed = &doll->solver.bodies[body];
    impulse = mn_scale(impulse, 1 / doll->solver.scale);
    pushed->velocity = mn_add_scaled(pushed->velocity, impulse, 1 / articulation->bodies[body].plan.mass);
    if (point) {
        mien_vec3 arm = mn_rigid_local(pushed->pose, mn_solver_from_world(&doll->solver, *point));
        mien_vec3 turn = mn_cross(arm, mn_unrotate(pushed->pose.rotation, impulse)),
                  inertia = articulation->bodies[body].inertia;
        turn = mn_vec3(turn.x / inertia.x, turn.y / inertia.y, turn.z / inertia.z);
        float fastest = mn_max(mn_max(fabsf(turn.x), fabsf(turn.y)), mn_max(fabsf(turn.z), doll_most_spin));
        pushed->spin = mn_add_scaled(pushed->spin, mn_rotate(pushed->pose.rotation, turn), doll_most_spin / fastest);
    }
    /* Only that branch gives, so that a blow to the chest leaves the feet where they stand. */
    for (uint32_t i = 0; i < articulation->body_count; i++)
        if (body == 0 || doll_branch_of(articulation, i) == doll_branch_of(articulation, body))
            doll->limbs[i].stagger = doll_stagger;
}

void mn_doll_set_muscles(const mn_doll *doll, uint32_t node, float weight, float seconds) {
    MN_ASSERT(node < doll->ragdoll->skeleton->count);
    const mn_ragdoll *ragdoll = doll->ragdoll;
    if (weight == 1 && doll->state->mode != MN_RAGDOLL_RUNNING) return;
    doll_start(doll);
    uint64_t chosen = 0;
    for (uint32_t i = 0; i < doll_count(doll); i++)
        if (mn_skeleton_within(ragdoll->skeleton, ragdoll->bones[i].node, node) ||
            (chosen >> ragdoll->articulation.bodies[i].parent & 1))
            chosen |= UINT64_C(1) << i;
    if (!chosen && ragdoll->owners[node] >= 0) chosen = UINT64_C(1) << ragdoll->owners[node];
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        mn_limb *limb = &doll->limbs[i];
        if (!(chosen >> i & 1)) continue;
        limb->goal = weight;
        limb->rate = fabsf(weight - limb->muscle) / mn_max(seconds, (float)MN_TICK);
        if (seconds == 0) limb->muscle = weight;
    }
}

/* The yaw at which the animated bodies, seen from above, lie best over the fallen ones. */
static float doll_nearest_yaw(const mn_doll *doll, const mn_rigid *frames, const mn_rigid *animated) {
    float along = 0, across = 0;
    for (uint32_t i = 1; i < doll_count(doll); i++) {
        mien_vec3 from = mn_sub(animated[i].position, animated[0].position);
        mien_vec3 to =
            mn_scale(mn_sub(frames[i].position, frames[0].position), doll->ragdoll->articulation.bodies[i].plan.mass);
        along += from.x * to.x + from.z * to.z;
        across += from.z * to.x - from.x * to.z;
    }
    return along == 0 && across == 0 ? doll->place->yaw : mn_wrap_angle(mn_atan2f(across, along) - doll->facing);
}

void mn_doll_line_up(const mn_doll *doll, const mien_matrix *coming) {
    mn_rigid frames[MN_MOST_BODIES], animated[MN_MOST_BODIES];
    mn_doll_frames_now(doll, frames);
    const mn_rigid in_place = {{0, 0, 0}, mn_quat_identity()};
    animated[0] = in_place;
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        const mien_matrix *bone = coming ? &coming[doll->ragdoll->bones[i].node] : &doll->limbs[i].seen[0];
        animated[i] = mn_ragdoll_body_frame(doll->ragdoll, i, in_place, bone);
    }
    doll->place->yaw = doll_nearest_yaw(doll, frames, animated);
    doll_place_under(doll, frames[0].position, animated[0].position);
}

/* What the clips show now has their blends in it, so it is the better guide unless they are leaving it. */
static bool doll_has_seen(const mn_doll *doll, const mien_matrix *coming) {
    for (uint32_t i = 0; i < doll_count(doll); i++) {
        mien_vec3 seen = mn_matrix_position(&doll->limbs[i].seen[0]);
        if (mn_distance(seen, mn_matrix_position(&coming[doll->ragdoll->bones[i].node])) >
            0.15f * doll->ragdoll->articulation.size)
            return false;
    }
    return true;
}

void mn_doll_recover(const mn_doll *doll, float seconds, const mien_matrix *coming) {
    mn_ragdoll_state *state = doll->state;
    if (!mn_doll_is_fallen(doll)) {
        mn_doll_set_muscles(doll, doll->ragdoll->bones[0].node, 1, seconds);
        return;
    }
    mn_doll_line_up(doll, coming && !doll_has_seen(doll, coming) ? coming : NULL);
    mn_rigid frames[MN_MOST_BODIES];
    mn_doll_frames_now(doll, frames);
    mn_solver_wake(&state->solver);
    state->mode = MN_RAGDOLL_RECOVERING;
    state->recovery = state->recovery_left = seconds;
    /* The pose is relative to the place, and the host may draw it before the next step. */
    mn_doll_write_pose(doll, frames, NULL);
    state->discontinuous = true;
    doll_record(doll, 0);
}
