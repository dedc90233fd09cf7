/* The host's allocator, arenas on top of it, growable descs, and flat state. */
#ifndef MN_MEMORY_H
#define MN_MEMORY_H

#include "base/invariant.h"
#include "mien/base.h"

/* Zeroed, or NULL. A zeroed allocator means malloc. */
void *mn_allocate(const mien_allocator *allocator, size_t size);
void mn_release(const mien_allocator *allocator, void *memory, size_t size);

static inline size_t mn_align(size_t size, size_t alignment) { return (size + alignment - 1) & ~(alignment - 1); }

/* Many allocations that are released together. Zeroed, with an allocator set, it is empty. */
typedef struct mn_arena {
    mien_allocator allocator;
    struct mn_arena_block *blocks;
    struct mn_watched *watched; /* What lies in it that weak references point to: see base/watch.h. */
    uint64_t held;              /* Bytes taken from the allocator. */
    size_t growth;              /* By which its next shared block is larger than the first. */
} mn_arena;

/* Zeroed, or NULL. Aligned to 32 bytes from 32 bytes up, and to 8 below that. */
void *mn_arena_take(mn_arena *arena, size_t size);
/* The same, but not zeroed. */
void *mn_arena_take_to_fill(mn_arena *arena, size_t size);
/* Whether `to` holds these bytes, after taking them over from `from` if they have a block to themselves there. */
bool mn_arena_adopt(mn_arena *to, mn_arena *from, const void *bytes, size_t size);
/* Safe on an arena that lives inside its own memory. */
void mn_arena_release(mn_arena *arena);

/* A desc's _init: copies the first `size` bytes of `defaults` and sets struct_size. */
void mn_desc_init(void *desc, size_t size, const void *defaults, size_t full_size);
/* Lays the host's desc, which may be NULL or from an older release, over `defaults`.
 * False if its struct_size was never set. */
bool mn_desc_read(void *defaults, size_t full_size, const void *desc);

/* State is hashed and copied as bytes on 32- and 64-bit targets alike. Between these two, a struct with padding
 * does not compile; it must also hold no pointer, size_t or long. */
#ifdef __GNUC__
#define MN_FLAT_BEGIN _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define MN_FLAT_END _Pragma("GCC diagnostic pop")
#else
#define MN_FLAT_BEGIN
#define MN_FLAT_END
#endif

#endif
