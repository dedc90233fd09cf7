/* One pass over a world's actors, for any of a step's phases. Actors go in batches, and a batch goes through one
 * feature at a time: that feature's code and content stay in the cache, and the next batch is fetched meanwhile. */
#include "base/bits.h"
#include "base/wide_which.h"
#include "core/core.h"
#include "core/timings.h"
#include "pose/tween.h"

enum { BATCH_SIZE = 8, SWEEP_LINE = 64, FETCHED_RUN = 4 * SWEEP_LINE, MOST_FETCHED = 4096, FETCHED_IF_SLOW = 1280 };

#define FIRST_INSANE 1000000064.0f /* The least float that mn_sane refuses. */

typedef struct sweep_job {
    mien_world *world;
    unsigned phases;
    double seconds;
} sweep_job;

typedef struct actor_batch {
    mn_actor *actors[BATCH_SIZE];
    uint32_t count;
} actor_batch;

MN_ALWAYS_INLINE void fetch_run(uintptr_t start) {
    MN_UNROLL for (uintptr_t line = 0; line < FETCHED_RUN; line += SWEEP_LINE) mn_prefetch(start + line);
}

static inline void fetch_bytes(const void *memory, size_t size, size_t most) {
    uintptr_t run = (uintptr_t)memory;
    for (uintptr_t end = run + (size < most ? size : most); run < end; run += FETCHED_RUN) fetch_run(run);
}

/* Returns the slot after the last that it took. */
static uint32_t take_batch(const mien_world *world, uint32_t slot, uint32_t end, actor_batch *batch) {
    for (batch->count = 0; slot < end && batch->count < BATCH_SIZE; slot++) {
        mn_actor *actor = world->slots[slot].actor;
        if (!actor) continue;
        batch->actors[batch->count++] = actor;
        MN_UNROLL for (size_t at = 0; at < sizeof *actor + sizeof(mn_actor_state) + SWEEP_LINE; at += FETCHED_RUN) {
            fetch_run((uintptr_t)actor + at);
        }
    }
    return slot;
}

/* The features' state, which lies before the outputs. The pose kernels fetch those. */
static void fetch_features(const actor_batch *batch, uint32_t index) {
    if (index >= batch->count) return;
    const mn_actor *actor = batch->actors[index];
    if (actor->state->brain_interval > 0 && actor->state->detail != MIEN_DETAIL_FULL) {
        /* Most of its steps touch little else. */
        for (const uint8_t *id = actor->brisk_thinkers; *id != MN_FEATURE_COUNT; id++)
            fetch_bytes(actor->features[*id], mn_actor_owner(actor, *id)->state_sizes[*id], FETCHED_IF_SLOW);
        return;
    }
    size_t size =
        actor->weights ? (size_t)((const char *)actor->weights - (const char *)actor->state) : actor->flat_size;
    fetch_bytes(actor->state + 1, size, MOST_FETCHED);
}

/* Poses and slowed thinks fall on grids that are shifted for each actor, so that a crowd's work is spread over the
 * steps. Returns the first time on one that is after `time`. */
static double next_on_grid(const mn_actor_state *state, double time, float every) {
    double shift = (double)(state->seed >> 40) / (1 << 24), interval = (double)every;
    return (floor(time / interval - shift) + 1 + shift) * interval;
}

/* The seconds that a brain has to think through in this step, or -1 if it is not its turn. */
static double take_brain_turn(mn_actor_state *state, const mn_step *step) {
    double seconds = state->unthought + step->seconds;
    bool due = state->brain_interval == 0 ||
               step->start + step->seconds >= next_on_grid(state, step->start, state->brain_interval);
    state->unthought = due ? 0 : seconds;
    return due ? seconds : -1;
}

static inline void think_each(const actor_batch *batch, mn_step *step, int feature) {
    void (*think)(mn_actor *, const mn_step *) = mn_features[feature]->think;
    for (mn_actor *const *actor = batch->actors, *const *end = actor + batch->count; actor < end; actor++) {
        if (!(*actor)->features[feature]) continue;
        step->actor = (*actor)->id;
        step->collision = (*actor)->collision;
        think(*actor, step);
    }
}

static void think_each_in_turn(const actor_batch *batch, const mn_step *step, int feature, const double *turns) {
    for (uint32_t i = 0; i < batch->count; i++) {
        mn_actor *actor = batch->actors[i];
        if (turns[i] < 0 || !actor->features[feature]) continue;
        mn_step own = *step;
        own.start -= turns[i] - step->seconds;
        own.seconds = turns[i];
        own.actor = actor->id;
        own.collision = actor->collision;
        mn_features[feature]->think(actor, &own);
    }
}

