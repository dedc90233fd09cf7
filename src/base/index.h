/* The spatial index: which things are near a place, as seen from above. It knows no world and allocates nothing. It is
 * filled anew whenever its things have moved, in time that is linear in their number, and any number of threads may
 * then search it. No result depends on its capacity or on the order in which things were added. */
#ifndef MN_INDEX_H
#define MN_INDEX_H

#include "base/vector.h"

typedef struct mn_index_item {
    float x, z;
    float reach; /* Its radius; 0 for a point. */
    uint32_t id; /* The caller's: a slot, say. */
} mn_index_item;

typedef struct mn_index {
    mn_index_item *items; /* Once sorted: by bucket, so that those near each other are so in memory too. */
    mn_index_item *added;
    uint32_t *starts; /* Of each bucket's items. */
    uint32_t count, capacity;
    uint32_t side;   /* Buckets along each axis: a power of two. */
    uint32_t levels; /* A bit for each size of cell that is in use. */
    float cell;
} mn_index;

/* An index that is zeroed is empty, and has no room. Reserving never shrinks it, and empties it if it grows. False,
 * with no change, if memory ran out. */
bool mn_index_reserve(mn_index *index, const mien_allocator *allocator, uint32_t capacity);
void mn_index_release(mn_index *index, const mien_allocator *allocator);
/* The same in the caller's memory, of mn_index_size bytes, which is a multiple of 8. */
size_t mn_index_size(uint32_t capacity);
mn_index mn_index_over(void *memory, uint32_t capacity);

/* To fill it: clear, add, sort. `cell` is in metres, and best about the range of the usual search. */
static inline void mn_index_clear(mn_index *index) { index->count = index->levels = 0; }
static inline void mn_index_add(mn_index *index, uint32_t id, mien_vec3 at, float reach) {
    MN_ASSERT(index->count < index->capacity && reach >= 0);
    index->added[index->count++] = (mn_index_item){at.x, at.z, reach, id};
}
void mn_index_sort(mn_index *index, float cell);

/* Visits, in no stated order, each item whose circle comes within `range` of a place. */
typedef void mn_index_visitor(void *user, const mn_index_item *item, float distance_squared);
void mn_index_each(const mn_index *index, mien_vec3 at, float range, mn_index_visitor *visit, void *user);

typedef struct mn_index_found {
    float distance_squared; /* To its centre. */
    uint32_t id;
} mn_index_found;

/* Up to `most` items whose centres are within `range`, which may be infinite: the nearest first, and in a tie the lower
 * id. Returns how many. `accept` may be NULL, and may be asked about an item more than once. */
typedef bool mn_index_filter(void *user, uint32_t id);
uint32_t mn_index_nearest(const mn_index *index, mien_vec3 at, float range, mn_index_filter *accept, void *user,
                          mn_index_found *found, uint32_t most);

#endif
