/* The observer: what the visitor does, from their head and hands alone. */
#ifndef MN_DIRECTOR_OBSERVER_H
#define MN_DIRECTOR_OBSERVER_H

#include "features/director/visitor.h"

enum { MN_WINDOW_POSTURES = 96 };

typedef enum mn_attitude { MN_COMPLIANCE, MN_INATTENTION, MN_IMPATIENCE, MN_HESITATION, MN_ATTITUDES } mn_attitude;

MN_FLAT_BEGIN
typedef struct mn_sight {
    float watching; /* 0 to 1. */
    float speed;    /* Of the head or the faster hand, in metres a second. */
    float approach; /* Metres a second toward the character. */
} mn_sight;

/* Sums over ticks. */
typedef struct mn_tally {
    double ticks, watching, speed, approach;
} mn_tally;

typedef struct mn_observer {
    mn_tally action, overall;
    mn_visitor visitor; /* At the last tick. */
    mn_tracking smooth; /* Without the tracker's jitter. */
    mn_sight now;
    float distance; /* Along the ground. */
} mn_observer;

/* The visitor's motion during a check. Each posture is the sum of `stride` ticks until the window is closed. */
typedef struct mn_window {
    mn_tracking postures[MN_WINDOW_POSTURES];
    uint32_t ticks, stride;
} mn_window;
MN_FLAT_END

/* One tick. The character is a ball about `centre`. */
void mn_observe(mn_observer *observer, const mn_visitor *visitor, mien_vec3 centre, float radius);
mn_sight mn_tally_mean(const mn_tally *tally);
/* Each from 0 to 1, but for compliance, which is left at 0. `asked`: the visitor was meant to move. */
void mn_sight_attitudes(mn_sight sight, bool asked, float attitudes[MN_ATTITUDES]);

void mn_window_open(mn_window *window, double seconds);
void mn_window_add(mn_window *window, const mn_tracking *posture);
/* Returns how many postures it has. */
uint32_t mn_window_close(mn_window *window);

#endif
