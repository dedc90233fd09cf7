/* Gestures, and how alike a visitor's motion is to one. */
#ifndef MN_DIRECTOR_GESTURE_H
#define MN_DIRECTOR_GESTURE_H

#include "features/director/visitor.h"
#include "model/model.h"

enum { MN_GESTURE_POSTURES = 48 };
#define MN_GESTURE_PASS 0.7

typedef struct mn_gesture {
    mn_tracking postures[MN_GESTURE_POSTURES]; /* Evenly spaced from its start to its end, facing +Z. */
    float duration, pass;
} mn_gesture;

/* The seconds that a visitor needs, who starts late and is slow. */
static inline double mn_gesture_window(const mn_gesture *gesture) { return 1.25 * (double)gesture->duration + 0.5; }

/* 0 to 1, for `count` postures that are `interval` seconds apart. */
float mn_gesture_score(const mn_gesture *gesture, const mn_tracking *seen, uint32_t count, float interval);

/* `entry` is a member of "gestures", and `parts` the director's; `model` has the clip, and its raw clips. */
bool mn_gesture_read(mn_load *load, const mn_json *entry, const mn_json *parts, const mien_model *model,
                     mn_gesture *gesture);
/* Where three nodes are at a time of a clip. */
mn_tracking mn_clip_tracking(const mien_model *model, const mn_raw_clip *clip, const int32_t nodes[MN_TRACKED],
                             double time, const mn_pose *scratch);

#endif
