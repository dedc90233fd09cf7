/* What spring.c, which runs a step, shares with swing.h, which works on a chain in each lane. */
#ifndef MN_SPRINGS_SPRING_JOB_H
#define MN_SPRINGS_SPRING_JOB_H

#include "features/springs/collider_tree.h"
#include "features/springs/spring.h"

/* Bytes of scratch memory for each row of a group. */
enum { MN_SWING_BONE_SIZE = 41 * MN_SPRING_LANES * sizeof(float) };

/* A collider during a step, in the present model space. */
typedef struct mn_spring_sweep {
    mn_spring_shape start, move;
    const mn_vrm_collider *collider;
    float radius;
    bool ball; /* A sphere that is met from outside, as most are. */
} mn_spring_sweep;

/* One step of one actor. */
typedef struct mn_spring_job {
    const mn_springs *springs;
    const mn_pose *pose;
    void *bones;
    mn_spring_shape *shapes_before, *shapes_now;
    mn_spring_sweep *sweeps; /* By meeting of the group in hand. */
    mn_collider_box *boxes;  /* Of the tree, if there is one; and room for what it finds. */
    uint32_t *near;
    const mien_collision *collision;
    mien_place place;
    float scale;
    mn_spring_frame carry;       /* From model space as it was to model space as it is. */
    mn_spring_frame group_carry; /* The same, or along with its center, for the group in hand. */
    float sine, cosine;          /* Of the place's yaw. */
    mien_vec3 gravity, wind;
    int ticks;
    float first, apart; /* Where the ticks fall in the step, from 0 to 1. */
    float blend;        /* From the last tick but one to the last. */
    bool reset, skipped, collides;
} mn_spring_job;

void mn_spring_sweep_of(const mn_spring_job *job, const mn_spring_frame *carry, uint32_t index, mn_spring_sweep *sweep);
/* Fills `near` with the colliders that a bone could touch, and returns how many. */
uint32_t mn_spring_ask_tree(const mn_spring_job *job, mien_vec3 head, float reach);
/* The ground below `from` down to the height `low`, as a point and a normal; the normal is zero if there is none. */
mn_spring_shape mn_spring_find_ground(const mn_spring_job *job, mien_vec3 from, float low);

/* Turns the locals of a group's bones. `state` is that of its lanes. */
void mn_spring_swing(const mn_spring_job *job, const mn_spring_group *group, float *state);

#endif
