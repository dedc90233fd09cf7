/* One pass over a world's actors, for any of a step's phases. Actors go in batches, and a batch goes through one
 * feature at a time: that feature's code and content stay in the cache, and the next batch is fetched meanwhile. */
#include "base/lanes.h"
#include "core/core.h"

enum { BATCH_SIZE = 8, SWEEP_LINE = 64, MOST_FETCHED = 4096 };

typedef struct sweep_job {
    mien_world *world;
    unsigned phases;
    double seconds;
} sweep_job;

typedef struct actor_batch {
    mn_actor *actors[BATCH_SIZE];
    uint32_t count;
} actor_batch;

static void fetch_bytes(const void *memory, size_t size) {
    uintptr_t end = (uintptr_t)memory + (size < MOST_FETCHED ? size : MOST_FETCHED);
    for (uintptr_t line = (uintptr_t)memory; line < end; line += SWEEP_LINE) mn_prefetch(line);
}

/* Returns the slot after the last that it took. */
static uint32_t take_batch(const mien_world *world, uint32_t slot, uint32_t end, actor_batch *batch) {
    for (batch->count = 0; slot < end && batch->count < BATCH_SIZE; slot++) {
        mn_actor *actor = world->slots[slot].actor;
        if (!actor) continue;
        batch->actors[batch->count++] = actor;
        fetch_bytes(actor, sizeof *actor + sizeof(mn_actor_state) + SWEEP_LINE);
    }
    return slot;
}

/* The features' state, which lies before the outputs. The pose kernels fetch those. */
static void fetch_features(const actor_batch *batch, uint32_t index) {
    if (index >= batch->count) return;
    const mn_actor *actor = batch->actors[index];
    size_t size =
        actor->weights ? (size_t)((const char *)actor->weights - (const char *)actor->state) : actor->flat_size;
    fetch_bytes(actor->state + 1, size);
}

static void think_batch(const actor_batch *batch, mn_step *step) {
    uint32_t present = 0;
    for (uint32_t i = 0; i < batch->count; i++) {
        present |= batch->actors[i]->feature_set;
        batch->actors[i]->state->motion = (mien_place){{0, 0, 0}, 0};
        batch->actors[i]->state->unposed += step->seconds;
        if (*batch->actors[i]->simulators != MN_FEATURE_COUNT) batch->actors[i]->state->unsimulated += step->seconds;
    }
    for (int feature = 0; present; feature++, present >>= 1) {
        if (!(present & 1)) continue;
        void (*think)(mn_actor *, const mn_step *) = mn_features[feature]->think;
        for (uint32_t i = 0; think && i < batch->count; i++) {
            if (!batch->actors[i]->features[feature]) continue;
            step->actor = batch->actors[i]->id;
            step->collision = batch->actors[i]->collision;
            think(batch->actors[i], step);
        }
    }
}

/* Actors that a timeline has led ahead have less of the step to go. */
static void think_led_batch(const actor_batch *batch, const mn_step *step) {
    for (uint32_t i = 0; i < batch->count; i++) {
        mn_step own = *step;
        if (batch->actors[i]->led_to > step->start) {
            own.start = batch->actors[i]->led_to;
            own.seconds = step->start + step->seconds - own.start;
        }
        if (own.seconds >= 0) think_batch(&(actor_batch){{batch->actors[i]}, 1}, &own);
    }
}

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

static void simulate_actor(mn_actor *actor, mn_step *step, double now) {
    step->actor = actor->id;
    step->collision = actor->collision;
    step->seconds = actor->state->unsimulated;
    step->start = now - step->seconds;
    actor->state->unsimulated = 0;
    for (const uint8_t *id = actor->simulators; *id != MN_FEATURE_COUNT; id++) mn_features[*id]->simulate(actor, step);
}

