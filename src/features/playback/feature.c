/* Playback: clips and blend spaces on layers, which give an actor its pose, its root motion and its events. It uses no
 * other feature. Later ones add kinds of playable (playable.h) and take part in its step (controller.h). */
#include "features/playback/actor.h"
#include "features/playback/save.h"

bool mn_playback_require_model(mn_load *load, const mien_character *character, const mn_json *body, const char *key) {
    const mn_json *section = mn_json_get(body, key);
    return character->model || !mn_json_count(section) ||
           mn_fail(load, mn_json_key_where(section), "\"%s\" needs a \"model\"", key);
}

static bool playback_read(mn_load *load, mien_character *character, const mn_json *content) {
    static const char *const keys[] = {"clips", "layers", "blends"};
    const mn_json *body = mn_json_get(content, "body");
    for (size_t i = 0; i < MN_COUNT(keys); i++)
        if (!mn_playback_require_model(load, character, body, keys[i])) return false;
    if (!character->model) return true;
    const mn_playback *playback = mn_playback_read(load, character->model, body, &character->recipe);
    if (!playback) return false;
    character->features[MN_FEATURE_PLAYBACK] = playback;
    character->lists[MIEN_LIST_CLIPS] = playback->clip_names;
    character->lists[MIEN_LIST_LAYERS] = playback->layer_names;
    return true;
}

static bool playback_resolve(mn_load *load, mien_character *character, const mn_json *content) {
    mn_playback *playback = mn_playback_being_read(character);
    if (!playback) return true;
    if (!mn_playback_finish(load, playback, mn_json_get(content, "body"))) return false;
    playback->model_with_clips = *playback->model;
    playback->model_with_clips.clips = playback->clips;
    playback->model_with_clips.clip_names = playback->clip_names;
    playback->model_with_clips.raw_clips = NULL;
    character->state_sizes[MN_FEATURE_PLAYBACK] = playback->layout.size;
    character->scratch_sizes[MN_FEATURE_PLAYBACK] = playback->scratch_size;
    return true;
}

static bool playback_check(mn_load *load, const mien_character *character, const mn_json *content,
                           const mien_scene *scene) {
    (void)scene;
    const mn_playback *playback = character->features[MN_FEATURE_PLAYBACK];
    const mn_json *entries = mn_json_get(mn_json_get(content, "body"), "blends");
    for (uint32_t i = 0; playback && i < playback->blend_names.count && i < mn_json_count(entries); i++)
        mn_blend_check_pace(load, &playback->blends[i], mn_json_key_where(mn_json_at(entries, i)));
    return true;
}

int32_t mn_character_add_drive(mn_load *load, mien_character *character, const mn_json *clip, const mn_json *layer,
                               bool loop) {
    mn_playback *playback = mn_playback_being_read(character);
    if (!playback) mn_load_fail(load, MIEN_ERROR_CONTENT, clip->where, "a clip needs a \"model\"");
    int32_t clip_index = playback ? mn_playback_require_clip(load, playback, clip) : -1;
    int32_t layer_index = clip_index >= 0 ? mn_playback_require_layer(load, playback, layer) : -1;
    return layer_index >= 0 ? mn_playback_add_drive(load, playback, (uint32_t)clip_index, (uint32_t)layer_index, loop)
                            : -1;
}

static mn_driven *playback_driven(const mn_actor *actor, const mn_playback *playback, uint32_t drive) {
    return (mn_driven *)(void *)((char *)actor->features[MN_FEATURE_PLAYBACK] + playback->layout.drives) + drive;
}

void mn_actor_drive(mn_actor *actor, uint32_t drive, float weight) {
    const mn_playback *playback = actor->body->features[MN_FEATURE_PLAYBACK];
    mn_driven *driven = playback_driven(actor, playback, drive);
    if (driven->weight == 0 && weight > 0) {
        const mn_drive *setup = &playback->drives[drive];
        driven->head =
            mn_playhead_start(&playback->clips[setup->clip], -1, 1, setup->loop ? MIEN_REPEAT_LOOP : MIEN_REPEAT_NONE);
    }
    driven->weight = mn_saturate(weight);
}

void mn_actor_scrub(mn_actor *actor, uint32_t drive, float fraction, float weight) {
    const mn_playback *playback = actor->body->features[MN_FEATURE_PLAYBACK];
    const mn_clip *clip = &playback->clips[playback->drives[drive].clip];
    double time = clip->start + (clip->end - clip->start) * (double)mn_saturate(fraction);
    *playback_driven(actor, playback, drive) = (mn_driven){.head = {.time = time}, .weight = mn_saturate(weight)};
}

static void playback_init(mn_actor *actor) {
    mn_player player = mn_actor_player(actor);
    mn_player_init(&player);
}

/* What lies after the layers is the pose's own memory, and clips that signals drive, which may follow the eyes. */
static uint64_t playback_hash(const mn_actor *actor, uint64_t hash) {
    mn_player player = mn_actor_player(actor);
    hash = mn_hash(hash, player.state, player.playback->layout.layers);
    for (uint32_t i = 0; i < player.playback->layer_names.count; i++) {
        mn_layer layer = player.layers[i];
        for (int track = 0; track < MN_LAYER_TRACKS; track++) layer.posed_as[track] = 0;
        hash = mn_hash(hash, &layer, sizeof layer);
    }
    return hash;
}

static void playback_save(const mn_actor *actor, mn_writer *writer) {
    mn_player player = mn_actor_player(actor);
    mn_player_save(&player, writer);
}

static bool playback_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_player player = mn_actor_player(actor);
    return mn_player_restore(load, &player, saved);
}

/* "grounded" is 1 while the ground is within a twentieth of its height below it; "limp" while physics has its body. */
static const char *const playback_facts[] = {"grounded", "limp", NULL};

static float playback_fact(const mn_actor *actor, uint32_t index) {
    if (index) return (float)(actor->state->limp != 0);
    const mn_playback *playback = actor->body->features[MN_FEATURE_PLAYBACK];
    const mien_collision *collision = actor->collision;
    float size = playback->height * actor->state->scale;
    mien_vec3 at = actor->state->place.position;
    mien_vec3 from = {at.x, at.y + 0.3f * size, at.z}, to = {at.x, at.y - 0.05f * size, at.z};
    mien_hit hit;
    return (float)collision->ray(collision->user, &from, &to, &hit);
}

const mn_feature mn_feature_playback = {
    .name = "motion",
    .read = playback_read,
    .resolve = playback_resolve,
    .check = playback_check,
    .init = playback_init,
    .think = mn_playback_think,
    .pose = mn_playback_pose,
    .numbers = {.facts = playback_facts, .get_fact = playback_fact},
    .hash = playback_hash,
    .save = playback_save,
    .restore = playback_restore,
    .verbs = mn_playback_verbs,
};
