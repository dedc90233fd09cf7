/* A body's locomotion as loaded: one or more sets of clips, such as standing, crouched and armed. */
#ifndef MN_LOCOMOTION_SETS_H
#define MN_LOCOMOTION_SETS_H

#include "features/playback/actor.h"

enum { MN_MOST_DIRECTIONS = 8, MN_MANOEUVRE_SAMPLES = 32, MN_MOST_BENT = 4 };

/* The gaits of a set that travel one way. They are neighbours in its blend space, from slow to fast. */
typedef struct mn_direction {
    float bearing; /* Radians to the left of forward. */
    uint32_t first, count;
} mn_direction;

typedef enum mn_manoeuvre_kind {
    MN_MANOEUVRE_START,
    MN_MANOEUVRE_STOP,
    MN_MANOEUVRE_PIVOT,
    MN_MANOEUVRE_TURN,
    /* These three only show: they move nothing. */
    MN_MANOEUVRE_JUMP,
    MN_MANOEUVRE_FALL,
    MN_MANOEUVRE_LAND
} mn_manoeuvre_kind;

/* The content key of each kind. Ends with NULL. */
extern const char *const mn_manoeuvre_keys[];

/* A moment at which a manoeuvre may be entered or left. */
typedef struct mn_manoeuvre_sample {
    float speed;
    float lap; /* Where in its lap a gait has the foot most like this: see mn_locomotion.footfall. */
} mn_manoeuvre_sample;

/* A clip that plays once, in place of the gaits. */
typedef struct mn_manoeuvre {
    const mn_clip *clip;
    mn_manoeuvre_kind kind;
    double from, until; /* Without the standing about at either end of a raw take. */
    mien_vec3 way;      /* The direction of its whole travel, in model space. */
    mn_manoeuvre_sample samples[MN_MANOEUVRE_SAMPLES];
} mn_manoeuvre;

/* Bones that share a turn about the vertical, each below the one before. */
typedef struct mn_bend {
    uint32_t bones[MN_MOST_BENT];
    uint32_t count;
} mn_bend;

typedef struct mn_air {
    uint32_t controller;
    float jump_height, step; /* Metres, at scale 1. */
    float control;           /* The share of its acceleration that it has in the air. */
    float grace;             /* Seconds after a ledge in which it may still jump. */
} mn_air;

/* How an actor walks by its mood: factors on the speed that it picks for itself, and on its steps a second. */
typedef struct mn_gait_manner {
    float pace, cadence;
} mn_gait_manner;

/* One set. The members of its blend space are its gaits, direction by direction with forward first, and then the idle
 * and the turns. A gait has its speed as `x` and its bearing as `y`. */
typedef struct mn_locomotion {
    mn_blend blend;
    int32_t source; /* That blend space, as a playable. */
    uint32_t controller;
    uint32_t gait_count; /* Of those that go forward. */
    uint32_t idle;
    int32_t turns[2];     /* To the left and to the right; -1 if there is no such clip. */
    float turn_speeds[2]; /* Of those clips, in radians a second. */
    float turn_rate;      /* The fastest that it turns. */
    float acceleration;   /* m/s², at scale 1. */
    float max_stride;     /* Times a clip's own. */
    mn_direction directions[MN_MOST_DIRECTIONS];
    uint32_t direction_count;
    const mn_manoeuvre *manoeuvres;
    uint32_t manoeuvre_count;
    /* The phase at which one and the same foot is furthest forward. Laps count from there, in every set. */
    double footfall;
    const struct mn_locomotion_sets *all;
    mn_gait_manner (*manner)(const mn_actor *actor); /* A later feature may set the first set's, which serves all. */
} mn_locomotion;

typedef struct mn_locomotion_sets {
    const mn_air *air; /* NULL: it never leaves the ground by itself. */
    int32_t hips;      /* What orientation warping turns; -1 if the body has no spine to turn back. */
    mn_bend spine, neck;
    float hips_share; /* Of that warp. A feet animator lowers it, and does the rest. */
    float lead;       /* The share of a coming turn that the head takes first. */
    uint32_t count;
    mn_locomotion items[]; /* Their sources are neighbours. */
} mn_locomotion_sets;

/* Of a body that walks. The feature's data is its first set. */
static inline const mn_locomotion_sets *mn_character_sets(const mien_character *body) {
    return ((const mn_locomotion *)body->features[MN_FEATURE_LOCOMOTION])->all;
}

/* Adds their playables and controllers to `playback`, and returns the first. */
const mn_locomotion *mn_locomotion_read(mn_load *load, mn_playback *playback, const mn_json *section);
/* For a set whose gaits are read. `foot` is the node that they were measured by, or -1. */
bool mn_manoeuvres_read(mn_load *load, const mn_playback *playback, const mn_json *section, const mn_json *air,
                        int32_t foot, mn_locomotion *set);

/* To and from a set's phase. A lap runs from 0 to 1. */
static inline float mn_locomotion_lap(const mn_locomotion *set, double phase) {
    double laps = (phase - set->footfall) / (set->blend.members->mark_count ? set->blend.members->mark_count : 1);
    return (float)(laps - floor(laps));
}

static inline double mn_locomotion_phase(const mn_locomotion *set, float lap) {
    return fmod(set->footfall + (double)lap * set->blend.members->mark_count, set->blend.cycle);
}

static inline double mn_manoeuvre_sample_time(const mn_manoeuvre *manoeuvre, uint32_t sample) {
    return manoeuvre->from + (manoeuvre->until - manoeuvre->from) * sample / (MN_MANOEUVRE_SAMPLES - 1);
}

#endif
