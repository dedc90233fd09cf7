/* What the rest of the actor is doing, and so how much of the body is free for its language. */
#include "features/animators/animators.h"
#include "features/locomotion/locomotion.h"
#include "features/posture/posture.h"
#include "features/props/interaction.h"
#include "features/sockets/sockets.h"

/* The weight of what one layer shows, and of that which needs the limbs. */
typedef struct layer_claim {
    const mn_body_language *body;
    float shown, busy;
} layer_claim;

static void situation_add_clip(void *user, const mn_weighted_clip *shown) {
    layer_claim *claim = user;
    claim->shown += shown->weight;
    for (uint32_t i = 0; i < claim->body->easy_count; i++)
        if (claim->body->easy[i] == shown->clip->frames) return;
    claim->busy += shown->weight;
}

static void situation_read_layers(const mn_body_moment *moment, mn_body_situation *now) {
    const mn_posture_rig *rig = &moment->body->rig;
    mn_player player = mn_actor_player(moment->actor);
    const int32_t nodes[] = {rig->spine[rig->chest ? 1 : 0].node, rig->humanoid ? rig->arms[0].bones[1].node : -1,
                             rig->humanoid ? rig->arms[1].bones[1].node : -1, rig->spine[0].node};
    float busy[MN_COUNT(nodes)] = {0};
    for (uint32_t i = 0; i < player.playback->layer_names.count; i++) {
        const mn_layer_setup *setup = &player.playback->layers[i];
        layer_claim claim = {.body = moment->body};
        if (!setup->additive && player.layers[i].weight > 0)
            mn_player_each_clip(&player, i, &player.layers[i], 0, situation_add_clip, &claim);
        for (size_t k = 0; claim.shown > 0 && k < MN_COUNT(nodes); k++) {
            float mask = !setup->node_weights ? 1 : nodes[k] < 0 ? 0 : setup->node_weights[nodes[k]];
            busy[k] += (claim.busy - busy[k] * claim.shown) * mask * player.layers[i].weight;
        }
    }
    now->at_ease = mn_saturate(1 - busy[0]);
    for (int side = 0; side < 2; side++) now->free[side] = mn_saturate(1 - busy[1 + side]);
    now->planted = mn_saturate(1 - busy[3]);

    const mn_locomotion *locomotion = mn_actor_locomotion(moment->actor);
    if (!locomotion) return;
    const float *weights =
        mn_player_blend_state(&player, mn_playback_playable(player.playback, locomotion->source))->weights;
    now->walking = weights[0] * now->planted;
    for (uint32_t i = 1; i < locomotion->gait_count; i++) now->running += weights[i] * now->planted;
    now->moving = mn_saturate(3 * (1 - weights[locomotion->idle]));
}

bool mn_body_hand_holds(const mn_actor *actor, int side) {
    const mn_posture_rig *rig = &((const mn_body_language *)actor->body->features[MN_FEATURE_POSTURE])->rig;
    const mn_prop_user *user = mn_actor_prop_user(actor);
    for (int i = 0; user && rig->humanoid && i < MN_MAX_CARRIED; i++) {
        const mn_prop *prop = user->carried[i] ? mn_actor_carried(actor, i) : NULL;
        int32_t socket = prop ? mn_names_find(&actor->body->lists[MIEN_LIST_SOCKETS], prop->motion.socket) : -1;
        if (socket >= 0 &&
            mn_skeleton_within(&actor->body->model->skeleton, mn_character_socket(actor->body, (uint32_t)socket)->bone,
                               (uint32_t)rig->arms[side].bones[0].node))
            return true;
    }
    return false;
}

void mn_body_read_situation(const mn_body_moment *moment) {
    const mn_actor *actor = moment->actor;
    mn_body_situation *now = &moment->state->situation;
    *now = (mn_body_situation){0};
    if (actor->state->limp) return;
    situation_read_layers(moment, now);
    for (int side = 0; mn_actor_prop_user(actor) && side < 2; side++)
        now->holds[side] = mn_body_hand_holds(actor, side);
    /* The pelvis moves only while something keeps the feet where they were. */
    bool held = moment->body->feet >= 0 && actor->state->detail == MIEN_DETAIL_FULL;
    now->planted *= held ? mn_actor_animator(actor, (uint32_t)moment->body->feet)->shown : 0;
}
