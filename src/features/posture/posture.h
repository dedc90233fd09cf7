/* Body language: an abstract body, which a mind poses and gestures move, laid over whatever clips are playing.
 *
 * Its pose is worked out as keys, 5 to 30 a second on a grid of the world's time, and the pose kernels interpolate
 * between the last two (pose/overlay.h). A key is made in stages: acting.c decides the channels, trunk.c and arms.c
 * turn those into rotations of the joints, and lay.c writes them as the overlay has them.
 *
 * Trembling and glances need quick keys, but the rest changes slowly. So only some keys are reviews, which read the
 * situation and the mind, and place the hands: 5 a second, or all of them while the mood or a hand is on the move. */
#ifndef MN_POSTURE_POSTURE_H
#define MN_POSTURE_POSTURE_H

#include "base/twice.h"
#include "core/feature.h"
#include "features/posture/channels.h"
#include "features/posture/rig.h"

#define MN_POSTURE_TICK (1.0 / 30)
#define MN_POSTURE_CALM 6 /* The most ticks between keys, and between reviews. */
#define MN_MOST_EXPRESSIVE 2.0f
enum { MN_MOST_STANCES = 64 };

/* Where one hand goes, written for the left. */
typedef struct mn_hand_place {
    mn_body_part part;
    mien_vec3 at;  /* In the part's radii. */
    mien_vec3 out; /* From there, in lengths of the arm. */
    mien_vec3 elbow, fingers, palm;
    float grip, point;
    bool used;
} mn_hand_place;

/* A way of holding the arms. */
typedef struct mn_arm_stance {
    mn_hand_place hands[2];
    bool walking; /* It is kept up on the move. */
} mn_arm_stance;

typedef struct mn_gesture_key {
    float time;
    int32_t stance; /* That the hands make for on the way to this key; or -1. */
    float shape[MN_BODY_SHAPE_COUNT];
} mn_gesture_key;

typedef struct mn_body_gesture {
    const mn_gesture_key *keys; /* With a neutral one at each end. */
    uint32_t key_count;
    float seconds;
    /* How likely it is as a fidget: `fidget`, and `suits` times the channels. */
    float fidget, suits[MN_BODY_CHANNELS];
    bool beat, fidgets;
    uint8_t hands; /* A bit for each that it uses. */
} mn_body_gesture;

typedef struct mn_body_language {
    mn_posture_rig rig;
    mn_names stance_names, gesture_names;
    const mn_arm_stance *stances;
    const mn_body_gesture *gestures;
    const mn_keyframes **easy; /* The clips that leave its limbs free. */
    uint32_t easy_count;
    int32_t feet; /* The animator that plants them, or -1. */
    float expressiveness, restlessness;
} mn_body_language;

/* One hand as numbers that can be eased: in the chest's frame, and mirrored if it is the right. */
enum {
    MN_HAND_PLACE = 0,
    MN_HAND_ELBOW = 3,
    MN_HAND_FINGERS = 6,
    MN_HAND_PALM = 9,
    MN_HAND_GRIP = 12,
    MN_HAND_POINT,
    MN_HAND_WEIGHT,
    MN_HAND_FREE, /* How far the clips leave the arm alone. */
    MN_HAND_NUMBERS
};

typedef enum mn_gesture_cause {
    MN_GESTURE_NONE,
    MN_GESTURE_FIDGET,
    MN_GESTURE_BEAT,
    MN_GESTURE_ASKED
} mn_gesture_cause;

MN_FLAT_BEGIN
typedef struct mn_gesturing {
    double start;     /* The world's time. */
    mien_vec3 target; /* World space. */
    float tempo, size;
    uint16_t index, cause;
    uint32_t mirrored, aimed;
} mn_gesturing;

/* What a key holds besides the overlay's rotations. */
typedef struct mn_pelvis_key {
    mien_vec3 shift, own_shift; /* In the character's frame; and in the space of the pelvis's parent. */
    float bounce, paw;
    mien_quat turn; /* In its own space. */
} mn_pelvis_key;
_Static_assert(sizeof(mn_pelvis_key) % sizeof(mn_wide) == 0, "keys are mixed four numbers at a time");

