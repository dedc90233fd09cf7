/* The animator stack: changes to the animated pose, applied in order. */
#ifndef MN_ANIMATORS_ANIMATOR_H
#define MN_ANIMATORS_ANIMATOR_H

#include "features/locomotion/stance.h"
#include "features/sockets/sockets.h"
#include "pose/ik.h"

typedef struct mn_chain {
    const uint32_t *bones; /* Each below the one before. */
    const float *hands;    /* Of each bone's parent at rest: see mn_matrix_hand. */
    uint32_t count;
    float length;    /* At rest, in model space. */
    mien_vec3 bulge; /* Where its middle goes when it bends from straight, in the space of its first bone. */
    bool loose;      /* Its tip hangs from outside it, and is carried along. */
} mn_chain;

typedef struct mn_leg {
    mn_chain chain;
    float ankle_height; /* At rest. */
    float reach;
    mien_vec3 toe; /* From the ankle to the front of the foot, in the ankle's space; may be 0. */
} mn_leg;

typedef struct mn_feet {
    const mn_leg *legs;
    const struct mn_leg_batch *batches; /* The same legs, in SIMD lanes: see feet.h. */
    uint32_t leg_count, batch_count;
    int32_t pelvis;         /* -1 if no bone carries every leg. */
    const mn_span *carried; /* By the pelvis, as runs of nodes. */
    uint32_t carried_count;
    float align;
    bool lock;
    const mn_contacts *const *contacts; /* NULL unless the body walks. */
    const struct mn_legs *together;     /* NULL if the legs must be solved one by one: see legs.h. */
} mn_feet;

typedef struct mn_tilt {
    float pitch, roll, lean, max_angle;
    float length, width;
    /* The four points at which the ground is felt, in model space: behind, ahead, right and left. */
    float x[4], z[4], reach[4];
} mn_tilt;

/* For look_at and ik. */
typedef struct mn_aim {
    mn_chain chain;
    mn_socket anchor;  /* Its target on the body, with the offset and the turn worked in. */
    mn_socket tool;    /* What is aimed or placed: a socket, or else the last bone's joint. */
    mien_vec3 forward; /* In the space of the tool's bone. */
    mien_quat chest;   /* The character's frame at rest, relative to the bone that carries the chain. */
    float max_yaw, max_pitch;
    float eyes;     /* Radians: the most of a look that is left to them. */
    mien_vec3 pole; /* Model space. */
    bool has_pole, has_anchor, has_tool;
    bool matches; /* The tool takes the anchor's rotation. */
} mn_aim;

typedef enum mn_animator_kind { MN_ANIMATOR_FEET, MN_ANIMATOR_TILT, MN_ANIMATOR_LOOK, MN_ANIMATOR_IK } mn_animator_kind;

typedef struct mn_animator {
    mn_animator_kind kind;
    float weight, half_life;
    bool enabled;
    size_t state_at;
    union {
        mn_feet feet;
        mn_tilt tilt;
        mn_aim aim;
    } as;
} mn_animator;

/* How body language has moved the pelvis, in model space. The feet stay where the clips put them. */
typedef struct mn_pelvis_move {
    mien_vec3 shift, pivot;
    bool turned;
    mien_quat undo; /* If it was turned, takes that back. */
    int32_t lifted; /* A leg whose foot goes by `lift` instead, or -1. */
    mien_vec3 lift;
    mien_quat droop; /* The turn of that foot. */
} mn_pelvis_move;

typedef struct mn_animators {
    const mn_animator *items;
    uint32_t count;
    size_t state_size, scratch_size;
    float headroom;   /* The height of its hips, or else half its own. */
    mien_quat facing; /* Model space to the character's frame. */
    bool (*pelvis_move)(const mn_actor *actor, mn_pelvis_move *move); /* A later feature may set it. */
} mn_animators;

MN_FLAT_BEGIN
/* Each animator's state is this, and then its kind's. */
typedef struct mn_animator_state {
    mien_vec3 target; /* World space. */
    float weight;
    float shown, rate; /* What shows moves at `rate` a second to the weight, or to 0 if it is switched off. */
    uint8_t enabled, has_target, reached;
    uint8_t running; /* Its kind's state is history that can be trusted. */
} mn_animator_state;

/* Followed by each batch's mn_foot_states. */
typedef struct mn_feet_state {
    float level;   /* The actor's height, last time. */
    float heading; /* Of its hips, last time. */
    float hover;   /* Seconds for which it has been aloft at one height. */
    float sink;    /* How far the pelvis is lowered for the legs to reach their planted feet. */
    uint32_t aloft;
} mn_feet_state;

