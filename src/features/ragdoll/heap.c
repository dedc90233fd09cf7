#include "features/ragdoll/heap.h"

#define HEAP_CELL 2.0f         /* Metres. */
#define HEAP_FORESIGHT 0.034f  /* Seconds: the furthest that a body is carried on at its velocity. */
#define HEAP_FLYING_SPEED 0.5f /* Of its root, in m/s at a scale of 1. */

typedef struct heap_host {
    mn_index index;
    float widest;  /* The most that any published body lies from its root. */
    bool expected; /* Some actor may take part. */
} heap_host;

static heap_host *heap_of(const mien_world *world) { return world->host[MN_FEATURE_RAGDOLL]; }

static const mn_ragdoll *heap_ragdoll(const mn_actor *actor) {
    const mn_ragdoll *ragdoll = actor ? mn_actor_data(actor, MN_FEATURE_RAGDOLL) : NULL;
    return ragdoll && ragdoll->meets_others ? ragdoll : NULL;
}

static mn_ragdoll_state *heap_state(const mn_actor *actor) { return actor->features[MN_FEATURE_RAGDOLL]; }
static mn_rigid *heap_bodies(const mn_actor *actor) {
    return mn_ragdoll_published(heap_ragdoll(actor), heap_state(actor));
}

bool mn_heap_reserve(mien_world *world, uint32_t slot_capacity) {
    if (!heap_of(world)) world->host[MN_FEATURE_RAGDOLL] = mn_allocate(&world->desc.allocator, sizeof(heap_host));
    return heap_of(world) && mn_index_reserve(&heap_of(world)->index, &world->desc.allocator, slot_capacity);
}

void mn_heap_release(mien_world *world) {
    mn_index_release(&heap_of(world)->index, &world->desc.allocator);
    mn_release(&world->desc.allocator, heap_of(world), sizeof(heap_host));
}

void mn_heap_expect(mien_world *world) { heap_of(world)->expected = true; }

static float heap_reach(const mn_actor *actor) {
    const mn_articulation *articulation = &heap_ragdoll(actor)->articulation;
    const mn_rigid *bodies = heap_bodies(actor);
    float reach = 0;
    for (uint32_t i = 0; i < articulation->body_count; i++)
        reach = mn_max(reach, mn_distance(bodies[i].position, bodies[0].position) +
                                  articulation->bodies[i].reach * actor->state->scale);
    return reach;
}

void mn_heap_refresh(mien_world *world) {
    heap_host *host = heap_of(world);
    mn_index_clear(&host->index);
    host->widest = 0;
    host->expected = false;
    MN_EACH_ACTOR(actor, world) {
        if (!heap_ragdoll(actor)) continue;
        host->expected = true;
        if (!heap_state(actor)->published) continue;
        mn_index_add(&host->index, mn_slot_of(actor->id), heap_bodies(actor)[0].position, 0);
        host->widest = mn_max(host->widest, heap_reach(actor));
    }
    if (host->index.count) mn_index_sort(&host->index, HEAP_CELL);
}

static uint32_t heap_presence(const mn_doll *doll) {
    if (!mn_doll_is_fallen(doll)) return MN_HEAP_ABSENT;
    if (doll->state->solver.asleep) return MN_HEAP_ASLEEP;
    return mn_length(doll->solver.bodies[0].velocity) > HEAP_FLYING_SPEED ? MN_HEAP_FLYING : MN_HEAP_SETTLING;
}

void mn_heap_publish(mien_world *world, double seconds) {
    if (!heap_of(world)->expected) return;
    MN_EACH_ACTOR(actor, world) {
        if (!heap_ragdoll(actor)) continue;
        mn_step now = mn_actor_now(actor);
        mn_doll doll = mn_actor_doll(actor, &now);
        doll.state->published = heap_presence(&doll);
        for (uint32_t i = 0; doll.state->published && i < doll.ragdoll->articulation.body_count; i++) {
            const mn_solver_body *body = &doll.solver.bodies[i];
            float ahead = mn_min((float)seconds, HEAP_FORESIGHT);
            mien_vec3 at = mn_solver_to_world(&doll.solver, mn_add_scaled(body->pose.position, body->velocity, ahead));
            heap_bodies(actor)[i] =
                (mn_rigid){mn_add_scaled(at, doll.state->floor_velocity, ahead), body->pose.rotation};
        }
    }
    mn_heap_refresh(world);
}

void mn_heap_withdraw(mien_world *world) {
    if (!heap_of(world)->index.count) return;
    mn_index_clear(&heap_of(world)->index);
    MN_EACH_ACTOR(actor, world)
        if (heap_ragdoll(actor)) heap_state(actor)->published = MN_HEAP_ABSENT;
}

