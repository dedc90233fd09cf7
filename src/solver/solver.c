/* A tick: its passes, the motion of the bodies in each substep, and sleep. */
#include "base/invariant.h"
#include "solver/substep.h"

/* A fast articulation takes more passes, so that in each no point travels more than this share of its size. */
static const float solver_stride = 0.05f;
enum { SOLVER_MOST_PASSES = 16, SOLVER_MOST_ROUNDS = 4 };
/* It sleeps when for so many seconds no point has moved faster than this share of its size a second. */
static const float solver_patience = 0.4f, solver_calm = 0.015f;
/* Below this speed its joints stiffen, by so many times their friction a second, so that nothing creeps for ever. */
static const float solver_crawl = 0.12f, solver_stiffening = 6, solver_stiffest = 40;
/* Radians a second: of a muscle at full weight, and the most that a body turns in one substep. */
static const float solver_muscle_rate = 40, solver_most_turn = 0.6f;

/* Four bodies side by side, in their own frames. */
typedef struct solver_group {
    mn_wide3 inverse_inertia, pivot;
} solver_group;

typedef struct solver_layout {
    size_t groups, joints, links, tree, own, world, size;
} solver_layout;

static uint32_t solver_own_capacity(const mn_articulation *articulation) { return 2 * articulation->body_count; }

static solver_layout solver_layout_of(const mn_articulation *articulation) {
    solver_layout layout = {.groups = (mn_articulation_spare_body(articulation) + 1) * sizeof(mn_body_rows)};
    layout.joints = layout.groups + mn_articulation_static_body(articulation) / MN_WIDTH * sizeof(solver_group);
    layout.links = layout.joints + articulation->joint_batches * sizeof(mn_joint_batch);
    layout.tree = layout.links + articulation->link_batches * sizeof(mn_link_batch);
    layout.own = layout.tree + articulation->tree_batches * sizeof(mn_tree_batch);
    layout.world = layout.own + solver_own_capacity(articulation) * sizeof(mn_self_batch);
    layout.size = layout.world + (2 * articulation->probe_count / MN_WIDTH + 1) * sizeof(mn_world_batch);
    return layout;
}

size_t mn_solver_scratch_size(const mn_articulation *articulation) { return solver_layout_of(articulation).size; }

void mn_solver_wake(mn_solver_state *state) {
    state->slow = state->still = 0;
    state->asleep = false;
}

void mn_solver_place(const mn_solver *solver, mn_rigid frame) {
    const mn_articulation *articulation = solver->articulation;
    *solver->state = (mn_solver_state){.origin = frame.position};
    frame.position = mn_vec3(0, 0, 0);
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        solver->bodies[i] = (mn_solver_body){.pose = mn_rigid_mul(frame, articulation->bodies[i].plan.rest)};
        if (i) solver->bodies[i].anchor = articulation->constraints[i - 1].on_a.position;
    }
}

/* As a muscle strengthens it takes over from the joint's own spring, and opens the limits to the animation.
 * Neither spring nor muscle works on a body that is carried. */
static void solver_drive_joint(const mn_constraint *joint, const mn_effort *effort, mn_joint_batch *batch) {
    uint32_t lane = joint->lane;
    float rate = solver_muscle_rate * effort->muscle, limp = 1 - effort->muscle, loose = 1 - effort->held;
    float spring = MN_LANE(batch->stiffness, lane) * limp, muscle = joint->inertia * rate * rate;
    for (int axis = 0; axis < 3 && muscle > 0; axis++) {
        const mn_freedom *freedom = &joint->plan.angular[axis];
        float aim = mn_clamp(effort->aim[axis], -3.1f, 3.1f), opened = mn_min(4 * effort->muscle, 1);
        if (aim < freedom->low) mn_wide_angle_set(&batch->axes[axis].low, lane, mn_lerp(freedom->low, aim, opened));
        if (aim > freedom->high) mn_wide_angle_set(&batch->axes[axis].high, lane, mn_lerp(freedom->high, aim, opened));
        aim = mn_lerp(mn_clamp(freedom->rest, -3.1f, 3.1f), aim, muscle / (muscle + spring));
        mn_wide_angle_set(&batch->axes[axis].aim, lane, aim);
    }
    MN_LANE(batch->stiffness, lane) = (spring + muscle) * loose;
    MN_LANE(batch->damping, lane) = (MN_LANE(batch->damping, lane) * limp + joint->inertia * rate) * loose;
    MN_LANE(batch->friction, lane) = MN_LANE(batch->friction, lane) * limp;
}

