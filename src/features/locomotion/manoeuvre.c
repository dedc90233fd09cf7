/* Starts, stops, pivots and turns. On a tick, each clip that suits the wish offers its best moment of entry: the one
 * nearest in speed, in footing and in the angle still to turn. The cheapest plays over the gaits and moves the actor by
 * its root motion, with the rest of the angle spread over its time. A stop before a goal is entered where its clip has
 * as far to go as the actor does (distance matching), and its travel is bent to end on the goal. When a clip is over or
 * no longer suits, the gaits take up its speed and its foot. */
#include "features/locomotion/walk.h"

#define MANOEUVRE_FADE_IN 0.12f
#define MANOEUVRE_FADE_OUT 0.2f
#define MANOEUVRE_MOST_MISS 0.9f /* Radians between a clip's turn and the one that is wished. */
#define MANOEUVRE_STANDING 0.15f /* Of its pace. */

typedef struct manoeuvre_entry {
    const mn_manoeuvre *manoeuvre;
    double time;
    float cost, rate;
    bool matched;
} manoeuvre_entry;

static const mn_manoeuvre_sample *manoeuvre_sample_at(const mn_manoeuvre *manoeuvre, double time) {
    float share = mn_saturate((float)((time - manoeuvre->from) / (manoeuvre->until - manoeuvre->from)));
    return &manoeuvre->samples[(uint32_t)(share * (MN_MANOEUVRE_SAMPLES - 1) + 0.5f)];
}

/* From a time to the clip's end: the metres along its way as `position.z`, and the turn. */
static mien_place manoeuvre_left(const mn_manoeuvre *manoeuvre, double time) {
    mien_place now = mn_polyline_place(&manoeuvre->clip->root, mn_sooner(time, manoeuvre->until));
    mien_place end = mn_polyline_place(&manoeuvre->clip->root, manoeuvre->until);
    return (mien_place){{0, 0, mn_dot(mn_sub(end.position, now.position), manoeuvre->way)}, end.yaw - now.yaw};
}

/* The level way to the goal of its order; 0 if it has none. */
static mien_vec3 manoeuvre_to_goal(const mn_player *player) {
    const mn_order *order = mn_walk_current_order(mn_actor_walk(player->actor));
    mien_vec3 away = mn_sub(order->goal.position, player->place.position);
    return order->kind >= MN_ORDER_REACH ? mn_vec3(away.x, 0, away.z) : mn_vec3(0, 0, 0);
}

static void manoeuvre_leave(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    if (!walk->manoeuvre.which) return;
    if (mn_manoeuvre_drives(player)) {
        const mn_manoeuvre *manoeuvre = mn_manoeuvring_of(player, &walk->manoeuvre);
        const mn_locomotion *set = mn_walk_set_of(player, mn_walk_track(player));
        bool hidden = walk->manoeuvre.weight + walk->fading.weight > 0.99f;
        if (set && hidden && manoeuvre->kind != MN_MANOEUVRE_TURN)
            mn_walk_track(player)->phase =
                mn_locomotion_phase(set, manoeuvre_sample_at(manoeuvre, walk->manoeuvre.head.time)->lap);
    }
    /* Of two that would be fading, the heavier stands for both. */
    float weight = walk->manoeuvre.weight + walk->fading.weight;
    if (walk->manoeuvre.weight >= walk->fading.weight) walk->fading = walk->manoeuvre;
    walk->fading.weight = weight;
    walk->fading.matched = false;
    walk->manoeuvre = (mn_manoeuvring){0};
    walk->weighed = 0;
}

static void manoeuvre_enter(mn_player *player, const manoeuvre_entry *entry) {
    mn_walk *walk = mn_actor_walk(player->actor);
    const mn_manoeuvre *manoeuvre = entry->manoeuvre;
    mien_repeat repeat = manoeuvre->kind == MN_MANOEUVRE_FALL ? MIEN_REPEAT_LOOP : MIEN_REPEAT_NONE;
    manoeuvre_leave(player);
    walk->manoeuvre = (mn_manoeuvring){
        .head = mn_playhead_start(manoeuvre->clip, entry->time > manoeuvre->clip->start ? entry->time : -1, entry->rate,
                                  repeat),
        .set = (uint8_t)walk->set,
        .which = (uint8_t)(manoeuvre - mn_actor_locomotion(player->actor)->manoeuvres + 1),
        .matched = entry->matched};
    walk->manoeuvre.head.flags |= MN_PLAY_NO_HOLD;
}

