/* Finds what each body may meet during a pass: in the host's world, and among the articulation's other bodies. */
#include "base/invariant.h"
#include "solver/solid.h"
#include "solver/substep.h"

/* Shares of the articulation's size: how near counts as a contact even at rest, and the overlap that a load may leave.
 */
static const float contact_skin = 0.004f, contact_tolerance = 0.001f;

static bool contact_is_carried(const mn_solver *solver, uint32_t body) {
    return solver->efforts && solver->efforts[body].held > 0.9f;
}

bool mn_solver_ask(const mn_solver *solver, mien_vec3 from, mien_vec3 to, float radius, mien_hit *hit) {
    const mien_collision *world = solver->collision;
    mien_vec3 start = mn_solver_to_world(solver, from), end = mn_solver_to_world(solver, to);
    if (!(radius > 0 ? world->sweep(world->user, &start, &end, radius * solver->scale, hit)
                     : world->ray(world->user, &start, &end, hit)))
        return false;
    hit->point = mn_add_scaled(from, mn_sub(hit->point, start), 1 / solver->scale);
    return fabsf(mn_dot(hit->normal, hit->normal) - 1) < 0.1f && mn_sane(mn_dot(hit->point, hit->point));
}

bool mn_solver_touches(const mn_solver *solver, uint32_t body, uint32_t probe, mien_hit *hit) {
    const mn_body *shared = &solver->articulation->bodies[body];
    mien_vec3 center = mn_rigid_point(solver->bodies[body].pose, shared->probes[probe]);
    return mn_solver_ask(solver, center, center, shared->probe_radius + contact_skin * solver->articulation->size, hit);
}

/* A probe where it is now. */
typedef struct contact_probe {
    uint32_t body, index;
    mien_vec3 center, travel;
} contact_probe;

/* Returns the gap. A probe's second surface is not one whose load is kept. */
static float contact_add_plane(mn_pass *pass, const contact_probe *probe, const mien_hit *hit, bool second) {
    MN_ASSERT(probe->body < pass->solver->articulation->body_count && probe->index < MN_MOST_PROBES);
    MN_ASSERT(pass->world_contacts < 2 * pass->solver->articulation->probe_count);
    const mn_body *shared = &pass->solver->articulation->bodies[probe->body];
    mn_world_batch *batch = &pass->world[pass->world_contacts / MN_WIDTH];
    uint32_t lane = pass->world_contacts++ % MN_WIDTH;
    if (lane == 0) {
        *batch = (mn_world_batch){.level = mn_w(-1)};
        memset(batch->bodies, (int)mn_articulation_static_body(pass->solver->articulation), sizeof batch->bodies);
    }
    float level = mn_dot(hit->point, hit->normal) + shared->probe_radius;
    batch->bodies[lane] = (uint8_t)probe->body;
    batch->probes[lane] = (uint8_t)(second ? MN_MOST_PROBES : probe->index);
    mn_w3_set(&batch->center, lane, shared->probes[probe->index]);
    mn_w3_set(&batch->normal, lane, hit->normal);
    MN_LANE(batch->radius, lane) = shared->probe_radius;
    MN_LANE(batch->level, lane) = level;
    MN_LANE(batch->load, lane) = pass->solver->bodies[probe->body].loads[probe->index] * pass->substep * pass->substep;
    return mn_dot(probe->center, hit->normal) - level;
}

