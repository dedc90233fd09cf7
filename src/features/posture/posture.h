/* Body language: an abstract body, which a mind poses and gestures move, laid over whatever clips are playing.
 *
 * Its pose is worked out as keys, 5 to 30 a second on a grid of the world's time, and the pose kernels interpolate
 * between the last two (pose/overlay.h). A key is made in three stages: acting.c decides the channels, trunk.c turns
 * those into rotations of the spine and wings, and arms.c places the hands. */
#ifndef MN_POSTURE_POSTURE_H
#define MN_POSTURE_POSTURE_H

#include "core/feature.h"
#include "features/posture/channels.h"
#include "features/posture/rig.h"

#define MN_POSTURE_TICK (1.0 / 30)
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

/* What a key holds besides rotations. */
typedef struct mn_pelvis_key {
    mien_vec3 shift; /* In the character's frame. */
    float bounce, paw;
    uint32_t moved, turned; /* Whether the pelvis is moved in any way; and whether it is turned. */
} mn_pelvis_key;

/* It is followed by two sets of mn_overlay_key. */
typedef struct mn_posture_state {
    double from, to; /* The times of the two keys. */
    double next_shift, next_glance, next_fidget, next_beat, quick_until;
    mn_random random;
    mn_gesturing gesture;
    /* Springs, each as its values and then their velocities. Moods are slow, and what is acted over them is quick. */
    float mood[2][MN_BODY_ROOM], acted[2][MN_BODY_SHAPE_ROOM], hands[2][2][MN_HAND_NUMBERS];
    mn_pelvis_key pelvis[2], shown; /* At the two keys, and `fraction` of the way between them. */
    float fraction;
    uint32_t curled[2];      /* For each set of keys, a bit for each hand whose fingers it moves. */
    float breath, sway, bob; /* Phases, 0 to 1. */
    float weight, glance[2]; /* Where it has shifted to, and where it is glancing. */
    float at_ease, planted;  /* How far the clips leave its trunk and its legs alone. */
    float standing, unused;  /* From 0 on the move to 1 at rest. */
    float alive;             /* Rises from 0 after it is settled. */
    float voice;             /* How open its mouth was at the last key. */
    float expressiveness, dip;
    int16_t links[MN_BODY_ROOM + MN_MOST_STANCES]; /* The mind's channel for each of its own, or -1. */
    int16_t stance;
    uint16_t newest; /* Which set of keys is at `to`. */
    uint16_t snap;   /* The next keys ease from nothing. */
    uint16_t lost;   /* 1 + a gesture that was cut short since the last step. */
} mn_posture_state;
MN_FLAT_END

static inline mn_overlay_key *mn_body_keys(const mn_posture_rig *rig, mn_posture_state *state, uint32_t set) {
    return (mn_overlay_key *)(void *)(state + 1) + (size_t)set * rig->group_count;
}

/* A damped spring's exact step: the new offset from its goal, and the new velocity, from the old ones. */
typedef struct mn_spring_step {
    float keep, push, pull, drag;
} mn_spring_step;

mn_spring_step mn_spring_step_of(float frequency, float seconds);

static inline void mn_springs_advance(mn_spring_step step, float *restrict values, float *restrict velocities,
                                      const float *restrict goals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        float offset = values[i] - goals[i];
        /* The sum drops what is too small to matter, before it can become a denormal. */
        values[i] = goals[i] + ((offset * step.keep + velocities[i] * step.push + 1e-9f) - 1e-9f);
        velocities[i] = (offset * step.pull + velocities[i] * step.drag + 1e-9f) - 1e-9f;
    }
}

/* One key in the making. */
typedef struct mn_body_moment {
    const mn_actor *actor;
    const mn_body_language *body;
    mn_posture_state *state;
    double time;
    float seconds; /* Since the last key. */

    /* From situation.c. */
    float at_ease, planted, free[2];
    bool holds[2];                  /* The hand has a prop. */
    float moving, walking, running; /* The shares of all its gaits, of its walk and of its run. */

    /* From acting.c. */
    float shape[MN_BODY_SHAPE_ROOM];
    float swing, bounce;
    const mn_hand_place *hands[2]; /* NULL for one that hangs free. */
    mien_vec3 target;              /* Of a gesture, in the character's frame. */
    mn_spring_step hand_spring;

    /* From trunk.c: each joint's own turn, as a rotation vector; and the whole trunk's. */
    mien_vec3 turns[MN_POSTURE_SPINE], trunk;
    mn_overlay_key *key;
    mn_pelvis_key *pelvis;
} mn_body_moment;

/* A rotation vector as a quaternion, to within 1% up to a radian. */
static inline mien_quat mn_small_turn(mien_vec3 turn) {
    float squared = mn_dot(turn, turn), half = 0.5f - squared * (1.0f / 48);
    return (mien_quat){turn.x * half, turn.y * half, turn.z * half, 1 - squared * (0.125f - squared * (1.0f / 384))};
}

/* A turn in the character's frame, as a joint's own. */
static inline mien_quat mn_joint_turn(const mn_posture_joint *joint, mien_vec3 turn) {
    mien_vec3 own = mn_add_scaled(mn_scale(joint->axes[0], turn.x), joint->axes[1], turn.y);
    return mn_small_turn(mn_add_scaled(own, joint->axes[2], turn.z));
}

/* Adds `turn` to a joint's animation, whose swing about the middle of its walk is first multiplied by `swing`. */
void mn_joint_lay(const mn_body_moment *moment, const mn_posture_joint *joint, mien_quat turn, float swing);

void mn_body_read_situation(mn_body_moment *moment);
void mn_body_act(mn_body_moment *moment);
void mn_body_pose_trunk(mn_body_moment *moment);
void mn_body_pose_arms(mn_body_moment *moment);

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
