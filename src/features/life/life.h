/* Life: what a character loads for it, and what each actor keeps. All of it is decided on the stepping thread, ten
 * times a second, for one actor after another. Between ticks an actor is only paid what its activity gives. */
#ifndef MN_LIFE_LIFE_H
#define MN_LIFE_LIFE_H

#include "core/do.h"
#include "features/brain/actor.h"
#include "features/tags/tags.h"
#include "mien/life.h"

enum {
    MN_LIFE_RATE = 10,   /* Ticks a second. An actor senses and chooses on every second one. */
    MN_MEMORY_SLOTS = 6, /* For each tag that it watches for. */
    MN_LIKING_SLOTS = 16,
    MN_SHUNNED_SLOTS = 16
};

#define MN_SHUN_SECONDS 10.0 /* That a target which failed is left alone. */
#define MN_INCUMBENT 1.25f   /* How much better a score must be to replace what it is on its way to. */

/* ---- Loaded ---- */

/* Where an activity happens. Each but the first is a key of the content, in this order. */
typedef enum mn_venue {
    MN_VENUE_HERE,
    MN_VENUE_USE,
    MN_VENUE_NEAR,
    MN_VENUE_AWAY,
    MN_VENUE_WANDER,
    MN_VENUES
} mn_venue;
extern const char *const mn_venue_words[]; /* Ends with NULL. */

typedef struct mn_life_activity {
    mn_when when;
    mn_do deeds, after;
    mn_stimulus gives;
    const char *subject; /* The interaction or the tag; else "". */
    mien_name subject_name;
    double shortest, longest, cooldown; /* Seconds. */
    float within;                       /* Metres; for a wander, its radius. */
    float speed;                        /* 0: its own pace. Below 0: its run. */
    int32_t priority;
    uint32_t watch; /* The tag's place among those watched for. */
    mn_venue venue;
    bool timed; /* It has a `for`. Without one, it takes that of a prop that has one. */
} mn_life_activity;

/* What sets a reflex off. Each is a key of the content, in this order. */
typedef enum mn_cause {
    MN_CAUSE_REACTION,
    MN_CAUSE_STIMULUS,
    MN_CAUSE_EVENT,
    MN_CAUSE_TRIGGER,
    MN_CAUSE_SEES,
    MN_CAUSE_WHEN
} mn_cause;

typedef struct mn_reflex {
    mn_when when;
    mn_do deeds;
    double cooldown;
    mien_name name;                    /* Of its cause. */
    uint32_t output;                   /* For a reaction: of the brain. */
    uint32_t first_stage, stage_count; /* In place of that, if it has stages: slots of the brain. */
    int32_t edge;                      /* For an event: a mien_edge, or -1 for whichever begins it. */
    mn_cause cause;
} mn_reflex;

typedef struct mn_watched_tag {
    mien_name tag;
    bool props; /* A reflex wants to see props with it. Activities know them without. */
} mn_watched_tag;

typedef struct mn_life {
    mn_names activity_names, reflex_names, watch_names;
    mn_life_activity *activities;
    uint32_t *ranked; /* The activities, by falling priority and then as in the file. */
    mn_reflex *reflexes;
    mn_watched_tag *watches;
    float *pleasures; /* By stimulus; below 0 it is unpleasant. */
    mn_nudge *needs;  /* Each with the value at which it is at its limit. */
    uint32_t need_count;
    float sight, fov_cosine, memory, learning;
    bool hears;      /* Some reflex waits for an event or a trigger. */
    double patience; /* Seconds that it may stay on one spot on its way. */
} mn_life;

/* The first leaves room for the second, which needs the features of the body. */
mn_life *mn_life_read(mn_load *load, const mn_json *section);
bool mn_life_resolve(mn_load *load, mien_character *character, const mn_json *content);
bool mn_life_check(mn_load *load, const mien_character *character, const mn_json *content, const mien_scene *scene);

/* ---- State ---- */

MN_FLAT_BEGIN
typedef struct mn_memory {
    double seen;    /* The world's time. */
    mn_thing thing; /* Nothing, in a free slot. */
    mien_vec3 at;
    uint8_t in_sight; /* At the last look round. */
    uint8_t met;      /* It has been seen, and not only heard from. */
    uint16_t unused;
} mn_memory;

typedef struct mn_liking {
    mn_thing thing;
    float value;
} mn_liking;

typedef struct mn_shunned {
    double until;
    mn_thing thing;
} mn_shunned;

typedef struct mn_reflex_state {
    double ready;
    mn_thing target;
    uint32_t pending; /* Its cause has come since the last tick. */
    uint32_t holding; /* Its cause held at the last tick. */
} mn_reflex_state;

