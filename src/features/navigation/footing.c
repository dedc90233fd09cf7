#include "features/navigation/footing.h"

enum { FOOTING_MOST_SPHERES = 4, FOOTING_MOST_STRIDES = 8192, FOOTING_NUDGES = 5 };
/* In radii: how far to each side there must be ground. */
#define FOOTING_SOLE 0.9f

static bool footing_ray(mn_footing *footing, mien_vec3 at, float top, float bottom, mien_hit *hit) {
    mien_vec3 from = {at.x, top, at.z}, to = {at.x, bottom, at.z};
    footing->queries++;
    return footing->collision->ray(footing->collision->user, &from, &to, hit) && mn_sane((double)hit->point.y);
}

void mn_footing_begin(mn_footing *footing, mien_vec3 *at) {
    mien_hit hit;
    footing->level = !footing_ray(footing, *at, at->y + footing->bulk.step, at->y - 10 * footing->bulk.height, &hit);
    if (!footing->level) at->y = hit.point.y;
}

bool mn_footing_ground(mn_footing *footing, mien_vec3 *at, float top, float bottom) {
    mien_hit hit;
    if (footing->level) return at->y <= top && at->y >= bottom;
    if (!footing_ray(footing, *at, top, bottom, &hit)) return false;
    at->y = hit.point.y;
    return hit.normal.y >= footing->bulk.upright && hit.point.y <= top;
}

/* Metres of rise in one metre, on ground with such a normal. */
static float footing_gradient(float upright) {
    return upright > 0.9999f ? 0 : sqrtf(1 - upright * upright) / mn_max(upright, 0.05f);
}

/* Whether what a sphere has hit is a slope or a step: there is ground on top of it, within a step of that before it. */
static bool footing_is_underfoot(mn_footing *footing, const mien_hit *hit, mien_vec3 feet) {
    const mn_bulk *bulk = &footing->bulk;
    mn_plan toward = mn_plan_between(feet, hit->point);
    float slack = 0.04f * bulk->radius, climb = bulk->step + mn_plan_length(toward) * footing_gradient(bulk->upright);
    if (hit->normal.y < -0.01f || hit->point.y > feet.y + climb) return false;
    if (footing->level) return hit->point.y <= feet.y + 0.9f * bulk->step;
    toward = mn_plan_unit((mn_plan){-hit->normal.x, -hit->normal.z});
    mien_vec3 before = mn_plan_move(hit->point, toward, -slack), behind = mn_plan_move(hit->point, toward, slack);
    return mn_footing_ground(footing, &before, hit->point.y + 2 * slack, hit->point.y - bulk->step - slack) &&
           mn_footing_ground(footing, &behind, before.y + bulk->step + 2 * slack, hit->point.y - 2 * slack);
}

/* One sphere, `up` above the feet. What it is leaving does not stop it, nor does the ground or what is over its head.
 */
static bool footing_sphere(mn_footing *footing, mien_vec3 from, mien_vec3 to, float up, float radius, mien_hit *hit) {
    const mien_collision *collision = footing->collision;
    bool lifted = false;
    for (int attempt = 0; attempt < 4; attempt++) {
        mien_vec3 start = {from.x, from.y + up, from.z}, end = {to.x, to.y + up, to.z};
        footing->queries++;
        if (!collision->sweep(collision->user, &start, &end, radius, hit)) return false;
        if (!mn_vec3_sane(hit->point) || !mn_vec3_sane(hit->normal)) return false;
        hit->fraction = mn_saturate(hit->fraction);
        mien_vec3 feet = mn_mix(from, to, hit->fraction), way = mn_sub(to, from);
        float gap = mn_dot(mn_sub(start, hit->point), hit->normal), length = mn_length(way);
        if (hit->normal.y < -0.1f && hit->point.y > feet.y + footing->bulk.height) {
            radius *= 0.7f;
            up *= 0.7f;
        } else if (footing_is_underfoot(footing, hit, feet)) {
            if (lifted) return false;
            lifted = true;
            up += 0.6f * radius;
        } else if (hit->fraction == 0 && length > 0 && (gap <= 0 || mn_dot(hit->normal, way) > -0.02f * length)) {
            if (gap <= 0) return false;
            radius = 0.95f * mn_min(gap, radius);
        } else {
            return true;
        }
    }
    return false;
}

/* The first hit of the stack; of several at the start, the nearest. */
static bool footing_stack(mn_footing *footing, mien_vec3 from, mien_vec3 to, float radius, mien_hit *first) {
    float low = mn_max(footing->bulk.step, 1.15f * radius), span = footing->bulk.height - radius - low;
    int gaps = span > 0.1f * radius ? 1 + (int)mn_min(span / (1.4f * radius), FOOTING_MOST_SPHERES - 2) : 0;
    bool found = false;
    for (int i = 0; i <= gaps; i++) {
        mien_hit hit;
        if (!footing_sphere(footing, from, to, i ? low + span * (float)i / (float)gaps : low, radius, &hit)) continue;
        if (!found || hit.fraction < first->fraction ||
            (hit.fraction == first->fraction &&
             mn_plan_distance(from, hit.point) < mn_plan_distance(from, first->point)))
            *first = hit;
        found = true;
    }
    return found;
}

