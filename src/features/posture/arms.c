/* A humanoid's shoulders, arms and fingers. A free arm keeps its animation, and has turns added to it. A placed one is
 * solved by two-bone IK in the chest's frame, as a left arm, and mirrored if it is the right. */
#include <string.h>

#include "features/posture/posture.h"

/* The way that the thumb of an armed hand, and so its blade, would best point. */
#define ARM_BLADE mn_vec3(0.6f, 0.7f, 0.45f)

typedef struct arm_frame {
    mien_vec3 origin;
    mien_quat turn;
} arm_frame;

/* The body as this key bends it. Frames but the first are within the chest's. */
typedef struct arm_figure {
    arm_frame chest;
    arm_frame solids[MN_PART_SOLIDS];
    bool known;
} arm_figure;

static mien_vec3 arm_mirror(mien_vec3 v, float side) { return mn_vec3(v.x * side, v.y, v.z); }
static mien_vec3 arm_vector(const float *numbers) { return mn_vec3(numbers[0], numbers[1], numbers[2]); }
static mien_vec3 arm_reject(mien_vec3 v, mien_vec3 unit) { return mn_add_scaled(v, unit, -mn_dot(v, unit)); }
static mien_vec3 arm_within(const arm_frame *frame, mien_vec3 point) {
    return mn_unrotate(frame->turn, mn_sub(point, frame->origin));
}

static void arm_find_figure(const mn_body_moment *moment, arm_figure *figure) {
    const mn_posture_rig *rig = &moment->body->rig;
    arm_frame joints[MN_POSTURE_SPINE];
    uint32_t first = rig->spine[0].node < 0;
    joints[first] =
        (arm_frame){mn_add(rig->spine[first].place, moment->pelvis->shift), mn_small_turn(moment->turns[first])};
    for (uint32_t i = first + 1; i < rig->spine_count; i++) {
        mien_vec3 bone = mn_rotate(joints[i - 1].turn, mn_sub(rig->spine[i].place, rig->spine[i - 1].place));
        joints[i] = (arm_frame){mn_add(joints[i - 1].origin, bone),
                                mn_quat_mul(joints[i - 1].turn, mn_small_turn(moment->turns[i]))};
    }
    const arm_frame *chest = &joints[rig->chest];
    figure->chest = (arm_frame){chest->origin, mn_quat_mul(chest->turn, rig->solids[MN_PART_CHEST].turn)};
    for (int i = 0; i < MN_PART_SOLIDS; i++) {
        const mn_body_solid *solid = &rig->solids[i];
        const arm_frame *joint = &joints[solid->joint];
        figure->solids[i] =
            (arm_frame){arm_within(&figure->chest, mn_add(joint->origin, mn_rotate(joint->turn, solid->centre))),
                        mn_quat_mul(mn_quat_conjugate(figure->chest.turn), mn_quat_mul(joint->turn, solid->turn))};
    }
    figure->known = true;
}

typedef struct arm_solver {
    const mn_body_moment *moment;
    const mn_posture_arm *arm;
    const arm_figure *figure;
    float side;
    mien_vec3 shoulder; /* In the chest's frame, mirrored. */
} arm_solver;

