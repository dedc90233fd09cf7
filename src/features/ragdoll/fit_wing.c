/* A spring wing. Its arm has springs that fold it in a Z, and its rigid fingers are drawn together, and to the flank,
 * by springs across the web. Muscle overrides both, and so spreads it. */
#include "features/ragdoll/fit.h"

/* Hz. */
static const float wing_arm_spring = 1.5f, wing_web_spring = 3;

/* The plane that it lies in. Angles run from `out` toward `back`, about `normal`. */
typedef struct wing_plane {
    mien_vec3 out, back, normal;
} wing_plane;

/* One body of the folded wing. */
typedef struct wing_fold {
    mien_quat turn; /* From rest. */
    mien_vec3 start, end;
} wing_fold;

static float wing_angle(const wing_plane *plane, mien_vec3 direction) {
    return mn_atan2f(mn_dot(direction, plane->back), mn_dot(direction, plane->out));
}

static wing_plane wing_plane_of(const mn_fitting *fit, uint32_t first) {
    /* An upright figure's wings fold down its back. */
    mien_vec3 back = fit->upright ? mn_vec3(0, -1, 0) : mn_scale(fit->forward, -1);
    mien_vec3 span = mn_sub(fit->branches[fit->plan->nodes[first]].tip, fit->bodies[first].start);
    mien_vec3 out = mn_normalize(mn_add_scaled(span, back, -mn_dot(span, back)), mn_vec3(1, 0, 0));
    return (wing_plane){out, back, mn_cross(out, back)};
}

/* The first half of the arm folds back and the second forward; fingers, or a last bone, lie back along the body. */
static float wing_folded_angle(const mn_fitting *fit, uint32_t first, uint32_t end, uint32_t body) {
    float before = 0, whole = 0;
    for (uint32_t i = first; i < end; i++) {
        float length = fit->bodies[i].role == MN_FIT_WING ? mn_distance(fit->bodies[i].start, fit->bodies[i].end) : 0;
        whole += length;
        before += i < body ? length : i == body ? length / 2 : 0;
    }
    if (fit->bodies[body].role == MN_FIT_FINGER || body == end - 1) return mn_radians(85);
    return mn_radians(body == first || before < whole / 2 ? 65 : -55);
}

static void wing_set_joint(const mn_fitting *fit, const wing_plane *plane, bool shoulder, float turn,
                           mn_constraint_plan *joint) {
    const mn_fit_body *body = &fit->bodies[joint->b];
    mien_vec3 direction = mn_fit_direction(body);
    float twist = mn_radians(shoulder ? 25 : 8), flap = mn_radians(shoulder ? 60 : 12), spare = mn_radians(15);
    joint->frame.rotation =
        mn_joint_axes(mn_add_scaled(direction, plane->normal, -mn_dot(direction, plane->normal)), plane->normal);
    joint->angular[0] = (mn_freedom){.low = -twist, .high = twist};
    joint->angular[1] = (mn_freedom){.low = -flap, .high = flap};
    joint->angular[2] = (mn_freedom){.low = mn_min(turn, 0) - spare, .high = mn_max(turn, 0) + spare, .rest = turn};
    for (int axis = 0; axis < 3 && body->role == MN_FIT_WING; axis++) {
        joint->angular[axis].frequency = wing_arm_spring;
        joint->angular[axis].damping = 0.8f;
    }
}

/* From a point of body `a`, which folds to `folded`, to a finger's tip. */
static void wing_add_web(mn_fitting *fit, uint32_t a, mien_vec3 from, mien_vec3 folded, uint32_t finger,
                         const wing_fold *fold) {
    mn_articulation_plan *articulation = &fit->plan->articulation;
    mn_freedom spring = {
        .high = 1e9f, .rest = mn_distance(folded, fold->end), .frequency = wing_web_spring, .damping = 0.8f};
    articulation->constraints[articulation->constraint_count++] =
        (mn_constraint_plan){.a = a,
                             .b = finger,
                             .frame = {fit->bodies[finger].end, mn_quat_identity()},
                             .linear = {spring},
                             .from = from,
                             .distance = true,
                             .yields = true};
}

/* Joins the fingers from the innermost outward. The first web is fixed behind where that finger folds to, so that it
 * draws the whole fan back. */
static void wing_add_webs(mn_fitting *fit, const wing_plane *plane, uint32_t first, uint32_t end,
                          const wing_fold *folds) {
    uint64_t joined = 0;
    for (uint32_t last = 0;;) {
        uint32_t next = 0;
        float furthest = -INFINITY;
        for (uint32_t i = first; i < end; i++) {
            float angle = wing_angle(plane, mn_sub(fit->bodies[i].end, fit->bodies[first].start));
            if (fit->bodies[i].role != MN_FIT_FINGER || (joined >> i & 1) || !(angle > furthest)) continue;
            furthest = angle;
            next = i;
        }
        if (!next) return;
        if (last)
            wing_add_web(fit, last, fit->bodies[last].end, folds[last].end, next, &folds[next]);
        else
            wing_add_web(fit, fit->plan->articulation.constraints[first - 1].a, folds[next].end, folds[next].end, next,
                         &folds[next]);
        joined |= UINT64_C(1) << next;
        last = next;
    }
}

