/* Wires clips, layers, locomotion and props into the world. */
#include "features/playback/actor.h"
#include "features/playback/motion_save.h"

mn_mover mn_actor_mover(const mn_actor *actor) {
    const mn_motion *motion = actor->body->features[MN_FEATURE_PLAYBACK];
    mn_mover mover = {.motion = motion,
                      .state = actor->features[MN_FEATURE_PLAYBACK],
                      .props = mn_world_props(actor->world),
                      .place = actor->state->place,
                      .fit = {motion->model->facing, actor->state->scale},
                      .limp = actor->state->limp != 0};
    mover.layers = MN_MOVER_ARRAY(&mover, mn_layer, layers);
    return mover;
}

/* Until the load ends, the character's motion is still being built. */
static mn_motion *motion_being_read(const mien_character *character) {
    return (mn_motion *)character->features[MN_FEATURE_PLAYBACK];
}

static bool motion_read(mn_load *load, mien_character *character, const mn_json *content) {
    static const char *const keys[] = {"clips", "layers", "blends", "locomotion", "interactions"};
    const mn_json *body = mn_json_get(content, "body");
    for (size_t i = 0; !character->model && i < MN_COUNT(keys); i++)
        if (mn_json_count(mn_json_get(body, keys[i])))
            return mn_fail(load, mn_json_key_where(mn_json_get(body, keys[i])), "\"%s\" needs a \"model\"", keys[i]);
    if (!character->model) return true;
    const mn_motion *motion = mn_motion_read(load, character->model, body);
    if (!motion) return false;
    character->features[MN_FEATURE_PLAYBACK] = motion;
    character->lists[MIEN_LIST_CLIPS] = motion->clip_names;
    character->lists[MIEN_LIST_LAYERS] = motion->layer_names;
    character->lists[MIEN_LIST_INTERACTIONS] = motion->interaction_names;
    return true;
}

static bool motion_resolve(mn_load *load, mien_character *character, const mn_json *content) {
    (void)load, (void)content;
    mn_motion *motion = motion_being_read(character);
    if (!motion) return true;
    mn_motion_finish(motion);
    character->state_sizes[MN_FEATURE_PLAYBACK] = motion->layout.size;
    character->scratch_sizes[MN_FEATURE_PLAYBACK] = motion->scratch_size;
    return true;
}

int32_t mn_character_add_drive(mn_load *load, mien_character *character, const mn_json *clip, const mn_json *layer,
                               bool loop) {
    mn_motion *motion = motion_being_read(character);
    if (!motion) mn_load_fail(load, MIEN_ERROR_CONTENT, clip->where, "a clip needs a \"model\"");
    int32_t clip_index = motion ? mn_motion_require_clip(load, motion, clip) : -1;
    int32_t layer_index = clip_index >= 0 ? mn_motion_require_layer(load, motion, layer) : -1;
    return layer_index >= 0 ? mn_motion_add_drive(load, motion, (uint32_t)clip_index, (uint32_t)layer_index, loop) : -1;
}

static mn_driven *motion_driven(const mn_actor *actor, const mn_motion *motion, uint32_t drive) {
    return (mn_driven *)(void *)((char *)actor->features[MN_FEATURE_PLAYBACK] + motion->layout.drives) + drive;
}

void mn_actor_drive(mn_actor *actor, uint32_t drive, float weight) {
    const mn_motion *motion = actor->body->features[MN_FEATURE_PLAYBACK];
    mn_driven *driven = motion_driven(actor, motion, drive);
    if (driven->weight == 0 && weight > 0) {
        const mn_drive *setup = &motion->drives[drive];
        driven->head =
            mn_playhead_start(&motion->clips[setup->clip], -1, 1, setup->loop ? MIEN_REPEAT_LOOP : MIEN_REPEAT_NONE);
    }
    driven->weight = mn_saturate(weight);
}

void mn_actor_scrub(mn_actor *actor, uint32_t drive, float fraction, float weight) {
    const mn_motion *motion = actor->body->features[MN_FEATURE_PLAYBACK];
    const mn_clip *clip = &motion->clips[motion->drives[drive].clip];
    double time = clip->start + (clip->end - clip->start) * (double)mn_saturate(fraction);
    *motion_driven(actor, motion, drive) = (mn_driven){.head = {.time = time}, .weight = mn_saturate(weight)};
}

static void motion_init(mn_actor *actor) {
    mn_mover mover = mn_actor_mover(actor);
    mn_mover_init(&mover);
}

static void motion_think(mn_actor *actor, const mn_step *step) {
    mn_mover mover = mn_actor_mover(actor);
    mn_mover_think(&mover, step);
    actor->state->motion = mn_travel_mix(actor->state->motion, mover.moved, 1);
}

static void motion_pose(mn_actor *actor, const mn_step *step) {
    mn_mover mover = mn_actor_mover(actor);
    mn_mover_pose(&mover, &actor->pose, actor->weights, step->scratch);
}

static void motion_save(const mn_actor *actor, mn_writer *writer) {
    mn_mover mover = mn_actor_mover(actor);
    mn_mover_save(&mover, writer);
}

static bool motion_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_mover mover = mn_actor_mover(actor);
    return mn_mover_restore(load, &mover, saved);
}

static size_t motion_shared_size(const mien_world_desc *desc) {
    return sizeof(mn_props) + mn_props_capacity(desc) * sizeof(mn_prop);
}

static bool motion_actors_meet(const mien_world *world) { return mn_world_props(world)->used > 0; }

static void motion_size_world(const mien_scene *scene, mien_world_desc *desc) {
    uint32_t count;
    (void)mn_scene_props(scene, &count);
    if (desc->max_props < count) desc->max_props = count;
}

const mn_feature mn_feature_playback = {
    .name = "motion",
    .read = motion_read,
    .resolve = motion_resolve,
    .init = motion_init,
    .think = motion_think,
    .pose = motion_pose,
    .save = motion_save,
    .restore = motion_restore,
    .shared_size = motion_shared_size,
    .after_move = mn_props_after_move,
    .actors_meet = motion_actors_meet,
    .save_shared = mn_props_save,
    .restore_shared = mn_props_restore,
    .read_scene = mn_scene_read_props,
    .size_world = motion_size_world,
    .start_scene = mn_scene_start_props,
    .reload_scene = mn_scene_reload_props,
    .verbs = mn_motion_verbs,
};
