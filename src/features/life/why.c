/* "Why is it doing that?" It weighs again from the state, so a step spends nothing on keeping reasons. */
#include <string.h>

#include "core/failure.h"
#include "features/life/life.h"

const char *mien_actor_doing(const mien_world *world, mien_actor actor) {
    const mn_actor *found = mn_actor_get(world, actor);
    if (!mn_actor_lives(found)) return NULL;
    mn_being self = mn_actor_being(found);
    return self.state->pursuit.activity < 0 ? NULL : self.life->activity_names.texts[self.state->pursuit.activity];
}

static const char *why_thing(const mn_being *self, mn_thing thing) {
    const char *name = mn_thing_name(self->actor->world, thing);
    return !name ? "something that is gone" : *name ? name : "a prop";
}

static void why_score(mien_why *why, const mn_being *self, const mn_option *option) {
    mn_explain(why, "scores %s", mn_brief_number(option->score).text);
    if (!mn_thing_any(option->target)) return;
    mn_explain(why, " (strength %s, %s at %s m, liking %s)", mn_brief_number(option->strength).text,
               why_thing(self, option->target), mn_brief_number(option->distance).text,
               mn_brief_number(option->liking).text);
}

static void why_under_way(mien_why *why, const mn_being *self, const mn_option *option) {
    const mn_pursuit *pursuit = &self->state->pursuit;
    if (pursuit->in_place)
        mn_explain(why, "in place, with %s s left; ", mn_brief_number((float)pursuit->left).text);
    else
        mn_explain(why, "on its way; ");
    if (option->hindrance)
        mn_explain(why, "its \"when\" no longer holds");
    else
        why_score(why, self, option);
}

static bool why_shunned_target(mien_why *why, const mn_being *self, const mn_life_activity *activity) {
    const mien_world *world = self->actor->world;
    const mn_life_state *state = self->state;
    for (const mn_shunned *entry = state->shunned; entry < state->shunned + state->shunned_count; entry++) {
        const mn_prop *prop = mn_props_get(mn_world_props(world), entry->thing.prop);
        bool fits = activity->venue == MN_VENUE_USE
                        ? prop && !strcmp(prop->interaction, activity->subject)
                        : (mn_thing_tag_bits(world, entry->thing) & mn_tag_bit(world, activity->subject_name)) != 0;
        if (!fits || mn_being_reached(self, entry->until)) continue;
        mn_explain(why, "%s failed, and is left alone for %s s more", why_thing(self, entry->thing),
                   mn_brief_number((float)(entry->until - world->time)).text);
        if (self->actor->state->failure)
            mn_explain(why, "; the last failure: %s", mien_failure_text((mien_failure)self->actor->state->failure));
        return true;
    }
    return false;
}

static void why_no_target(mien_why *why, const mn_being *self, const mn_life_activity *activity) {
    const mien_world *world = self->actor->world;
    const mn_props *props = mn_world_props(world);
    why->cause = activity->subject_name;
    if (why_shunned_target(why, self, activity)) return;
    if (activity->venue != MN_VENUE_USE) {
        mn_explain(why, "it knows of nothing tagged \"%s\"", activity->subject);
        if (activity->venue == MN_VENUE_AWAY || !mn_actor_walks(self->actor))
            mn_explain(why, " within %s m", mn_brief_number(activity->within).text);
        return;
    }
    for (uint32_t slot = 0; slot < props->used; slot++) {
        const mn_prop *prop = &mn_props_items(props)[slot];
        if (!prop->alive || strcmp(prop->interaction, activity->subject) != 0) continue;
        mien_prop id = mn_props_id(props, slot);
        mn_explain(why, "no prop for \"%s\" is free: %s has %s", activity->subject,
                   why_thing(self, (mn_thing){mien_prop_user(world, id), 0}), why_thing(self, (mn_thing){0, id}));
        return;
    }
    mn_explain(why, "no prop offers \"%s\"", activity->subject);
}

static void why_hindered(mien_why *why, const mn_being *self, const mn_option *option) {
    const mn_life_activity *activity = &self->life->activities[option->activity];
    why->verdict = option->hindrance == MN_HINDERED_BY_WHEN       ? MIEN_VERDICT_FAILED
                   : option->hindrance == MN_HINDERED_BY_COOLDOWN ? MIEN_VERDICT_WAITING
                                                                  : MIEN_VERDICT_NO_TARGET;
    if (option->hindrance == MN_HINDERED_BY_WHEN)
        mn_when_explain(self->actor, &activity->when, why);
    else if (option->hindrance == MN_HINDERED_BY_COOLDOWN)
        mn_explain(why, "its cooldown has %s s left",
                   mn_brief_number((float)(self->ready[option->activity] - self->actor->world->time)).text);
    else if (option->hindrance == MN_HINDERED_BY_TARGET)
        why_no_target(why, self, activity);
    else if (activity->venue == MN_VENUE_USE)
        mn_explain(why, "the body has no interaction \"%s\"", activity->subject);
    else
        mn_explain(why, "the body has no locomotion");
}

