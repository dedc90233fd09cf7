#include "features/director/observer.h"

#include <string.h>

#define OBSERVER_CONE 0.55f    /* Radians from the gaze to the edge of the character, within which it is watched. */
#define OBSERVER_FOLLOW 0.25f  /* The share of the gap that the smooth posture closes in a tick. */
#define OBSERVER_FASTEST 10.0f /* Metres a second: anything more is a jump of the tracker. */
#define OBSERVER_NOBODY 1e6f   /* The distance to no visitor. */

static void tally_add(mn_tally *tally, mn_sight sight) {
    tally->ticks++;
    tally->watching += (double)sight.watching;
    tally->speed += (double)sight.speed;
    tally->approach += (double)sight.approach;
}

static mn_sight sight_of(mn_observer *observer, const mn_visitor *visitor, mien_vec3 centre, float radius) {
    mn_tracking before = observer->visitor.present ? observer->smooth : visitor->posture;
    observer->smooth = mn_tracking_mix(&before, &visitor->posture, OBSERVER_FOLLOW);
    mien_vec3 toward = mn_sub(centre, visitor->posture.points[MN_HEAD]), flat = {toward.x, 0, toward.z};
    observer->distance = mn_length(flat);
    float off = mn_acosf(mn_dot(visitor->gaze, mn_normalize(toward, visitor->gaze)));
    mn_sight sight = {off - mn_atan2f(radius, mn_length(toward)) < OBSERVER_CONE ? 1.0f : 0.0f, 0, 0};
    for (int i = 0; i < MN_TRACKED; i++)
        sight.speed = mn_max(sight.speed, mn_distance(before.points[i], observer->smooth.points[i]) * MN_DIRECTOR_RATE);
    sight.speed = mn_min(sight.speed, OBSERVER_FASTEST);
    mien_vec3 stride = mn_sub(observer->smooth.points[MN_HEAD], before.points[MN_HEAD]);
    float approach = mn_dot(stride, mn_normalize(flat, mn_vec3(0, 0, 0))) * MN_DIRECTOR_RATE;
    sight.approach = mn_clamp(approach, -OBSERVER_FASTEST, OBSERVER_FASTEST);
    return sight;
}

void mn_observe(mn_observer *observer, const mn_visitor *visitor, mien_vec3 centre, float radius) {
    observer->distance = OBSERVER_NOBODY;
    observer->now = visitor->present ? sight_of(observer, visitor, centre, radius) : (mn_sight){0, 0, 0};
    observer->visitor = *visitor;
    tally_add(&observer->action, observer->now);
    tally_add(&observer->overall, observer->now);
}

mn_sight mn_tally_mean(const mn_tally *tally) {
    double ticks = tally->ticks > 1 ? tally->ticks : 1;
    return (mn_sight){(float)(tally->watching / ticks), (float)(tally->speed / ticks),
                      (float)(tally->approach / ticks)};
}

static float sight_ramp(float value, float none, float full) { return mn_saturate((value - none) / (full - none)); }

void mn_sight_attitudes(mn_sight sight, bool asked, float attitudes[MN_ATTITUDES]) {
    float frozen = asked ? sight_ramp(sight.speed, 0.25f, 0.08f) : 0;
    attitudes[MN_COMPLIANCE] = 0;
    attitudes[MN_INATTENTION] = sight_ramp(sight.watching, 0.8f, 0.2f);
    attitudes[MN_HESITATION] = sight.watching * mn_max(frozen, sight_ramp(sight.approach, -0.05f, -0.3f));
    attitudes[MN_IMPATIENCE] = asked || sight.approach < -0.05f ? 0 : sight.watching * sight_ramp(sight.speed, 0.4f, 1);
}

void mn_window_open(mn_window *window, double seconds) {
    memset(window, 0, sizeof *window);
    window->stride = (uint32_t)(seconds * MN_DIRECTOR_RATE / MN_WINDOW_POSTURES) + 1;
}

void mn_window_add(mn_window *window, const mn_tracking *posture) {
    uint32_t index = window->ticks / window->stride;
    if (index >= MN_WINDOW_POSTURES) return;
    mien_vec3 *sums = window->postures[index].points;
    for (int i = 0; i < MN_TRACKED; i++) sums[i] = mn_add(sums[i], posture->points[i]);
    window->ticks++;
}

uint32_t mn_window_close(mn_window *window) {
    uint32_t count = window->ticks / window->stride;
    for (uint32_t index = 0; index < count; index++) {
        mien_vec3 *sums = window->postures[index].points;
        for (int i = 0; i < MN_TRACKED; i++) sums[i] = mn_scale(sums[i], 1 / (float)window->stride);
    }
    return count;
}
