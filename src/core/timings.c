#include "core/timings.h"

#define TIMING_NAME(id, folder, owner, stream) #folder,
static const char *const timing_names[MN_TIMING_COUNT] = {MN_FEATURES(TIMING_NAME) "blend_poses"};

void mn_timings_clear(mien_world *world) {
    for (uint32_t part = 0; world->desc.clock && part < MN_TIMING_COUNT; part++)
        world->workers->timings[part] = (mien_timing){.text = timing_names[part]};
}

void mn_timings_gather(mien_world *world) {
    for (uint32_t worker = 1; world->desc.clock && worker < world->desc.worker_count; worker++) {
        for (uint32_t part = 0; part < MN_TIMING_COUNT; part++) {
            mien_timing *sum = &world->workers->timings[part], *own = &world->workers[worker].timings[part];
            sum->think += own->think;
            sum->move += own->move;
            sum->post_think += own->post_think;
            own->think = own->move = own->post_think = 0;
        }
    }
}

const mien_timing *mien_world_timings(const mien_world *world, uint32_t *count) {
    const mien_timing *timings = world ? world->workers->timings : NULL;
    if (count) *count = timings ? MN_TIMING_COUNT : 0;
    return timings;
}