static void solver_set_constraints(const mn_solver *solver, const mn_pass *pass) {
    const mn_articulation *articulation = solver->articulation;
    memcpy(pass->joints, articulation->joints, articulation->joint_batches * sizeof *articulation->joints);
    memcpy(pass->links, articulation->links, articulation->link_batches * sizeof *articulation->links);
    for (uint32_t i = 1; i < articulation->body_count; i++) {
        const mn_constraint *joint = &articulation->constraints[i - 1];
        mn_joint_batch *batch = &pass->joints[joint->batch];
        mn_w3_set(&batch->anchor_a, joint->lane, solver->bodies[i].anchor);
        if (solver->efforts) solver_drive_joint(joint, &solver->efforts[i], batch);
    }
    mn_wide stiffness = mn_w(mn_clamp(solver->state->slow * solver_stiffening - 1, 1, solver_stiffest));
    for (uint32_t i = 0; i < articulation->joint_batches; i++)
        pass->joints[i].friction = mn_w_mul(pass->joints[i].friction, stiffness);
    for (uint32_t i = 0; solver->efforts && i < articulation->link_batches * MN_WIDTH; i++) {
        mn_link_batch *batch = &pass->links[i / MN_WIDTH];
        uint32_t lane = i % MN_WIDTH;
        float limp = batch->yields[lane] ? 1 - solver->efforts[batch->bodies.b[lane]].muscle : 1;
        MN_LANE(batch->stiffness, lane) = MN_LANE(batch->stiffness, lane) * limp;
        MN_LANE(batch->damping, lane) = MN_LANE(batch->damping, lane) * limp;
    }
}

static void solver_set_masses(const mn_pass *pass, solver_group *groups) {
    const mn_solver *solver = pass->solver;
    const mn_articulation *articulation = solver->articulation;
    memset(groups, 0, mn_articulation_static_body(articulation) / MN_WIDTH * sizeof *groups);
    for (uint32_t i = 0; i < articulation->tree_batches * MN_WIDTH; i++) {
        mn_tree_batch *batch = &pass->tree[i / MN_WIDTH];
        uint32_t lane = i % MN_WIDTH, at = articulation->joints[i / MN_WIDTH].bodies.b[lane];
        bool spare = at >= articulation->body_count;
        mien_vec3 inertia = spare ? mn_vec3(1, 1, 1) : articulation->bodies[at].inertia;
        mn_w3_set(&batch->inertia, lane, inertia);
        MN_LANE(batch->mass, lane) = spare ? 1 : articulation->bodies[at].plan.mass;
        MN_LANE(batch->weight, lane) = spare ? 0 : solver->efforts ? 1 - solver->efforts[at].held : 1;
        for (int axis = 0; axis < 3; axis++)
            MN_LANE(batch->stops[axis].pressed, lane) = spare ? 0 : solver->bodies[at].stops[axis];
        if (spare) continue;
        solver_group *group = &groups[at / MN_WIDTH];
        mn_w3_set(&group->inverse_inertia, at % MN_WIDTH, mn_vec3(1 / inertia.x, 1 / inertia.y, 1 / inertia.z));
        mn_w3_set(&group->pivot, at % MN_WIDTH, articulation->bodies[at].pivot);
    }
}

static mn_wide solver_row(mien_vec3 v, float w) {
    mn_wide row = mn_w(w);
    MN_LANE(row, 0) = v.x;
    MN_LANE(row, 1) = v.y;
    MN_LANE(row, 2) = v.z;
    return row;
}

static mien_vec3 solver_vector(mn_wide row) { return mn_vec3(MN_LANE(row, 0), MN_LANE(row, 1), MN_LANE(row, 2)); }

