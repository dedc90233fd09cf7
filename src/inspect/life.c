/* The tools' view of an actor's life. */
#include "features/life/life.h"
#include "inspect.h"

const char *mn_inspect_target(const mien_world *world, mien_actor actor, mien_prop prop) {
    return mn_thing_name(world, (mn_thing){actor, prop});
}

bool mn_inspect_liking(const mien_world *world, mien_actor actor, uint32_t index, mn_liking_view *view) {
    const mn_actor *found = mn_actor_get(world, actor);
    if (!mn_actor_lives(found)) return false;
    const mn_life_state *state = mn_actor_being(found).state;
    if (index >= state->liking_count) return false;
    *view = (mn_liking_view){mn_thing_name(world, state->likings[index].thing), state->likings[index].value};
    return true;
}

bool mn_inspect_memory(const mien_world *world, mien_actor actor, uint32_t index, mn_memory_view *view) {
    const mn_actor *found = mn_actor_get(world, actor);
    if (!mn_actor_lives(found)) return false;
    mn_being self = mn_actor_being(found);
    if (index >= self.life->watch_names.count * MN_MEMORY_SLOTS) return false;
    const mn_memory *memory = &self.memories[index];
    *view = (mn_memory_view){mn_thing_name(world, memory->thing), self.life->watch_names.texts[index / MN_MEMORY_SLOTS],
                             memory->in_sight ? 0 : world->time - memory->seen};
    return true;
}
