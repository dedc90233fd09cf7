/* The step: think, move and post-think. */
#include "world/core.h"

typedef struct phase_job {
    mien_world *world;
    double seconds;
} phase_job;

static void run_phase(mien_world *world, mien_task *task, double seconds) {
    phase_job job = {world, seconds};
    if (world->desc.parallel_for && world->slot_count > 1)
        world->desc.parallel_for(world->desc.parallel_user, task, &job, world->slot_count);
    else
        task(&job, 0, world->slot_count, 0);
}

static void think_task(void *data, uint32_t first, uint32_t end, uint32_t worker) {
    const phase_job *job = data;
    mn_step step = mn_world_worker_step(job->world, worker);
    step.seconds = job->seconds;
    for (uint32_t slot = first; slot < end; slot++) {
        mn_actor *actor = job->world->slots[slot].actor;
        if (!actor) continue;
        step.actor = actor->id;
        actor->state->motion = (mien_place){{0, 0, 0}, 0};
        actor->state->unposed += step.seconds;
        for (int part = 0; part < MN_PART_COUNT; part++)
            if (actor->parts[part] && mn_parts[part]->think) mn_parts[part]->think(actor, &step);
    }
}

static void post_think_actor(mn_actor *actor, const mn_step *step) {
    bool animated = actor->state->detail == MIEN_DETAIL_FULL;
    for (int part = MN_PART_BINDINGS; part < MN_PART_COUNT; part++)
        if (actor->parts[part] && mn_parts[part]->pose) mn_parts[part]->pose(actor, step);
    for (int part = 0; part < MN_PART_COUNT; part++) {
        if (!actor->parts[part] || !mn_parts[part]->post_think) continue;
        if (animated || (part != MN_PART_ANIMATORS && part != MN_PART_SPRINGS)) mn_parts[part]->post_think(actor, step);
    }
}

/* Poses fall on a grid that is shifted for each actor, so that a crowd's work is spread over the steps. */
static bool take_pose_turn(mn_actor_state *state, double now) {
    if (state->detail == MIEN_DETAIL_THINK_ONLY) return false;
    if (state->pose_interval == 0) return true;
    if (now < state->next_pose) return false;
    double shift = (double)(state->seed >> 40) / (1 << 24), interval = (double)state->pose_interval;
    state->next_pose = (floor(now / interval - shift) + 1 + shift) * interval;
    return true;
}

static void post_think_task(void *data, uint32_t first, uint32_t end, uint32_t worker) {
    const mien_world *world = ((const phase_job *)data)->world;
    mn_step step = mn_world_worker_step(world, worker);
    for (uint32_t slot = first; slot < end; slot++) {
        mn_actor *actor = world->slots[slot].actor;
        if (!actor || !take_pose_turn(actor->state, world->time)) continue;
        step.actor = actor->id;
        step.seconds = actor->state->unposed;
        step.start = world->time - step.seconds;
        actor->state->unposed = 0;
        post_think_actor(actor, &step);
    }
}

mn_step mn_actor_now(const mn_actor *actor) {
    mn_step step = mn_world_worker_step(actor->world, 0);
    step.actor = actor->id;
    step.events = &actor->world->pending;
    return step;
}

void mn_actor_pose_now(mn_actor *actor) {
    mn_step step = mn_actor_now(actor);
    post_think_actor(actor, &step);
}

static mien_result begin_phase(mien_world *world, double seconds) {
    if (!(seconds >= 0 && seconds <= 86400)) return MIEN_ERROR_ARGUMENT;
    mien_result result = mn_world_require_idle(world, NULL);
    if (result == MIEN_OK) world->stepping = true;
    return result;
}

static mien_result end_phase(mien_world *world) {
    mn_events_gather(world);
    world->stepping = false;
    return MIEN_OK;
}

static mien_result think_phase(mien_world *world, double seconds, bool new_events) {
    mien_result result = begin_phase(world, seconds);
    if (result != MIEN_OK) return result;
    if (new_events) mn_events_begin(world);
    for (int part = 0; part < MN_PART_COUNT; part++)
        if (mn_parts[part]->before_think) mn_parts[part]->before_think(world, seconds);
    run_phase(world, think_task, seconds);
    world->time += seconds;
    return end_phase(world);
}

mien_result mien_world_think(mien_world *world, double seconds) { return think_phase(world, seconds, true); }

/* Compensated summation: each step's rounding is made up by the next, or travel would drift with the step size. */
static void move_by_motion(mn_actor_state *state) {
    mien_place from = state->place;
    mien_place by = {mn_add(state->motion.position, state->owed.position), state->motion.yaw + state->owed.yaw};
    mien_place to = {mn_add(from.position, by.position), from.yaw + by.yaw};
    state->motion = (mien_place){{0, 0, 0}, 0};
    mien_place wrapped = {to.position, mn_wrap_angle(to.yaw)};
    if (!mn_sane((double)to.yaw) || !mn_place_sane(&wrapped)) return;
    state->owed = (mien_place){mn_sub(by.position, mn_sub(to.position, from.position)), by.yaw - (to.yaw - from.yaw)};
    state->place = wrapped;
}

mien_result mien_world_move(mien_world *world) {
    mien_result result = begin_phase(world, 0);
    if (result != MIEN_OK) return result;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        if (!world->slots[slot].actor) continue;
        move_by_motion(world->slots[slot].actor->state);
    }
    for (int part = 0; part < MN_PART_COUNT; part++)
        if (mn_parts[part]->after_move) mn_parts[part]->after_move(world);
    return end_phase(world);
}

mien_result mien_world_post_think(mien_world *world) {
    mien_result result = begin_phase(world, 0);
    if (result != MIEN_OK) return result;
    run_phase(world, post_think_task, 0);
    for (int part = 0; part < MN_PART_COUNT; part++)
        if (mn_parts[part]->after_post_think) mn_parts[part]->after_post_think(world);
    return end_phase(world);
}

static mien_result whole_step(mien_world *world, double seconds, bool new_events) {
    mien_result result = think_phase(world, seconds, new_events);
    if (result == MIEN_OK) result = mien_world_move(world);
    return result == MIEN_OK ? mien_world_post_think(world) : result;
}

mien_result mien_world_step(mien_world *world, double seconds) { return whole_step(world, seconds, true); }
mien_result mn_world_step_on(mien_world *world, double seconds) { return whole_step(world, seconds, false); }
