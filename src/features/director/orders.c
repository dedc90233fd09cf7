/* Passes a director's orders to its actor's brain, face and body, whichever those are. */
#include "features/action/action.h"
#include "features/director/actor.h"
#include "features/face/actor.h"
#include "features/navigation/navigation.h"

static void play_idle(mn_actor *actor, const mn_director *director, mien_play_desc *desc) {
    desc->repeat = MIEN_REPEAT_LOOP;
    if (!actor->pose.skeleton) return;
    if (director->idle && mien_actor_play(actor->world, actor->id, director->idle, desc) == MIEN_OK) return;
    const mn_playback *playback = mn_actor_data(actor, MN_FEATURE_PLAYBACK);
    int32_t layer = director->layer ? mn_names_find(&playback->layer_names, director->layer) : 0;
    if (layer < 0) return;
    (void)mien_actor_play(actor->world, actor->id,
                          mien_name_of(mn_playback_source_name(playback, playback->layers[layer].first.source)), desc);
}

static mien_play_desc director_play_desc(const mn_director *director) {
    mien_play_desc desc;
    mien_play_desc_init(&desc, sizeof desc);
    desc.layer = director->layer;
    return desc;
}

static void restore_clip_speed(mn_actor *actor, const mn_performer *self) {
    if (self->state->slowed) (void)mien_actor_set_play_speed(actor->world, actor->id, self->director->layer, 1);
    self->state->slowed = 0;
}

/* The body is about to play the whole step, of which the action has only `share`. So its clip is slowed by that
 * much for one step, and ends the step at the action's own time. */
static void play_action(mn_actor *actor, const mn_performer *self, float share) {
    const mn_variant *variant = mn_performer_variant(self);
    const mn_playback *playback = mn_actor_data(actor, MN_FEATURE_PLAYBACK);
    mien_play_desc desc = director_play_desc(self->director);
    desc.fade = variant->transition;
    int32_t source;
    if (!playback || !variant->clip || !mn_playback_find_source(playback, variant->clip, &source)) {
        play_idle(actor, self->director, &desc);
        return;
    }
    desc.repeat = variant->loop ? MIEN_REPEAT_LOOP : MIEN_REPEAT_NONE;
    desc.start = 0;
    desc.speed = share;
    self->state->slowed = mien_actor_play(actor->world, actor->id, variant->clip, &desc) == MIEN_OK;
}

/* An action's own clip keeps the layer that the legs would need. */
static void order_legs(mn_actor *actor, const mn_performer *self) {
    const mn_steering *steering = &self->state->steering;
    mn_player player = mn_actor_player(actor);
    bool free = mn_walk_is_playing(&player);
    float speed = mn_length(steering->velocity);
    /* Navigation leads the legs on an errand, and when it has them step aside. */
    const mn_variant *variant = mn_performer_variant(self);
    if (mn_actor_traveler(actor) && !(variant && variant->move.kind == MN_MOVE_EMERGE)) {
        mn_walk_order(&player, (mn_order){0});
        if (mn_actor_walk(actor)->guide.kind == MN_GUIDE_LEAD) return;
        speed = 0;
    }
    bool walking = free && speed > 0.15f * mn_walk_pace(&player);
    mn_walk_order(&player, walking ? (mn_order){{{0, 0, 0}, mn_atan2f(steering->velocity.x, steering->velocity.z)},
                                                speed,
                                                MN_ORDER_VELOCITY,
                                                0}
                                   : (mn_order){0});
    if (!walking) actor->state->motion.yaw += mn_wrap_angle(mn_performer_place(self).yaw - actor->state->place.yaw);
}

static void order_move(mn_actor *actor, const mn_performer *self) {
    mien_place to = mn_performer_place(self), from = actor->state->place, *motion = &actor->state->motion;
    motion->position = mn_add(motion->position, mn_sub(to.position, from.position));
    motion->yaw += mn_wrap_angle(to.yaw - from.yaw);
}

static void feed_brain(mn_actor *actor, const mn_performer *self) {
    const mn_wheel *wheel = &self->director->wheel;
    const mn_variant *variant = mn_performer_variant(self);
    mn_mood_blend blend = mn_wheel_blend(wheel, mn_performer_mood(self));
    for (uint32_t i = 0; i < wheel->feeling_names.count; i++)
        mn_actor_feed_feeling(actor, wheel->feelings[i],
                              mn_lerp(blend.nearest->feelings[i], blend.other->feelings[i], blend.share));
    for (uint32_t i = 0; i < variant->feeling_count; i++)
        mn_actor_feed_feeling(actor, variant->feelings[i].feeling, variant->feelings[i].value);
}

