/* A uniform grid that wraps round, so that it needs no bounds: a cell's bucket is its column and row modulo `side`. A
 * counting sort puts the items in order of bucket, which makes a row of cells one run of memory. An item too large for
 * the cells goes by its centre into a coarser level, each with cells four times as wide. All levels share the buckets.
 */
#include "base/index.h"

#include <string.h>

#include "base/lanes.h"
#include "base/memory.h"

enum { INDEX_LEVELS = 24 };

/* Two to eight buckets for each item. */
static uint32_t index_side(uint32_t count) {
    uint32_t side = 1;
    while (side * side < 2 * count) side *= 2;
    return side;
}

size_t mn_index_size(uint32_t capacity) {
    size_t side = index_side(capacity);
    return mn_align(2 * sizeof(mn_index_item) * capacity + (side * side + 2) * sizeof(uint32_t), 8);
}

mn_index mn_index_over(void *memory, uint32_t capacity) {
    mn_index_item *items = memory;
    return (mn_index){.items = items,
                      .added = items + capacity,
                      .starts = (void *)(items + 2 * (size_t)capacity),
                      .capacity = capacity};
}

void mn_index_release(mn_index *index, const mien_allocator *allocator) {
    mn_release(allocator, index->items, mn_index_size(index->capacity));
    *index = (mn_index){0};
}

bool mn_index_reserve(mn_index *index, const mien_allocator *allocator, uint32_t capacity) {
    if (capacity <= index->capacity) return true;
    mn_index_item *items = mn_allocate(allocator, mn_index_size(capacity));
    if (!items) return false;
    mn_index_release(index, allocator);
    *index = mn_index_over(items, capacity);
    return true;
}

static inline int32_t index_cell(float metres, float cells_a_metre) {
    float cells = mn_clamp(metres * cells_a_metre, -1e9f, 1e9f);
    int32_t whole = (int32_t)cells;
    return whole - ((float)whole > cells);
}

/* The level whose cells are at least as wide as the item's reach; `cell` becomes their width. */
static inline uint32_t index_level(float reach, float *cell) {
    uint32_t level = 0;
    for (; reach > *cell && level < INDEX_LEVELS - 1; level++) *cell *= 4;
    return level;
}

static inline uint32_t index_bucket(mn_index *index, const mn_index_item *item) {
    float cell = index->cell;
    index->levels |= 1U << index_level(item->reach, &cell);
    uint32_t mask = index->side - 1;
    float scale = 1 / cell;
    return ((uint32_t)index_cell(item->z, scale) & mask) * index->side + ((uint32_t)index_cell(item->x, scale) & mask);
}

void mn_index_sort(mn_index *index, float cell) {
    if (!index->count) return;
    index->cell = mn_clamp(cell, 1e-4f, 1e9f);
    index->side = index_side(index->count);
    uint32_t buckets = index->side * index->side, *starts = index->starts;
    /* Counted two places on and placed one place on, each bucket's start ends up in its own. */
    memset(starts, 0, (buckets + 2) * sizeof *starts);
    for (uint32_t i = 0; i < index->count; i++) starts[index_bucket(index, &index->added[i]) + 2]++;
    for (uint32_t i = 2; i < buckets + 2; i++) starts[i] += starts[i - 1];
    for (uint32_t i = 0; i < index->count; i++)
        index->items[starts[index_bucket(index, &index->added[i]) + 1]++] = index->added[i];
}

typedef struct index_search {
    const mn_index *index;
    float x, z, range;
    bool by_reach; /* An item's reach adds to the range. */
    mn_index_visitor *visit;
    void *user;
} index_search;

MN_ALWAYS_INLINE void index_scan_run(const index_search *search, uint32_t level, uint32_t first, uint32_t end) {
    const mn_index *index = search->index;
    const mn_index_item *last = index->items + index->starts[end];
    for (const mn_index_item *item = index->items + index->starts[first]; item < last; item++) {
        float x = item->x - search->x, z = item->z - search->z, squared = x * x + z * z;
        float range = search->by_reach ? search->range + item->reach : search->range, cell = index->cell;
        if (squared <= range * range && (index->levels == 1 || index_level(item->reach, &cell) == level))
            search->visit(search->user, item, squared);
    }
}

MN_ALWAYS_INLINE void index_scan(const index_search *search) {
    const mn_index *index = search->index;
    uint32_t side = index->side, mask = side - 1;
    float cell = index->cell;
    for (uint32_t level = 0; index->levels >> level; level++) {
        float scale = 1 / cell, span = (search->range + (search->by_reach ? cell : 0)) * 1.001f;
        cell *= 4;
        if (!(index->levels >> level & 1)) continue;
        int32_t left = index_cell(search->x - span, scale), back = index_cell(search->z - span, scale);
        uint32_t columns = (uint32_t)(index_cell(search->x + span, scale) - left) + 1;
        uint32_t rows = (uint32_t)(index_cell(search->z + span, scale) - back) + 1;
        uint32_t first = (uint32_t)left & mask, end = first + (columns < side ? columns : side);
        for (uint32_t i = 0; i < rows && i < side; i++) {
            uint32_t row = (((uint32_t)back + i) & mask) * side;
            index_scan_run(search, level, row + first, row + (end < side ? end : side));
            if (end > side) index_scan_run(search, level, row, row + end - side);
        }
    }
}

void mn_index_each(const mn_index *index, mien_vec3 at, float range, mn_index_visitor *visit, void *user) {
    index_scan(&(index_search){index, at.x, at.z, range, true, visit, user});
}

typedef struct index_ranking {
    mn_index_filter *accept;
    void *user;
    mn_index_found *found;
    uint32_t count, most;
} index_ranking;

static inline bool index_is_nearer(mn_index_found a, mn_index_found b) {
    return a.distance_squared < b.distance_squared || (a.distance_squared == b.distance_squared && a.id < b.id);
}

static inline void index_rank(void *user, const mn_index_item *item, float distance_squared) {
    index_ranking *ranking = user;
    mn_index_found one = {distance_squared, item->id}, *found = ranking->found;
    if (ranking->count == ranking->most && !index_is_nearer(one, found[ranking->most - 1])) return;
    if (ranking->accept && !ranking->accept(ranking->user, item->id)) return;
    ranking->count += ranking->count < ranking->most;
    uint32_t at = ranking->count - 1;
    for (; at && index_is_nearer(one, found[at - 1]); at--) found[at] = found[at - 1];
    found[at] = one;
}

/* It looks near by first, and further only while it has too few. */
uint32_t mn_index_nearest(const mn_index *index, mien_vec3 at, float range, mn_index_filter *accept, void *user,
                          mn_index_found *found, uint32_t most) {
    if (!most || !index->levels) return 0;
    float tried = index->cell;
    for (;;) {
        if (!(1.5f * tried < range) || 2 * tried > index->cell * (float)index->side) tried = range;
        index_ranking ranking = {accept, user, found, 0, most};
        index_scan(&(index_search){index, at.x, at.z, tried, false, index_rank, &ranking});
        if (ranking.count == most || !(tried < range)) return ranking.count;
        tried *= 2;
    }
}