static void why_beaten(mien_why *why, const mn_being *self, const mn_option *option, const mn_option *winner) {
    const mn_pursuit *pursuit = &self->state->pursuit;
    const char *name = self->life->activity_names.texts[winner->activity];
    int32_t own = self->life->activities[option->activity].priority,
            other = self->life->activities[winner->activity].priority;
    why->verdict = MIEN_VERDICT_OUTRANKED;
    why->cause = mien_name_of(name);
    mn_explain(why, ", but is beaten by %s, ", name);
    if (other > own)
        mn_explain(why, "whose priority is %d to its %d", (int)other, (int)own);
    else if (winner->activity == pursuit->activity && pursuit->in_place)
        mn_explain(why, "which is in place and runs its time");
    else if (winner->score > option->score)
        mn_explain(why, "which scores %s", mn_brief_number(winner->score).text);
    else if (winner->activity == pursuit->activity || winner->activity == self->state->interrupted)
        mn_explain(why, "which scores %s and was begun first", mn_brief_number(winner->score).text);
    else
        mn_explain(why, "which scores the same and comes first in the file");
}

static void why_passed_over(mien_why *why, const mn_being *self, const mn_option *option) {
    const mn_actor *actor = self->actor;
    const mn_prop_user *user = mn_actor_prop_user(actor);
    mn_option winner = mn_being_choose(self);
    bool busy = self->state->pursuit.activity < 0 && mien_actor_activity(actor->world, actor->id) != MIEN_ACTIVITY_NONE;
    why_score(why, self, option);
    if (!mn_being_leads(self) || actor->state->limp || (busy && !user->use.leaving)) {
        why->verdict = MIEN_VERDICT_HELD;
        mn_explain(why, ", but %s",
                   actor->state->limp     ? "the actor is limp"
                   : mn_being_leads(self) ? "an order from outside goes first"
                                          : "a story or another action is in charge");
    } else if (winner.activity >= 0 && winner.activity != option->activity) {
        why_beaten(why, self, option, &winner);
    } else {
        why->verdict = MIEN_VERDICT_WAITING;
        mn_explain(why, ", and is next");
    }
}

static mn_option why_weigh(const mn_being *self, uint32_t index, mien_why *why) {
    bool under_way = self->state->pursuit.activity == (int32_t)index;
    mn_nearby_forget(self->actor->world);
    mn_option option = under_way ? mn_being_weigh_pursuit(self) : mn_being_weigh(self, index);
    if (!why) return option;
    why->strength = option.strength;
    if (under_way)
        why_under_way(why, self, &option);
    else if (option.hindrance)
        why_hindered(why, self, &option);
    else
        why_passed_over(why, self, &option);
    return option;
}

bool mn_life_explain(const mn_actor *actor, mien_name name, mien_why *why) {
    mn_being self = mn_actor_being(actor);
    int32_t index = mn_names_find(&self.life->activity_names, name);
    if (index >= 0) (void)why_weigh(&self, (uint32_t)index, why);
    return index >= 0;
}

void mien_candidate_init(mien_candidate *candidate, size_t size) {
    static const mien_candidate defaults = {0};
    mn_desc_init(candidate, size, &defaults, sizeof defaults);
}

mien_result mien_actor_candidate(mien_world *world, mien_actor actor, mien_name activity, mien_candidate *candidate,
                                 mien_why *why) {
    const mn_actor *found = mn_actor_get(world, actor);
    if (!found || (candidate && candidate->struct_size < sizeof *candidate)) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    int32_t index = mn_names_find(&found->mind->lists[MIEN_LIST_ACTIVITIES], activity);
    if (index < 0) return MIEN_ERROR_NOT_FOUND;
    mn_being self = mn_actor_being(found);
    if (why) memset(why, 0, sizeof *why);
    mn_option option = why_weigh(&self, (uint32_t)index, why);
    if (why) mn_text_clean(why->text);
    if (candidate)
        *candidate = (mien_candidate){candidate->struct_size,
                                      option.target.actor,
                                      option.target.prop,
                                      self.life->activities[index].priority,
                                      option.strength,
                                      option.distance,
                                      option.liking,
                                      option.score,
                                      self.state->pursuit.activity == index && self.state->pursuit.in_place};
    return MIEN_OK;
}
