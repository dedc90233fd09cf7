/* Scores a visitor's motion against a gesture. For each guess at their timing, both motions lose their mean, and a
 * Procrustes fit takes out facing and size. The score is the share of the motion that the best fit explains. */
#include "features/director/gesture.h"

enum { GESTURE_DELAYS = 24, GESTURE_TEMPOS = 15, GESTURE_ROUNDS = 4 };
#define GESTURE_LATEST 0.65f /* Seconds after the window opens. */
#define GESTURE_EARLIEST (-0.1f)
#define GESTURE_QUICKEST 0.7f /* Times the gesture's duration. */
#define GESTURE_SLOWEST 1.35f
#define GESTURE_BEND 0.06f        /* How far ahead or behind the middle may be, as a share of the whole. */
#define GESTURE_LEAST_EFFORT 0.4f /* For their size, a smaller motion than this share of the gesture loses marks. */

/* The head as it is and the hands from the head, less their means. */
typedef struct gesture_shape {
    mn_tracking postures[MN_GESTURE_POSTURES];
    float energy; /* The sum of their squares. */
    float reach;  /* The root mean square of the hands' distance from the head. */
} gesture_shape;

typedef struct gesture_timing {
    float delay, stretch, bend;
} gesture_timing;

typedef struct gesture_trial {
    gesture_shape wanted[2]; /* As it is, and mirrored. */
    const mn_tracking *seen;
    uint32_t count;
    float interval, duration;
    gesture_timing best;
    float score;
} gesture_trial;

static void shape_normalize(gesture_shape *shape) {
    mn_tracking sum = {0};
    mien_vec3 origin = shape->postures[0].points[MN_HEAD];
    float reach = 0;
    for (int i = 0; i < MN_GESTURE_POSTURES; i++) {
        mien_vec3 *points = shape->postures[i].points;
        for (int hand = MN_LEFT_HAND; hand < MN_TRACKED; hand++) {
            points[hand] = mn_sub(points[hand], points[MN_HEAD]);
            reach += mn_dot(points[hand], points[hand]);
        }
        points[MN_HEAD] = mn_sub(points[MN_HEAD], origin);
        for (int part = 0; part < MN_TRACKED; part++) sum.points[part] = mn_add(sum.points[part], points[part]);
    }
    shape->reach = sqrtf(reach / (2 * MN_GESTURE_POSTURES));
    shape->energy = 0;
    for (int i = 0; i < MN_GESTURE_POSTURES; i++) {
        for (int part = 0; part < MN_TRACKED; part++) {
            mien_vec3 *point = &shape->postures[i].points[part];
            *point = mn_add_scaled(*point, sum.points[part], -1.0f / MN_GESTURE_POSTURES);
            shape->energy += mn_dot(*point, *point);
        }
    }
}

static float shape_likeness(const gesture_shape *wanted, const gesture_shape *seen) {
    float upright = 0, along = 0, across = 0;
    for (int i = 0; i < MN_GESTURE_POSTURES; i++) {
        for (int part = 0; part < MN_TRACKED; part++) {
            mien_vec3 a = wanted->postures[i].points[part], b = seen->postures[i].points[part];
            upright += a.y * b.y;
            along += a.x * b.x + a.z * b.z;
            across += a.x * b.z - a.z * b.x;
        }
    }
    /* The dot product of the two shapes, at the turn about +Y that makes it largest. */
    float fit = upright + sqrtf(along * along + across * across);
    if (!(fit > 1e-12f)) return 0;
    float effort = fit / wanted->energy * mn_max(wanted->reach, 1e-6f) / mn_max(seen->reach, 1e-6f);
    return mn_saturate(fit / wanted->energy * fit / seen->energy) * mn_saturate(effort / GESTURE_LEAST_EFFORT);
}

static void try_timing(gesture_trial *trial, gesture_timing timing) {
    timing.delay = mn_max(timing.delay, GESTURE_EARLIEST);
    timing.stretch = mn_clamp(timing.stretch, GESTURE_QUICKEST, GESTURE_SLOWEST);
    timing.bend = mn_clamp(timing.bend, -GESTURE_BEND, GESTURE_BEND);
    gesture_shape seen;
    for (int i = 0; i < MN_GESTURE_POSTURES; i++) {
        float along = (float)i / (MN_GESTURE_POSTURES - 1);
        float time = timing.delay + trial->duration * timing.stretch * (along + 4 * timing.bend * along * (1 - along));
        seen.postures[i] = mn_tracking_at(trial->seen, trial->count, time / trial->interval);
    }
    shape_normalize(&seen);
    float score = mn_max(shape_likeness(&trial->wanted[0], &seen), shape_likeness(&trial->wanted[1], &seen));
    if (score <= trial->score) return;
    trial->score = score;
    trial->best = timing;
}

/* Tries the neighbours of the best timing, nearer in each round. */
static void refine_timing(gesture_trial *trial, gesture_timing reach) {
    for (int round = 0; round < GESTURE_ROUNDS; round++) {
        gesture_timing from = trial->best;
        for (int delay = -1; delay <= 1; delay++)
            for (int stretch = -1; stretch <= 1; stretch++)
                for (int bend = -1; bend <= 1; bend++)
                    try_timing(trial, (gesture_timing){from.delay + (float)delay * reach.delay,
                                                       from.stretch + (float)stretch * reach.stretch,
                                                       from.bend + (float)bend * reach.bend});
        reach = (gesture_timing){reach.delay * 0.6f, reach.stretch * 0.6f, reach.bend * 0.6f};
    }
}

float mn_gesture_score(const mn_gesture *gesture, const mn_tracking *seen, uint32_t count, float interval) {
    if (count < 2) return 0;
    gesture_trial trial = {.seen = seen, .count = count, .interval = interval, .duration = gesture->duration};
    for (int i = 0; i < MN_GESTURE_POSTURES; i++) {
        trial.wanted[0].postures[i] = gesture->postures[i];
        trial.wanted[1].postures[i] = mn_tracking_mirror(&gesture->postures[i]);
    }
    for (int i = 0; i < 2; i++) shape_normalize(&trial.wanted[i]);
    /* A window that is longer than the gesture needs allows for a later start. */
    float spare = mn_max((float)count * interval - (float)mn_gesture_window(gesture), 0);
    float delay_step = (GESTURE_LATEST + spare - GESTURE_EARLIEST) / (GESTURE_DELAYS - 1);
    float stretch_step = (GESTURE_SLOWEST - GESTURE_QUICKEST) / (GESTURE_TEMPOS - 1);
    for (int delay = 0; delay < GESTURE_DELAYS; delay++)
        for (int stretch = 0; stretch < GESTURE_TEMPOS; stretch++)
            try_timing(&trial, (gesture_timing){GESTURE_EARLIEST + (float)delay * delay_step,
                                                GESTURE_QUICKEST + (float)stretch * stretch_step, 0});
    if (trial.score > 0) refine_timing(&trial, (gesture_timing){delay_step, stretch_step, GESTURE_BEND / 2});
    return trial.score;
}
