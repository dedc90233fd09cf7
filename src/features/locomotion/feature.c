/* Locomotion: walks and runs a body at a velocity or to a place. It has no think of its own: it is a playable and a
 * controller of playback. Uses: playback. */
#include "features/locomotion/locomotion.h"

static bool locomotion_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *body = mn_json_get(content, "body"), *section = mn_json_get(body, "locomotion");
    if (!mn_playback_require_model(load, character, body, "locomotion")) return false;
    if (!character->model || !section) return true;
    character->features[MN_FEATURE_LOCOMOTION] = mn_locomotion_read(load, mn_playback_being_read(character), section);
    character->state_sizes[MN_FEATURE_LOCOMOTION] = sizeof(mn_walk);
    return character->features[MN_FEATURE_LOCOMOTION] != NULL;
}

static void locomotion_init(mn_actor *actor) {
    mn_player player = mn_actor_player(actor);
    mn_walk_weigh(&player, 0);
}

static void locomotion_shift(mn_actor *actor, mien_vec3 by) {
    mn_walk *walk = mn_actor_walk(actor);
    if (walk->order.kind >= MN_ORDER_REACH) mn_shift(&walk->order.goal.position, by);
    if (walk->approach.kind >= MN_ORDER_REACH) mn_shift(&walk->approach.goal.position, by);
}

/* In metres a second, and degrees a second to the left. */
static const char *const locomotion_facts[] = {"speed", "turn", NULL};

static float locomotion_fact(const mn_actor *actor, uint32_t index) {
    return index ? (float)mn_degrees(mn_actor_walk(actor)->turn) : mn_actor_walk(actor)->speed;
}

const mn_feature mn_feature_locomotion = {
    .name = "motion",
    .read = locomotion_read,
    .init = locomotion_init,
    .shift = locomotion_shift,
    .numbers = {.facts = locomotion_facts, .get_fact = locomotion_fact},
    .save = mn_walk_save,
    .restore = mn_walk_restore,
    .verbs = mn_locomotion_verbs,
};
