/* Whole-body moves, on fixed ticks. Lengths are in metres at the actor's scale of 1. */
#ifndef MN_DIRECTOR_STEERING_H
#define MN_DIRECTOR_STEERING_H

#include "features/director/visitor.h"

/* In the order of the format's keywords. */
typedef enum mn_move_kind {
    MN_MOVE_STAY,
    MN_MOVE_EMERGE,
    MN_MOVE_FOLLOW,
    MN_MOVE_KEEP_IN_RANGE,
    MN_MOVE_JUMP,
    MN_MOVE_BACK_AWAY,
    MN_MOVE_SWOOP_IN,
    MN_MOVE_HIDE
} mn_move_kind;

typedef enum mn_facing { MN_FACE_VISITOR, MN_FACE_AWAY, MN_FACE_AHEAD } mn_facing;

typedef struct mn_move {
    mn_move_kind kind;
    mn_facing facing;
    float distance, speed;
    float height; /* Below 0 for a swoop: to the visitor's face. */
} mn_move;

MN_FLAT_BEGIN
typedef struct mn_steering {
    mien_place before, after; /* At the last tick and the next, on the ground. */
    float lift_before, lift;  /* Above it. */
    mien_vec3 velocity;
    mien_vec3 goal;    /* Where it is going to hide. */
    float turn;        /* Radians a second. */
    float side;        /* Which way it is going round an obstacle: 1, -1, or 0 if none is in the way. */
    uint32_t has_goal; /* It has found cover; or, as it emerges, has got clear. */
    uint32_t goal_age; /* Ticks until it checks its cover again. */
} mn_steering;
MN_FLAT_END

typedef struct mn_surroundings {
    const mien_collision *collision;
    const mn_visitor *visitor;
    float radius, height, scale;      /* The first two have the scale in them. */
    bool walks;                       /* It cannot leave the ground. */
    const struct mn_actor *navigated; /* The actor, if navigation steers it. */
} mn_surroundings;

mn_move mn_move_read(const mn_json *action, float speed);

/* Works out the place at the next tick, when the action is `progress` (0 to 1) through its `duration`. */
void mn_steer(mn_steering *steering, const mn_move *move, const mn_surroundings *around, float progress,
              float duration);
/* `fraction` of the way from the last tick to the next. */
mien_place mn_steering_place(const mn_steering *steering, float fraction);

/* How far, as a share, the body can go along `way` from a point on the ground. */
float mn_clearance(const mn_surroundings *around, mien_vec3 from, mien_vec3 way, mien_hit *hit);
/* Whether the visitor cannot see a body that stands there. */
bool mn_is_hidden(const mn_surroundings *around, mien_vec3 place);
/* The nearest place within `range` where an obstacle hides the whole body from the visitor. */
bool mn_find_cover(const mn_surroundings *around, mien_vec3 from, float range, mien_vec3 *place);

#endif
