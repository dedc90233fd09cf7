/* A few numbers that change over time, as straight lines between keys: a root's path, or an event curve. */
#ifndef MN_POSE_POLYLINE_H
#define MN_POSE_POLYLINE_H

#include "base/load.h"

enum { MN_POLYLINE_MAX_WIDTH = 4 };

typedef struct mn_polyline {
    const float *times;  /* Never falling; a time given twice is a jump. */
    const float *values; /* `width` a key. */
    uint32_t count;      /* 0: there is no line. */
    uint32_t width;
} mn_polyline;

/* The line must have a key. The time is clamped. */
void mn_polyline_at(const mn_polyline *line, double time, float *out);

/* A line of width 4 as a place, with a yaw that counts whole turns. The origin if there is no line. */
mien_place mn_polyline_place(const mn_polyline *line, double time);

/* How such a line moves between two times, in its own frame at the first. It must have two keys. */
mien_place mn_polyline_travel(const mn_polyline *line, double from, double to);

typedef enum mn_trace_kind {
    MN_TRACE_PLAIN,
    MN_TRACE_PLACE,   /* A position and a yaw, which is unwrapped. */
    MN_TRACE_ROTATION /* A quaternion, which is kept in one hemisphere with its neighbours. */
} mn_trace_kind;

typedef struct mn_tracer {
    void (*sample)(const void *user, double time, float *out);
    const void *user;
    const float *times; /* Where the function may bend or jump; at least one, never falling. */
    uint32_t time_count;
    uint32_t width;
    mn_trace_kind kind;
    float tolerance;
} mn_tracer;

/* Follows a function to within the tolerance, into scratch memory. A constant comes out as one key. */
bool mn_polyline_trace(mn_load *load, const mn_tracer *tracer, mn_polyline *line);
/* Moves a line into kept memory. */
bool mn_polyline_keep(mn_load *load, mn_polyline *line);

#endif
