/* Gives routes to those that wait for one, in turn and within the budget. A route comes from the host's router if there
 * is one. If not, it is the straight line where that is clear, and else the built-in search's. Straight lines have a
 * budget of their own, so that one long search does not hold up every short walk. */
#include <string.h>

#include "features/navigation/navigation.h"

enum { PLAN_QUICK, PLAN_SEARCHED, PLAN_ROUTER_WORK = 64 };

void mn_route_measure(mn_traveler *traveler) {
    const mn_route *route = &traveler->route;
    traveler->left = route->partial ? mn_distance(route->corners[route->count - 1], traveler->routed) : 0;
    for (uint32_t i = route->next + 1U; i < route->count; i++)
        traveler->left += mn_plan_distance(route->corners[i - 1], route->corners[i]);
}

float mn_route_remaining(const mn_traveler *traveler, mien_vec3 at) {
    const mn_route *route = &traveler->route;
    return route->count ? traveler->left + mn_plan_distance(at, route->corners[route->next]) : 0;
}

/* A new route is no progress, and no loss of it. */
static void plan_deliver(const mn_actor *actor, const mn_route *route) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    float before = mn_route_remaining(traveler, actor->state->place.position);
    traveler->route = *route;
    traveler->detouring = traveler->need == MN_NEED_DETOUR_SEARCH;
    traveler->need = MN_NEED_NOTHING;
    mn_route_measure(traveler);
    traveler->best += mn_route_remaining(traveler, actor->state->place.position) - before;
}

/* An errand gets as near as it can. A detour that fails leaves it waiting on the route that it has. */
static void plan_refuse(const mn_actor *actor, mien_failure failure) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    if (traveler->trip == MN_TRIP_ERRAND)
        plan_deliver(actor, &(mn_route){.count = 1, .corners = {traveler->routed}});
    else if (traveler->need != MN_NEED_DETOUR && traveler->need != MN_NEED_DETOUR_SEARCH)
        traveler->failure = (uint8_t)failure;
    traveler->need = MN_NEED_NOTHING;
}

/* Rounds up to so many binary digits, so that bodies of nearly one size share their cells. */
static float plan_round_up(float metres, int digits) {
    uint32_t bits, spare = (1U << (23 - digits)) - 1;
    memcpy(&bits, &metres, sizeof bits);
    bits = (bits + spare) & ~spare;
    memcpy(&metres, &bits, sizeof bits);
    return metres;
}

/* The floor that a goal means is the one at or under its y; failing that, one over it. A goal by a wall moves out to
 * where the body fits. A prop, or an actor's place, may well be inside the furniture. */
static bool plan_place_goal(mn_footing *footing, const mn_actor *actor, mn_route_request *request) {
    const mn_traveler *traveler = mn_actor_traveler(actor);
    const mn_bulk *bulk = &footing->bulk;
    const mn_walk *walk = mn_actor_walk(actor);
    bool exact = traveler->trip == MN_TRIP_WALK && !walk->guide.target.actor && !walk->guide.target.prop;
    static const float lifts[] = {0, 1, 3, 10};
    for (size_t i = 0; i < MN_COUNT(lifts); i++) {
        mien_vec3 at = traveler->routed;
        float top = at.y + bulk->step + lifts[i] * bulk->height;
        if (footing->level)
            at.y = request->from.y;
        else if (!mn_footing_ground(footing, &at, top, at.y - 100 * bulk->height) && at.y <= top)
            continue;
        if (!mn_footing_stand(footing, &at, 1.03f, (exact ? 1.1f : 3.5f) * bulk->radius)) continue;
        request->to = at;
        return true;
    }
    return false;
}

/* Those near it that will not step aside, or have not. */
static void plan_find_blockers(const mn_actor *actor, mn_route_request *request) {
    const mn_crowd *crowd = mn_world_crowd(actor->world);
    mn_index_found found[2 * MN_MOST_NEIGHBORS];
    float radius = request->bulk.radius;
    uint32_t count =
        mn_index_nearest(&crowd->index, request->from, 8 * radius + crowd->widest, NULL, NULL, found, MN_COUNT(found));
    for (uint32_t i = 0, used = 0; i < count && used < MN_MOST_BLOCKERS; i++) {
        const mn_agent *other = &crowd->agents[found[i].id];
        if (other->role != MN_AGENT_TRAVELING && mn_plan_length(other->motion) < radius)
            request->blockers[used++] = (mn_blocker){other->at, radius + other->radius};
    }
}