/* What the rest of the actor was doing at the last review. */
typedef struct mn_body_situation {
    float at_ease, planted, free[2];
    float moving, walking, running; /* The shares of all its gaits, of its walk and of its run. */
    uint8_t holds[2];               /* The hand has a prop. */
    uint16_t looks;                 /* It has something to look at. */
} mn_body_situation;

/* An arm whose hand is placed. */
typedef struct mn_arm_placing {
    mien_quat bones[3]; /* Local rotations, under a collar bone that is not turned. */
    float weight, grip, point, unused;
} mn_arm_placing;

/* It is followed by two sets of mn_overlay_key. */
typedef struct mn_posture_state {
    double from, to; /* The times of the two keys. */
    double next_shift, next_glance, next_fidget, next_beat, quick_until, reviewed, next_review;
    mn_random random;
    mn_gesturing gesture;
    /* Springs, each as its values and then their velocities. Moods are slow, and what is acted over them is quick. */
    float mood[2][MN_BODY_ROOM], acted[2][MN_BODY_SHAPE_ROOM], hands[2][2][MN_HAND_NUMBERS];
    float goals[MN_BODY_ROOM]; /* Of the mood. */
    mn_body_situation situation;
    mn_arm_placing solved[2], placed[2]; /* At the last review; and at the last key, on the way to that. */
    mn_pelvis_key pelvis[2], shown;      /* At the two keys, and now. */
    uint64_t blends[2];                  /* For each set of keys: see mn_pose_overlay. */
    uint8_t moves[2], turns[2]; /* For each: whether the pelvis is moved in any way; and whether it is turned. */
    float breath, sway, bob;    /* Phases, 0 to 1. */
    float weight, glance[2];    /* Where it has shifted to, and where it is glancing. */
    float at_ease, planted;     /* How far the clips leave its trunk and its legs alone. */
    float standing;             /* From 0 on the move to 1 at rest. */
    float rhythm;               /* How much it bobs, wrings its hands and trembles. */
    float alive;                /* Rises from 0 after it is settled. */
    float voice;                /* How open its mouth was at the last key. */
    float expressiveness;
    mn_overlay_outcome outcome;                    /* Of the last pose. */
    int16_t links[MN_BODY_ROOM + MN_MOST_STANCES]; /* The mind's channel for each of its own, or -1. */
    int16_t stance;
    uint16_t newest; /* Which set of keys is at `to`. */
    uint16_t snap;   /* The next keys ease from nothing. */
    uint16_t lost;   /* 1 + a gesture that was cut short since the last step. */
} mn_posture_state;
MN_FLAT_END

static inline mn_overlay_key *mn_body_keys(const mn_posture_rig *rig, mn_posture_state *state, uint32_t set) {
    return (mn_overlay_key *)(void *)(state + 1) + (size_t)set * rig->overlay.count;
}

/* A damped spring's step: the new offset from its goal, and the new velocity, from the old ones. */
typedef struct mn_spring_step {
    float keep, push, pull, drag;
} mn_spring_step;

#define MN_BODY_DAMPING 0.72f /* Below 1, so that a move overshoots a little and settles, as a limb does. */

/* Its decay and its ringing are one complex exponential, which is found by scaling and squaring. */
static inline mn_spring_step mn_spring_step_of(float frequency, float seconds) {
    if (frequency * seconds > 20) return (mn_spring_step){0};
    float decay = MN_BODY_DAMPING * frequency, ring = frequency * sqrtf(1 - MN_BODY_DAMPING * MN_BODY_DAMPING);
    float x = decay * seconds / -32, y = ring * seconds / 32, cosine = 1 + x + (x * x - y * y) / 2, sine = y + x * y;
    MN_UNROLL for (int i = 0; i < 5; i++) {
        float squared = cosine * cosine - sine * sine;
        sine *= cosine + cosine;
        cosine = squared;
    }
    float push = sine / ring;
    return (mn_spring_step){cosine + decay * push, push, -frequency * frequency * push, cosine - decay * push};
}

static inline void mn_springs_advance(mn_spring_step step, float *restrict values, float *restrict velocities,
                                      const float *restrict goals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        float offset = values[i] - goals[i];
        /* The sum drops what is too small to matter, before it can become a denormal. */
        values[i] = goals[i] + ((offset * step.keep + velocities[i] * step.push + 1e-9f) - 1e-9f);
        velocities[i] = (offset * step.pull + velocities[i] * step.drag + 1e-9f) - 1e-9f;
    }
}

