/* The member "walk" of an actor's saved motion. */
#include "features/playback/save.h"

#include <string.h>

#include "core/do.h"
#include "features/locomotion/walk.h"

static const char *const walk_order_words[] = {"none", "velocity", "reach", "reach_and_face", NULL};

static const char *const walk_facing_words[] = {"free", "yaw", "point", NULL};

static void save_order(mn_writer *writer, const char *key, const mn_order *order) {
    if (!order->kind) return;
    mn_write_object(writer, key);
    mn_write_string(writer, "kind", walk_order_words[order->kind]);
    mn_write_place(writer, order->goal);
    mn_write_float(writer, "speed", order->speed);
    mn_write_bool(writer, "there", order->there);
    mn_write_end(writer);
}

static void save_facing(mn_writer *writer, const mn_actor *actor) {
    const mn_heading *facing = &mn_actor_walk(actor)->facing;
    if (!facing->kind) return;
    const char *target = mn_thing_name(actor->world, facing->target);
    mn_write_object(writer, "facing");
    mn_write_string(writer, "kind", walk_facing_words[facing->kind]);
    mn_write_place(writer, facing->at);
    if (target) mn_write_string(writer, "target", target);
    mn_write_end(writer);
}

static void save_strafe(mn_writer *writer, const mn_strafe *strafe, uint32_t direction_count) {
    if (!strafe->on) return;
    mn_write_object(writer, "strafe");
    mn_write_vec3(writer, "velocity", strafe->velocity);
    mn_write_vec3(writer, "acceleration", strafe->acceleration);
    mn_write_floats(writer, "shares", strafe->shares, direction_count);
    mn_write_floats(writer, "wanted", strafe->wanted, direction_count);
    mn_write_number(writer, "warp", mn_degrees(strafe->warp));
    mn_write_number(writer, "wanted_warp", mn_degrees(strafe->wanted_warp));
    mn_write_float(writer, "shown", strafe->shown);
    mn_write_bool(writer, "reversed", strafe->reversed);
    mn_write_end(writer);
}

static void save_manoeuvring(mn_writer *writer, const char *key, const mn_player *player,
                             const mn_manoeuvring *playing) {
    if (!playing->which) return;
    const mn_manoeuvre *manoeuvre = mn_manoeuvring_of(player, playing);
    mn_write_object(writer, key);
    mn_write_string(writer, "clip", manoeuvre->clip->name);
    mn_write_string(writer, "as", mn_manoeuvre_keys[manoeuvre->kind]);
    mn_write_number(writer, "time", playing->head.time);
    mn_write_float(writer, "speed", playing->head.speed);
    mn_write_float(writer, "weight", playing->weight);
    if (playing->matched) mn_write_vec3(writer, "stop_way", mn_actor_walk(player->actor)->stop_way);
    mn_write_end(writer);
}

static void save_flight(mn_writer *writer, const mn_flight *flight) {
    if (!flight->airborne) return;
    mn_write_object(writer, "flight");
    mn_write_vec3(writer, "velocity", flight->velocity);
    mn_write_vec3(writer, "floor", flight->floor);
    mn_write_vec3(writer, "wished", flight->wished);
    mn_write_float(writer, "aloft", flight->aloft);
    mn_write_bool(writer, "jumped", flight->jumped);
    mn_write_bool(writer, "untold", flight->untold);
    mn_write_end(writer);
}

