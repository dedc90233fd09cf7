/* Life: a character chooses activities to meet its needs, senses others, and has reflexes.
 * Uses: action, brain, director, playback, locomotion, props, tags. */
#include "core/core.h"
#include "features/action/action.h"
#include "features/director/actor.h"
#include "features/life/life.h"

/* Ticks fall one steering tick after each tenth of a second, so that none ties with a timeline's entry. */
#define LIFE_TICK_OFFSET (1.0 / 30)
#define LIFE_LONGEST_EXACT_STEP 600.0 /* Seconds. A longer step has fewer ticks, so that it still ends soon. */

static bool life_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *section = mn_json_get(content, "life");
    const mn_life *life = section ? mn_life_read(load, section) : NULL;
    if (!life) return !section;
    character->features[MN_FEATURE_LIFE] = life;
    character->state_sizes[MN_FEATURE_LIFE] = mn_life_state_size(life);
    character->lives = true;
    character->lists[MIEN_LIST_ACTIVITIES] = life->activity_names;
    return true;
}

static mn_life_shared *life_shared(const mien_world *world) { return world->shared[MN_FEATURE_LIFE]; }

static void life_init(mn_actor *actor) {
    mn_life_state *state = actor->features[MN_FEATURE_LIFE];
    state->random = mn_actor_random(actor, MN_FEATURE_LIFE);
    state->pursuit.activity = state->interrupted = -1;
    state->beat = (uint8_t)mn_random_below(&state->random, 2);
    life_shared(actor->world)->living = 1;
}

/* ---- The tick ---- */

bool mn_being_leads(const mn_being *self) {
    const mn_action_state *action = mn_actor_action(self->actor);
    mn_performer performer;
    return action->living ||
           (action->directed && (!mn_actor_performer(self->actor, &performer) || mn_performer_lives(&performer)));
}

static bool life_body_is_free(const mn_actor *actor) {
    return mien_actor_activity(actor->world, actor->id) == MIEN_ACTIVITY_NONE;
}

static void life_interrupt(const mn_being *self) {
    if (self->state->pursuit.activity >= 0) self->state->interrupted = self->state->pursuit.activity;
    mn_being_stop(self, MIEN_EDGE_CANCELLED);
}

/* The next activity waits until the body has got up from the last, and done what anyone else has asked of it. */
static void life_decide(const mn_being *self) {
    mn_life_state *state = self->state;
    const mn_pursuit *pursuit = &state->pursuit;
    if (pursuit->activity < 0 && !life_body_is_free(self->actor)) return;
    mn_option option = mn_being_choose(self);
    state->eager = 0;
    if (option.activity == pursuit->activity && mn_thing_is(option.target, pursuit->target)) return;
    bool outranked =
        option.activity >= 0 && pursuit->activity >= 0 &&
        self->life->activities[option.activity].priority > self->life->activities[pursuit->activity].priority;
    if (outranked) state->interrupted = pursuit->activity;
    mn_being_stop(self, MIEN_EDGE_CANCELLED);
    if (option.activity >= 0 && life_body_is_free(self->actor) && mn_being_leads(self)) {
        state->eager = 0;
        mn_being_begin(self, &option);
    }
}

static void life_tick_actor(mn_actor *actor) {
    mn_being self = mn_actor_being(actor);
    mn_life_state *state = self.state;
    if (!state->has_home) state->home = mn_being_at(&self);
    state->has_home = 1;
    state->beat ^= 1;
    if (state->beat) mn_being_sense(&self);
    mn_being_react(&self, mn_actor_action(actor)->directed || mn_actor_action(actor)->living);
    if (!mn_being_leads(&self) || actor->state->limp) {
        life_interrupt(&self);
    } else {
        if (state->pursuit.activity >= 0) mn_being_pursue(&self);
        if (state->beat || state->eager) life_decide(&self);
    }
    mn_being_attend(&self);
}

static void life_before_think(mien_world *world, double seconds) {
    mn_life_shared *shared = life_shared(world);
    if (shared->living) shared->skipped = (uint32_t)(seconds / LIFE_LONGEST_EXACT_STEP);
}

static double life_tick(mien_world *world) {
    mn_life_shared *shared = life_shared(world);
    if (!shared->living) return MN_NEVER;
    double tick = floor((world->time - LIFE_TICK_OFFSET + MN_TICK_SLACK) * MN_LIFE_RATE) + 1;
    if (tick != shared->tick) {
        shared->tick = tick;
        shared->living = 0;
        mn_events_gather(world);
        mn_nearby_forget(world);
        /* No actor is thinking, so calls may act as they do between steps. */
        world->stepping = false;
        MN_EACH_ACTOR(actor, world) {
            if (!mn_actor_lives(actor)) continue;
            shared->living = 1;
            life_tick_actor(actor);
        }
        world->stepping = true;
    }
    double due = (tick + shared->skipped) / MN_LIFE_RATE + LIFE_TICK_OFFSET - world->time;
    return due > MN_TICK_SLACK ? due : 1.0 / MN_LIFE_RATE; /* A clock may be too large to hold the difference. */
}

static void life_think(mn_actor *actor, const mn_step *step) {
    const mn_life_state *state = actor->features[MN_FEATURE_LIFE];
    if (state->pursuit.left <= 0) return;
    mn_being self = mn_actor_being(actor);
    mn_being_pay(&self, step->seconds);
}

