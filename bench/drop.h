/* The ragdoll benchmark's scene, in terms that any engine can build, and the engines that run it. */
#ifndef BENCH_DROP_H
#define BENCH_DROP_H

#include "mien/physics.h"
#include "solver/articulation.h"

enum { DROP_BODIES = 15, DROP_GRID = 129 };
#define DROP_SPACING 0.5f
#define DROP_FRICTION 0.9f
#define DROP_STEP (1.0f / 60)

typedef struct drop_frame {
    mien_vec3 position;
    mien_quat rotation;
} drop_frame;

/* A capsule along its own X, and the joint to its parent. All is in the figure's space, at rest. */
typedef struct drop_body {
    drop_frame rest, joint;
    float half_length, radius, mass;
    mien_vec3 inertia;
    float low[3], high[3]; /* Radians about the joint's axes. A hinge has only Z. */
    uint32_t parent;
    uint32_t meets; /* A bit for each later body that it collides with. */
} drop_body;

typedef struct drop_scene {
    drop_body bodies[DROP_BODIES];
    float heights[DROP_GRID * DROP_GRID];       /* Rows along Z, centred on the origin. */
    const mien_ground *ground;                  /* Of those heights. */
    const struct mn_articulation *articulation; /* Of those bodies. */
    const drop_frame *starts;
    uint32_t count;
    float speed; /* Downward, at the start. */
} drop_scene;

/* Every engine has limits, friction and collision between a figure's own limbs; none has sleep, or collision between
 * figures. */
typedef struct drop_engine {
    const char *name;
    void *(*create)(const drop_scene *scene); /* NULL if memory runs out. */
    void (*step)(void *world);
    drop_frame (*body)(const void *world, uint32_t figure, uint32_t body);
    void (*destroy)(void *world);
} drop_engine;

MIEN_EXTERN const drop_engine drop_mien;
MIEN_EXTERN const drop_engine drop_ode;
MIEN_EXTERN const drop_engine drop_bullet;
MIEN_EXTERN const drop_engine drop_jolt;

/* Builds all but the starts, in the load's kept memory. */
struct mn_load;
MIEN_EXTERN bool drop_scene_build(struct mn_load *load, drop_scene *scene);
/* `local`, given in `frame`. */
MIEN_EXTERN drop_frame drop_frame_mul(drop_frame frame, drop_frame local);

#endif