/* The activity under way. */
typedef struct mn_pursuit {
    double left, length;    /* Seconds in place. */
    double stalls, expires; /* On the way: when it gives up if it has not left `mark`, and when in any case. */
    mien_name resume;       /* What the main layer played before the activity's `do` changed that. */
    mn_thing target;
    mien_vec3 aim;     /* Where the target was when it last set its course; or where it wanders to. */
    mien_vec3 seen_at; /* Where it believed the target to be at the last tick. */
    mien_vec3 mark;
    uint32_t unused;
    int32_t activity; /* -1: none, and the rest is zero. */
    uint32_t resumes;
    uint32_t in_place;
    uint32_t heard; /* A bit for each mien_edge that its walk or its use has reported. */
} mn_pursuit;

/* Followed by the arrays of mn_being. Times are the world's. */
typedef struct mn_life_state {
    mn_pursuit pursuit;
    mn_random random;
    double glance_until;
    mn_thing glance;
    mien_vec3 glance_at, home;
    int32_t interrupted; /* The activity that it was last torn from, or -1. */
    uint32_t liking_count, shunned_count;
    uint8_t beat, has_home;
    uint8_t ordering; /* The order that the body is being given is life's own. */
    uint8_t eager;    /* It chooses at the next tick, whatever its beat. */
    mn_liking likings[MN_LIKING_SLOTS];
    mn_shunned shunned[MN_SHUNNED_SLOTS];
} mn_life_state;

typedef struct mn_life_shared {
    double tick;      /* The number of the last one that ran. */
    uint32_t living;  /* Some actor may have a life. */
    uint32_t skipped; /* Ticks left out after each, in a very long step. */
} mn_life_shared;
MN_FLAT_END

/* One actor's life, for the length of one call. */
typedef struct mn_being {
    mn_actor *actor;
    const mn_life *life;
    mn_life_state *state;
    double *ready; /* By activity: when its cooldown ends. */
    mn_reflex_state *reflexes;
    mn_memory *memories; /* MN_MEMORY_SLOTS for each watch. */
} mn_being;

static inline size_t mn_life_state_size(const mn_life *life) {
    return sizeof(mn_life_state) + life->activity_names.count * sizeof(double) +
           life->reflex_names.count * sizeof(mn_reflex_state) +
           (size_t)life->watch_names.count * MN_MEMORY_SLOTS * sizeof(mn_memory);
}

static inline bool mn_actor_lives(const mn_actor *actor) { return actor && actor->features[MN_FEATURE_LIFE]; }

static inline mn_being mn_actor_being(const mn_actor *actor) {
    MN_ASSERT(mn_actor_lives(actor));
    mn_being self = {.actor = (mn_actor *)actor,
                     .life = mn_actor_data(actor, MN_FEATURE_LIFE),
                     .state = actor->features[MN_FEATURE_LIFE]};
    self.ready = (void *)(self.state + 1);
    self.reflexes = (void *)(self.ready + self.life->activity_names.count);
    self.memories = (void *)(self.reflexes + self.life->reflex_names.count);
    return self;
}

static inline bool mn_thing_is(mn_thing a, mn_thing b) { return a.actor == b.actor && a.prop == b.prop; }
static inline bool mn_thing_any(mn_thing thing) { return thing.actor || thing.prop; }
static inline mien_vec3 mn_being_at(const mn_being *self) { return self->actor->state->place.position; }
/* Whether a time has come. The clock is a sum of steps, and may fall just short of it. */
static inline bool mn_being_reached(const mn_being *self, double time) {
    return self->actor->world->time + 10 * MN_TICK_SLACK >= time;
}

/* The thing must be there. */
static inline mien_vec3 mn_life_thing_at(const mien_world *world, mn_thing thing) {
    return thing.prop ? mn_props_get(mn_world_props(world), thing.prop)->place.position
                      : mn_actor_get(world, thing.actor)->state->place.position;
}

