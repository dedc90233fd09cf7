/* Carries an activity out: on the way, in place, and its end. The body is given the orders that a host would give, and
 * is looked at on each tick; so whatever else stops it is noticed, and no activity can hang. */
#include "core/failure.h"
#include "features/life/life.h"

#define PURSUE_SPOT 0.25f    /* Metres. */
#define PURSUE_PATIENCE 60.0 /* Seconds that it may take, besides six times what a straight walk would. */
#define PURSUE_FACING 0.5f   /* Radians within which it faces what it has gone to. */
#define PURSUE_PAUSE 1.0     /* Seconds before it tries again what failed with no target to blame. */

static const mn_life_activity *pursued(const mn_being *self) {
    return &self->life->activities[self->state->pursuit.activity];
}

static bool pursue_heard(const mn_being *self, mien_edge edge) { return self->state->pursuit.heard >> edge & 1; }

static void pursue_report(const mn_being *self, mien_edge edge, float value) {
    const mn_pursuit *pursuit = &self->state->pursuit;
    mn_step now = mn_actor_now(self->actor);
    mn_emit(&now, 0, MIEN_EVENT_ACTIVITY, edge, self->life->activity_names.texts[pursuit->activity],
            pursuit->target.prop, value);
}

static void pursue_do(const mn_being *self, const mn_do *deeds, mn_thing target) {
    self->state->ordering = 1;
    mn_do_now(self->actor, deeds, target);
    self->state->ordering = 0;
}

/* ---- The body ---- */

static bool pursue_is_walking(const mn_being *self) {
    return mn_actor_walks(self->actor) && mn_actor_walk(self->actor)->order.kind >= MN_ORDER_REACH;
}

static void pursue_walk(const mn_being *self, mien_place goal, bool face) {
    self->state->ordering = 1;
    (void)mien_actor_walk_to(self->actor->world, self->actor->id, &goal, mn_being_speed(self, pursued(self)), face);
    self->state->ordering = 0;
}

static void pursue_halt(const mn_being *self) {
    if (pursue_is_walking(self))
        (void)mien_actor_set_velocity(self->actor->world, self->actor->id, &(mien_vec3){0, 0, 0});
}

/* NULL unless the body is using the target. */
static const mn_use *pursue_use(const mn_being *self) {
    const mn_prop_user *user = mn_actor_prop_user(self->actor);
    return user && user->use.activity && user->use.prop == self->state->pursuit.target.prop ? &user->use : NULL;
}

/* What the main layer plays when no one-off or prop has it. */
static mien_name pursue_own_playable(const mn_actor *actor) {
    if (!actor->features[MN_FEATURE_PLAYBACK]) return MIEN_NO_NAME;
    mn_player player = mn_actor_player(actor);
    mn_layer *layer = &player.layers[player.playback->main_layer];
    return mien_name_of(mn_playback_source_name(player.playback,
                                                layer->owner ? layer->resume.source : mn_layer_current(layer)->source));
}

static int32_t pursue_source(const mn_playback *playback, mien_name playable) {
    for (int32_t source = 0; playback && source < (int32_t)playback->playable_count; source++)
        if (mien_name_of(mn_playback_source_name(playback, source)) == playable) return source;
    return MN_SOURCE_NONE;
}

const char *mn_life_playable_text(const mn_actor *actor, mien_name playable) {
    const mn_playback *playback = actor->body->features[MN_FEATURE_PLAYBACK];
    int32_t source = playable ? pursue_source(playback, playable) : MN_SOURCE_NONE;
    return source == MN_SOURCE_NONE ? "" : mn_playback_source_name(playback, source);
}

void mn_life_play_again(const mn_actor *actor, mien_name playable) {
    if (!actor->features[MN_FEATURE_PLAYBACK]) return;
    mn_player player = mn_actor_player(actor);
    mien_play_desc desc;
    mien_play_desc_init(&desc, sizeof desc);
    (void)mn_player_play(&player, player.playback->main_layer,
                         playable ? pursue_source(player.playback, playable) : MN_SOURCE_NONE, &desc, false);
}