static void solver_load_rows(const mn_pass *pass) {
    const mn_articulation *articulation = pass->solver->articulation;
    const mn_wide unit = solver_row(mn_vec3(0, 0, 0), 1);
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        const mn_solver_body *body = &pass->solver->bodies[i];
        mien_quat q = body->pose.rotation;
        pass->rows[i].position = solver_row(body->pose.position, 1 / articulation->bodies[i].plan.mass);
        pass->rows[i].rotation = solver_row(mn_vec3(q.x, q.y, q.z), q.w);
        pass->rows[i].move = solver_row(mn_scale(body->velocity, pass->substep), 0);
        pass->rows[i].turn = solver_row(mn_scale(body->spin, pass->substep), 0);
    }
    for (uint32_t i = articulation->body_count; i <= mn_articulation_spare_body(articulation); i++)
        pass->rows[i] = (mn_body_rows){.rotation = unit};
    pass->rows[mn_articulation_spare_body(articulation)].position = unit;
    pass->rows[mn_articulation_spare_body(articulation)].inverse_inertia[0] = solver_row(mn_vec3(1, 1, 1), 0);
}

static mn_rigid solver_pose(const mn_body_rows *row) {
    mien_vec3 axis = solver_vector(row->rotation);
    return (mn_rigid){solver_vector(row->position), {axis.x, axis.y, axis.z, MN_LANE(row->rotation, 3)}};
}

/* The most that any point of a body moved in the pass. */
static float solver_moved(const mn_pass *pass, uint32_t i) {
    mn_rigid before = pass->solver->bodies[i].pose, after = solver_pose(&pass->rows[i]);
    mien_quat turn = mn_quat_mul(after.rotation, mn_quat_conjugate(before.rotation));
    return mn_distance(after.position, before.position) +
           2 * mn_length(mn_vec3(turn.x, turn.y, turn.z)) * pass->solver->articulation->bodies[i].reach;
}

/* Returns how fast the fastest point moved. */
static float solver_store_rows(const mn_pass *pass) {
    const mn_solver *solver = pass->solver;
    const mn_articulation *articulation = solver->articulation;
    float moved[MN_MOST_BODIES], most = 0;
    bool sound = true;
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        moved[i] = solver_moved(pass, i);
        sound = sound && moved[i] < 4 * (articulation->size + pass->travel);
        most = mn_max(moved[i], most);
    }
    mien_vec3 back = mn_vec3(0, 0, 0);
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        mn_solver_body *body = &solver->bodies[i];
        mn_rigid before = body->pose;
        /* Constraints that cannot all be met may blow up; the articulation then stops where it was. */
        body->velocity = body->spin = mn_vec3(0, 0, 0);
        if (!sound) continue;
        body->pose = solver_pose(&pass->rows[i]);
        body->velocity = mn_scale(solver_vector(pass->rows[i].move), 1 / pass->substep);
        body->spin = mn_scale(solver_vector(pass->rows[i].turn), 1 / pass->substep);
        if (moved[i] < articulation->bodies[i].probe_radius / 2) continue;
        mien_vec3 caught = mn_contacts_catch(solver, i, before);
        if (mn_dot(caught, caught) > mn_dot(back, back)) back = caught;
    }
    for (uint32_t i = 0; i < articulation->body_count; i++)
        solver->bodies[i].pose.position = mn_add(solver->bodies[i].pose.position, back);
    if (sound) mn_contacts_keep(pass);
    return sound ? most / pass->seconds : 0;
}

static const uint8_t solver_in_order[MN_WIDTH] = {0, 1, 2, 3};

