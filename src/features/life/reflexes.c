/* Reflexes. A cause that comes between two ticks is noted, and its reflex fires at the next. */
#include "features/life/life.h"

/* Of two causes within one tick, a fixed rule picks the target: the order of events depends on the threads. */
static void reflex_note(mn_reflex_state *state, mn_thing target, bool first_counts) {
    bool earlier = !first_counts && target.prop < state->target.prop;
    if (!state->pending || earlier) state->target = target;
    state->pending = 1;
}

void mn_being_prompt(const mn_being *self, mn_cause cause, mien_name name, mn_thing target) {
    for (uint32_t i = 0; i < self->life->reflex_names.count; i++)
        if (self->life->reflexes[i].cause == cause && self->life->reflexes[i].name == name)
            reflex_note(&self->reflexes[i], target, true);
}

static mien_edge reflex_usual_edge(mien_event_kind kind) {
    if (kind == MIEN_EVENT_ONCE || kind == MIEN_EVENT_WALK) return MIEN_EDGE_END;
    return kind == MIEN_EVENT_CHECK ? MIEN_EDGE_PASSED : MIEN_EDGE_START;
}

static bool reflex_hears(const mien_world *world, const mn_reflex *reflex, const mien_event *event) {
    if (reflex->cause == MN_CAUSE_EVENT)
        return reflex->name == event->name && event->kind != MIEN_EVENT_TRIGGER && event->kind != MIEN_EVENT_REFLEX &&
               event->edge == (reflex->edge < 0 ? reflex_usual_edge(event->kind) : (mien_edge)reflex->edge);
    if (reflex->cause != MN_CAUSE_TRIGGER || event->kind != MIEN_EVENT_TRIGGER || event->edge != MIEN_EDGE_START)
        return false;
    return mien_name_of(mn_thing_name(world, (mn_thing){0, event->subject})) == reflex->name ||
           mien_prop_has_tag(world, event->subject, reflex->name);
}

void mn_being_hear(const mn_being *self, const mien_event *event) {
    bool of_prop =
        event->kind == MIEN_EVENT_PROP || event->kind == MIEN_EVENT_TRIGGER || event->kind == MIEN_EVENT_ACTIVITY;
    for (uint32_t i = 0; i < self->life->reflex_names.count; i++)
        if (reflex_hears(self->actor->world, &self->life->reflexes[i], event))
            reflex_note(&self->reflexes[i], (mn_thing){0, of_prop ? event->subject : 0}, false);
}

static bool reflex_reaction_shows(const mn_actor *actor, const mn_reflex *reflex) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    if (!brain) return false;
    for (uint32_t i = 0; i < reflex->stage_count; i++)
        if (state.weights[reflex->first_stage + i] > 0) return true;
    return !reflex->stage_count && mn_brain_output(brain, state.weights, reflex->output) > 0;
}

static bool reflex_begins(const mn_actor *actor, const mn_reflex *reflex, mn_reflex_state *state) {
    if (reflex->cause != MN_CAUSE_REACTION && reflex->cause != MN_CAUSE_WHEN) return state->pending;
    bool held = state->holding;
    state->holding =
        reflex->cause == MN_CAUSE_WHEN ? mn_when_holds(actor, &reflex->when) : reflex_reaction_shows(actor, reflex);
    return state->holding && !held;
}

void mn_being_react(const mn_being *self, bool free) {
    mn_actor *actor = self->actor;
    for (uint32_t i = 0; i < self->life->reflex_names.count; i++) {
        const mn_reflex *reflex = &self->life->reflexes[i];
        mn_reflex_state *state = &self->reflexes[i];
        if (!reflex_begins(actor, reflex, state)) continue;
        mn_thing target = state->target;
        *state = (mn_reflex_state){.ready = state->ready, .holding = state->holding};
        if (!free || !mn_being_reached(self, state->ready) || !mn_when_holds(actor, &reflex->when)) continue;
        state->ready = actor->world->time + reflex->cooldown;
        mn_step now = mn_actor_now(actor);
        mn_emit(&now, 0, MIEN_EVENT_REFLEX, MIEN_EDGE_START, self->life->reflex_names.texts[i], target.prop, 0);
        mn_do_now(actor, &reflex->deeds, target);
    }
}