/* False if there is nowhere to stand at the goal. */
static bool plan_make_request(const mn_actor *actor, mn_footing *footing, mn_route_request *request) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    mn_bulk bulk = mn_actor_bulk(actor);
    bulk = (mn_bulk){plan_round_up(bulk.radius, 5), plan_round_up(bulk.height, 5), plan_round_up(bulk.step, 5),
                     bulk.upright};
    bulk.step = mn_min(bulk.step, mn_actor_bulk(actor).step);
    *footing = (mn_footing){actor->collision, bulk, false, true, 0};
    *request = (mn_route_request){.from = actor->state->place.position, .bulk = bulk};
    traveler->routed = traveler->goal;
    mn_footing_begin(footing, &request->from);
    request->level = footing->level;
    if (traveler->need == MN_NEED_DETOUR || traveler->need == MN_NEED_DETOUR_SEARCH) plan_find_blockers(actor, request);
    return plan_place_goal(footing, actor, request);
}

static uint32_t plan_ask_router(const mn_actor *actor) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    const mien_router *router = &actor->world->desc.router;
    mn_bulk bulk = mn_actor_bulk(actor);
    mien_route_query query = {actor->state->place.position, traveler->goal, bulk.radius, bulk.height, bulk.step,
                              mn_acosf(bulk.upright),       actor->id};
    mien_vec3 corners[MN_MOST_CORNERS] = {{0, 0, 0}};
    uint32_t count = router->find(router->user, &query, corners, MN_MOST_CORNERS);
    mn_route route = {.count = (uint16_t)(count < MN_MOST_CORNERS ? count : MN_MOST_CORNERS),
                      .partial = count > MN_MOST_CORNERS};
    for (uint32_t i = 0; i < route.count; i++) {
        route.corners[i] = corners[i];
        if (!mn_vec3_sane(corners[i])) count = 0;
    }
    traveler->routed = traveler->goal;
    if (count)
        plan_deliver(actor, &route);
    else
        plan_refuse(actor, MIEN_FAILURE_NO_ROUTE);
    return PLAN_ROUTER_WORK;
}

/* Tries the straight line, and for a goal that has moved, the old route with a new last leg. Returns the work. */
static uint32_t plan_go_straight(const mn_actor *actor) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    mn_route route = traveler->route;
    mn_footing footing;
    mn_route_request request;
    if (!plan_make_request(actor, &footing, &request)) {
        plan_refuse(actor, MIEN_FAILURE_NO_ROUTE);
    } else if (mn_request_is_clear(&request, &footing, request.from, request.to, NULL)) {
        plan_deliver(actor, &(mn_route){.count = 1, .corners = {request.to}});
    } else if (traveler->need == MN_NEED_NEW_END && !route.partial && route.next + 1 < route.count &&
               mn_footing_reaches(&footing, route.corners[route.count - 2], request.to, NULL)) {
        route.corners[route.count - 1] = request.to;
        plan_deliver(actor, &route);
    } else {
        traveler->need = traveler->need == MN_NEED_DETOUR ? MN_NEED_DETOUR_SEARCH : MN_NEED_SEARCH;
        if (mn_world_navigation(actor->world)->searcher == actor->id)
            mn_world_navigation(actor->world)->searcher = MIEN_NO_ACTOR;
    }
    return mn_queries_as_work(footing.queries);
}

/* Takes the search that the state describes as far as it had got, and then `allowed` further. Returns the work. */
static uint32_t plan_continue_search(mien_world *world, const mn_actor *actor, uint32_t allowed) {
    mn_navigation *state = mn_world_navigation(world);
    mn_crowd *crowd = mn_world_crowd(world);
    mn_search *search = &crowd->search;
    if (crowd->edition != state->edition) mn_walk_grid_clear(&search->grid);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): flat state, whose very bits must be the same. */
    bool same = !memcmp(&search->request, &state->request, sizeof state->request);
    if (!crowd->searching || crowd->edition != state->edition || !same || search->work != state->work)
        mn_search_begin(search, &world->desc.collision, &state->request);
    crowd->edition = state->edition;
    uint32_t before = state->work;
    mn_search_run(search, before + allowed);
    crowd->searching = !search->done;
    state->work = search->work;
    state->low = search->low;
    state->high = search->high;
    if (search->done) state->searcher = MIEN_NO_ACTOR;
    if (search->done && search->failure) plan_refuse(actor, search->failure);
    if (search->done && !search->failure) plan_deliver(actor, &search->route);
    return search->work > before ? search->work - before : 1;
}

