/* Locomotion: walks and runs a body at a velocity or to a place. It decides as playables and controllers of
 * playback, and then turns the hips and the head to suit. Uses: playback. */
#include "core/draw.h"
#include "features/locomotion/walk.h"

static bool locomotion_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *body = mn_json_get(content, "body"), *section = mn_json_get(body, "locomotion");
    if (!mn_playback_require_model(load, character, body, "locomotion")) return false;
    if (!character->model || !section) return true;
    character->features[MN_FEATURE_LOCOMOTION] = mn_locomotion_read(load, mn_playback_being_read(character), section);
    character->state_sizes[MN_FEATURE_LOCOMOTION] = sizeof(mn_walk);
    return character->features[MN_FEATURE_LOCOMOTION] != NULL;
}

static bool locomotion_resolve(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_locomotion_sets *sets = character->features[MN_FEATURE_LOCOMOTION] ? mn_character_sets(character) : NULL;
    bool stretches = false;
    for (uint32_t i = 0; sets && i < sets->count; i++) stretches |= sets->items[i].max_stride > 1;
    if (stretches && sets->hips_share == 1)
        mn_warn(load, mn_json_get(mn_json_get(content, "body"), "locomotion")->where,
                "\"max_stride\" needs a \"feet\" animator: without one, the feet slide");
    return true;
}

static void locomotion_init(mn_actor *actor) {
    mn_player player = mn_actor_player(actor);
    const mn_air *air = mn_actor_sets(actor)->air;
    mn_actor_walk(actor)->expected = actor->state->place.position;
    mn_walk_heed_set(&player);
    if (air) mn_player_wake(&player, air->controller, true);
}

static void locomotion_think(mn_actor *actor, const mn_step *step) {
    if (step->seconds == 0) return;
    mn_walk *walk = mn_actor_walk(actor);
    walk->expected = mn_add(actor->state->place.position, actor->state->motion.position);
    walk->last_seconds = (float)step->seconds;
}

static void locomotion_teleport(mn_actor *actor, mien_place from, mien_place to) {
    mn_walk *walk = mn_actor_walk(actor);
    walk->expected = mn_teleported(walk->expected, from, to);
}

static void locomotion_shift(mn_actor *actor, mien_vec3 by) {
    mn_walk *walk = mn_actor_walk(actor);
    mn_shift(&walk->expected, by);
    if (walk->facing.kind == MN_HEADING_POINT) mn_shift(&walk->facing.at.position, by);
    if (walk->order.kind >= MN_ORDER_REACH) mn_shift(&walk->order.goal.position, by);
    if (walk->approach.kind >= MN_ORDER_REACH) mn_shift(&walk->approach.goal.position, by);
}

/* Speeds are in metres a second; `turn` and `bearing` are in degrees to the left. */
static const char *const locomotion_facts[] = {"speed", "turn", "grounded", "rise", "bearing", NULL};

static float locomotion_fact(const mn_actor *actor, uint32_t index) {
    const mn_walk *walk = mn_actor_walk(actor);
    mien_vec3 own = walk->strafe.velocity;
    switch (index) {
    case 0: return walk->speed;
    case 1: return (float)mn_degrees(walk->turn);
    case 2: return walk->flight.airborne ? 0 : 1;
    case 3: return walk->flight.velocity.y;
    default: own = mn_turn(-actor->state->place.yaw, own); return (float)mn_degrees(mn_atan2f(own.x + 0, own.z + 0));
    }
}

static size_t locomotion_shared_size(const mien_world_desc *desc) {
    (void)desc;
    return sizeof(mn_walk_shared);
}

/* A quarter of a second of its velocity, and the heading that it holds. */
static void locomotion_draw(const mn_actor *actor, const mien_debug_draw *draw) {
    const mn_walk *walk = mn_actor_walk(actor);
    if (!(draw->show & MIEN_DRAW_ANIMATORS) || !(walk->facing.kind || walk->flight.airborne)) return;
    mn_player player = mn_actor_player(actor);
    mien_vec3 at = player.place.position, faced = walk->facing.at.position;
    mn_draw_line(draw, at, mn_add_scaled(at, mn_walk_velocity(&player), 0.25f), 0x2070E0);
    if (walk->facing.kind == MN_HEADING_YAW)
        faced = mn_add(at, mn_turn(walk->facing.at.yaw, mn_vec3(0, 0, player.fit.scale)));
    if (walk->facing.kind) mn_draw_line(draw, at, faced, 0xD030C0);
}

const mn_feature mn_feature_locomotion = {
    .name = "motion",
    .read = locomotion_read,
    .resolve = locomotion_resolve,
    .draw = locomotion_draw,
    .init = locomotion_init,
    .think = locomotion_think,
    .post_think = mn_bearing_show,
    .teleport = locomotion_teleport,
    .shared_size = locomotion_shared_size,
    .before_think = mn_facing_follow_targets,
    .shift = locomotion_shift,
    .numbers = {.facts = locomotion_facts, .get_fact = locomotion_fact},
    .save = mn_walk_save,
    .restore = mn_walk_restore,
    .verbs = mn_locomotion_verbs,
};
