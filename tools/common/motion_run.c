/* Runs a scene under a motion watch, and puts a character that has no scene through its paces. */
#include <math.h>

#include "common/motion_check.h"

/* Each lasts as long. A length of 1 is the pace of the walk, and 2 the speed of the fastest gait. */
static const struct exercise_leg {
    float x, z;
    bool faces; /* It holds its heading, if the set has strafes. */
} exercise_legs[] = {{0, 0, false}, {0, 1, false}, {1, 0, false}, {0, 0, false}, {0, -2, false}, {0, 2, false},
                     {0, 0, false}, {1, 0, true},  {0, -1, true}, {-1, 0, true}, {0, 0, false}};

enum { EXERCISE_LEG_FRAMES = 120, EXERCISE_LEGS = sizeof exercise_legs / sizeof *exercise_legs };

static void exercise(const mn_actor_view *actor, uint64_t frame) {
    mn_set_view set;
    uint64_t leg = frame / EXERCISE_LEG_FRAMES;
    if (frame % EXERCISE_LEG_FRAMES || !mn_inspect_set(actor->body, (uint32_t)(leg / EXERCISE_LEGS), &set)) return;
    if (leg && leg % EXERCISE_LEGS == 0) {
        mn_motion_view motion;
        mien_play_desc desc;
        mien_play_desc_init(&desc, sizeof desc);
        if (mn_inspect_motion(actor->body, &motion)) desc.layer = mien_name_of(motion.layers->texts[motion.main_layer]);
        (void)mien_actor_play(actor->world, actor->id, mien_name_of(set.name), &desc);
    }
    const struct exercise_leg *now = &exercise_legs[leg % EXERCISE_LEGS];
    float speed = actor->scale * (fabsf(now->z) > 1 ? set.fastest / 2 : set.pace);
    (void)mien_actor_set_velocity(actor->world, actor->id, &(mien_vec3){now->x * speed, 0, now->z * speed});
    if (now->faces && set.strafes)
        (void)mien_actor_face(actor->world, actor->id, 0);
    else
        (void)mien_actor_face_point(actor->world, actor->id, NULL);
}

mien_result motion_watch_run(motion_watch *watch, mien_scene *scene, double seconds, bool exercises) {
    mn_actor_view actor = mn_inspect_role(scene, 0);
    mn_set_view set;
    uint32_t sets = 0;
    while (exercises && actor.body && mn_inspect_set(actor.body, sets, &set)) sets++;
    if (seconds < 0)
        seconds = sets ? MOTION_FRAME * sets * EXERCISE_LEGS * EXERCISE_LEG_FRAMES : mien_scene_duration(scene);
    for (uint64_t frame = 0; (double)frame * MOTION_FRAME < seconds - 1e-9; frame++) {
        if (sets) exercise(&actor, frame);
        mien_result result = mien_scene_step(scene, MOTION_FRAME);
        if (result != MIEN_OK) return result;
        motion_watch_frame(watch);
    }
    return MIEN_OK;
}
