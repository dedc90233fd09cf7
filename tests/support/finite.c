#include "finite.h"

#include <string.h>

#include "core/world.h"

bool floats_finite(const void *floats, size_t count) {
    uint32_t overflow = 0;
    for (size_t i = 0; floats && i < count; i++) {
        uint32_t bits;
        memcpy(&bits, (const char *)floats + 4 * i, 4);
        /* Only an exponent of all ones carries into the sign. */
        overflow |= (bits & 0x7F800000U) + 0x00800000U;
    }
    return !(overflow >> 31);
}

static const char *names_not_finite(const mien_world *world, const mn_actor *actor) {
    static const mien_list signals[] = {MIEN_LIST_REACTIONS, MIEN_LIST_CHANNELS};
    const char *text;
    uint32_t count = 0;
    for (uint32_t i = 0; (text = mien_character_name(actor->mind, MIEN_LIST_FEELINGS, i)); i++)
        if (!isfinite(mien_actor_feeling(world, actor->id, mien_name_of(text)))) return "a feeling is not finite";
    for (size_t list = 0; list < MN_COUNT(signals); list++)
        for (uint32_t i = 0; (text = mien_character_name(actor->mind, signals[list], i)); i++)
            if (!isfinite(mien_actor_signal(world, actor->id, mien_name_of(text)))) return "a signal is not finite";
    for (uint32_t i = 0; (text = mien_character_name(actor->body, MIEN_LIST_VALUES, i)); i++) {
        const float *value = mien_actor_value(world, actor->id, mien_name_of(text), &count);
        if (!floats_finite(value, count)) return "a value is not finite";
    }
    for (uint32_t i = 0; (text = mien_character_name(actor->body, MIEN_LIST_CAMERAS, i)); i++) {
        mien_camera views[2];
        if (mien_actor_camera(world, actor->id, mien_name_of(text), views, 2, &count) ||
            !floats_finite(views, count * sizeof *views / sizeof(float)))
            return "a camera is not finite";
    }
    return NULL;
}

static const char *actor_not_finite(const mien_world *world, const mn_actor *actor) {
    mien_matrix transform;
    uint32_t nodes = 0, count = 0;
    if (mien_actor_transform(world, actor->id, &transform) || !floats_finite(&transform, 12))
        return "a place is not finite";
    const mien_transform *locals = mien_actor_locals(world, actor->id, &nodes);
    if (!floats_finite(locals, 10 * (size_t)nodes)) return "a local transform is not finite";
    if (!floats_finite(mien_actor_matrices(world, actor->id, NULL), 12 * (size_t)nodes))
        return "a matrix is not finite";
    for (uint32_t node = 0; node < nodes; node++) {
        const float *weights = mien_actor_weights(world, actor->id, node, &count);
        if (!floats_finite(weights, count)) return "a morph weight is not finite";
    }
    const mien_material_change *changes = mien_actor_material_changes(world, actor->id, &count);
    for (uint32_t i = 0; i < count; i++)
        if (!floats_finite(changes[i].value, 4)) return "a material change is not finite";
    return names_not_finite(world, actor);
}

const char *world_not_finite(const mien_world *world) {
    uint32_t count;
    const mien_event *events = mien_world_events(world, &count);
    for (uint32_t i = 0; i < count; i++)
        if (!isfinite(events[i].time) || !isfinite(events[i].value)) return "an event is not finite";
    MN_EACH_ACTOR(actor, world) {
        const char *fault = actor_not_finite(world, actor);
        if (fault) return fault;
    }
    return isfinite(mien_world_time(world)) ? NULL : "the time is not finite";
}