/* Whether there is ground beside the body, or something higher. */
static bool footing_bears(mn_footing *footing, mien_vec3 at, float reach) {
    mien_hit hit;
    return footing_ray(footing, at, at.y + reach, at.y - reach, &hit);
}

typedef struct footing_march {
    mn_footing *footing;
    mien_vec3 start;
    mn_plan way; /* Unit length. */
    float radius, stride;
    float reach;      /* Up and down, for the next ground. */
    float gradient;   /* Of the ground under the last stride. */
    bool overhang[2]; /* That side has had no ground since the start. */
    mn_obstacle met;
} footing_march;

static mien_vec3 footing_side(const footing_march *march, mien_vec3 at, int side) {
    return mn_plan_move(at, (mn_plan){march->way.z, -march->way.x},
                        (side ? FOOTING_SOLE : -FOOTING_SOLE) * march->radius);
}

/* Finds the ground `run` metres on. A rise that is too much for one step may be two stairs, so it looks between. */
static bool footing_climb(footing_march *march, mien_vec3 at, mien_vec3 *next, float run) {
    mn_footing *footing = march->footing;
    mien_hit hit;
    if (!footing_ray(footing, *next, at.y + march->reach, at.y - march->reach, &hit)) return false;
    if (hit.normal.y < footing->bulk.upright) return false;
    float gradient = footing_gradient(hit.normal.y), rise = fabsf(hit.point.y - at.y);
    if (rise > 1.001f * footing->bulk.step + run * mn_min(gradient, march->gradient)) {
        mien_vec3 half = mn_mix(at, *next, 0.5f);
        return run > 0.3f * footing->bulk.radius && footing_climb(march, at, &half, run / 2) &&
               footing_climb(march, half, next, run / 2);
    }
    march->gradient = gradient;
    next->y = hit.point.y;
    return true;
}

/* Finds the ground one stride on, under the body and to each side. */
static bool footing_stride(footing_march *march, mien_vec3 at, mien_vec3 *next) {
    mn_footing *footing = march->footing;
    march->met = (mn_obstacle){*next, 0, march->stride};
    if (!footing_climb(march, at, next, march->stride)) return false;
    for (int side = 0; side < 2; side++) {
        mien_vec3 edge = footing_side(march, *next, side);
        if (footing_bears(footing, edge, march->reach)) {
            march->overhang[side] = false;
        } else if (!march->overhang[side] || footing_bears(footing, footing_side(march, at, side), march->reach)) {
            march->met = (mn_obstacle){edge, 0, march->radius};
            return false;
        }
    }
    return true;
}

/* Sweeps over a stretch of ground that is straight. */
static bool footing_stretch(footing_march *march, mien_vec3 from, mien_vec3 to) {
    mien_hit hit;
    if (!footing_stack(march->footing, from, to, march->radius, &hit)) return true;
    mien_vec3 stop = mn_mix(from, to, hit.fraction);
    float reach = hit.fraction > 0 ? mn_plan_distance(stop, hit.point) : march->radius;
    march->met = (mn_obstacle){hit.point, mn_plan_distance(march->start, stop), reach};
    return false;
}

static bool footing_follow_ground(footing_march *march, uint32_t strides, mien_vec3 *to) {
    mien_vec3 swept = march->start, at = swept;
    float first_rise = 0;
    for (uint32_t i = 1, run = 0; i <= strides; i++, run++) {
        mien_vec3 next = mn_plan_move(march->start, march->way, march->stride * (float)i);
        next.y = at.y;
        if (!footing_stride(march, at, &next)) {
            /* If it is a wall that ends the ground, the spheres say better where. */
            march->met.room = mn_plan_distance(march->start, at);
            next.y = at.y;
            (void)footing_stretch(march, swept, next);
            return false;
        }
        if (run && fabsf(next.y - swept.y - first_rise * (float)(run + 1)) > 0.15f * march->radius) {
            if (!footing_stretch(march, swept, at)) return false;
            swept = at;
            run = 0;
        }
        if (!run) first_rise = next.y - at.y;
        at = next;
    }
    to->y = at.y;
    return footing_stretch(march, swept, *to);
}