/* ---- Ending ---- */

void mn_being_pay(const mn_being *self, double seconds) {
    mn_pursuit *pursuit = &self->state->pursuit;
    mn_feeling_state *feelings = self->actor->features[MN_FEATURE_BRAIN];
    const mn_stimulus *gives = &pursued(self)->gives;
    seconds = mn_sooner(seconds, pursuit->left);
    pursuit->left -= seconds;
    for (const mn_nudge *gift = gives->nudges; gift < gives->nudges + gives->count; gift++)
        mn_feeling_add(&feelings[gift->feeling], (double)gift->amount * seconds / pursuit->length);
}

void mn_being_stop(const mn_being *self, mien_edge edge) {
    mn_life_state *state = self->state;
    const mn_pursuit was = state->pursuit;
    if (was.activity < 0) return;
    const mn_life_activity *activity = pursued(self);
    mn_actor *actor = self->actor;
    if (edge == MIEN_EDGE_END) {
        mn_being_pay(self, was.left);
        self->ready[was.activity] = actor->world->time + activity->cooldown;
    }
    pursue_report(self, edge, was.in_place ? (float)(1 - state->pursuit.left / was.length) : 0);
    if (activity->venue == MN_VENUE_USE && pursue_use(self)) (void)mien_actor_leave(actor->world, actor->id, true);
    if (activity->venue > MN_VENUE_USE && !was.in_place) pursue_halt(self);
    if (was.resumes) mn_life_play_again(actor, was.resume);
    state->pursuit = (mn_pursuit){.activity = -1};
    state->eager = 1;
    if (was.in_place) pursue_do(self, &activity->after, was.target);
}

/* With no reason, the body has given its own. */
static void pursue_fail(const mn_being *self, mien_failure reason) {
    const mn_pursuit *pursuit = &self->state->pursuit;
    if (reason) mn_actor_fail(self->actor, reason);
    if (mn_thing_any(pursuit->target))
        mn_being_shun(self, pursuit->target, MN_SHUN_SECONDS);
    else
        self->ready[pursuit->activity] = self->actor->world->time + PURSUE_PAUSE;
    mn_being_stop(self, MIEN_EDGE_FAILED);
}

/* ---- Arriving ---- */

double mn_being_prop_seconds(const mn_being *self) {
    const mn_prop *prop = mn_props_get(mn_world_props(self->actor->world), self->state->pursuit.target.prop);
    return prop && pursued(self)->venue == MN_VENUE_USE ? (double)prop->seconds : 0;
}

static void pursue_arrive(const mn_being *self) {
    mn_pursuit *pursuit = &self->state->pursuit;
    const mn_life_activity *activity = pursued(self);
    double length =
        activity->shortest + (activity->longest - activity->shortest) * (double)mn_random_unit(&self->state->random);
    double offered = mn_being_prop_seconds(self);
    if (offered > 0 && (!activity->timed || offered < length)) length = offered;
    if (activity->venue > MN_VENUE_USE) pursue_halt(self);
    pursuit->in_place = 1;
    pursuit->left = pursuit->length = length > MN_TICK_SLACK ? length : MN_TICK_SLACK;
    pursue_report(self, MIEN_EDGE_HOLD, (float)length);
    if (!activity->deeds.count) return;
    mien_name before = pursue_own_playable(self->actor);
    pursue_do(self, &activity->deeds, pursuit->target);
    /* A loop that it starts ends with the activity. */
    if (!pursuit->in_place || pursue_own_playable(self->actor) == before) return;
    pursuit->resume = before;
    pursuit->resumes = 1;
}

