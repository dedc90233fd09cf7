/* Each arm is solved as a left one, in a SIMD lane of its own, in the chest's frame. */
#include "features/posture/arm_ik.h"

#include "base/wide.h"

/* The way that the thumb of an armed hand, and so its blade, would best point. */
#define ARMS_BLADE mn_w3(mn_vec3(0.6f, 0.7f, 0.45f))
#define ARMS_ALONG mn_w3(mn_vec3(1, 0, 0))
#define ARMS_DOWN mn_w3(mn_vec3(0, -1, 0))
/* Four floats from a member of each of some items of an array. */
#define ARMS_GATHER(array, member, items) \
    mn_w4_gather((const float *)&(array)->member, sizeof *(array) / sizeof(float), items)

static void arms_find_figure(const mn_body_moment *moment, mn_body_figure *figure) {
    static const uint32_t parts[] = {MN_PART_HEAD, MN_PART_CHEST, MN_PART_BELLY, MN_PART_HIPS};
    const mn_posture_rig *rig = &moment->body->rig;
    mn_body_frame joints[MN_POSTURE_SPINE];
    uint32_t first = rig->spine[0].node < 0, carriers[MN_PART_SOLIDS];
    mn_body_frame joint = {mn_add(rig->spine[first].place, moment->pelvis->shift), 0,
                           mn_small_turn(moment->turns[first])};
    joints[first] = joint;
    for (uint32_t i = first + 1; i < rig->spine_count; i++) {
        joint.origin =
            mn_add(joint.origin, mn_rotate(joint.turn, mn_sub(rig->spine[i].place, rig->spine[i - 1].place)));
        joint.turn = mn_quat_mul(joint.turn, mn_small_turn(moment->turns[i]));
        joints[i] = joint;
    }
    figure->chest = joints[rig->chest];
    figure->chest.turn = mn_quat_mul(figure->chest.turn, rig->solids[MN_PART_CHEST].turn);

    for (int i = 0; i < MN_PART_SOLIDS; i++) carriers[i] = rig->solids[i].joint;
    mn_wide4 into_chest = mn_w4(mn_quat_conjugate(figure->chest.turn)), turn = ARMS_GATHER(joints, turn, carriers);
    mn_wide4 centre = ARMS_GATHER(joints, origin, carriers);
    centre.v = mn_w3_add(centre.v, mn_w4_rotate(turn, ARMS_GATHER(rig->solids, centre, parts).v));
    centre.v = mn_w4_rotate(into_chest, mn_w3_sub(centre.v, mn_w3(figure->chest.origin)));
    turn = mn_w4_mul(into_chest, mn_w4_mul(turn, ARMS_GATHER(rig->solids, turn, parts)));
    mn_w4_scatter((float *)&figure->solids->origin, sizeof joint / sizeof(float), parts, centre);
    mn_w4_scatter((float *)&figure->solids->turn, sizeof joint / sizeof(float), parts, turn);
}

MN_TWICE(void, arms_find_figure, (const mn_body_moment *moment, mn_body_figure *figure),
         arms_find_figure(moment, figure))

void mn_body_find_figure(const mn_body_moment *moment, mn_body_figure *figure) {
    MN_BEST(moment->body->rig.has_avx2, arms_find_figure)(moment, figure);
}

typedef struct arms_solver {
    const mn_body_moment *moment;
    const mn_body_figure *figure;
    uint32_t sides[MN_WIDTH];
    mn_wide side, armed; /* 1 or -1; and 1 or 0. */
    mn_wide upper, lower, palm, thickness;
    mn_wide3 fingers;
    mn_wide guided; /* How far the fingers have a way of their own. */
} arms_solver;

static mn_wide3 arms_number(const arms_solver *self, int first) {
    const mn_posture_state *state = self->moment->state;
    return mn_w4_gather(state->hands[0][0] + first, sizeof *state->hands / sizeof(float), self->sides).v;
}

static mn_wide arms_length(mn_wide3 v) { return mn_w_sqrt(mn_w3_dot(v, v)); }
static mn_wide arms_clamp(mn_wide x, mn_wide low, mn_wide high) { return mn_w_min(mn_w_max(x, low), high); }

/* The way that a vector leans from a unit one. */
static mn_wide3 arms_lean(mn_wide3 v, mn_wide3 unit, mn_wide3 fallback) {
    return mn_w3_normalize(mn_w3_minus(v, unit, mn_w3_dot(v, unit)), fallback);
}

