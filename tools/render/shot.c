/* Chooses the cameras that a scene is seen through. */
#include <string.h>

#include "inspect.h"
#include "stage.h"

enum { SHOT_POINTS = 4000 }; /* Looked at for one moment, among all the figures. */

/* The actor that is followed, or that would be; all zero if there is none. */
static mn_actor_view shot_subject(const mien_scene *scene, const stage_picture *picture) {
    if (picture->follow < 0 && mien_scene_actor_count(scene) != 1) return (mn_actor_view){0};
    return mn_inspect_role(scene, picture->follow < 0 ? 0 : (uint32_t)picture->follow);
}

stage_shot stage_shot_begin(const stage_picture *picture, float aspect) {
    framing frame = framing_begin(framing_rotation(picture->yaw, picture->pitch), picture->fov, aspect, 0.8f);
    return (stage_shot){.fixed = frame, .following = frame};
}

void stage_shot_trail(stage_shot *shot, const mien_scene *scene, const stage_picture *picture, double seconds) {
    mn_actor_view subject = shot_subject(scene, picture);
    if (!subject.id) return;
    mien_vec3 at = subject.place.position, lag = mn_add(shot->lag, mn_sub(at, shot->followed));
    float kept = seconds > 0 ? mn_decay(seconds, 0.2f) : 0, most = 0.35f * picture->size;
    shot->lag = mn_scale(lag, kept * most / mn_max(most, mn_length(lag)));
    shot->followed = at;
}

void stage_shot_widen(stage_shot *shot, const stage *self, const mien_scene *scene, const stage_picture *picture) {
    mn_actor_view subject = shot_subject(scene, picture);
    shot->has_props = self->subject_count > self->actor_count;
    uint32_t count = self->subject_count ? self->subject_count : self->frame.figure_count;
    for (uint32_t i = 0; i < count; i++) {
        const render_figure *figure = &self->frame.figures[i];
        framing_add_figure(&shot->fixed, figure, -1, mn_vec3(0, 0, 0), SHOT_POINTS / count + 1);
        if (subject.id && figure->matrices == subject.matrices)
            framing_add_figure(&shot->following, figure, -1, mn_sub(subject.place.position, shot->lag), SHOT_POINTS);
    }
}

static render_camera shot_from_outside(const stage_shot *shot, const mien_scene *scene, const stage_picture *picture) {
    mn_actor_view subject = shot_subject(scene, picture);
    render_camera fixed = framing_camera(&shot->fixed), following = framing_camera(&shot->following);
    bool worth_following = fixed.focus > (shot->prefer_following ? 1.1f : 2.2f) * following.focus;
    bool free_to = !picture->has_target && picture->distance == 0 && !shot->has_props;
    bool follow = subject.id && (picture->follow >= 0 || (free_to && worth_following));
    render_camera camera = follow ? following : fixed;
    mien_vec3 back = mn_rotate(camera.rotation, mn_vec3(0, 0, 1));
    mien_vec3 target = picture->has_target ? picture->target : mn_add_scaled(camera.position, back, -camera.focus);
    if (follow) target = mn_add(target, mn_sub(subject.place.position, shot->lag));
    if (picture->distance > 0) camera.focus = picture->distance;
    camera.position = mn_add_scaled(target, back, camera.focus);
    camera.near = 0.04f * camera.focus;
    return camera;
}

/* NAME is any actor's camera, the followed one's first; ACTOR.NAME is that actor's. */
static uint32_t shot_find_camera(const mien_scene *scene, const stage_picture *picture, mien_camera found[2]) {
    uint32_t count = 0, actors = mien_scene_actor_count(scene),
             first = picture->follow < 0 ? 0 : (uint32_t)picture->follow;
    for (uint32_t i = 0; i < actors && !count; i++) {
        mien_actor actor = mien_scene_actor(scene, (first + i) % actors);
        const char *owner = mien_actor_name(mien_scene_world(scene), actor), *name = picture->camera;
        size_t length = owner ? strlen(owner) : 0;
        if (owner && !strncmp(name, owner, length) && name[length] == '.') name += length + 1;
        mien_actor_camera(mien_scene_world(scene), actor, mien_name_of(name), found, 2, &count);
    }
    return count;
}

void stage_look_through(const mien_camera *found, uint32_t count, const stage_picture *picture, render_view *view) {
    view->camera_count = (int)count;
    for (int i = 0; i < view->camera_count; i++) {
        float slope = tanf(found[i].fov / 2) * (float)(view->height * view->camera_count) / (float)view->width;
        view->cameras[i] =
            (render_camera){found[i].position, found[i].rotation, slope, 4 * picture->size, 0.03f * picture->size};
    }
}

bool stage_aim(const stage_shot *shot, const mien_scene *scene, const stage_picture *picture, render_view *view,
               mien_error *error) {
    if (!picture->camera[0]) {
        view->cameras[0] = shot_from_outside(shot, scene, picture);
        view->camera_count = 1;
        return true;
    }
    mien_camera found[2];
    stage_look_through(found, shot_find_camera(scene, picture, found), picture, view);
    if (!view->camera_count)
        mn_error(error, MIEN_ERROR_NOT_FOUND, "no actor has a camera \"%s\" in its `body.cameras`", picture->camera);
    return view->camera_count;
}