static void pursue_prop(const mn_being *self) {
    mn_pursuit *pursuit = &self->state->pursuit;
    const mn_use *use = pursue_use(self);
    mien_place place;
    if (!mn_thing_place(self->actor->world, pursuit->target, &place)) {
        pursue_fail(self, MIEN_FAILURE_TARGET_GONE);
        return;
    }
    pursuit->seen_at = place.position;
    /* The prop's own clock began up to a tick sooner. */
    if (pursuit->in_place && pursuit->left < 1.5 / MN_LIFE_RATE && mn_being_prop_seconds(self) > 0) return;
    if (!pursuit->in_place && (pursue_heard(self, MIEN_EDGE_HOLD) || (use && use->activity >= MIEN_ACTIVITY_HOLDING)))
        pursue_arrive(self);
    else if (use ? use->leaving != MN_LEAVING_NO
                 : pursue_heard(self, MIEN_EDGE_CANCELLED) && !pursue_heard(self, MIEN_EDGE_FAILED))
        mn_being_stop(self, MIEN_EDGE_CANCELLED);
    else if (!use && pursuit->in_place)
        mn_being_stop(self, pursue_heard(self, MIEN_EDGE_END) ? MIEN_EDGE_END : MIEN_EDGE_CANCELLED);
    else if (!use)
        pursue_fail(self, pursue_heard(self, MIEN_EDGE_FAILED) ? MIEN_FAILURE_NONE : MIEN_FAILURE_UNABLE);
}

/* It aims well inside `within`, and sets a new course only once the target has moved enough to matter. */
static void pursue_near(const mn_being *self) {
    mn_pursuit *pursuit = &self->state->pursuit;
    const mn_life_activity *activity = pursued(self);
    mien_vec3 at = mn_being_at(self), way = mn_sub(pursuit->seen_at, at);
    float gap = mn_ground_distance(at, pursuit->seen_at), within = activity->within, yaw = mn_atan2f(way.x, way.z);
    bool walks = mn_actor_walks(self->actor);
    bool facing = gap < PURSUE_SPOT || fabsf(mn_wrap_angle(yaw - self->actor->state->place.yaw)) < PURSUE_FACING;
    if (gap <= within && (facing || !walks)) {
        /* It may have come to where it last saw someone who has left. */
        if (mn_ground_distance(at, mn_life_thing_at(self->actor->world, pursuit->target)) <= within)
            pursue_arrive(self);
        else if (!pursue_is_walking(self))
            pursue_fail(self, MIEN_FAILURE_TARGET_GONE);
    } else if (!walks) {
        pursue_fail(self, MIEN_FAILURE_TOO_FAR);
    } else if (!pursue_is_walking(self) ||
               mn_ground_distance(pursuit->aim, pursuit->seen_at) > 0.15f * mn_max(gap, within)) {
        pursuit->aim = pursuit->seen_at;
        pursue_walk(self, (mien_place){gap <= within ? at : mn_add_scaled(at, way, 1 - 0.8f * within / gap), yaw},
                    true);
    }
}

static void pursue_away(const mn_being *self, bool known) {
    mn_pursuit *pursuit = &self->state->pursuit;
    float gap = mn_ground_distance(mn_being_at(self), pursuit->seen_at), within = pursued(self)->within;
    if (!known || gap >= within) {
        pursue_arrive(self);
    } else if (!pursue_is_walking(self) || mn_ground_distance(pursuit->aim, pursuit->seen_at) > 0.25f * gap) {
        mien_vec3 refuge = mn_being_refuge(self, pursuit->seen_at, within);
        pursuit->aim = pursuit->seen_at;
        /* Cornered, it is as far off as it can get. */
        if (mn_ground_distance(refuge, mn_being_at(self)) < PURSUE_SPOT)
            pursue_arrive(self);
        else
            pursue_walk(self, (mien_place){refuge, 0}, false);
    }
}