bool mn_manoeuvre_show(mn_player *player, mn_manoeuvre_kind kind) {
    const mn_locomotion *set = mn_actor_locomotion(player->actor);
    bool found = false;
    manoeuvre_leave(player);
    for (const mn_manoeuvre *each = set->manoeuvres; each && each < set->manoeuvres + set->manoeuvre_count; each++) {
        if (each->kind != kind) continue;
        manoeuvre_enter(player, &(manoeuvre_entry){.manoeuvre = each, .time = each->from, .rate = 1});
        found = true;
    }
    mn_walk_wake(player);
    return found;
}

static void manoeuvre_offer(manoeuvre_entry *best, manoeuvre_entry entry) {
    if (!best->manoeuvre || entry.cost < best->cost) *best = entry;
}

/* How ill a moment suits a body that is under way: more than 1 if it will not do. */
static float manoeuvre_mismatch(const mn_player *player, const mn_manoeuvre_sample *sample) {
    float speed = mn_actor_walk(player->actor)->speed / player->fit.scale;
    float lap =
        fabsf(sample->lap - mn_locomotion_lap(mn_actor_locomotion(player->actor), mn_walk_track(player)->phase));
    float speeds = fabsf(sample->speed - speed) / speed;
    return speeds > 0.4f ? 2 : speeds + mn_min(lap, 1 - lap);
}

/* A start, or a turn. */
static void manoeuvre_offer_from_rest(const mn_player *player, const mn_wish *wish, const mn_manoeuvre *manoeuvre,
                                      manoeuvre_entry *best) {
    mien_place whole = manoeuvre_left(manoeuvre, manoeuvre->from);
    float miss = fabsf(mn_wrap_angle(wish->angle - whole.yaw)), goal = mn_length(manoeuvre_to_goal(player));
    float rate = 1;
    if (manoeuvre->kind == MN_MANOEUVRE_START) {
        float wished = mn_max(wish->speed, mn_walk_current_order(mn_actor_walk(player->actor))->speed);
        rate = wished / (manoeuvre->samples[MN_MANOEUVRE_SAMPLES - 1].speed * player->fit.scale);
        if (!(rate > 0.6f && rate < 1.7f) || (goal > 0 && goal < 1.5f * whole.position.z * player->fit.scale)) return;
    } else if (miss > 0.5f * fabsf(whole.yaw)) {
        return;
    }
    if (miss < MANOEUVRE_MOST_MISS)
        manoeuvre_offer(best, (manoeuvre_entry){manoeuvre, manoeuvre->from, miss + fabsf(rate - 1),
                                                mn_clamp(rate, 0.75f, 1.35f), false});
}

/* A pivot, or a stop wherever it may end. The later the entry, the sooner it is done. */
static void manoeuvre_offer_under_way(const mn_player *player, const mn_wish *wish, const mn_manoeuvre *manoeuvre,
                                      manoeuvre_entry *best) {
    float whole = manoeuvre_left(manoeuvre, manoeuvre->from).yaw;
    for (uint32_t i = 0; i < MN_MANOEUVRE_SAMPLES * 3 / 4; i++) {
        double time = mn_manoeuvre_sample_time(manoeuvre, i);
        float cost = manoeuvre_mismatch(player, &manoeuvre->samples[i]), left = manoeuvre_left(manoeuvre, time).yaw;
        float miss = manoeuvre->kind == MN_MANOEUVRE_PIVOT ? fabsf(mn_wrap_angle(wish->angle - left)) : fabsf(left);
        if (cost > 1 || miss > MANOEUVRE_MOST_MISS) continue;
        if (manoeuvre->kind == MN_MANOEUVRE_PIVOT && fabsf(left) < 0.85f * fabsf(whole)) break;
        cost += 0.3f * miss + 0.3f * (float)(manoeuvre->until - time);
        manoeuvre_offer(best, (manoeuvre_entry){manoeuvre, time, cost, 1, false});
    }
}

/* It waits for a better foot for as long as a good part of the clip is still to come. */
static void manoeuvre_offer_matched_stop(const mn_player *player, float goal, const mn_manoeuvre *manoeuvre,
                                         manoeuvre_entry *best) {
    float whole = manoeuvre_left(manoeuvre, manoeuvre->from).position.z, distance = goal / player->fit.scale;
    if (distance > whole || distance < 0.1f * whole) return;
    double early = manoeuvre->from, late = manoeuvre->until;
    for (int halving = 0; halving < 16; halving++) {
        double middle = (early + late) / 2;
        *(manoeuvre_left(manoeuvre, middle).position.z > distance ? &early : &late) = middle;
    }
    float cost = manoeuvre_mismatch(player, manoeuvre_sample_at(manoeuvre, early));
    if (cost < (distance > 0.6f * whole ? 0.35f : 1))
        manoeuvre_offer(best, (manoeuvre_entry){manoeuvre, early, cost, 1, true});
}

