/* A crowd that walks from place to place, in Mien or in a peer, for `mien-bench paths`. */
#ifndef BENCH_WALKERS_H
#define BENCH_WALKERS_H

#include "mien/mien.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WALKERS_RADIUS 0.3F
#define WALKERS_SPEED 1.4F
#define WALKERS_STEP (1.0 / 30)

typedef struct walkers_trip {
    mien_vec3 from, to;
} walkers_trip;

typedef struct walkers_level {
    const mien_character *character;
    walkers_trip *trips;
    const mien_box *walls; /* On a floor at y = 0. */
    uint32_t trip_count, wall_count;
    float extent; /* Metres from the origin to the floor's edge. */
} walkers_level;

typedef struct walkers_engine {
    const char *name;
    void *(*open)(const walkers_level *level); /* NULL on failure. */
    double (*step)(void *crowd);               /* Returns the processor's seconds that the steering took. */
    mien_vec3 (*place)(const void *crowd, uint32_t walker);
    void (*close)(void *crowd);
} walkers_engine;

extern const walkers_engine walkers_mien, walkers_detour;

double bench_thread_seconds(void); /* NOLINT(readability-redundant-declaration): bench.h is not for C++. */

/* The length of Mien's routes over that of the shortest, among scattered walls. False if one was not found. */
bool walkers_measure_routes(const mien_character *character, double *mean, double *worst);

#ifdef __cplusplus
}
#endif

#endif