static inline float mn_ground_distance(mien_vec3 a, mien_vec3 b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

/* ---- Who is near: nearby.c ---- */

typedef enum mn_sort_of_thing { MN_TAGGED_ACTORS, MN_TAGGED_PROPS, MN_FREE_PROPS, MN_ALL_PROPS } mn_sort_of_thing;

typedef struct mn_nearby_query {
    mn_sort_of_thing sort;
    mien_name name;   /* The tag, or the interaction. */
    const char *text; /* The same. */
    mien_vec3 at;
    float range;
    bool (*accept)(const void *user, mn_thing thing, mien_vec3 at);
    const void *user;
} mn_nearby_query;

enum { MN_MOST_NEARBY = MN_MEMORY_SLOTS + 2 };

/* Up to `most`, which is no more than MN_MOST_NEARBY, the nearest first. */
uint32_t mn_nearby_find(mien_world *world, const mn_nearby_query *query, mn_thing *found, uint32_t most);
/* Before the first search, and whenever things may have moved. */
void mn_nearby_forget(mien_world *world);
bool mn_nearby_reserve(mien_world *world, uint32_t slot_capacity);
void mn_nearby_release(mien_world *world);

/* ---- Senses and attention: senses.c ---- */

void mn_being_sense(const mn_being *self);
/* Another actor has made itself known, seen or not. */
void mn_being_hear_from(const mn_being *self, const mn_actor *other);
/* Where it believes a thing with a watched tag to be. False if it has forgotten it, or the thing is gone. */
bool mn_being_recall(const mn_being *self, uint32_t watch, mn_thing thing, mien_vec3 *at);
void mn_being_glance(const mn_being *self, mn_thing thing, mien_vec3 at);
void mn_being_attend(const mn_being *self);

/* ---- Likings: likings.c ---- */

float mn_being_liking(const mn_being *self, mn_thing thing);
void mn_being_set_liking(const mn_being *self, mn_thing thing, float value);
void mn_being_learn(const mn_being *self, uint32_t stimulus, const mn_stimulation *stimulation);

/* ---- Reflexes: reflexes.c ---- */

/* Notes that a cause has come, for the reflexes that wait for it. */
void mn_being_prompt(const mn_being *self, mn_cause cause, mien_name name, mn_thing target);
void mn_being_hear(const mn_being *self, const mien_event *event);
/* Fires those whose cause has begun; or, unless `free`, only lets the causes pass. */
void mn_being_react(const mn_being *self, bool free);

/* ---- Choosing: choose.c ---- */

typedef enum mn_hindrance {
    MN_UNHINDERED,
    MN_HINDERED_BY_WHEN,
    MN_HINDERED_BY_COOLDOWN,
    MN_HINDERED_BY_BODY,
    MN_HINDERED_BY_TARGET
} mn_hindrance;

typedef struct mn_option {
    mn_thing target;
    mien_vec3 at;
    float strength, distance, liking;
    float appeal; /* What picks among an activity's targets. */
    float score;  /* The same, but without the liking while some need is at its limit. */
    int32_t activity;
    mn_hindrance hindrance;
} mn_option;

bool mn_being_is_desperate(const mn_being *self);
bool mn_being_shuns(const mn_being *self, mn_thing thing);
void mn_being_shun(const mn_being *self, mn_thing thing, double seconds);
/* An activity with its best target; and the one under way with the target that it has. */
mn_option mn_being_weigh(const mn_being *self, uint32_t index);
mn_option mn_being_weigh_pursuit(const mn_being *self);
/* What it should be doing, which may be what it is. The activity is -1 for nothing. */
mn_option mn_being_choose(const mn_being *self);

/* ---- Carrying an activity out: pursue.c and course.c ---- */

/* Whether life is what leads the actor: not a story, the player or the host's code. */
bool mn_being_leads(const mn_being *self);
void mn_being_begin(const mn_being *self, const mn_option *option);
void mn_being_pursue(const mn_being *self);
/* Ends the activity under way, if any, and lets go of the body. */
void mn_being_stop(const mn_being *self, mien_edge edge);
void mn_being_pay(const mn_being *self, double seconds);
/* The seconds after which the prop that it uses sends its user away; 0 if it never does. */
double mn_being_prop_seconds(const mn_being *self);
/* Plays what has that name on the main layer; and the name's text, which is "" if the body has no such thing. */
void mn_life_play_again(const mn_actor *actor, mien_name playable);
const char *mn_life_playable_text(const mn_actor *actor, mien_name playable);

/* The speed to ask for, where 0 is the body's own pace. It must be able to walk. */
float mn_being_speed(const mn_being *self, const mn_life_activity *activity);
/* Somewhere to wander to, and somewhere that is `distance` from a threat; each on the near side of any wall. */
mien_vec3 mn_being_stroll(const mn_being *self, float radius);
mien_vec3 mn_being_refuge(const mn_being *self, mien_vec3 threat, float distance);

/* ---- The feature's hooks ---- */

bool mn_life_explain(const mn_actor *actor, mien_name name, mien_why *why);
void mn_life_draw(const mn_actor *actor, const mien_debug_draw *draw);
void mn_life_save(const mn_actor *actor, mn_writer *writer);
bool mn_life_restore(mn_load *load, mn_actor *actor, const mn_json *saved);
void mn_life_abandon(mn_actor *actor, const mn_json *saved);

#endif
