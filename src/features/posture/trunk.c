/* Turns the abstract body's channels into rotations of the pelvis, the spine and the wings. Turns are rotation vectors
 * in the character's frame: x bows forward, y turns to the left, and z lifts the left side. */
#include "features/posture/posture.h"

#define TRUNK_DEGREES(x, y, z) mn_scale(mn_vec3(x, y, z), MN_PIF / 180)

/* Shares two turns out among joints: `low` mostly to the first of them, and `high` mostly to the last. */
static void trunk_share(mien_vec3 *turns, uint32_t count, mien_vec3 low, mien_vec3 high) {
    float whole = 2 / (float)(count * (count + 3));
    for (uint32_t i = 0; i < count; i++)
        turns[i] = mn_add_scaled(mn_scale(low, (float)(count + 1 - i) * whole), high, (float)(i + 2) * whole);
}

/* The neck's turn is shared among its bones, or goes to the head if there are none. */
static void trunk_bend_neck(mn_body_moment *moment, mien_vec3 neck, mien_vec3 head) {
    const mn_posture_rig *rig = &moment->body->rig;
    uint32_t count = rig->spine_count - 1 - rig->chest;
    if (count > 1) trunk_share(moment->turns + rig->chest + 1, count - 1, neck, mn_vec3(0, 0, 0));
    if (count > 0) moment->turns[rig->spine_count - 1] = count > 1 ? head : mn_add(neck, head);
}

/* What is left of a value beyond a dead zone. */
static float trunk_beyond(float value, float zone) { return value - mn_clamp(value, -zone, zone); }

/* The hips go back as it bends, to keep its weight over its feet; the hip that it stands on rises, and the shoulders
 * and the head tip the other way. */
static void trunk_pose_upright(mn_body_moment *moment) {
    const mn_posture_rig *rig = &moment->body->rig;
    const float *c = moment->shape;
    float legs = moment->state->planted * moment->state->standing, lean = c[MN_BODY_LEAN], slump = c[MN_BODY_SLUMP],
          weight = c[MN_BODY_WEIGHT];
    float crouch = mn_max(c[MN_BODY_CROUCH], 0), twist = c[MN_BODY_TWIST];
    mien_vec3 pelvis = mn_scale(TRUNK_DEGREES(20 * lean - 4 * slump + 8 * crouch, 11 * twist, 6 * weight), legs);
    mien_vec3 low = mn_sub(TRUNK_DEGREES(40 * lean - 4 * slump + 8 * crouch, 20 * twist, -3 * weight * legs), pelvis);
    mien_vec3 high = TRUNK_DEGREES(26 * slump, 22 * twist, -16 * c[MN_BODY_TILT]);
    if (!rig->humanoid) {
        low = mn_scale(low, 0.45f);
        high = mn_scale(high, 0.45f);
    }
    moment->turns[0] = pelvis;
    if (rig->chest) trunk_share(moment->turns + 1, rig->chest, low, high);
    moment->trunk = rig->chest ? mn_add(pelvis, mn_add(low, high)) : pelvis;

    mien_vec3 look = TRUNK_DEGREES(-35 * c[MN_BODY_HEAD] - 14 * lean - 8 * crouch, 55 * c[MN_BODY_HEAD_TURN],
                                   2 * weight - 24 * c[MN_BODY_HEAD_TILT]);
    mien_vec3 thrust = TRUNK_DEGREES(22 * c[MN_BODY_NECK] + 8 * slump, 0, 0);
    look.x += mn_radians(8) * slump;
    /* A head that is large for its body would sink into the chest. */
    const mn_body_solid *solids = rig->solids;
    look =
        mn_scale(look, !rig->humanoid || solids[MN_PART_HEAD].radii.y > 2 * solids[MN_PART_CHEST].radii.y ? 0.7f : 1);
    trunk_bend_neck(moment, mn_add_scaled(thrust, look, 0.4f), mn_sub(mn_scale(look, 0.6f), thrust));

    float x = 0.055f * weight * legs, z = (0.09f * c[MN_BODY_ADVANCE] - 0.13f * lean - 0.06f * crouch) * legs;
    /* On the move, only a deep crouch is worth solving the legs for. */
    float drop = 0.2f * trunk_beyond(crouch, 0.15f * (1 - moment->state->standing)) * moment->state->planted;
    moment->pelvis->shift = mn_scale(mn_vec3(x, -drop - 0.25f * fabsf(x) - 0.2f * fabsf(z), z), rig->leg);
}