static void manoeuvre_choose(mn_player *player, const mn_wish *wish) {
    const mn_walk *walk = mn_actor_walk(player->actor);
    const mn_locomotion *set = mn_actor_locomotion(player->actor);
    mien_vec3 goal = mn_turn(-player->place.yaw, manoeuvre_to_goal(player));
    float pace = mn_walk_pace(player), turn = fabsf(wish->angle);
    bool stands = walk->speed<MANOEUVRE_STANDING * pace, goes = wish->speed> 0, moves = walk->speed > 0.5f * pace;
    bool nears = moves && goes && goal.z > 3 * fabsf(goal.x);
    /* A strafe has no clips for these; and a start is for a body that has not just set out by itself. */
    if (walk->strafe.on && (goes || walk->speed > 0)) return;
    manoeuvre_entry best = {0};
    for (const mn_manoeuvre *each = set->manoeuvres; each < set->manoeuvres + set->manoeuvre_count; each++) {
        if (each->kind == MN_MANOEUVRE_START ? stands && goes : each->kind == MN_MANOEUVRE_TURN && stands && !goes)
            manoeuvre_offer_from_rest(player, wish, each, &best);
        else if (each->kind == MN_MANOEUVRE_STOP && nears)
            manoeuvre_offer_matched_stop(player, mn_length(goal), each, &best);
        else if (moves &&
                 (each->kind == MN_MANOEUVRE_STOP ? !goes && !mn_walk_current_order(mn_actor_walk(player->actor))->kind
                                                  : each->kind == MN_MANOEUVRE_PIVOT && goes && turn > 1.2f))
            manoeuvre_offer_under_way(player, wish, each, &best);
    }
    if (best.manoeuvre) manoeuvre_enter(player, &best);
}

/* Aims what is left of a matched stop at the goal. False if that has moved out of its reach. */
static bool manoeuvre_aim_stop(mn_player *player, float left) {
    mn_walk *walk = mn_actor_walk(player->actor);
    mien_vec3 goal = manoeuvre_to_goal(player);
    float slack = 0.03f * player->playback->height * player->fit.scale, expected = fabsf(left) * player->fit.scale;
    if (mn_walk_current_order(walk)->kind < MN_ORDER_REACH) return false;
    if (fabsf(mn_length(goal) - expected) > 0.5f * expected + slack) return false;
    if (expected <= slack) return true;
    walk->stop_way = mn_scale(goal, 1 / left);
    return mn_turn(-player->place.yaw, goal).z * left > 0;
}

static bool manoeuvre_still_suits(mn_player *player, const mn_wish *wish, const mn_manoeuvre *manoeuvre,
                                  mien_place left) {
    const mn_walk *walk = mn_actor_walk(player->actor);
    bool goes = wish->speed > 0, aimed = fabsf(mn_wrap_angle(wish->angle - left.yaw)) < 1.2f * MANOEUVRE_MOST_MISS;
    if (walk->manoeuvre.matched) return !walk->strafe.on && manoeuvre_aim_stop(player, left.position.z);
    if (manoeuvre->kind == MN_MANOEUVRE_STOP) return !goes && !walk->strafe.on;
    if (manoeuvre->kind == MN_MANOEUVRE_TURN) return !goes && aimed;
    /* Once it has turned and is up to speed, the gaits do as well, and answer sooner. */
    bool done = fabsf(left.yaw) < 0.1f && walk->speed >= 0.95f * wish->speed;
    return goes && aimed && !done && !walk->strafe.on;
}