/* Writes all of a hand's numbers that come before its weight. */
static void arm_want(const arm_solver *self, const mn_hand_place *hand, float *goal) {
    const mn_body_moment *moment = self->moment;
    const mn_posture_arm *arm = self->arm;
    const arm_frame *chest = &self->figure->chest;
    float length = arm->upper + arm->lower, side = self->side;
    mien_vec3 place = self->shoulder, fingers = hand->fingers;
    mien_quat turn = mn_quat_identity();
    if (hand->part < MN_PART_SOLIDS) {
        const arm_frame *solid = &self->figure->solids[hand->part];
        mien_vec3 radii = moment->body->rig.solids[hand->part].radii;
        mien_vec3 at = mn_add_scaled(mn_mul(hand->at, radii), hand->palm, -0.6f * arm->thickness);
        turn = (mien_quat){solid->turn.x, side * solid->turn.y, side * solid->turn.z, solid->turn.w};
        place = mn_add(arm_mirror(solid->origin, side), mn_rotate(turn, at));
    } else if (hand->part == MN_PART_THIGH) {
        /* A knee goes forward as the hips go down. */
        mien_vec3 shift = moment->pelvis->shift, thigh = mn_add_scaled(arm->thigh, shift, 0.6f);
        thigh = mn_add_scaled(thigh, arm->knee, 0.45f * sqrtf(mn_max(-shift.y, 0) * 0.5f * moment->body->rig.leg));
        thigh.z += 0.6f * arm->thickness;
        place = arm_mirror(arm_within(chest, thigh), side);
        turn = (mien_quat){-chest->turn.x, -side * chest->turn.y, -side * chest->turn.z, chest->turn.w};
    } else if (hand->part == MN_PART_TARGET) {
        fingers = mn_normalize(mn_sub(arm_mirror(arm_within(chest, moment->target), side), place), mn_vec3(0, 0, 1));
        place = mn_add_scaled(place, fingers, 0.98f * length + arm->palm);
    }
    place = mn_add_scaled(place, mn_rotate(turn, hand->out), length);
    if (hand->part == MN_PART_SHOULDER && hand->out.y > 0) {
        /* Raised hands go round a head that is wider than the shoulders. */
        float wider = moment->body->rig.solids[MN_PART_HEAD].radii.x + arm->thickness - self->shoulder.x;
        place.x += mn_min(2 * hand->out.y, 1.3f) * mn_max(wider, 0);
    }
    if (arm->armed) {
        /* What it holds points away from the body, and from the other hand. */
        place.x = mn_max(place.x, self->shoulder.x + 0.15f * length);
        fingers = mn_vec3(0, 0, 0);
    }
    const mien_vec3 vectors[] = {place, hand->elbow, mn_rotate(turn, fingers), mn_rotate(turn, hand->palm)};
    memcpy(goal, vectors, sizeof vectors);
    goal[MN_HAND_GRIP] = hand->grip;
    goal[MN_HAND_POINT] = hand->point;
}

/* Takes a point out of the solids from `first` on: straight out of the head, and sideways out of the trunk. */
static mien_vec3 arm_keep_out(const arm_solver *self, mien_vec3 point, float margin, int first) {
    point.x *= self->side;
    for (int i = first; i < MN_PART_SOLIDS; i++) {
        mien_vec3 radii = mn_add(self->moment->body->rig.solids[i].radii, mn_vec3(margin, margin, margin));
        mien_vec3 from = mn_sub(point, self->figure->solids[i].origin);
        float y = from.y / radii.y, x = from.x / radii.x, z = from.z / radii.z;
        float inside = x * x + z * z, room = 1 - y * y * y * y;
        if (i == MN_PART_HEAD) room = 1 - y * y;
        if (inside >= room) continue;
        float push = sqrtf(room / mn_max(inside, 1e-4f)) - 1;
        point = mn_add_scaled(point, mn_vec3(from.x, 0, from.z), push);
    }
    return arm_mirror(point, self->side);
}

/* The rotation that takes +X to `x` and +Z to `z`, which are unit vectors at right angles. */
static mien_quat arm_basis(mien_vec3 x, mien_vec3 z) {
    mien_vec3 y = mn_cross(z, x);
    mien_quat q;
    if (z.z >= 0)
        q = x.x < -y.y ? (mien_quat){z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x}
                       : (mien_quat){y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z};
    else
        q = x.x > y.y ? (mien_quat){1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y}
                      : (mien_quat){x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z};
    return mn_quat_normalize(q);
}