/* Takes each value a share of the way to its goal. */
static inline void mn_floats_ease(float *restrict values, const float *restrict goals, float share, size_t count) {
    for (size_t i = 0; i < count; i++) values[i] = mn_lerp(values[i], goals[i], share);
}

/* What is added to the animation of one group's joints. */
typedef struct mn_group_turns {
    float turn[3][MN_GROUP]; /* Rotation vectors, in the character's frame. */
    float swing[MN_GROUP];   /* The share by which a joint's swing about the middle of its walk grows. */
} mn_group_turns;

/* One key in the making. */
typedef struct mn_body_moment {
    const mn_actor *actor;
    const mn_body_language *body;
    mn_posture_state *state;
    mn_pelvis_key *pelvis;
    double time;
    float seconds;      /* Since the last key. */
    float since_review; /* Seconds, if this is a review. */
    bool reviews;

    /* From acting.c. */
    float shape[MN_BODY_SHAPE_ROOM];
    float swing, bounce;           /* 0 leaves the walk as it is. */
    float quiver[2];               /* Radians by which placed arms swing out and up, in a tremble or a laugh. */
    const mn_hand_place *hands[2]; /* At a review; NULL for one that hangs free. */
    mien_vec3 target;              /* Of a gesture, in the character's frame. */
    float hands_frequency;

    /* From trunk.c: each joint's own turn, as a rotation vector; and the whole trunk's. */
    mien_vec3 turns[MN_POSTURE_SPINE], trunk;
    /* From arms.c, for a humanoid. */
    mien_vec3 collars[2];
    float fingers[2], curls[2]; /* How far each hand's are taken from the clips; and that times their curl. */

    mn_group_turns groups[MN_POSTURE_GROUPS];
} mn_body_moment;

/* A rotation vector as a quaternion, to within 1% up to a radian. */
static inline mien_quat mn_small_turn(mien_vec3 turn) {
    float squared = mn_dot(turn, turn), half = 0.5f - squared * (1.0f / 48);
    return (mien_quat){turn.x * half, turn.y * half, turn.z * half, 1 - squared * (0.125f - squared * (1.0f / 384))};
}

static inline void mn_joint_turn(mn_body_moment *moment, const mn_posture_joint *joint, mien_vec3 turn, float swing) {
    mn_group_turns *group = &moment->groups[joint->group];
    group->turn[0][joint->lane] = turn.x;
    group->turn[1][joint->lane] = turn.y;
    group->turn[2][joint->lane] = turn.z;
    group->swing[joint->lane] = swing;
}

/* Has the next key be a review. */
static inline void mn_body_review_soon(mn_posture_state *state) { state->next_review = 0; }

void mn_body_read_situation(const mn_body_moment *moment);
void mn_body_act(mn_body_moment *moment);
void mn_body_pose_trunk(mn_body_moment *moment);
void mn_body_pose_arms(mn_body_moment *moment);
/* Writes the state's newest key. */
void mn_body_lay(const mn_body_moment *moment);

/* The value of a channel, or of a stance after those, that the mind wants; times the actor's expressiveness. */
float mn_body_wanted(const mn_actor *actor, uint32_t index);
/* Begins a gesture at the world's `time`. `target` may be NULL. */
void mn_body_begin_gesture(const mn_actor *actor, uint32_t index, mn_gesture_cause cause, double time,
                           const mien_vec3 *target);

/* NULL on failure. */
mn_body_language *mn_body_language_read(mn_load *load, const mn_json *section);
/* Fits it to a character whose playback is finished. */
bool mn_body_language_fit(mn_load *load, const mien_character *character, const mn_json *section,
                          mn_body_language *body);
/* Whether the left hand, or with `side` the right, has a prop. */
bool mn_body_hand_holds(const mn_actor *actor, int side);
/* Has the next key begin at the world's present time, so that what was asked for shows at once. */
void mn_body_cut_key(const mn_actor *actor);
void mn_body_init_keys(const mn_posture_rig *rig, mn_posture_state *state);
/* Hooks of playback and of the animators. */
void mn_body_overlay(const mn_actor *actor, const mn_step *step, mn_pose_overlay *overlay);
bool mn_body_pelvis_move(const mn_actor *actor, mn_pelvis_move *move);

extern const mn_verb mn_posture_verbs[];

#endif
