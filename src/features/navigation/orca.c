#include "features/navigation/orca.h"

enum { ORCA_HALVINGS = 5 };

/* Takes the planes one at a time. If the best so far breaks the next, the new best lies on that one's edge. */
static bool orca_try(const mn_half_plane *planes, uint32_t count, uint32_t firm, float slack, mn_plan wish,
                     float fastest, mn_plan *velocity) {
    mn_plan best = wish;
    for (uint32_t i = 0; i < count; i++) {
        float least = planes[i].least - (i < firm ? 0 : slack);
        if (mn_plan_dot(planes[i].normal, best) >= least) continue;
        if (least > fastest) return false;
        mn_plan origin = mn_plan_scale(planes[i].normal, least), along = {-planes[i].normal.z, planes[i].normal.x};
        float high = sqrtf(mn_max(fastest * fastest - least * least, 0)), low = -high;
        for (uint32_t j = 0; j < i; j++) {
            float rate = mn_plan_dot(planes[j].normal, along);
            float lack = planes[j].least - (j < firm ? 0 : slack) - mn_plan_dot(planes[j].normal, origin);
            if (rate > 1e-5f)
                low = mn_max(low, lack / rate);
            else if (rate < -1e-5f)
                high = mn_min(high, lack / rate);
            else if (lack > 1e-5f * fastest)
                return false;
        }
        if (low > high) return false;
        best = mn_plan_plus(origin, along, mn_clamp(mn_plan_dot(wish, along), low, high));
    }
    *velocity = best;
    return true;
}

mn_plan mn_orca_solve(const mn_half_plane *planes, uint32_t count, uint32_t firm, mn_plan wish, float fastest) {
    mn_plan velocity = {0, 0};
    if (orca_try(planes, count, firm, 0, wish, fastest, &velocity)) return velocity;
    /* With this much slack it can stand still, so the least that serves is between that and none. */
    float too_little = 0, enough = 0;
    for (uint32_t i = firm; i < count; i++) enough = mn_max(enough, planes[i].least);
    for (int i = 0; i < ORCA_HALVINGS; i++) {
        float slack = (too_little + enough) / 2;
        if (orca_try(planes, count, firm, slack, wish, fastest, &velocity))
            enough = slack;
        else
            too_little = slack;
    }
    return velocity;
}
