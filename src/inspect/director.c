/* Views of the mood wheel, the story and the visitor. */
#include "inspect.h"

#include <string.h>

#include "core/scene.h"
#include "features/action/action.h"
#include "features/director/actor.h"
#include "inspect/condition.h"

_Static_assert((int)MN_VIEW_TRACKED == MN_TRACKED && (int)MN_VIEW_HEAD == MN_HEAD &&
                   (int)MN_VIEW_LEFT_HAND == MN_LEFT_HAND && (int)MN_VIEW_ATTITUDES == MN_ATTITUDES &&
                   MN_VIEW_PAST_MOODS + 1 == MN_MOOD_MEMORY && MN_VIEW_OBSERVER_RATE == MN_DIRECTOR_RATE,
               "inspect.h repeats these");

static const mn_director *inspected_director(const mien_character *mind) { return mind->features[MN_FEATURE_DIRECTOR]; }

static void view_wheel(const mn_performer *self, mn_director_view *view) {
    const mn_wheel *wheel = &self->director->wheel;
    view->mood_count = wheel->names.count;
    view->mood = mn_performer_mood(self);
    view->mood_name = wheel->names.texts[mn_wheel_blend(wheel, view->mood).nearest - wheel->moods];
    for (uint32_t i = 1; i < wheel->memory && i < MN_MOOD_MEMORY; i++)
        view->past_moods[view->past_mood_count++] = self->state->wheel.history[i];
    mn_pull pull = mn_story_pull(self);
    view->pull_to = pull.to;
    view->pull_strength = pull.strength;
    for (int i = 0; i < MN_ATTITUDES; i++) view->attitude_pulls[i] = wheel->pulls[i].to;
}

static mn_sight_view view_sight(mn_sight sight) { return (mn_sight_view){sight.watching, sight.speed, sight.approach}; }

bool mn_inspect_director(const mien_world *world, mien_actor actor, mn_director_view *view) {
    const mn_actor *found = mn_actor_get(world, actor);
    mn_performer self;
    if (!mn_actor_performer(found, &self)) return false;
    const mn_director *director = self.director;
    const mn_director_state *state = self.state;
    const mn_story_state *story = &director->states[state->state];
    *view = (mn_director_view){.height = director->height,
                               .in_charge = mn_actor_action(found)->directed,
                               .states = &director->state_names,
                               .state = director->state_names.texts[state->state],
                               .state_time = mn_performer_state_time(&self),
                               .longest = story->longest,
                               .step = self.progress[state->state].step,
                               .step_count = story->step_count,
                               .retries = self.progress[state->state].retries,
                               .phase = story->lesson ? mn_phase_names[state->phase] : NULL,
                               .checking = state->check < 0 ? NULL : director->gesture_names.texts[state->check],
                               .checked = state->outcome != MN_OUTCOME_NONE,
                               .passed = state->outcome == MN_OUTCOME_PASSED,
                               .score = state->score,
                               .passes = state->passes,
                               .fails = state->fails,
                               .has_visitor = state->observer.visitor.present,
                               .distance = state->observer.distance,
                               .now = view_sight(state->observer.now),
                               .this_action = view_sight(mn_tally_mean(&state->observer.action)),
                               .overall = view_sight(mn_tally_mean(&state->observer.overall)),
                               .loudness = mn_performer_loudness(&self),
                               .light = mn_performer_light(&self)};
    view_wheel(&self, view);
    if (state->action < 0) return true;
    view->action = director->action_names.texts[state->action];
    view->variant = state->variant;
    view->action_time = state->clock - state->action_start;
    view->action_duration = state->action_end - state->action_start;
    mn_performer_attitudes(&self, false, view->attitudes);
    return true;
}

mn_mood_view mn_inspect_mood(const mien_character *mind, uint32_t index) {
    const mn_wheel *wheel = &inspected_director(mind)->wheel;
    return (mn_mood_view){wheel->names.texts[index], wheel->moods[index].angle, wheel->moods[index].color};
}

mn_story_state_view mn_inspect_story_state(const mien_character *mind, uint32_t index) {
    const mn_director *director = inspected_director(mind);
    const mn_story_state *state = &director->states[index];
    return (mn_story_state_view){state->step_count, state->exit_count,
                                 state->next < 0 ? NULL : director->state_names.texts[state->next], state->lesson};
}

const char *mn_inspect_story_exit(const mien_character *mind, uint32_t state, uint32_t index) {
    const mn_director *director = inspected_director(mind);
    return director->state_names.texts[director->states[state].exits[index].to];
}

bool mn_inspect_story_condition(const mien_world *world, mien_actor actor, uint32_t state, uint32_t exit,
                                uint32_t index, mn_exit_condition_view *view) {
    mn_performer self;
    if (!mn_actor_performer(mn_actor_get(world, actor), &self)) return false;
    const mn_exit *way = &self.director->states[state].exits[exit];
    const mn_wheel *wheel = &self.director->wheel;
    if (index < way->when.count) {
        *view = mn_view_condition(self.actor, &way->when, index);
        return true;
    }
    mn_exit_condition_view others[3];
    uint32_t count = 0;
    if (way->mood >= 0)
        others[count++] = (mn_exit_condition_view){
            wheel->names.texts[way->mood], "",
            .passes = mn_wheel_blend(wheel, self.state->wheel.history[0]).nearest == &wheel->moods[way->mood]};
    if (way->check)
        others[count++] = (mn_exit_condition_view){way->check == MN_OUTCOME_PASSED ? "the last check passed"
                                                                                   : "the last check failed",
                                                   "", .passes = way->check == self.state->outcome};
    if (way->limit < INT32_MAX)
        others[count++] = (mn_exit_condition_view){"its target is under its limit of visits", "",
                                                   .passes = self.progress[way->to].visits < way->limit};
    if (index - way->when.count < count) *view = others[index - way->when.count];
    return index - way->when.count < count;
}

static bool find_given_visitor(const mien_world *world, mn_visitor *visitor) {
    mn_performer performer;
    MN_EACH_ACTOR(actor, world) {
        if (!mn_actor_performer(actor, &performer) || !performer.state->given.present) continue;
        *visitor = performer.state->given;
        return true;
    }
    return false;
}

bool mn_inspect_visitor(const mien_scene *scene, mn_visitor_view *view) {
    const mn_scene_guest *guest = scene->features[MN_FEATURE_DIRECTOR];
    mn_visitor visitor;
    if (!find_given_visitor(scene->world, &visitor)) {
        if (!guest) return false;
        visitor = mn_visitor_script_at(guest->script, scene->world->time);
    }
    *view = (mn_visitor_view){.gaze = visitor.gaze, .model = guest ? guest->model : NULL};
    memcpy(view->points, visitor.posture.points, sizeof view->points);
    return true;
}

mien_vec3 mn_inspect_visitor_default(uint32_t point) {
    mn_visitor_pose standing = mn_visitor_pose_default();
    return point == MN_HEAD ? standing.head : standing.hands[point - MN_LEFT_HAND];
}
