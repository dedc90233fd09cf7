/* Ragdolls: physics takes a body over, and gives it back.
 * Uses: playback, animators. */
#include "features/playback/playback.h"
#include "features/ragdoll/heap.h"

mn_doll mn_actor_doll(const mn_actor *actor, const mn_step *step) {
    MN_ASSERT(actor->features[MN_FEATURE_RAGDOLL]);
    mn_doll doll = {.actor = actor,
                    .ragdoll = mn_actor_data(actor, MN_FEATURE_RAGDOLL),
                    .state = actor->features[MN_FEATURE_RAGDOLL],
                    .pose = &actor->pose,
                    .place = &actor->state->place,
                    .facing = actor->body->model->facing};
    mn_doll_open(&doll, actor->state->scale, step);
    return doll;
}

void mn_actor_heed_doll(mn_actor *actor, const mn_doll *doll) {
    actor->state->limp = mn_doll_is_fallen(doll);
    actor->state->asleep = actor->state->limp && doll->state->solver.asleep;
}

static mn_doll ragdoll_now(const mn_actor *actor) {
    mn_step step = mn_actor_now(actor);
    return mn_actor_doll(actor, &step);
}

static bool ragdoll_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *json = mn_json_get(mn_json_get(content, "body"), "ragdoll");
    if (!json) return true;
    if (!character->model) return mn_fail(load, json->where, "a ragdoll needs a \"model\"");
    const mn_json fields = mn_field_object(mn_json_get(content, "body"), "ragdoll");
    const mn_playback *playback = character->features[MN_FEATURE_PLAYBACK];
    mn_ragdoll *ragdoll = mn_ragdoll_read(load, character->model, &fields, playback->clips, playback->clip_names.count);
    if (!ragdoll || !mn_ragdoll_read_get_ups(load, character, mn_json_get(&fields, "get_up"), ragdoll)) return false;
    ragdoll->meets_others = mn_field_bool(&fields, "collide_with_ragdolls");
    character->features[MN_FEATURE_RAGDOLL] = ragdoll;
    character->state_sizes[MN_FEATURE_RAGDOLL] = mn_ragdoll_state_size(ragdoll);
    size_t solving = mn_ragdoll_scratch_size(ragdoll), aiming = mn_ragdoll_aim_scratch_size(ragdoll);
    character->scratch_sizes[MN_FEATURE_RAGDOLL] = solving > aiming ? solving : aiming;
    return true;
}

/* Playback knows its own needs only by now. */
static bool ragdoll_resolve(mn_load *load, mien_character *character, const mn_json *content) {
    (void)load, (void)content;
    size_t *size = &character->scratch_sizes[MN_FEATURE_RAGDOLL];
    if (*size && *size < mn_ragdoll_sample_scratch_size(character)) *size = mn_ragdoll_sample_scratch_size(character);
    return true;
}

static void ragdoll_init(mn_actor *actor) {
    mn_doll doll = ragdoll_now(actor);
    mn_doll_init(&doll);
    if (doll.ragdoll->meets_others) mn_heap_expect(actor->world);
}

void mn_actor_lined_up(mn_actor *actor, const mn_doll *doll, mien_place from) {
    doll->state->aimed_at = mn_actor_clip_signature(actor);
    /* Its feet and tilt must not take the turn for a step. */
    if (actor->features[MN_FEATURE_ANIMATORS]) mn_features[MN_FEATURE_ANIMATORS]->teleport(actor, from, *doll->place);
}

/* The host may choose the clip just after it has asked for the recovery. */
static void ragdoll_heed_late_clip(mn_actor *actor, const mn_doll *doll, void *scratch) {
    if (doll->state->recovery_left < doll->state->recovery || doll->state->aimed_at == mn_actor_clip_signature(actor))
        return;
    mien_place from = *doll->place;
    const mien_matrix *coming = mn_actor_coming_pose(actor, scratch);
    if (coming) mn_doll_line_up(doll, coming);
    mn_actor_lined_up(actor, doll, from);
}

static void ragdoll_post_think(mn_actor *actor, const mn_step *step) {
    if (((const mn_ragdoll_state *)actor->features[MN_FEATURE_RAGDOLL])->mode == MN_RAGDOLL_OFF) return;
    mn_doll doll = mn_actor_doll(actor, step);
    mn_doll_show(&doll);
}

static void ragdoll_simulate(mn_actor *actor, const mn_step *step) {
    mn_doll doll = mn_actor_doll(actor, step);
    mn_heap heap;
    if (doll.state->published) doll.solver.collision = mn_heap_gather(&heap, actor, step->collision);
    if (doll.state->mode == MN_RAGDOLL_RECOVERING) ragdoll_heed_late_clip(actor, &doll, step->scratch);
    mn_doll_step(&doll, step->seconds);
    mn_actor_heed_doll(actor, &doll);
}

static void ragdoll_teleport(mn_actor *actor, mien_place from, mien_place to) {
    mn_doll doll = ragdoll_now(actor);
    mn_doll_teleport(&doll, from, to);
    mn_actor_heed_doll(actor, &doll);
}

static void ragdoll_save(const mn_actor *actor, mn_writer *writer) {
    mn_doll doll = ragdoll_now(actor);
    mn_doll_save(&doll, writer);
}

static bool ragdoll_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_doll doll = ragdoll_now(actor);
    if (!mn_doll_restore(load, &doll, saved)) return false;
    mn_actor_heed_doll(actor, &doll);
    return true;
}

static void ragdoll_shift(mn_actor *actor, mien_vec3 by) {
    mn_ragdoll_state *state = actor->features[MN_FEATURE_RAGDOLL];
    for (int i = 0; i < 2; i++) mn_shift(&state->places[i].position, by);
    if (state->mode != MN_RAGDOLL_OFF) mn_shift(&state->solver.origin, by);
    const mn_ragdoll *ragdoll = mn_actor_data(actor, MN_FEATURE_RAGDOLL);
    for (uint32_t i = 0; state->published && i < ragdoll->articulation.body_count; i++)
        mn_shift(&mn_ragdoll_published(ragdoll, state)[i].position, by);
}

const mn_feature mn_feature_ragdoll = {.name = "ragdoll",
                                       .post_think_only_reads = true,
                                       .read = ragdoll_read,
                                       .resolve = ragdoll_resolve,
                                       .init = ragdoll_init,
                                       .simulate = ragdoll_simulate,
                                       .post_think = ragdoll_post_think,
                                       .teleport = ragdoll_teleport,
                                       .draw = mn_ragdoll_draw,
                                       .shift = ragdoll_shift,
                                       .save = ragdoll_save,
                                       .restore = ragdoll_restore,
                                       .before_think = mn_heap_publish,
                                       .after_move = mn_heap_withdraw,
                                       .reserve = mn_heap_reserve,
                                       .refresh = mn_heap_refresh,
                                       .destroy_host = mn_heap_release,
                                       .verbs = mn_ragdoll_verbs};