/* A level body pitches about whichever end stays up, and its neck does most of the acting. */
static void trunk_pose_level(mn_body_moment *moment) {
    const mn_posture_rig *rig = &moment->body->rig;
    const float *c = moment->shape;
    float legs = moment->state->planted, lean = c[MN_BODY_LEAN], slump = c[MN_BODY_SLUMP];
    float crouch = mn_max(c[MN_BODY_CROUCH], 0), length = mn_max(rig->length, 0.5f * rig->leg);
    /* How far each end comes down, in legs. */
    float dip = 0.16f * lean + 0.07f * slump, sit = c[MN_BODY_SIT];
    float front = rig->clearance * mn_saturate((0.4f * crouch + mn_max(dip, 0) + 0.5f * mn_max(-sit, 0)) / 0.62f);
    float rear = rig->clearance * mn_saturate((0.4f * crouch + mn_max(-dip, 0) + 0.6f * mn_max(sit, 0)) / 0.62f);
    mien_vec3 pelvis = TRUNK_DEGREES(0, 5 * c[MN_BODY_TWIST], -3 * c[MN_BODY_WEIGHT] - 8 * c[MN_BODY_TILT]);
    pelvis.x = mn_clamp((front - rear) * rig->leg / length, -0.6f, 0.6f);
    moment->turns[0] = moment->trunk = pelvis = mn_scale(pelvis, legs);
    if (rig->chest) trunk_share(moment->turns + 1, rig->chest, mn_vec3(0, 0, 0), TRUNK_DEGREES(8 * slump, 0, 0));

    /* A short neck under a large head cannot go far. */
    const mn_posture_joint *head = &rig->spine[rig->spine_count - 1];
    float reach = rig->spine_count > rig->chest + 1 ? mn_distance(rig->spine[rig->chest + 1].place, head->place) : 0;
    float supple = rig->leg > 0 ? mn_clamp(2.2f * reach / rig->leg - 0.45f, 0.4f, 1) : 1;
    mien_vec3 neck = TRUNK_DEGREES(52 * slump + 26 * c[MN_BODY_NECK] - 10 * c[MN_BODY_HEAD] + 12 * c[MN_BODY_SHOULDERS],
                                   28 * c[MN_BODY_HEAD_TURN] + 22 * c[MN_BODY_TWIST], -8 * c[MN_BODY_HEAD_TILT]);
    mien_vec3 look = TRUNK_DEGREES(30 * slump - 36 * c[MN_BODY_HEAD], 55 * c[MN_BODY_HEAD_TURN] + 30 * c[MN_BODY_TWIST],
                                   -30 * c[MN_BODY_HEAD_TILT]);
    /* The neck keeps its height as the chest comes down, and the head and the tail stay off the ground. */
    neck = mn_scale(neck, supple);
    neck.x -= 0.8f * pelvis.x + 0.5f * front * supple * mn_saturate(slump);
    float headroom = mn_max(head->place.y - front * legs * rig->leg - mn_max(0.45f * rig->leg, rig->snout), 0);
    if (rig->leg > 0) neck.x = mn_min(neck.x, 1.3f * headroom / mn_max(reach, 1e-6f) - pelvis.x);
    if (rig->tail.node >= 0) {
        mien_vec3 lift = {mn_max(-pelvis.x, 0) + 0.9f * rear * legs, 0, 0};
        mn_joint_turn(moment, &rig->tail, lift, 0);
    }
    trunk_bend_neck(moment, neck, mn_sub(mn_sub(mn_scale(look, 0.35f + 0.65f * supple), neck), pelvis));

    float x = 0.03f * c[MN_BODY_WEIGHT] - 0.5f * pelvis.y * length / mn_max(rig->leg, 1e-6f);
    float z = 0.14f * c[MN_BODY_ADVANCE] + 0.6f * pelvis.x * pelvis.x * length / mn_max(rig->leg, 1e-6f);
    float drop = rear + 0.2f * (fabsf(x) + 0.14f * fabsf(c[MN_BODY_ADVANCE]) + fabsf(pelvis.z));
    moment->pelvis->shift = mn_scale(mn_vec3(x, -drop, z), rig->leg * legs);
    moment->pelvis->paw = mn_saturate(c[MN_BODY_PAW]) * legs;
}