typedef struct mn_tilt_state {
    mien_place place; /* The actor's, last time. */
    float pitch, roll;
} mn_tilt_state;

typedef struct mn_aim_state {
    mien_vec3 goal;     /* A look's yaw and pitch, or the point reached for in model space. */
    float presence;     /* Rises while there is a target. */
    mien_quat turn;     /* In model space: the chest that a look's angles are from, or the rotation reached for. */
    mien_quat rotation; /* The host's, in world space. */
    float turning;      /* Rises while there is a rotation. */
    uint32_t has_rotation;
} mn_aim_state;
MN_FLAT_END

/* What the stack works on, for one actor and one step. */
typedef struct mn_animator_context {
    const mn_pose *pose;
    const mn_step *step;
    mien_place place;
    mien_vec3 across; /* Model space's +X in the world, at unit length. */
    float scale;
    float headroom; /* World metres above the ground, past which an underside is a ceiling. */
    mien_quat facing;
    mien_quat tilt;        /* Of the floor that the pose stands on, in model space. */
    mien_vec3 floor;       /* The way that is up from that. */
    const mien_vec3 *gaze; /* World space; may be NULL. */
    /* For the first `feet` to ask, and clear; may be NULL. */
    bool (*pelvis_move)(const mn_actor *actor, mn_pelvis_move *move);
    const mn_actor *actor;
    bool tilted;   /* If not, `tilt` is the identity. */
    bool has_avx2; /* For MN_BEST. It is a property of the machine, so it must never reach the state. */
} mn_animator_context;

static inline mien_vec3 mn_animator_direction_to_model(const mn_animator_context *context, mien_vec3 v) {
    return mn_vec3(v.x * context->across.x + v.z * context->across.z, v.y,
                   v.z * context->across.x - v.x * context->across.z);
}

static inline mien_vec3 mn_animator_point_to_model(const mn_animator_context *context, mien_vec3 point) {
    return mn_scale(mn_animator_direction_to_model(context, mn_sub(point, context->place.position)),
                    1 / context->scale);
}

/* From `body.animators`; its keys go to `names`. */
const mn_animators *mn_animators_read(mn_load *load, const mien_character *body, const mn_json *json, mn_names *names);

static inline bool mn_animator_has_target(const mn_animator *animator) {
    return animator->kind == MN_ANIMATOR_LOOK || animator->kind == MN_ANIMATOR_IK;
}

static inline mn_animator_state *mn_animator_state_of(const mn_animator *animator, void *stack_state) {
    return (mn_animator_state *)((char *)stack_state + animator->state_at);
}

void mn_animators_init(const mn_animators *stack, void *state);
/* `elapsed` seconds after it last ran. With `restart`, nothing is eased from then. */
void mn_animators_run(const mn_animators *stack, void *state, const mn_actor *actor, const mn_step *step, float elapsed,
                      bool restart);
void mn_animators_teleport(const mn_animators *stack, void *state, mien_place from, mien_place to);
/* After its weight or switch has changed: has what shows catch up over `seconds`. */
void mn_animator_fade(mn_animator_state *state, float seconds);

/* Each kind. `kept` is the share of the way to its goal that an eased value has still to go; 0 on a restart.
 * Each returns whether it reached what it was after. */
bool mn_feet_run(const mn_feet *feet, mn_animator_state *state, mn_animator_context *context, float kept);
bool mn_tilt_run(const mn_tilt *tilt, mn_animator_state *state, mn_animator_context *context, float kept);
bool mn_look_run(const mn_aim *aim, mn_animator_state *state, mn_animator_context *context, float kept);
bool mn_reach_run(const mn_aim *aim, mn_animator_state *state, mn_animator_context *context, float kept);
/* In model space: the host's target, or else `fallback` (world space; may be NULL), or else the one on the body. */
bool mn_aim_target(const mn_aim *aim, const mn_animator_state *state, const mn_animator_context *context,
                   const mien_vec3 *fallback, mien_vec3 *target);
/* For an ik. False, with nothing changed, if that is no rotation. NULL takes it away. */
bool mn_reach_set_rotation(mn_animator_state *state, const mien_quat *rotation);

static inline mn_feet_state *mn_feet_state_of(const mn_animator_state *state) { return (mn_feet_state *)(state + 1); }

/* Solves a chain of the pose. With `tip_turn`, the last bone keeps its direction in model space but for that turn;
 * with NULL it goes with its parent. */
bool mn_chain_solve(const mn_chain *chain, const mn_pose *pose, mn_ik_goal *goal, const mien_quat *tip_turn);

#endif
