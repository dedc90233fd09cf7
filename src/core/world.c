/* Creating and destroying a world. */
#include "core/casting.h"
#include "core/core.h"
#include "core/timings.h"

enum { SCRATCH_SLACK = 32 };

void mien_world_desc_init(mien_world_desc *desc, size_t size) {
    static const mien_world_desc defaults = {.gravity = {0, -9.81f, 0},
                                             .worker_count = 1,
                                             .max_events = 1024,
                                             .max_props = 64,
                                             .max_route_cells = 65536,
                                             .route_budget = 2048};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

static bool ray_through_nothing(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    (void)user, (void)from, (void)to, (void)hit;
    return false;
}

static bool sweep_through_nothing(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit) {
    (void)radius;
    return ray_through_nothing(user, from, to, hit);
}

static const char *world_desc_fault(const mien_world_desc *desc) {
    if (desc->worker_count < 1 || desc->worker_count > 256) return "worker_count runs from 1 to 256";
    if (desc->max_events > 1U << 24) return "max_events runs up to 16,777,216";
    if (desc->max_props > 65535) return "max_props runs up to 65,535";
    if (desc->max_route_cells < 256 || desc->max_route_cells > 1U << 22)
        return "max_route_cells runs from 256 to 4,194,304";
    if (desc->route_budget < 16) return "route_budget is at least 16";
    if (desc->router.find && !desc->navigation) return "a router needs navigation to be true";
    if (!(mn_length(desc->gravity) <= 1e4f)) return "gravity runs up to 10,000";
    return NULL;
}

static bool open_event_queue(const mien_world *world, mn_event_queue *queue) {
    queue->capacity = world->desc.max_events;
    queue->items = mn_allocate(&world->desc.allocator, queue->capacity * sizeof *queue->items);
    return queue->items != NULL;
}

static void close_event_queue(const mien_world *world, const mn_event_queue *queue) {
    mn_release(&world->desc.allocator, queue->items, queue->capacity * sizeof *queue->items);
}

bool mn_world_reserve(mien_world *world, uint32_t slot_capacity) {
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->reserve && !mn_features[feature]->reserve(world, slot_capacity)) return false;
    return true;
}

void mn_world_refresh(mien_world *world) {
    mn_world_place_ground(world);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->refresh) mn_features[feature]->refresh(world);
}

static bool furnish_world(mien_world *world) {
    const mien_world_desc *desc = &world->desc;
    world->workers = mn_allocate(&desc->allocator, desc->worker_count * sizeof *world->workers);
    world->events = mn_allocate(&desc->allocator, desc->max_events * sizeof *world->events);
    if (!world->workers || !world->events) return false;
    for (uint32_t i = 0; i < desc->worker_count; i++) {
        mn_worker *worker = &world->workers[i];
        if (desc->clock) worker->timings = mn_allocate(&desc->allocator, MN_TIMING_COUNT * sizeof(mien_timing));
        if (!open_event_queue(world, &worker->events) || (desc->clock && !worker->timings)) return false;
    }
    mn_timings_clear(world);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        if (!mn_features[feature]->shared_size) continue;
        world->shared_sizes[feature] = mn_features[feature]->shared_size(desc);
        if (!world->shared_sizes[feature]) continue;
        world->shared[feature] = mn_allocate(&desc->allocator, world->shared_sizes[feature]);
        if (!world->shared[feature]) return false;
    }
    return open_event_queue(world, &world->pending) && open_event_queue(world, &world->gathered) &&
           mn_world_reserve(world, 0);
}

mien_result mien_world_create(const mien_world_desc *desc, mien_world **world, mien_error *error) {
    if (!world) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is nowhere to put the world");
    *world = NULL;
    mien_world_desc full;
    mien_world_desc_init(&full, sizeof full);
    if (!mn_desc_read(&full, sizeof full, desc))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "the desc was not filled by mien_world_desc_init");
    if (world_desc_fault(&full)) return mn_error(error, MIEN_ERROR_ARGUMENT, "%s", world_desc_fault(&full));
    if (!full.collision.ray) full.collision.ray = ray_through_nothing;
    if (!full.collision.sweep) full.collision.sweep = sweep_through_nothing;

    mien_world *made = mn_allocate(&full.allocator, sizeof *made);
    if (made) *made = (mien_world){.desc = full, .texts = {.allocator = full.allocator}};
    if (made) made->plain_collision = full.collision;
    if (made) made->desc.collision = *mn_asker_begin(&made->asker, made, MIEN_NO_ACTOR);
    if (!made || !furnish_world(made)) {
        mien_world_destroy(made);
        return mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    }
    *world = made;
    return MIEN_OK;
}

void mien_world_destroy(mien_world *world) {
    if (!world) return;
    mien_allocator allocator = world->desc.allocator;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) mn_actor_free(world->slots[slot].actor);
    mn_slots_release(world);
    mn_world_forget(world, NULL);
    mn_arena_release(&world->texts);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        if (world->host[feature]) mn_features[feature]->destroy_host(world);
        mn_release(&allocator, world->shared[feature], world->shared_sizes[feature]);
    }
    for (uint32_t i = 0; world->workers && i < world->desc.worker_count; i++) {
        close_event_queue(world, &world->workers[i].events);
        mn_release(&allocator, world->workers[i].timings, MN_TIMING_COUNT * sizeof(mien_timing));
        mn_release(&allocator, world->workers[i].scratch, world->scratch_size + SCRATCH_SLACK);
    }
    close_event_queue(world, &world->pending);
    close_event_queue(world, &world->gathered);
    mn_release(&allocator, world->events, world->desc.max_events * sizeof *world->events);
    mn_release(&allocator, world->workers, world->desc.worker_count * sizeof *world->workers);
    mn_release(&allocator, world, sizeof *world);
}

bool mn_world_fit_scratch(mien_world *world, const mien_character *character) {
    size_t size = world->scratch_size ? world->scratch_size : 1; /* So that no feature is handed NULL. */
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (character->scratch_sizes[feature] > size) size = character->scratch_sizes[feature];
    if (size == world->scratch_size) return true;

    /* All or none, so that every worker's is always of one size. */
    void *larger[256];
    uint32_t count = world->desc.worker_count, made = 0;
    for (; made < count; made++) {
        larger[made] = mn_allocate(&world->desc.allocator, size + SCRATCH_SLACK);
        if (!larger[made]) break;
    }
    for (uint32_t i = 0; i < made; i++) {
        if (made < count) {
            mn_release(&world->desc.allocator, larger[i], size + SCRATCH_SLACK);
            continue;
        }
        mn_release(&world->desc.allocator, world->workers[i].scratch, world->scratch_size + SCRATCH_SLACK);
        world->workers[i].scratch = larger[i];
    }
    if (made == count) world->scratch_size = size;
    return made == count;
}

mn_step mn_world_worker_step(const mien_world *world, uint32_t worker) {
    char *scratch = world->workers[worker].scratch;
    if (scratch) scratch += (0 - (uintptr_t)scratch) & (SCRATCH_SLACK - 1);
    return (mn_step){.start = world->time,
                     .collision = &world->desc.collision,
                     .gravity = world->desc.gravity,
                     .events = &world->workers[worker].events,
                     .scratch = scratch};
}

mien_result mn_world_require_idle(const mien_world *world, mien_error *error) {
    if (!world) return mn_error(error, MIEN_ERROR_ARGUMENT, "the world is NULL");
    return world->stepping ? mn_error(error, MIEN_ERROR_REFUSED, "not while the world is stepping") : MIEN_OK;
}

double mien_world_time(const mien_world *world) { return world ? world->time : 0; }