static void trunk_pose_wing(mn_body_moment *moment, const mn_posture_wing *wing, float side) {
    const float *c = moment->shape;
    float lift = c[MN_BODY_WINGS] + 0.2f * c[MN_BODY_OPENNESS] + 0.15f * c[MN_BODY_SHOULDERS];
    mien_vec3 turn = {-50 * mn_max(c[MN_BODY_ELBOWS], 0), 0, 85 * mn_max(lift, 0)};
    if (!wing->hangs) {
        /* It droops only as far as the ground, and rises if the body sinks further. If folded, it closes no more. */
        mien_vec3 tipped = mn_cross(moment->turns[0], mn_sub(wing->tip, moment->body->rig.spine[0].place));
        float height = wing->tip.y + tipped.y + moment->pelvis->shift.y;
        float open = c[MN_BODY_OPENNESS];
        lift = mn_max(lift, mn_clamp(-height / wing->fall, -1, 0.7f));
        turn = lift < 0 ? mn_scale(mn_wing_droop(wing), -lift) : mn_vec3(0, 0, 32 * lift);
        turn.y -= 22 * (open < 0 ? open * (1 - wing->swept) : open);
    }
    mn_joint_turn(moment, &wing->root, TRUNK_DEGREES(turn.x, side * turn.y, side * turn.z), 0);
}

static void trunk_pose(mn_body_moment *moment) {
    const mn_posture_rig *rig = &moment->body->rig;
    *moment->pelvis = (mn_pelvis_key){.bounce = 1.4f * trunk_beyond(moment->bounce, 0.3f) * moment->state->planted};
    if (rig->level)
        trunk_pose_level(moment);
    else
        trunk_pose_upright(moment);
    mn_pelvis_key *pelvis = moment->pelvis;
    mien_vec3 shift = pelvis->shift;
    pelvis->own_shift =
        mn_add_scaled(mn_add_scaled(mn_scale(rig->above[0], shift.x), rig->above[1], shift.y), rig->above[2], shift.z);
    mn_posture_state *state = moment->state;
    bool turns = mn_dot(moment->turns[0], moment->turns[0]) > 0;
    state->turns[state->newest] = turns;
    state->moves[state->newest] = turns || shift.y != 0 || pelvis->bounce != 0 || pelvis->paw > 0;
    if (rig->spine[0].node >= 0) mn_joint_turn(moment, rig->spine, moment->turns[0], 0);
    for (uint32_t i = 1; i < rig->spine_count; i++)
        mn_joint_turn(moment, &rig->spine[i], moment->turns[i], 0.6f * moment->swing);
    for (int side = 0; side < 2; side++)
        if (rig->wings[side].root.node >= 0) trunk_pose_wing(moment, &rig->wings[side], side ? -1.0f : 1.0f);
}

MN_TWICE(void, trunk_pose, (mn_body_moment * moment), trunk_pose(moment))

void mn_body_pose_trunk(mn_body_moment *moment) { MN_BEST(moment->body->rig.has_avx2, trunk_pose)(moment); }
