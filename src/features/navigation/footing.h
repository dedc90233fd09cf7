/* Where a body can stand and walk, found by asking the host's collision world alone. Rays straight down find the
 * ground, its steps, its slopes and its edges; a stack of spheres finds walls, furniture and ceilings. */
#ifndef MN_NAVIGATION_FOOTING_H
#define MN_NAVIGATION_FOOTING_H

#include "base/memory.h"
#include "base/vector.h"

MN_FLAT_BEGIN
/* An upright cylinder, in metres. */
typedef struct mn_bulk {
    float radius, height;
    float step;    /* The highest that it steps up or down. */
    float upright; /* The least y of the normal of ground that it can walk on. */
} mn_bulk;

/* A vector as seen from above. */
typedef struct mn_plan {
    float x, z;
} mn_plan;
MN_FLAT_END

static inline mn_plan mn_plan_between(mien_vec3 from, mien_vec3 to) { return (mn_plan){to.x - from.x, to.z - from.z}; }
static inline mn_plan mn_plan_add(mn_plan a, mn_plan b) { return (mn_plan){a.x + b.x, a.z + b.z}; }
static inline mn_plan mn_plan_sub(mn_plan a, mn_plan b) { return (mn_plan){a.x - b.x, a.z - b.z}; }
static inline mn_plan mn_plan_scale(mn_plan a, float s) { return (mn_plan){a.x * s, a.z * s}; }
static inline mn_plan mn_plan_plus(mn_plan a, mn_plan b, float s) { return (mn_plan){a.x + b.x * s, a.z + b.z * s}; }
static inline float mn_plan_dot(mn_plan a, mn_plan b) { return a.x * b.x + a.z * b.z; }
static inline float mn_plan_cross(mn_plan a, mn_plan b) { return a.x * b.z - a.z * b.x; }
static inline float mn_plan_length(mn_plan a) { return sqrtf(mn_plan_dot(a, a)); }
static inline float mn_plan_distance(mien_vec3 a, mien_vec3 b) { return mn_plan_length(mn_plan_between(a, b)); }
/* Zero stays zero. */
static inline mn_plan mn_plan_unit(mn_plan a) { return mn_plan_scale(a, 1 / mn_max(mn_plan_length(a), 1e-12f)); }
static inline mien_vec3 mn_plan_move(mien_vec3 at, mn_plan by, float s) {
    return mn_vec3(at.x + by.x * s, at.y, at.z + by.z * s);
}

/* In radii: the room round a body that counts as open. */
#define MN_FOOTING_ROOM 1.35f

typedef struct mn_footing {
    const mien_collision *collision;
    mn_bulk bulk;
    bool level;       /* There is no ground here, so the body keeps its height and only walls count. */
    bool lenient;     /* A body that starts with one side over an edge may walk on like that. */
    uint32_t queries; /* Made so far. */
} mn_footing;

/* What a body has met. */
typedef struct mn_obstacle {
    mien_vec3 point;
    float room;  /* Metres that the body went before it; or, beside it, that are between them. */
    float reach; /* How near to the point the body's centre may come. */
} mn_obstacle;

/* Drops a body's place to the ground; or, if there is none, makes the footing level. */
void mn_footing_begin(mn_footing *footing, mien_vec3 *at);
/* The highest ground that can be walked on, from `top` down to `bottom`. */
bool mn_footing_ground(mn_footing *footing, mien_vec3 *at, float top, float bottom);

/* Whether the body, as wide as `radius`, can walk straight from one place on the ground to under or over another. If
 * so, `to` takes the height at which it ends. `met` may be NULL. */
bool mn_footing_walk(mn_footing *footing, mien_vec3 from, mien_vec3 *to, float radius, mn_obstacle *met);
/* The same at its own radius, and to that very place. */
bool mn_footing_reaches(mn_footing *footing, mien_vec3 from, mien_vec3 to, mn_obstacle *met);

/* The nearest thing that is within `radius` of a standing body. `away` is the way out of it. */
bool mn_footing_touch(mn_footing *footing, mien_vec3 at, float radius, mn_obstacle *met, mn_plan *away);

typedef enum mn_footing_stance { MN_STANCE_NONE, MN_STANCE_TIGHT, MN_STANCE_OPEN } mn_footing_stance;

/* Moves a place on the ground, by no more than `most`, to where the body fits with `room` radii if it can. In a narrow
 * passage that is the middle. */
mn_footing_stance mn_footing_stand(mn_footing *footing, mien_vec3 *at, float room, float most);

#endif
