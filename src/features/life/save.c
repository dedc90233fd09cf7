/* An actor's life in a save: activities, reflexes, tags and things by name, and times as seconds from now. */
#include <string.h>

#include "features/life/life.h"
#include "features/playback/save.h"

#define LIFE_SAVED_SECONDS 1e9

static bool life_write_thing(const mien_world *world, mn_thing thing, mn_writer *writer) {
    const char *name = mn_thing_name(world, thing);
    if (name && *name)
        mn_write_string(writer, thing.prop ? "prop" : "actor", name);
    else if (name)
        mn_write_number(writer, "prop", thing.prop);
    return name != NULL;
}

static mn_thing life_saved_thing(const mien_world *world, const mn_json *saved) {
    const char *name = mn_get_string(saved, "prop", NULL);
    mien_prop prop = name ? mien_prop_find(world, name) : mn_props_restored(world, mn_json_get(saved, "prop"));
    if (mn_props_get(mn_world_props(world), prop)) return (mn_thing){0, prop};
    return (mn_thing){mien_actor_find(world, mn_get_string(saved, "actor", NULL)), 0};
}

static void life_write_time(const mn_being *self, const char *key, double time, mn_writer *writer) {
    if (!mn_being_reached(self, time)) mn_write_number(writer, key, time - self->actor->world->time);
}

static double life_saved_time(const mn_being *self, const mn_json *saved, const char *key) {
    return self->actor->world->time + mn_get_within(saved, key, 0, 0, LIFE_SAVED_SECONDS);
}

static mien_vec3 life_saved_point(const mn_being *self, const mn_json *saved, const char *key) {
    mien_vec3 point = mn_get_vec3(saved, key, mn_being_at(self));
    return mn_vec3_sane(point) ? point : mn_being_at(self);
}

/* ---- The activity under way ---- */

static void life_save_pursuit(const mn_being *self, mn_writer *writer) {
    const mn_pursuit *pursuit = &self->state->pursuit;
    const mn_life_activity *activity = &self->life->activities[pursuit->activity];
    mn_write_object(writer, "doing");
    mn_write_string(writer, "activity", self->life->activity_names.texts[pursuit->activity]);
    mn_write_string(writer, "venue", mn_venue_words[activity->venue]);
    mn_write_string(writer, "subject", activity->subject);
    (void)life_write_thing(self->actor->world, pursuit->target, writer);
    mn_write_vec3(writer, "aim", pursuit->aim);
    mn_write_vec3(writer, "seen_at", pursuit->seen_at);
    mn_write_vec3(writer, "mark", pursuit->mark);
    mn_write_number(writer, "heard", pursuit->heard);
    life_write_time(self, "stalls", pursuit->stalls, writer);
    life_write_time(self, "expires", pursuit->expires, writer);
    if (pursuit->in_place) {
        mn_write_number(writer, "left", pursuit->left);
        mn_write_number(writer, "length", pursuit->length);
    }
    if (pursuit->resumes) mn_write_string(writer, "resume", mn_life_playable_text(self->actor, pursuit->resume));
    mn_write_end(writer);
}

/* The body would go on with it for ever. */
void mn_life_abandon(mn_actor *actor, const mn_json *saved) {
    const mn_json *doing = mn_json_get(saved, "doing");
    mn_venue venue = (mn_venue)mn_get_keyword(doing, "venue", mn_venue_words, MN_VENUE_HERE);
    if (venue == MN_VENUE_USE) (void)mien_actor_leave(actor->world, actor->id, true);
    if (venue > MN_VENUE_USE && !mn_json_get(doing, "length"))
        (void)mien_actor_set_velocity(actor->world, actor->id, &(mien_vec3){0, 0, 0});
    if (mn_get_string(doing, "resume", NULL))
        mn_life_play_again(actor, mien_name_of(mn_get_string(doing, "resume", NULL)));
}