static void think_batch(const actor_batch *batch, mn_step *step, mien_timing *timings) {
    const mien_world *world = batch->actors[0]->world;
    uint32_t present = 0;
    double turns[BATCH_SIZE];
    bool slowed = false;
    for (uint32_t i = 0; i < batch->count; i++) {
        mn_actor_state *state = batch->actors[i]->state;
        present |= batch->actors[i]->feature_set;
        state->motion = (mien_place){{0, 0, 0}, 0};
        state->unposed += step->seconds;
        if (*batch->actors[i]->simulators != MN_FEATURE_COUNT) state->unsimulated += step->seconds;
        turns[i] = take_brain_turn(state, step);
        slowed |= turns[i] != step->seconds;
    }
    MN_EACH_BIT(left, present) {
        int feature = (int)mn_lowest_bit(left);
        if (!mn_features[feature]->think) continue;
        if (slowed && mn_features[feature]->thinks_with_brain)
            MN_TIMED(world, timings, feature, think, think_each_in_turn(batch, step, feature, turns));
        else
            MN_TIMED(world, timings, feature, think, think_each(batch, step, feature));
    }
}

/* Actors that a timeline has led ahead have less of the step to go. */
static void think_led_batch(const actor_batch *batch, const mn_step *step, mien_timing *timings) {
    for (uint32_t i = 0; i < batch->count; i++) {
        mn_step own = *step;
        if (batch->actors[i]->led_to > step->start) {
            own.start = batch->actors[i]->led_to;
            own.seconds = step->start + step->seconds - own.start;
        }
        if (own.seconds >= 0) think_batch(&(actor_batch){{batch->actors[i]}, 1}, &own, timings);
    }
}

/* Compensated summation: each step's rounding is made up by the next, or travel would drift with the step size. */
static void move_by_motion(mn_actor_state *state) {
    _Static_assert(sizeof(mien_place) == MN_WIDTH * sizeof(float), "a place fills the lanes");
    mn_wide from = mn_w_load((float *)&state->place);
    mn_wide by = mn_w_add(mn_w_load((float *)&state->motion), mn_w_load((float *)&state->owed));
    mn_wide to = mn_w_add(from, by);
    state->motion = (mien_place){{0, 0, 0}, 0};
    if (mn_w_which_less(mn_w_abs(to), mn_w(FIRST_INSANE)) != MN_ALL_LANES) return;
    mn_w_store((float *)&state->owed, mn_w_sub(by, mn_w_sub(to, from)));
    mn_w_store((float *)&state->place, to);
    if (fabsf(state->place.yaw) > MN_PIF) state->place.yaw = mn_wrap_angle(state->place.yaw);
}

static void simulate_actor(mn_actor *actor, mn_step *step, double now, mien_timing *timings) {
    step->actor = actor->id;
    step->collision = actor->collision;
    step->seconds = actor->state->unsimulated;
    step->start = now - step->seconds;
    actor->state->unsimulated = 0;
    for (const uint8_t *id = actor->simulators; *id != MN_FEATURE_COUNT; id++)
        MN_TIMED(actor->world, timings, *id, move, mn_features[*id]->simulate(actor, step));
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
    think_batch(&(actor_batch){{actor}, 1}, &step, world->workers->timings);
    move_by_motion(actor->state);
    simulate_actor(actor, &step, time, world->workers->timings);
    actor->led_to = time;
    world->stepping = false;
}

static inline const uint8_t *post_think_until(mn_actor *actor, const mn_step *step, const uint8_t *id, uint8_t end,
                                              mien_timing *timings) {
    bool full_detail = actor->state->detail == MIEN_DETAIL_FULL;
    for (; *id < end; id++)
        if (full_detail || !mn_features[*id]->full_detail_only)
            MN_TIMED(actor->world, timings, *id, post_think, mn_features[*id]->post_think(actor, step));
    return id;
}

static void post_think_actor(mn_actor *actor, const mn_step *step, mien_timing *timings) {
    for (const uint8_t *id = actor->posers; *id != MN_FEATURE_COUNT; id++)
        MN_TIMED(actor->world, timings, *id, post_think, mn_features[*id]->pose(actor, step));
    const uint8_t *id = actor->post_thinkers;
    if (actor->world->desc.edit_pose) {
        id = post_think_until(actor, step, id, MN_FIRST_AFTER_HOSTS_EDIT, timings);
        mn_actor_edit_pose(actor);
    }
    post_think_until(actor, step, id, MN_FEATURE_COUNT, timings);
}

