/* An actor's "navigation" in a save. The route is kept, so that it walks on with no pause; it is checked as it goes. */
#include "features/playback/save.h"

#include "core/do.h"
#include "core/failure.h"
#include "features/navigation/navigation.h"

static const char *const traveler_trip_words[] = {"none", "walk", "approach", "errand", NULL};
static const char *const traveler_need_words[] = {"nothing", "new_end",       "route", "detour",
                                                  "search",  "detour_search", NULL};
static const char *const traveler_guide_words[] = {"none", "wait", "lead", "finish", NULL};

static void traveler_write_plan(mn_writer *writer, const char *key, mn_plan value) {
    if (value.x != 0 || value.z != 0) mn_write_vec3(writer, key, mn_vec3(value.x, 0, value.z));
}

static mien_vec3 traveler_point(const mn_json *value) {
    mien_vec3 point = mn_json_vec3(value, mn_vec3(0, 0, 0));
    return mn_vec3_sane(point) ? point : mn_vec3(0, 0, 0);
}

static mn_plan traveler_plan(const mn_json *saved, const char *key) {
    mien_vec3 value = traveler_point(mn_json_get(saved, key));
    return (mn_plan){mn_clamp(value.x, -1e6f, 1e6f), mn_clamp(value.z, -1e6f, 1e6f)};
}

static void traveler_save_guide(const mn_actor *actor, const mn_guide *guide, mn_writer *writer) {
    const char *target = mn_thing_name(actor->world, guide->target);
    if (target && mn_actor_walk(actor)->order.kind) mn_write_string(writer, "target", target);
    if (guide->lost) mn_write_bool(writer, "lost", true);
    if (guide->kind == MN_GUIDE_WAIT) return;
    mn_write_object(writer, "legs");
    mn_write_string(writer, "kind", traveler_guide_words[guide->kind]);
    mn_write_number(writer, "yaw", mn_degrees(guide->yaw));
    mn_write_float(writer, "speed", guide->speed);
    mn_write_end(writer);
}

static void traveler_save_door(const mn_door *door, mn_writer *writer) {
    mn_write_object(writer, "door");
    mn_write_vec3(writer, "middle", door->middle);
    traveler_write_plan(writer, "through", door->through);
    mn_write_number(writer, "waited", door->waited);
    mn_write_bool(writer, "insists", door->insists);
    mn_write_end(writer);
}

static void traveler_save_trip(const mn_traveler *traveler, mn_writer *writer) {
    mn_write_string(writer, "trip", traveler_trip_words[traveler->trip]);
    mn_write_string(writer, "need", traveler_need_words[traveler->need]);
    if (traveler->failure) mn_write_string(writer, "failure", mn_failure_words[traveler->failure]);
    mn_write_vec3(writer, "routed", traveler->routed);
    mn_write_vec3(writer, "finish", traveler->finish);
    mn_write_float(writer, "best", traveler->best);
    mn_write_float(writer, "stalled", traveler->stalled);
    mn_write_bool(writer, "finishing", traveler->finishing);
    mn_write_bool(writer, "detouring", traveler->detouring);
    mn_write_bool(writer, "narrow", traveler->narrow);
    mn_write_bool(writer, "partial", traveler->route.partial);
    if (traveler->kept_out) mn_write_number(writer, "kept_out", traveler->kept_out);
    if (mn_door_is_known(&traveler->door)) traveler_save_door(&traveler->door, writer);
    mn_write_array(writer, "route");
    for (uint32_t i = traveler->route.next; i < traveler->route.count; i++)
        mn_write_vec3(writer, NULL, traveler->route.corners[i]);
    mn_write_end(writer);
}

void mn_traveler_save(const mn_actor *actor, mn_writer *writer) {
    const mn_traveler *traveler = mn_actor_traveler(actor);
    if (traveler->known) mn_write_vec3(writer, "last", traveler->last);
    traveler_write_plan(writer, "wish", traveler->wish);
    traveler_write_plan(writer, "velocity", traveler->velocity);
    traveler_write_plan(writer, "aim", traveler->aim);
    traveler_write_plan(writer, "drift", traveler->drift);
    if (traveler->pressing) mn_write_number(writer, "pressing", traveler->pressing);
    if (traveler->stuck) mn_write_number(writer, "stuck", traveler->stuck);
    if (traveler->shoved) mn_write_number(writer, "shoved", traveler->shoved);
    if (traveler->shoved) mn_write_number(writer, "shoved_for", traveler->shoved_for);
    if (traveler->open_for) mn_write_number(writer, "open_for", traveler->open_for);
    if (traveler->open_for) traveler_write_plan(writer, "felt", traveler->felt);
    if (traveler->errand_speed > 0) mn_write_float(writer, "errand_speed", traveler->errand_speed);
    if (traveler->trip || traveler->errand_speed > 0) mn_write_vec3(writer, "goal", traveler->goal);
    if (traveler->trip) traveler_save_trip(traveler, writer);
    if (mn_actor_walks(actor)) traveler_save_guide(actor, &mn_actor_walk(actor)->guide, writer);
}