/* Writes the turns from a T-pose of the upper arm, the forearm and the hand, each relative to the one before. */
static void arm_solve(const arm_solver *self, const float *numbers, mien_quat *turns) {
    const mn_posture_arm *arm = self->arm;
    float a = arm->upper, b = arm->lower;
    mien_vec3 nudge = mn_scale(arm_vector(self->moment->shape + MN_BODY_HAND_X), 0.25f);
    mien_vec3 palm = mn_add_scaled(arm_vector(numbers + MN_HAND_PLACE), nudge, a + b);
    mien_vec3 fingers = arm_vector(numbers + MN_HAND_FINGERS), down = {0, -1, 0};
    float guided = mn_min(mn_length(fingers), 1);
    fingers = mn_add_scaled(fingers, nudge, 2 * guided);
    mien_vec3 way = mn_normalize(mn_sub(palm, self->shoulder), down);
    mien_vec3 wrist = mn_add_scaled(palm, mn_add_scaled(fingers, way, 1 - guided), -arm->palm);
    mien_vec3 reach = mn_sub(wrist, self->shoulder);
    wrist = mn_add_scaled(self->shoulder, reach, mn_min(0.99f * (a + b) / mn_max(mn_length(reach), 1e-9f), 1));
    reach =
        mn_sub(arm_keep_out(self, wrist, (arm->armed ? 1.5f : 0.7f) * arm->thickness, MN_PART_HEAD), self->shoulder);
    float distance = mn_clamp(mn_length(reach), mn_max(0.25f * (a + b), 1.05f * fabsf(a - b)), 0.99f * (a + b));
    way = mn_normalize(reach, down);

    float along = (distance * distance + a * a - b * b) / (2 * distance), out = sqrtf(mn_max(a * a - along * along, 0));
    mien_vec3 middle = mn_add_scaled(self->shoulder, way, along);
    mien_vec3 pole = mn_normalize(arm_reject(arm_vector(numbers + MN_HAND_ELBOW), way), mn_vec3(1, 0, 0));
    mien_vec3 elbow = arm_keep_out(self, mn_add_scaled(middle, pole, out), arm->thickness, MN_PART_CHEST);
    pole = mn_normalize(arm_reject(mn_sub(elbow, middle), way), pole);
    mien_vec3 upper = mn_scale(mn_add_scaled(mn_scale(way, along), pole, out), 1 / a);
    turns[0] = arm_basis(upper, mn_scale(mn_add_scaled(mn_scale(way, out), pole, -along), 1 / a));
    float bend = mn_clamp((distance * distance - a * a - b * b) / (2 * a * b), -1, 1);
    turns[1] = (mien_quat){0, -sqrtf((1 - bend) / 2), 0, sqrtf((1 + bend) / 2)};

    /* In the forearm's frame: the wrist bends only so far, and the forearm takes most of the twist. */
    mien_quat forearm = mn_quat_mul(turns[0], turns[1]);
    fingers = mn_unrotate(forearm, fingers);
    fingers.x = mn_max(fingers.x + 1 - guided, 0.45f);
    /* An armed wrist tips the blade on along the arm. */
    mien_vec3 blade =
        arm->armed ? mn_normalize(arm_reject(mn_unrotate(forearm, ARM_BLADE), mn_vec3(1, 0, 0)), down) : down;
    if (arm->armed) fingers = mn_add_scaled(mn_vec3(1, 0, 0), blade, -0.9f);
    mien_quat swing = mn_quat_between_known(mn_vec3(1, 0, 0), fingers, mn_length(fingers));
    mien_vec3 facing = mn_unrotate(swing, mn_unrotate(forearm, arm_vector(numbers + MN_HAND_PALM)));
    if (arm->armed) facing = mn_cross(mn_vec3(1, 0, 0), blade);
    mien_quat twist = mn_quat_normalize((mien_quat){-facing.z, 0, 0, mn_max(1 - facing.y, 0.6f)});
    mien_quat half = mn_quat_normalize((mien_quat){twist.x, 0, 0, twist.w + 1});
    turns[1] = mn_quat_mul(turns[1], half);
    turns[2] = mn_quat_mul(mn_quat_conjugate(half), mn_quat_mul(swing, twist));
}