void mn_actor_pose_now(mn_actor *actor) {
    mn_step step = mn_actor_now(actor);
    for (const uint8_t *id = actor->simulators; *id != MN_FEATURE_COUNT; id++) mn_features[*id]->simulate(actor, &step);
    actor->state->blend_left = 0;
    post_think_actor(actor, &step, NULL);
}

static bool take_pose_turn(mn_actor_state *state, double now) {
    if (state->pose_interval == 0) return true;
    if (now < state->next_pose) return false;
    state->next_pose = next_on_grid(state, now, state->pose_interval);
    return true;
}

/* Moves what is shown toward the next pose, by the time since it last moved. */
static void blend_onward(mn_actor *actor, float seconds) {
    mn_actor_state *state = actor->state;
    float share = seconds < state->blend_left ? seconds / state->blend_left : 1;
    state->blend_left = mn_max(state->blend_left - seconds, 0);
    mn_pose_tween(&actor->pose, &actor->next, share);
    for (uint32_t i = 0, count = actor->body->model->morphs.weight_count; i < count; i++)
        actor->weights[i] = mn_lerp(actor->weights[i], actor->next_weights[i], share);
}

/* Makes the pose to show in `seconds`. Clips are sampled for then, so the blend does not lag; but animators and springs
 * need the clips as they are now. */
static void post_think_next(mn_actor *actor, const mn_step *step, float seconds, mien_timing *timings) {
    mn_pose shown = actor->pose;
    float *weights = actor->weights;
    actor->pose = actor->next;
    actor->weights = actor->next_weights;
    actor->pose_ahead = actor->state->detail == MIEN_DETAIL_FULL ? 0 : seconds;
    post_think_actor(actor, step, timings);
    actor->pose = shown;
    actor->weights = weights;
    actor->pose_ahead = 0;
    actor->state->blend_left = seconds;
}

static void post_think_if_due(mn_actor *actor, mn_step *step, double now, mien_timing *timings) {
    mn_actor_state *state = actor->state;
    if (state->detail == MIEN_DETAIL_THINK_ONLY) {
        state->blend_left = 0;
        return;
    }
    /* Steps as long as the interval leave nothing to blend, and a pose that has stood for as long is stale. */
    float since = mn_max((float)state->unposed - state->blended, 0);
    bool blends = actor->next.skeleton && !state->holds_poses && since < state->pose_interval &&
                  *actor->posers != MN_FEATURE_COUNT;
    bool under_way = blends && state->blend_left > 0;
    if (!blends) state->blend_left = 0;
    if (under_way && since > 0)
        MN_TIMED(actor->world, timings, MN_TIMING_BLEND, post_think, blend_onward(actor, since));
    if (actor->next.skeleton) state->blended = (float)state->unposed;
    if (blends && !under_way) state->next_pose = 0;
    if (!take_pose_turn(state, now)) return;
    step->actor = actor->id;
    step->collision = actor->collision;
    step->seconds = state->unposed;
    step->start = now - step->seconds;
    state->unposed = 0;
    state->blended = state->blend_left = 0;
    if (!under_way) post_think_actor(actor, step, timings);
    if (!blends) return;
    if (!under_way) {
        step->start = now;
        step->seconds = 0;
    }
    /* One step past the next turn, which falls between steps, so that the blend never waits. */
    post_think_next(actor, step, (float)(state->next_pose - now) + since + 1e-6f, timings);
}

static void sweep_task(void *data, uint32_t first, uint32_t end, uint32_t worker) {
    const sweep_job *job = data;
    MN_ASSERT(job->world->stepping);
    mn_step think = mn_world_worker_step(job->world, worker), post_think = think;
    think.seconds = job->seconds;
    mien_timing *timings = job->world->workers[worker].timings;
    actor_batch batch, next;
    for (first = take_batch(job->world, first, end, &batch); batch.count; batch = next) {
        first = take_batch(job->world, first, end, &next);
        if (job->phases & MN_PHASE_THINK && job->world->has_led)
            think_led_batch(&batch, &think, timings);
        else if (job->phases & MN_PHASE_THINK)
            think_batch(&batch, &think, timings);
        for (uint32_t i = 0; i < batch.count; i++) {
            if (job->phases & (MN_PHASE_THINK | MN_PHASE_POST_THINK)) fetch_features(&next, i);
            if (job->phases & MN_PHASE_MOVE) move_by_motion(batch.actors[i]->state);
            if (job->phases & MN_PHASE_SIMULATE && *batch.actors[i]->simulators != MN_FEATURE_COUNT)
                simulate_actor(batch.actors[i], &post_think, think.start + think.seconds, timings);
            if (job->phases & MN_PHASE_POST_THINK)
                post_think_if_due(batch.actors[i], &post_think, think.start + think.seconds, timings);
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