static void traveler_restore_guide(mn_actor *actor, const mn_json *saved) {
    mn_guide *guide = &mn_actor_walk(actor)->guide;
    const mn_json *legs = mn_json_get(saved, "legs");
    const char *target = mn_get_string(saved, "target", NULL);
    if (target) guide->target = mn_thing_named(actor->world, target);
    guide->lost = mn_get_bool(saved, "lost", false);
    guide->kind = (uint32_t)mn_get_keyword(legs, "kind", traveler_guide_words, MN_GUIDE_WAIT);
    guide->yaw = mn_radians(mn_get_within(legs, "yaw", 0, -360, 360));
    guide->speed = mn_get_float_within(legs, "speed", 0, 0, 1e10f);
    mn_player player = mn_actor_player(actor);
    mn_walk_wake(&player);
}

static mn_door traveler_door(const mn_json *saved) {
    mn_door door = {traveler_point(mn_json_get(saved, "middle")), traveler_plan(saved, "through"),
                    (uint32_t)mn_get_within(saved, "waited", 0, 0, 1e9), mn_get_bool(saved, "insists", false)};
    return fabsf(mn_plan_length(door.through) - 1) < 1e-3f ? door : (mn_door){0};
}

static void traveler_restore_trip(const mn_actor *actor, mn_traveler *traveler, const mn_json *saved) {
    mn_route *route = &traveler->route;
    MN_JSON_EACH(corner, mn_json_get(saved, "route"))
        if (route->count < MN_MOST_CORNERS) route->corners[route->count++] = traveler_point(corner);
    route->partial = route->count && mn_get_bool(saved, "partial", false);
    traveler->need = (uint8_t)mn_get_keyword(saved, "need", traveler_need_words, MN_NEED_ROUTE);
    if (traveler->trip != MN_TRIP_ERRAND)
        traveler->failure = (uint8_t)mn_get_keyword(saved, "failure", mn_failure_words, MIEN_FAILURE_NONE);
    if ((!route->count && !traveler->need && !traveler->failure) ||
        (traveler->need >= MN_NEED_SEARCH && actor->world->desc.router.find))
        traveler->need = MN_NEED_ROUTE;
    traveler->routed = traveler_point(mn_json_get(saved, "routed"));
    traveler->finish = traveler_point(mn_json_get(saved, "finish"));
    traveler->best = mn_get_float_within(saved, "best", 0, -1e9f, 1e9f);
    traveler->stalled = mn_get_float_within(saved, "stalled", 0, 0, 60);
    traveler->finishing = mn_get_bool(saved, "finishing", false);
    traveler->narrow = mn_get_bool(saved, "narrow", false);
    traveler->detouring = mn_get_bool(saved, "detouring", false);
    traveler->kept_out = (uint32_t)mn_get_within(saved, "kept_out", 0, 0, 1e9);
    if (route->count) traveler->door = traveler_door(mn_json_get(saved, "door"));
    mn_route_measure(traveler);
}

bool mn_traveler_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_traveler *traveler = mn_actor_traveler(actor);
    (void)load;
    traveler->known = mn_json_get(saved, "last") != NULL;
    traveler->last = traveler_point(mn_json_get(saved, "last"));
    traveler->wish = traveler_plan(saved, "wish");
    traveler->velocity = traveler_plan(saved, "velocity");
    traveler->aim = traveler_plan(saved, "aim");
    traveler->drift = traveler_plan(saved, "drift");
    traveler->felt = traveler_plan(saved, "felt");
    traveler->pressing = (uint8_t)mn_get_within(saved, "pressing", 0, 0, 255);
    traveler->stuck = (uint32_t)mn_get_within(saved, "stuck", 0, 0, 1e9);
    traveler->shoved = (uint8_t)mn_get_within(saved, "shoved", 0, 0, 16);
    traveler->shoved_for = (uint8_t)mn_get_within(saved, "shoved_for", 0, 0, 60);
    traveler->open_for = (uint8_t)mn_get_within(saved, "open_for", 0, 0, 16);
    traveler->errand_speed = mn_get_float_within(saved, "errand_speed", 0, 0, 1e6f);
    traveler->goal = traveler_point(mn_json_get(saved, "goal"));
    traveler->trip = (uint8_t)mn_get_keyword(saved, "trip", traveler_trip_words, MN_TRIP_NONE);
    if (!mn_actor_walks(actor) && traveler->trip != MN_TRIP_ERRAND) traveler->trip = MN_TRIP_NONE;
    if (traveler->trip) traveler_restore_trip(actor, traveler, saved);
    if (mn_actor_walks(actor)) traveler_restore_guide(actor, saved);
    return true;
}
