/* Likings. A stimulus teaches only as it comes, and only of its source or of what the actor is busy with: the feeling
 * that it leaves behind would be credited to whatever came next. */
#include "features/life/life.h"

float mn_being_liking(const mn_being *self, mn_thing thing) {
    const mn_life_state *state = self->state;
    for (const mn_liking *liking = state->likings; liking < state->likings + state->liking_count; liking++)
        if (mn_thing_is(liking->thing, thing)) return liking->value;
    return 0;
}

static float liking_worth(const mn_being *self, const mn_liking *liking) {
    mien_place place;
    return mn_thing_place(self->actor->world, liking->thing, &place) ? fabsf(liking->value) : -1;
}

void mn_being_set_liking(const mn_being *self, mn_thing thing, float value) {
    mn_life_state *state = self->state;
    mn_liking *slot = state->likings, *end = slot + state->liking_count;
    while (slot < end && !mn_thing_is(slot->thing, thing)) slot++;
    if (slot == end && value == 0) return;
    if (slot == state->likings + MN_LIKING_SLOTS) {
        slot = state->likings;
        for (mn_liking *other = slot + 1; other < end; other++)
            if (liking_worth(self, other) < liking_worth(self, slot)) slot = other;
    }
    state->liking_count += slot == end;
    *slot = (mn_liking){thing, mn_clamp(value, -1, 1)};
}

void mn_being_learn(const mn_being *self, uint32_t stimulus, const mn_stimulation *stimulation) {
    const mn_pursuit *pursuit = &self->state->pursuit;
    bool busy = pursuit->in_place && self->life->activities[pursuit->activity].venue != MN_VENUE_AWAY;
    mn_thing thing = mn_thing_any(stimulation->from) || !busy ? stimulation->from : pursuit->target;
    float pleasure = mn_clamp(self->life->pleasures[stimulus] * stimulation->amount, -1, 1);
    if (!mn_thing_any(thing) || thing.actor == self->actor->id || pleasure == 0) return;
    float liking = mn_being_liking(self, thing);
    mn_being_set_liking(self, thing, mn_lerp(liking, pleasure > 0 ? 1 : -1, self->life->learning * fabsf(pleasure)));
}

/* NULL unless the actor is there, and just one of the two targets. */
static mn_actor *liking_subject(const mien_world *world, mien_actor actor, mn_thing thing) {
    mien_place place;
    return world && !thing.actor != !thing.prop && mn_thing_place(world, thing, &place) ? mn_actor_get(world, actor)
                                                                                        : NULL;
}

float mien_actor_liking(const mien_world *world, mien_actor actor, mien_actor other, mien_prop prop) {
    const mn_actor *found = liking_subject(world, actor, (mn_thing){other, prop});
    if (!mn_actor_lives(found)) return 0;
    mn_being self = mn_actor_being(found);
    return mn_being_liking(&self, (mn_thing){other, prop});
}

mien_result mien_actor_set_liking(mien_world *world, mien_actor actor, mien_actor other, mien_prop prop, float liking) {
    const mn_actor *found = liking_subject(world, actor, (mn_thing){other, prop});
    if (!found || !mn_sane(liking)) return MIEN_ERROR_ARGUMENT;
    if (!mn_actor_lives(found)) return MIEN_ERROR_NOT_FOUND;
    mn_being self = mn_actor_being(found);
    mn_being_set_liking(&self, (mn_thing){other, prop}, liking);
    return MIEN_OK;
}