/* Only projection needs the inverse inertia. */
MN_WIDE void solver_begin_substep(mn_body_rows *rows, const solver_group *group, bool projecting) {
    const uint8_t *at = solver_in_order;
    mn_wide33 axes = mn_w4_axes(MN_GATHER(rows, at, rotation));
    mn_wide3 pivot = mn_w33_apply(axes, group->pivot);
    MN_SCATTER(rows, at, pivot, pivot.x, pivot.y, pivot.z, pivot.z);
    for (int i = 0; i < MN_WIDTH; i++) {
        rows[i].coast_move = rows[i].move;
        rows[i].coast_turn = rows[i].turn;
    }
    if (!projecting) return;
    mn_wide6 inverse = mn_w33_spread(axes, group->inverse_inertia);
    MN_SCATTER(rows, at, inverse_inertia[0], inverse.xx, inverse.yy, inverse.zz, inverse.xy);
    MN_SCATTER(rows, at, inverse_inertia[1], inverse.xz, inverse.yz, inverse.xz, inverse.yz);
}

MN_WIDE void solver_end_substep(mn_body_rows *rows) {
    const uint8_t *at = solver_in_order;
    const mn_wide only_xyz = solver_row(mn_vec3(1, 1, 1), 0);
    for (int i = 0; i < MN_WIDTH; i++) rows[i].position = mn_w_plus(rows[i].position, rows[i].move, only_xyz);
    mn_wide3 turn = MN_GATHER(rows, at, turn).v;
    mn_wide squared = mn_w3_dot(turn, turn), most = mn_w(solver_most_turn * solver_most_turn);
    if (mn_w_any_less(most, squared)) {
        turn = mn_w3_scale(turn, mn_w_sqrt(mn_w_div(most, mn_w_max(squared, most))));
        MN_SCATTER(rows, at, turn, turn.x, turn.y, turn.z, turn.z);
    }
    mn_wide4 q = mn_w4_mul((mn_wide4){turn, mn_w(2)}, MN_GATHER(rows, at, rotation));
    mn_wide unit = mn_w_div(mn_w(1), mn_w_sqrt(mn_w_plus(mn_w3_dot(q.v, q.v), q.w, q.w)));
    q = (mn_wide4){mn_w3_scale(q.v, unit), mn_w_mul(q.w, unit)};
    MN_SCATTER(rows, at, rotation, q.v.x, q.v.y, q.v.z, q.w);
}

static void solver_solve_tree(const mn_pass *pass) {
    const mn_articulation *articulation = pass->solver->articulation;
    for (int round = 0; round < SOLVER_MOST_ROUNDS; round++) {
        for (uint32_t i = 0; i <= mn_articulation_static_body(articulation); i++)
            for (int row = 0; row < MN_COST_ROWS; row++) pass->rows[i].cost[row] = mn_w(0);
        mn_world_contacts_add(pass);
        bool limits_kept = mn_tree_solve(pass);
        if (mn_world_contacts_weigh(pass) && limits_kept) break;
    }
}

/* Returns the speed of the fastest point. */
static float solver_run_pass(mn_pass *pass, const solver_group *groups) {
    const mn_articulation *articulation = pass->solver->articulation;
    mn_contacts_find(pass);
    solver_load_rows(pass);
    bool projecting = pass->own_batches || articulation->link_batches;
    for (uint32_t substep = 0; substep < articulation->substeps; substep++) {
        for (uint32_t i = 0; i < articulation->body_count; i += MN_WIDTH)
            solver_begin_substep(&pass->rows[i], &groups[i / MN_WIDTH], projecting);
        mn_self_contacts_project(pass);
        mn_loops_project(pass);
        solver_solve_tree(pass);
        for (uint32_t i = 0; i < articulation->body_count; i += MN_WIDTH) solver_end_substep(&pass->rows[i]);
    }
    return solver_store_rows(pass);
}

MN_TWICE(float, solver_run_pass, (mn_pass * pass, const solver_group *groups), return solver_run_pass(pass, groups))

/* The speed of the fastest point of any core, after slowing what even the most passes could not follow. */
static float solver_top_speed(const mn_solver *solver) {
    const mn_articulation *articulation = solver->articulation;
    float fastest = 0, most = 300 / solver->scale;
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        mn_solver_body *body = &solver->bodies[i];
        float speed = mn_length(body->velocity);
        if (speed > most) body->velocity = mn_scale(body->velocity, most / speed);
        mien_vec3 whirl = mn_cross(body->spin, mn_rotate(body->pose.rotation, articulation->bodies[i].plan.shape.half));
        fastest = mn_max(mn_min(speed + mn_length(whirl), most), fastest);
    }
    return fastest;
}