static void pursue_on_foot(const mn_being *self) {
    mn_pursuit *pursuit = &self->state->pursuit;
    const mn_life_activity *activity = pursued(self);
    bool known = activity->venue != MN_VENUE_WANDER &&
                 mn_being_recall(self, activity->watch, pursuit->target, &pursuit->seen_at);
    if (mien_actor_activity(self->actor->world, self->actor->id) > MIEN_ACTIVITY_WALKING)
        mn_being_stop(self, MIEN_EDGE_CANCELLED); /* A trigger has started an interaction. */
    else if (pursue_heard(self, MIEN_EDGE_FAILED))
        pursue_fail(self, MIEN_FAILURE_NONE);
    else if (activity->venue != MN_VENUE_NEAR && !mn_actor_walks(self->actor))
        pursue_fail(self, MIEN_FAILURE_UNABLE);
    else if (activity->venue == MN_VENUE_AWAY)
        pursue_away(self, known);
    else if (activity->venue == MN_VENUE_WANDER && !pursue_is_walking(self))
        pursue_arrive(self);
    else if (activity->venue == MN_VENUE_NEAR && known)
        pursue_near(self);
    else if (activity->venue == MN_VENUE_NEAR)
        pursue_fail(self, MIEN_FAILURE_TARGET_GONE);
}

static void pursue_watch_progress(const mn_being *self) {
    mn_pursuit *pursuit = &self->state->pursuit;
    const mn_use *use = pursue_use(self);
    if (mn_ground_distance(mn_being_at(self), pursuit->mark) > PURSUE_SPOT * self->actor->state->scale) {
        pursuit->mark = mn_being_at(self);
        pursuit->stalls = self->actor->world->time + self->life->patience;
    }
    bool entering = use && use->activity > MIEN_ACTIVITY_APPROACHING;
    if (mn_being_reached(self, entering ? pursuit->expires : mn_sooner(pursuit->stalls, pursuit->expires)))
        pursue_fail(self, MIEN_FAILURE_BLOCKED);
}

void mn_being_pursue(const mn_being *self) {
    const mn_pursuit *pursuit = &self->state->pursuit;
    mn_venue venue = pursued(self)->venue;
    if (pursuit->in_place && pursuit->left <= 10 * MN_TICK_SLACK)
        mn_being_stop(self, MIEN_EDGE_END);
    else if (venue == MN_VENUE_USE)
        pursue_prop(self);
    else if (!pursuit->in_place)
        pursue_on_foot(self);
    if (pursuit->activity >= 0 && !pursuit->in_place) pursue_watch_progress(self);
}

void mn_being_begin(const mn_being *self, const mn_option *option) {
    mn_life_state *state = self->state;
    mn_actor *actor = self->actor;
    const mn_life_activity *activity = &self->life->activities[option->activity];
    double now = actor->world->time;
    mien_vec3 at = mn_being_at(self),
              aim = activity->venue == MN_VENUE_WANDER ? mn_being_stroll(self, activity->within) : option->at;
    state->pursuit = (mn_pursuit){.stalls = now + self->life->patience,
                                  .expires = now + PURSUE_PATIENCE,
                                  .target = option->target,
                                  .aim = aim,
                                  .seen_at = aim,
                                  .mark = at,
                                  .activity = option->activity};
    if (state->interrupted == option->activity) state->interrupted = -1;
    if (mn_actor_walks(actor) && activity->venue != MN_VENUE_HERE) {
        mn_player player = mn_actor_player(actor);
        float speed = activity->speed > 0 ? activity->speed : mn_max(mn_walk_pace(&player), 0.01f);
        state->pursuit.expires += (double)(6 * mn_ground_distance(at, aim) / speed);
    }
    pursue_report(self, MIEN_EDGE_START, option->score);
    if (activity->venue == MN_VENUE_HERE) {
        pursue_arrive(self);
    } else if (activity->venue == MN_VENUE_USE) {
        mn_actor_use_or_report(actor, option->target.prop);
        if (!pursue_use(self))
            pursue_fail(self, MIEN_FAILURE_NONE);
        else if (activity->speed != 0 && mn_actor_walks(actor) && mn_actor_walk(actor)->approach.kind)
            mn_actor_walk(actor)->approach.speed = mn_being_speed(self, activity);
    } else if (activity->venue == MN_VENUE_WANDER) {
        pursue_walk(self, (mien_place){aim, 0}, false);
    } else {
        pursue_on_foot(self);
    }
}
