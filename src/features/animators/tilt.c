/* Pitches and rolls the whole body to the ground under it, and leans it into turns. */
#include "base/twice.h"
#include "features/animators/ground.h"
#include "pose/ik_wide.h"

static const float tilt_slight = 1e-5f; /* Radians that are not worth a new pose. */

/* The gradients at which the ground rises ahead and to the left. */
static void tilt_feel(const mn_tilt *tilt, const mn_animator_context *context, float *ahead, float *across) {
    mn_wide3 points = mn_lanes_to_world(context, (mn_wide3){mn_w_load(tilt->x), mn_w(0), mn_w_load(tilt->z)});
    mien_hit hits[MN_WIDTH];
    mn_wide reach = mn_w_mul(mn_w_load(tilt->reach), mn_w(context->scale));
    mn_which found = mn_animator_find_ground(context, &points, reach, MN_ALL_LANES, hits);
    *ahead = ~found & 3 ? 0 : (hits[1].point.y - hits[0].point.y) / mn_max(tilt->length * context->scale, 1e-20f);
    *across = ~found & 12 ? 0 : (hits[3].point.y - hits[2].point.y) / mn_max(tilt->width * context->scale, 1e-20f);
}

/* The angle of the force that a turn takes: speed x rate of turn, against gravity. Positive to the left. */
static float tilt_lean(const mn_animator_context *context, mien_place last) {
    float seconds = (float)context->step->seconds;
    if (seconds < 1e-5f || context->place.yaw == last.yaw) return 0;
    float turned = mn_wrap_angle(context->place.yaw - last.yaw);
    float ahead = mn_turn(-(last.yaw + turned / 2), mn_sub(context->place.position, last.position)).z;
    return mn_atan2f(ahead * turned / (seconds * seconds), mn_max(mn_length(context->step->gravity), 1));
}

/* A roll about the character's +Z and then a pitch about its -X, in model space. */
static mien_quat tilt_turn(mien_quat facing, float pitch, float roll) {
    float pitch_sine, pitch_cosine, roll_sine, roll_cosine;
    mn_sincosf(pitch / 2, &pitch_sine, &pitch_cosine);
    mn_sincosf(roll / 2, &roll_sine, &roll_cosine);
    mien_vec3 v =
        mn_unrotate(facing, mn_vec3(-pitch_sine * roll_cosine, pitch_sine * roll_sine, pitch_cosine * roll_sine));
    return (mien_quat){v.x, v.y, v.z, pitch_cosine * roll_cosine};
}

static bool tilt_run(const mn_tilt *tilt, mn_animator_state *state, mn_animator_context *context, float kept) {
    mn_tilt_state *own = (mn_tilt_state *)(state + 1);
    float ahead, across;
    tilt_feel(tilt, context, &ahead, &across);
    /* The roll is about the body's own axis once it has pitched. */
    float pitch = ahead == 0 ? 0 : tilt->pitch * mn_atan2f(ahead, 1);
    float roll = across == 0 ? 0 : tilt->roll * mn_atan2f(across, sqrtf(1 + ahead * ahead));
    if (state->running) roll -= tilt->lean * tilt_lean(context, own->place);
    own->pitch = mn_lerp(mn_clamp(pitch, -tilt->max_angle, tilt->max_angle), own->pitch, kept);
    own->roll = mn_lerp(mn_clamp(roll, -tilt->max_angle, tilt->max_angle), own->roll, kept);
    own->place = context->place;

    float shown_pitch = own->pitch * state->shown, shown_roll = own->roll * state->shown;
    if (fabsf(shown_pitch) + fabsf(shown_roll) > tilt_slight) {
        mien_quat turn = tilt_turn(context->facing, shown_pitch, shown_roll);
        mn_pose_turn_whole(context->pose, turn, context->has_avx2);
        context->tilt = context->tilted ? mn_quat_mul(turn, context->tilt) : turn;
        context->tilted = true;
        context->floor = mn_rotate(context->tilt, mn_vec3(0, 1, 0));
    }
    return fabsf(pitch) <= tilt->max_angle && fabsf(roll) <= tilt->max_angle;
}

MN_TWICE(bool, tilt_run, (const mn_tilt *tilt, mn_animator_state *state, mn_animator_context *context, float kept),
         return tilt_run(tilt, state, context, kept))

bool mn_tilt_run(const mn_tilt *tilt, mn_animator_state *state, mn_animator_context *context, float kept) {
    return MN_BEST(context->has_avx2, tilt_run)(tilt, state, context, kept);
}