void mn_walk_save(const mn_actor *actor, mn_writer *writer) {
    const mn_walk *walk = mn_actor_walk(actor);
    mn_player player = mn_actor_player(actor);
    if (!mn_walk_is_active(walk) && !walk->flight.airborne && !walk->set) return;
    mn_write_object(writer, "walk");
    if (walk->set) mn_write_string(writer, "set", mn_actor_locomotion(actor)->blend.name);
    save_facing(writer, actor);
    save_strafe(writer, &walk->strafe, mn_actor_locomotion(actor)->direction_count);
    save_manoeuvring(writer, "manoeuvre", &player, &walk->manoeuvre);
    save_manoeuvring(writer, "fading", &player, &walk->fading);
    save_flight(writer, &walk->flight);
    if (mn_length(walk->momentum) > 0) mn_write_vec3(writer, "momentum", walk->momentum);
    if (walk->overrun > 0) mn_write_float(writer, "overrun", walk->overrun);
    if (mn_length(walk->coast) > 0) mn_write_vec3(writer, "coast", walk->coast);
    save_order(writer, "order", &walk->order);
    save_order(writer, "approach", &walk->approach);
    mn_write_float(writer, "speed", walk->speed);
    mn_write_float(writer, "acceleration", walk->acceleration);
    mn_write_number(writer, "turn", mn_degrees(walk->turn));
    mn_write_number(writer, "turn_acceleration", mn_degrees(walk->turn_acceleration));
    if (walk->own_pace && mn_actor_sets(actor)->items->manner) mn_write_bool(writer, "own_pace", true);
    if (walk->haste != 0) mn_write_float(writer, "haste", walk->haste);
    mn_write_number(writer, "tick_left", walk->tick_left);
    mn_write_end(writer);
}

static mn_order restore_order(const mn_json *saved) {
    mn_order order = {mn_get_place(saved), mn_get_float_within(saved, "speed", 0, 0, 1e9f),
                      (uint16_t)mn_get_keyword(saved, "kind", walk_order_words, MN_ORDER_NONE),
                      mn_get_bool(saved, "there", false)};
    return mn_place_sane(&order.goal) ? order : (mn_order){0};
}

/* Zero if it is missing, or longer than `most`. */
static mien_vec3 restore_vector(const mn_json *saved, const char *key, float most) {
    mien_vec3 none = {0, 0, 0}, vector = mn_get_vec3(saved, key, none);
    return mn_vec3_sane(vector) && mn_length(vector) <= most * 1.001f ? vector : none;
}

static void restore_facing(const mn_actor *actor, const mn_json *saved) {
    const char *target = mn_get_string(saved, "target", NULL);
    mn_heading facing = {.at = mn_get_place(saved),
                         .kind = (uint32_t)mn_get_keyword(saved, "kind", walk_facing_words, MN_HEADING_FREE)};
    if (target && facing.kind == MN_HEADING_POINT) facing.target = mn_thing_named(actor->world, target);
    if (facing.kind && mn_place_sane(&facing.at)) mn_walk_face(actor, facing);
}

/* Shares that do not fit the set, as after a change of content, leave it going forward. */
static void restore_shares(const mn_json *saved, uint32_t count, float *shares) {
    float read[MN_MOST_DIRECTIONS] = {0}, total = 0;
    for (uint32_t i = 0; i < count; i++) total += read[i] = mn_saturate((float)mn_json_number(mn_json_at(saved, i), 0));
    if (mn_json_count(saved) == count && fabsf(total - 1) < 1e-3f) memcpy(shares, read, sizeof read);
}

static void restore_strafe(mn_player *player, const mn_json *saved) {
    if (!saved) return;
    mn_strafe *strafe = &mn_actor_walk(player->actor)->strafe;
    uint32_t count = mn_actor_locomotion(player->actor)->direction_count;
    mn_strafe_begin(player);
    strafe->velocity = restore_vector(saved, "velocity", mn_walk_top_speed(player));
    strafe->acceleration = restore_vector(saved, "acceleration", mn_walk_acceleration(player));
    strafe->velocity.y = strafe->acceleration.y = 0;
    restore_shares(mn_json_get(saved, "shares"), count, strafe->shares);
    restore_shares(mn_json_get(saved, "wanted"), count, strafe->wanted);
    strafe->warp = mn_radians(mn_get_within(saved, "warp", 0, -180, 180));
    strafe->wanted_warp = mn_radians(mn_get_within(saved, "wanted_warp", 0, -180, 180));
    strafe->shown = mn_get_float_within(saved, "shown", 0, 0, mn_walk_top_speed(player));
    strafe->reversed = mn_get_bool(saved, "reversed", false);
}