void mn_actor_lead(mn_actor *actor, double time) {
    mien_world *world = actor->world;
    mn_step step = mn_actor_now(actor);
    step.start = actor->led_to > world->time ? actor->led_to : world->time;
    step.seconds = time - step.start;
    if (step.seconds <= 0) return;
    world->stepping = world->has_led = true;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (actor->features[feature] && mn_features[feature]->before_lead)
            mn_features[feature]->before_lead(actor, step.seconds);
    think_batch(&(actor_batch){{actor}, 1}, &step);
    move_by_motion(actor->state);
    simulate_actor(actor, &step, time);
    actor->led_to = time;
    world->stepping = false;
}

static inline const uint8_t *post_think_until(mn_actor *actor, const mn_step *step, const uint8_t *id, uint8_t end) {
    bool full_detail = actor->state->detail == MIEN_DETAIL_FULL;
    for (; *id < end; id++)
        if (full_detail || !mn_features[*id]->full_detail_only) mn_features[*id]->post_think(actor, step);
    return id;
}

static void post_think_actor(mn_actor *actor, const mn_step *step) {
    for (const uint8_t *id = actor->posers; *id != MN_FEATURE_COUNT; id++) mn_features[*id]->pose(actor, step);
    const uint8_t *id = actor->post_thinkers;
    if (actor->world->desc.edit_pose) {
        id = post_think_until(actor, step, id, MN_FIRST_AFTER_HOSTS_EDIT);
        mn_actor_edit_pose(actor);
    }
    post_think_until(actor, step, id, MN_FEATURE_COUNT);
}

void mn_actor_pose_now(mn_actor *actor) {
    mn_step step = mn_actor_now(actor);
    for (const uint8_t *id = actor->simulators; *id != MN_FEATURE_COUNT; id++) mn_features[*id]->simulate(actor, &step);
    post_think_actor(actor, &step);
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

static void post_think_if_due(mn_actor *actor, mn_step *step, double now) {
    if (!take_pose_turn(actor->state, now)) return;
    step->actor = actor->id;
    step->collision = actor->collision;
    step->seconds = actor->state->unposed;
    step->start = now - step->seconds;
    actor->state->unposed = 0;
    post_think_actor(actor, step);
}

static void sweep_task(void *data, uint32_t first, uint32_t end, uint32_t worker) {
    const sweep_job *job = data;
    MN_ASSERT(job->world->stepping);
    mn_step think = mn_world_worker_step(job->world, worker), post_think = think;
    think.seconds = job->seconds;
    actor_batch batch, next;
    for (first = take_batch(job->world, first, end, &batch); batch.count; batch = next) {
        first = take_batch(job->world, first, end, &next);
        if (job->phases & MN_PHASE_THINK && job->world->has_led)
            think_led_batch(&batch, &think);
        else if (job->phases & MN_PHASE_THINK)
            think_batch(&batch, &think);
        for (uint32_t i = 0; i < batch.count; i++) {
            if (job->phases & (MN_PHASE_THINK | MN_PHASE_POST_THINK)) fetch_features(&next, i);
            if (job->phases & MN_PHASE_MOVE) move_by_motion(batch.actors[i]->state);
            if (job->phases & MN_PHASE_SIMULATE && *batch.actors[i]->simulators != MN_FEATURE_COUNT)
                simulate_actor(batch.actors[i], &post_think, think.start + think.seconds);
            if (job->phases & MN_PHASE_POST_THINK)
                post_think_if_due(batch.actors[i], &post_think, think.start + think.seconds);
        }
    }
}

/* Moving alone is too little work to share out. */
void mn_world_sweep(mien_world *world, unsigned phases, double seconds) {
    MN_ASSERT(seconds >= 0 && (seconds == 0 || phases & MN_PHASE_THINK));
    sweep_job job = {world, phases, seconds};
    bool light = !(phases & (MN_PHASE_THINK | MN_PHASE_POST_THINK)) && !world->simulates;
    if (world->desc.parallel_for && world->slot_count > 1 && !light)
        world->desc.parallel_for(world->desc.parallel_user, sweep_task, &job, world->slot_count);
    else
        sweep_task(&job, 0, world->slot_count, 0);
    world->time += seconds;
}