/* Sweeps a swollen probe, since joints may fling it off its course. Returns its gap. */
static float contact_find_for_probe(mn_pass *pass, const contact_probe *probe, float margin) {
    const mn_solver *solver = pass->solver;
    mn_solver_body *body = &solver->bodies[probe->body];
    float radius = solver->articulation->bodies[probe->body].probe_radius + margin,
          skin = contact_skin * solver->articulation->size;
    bool moving = mn_dot(probe->travel, probe->travel) > margin * margin / 4,
         cornered = body->cornered >> probe->index & 1;
    mien_vec3 travel = moving ? probe->travel : mn_vec3(0, 0, 0);
    mien_hit hit, next;
    body->cornered &= ~(1u << probe->index);
    if (!mn_solver_ask(solver, probe->center, mn_add(probe->center, travel), radius, &hit)) return INFINITY;
    float gap = contact_add_plane(pass, probe, &hit, false);
    if (!moving && !cornered && gap > -contact_tolerance * solver->articulation->size) return gap;

    /* The first surface hides any other: look along it for a wall, from just clear of it. */
    mien_vec3 from = mn_add_scaled(probe->center, hit.normal, mn_max(margin + skin - gap, 0));
    mien_vec3 slide = mn_add_scaled(travel, hit.normal, mn_max(-mn_dot(travel, hit.normal), 0));
    if (mn_solver_ask(solver, from, mn_add(from, slide), radius, &next) && mn_dot(next.normal, hit.normal) < 0.95f) {
        contact_add_plane(pass, probe, &next, true);
        body->cornered |= 1u << probe->index;
    }
    return gap;
}

static void contact_find_world(mn_pass *pass) {
    const mn_solver *solver = pass->solver;
    const mn_articulation *articulation = solver->articulation;
    float margin = contact_skin * articulation->size + pass->travel / 2, least = contact_skin * articulation->size;
    pass->world_contacts = solver->state->support = 0;
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        mn_solver_body *body = &solver->bodies[i];
        for (uint32_t index = 0; index < articulation->bodies[i].probe_count && !contact_is_carried(solver, i);
             index++) {
            mien_vec3 arm = mn_rotate(body->pose.rotation, articulation->bodies[i].probes[index]);
            contact_probe probe = {i, index, mn_add(body->pose.position, arm),
                                   mn_scale(mn_add(body->velocity, mn_cross(body->spin, arm)), pass->seconds)};
            float gap = contact_find_for_probe(pass, &probe, margin);
            if (gap < least) {
                least = gap;
                solver->state->support = 1 + MN_MOST_PROBES * i + index;
            }
        }
        memset(body->loads, 0, sizeof body->loads);
    }
}

void mn_contacts_keep(const mn_pass *pass) {
    for (uint32_t i = 0; i < pass->world_contacts; i++) {
        const mn_world_batch *batch = &pass->world[i / MN_WIDTH];
        uint32_t lane = i % MN_WIDTH;
        float force = MN_LANE(batch->load, lane) / (pass->substep * pass->substep);
        if (batch->probes[lane] < MN_MOST_PROBES && force < 1e30f)
            pass->solver->bodies[batch->bodies[lane]].loads[batch->probes[lane]] = force;
    }
}

/* A body as the search for pairs sees it. */
typedef struct contact_bound {
    mien_vec3 half; /* Of a capsule's core. */
    float whirl;    /* How far its turning may carry a point of its core. */
    uint32_t next;  /* The first batch that it could join. */
} contact_bound;

/* Two spheres where they are now. */
typedef struct contact_pair {
    uint32_t a, b;
    mien_vec3 center_a, center_b, normal;
} contact_pair;

/* Past the capacity, a pair is left out for this pass. */
static void contact_add_pair(mn_pass *pass, contact_bound *bounds, const contact_pair *pair) {
    const mn_solver *solver = pass->solver;
    uint32_t a = pair->a, b = pair->b, at = bounds[a].next > bounds[b].next ? bounds[a].next : bounds[b].next;
    while (at < pass->own_batches && pass->own[at].count == MN_WIDTH) at++;
    if (at == pass->own_capacity) return;
    mn_self_batch *batch = &pass->own[at];
    if (at == pass->own_batches) {
        *batch = (mn_self_batch){.bodies = mn_articulation_spare_lanes(solver->articulation)};
        pass->own_batches++;
    }
    bounds[a].next = bounds[b].next = at + 1;
    MN_ASSERT(at < pass->own_batches && batch->count < MN_WIDTH);
    uint32_t lane = batch->count++;
    float radius_a = solver->articulation->bodies[a].probe_radius,
          radius_b = solver->articulation->bodies[b].probe_radius;
    batch->bodies.a[lane] = (uint8_t)a;
    batch->bodies.b[lane] = (uint8_t)b;
    mn_w3_set(&batch->center_a, lane, mn_rigid_local(solver->bodies[a].pose, pair->center_a));
    mn_w3_set(&batch->center_b, lane, mn_rigid_local(solver->bodies[b].pose, pair->center_b));
    mn_w3_set(&batch->normal, lane, pair->normal);
    MN_LANE(batch->radius_a, lane) = radius_a;
    MN_LANE(batch->radius_b, lane) = radius_b;
}

