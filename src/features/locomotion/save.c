/* The member "walk" of an actor's saved motion. */
#include "features/playback/save.h"

#include "features/locomotion/locomotion.h"

static const char *const walk_order_words[] = {"none", "velocity", "reach", "reach_and_face", NULL};

static void save_order(mn_writer *writer, const char *key, const mn_order *order) {
    if (!order->kind) return;
    mn_write_object(writer, key);
    mn_write_string(writer, "kind", walk_order_words[order->kind]);
    mn_write_place(writer, order->goal);
    mn_write_float(writer, "speed", order->speed);
    mn_write_bool(writer, "there", order->there);
    mn_write_end(writer);
}

void mn_walk_save(const mn_actor *actor, mn_writer *writer) {
    const mn_walk *walk = mn_actor_walk(actor);
    if (!mn_walk_is_active(walk)) return;
    mn_write_object(writer, "walk");
    save_order(writer, "order", &walk->order);
    save_order(writer, "approach", &walk->approach);
    mn_write_float(writer, "speed", walk->speed);
    mn_write_float(writer, "acceleration", walk->acceleration);
    mn_write_number(writer, "turn", mn_degrees(walk->turn));
    mn_write_number(writer, "turn_acceleration", mn_degrees(walk->turn_acceleration));
    if (walk->own_pace && mn_actor_locomotion(actor)->manner) mn_write_bool(writer, "own_pace", true);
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

static void restore_walk(mn_player *player, const mn_json *saved) {
    mn_walk *walk = mn_actor_walk(player->actor);
    walk->order = restore_order(mn_json_get(saved, "order"));
    walk->approach = restore_order(mn_json_get(saved, "approach"));
    walk->speed = mn_get_float_within(saved, "speed", 0, 0, mn_walk_top_speed(player));
    float most = mn_actor_locomotion(player->actor)->acceleration * player->fit.scale;
    walk->acceleration = mn_get_float_within(saved, "acceleration", 0, -most, most);
    walk->turn = mn_radians(mn_get_within(saved, "turn", 0, -3600, 3600));
    walk->turn_acceleration = mn_radians(mn_get_within(saved, "turn_acceleration", 0, -1e5, 1e5));
    walk->own_pace = mn_get_bool(saved, "own_pace", false);
    if (mn_actor_locomotion(player->actor)->manner) walk->haste = mn_get_float_within(saved, "haste", 0, -0.9f, 8);
    walk->tick_left = mn_get_within(saved, "tick_left", 0, 0, 0.1);
    mn_walk_weigh(player, 0);
    mn_walk_wake(player);
}

bool mn_walk_restore(mn_load *load, mn_actor *actor, const mn_json *saved_motion) {
    (void)load;
    const mn_json *saved = mn_json_get(saved_motion, "walk");
    mn_player player = mn_actor_player(actor);
    if (saved) restore_walk(&player, saved);
    return true;
}
