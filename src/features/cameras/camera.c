#include "features/cameras/camera.h"

#include "content/format.h"
#include "pose/bones.h"

static bool camera_read(mn_load *load, const mien_model *model, const mn_json *json, mn_camera *camera) {
    if (!mn_json_require(load, json, "kind")) return false;
    camera->kind = (mn_camera_kind)mn_field_keyword(json, "kind");
    bool chase = camera->kind == MN_CAMERA_CHASE;
    float size = mn_max(mn_distance(model->vertex_samples.low, model->vertex_samples.high), 0.01f);
    camera->at = mn_get_vec3(json, "at", mn_vec3(0, chase ? 0.7f * model->vertex_samples.high.y : 0, 0));
    camera->yaw = mn_radians(mn_field_number(json, "yaw"));
    camera->pitch = mn_radians(mn_get_number(json, "pitch", chase ? -15 : 0));
    camera->fov = mn_radians(mn_get_number(json, "fov", chase ? 60 : 90));
    camera->follow = mn_field_float(json, "follow");
    camera->separation = mn_field_float(json, "separation");
    camera->distance = mn_get_float(json, "distance", 2 * size);
    camera->half_life = mn_field_float(json, "half_life");
    if (chase) return true;
    int32_t bone = mn_skeleton_read_bone(load, &model->skeleton, json, "bone");
    if (bone < 0) return false;
    camera->bone = (uint32_t)bone;
    camera->at = mn_skeleton_localize(&model->skeleton, camera->bone, mn_turn(-model->facing, camera->at));
    mien_quat rest = mn_quat_mul(mn_quat_yaw(model->facing), mn_matrix_rotation(&model->skeleton.rest_matrices[bone]));
    camera->unrest = mn_quat_conjugate(rest);
    return true;
}

const mn_camera *mn_cameras_read(mn_load *load, const mien_model *model, const mn_json *json, mn_names *names) {
    mn_camera *cameras = MN_KEEP(load, json->count, mn_camera);
    if (!cameras || !mn_json_keys(load, json, names)) return NULL;
    for (uint32_t i = 0; i < json->count; i++)
        if (!camera_read(load, model, &json->items[i], &cameras[i])) return NULL;
    return cameras;
}

void mn_camera_aim(mn_camera_state *state, float yaw, float pitch) {
    state->yaw = mn_wrap_angle(yaw);
    state->pitch = mn_clamp(pitch, -1.56f, 1.56f);
}

/* A camera looks along -Z and a character along +Z, hence the half turn. */
static mien_quat camera_rotation(mien_quat heading, const mn_camera_state *state) {
    mien_quat aim = mn_quat_mul(mn_quat_yaw(state->yaw + MN_PIF), mn_quat_axis_angle(mn_vec3(1, 0, 0), state->pitch));
    return mn_quat_mul(heading, aim);
}

static void camera_run_eye(const mn_camera *camera, mn_camera_state *state, const mn_pose *pose,
                           const mien_transform *frame, float yaw) {
    const mien_matrix *bone = &pose->matrices[camera->bone];
    mien_vec3 eye = mn_rotate(frame->rotation, mn_matrix_point(bone, camera->at));
    mien_quat heading = mn_quat_yaw(yaw);
    if (camera->follow > 0) {
        mien_quat turned = mn_quat_mul(frame->rotation, mn_quat_mul(mn_matrix_rotation(bone), camera->unrest));
        heading = mn_quat_slerp(heading, turned, camera->follow);
    }
    state->position = mn_add_scaled(frame->translation, eye, frame->scale.x);
    state->rotation = camera_rotation(heading, state);
}

/* It chases the actor's place, which no gait shakes. The lag is the exact one for steady motion through the step, so
 * it is the same at any frame rate. */
static void camera_run_chase(const mn_camera *camera, mn_camera_state *state, mien_place place, float scale,
                             const mn_step *step) {
    mien_place chased = {mn_add_scaled(place.position, mn_turn(place.yaw, camera->at), scale), place.yaw};
    if (state->scale > 0 && camera->half_life > 0) {
        float kept = mn_decay(step->seconds, camera->half_life);
        float decays = 0.69314718f * (float)step->seconds / camera->half_life;
        float gained = decays > 1e-2f ? (1 - kept) / decays : 1 - decays / 2;
        mien_vec3 moved = mn_sub(chased.position, state->chased.position);
        state->lag.position = mn_add_scaled(mn_scale(state->lag.position, kept), moved, gained);
        state->lag.yaw = mn_wrap_angle(state->lag.yaw * kept + mn_wrap_angle(chased.yaw - state->chased.yaw) * gained);
    }
    state->chased = chased;
    state->rotation = camera_rotation(mn_quat_yaw(chased.yaw - state->lag.yaw), state);
    mien_vec3 focus = mn_sub(chased.position, state->lag.position), up = {0, 1, 0};
    float distance = camera->distance * scale;
    state->position = mn_add_scaled(focus, mn_rotate(state->rotation, mn_vec3(0, 0, 1)), distance);

    /* It stays on the actor's side of a wall or a hill. */
    mien_hit hit;
    const mien_collision *solid = step->collision;
    if (!solid->ray(solid->user, &chased.position, &state->position, &hit) || !(hit.fraction > 0)) return;
    state->position = mn_mix(chased.position, state->position, mn_saturate(hit.fraction));
    if (mn_vec3_sane(hit.normal)) up = mn_normalize(hit.normal, up);
    state->position =
        mn_add_scaled(state->position, up, 0.2f * distance * mn_saturate(1 - hit.fraction) * hit.fraction);
}

void mn_camera_run(const mn_camera *camera, mn_camera_state *state, const mn_pose *pose, const mien_transform *frame,
                   mien_place place, const mn_step *step) {
    if (camera->kind == MN_CAMERA_CHASE)
        camera_run_chase(camera, state, place, frame->scale.x, step);
    else
        camera_run_eye(camera, state, pose, frame, place.yaw);
    state->scale = frame->scale.x;
}

void mn_camera_teleport(mn_camera_state *state, mien_place from, mien_place to) {
    state->chased = mn_place_mul(to, mn_place_relative(from, state->chased));
    state->lag.position = mn_turn(to.yaw - from.yaw, state->lag.position);
    state->position = mn_teleported(state->position, from, to);
    state->rotation = mn_quat_mul(mn_quat_yaw(to.yaw - from.yaw), state->rotation);
}

uint32_t mn_camera_views(const mn_camera *camera, const mn_camera_state *state, mien_camera views[2]) {
    views[0] = (mien_camera){state->position, state->rotation, camera->fov};
    if (camera->kind != MN_CAMERA_TWO_EYE) return 1;
    mien_vec3 right = mn_rotate(state->rotation, mn_vec3(camera->separation * state->scale, 0, 0));
    for (int eye = 0; eye < 2; eye++) {
        float side = eye ? 0.5f : -0.5f;
        views[eye] = (mien_camera){mn_add_scaled(state->position, right, side),
                                   mn_quat_mul(state->rotation, mn_quat_yaw(-side * camera->fov)), camera->fov};
    }
    return 2;
}
