/* Spring chains, and the world's wind. */
#include "core/lists.h"
#include "core/verbs.h"
#include "features/springs/actor.h"
#include "mien/animators.h"

static bool springs_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json body = mn_field_object(content, "body");
    (void)mn_body_entries(load, character, content, "springs");
    const mn_springs *springs = character->model ? mn_springs_read(load, character->model, &body) : NULL;
    if (!springs) return mn_load_ok(load);
    character->features[MN_FEATURE_SPRINGS] = springs;
    character->state_sizes[MN_FEATURE_SPRINGS] = mn_springs_state_size(springs);
    character->scratch_sizes[MN_FEATURE_SPRINGS] = mn_springs_scratch_size(springs);
    return true;
}

static void springs_post_think(mn_actor *actor, const mn_step *step) {
    mien_place place = {actor->state->place.position, actor->state->place.yaw + actor->body->model->facing};
    const mien_vec3 *wind = actor->world->shared[MN_FEATURE_SPRINGS];
    mn_springs_run(mn_actor_data(actor, MN_FEATURE_SPRINGS), actor->features[MN_FEATURE_SPRINGS], &actor->pose, place,
                   actor->state->scale, *wind, step);
}

static void springs_teleport(mn_actor *actor, mien_place from, mien_place to) {
    mn_springs_state *state = actor->features[MN_FEATURE_SPRINGS];
    state->place = mn_place_mul(to, mn_place_relative(from, state->place));
}

static size_t springs_shared_size(const mien_world_desc *desc) {
    (void)desc;
    return sizeof(mien_vec3);
}

static bool springs_wind_sound(mien_vec3 wind) {
    return fabsf(wind.x) <= 1e4f && fabsf(wind.y) <= 1e4f && fabsf(wind.z) <= 1e4f;
}

static void springs_save_wind(const mien_world *world, mn_writer *writer) {
    mn_write_vec3(writer, "wind", *(const mien_vec3 *)world->shared[MN_FEATURE_SPRINGS]);
}

static bool springs_restore_wind(mn_load *load, const mien_world *world, void *shared, const mn_json *saved) {
    (void)load, (void)world;
    mien_vec3 *wind = shared;
    *wind = mn_get_vec3(saved, "wind", mn_vec3(0, 0, 0));
    return springs_wind_sound(*wind);
}

mien_result mien_world_set_wind(mien_world *world, const mien_vec3 *wind) {
    if (!world || !wind || !springs_wind_sound(*wind)) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    *(mien_vec3 *)world->shared[MN_FEATURE_SPRINGS] = *wind;
    return MIEN_OK;
}

mien_result mien_actor_reset_springs(mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (!self) return MIEN_ERROR_ARGUMENT;
    mn_springs_state *state = self->features[MN_FEATURE_SPRINGS];
    if (state) state->phase = MN_SPRINGS_RESET;
    return MIEN_OK;
}

static const void *springs_read_wind(mn_load *load, const mn_cue_context *context) {
    mien_vec3 *wind = MN_KEEP(load, 1, mien_vec3);
    if (wind) *wind = mn_json_vec3(context->value, mn_vec3(0, 0, 0));
    return wind;
}

static void springs_apply_wind(mien_scene *scene, mien_actor actor, const void *cue) {
    (void)actor;
    mien_world_set_wind(scene->world, cue);
}

static void springs_apply_reset(mien_scene *scene, mien_actor actor, const void *cue) {
    if (*(const bool *)cue) mien_actor_reset_springs(scene->world, actor);
}

static const mn_verb springs_verbs[] = {{"wind", springs_read_wind, springs_apply_wind, true},
                                        {"reset_springs", mn_read_switch, springs_apply_reset, false},
                                        {0}};

static void springs_shift(mn_actor *actor, mien_vec3 by) {
    mn_springs_state *state = actor->features[MN_FEATURE_SPRINGS];
    mn_shift(&state->place.position, by);
}

const mn_feature mn_feature_springs = {.name = "springs",
                                       .full_detail_only = true,
                                       .read = springs_read,
                                       .post_think = springs_post_think,
                                       .teleport = springs_teleport,
                                       .shift = springs_shift,
                                       .draw = mn_springs_draw,
                                       .shared_size = springs_shared_size,
                                       .save_shared = springs_save_wind,
                                       .restore_shared = springs_restore_wind,
                                       .verbs = springs_verbs};