static void contact_find_pair(mn_pass *pass, contact_bound *bounds, uint32_t a, uint32_t b) {
    const mn_solver *solver = pass->solver;
    const mn_body *shared_a = &solver->articulation->bodies[a], *shared_b = &solver->articulation->bodies[b];
    const mn_solver_body *body_a = &solver->bodies[a], *body_b = &solver->bodies[b];
    mien_vec3 between = mn_sub(body_b->pose.position, body_a->pose.position);
    float skin = contact_skin * solver->articulation->size,
          near = shared_a->reach + shared_b->reach + skin + pass->travel;
    if (mn_dot(between, between) > near * near) return;
    if (contact_is_carried(solver, a) && contact_is_carried(solver, b)) return;

    mn_solid shape_a = shared_a->plan.shape, shape_b = shared_b->plan.shape;
    contact_pair pair = {.a = a, .b = b};
    if (mn_solid_is_box(shape_a) || mn_solid_is_box(shape_b))
        mn_solids_nearest(shape_a, body_a->pose, shape_b, body_b->pose, &pair.center_a, &pair.center_b);
    else
        mn_segments_nearest(body_a->pose.position, bounds[a].half, body_b->pose.position, bounds[b].half,
                            &pair.center_a, &pair.center_b);
    mien_vec3 apart = mn_sub(pair.center_b, pair.center_a);
    float closing = mn_distance(body_a->velocity, body_b->velocity) * pass->seconds + bounds[a].whirl + bounds[b].whirl;
    near = shape_a.radius + shape_b.radius + skin + closing;
    if (mn_dot(apart, apart) > near * near) return;
    /* Where the cores cross, the bodies' centres tell the way out. */
    pair.normal = mn_normalize(mn_add_scaled(apart, between, 1e-3f), mn_vec3(0, 1, 0));
    contact_add_pair(pass, bounds, &pair);
}

static void contact_find_own(mn_pass *pass) {
    const mn_articulation *articulation = pass->solver->articulation;
    contact_bound bounds[MN_MOST_BODIES];
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        const mn_solver_body *body = &pass->solver->bodies[i];
        bounds[i].half = mn_rotate(body->pose.rotation, articulation->bodies[i].plan.shape.half);
        bounds[i].next = 0;
        bounds[i].whirl = mn_length(mn_cross(body->spin, bounds[i].half)) * pass->seconds;
    }
    for (uint32_t a = 0; a < articulation->body_count; a++)
        for (uint32_t b = a + 1; b < articulation->body_count; b++)
            if (articulation->bodies[a].meets >> b & 1) contact_find_pair(pass, bounds, a, b);
}

void mn_contacts_find(mn_pass *pass) {
    pass->own_batches = 0;
    contact_find_own(pass);
    contact_find_world(pass);
}

mien_vec3 mn_contacts_catch(const mn_solver *solver, uint32_t body, mn_rigid before) {
    const mn_body *shared = &solver->articulation->bodies[body];
    mien_vec3 back = mn_vec3(0, 0, 0);
    for (uint32_t probe = 0; probe < shared->probe_count && !contact_is_carried(solver, body); probe++) {
        mien_vec3 from = mn_rigid_point(before, shared->probes[probe]);
        mien_vec3 to = mn_add(mn_rigid_point(solver->bodies[body].pose, shared->probes[probe]), back);
        mien_hit hit;
        if (!mn_solver_ask(solver, from, to, 0, &hit) || !(hit.fraction > 0)) continue;
        back = mn_add_scaled(back, hit.normal, mn_dot(mn_sub(hit.point, to), hit.normal) + shared->probe_radius / 4);
    }
    return back;
}
