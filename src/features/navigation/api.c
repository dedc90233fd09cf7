/* The calls of mien/navigation.h. */
#include "mien/navigation.h"

#include "features/navigation/navigation.h"

mien_result mien_world_reroute(mien_world *world, const mien_vec3 *low, const mien_vec3 *high) {
    if (!world || !low != !high) return MIEN_ERROR_ARGUMENT;
    if (low && (!mn_vec3_sane(*low) || !mn_vec3_sane(*high) || low->x > high->x || low->z > high->z))
        return MIEN_ERROR_ARGUMENT;
    if (world->stepping || !world->desc.navigation) return MIEN_ERROR_REFUSED;
    mn_plan_again(world, low ? *low : mn_vec3(-1e10f, 0, -1e10f), high ? *high : mn_vec3(1e10f, 0, 1e10f));
    return MIEN_OK;
}

const mien_vec3 *mien_actor_route(const mien_world *world, mien_actor actor, uint32_t *count) {
    const mn_actor *self = mn_actor_get(world, actor);
    const mn_route *route = self && mn_actor_traveler(self) ? &mn_actor_traveler(self)->route : NULL;
    if (count) *count = route ? (uint32_t)(route->count - route->next) : 0;
    return route && route->count ? &route->corners[route->next] : NULL;
}
