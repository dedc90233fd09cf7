/* A world's props in the spatial index. */
#include "features/props/interaction.h"

#define PROPS_CELL 2.0f /* Metres. */

bool mn_props_reserve_index(mien_world *world, uint32_t slot_capacity) {
    (void)slot_capacity;
    void **index = &world->host[MN_FEATURE_PROPS];
    if (!*index) *index = mn_allocate(&world->desc.allocator, sizeof(mn_index));
    return *index && mn_index_reserve(*index, &world->desc.allocator, mn_props_capacity(&world->desc));
}

void mn_props_release_index(mien_world *world) {
    mn_index_release(world->host[MN_FEATURE_PROPS], &world->desc.allocator);
    mn_release(&world->desc.allocator, world->host[MN_FEATURE_PROPS], sizeof(mn_index));
}

/* From its place to the furthest corner of its trigger or the edge of its ball, and a little more for rounding. */
static float props_trigger_reach(const mn_prop *prop) {
    float x = fabsf(prop->trigger_center.x) + prop->trigger_size.x / 2;
    float z = fabsf(prop->trigger_center.z) + prop->trigger_size.z / 2;
    return 1.001f * (sqrtf(x * x + z * z) + prop->trigger_radius + prop->radius);
}

const mn_index *mn_world_index_props(mien_world *world, bool only_balls) {
    const mn_props *props = mn_world_props(world);
    mn_index *index = world->host[MN_FEATURE_PROPS];
    mn_index_clear(index);
    for (uint32_t slot = 0; slot < props->used; slot++) {
        const mn_prop *prop = &mn_props_items(props)[slot];
        if (prop->alive && (!only_balls || prop->radius > 0))
            mn_index_add(index, slot, prop->place.position, props_trigger_reach(prop));
    }
    mn_index_sort(index, PROPS_CELL);
    return index;
}
