/* The bytes that snapshots of a world and of one actor share. Nothing in them is aligned, so all is copied. */
#ifndef MN_CORE_SNAPSHOT_H
#define MN_CORE_SNAPSHOT_H

#include <string.h>

#include "core/core.h"

MN_FLAT_BEGIN
typedef struct mn_snapshot_header {
    char magic[4];
    uint32_t version;
    uint64_t setup; /* Of what the world's desc changes in the layout. */
    uint64_t check; /* Of all that follows. */
    uint64_t size;  /* With this header. */
    double time, shifted[3];
} mn_snapshot_header;

/* Followed by the actor's name, with its zero, and by its flat state. */
typedef struct mn_actor_record {
    uint64_t hashes[2];  /* Of its mind and its body, */
    uint32_t numbers[2]; /* and their numbers in the world. */
    uint64_t name_size, flat_size;
} mn_actor_record;
MN_FLAT_END

/* The same, as it is read: it points into the snapshot. */
typedef struct mn_stored_actor {
    mn_actor_record record;
    const char *name, *state;
} mn_stored_actor;

static inline void mn_put_bytes(char **cursor, const void *bytes, size_t size) {
    memcpy(*cursor, bytes, size);
    *cursor += size;
}

static inline void mn_take_bytes(const char **cursor, void *bytes, size_t size) {
    memcpy(bytes, *cursor, size);
    *cursor += size;
}

/* Writes the header before bytes that end at `end`. `magic` is four letters. */
void mn_snapshot_seal(const mien_world *world, const char *magic, uint64_t setup, char *bytes, const char *end);
mien_result mn_snapshot_open(const char *magic, uint64_t setup, const void *bytes, size_t size,
                             mn_snapshot_header *header, mien_error *error);

size_t mn_stored_actor_size(const mn_actor *actor);
void mn_put_actor(char **cursor, const mn_actor *actor);
mn_stored_actor mn_take_actor(const char **cursor);
/* Whether the stored state can be copied over this actor's. */
bool mn_stored_actor_fits(const mn_stored_actor *stored, const mn_actor *actor);
/* An actor that it fits, in no slot yet. */
mien_result mn_stored_actor_make(mien_world *world, const mn_stored_actor *stored, mien_actor id, const char *name,
                                 mn_actor **made, mien_error *error);
void mn_stored_actor_copy(const mn_stored_actor *stored, mn_actor *actor);

#endif