/* Keeps positions small, where floats are fine. The shift is what the origin really moved, after its rounding. */
static mien_vec3 solver_follow(const mn_solver *solver) {
    mien_vec3 root = solver->bodies[0].pose.position;
    if (mn_length(root) < 2 * solver->articulation->size) return mn_vec3(0, 0, 0);
    mien_vec3 origin = mn_solver_to_world(solver, root), shift = mn_solver_from_world(solver, origin);
    solver->state->origin = origin;
    for (uint32_t i = 0; i < solver->articulation->body_count; i++)
        solver->bodies[i].pose.position = mn_sub(solver->bodies[i].pose.position, shift);
    return shift;
}

static void solver_keep_stops(const mn_pass *pass) {
    const mn_articulation *articulation = pass->solver->articulation;
    for (uint32_t i = 1; i < articulation->body_count; i++) {
        const mn_constraint *joint = &articulation->constraints[i - 1];
        for (int axis = 0; joint->in_tree && axis < 3; axis++)
            pass->solver->bodies[i].stops[axis] = MN_LANE(pass->tree[joint->batch].stops[axis].pressed, joint->lane);
    }
}

static bool solver_stays_asleep(const mn_solver *solver) {
    uint32_t support = solver->state->support;
    mien_hit hit;
    if (!solver->state->asleep) return false;
    if (!support || mn_solver_touches(solver, (support - 1) / MN_MOST_PROBES, (support - 1) % MN_MOST_PROBES, &hit))
        return true;
    mn_solver_wake(solver->state);
    return false;
}

static void solver_grow_sleepy(const mn_solver *solver, float fastest) {
    mn_solver_state *state = solver->state;
    state->still = fastest < solver_calm * solver->articulation->size ? state->still + (float)MN_TICK : 0;
    state->slow = fastest < solver_crawl * solver->articulation->size ? state->slow + (float)MN_TICK : 0;
    state->asleep = state->still > solver_patience;
    for (uint32_t i = 0; state->asleep && i < solver->articulation->body_count; i++)
        solver->bodies[i].velocity = solver->bodies[i].spin = mn_vec3(0, 0, 0);
}

mien_vec3 mn_solver_tick(const mn_solver *solver) {
    MN_ASSERT((uintptr_t)solver->scratch % 16 == 0);
    if (solver_stays_asleep(solver)) return mn_vec3(0, 0, 0);
    solver_layout layout = solver_layout_of(solver->articulation);
    char *scratch = solver->scratch;
    solver_group *groups = (void *)(scratch + layout.groups);
    mn_pass pass = {.solver = solver,
                    .rows = solver->scratch,
                    .joints = (void *)(scratch + layout.joints),
                    .links = (void *)(scratch + layout.links),
                    .tree = (void *)(scratch + layout.tree),
                    .own = (void *)(scratch + layout.own),
                    .world = (void *)(scratch + layout.world),
                    .own_capacity = solver_own_capacity(solver->articulation),
                    .gravity = mn_length(solver->gravity) / solver->scale};
    solver_set_masses(&pass, groups);
    solver_set_constraints(solver, &pass);

    float travel = (solver_top_speed(solver) + pass.gravity * (float)MN_TICK) * (float)MN_TICK, fastest = 0;
    int passes = 1 + (int)mn_min(travel / (solver_stride * solver->articulation->size), SOLVER_MOST_PASSES - 1);
    pass.travel = travel / (float)passes;
    pass.seconds = (float)MN_TICK / (float)passes;
    pass.substep = pass.seconds / (float)solver->articulation->substeps;
    for (int i = 0; i < passes; i++) fastest = mn_max(MN_SOLVER_BEST(&pass, solver_run_pass)(&pass, groups), fastest);
    solver_keep_stops(&pass);
    solver_grow_sleepy(solver, fastest);
    return solver_follow(solver);
}