/* Takes a point out of the solids from `first` on: straight out of the head, and sideways out of the trunk. */
static mn_wide3 arms_keep_out(const arms_solver *self, mn_wide3 point, mn_wide margin, int first) {
    point.x = mn_w_mul(point.x, self->side);
    for (int i = first; i < MN_PART_SOLIDS; i++) {
        mn_wide3 radii = mn_w3_add(mn_w3(self->moment->body->rig.solids[i].radii), (mn_wide3){margin, margin, margin});
        mn_wide3 from = mn_w3_sub(point, mn_w3(self->figure->solids[i].origin));
        mn_wide x = mn_w_div(from.x, radii.x), y = mn_w_div(from.y, radii.y), z = mn_w_div(from.z, radii.z);
        if (i != MN_PART_HEAD) y = mn_w_mul(y, y);
        mn_wide inside = mn_w_max(mn_w_plus(mn_w_mul(x, x), z, z), mn_w(1e-4f)), room = mn_w_minus(mn_w(1), y, y);
        if (!mn_w_any_less(inside, room)) continue;
        mn_wide push = mn_w_sub(mn_w_sqrt(mn_w_div(mn_w_max(room, inside), inside)), mn_w(1));
        point.x = mn_w_plus(point.x, from.x, push);
        point.z = mn_w_plus(point.z, from.z, push);
    }
    point.x = mn_w_mul(point.x, self->side);
    return point;
}

/* From the shoulder to the wrist. */
static mn_wide3 arms_find_reach(arms_solver *self, mn_wide3 shoulder) {
    const float *moved = self->moment->shape + MN_BODY_HAND_X;
    mn_wide length = mn_w_add(self->upper, self->lower);
    mn_wide3 nudge = mn_w3(mn_scale(mn_vec3(moved[0], moved[1], moved[2]), 0.25f));
    mn_wide3 palm = mn_w3_sub(mn_w3_plus(arms_number(self, MN_HAND_PLACE), nudge, length), shoulder);
    self->fingers = arms_number(self, MN_HAND_FINGERS);
    self->guided = mn_w_min(arms_length(self->fingers), mn_w(1));
    self->fingers = mn_w3_plus(self->fingers, nudge, mn_w_add(self->guided, self->guided));
    mn_wide3 hand = mn_w3_plus(self->fingers, mn_w3_normalize(palm, ARMS_DOWN), mn_w_sub(mn_w(1), self->guided));
    mn_wide3 reach = mn_w3_minus(palm, hand, self->palm);
    mn_wide most = mn_w_mul(mn_w(0.99f), length);
    mn_wide3 wrist = mn_w3_plus(shoulder, reach, mn_w_div(most, mn_w_max(arms_length(reach), most)));
    mn_wide margin = mn_w_mul(mn_w_plus(mn_w(0.7f), mn_w(0.8f), self->armed), self->thickness);
    return mn_w3_sub(arms_keep_out(self, wrist, margin, MN_PART_HEAD), shoulder);
}

/* By the law of cosines. Writes the turns from a T-pose of the upper arm, and of the forearm relative to that. */
static void arms_bend(arms_solver *self, mn_wide4 *turns) {
    mn_wide a = self->upper, b = self->lower, length = mn_w_add(a, b), odd = mn_w_sub(a, b), half = mn_w(0.5f);
    mn_wide3 shoulder = ARMS_GATHER(self->figure->shoulders, origin, self->sides).v;
    mn_wide3 reach = arms_find_reach(self, shoulder), way = mn_w3_normalize(reach, ARMS_DOWN);
    mn_wide least = mn_w_max(mn_w_mul(mn_w(0.25f), length), mn_w_mul(mn_w(1.05f), mn_w_flip(odd, odd)));
    mn_wide distance = arms_clamp(arms_length(reach), least, mn_w_mul(mn_w(0.99f), length));
    mn_wide along = mn_w_mul(half, mn_w_add(distance, mn_w_div(mn_w_mul(odd, length), distance)));
    mn_wide out = mn_w_sqrt(mn_w_max(mn_w_det(a, a, along, along), mn_w(0)));
    mn_wide3 middle = mn_w3_plus(shoulder, way, along);
    mn_wide3 pole = arms_lean(arms_number(self, MN_HAND_ELBOW), way, ARMS_ALONG);
    mn_wide3 elbow = arms_keep_out(self, mn_w3_plus(middle, pole, out), self->thickness, MN_PART_CHEST);
    pole = arms_lean(mn_w3_sub(elbow, middle), way, pole);
    mn_wide34 axes = {.x = mn_w3_plus(mn_w3_scale(way, along), pole, out),
                      .y = mn_w3_cross(way, pole),
                      .z = mn_w3_minus(mn_w3_scale(way, out), pole, along)};
    turns[0] = mn_w34_rotation(&axes);
    mn_wide bend = mn_w_div(mn_w_det(distance, distance, odd, odd), mn_w_mul(mn_w(4), mn_w_mul(a, b)));
    bend = arms_clamp(bend, mn_w(0), mn_w(1));
    turns[1] = (mn_wide4){{mn_w(0), mn_w_negate(mn_w_sqrt(mn_w_sub(mn_w(1), bend))), mn_w(0)}, mn_w_sqrt(bend)};
}