/* Places body `i` of a wing that starts at `first`, turned by `turn` from the body above it. */
static void wing_fold_body(const mn_fitting *fit, uint32_t first, uint32_t i, mien_quat turn, wing_fold *folds) {
    const mn_fit_body *body = &fit->bodies[i];
    uint32_t parent = fit->plan->articulation.constraints[i - 1].a;
    wing_fold above = {mn_quat_identity(), fit->bodies[parent].start, fit->bodies[parent].end};
    if (parent >= first) above = folds[parent];
    folds[i].turn = mn_quat_mul(above.turn, turn);
    folds[i].start = mn_add(above.start, mn_rotate(above.turn, mn_sub(body->start, fit->bodies[parent].start)));
    folds[i].end = mn_add(folds[i].start, mn_rotate(folds[i].turn, mn_sub(body->end, body->start)));
}

/* How far out from its shoulder a wing reaches. */
static float wing_width(const wing_plane *plane, uint32_t first, uint32_t end, const wing_fold *folds) {
    float width = 0;
    for (uint32_t i = first; i < end; i++)
        width = mn_max(width, mn_dot(mn_sub(folds[i].end, folds[first].start), plane->out));
    return width;
}

static mien_quat wing_posed_turn(const mn_fitting *fit, const mien_matrix *matrices, uint32_t body) {
    uint32_t node = fit->plan->nodes[body];
    return mn_quat_mul(mn_matrix_rotation(&matrices[node]),
                       mn_quat_conjugate(mn_matrix_rotation(&fit->skeleton->rest_matrices[node])));
}

/* The wing as a clip has it at its start. `turns` gets each body's turn from the one above. */
static void wing_fold_as_clip(const mn_fitting *fit, const mn_clip *clip, uint32_t first, uint32_t end,
                              wing_fold *folds, mien_quat *turns) {
    const mn_pose_source source = {clip->frames, (float)clip->start, 1};
    mn_pose_evaluate(fit->skeleton, &(mn_pose_layer){&source, NULL, 1, 1, false}, 1, NULL, fit->matrices, fit->scratch);
    for (uint32_t i = first; i < end; i++) {
        mien_quat above = wing_posed_turn(fit, fit->matrices, fit->plan->articulation.constraints[i - 1].a);
        turns[i] = mn_quat_mul(mn_quat_conjugate(above), wing_posed_turn(fit, fit->matrices, i));
        wing_fold_body(fit, first, i, turns[i], folds);
    }
}

/* Widens a joint's limits to take a turn in, and with `rests` has its springs pull there. */
static void wing_admit(mn_constraint_plan *joint, mien_quat turn, bool rests) {
    turn = mn_quat_mul(mn_quat_conjugate(joint->frame.rotation), mn_quat_mul(turn, joint->frame.rotation));
    if (turn.w < 0) turn = mn_quat_scale(turn, -1);
    const float parts[3] = {turn.x, turn.y, turn.z}, spare = mn_radians(8), most = mn_radians(170);
    for (int axis = 0; axis < 3; axis++) {
        mn_freedom *freedom = &joint->angular[axis];
        float angle = 2 * mn_atan2f(parts[axis], turn.w);
        freedom->low = mn_max(mn_min(freedom->low, angle - spare), -most);
        freedom->high = mn_min(mn_max(freedom->high, angle + spare), most);
        if (rests) freedom->rest = mn_clamp(angle, freedom->low, freedom->high);
    }
}

/* Clips that fold the wing to under half its spread know better than the guess. Its joints must allow each of them, and
 * it comes to rest as the widest has it, which is the least likely to be a special pose. */
static void wing_learn_from_clips(const mn_fitting *fit, const wing_plane *plane, uint32_t first, uint32_t end,
                                  wing_fold *folds) {
    float spread = 0, widest = -1;
    for (uint32_t i = first; i < end; i++)
        spread = mn_max(spread, mn_dot(mn_sub(fit->bodies[i].end, fit->bodies[first].start), plane->out));
    for (uint32_t clip = 0; clip < fit->plan->clip_count; clip++) {
        wing_fold own[MN_MOST_BODIES];
        mien_quat turns[MN_MOST_BODIES];
        wing_fold_as_clip(fit, &fit->plan->clips[clip], first, end, own, turns);
        float width = wing_width(plane, first, end, own);
        if (!(width < 0.5f * spread)) continue;
        for (uint32_t i = first; i < end; i++) {
            wing_admit(&fit->plan->articulation.constraints[i - 1], turns[i], width > widest);
            if (width > widest) folds[i] = own[i];
        }
        widest = mn_max(widest, width);
    }
}

void mn_fit_wing(mn_fitting *fit, uint32_t first, uint32_t end) {
    wing_plane plane = wing_plane_of(fit, first);
    wing_fold folds[MN_MOST_BODIES];
    float angles[MN_MOST_BODIES];
    for (uint32_t i = first; i < end; i++) {
        const mn_fit_body *body = &fit->bodies[i];
        mn_constraint_plan *joint = &fit->plan->articulation.constraints[i - 1];
        float above = joint->a >= first ? angles[joint->a] : 0;
        float turn = wing_folded_angle(fit, first, end, i) - wing_angle(&plane, mn_fit_direction(body));
        turn = mn_clamp(turn - above, mn_radians(-145), mn_radians(145));
        wing_set_joint(fit, &plane, i == first, turn, joint);
        angles[i] = above + turn;
        wing_fold_body(fit, first, i, mn_quat_axis_angle(plane.normal, turn), folds);
    }
    wing_learn_from_clips(fit, &plane, first, end, folds);
    wing_add_webs(fit, &plane, first, end, folds);
}
