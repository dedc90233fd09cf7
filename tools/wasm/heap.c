/* malloc and free for the WebAssembly module, in a tenth of the bytes of wasi-libc's. Free blocks are merged with their
 * neighbours and listed by size. */
#include <stdint.h>
#include <stdlib.h>

typedef struct block {
    size_t size_before, size;   /* With the header. `size` has USED added. */
    struct block *next, **link; /* While it is free; else the user's bytes start here. */
} block;

enum { HEADER = 8, ALIGNMENT = 16, USED = 1, PAGE = 65536, LISTS = 128 };

static block *lists[LISTS];
static uintptr_t heap_end;

static block *block_at(const void *from, size_t offset) { return (block *)((uintptr_t)from + offset); }

/* Four lists to each power of two. */
static int list_for(size_t size) {
    int power = 29 - __builtin_clz(size);
    return power * 4 + (int)(size >> power & 3);
}

static void unlist(block *spare) {
    *spare->link = spare->next;
    if (spare->next) spare->next->link = spare->link;
}

static void set_size(block *any, size_t size, size_t used) {
    any->size = size + used;
    block_at(any, size)->size_before = size;
}

static void release(block *spare, size_t size) {
    block *after = block_at(spare, size), *before = block_at(spare, -spare->size_before);
    if (!(after->size & USED)) {
        unlist(after);
        size += after->size;
    }
    if (spare->size_before && !(before->size & USED)) {
        unlist(before);
        size += before->size;
        spare = before;
    }
    set_size(spare, size, 0);
    spare->link = &lists[list_for(size)];
    spare->next = *spare->link;
    if (spare->next) spare->next->link = &spare->next;
    *spare->link = spare;
}

/* A run of pages ends with a header that is always in use, which starts a block when more pages follow it. */
static int grow(size_t size) {
    size_t pages = (size + ALIGNMENT + PAGE - 1) / PAGE, first = __builtin_wasm_memory_grow(0, pages);
    if (first == SIZE_MAX) return 0;
    uintptr_t start = first * PAGE == heap_end ? heap_end - HEADER : first * PAGE + HEADER;
    heap_end = (first + pages) * PAGE;
    ((block *)(heap_end - HEADER))->size = USED;
    release((block *)start, heap_end - HEADER - start);
    return 1;
}

static block *find(size_t size) {
    for (int list = list_for(size); list < LISTS; list++)
        for (block *spare = lists[list]; spare; spare = spare->next)
            if (spare->size >= size) return spare;
    return NULL;
}

void *malloc(size_t wanted) {
    if (wanted > INT32_MAX) return NULL;
    size_t size = (wanted + HEADER + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    block *found;
    while (!(found = find(size)))
        if (!grow(size)) return NULL;
    size_t rest = found->size - size;
    unlist(found);
    set_size(found, size, USED);
    if (rest) release(block_at(found, size), rest);
    return &found->next;
}

void free(void *memory) {
    if (!memory) return;
    block *used = block_at(memory, -(size_t)HEADER);
    release(used, used->size - USED);
}