/* Newton's method on the distance to the solid, which is convex along the way, so it never oversteps. */
static bool heap_sweep_solid(mn_solid solid, mn_rigid frame, mien_vec3 from, mien_vec3 to, float radius,
                             mien_hit *hit) {
    mien_vec3 start = mn_rigid_local(frame, from), way = mn_unrotate(frame.rotation, mn_sub(to, from));
    float fraction = 0;
    for (int round = 0; round < 8 && fraction <= 1; round++) {
        mien_vec3 at = mn_add_scaled(start, way, fraction);
        mien_vec3 core = {mn_clamp(at.x, -solid.half.x, solid.half.x), mn_clamp(at.y, -solid.half.y, solid.half.y),
                          mn_clamp(at.z, -solid.half.z, solid.half.z)};
        mien_vec3 normal = mn_normalize(mn_sub(at, core), mn_unrotate(frame.rotation, mn_vec3(0, 1, 0)));
        float gap = mn_distance(at, core) - solid.radius - radius, closing = -mn_dot(way, normal);
        if (gap <= 0.01f * radius) {
            *hit = (mien_hit){mn_rigid_point(frame, mn_add_scaled(core, normal, solid.radius)),
                              mn_rotate(frame.rotation, normal), fraction};
            return true;
        }
        if (closing <= gap) return false;
        fraction += gap / closing;
    }
    return false;
}

/* Of two that both overlap at the start, the deeper counts. */
static bool heap_hit_is_first(const mien_hit *hit, const mien_hit *other, mien_vec3 from) {
    if (hit->fraction != other->fraction) return hit->fraction < other->fraction;
    return mn_dot(mn_sub(from, hit->point), hit->normal) < mn_dot(mn_sub(from, other->point), other->normal);
}

static bool heap_sweep(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit) {
    const mn_heap *heap = user;
    bool found = heap->world->sweep(heap->world->user, from, to, radius, hit);
    float range = radius + mn_distance(*from, *to);
    for (uint32_t other = 0; other < heap->count; other++) {
        const mn_articulation *articulation = &heap_ragdoll(heap->others[other])->articulation;
        const mn_rigid *frames = heap_bodies(heap->others[other]);
        float scale = heap->others[other]->state->scale;
        for (uint32_t i = 0; i < articulation->body_count; i++) {
            const mn_body *body = &articulation->bodies[i];
            mien_vec3 apart = mn_sub(frames[i].position, *from);
            float near = range + body->reach * scale;
            if (mn_dot(apart, apart) > near * near) continue;
            mn_solid solid = {mn_scale(body->plan.shape.half, scale), body->plan.shape.radius * scale};
            mien_hit met;
            if (!heap_sweep_solid(solid, frames[i], *from, *to, radius, &met)) continue;
            if (!found || heap_hit_is_first(&met, hit, *from)) *hit = met;
            found = true;
        }
    }
    return found;
}

/* Rays find the ground under an actor, which no other body is. */
static bool heap_ray(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    const mn_heap *heap = user;
    return heap->world->ray(heap->world->user, from, to, hit);
}

/* The mean of its published bodies'. */
static float heap_height(const mn_actor *actor) {
    uint32_t count = heap_ragdoll(actor)->articulation.body_count;
    float sum = 0;
    for (uint32_t i = 0; i < count; i++) sum += heap_bodies(actor)[i].position.y;
    return sum / (float)count;
}

static bool heap_accepts(void *user, uint32_t slot) {
    const mn_heap *heap = user;
    const mn_actor *other = heap->self->world->slots[slot].actor;
    if (other == heap->self || !heap_ragdoll(other)) return false;
    if (heap_state(other)->published != MN_HEAP_SETTLING) return heap_state(other)->published == MN_HEAP_ASLEEP;
    float height = heap_height(other);
    return height < heap->height || (height == heap->height && other->id < heap->self->id);
}

const mien_collision *mn_heap_gather(mn_heap *heap, const mn_actor *actor, const mien_collision *world) {
    const heap_host *host = heap_of(actor->world);
    if (!host->index.count || !heap_ragdoll(actor) || !heap_state(actor)->published) return world;
    *heap = (mn_heap){
        .collision = {heap_ray, heap_sweep, heap}, .world = world, .self = actor, .height = heap_height(actor)};
    mn_index_found found[MN_MOST_HEAPED];
    heap->count = mn_index_nearest(&host->index, heap_bodies(actor)[0].position, heap_reach(actor) + host->widest,
                                   heap_accepts, heap, found, MN_MOST_HEAPED);
    for (uint32_t i = 0; i < heap->count; i++) heap->others[i] = actor->world->slots[found[i].id].actor;
    return heap->count ? &heap->collision : world;
}