/* A turn about +X, from parts of any length. */
static mn_wide4 arms_twist(mn_wide x, mn_wide w) {
    mn_wide length = mn_w_sqrt(mn_w_plus(mn_w_mul(x, x), w, w));
    return (mn_wide4){{mn_w_div(x, length), mn_w(0), mn_w(0)}, mn_w_div(w, length)};
}

/* In the forearm's frame: the wrist bends only so far, and the forearm takes most of the twist. */
static void arms_turn_hands(const arms_solver *self, mn_wide4 *turns) {
    mn_wide one = mn_w(1), none = mn_w(0);
    mn_wide4 into_forearm = mn_w4_inverse(mn_w4_mul(turns[0], turns[1]));
    mn_wide3 fingers = mn_w4_rotate(into_forearm, self->fingers), blade = ARMS_DOWN;
    fingers.x = mn_w_max(mn_w_add(fingers.x, mn_w_sub(one, self->guided)), mn_w(0.45f));
    bool any_armed = mn_w_any_less(none, self->armed);
    if (any_armed) {
        /* An armed wrist tips the blade on along the arm. */
        blade = arms_lean(mn_w4_rotate(into_forearm, ARMS_BLADE), ARMS_ALONG, ARMS_DOWN);
        fingers = mn_w3_if_less(none, self->armed, mn_w3_minus(ARMS_ALONG, blade, mn_w(0.9f)), fingers);
    }
    mn_wide4 swing = mn_w4_normalize(
        (mn_wide4){{none, mn_w_negate(fingers.z), fingers.y}, mn_w_add(arms_length(fingers), fingers.x)});
    mn_wide3 facing = mn_w4_rotate(mn_w4_inverse(swing), mn_w4_rotate(into_forearm, arms_number(self, MN_HAND_PALM)));
    if (any_armed) facing = mn_w3_if_less(none, self->armed, (mn_wide3){none, mn_w_negate(blade.z), blade.y}, facing);
    mn_wide4 twist = arms_twist(mn_w_negate(facing.z), mn_w_max(mn_w_sub(one, facing.y), mn_w(0.6f)));
    mn_wide4 half = arms_twist(twist.v.x, mn_w_add(twist.w, one));
    turns[1] = mn_w4_mul(turns[1], half);
    turns[2] = mn_w4_relative(half, mn_w4_mul(swing, twist));
}

static void arms_solve(const mn_body_moment *moment, const mn_body_figure *figure, uint32_t first, uint32_t last) {
    const mn_posture_rig *rig = &moment->body->rig;
    const mn_posture_arm *arms = rig->arms;
    const float sides[] = {first ? -1.0f : 1.0f, last ? -1.0f : 1.0f, 1, 1},
                armed[] = {arms[first].armed, arms[last].armed, 0, 0};
    arms_solver self;
    self.moment = moment;
    self.figure = figure;
    self.sides[0] = self.sides[2] = self.sides[3] = first;
    self.sides[1] = last;
    self.side = mn_w_load(sides);
    self.armed = mn_w_load(armed);
    mn_wide4 sizes = ARMS_GATHER(arms, upper, self.sides), turns[3];
    self.upper = sizes.v.x;
    self.lower = sizes.v.y;
    self.palm = sizes.v.z;
    self.thickness = sizes.w;
    arms_bend(&self, turns);
    arms_turn_hands(&self, turns);
    for (int i = 0; i < 3; i++) {
        mn_wide4 turn = {{turns[i].v.x, mn_w_mul(turns[i].v.y, self.side), mn_w_mul(turns[i].v.z, self.side)},
                         turns[i].w};
        if (i == 0) turn = mn_w4_mul(mn_w4(rig->solids[MN_PART_CHEST].turn), turn);
        turn = mn_w4_mul(ARMS_GATHER(arms, before[i], self.sides),
                         mn_w4_mul(turn, ARMS_GATHER(arms, after[i], self.sides)));
        mn_wide sign = mn_w_flip(mn_w(1), mn_w4_dot(turn, ARMS_GATHER(arms, bones[i].reference, self.sides)));
        mn_w4_scatter((float *)&moment->state->solved->bones[i], sizeof(mn_arm_placing) / sizeof(float), self.sides,
                      (mn_wide4){mn_w3_scale(turn.v, sign), mn_w_mul(turn.w, sign)});
    }
}

MN_TWICE(void, arms_solve, (const mn_body_moment *moment, const mn_body_figure *figure, uint32_t first, uint32_t last),
         arms_solve(moment, figure, first, last))

void mn_body_solve_arms(const mn_body_moment *moment, const mn_body_figure *figure, uint32_t first, uint32_t last) {
    MN_BEST(moment->body->rig.has_avx2, arms_solve)(moment, figure, first, last);
}
