/* The director: a story, its actions, and what each actor keeps of them. */
#ifndef MN_DIRECTOR_DIRECTOR_H
#define MN_DIRECTOR_DIRECTOR_H

#include "base/step.h"
#include "content/writer.h"
#include "core/when.h"
#include "features/director/gesture.h"
#include "features/director/sound.h"
#include "features/director/steering.h"
#include "features/director/wheel.h"

/* ---- Loaded ---- */

typedef struct mn_path {
    const float *times;
    const mien_vec3 *offsets;
    uint32_t count;
    uint32_t bone; /* Among the director's. */
} mn_path;

typedef struct mn_held_feeling {
    mien_name feeling;
    float value;
} mn_held_feeling;

typedef struct mn_variant {
    const mn_json *source; /* Only until the load ends. */
    mn_path *paths;
    mn_held_feeling *feelings;
    uint32_t path_count, feeling_count;
    mien_name clip;
    double duration; /* 0 until mn_director_time_variant. */
    mn_move move;
    float mood; /* Below 0: any. */
    float transition, volume;
    int32_t sound, check; /* -1: none. */
    bool loop;
} mn_variant;

typedef struct mn_stored_action {
    mn_variant *variants; /* 1 to 64. */
    uint32_t count;
    int32_t reaction; /* Its index among the reactions, or -1. */
} mn_stored_action;

/* The facts that an exit's `when` has besides the actor's numbers, in the order of their keys. */
typedef enum mn_measure {
    MN_MEASURE_TIME,
    MN_MEASURE_VISITS,
    MN_MEASURE_STEP,
    MN_MEASURE_PASSES,
    MN_MEASURE_FAILS,
    MN_MEASURE_STREAK,
    MN_MEASURE_DISTANCE,
    MN_MEASURE_WATCHING,
    MN_MEASURE_SPEED,
    MN_MEASURE_APPROACH,
    MN_MEASURE_OVERALL_WATCHING,
    MN_MEASURE_OVERALL_SPEED,
    MN_MEASURE_OVERALL_APPROACH,
    MN_MEASURES
} mn_measure;

extern const mn_number_hooks mn_story_measures;

typedef struct mn_exit {
    mn_when when;
    int32_t mood;   /* That it must be in, or -1. */
    uint32_t check; /* The mn_outcome that the last check must have had; NONE for any. */
    uint32_t to, limit;
    bool interrupts;
} mn_exit;

/* A round of a lesson goes through these in order. A string of actions only ever shows. */
typedef enum mn_phase { MN_PHASE_SHOW, MN_PHASE_COUNT_IN, MN_PHASE_OBSERVE, MN_PHASE_REACT } mn_phase;
extern const char *const mn_phase_names[]; /* Ends with NULL. */
typedef enum mn_join { MN_JOIN_NEVER, MN_JOIN_RETRIES, MN_JOIN_ALWAYS } mn_join;
typedef enum mn_outcome { MN_OUTCOME_NONE, MN_OUTCOME_PASSED, MN_OUTCOME_FAILED } mn_outcome;

typedef struct mn_story_step {
    int32_t action, gesture;
} mn_story_step;

/* An index that may be left out is then -1. */
typedef struct mn_story_state {
    mn_story_step *steps;
    mn_exit *exits;
    uint32_t step_count, exit_count, retries;
    int32_t next, count_in, watch, praise, fail;
    mn_join join;
    double longest; /* 0: no limit. */
    mn_pull pull;   /* Its strength is 0 if it has no mood. */
    bool lesson, repeat, swing, end;
    bool interruptible; /* Some exit is tried on every tick. */
    bool life;          /* It has no steps, and leaves the actor to its life. */
} mn_story_state;

enum { MN_VOICE_SIGNALS = 4 }; /* The loudness, then the light's red, green and blue. */

typedef struct mn_director {
    mn_names state_names, action_names, gesture_names, sound_names, bone_names;
    mn_story_state *states; /* At least one. */
    mn_stored_action *actions;
    mn_gesture *gestures;
    mn_sound *sounds;
    mn_pull *jolts; /* Of the mood, by the brain's stimuli; NULL if there are none. */
    uint32_t reaction_count;
    mn_wheel wheel;
    mien_name idle, layer;
    mien_name voice_signals[MN_VOICE_SIGNALS];
    float radius, height, speed;
} mn_director;

/* `model` is the body's, and may be NULL. */
mn_director *mn_director_read(mn_load *load, const mn_json *section, const mien_model *model);
bool mn_director_read_store(mn_load *load, const mn_json *section, mn_director *director);
/* The index of the name under `key`; -1 if there is no such key, or on failure. */
int32_t mn_director_refer(mn_load *load, const mn_json *object, const char *key, const mn_names *names,
                          const char *what);
