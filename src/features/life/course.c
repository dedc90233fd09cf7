/* Where to go, for the activities that have no target to go to: wandering and getting away. */
#include "features/life/life.h"

enum { COURSE_TRIES = 6 };

float mn_being_speed(const mn_being *self, const mn_life_activity *activity) {
    if (activity->speed >= 0) return activity->speed;
    const mn_locomotion *locomotion = mn_actor_locomotion(self->actor);
    float fastest = locomotion->blend.members[locomotion->gait_count - 1].x;
    return (locomotion->gait_count > 1 ? fastest : 2 * fastest) * self->actor->state->scale;
}

static float course_height(const mn_being *self) {
    const mn_playback *playback = self->actor->body->features[MN_FEATURE_PLAYBACK];
    return playback->height * self->actor->state->scale;
}

/* How far it can go straight toward a point: up to a wall, with room to turn; and nowhere if there is a drop. */
static mien_vec3 course_clip(const mn_being *self, mien_vec3 goal) {
    const mien_collision *collision = self->actor->collision;
    float height = course_height(self), room = mn_max(0.3f * height, 0.4f * self->actor->state->scale);
    mien_vec3 at = mn_being_at(self), lift = {0, 0.4f * height, 0};
    goal.y = at.y;
    float length = mn_ground_distance(at, goal);
    if (!collision->ray || length < 1e-3f) return goal;
    mien_vec3 way = mn_scale(mn_sub(goal, at), 1 / length);
    mien_vec3 from = mn_add(at, lift), to = mn_add_scaled(from, way, length + room);
    mien_hit hit;
    bool struck = collision->sweep ? collision->sweep(collision->user, &from, &to, 0.1f * height, &hit)
                                   : collision->ray(collision->user, &from, &to, &hit);
    if (struck) goal = mn_add_scaled(at, way, mn_max(hit.fraction * (length + room) - room, 0));
    mien_vec3 above = mn_add(goal, lift), below = mn_vec3(goal.x, at.y - height - length, goal.z),
              under = mn_sub(at, lift);
    bool drop =
        !collision->ray(collision->user, &above, &below, &hit) && collision->ray(collision->user, &from, &under, &hit);
    return drop ? at : goal;
}

/* It tries for a walk that is worth the name, and does not end where it would be in the way of a prop's user. */
mien_vec3 mn_being_stroll(const mn_being *self, float radius) {
    mn_life_state *state = self->state;
    mien_vec3 at = mn_being_at(self), best = at;
    float longest = -1;
    for (int attempt = 0; attempt < COURSE_TRIES && longest < radius / 3; attempt++) {
        float yaw = mn_random_range(&state->random, -MN_PIF, MN_PIF),
              out = radius * sqrtf(mn_random_unit(&state->random));
        mien_vec3 goal = course_clip(self, mn_add(state->home, mn_turn(yaw, mn_vec3(0, 0, out))));
        mn_nearby_query query = {.sort = MN_ALL_PROPS, .at = goal, .range = 0.7f * self->actor->state->scale};
        mn_thing prop;
        float length = mn_nearby_find(self->actor->world, &query, &prop, 1) ? 0 : mn_ground_distance(at, goal);
        if (length <= longest) continue;
        longest = length;
        best = goal;
    }
    return best;
}

/* Straight away if it can; else along whichever way ends furthest from the threat. */
mien_vec3 mn_being_refuge(const mn_being *self, mien_vec3 threat, float distance) {
    static const float turns[] = {0, 0.6f, -0.6f, 1.2f, -1.2f, 1.8f, -1.8f};
    mien_vec3 at = mn_being_at(self), best = at;
    float gap = mn_ground_distance(at, threat), furthest = gap;
    float yaw = gap > 1e-3f ? mn_atan2f(at.x - threat.x, at.z - threat.z) : self->actor->state->place.yaw;
    for (size_t i = 0; i < MN_COUNT(turns) && furthest < distance; i++) {
        float length = (distance - gap) * (1 + fabsf(turns[i])) + 0.5f * self->actor->state->scale;
        mien_vec3 goal = course_clip(self, mn_add(at, mn_turn(yaw + turns[i], mn_vec3(0, 0, length))));
        if (mn_ground_distance(goal, threat) <= furthest) continue;
        furthest = mn_ground_distance(goal, threat);
        best = goal;
    }
    return best;
}
