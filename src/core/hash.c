/* The hashes of a world: of all its state, and of the simulation alone. */
#include "base/random.h"
#include "core/core.h"

static uint64_t hash_world_clock(const mien_world *world) {
    return mn_hash(mn_hash(0, &world->time, sizeof world->time), world->shifted, sizeof world->shifted);
}

uint64_t mien_world_hash(const mien_world *world) {
    if (!world) return 0;
    uint64_t hash = hash_world_clock(world);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (world->shared[feature]) hash = mn_hash(hash, world->shared[feature], world->shared_sizes[feature]);
    MN_EACH_ACTOR(actor, world) hash = mn_hash(hash, actor->state, actor->flat_size);
    return hash;
}

uint64_t mn_actor_hash_feature(const mn_actor *actor, mn_feature_id id, uint64_t hash) {
    const mn_feature *feature = mn_features[id];
    if (!actor->features[id]) return hash;
    if (feature->hash) return feature->hash(actor, hash);
    if ((feature->pose || feature->post_think) && !feature->post_think_only_reads) return hash;
    return mn_hash(hash, actor->features[id], mn_actor_owner(actor, id)->state_sizes[id]);
}

uint64_t mn_world_hash_feature(const mien_world *world, mn_feature_id id, uint64_t hash) {
    if (!world->shared[id]) return hash;
    if (mn_features[id]->hash_shared) return mn_features[id]->hash_shared(world, hash);
    return mn_hash(hash, world->shared[id], world->shared_sizes[id]);
}

uint64_t mien_world_simulation_hash(const mien_world *world) {
    if (!world) return 0;
    uint64_t hash = hash_world_clock(world);
    for (mn_feature_id id = 0; id < MN_FEATURE_COUNT; id++) hash = mn_world_hash_feature(world, id, hash);
    MN_EACH_ACTOR(actor, world) {
        mn_actor_state state = *actor->state;
        state.unposed = state.next_pose = 0;
        state.pose_interval = state.blend_left = state.blended = 0;
        state.detail = state.holds_poses = 0;
        hash = mn_hash(hash ^ actor->id, &state, sizeof state);
        for (mn_feature_id id = 0; id < MN_FEATURE_COUNT; id++) hash = mn_actor_hash_feature(actor, id, hash);
    }
    return hash;
}
