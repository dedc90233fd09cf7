/* Where a step's time goes, by the host's clock. Each worker keeps its own sums, by feature. */
#ifndef MN_CORE_TIMINGS_H
#define MN_CORE_TIMINGS_H

#include "core/world.h"

/* After the features, the core's blend between poses. */
enum { MN_TIMING_BLEND = MN_FEATURE_COUNT, MN_TIMING_COUNT };

static inline double mn_world_clock(const mien_world *world) { return world->desc.clock(world->desc.clock_user); }

/* Runs a statement, and adds its time to a phase of one part. `timings` are a worker's, and may be NULL. */
#define MN_TIMED(world, timings, part, phase, statement) \
    do { \
        if (!(timings)) { \
            statement; \
            break; \
        } \
        double timed_from = mn_world_clock(world); \
        statement; \
        (timings)[part].phase += mn_world_clock(world) - timed_from; \
    } while (0)

/* As a step begins; and as each of its phases ends. */
void mn_timings_clear(mien_world *world);
void mn_timings_gather(mien_world *world);

#endif
