/* A world with navigation, whose boxes can change, and walkers of radius 0.3 m and height 1.8 m in it. */
#ifndef TEST_YARD_H
#define TEST_YARD_H

#include "base/vector.h"
#include "mover.h"

enum { YARD_MOST = 64 };

/* A character's "body" keys for such a walker, after mover_model has been finished as "mover.glb". */
#define YARD_BODY \
    "'model': 'mover.glb', 'radius': 0.3, 'height': 1.8, 'locomotion': {'idle': 'Still', 'walk': 'Walk', 'run': " \
    "'Run'}, " \
    "'interactions': {'sit': {'clip': 'Sit'}}"

typedef struct yard_walker {
    mien_actor id;
    uint32_t arrivals, failures, holds;
    double ended;      /* The time of its last arrival or failure. */
    float walked;      /* Metres, as seen from above. */
    float turned, yaw; /* Radians: to either side in all, and now. */
    mien_vec3 at;
} yard_walker;

typedef struct yard {
    mien_world_desc desc; /* May be changed until the first walker is added. */
    mien_world *world;
    mien_character *character;
    mien_ground *ground;
    mien_collision collision; /* The ground's, which the world's callbacks pass on to. */
    mien_box boxes[YARD_MOST];
    yard_walker walkers[YARD_MOST];
    uint32_t box_count, count;
    bool floorless;
    float closest;   /* The least distance there has been between two walkers on one floor. */
    float clearance; /* And from one to an unturned box that is at the height of its knees. */
} yard;

yard *yard_open(void);
void yard_close(yard *self);

/* These take effect at once, and do not tell the world. */
void yard_box(yard *self, mien_vec3 low, mien_vec3 high);
void yard_wall(yard *self, float x0, float z0, float x1, float z1); /* 0.2 m thick and 2 m high. */
void yard_rebuild(yard *self);

yard_walker *yard_add(yard *self, float x, float z);
void yard_send(yard *self, const yard_walker *walker, mien_vec3 goal); /* At 1.4 m/s. */
yard_walker *yard_trip(yard *self, float x0, float z0, float x1, float z1);

void yard_step(yard *self, double seconds);
void yard_run(yard *self, double seconds); /* At 30 Hz. */
/* Fails the test unless it has arrived once, has not failed, and is there. */
#define assert_arrived(walker, x, y, z) \
    (assert_int_equal((walker)->failures, 0), assert_int_equal((walker)->arrivals, 1), \
     assert_vec3((walker)->at, x, y, z, 0.06))
#define assert_failed(yard, walker, reason) \
    (assert_int_equal((walker)->failures, 1), assert_int_equal((walker)->arrivals, 0), \
     assert_int_equal(mien_actor_failure((yard)->world, (walker)->id), reason))

#endif
