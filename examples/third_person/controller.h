/* A third-person controller. */
#ifndef CONTROLLER_H
#define CONTROLLER_H

#include <mien/mien.h>

typedef struct buttons {
    float x, z;              /* The stick, in world space: a length of 1 at most. */
    bool run, crouch, aim;   /* Held. */
    bool jump, squirt, flop; /* Pressed in this frame. */
    mien_vec3 target;        /* What it aims at. */
} buttons;

/* Passes the buttons on, and steps the world with the player kept out of its walls. */
void controller_step(mien_world *world, const mien_collision *walls, mien_actor player, const buttons *held,
                     double seconds);

#endif