bool mn_footing_walk(mn_footing *footing, mien_vec3 from, mien_vec3 *to, float radius, mn_obstacle *met) {
    const mn_bulk *bulk = &footing->bulk;
    mn_plan way = mn_plan_between(from, *to);
    float length = mn_plan_length(way), strides = ceilf(length / bulk->radius);
    footing_march march = {.footing = footing, .start = from, .radius = radius, .met = {from, 0, 0}};
    bool clear = strides <= FOOTING_MOST_STRIDES;
    if (clear && (footing->level || length == 0)) {
        to->y = from.y;
        clear = footing_stretch(&march, from, *to);
    } else if (clear) {
        march.way = mn_plan_scale(way, 1 / length);
        march.stride = length / strides;
        march.reach = bulk->step + bulk->radius * footing_gradient(bulk->upright);
        march.overhang[0] = march.overhang[1] = footing->lenient;
        clear = footing_follow_ground(&march, (uint32_t)strides, to);
    }
    if (met) *met = march.met;
    return clear;
}

bool mn_footing_reaches(mn_footing *footing, mien_vec3 from, mien_vec3 to, mn_obstacle *met) {
    mien_vec3 end = to;
    return mn_footing_walk(footing, from, &end, footing->bulk.radius, met) && fabsf(end.y - to.y) <= footing->bulk.step;
}

bool mn_footing_touch(mn_footing *footing, mien_vec3 at, float radius, mn_obstacle *met, mn_plan *away) {
    mien_hit hit;
    if (!footing_stack(footing, at, at, radius, &hit)) return false;
    *away = mn_plan_unit((mn_plan){hit.normal.x, hit.normal.z});
    if (fabsf(hit.normal.y) > 0.99f) *away = (mn_plan){0, 0};
    *met = (mn_obstacle){hit.point, mn_plan_dot(mn_plan_between(hit.point, at), *away) - footing->bulk.radius,
                         footing->bulk.radius};
    return true;
}

/* The sum of the ways, of every `skip`th round the compass, in which there is no ground `out` metres off. */
static bool footing_brink(mn_footing *footing, mien_vec3 at, float out, int skip, mn_plan *sum) {
    static const mn_plan compass[] = {{0.7071f, 0.7071f},   {0, 1},  {-0.7071f, 0.7071f}, {-1, 0},
                                      {-0.7071f, -0.7071f}, {0, -1}, {0.7071f, -0.7071f}, {1, 0}};
    float reach = footing->bulk.step + (skip == 1 ? out * footing_gradient(footing->bulk.upright) : 0);
    bool found = false;
    *sum = (mn_plan){0, 0};
    for (int i = 0; !footing->level && i < 8; i += skip) {
        if (footing_bears(footing, mn_plan_move(at, compass[i], out), reach)) continue;
        *sum = mn_plan_add(*sum, compass[i]);
        found = true;
    }
    return found;
}

/* Moves a place sideways, and keeps it on the ground. */
static bool footing_nudge(mn_footing *footing, mien_vec3 *at, mn_plan way, float metres) {
    float reach = footing->bulk.step + fabsf(metres) * footing_gradient(footing->bulk.upright);
    *at = mn_plan_move(*at, way, metres);
    return mn_footing_ground(footing, at, at->y + reach, at->y - reach);
}

/* Out of walls, to `spare` metres from them or else half way between two. */
static bool footing_leave_walls(mn_footing *footing, mien_vec3 *at, float spare) {
    mn_obstacle met, last = {{0, 0, 0}, 0, 0};
    mn_plan away, last_away = {0, 0};
    for (int i = 0; i < FOOTING_NUDGES; i++) {
        if (!mn_footing_touch(footing, *at, footing->bulk.radius + spare, &met, &away)) break;
        if (met.room > 0.9f * spare || (away.x == 0 && away.z == 0)) break;
        if (mn_plan_dot(away, last_away) < -0.3f)
            return footing_nudge(footing, at, mn_plan_between(*at, mn_mix(met.point, last.point, 0.5f)), 1);
        if (!footing_nudge(footing, at, away, 1.02f * spare - met.room)) return false;
        last = met;
        last_away = away;
    }
    return true;
}

mn_footing_stance mn_footing_stand(mn_footing *footing, mien_vec3 *at, float room, float most) {
    float radius = footing->bulk.radius;
    mien_vec3 start = *at;
    mn_obstacle met;
    mn_plan way;
    if (!mn_footing_touch(footing, *at, MN_FOOTING_ROOM * radius, &met, &way) &&
        !footing_brink(footing, *at, MN_FOOTING_ROOM * radius, 2, &way))
        return MN_STANCE_OPEN;
    if (!footing_leave_walls(footing, at, (room - 1) * radius)) return MN_STANCE_NONE;
    for (int i = 0; footing_brink(footing, *at, 0.95f * radius, 1, &way); i++)
        if (i == FOOTING_NUDGES || !footing_nudge(footing, at, mn_plan_unit(way), -0.25f * radius))
            return MN_STANCE_NONE;
    bool fits = mn_plan_distance(start, *at) <= most && !mn_footing_touch(footing, *at, radius, &met, &way);
    return fits ? MN_STANCE_TIGHT : MN_STANCE_NONE;
}
