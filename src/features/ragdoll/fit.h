/* Fitting a ragdoll to a model: survey the skeleton, choose bones, then give them shapes and joints. */
#ifndef MN_RAGDOLL_FIT_H
#define MN_RAGDOLL_FIT_H

#include "features/ragdoll/ragdoll_plan.h"

/* One node, with all below it. */
typedef struct mn_branch {
    mien_vec3 tip;   /* The end of its longest path, through bones and then vertex samples. */
    float reach;     /* That path's length. */
    int32_t next;    /* The child that it goes through, or -1. */
    uint32_t last;   /* The last bone on it. */
    uint32_t points; /* How many vertex samples. */
    bool ignored;
    bool solid;  /* A bone that moves vertices. Helper and control bones move none. */
    bool forked; /* Somewhere it parts into two long branches. */
    bool wing;   /* Content says so. */
} mn_branch;

typedef enum mn_fit_role {
    MN_FIT_TRUNK,
    MN_FIT_CHAIN, /* Of a neck, a tail or the like. */
    MN_FIT_HEAD,
    MN_FIT_HIP,
    MN_FIT_KNEE, /* Any hinge of a leg. */
    MN_FIT_FOOT,
    MN_FIT_SHOULDER,
    MN_FIT_ELBOW,
    MN_FIT_HAND,
    MN_FIT_WING,
    MN_FIT_FINGER /* Of a wing. */
} mn_fit_role;

typedef struct mn_fit_body {
    mn_fit_role role;
    mien_vec3 start, end; /* Its bone, and the next body's or its own tip. */
    mien_vec3 bends;      /* For a hinge: the way that its end goes as it bends. */
} mn_fit_body;

typedef struct mn_fitting {
    mn_ragdoll_plan *plan;
    const mn_skeleton *skeleton;
    mn_branch *branches;
    mien_matrix *matrices; /* Room for a pose, and for the kernels that make it. */
    void *scratch;
    mn_fit_body bodies[MN_MOST_BODIES];
    uint32_t root;
    mien_vec3 forward;
    float size;   /* The root's reach. */
    float ground; /* The height of its lowest point. */
    bool upright; /* It is a human figure. */
} mn_fitting;

#define MN_EACH_CHILD(child, skeleton, node) \
    for (uint32_t child##_at = (skeleton)->place[node] + 1, (child) = 0; \
         child##_at < (skeleton)->place[node] + (skeleton)->span[node] && \
         ((child) = (skeleton)->order[child##_at], true); \
         child##_at += (skeleton)->span[(child)])

static inline mien_vec3 mn_fit_direction(const mn_fit_body *body) {
    return mn_normalize(mn_sub(body->end, body->start), mn_vec3(0, 1, 0));
}

void mn_fit_choose(mn_fitting *fit);
bool mn_fit_shapes(mn_load *load, mn_fitting *fit);
void mn_fit_joints(mn_fitting *fit);
/* Joints and web springs for the bodies first..end-1, which are one wing. */
void mn_fit_wing(mn_fitting *fit, uint32_t first, uint32_t end);

#endif