/* Gives a variant its duration, once that of its clip is known. */
void mn_director_time_variant(const mn_director *director, mn_variant *variant, double clip_seconds);
/* Warns of unreachable states, dead ends and unused actions. */
bool mn_director_check(mn_load *load, const mn_director *director, const mn_json *section);

/* ---- State ---- */

MN_FLAT_BEGIN
typedef struct mn_story_progress {
    double time;
    uint32_t visits, step, retries, unused;
} mn_story_progress;

typedef struct mn_path_bone {
    mien_vec3 from; /* Its offset when the action began. */
    int32_t node;   /* For the world to set; -1 if the body lacks it. */
} mn_path_bone;

/* Followed by the arrays of mn_performer. Times are on its own clock, which runs only while it is in charge. */
typedef struct mn_director_state {
    double clock;
    double action_start, action_end, sound_start;
    uint64_t ticks;
    mn_random random;
    mn_observer observer;
    mn_visitor given, given_before; /* By the host: for the end of this step, and for its start. */
    mn_steering steering;
    mn_wheel_state wheel;
    float mood_before; /* What showed when the action began. */
    float volume, score;
    uint32_t state, variant, passes, fails, streak;
    int32_t action, check, sound; /* -1: none. With no action, it decides at its next think. */
    uint8_t phase, outcome;
    uint8_t announced; /* The state's entry has been reported. */
    uint8_t slowed;    /* For the world: its clip is not at its own speed. */
} mn_director_state;
MN_FLAT_END

/* One actor's director, for the length of one call. */
typedef struct mn_performer {
    const mn_actor *actor;
    const mn_director *director;
    mn_director_state *state;
    mn_story_progress *progress; /* By state. */
    uint64_t *used;              /* By reaction: a bit for each variant. */
    mn_path_bone *bones;
    mn_window *window; /* Only if there are gestures. */
} mn_performer;

size_t mn_director_state_size(const mn_director *director);
mn_performer mn_performer_at(const mn_director *director, void *state);

/* NULL between actions. */
static inline const mn_variant *mn_performer_variant(const mn_performer *self) {
    return self->state->action < 0 ? NULL
                                   : &self->director->actions[self->state->action].variants[self->state->variant];
}

static inline bool mn_performer_lives(const mn_performer *self) {
    return self->director->states[self->state->state].life;
}

/* ---- Deciding: story.c ---- */

typedef struct mn_next_action {
    int32_t action;
    int32_t check; /* A gesture, whose window it then lasts for; or -1. */
} mn_next_action;

void mn_story_enter(const mn_performer *self, uint32_t state);
/* Counts the action that has just ended, and takes any exit that is then open. */
void mn_story_advance(const mn_performer *self);
/* The state that an exit opens to in the middle of an action, or of a stay in life; or -1. */
int32_t mn_story_interruption(const mn_performer *self);
mn_next_action mn_story_next_action(const mn_performer *self);
/* The story's pull on the mood, as it is now. */
mn_pull mn_story_pull(const mn_performer *self);
uint32_t mn_pick_variant(const mn_performer *self, uint32_t index);

/* ---- The step: perform.c ---- */

typedef struct mn_stage_directions {
    const mn_step *step;
    const mn_visitor_script *script; /* May be NULL. */
    mien_vec3 script_origin;         /* Where the script has its (0, 0, 0). */
    mien_place place;
    float scale;
    bool walks;
    const struct mn_actor *navigated; /* The actor, if navigation steers it. */
} mn_stage_directions;

void mn_performer_start(const mn_performer *self, uint64_t seed, mien_place place);
/* Returns how many seconds into the step its last new action or stay in life began, or below 0 if none did. */
double mn_performer_think(const mn_performer *self, const mn_stage_directions *stage);
/* Drops the action, which will start over, with its sound and its paths. */
void mn_performer_cut(const mn_performer *self);

/* What shows, as of its clock. */
mien_place mn_performer_place(const mn_performer *self);
float mn_performer_mood(const mn_performer *self);
float mn_performer_loudness(const mn_performer *self);
/* What the visitor has shown in this action. `judged`: its check is over. */
void mn_performer_attitudes(const mn_performer *self, bool judged, float attitudes[MN_ATTITUDES]);
/* The seconds on the state's timer. */
double mn_performer_state_time(const mn_performer *self);
/* Writes an offset for each of the director's bones. A step's scratch memory has room for them. */
void mn_performer_offsets(const mn_performer *self, mien_vec3 *offsets);

/* ---- Saves: director_save.c ---- */

void mn_performer_save(const mn_performer *self, mn_writer *writer);
bool mn_performer_restore(mn_load *load, const mn_performer *self, const mn_json *saved);

#endif
