/* Cameras that ride on an actor. */
#include "core/lists.h"
#include "core/scene.h"
#include "features/cameras/camera.h"

static uint32_t cameras_count(const mn_actor *actor) { return actor->body->lists[MIEN_LIST_CAMERAS].count; }

static const mn_camera *cameras_item(const mn_actor *actor, uint32_t index) {
    return (const mn_camera *)mn_actor_data(actor, MN_FEATURE_CAMERAS) + index;
}

static mn_camera_state *cameras_state(const mn_actor *actor, uint32_t index) {
    return (mn_camera_state *)actor->features[MN_FEATURE_CAMERAS] + index;
}

static bool cameras_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *json = mn_body_entries(load, character, content, "cameras");
    if (!json) return mn_load_ok(load);
    character->features[MN_FEATURE_CAMERAS] =
        mn_cameras_read(load, character->model, json, &character->lists[MIEN_LIST_CAMERAS]);
    character->state_sizes[MN_FEATURE_CAMERAS] = json->count * sizeof(mn_camera_state);
    return mn_load_ok(load);
}

static void cameras_init(mn_actor *actor) {
    for (uint32_t i = 0; i < cameras_count(actor); i++) {
        cameras_state(actor, i)->yaw = cameras_item(actor, i)->yaw;
        cameras_state(actor, i)->pitch = cameras_item(actor, i)->pitch;
    }
}

static void cameras_post_think(mn_actor *actor, const mn_step *step) {
    mien_transform frame = mn_actor_frame(actor);
    for (uint32_t i = 0; i < cameras_count(actor); i++)
        mn_camera_run(cameras_item(actor, i), cameras_state(actor, i), &actor->pose, &frame, actor->state->place, step);
}

static void cameras_teleport(mn_actor *actor, mien_place from, mien_place to) {
    for (uint32_t i = 0; i < cameras_count(actor); i++) mn_camera_teleport(cameras_state(actor, i), from, to);
}

static void cameras_save(const mn_actor *actor, mn_writer *writer) {
    for (uint32_t i = 0; i < cameras_count(actor); i++) {
        const mn_camera_state *state = cameras_state(actor, i);
        if (state->yaw == cameras_item(actor, i)->yaw && state->pitch == cameras_item(actor, i)->pitch) continue;
        mn_write_object(writer, actor->body->lists[MIEN_LIST_CAMERAS].texts[i]);
        mn_write_number(writer, "yaw", mn_degrees(state->yaw));
        mn_write_number(writer, "pitch", mn_degrees(state->pitch));
        mn_write_end(writer);
    }
}

static bool cameras_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    MN_JSON_EACH(member, saved) {
        double yaw = mn_get_number(member, "yaw", 0), pitch = mn_get_number(member, "pitch", 0);
        if (!mn_sane(yaw) || !mn_sane(pitch)) return false;
        int32_t index = mn_saved_listed(load, actor, member, MIEN_LIST_CAMERAS, "camera");
        if (index >= 0) mn_camera_aim(cameras_state(actor, (uint32_t)index), mn_radians(yaw), mn_radians(pitch));
    }
    return true;
}

mien_result mien_actor_camera(const mien_world *world, mien_actor actor, mien_name camera, mien_camera *views,
                              uint32_t capacity, uint32_t *count) {
    mn_actor *self = NULL;
    uint32_t index = 0;
    if (count) *count = 0;
    mien_result result = mn_actor_find_listed(world, actor, MIEN_LIST_CAMERAS, camera, &self, &index);
    if (result != MIEN_OK) return result;
    mien_camera found[2];
    uint32_t found_count = mn_camera_views(cameras_item(self, index), cameras_state(self, index), found);
    if (count) *count = found_count;
    if (!views || capacity < found_count) return MIEN_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < found_count; i++) views[i] = found[i];
    return MIEN_OK;
}

mien_result mien_actor_aim_camera(mien_world *world, mien_actor actor, mien_name camera, float yaw, float pitch) {
    mn_actor *self = NULL;
    uint32_t index = 0;
    if (!mn_sane(yaw) || !mn_sane(pitch)) return MIEN_ERROR_ARGUMENT;
    mien_result result = mn_actor_find_listed(world, actor, MIEN_LIST_CAMERAS, camera, &self, &index);
    if (result == MIEN_OK) mn_camera_aim(cameras_state(self, index), yaw, pitch);
    return result;
}

typedef struct camera_cue {
    mien_name name;
    float yaw, pitch;
} camera_cue;

static const void *cameras_read_cue(mn_load *load, const mn_cue_context *context) {
    const mn_json *json = context->value;
    camera_cue *cue =
        mn_cue_listed(load, context, MIEN_LIST_CAMERAS, "camera") < 0 ? NULL : MN_KEEP(load, 1, camera_cue);
    if (cue)
        *cue = (camera_cue){mien_name_of(mn_get_string(json, "name", NULL)), mn_radians(mn_field_number(json, "yaw")),
                            mn_radians(mn_field_number(json, "pitch"))};
    return cue;
}

static void cameras_apply_cue(mien_scene *scene, mien_actor actor, const void *data) {
    const camera_cue *cue = data;
    mien_actor_aim_camera(scene->world, actor, cue->name, cue->yaw, cue->pitch);
}

static const mn_verb cameras_verbs[] = {{"aim_camera", cameras_read_cue, cameras_apply_cue, false}, {0}};

static void cameras_shift(mn_actor *actor, mien_vec3 by) {
    for (uint32_t i = 0; i < cameras_count(actor); i++) {
        mn_shift(&cameras_state(actor, i)->position, by);
        mn_shift(&cameras_state(actor, i)->chased.position, by);
    }
}

const mn_feature mn_feature_cameras = {.name = "cameras",
                                       .read = cameras_read,
                                       .init = cameras_init,
                                       .post_think = cameras_post_think,
                                       .teleport = cameras_teleport,
                                       .shift = cameras_shift,
                                       .save = cameras_save,
                                       .restore = cameras_restore,
                                       .verbs = cameras_verbs};