/* Returns whether it goes on. */
static bool manoeuvre_drive(mn_player *player, const mn_wish *wish) {
    mn_walk *walk = mn_actor_walk(player->actor);
    const mn_manoeuvre *manoeuvre = mn_manoeuvring_of(player, &walk->manoeuvre);
    const mn_playhead *head = &walk->manoeuvre.head;
    float seconds = (float)(manoeuvre->until - head->time) / head->speed;
    mien_place left = manoeuvre_left(manoeuvre, head->time);
    bool rests = manoeuvre->kind == MN_MANOEUVRE_STOP || manoeuvre->kind == MN_MANOEUVRE_TURN;
    /* One that goes on into a gait must still be moving while it fades. */
    if (seconds <= (rests ? 0 : MANOEUVRE_FADE_OUT / 2) || !manoeuvre_still_suits(player, wish, manoeuvre, left)) {
        if (rests && seconds <= 0) walk->speed = 0;
        manoeuvre_leave(player);
        return false;
    }
    float most = mn_actor_locomotion(player->actor)->turn_rate, miss = mn_wrap_angle(wish->angle - left.yaw);
    float turn = manoeuvre->kind == MN_MANOEUVRE_STOP ? 0 : mn_clamp(miss / mn_max(seconds, 0.1f), -most, most);
    float speed = manoeuvre_sample_at(manoeuvre, head->time)->speed * head->speed * player->fit.scale;
    speed = manoeuvre->kind == MN_MANOEUVRE_TURN ? 0 : mn_min(speed, mn_walk_top_speed(player));
    /* These weigh the gaits too, which still show as it fades in. */
    float within = mn_max((1 - walk->manoeuvre.weight) * MANOEUVRE_FADE_IN, (float)MN_WALK_TICK);
    walk->acceleration = (speed - walk->speed) / within;
    walk->turn_acceleration = (turn - walk->turn) / within;
    walk->weighed = 0;
    return true;
}

/* A jump gives way to the fall; a landing is cut short by the wish to go on. */
static void manoeuvre_follow_air(mn_player *player, const mn_wish *wish) {
    const mn_manoeuvring *playing = &mn_actor_walk(player->actor)->manoeuvre;
    const mn_manoeuvre *manoeuvre = mn_manoeuvring_of(player, playing);
    const mn_locomotion *set = mn_actor_locomotion(player->actor);
    bool ending = manoeuvre->until - playing->head.time <= (double)MANOEUVRE_FADE_IN;
    if (manoeuvre->kind == MN_MANOEUVRE_LAND) {
        if (ending || (wish->speed > 0 && playing->head.time - manoeuvre->from > 0.06)) manoeuvre_leave(player);
    } else if (!mn_actor_is_airborne(player->actor)) {
        manoeuvre_leave(player);
    } else if (manoeuvre->kind == MN_MANOEUVRE_JUMP && ending && playing->which < set->manoeuvre_count &&
               set->manoeuvres[playing->which].kind == MN_MANOEUVRE_FALL) {
        mn_manoeuvre_show(player, MN_MANOEUVRE_FALL);
    }
}

bool mn_manoeuvre_steer(mn_player *player, const mn_wish *wish) {
    const mn_walk *walk = mn_actor_walk(player->actor);
    if (!mn_walk_has_the_layer(player) || (mn_manoeuvre_drives(player) && walk->manoeuvre.set != walk->set)) {
        manoeuvre_leave(player);
        return false;
    }
    if (mn_manoeuvre_drives(player) && manoeuvre_drive(player, wish)) return true;
    if (walk->manoeuvre.which) manoeuvre_follow_air(player, wish);
    if (walk->manoeuvre.which || walk->flight.airborne || !mn_actor_locomotion(player->actor)->manoeuvre_count)
        return false;
    manoeuvre_choose(player, wish);
    return walk->manoeuvre.which && manoeuvre_drive(player, wish);
}

void mn_manoeuvre_advance(mn_player *player, double seconds, mn_root_control *root) {
    mn_walk *walk = mn_actor_walk(player->actor);
    mn_manoeuvring *playing = &walk->manoeuvre, *fading = &walk->fading;
    if (playing->which) playing->weight = mn_min(playing->weight + (float)seconds / MANOEUVRE_FADE_IN, 1);
    if (fading->which) {
        float faded = playing->which ? 0 : (float)seconds / MANOEUVRE_FADE_OUT;
        fading->weight = mn_min(fading->weight - faded, 1 - playing->weight);
        (void)mn_playhead_advance(mn_manoeuvring_of(player, fading)->clip, &fading->head, seconds, NULL);
        if (fading->weight <= 0) *fading = (mn_manoeuvring){0};
    }
    if (!playing->matched || !mn_walk_has_the_layer(player)) return;
    const mn_manoeuvre *stop = mn_manoeuvring_of(player, playing);
    mien_place before = manoeuvre_left(stop, playing->head.time),
               after = manoeuvre_left(stop, playing->head.time + seconds);
    root->placed = true;
    root->place = (mien_place){
        mn_add_scaled(player->place.position, walk->stop_way, before.position.z - after.position.z), player->place.yaw};
}
