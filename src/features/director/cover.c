/* What is in the way, and what can be hidden behind: found by asking the host's collision world alone. */
#include "features/director/steering.h"

enum { COVER_BEARINGS = 48, COVER_STRIDES = 12 };
#define COVER_WALKABLE 0.7f /* A surface whose normal is at least this upright is ground. */

/* The body is a ball that floats a little, so that it passes over bumps. */
static mien_vec3 cover_centre(const mn_surroundings *around, mien_vec3 place) {
    return mn_vec3(place.x, place.y + 1.3f * around->radius, place.z);
}

float mn_clearance(const mn_surroundings *around, mien_vec3 from, mien_vec3 way, mien_hit *hit) {
    const mien_collision *collision = around->collision;
    mien_vec3 start = cover_centre(around, from), end = mn_add(start, way);
    if (!collision->sweep(collision->user, &start, &end, around->radius, hit)) return 1;
    bool leaving = hit->fraction <= 0 && mn_dot(hit->normal, way) > 0;
    return leaving || hit->normal.y > COVER_WALKABLE || !mn_vec3_sane(hit->normal) ? 1 : mn_saturate(hit->fraction);
}

static bool cover_blocks(const mn_surroundings *around, mien_vec3 point) {
    mien_hit hit;
    return around->collision->ray(around->collision->user, &around->visitor->posture.points[MN_HEAD], &point, &hit);
}

bool mn_is_hidden(const mn_surroundings *around, mien_vec3 place) {
    mien_vec3 sight = mn_sub(place, around->visitor->posture.points[MN_HEAD]);
    mien_vec3 aside = mn_scale(mn_normalize(mn_vec3(sight.z, 0, -sight.x), mn_vec3(1, 0, 0)), around->radius);
    mien_vec3 centre = cover_centre(around, place);
    return cover_blocks(around, mn_vec3(place.x, place.y + around->height, place.z)) &&
           cover_blocks(around, mn_add(centre, aside)) && cover_blocks(around, mn_sub(centre, aside));
}

static bool cover_has_room(const mn_surroundings *around, mien_vec3 place) {
    mien_vec3 centre = cover_centre(around, place);
    mien_hit hit;
    return !around->collision->sweep(around->collision->user, &centre, &centre, 1.25f * around->radius, &hit) ||
           (hit.normal.y > COVER_WALKABLE && hit.point.y < centre.y);
}

/* Goes on through an obstacle, along the visitor's line of sight, to the first place with room. */
static bool cover_behind(const mn_surroundings *around, mien_vec3 surface, mien_vec3 *place) {
    mien_vec3 sight = mn_sub(surface, around->visitor->posture.points[MN_HEAD]);
    mien_vec3 away = mn_normalize(mn_vec3(sight.x, 0, sight.z), mn_vec3(0, 0, 1)), aside = {away.z, 0, -away.x};
    static const float shifts[] = {0, 1, -1, 2, -2};
    for (size_t i = 0; i < MN_COUNT(shifts); i++) {
        for (int stride = 1; stride <= COVER_STRIDES; stride++) {
            *place = mn_add_scaled(mn_add_scaled(surface, aside, shifts[i] * around->radius), away,
                                   (float)stride * around->radius);
            if (cover_has_room(around, *place) && mn_is_hidden(around, *place)) return true;
        }
    }
    return false;
}

bool mn_find_cover(const mn_surroundings *around, mien_vec3 from, float range, mien_vec3 *place) {
    bool found = false;
    for (int i = 0; i < COVER_BEARINGS; i++) {
        mien_hit hit;
        mien_vec3 way = mn_turn(2 * MN_PIF * (float)i / COVER_BEARINGS, mn_vec3(0, 0, range)), behind;
        if (mn_clearance(around, from, way, &hit) == 1 || !mn_vec3_sane(hit.point)) continue;
        if (!cover_behind(around, mn_vec3(hit.point.x, from.y, hit.point.z), &behind)) continue;
        if (mn_distance(from, behind) >= range) continue;
        range = mn_distance(from, behind);
        *place = behind;
        found = true;
    }
    return found;
}
