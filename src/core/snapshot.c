/* Snapshots and the hash: both walk the same flat state. */
#include <string.h>

#include "base/random.h"
#include "core/core.h"
#include "mien/save.h"

#define SNAPSHOT_VERSION (MIEN_VERSION_MAJOR << 20 | MIEN_VERSION_MINOR << 10 | MIEN_VERSION_PATCH)

MN_FLAT_BEGIN
typedef struct snapshot_header {
    char magic[4];
    uint32_t version;
    uint64_t cast;  /* Of the actors and their content. */
    uint64_t check; /* Of all that follows. */
} snapshot_header;
MN_FLAT_END

static const char snapshot_magic[4] = {'M', 'i', 'e', 'n'};

typedef void state_visitor(void *context, void *bytes, size_t size);

static void visit_state(const mien_world *world, double *time, state_visitor *visit, void *context) {
    visit(context, time, sizeof *time);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (world->shared[feature]) visit(context, world->shared[feature], world->shared_sizes[feature]);
    MN_EACH_ACTOR(actor, world) visit(context, actor->state, actor->flat_size);
}

static void hash_block(void *hash, void *bytes, size_t size) {
    *(uint64_t *)hash = mn_hash(*(uint64_t *)hash, bytes, size);
}

static void measure_block(void *total, void *bytes, size_t size) {
    (void)bytes;
    *(size_t *)total += size;
}

static void copy_block_out(void *cursor, void *bytes, size_t size) {
    memcpy(*(char **)cursor, bytes, size);
    *(char **)cursor += size;
}

static void copy_block_in(void *cursor, void *bytes, size_t size) {
    memcpy(bytes, *(const char **)cursor, size);
    *(const char **)cursor += size;
}

uint64_t mien_world_hash(const mien_world *world) {
    uint64_t hash = 0;
    if (world) visit_state(world, &(double){world->time}, hash_block, &hash);
    return hash;
}

static uint64_t cast_hash(const mien_world *world) {
    uint64_t hash = 0;
    MN_EACH_ACTOR(actor, world) {
        uint64_t facts[] = {actor->id, actor->mind->hash, actor->body->hash, actor->flat_size};
        hash = mn_hash(hash, facts, sizeof facts);
    }
    return hash;
}

size_t mien_world_snapshot_size(const mien_world *world) {
    size_t size = sizeof(snapshot_header);
    if (!world) return 0;
    visit_state(world, &(double){0}, measure_block, &size);
    return size;
}

mien_result mien_world_snapshot(const mien_world *world, void *bytes, size_t capacity) {
    size_t size = mien_world_snapshot_size(world);
    if (!world || !bytes || capacity < size) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    char *state = (char *)bytes + sizeof(snapshot_header), *cursor = state;
    visit_state(world, &(double){world->time}, copy_block_out, &cursor);
    MN_ASSERT(cursor == (char *)bytes + size);
    snapshot_header header = {{0}, SNAPSHOT_VERSION, cast_hash(world), mn_hash(0, state, size - sizeof header)};
    memcpy(header.magic, snapshot_magic, sizeof header.magic);
    memcpy(bytes, &header, sizeof header);
    return MIEN_OK;
}

mien_result mien_world_restore(mien_world *world, const void *bytes, size_t size, mien_error *error) {
    mien_result result = mn_world_require_idle(world, error);
    if (result != MIEN_OK) return result;
    snapshot_header header;
    if (!bytes || size < sizeof header || memcmp(bytes, snapshot_magic, sizeof snapshot_magic))
        return mn_error(error, MIEN_ERROR_CONTENT, "this is not a snapshot");
    memcpy(&header, bytes, sizeof header);
    if (header.version != SNAPSHOT_VERSION)
        return mn_error(error, MIEN_ERROR_UNSUPPORTED, "the snapshot is from another version of Mien; use a save");
    if (header.cast != cast_hash(world))
        return mn_error(error, MIEN_ERROR_REFUSED, "the snapshot is of other content or other actors; use a save");
    const char *cursor = (const char *)bytes + sizeof header;
    size_t needed = mien_world_snapshot_size(world);
    if (size < needed || header.check != mn_hash(0, cursor, needed - sizeof header))
        return mn_error(error, MIEN_ERROR_CONTENT, "the snapshot is damaged");
    visit_state(world, &world->time, copy_block_in, &cursor);
    world->pending.count = world->pending.lost = 0;
    mn_events_begin(world);
    return MIEN_OK;
}