static uint32_t plan_start_search(mien_world *world, const mn_actor *actor, uint32_t allowed) {
    mn_navigation *state = mn_world_navigation(world);
    mn_footing footing;
    if (!plan_make_request(actor, &footing, &state->request)) {
        plan_refuse(actor, MIEN_FAILURE_NO_ROUTE);
        return mn_queries_as_work(footing.queries);
    }
    state->searcher = actor->id;
    state->work = 0;
    return plan_continue_search(world, actor, allowed);
}

static bool plan_waits_for(const mn_actor *actor, int queue) {
    const mn_traveler *traveler = actor ? mn_actor_traveler(actor) : NULL;
    return traveler && traveler->need && (traveler->need >= MN_NEED_SEARCH) == (queue == PLAN_SEARCHED);
}

static void plan_serve(mien_world *world, int queue) {
    mn_navigation *state = mn_world_navigation(world);
    const mn_crowd *crowd = mn_world_crowd(world);
    uint32_t budget = world->desc.route_budget < 1U << 30 ? world->desc.route_budget : 1U << 30;
    uint32_t spent = state->debts[queue], first = 0;
    if (queue == PLAN_SEARCHED && state->searcher) {
        const mn_actor *searcher = mn_actor_get(world, state->searcher);
        if (!plan_waits_for(searcher, queue))
            state->searcher = MIEN_NO_ACTOR;
        else if (spent < budget)
            spent += plan_continue_search(world, searcher, budget - spent);
    }
    while (first < crowd->waiting_count && crowd->waiting[first] < state->turns[queue]) first++;
    for (uint32_t i = 0; i < crowd->waiting_count && spent < budget; i++) {
        uint32_t slot = crowd->waiting[(first + i) % crowd->waiting_count];
        const mn_actor *actor = world->slots[slot].actor;
        if (!plan_waits_for(actor, queue)) continue;
        state->turns[queue] = slot + 1;
        if (queue == PLAN_SEARCHED)
            spent += plan_start_search(world, actor, budget - spent);
        else
            spent += world->desc.router.find ? plan_ask_router(actor) : plan_go_straight(actor);
    }
    state->debts[queue] = spent > budget ? spent - budget : 0;
}

void mn_plan_routes(mien_world *world) {
    plan_serve(world, PLAN_QUICK);
    if (!world->desc.router.find) plan_serve(world, PLAN_SEARCHED);
}

static bool plan_overlaps(mien_vec3 a, mien_vec3 b, mien_vec3 low, mien_vec3 high, float margin) {
    return mn_max(a.x, b.x) + margin >= low.x && mn_min(a.x, b.x) - margin <= high.x &&
           mn_max(a.z, b.z) + margin >= low.z && mn_min(a.z, b.z) - margin <= high.z;
}

/* The change may lie across one of its legs, or may have opened a shorter way between it and its goal. */
static bool plan_is_touched(const mn_actor *actor, mien_vec3 low, mien_vec3 high) {
    const mn_route *route = &mn_actor_traveler(actor)->route;
    float margin = 2 * mn_actor_bulk(actor).radius;
    mien_vec3 at = actor->state->place.position, from = at;
    for (uint32_t i = route->next; i < route->count; from = route->corners[i++])
        if (plan_overlaps(from, route->corners[i], low, high, margin)) return true;
    return route->count && plan_overlaps(at, from, low, high, margin);
}

void mn_plan_again(mien_world *world, mien_vec3 low, mien_vec3 high) {
    mn_navigation *state = mn_world_navigation(world);
    mn_crowd *crowd = mn_world_crowd(world);
    const double change[] = {world->time, low.x, low.z, high.x, high.z};
    bool current = crowd->edition == state->edition;
    state->edition = mn_hash(state->edition + 1, change, sizeof change);
    if (current) crowd->edition = state->edition;
    if (current) mn_walk_grid_forget(&crowd->search.grid, low, high);
    if (plan_overlaps(state->low, state->high, low, high, 10 * state->request.bulk.radius))
        state->searcher = MIEN_NO_ACTOR;
    if (!state->searcher) crowd->searching = false;
    MN_EACH_ACTOR(actor, world) {
        mn_traveler *traveler = mn_actor_traveler(actor);
        if (!traveler) continue;
        traveler->open_for = 0;
        if (traveler->need < MN_NEED_ROUTE && plan_is_touched(actor, low, high)) traveler->need = MN_NEED_ROUTE;
    }
}
