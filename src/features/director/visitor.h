/* The visitor as the director knows them, and a visitor that a scene scripts. */
#ifndef MN_DIRECTOR_VISITOR_H
#define MN_DIRECTOR_VISITOR_H

#include "base/memory.h"
#include "base/vector.h"
#include "content/json.h"

/* The observer and the steering tick this many times a second. */
#define MN_DIRECTOR_RATE 30

enum { MN_HEAD, MN_LEFT_HAND, MN_RIGHT_HAND, MN_TRACKED };

MN_FLAT_BEGIN
/* A posture. */
typedef struct mn_tracking {
    mien_vec3 points[MN_TRACKED];
} mn_tracking;

/* In world space. */
typedef struct mn_visitor {
    mn_tracking posture;
    mien_vec3 gaze; /* Unit length. */
    uint32_t present;
} mn_visitor;
MN_FLAT_END

static inline mn_tracking mn_tracking_mix(const mn_tracking *a, const mn_tracking *b, float t) {
    mn_tracking mixed;
    for (int i = 0; i < MN_TRACKED; i++) mixed.points[i] = mn_mix(a->points[i], b->points[i], t);
    return mixed;
}

static inline void mn_tracking_shift(mn_tracking *posture, mien_vec3 by) {
    for (int i = 0; i < MN_TRACKED; i++) posture->points[i] = mn_add(posture->points[i], by);
}

/* `count` postures, at least one, read at a fractional index, which is clamped. */
mn_tracking mn_tracking_at(const mn_tracking *postures, uint32_t count, float index);
/* Across the plane x = 0. */
mn_tracking mn_tracking_mirror(const mn_tracking *posture);

/* As a file gives it: the hands are from the head, in the frame that faces `look`. */
typedef struct mn_visitor_pose {
    mien_vec3 head, look, hands[2];
} mn_visitor_pose;

/* Standing 2 m along +Z and facing the origin, with the arms down. */
mn_visitor_pose mn_visitor_pose_default(void);
mn_visitor_pose mn_visitor_pose_read(const mn_json *object, mn_visitor_pose before);
mn_visitor mn_visitor_from_pose(const mn_visitor_pose *pose);

typedef struct mn_visitor_script mn_visitor_script;
struct mn_director;

/* `director` lends its gestures, and may be NULL. */
const mn_visitor_script *mn_visitor_script_read(mn_load *load, const mn_json *section,
                                                const struct mn_director *director);
mn_visitor mn_visitor_script_at(const mn_visitor_script *script, double time);

#endif
