/* A snapshot's header, an actor as a snapshot holds it, and the snapshot of one actor alone. */
#include "base/random.h"
#include "core/casting.h"
#include "core/snapshot.h"
#include "mien/save.h"

#define SNAPSHOT_VERSION (MIEN_VERSION_MAJOR << 20 | MIEN_VERSION_MINOR << 10 | MIEN_VERSION_PATCH)
#define ACTOR_MAGIC "Mact"

static uint64_t snapshot_check(const char *bytes, size_t size) {
    size_t start = offsetof(mn_snapshot_header, size);
    return mn_hash(0, bytes + start, size - start);
}

void mn_snapshot_seal(const mien_world *world, const char *magic, uint64_t setup, char *bytes, const char *end) {
    mn_snapshot_header header = {
        .version = SNAPSHOT_VERSION, .setup = setup, .size = (uint64_t)(end - bytes), .time = world->time};
    memcpy(header.magic, magic, sizeof header.magic);
    memcpy(header.shifted, world->shifted, sizeof header.shifted);
    memcpy(bytes, &header, sizeof header);
    header.check = snapshot_check(bytes, (size_t)header.size);
    memcpy(bytes, &header, sizeof header);
}

mien_result mn_snapshot_open(const char *magic, uint64_t setup, const void *bytes, size_t size,
                             mn_snapshot_header *header, mien_error *error) {
    if (!bytes || size < sizeof *header || memcmp(bytes, magic, sizeof header->magic))
        return mn_error(error, MIEN_ERROR_CONTENT, "this is not a snapshot of %s",
                        strcmp(magic, ACTOR_MAGIC) ? "a world" : "an actor");
    memcpy(header, bytes, sizeof *header);
    if (header->version != SNAPSHOT_VERSION)
        return mn_error(error, MIEN_ERROR_UNSUPPORTED, "the snapshot is from another version of Mien; use a save");
    if (header->setup != setup)
        return mn_error(error, MIEN_ERROR_REFUSED, "the snapshot is of a world with other limits; use a save");
    if (header->size < sizeof *header || header->size > size ||
        header->check != snapshot_check(bytes, (size_t)header->size))
        return mn_error(error, MIEN_ERROR_CONTENT, "the snapshot is damaged");
    return MIEN_OK;
}

size_t mn_stored_actor_size(const mn_actor *actor) {
    return sizeof(mn_actor_record) + strlen(actor->name) + 1 + actor->flat_size;
}

void mn_put_actor(char **cursor, const mn_actor *actor) {
    mn_actor_record record = {{actor->mind->hash, actor->body->hash},
                              {actor->character_numbers[0], actor->character_numbers[1]},
                              strlen(actor->name) + 1,
                              actor->flat_size};
    mn_put_bytes(cursor, &record, sizeof record);
    mn_put_bytes(cursor, actor->name, (size_t)record.name_size);
    mn_put_bytes(cursor, actor->state, actor->flat_size);
}

mn_stored_actor mn_take_actor(const char **cursor) {
    mn_stored_actor stored;
    mn_take_bytes(cursor, &stored.record, sizeof stored.record);
    stored.name = *cursor;
    stored.state = stored.name + stored.record.name_size;
    *cursor = stored.state + stored.record.flat_size;
    return stored;
}

bool mn_stored_actor_fits(const mn_stored_actor *stored, const mn_actor *actor) {
    const mn_actor_record *record = &stored->record;
    return record->hashes[0] == actor->mind->hash && record->hashes[1] == actor->body->hash &&
           record->flat_size == actor->flat_size;
}

mien_result mn_stored_actor_make(mien_world *world, const mn_stored_actor *stored, mien_actor id, const char *name,
                                 mn_actor **made, mien_error *error) {
    const mien_character *mind = mn_world_recall(world, stored->record.numbers[0], stored->record.hashes[0]);
    const mien_character *body = mn_world_recall(world, stored->record.numbers[1], stored->record.hashes[1]);
    *made = mind && body ? mn_actor_allocate(world, id, name, mind, body) : NULL;
    if (*made && mn_stored_actor_fits(stored, *made)) return MIEN_OK;
    if (!*made && mind && body) return mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    mn_actor_free(*made);
    *made = NULL;
    return mn_error(error, MIEN_ERROR_REFUSED,
                    "the snapshot's actor \"%.200s\" has content that this world has not used, or that is gone; use a "
                    "save",
                    stored->name);
}

void mn_stored_actor_copy(const mn_stored_actor *stored, mn_actor *actor) {
    memcpy(actor->state, stored->state, actor->flat_size);
    actor->waiting_count = 0;
}

size_t mien_actor_snapshot_size(const mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    return self ? sizeof(mn_snapshot_header) + mn_stored_actor_size(self) : 0;
}

mien_result mien_actor_snapshot(const mien_world *world, mien_actor actor, void *bytes, size_t capacity) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (!self || !bytes || capacity < mien_actor_snapshot_size(world, actor)) return MIEN_ERROR_ARGUMENT;
    if (world->stepping || self->waiting_count) return MIEN_ERROR_REFUSED;
    char *cursor = (char *)bytes + sizeof(mn_snapshot_header);
    mn_put_actor(&cursor, self);
    mn_snapshot_seal(world, ACTOR_MAGIC, 0, bytes, cursor);
    return MIEN_OK;
}

mien_result mien_actor_restore(mien_world *world, mien_actor actor, const void *bytes, size_t size, mien_error *error) {
    mn_actor *self = mn_actor_get(world, actor);
    if (!self) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is no such actor");
    mn_snapshot_header header = {0};
    mien_result result = mn_world_require_idle(world, error);
    if (result == MIEN_OK) result = mn_snapshot_open(ACTOR_MAGIC, 0, bytes, size, &header, error);
    if (result != MIEN_OK) return result;
    const char *cursor = (const char *)bytes + sizeof header;
    mn_stored_actor stored = mn_take_actor(&cursor);
    if (!mn_stored_actor_fits(&stored, self)) {
        result = mn_stored_actor_make(world, &stored, actor, self->name, &self, error);
        if (!self) return result;
        self->user_data = mien_actor_user_data(world, actor);
        mn_events_orphan(world, actor);
        mn_actor_free(mn_slots_exchange(world, self));
    }
    mn_stored_actor_copy(&stored, self);
    mien_vec3 by = mn_origin_change(header.shifted, world->shifted);
    if (mn_dot(by, by) > 0) mn_actor_shift(self, by);
    mn_actor_rejoin(self, world->time - header.time);
    mn_world_refresh(world);
    return MIEN_OK;
}
