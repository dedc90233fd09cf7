#include "base/memory.h"

#include "base/invariant.h"
#include "base/watch.h"

#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer, an arena fences each allocation as malloc would. */
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define FENCED_ARENAS
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(FENCED_ARENAS)
#include <sanitizer/asan_interface.h>
#define ARENA_FENCE 16
#else
#define ARENA_FENCE 0
#define ASAN_POISON_MEMORY_REGION(at, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(at, size) ((void)0)
#endif

enum { SMALLEST_BLOCK = 4096, LARGEST_SHARED_BLOCK = 256 * 1024 };

typedef struct mn_arena_block {
    struct mn_arena_block *next;
    size_t size, used;
} mn_arena_block;

static void *allocate_raw(const mien_allocator *allocator, size_t size) {
    return allocator->allocate ? allocator->allocate(allocator->user, size) : malloc(size);
}

void *mn_allocate(const mien_allocator *allocator, size_t size) {
    void *memory = allocate_raw(allocator, size ? size : 1);
    if (memory) memset(memory, 0, size);
    return memory;
}

void mn_release(const mien_allocator *allocator, void *memory, size_t size) {
    if (!memory) return;
    if (!allocator->allocate)
        free(memory);
    else if (allocator->release)
        allocator->release(allocator->user, memory, size ? size : 1);
}

static void *block_take(mn_arena_block *block, size_t size) {
    if (!block) return NULL;
    MN_ASSERT(block->used <= block->size);
    size_t address = (size_t)(uintptr_t)block;
    size_t start = mn_align(address + block->used + ARENA_FENCE, size >= 32 ? 32 : 8) - address;
    if (start > block->size || size > block->size - start) return NULL;
    block->used = start + size;
    ASAN_UNPOISON_MEMORY_REGION((char *)block + start, size);
    return (char *)block + start;
}

void *mn_arena_take_to_fill(mn_arena *arena, size_t size) {
    if (size > SIZE_MAX / 2) return NULL;
    void *memory = block_take(arena->blocks, size);
    if (memory) return memory;

    size_t usual = SMALLEST_BLOCK + arena->growth;
    bool alone = size > usual / 4;
    size_t block_size = alone ? sizeof(mn_arena_block) + 32 + ARENA_FENCE + size : usual;
    mn_arena_block *block = allocate_raw(&arena->allocator, block_size);
    if (!block) return NULL;
    /* A block of one allocation goes behind the block being filled. */
    mn_arena_block **link = alone && arena->blocks ? &arena->blocks->next : &arena->blocks;
    *block = (mn_arena_block){*link, block_size, sizeof *block};
    *link = block;
    arena->held += block_size;
    /* A whole file says nothing of how many small things will follow. */
    if (!alone || size <= LARGEST_SHARED_BLOCK / 4) arena->growth += block_size / 4;
    if (arena->growth > LARGEST_SHARED_BLOCK - SMALLEST_BLOCK) arena->growth = LARGEST_SHARED_BLOCK - SMALLEST_BLOCK;
    ASAN_POISON_MEMORY_REGION(block + 1, block_size - sizeof *block);
    return block_take(block, size);
}

void *mn_arena_take(mn_arena *arena, size_t size) {
    void *memory = mn_arena_take_to_fill(arena, size);
    return memory ? memset(memory, 0, size) : NULL;
}

static mn_arena_block **arena_find(mn_arena *arena, const void *bytes) {
    mn_arena_block **link = &arena->blocks;
    while (*link && (uintptr_t)bytes - (uintptr_t)*link >= (*link)->size) link = &(*link)->next;
    return link;
}

bool mn_arena_adopt(mn_arena *to, mn_arena *from, const void *bytes, size_t size) {
    mn_arena_block **link = arena_find(from, bytes), *block = *link;
    if (!block) return *arena_find(to, bytes) != NULL;
    if (block->size != sizeof *block + 32 + ARENA_FENCE + size) return false;
    *link = block->next;
    from->held -= block->size;
    link = to->blocks ? &to->blocks->next : &to->blocks;
    block->next = *link;
    *link = block;
    to->held += block->size;
    return true;
}

void mn_arena_release(mn_arena *arena) {
    mn_arena old = *arena;
    arena->blocks = NULL;
    arena->watched = NULL;
    arena->held = arena->growth = 0;
    mn_watched_end(old.watched);
    while (old.blocks) {
        mn_arena_block *block = old.blocks;
        old.blocks = block->next;
        ASAN_UNPOISON_MEMORY_REGION(block, block->size);
        mn_release(&old.allocator, block, block->size);
    }
}

void mn_desc_init(void *desc, size_t size, const void *defaults, size_t full_size) {
    MN_ASSERT(full_size >= sizeof size);
    if (!desc || size < sizeof size) return;
    memset(desc, 0, size);
    memcpy(desc, defaults, size < full_size ? size : full_size);
    memcpy(desc, &size, sizeof size);
}

bool mn_desc_read(void *defaults, size_t full_size, const void *desc) {
    MN_ASSERT(full_size >= sizeof(size_t));
    if (!desc) return true;
    size_t size;
    memcpy(&size, desc, sizeof size);
    if (size < sizeof size || size > 4096 || size % sizeof size) return false;
    memcpy(defaults, desc, size < full_size ? size : full_size);
    memcpy(defaults, &full_size, sizeof full_size);
    return true;
}
