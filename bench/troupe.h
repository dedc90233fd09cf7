/* Whole characters in a world, kept busy: the work of `mien-bench world`. */
#ifndef BENCH_TROUPE_H
#define BENCH_TROUPE_H

#include "base/random.h"
#include "common/host.h"
#include "crowd_mien.h"

/* The crowd's model as a whole character, in the crowd's own load. NULL on failure. */
const mien_character *troupe_character(crowd *poses, const bench_call *call);

typedef struct troupe_plan {
    const mien_character *character;
    const mien_ground *ground;
    uint32_t count, frames, threads;
    mien_detail detail;
    float pose_interval;
    bool standing;   /* They are given no course. */
    bool on_a_field; /* They stand on a square, one to 4 square metres, and not in a line. */
    bool picks;      /* Levels of detail come from a camera on its middle line, */
    float camera_at; /* at this share of the way from its back to its front. */
} troupe_plan;

typedef struct troupe {
    troupe_plan plan;
    mien_world *world;
    mien_actor *actors;
    mien_actor leader; /* The one that the camera keeps up with. */
    host_threads *threads;
    mn_random random;
    uint64_t frame, events;
    size_t bytes; /* All that the world holds from its allocator. */
    bool failed;
} troupe;

/* Call close whatever open returns; `all` stays where it is until then. */
bool troupe_open(troupe *all, const troupe_plan *plan, mien_error *error);
void troupe_close(troupe *all);
/* Steps the world for each frame. */
void troupe_round(void *data);

#endif