static void arm_place(const arm_solver *self, const float *numbers, mien_quat collar, float weight) {
    const mn_posture_arm *arm = self->arm;
    mien_quat turns[3];
    arm_solve(self, numbers, turns);
    for (int i = 0; i < 3 && arm->bones[i].node >= 0; i++) {
        const mn_posture_joint *joint = &arm->bones[i];
        mien_quat turn = {turns[i].x, self->side * turns[i].y, self->side * turns[i].z, turns[i].w};
        if (i == 0)
            turn = mn_quat_mul(mn_quat_conjugate(collar),
                               mn_quat_mul(self->moment->body->rig.solids[MN_PART_CHEST].turn, turn));
        turn = mn_quat_near(mn_quat_mul(arm->before[i], mn_quat_mul(turn, arm->after[i])), joint->reference);
        mn_overlay_key *key = &self->moment->key[joint->group];
        mn_group_set_quat(&key->turn, joint->lane, mn_quat_scale(mn_group_quat(&key->turn, joint->lane), 1 - weight));
        mn_group_set_quat(&key->toward, joint->lane,
                          mn_quat_mix(mn_group_quat(&key->toward, joint->lane), turn, weight));
    }
}

static void arm_curl_fingers(const mn_body_moment *moment, const mn_posture_arm *arm, const float *numbers,
                             float placed, float free) {
    float grip = moment->shape[MN_BODY_GRIP], felt = mn_saturate(3 * fabsf(grip) - 0.75f) * free * (1 - placed);
    float weight = placed + felt, curl = placed * mn_saturate(numbers[MN_HAND_GRIP]) + felt * (grip > 0 ? 1 : 0.2f);
    uint32_t *curled = &moment->state->curled[moment->state->newest], bit = arm == moment->body->rig.arms ? 1 : 2;
    if (weight == 0 && !(*curled & bit)) return;
    *curled = weight == 0 ? *curled & ~bit : *curled | bit;
    float index_curl = curl * (1 - placed * mn_saturate(numbers[MN_HAND_POINT]));
    for (const mn_knuckle *knuckle = arm->knuckles; knuckle < arm->knuckles + arm->knuckle_count; knuckle++) {
        mn_overlay_key *key = &moment->key[knuckle->group];
        float own = knuckle->index ? index_curl : curl;
        key->turn.part[3][knuckle->lane] = 1 - weight;
        mn_group_set_quat(&key->toward, knuckle->lane,
                          mn_quat_add_scaled(mn_quat_scale(knuckle->open, weight - own), knuckle->fist, own));
    }
}

/* A free arm goes on hanging as the trunk and the shoulder move above it. Returns the collar bone's turn. */
static mien_quat arm_hang(const mn_body_moment *moment, const mn_posture_arm *arm, float side, float free) {
    const float *c = moment->shape;
    float open = c[MN_BODY_OPENNESS], swing = 1 + (moment->swing - 1) * free, raise = c[MN_BODY_SHOULDERS];
    mien_vec3 collar = {0, 0, 0};
    if (arm->collar.node >= 0) {
        collar =
            mn_vec3(0, side * (0.17f * open - 0.12f * c[MN_BODY_SLUMP]), side * raise * (raise > 0 ? 0.36f : 0.17f));
        mn_joint_lay(moment, &arm->collar, mn_joint_turn(&arm->collar, collar), 1);
    }
    float elbows = c[MN_BODY_ELBOWS] * free * (1 - moment->running);
    /* Raised shoulders are narrower, and a trunk that tips brings one arm toward the hip. */
    float out = (open > 0 ? 0.3f : arm->slack * (1 - 0.7f * moment->moving)) * open + 0.08f * mn_max(raise, 0) +
                mn_max(-side * moment->trunk.z, 0);
    out += 0.15f * mn_max(moment->trunk.x, 0); /* Stooping takes the hands toward the thighs. */
    mien_vec3 hang = {0.25f * elbows - 0.85f * moment->trunk.x * free, -collar.y, side * out * free - collar.z};
    mn_joint_lay(moment, &arm->bones[0], mn_joint_turn(&arm->bones[0], hang), swing);
    mn_joint_lay(moment, &arm->bones[1], mn_small_turn(mn_scale(arm->hinge, elbows * (elbows > 0 ? 1.1f : 0.25f))),
                 1 + 0.6f * (swing - 1));
    if (arm->bones[2].node >= 0) mn_joint_lay(moment, &arm->bones[2], mn_quat_identity(), 1);
    return mn_small_turn(collar);
}