/* Nothing if the set no longer has that clip for that purpose. */
static mn_manoeuvring restore_manoeuvring(mn_player *player, const mn_json *saved, float most_weight) {
    const mn_locomotion *set = mn_actor_locomotion(player->actor);
    int32_t kind = mn_get_keyword(saved, "as", mn_manoeuvre_keys, -1);
    for (uint32_t i = 0; i < set->manoeuvre_count; i++) {
        const mn_clip *clip = set->manoeuvres[i].clip;
        if ((int32_t)set->manoeuvres[i].kind != kind || strcmp(clip->name, mn_get_string(saved, "clip", "")) != 0)
            continue;
        mn_playhead head = {mn_get_within(saved, "time", clip->start, clip->start, clip->end),
                            mn_get_float_within(saved, "speed", 1, 0.5f, 2),
                            kind == MN_MANOEUVRE_FALL ? MIEN_REPEAT_LOOP : MIEN_REPEAT_NONE, MN_PLAY_NO_HOLD};
        return (mn_manoeuvring){head, mn_get_float_within(saved, "weight", 0, 0, most_weight),
                                (uint8_t)mn_actor_walk(player->actor)->set, (uint8_t)(i + 1),
                                kind == MN_MANOEUVRE_STOP && mn_json_get(saved, "stop_way")};
    }
    return (mn_manoeuvring){0};
}

static mn_flight restore_flight(const mn_json *saved) {
    return (mn_flight){.velocity = restore_vector(saved, "velocity", 1e6f),
                       .floor = restore_vector(saved, "floor", 1e6f),
                       .wished = restore_vector(saved, "wished", 1e6f),
                       .aloft = mn_get_float_within(saved, "aloft", 0, 0, 1e9f),
                       .airborne = true,
                       .jumped = mn_get_bool(saved, "jumped", false),
                       .untold = mn_get_bool(saved, "untold", false)};
}

static void restore_walk(mn_player *player, const mn_json *saved) {
    mn_walk *walk = mn_actor_walk(player->actor);
    const mn_locomotion_sets *sets = mn_actor_sets(player->actor);
    const mn_json *manoeuvre = mn_json_get(saved, "manoeuvre"), *flight = mn_json_get(saved, "flight");
    for (uint32_t i = 0; i < sets->count; i++)
        if (!strcmp(sets->items[i].blend.name, mn_get_string(saved, "set", ""))) walk->set = i;
    restore_facing(player->actor, mn_json_get(saved, "facing"));
    restore_strafe(player, mn_json_get(saved, "strafe"));
    walk->manoeuvre = restore_manoeuvring(player, manoeuvre, 1);
    walk->fading = restore_manoeuvring(player, mn_json_get(saved, "fading"), 1 - walk->manoeuvre.weight);
    walk->stop_way = restore_vector(manoeuvre, "stop_way", 4 * player->fit.scale);
    walk->momentum = restore_vector(saved, "momentum", 1e6f);
    walk->overrun = mn_get_float_within(saved, "overrun", 0, 0, 1e6f);
    walk->coast = restore_vector(saved, "coast", 1e6f);
    if (flight && sets->air) walk->flight = restore_flight(flight);
    walk->order = restore_order(mn_json_get(saved, "order"));
    walk->approach = restore_order(mn_json_get(saved, "approach"));
    walk->speed = mn_get_float_within(saved, "speed", 0, 0, mn_walk_top_speed(player));
    /* A manoeuvre sets its own pace. */
    float most = walk->manoeuvre.which ? mn_walk_top_speed(player) / (float)MN_WALK_TICK : mn_walk_acceleration(player);
    walk->acceleration = mn_get_float_within(saved, "acceleration", 0, -most, most);
    walk->turn = mn_radians(mn_get_within(saved, "turn", 0, -3600, 3600));
    walk->turn_acceleration = mn_radians(mn_get_within(saved, "turn_acceleration", 0, -1e5, 1e5));
    walk->own_pace = mn_get_bool(saved, "own_pace", false);
    if (sets->items->manner) walk->haste = mn_get_float_within(saved, "haste", 0, -0.9f, 8);
    walk->tick_left = mn_get_within(saved, "tick_left", 0, 0, 0.1);
    mn_walk_wake(player);
}

bool mn_walk_restore(mn_load *load, mn_actor *actor, const mn_json *saved_motion) {
    (void)load;
    const mn_json *saved = mn_json_get(saved_motion, "walk");
    mn_player player = mn_actor_player(actor);
    if (saved) restore_walk(&player, saved);
    mn_walk_heed_set(&player);
    return true;
}
