/* What the mouse and keys play: the visitor, or the free parts of the actor's own body. */
#ifndef STUDIO_PUPPET_H
#define STUDIO_PUPPET_H

#include "inspect.h"
#include "render/list.h"
#include "studio/take.h"
#include "studio/ui/ui.h"

struct studio;

typedef enum puppet_kind { PUPPET_VISITOR, PUPPET_BODY, PUPPET_KINDS } puppet_kind;

/* A "visitor" timeline entry: the hands are from the head. */
typedef struct puppet_pose {
    mien_vec3 head, look, hands[2];
} puppet_pose;

typedef struct puppet {
    puppet_kind kind;
    bool held;                /* The user is playing it. */
    take takes[PUPPET_KINDS]; /* The visitor's parts are its tracked points, in the frame of `place`. */
    mien_place place;         /* The visitor's, on the ground. */
    puppet_pose told;         /* In the last timeline entry. */
    render_list matrices;     /* The body as it is shown. The world knows nothing of this. */
} puppet;

static inline take *puppet_take(puppet *self) { return &self->takes[self->kind]; }

/* Gives both takes the parts that the actor calls for. One whose parts stay the same keeps its recording. */
void puppet_fit(puppet *self, const mn_actor_view *actor);
/* Takes it over; the visitor, where it stands. */
void puppet_hold(struct studio *app, puppet_kind kind);
/* Leaves it where it is, and ends any pass. */
void puppet_let_go(puppet *self);
void puppet_release(puppet *self);

void puppet_drag(struct studio *app, const ui_touch *touch);
/* Before each step. */
void puppet_step(struct studio *app);
/* Onto the gathered stage: the body's parts, and lines for a visitor that has no model. */
void puppet_draw(struct studio *app);

#endif