mien_vec3 mn_performer_light(const mn_performer *performer) {
    mn_mood_blend blend = mn_wheel_blend(&performer->director->wheel, mn_performer_mood(performer));
    return mn_scale(mn_mix(blend.nearest->color, blend.other->color, blend.share), mn_performer_loudness(performer));
}

/* A director that has no sounds leaves the mouth to the host. */
static void show_voice(mn_actor *actor, const mn_performer *self) {
    if (!self->director->sound_names.count) return;
    mien_vec3 light = mn_performer_light(self);
    const float values[] = {mn_performer_loudness(self), light.x, light.y, light.z};
    mn_actor_set_loudness(actor, values[0]);
    for (size_t i = 0; i < MN_COUNT(values); i++)
        (void)mien_actor_hold_signal(actor->world, actor->id, self->director->voice_signals[i], values[i]);
}

static void aim_eyes(mn_actor *actor, const mn_performer *self) {
    const mn_variant *variant = mn_performer_variant(self);
    const mn_visitor *visitor = &self->state->observer.visitor;
    bool meets = variant && variant->move.facing == MN_FACE_VISITOR && visitor->present;
    (void)mien_actor_look(actor->world, actor->id, meets ? &visitor->posture.points[MN_HEAD] : NULL);
}

static void let_go_of_body(mn_actor *actor, const mn_performer *self) {
    mien_play_desc desc = director_play_desc(self->director);
    play_idle(actor, self->director, &desc);
    (void)mien_actor_set_velocity(actor->world, actor->id, &(mien_vec3){0, 0, 0});
    aim_eyes(actor, self);
}

void mn_actor_direct(mn_actor *actor, const mn_step *step) {
    mn_performer self;
    if (!mn_actor_action(actor)->directed || !mn_actor_performer(actor, &self)) return;
    mn_stage_directions stage = {step,
                                 actor->world->host[MN_FEATURE_DIRECTOR],
                                 mn_world_point(actor->world, mn_vec3(0, 0, 0)),
                                 actor->state->place,
                                 actor->state->scale,
                                 mn_actor_walks(actor),
                                 mn_actor_traveler(actor) ? actor : NULL};
    restore_clip_speed(actor, &self);
    double began = mn_performer_think(&self, &stage);
    if (mn_performer_lives(&self)) {
        if (began >= 0) let_go_of_body(actor, &self);
        show_voice(actor, &self);
        return;
    }
    if (began >= 0) play_action(actor, &self, step->seconds > 0 ? (float)(1 - began / step->seconds) : 1);
    if (stage.walks)
        order_legs(actor, &self);
    else
        order_move(actor, &self);
    feed_brain(actor, &self);
    show_voice(actor, &self);
    aim_eyes(actor, &self);
}

void mn_actor_pause_director(mn_actor *actor) {
    mn_performer self;
    if (!mn_actor_performer(actor, &self) || self.state->action < 0) return;
    mn_performer_cut(&self);
    self.state->steering.velocity = mn_vec3(0, 0, 0);
    self.state->observer.visitor.present = 0;
    restore_clip_speed(actor, &self);
    let_go_of_body(actor, &self);
    show_voice(actor, &self);
}

void mn_actor_apply_paths(mn_actor *actor, const mn_step *step) {
    mn_performer self;
    if (!mn_actor_performer(actor, &self)) return;
    const mn_pose *pose = &actor->pose;
    mien_vec3 *offsets = step->scratch;
    mn_performer_offsets(&self, offsets);
    for (uint32_t i = 0; i < self.director->bone_names.count; i++) {
        int32_t node = self.bones[i].node;
        if (node < 0 || mn_dot(offsets[i], offsets[i]) == 0) continue;
        int32_t parent = pose->skeleton->parents[node];
        mien_matrix into = parent < 0 ? mn_matrix_identity() : mn_matrix_inverse(&pose->matrices[parent]);
        mien_vec3 shift = mn_matrix_vector(&into, mn_turn(actor->body->model->facing, offsets[i]));
        pose->locals[node].translation = mn_add(pose->locals[node].translation, shift);
        mn_pose_compose_branch(pose, (uint32_t)node);
    }
}
