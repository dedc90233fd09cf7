/* The visitor, as the mouse and keys play it, and the takes that are recorded from it. */
#ifndef STUDIO_PUPPET_H
#define STUDIO_PUPPET_H

#include "debug.h"
#include "studio/ui/ui.h"

struct studio;

typedef enum take_state { TAKE_IDLE, TAKE_ARMED, TAKE_RECORDING, TAKE_PLAYING } take_state;

/* The parts are those of mn_tracking. Masks have a bit for each. */
typedef struct puppet {
    bool held;                   /* The user is playing it. */
    mien_place place;            /* On the ground. */
    mn_tracking rest, pose, aim; /* In the frame of that place. The pose eases toward the aim. */
    mn_visitor_pose told;        /* In the last timeline entry. */
    uint32_t moved;              /* By the mouse. */
    bool dragging;

    mien_recorder *recorder; /* NULL until there is a take. */
    take_state take;
    uint32_t recorded, recording;
    double take_time;
} puppet;

extern const char *const puppet_parts[MN_TRACKED];

/* Takes the visitor over where it stands. */
void puppet_hold(struct studio *app);
/* Leaves it where it is, and ends any pass. */
void puppet_let_go(puppet *self);
void puppet_drag(struct studio *app, const ui_touch *touch);
/* Before each step. */
void puppet_step(struct studio *app);
/* Lines for a visitor that has no model. */
void puppet_draw(struct studio *app);

/* The next drag is recorded, for the parts that the mouse moves. */
void take_arm(struct studio *app);
void take_play(struct studio *app);
void take_discard(puppet *self);
bool take_save(puppet *self, const char *path, mien_error *error);

#endif