static void life_restore_pursuit(mn_load *load, const mn_being *self, const mn_json *saved) {
    const mn_json *doing = mn_json_get(saved, "doing");
    const char *name = mn_get_string(doing, "activity", "");
    int32_t index = mn_names_find_text(&self->life->activity_names, name);
    const mn_life_activity *activity = index < 0 ? NULL : &self->life->activities[index];
    if (!activity || (int32_t)activity->venue != mn_get_keyword(doing, "venue", mn_venue_words, -1) ||
        strcmp(activity->subject, mn_get_string(doing, "subject", "")) != 0) {
        mn_warn(load, doing->where, "the activity \"%.200s\" is gone or has changed, and cannot go on", name);
        mn_life_abandon(self->actor, saved);
        return;
    }
    mn_pursuit *pursuit = &self->state->pursuit;
    *pursuit = (mn_pursuit){.stalls = life_saved_time(self, doing, "stalls"),
                            .expires = life_saved_time(self, doing, "expires"),
                            .resume = mien_name_of(mn_get_string(doing, "resume", NULL)),
                            .target = life_saved_thing(self->actor->world, doing),
                            .aim = life_saved_point(self, doing, "aim"),
                            .seen_at = life_saved_point(self, doing, "seen_at"),
                            .mark = life_saved_point(self, doing, "mark"),
                            .activity = index,
                            .resumes = mn_get_string(doing, "resume", NULL) != NULL,
                            .in_place = activity->venue == MN_VENUE_HERE || mn_json_get(doing, "length"),
                            .heard = (uint32_t)mn_get_within(doing, "heard", 0, 0, UINT8_MAX)};
    if (!pursuit->in_place) return;
    /* If the file's `for` has changed, the share that is left is kept. */
    double length = mn_get_within(doing, "length", 0, MN_TICK_SLACK, LIFE_SAVED_SECONDS);
    pursuit->length = mn_get_within(doing, "length", 0, activity->shortest, activity->longest);
    if (pursuit->length < MN_TICK_SLACK || (activity->venue == MN_VENUE_USE && mn_being_prop_seconds(self) > 0))
        pursuit->length = length;
    pursuit->left = mn_get_within(doing, "left", 0, 0, length) * (pursuit->length / length);
}

/* ---- What it knows ---- */

