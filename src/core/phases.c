/* The step: think, move and post-think. */
#include "core/core.h"
#include "core/do.h"
#include "core/timings.h"

mn_step mn_actor_now(const mn_actor *actor) {
    mn_step step = mn_world_worker_step(actor->world, 0);
    step.actor = actor->id;
    step.collision = actor->collision;
    step.events = &actor->world->pending;
    return step;
}

static mien_result begin_phase(mien_world *world, double seconds) {
    if (!(seconds >= 0 && seconds <= 86400)) return MIEN_ERROR_ARGUMENT;
    mien_result result = mn_world_require_idle(world, NULL);
    if (result == MIEN_OK) world->stepping = true;
    return result;
}

static mien_result end_phase(mien_world *world) {
    mn_events_gather(world);
    mn_timings_gather(world);
    world->stepping = false;
    return MIEN_OK;
}

static void begin_think(mien_world *world, double seconds, bool new_events) {
    if (new_events) mn_events_begin(world);
    if (new_events) mn_timings_clear(world);
    mn_do_waiting(world); /* In case the host left out the last move. */
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->before_think)
            MN_TIMED(world, world->workers->timings, feature, think,
                     mn_features[feature]->before_think(world, seconds));
}

static void end_move(mien_world *world) {
    if (world->has_led)
        MN_EACH_ACTOR(actor, world) actor->led_to = 0;
    world->has_led = false;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->after_move)
            MN_TIMED(world, world->workers->timings, feature, move, mn_features[feature]->after_move(world));
    mn_do_waiting(world);
}

static void end_post_think(mien_world *world) {
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->after_post_think)
            MN_TIMED(world, world->workers->timings, feature, post_think,
                     mn_features[feature]->after_post_think(world));
}

/* Runs the ticks that are due. Returns the seconds until the next, or `seconds` if there is none within them. */
static double run_ticks(mien_world *world, double seconds) {
    double piece = seconds;
    for (int feature = 0; seconds > 0 && feature < MN_FEATURE_COUNT; feature++) {
        if (!mn_features[feature]->tick) continue;
        double due;
        MN_TIMED(world, world->workers->timings, feature, think, due = mn_features[feature]->tick(world));
        if (due < piece && due < seconds - MN_TICK_SLACK) piece = due;
    }
    return piece;
}

/* Thinks and moves as far as the step's last tick, given the first `piece`. Returns the seconds that are left. */
static double advance_through_ticks(mien_world *world, double seconds, double piece) {
    while (piece < seconds) {
        mn_world_sweep(world, MN_PHASE_THINK | MN_PHASE_MOVE, piece);
        seconds -= piece;
        piece = run_ticks(world, seconds);
    }
    return seconds;
}

/* The host may clip the whole step's root motion, so the moves between ticks are taken back, and added to that. */
static void think_through_ticks(mien_world *world, double seconds, double piece) {
    MN_EACH_ACTOR(actor, world) actor->set_out = actor->state->place;
    mn_world_sweep(world, MN_PHASE_THINK, advance_through_ticks(world, seconds, piece));
    MN_EACH_ACTOR(actor, world) {
        mn_actor_state *state = actor->state;
        state->motion.position = mn_add(state->motion.position, mn_sub(state->place.position, actor->set_out.position));
        state->motion.yaw += mn_wrap_angle(state->place.yaw - actor->set_out.yaw);
        state->place = actor->set_out;
    }
}

mien_result mien_world_think(mien_world *world, double seconds) {
    mien_result result = begin_phase(world, seconds);
    if (result != MIEN_OK) return result;
    begin_think(world, seconds, true);
    double piece = run_ticks(world, seconds);
    if (piece < seconds)
        think_through_ticks(world, seconds, piece);
    else
        mn_world_sweep(world, MN_PHASE_THINK, seconds);
    return end_phase(world);
}

mien_result mien_world_move(mien_world *world) {
    mien_result result = begin_phase(world, 0);
    if (result != MIEN_OK) return result;
    mn_world_sweep(world, MN_PHASE_MOVE | MN_PHASE_SIMULATE, 0);
    end_move(world);
    return end_phase(world);
}

mien_result mien_world_post_think(mien_world *world) {
    mien_result result = begin_phase(world, 0);
    if (result != MIEN_OK) return result;
    mn_world_sweep(world, MN_PHASE_POST_THINK, 0);
    end_post_think(world);
    return end_phase(world);
}

static bool actors_meet(const mien_world *world) {
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->actors_meet && mn_features[feature]->actors_meet(world)) return true;
    return false;
}

/* Where no actor waits for the others, one sweep does it all: each is fetched from memory once, and threads join once.
 */
static mien_result whole_step(mien_world *world, double seconds, bool new_events) {
    mien_result result = begin_phase(world, seconds);
    if (result != MIEN_OK) return result;
    begin_think(world, seconds, new_events);
    seconds = advance_through_ticks(world, seconds, run_ticks(world, seconds));
    bool meet = world->may_do || actors_meet(world);
    mn_world_sweep(world, MN_PHASE_THINK | MN_PHASE_MOVE | MN_PHASE_SIMULATE | (meet ? 0 : MN_PHASE_POST_THINK),
                   seconds);
    mn_events_gather(world);
    end_move(world);
    if (meet) {
        mn_events_gather(world);
        mn_world_sweep(world, MN_PHASE_POST_THINK, 0);
    }
    end_post_think(world);
    return end_phase(world);
}

mien_result mien_world_step(mien_world *world, double seconds) { return whole_step(world, seconds, true); }
mien_result mn_world_step_on(mien_world *world, double seconds) { return whole_step(world, seconds, false); }
