/* The level: a floor, steps, a ledge and a lift. */
#ifndef YARD_H
#define YARD_H

#include <mien/mien.h>

enum { YARD_BOXES = 6, YARD_LIFT = YARD_BOXES - 1 };

typedef struct yard {
    mien_box boxes[YARD_BOXES];
    mien_ground *ground;
    mien_collision solid;     /* The ground's, which is made again as the lift moves. */
    mien_collision collision; /* For the world: it stays the same, and asks `solid`. */
} yard;

/* Both are false if memory ran out. The yard must stay where it is. */
bool yard_open(yard *level);
/* Moves the lift to where it is at that time, with whoever stands on it. */
bool yard_move_lift(yard *level, mien_world *world, double time);
void yard_close(yard *level);

#endif