static void life_save_knowledge(const mn_being *self, mn_writer *writer) {
    const mien_world *world = self->actor->world;
    const mn_life_state *state = self->state;
    mn_write_array(writer, "likings");
    for (const mn_liking *liking = state->likings; liking < state->likings + state->liking_count; liking++) {
        if (!mn_thing_name(world, liking->thing)) continue;
        mn_write_object(writer, NULL);
        (void)life_write_thing(world, liking->thing, writer);
        mn_write_float(writer, "liking", liking->value);
        mn_write_end(writer);
    }
    mn_write_end(writer);
    mn_write_array(writer, "shunned");
    for (const mn_shunned *entry = state->shunned; entry < state->shunned + state->shunned_count; entry++) {
        if (mn_being_reached(self, entry->until)) continue;
        mn_write_object(writer, NULL);
        (void)life_write_thing(world, entry->thing, writer);
        life_write_time(self, "for", entry->until, writer);
        mn_write_end(writer);
    }
    mn_write_end(writer);
    mn_write_array(writer, "memories");
    for (uint32_t i = 0; i < self->life->watch_names.count * MN_MEMORY_SLOTS; i++) {
        const mn_memory *memory = &self->memories[i];
        if (!mn_thing_name(world, memory->thing)) continue;
        mn_write_object(writer, NULL);
        mn_write_string(writer, "tag", self->life->watch_names.texts[i / MN_MEMORY_SLOTS]);
        (void)life_write_thing(world, memory->thing, writer);
        mn_write_vec3(writer, "at", memory->at);
        mn_write_number(writer, "ago", world->time - memory->seen);
        mn_write_bool(writer, "in_sight", memory->in_sight);
        mn_write_bool(writer, "met", memory->met);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

static void life_restore_memory(const mn_being *self, const mn_json *saved) {
    const mien_world *world = self->actor->world;
    int32_t watch = mn_names_find_text(&self->life->watch_names, mn_get_string(saved, "tag", ""));
    mn_thing thing = life_saved_thing(world, saved);
    for (int32_t i = 0; watch >= 0 && mn_thing_any(thing) && i < MN_MEMORY_SLOTS; i++) {
        mn_memory *memory = &self->memories[watch * MN_MEMORY_SLOTS + i];
        if (mn_thing_any(memory->thing)) continue;
        *memory = (mn_memory){world->time - mn_get_within(saved, "ago", 0, 0, LIFE_SAVED_SECONDS),
                              thing,
                              life_saved_point(self, saved, "at"),
                              mn_get_bool(saved, "in_sight", false),
                              mn_get_bool(saved, "met", true),
                              0};
        return;
    }
}

static void life_restore_knowledge(mn_load *load, const mn_being *self, const mn_json *saved) {
    const mien_world *world = self->actor->world;
    MN_JSON_EACH(entry, mn_json_get(saved, "likings")) {
        mn_thing thing = life_saved_thing(world, entry);
        if (mn_thing_any(thing))
            mn_being_set_liking(self, thing, mn_get_float(entry, "liking", 0));
        else
            mn_warn(load, entry->where, "there is no \"%.200s\" any more for \"%s\" to like or dislike",
                    mn_get_string(entry, "actor", mn_get_string(entry, "prop", "")), self->actor->name);
    }
    MN_JSON_EACH(entry, mn_json_get(saved, "shunned"))
        mn_being_shun(self, life_saved_thing(world, entry), mn_get_within(entry, "for", 0, 0, MN_SHUN_SECONDS));
    MN_JSON_EACH(entry, mn_json_get(saved, "memories")) life_restore_memory(self, entry);
}

/* ---- The whole ---- */

static void life_save_timers(const mn_being *self, mn_writer *writer) {
    mn_write_object(writer, "cooldowns");
    for (uint32_t i = 0; i < self->life->activity_names.count; i++)
        life_write_time(self, self->life->activity_names.texts[i], self->ready[i], writer);
    mn_write_end(writer);
    mn_write_object(writer, "reflexes");
    for (uint32_t i = 0; i < self->life->reflex_names.count; i++) {
        const mn_reflex_state *reflex = &self->reflexes[i];
        if (!reflex->pending && !reflex->holding && mn_being_reached(self, reflex->ready)) continue;
        mn_write_object(writer, self->life->reflex_names.texts[i]);
        life_write_time(self, "cooldown", reflex->ready, writer);
        mn_write_bool(writer, "pending", reflex->pending);
        mn_write_bool(writer, "holding", reflex->holding);
        (void)life_write_thing(self->actor->world, reflex->target, writer);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

static void life_restore_timers(const mn_being *self, const mn_json *saved) {
    for (uint32_t i = 0; i < self->life->activity_names.count; i++)
        self->ready[i] = life_saved_time(self, mn_json_get(saved, "cooldowns"), self->life->activity_names.texts[i]);
    for (uint32_t i = 0; i < self->life->reflex_names.count; i++) {
        const mn_json *reflex = mn_json_get(mn_json_get(saved, "reflexes"), self->life->reflex_names.texts[i]);
        if (!reflex) continue;
        self->reflexes[i] =
            (mn_reflex_state){life_saved_time(self, reflex, "cooldown"), life_saved_thing(self->actor->world, reflex),
                              mn_get_bool(reflex, "pending", false), mn_get_bool(reflex, "holding", false)};
    }
}

void mn_life_save(const mn_actor *actor, mn_writer *writer) {
    const mn_being self = mn_actor_being(actor);
    const mn_life_state *state = self.state;
    if (state->pursuit.activity >= 0) life_save_pursuit(&self, writer);
    if (state->interrupted >= 0)
        mn_write_string(writer, "interrupted", self.life->activity_names.texts[state->interrupted]);
    if (state->has_home) mn_write_vec3(writer, "home", state->home);
    if (actor->state->attending) mn_write_vec3(writer, "attention", actor->state->attention);
    if (!mn_being_reached(&self, state->glance_until)) {
        mn_write_object(writer, "glance");
        (void)life_write_thing(actor->world, state->glance, writer);
        mn_write_vec3(writer, "at", state->glance_at);
        life_write_time(&self, "for", state->glance_until, writer);
        mn_write_end(writer);
    }
    mn_write_bool(writer, "beat", state->beat);
    mn_write_bool(writer, "eager", state->eager);
    mn_write_number(writer, "random_high", (double)(state->random.state >> 32));
    mn_write_number(writer, "random_low", (double)(state->random.state & UINT32_MAX));
    life_save_knowledge(&self, writer);
    life_save_timers(&self, writer);
}

bool mn_life_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    const mn_being self = mn_actor_being(actor);
    mn_life_state *state = self.state;
    const mn_json *glance = mn_json_get(saved, "glance");
    if (mn_json_get(saved, "doing")) life_restore_pursuit(load, &self, saved);
    state->interrupted = mn_names_find_text(&self.life->activity_names, mn_get_string(saved, "interrupted", ""));
    state->has_home = mn_json_get(saved, "home") != NULL;
    state->home = life_saved_point(&self, saved, "home");
    actor->state->attending = mn_json_get(saved, "attention") != NULL;
    actor->state->attention = life_saved_point(&self, saved, "attention");
    state->glance = life_saved_thing(actor->world, glance);
    state->glance_at = life_saved_point(&self, glance, "at");
    state->glance_until = life_saved_time(&self, glance, "for");
    state->beat = mn_get_bool(saved, "beat", state->beat);
    state->eager = mn_get_bool(saved, "eager", false);
    if (mn_json_get(saved, "random_high"))
        state->random.state = (uint64_t)mn_get_within(saved, "random_high", 0, 0, UINT32_MAX) << 32 |
                              (uint64_t)mn_get_within(saved, "random_low", 0, 0, UINT32_MAX);
    life_restore_knowledge(load, &self, saved);
    life_restore_timers(&self, saved);
    return true;
}