/* ---- What it is told ---- */

static void life_hear(mien_world *world, const mn_queued_event *events, uint32_t count) {
    if (!life_shared(world)->living) return;
    for (const mn_queued_event *queued = events; queued < events + count; queued++) {
        const mien_event *event = &queued->event;
        const mn_actor *actor = mn_actor_get(world, event->actor);
        if (!mn_actor_lives(actor)) continue;
        mn_being self = mn_actor_being(actor);
        mn_pursuit *pursuit = &self.state->pursuit;
        if (self.life->hears) mn_being_hear(&self, event);
        if (pursuit->activity < 0) continue;
        bool uses = self.life->activities[pursuit->activity].venue == MN_VENUE_USE;
        if (uses ? event->kind == MIEN_EVENT_PROP && event->subject == pursuit->target.prop
                 : event->kind == MIEN_EVENT_WALK)
            pursuit->heard |= 1U << event->edge;
    }
}

static void life_stimulate(mn_actor *actor, uint32_t index, const mn_stimulation *stimulation) {
    mn_being self = mn_actor_being(actor);
    const mn_actor *source = mn_actor_get(actor->world, stimulation->from.actor);
    mn_being_learn(&self, index, stimulation);
    if (stimulation->amount > 0) mn_being_prompt(&self, MN_CAUSE_STIMULUS, stimulation->stimulus, stimulation->from);
    if (source && source != actor) mn_being_hear_from(&self, source);
}

static void life_yield(mn_actor *actor) {
    mn_being self = mn_actor_being(actor);
    if (!self.state->ordering) life_interrupt(&self);
}

static void life_suspend(mn_actor *actor) {
    mn_being self = mn_actor_being(actor);
    life_interrupt(&self);
}

static void life_glance(mn_actor *actor, mn_thing thing, mien_vec3 point) {
    mn_being self = mn_actor_being(actor);
    mn_being_glance(&self, thing, point);
}

/* ---- Moves that are not its own ---- */

static void life_teleport(mn_actor *actor, mien_place from, mien_place to) {
    mn_life_state *state = actor->features[MN_FEATURE_LIFE];
    state->home = mn_teleported(state->home, from, to);
    /* It would set out for a spot near its old home. */
    mn_being self = mn_actor_being(actor);
    if (state->pursuit.activity >= 0 && self.life->activities[state->pursuit.activity].venue == MN_VENUE_WANDER)
        mn_being_stop(&self, MIEN_EDGE_CANCELLED);
}

static void life_shift(mn_actor *actor, mien_vec3 by) {
    mn_being self = mn_actor_being(actor);
    mn_life_state *state = self.state;
    mn_shift(&state->pursuit.aim, by);
    mn_shift(&state->pursuit.seen_at, by);
    mn_shift(&state->pursuit.mark, by);
    mn_shift(&state->glance_at, by);
    mn_shift(&state->home, by);
    mn_shift(&actor->state->attention, by);
    for (uint32_t i = 0; i < self.life->watch_names.count * MN_MEMORY_SLOTS; i++) mn_shift(&self.memories[i].at, by);
}

static void life_rejoin(mn_actor *actor, double late) {
    mn_being self = mn_actor_being(actor);
    mn_life_state *state = self.state;
    life_shared(actor->world)->living = 1;
    state->pursuit.stalls += late;
    state->pursuit.expires += late;
    state->glance_until += late;
    for (uint32_t i = 0; i < state->shunned_count; i++) state->shunned[i].until += late;
    for (uint32_t i = 0; i < self.life->activity_names.count; i++) self.ready[i] += late;
    for (uint32_t i = 0; i < self.life->reflex_names.count; i++) self.reflexes[i].ready += late;
    for (uint32_t i = 0; i < self.life->watch_names.count * MN_MEMORY_SLOTS; i++) self.memories[i].seen += late;
}

static size_t life_shared_size(const mien_world_desc *desc) {
    (void)desc;
    return sizeof(mn_life_shared);
}

static void life_save_shared(const mien_world *world, mn_writer *writer) {
    if (life_shared(world)->living) mn_write_number(writer, "tick", life_shared(world)->tick);
}

static bool life_restore_shared(mn_load *load, const mien_world *world, void *shared, const mn_json *saved) {
    (void)load, (void)world;
    ((mn_life_shared *)shared)->tick = mn_get_number(saved, "tick", 0);
    return true;
}

const mn_feature mn_feature_life = {
    .name = "life",
    .read = life_read,
    .resolve = mn_life_resolve,
    .check = mn_life_check,
    .init = life_init,
    .think = life_think,
    .teleport = life_teleport,
    .shift = life_shift,
    .rejoin = life_rejoin,
    .draw = mn_life_draw,
    .suspend = life_suspend,
    .stimulate = life_stimulate,
    .yield = life_yield,
    .glance = life_glance,
    .signals = {.explain = mn_life_explain},
    .save = mn_life_save,
    .restore = mn_life_restore,
    .abandon = mn_life_abandon,
    .shared_size = life_shared_size,
    .before_think = life_before_think,
    .tick = life_tick,
    .hear = life_hear,
    .save_shared = life_save_shared,
    .restore_shared = life_restore_shared,
    .reserve = mn_nearby_reserve,
    .destroy_host = mn_nearby_release,
};
