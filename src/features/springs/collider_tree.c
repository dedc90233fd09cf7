#include "features/springs/collider_tree.h"

#include "base/names.h"

typedef struct collider_key {
    float along;
    uint32_t index;
} collider_key;

static bool collider_key_before(const void *first, const void *second) {
    const collider_key *a = first, *b = second;
    return a->along != b->along ? a->along < b->along : a->index < b->index;
}

/* Sorts them along the axis on which they are spread widest, and then each half. */
static void collider_tree_split(collider_key *keys, uint32_t count, const mien_vec3 *centers) {
    if (count < 2) return;
    mn_collider_box all = {centers[keys[0].index], centers[keys[0].index]};
    for (uint32_t i = 1; i < count; i++)
        all = mn_collider_box_join(all, (mn_collider_box){centers[keys[i].index], centers[keys[i].index]});
    mien_vec3 size = mn_sub(all.high, all.low);
    for (uint32_t i = 0; i < count; i++) {
        mien_vec3 center = centers[keys[i].index];
        keys[i].along = size.x >= size.y && size.x >= size.z ? center.x : size.y >= size.z ? center.y : center.z;
    }
    mn_sort(keys, count, sizeof *keys, collider_key_before);
    collider_tree_split(keys, count / 2, centers);
    collider_tree_split(keys + count / 2, count - count / 2, centers);
}

const uint32_t *mn_collider_tree_order(mn_load *load, const mien_vec3 *centers, uint32_t count) {
    collider_key *keys = MN_SCRATCH(load, count, collider_key);
    uint32_t *order = MN_KEEP(load, count, uint32_t);
    if (!keys || !order) return NULL;
    for (uint32_t i = 0; i < count; i++) keys[i].index = i;
    collider_tree_split(keys, count, centers);
    for (uint32_t i = 0; i < count; i++) order[i] = keys[i].index;
    return order;
}

/* A leaf's box has an even number, and that of a larger node the odd one between its halves. */
static uint32_t collider_tree_box(uint32_t first, uint32_t count) { return 2 * (first + count / 2) - (count > 1); }

static mn_collider_box collider_tree_fit(mn_collider_box *boxes, uint32_t first, uint32_t count) {
    mn_collider_box *box = &boxes[collider_tree_box(first, count)];
    if (count > 1)
        *box = mn_collider_box_join(collider_tree_fit(boxes, first, count / 2),
                                    collider_tree_fit(boxes, first + count / 2, count - count / 2));
    return *box;
}

void mn_collider_tree_refit(mn_collider_box *boxes, uint32_t count) { (void)collider_tree_fit(boxes, 0, count); }

typedef struct collider_search {
    const mn_collider_box *boxes;
    const uint32_t *order;
    mn_collider_box around;
    uint32_t *found, count;
} collider_search;

static void collider_tree_search(collider_search *search, uint32_t first, uint32_t count) {
    const mn_collider_box *a = &search->boxes[collider_tree_box(first, count)], *b = &search->around;
    if (a->low.x > b->high.x || a->low.y > b->high.y || a->low.z > b->high.z || b->low.x > a->high.x ||
        b->low.y > a->high.y || b->low.z > a->high.z)
        return;
    if (count == 1) {
        search->found[search->count++] = search->order[first];
        return;
    }
    collider_tree_search(search, first, count / 2);
    collider_tree_search(search, first + count / 2, count - count / 2);
}

static bool collider_index_before(const void *a, const void *b) { return *(const uint32_t *)a < *(const uint32_t *)b; }

uint32_t mn_collider_tree_near(const mn_collider_box *boxes, const uint32_t *order, uint32_t count, mien_vec3 point,
                               float reach, uint32_t *found) {
    mien_vec3 corner = {reach, reach, reach};
    collider_search search = {boxes, order, {mn_sub(point, corner), mn_add(point, corner)}, found, 0};
    collider_tree_search(&search, 0, count);
    mn_sort(found, search.count, sizeof *found, collider_index_before);
    return search.count;
}