/* A hand with far to go heads out and forward first, so that it travels in an arc, clear of the body. */
static void arm_arc(const mn_posture_arm *arm, const float *numbers, float *goal) {
    float left = mn_distance(arm_vector(numbers + MN_HAND_PLACE), arm_vector(goal + MN_HAND_PLACE));
    float bow = mn_max(left - 0.25f * (arm->upper + arm->lower), 0);
    goal[MN_HAND_PLACE] += 0.35f * bow;
    goal[MN_HAND_PLACE + 2] += 0.7f * bow;
}

static void arm_pose(mn_body_moment *moment, int index, arm_figure *figure) {
    const mn_posture_rig *rig = &moment->body->rig;
    const mn_posture_arm *arm = &rig->arms[index];
    const mn_hand_place *hand = arm->solvable ? moment->hands[index] : NULL;
    mn_posture_state *state = moment->state;
    float *numbers = state->hands[index][0], *velocities = state->hands[index][1], goal[MN_HAND_NUMBERS];
    arm_solver self = {moment, arm, figure, index ? -1.0f : 1.0f, {0, 0, 0}};
    /* A gesture that was asked for takes the arm from any clip, but not from a prop. */
    bool asked = state->gesture.cause == MN_GESTURE_ASKED && moment->body->gestures[state->gesture.index].hands;
    float wanted = moment->holds[index] ? 0 : asked ? 1 : moment->free[index];
    /* Nor can a hand with a sword in it be laid on the face. */
    bool on_face = hand && hand->part == MN_PART_HEAD && hand->grip < 0.35f && hand->palm.z <= 0;
    if (wanted < 0.01f || (arm->armed && on_face)) hand = NULL;
    float free =
        mn_approach(numbers[MN_HAND_FREE], moment->holds[index] ? 0 : moment->free[index], 6 * moment->seconds);
    mien_quat collar = arm_hang(moment, arm, self.side, free);
    if (hand || numbers[MN_HAND_WEIGHT] > 0) {
        if (!figure->known) arm_find_figure(moment, figure);
        mien_vec3 shoulder = arm->bones[0].place;
        if (arm->collar.node >= 0)
            shoulder = mn_add(arm->collar.place, mn_rotate(collar, mn_sub(shoulder, arm->collar.place)));
        self.shoulder = arm_mirror(
            mn_unrotate(rig->solids[MN_PART_CHEST].turn, mn_sub(shoulder, rig->spine[rig->chest].place)), self.side);
        memcpy(goal, numbers, sizeof goal);
        if (hand) arm_want(&self, hand, goal);
        if (numbers[MN_HAND_WEIGHT] <= 0) {
            memcpy(numbers, goal, sizeof goal);
            memset(velocities, 0, sizeof goal);
        }
        if (!state->snap) arm_arc(arm, numbers, goal);
        goal[MN_HAND_WEIGHT] = hand ? wanted : 0;
        mn_springs_advance(moment->hand_spring, numbers, velocities, goal, MN_HAND_NUMBERS);
        if (numbers[MN_HAND_WEIGHT] < 1e-3f && !hand) numbers[MN_HAND_WEIGHT] = 0;
        if (fabsf(velocities[MN_HAND_WEIGHT]) > 1.5f && state->quick_until <= moment->time)
            state->quick_until = moment->time + MN_POSTURE_TICK;
    }
    numbers[MN_HAND_FREE] = free;
    float placed = mn_smoothstep(mn_saturate(numbers[MN_HAND_WEIGHT]));
    if (placed > 0) arm_place(&self, numbers, collar, placed);
    if (!arm->armed) arm_curl_fingers(moment, arm, numbers, placed, free);
}

void mn_body_pose_arms(mn_body_moment *moment) {
    arm_figure figure;
    figure.known = false;
    for (int side = 0; side < 2; side++) arm_pose(moment, side, &figure);
}
